//! Harm, healing and life: the path that every source takes, with the base ruleset deciding.

use super::{Event, Interruption, Outcome, Stop, Tx, log_msg};
use crate::message::{Arg, msg};
use crate::rules::Ruleset;
use crate::world::{CreatureId, Life, Meter};

/// A type of damage, under its canonical name if it has one. The GM can make up others.
#[derive(Clone, Debug, PartialEq)]
pub struct DamageType(String);

impl std::ops::Deref for DamageType {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Ruleset {
    /// The type that goes by this name in any language. An empty name is no type.
    pub fn damage_type(self, name: &str) -> Option<DamageType> {
        (!name.is_empty()).then(|| DamageType(self.spelling("damage", name)))
    }
}

/// What defences and features ask of a blow, besides its type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Qualities {
    pub critical: bool,
    pub magical: bool,
    pub silver: bool,
    pub crushing: bool,
    /// Whether it is known to come from no weapon, as a breath does.
    pub weaponless: bool,
    /// The level of the spell that it is.
    pub spell_level: Option<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Blow {
    pub amount: i64,
    pub kind: Option<DamageType>,
    pub by: Option<CreatureId>,
    pub qualities: Qualities,
    /// What it is the sum of, if it has several types.
    pub parts: Vec<Blow>,
}

impl Blow {
    pub fn of(amount: i64) -> Self {
        Self { amount, ..Self::default() }
    }

    /// The parts of one hit as one blow, in which each keeps its type.
    pub fn joined(parts: &[Self]) -> Option<Self> {
        match parts {
            [] => None,
            [only] => Some(only.clone()),
            [first, ..] => {
                let amount = parts.iter().map(|part| part.amount).sum();
                Some(Self { amount, kind: None, parts: parts.to_vec(), ..first.clone() })
            }
        }
    }

    /// Its parts, each of one type.
    pub fn by_type(&self) -> &[Self] {
        if self.parts.is_empty() { std::slice::from_ref(self) } else { &self.parts }
    }

    /// The same blow, or half of each of its parts rounded down.
    pub fn halved_if(&self, half: bool) -> Self {
        if !half {
            return self.clone();
        }
        let parts: Vec<_> = self.parts.iter().map(|part| part.halved_if(true)).collect();
        Self::joined(&parts).unwrap_or_else(|| Self { amount: self.amount / 2, ..self.clone() })
    }
}

/// A blow that has landed.
#[derive(Debug)]
pub struct Harm<'a> {
    pub target: CreatureId,
    pub blow: &'a Blow,
    /// What reached HP.
    pub taken: i64,
    /// The HP that it found.
    pub from: i64,
}

impl Tx<'_> {
    /// Does nothing to a creature that is dead or gone.
    pub fn harm(&mut self, target: CreatureId, blow: &Blow) -> Outcome {
        if self.is_dead(target) {
            return Ok(());
        }
        let hp = self.need_hp(target)?;
        let taken = self.base().absorb(self, target, blow)?;
        let now = (hp.now - taken).max(self.base().lowest_hp());
        self.write_hp(target, Meter { now, ..hp });
        let harm = Harm { target, blow, taken, from: hp.now };
        self.log_harm(&harm, now);
        if self.fight.is_some() {
            self.tallies.edit(target).taken += taken;
            if let Some(by) = blow.by.filter(|by| self.creatures.contains(by)) {
                self.tallies.edit(by).dealt += taken;
            }
        }
        self.base().harmed(self, &harm)?;
        self.emit(Event::Harmed(&harm))
    }

    fn log_harm(&mut self, &Harm { target, blow, taken, from }: &Harm, to: i64) {
        if !self.is_logged() {
            return;
        }
        let who = self.who(target);
        let mut line = match blow.kind.as_deref().unwrap_or_default() {
            "" => msg!("log-damage", who = who, amount = taken, from = from, to = to),
            kind => {
                let kind = Arg::term("damage", kind);
                msg!(
                    "log-damage-typed",
                    who = who,
                    amount = taken,
                    kind = kind,
                    from = from,
                    to = to
                )
            }
        };
        // No text shows who dealt it, but the recap counts it.
        line.args.extend(blow.by.map(|by| ("by".into(), self.who(by))));
        self.log_public_if_party(target, line);
    }

    /// Does nothing to a creature that is dead or gone, or with an amount of 0.
    pub fn heal(&mut self, target: CreatureId, amount: i64) -> Outcome {
        if self.is_dead(target) || amount <= 0 {
            return Ok(());
        }
        self.need_hp(target)?;
        self.base().heal(self, target, amount)
    }

    /// Adds HP, counted from 0 at the lowest and never past the maximum, and wakes the creature.
    pub fn restore_hp(&mut self, target: CreatureId, amount: i64) -> Outcome {
        let hp = self.need_hp(target)?;
        let now = (hp.now.max(0) + amount).min(hp.max);
        self.write_hp(target, Meter { now, ..hp });
        let line = log_msg!(
            self,
            "log-heal",
            who = self.who(target),
            amount = amount,
            from = hp.now,
            to = now
        );
        self.log_public_if_party(target, line);
        self.match_life_to_hp(target)
    }

    pub fn need_hp(&self, id: CreatureId) -> Outcome<Meter> {
        self.hp(id).ok_or_else(|| msg!("error-no-hp", who = self.who(id)).into())
    }

    /// Writes HP and nothing else.
    pub fn write_hp(&mut self, id: CreatureId, hp: Meter) {
        if let Some(health) = self.health.get_mut(&id) {
            health.hp = Some(hp);
        }
    }

    /// Never revives.
    pub fn match_life_to_hp(&mut self, id: CreatureId) -> Outcome {
        match self.hp(id).filter(|_| !self.is_dead(id)) {
            Some(hp) => self.set_life(id, self.base().life_at(self, id, hp.now)),
            None => Ok(()),
        }
    }

    /// Wakes an unconscious creature, unless its HP or a rule keeps it down.
    pub fn wake(&mut self, id: CreatureId) -> Outcome {
        let can_stand =
            self.hp(id).is_none_or(|hp| self.base().life_at(self, id, hp.now) == Life::Up);
        match self.life(id) {
            Life::Unconscious if can_stand => self.set_life(id, Life::Up),
            _ => Ok(()),
        }
    }

    pub fn set_life(&mut self, id: CreatureId, life: Life) -> Outcome {
        let is_kept_down = || self.ruleset.rules().any(|rules| rules.keeps_unconscious(self, id));
        let life = if life == Life::Up && is_kept_down() { Life::Unconscious } else { life };
        let from = self.life(id);
        let now = self.now();
        if from == life {
            return Ok(());
        }
        let Some(health) = self.health.get_mut(&id) else { return Ok(()) };
        health.life = life;
        health.since = now;
        self.log_public(log_msg!(
            self,
            "log-life",
            who = self.who(id),
            life = life.word(),
            from = from.word()
        ));
        if from == Life::Up && self.fight.is_some() {
            self.tallies.edit(id).falls += 1;
        }
        match life {
            Life::Dying if self.is_party(id) => self.stop(Stop::Dying),
            Life::Dead if self.is_party(id) => self.stop(Stop::Death),
            _ => {}
        }
        if life == Life::Dead {
            self.drop_due(id, |item| item.ends_with_death());
        }
        if life != Life::Up {
            self.interrupt(id, Interruption::Fall(life))?;
        }
        self.emit(Event::LifeChanged { id, from })
    }
}
