//! The attack roll and the saving throw of a text, and whom they are for.

use super::clause::Clause;
use super::criteria::{self, Guard};
use super::draft::{Part, RANGED_WAYS};
use super::language::Sentence;
use super::meanings::{Frame, Outcome, Roll, Stage};
use super::reader::Reader;
use crate::rules::fifth::effects::{Criterion, Effect, SavingThrow};

impl Reader {
    /// Reads up to the first roll, and through it. Gives where the outcomes start, if any do.
    pub fn opening(&mut self, sentence: &Sentence) -> Option<usize> {
        let roll = rolls(sentence, 0).into_iter().next();
        let roll = roll.filter(|roll| roll.meaning != Roll::Other);
        let limit = roll.as_ref().map_or(sentence.end(), |roll| roll.start);
        let targets = criteria::targets(sentence, 0, limit);
        let frame = sentence.clause(&sentence.language.frames, 0);
        let frame = frame.filter(|own| own.end == sentence.end()).map(|own| own.meaning);
        self.is_an_offer |= frame == Some(Frame::Choices);
        if targets.end < limit && matches!(frame, Some(Frame::Scenery | Frame::Choices)) {
            return None;
        }
        let next = sentence.clause(&sentence.language.outcomes, targets.end);
        let is_struck = targets.end > 0 && next.is_some_and(|next| next.meaning == Outcome::Damage);
        if targets.end >= limit || roll.is_none() && (targets.count.is_some() || is_struck) {
            self.take(targets.count, targets.needs);
            return Some(targets.end.min(limit));
        }
        if roll.is_none() {
            return Some(0);
        }
        self.remind(Stage::Direct, Guard::default(), sentence.quote(0, limit));
        self.here.clause_from = self.draft.parts.len();
        Some(limit)
    }

    fn take(&mut self, count: Option<u8>, needs: Vec<Criterion>) {
        self.draft.action.targets = self.draft.action.targets.or(count.filter(|_| !self.is_lost));
        for need in needs {
            if !self.draft.needs.contains(&need) {
                self.draft.needs.push(need);
            }
        }
    }

    pub fn roll(&mut self, sentence: &Sentence, clause: &Clause<Roll>) -> Option<usize> {
        let is_allowed = match clause.meaning {
            Roll::Attack => !self.draft.has_roll(),
            Roll::Save => !self.draft.has_save() && !self.has_other_roll,
            // After a hit, the sentence before says when the save is made.
            Roll::SaveHeading => {
                !(self.draft.has_save() || self.is_lost && self.draft.action.hit.is_some())
            }
            _ => false,
        };
        if !is_allowed || self.here.subject.is_some() {
            return None;
        }
        self.is_unclear = false;
        self.is_lost = false;
        if clause.meaning == Roll::Attack {
            return self.attack(sentence, clause);
        }
        let save = throw(clause)?;
        self.draft.action.magical |= clause.key("magic").is_some();
        let mut guard = std::mem::take(&mut self.here.guard);
        if clause.meaning == Roll::SaveHeading && self.draft.action.hit.is_some() {
            guard.add(&self.last_guard);
        }
        self.draft.parts.push(Part { stage: Stage::Direct, guard, effect: Effect::Save(save) });
        self.stage = Stage::Failure;
        self.here.open.clear();
        self.here.names_stage = true;
        Some(match clause.meaning {
            Roll::SaveHeading => self.whom(sentence, clause.end),
            _ => clause.end,
        })
    }

    /// A save that comes after what it is against: "…is knocked prone unless it succeeds on…"
    pub fn late_save(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let half = clause.key("half").is_some();
        let is_the_hit = self.draft.action.hit.is_some() && self.here.told_from == 0;
        if is_the_hit || self.draft.has_save() || self.here.subject.is_some() {
            return None;
        }
        let told = self.draft.parts.get_mut(self.here.told_from..)?;
        let guard = told.first()?.guard.clone();
        for part in told {
            (part.guard == guard).then_some(())?;
            part.stage = Stage::Failure;
            part.guard = Guard::default();
        }
        let effect = Effect::Save(SavingThrow { half, ..throw(clause)? });
        self.draft.parts.push(Part { stage: Stage::Direct, guard, effect });
        self.stage = Stage::Failure;
        self.is_unclear = true;
        Some(())
    }

    fn attack(&mut self, sentence: &Sentence, clause: &Clause<Roll>) -> Option<usize> {
        self.draft.other_hit = clause.key("way").zip(clause.numbers().nth(1));
        if clause.keys("reach").len() > 1 && self.draft.other_hit.is_none() {
            let thrown = RANGED_WAYS[usize::from(sentence.language.is_french())];
            self.draft.other_hit = Some((thrown, clause.number()?));
        }
        let action = &mut self.draft.action;
        action.hit = Some(clause.number()?);
        action.ranged = clause.keys("reach") == ["ranged"];
        action.magical |= clause.key("magic").is_some();
        let mut at = clause.end;
        if clause.key("edge").is_some() {
            match criteria::guard(sentence, at, false).filter(|(guard, _)| guard.way.is_none()) {
                Some((guard, end)) => {
                    action.advantage = criteria::all_of(guard.criteria);
                    at = end;
                }
                None => at = clause.start,
            }
        }
        Some(self.whom(sentence, at))
    }

    /// Reads the targets that follow a roll, up to its outcome.
    fn whom(&mut self, sentence: &Sentence, start: usize) -> usize {
        let starts_outcome = |meaning| match meaning {
            Outcome::Heading(_) => self.draft.has_save(),
            Outcome::Hit | Outcome::Damage => !self.draft.has_save(),
            _ => false,
        };
        let outcomes = &sentence.language.outcomes;
        let is_limit = |&at: &usize| sentence.clause_if(outcomes, at, starts_outcome).is_some();
        let limit = (start..sentence.end()).find(is_limit).unwrap_or(sentence.end());
        let targets = criteria::targets(sentence, start, limit);
        if targets.end >= limit {
            self.take(targets.count, targets.needs);
        } else {
            self.remind(Stage::Direct, Guard::default(), sentence.quote(start, limit));
        }
        limit
    }
}

fn throw<Meaning>(clause: &Clause<Meaning>) -> Option<SavingThrow> {
    let mut abilities = clause.names("ability").into_iter();
    Some(SavingThrow {
        ability: abilities.next()?,
        or_ability: abilities.next(),
        dc: Some(clause.number()?),
        ..SavingThrow::default()
    })
}

/// What a roll is, once the words around it are known.
pub fn in_its_place(sentence: &Sentence, mut roll: Clause<Roll>) -> Option<Clause<Roll>> {
    roll.meaning = match roll.meaning {
        Roll::Mention => return None,
        Roll::BareAttack => (roll.start == 0).then_some(Roll::Attack)?,
        Roll::BareSave => match sentence.clause(&sentence.language.outcomes, roll.end) {
            Some(Clause { meaning: Outcome::Or | Outcome::Damage, .. }) => Roll::Save,
            _ => Roll::Other,
        },
        meaning => meaning,
    };
    Some(roll)
}

pub fn rolls(sentence: &Sentence, start: usize) -> Vec<Clause<Roll>> {
    let rolls = sentence.clauses(&sentence.language.rolls, start).into_iter();
    rolls.filter_map(|roll| in_its_place(sentence, roll)).collect()
}
