//! Where a class, a monster's traits or a lasting spell has its say in the base rules.

use super::SOURCES;
use super::casting::Cast;
use super::check::Advantage;
use super::conditions::KnownCondition;
use super::effects::{Effect, Usage};
use super::parry::Parry;
use super::picker::Aim;
use super::powers::Use;
use super::saves::{Peril, Stake};
use super::sheet::{Action, Defence, Rest, Sheet};
use crate::command::Refusal;
use crate::message::Message;
use crate::rules::kit::{Blow, Harm, Outcome, Rules, Tx};
use crate::rules::{Ruleset, State};
use crate::world::CreatureId;

/// A source of features. Through [`Rules`] it also brings its commands, jobs and sheet sections.
pub trait Hooks: Rules {
    /// Answers what is happening.
    fn on(&self, _tx: &mut Tx, _trigger: Trigger) -> Outcome {
        Ok(())
    }

    /// What it adds to a d20 for which the stat block lists no bonus.
    fn proficiency(&self, _state: &State, _id: CreatureId, _roll: D20) -> i64 {
        0
    }

    fn advantage(&self, _state: &State, _id: CreatureId, _roll: D20) -> Advantage {
        Advantage::default()
    }

    /// Whether the creature could add a die to a roll once it knows the result.
    fn holds_die(&self, _state: &State, _id: CreatureId) -> bool {
        false
    }

    /// The resistances that it gives, for the sheet to list.
    fn resistances(&self, _state: &State, _id: CreatureId) -> Vec<Defence> {
        Vec::new()
    }

    /// Whether it halves this blow, which is of one type.
    fn resists(&self, state: &State, id: CreatureId, blow: &Blow) -> bool {
        self.resistances(state, id).iter().any(|defence| defence.stops(blow))
    }

    /// What it adds to an attack that has hit. Damage joins the blow: with no type, as the weapon's.
    fn hit_effects(
        &self,
        _tx: &mut Tx,
        _usage: &Usage,
        _target: CreatureId,
        _is_melee: bool,
    ) -> Outcome<Vec<Effect>> {
        Ok(Vec::new())
    }

    /// What keeps the creature from regaining HP.
    fn blocks_healing(&self, _state: &State, _id: CreatureId) -> Option<Message> {
        None
    }

    fn blocks_temp_hp(&self, _state: &State, _id: CreatureId) -> Option<Message> {
        None
    }

    /// Advantage that hangs on where creatures stand. Keys write it into the attack.
    fn likely_advantage(&self, _state: &State, _by: CreatureId, _target: CreatureId) -> Advantage {
        Advantage::default()
    }

    /// What lets the creature take half from a failed Dexterity save for half, and else nothing.
    fn evades(&self, _state: &State, _id: CreatureId) -> Option<Message> {
        None
    }

    /// Whether the creature could turn a save that it has failed into a success.
    fn turns_failed_saves(&self, _state: &State, _id: CreatureId) -> bool {
        false
    }

    /// Answers a blow that has left its target at 0 HP, and tells whether that settles its life.
    fn withstands(&self, _tx: &mut Tx, _harm: &Harm) -> Outcome<bool> {
        Ok(false)
    }

    /// Whether at 0 HP the creature is only unconscious.
    fn clings_to_life(&self, _state: &State, _id: CreatureId) -> bool {
        false
    }

    /// Carries out `use` of a stat block's trait, and tells whether that was for it to do.
    fn use_trait(&self, _tx: &mut Tx, _id: CreatureId, _power: &Action) -> Outcome<bool> {
        Ok(false)
    }

    /// The reactions of its own that would raise the creature's armour class against a hit.
    fn parries(&self, _state: &State, _id: CreatureId) -> Vec<Parry> {
        Vec::new()
    }

    /// The actions that it adds to the stat block's.
    fn actions(&self, _state: &State, _id: CreatureId) -> Vec<Action> {
        Vec::new()
    }

    /// Whether one Attack action strikes twice with the action of this name.
    fn attacks_twice(&self, _state: &State, _id: CreatureId, _action: &str) -> bool {
        false
    }

    fn hit_die(&self, _state: &State, _id: CreatureId) -> Option<i64> {
        None
    }

    /// The shortest rest that refills a pool of its own.
    fn refill(&self, _pool: &str) -> Option<Rest> {
        None
    }

    fn spellcasting(&self, _state: &State, _id: CreatureId) -> Option<&'static dyn Spellcasting> {
        None
    }

    /// The effects that it brings, which the rules are to know by name.
    fn conditions(&self) -> &'static [KnownCondition] {
        &[]
    }

    /// What hangs on a save that it has called for.
    fn peril(&self, _stake: &Stake) -> Option<Peril> {
        None
    }

    /// The features that `use` would take now.
    fn usable(&self, _state: &State, _id: CreatureId) -> Vec<Usable> {
        Vec::new()
    }

    /// Carries out `use`, and tells whether the feature was for it to answer.
    fn use_feature(&self, _tx: &mut Tx, _command: &Use) -> Outcome<bool> {
        Ok(false)
    }

    /// Refuses what its fields of a library's sheet could not mean.
    fn check_sheet(&self, _sheet: &Sheet) -> Result<(), Refusal> {
        Ok(())
    }

    /// Rewrites its fields of a library's sheet with the names that a game stores.
    fn respell_sheet(&self, _ruleset: Ruleset, _sheet: &mut Sheet) {}
}

/// A class's own way with spells.
pub trait Spellcasting: Sync {
    fn ability(&self) -> &'static str;

    fn level(&self, state: &State, id: CreatureId) -> i64;

    fn proficiency(&self, state: &State, id: CreatureId) -> i64;

    /// The spells that it knows without having learnt them.
    fn granted(&self, state: &State, id: CreatureId) -> Vec<(String, u8)>;

    /// The cantrip that `attack` casts, as if it were a weapon.
    fn attack_cantrip(&self) -> Option<&'static str>;

    /// The level at which it would cast a spell of this level now, if it can pay.
    fn castable(&self, state: &State, id: CreatureId, spell: &str, level: u8) -> Option<u8>;

    /// Pays for a spell, and gives the level at which it is cast.
    fn pay(&self, tx: &mut Tx, id: CreatureId, spell: &str, level: u8) -> Outcome<u8>;

    /// Refuses a spell that it cannot cast as a ritual.
    fn permit_ritual(&self, tx: &mut Tx, id: CreatureId, spell: &str, level: u8) -> Outcome;

    /// Whether in its hands a spell works on the types of creature that it usually spares.
    fn affects_all(&self, state: &State, id: CreatureId, spell: &str) -> bool;

    /// Changes what a spell is about to do.
    fn empower(&self, state: &State, cast: &Cast, effects: &mut [Effect]) -> Outcome;
}

/// The moments that a feature can answer, beyond the events of every game.
#[derive(Clone, Copy, Debug)]
pub enum Trigger<'a> {
    /// The creature is about to attack or to cast a spell.
    Acts(CreatureId),
    Reacted(CreatureId),
    /// A command has claimed advantage for the creature with the word `coin`.
    CoinClaimed(CreatureId),
    /// An attack has been rolled, and has done what it does.
    Attacked {
        by: CreatureId,
        target: CreatureId,
        has_hit: bool,
        is_melee: bool,
        is_weapon: bool,
    },
    /// The GM has told damage that may be from a melee attack.
    BlowTold {
        by: Option<CreatureId>,
        target: CreatureId,
    },
    /// A check or a save has been rolled.
    Rolled {
        id: CreatureId,
        roll: D20<'a>,
    },
    /// A save has been asked for, with no word of what it is against.
    SavedBlindly {
        id: CreatureId,
        ability: &'a str,
    },
    AddedWithoutHp(CreatureId),
    /// A blow has landed, and its target's defences have let `suffered` through.
    Damaged {
        harm: &'a Harm<'a>,
        suffered: i64,
    },
    /// A spell has been cast at its usual price.
    SpellCast {
        by: CreatureId,
        spell: &'a str,
    },
    /// A ritual that gives back the class's spell slots has come to its end.
    SlotsRegained(CreatureId),
    Rested {
        id: CreatureId,
        rest: Rest,
    },
}

/// What a d20 is rolled for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum D20<'a> {
    Attack {
        target: CreatureId,
    },
    /// An ability or a skill.
    Check(&'a str),
    /// `against` is the condition that a failure would give.
    Save {
        ability: &'a str,
        against: Option<&'a str>,
        /// Whether it is against a spell or another magical effect.
        is_magic: bool,
    },
}

/// A feature that could be used now.
pub struct Usable {
    /// Its name in `use`.
    pub name: &'static str,
    pub label: Message,
    pub text: Message,
    pub timing: Timing,
    /// Whether it answers what has just happened. It is the player's to take or leave.
    pub is_offered: bool,
    /// What is left to ask once it has been chosen.
    pub aim: fn(&State, CreatureId, &Usable) -> Aim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    Action,
    Reaction,
    /// It takes minutes.
    Ritual,
}

/// Whether a feature gives a second attack with this action.
pub fn attacks_twice(state: &State, id: CreatureId, action: &str) -> bool {
    sources().any(|source| source.attacks_twice(state, id, action))
}

pub fn sources() -> impl Iterator<Item = &'static dyn Hooks> {
    SOURCES.iter().copied()
}

pub fn trigger(tx: &mut Tx, trigger: Trigger) -> Outcome {
    sources().try_for_each(|source| source.on(tx, trigger))
}

/// A bonus counts once, however many sources give it.
pub fn proficiency(state: &State, id: CreatureId, roll: D20) -> i64 {
    sources().map(|source| source.proficiency(state, id, roll)).max().unwrap_or(0)
}

pub fn advantage(state: &State, id: CreatureId, roll: D20) -> Advantage {
    sources().fold(Advantage::default(), |sum, source| sum | source.advantage(state, id, roll))
}

pub fn spellcasting(state: &State, id: CreatureId) -> Option<&'static dyn Spellcasting> {
    sources().find_map(|source| source.spellcasting(state, id))
}

pub fn usable(state: &State, id: CreatureId) -> impl Iterator<Item = Usable> {
    sources().flat_map(move |source| source.usable(state, id))
}

/// The usable features that answer what has just happened.
pub fn offers(state: &State, id: CreatureId) -> impl Iterator<Item = Usable> {
    usable(state, id).filter(|feature| feature.is_offered)
}
