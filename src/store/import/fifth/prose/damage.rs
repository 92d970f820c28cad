//! The clauses that deal damage, halve it, or go by it.

use super::clause::Clause;
use super::criteria::{self, Guard};
use super::draft::{Part, typed_like};
use super::language::Sentence;
use super::meanings::{Outcome, Stage};
use super::reader::Reader;
use crate::dice::Dice;
use crate::rules::fifth::effects::{Drain, Effect, Leech};
use crate::rules::fifth::sheet::Damage;

impl Reader {
    pub fn half(&mut self) -> Option<()> {
        if self.has_other_roll {
            return None;
        }
        self.halve()?;
        self.is_unclear |= self.stage != Stage::Success;
        Some(())
    }

    /// Damage that hangs on something is outside the save's own, and would not be halved.
    pub fn halve(&mut self) -> Option<()> {
        let is_damage =
            |part: &&Part| part.stage == Stage::Failure && matches!(part.effect, Effect::Damage(_));
        let mut damage = self.draft.parts.iter().filter(is_damage).peekable();
        damage.peek()?;
        damage.all(|part| part.guard.criteria.is_empty()).then_some(())?;
        self.draft.save()?.half = true;
        Some(())
    }

    /// Of several types to choose from, each after the first is a way of its own.
    pub fn damage(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let first = self.draft.parts.iter().find_map(|part| match &part.effect {
            Effect::Damage(damage) if clause.key("extra").is_some() => Some(&damage[..]),
            _ => None,
        });
        let own = clause.damage().into_iter().next()?;
        let Damage(amount, usual) = typed_like(own, first.unwrap_or_default());
        let others = clause.keys("type").into_iter().skip(1).collect::<Vec<_>>();
        if self.stage == Stage::Failure && self.draft.save()?.half {
            return None;
        }
        self.add(Effect::Damage(vec![Damage(amount.clone(), usual)]))?;
        self.draft.parts.last_mut()?.guard.not_in.extend(&others);
        for kind in others {
            self.add(Effect::Damage(vec![Damage(amount.clone(), kind.into())]))?;
            self.draft.parts.last_mut()?.guard.way = Some(kind);
        }
        Some(())
    }

    pub fn instead(&mut self, sentence: &Sentence, clause: &Clause<Outcome>) -> Option<usize> {
        let (guard, end) = match clause.key("way") {
            Some(way) => (Guard { way: Some(way), ..Guard::default() }, clause.end),
            None => criteria::guard(sentence, clause.end, true)?,
        };
        let is_usual = |part: &&mut Part| part.guard.way.is_none();
        let usual = self.draft.parts.iter_mut().rfind(is_usual)?;
        let Effect::Damage(damage) = &usual.effect else { return None };
        let damage = match clause.meaning {
            Outcome::HalfInstead => damage.iter().map(halved).collect::<Option<_>>()?,
            _ => clause.damage().into_iter().map(|own| typed_like(own, damage)).collect(),
        };
        usual.guard.add(&guard.opposite()?);
        // With two damages before it, "or" could stand for the last or for both.
        let is_damage = |part: &&Part| matches!(part.effect, Effect::Damage(_));
        let staged = self.draft.parts.iter().filter(|part| part.stage == self.stage);
        if staged.filter(is_damage).filter(|part| part.guard.way.is_none()).count() > 1 {
            return None;
        }
        self.add(Effect::Damage(damage))?;
        self.draft.parts.last_mut()?.guard.add(&guard);
        Some(end)
    }

    pub fn drain(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let drain = Effect::Drain(Drain {
            stat: clause.key("ability").map(str::to_owned),
            amount: clause.amount(),
            only: clause.key("type").map(str::to_owned),
            ..Drain::default()
        });
        match (clause.occasion(), clause.amount()) {
            (Some(occasion), _) => self.bearer()?.on.push((occasion, vec![drain])),
            (None, Some(_)) => self.add(drain)?,
            (None, None) => self.after_damage(drain)?,
        }
        Some(())
    }

    /// Adds an effect that goes by the damage taken, even if that was halved.
    pub fn after_damage(&mut self, effect: Effect) -> Option<()> {
        if !self.is_lost {
            self.stage = self.stage_of_damage();
            self.is_unclear = false;
        }
        self.add(effect)
    }

    pub fn last_drain(&mut self) -> Option<&mut Drain> {
        for part in self.draft.parts.iter_mut().rev() {
            let effect = match &mut part.effect {
                Effect::Condition(lasting) => lasting.on.last_mut().and_then(|on| on.1.last_mut()),
                effect => Some(effect),
            };
            let effect = match effect {
                Some(Effect::Save(again)) => again.failure.last_mut(),
                effect => effect,
            };
            if let Some(Effect::Drain(drain)) = effect {
                return Some(drain);
            }
        }
        None
    }

    pub fn stage_of_damage(&mut self) -> Stage {
        let is_halved = self.draft.save().is_some_and(|save| save.half);
        if is_halved && self.is_unclear { Stage::Either } else { self.stage }
    }

    /// "That amount" is what the drain before it went by.
    pub fn leech(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let drained = self.last_drain().and_then(|drain| drain.only.clone());
        let only = clause.key("type").map(str::to_owned).or(drained);
        self.after_damage(Effect::Leech(Leech { only, half: clause.key("half").is_some() }))
    }
}

fn halved(Damage(amount, kind): &Damage) -> Option<Damage> {
    Some(Damage(Dice::parse(&format!("({amount})/2")).ok()?, kind.clone()))
}
