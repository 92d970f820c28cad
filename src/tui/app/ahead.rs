//! Keys typed ahead. A question that appears by itself never takes what was meant for something else.

use std::time::{Duration, Instant};

use super::{App, Asked};
use crate::message::msg;
use crate::rules::kit::Tone;
use crate::tui::keymap::Key;
use crate::tui::prompts::{Editor, Prompt};

/// A key that comes sooner than this after a question was on its way before the GM could see it.
const REACTION_TIME: Duration = Duration::from_millis(500);

impl App {
    /// Something has just appeared that the GM could not have expected.
    pub(super) fn surprise(&mut self) {
        self.surprised_at = self.now;
    }

    pub(super) fn is_surprised(&self) -> bool {
        self.is_too_soon_after(self.surprised_at)
    }

    fn is_too_soon_after(&self, moment: Option<Instant>) -> bool {
        self.now.zip(moment).is_some_and(|(now, then)| now < then + REACTION_TIME)
    }

    /// Any key closes the notices once there has been time to see them, and goes on to its own
    /// job. Tells whether closing them is all that this one does.
    pub(super) fn closes_notices(&mut self, key: Key) -> bool {
        if self.notices.is_empty() || self.is_too_soon_after(self.noticed_at) && key != Key::Esc {
            return false;
        }
        self.notices.clear();
        matches!(key, Key::Enter | Key::Esc | Key::Char(' '))
    }

    fn would_answer(&self, key: Key) -> bool {
        self.is_digit(key) || matches!(self.keymap.job(key), Some("enter" | "roll" | "miss"))
    }

    /// Drops a key that would answer a question too new to have been read, and says so.
    pub(super) fn drops(&mut self, key: Key) -> bool {
        let is_own_prompt = !matches!(self.prompt, None | Some(Prompt::Ask(..)));
        let drops = self.is_surprised() && !is_own_prompt && self.would_answer(key);
        if drops {
            // The rest of the same number must not be taken either.
            self.surprise();
            self.say(Tone::Warning, msg!("flash-typed-ahead"));
        }
        drops || self.drops_overtaken(key)
    }

    /// A phone has just changed what the keys of these jobs would do.
    pub(super) fn overtake(&mut self, jobs: &[&'static str]) {
        self.overtaken.extend(jobs.iter().filter_map(|&job| Some((job, self.now?))));
    }

    fn drops_overtaken(&mut self, key: Key) -> bool {
        // Digits answer the row that `roll` would.
        let job = if self.is_digit(key) { Some("roll") } else { self.keymap.job(key) };
        let is_for_prompt = self.prompt.is_some() && !matches!(job, Some("accept" | "decline"));
        let since = job.and_then(|job| self.overtaken.get(job).copied());
        if is_for_prompt || !self.is_too_soon_after(since) {
            return false;
        }
        if self.is_digit(key) {
            // The rest of the number, and its Enter, must not be taken either.
            self.surprise();
        }
        self.say(Tone::Warning, msg!("phones-key-overtaken"));
        true
    }

    /// A question for a number steps aside for a tag or a job's letter, and waits on the sheet.
    pub(super) fn step_aside_for(&mut self, key: Key) {
        let is_for_a_job = matches!(key, Key::Char(c) if c.is_ascii_alphabetic())
            && (self.keymap.job(key).is_some() || key.as_char().is_some_and(char::is_uppercase));
        let is_untouched = |prompt: &mut Prompt| matches!(prompt, Prompt::Ask(Asked::Roll(..) | Asked::Missing(..), input) if input.value().is_empty());
        if is_for_a_job && let Some(Prompt::Ask(asked, _)) = self.prompt.take_if(is_untouched) {
            self.set_aside.insert(0, asked);
        }
    }

    /// Takes up the first question that was set aside, if the key is for it.
    pub(super) fn on_set_aside_key(&mut self, key: Key) -> bool {
        if self.set_aside.is_empty() || self.answer.is_typing() || self.answer.has_chosen() {
            return false;
        }
        if key != Key::Esc && (!self.would_answer(key) || self.keymap.job(key) == Some("miss")) {
            return false;
        }
        self.prompt = Some(Prompt::Ask(self.set_aside.remove(0), Editor::default()));
        if self.keymap.job(key) != Some("enter") {
            self.on_prompt_key(key);
        }
        true
    }

    /// Forgets the rolls that a step has overtaken, and says so.
    pub(super) fn drop_overtaken(&mut self) {
        let before = self.set_aside.len();
        let table = &self.table;
        self.set_aside
            .retain(|asked| !matches!(asked, Asked::Roll(id, _) if table.roll(*id).is_none()));
        if self.set_aside.len() < before {
            self.say(Tone::Warning, msg!("flash-overtaken"));
        }
    }
}
