//! Following a game from another terminal. It reads the save and never writes.

use std::path::Path;
use std::time::{Duration, Instant};

use ratatui::Frame;

use super::keymap::Key;
use super::paint::{Paint, padded, put_right, row};
use super::panes::is_too_small;
use super::terminal::{Event, Moment, Screen};
use super::theme::Theme;
use super::{Setup, players};
use crate::message::{Message, msg};
use crate::players::PublicView;
use crate::rules::kit::Tone;
use crate::store::save::Follower;
use crate::text::Text;

const POLL: Duration = Duration::from_millis(100);

/// A save that cannot be read is read whole at each try, so those come less often.
const RETRY: Duration = Duration::from_secs(1);

pub struct Watch {
    save: Follower,
    view: PublicView,
    text: Text,
    theme: Theme,
    /// Whether the save cannot be read just now. The last good view stays up.
    is_lost: bool,
    next_poll: Instant,
    has_quit: bool,
}

impl Watch {
    pub fn open(path: &Path, setup: &Setup) -> Result<Self, Message> {
        let save = Follower::open(path)?;
        let view = PublicView::of(save.game());
        let text = Text::new(setup.language);
        text.keep_to(*save.game().state().ruleset);
        let theme = Theme::chosen(setup.settings.theme);
        Ok(Self {
            save,
            view,
            text,
            theme,
            is_lost: false,
            next_poll: Instant::now() + POLL,
            has_quit: false,
        })
    }
}

impl Screen for Watch {
    fn on(&mut self, event: Event, now: Moment) -> bool {
        let Event::Deadline = event else {
            self.has_quit = matches!(event, Event::Key(Key::Char('q') | Key::Ctrl('c')));
            return false;
        };
        let has_changed = self.save.catch_up().ok();
        let was_lost = std::mem::replace(&mut self.is_lost, has_changed.is_none());
        self.next_poll = now.steady + if self.is_lost { RETRY } else { POLL };
        if has_changed == Some(true) {
            self.view = PublicView::of(self.save.game());
        }
        has_changed == Some(true) || was_lost != self.is_lost
    }

    fn draw(&mut self, frame: &mut Frame) {
        let paint = Paint { text: &self.text, theme: &self.theme, world: None };
        if is_too_small(frame, paint) {
            return;
        }
        players::draw(paint, frame.buffer_mut(), &self.view);
        let corner = row(frame.area(), 3);
        let status = if self.is_lost {
            Tone::Warning.chip(msg!("watch-lost"))
        } else {
            Tone::Quiet.chip(msg!("watch-quit"))
        };
        put_right(frame.buffer_mut(), corner, &padded(paint.chip(&status)));
    }

    fn is_over(&self) -> bool {
        self.has_quit
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.next_poll)
    }
}
