//! "Previously": where the party stands, as a resumed game opens.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::popup::open;
use crate::message::msg;
use crate::rules::kit::{Section, Tone};
use crate::tui::app::{App, Briefing};
use crate::tui::columns::Columns;
use crate::tui::paint::{Paint, Styled, join, padded, put_all, put_right, wrap};

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect) {
    let has_room = area.height >= 3 && area.width >= 12;
    let Some(Briefing { sections, .. }) = app.briefing.as_ref().filter(|_| has_room) else {
        return;
    };
    let paint = app.paint();
    let width = usize::from(area.width).saturating_sub(4);
    let titles = sections.iter().map(|it| paint.line(&it.title, Tone::Plain).columns() + 2);
    let indent = titles.max().unwrap_or(0).min(width / 3);
    let mut blocks: Vec<_> = sections.iter().map(|it| block(paint, it, indent, width)).collect();
    let room = usize::from(area.height) - 2;
    let mut cut = 0;
    // Short of room, the longest parts give way, so that each still has its first line.
    while blocks.iter().map(Vec::len).sum::<usize>() > room {
        cut += 1;
        match blocks.iter_mut().filter(|block| block.len() > 1).max_by_key(|block| block.len()) {
            Some(longest) => drop(longest.pop()),
            None => drop(blocks.pop()),
        }
    }
    let is_airy = blocks.iter().map(|block| block.len() + 1).sum::<usize>() <= room;
    let lines = if is_airy { blocks.join(&Styled::default()) } else { blocks.concat() };
    let inner = open(app, buffer, area, lines.len(), &msg!("briefing-title"));
    put_all(buffer, inner, &lines);
    let foot = if cut > 0 { msg!("lanes-more", count = cut) } else { msg!("briefing-any-key") };
    put_right(
        buffer,
        Rect { y: inner.bottom(), height: 1, ..inner },
        &padded(paint.line(&foot, Tone::Quiet)),
    );
}

/// A section's title, with its rows beside it.
fn block(paint: Paint, section: &Section, indent: usize, width: usize) -> Vec<Styled> {
    const MOST_LINES: usize = 20;
    let mut lines = Vec::new();
    for row in &section.rows {
        let chips = row.iter().flat_map(|chip| [paint.quiet("\u{a0}· ").into(), paint.chip(chip)]);
        lines.extend(wrap(join(chips.skip(1)), width.saturating_sub(indent).max(1), 0));
    }
    lines.truncate(MOST_LINES);
    let mut title = paint.styled(&section.title, Style::new().bold());
    let beside = |line| {
        let title = std::mem::take(&mut title);
        let gap = " ".repeat(indent.saturating_sub(title.columns()).max(1));
        join([title, gap.into(), line])
    };
    lines.into_iter().map(beside).collect()
}
