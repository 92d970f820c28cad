//! Answering what is due, with no prompt to open: digits are its numbers, and tags its shares.

use std::collections::BTreeMap;

use super::{App, Waiting};
use crate::command::refer;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Dialog, Question, RealDice, Tone};
use crate::tui::keymap::{Key, top_row_digit};
use crate::tui::prompts::Editor;
use crate::world::CreatureId;

#[derive(Default)]
pub struct DueAnswer {
    pub numbers: Editor,
    /// The targets that do not take it in full.
    pub shares: BTreeMap<CreatureId, Share>,
    was_warned: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Half,
    Nothing,
}

impl DueAnswer {
    /// Nothing typed yet, and the shares that the question starts with.
    pub fn blank(waiting: &Waiting) -> Self {
        let Waiting::Due(_, question) = waiting else { return Self::default() };
        Self { shares: first_shares(question), ..Self::default() }
    }

    pub fn words(&self) -> Vec<&str> {
        self.numbers.value().split_whitespace().collect()
    }

    /// The command that settles what is due, with these last words.
    fn line(&self, state: &State, ending: &str) -> String {
        let mut line = "resolve".to_owned();
        for (word, share) in [("half", Share::Half), ("spare", Share::Nothing)] {
            let ids: Vec<_> =
                self.shares.iter().filter(|(_, own)| **own == share).map(|(&id, _)| id).collect();
            if !ids.is_empty() {
                line += &format!(" {word} {}", refer(state, &ids));
            }
        }
        format!("{line} {ending}").trim_end().to_owned()
    }

    /// What the numbers typed so far come to.
    pub fn dialog(&self, state: &State, question: &Question) -> Dialog {
        let words = self.words();
        let ending = match question.ways.iter().find(|way| way.fields.len() == words.len()) {
            Some(way) => (1..).zip(&words).fold(way.words.to_owned(), |ending, (place, word)| {
                ending.replace(&format!("${place}"), word)
            }),
            None if words.is_empty() => String::new(),
            None => {
                let counts = Arg::list(question.ways.iter().map(|way| way.fields.len()));
                return Dialog::Refuse(msg!("flash-how-many", counts = counts));
            }
        };
        // With no share named, the rules would go back to their own.
        let overrules = self.shares.is_empty() && !first_shares(question).is_empty();
        Dialog::run(self.line(state, &if overrules { format!("full {ending}") } else { ending }))
    }
}

fn first_shares(question: &Question) -> BTreeMap<CreatureId, Share> {
    let half = question.half.iter().map(|&id| (id, Share::Half));
    half.chain(question.spare.iter().map(|&id| (id, Share::Nothing))).collect()
}

impl App {
    /// Takes a key that is part of the answer to what is due.
    pub(super) fn on_due_key(&mut self, key: Key) -> bool {
        let Waiting::Due(_, question) = &self.waiting else { return false };
        let (french, is_typing) =
            (self.settings.french_keyboard, !self.answer.numbers.value().is_empty());
        let tagged = key.as_char().and_then(|tag| self.session.state().tagged(tag));
        if let Some(id) =
            tagged.filter(|id| question.targets.len() > 1 && question.targets.contains(id))
        {
            match self.answer.shares.get(&id) {
                None => self.answer.shares.insert(id, Share::Half),
                Some(Share::Half) => self.answer.shares.insert(id, Share::Nothing),
                Some(Share::Nothing) => self.answer.shares.remove(&id),
            };
            return true;
        }
        let is_number = match key {
            Key::Char(c) if c.is_ascii_digit() || french && top_row_digit(c).is_some() => true,
            // A check's total may be negative.
            Key::Char('-') => true,
            Key::Char(' ' | 'd' | '+') | Key::Backspace | Key::Left | Key::Right => is_typing,
            Key::Esc if is_typing || self.answer.shares != first_shares(question) => {
                self.answer = DueAnswer::blank(&self.waiting);
                return true;
            }
            _ => false,
        };
        let is_taken = is_number && question.takes_numbers();
        if is_taken {
            self.answer.numbers.on_key(key, french);
        }
        is_taken
    }

    /// Enter, while something is due.
    pub(super) fn settle(&mut self) {
        if self.warn_of_no_amount() {
            return;
        }
        let Waiting::Due(id, question) = &self.waiting else { return };
        let (id, has_fields) = (*id, question.takes_numbers());
        let is_blank = self.answer.words().is_empty();
        self.open(self.answer.dialog(self.state(), question));
        // The fields on the line already ask for these dice, and one number there is the amount.
        // A prompt for the first die would give that number another meaning.
        if is_blank && has_fields && self.is_asking_first_roll_of(id) {
            self.prompt = None;
            self.say(Tone::Warning, msg!("flash-real-dice", who = self.state().who(id)));
        }
    }

    /// Says once that a player's action has no dice, before it is settled for nothing.
    fn warn_of_no_amount(&mut self) -> bool {
        let is_empty = matches!(&self.waiting, Waiting::Due(id, question) if question.has_no_amount && self.state().is_party(*id));
        let warns = is_empty && self.answer.words().is_empty() && !self.answer.was_warned;
        if warns {
            self.answer.was_warned = true;
            self.say(Tone::Warning, msg!("flash-no-amount"));
        }
        warns
    }

    fn is_asking_first_roll_of(&self, id: CreatureId) -> bool {
        use crate::tui::prompts::Prompt;
        matches!(&self.prompt, Some(Prompt::Ask(super::Asked::Roll(_, roll), _)) if roll.thrown.is_empty() && roll.roller == Some(id))
    }

    /// Settles what is due with Tactus's dice.
    pub(super) fn roll_due(&mut self) {
        if self.warn_of_no_amount() {
            return;
        }
        match &self.waiting {
            Waiting::Due(_, question) if question.is_gms_call() => self.run_line("resolve"),
            Waiting::Due(_, question) => match self.answer.dialog(self.state(), question) {
                Dialog::Run(lines, _) => self.run(lines, RealDice::Nobody, None),
                refusal => self.open(refusal),
            },
            Waiting::Cue(_) => self.refuse(msg!("flash-nothing-due")),
        };
    }

    pub(super) fn fail_due(&mut self) {
        match self.waiting {
            Waiting::Due(..) => self.run_line("resolve fail"),
            Waiting::Cue(_) => self.refuse(msg!("flash-nothing-due")),
        };
    }
}
