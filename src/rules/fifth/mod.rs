//! Fifth edition: rounds and turns, typed damage, death saves and rests.
//!
//! Classes meet these rules only through [`hooks`], and are registered here.

#[cfg(test)]
mod action_tests;
mod aftermath;
mod aid;
mod attack;
mod base;
mod body;
mod bonds;
mod boost;
mod casting;
mod check;
mod concentration;
mod conditions;
mod cover;
mod criteria;
mod cue;
mod dialogs;
mod drain;
mod dying;
pub mod effects;
mod escape;
mod experience;
mod first_aid;
mod follow_up;
mod forecasting;
mod harm;
mod hero;
mod hooks;
mod immunity;
mod instances;
mod lair;
mod landing;
mod lasting;
mod legendary;
mod lingering;
mod movement;
mod moves;
mod offers;
mod parry;
mod picker;
mod powers;
mod report;
mod rest;
mod rewind;
mod ritual;
mod routine;
mod rules;
mod samples;
mod saves;
pub mod sheet;
mod spells;
mod strike;
mod summary;
mod surprise;
#[cfg(test)]
mod table_tests;
mod tactics;
mod targets;
mod temp_hp;
#[cfg(test)]
mod tests;
mod ticks;
pub mod traits;
mod usage;
mod vetting;
mod volley;
mod warlock;

pub use sheet::Sheet;
pub use spells::{Innate, Spell, proficiency_at, spell_level};
pub use targets::CREATURE_TYPES;

use concentration::Concentration;
use dying::{DeathSave, DeathSaves, DeathWatch};
use hooks::Hooks;
use immunity::Inured;
use instances::{Instance, InstanceEnd};
use parry::PendingHit;
use powers::{Recharge, Spent};
use rest::Resting;
use ritual::Ritual as Rite;
use saves::{PendingSave as Trial, RepeatSave};
use temp_hp::TempHpEnd;
use ticks::Tick;
use traits::{Outburst, Regrowth};
use volley::Volley;
use warlock::{Crush, Return, Rising, Servitude, Waking, WarlockState};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{due_items, house_rules, tasks};
use crate::world::{CreatureId, Seconds, Single, Table, rows};

pub struct Fifth;
pub const RULES: Fifth = Fifth;

const SOURCES: &[&dyn Hooks] =
    &[&lingering::Lingering, &spells::Spells, &traits::Traits, &warlock::Warlock];

// Each payload goes by the name that it has in saves.
tasks!(
    DeathWatch,
    InstanceEnd,
    Inured,
    Tick,
    TempHpEnd,
    Regrowth,
    RepeatSave,
    Resting,
    Crush,
    Return,
    Rising,
    Rite,
    Servitude,
    Waking
);
due_items!(DeathSave, Outburst, PendingHit, Recharge, Servitude, Trial, Volley);

rows! {
    pub struct Tables, TablesChange {
        House house: Single<HouseRules>,
        Sheet sheets: Table<CreatureId, Sheet>,
        TempHp temp_hp: Table<CreatureId, i64>,
        DeathSaves death_saves: Table<CreatureId, DeathSaves>,
        Concentration concentration: Table<CreatureId, Concentration>,
        /// Those whose reaction is spent.
        Reacted reacted: Table<CreatureId, ()>,
        /// What has a limit, by name.
        Spent spent: Table<CreatureId, BTreeMap<String, Spent>>,
        /// When the last long rest that counted came to its end.
        Rested rested: Table<CreatureId, Seconds>,
        /// Whom each creature goes for, unless the GM says otherwise.
        Target targets: Table<CreatureId, CreatureId>,
        Fortunes warlocks: Table<CreatureId, WarlockState>,
        /// The conditions that have several sources.
        Instances instances: Table<CreatureId, Vec<Instance>>,
        /// What conditions keep of the actions that gave them.
        Bonds bonds: Table<CreatureId, Vec<bonds::Bond>>,
        /// The powers, by name, that come back at the start of their owner's turn.
        SpentThisRound spent_this_round: Table<CreatureId, Vec<String>>,
        /// The rolls of this moment that a die could still be added to.
        Chances chances: Table<CreatureId, boost::Chances>,
        /// Those whose surprise has ended in this fight.
        Startled startled: Table<CreatureId, ()>,
        /// The last lair action of each, and its round.
        Lair lairs: Table<CreatureId, (i64, String)>,
        Memory memories: Table<CreatureId, traits::Memory>,
        /// The traits that the GM has been shown in this fight, each with the round.
        Reminded reminded: Single<BTreeMap<String, i64>>,
        /// The spells that go on beside their caster.
        Sustained sustained: Table<CreatureId, Vec<spells::Sustained>>,
        Moment moment: Single<Moment>,
    }
}

/// What has just happened, and can still be answered. It goes when the turn or the second ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// The actions that the creature whose turn it is has taken, by name.
    actions: Vec<String>,
    casting: Option<spells::Casting>,
    /// Who last dealt damage, and to whom.
    hit: Option<(CreatureId, CreatureId)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    swings: Vec<(CreatureId, warlock::Swing)>,
    /// Those who have taken a legendary action.
    legends: Vec<CreatureId>,
    /// Whether the creature whose turn it is has taken a bonus action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_taken_bonus: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    follow_up: Option<follow_up::Earned>,
    /// The traits that cannot come up again for now, by owner and name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    traits: Vec<(CreatureId, String)>,
}

house_rules! {
    pub struct HouseRules from "5e/house.ron" {
        hit_die: u8,
        pact_weapon: sheet::Damage,
        night: (u8, u8),
        sap_takes_cantrips: bool,
        sap_takes_own_spells: bool,
        ally_near: traits::AllyNear,
        initiative_by_side: bool,
        initiative_each_round: bool,
    }
}

/// The stat block, which is empty for most player characters.
fn stat_block(state: &State, id: CreatureId) -> &Sheet {
    static EMPTY: std::sync::LazyLock<Sheet> = std::sync::LazyLock::new(Sheet::default);
    state.fifth.sheets.get(&id).unwrap_or_else(|| &EMPTY)
}

/// Whether a stat that serves as a flag, such as `fiend`, is set.
fn has_flag(state: &State, id: CreatureId, flag: &str) -> bool {
    state.stat_or(id, flag, 0) > Number::ZERO
}
