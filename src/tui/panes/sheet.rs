//! The sheet: all that lands in this second or turn, settled or waiting, and the Reactions on offer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::prompt::question_of;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Offer, Question, Tone};
use crate::table::{Answer, Row};
use crate::text::{clock, printable};
use crate::tui::app::{App, Asked, Plea, Preview};
use crate::tui::columns::Columns;
use crate::tui::paint::{
    Styled, from_column, join, narrowed, padded, put, put_right, restyled, row,
};
use crate::tui::prompts::Prompt;
use crate::world::{CreatureId, DueId, MINUTE};

/// Its rows, from the top.
pub struct Sheet<'a> {
    settled: &'a [Row],
    waiting: Vec<Waits<'a>>,
}

enum Waits<'a> {
    Question(&'a Asked),
    Plea(Plea<'a>),
    Due(DueId),
    Offer(Offer),
}

/// One row, ready to be lined up with the others.
#[derive(Default)]
struct Cells {
    sign: Styled,
    /// Empty for a line that is not a creature's, whose `what` takes the whole row.
    who: Styled,
    what: Styled,
    rest: Styled,
}

impl<'a> Sheet<'a> {
    pub fn of(app: &'a App) -> Self {
        let state = app.state();
        let mut waiting: Vec<_> = app.set_aside.iter().map(Waits::Question).collect();
        waiting.extend(app.pleas().into_iter().map(Waits::Plea));
        waiting.extend(state.due.iter().map(|(&id, _)| Waits::Due(id)));
        waiting.extend(state.base().offers(state).into_iter().map(Waits::Offer));
        Self { settled: app.table.settled(), waiting }
    }

    pub fn rows(&self) -> usize {
        self.settled.len() + self.waiting.len()
    }

    /// Tells whether it had room to show the preview, on the row that is being answered.
    pub fn draw(&self, app: &App, buffer: &mut Buffer, area: Rect, preview: &Preview) -> bool {
        if area.is_empty() {
            return false;
        }
        let paint = app.paint();
        let title = paint.styled(&title(app.state()), app.theme.key());
        let inner = paint.frame(buffer, area, title, app.theme.key());
        let room = usize::from(inner.height);
        let answer = app.due_answer();
        let is_answered = |waits: &Waits| matches!((waits, &answer), (Waits::Due(id), Some(answer)) if *id == answer.id);
        let answered = self.waiting.iter().position(is_answered);

        // What waits comes first, but some of what is settled always shows.
        let count = self.waiting.len().min(room - self.settled.len().min(room / 3));
        let first = answered.map_or(0, |place| (place + 1).saturating_sub(count));
        let earlier = self.settled.len().saturating_sub(room - count);
        let mut rows: Vec<_> =
            self.settled[earlier..].iter().map(|row| settled(app, row)).collect();
        let answered = answered.map(|place| rows.len() + place - first);
        rows.extend(
            self.waiting[first..][..count].iter().map(|waits| waiting(app, waits, answer.as_ref())),
        );

        let ends = draw_rows(buffer, inner, &rows);
        let border = Rect { y: area.bottom() - 1, height: 1, ..inner };
        if earlier > 0 {
            let more = padded(paint.line(&msg!("sheet-earlier", count = earlier), Tone::Plain));
            put_right(buffer, Rect { y: area.y, ..border }, &more);
        }
        if let left_out @ 1.. = self.waiting.len() - count {
            put_right(
                buffer,
                border,
                &padded(paint.line(&msg!("lanes-more", count = left_out), Tone::Plain)),
            );
        }
        let Some((place, outcome)) =
            answered.zip(preview.row.as_ref()).filter(|_| app.prompt.is_none())
        else {
            return false;
        };
        let outcome = results(app, outcome);
        let beside = from_column(row(inner, place), ends[place] + 2);
        outcome.columns() <= beside.width.into() && put(buffer, beside, &outcome) > 0
    }
}

fn title(state: &State) -> Message {
    match state.base().turns(state) {
        Some(turns) => msg!("sheet-turn", who = state.whose_turn(turns.current)),
        None if state.fight.is_none() => msg!("sheet-now"),
        None if state.clock() < MINUTE => msg!("sheet-second", second = state.clock()),
        None => msg!("sheet-clock", clock = clock(state.clock())),
    }
}

/// Lines the rows up in columns, and gives where each ends. A long action gives way to its result.
fn draw_rows(buffer: &mut Buffer, area: Rect, rows: &[Cells]) -> Vec<usize> {
    let width = usize::from(area.width);
    let own = || rows.iter().filter(|cells| cells.who.columns() > 0);
    let who_start = rows.iter().map(|cells| cells.sign.columns()).max().unwrap_or(0).max(1) + 1;
    let what_start =
        who_start + own().map(|cells| cells.who.columns()).max().unwrap_or(0).min(width / 5) + 2;
    let longest = own().map(|cells| cells.what.columns()).max().unwrap_or(0).min(width / 3);
    let mut ends = Vec::new();
    for (place, cells) in rows.iter().enumerate() {
        let line = row(area, place);
        put(buffer, line, &cells.sign);
        if cells.who.columns() == 0 {
            ends.push(who_start + put(buffer, from_column(line, who_start), &cells.what));
            continue;
        }
        put(buffer, from_column(narrowed(line, what_start - 1), who_start), &cells.who);
        let latest = width.saturating_sub(cells.rest.columns()).max(what_start + 12);
        let rest_start = (what_start + longest.max(cells.what.columns()) + 2).min(latest);
        put(buffer, from_column(narrowed(line, rest_start - 1), what_start), &cells.what);
        ends.push(rest_start + put(buffer, from_column(line, rest_start), &cells.rest));
    }
    ends
}

fn who(app: &App, id: CreatureId, name: &str) -> Styled {
    let style = app.theme.side(app.state().side(id));
    let tag = app.state().creatures.get(&id).and_then(|identity| identity.tag).unwrap_or(' ');
    Line::from(vec![
        Span::styled(format!("{tag} "), style.bold()),
        Span::styled(printable(name), style),
    ])
}

/// A hero's fall is a badge, to be seen with no colour too.
fn loud(app: &App, chip: &Chip) -> Styled {
    match chip.tone {
        Tone::Danger => restyled(padded(app.paint().chip(chip)), app.theme.badge(Tone::Danger)),
        _ => app.paint().chip(chip),
    }
}

/// `hits for 4  28 → 24`
pub fn results(app: &App, row: &Row) -> Styled {
    // With several targets the row may be cut, and a fall matters more than the HP.
    let (first, second) =
        if row.hp.len() > 1 { (&row.aftermath, &row.hp) } else { (&row.hp, &row.aftermath) };
    let chips = row.result.iter().chain(first).chain(second);
    join(chips.flat_map(|chip| ["  ".into(), loud(app, chip)]).skip(1))
}

fn settled(app: &App, row: &Row) -> Cells {
    let state = app.state();
    let is_earlier =
        row.second < state.now() && state.base().rounds().is_none() && state.fight.is_some();
    let sign =
        if is_earlier { clock(state.clock() - (state.now() - row.second)) } else { String::new() };
    Cells {
        sign: app.paint().quiet(sign).into(),
        who: row.actor.as_ref().map(|(id, name)| who(app, *id, name)).unwrap_or_default(),
        what: loud(app, &row.what),
        rest: results(app, row),
    }
}

fn waiting(app: &App, waits: &Waits, answer: Option<&Answer>) -> Cells {
    let paint = app.paint();
    let state = app.state();
    let sign = |sign| Line::from(Span::styled(sign, app.theme.key()));
    match waits {
        Waits::Question(asked) => {
            let what = join([
                paint.styled(&question_of(app, asked).0, Style::new().bold()),
                blank(app, "", true),
            ]);
            Cells { sign: sign("?"), what, ..Cells::default() }
        }
        Waits::Plea(plea) => Cells { sign: sign("@"), ..of_plea(app, plea) },
        Waits::Offer(offer) => Cells {
            sign: sign("+"),
            who: who(app, offer.who, state.name(offer.who)),
            what: paint.line(&offer.text, Tone::Plain),
            rest: Line::default(),
        },
        Waits::Due(id) => {
            let creature = id.creature();
            let Some(question) = state.due.get(id).map(|item| item.question(state, creature))
            else {
                return Cells::default();
            };
            let answer = answer.filter(|answer| answer.id == *id);
            let is_begun = answer.is_some() && (app.answer.is_typing() || app.answer.has_chosen());
            let is_players =
                state.is_party(creature) || app.table.real_dice.includes(state, creature);
            let rest = if question.names_its_keys {
                Line::default()
            } else if !question.may_answer.is_empty() && !is_begun {
                paint.line(
                    &msg!("sheet-may-answer", who = state.who_all(&question.may_answer)),
                    Tone::Warning,
                )
            } else if answer.is_some() && matches!(app.prompt, Some(Prompt::Ask(..))) {
                // The prompt has the next number.
                Line::default()
            } else if is_players || is_begun {
                fields(app, *id, &question, answer)
            } else if question.is_void {
                paint.line(&msg!("row-nobody"), Tone::Quiet)
            } else {
                paint.line(&msg!("sheet-to-roll"), Tone::Quiet)
            };
            let is_next = answer.is_some() && (is_begun || is_players && app.set_aside.is_empty());
            let awaits_player = is_players || !question.may_answer.is_empty();
            Cells {
                sign: sign(if is_next {
                    "▶"
                } else if awaits_player {
                    "?"
                } else {
                    ""
                }),
                who: who(app, creature, state.name(creature)),
                what: paint.styled(
                    &question.label,
                    if is_players { Style::new().bold() } else { Style::new() },
                ),
                rest,
            }
        }
    }
}

fn of_plea(app: &App, plea: &Plea) -> Cells {
    let line = match plea {
        Plea::Step(_, proposal) => return settled(app, &proposal.row),
        Plea::Seat(device) => {
            let replaces = app.table.is_seated(device.hero);
            let code = device.code.to_string();
            let text =
                msg!("phones-row-asks", code = code, name = &device.name, replaces = replaces);
            Tone::Warning.chip(text)
        }
        Plea::Roll(id) => {
            let (roll, _) = question_of(app, &Asked::Roll(*id, None));
            Tone::Plain.chip(msg!("phones-row-roll", roll = roll))
        }
    };
    Cells { what: app.paint().chip(&line), ..Cells::default() }
}

/// ` [ 7]`. The one that the next digit goes to stands out.
fn blank(app: &App, word: &str, is_next: bool) -> Styled {
    let style = if is_next { app.theme.key().reversed() } else { app.theme.key() };
    let word = if word.is_empty() && is_next { "_" } else { word };
    Line::from(vec![" [".into(), Span::styled(format!("{word:>2}"), style), "]".into()])
}

/// `d20 ≤ 14 [  ]  damage 1d8+2 [ 7]`, with each number in the field that it is taken for.
fn fields(app: &App, id: DueId, question: &Question, answer: Option<&Answer>) -> Styled {
    let paint = app.paint();
    let fullest = question.ways.iter().max_by_key(|way| way.fields.len());
    let Some(fullest) = fullest.filter(|way| !way.fields.is_empty()) else {
        let text = if question.is_void { msg!("sheet-void") } else { msg!("prompt-settle") };
        return paint.line(&text, Tone::Plain);
    };
    let way = answer.and_then(Answer::way).unwrap_or(fullest);
    let words = answer.map_or_else(
        || app.kept_dice.get(&id).iter().flat_map(|dice| dice.split_whitespace()).collect(),
        Answer::words,
    );
    let next =
        answer.map(|answer| (words.len() + usize::from(answer.numbers.ends_with(' '))).max(1) - 1);
    let mut line = Line::default();
    for field in &fullest.fields {
        let place = way.fields.iter().position(|own| own == field);
        let word = place.and_then(|place| words.get(place)).copied().unwrap_or_default();
        line.push_span(if line.spans.is_empty() { "" } else { "  " });
        line.push_span(app.text.say(&field.1).trim().to_owned());
        line.extend(blank(app, word, place.is_some() && place == next));
    }
    line
}
