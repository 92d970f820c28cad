//! The prompt's two rows: what is waiting or being typed, then what Enter will do.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::message::{Arg, Message, msg};
use crate::phones::Phones;
use crate::rules::kit::{Question, Tone};
use crate::rules::shared::ambush::acting_unseen;
use crate::table::{Share, Waiting};
use crate::tui::app::{App, Asked, EnterOnSheet, Preview};
use crate::tui::columns::Columns;
use crate::tui::paint::{Styled, from_column, join, narrowed, put, put_all, row, wrap};
use crate::tui::prompts::{Editor, Prompt};
use crate::world::DueId;

pub fn preview(app: &App) -> Preview {
    let mut preview = app.preview_of_prompt();
    if matches!(&app.prompt, Some(Prompt::Form(form)) if !form.is_touched && !super::form::is_inline(form))
    {
        preview.says.retain(|chip| chip.tone != Tone::Quiet);
    }
    preview
}

/// Draws a line of typing, scrolled to its cursor, and gives the cursor's place.
pub fn draw_input(buffer: &mut Buffer, area: Rect, input: &Editor, style: Style) -> Position {
    let hidden = (input.cursor() + 2).saturating_sub(area.width.into());
    let mut skipped = 0;
    let shown = input.value().graphemes(true).skip_while(|piece| {
        let is_hidden = skipped < hidden;
        skipped += if is_hidden { piece.columns() } else { 0 };
        is_hidden
    });
    put(buffer, area, &Line::styled(shown.take(area.width.into()).collect::<String>(), style));
    let column = input.cursor().saturating_sub(skipped).min(area.width.saturating_sub(1).into());
    Position::new(area.x + column as u16, area.y)
}

/// Gives the cursor's place, if it is here.
pub fn draw(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    preview: &Preview,
    is_on_sheet: bool,
) -> Option<Position> {
    let paint = app.paint();
    let area = area.inner(Margin::new(1, 0));
    let first = row(area, 0);
    let second = row(area, 1);
    let bold = |message: &Message| paint.styled(message, Style::new().bold());
    let mut asking = |label: Styled, input: &Editor| {
        let used = put(buffer, narrowed(first, usize::from(area.width) * 3 / 4), &label);
        let used = used
            + put(
                buffer,
                from_column(first, used),
                &Line::styled(if used > 1 { " › " } else { "" }, app.theme.key()),
            );
        let style = if input.is_fresh() { Style::new().reversed() } else { Style::new() };
        Some(draw_input(buffer, from_column(first, used), input, style))
    };
    let mut below = join(
        preview
            .says
            .iter()
            .flat_map(|chip| [paint.quiet(" · ").into(), paint.refusal(&chip.text, chip.tone)])
            .skip(1),
    );
    let mut cursor = None;
    match &app.prompt {
        Some(Prompt::Pick(pick)) => cursor = asking(bold(&pick.pick.title), &pick.input),
        Some(Prompt::Form(form)) if super::form::is_inline(form) => {
            cursor = asking(bold(&form.form.title), &form.cells[0][0])
        }
        Some(Prompt::Command(command)) => {
            cursor = asking(Span::styled(":", app.theme.key()).into(), &command.input)
        }
        Some(Prompt::Ask(asked, input)) => {
            let (question, help) = question_of(app, asked);
            cursor = asking(bold(&question), input);
            below = paint.refusal(&help, Tone::Quiet);
        }
        Some(Prompt::Log(log)) => {
            cursor =
                log.search.as_ref().and_then(|search| asking(bold(&msg!("ask-search")), search));
            let commands = log
                .page
                .get(log.place())
                .map(|entry| entry.commands().join("; "))
                .unwrap_or_default();
            below = paint.line(&Message::plain(commands), Tone::Quiet);
        }
        Some(Prompt::Forecast(view)) => {
            if let Some(typed) = &view.typed {
                cursor = asking(bold(&msg!("forecast-ask-change")), typed);
                below = paint.line(&msg!("forecast-ask-change-help"), Tone::Quiet);
            }
        }
        Some(Prompt::Help(help)) => cursor = asking(bold(&msg!("ask-search")), &help.search),
        Some(Prompt::Sheet(sheet)) => below = super::creature_sheet::about_row(app, sheet),
        Some(Prompt::Phones(_)) => {
            let link = app.phones.as_ref().map(Phones::link).unwrap_or_default();
            put(buffer, first, &Line::styled(link, Style::new().bold()));
            below = paint.line(&msg!("phones-below-link"), Tone::Quiet);
        }
        Some(Prompt::Form(_)) => {}
        None => {
            let preview = match &preview.row {
                _ if is_on_sheet => Line::default(),
                Some(row) => super::sheet::results(app, row),
                None => below,
            };
            draw_waiting(app, buffer, area, preview);
            return None;
        }
    }
    let below = flash(app).unwrap_or(below);
    match app.prompt {
        Some(Prompt::Form(_) | Prompt::Sheet(_)) if cursor.is_none() => {
            put_all(buffer, area, &wrap(below, area.width.into(), 0))
        }
        _ => drop(put(buffer, second, &below)),
    }
    cursor
}

fn flash(app: &App) -> Option<Styled> {
    let fault = || {
        app.table
            .session
            .journal
            .fault()
            .map(|fault| Tone::Danger.chip(msg!("flash-unsaved", cause = fault.clone())))
    };
    let chip = app
        .flash
        .clone()
        .or_else(|| fault().filter(|_| app.prompt.is_none() && !app.answer.is_typing()))?;
    let sign = if chip.tone == Tone::Danger { "! " } else { "" };
    Some(join([
        Span::styled(sign, app.theme.tone(Tone::Danger).bold()).into(),
        app.paint().refusal(&chip.text, chip.tone),
    ]))
}

pub fn question_of(app: &App, asked: &Asked) -> (Message, Message) {
    match asked {
        Asked::Roll(id, _) => {
            let Some(roll) = app.table.roll(*id) else {
                return (msg!("error-roll-gone"), Message::plain(""));
            };
            let who = roll.roller.map_or_else(|| msg!("ask-gm").into(), |id| app.state().who(id));
            (
                msg!(
                    "ask-roll",
                    who = who,
                    dice = roll.dice.to_string(),
                    purpose = roll.purpose.clone()
                ),
                msg!("ask-roll-help"),
            )
        }
        Asked::Missing(_, _, missing) => (missing.question.clone(), msg!("ask-missing-help")),
        Asked::NewPlace => (
            msg!("ask-place"),
            app.table.session.journal.fault().cloned().unwrap_or_else(|| Message::plain("")),
        ),
    }
}

fn draw_waiting(app: &App, buffer: &mut Buffer, area: Rect, preview: Styled) {
    let width = usize::from(area.width);
    let mut text = waiting_text(app);
    let about = app.due_answer().map(|answer| answer.id.creature()).or(app.table.waiting().about());
    if let Some(hero) = about.filter(|&id| app.table.is_seated(id)) {
        let has_it = msg!("phones-has-it", who = app.state().who(hero));
        text = join([app.paint().line(&has_it, Tone::Accent), " ".into(), text]);
    }
    let unseen = acting_unseen(app.state());
    if !unseen.is_empty() {
        let offer = msg!(
            "prompt-acting-unseen",
            who = app.state().who_all(&unseen[..unseen.len().min(3)]),
            more = unseen.len() > 3
        );
        text = join([app.paint().line(&offer, Tone::Warning), " ".into(), text]);
    }
    let lines = match flash(app).or((preview.columns() > 0).then_some(preview)) {
        // A refusal matters more than the cue, which comes back with the next key.
        Some(below) if below.columns() > width => wrap(below, width, 0),
        Some(below) => vec![text, below],
        None => wrap(text, width, 0),
    };
    put_all(buffer, area, &lines);
}

/// Names each roll that Enter will make for the foes.
fn foes_rolls(app: &App) -> Message {
    let state = app.state();
    let roll = |id: DueId| {
        let what = state.due.get(&id)?.question(state, id.creature()).label;
        Some(msg!("prompt-roll-of", who = state.who(id.creature()), what = what))
    };
    msg!("prompt-foes-rolls", rolls = Arg::list(app.table.rolled_for_the_gm().filter_map(roll)))
}

/// What is waiting, and what Enter will do about it.
fn waiting_text(app: &App) -> Styled {
    let paint = app.paint();
    let state = app.state();
    if !app.set_aside.is_empty() && !app.answer.has_chosen() {
        return paint.line(&msg!("prompt-set-aside"), Tone::Plain);
    }
    let cue = match (app.table.waiting(), app.due_answer()) {
        (Waiting::Cue(cue), _) => cue,
        (_, None) => return Line::default(),
        (_, Some(answer)) => {
            return match app.enter_on_sheet() {
                // With turns, blows land at once: what falls due is saves and recharges.
                EnterOnSheet::FoesBlows(_)
                    if state.base().rounds().is_some() && state.due.len() > 1 =>
                {
                    paint.line(&foes_rolls(app), Tone::Plain)
                }
                EnterOnSheet::FoesBlows(count @ 2..) => {
                    paint.line(&msg!("prompt-foes-blows", count = count), Tone::Plain)
                }
                EnterOnSheet::FoesBlows(_) if state.due.len() > 1 => {
                    paint.line(&msg!("prompt-foes-blows", count = 1), Tone::Plain)
                }
                EnterOnSheet::FoesBlow(id) => paint
                    .line(&msg!("prompt-answerable", who = state.who(id.creature())), Tone::Plain),
                _ => due_text(app, answer.question),
            };
        }
    };
    let mut line = paint.line(&cue.text, Tone::Plain);
    if app.table.runs_on() {
        line.push_span("  ");
        line.extend(paint.line(&msg!("prompt-runs-on"), Tone::Quiet));
    }
    // The cue's keys work on the selected creature, which the GM has taken elsewhere.
    let other = cue.about.filter(|&id| app.selected != Some(id) && state.is_party(id));
    if let Some((id, tag)) = other.and_then(|id| Some((id, state.creatures.get(&id)?.tag?))) {
        line.push_span(" ");
        line.extend(paint.line(
            &msg!("prompt-select-first", tag = tag.to_string(), who = state.who(id)),
            Tone::Warning,
        ));
    }
    line
}

/// The question, with the tag and share of each of several targets.
fn due_text(app: &App, question: &Question) -> Styled {
    let paint = app.paint();
    let state = app.state();
    let mut line = paint.styled(&question.text, Style::new().bold());
    for id in question.targets.iter().filter(|_| question.targets.len() > 1) {
        let Some(tag) = state.creatures.get(id).and_then(|identity| identity.tag) else { continue };
        let note = match app.answer.shares.get(id) {
            Some(Share::Half) => Tone::Warning.chip(msg!("share-half")),
            Some(Share::Nothing) => Tone::Good.chip(msg!("share-none")),
            None => Tone::Quiet.chip(msg!("share-full")),
        };
        line.extend([
            " ".into(),
            Span::styled(format!(" {tag}\u{a0}"), app.theme.side(state.side(*id)).bold()),
        ]);
        line.extend(paint.chip(&note));
    }
    line
}
