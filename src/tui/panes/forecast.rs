//! The forecast: one figure for the header, a few lines beside an encounter, or the whole of it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::panels::in_columns;
use super::popup::{draw_scrolled, open};
use crate::forecast::report::{self, Difficulty};
use crate::forecast::{Caveats, Plan, Proposals, Tally};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Chip, Fact, Section, Tone};
use crate::rules::shared::lineup::Lineup;
use crate::text::clock;
use crate::tui::app::App;
use crate::tui::columns::Columns;
use crate::tui::keymap::Key;
use crate::tui::paint::{Paint, Styled, join, restyled, wrap};
use crate::tui::prompts::{ForecastView, Prompt, RunLog};
use crate::world::Side;

/// The header shows no figure with a wider margin than this, unless it is the last.
const WIDEST_MARGIN: f64 = 0.05;

const BAR_WIDTH: u64 = 12;
const GAP: usize = 2;

pub fn figure(app: &App) -> Option<Styled> {
    if app.settings.hide_forecast || !app.forecasts_the_game() {
        return None;
    }
    let findings = app.forecaster.findings();
    let tally = findings.tally?;
    let win = tally.win();
    let figure = match tally.is_stalemate() {
        true => msg!("forecast-chart-undecided"),
        false => msg!("forecast-header", share = report::percent(win), gaps = findings.has_gaps),
    };
    (findings.has_converged || win.margin() <= WIDEST_MARGIN)
        .then(|| app.paint().line(&figure, Tone::Quiet))
}

fn heading(paint: Paint, title: Message, width: usize) -> Vec<Styled> {
    paint.sections(&[Section { title, rows: Vec::new() }], width)
}

fn paragraphs(paint: Paint, lines: &[Message], tone: Tone, width: usize) -> Vec<Styled> {
    lines.iter().flat_map(|line| wrap(paint.line(line, tone), width, 2)).collect()
}

/// What goes beside the encounter that a list or a form is on. Empty if it is on none.
pub fn brief(app: &App, width: usize) -> Vec<Styled> {
    let paint = app.paint();
    let Some(question) = app.forecaster.question().filter(|asked| asked.lineup.is_some()) else {
        return Vec::new();
    };
    let findings = app.forecaster.findings();
    let mut lines = heading(paint, msg!("forecast-title"), width);
    match (&findings.plan, &findings.tally) {
        (Some(Err(cause)), _) => lines.extend(wrap(paint.line(cause, Tone::Quiet), width, 0)),
        (Some(Ok(plan)), Some(tally)) => {
            let headline = report::headline(&plan.sample, tally, app.settings.difficulty);
            lines.extend(paint.flow(&headline[..2], width));
            lines.extend(paint.flow(&report::sparkline(tally), width));
            lines.extend(in_columns(paint, &report::table(tally, &[Side::Party]), GAP));
            let not_played = Caveats::of(question, plan).not_played(tally);
            let more = not_played.len().saturating_sub(1);
            let first = not_played
                .first()
                .map(|first| msg!("forecast-first-gap", gap = first.clone(), more = more));
            lines.extend(paragraphs(paint, first.as_slice(), Tone::Warning, width));
        }
        _ => {
            lines.push(paint.line(&msg!("forecast-working"), Tone::Quiet));
            // The room that the figures will take, so that the list does not jump.
            let rows = app.state().on_side(Side::Party).count() + 2;
            lines.extend(std::iter::repeat_n(Line::default(), rows));
        }
    }
    lines.extend(paragraphs(paint, &report::rating(question), Tone::Quiet, width));
    lines
}

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, view: &ForecastView) {
    let width = usize::from(area.width) - 4;
    let title = match (&view.run, &view.lineup) {
        (Some(run), _) => run.title.clone(),
        (None, Some(lineup)) => msg!("forecast-title-of", name = &lineup.name),
        (None, None) => msg!("forecast-title"),
    };
    let inner = open(app, buffer, area, area.height.into(), &title);
    match &view.run {
        Some(run) => draw_scrolled(app, buffer, inner, &log(app, run, width), &run.scroll),
        None => draw_scrolled(app, buffer, inner, &whole(app, view, width), &view.scroll),
    }
}

fn whole(app: &App, view: &ForecastView, width: usize) -> Vec<Styled> {
    let paint = app.paint();
    let findings = app.forecaster.findings();
    let mut lines = paragraphs(paint, changes(view).as_slice(), Tone::Accent, width);
    let (Some(question), Some(Ok(plan)), Some(tally)) =
        (app.forecaster.question(), &findings.plan, &findings.tally)
    else {
        let why = findings.plan.and_then(Result::err).unwrap_or(msg!("forecast-working"));
        lines.extend(paragraphs(paint, &[why], Tone::Plain, width));
        return lines;
    };
    let caveats = Caveats::of(question, plan);
    lines
        .extend(paint.flow(&report::headline(&plan.sample, tally, app.settings.difficulty), width));
    lines.extend(paragraphs(paint, &report::rating(question), Tone::Quiet, width));
    if let Some(lineup) = &question.lineup {
        let is_built = matches!(view.behind, Some(Prompt::Form(_)));
        lines.extend(heading(paint, msg!("forecast-make-it", is_built = is_built), width));
        lines.extend(other_sizes(paint, lineup, findings.proposals.as_ref()));
    }
    let not_played = caveats.not_played(tally);
    if !not_played.is_empty() {
        lines.extend(heading(paint, msg!("forecast-not-played"), width));
        lines.extend(paragraphs(paint, &not_played, Tone::Warning, width));
    }
    lines.extend(heading(paint, msg!("forecast-at-the-end"), width));
    let chart = in_columns(paint, &report::chart(tally, BAR_WIDTH), 1);
    lines.extend(side_by_side(creatures(app, view, plan, tally), chart, width));
    lines.extend(heading(paint, msg!("forecast-assumed"), width));
    lines.extend(paragraphs(paint, &caveats.assumed, Tone::Quiet, width));
    lines
}

fn changes(view: &ForecastView) -> Option<Message> {
    view.trials.first()?;
    let changes = Arg::list(view.trials.iter().map(|trial| trial.label.clone()));
    let before = view.before.map_or(Message::plain("?"), report::percent);
    Some(msg!("forecast-on-a-copy", changes = changes, before = before))
}

/// The table, with each creature's tag and a mark on the one that `+` and `-` work on.
fn creatures(app: &App, view: &ForecastView, plan: &Plan, tally: &Tally) -> Vec<Styled> {
    let state = &plan.sample;
    let chosen = app.chosen_in(view, state);
    let sides = [Side::Party, Side::Foe];
    let fates = sides.iter().flat_map(|&side| tally.on_side(side));
    let ids = [None].into_iter().chain(fates.map(|fate| state.named(&fate.name).next()));
    let mut lines = Vec::new();
    for (id, row) in ids.zip(in_columns(app.paint(), &report::table(tally, &sides), GAP)) {
        let mark = if id.is_some() && id == chosen { '▶' } else { ' ' };
        let tag = id.and_then(|id| state.creatures.get(&id)?.tag).unwrap_or(' ');
        let style = id.map_or(Style::new(), |id| app.theme.side(state.side(id)));
        lines.push(join([Span::styled(format!("{mark}{tag} "), style.bold()).into(), row]));
    }
    lines
}

/// One under the other if there is no room.
fn side_by_side(left: Vec<Styled>, right: Vec<Styled>, width: usize) -> Vec<Styled> {
    let widest = |lines: &[Styled]| lines.iter().map(Line::columns).max().unwrap_or(0);
    let column = widest(&left) + 2 * GAP;
    if column + widest(&right) > width {
        return [left, vec![Line::default()], right].concat();
    }
    let beside = |place: usize| {
        let left = left.get(place).cloned().unwrap_or_default();
        let gap = " ".repeat(column - left.columns());
        join([left, gap.into(), right.get(place).cloned().unwrap_or_default()])
    };
    (0..left.len().max(right.len())).map(beside).collect()
}

fn other_sizes(paint: Paint, lineup: &Lineup, proposals: Option<&Proposals>) -> Vec<Styled> {
    let mut rows: Vec<Vec<Chip>> = Vec::new();
    for (place, difficulty) in Difficulty::ALL.into_iter().enumerate() {
        let mut row = vec![
            Tone::Accent.chip(Message::plain(place + 1)),
            difficulty.tone().chip(Message::plain(difficulty.label())),
        ];
        match proposals.map(|proposals| &proposals[place]) {
            None => row.push(Tone::Quiet.chip(msg!("forecast-working"))),
            Some(None) => row.push(Tone::Quiet.chip(msg!("forecast-no-proposal"))),
            Some(Some(proposal)) => row.push(Tone::Plain.chip(report::proposal(lineup, proposal))),
        }
        rows.push(row);
    }
    in_columns(paint, &rows, GAP)
}

/// Without the arithmetic of each roll.
fn log(app: &App, run: &RunLog, width: usize) -> Vec<Styled> {
    let paint = Paint { world: Some(&run.end), ..app.paint() };
    let since = run.end.fight.as_ref().map_or(0, |fight| fight.since);
    let mut lines = Vec::new();
    for line in &run.lines {
        let text = match run.end.ruleset.fact(line.message()) {
            Some(Fact::Routine | Fact::Working) => continue,
            Some(Fact::LifeChanged { .. }) => {
                restyled(paint.line(line.message(), Tone::Plain), Style::new().bold())
            }
            _ => paint.line(line.message(), Tone::Plain),
        };
        let time = clock(line.second() - since) + " ";
        let indent = time.len();
        lines.extend(wrap(join([paint.quiet(time).into(), text]), width, indent));
    }
    lines
}

/// The keys of the whole forecast, the most useful first.
pub fn hints(app: &App, view: &ForecastView) -> Vec<Styled> {
    let paint = app.paint();
    let named = |key: Key| key.name(app.text.language);
    if view.typed.is_some() {
        return vec![paint.hint(named(Key::Enter), &msg!("hint-confirm"))];
    }
    let mut hints = vec![(named(Key::Up) + &named(Key::Down), msg!("hint-scroll"))];
    if view.run.is_none() {
        let has_gaps = app.forecaster.findings().has_gaps;
        hints.extend(has_gaps.then(|| ("m".into(), msg!("forecast-hint-mend"))));
        hints.extend(view.trials.first().map(|_| ("u".into(), msg!("job-undo"))));
        hints.push(("+ -".into(), msg!("forecast-hint-more")));
        hints.push(("t".into(), msg!("forecast-hint-try")));
        hints.push(("a p".into(), msg!("forecast-hint-aims")));
    }
    // One hint for the two leaves room for them all in 80 columns.
    hints.push(("l b".into(), msg!("forecast-hint-runs")));
    hints.into_iter().map(|(keys, label)| paint.hint(keys, &label)).collect()
}
