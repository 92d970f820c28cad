//! Answering what is due, with no prompt to open: digits are its numbers, and tags its shares.

use std::collections::BTreeMap;

use super::{App, Asked};
use crate::command::{Command, Refusal, Verdict, read_amount, refuse};
use crate::game::Request;
use crate::message::{Arg, msg};
use crate::rules::kit::{Blank, Dialog, Question, RealDice, Tone};
use crate::rules::shared::resolve::Resolve;
use crate::table::{RollId, Waiting};
use crate::tui::keymap::{Key, top_row_digit};
use crate::tui::prompts::{Editor, Prompt};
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

    /// The command that the numbers typed so far come to.
    pub fn command(&self, question: &Question) -> Result<Command, Refusal> {
        let sharing = |share| {
            self.shares.iter().filter(|(_, own)| **own == share).map(|(&id, _)| id).collect()
        };
        let mut resolve = Resolve {
            half: sharing(Share::Half),
            spare: sharing(Share::Nothing),
            // With no share named, the rules would go back to their own.
            full: self.shares.is_empty() && !first_shares(question).is_empty(),
            ..Resolve::default()
        };
        let words = self.words();
        let Some(way) = question.ways.iter().find(|way| way.fields.len() == words.len()) else {
            if words.is_empty() {
                return Ok(resolve.into());
            }
            let counts = Arg::list(question.ways.iter().map(|way| way.fields.len()));
            refuse!("flash-how-many", counts = counts)
        };
        let mut faces = Vec::new();
        resolve.verdict = way.fields.is_empty().then_some(Verdict::Pass);
        for ((blank, _), word) in way.fields.iter().zip(words) {
            match blank {
                Blank::Total => resolve.verdict = Some(Verdict::Told(read_amount(word)?)),
                Blank::Face => {
                    faces.push(word.parse().map_err(|_| msg!("error-not-a-face", word = word))?)
                }
            }
        }
        Ok(Command::from(resolve).with_faces(faces))
    }

    pub fn dialog(&self, question: &Question) -> Dialog {
        self.command(question).map_or_else(Dialog::from, Dialog::run)
    }
}

fn first_shares(question: &Question) -> BTreeMap<CreatureId, Share> {
    let half = question.half.iter().map(|&id| (id, Share::Half));
    half.chain(question.spare.iter().map(|&id| (id, Share::Nothing))).collect()
}

impl App {
    /// Takes a key that is part of the answer to what is due.
    pub(super) fn on_due_key(&mut self, key: Key) -> bool {
        let Waiting::Due(_, question) = self.table.waiting() else { return false };
        let french = self.settings.french_keyboard;
        let is_typing = !self.answer.numbers.value().is_empty();
        let tagged = key.as_char().and_then(|tag| self.table.session.state().tagged(tag));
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
                self.answer = DueAnswer::blank(self.table.waiting());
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
        let Waiting::Due(id, question) = self.table.waiting() else { return };
        let id = *id;
        let has_fields = question.takes_numbers();
        let is_blank = self.answer.words().is_empty();
        self.open(self.answer.dialog(question));
        // The fields on the line already ask for these dice, and one number there is the amount.
        // A prompt for the first die would give that number another meaning.
        if let Some(roll) = self.first_roll_asked_of(id).filter(|_| is_blank && has_fields) {
            self.table.withdraw_roll(roll);
            self.prompt = None;
            self.say(Tone::Warning, msg!("flash-real-dice", who = self.state().who(id)));
        }
    }

    /// Says once that a player's action has no dice, before it is settled for nothing.
    fn warn_of_no_amount(&mut self) -> bool {
        let is_empty = matches!(self.table.waiting(), Waiting::Due(id, question) if question.has_no_amount && self.state().is_party(*id));
        let warns = is_empty && self.answer.words().is_empty() && !self.answer.was_warned;
        if warns {
            self.answer.was_warned = true;
            self.say(Tone::Warning, msg!("flash-no-amount"));
        }
        warns
    }

    fn first_roll_asked_of(&self, roller: CreatureId) -> Option<RollId> {
        let Some(Prompt::Ask(Asked::Roll(id, _), _)) = self.prompt else { return None };
        let roll = self.table.roll(id)?;
        (roll.thrown.is_empty() && roll.roller == Some(roller)).then_some(id)
    }

    /// Settles what is due with Tactus's dice.
    pub(super) fn roll_due(&mut self) {
        if self.warn_of_no_amount() {
            return;
        }
        match self.table.waiting() {
            Waiting::Due(_, question) if question.is_gms_call() => self.run(Resolve::default()),
            Waiting::Due(_, question) => match self.answer.command(question) {
                Ok(command) => {
                    let request =
                        Request { real_dice: RealDice::Nobody, ..self.table.request([command]) };
                    self.pursue(request, None)
                }
                Err(refusal) => self.refuse(refusal.cause),
            },
            Waiting::Cue(_) => self.refuse(msg!("flash-nothing-due")),
        };
    }

    pub(super) fn fail_due(&mut self) {
        match self.table.waiting() {
            Waiting::Due(..) => {
                self.run(Resolve { verdict: Some(Verdict::Fail), ..Resolve::default() })
            }
            Waiting::Cue(_) => self.refuse(msg!("flash-nothing-due")),
        };
    }
}
