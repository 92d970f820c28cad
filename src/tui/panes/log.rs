//! The log: its last lines beside the cards, and all of it when opened.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::{LogEntry, Standing};
use crate::message::msg;
use crate::rules::kit::{LogLine, Tone};
use crate::text::{clock, printable};
use crate::tui::app::App;
use crate::tui::paint::{Paint, Styled, join, put_all, restyled, scrolled_to, wrap};
use crate::tui::prompts::LogBrowser;
use crate::world::{HOUR, TimeOfDay};

fn rows_of(paint: Paint, line: &LogLine, standing: Standing, width: usize) -> Vec<Styled> {
    // Once hours have passed, seconds matter only in the fight under way.
    let time = match paint.world.filter(|world| world.now() >= HOUR) {
        Some(world) if world.fight.as_ref().is_none_or(|fight| line.second() < fight.since) => {
            TimeOfDay::at(world.epoch.unwrap_or_default() + line.second())
                .to_string()
                .replace(':', "h")
        }
        _ => clock(line.second() % HOUR),
    };
    let text = match standing {
        Standing::Live { .. } => paint.line(line.message(), Tone::Plain),
        Standing::Remark => paint.line(line.message(), Tone::Accent),
        Standing::Void => {
            let text = restyled(
                paint.line(line.message(), Tone::Quiet),
                paint.theme.quiet().crossed_out(),
            );
            join([paint.quiet("× ").into(), text])
        }
    };
    let indent = if width < 40 { 2 } else { time.len() + 1 };
    wrap(join([paint.quiet(time + " ").into(), text]), width, indent)
}

pub fn draw_latest(app: &App, buffer: &mut Buffer, area: Rect) {
    if area.height < 3 {
        return;
    }
    let paint = app.paint();
    let inner = paint.frame(
        buffer,
        area,
        paint.styled(&msg!("pane-log"), Style::new().bold()),
        app.theme.border(),
    );
    let room = usize::from(inner.height);
    let mut rows = Vec::new();
    'full: for entry in app.table.session.game.backlog(None) {
        for line in entry.lines().iter().rev() {
            rows.extend(rows_of(paint, line, entry.standing, inner.width.into()).into_iter().rev());
            if rows.len() >= room {
                break 'full;
            }
        }
    }
    put_all(buffer, inner, rows.iter().take(room).rev());
}

/// An entry that logged nothing shows its command, so that it can be chosen too.
fn entry_rows(paint: Paint, entry: &LogEntry, is_chosen: bool, width: usize) -> Vec<Styled> {
    const MOST_LINES: usize = 200;
    let lines = entry.lines().iter().take(MOST_LINES);
    let mut rows: Vec<_> =
        lines.flat_map(|line| rows_of(paint, line, entry.standing, width - 2)).collect();
    if rows.is_empty() {
        let sign = if entry.standing == Standing::Void { "× " } else { "" };
        rows.push(
            paint.quiet(format!("     {sign}{}", printable(&entry.commands().join("; ")))).into(),
        );
    }
    let sign = || {
        Line::from(if is_chosen {
            Span::styled("▌ ", paint.theme.key())
        } else {
            Span::raw("  ")
        })
    };
    rows.into_iter().map(|row| join([sign(), row])).collect()
}

pub fn draw_browser(app: &App, buffer: &mut Buffer, area: Rect, log: &LogBrowser) {
    let paint = app.paint();
    let inner = super::popup::open(app, buffer, area, area.height.into(), &msg!("pane-log"));
    let room = usize::from(inner.height);
    let place = log.place();
    let mut rows = Vec::new();
    let mut chosen = 0;
    let near = log.page.iter().enumerate().skip(place.saturating_sub(room)).take(2 * room + 1);
    for (own, entry) in near.rev() {
        if own == place {
            chosen = rows.len();
        }
        rows.extend(entry_rows(paint, entry, own == place, inner.width.into()));
    }
    put_all(buffer, inner, &rows[scrolled_to(chosen, rows.len(), room)..]);
}
