//! Where the conditions that actions and spells give have their say in the base rules.

use super::bonds::{self, Bond};
use super::check::{Advantage, SKILLS};
use super::effects::{Change, Ending, Lasting, Restriction, RollChange, Rolls};
use super::hooks::{D20, Hooks, Trigger, Usable};
use super::sheet::{Defence, Rest};
use super::{aid, criteria, escape, hooks};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Deed, Event, Handler, Outcome, Rules, Tx};
use crate::world::CreatureId;

pub struct Lingering;

impl Rules for Lingering {
    fn id(&self) -> &'static str {
        "5e"
    }

    fn commands(&self) -> Vec<Handler> {
        escape::commands()
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        if let Event::TurnStarted(id) = *event {
            for bond in bonds::on(tx, id).to_vec() {
                bond.remind(tx, id);
                escape::recall(tx, id, &bond);
            }
        }
        bonds::after(tx, event)
    }
}

impl Hooks for Lingering {
    fn on(&self, tx: &mut Tx, trigger: Trigger) -> Outcome {
        match trigger {
            Trigger::Acts(id) => bonds::end_on(tx, id, Ending::Acts),
            Trigger::Damaged { harm, suffered: suffered @ 1.. } => {
                if let Some(by) = harm.blow.by {
                    bonds::count_dealt(tx, by, harm.target, suffered);
                }
                bonds::damaged(tx, harm.target, harm.blow.by)
            }
            Trigger::Rested { id, rest } => rested(tx, id, rest),
            _ => Ok(()),
        }
    }

    fn resistances(&self, state: &State, id: CreatureId) -> Vec<Defence> {
        bonds::on(state, id).iter().flat_map(|bond| &bond.lasting.resist).cloned().collect()
    }

    fn blocks_healing(&self, state: &State, id: CreatureId) -> Option<Message> {
        let bond = bonds::forbidding(state, id, Restriction::Healing)?;
        Some(Message::plain(Arg::term("effect", &bond.name)))
    }

    fn usable(&self, state: &State, id: CreatureId) -> Vec<Usable> {
        escape::usable(state, id).into_iter().chain(aid::usable(state, id)).collect()
    }
}

pub fn rested(tx: &mut Tx, id: CreatureId, rest: Rest) -> Outcome {
    bonds::end_on(tx, id, Ending::ShortRest)?;
    if rest == Rest::Long { bonds::end_on(tx, id, Ending::LongRest) } else { Ok(()) }
}

/// Whether HP come back by magic.
#[derive(Clone, Copy, PartialEq)]
pub enum Healing {
    Magical,
    Natural,
    /// Such as what the GM types, which may be a potion or a bandage.
    Untold,
}

pub fn heal(tx: &mut Tx, id: CreatureId, amount: i64, healing: Healing) -> Outcome {
    if tx.is_dead(id) || amount <= 0 {
        return Ok(());
    }
    if let Some(cause) = hooks::sources().find_map(|source| source.blocks_healing(tx, id)) {
        tx.notice(msg!("fifth-notice-no-healing", who = tx.who(id), cause = cause));
        return Ok(());
    }
    tx.restore_hp(id, amount)?;
    bonds::end_on(tx, id, Ending::Healed)?;
    let needs_magic = |bond: &&Bond| bond.lasting.ends.contains(&Ending::HealedByMagic);
    let wound = bonds::on(tx, id).iter().find(needs_magic);
    let Some(wound) = wound.filter(|_| healing != Healing::Natural) else { return Ok(()) };
    if healing == Healing::Untold {
        let name = Arg::term("effect", &wound.name);
        tx.notice(msg!("fifth-notice-taken-for-magic", who = tx.who(id), name = name));
    }
    bonds::end_on(tx, id, Ending::HealedByMagic)
}

/// Healing that is no magic.
pub fn heal_naturally(tx: &mut Tx, id: CreatureId, amount: i64) -> Outcome {
    let Some(bond) = bonds::forbidding(tx, id, Restriction::NaturalHealing) else {
        return heal(tx, id, amount, Healing::Natural);
    };
    let cause = Arg::term("effect", &bond.name);
    tx.notice(msg!("fifth-notice-no-healing", who = tx.who(id), cause = cause));
    Ok(())
}

pub fn speed(state: &State, id: CreatureId, speed: Number) -> Number {
    match bonds::forbidding(state, id, Restriction::FullSpeed) {
        Some(_) => (speed.floor() / 2).into(),
        None => speed,
    }
}

/// Armour class, raised to the least that a condition gives.
pub fn at_least(state: &State, id: CreatureId, ac: Number) -> Number {
    let floors = bonds::on(state, id).iter().filter_map(|bond| bond.lasting.least_ac);
    floors.map(|least| Number::from(i64::from(least))).fold(ac, Number::max)
}

pub fn forbids(state: &State, id: CreatureId, deed: Deed) -> Option<Message> {
    let by = |what| bonds::forbidding(state, id, what);
    let bond = match deed {
        Deed::Act => by(Restriction::Actions),
        Deed::React => by(Restriction::Actions).or_else(|| by(Restriction::Reactions)),
        Deed::Move => by(Restriction::Moving),
    }?;
    Some(msg!("error-frozen", who = state.who(id), effect = Arg::term("effect", &bond.name)))
}

/// What an attack is made with.
#[derive(Clone, Copy, PartialEq)]
pub enum Weapon {
    None,
    Melee,
    Ranged,
}

/// What conditions do to one d20.
#[derive(Default)]
pub struct Tilt {
    pub advantage: Advantage,
    /// Each with whether it is taken away.
    pub dice: Vec<(Dice, bool)>,
    /// The bonds that this roll uses up, with their bearers.
    spent: Vec<(CreatureId, bonds::BondId)>,
}

impl Tilt {
    pub fn of(state: &State, roller: CreatureId, roll: D20, weapon: Weapon) -> Self {
        let mut tilt = Self::default();
        tilt.gather(state, roller, |_, rolls| rolls.include(roll, weapon));
        if let D20::Attack { target } = roll {
            tilt.gather(state, target, |bond, rolls| match rolls {
                Rolls::Attacked => true,
                Rolls::AttackedBy(kinds) => {
                    kinds.iter().any(|kind| criteria::is(state, roller, kind))
                }
                Rolls::AttackedByUser => bond.usage.by == roller,
                _ => false,
            });
        }
        tilt
    }

    fn gather(
        &mut self,
        state: &State,
        bearer: CreatureId,
        covers: impl Fn(&Bond, &Rolls) -> bool,
    ) {
        let all = bonds::on(state, bearer);
        for (place, bond) in all.iter().enumerate() {
            // The same spell from two casters counts once.
            let is_twin = |other: &Bond| other.name == bond.name && other.lasting == bond.lasting;
            let is_doubled = all[..place].iter().any(is_twin);
            for RollChange { to, change, once } in &bond.lasting.rolls {
                if !to.iter().any(|rolls| covers(bond, rolls)) {
                    continue;
                }
                match change {
                    Change::Advantage => self.advantage.adv = true,
                    Change::Disadvantage => self.advantage.dis = true,
                    _ if is_doubled => continue,
                    Change::Add(dice) => self.dice.push((dice.clone(), false)),
                    Change::Subtract(dice) => self.dice.push((dice.clone(), true)),
                }
                self.spent.extend(once.then_some((bearer, bond.id)));
            }
        }
    }

    /// The roll has been made.
    pub fn spend(&self, tx: &mut Tx) -> Outcome {
        for &(bearer, id) in &self.spent {
            bonds::end_where(tx, bearer, |bond| bond.id == id)?;
        }
        Ok(())
    }
}

impl Rolls {
    pub(super) fn include(&self, roll: D20, weapon: Weapon) -> bool {
        match (self, roll) {
            (Self::Attacks, D20::Attack { .. }) => true,
            (Self::WeaponAttacks, D20::Attack { .. }) => weapon != Weapon::None,
            (Self::MeleeAttacks, D20::Attack { .. }) => weapon == Weapon::Melee,
            (Self::Saves, D20::Save { .. }) | (Self::Checks, D20::Check(_)) => true,
            (Self::Save(own), D20::Save { ability, .. }) => own == ability,
            (Self::Check(own), D20::Check(stat)) => own == stat || SKILLS.get(stat) == Some(own),
            _ => false,
        }
    }
}

impl Lasting {
    /// The same, with the names that a game stores for those that the GM wrote.
    pub(super) fn spelt(&self, state: &State) -> Self {
        let mut lasting = self.clone();
        let spell = |kind, name: &mut String| *name = state.ruleset.spelling(kind, name);
        for rolls in lasting.rolls.iter_mut().flat_map(|change| &mut change.to) {
            match rolls {
                Rolls::Save(stat) | Rolls::Check(stat) => spell("stat", stat),
                Rolls::AttackedBy(kinds) => kinds.iter_mut().for_each(|kind| spell("stat", kind)),
                _ => {}
            }
        }
        let defences = [&mut lasting.resist, &mut lasting.immune, &mut lasting.vulnerable];
        defences.into_iter().flatten().for_each(|defence| spell("damage", &mut defence.kind));
        lasting.condition_immunities.iter_mut().for_each(|name| spell("effect", name));
        lasting.escape_with.iter_mut().for_each(|stat| spell("stat", stat));
        lasting
    }
}
