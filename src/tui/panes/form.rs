//! A form's fields, or its grid, with its live figures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::popup::{draw_divider, open, typing};
use super::prompt::draw_input;
use crate::message::Message;
use crate::rules::kit::{Field, Input, Section, Tone};
use crate::tui::app::App;
use crate::tui::columns::Columns;
use crate::tui::paint::{Styled, from_column, narrowed, put, put_all, put_right, row, scrolled_to};
use crate::tui::prompts::FormPrompt;

/// One plain field is asked on the prompt line, with nothing covered.
pub fn is_inline(prompt: &FormPrompt) -> bool {
    let is_plain = |field: &Field| matches!(field.input, Input::Number | Input::Text);
    matches!(&prompt.form.fields[..], [only] if is_plain(only))
        && !prompt.is_grid()
        && prompt.form.describe.is_none()
}

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, prompt: &FormPrompt) -> Option<Position> {
    let description = prompt.description(&app.scene());
    match prompt.is_grid() {
        true => draw_grid(app, buffer, area, prompt, &description),
        false => draw_fields(app, buffer, area, prompt, &description),
    }
}

/// Gives the cursor's place if this cell has it.
fn draw_cell(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    prompt: &FormPrompt,
    (line, column): (usize, usize),
) -> Option<Position> {
    let cell = &prompt.cells[line][column];
    let has_focus = (line, column) == (prompt.row, prompt.column);
    let style = if has_focus { app.theme.key() } else { Style::new() };
    let shown = match &prompt.form.fields[column].input {
        Input::Toggle => if cell.value().is_empty() { "[ ]" } else { "[x]" }.to_owned(),
        Input::Choice(words) => {
            let label = words
                .iter()
                .find(|(word, _)| word == cell.value())
                .map(|(_, label)| app.text.show(label));
            format!(
                "‹ {} ›",
                label.filter(|_| !cell.value().is_empty()).unwrap_or_else(|| "—".into())
            )
        }
        _ => {
            put(
                buffer,
                area,
                &Line::styled("_".repeat(usize::from(area.width).min(24)), app.theme.border()),
            );
            if has_focus {
                return Some(draw_input(
                    buffer,
                    area,
                    cell,
                    if cell.is_fresh() { style.reversed() } else { style },
                ));
            }
            cell.value().to_owned()
        }
    };
    put(buffer, area, &Line::styled(shown, style));
    has_focus.then(|| Position::new(area.x + 1, area.y))
}

fn label(app: &App, prompt: &FormPrompt, column: usize) -> Styled {
    let style = if column == prompt.column { app.theme.key() } else { Style::new() };
    app.paint().styled(&Message::plain(prompt.form.fields[column].label.clone()), style)
}

fn draw_fields(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    prompt: &FormPrompt,
    description: &[Section],
) -> Option<Position> {
    let paint = app.paint();
    let count = prompt.form.fields.len();
    let all = usize::from(area.width) - 4;
    let has_side = prompt.form.describe.is_some();
    let fields_width = if has_side { (all / 2).min(50) } else { all };
    let description = paint.sections(description, all.saturating_sub(fields_width + 3));
    let columns = if count > 4 && !has_side { 2 } else { 1 };
    let rows = count.div_ceil(columns);
    let has_names = prompt.form.fields.iter().any(|field| matches!(field.input, Input::Name(_)));
    let inner = open(
        app,
        buffer,
        area,
        (rows + usize::from(has_names)).max(description.len()),
        &prompt.form.title,
    );

    let room = usize::from(inner.height).saturating_sub(has_names.into());
    let first = scrolled_to(prompt.column % rows.max(1), rows, room);
    let column_width = (fields_width / columns).min(56);
    let labels: Vec<_> = (0..count).map(|column| label(app, prompt, column)).collect();
    let label_width = labels.iter().map(Line::columns).max().unwrap_or(0).min(column_width * 3 / 5);
    let mut cursor = None;
    for (place, label) in labels
        .iter()
        .enumerate()
        .filter(|(place, _)| (first..first + room).contains(&(place % rows)))
    {
        let area = narrowed(
            from_column(row(inner, place % rows - first), place / rows * column_width),
            column_width - 1,
        );
        put_right(buffer, narrowed(area, label_width), label);
        cursor = draw_cell(app, buffer, from_column(area, label_width + 2), prompt, (0, place))
            .or(cursor);
    }
    if has_names {
        let suggestions = prompt.suggestions(&typing(app)).join("  ");
        put(
            buffer,
            narrowed(row(inner, room), fields_width),
            &paint.line(&Message::plain(suggestions), Tone::Quiet),
        );
    }
    if has_side {
        draw_divider(app, buffer, from_column(inner, fields_width + 1));
        put_all(buffer, from_column(inner, fields_width + 3), &description);
    }
    cursor
}

fn draw_grid(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    prompt: &FormPrompt,
    description: &[Section],
) -> Option<Position> {
    let paint = app.paint();
    let form = &prompt.form;
    let all = usize::from(area.width) - 4;
    let description = [paint.sections(description, all), super::forecast::brief(app, all)].concat();
    let rows = if form.grows { prompt.cells.len().max(5) } else { prompt.cells.len() };
    let inner = open(app, buffer, area, 1 + rows + description.len(), &form.title);
    let room = rows.min(usize::from(inner.height).saturating_sub(1 + description.len()).max(4));

    let names: Vec<_> = form
        .grid
        .iter()
        .map(|row| row.label.as_ref().map(|label| paint.arg(label, Tone::Plain)))
        .collect();
    let name_width =
        names.iter().flatten().map(|name| name.columns() + 2).max().unwrap_or(0).min(all / 3);
    let labels: Vec<_> = (0..form.fields.len()).map(|column| label(app, prompt, column)).collect();
    let natural = |(field, label): (&Field, &Styled)| match &field.input {
        Input::Toggle => label.columns().max(3),
        Input::Number => label.columns().max(4),
        Input::Choice(words) => words
            .iter()
            .map(|(_, word)| paint.arg(word, Tone::Plain).columns() + 4)
            .fold(label.columns(), usize::max),
        _ => 20,
    };
    let widths: Vec<_> = form.fields.iter().zip(&labels).map(natural).collect();
    let gap = (all.saturating_sub(name_width + widths.iter().sum::<usize>()) / widths.len().max(1))
        .clamp(1, 3);
    // Columns leave on the left, so that the one with the cursor is always in sight.
    let span = |from: usize| {
        widths.iter().take(prompt.column + 1).skip(from).map(|width| width + gap).sum::<usize>()
    };
    let first_column = (0..prompt.column)
        .find(|&from| name_width + span(from) <= all + gap)
        .unwrap_or(prompt.column);

    let first = scrolled_to(prompt.row, prompt.cells.len(), room);
    let mut cursor = None;
    for (place, line) in (first..prompt.cells.len()).take(room).enumerate() {
        if let Some(Some(name)) = names.get(line) {
            put(buffer, narrowed(row(inner, place + 1), name_width.saturating_sub(1)), name);
        }
    }
    let mut x = name_width;
    for (column, &width) in widths.iter().enumerate().skip(first_column) {
        let cell = |place| narrowed(from_column(row(inner, place), x), width);
        put(buffer, cell(0), &labels[column]);
        for (place, line) in (first..prompt.cells.len()).take(room).enumerate() {
            cursor = draw_cell(app, buffer, cell(place + 1), prompt, (line, column)).or(cursor);
        }
        x += width + gap;
    }
    let top = (room + 1).min(inner.height.into()) as u16;
    put_all(buffer, Rect { y: inner.y + top, height: inner.height - top, ..inner }, &description);
    cursor
}
