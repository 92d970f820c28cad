//! Answering what is due, with no prompt to open: a tag picks a row, and digits are its numbers.

use std::collections::BTreeMap;

use super::{App, Asked};
use crate::command::{Command, Verdict};
use crate::game::Request;
use crate::message::msg;
use crate::rules::kit::{Question, RealDice, Tone};
use crate::rules::shared::resolve::Resolve;
use crate::table::{Answer, GameTable, RollId, Share, Waiting, resolve};
use crate::tui::keymap::{Key, top_row_digit};
use crate::tui::prompts::{Editor, Prompt};
use crate::world::{CreatureId, DueId};

/// What the GM has typed for the sheet since the last step.
#[derive(Default)]
pub struct DueAnswer {
    /// The row that a tag has picked.
    chosen: Option<(DueId, Question)>,
    pub numbers: Editor,
    /// The targets that do not take it in full.
    pub shares: BTreeMap<CreatureId, Share>,
    /// The numbers that the GM has been asked about, and may now confirm.
    queried: Option<String>,
}

impl DueAnswer {
    /// Nothing typed yet, and the shares that the question starts with.
    pub fn blank(waiting: &Waiting) -> Self {
        let Waiting::Due(_, question) = waiting else { return Self::default() };
        Self { shares: Share::first(question), ..Self::default() }
    }

    pub fn is_typing(&self) -> bool {
        !self.numbers.value().is_empty()
    }

    pub fn has_chosen(&self) -> bool {
        self.chosen.is_some()
    }
}

/// What Enter does while something is due.
pub enum EnterOnSheet {
    /// Settles so many of the foes' blows, which no player can answer.
    FoesBlows(usize),
    /// Lets a foe's blow land, though a player could answer it.
    FoesBlow(DueId),
    /// Settles the row that digits go to.
    Row,
}

impl App {
    /// The row that digits go to, with what has been typed for it.
    pub fn due_answer(&self) -> Option<Answer<'_>> {
        let (id, question) = match (&self.answer.chosen, self.table.waiting()) {
            (Some((id, question)), _) => (*id, question),
            (None, Waiting::Due(id, question)) => (*id, question),
            (None, Waiting::Cue(_)) => return None,
        };
        let numbers = match self.answer.numbers.value() {
            "" => self.kept_dice.get(&id).map_or("", String::as_str),
            typed => typed,
        };
        let called_first = self.settings.called_first;
        Some(Answer { id, question, numbers, called_first, shares: &self.answer.shares })
    }

    pub(super) fn is_answer_begun(&self) -> bool {
        let has_new_shares = |answer: Answer| *answer.shares != Share::first(answer.question);
        self.answer.is_typing()
            || self.answer.has_chosen()
            || self.due_answer().is_some_and(has_new_shares)
    }

    pub fn enter_on_sheet(&self) -> EnterOnSheet {
        let state = self.state();
        let is_rolled = |id: &DueId| {
            !state.is_party(id.creature()) && !self.table.real_dice.includes(state, id.creature())
        };
        let is_gms_call = |id: DueId| {
            state.due.get(&id).is_some_and(|item| item.question(state, id.creature()).is_gms_call())
        };
        let mut blows = self.table.rolled_for_the_gm().peekable();
        let may_pass = state.first_due().is_some_and(|(first, _)| !first.jumps_the_queue());
        let names_its_keys = self.due_answer().is_some_and(|answer| answer.question.names_its_keys);
        match blows.peek() {
            _ if self.is_answer_begun() || names_its_keys => EnterOnSheet::Row,
            Some(&first) if !is_gms_call(first) => EnterOnSheet::FoesBlows(blows.count()),
            _ => match state.due.iter().map(|(&id, _)| id).find(is_rolled) {
                Some(id) if may_pass && !is_gms_call(id) => EnterOnSheet::FoesBlow(id),
                _ => EnterOnSheet::Row,
            },
        }
    }

    /// Takes a key that is part of the answer to what is due.
    pub(super) fn on_due_key(&mut self, key: Key) -> bool {
        let Some(answer) = self.due_answer() else { return false };
        // A result may be called for a blow that was dodged, and its Space must not run the clock.
        let takes_numbers = answer.question.takes_numbers() || answer.question.is_void;
        let row = answer.id;
        if let Some(id) = key.as_char().and_then(|tag| self.state().tagged(tag)) {
            return self.on_due_tag(id);
        }
        let is_number = match key {
            _ if self.is_digit(key) => true,
            // A check's total may be negative.
            Key::Char('-') => true,
            // After a whole number, a `d` is the key of a job.
            Key::Char('d') => self.answer.numbers.value().ends_with(|c: char| c.is_ascii_digit()),
            Key::Char(' ' | '+') | Key::Backspace | Key::Left | Key::Right => {
                self.answer.is_typing()
            }
            Key::Esc if self.is_answer_begun() => {
                self.answer = DueAnswer::blank(self.table.waiting());
                return true;
            }
            _ => false,
        };
        if is_number && takes_numbers {
            self.take_up_dice(row);
            self.answer.numbers.on_key(key, self.settings.french_keyboard);
        }
        is_number && takes_numbers
    }

    pub(super) fn is_digit(&self, key: Key) -> bool {
        let is_top_row = |c| self.settings.french_keyboard && top_row_digit(c).is_some();
        key.as_char().is_some_and(|c| c.is_ascii_digit() || is_top_row(c))
    }

    /// A tag cycles a target's share, else picks its creature's row. It selects the creature too.
    fn on_due_tag(&mut self, id: CreatureId) -> bool {
        let state = self.table.state();
        let own = state.due_of(id).next().map(|(due, item)| (due, item.question(state, id)));
        let is_target = self.due_answer().is_some_and(|answer| {
            answer.question.targets.len() > 1 && answer.question.targets.contains(&id)
        });
        if is_target && (own.is_none() || !state.is_party(id) || self.answer.has_chosen()) {
            let skips_half =
                self.due_answer().is_some_and(|answer| answer.question.is_all_or_nothing);
            match self.answer.shares.get(&id) {
                None if skips_half => self.answer.shares.insert(id, Share::Nothing),
                None => self.answer.shares.insert(id, Share::Half),
                Some(Share::Half) => self.answer.shares.insert(id, Share::Nothing),
                Some(Share::Nothing) => self.answer.shares.remove(&id),
            };
            return true;
        }
        match own {
            Some((due, _))
                if self.answer.chosen.as_ref().is_some_and(|(chosen, _)| *chosen == due) => {}
            Some((due, question)) => {
                self.leave_row();
                self.answer.shares = Share::first(&question);
                self.answer.chosen = Some((due, question));
                self.take_up_dice(due);
            }
            None if self.answer.has_chosen() || self.answer.is_typing() => self.leave_row(),
            None => {}
        }
        false
    }

    /// Goes on with what was typed for a row before another's step came in between.
    pub(super) fn resume_row(&mut self, row: DueId, typed: DueAnswer) {
        let is_first = self.due_answer().is_some_and(|answer| answer.id == row);
        let item = self.state().due.get(&row).filter(|_| typed.has_chosen() || !is_first);
        let chosen = item.map(|item| (row, item.question(self.state(), row.creature())));
        self.answer = DueAnswer { chosen, ..typed };
    }

    /// Keeps the dice that were typed in full, for when the GM comes back. Any other number goes.
    fn leave_row(&mut self) {
        let told = self.due_answer().filter(|answer| answer.numbers.ends_with(' '));
        if let Some((id, dice)) = told.map(|answer| (answer.id, answer.dice_alone())) {
            self.kept_dice.insert(id, dice);
        }
        self.answer = DueAnswer::blank(self.table.waiting());
    }

    fn take_up_dice(&mut self, row: DueId) {
        if let Some(dice) = self.kept_dice.remove(&row).filter(|_| !self.answer.is_typing()) {
            self.answer.numbers = Editor::holding(&dice);
        }
    }

    /// Enter, while something is due.
    pub(super) fn settle(&mut self) {
        let first = match self.enter_on_sheet() {
            EnterOnSheet::Row => return self.settle_row(),
            EnterOnSheet::FoesBlow(id) => Some(id),
            EnterOnSheet::FoesBlows(_) => self.table.rolled_for_the_gm().next(),
        };
        let first = first.map(|id| resolve(self.state(), id));
        self.pursue_then(self.table.request(first), GameTable::settle_foes_blows);
    }

    fn settle_row(&mut self) {
        let Some(command) = self.checked_command() else { return };
        let Some(answer) = self.due_answer() else { return };
        let roller = answer.id.creature();
        let told = answer.words().len();
        let has_field_left = answer.is_partial();
        let dice = format!("{} ", answer.numbers.trim());
        self.run(command);
        // The row's own fields ask for these dice. A prompt would give a number another meaning.
        let Some(roll) = self.roll_asked_of(roller, told).filter(|_| has_field_left) else {
            return;
        };
        self.table.withdraw_roll(roll);
        self.surprised_at = None;
        self.prompt = None;
        if told == 0 {
            return self
                .say(Tone::Warning, msg!("flash-real-dice", who = self.state().who(roller)));
        }
        self.answer.numbers = Editor::holding(&dice);
        self.say(Tone::Good, msg!("flash-test-passes"));
    }

    /// The command for the row, unless the GM is first asked whether they mean it.
    fn checked_command(&mut self) -> Option<Command> {
        let answer = self.due_answer()?;
        let is_empty = answer.question.has_no_amount
            && answer.words().is_empty()
            && self.state().is_party(answer.id.creature());
        let doubt = match answer.unlikely_total() {
            Some((total, likely)) => Some(msg!(
                "flash-unlikely",
                total = total,
                least = *likely.start(),
                most = *likely.end(),
                may_be_die = answer.words().len() == 1
                    && answer.question.ways.len() > 1
                    && (1..=20).contains(&total)
            )),
            None => is_empty.then(|| msg!("flash-no-amount")),
        };
        let numbers = answer.numbers.to_owned();
        let command = answer.command(self.state());
        if let Some(doubt) = doubt.filter(|_| self.answer.queried.as_ref() != Some(&numbers)) {
            self.answer.queried = Some(numbers);
            self.say(Tone::Warning, doubt);
            return None;
        }
        command.map_err(|refusal| self.refuse(refusal.cause)).ok()
    }

    /// The open prompt's roll, if it is the one that follows so many dice of this creature's.
    fn roll_asked_of(&self, roller: CreatureId, told: usize) -> Option<RollId> {
        let Some(Prompt::Ask(Asked::Roll(id, _), _)) = self.prompt else { return None };
        let roll = self.table.roll(id)?;
        (roll.thrown.len() == told && roll.roller == Some(roller)).then_some(id)
    }

    /// Settles the row with Tactus's dice, but for those that have been called.
    pub(super) fn roll_due(&mut self) {
        self.pin = None;
        if let Some(dice) = self.due_answer().map(|answer| answer.dice_alone()) {
            self.answer.numbers = Editor::holding(&dice);
        }
        let command = match self.due_answer() {
            None => return self.say(Tone::Danger, msg!("flash-nothing-due")),
            Some(answer) if answer.question.is_gms_call() => {
                Some(resolve(self.state(), answer.id).into())
            }
            Some(_) => self.checked_command(),
        };
        if let Some(command) = command {
            let request = Request { real_dice: RealDice::Nobody, ..self.table.request([command]) };
            self.pursue(request, None);
        }
    }

    pub(super) fn fail_due(&mut self) {
        self.pin = None;
        match self.due_answer() {
            Some(answer) => self
                .run(Resolve { verdict: Some(Verdict::Fail), ..resolve(self.state(), answer.id) }),
            None => self.refuse(msg!("flash-nothing-due")),
        };
    }
}
