//! Goes through a text clause by clause. Each is played, known to need a map, or kept as a reminder.

use super::clause::Clause;
use super::criteria::Guard;
use super::draft::Draft;
use super::language::Sentence;
use super::meanings::{Outcome, Stage};
use super::reminders::{Marks, Stop};
use super::rolls::in_its_place;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::sheet::Lasts;

#[derive(Clone, Default)]
pub struct Reader {
    pub draft: Draft,
    /// When the effects that come next take place.
    pub stage: Stage,
    /// Whether the text has stopped saying so, as after "or half as much on a success".
    pub is_unclear: bool,
    /// Whether words were skipped, so that "the effect" may be one that was not read.
    pub is_lost: bool,
    /// Whether "on a failure" would now be of a roll that is not played.
    pub has_other_roll: bool,
    /// The same, of the heading "Failure:".
    pub has_other_heading: bool,
    /// Whether the text says by headings when each effect comes about.
    pub has_headings: bool,
    /// Whether "on a failure" would now be of the one repeated save.
    pub awaits_second_save: bool,
    /// The condition whose course the last skipped sentence told.
    pub course: Option<usize>,
    /// What the last "if" hung on, for an "otherwise".
    pub last_guard: Guard,
    /// Whether the text only offers other actions to choose from.
    pub is_an_offer: bool,
    /// The place of a curse that was given by a name, and the reminder of that name.
    pub named_curse: Option<(usize, String)>,
    /// The stage at which the user took its target over. The rest of the text is about that.
    pub takeover: Option<Stage>,
    pub here: Here,
}

/// What holds until the end of the sentence.
#[derive(Clone, Default)]
pub struct Here {
    pub guard: Guard,
    /// The condition that the sentence is about, as a place among the parts.
    pub subject: Option<usize>,
    /// A state such as being swallowed, which the sentence has given.
    pub hold: Option<String>,
    /// The conditions that await a duration.
    pub open: Vec<usize>,
    /// A duration that came before its conditions.
    pub lasts: Option<Lasts>,
    /// Whether no condition has taken that duration yet.
    pub has_idle_duration: bool,
    /// The first part that the clause under way gave.
    pub clause_from: usize,
    /// The first part that was told of the last subject.
    pub told_from: usize,
    /// Whether the sentence itself says at what stage it holds.
    pub names_stage: bool,
    /// Whether any of it is played.
    pub is_played: bool,
    /// Whether it is telling how the last condition ends.
    pub tells_end: bool,
}

impl Reader {
    pub fn new(draft: Draft) -> Self {
        Self { draft, ..Self::default() }
    }

    pub fn read(&mut self, sentence: &Sentence) {
        let given = self.draft.parts.len();
        self.here = Here { clause_from: given, told_from: given, ..Here::default() };
        // After a hit and a whole save, a new effect could come of either.
        let has_failure = self.draft.parts.iter().any(|part| part.stage == Stage::Failure);
        if self.draft.action.hit.is_some() && has_failure && !self.has_headings {
            let clauses = sentence.clauses(&sentence.language.outcomes, 0);
            self.is_unclear |= !clauses.iter().any(|clause| clause.meaning == Outcome::While);
        }
        let mut at = 0;
        if !self.draft.does_something() {
            match self.opening(sentence) {
                Some(end) => at = end,
                None => return,
            }
        }
        let mut marks = Marks::new(self, at);
        // After "…if it is small and", what is not understood may still be a test.
        let mut follows_a_test = false;
        while at < sentence.end() {
            let outcome = sentence.clause(&sentence.language.outcomes, at);
            let meaning = outcome.as_ref().map(|clause| clause.meaning);
            if let Some(joint) = outcome.as_ref().filter(|own| self.starts_a_clause(own.meaning)) {
                if !follows_a_test && self.has_given() {
                    marks.set(self, at, self.is_firm_before(joint));
                }
                if joint.key("subject").is_some() {
                    self.here.told_from = self.draft.parts.len();
                }
                if !matches!(joint.meaning, Outcome::Until | Outcome::While | Outcome::Or) {
                    self.here.clause_from = self.draft.parts.len();
                }
            }
            follows_a_test = meaning == Some(Outcome::If) && self.has_given();
            let Some(end) = self.step(sentence, at, outcome) else {
                let stop = Stop { here: self.here.clone(), stage: self.stage };
                let (reader, start) = marks.back_from(sentence, at);
                *self = reader;
                return self.give_up(sentence, start, &stop);
            };
            at = end;
            if let Some(is_firm) = meaning.and_then(firmness_after) {
                marks.set(self, at, is_firm);
            }
        }
        if self.here.has_idle_duration {
            self.remind(Stage::Direct, self.here.guard.clone(), sentence.text.to_owned());
        }
    }

    /// Scenery alone is no reading: if nothing came of a text, the GM is shown all of it.
    pub fn finish(mut self, text: &str) -> Draft {
        self.draft.action.text = text.to_owned();
        self.drop_explained_name();
        if !self.draft.does_something() && !text.is_empty() && !self.is_an_offer {
            self.draft.parts.clear();
            self.draft.needs.clear();
            self.draft.action.targets = None;
            self.remind(Stage::Direct, Guard::default(), text.to_owned());
        }
        // An attack takes one target anyway.
        let action = &mut self.draft.action;
        action.targets.take_if(|count| *count == 1 && action.hit.is_some());
        self.draft
    }

    /// Whether the clause under way has given anything that a joint would make whole.
    fn has_given(&self) -> bool {
        self.draft.parts.len() > self.here.clause_from || self.here.is_played
    }

    fn starts_a_clause(&self, meaning: Outcome) -> bool {
        match meaning {
            Outcome::Join | Outcome::Or | Outcome::Instead | Outcome::HalfInstead => true,
            Outcome::User | Outcome::Half | Outcome::Aside | Outcome::HoldsAtMost => true,
            Outcome::Moves(_) | Outcome::Presses => true,
            Outcome::Until | Outcome::While => {
                self.draft.parts.last().is_some_and(|own| own.condition().is_some())
            }
            _ => false,
        }
    }

    /// Whether an "if" later in the sentence could not be about what stands before a joint.
    fn is_firm_before(&self, joint: &Clause<Outcome>) -> bool {
        let last = self.draft.parts.last().map(|part| &part.effect);
        matches!(last, Some(Effect::Damage(_) | Effect::Save(_)))
            || joint.key("subject").is_some()
            || matches!(joint.meaning, Outcome::User | Outcome::Until | Outcome::Or)
    }

    fn step(
        &mut self,
        sentence: &Sentence,
        at: usize,
        outcome: Option<Clause<Outcome>>,
    ) -> Option<usize> {
        let roll = sentence.clause(&sentence.language.rolls, at);
        let roll = roll.and_then(|roll| in_its_place(sentence, roll));
        match (roll, outcome) {
            (Some(roll), outcome) if outcome.as_ref().is_none_or(|own| own.end < roll.end) => {
                self.roll(sentence, &roll)
            }
            (_, outcome) => self.outcome(sentence, &outcome?),
        }
    }
}

/// Whether a clause is whole in itself, and if so, whether it is firm.
fn firmness_after(meaning: Outcome) -> Option<bool> {
    match meaning {
        Outcome::Hit | Outcome::Heading(_) | Outcome::On(Stage::Failure) => Some(true),
        Outcome::Half | Outcome::Remedy => Some(true),
        Outcome::Gives | Outcome::Marks | Outcome::Lasts | Outcome::Escape => Some(false),
        Outcome::Aside | Outcome::AllLast | Outcome::Ends => Some(false),
        _ => None,
    }
}
