//! What opens over the cards: lists, completions and notices. It leaves the timeline in sight
//! where it can.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::{forecast, form, help, log, phones};
use crate::message::{Message, msg};
use crate::rules::kit::Tone;
use crate::tui::app::App;
use crate::tui::columns::Columns;
use crate::tui::paint::{
    Styled, from_column, join, narrowed, padded, put, put_all, put_right, restyled, row,
    scrolled_to, wrap,
};
use crate::tui::prompts::{CommandLine, PickPrompt, Prompt, Scroll, Typing};

/// Gives the cursor's place, if it is in the popup.
pub fn draw(app: &App, buffer: &mut Buffer, area: Rect) -> Option<Position> {
    let mut cursor = None;
    match &app.prompt {
        Some(Prompt::Pick(pick)) => draw_pick(app, buffer, area, pick),
        Some(Prompt::Form(prompt)) if !form::is_inline(prompt) => {
            cursor = form::draw(app, buffer, area, prompt)
        }
        Some(Prompt::Command(command)) => draw_command(app, buffer, area, command),
        Some(Prompt::Log(browser)) => log::draw_browser(app, buffer, area, browser),
        Some(Prompt::Forecast(view)) => forecast::draw(app, buffer, area, view),
        Some(Prompt::Help(prompt)) => help::draw(app, buffer, area, prompt),
        Some(Prompt::Phones(pane)) => phones::draw(app, buffer, area, pane),
        Some(Prompt::Sheet(sheet)) => {
            cursor = super::creature_sheet::draw(app, buffer, area, sheet)
        }
        _ => {}
    }
    if !app.notices.is_empty() {
        let wrapped = |notice| {
            wrap(app.paint().refusal(notice, Tone::Warning), usize::from(area.width) - 4, 0)
        };
        let lines: Vec<_> = app.notices.iter().flat_map(wrapped).collect();
        let inner = open(app, buffer, area, lines.len(), &msg!("pane-notice"));
        put_all(buffer, inner, &lines);
    }
    cursor
}

/// Opens a box with this many rows inside at the foot of an area, and gives its inside.
pub fn open(app: &App, buffer: &mut Buffer, area: Rect, rows: usize, title: &Message) -> Rect {
    let height = (rows + 2).min(area.height.into()) as u16;
    let area = Rect { y: area.bottom() - height, height, ..area };
    Clear.render(area, buffer);
    app.paint().frame(
        buffer,
        area,
        app.paint().styled(title, Style::new().bold()),
        app.theme.tone(Tone::Accent),
    )
}

pub fn typing(app: &App) -> Typing<'_> {
    Typing { scene: app.scene(), text: &app.text, french_keyboard: false }
}

/// Draws long text from where it is scrolled to, and says on the border below if there is more.
pub fn draw_scrolled(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    lines: &[Styled],
    scroll: &Scroll,
) {
    let first = scroll.within(lines.len(), area.height.into());
    put_all(buffer, area, &lines[first..]);
    if let count @ 1.. = (lines.len() - first).saturating_sub(area.height.into()) {
        let more = padded(app.paint().line(&msg!("pane-more", count = count), Tone::Plain));
        put_right(buffer, Rect { y: area.bottom(), height: 1, ..area }, &more);
    }
}

fn draw_pick(app: &App, buffer: &mut Buffer, area: Rect, prompt: &PickPrompt) {
    let paint = app.paint();
    let pick = &prompt.pick;
    let all = usize::from(area.width) - 4;
    let narrow_list = (all * 2 / 5).min(48);
    let side_width = all.saturating_sub(narrow_list + 3);
    let mut description = forecast::brief(app, side_width);
    let has_side = pick.describe.is_some() || !description.is_empty();
    let list_width = if has_side { narrow_list } else { all };
    if pick.describe.is_none() && has_side {
        // The list has no room left for the choice's detail.
        let chosen = prompt.shown.get(prompt.cursor).map(|&index| &pick.choices[index].detail);
        description.splice(..0, paint.flow(chosen.map_or(&[], Option::as_slice), side_width));
    }
    description.extend(paint.sections(&prompt.description(&app.scene()), side_width));
    // Its size stays put while the GM types and browses.
    let listed = pick.searched_from.map_or(pick.choices.len(), |listed| listed.max(6));
    let most = usize::from(area.height) * if listed > 12 { 3 } else { 2 } / 4;
    let rows = (listed + usize::from(pick.other.is_some())).clamp(1, most);
    let rows = if has_side { rows.max(description.len().next_multiple_of(8)) } else { rows };
    let inner = open(app, buffer, area, rows, &Message::plain(""));

    let list = narrowed(inner, list_width);
    let room = usize::from(inner.height);
    let visible = (scrolled_to(prompt.cursor, prompt.rows(), room)..prompt.rows()).take(room);
    let choice = |place: usize| prompt.shown.get(place).map(|&index| &pick.choices[index]);
    let label = |place| match (choice(place), &pick.other) {
        (Some(choice), _) => {
            let tag = choice.creature.and_then(|id| app.state().creatures.get(&id)?.tag);
            let tag = tag.map(|tag| Span::styled(format!("{tag} "), app.theme.key()));
            join([tag.into_iter().collect(), paint.arg(&choice.label, Tone::Plain)])
        }
        (None, other) => {
            other.as_ref().map(|other| paint.line(other, Tone::Plain)).unwrap_or_default()
        }
    };
    let labels: Vec<_> = visible.map(|place| (place, label(place))).collect();
    let widest = labels
        .iter()
        .filter(|(place, _)| choice(*place).is_some_and(|own| own.detail.is_some()))
        .map(|(_, label)| label.columns())
        .max();
    let column = (widest.unwrap_or(0) + 4).min(list_width * 4 / 5);
    for (line, (place, label)) in labels.into_iter().enumerate() {
        let area = row(list, line);
        let is_chosen = place == prompt.cursor;
        let label = if is_chosen { restyled(label, Style::new().bold().reversed()) } else { label };
        let label = join([
            Span::styled(if is_chosen { "▶ " } else { "  " }, app.theme.key()).into(),
            label,
        ]);
        let used = put(buffer, area, &label);
        if let Some(detail) = choice(place).and_then(|choice| choice.detail.as_ref()) {
            put(buffer, from_column(area, column.max(used + 1)), &paint.chip(detail));
        }
    }
    if prompt.rows() > room {
        let count = Line::from(format!(" {}/{} ", prompt.cursor + 1, prompt.rows()));
        put(buffer, Rect { y: inner.bottom(), height: 1, ..inner }, &count);
    }
    if has_side {
        draw_divider(app, buffer, from_column(inner, list_width + 1));
        draw_scrolled(
            app,
            buffer,
            from_column(inner, list_width + 3),
            &description,
            &prompt.scroll,
        );
    }
}

pub fn draw_divider(app: &App, buffer: &mut Buffer, area: Rect) {
    let bar = Line::styled("│", app.theme.border());
    put_all(buffer, area, std::iter::repeat(&bar));
}

fn draw_command(app: &App, buffer: &mut Buffer, area: Rect, command: &CommandLine) {
    const MOST_ROWS: usize = 4;
    let paint = app.paint();
    let width = usize::from(area.width) - 4;
    let mut lines = Vec::new();
    if let Some((usage, help)) = command.usage(*app.state().ruleset) {
        lines.extend(wrap(Span::styled(usage, Style::new().bold()).into(), width, 2));
        lines.extend(wrap(paint.line(&help, Tone::Quiet), width, 0));
    }
    let chosen = command.cycle.as_ref().map(|(_, place)| *place);
    let words = command.completions(&typing(app));
    let first = chosen.map_or(0, |chosen| chosen / 16 * 16);
    let words = words.iter().enumerate().skip(first).take(80).flat_map(|(place, word)| {
        let style = if Some(place) == chosen {
            app.theme.key().reversed()
        } else {
            app.theme.tone(Tone::Accent)
        };
        [Span::styled(crate::text::printable(word), style), Span::raw("  ")]
    });
    let words: Line = words.collect();
    if words.columns() > 0 {
        lines.extend(wrap(words, width, 0).into_iter().take(MOST_ROWS));
    }
    if !lines.is_empty() {
        let inner = open(app, buffer, area, lines.len(), &Message::plain(""));
        put_all(buffer, inner, &lines);
    }
}
