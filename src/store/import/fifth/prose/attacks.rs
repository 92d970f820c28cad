//! The clauses that give the user another attack, or a better one.

use super::clause::Clause;
use super::criteria::{GRAPPLED, grappled_by_user};
use super::draft::Part;
use super::language::Sentence;
use super::meanings::{Outcome, Stage};
use super::reader::Reader;
use crate::rules::fifth::effects::{Change, Effect, FollowUp, Lasting, Occasion, RollChange};

fn follow_up(sentence: &Sentence, clause: &Clause<Outcome>) -> Option<Effect> {
    let action = sentence.title(*clause.actions().first()?)?.to_owned();
    Some(Effect::FollowUp(FollowUp { action, bonus: clause.key("bonus").is_some() }))
}

impl Reader {
    /// It hangs on what its own sentence says, and not on a save before that.
    pub fn follow_up(&mut self, sentence: &Sentence, clause: &Clause<Outcome>) -> Option<()> {
        let guard = self.here.guard.clone();
        let is_plain = !self.draft.has_roll() || !guard.criteria.is_empty();
        (is_plain && !self.here.names_stage && self.here.subject.is_none()).then_some(())?;
        let effect = follow_up(sentence, clause)?;
        self.draft.parts.push(Part { stage: Stage::Direct, guard, effect });
        Some(())
    }

    /// For a while, the user is harder to hit and has an attack for a bonus action.
    pub fn hasten(&mut self, sentence: &Sentence, clause: &Clause<Outcome>) -> Option<()> {
        let attack = follow_up(sentence, clause)?;
        self.add(Effect::OwnCondition(Lasting {
            lasts: Some(clause.lasts()?),
            modifiers: vec![("ac".into(), i64::from(clause.number()?).into())],
            rolls: vec![RollChange { to: clause.rolls(), change: Change::Advantage, once: false }],
            on: vec![(Occasion::TurnStart, vec![attack.clone()])],
            ..Lasting::default()
        }))?;
        self.add(attack)
    }

    /// The same attack does better against the one that it has grappled.
    pub fn press(&mut self, sentence: &Sentence, clause: &Clause<Outcome>) -> Option<()> {
        self.condition_named(GRAPPLED)?;
        let action = &mut self.draft.action;
        action.hit?;
        match clause.actions().first() {
            None => action.advantage = Some(grappled_by_user()),
            Some(&place) if sentence.title(place)? == action.name => {
                action.sure = Some(grappled_by_user())
            }
            Some(_) => return None,
        }
        Some(())
    }
}
