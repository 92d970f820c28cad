//! The part of the vocabulary that lasts: a condition, what it does, and how it ends.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::effects::Effect;
use super::sheet::{Defence, Lasts};
use crate::dice::Dice;
use crate::number::Number;

/// A condition. The *bearer* has it, and the *user* gave it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lasting {
    /// If absent, it is named after what gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// If absent, it lasts until it is cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lasts: Option<Lasts>,
    /// A condition, given before it, with which it ends. Without that one it is not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub during: Option<String>,
    /// What else ends it. Grappled always ends with `UserIncapacitated`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ends: Vec<Ending>,
    /// The DC of the check with which the bearer can end it, as an action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub escape: Option<i32>,
    /// The abilities or skills of that check, if not Athletics and Acrobatics.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub escape_with: Vec<String>,
    /// How any creature can end it with an action, as by waking its bearer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aid: Option<Aid>,
    /// Where it puts its bearer, out of the reach of those who are not there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// Numbers added to stats: `("ac", 2)`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<(String, Number)>,
    /// The armour class that it gives at the least.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_ac: Option<i32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<RollChange>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resist: Vec<Defence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub immune: Vec<Defence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub vulnerable: Vec<Defence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub condition_immunities: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forbids: Vec<Restriction>,
    /// The conditions that magic cannot give the bearer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spell_immunities: Vec<String>,
    /// Stats that it brings to a number: `("int", 1)`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<(String, Number)>,
    /// What it adds both to the bearer's maximum HP and to its HP.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lends_hp: Option<Dice>,
    /// Whether it ends in place of the bearer's next fall to 0 HP, or sudden death.
    #[serde(skip_serializing_if = "Not::not")]
    pub wards_death: bool,
    /// Whether the user takes all the damage that the bearer does.
    #[serde(skip_serializing_if = "Not::not")]
    pub shares_damage: bool,
    /// Whether the bearer's melee weapons deal half their damage.
    #[serde(skip_serializing_if = "Not::not")]
    pub enfeebles: bool,
    /// Whether healing that an effect rolls for the bearer gives the most that it can.
    #[serde(skip_serializing_if = "Not::not")]
    pub heals_most: bool,
    /// How many doubles draw the attacks on the bearer. It ends with the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decoys: Option<u8>,
    /// Whether it is free of the spell that gives it: not held, and with its own duration.
    #[serde(skip_serializing_if = "Not::not")]
    pub outlasts: bool,
    /// What it does while it lasts: `(TurnStart, [Damage([("1d6", "fire")])])`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub on: Vec<(Occasion, Vec<Effect>)>,
    /// Whether giving it again adds its `on` to those of before, as a wound that widens does.
    #[serde(skip_serializing_if = "Not::not")]
    pub stacks: bool,
    /// What it does that Tactus does not play. It is shown when given and at the bearer's turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aid {
    /// The skill or ability, and the DC, if it takes a check.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<(String, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    InsideUser,
    Ethereal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// The bearer takes damage.
    Damaged,
    /// The bearer takes damage from the user or from one of its side.
    HarmedByUserSide,
    /// The bearer regains HP.
    Healed,
    /// The bearer regains HP by magic.
    HealedByMagic,
    /// The bearer drops to 0 HP.
    Drops,
    /// The bearer attacks or casts a spell.
    Acts,
    /// The bearer attacks, or casts a spell on an enemy.
    Assails,
    /// The bearer finishes a rest of either length.
    ShortRest,
    LongRest,
    UserDies,
    /// The user is incapacitated, falls or dies.
    UserIncapacitated,
}

/// When a condition does something. The effects are on the bearer unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    TurnStart,
    TurnEnd,
    UserTurnStart,
    UserTurnEnd,
    /// Each 24 hours.
    Daily,
    /// The bearer hits with a weapon: the effects join that hit's, on its target.
    Hits,
    /// The user hits the bearer with an attack: the effects join that hit's.
    HitByUser,
    /// A melee attack hits the bearer: the effects are on the attacker.
    HitInMelee,
    /// A turn ends in which the bearer has dealt the user so much damage: the effects are on the user.
    BearerDeals(u16),
    /// The condition ends, however that comes about.
    Ends,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Restriction {
    /// It can take no action and no reaction.
    Actions,
    Reactions,
    /// It makes one attack a turn at the most.
    Multiattack,
    /// Its speed is 0.
    Moving,
    /// It is elsewhere: it does nothing, and is no target.
    Presence,
    /// It regains no HP.
    Healing,
    /// It regains no HP from a rest, a death save or its own regeneration.
    NaturalHealing,
    /// Its speed is halved.
    FullSpeed,
    /// It takes an action or a bonus action on its turn, and not both.
    ActionAndBonus,
}

/// `(to: [Attacks, Saves], change: Add("1d4"))`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RollChange {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub to: Vec<Rolls>,
    pub change: Change,
    /// Whether the condition ends with the first roll that it changes.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub once: bool,
}

/// Some of the bearer's d20s, or of those rolled against it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rolls {
    Attacks,
    WeaponAttacks,
    /// Its weapon attacks in melee, which stand for those that use Strength.
    MeleeAttacks,
    /// Attacks against the bearer.
    Attacked,
    /// Attacks against the bearer by creatures of these types.
    AttackedBy(Vec<String>),
    /// The user's attacks against the bearer.
    AttackedByUser,
    Saves,
    /// The saves of one ability.
    Save(String),
    Checks,
    /// The checks of one skill, or of one ability and its skills.
    Check(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Advantage,
    Disadvantage,
    /// Dice or a number.
    Add(Dice),
    Subtract(Dice),
}
