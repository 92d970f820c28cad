//! The log: its last lines beside the cards, one a blow, and every roll of it when opened.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::{LogEntry, Standing};
use crate::message::{Arg, msg};
use crate::rules::kit::Tone;
use crate::table::{Row, rows_of};
use crate::text::{clock, printable};
use crate::tui::app::App;
use crate::tui::paint::{Paint, Styled, join, put_all, restyled, scrolled_to, wrap};
use crate::tui::prompts::LogBrowser;
use crate::world::{HOUR, Seconds, TimeOfDay};

/// A fight's lines are timed by its own clock. The others give the hour, once it has been set
/// or hours have passed.
fn time_of(paint: Paint, entry: &LogEntry, second: Seconds) -> String {
    match (entry.fight_clock(second), paint.world) {
        (Some(second), _) => clock(second),
        (None, Some(world)) if world.epoch.is_some() || world.now() >= HOUR => {
            TimeOfDay::at(world.epoch.unwrap_or_default() + second).to_string().replace(':', "h")
        }
        (None, _) => clock(second % HOUR),
    }
}

/// One row of the sheet as a line, without the HP that the lanes show.
fn brief(paint: Paint, row: &Row) -> Styled {
    let Some((id, name)) = &row.actor else { return paint.chip(&row.what) };
    let blow = msg!("row-brief", who = Arg::Who(id.0, name.clone()), what = row.what.text.clone());
    let chips =
        row.result.iter().chain(&row.aftermath).flat_map(|chip| [", ".into(), paint.chip(chip)]);
    join([paint.line(&blow, Tone::Plain)].into_iter().chain(chips))
}

fn wrapped(
    paint: Paint,
    entry: &LogEntry,
    second: Seconds,
    text: Styled,
    width: usize,
) -> Vec<Styled> {
    let time = time_of(paint, entry, second);
    let text = match entry.standing {
        Standing::Live { .. } => text,
        Standing::Remark => restyled(text, paint.theme.tone(Tone::Accent)),
        Standing::Void => {
            join([paint.quiet("× ").into(), restyled(text, paint.theme.quiet().crossed_out())])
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
        let latest = &entry.lines()[entry.lines().len().saturating_sub(8 * room)..];
        for row in rows_of(app.state(), latest).iter().rev() {
            let own = wrapped(paint, &entry, row.second, brief(paint, row), inner.width.into());
            rows.extend(own.into_iter().rev());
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
    let mut rows: Vec<_> = lines
        .flat_map(|line| {
            wrapped(paint, entry, line.second(), paint.line(line.message(), Tone::Plain), width - 2)
        })
        .collect();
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
