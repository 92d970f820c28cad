//! The prompt's two rows: what is waiting or being typed, then what Enter will do.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::command::Instruction;
use crate::message::{Message, msg};
use crate::rules::kit::{Question, Tone};
use crate::table::Waiting;
use crate::tui::app::{App, Asked, Preview, Share};
use crate::tui::columns::Columns;
use crate::tui::paint::{Styled, from_column, join, narrowed, put, put_all, row, wrap};
use crate::tui::prompts::{Editor, Prompt};

pub fn preview(app: &App) -> Preview {
    let scene = app.scene();
    let dialog = match (&app.prompt, app.table.waiting()) {
        (Some(Prompt::Pick(pick)), _) => pick.dialog(&scene),
        (Some(Prompt::Form(form)), _) => form.dialog(&scene),
        (Some(Prompt::Command(command)), _)
            if scene.ruleset.call(command.input.value()).is_ok() =>
        {
            let line = Instruction::Line(command.input.value().to_owned());
            return app.preview_request(&app.table.request([line]));
        }
        (None, Waiting::Due(_, question)) if !app.answer.words().is_empty() => {
            app.answer.dialog(question)
        }
        _ => return Preview::default(),
    };
    let mut preview = app.preview(dialog);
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
pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, preview: &Preview) -> Option<Position> {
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
        Some(Prompt::Form(_) | Prompt::Help(_)) => {}
        None => return draw_waiting(app, buffer, area, below),
    }
    let below = flash(app).unwrap_or(below);
    match app.prompt {
        Some(Prompt::Form(_)) if cursor.is_none() => {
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
        .or_else(|| fault().filter(|_| app.prompt.is_none() && app.answer.words().is_empty()))?;
    let sign = if chip.tone == Tone::Danger { "! " } else { "" };
    Some(join([
        Span::styled(sign, app.theme.tone(Tone::Danger).bold()).into(),
        app.paint().refusal(&chip.text, chip.tone),
    ]))
}

fn question_of(app: &App, asked: &Asked) -> (Message, Message) {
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

fn draw_waiting(app: &App, buffer: &mut Buffer, area: Rect, preview: Styled) -> Option<Position> {
    let paint = app.paint();
    let width = usize::from(area.width);
    let (text, fields) = match app.table.waiting() {
        Waiting::Cue(cue) => (paint.line(&cue.text, Tone::Plain), Line::default()),
        Waiting::Due(_, question) => (due_text(app, question), fields(app, question)),
    };
    let is_typing = !app.answer.numbers.value().is_empty();
    let lines = match flash(app).or((preview.columns() > 0).then_some(preview)) {
        // A refusal matters more than the cue, which comes back with the next key.
        Some(below) if below.columns() > width && !is_typing => wrap(below, width, 0),
        Some(below) if text.columns() + fields.columns() + 3 > width && fields.columns() > 0 => {
            vec![fields, below]
        }
        Some(below) => vec![join([text, "   ".into(), fields]), below],
        None if fields.columns() == 0 || text.columns() > width => {
            wrap(join([text, "   ".into(), fields]), width, 0)
        }
        None => vec![text, fields],
    };
    put_all(buffer, area, &lines);
    None
}

/// The question, with each target's tag and its HP or share.
fn due_text(app: &App, question: &Question) -> Styled {
    let paint = app.paint();
    let state = app.state();
    let mut line = paint.styled(&question.text, Style::new().bold());
    for id in &question.targets {
        let Some(tag) = state.creatures.get(id).and_then(|identity| identity.tag) else { continue };
        let note = match (app.answer.shares.get(id), state.hp(*id)) {
            (Some(Share::Half), _) => Tone::Warning.chip(msg!("share-half")),
            (Some(Share::Nothing), _) => Tone::Good.chip(msg!("share-none")),
            (None, _) if question.targets.len() > 1 => Tone::Quiet.chip(msg!("share-full")),
            (None, Some(hp)) => Tone::Quiet.chip(msg!("choice-hp", hp = hp.now)),
            (None, None) => continue,
        };
        line.extend([
            " ".into(),
            Span::styled(format!(" {tag}\u{a0}"), app.theme.side(state.side(*id)).bold()),
        ]);
        line.extend(paint.chip(&note));
    }
    line
}

/// `damage [ 7 ]  or  d20 ≤ 14 [   ] damage [   ]`, with the numbers in the way that they fit.
fn fields(app: &App, question: &Question) -> Styled {
    let paint = app.paint();
    let words = app.answer.words();
    let count = words.len() + usize::from(app.answer.numbers.value().ends_with(' '));
    let chosen =
        question.ways.iter().position(|way| way.fields.len() >= count).filter(|_| count > 0);
    let mut line = Line::default();
    for (place, way) in question.ways.iter().enumerate().filter(|(_, way)| !way.fields.is_empty()) {
        if line.columns() > 0 {
            line.push_span(paint.quiet(format!(" {}  ", app.text.word("prompt-or"))));
        }
        let tone =
            if chosen.is_none_or(|chosen| chosen == place) { Tone::Plain } else { Tone::Quiet };
        for (field, (_, label)) in way.fields.iter().enumerate() {
            let word =
                words.get(field).filter(|_| chosen == Some(place)).copied().unwrap_or_default();
            line.push_span(Span::styled(
                app.text.say(label).trim().to_owned(),
                app.theme.tone(tone),
            ));
            line.extend([
                paint.quiet(" ["),
                Span::styled(format!("{word:^2}"), app.theme.key()),
                paint.quiet("] "),
            ]);
        }
    }
    if !question.takes_numbers() {
        line.extend(paint.line(&msg!("prompt-settle"), Tone::Plain));
    }
    line
}
