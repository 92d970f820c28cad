//! The GM's screen, a file a pane. This one shares out the room.

mod briefing;
mod cards;
mod creature_sheet;
mod focus;
mod forecast;
mod form;
mod header;
mod help;
mod help_search;
mod hints;
mod lanes;
mod log;
mod panels;
mod phones;
mod popup;
mod prompt;
mod sheet;
pub mod timeline;

pub use panels::draw_panel;
pub use prompt::draw_input;
pub use timeline::Zoom;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::paint::{Paint, put_all, wrap};
use crate::message::msg;
use crate::rules::kit::Tone;
use crate::world::CreatureId;

const LEAST: (u16, u16) = (80, 24);

/// The header, the prompt's two rows and the hints.
const FIXED_ROWS: u16 = 4;

/// Where each creature was drawn.
pub type Places = Vec<(Rect, CreatureId)>;

/// Says so if the terminal is too small, and tells whether it is.
pub fn is_too_small(frame: &mut Frame, paint: Paint) -> bool {
    let area = frame.area();
    let is_small = area.width < LEAST.0 || area.height < LEAST.1;
    if is_small && !area.is_empty() {
        let size = |(width, height): (u16, u16)| format!("{width}×{height}");
        let message =
            msg!("screen-too-small", size = size((area.width, area.height)), least = size(LEAST));
        put_all(
            frame.buffer_mut(),
            area,
            &wrap(paint.line(&message, Tone::Plain), area.width.into(), 0),
        );
    }
    is_small
}

pub fn draw(app: &App, frame: &mut Frame) -> Places {
    let area = frame.area();
    let mut places = Places::new();
    if is_too_small(frame, app.paint()) {
        return places;
    }
    let preview = prompt::preview(app);
    let sheet = sheet::Sheet::of(app);
    let wanted = lanes::Lanes::wanted(app);
    let room = area.height - FIXED_ROWS;
    let sheet_height = sheet_height(sheet.rows(), wanted.rows(), room);
    let lanes = wanted.within(app, lane_rows(room - sheet_height, sheet_height > 0).into());
    let lanes_height = framed(lanes.rows());
    // A body too low for a line or two is of no use, and the sheet takes its room.
    let body_height = Some(room - sheet_height - lanes_height)
        .filter(|&rows| rows >= 4 || sheet_height == 0)
        .unwrap_or(0);
    let heights = [1, lanes_height, body_height, room - lanes_height - body_height, 2, 1];
    let mut y = area.y;
    let [header, timeline, body, sheet_area, prompt, hints] = heights.map(|height| {
        y += height;
        Rect { y: y - height, height, ..area }
    });

    let buffer = frame.buffer_mut();
    header::draw(app, buffer, header);
    draw_body(app, buffer, body, &lanes, &mut places);
    let ghosts = preview.state.as_ref().filter(|_| app.prompt.is_some());
    lanes.draw(app, buffer, timeline, ghosts, &mut places);
    let has_shown_preview = sheet.draw(app, buffer, sheet_area, &preview);
    hints::draw(app, buffer, hints);
    let cursor = prompt::draw(app, buffer, prompt, &preview, has_shown_preview);
    let above_prompt = Rect { y: header.bottom(), height: room, ..area };
    if !app.keeps_briefing_aside() {
        briefing::draw(app, buffer, above_prompt);
    }
    if let Some(cursor) = popup::draw(app, buffer, above_prompt).or(cursor) {
        frame.set_cursor_position(cursor);
    }
    places
}

/// The height of a pane with so many rows. One with none is not drawn.
fn framed(rows: usize) -> u16 {
    if rows == 0 { 0 } else { rows.min(usize::from(u16::MAX - 2)) as u16 + 2 }
}

/// The sheet comes first: the lanes give way to it, down to under a third of the room.
fn sheet_height(rows: usize, lanes: usize, room: u16) -> u16 {
    framed(rows).min(room - framed(lanes).min(room * 3 / 10))
}

/// How many lanes fit in this much room, beside the least that the cards and the log should have.
fn lane_rows(room: u16, has_sheet: bool) -> u16 {
    let least_body = match room {
        22.. => (room / 3).max(8),
        _ if has_sheet => 0,
        _ => 6,
    };
    room - least_body - 2
}

/// The cards on the left, and on the right a ruleset's own panels over the log.
fn draw_body(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    lanes: &lanes::Lanes,
    places: &mut Places,
) {
    if area.is_empty() {
        return;
    }
    let panels = app.state().panels();
    let log_width = match area.width {
        ..cards::WIDE => area.width * 3 / 8,
        _ if lanes.is_roster() => area.width / 20 * 7,
        _ => (area.width / 20 * 7).min(area.width - cards::WIDE + 30),
    };
    let side_width = log_width.max(panels::width(app.paint(), &panels).min(area.width * 3 / 5));
    let left = Rect { width: area.width - side_width, ..area };
    let used = match lanes.is_roster() {
        true => focus::draw(app, buffer, left, lanes, places),
        false => cards::draw(app, buffer, left, places),
    };
    let side = Rect { x: area.x + used, width: area.width - used, ..area };
    let below_panels = panels::draw_all(app.paint(), buffer, side, &panels);
    log::draw_latest(app, buffer, below_panels);
    if app.keeps_briefing_aside() {
        briefing::draw(app, buffer, below_panels);
    }
}
