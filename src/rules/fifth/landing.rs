//! Damage whose dice have been rolled, and a condition, as they reach their targets.

use super::temp_hp;
use serde::{Deserialize, Serialize};

use super::aftermath::Aftermath;
use super::boost::{self, OpenAmount, Sequel};
use super::conditions::{self, Affliction};
use super::harm::{self, RolledDamage, Source};
use super::rewind::{Rewind, Wound};
use super::sheet::Lasts;
use super::usage::Taken;
use super::volley;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Blow, Outcome, Tx};
use crate::world::{Anchor, CreatureId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Landing {
    pub source: Source,
    pub damage: Vec<RolledDamage>,
    pub rider: Option<Rider>,
    pub targets: Vec<CreatureId>,
    pub shares: Shares,
    /// What a save is worth, if the shares follow the targets' saves.
    pub on_save: Option<OnSave>,
    /// Those who take half where others take it all, and nothing where others take half.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub evaders: Vec<CreatureId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aftermath: Option<Box<Aftermath>>,
}

/// Those who take half, and those who take nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shares {
    pub half: Vec<CreatureId>,
    pub spare: Vec<CreatureId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum OnSave {
    Half,
    Nothing,
}

/// The condition of those who take it in full, for a volley that has no [`Aftermath`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rider {
    pub name: String,
    pub lasts: Option<Lasts>,
    /// The GM's word, in place of `lasts`.
    pub end: Option<Anchor>,
    pub modifiers: Vec<(String, Number)>,
    /// The ability and DC of a save at the end of each of the bearer's turns.
    pub repeat: Option<(String, i64)>,
}

impl Landing {
    pub fn struck(&self) -> impl Iterator<Item = CreatureId> {
        self.targets.iter().copied().filter(|id| !self.shares.spare.contains(id))
    }

    pub fn saved_by(mut self, id: CreatureId) -> Self {
        match self.on_save {
            Some(OnSave::Half) => self.shares.half.push(id),
            Some(OnSave::Nothing) => self.shares.spare.push(id),
            None => {}
        }
        self
    }

    pub fn land(&self, tx: &mut Tx) -> Outcome {
        self.land_by(tx, |tx| {
            self.targets.iter().try_for_each(|&id| self.reach(tx, id))?;
            if let Some(aftermath) = &self.aftermath {
                let failed = self.struck().filter(|id| !self.shares.half.contains(id));
                aftermath.remind(tx, &failed.collect::<Vec<_>>());
            }
            Ok(())
        })
    }

    /// What this creature's defences would let through, if the blow is to reach it.
    pub fn taken_by(&self, state: &State, id: CreatureId) -> Taken {
        let is_reached = !self.shares.spare.contains(&id) && !state.is_dead(id);
        let blow = self.blow_for(state, id).filter(|_| is_reached)?;
        Some(harm::parts_after_defences(state, id, &blow))
    }

    /// Has `deal` do what this describes, and keeps it for those who could add a die to a roll.
    pub fn land_by(&self, tx: &mut Tx, deal: impl FnOnce(&mut Tx) -> Outcome) -> Outcome {
        let awaits_this = |&id: &CreatureId| {
            self.on_save.is_some() && boost::awaits_share(tx, id) && !volley::is_coming(tx, id)
        };
        let savers: Vec<_> = self.struck().filter(awaits_this).collect();
        let dealer =
            self.source.by.filter(|&by| !self.damage.is_empty() && boost::holds_die(tx, by));
        if savers.is_empty() && dealer.is_none() {
            return deal(tx);
        }
        let before = State::clone(tx);
        let wounds = self.wounds(tx);
        deal(tx)?;
        let mut rewind = Rewind::between(before, tx);
        rewind.wounds = wounds;
        for id in savers {
            boost::follow(tx, id, Sequel::Landed(Box::new(self.clone())), Some(rewind.clone()));
        }
        if let Some(by) = dealer {
            boost::open_amount(tx, by, OpenAmount::Damage(Box::new(self.clone()), rewind));
        }
        Ok(())
    }

    /// The parts of one hit are one blow, so that it asks for one save and counts one failure.
    fn blow_for(&self, state: &State, id: CreatureId) -> Option<Blow> {
        let blow = self.source.blow(state, &self.damage)?;
        match (self.shares.half.contains(&id), self.evaders.contains(&id)) {
            (true, true) => None,
            (false, false) => Some(blow),
            _ => Some(blow.halved_if(true)),
        }
    }

    fn wounds(&self, state: &State) -> Vec<Wound> {
        let mut wounds = Vec::new();
        for target in self.struck().filter(|&id| !state.is_dead(id)) {
            let Some(blow) = self.blow_for(state, target) else { continue };
            let taken = harm::after_defences(state, target, &blow) - temp_hp::left(state, target);
            wounds.push(Wound { target, by: self.source.by, taken: taken.max(0) });
        }
        wounds
    }

    fn reach(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        if tx.is_dead(id) {
            return Ok(());
        }
        let is_spared = self.shares.spare.contains(&id);
        let has_saved = is_spared || self.shares.half.contains(&id);
        let taken = self.aftermath.as_ref().and_then(|_| self.taken_by(tx, id));
        if let Some(blow) = self.blow_for(tx, id).filter(|_| !is_spared) {
            tx.harm(id, &blow)?;
        }
        if let Some(aftermath) = &self.aftermath {
            aftermath.reach(tx, id, has_saved, taken)?;
        }
        let Some(rider) = self.rider.as_ref().filter(|_| !has_saved) else {
            return Ok(());
        };
        let holder = self.source.by.filter(|_| self.source.held);
        if holder.is_some_and(|holder| !conditions::can_concentrate(tx, holder)) {
            return Ok(());
        }
        let end = rider
            .end
            .or(rider.lasts.map(|lasts| lasts.anchor(tx, self.source.by.unwrap_or(id), id)));
        let mut affliction = Affliction::new(&rider.name, end);
        affliction.condition.modifiers.clone_from(&rider.modifiers);
        Affliction { holder, save: rider.repeat.clone(), ..affliction }.inflict(tx, id)
    }
}
