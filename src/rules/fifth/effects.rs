//! The one vocabulary in which actions, spells and features say what they do.
//!
//! The *user* is whoever acts, and each effect works on each *target*. A list is played in order:
//!
//! ```ron
//! [
//!     Damage([("2d6+3", "piercing")]),
//!     If(when: SizeAtMost(Large), then: [
//!         Condition(name: "Grappled", escape: 13),
//!         Condition(name: "Restrained", during: "Grappled"),
//!     ]),
//!     Reminder("It cannot bite another while it holds on."),
//! ]
//! ```

use std::ops::Not;

use serde::{Deserialize, Serialize};

pub use super::follow_up::FollowUp;
pub use super::lasting::{
    Aid, Change, Ending, Lasting, Occasion, Place, Restriction, RollChange, Rolls,
};
pub use super::movement::{Movement, Way};
use super::sheet::{Action, Damage, Lasts, Save};
pub(super) use super::usage::Usage;
use crate::dice::Dice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "lists of effects are short, and matched in place")]
pub enum Effect {
    Attack(AttackRoll),
    Save(SavingThrow),
    /// Its parts land as one blow, with any other `Damage` that comes straight after it.
    Damage(Vec<Damage>),
    Heal(Dice),
    TempHp {
        dice: Dice,
        #[serde(default)]
        plus: i64,
        /// If absent, they last until a long rest.
        #[serde(default)]
        lasts: Option<Lasts>,
    },
    Condition(Lasting),
    /// A condition for the user, whoever the targets are.
    OwnCondition(Lasting),
    /// Effects on the user, whoever the targets are.
    OnUser(Vec<Effect>),
    If(Branch),
    /// Ends the conditions of these names, of those that the target bears.
    Cure(Vec<String>),
    /// Lowers the target's maximum HP, or a stat. It dies if that comes to 0.
    Drain(Drain),
    /// The user regains HP by the damage that the target has just taken.
    Leech(Leech),
    /// Pushes, pulls or teleports the target.
    Move(Movement),
    /// The user may make one more attack this turn: against the target, if that is another.
    FollowUp(FollowUp),
    /// Ends this condition on all who have it from the user.
    Release(String),
    Die,
    /// The target drops to 0 HP, with no damage.
    Drop,
    /// A target at 0 HP is stable, even one that the damage just dealt would have killed.
    Stabilize,
    /// A dead target comes back with so many HP.
    Revive(Dice),
    /// Ends the spells that the target bears: any above the user's own level on a check.
    Dispel,
    /// Stops the spell that the target has just cast, on the same terms.
    Counter,
    /// The user casts a spell on the targets, for nothing.
    Cast(PowerSpell),
    /// What Tactus does not play, in the GM's own text. It is shown when play comes to it.
    Reminder(String),
    /// A reminder that ships with Tactus, in each language: the message `reminder-KEY`.
    Note(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AttackRoll {
    /// If absent, the user's spell attack bonus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<i64>,
    /// How many rolls the targets share. If absent, there is one for each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rays: Option<u32>,
    #[serde(skip_serializing_if = "Not::not")]
    pub ranged: bool,
    /// The targets against which it has advantage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advantage: Option<Criterion>,
    /// The targets that it hits with no roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sure: Option<Criterion>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hit: Vec<Effect>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub miss: Vec<Effect>,
}

/// A failure takes `damage`, then `condition`, then `failure`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavingThrow {
    pub ability: String,
    /// Another that the target may use. It takes the better.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub or_ability: Option<String>,
    /// If absent, the user's spell save DC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub damage: Vec<Damage>,
    /// Whether a success takes half the damage, and not none.
    #[serde(skip_serializing_if = "Not::not")]
    pub half: bool,
    /// What a failure gives, and what a repeated save ends. Others go with it by their `during`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub condition: Option<Lasting>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failure: Vec<Effect>,
    /// What a failure by 5 or more brings besides.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failure_by_5: Vec<Effect>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub success: Vec<Effect>,
    /// Whether the target saves again at the end of each of its turns.
    #[serde(skip_serializing_if = "Not::not")]
    pub repeat: bool,
    /// Whether it saves again at the start of each of its turns.
    #[serde(skip_serializing_if = "Not::not")]
    pub repeat_at_start: bool,
    /// Whether it saves again each time that it takes damage.
    #[serde(skip_serializing_if = "Not::not")]
    pub repeat_on_damage: bool,
    /// What each failure of a repeated save brings, while `condition` goes on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub each_failure: Vec<Effect>,
    /// What takes the place of `condition` when a repeated save fails, as stone does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub second_failure: Vec<Effect>,
    /// Whether it takes three repeated saves to end `condition`, or to bring `second_failure`.
    #[serde(skip_serializing_if = "Not::not")]
    pub best_of_five: bool,
    /// Whether the first save is failed with no roll, so that only those that follow count.
    #[serde(skip_serializing_if = "Not::not")]
    pub no_first_roll: bool,
    /// How long one who succeeds is safe from this user's action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub immunity: Option<Lasts>,
    /// Whether one whose `condition` ends in any other way is safe too.
    #[serde(skip_serializing_if = "Not::not")]
    pub immunity_at_end: bool,
    /// Which targets have advantage on the first roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advantage_if: Option<Criterion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disadvantage_if: Option<Criterion>,
}

/// Effects that hang on something, which is judged for each target as play comes to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub when: Criterion,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Effect>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub otherwise: Vec<Effect>,
}

/// What Tactus can tell for itself, of the target unless it says otherwise. What only the GM
/// knows, such as a run-up or a grip, is a choice: see [`Action::choice_of`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Criterion {
    /// It is of one of these types, or has one of these flags, such as `elf`. A creature with no
    /// type counts as a humanoid.
    Is(Vec<String>),
    SizeAtMost(Size),
    /// `HpAtMost(0)` after damage is "if this reduces it to 0 HP".
    HpAtMost(i64),
    /// It has half its HP or fewer.
    Bloodied,
    /// It lacks some of its HP.
    Hurt,
    StatAtMost(String, i64),
    Bears(String),
    /// It bears this condition at the user's hand: "a creature that it is grappling".
    BearsFromUser(String),
    /// So many creatures at least bear this condition at the user's hand, whoever the target is.
    Holds(String, u8),
    /// A fight is on, and it is the user's enemy.
    Fighting,
    /// Whether this holds of the user: `User(Bloodied)` for a thinned swarm.
    User(Box<Criterion>),
    /// The attack roll had advantage.
    Advantage,
    Critical,
    /// The attack is no spell.
    Weapon,
    Not(Box<Criterion>),
    All(Vec<Criterion>),
    Any(Vec<Criterion>),
}

/// The stat `size`, from 1 to 6. A creature that has none is Medium.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Size {
    Tiny = 1,
    Small,
    Medium,
    Large,
    Huge,
    Gargantuan,
}

/// Drains add up as one condition: Sapped until any rest, Drained until a long one, or Diminished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Drain {
    /// If absent, the maximum HP. Only that and an ability score kill at 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stat: Option<String>,
    /// If absent, the damage that the target has just taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<Dice>,
    /// The one type of that damage which counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<String>,
    /// Such as `[LongRest]`. With none, it lasts until it is cleared.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ends: Vec<Ending>,
    /// One that lasts for a time is named after what gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lasts: Option<Lasts>,
    /// A condition with which it ends. It is then named in the same way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub during: Option<String>,
    /// A reminder, which is shown if it kills.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub if_fatal: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PowerSpell {
    pub spell: String,
    /// If absent, the spell's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// If absent, the user's spell save DC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Leech {
    /// The one type of damage which counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub half: bool,
}

impl Effect {
    /// Whether a target has a roll or damage to fear.
    pub fn is_hostile(&self) -> bool {
        match self {
            Self::Attack(_) | Self::Save(_) | Self::Damage(_) => true,
            Self::Drain(_) | Self::Die | Self::Drop | Self::Move(_) => true,
            Self::Cast(cast) => cast.is_hostile(),
            Self::If(branch) => branch.then.iter().chain(&branch.otherwise).any(Self::is_hostile),
            _ => false,
        }
    }

    /// Whether it works on a target, and not only on the user or the GM.
    pub fn needs_target(&self) -> bool {
        match self {
            Self::OwnCondition(_) | Self::OnUser(_) | Self::Reminder(_) | Self::Note(_) => false,
            Self::FollowUp(_) | Self::Release(_) => false,
            Self::Cast(cast) => cast.needs_target(),
            Self::If(branch) => branch.then.iter().chain(&branch.otherwise).any(Self::needs_target),
            _ => true,
        }
    }

    /// The lists of effects that it holds.
    pub fn lists(&self) -> Vec<&[Effect]> {
        let mut lists: Vec<&[Effect]> = match self {
            Self::Attack(roll) => vec![&roll.hit, &roll.miss],
            Self::Save(save) => vec![
                &save.failure,
                &save.failure_by_5,
                &save.success,
                &save.each_failure,
                &save.second_failure,
            ],
            Self::OnUser(effects) => vec![effects],
            Self::If(branch) => vec![&branch.then, &branch.otherwise],
            _ => Vec::new(),
        };
        for (_, effects) in self.lasting().iter().flat_map(|lasting| &lasting.on) {
            lists.push(effects);
        }
        lists
    }

    /// Visits it, and then every effect within it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Effect)) {
        visit(self);
        for effect in self.lists().into_iter().flatten() {
            effect.walk(visit);
        }
    }

    /// The condition that it gives, if it gives one itself.
    pub fn lasting(&self) -> Option<&Lasting> {
        match self {
            Self::Condition(lasting) | Self::OwnCondition(lasting) => Some(lasting),
            Self::Save(save) => save.condition.as_ref(),
            _ => None,
        }
    }

    /// The damage that it deals first.
    pub fn damage_mut(&mut self) -> Option<&mut Vec<Damage>> {
        match self {
            Self::Attack(roll) => roll.hit.iter_mut().find_map(Self::damage_mut),
            Self::Save(SavingThrow { damage, .. }) | Self::Damage(damage) => Some(damage),
            _ => None,
        }
    }
}

impl Action {
    /// The parts of its text that it leaves to the GM.
    pub fn reminders(&self) -> Vec<&str> {
        let mut texts = Vec::new();
        for effect in &self.effects {
            effect.walk(&mut |effect| {
                if let Effect::Reminder(text) | Effect::Drain(Drain { if_fatal: Some(text), .. }) =
                    effect
                {
                    texts.push(text.as_str());
                }
                texts.extend(effect.lasting().and_then(|lasting| lasting.reminder.as_deref()));
            });
        }
        texts
    }

    /// All that a stat block's action does, in this vocabulary.
    pub fn effects(&self) -> Vec<Effect> {
        let own = usize::from(!self.damage.is_empty()) + usize::from(self.save.is_some());
        let mut effects = Vec::with_capacity(own + self.effects.len());
        if !self.damage.is_empty() {
            effects.push(Effect::Damage(self.damage.clone()));
        }
        effects.extend(self.save.clone().map(|save| Effect::Save(save.into())));
        effects.extend(self.effects.iter().cloned());
        let Some(bonus) = self.hit else { return effects };
        vec![Effect::Attack(AttackRoll {
            bonus: Some(bonus.into()),
            rays: None,
            ranged: self.ranged,
            advantage: self.advantage.clone(),
            sure: self.sure.clone(),
            hit: effects,
            miss: Vec::new(),
        })]
    }
}

impl From<Save> for SavingThrow {
    fn from(Save { ability, dc, damage, half, effect, lasts, repeat }: Save) -> Self {
        let condition =
            effect.map(|name| Lasting { name: Some(name), lasts, ..Lasting::default() });
        Self { ability, dc: Some(dc), damage, half, condition, repeat, ..Self::default() }
    }
}
