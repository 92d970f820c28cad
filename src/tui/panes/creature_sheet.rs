//! The sheet screen's three columns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::cards::card_lines;
use super::popup::{draw_divider, draw_scrolled, open};
use super::{draw_input, form};
use crate::message::{Message, msg};
use crate::rules::kit::{Input, Section, Tone};
use crate::rules::shared::add::entry_details;
use crate::tui::app::App;
use crate::tui::columns::Columns;
use crate::tui::creature_sheet::{COLUMNS, Part, Row, SheetScreen, Subject};
use crate::tui::paint::{
    Styled, from_column, join, narrowed, padded, put, put_all, put_right, restyled, row,
    scrolled_to, wrap,
};

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, sheet: &SheetScreen) -> Option<Position> {
    let title = match &sheet.subject {
        Subject::InGame(id) => msg!("sheet-in-game", who = app.state().who(*id)),
        Subject::InLibrary { entry, .. } => msg!("sheet-in-library", name = &entry.name),
    };
    let inner = open(app, buffer, area, area.height.into(), &title);
    let all = usize::from(inner.width);
    if let Some(scroll) = &sheet.reading {
        draw_scrolled(app, buffer, inner, &in_full(app, &sheet.subject, all), scroll);
        return None;
    }
    let width = (all * 3 / 10).min(32);
    let mut cursor = None;
    for column in 0..COLUMNS {
        let rest = from_column(inner, column * (width + 3));
        let is_last = column + 1 == COLUMNS;
        let own = if is_last { rest } else { narrowed(rest, width) };
        cursor = draw_column(app, buffer, own, sheet, column).or(cursor);
        if !is_last {
            draw_divider(app, buffer, from_column(rest, width + 1));
        }
    }
    sheet.form().map_or(cursor, |prompt| form::draw(app, buffer, area, prompt))
}

/// With what no row edits, such as effects, defences, spells and the text of traits.
fn in_full(app: &App, subject: &Subject, width: usize) -> Vec<Styled> {
    match subject {
        Subject::InLibrary { entry, .. } => {
            app.paint().sections(&entry_details(&app.scene(), entry), width)
        }
        &Subject::InGame(id) => {
            [card_lines(app, id, width), app.paint().sections(&app.state().details(id), width)]
                .concat()
        }
    }
}

enum SheetLine<'a> {
    Heading(&'a Message),
    Row(usize),
    /// The part of an item's line that did not fit.
    Rest(Styled),
}

fn lines_of<'a>(
    app: &App,
    sheet: &'a SheetScreen,
    column: usize,
    width: usize,
) -> Vec<SheetLine<'a>> {
    let mut lines = Vec::new();
    let mut group = None;
    for (place, row) in sheet.rows.iter().enumerate().filter(|(_, row)| row.column == column) {
        if group.replace(&row.group) != Some(&row.group) {
            lines.push(SheetLine::Heading(&row.group));
        }
        lines.push(SheetLine::Row(place));
        if row.summary.is_some() {
            let rest = wrap(item_line(app, row, false), width, 2).into_iter().skip(1);
            lines.extend(rest.take(2).map(SheetLine::Rest));
        }
    }
    lines
}

fn draw_column(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    sheet: &SheetScreen,
    column: usize,
) -> Option<Position> {
    let paint = app.paint();
    let lines = lines_of(app, sheet, column, area.width.into());
    let room = usize::from(area.height);
    let chosen =
        lines.iter().position(|line| matches!(line, SheetLine::Row(at) if *at == sheet.cursor));
    let first = scrolled_to(chosen.unwrap_or(0), lines.len(), room);
    let fields = sheet.rows.iter().filter(|row| row.column == column && row.input.is_some());
    let widest = fields.map(|row| paint.arg(&row.label, Tone::Plain).columns()).max().unwrap_or(0);
    let least_value = if column == 0 { 11 } else { 5 };
    let label_width = widest.min(usize::from(area.width).saturating_sub(least_value + 1));
    let mut cursor = None;
    for (place, line) in lines.iter().skip(first).take(room).enumerate() {
        let area = row(area, place);
        match *line {
            SheetLine::Heading(title) => {
                let heading = [Section { title: title.clone(), rows: Vec::new() }];
                put(buffer, area, &join(paint.sections(&heading, area.width.into())));
            }
            SheetLine::Row(at) if sheet.rows[at].input.is_none() => {
                let line = item_line(app, &sheet.rows[at], at == sheet.cursor);
                put_all(buffer, area, &wrap(line, area.width.into(), 2));
                cursor = cursor.or((at == sheet.cursor).then(|| area.as_position()));
            }
            SheetLine::Rest(ref rest) => drop(put(buffer, area, rest)),
            SheetLine::Row(at) => {
                cursor = draw_field(app, buffer, area, sheet, at, label_width).or(cursor);
            }
        }
    }
    if let count @ 1.. = (lines.len() - first).saturating_sub(room) {
        let more = padded(paint.line(&msg!("pane-more", count = count), Tone::Plain));
        put_right(buffer, Rect { y: area.bottom(), height: 1, ..area }, &more);
    }
    cursor
}

fn item_line(app: &App, row: &Row, is_chosen: bool) -> Styled {
    let paint = app.paint();
    let is_new = !matches!(row.part, Part::Item { place: Some(_), .. });
    let label = paint.arg(&row.label, if is_new { Tone::Quiet } else { Tone::Plain });
    let label = if is_chosen { restyled(label, Style::new().bold().reversed()) } else { label };
    let summary = row.summary.as_ref().map(|summary| paint.line(summary, Tone::Quiet));
    join([if is_new { "+ " } else { "" }.into(), label, "  ".into(), summary.unwrap_or_default()])
}

fn draw_field(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    sheet: &SheetScreen,
    place: usize,
    label_width: usize,
) -> Option<Position> {
    let paint = app.paint();
    let Row { label, input, value, .. } = &sheet.rows[place];
    let is_chosen = place == sheet.cursor;
    let style = if is_chosen { app.theme.key() } else { Style::new() };
    put_right(
        buffer,
        narrowed(area, label_width),
        &paint.styled(&Message::plain(label.clone()), style),
    );
    let area = from_column(area, label_width + 1);
    let shown = match input {
        Some(Input::Toggle) => if value.is_empty() { "[ ]" } else { "[x]" }.to_owned(),
        Some(Input::Choice(words)) => {
            let label = words.iter().find(|(word, _)| word == value);
            format!("‹ {} ›", label.map(|(_, label)| app.text.show(label)).unwrap_or_default())
        }
        _ => {
            put(buffer, area, &Line::styled("_".repeat(area.width.into()), app.theme.border()));
            if is_chosen {
                let style = if sheet.input.is_fresh() { style.reversed() } else { style };
                return Some(draw_input(buffer, area, &sheet.input, style));
            }
            crate::text::printable(value)
        }
    };
    put(buffer, area, &Line::styled(shown, style));
    is_chosen.then(|| Position::new(area.x + 1, area.y))
}

/// The row under the cursor in full, or what it is for.
pub fn about_row(app: &App, sheet: &SheetScreen) -> Styled {
    let row = sheet.row();
    let about = match (&row.part, &row.summary) {
        _ if sheet.form().is_some() || sheet.reading.is_some() => return Line::default(),
        (_, Some(summary)) => msg!("form-title", verb = row.label.clone(), who = summary.clone()),
        (Part::Note, _) if !sheet.input.value().is_empty() => Message::plain(sheet.input.value()),
        (Part::More, _) => msg!("sheet-about-more"),
        (Part::Field(_), _) => msg!("sheet-about-coins"),
        _ => msg!("sheet-about-saving", in_game = sheet.subject.creature().is_some()),
    };
    app.paint().line(&about, Tone::Quiet)
}
