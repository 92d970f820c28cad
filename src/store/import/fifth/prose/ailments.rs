//! The clauses that tell the course of a curse, a disease or a wound, and what ends it.

use super::clause::Clause;
use super::criteria::{Guard, not};
use super::draft::Part;
use super::meanings::{Outcome, Stage};
use super::reader::Reader;
use crate::rules::fifth::effects::{Aid, Criterion, Drain, Effect, Lasting, Occasion, SavingThrow};

const UNCONSCIOUS: &str = "Unconscious";

impl Reader {
    /// An action that anyone can take ends the last condition, or wakes the sleeper.
    pub fn remedy(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let place = match clause.key("sleep") {
            Some(_) => self.condition_named(UNCONSCIOUS)?,
            None => self.last_condition().filter(|_| !self.is_lost)?,
        };
        let stat = clause.key("skill").or(clause.key("ability")).map(str::to_owned);
        self.draft.lasting(place)?.aid = Some(Aid { check: stat.zip(clause.number()) });
        Some(())
    }

    /// It is so already of whatever was given no duration.
    pub fn last_until_cured(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        if clause.key("drained").is_some() {
            let drain = self.last_drain()?;
            return (drain.ends.is_empty() && drain.lasts.is_none()).then_some(());
        }
        let place = match clause.key("ailment") {
            Some(name) => self.condition_named(name)?,
            None => self.here.open.pop()?,
        };
        self.draft.lasting(place)?.lasts.is_none().then_some(())
    }

    /// "Poisoned until the disease is cured" gives a disease, and the poison with it.
    pub fn imply(&mut self, ailment: &str) -> Option<()> {
        let [place] = self.here.open[..] else { return None };
        let symptom = self.draft.parts.get(place).filter(|part| part.is_root())?.clone();
        self.draft.lasting(place)?.name = Some(ailment.to_owned());
        self.here.open = vec![self.draft.parts.len()];
        self.draft.parts.push(symptom);
        Some(())
    }

    /// A save that comes back, and lowers the maximum HP each time that it is failed.
    pub fn fester(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let place = self.draft.parts.iter().rposition(Part::is_root).filter(|_| !self.is_lost)?;
        let first = self.draft.save()?;
        let drain = Drain { amount: Some(clause.amount()?), ..Drain::default() };
        let again = SavingThrow {
            ability: first.ability.clone(),
            dc: first.dc,
            failure: vec![Effect::Drain(drain)],
            ..SavingThrow::default()
        };
        self.draft.lasting(place)?.on.push((clause.occasion()?, vec![Effect::Save(again)]));
        Some(())
    }

    pub fn cure_on_success(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let name = clause.key("ailment")?;
        let lasting = self.draft.lasting(self.condition_named(name)?)?;
        let Effect::Save(again) = lasting.on.last_mut()?.1.last_mut()? else { return None };
        again.success.push(Effect::Cure(vec![name.to_owned()]));
        Some(())
    }

    pub fn drain_during(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let name = clause.key("ailment")?;
        self.condition_named(name)?;
        self.last_drain()?.during = Some(name.to_owned());
        Some(())
    }

    /// A hit on one who has the wound widens it, in place of calling for the save.
    pub fn widen(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let wound = self.last_condition().filter(|_| !self.is_lost)?;
        let is_wounded = Criterion::BearsFromUser(self.draft.name_of(wound)?);
        let first = self.draft.lasting(wound)?;
        let [(occasion, effects)] = &first.on[..] else { return None };
        let [Effect::Damage(damage)] = &effects[..] else { return None };
        let mut more = clause.damage();
        more.first_mut()?.1.clone_from(&damage.first()?.1);
        let on: Vec<(Occasion, _)> = vec![(*occasion, vec![Effect::Damage(more)])];
        let wider = Lasting { name: first.name.clone(), on, stacks: true, ..Lasting::default() };
        let parts = &mut self.draft.parts;
        let save = parts.iter().position(|part| matches!(part.effect, Effect::Save(_)))?;
        parts[save].guard.criteria.push(not(is_wounded.clone()));
        let guard = Guard { criteria: vec![is_wounded], ..Guard::default() };
        parts.insert(save, Part { stage: Stage::Direct, guard, effect: Effect::Condition(wider) });
        Some(())
    }

    /// A curse's name leaves nothing to the GM once the text has said what the curse does.
    pub fn drop_explained_name(&mut self) -> Option<()> {
        let (place, quote) = self.named_curse.take()?;
        let curse = self.draft.lasting(place)?;
        let is_explained = !curse.on.is_empty() || !curse.forbids.is_empty();
        curse.reminder.take_if(|reminder| is_explained && *reminder == quote).map(drop)
    }
}
