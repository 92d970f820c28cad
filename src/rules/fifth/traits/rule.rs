//! How a trait says what it does. A library writes these in its `rules`:
//!
//! ```ron
//! (name: "Knitting Flesh", rules: [Regenerates(hp: 5, unless: ["fire"])]),
//! (name: "Spores", save: (ability: "con", dc: 11, effect: "Poisoned"), rules: [Plays(when: Dies)]),
//! (name: "Brittle", text: "It sheds a plate.", rules: [Reminder(Takes("thunder"))]),
//! ```

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::rules::fifth::effects::{Criterion, Rolls};
use crate::rules::fifth::sheet::Action;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Rule {
    /// The rest of the sheet plays it, as when an attack's damage counts it in.
    Included,
    /// Its text is shown to the GM at this moment.
    Reminder(When),
    /// Its own damage, save and effects are carried out at this moment, on those within reach.
    Plays {
        when: When,
        #[serde(default = "adjacent")]
        feet: u16,
    },
    /// Its own damage joins that of a hit with a weapon.
    ExtraDamage {
        #[serde(default)]
        given: Given,
        #[serde(default, skip_serializing_if = "Not::not")]
        once_a_turn: bool,
    },
    Advantage {
        to: Vec<Rolls>,
        #[serde(default)]
        given: Given,
    },
    Disadvantage {
        to: Vec<Rolls>,
        #[serde(default)]
        given: Given,
    },
    /// It regains HP as its turn starts, unless it has taken one of these types since its last.
    Regenerates {
        hp: u16,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        unless: Vec<String>,
        /// Whether it does so at 0 HP too, and dies there only when it fails to.
        #[serde(default, skip_serializing_if = "Not::not")]
        undying: bool,
    },
    /// Damage that would fell it leaves 1 HP on a Constitution save, against `dc` plus the damage.
    /// A critical hit allows none, and nor do the types of `unless`.
    Fortitude {
        dc: u8,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        unless: Vec<String>,
    },
    /// Damage of so much or less that would fell it leaves 1 HP, within the trait's `limit`.
    Relentless(u16),
    /// Damage of this type heals it instead.
    Absorbs(String),
    /// A Dexterity save for half takes nothing on a success, and half on a failure.
    Evasion,
    /// It regains no HP, and gains no temporary HP.
    NoHealing,
    /// It may turn a failed save into a success, within the trait's `limit`.
    LegendaryResistance,
}

fn adjacent() -> u16 {
    5
}

/// A moment in a fight, as the trait's owner sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum When {
    /// Its first turn in each fight.
    FirstTurn,
    TurnStart,
    TurnEnd,
    EnemyTurnStart,
    EnemyTurnEnd,
    /// It makes one of these rolls or, with `Attacked`, is the target of one.
    Rolls(Rolls),
    Hits,
    /// Its blow brings a creature to 0 HP.
    Fells,
    HitInMelee,
    Damaged,
    /// It takes damage of this type.
    Takes(String),
    /// It drops to 0 HP, or dies.
    Dies,
}

/// What a trait hangs on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Given {
    #[default]
    Always,
    /// The save is against a spell or a magical effect.
    Magic,
    /// The save is against one of these conditions.
    Against(Vec<String>),
    /// An ally stands next to the target. With no map, the house rule `ally_near` says when.
    AllyNear,
    /// The attack has advantage, or an ally is near and it has no disadvantage.
    Opening,
    /// It has the stat `sunlight`, which the GM sets.
    Sunlight,
    /// It is the first round, and the target was surprised.
    TargetSurprised,
    /// The target has yet to take a turn in this fight.
    TargetYetToAct,
    /// Such as `Hurt` for a wounded target, or `User(Bloodied)`.
    If(Criterion),
}

impl Action {
    /// Whether the GM may want to set a trait off by hand.
    pub(in crate::rules::fifth) fn is_usable_trait(&self) -> bool {
        self.limit.is_some() || self.needs_target()
    }

    /// Whether a trait is played in full. Any other is a reminder, whatever of it is played.
    pub fn is_played_trait(&self) -> bool {
        let reminds = |rule: &Rule| matches!(rule, Rule::Reminder(_));
        let has_rules = !self.rules.is_empty() || self.is_legendary_resistance();
        has_rules && !self.rules.iter().any(reminds) && self.reminders().is_empty()
    }
}
