//! What becomes of words that are not understood.
//!
//! They may qualify what stands before them: "takes 3 damage *for every 10 feet*". So the reader
//! goes back to the last clause that was whole, and quotes the rest of the sentence.

use super::clause::Clause;
use super::criteria::Guard;
use super::draft::{Part, add_quote};
use super::language::Sentence;
use super::meanings::{Outcome, Roll, Stage};
use super::reader::{Here, Reader};
use super::rolls::rolls;
use crate::rules::fifth::effects::Effect;

/// The reader as it was at the places to which it may go back.
pub struct Marks {
    whole: (Reader, usize),
    /// Not even a later "if" is about what came before it: "it dies and turns to dust *if*…"
    firm: (Reader, usize),
}

/// How things stood where the reading of a sentence stopped.
pub struct Stop {
    pub here: Here,
    pub stage: Stage,
}

impl Marks {
    pub fn new(reader: &Reader, at: usize) -> Self {
        Self { whole: (reader.clone(), at), firm: (reader.clone(), at) }
    }

    pub fn set(&mut self, reader: &Reader, at: usize, is_firm: bool) {
        self.whole = (reader.clone(), at);
        if is_firm {
            self.firm = self.whole.clone();
        }
    }

    pub fn back_from(self, sentence: &Sentence, stop: usize) -> (Reader, usize) {
        let hedges = |meaning| matches!(meaning, Outcome::If | Outcome::Hedge);
        let outcomes = &sentence.language.outcomes;
        let is_hedged =
            (stop..sentence.end()).any(|at| sentence.clause_if(outcomes, at, hedges).is_some());
        if is_hedged { self.firm } else { self.whole }
    }
}

impl Reader {
    /// Keeps the rest of a sentence, where the GM will see it when it applies.
    pub fn give_up(&mut self, sentence: &Sentence, start: usize, stop: &Stop) {
        let rest = sentence.clauses(&sentence.language.outcomes, start);
        let has = |meaning| rest.iter().any(|clause| clause.meaning == meaning);
        let tells_success = has(Outcome::Half)
            || has(Outcome::On(Stage::Success))
            || rest.iter().any(|clause| clause.key("passing").is_some());
        let tells_failure = has(Outcome::On(Stage::Failure));
        let is_mixed = if stop.stage == Stage::Success { tells_failure } else { tells_success };
        let is_staged = stop.here.names_stage && self.draft.has_save() && !is_mixed;
        let may_tell_end = stop.here.tells_end || has(Outcome::Until) || has(Outcome::Lasts);
        let ending = match self.here.open.last() {
            Some(&open) if may_tell_end => Some(open),
            _ => self.last_condition().filter(|_| stop.here.tells_end && !self.is_lost),
        };

        let is_cut = self.here.is_played || self.draft.parts.len() > self.here.clause_from;
        // The other ways in which a possession ends make no sense without the first.
        let is_cut = is_cut && !(self.takeover.is_some() && stop.here.tells_end);
        let quote = sentence.quote(if is_cut { start } else { 0 }, sentence.end());
        let subject = stop.here.subject.filter(|&place| place < self.draft.parts.len());
        self.follow_course(&rest, stop);
        match subject.or(ending).filter(|_| !is_mixed).or(self.course) {
            Some(place) => self.remind_with(place, &quote),
            None if is_staged => self.remind(stop.stage, stop.here.guard.clone(), quote),
            None => {
                let stage = self.takeover.filter(|_| !tells_success).unwrap_or(Stage::Direct);
                self.remind(stage, stop.here.guard.clone(), quote);
            }
        }
        let rolls = rolls(sentence, start);
        let is_of_the_save = rolls.is_empty() && stop.here.names_stage;
        if is_of_the_save && stop.stage == Stage::Failure && has(Outcome::Half) {
            self.halve();
        }
        self.skip(sentence, &rolls);
    }

    /// How a condition goes on or ends is wanted at its bearer's turns, and not only at first.
    fn follow_course(&mut self, rest: &[Clause<Outcome>], stop: &Stop) {
        let tells_course = |clause: &Clause<Outcome>| {
            matches!(clause.meaning, Outcome::Repeats | Outcome::RepeatsOnce)
                || clause.key("course").is_some()
        };
        let goes_on = |first: &Clause<Outcome>| {
            first.start == 0 && matches!(first.meaning, Outcome::On(_) | Outcome::EndsOnSuccess)
        };
        let ends_takeover = self.takeover.is_some() && stop.here.tells_end;
        if ends_takeover || !stop.here.names_stage && rest.iter().any(tells_course) {
            self.course = self.draft.parts.iter().rposition(Part::is_root);
        } else if !rest.first().is_some_and(goes_on) {
            self.course = None;
        }
    }

    /// Notes what later sentences can no longer be trusted to be about.
    fn skip(&mut self, sentence: &Sentence, rolls: &[Clause<Roll>]) {
        for roll in rolls {
            // A save with its own "or" leaves nothing open for the next sentence.
            let next = sentence.clause(&sentence.language.outcomes, roll.end);
            self.has_other_roll |= next.is_none_or(|next| next.meaning != Outcome::Or);
            self.has_other_heading |= roll.meaning == Roll::SaveHeading;
        }
        self.is_unclear = true;
        self.is_lost = true;
    }

    pub fn aside(&mut self, sentence: &Sentence, clause: &Clause<Outcome>) {
        let is_alone = !self.here.is_played && clause.end == sentence.end();
        let quote = sentence.quote(if is_alone { 0 } else { clause.start }, clause.end);
        let stage = if self.here.names_stage { self.stage } else { Stage::Direct };
        match self.here.subject {
            Some(place) => self.remind_with(place, &quote),
            None => self.remind(stage, self.here.guard.clone(), quote),
        }
        self.here.is_played = true;
    }

    pub fn remind(&mut self, stage: Stage, guard: Guard, quote: String) {
        // What holds whatever comes of the save is said once, and not for each target.
        let stage = if stage == Stage::Either { Stage::Direct } else { stage };
        let guard = Guard { way: None, ..guard };
        self.draft.parts.push(Part { stage, guard, effect: Effect::Reminder(quote) });
    }

    /// Has a condition carry a reminder for as long as it lasts.
    pub fn remind_with(&mut self, place: usize, quote: &str) {
        if let Some(lasting) = self.draft.lasting(place) {
            add_quote(lasting.reminder.get_or_insert_default(), quote);
        }
    }
}
