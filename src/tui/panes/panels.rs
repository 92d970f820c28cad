//! A ruleset's own panes, as tables above the log.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::rules::kit::{Chip, Panel};
use crate::tui::columns::Columns;
use crate::tui::paint::{Paint, Styled, join, put_all};

fn lines(paint: Paint, panel: &Panel) -> Vec<Styled> {
    in_columns(paint, &panel.rows, 1)
}

/// A row of one cell runs across the columns.
pub fn in_columns(paint: Paint, rows: &[Vec<Chip>], between: usize) -> Vec<Styled> {
    let rows: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().map(|chip| paint.chip(chip)).collect()).collect();
    let width = |column: usize| {
        rows.iter()
            .filter(|row| row.len() > column + 1)
            .map(|row| row[column].columns())
            .max()
            .unwrap_or(0)
    };
    let line = |row: &Vec<Styled>| {
        let gap = |column, cell: &Styled| {
            if column + 1 < row.len() { width(column) - cell.columns() + between } else { 0 }
        };
        join(
            row.iter()
                .enumerate()
                .flat_map(|(column, cell)| [cell.clone(), " ".repeat(gap(column, cell)).into()]),
        )
    };
    rows.iter().map(line).collect()
}

/// The width that the widest needs.
pub fn width(paint: Paint, panels: &[Panel]) -> u16 {
    let widest =
        panels.iter().flat_map(|panel| lines(paint, panel)).map(|line| line.columns() + 4).max();
    widest.unwrap_or(0).min(u16::MAX.into()) as u16
}

/// Draws a panel at the top of an area, and gives what is left of that.
pub fn draw_panel(paint: Paint, buffer: &mut Buffer, area: Rect, panel: &Panel) -> Rect {
    let lines = lines(paint, panel);
    let height = (lines.len() + 2).min(area.height.into()) as u16;
    if height < 3 {
        return area;
    }
    let title = paint.styled(&panel.title, Style::new().bold());
    let inner = paint.frame(buffer, Rect { height, ..area }, title, paint.theme.border());
    put_all(buffer, inner, &lines);
    Rect { y: area.y + height, height: area.height - height, ..area }
}

pub fn draw_all(paint: Paint, buffer: &mut Buffer, area: Rect, panels: &[Panel]) -> Rect {
    panels.iter().fold(area, |area, panel| draw_panel(paint, buffer, area, panel))
}
