//! The GM's screen, a file a pane. This one shares out the room.

mod cards;
mod form;
mod header;
mod help;
mod hints;
mod lanes;
mod log;
mod panels;
mod popup;
mod prompt;
pub mod timeline;

pub use panels::draw_panel;
pub use prompt::draw_input;
pub use timeline::Zoom;

use ratatui::Frame;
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
    let least_body = (area.height / 3).saturating_sub(1).max(7);
    let lanes = lanes::Lanes::choose(app, (area.height - FIXED_ROWS - least_body - 2).into());
    let mut y = area.y;
    let [header, timeline, body, prompt, hints] = {
        let lanes = lanes.rows() as u16 + 2;
        [1, lanes, area.height - FIXED_ROWS - lanes, 2, 1].map(|height| {
            y += height;
            Rect { y: y - height, height, ..area }
        })
    };

    let buffer = frame.buffer_mut();
    header::draw(app, buffer, header);
    let panels = app.state().panels();
    let log_width = match body.width {
        ..cards::WIDE => body.width * 3 / 8,
        _ => (body.width / 20 * 7).min(body.width - cards::WIDE + 30),
    };
    let side_width = log_width.max(panels::width(app.paint(), &panels).min(body.width * 3 / 5));
    let shown =
        cards::draw(app, buffer, Rect { width: body.width - side_width, ..body }, &mut places);
    let side = Rect { x: body.x + shown.width, width: body.width - shown.width, ..body };
    let below_panels = panels::draw_all(app.paint(), buffer, side, &panels);
    log::draw_latest(app, buffer, below_panels);
    // Cards grow and shrink with each action, and a full screen must not shift its lanes with them.
    let is_crowded = !shown.has_all || lanes.rows() > 9;
    lanes.draw(app, buffer, timeline, is_crowded, preview.state.as_ref(), &mut places);
    hints::draw(app, buffer, hints);
    let cursor = prompt::draw(app, buffer, prompt, &preview);
    if let Some(cursor) = popup::draw(app, buffer, timeline.union(body)).or(cursor) {
        frame.set_cursor_position(cursor);
    }
    places
}
