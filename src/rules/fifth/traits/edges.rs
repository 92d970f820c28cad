//! Traits that tilt a d20, or add to a hit.

use super::{AllyNear, Given, Rule, rules};
use crate::message::{Message, msg};
use crate::rules::fifth::check::Advantage;
use crate::rules::fifth::effects::{Effect, Rolls, Usage};
use crate::rules::fifth::hooks::D20;
use crate::rules::fifth::lingering::Weapon;
use crate::rules::fifth::{conditions, has_flag, stat_block, surprise};
use crate::rules::kit::{Deed, Tx};
use crate::rules::{State, turns};
use crate::world::CreatureId;

/// The stat by which the GM says that a creature is in sunlight.
const SUNLIGHT: &str = "sunlight";

impl Rule {
    /// The rolls that it tilts, on what terms, and which way.
    pub(super) fn tilt(&self) -> Option<(&[Rolls], &Given, Advantage)> {
        match self {
            Self::Advantage { to, given } => Some((to, given, Advantage { adv: true, dis: false })),
            Self::Disadvantage { to, given } => {
                Some((to, given, Advantage { adv: false, dis: true }))
            }
            _ => None,
        }
    }
}

impl Given {
    /// Whether it hangs on where creatures stand, which Tactus can only assume.
    fn is_assumed(&self) -> bool {
        matches!(self, Self::AllyNear | Self::Opening)
    }

    /// `other` is the other side of an attack. For any other roll it is the owner.
    fn holds(&self, state: &State, owner: CreatureId, other: CreatureId, roll: D20) -> bool {
        match (self, roll) {
            (Self::Always, _) => true,
            (Self::Magic, D20::Save { is_magic, .. }) => is_magic,
            (Self::Against(names), D20::Save { against: Some(name), .. }) => {
                names.contains(&state.ruleset.spelling("effect", name))
            }
            (Self::Magic | Self::Against(_), _) => false,
            (Self::AllyNear | Self::Opening, _) => is_ally_near(state, owner, other),
            (Self::Sunlight, _) => has_flag(state, owner, SUNLIGHT),
            (Self::TargetSurprised, _) => surprise::was_surprised(state, other),
            (Self::TargetYetToAct, _) => {
                turns::round(state) == Some(1) && !turns::has_played(state, other)
            }
            (Self::If(criterion), _) => {
                criterion.holds(state, &Usage::new(owner, "", Message::plain("")), other)
            }
        }
    }
}

fn is_ally_near(state: &State, id: CreatureId, target: CreatureId) -> bool {
    let mut allies = state.on_side(state.side(id)).filter(|&ally| ally != id && state.is_up(ally));
    match state.fifth.house.ally_near() {
        AllyNear::SameTarget => allies.any(|ally| {
            state.fifth.targets.get(&ally) == Some(&target) && state.may(ally, Deed::Act)
        }),
        AllyNear::Always => allies.any(|ally| state.may(ally, Deed::Act)),
        AllyNear::Never => false,
    }
}

/// Whether the creature does better with an ally next to its target.
pub fn hunts_in_pack(state: &State, id: CreatureId) -> bool {
    rules(state, id).any(|(_, rule)| match rule {
        Rule::Advantage { given, .. } | Rule::ExtraDamage { given, .. } => given.is_assumed(),
        _ => false,
    })
}

/// Whether its saves depend on what they are against being magic.
pub fn resists_magic(state: &State, id: CreatureId) -> bool {
    rules(state, id).any(|(_, rule)| matches!(rule.tilt(), Some((_, Given::Magic, _))))
}

/// A d20 does not say whether it is for a melee attack, but most creatures have no other.
pub fn covers(state: &State, id: CreatureId, rolls: &Rolls, roll: D20) -> bool {
    let shoots = stat_block(state, id).actions.iter().any(|action| action.ranged);
    rolls.include(roll, if shoots { Weapon::Ranged } else { Weapon::Melee })
}

fn sum(state: &State, id: CreatureId, roll: D20, assumed: bool) -> Advantage {
    let target = if let D20::Attack { target } = roll { target } else { id };
    let mut sum = Advantage::default();
    for (to, given, tilt) in rules(state, id).filter_map(|(_, rule)| rule.tilt()) {
        let is_covered = to.iter().any(|rolls| covers(state, id, rolls, roll));
        if is_covered && given.is_assumed() == assumed && given.holds(state, id, target, roll) {
            sum = sum | tilt;
        }
    }
    if target == id {
        return sum;
    }
    for (to, given, tilt) in rules(state, target).filter_map(|(_, rule)| rule.tilt()) {
        let is_covered = to.contains(&Rolls::Attacked) && given.is_assumed() == assumed;
        // A creature that cannot act cannot dodge.
        if is_covered
            && given.holds(state, target, id, roll)
            && (tilt.adv || state.may(target, Deed::Act))
        {
            sum = sum | tilt;
        }
    }
    sum
}

/// What Tactus can tell for itself. It holds for a typed command too.
pub fn certain(state: &State, id: CreatureId, roll: D20) -> Advantage {
    sum(state, id, roll, false)
}

/// What keys write into an attack, and a typed command leaves to the GM.
pub fn likely(state: &State, by: CreatureId, target: CreatureId) -> Advantage {
    sum(state, by, D20::Attack { target }, true)
}

pub fn extra_damage(tx: &mut Tx, usage: &Usage, target: CreatureId) -> Vec<Effect> {
    let by = usage.by;
    let mut added = Vec::new();
    for (power, rule) in rules(tx, by).filter(|_| usage.source.spell.is_none()) {
        let Rule::ExtraDamage { given, once_a_turn } = rule else { continue };
        let holds = given.holds(tx, by, target, D20::Attack { target });
        let applies = match given {
            Given::Opening => {
                let is_hindered = usage.advantage.dis && !usage.advantage.adv
                    || conditions::attack_advantage(tx, by, target)
                        == Advantage { adv: false, dis: true };
                usage.had_advantage || holds && !is_hindered
            }
            _ => holds,
        };
        let is_used = |(id, name): &(CreatureId, String)| *id == by && *name == power.name;
        if applies && !(*once_a_turn && tx.fifth.moment.traits.iter().any(is_used)) {
            added.push(power.clone());
        }
    }
    let mut effects = Vec::new();
    for power in added {
        tx.log_secret(msg!("fifth-log-uses", who = tx.who(by), what = power.label()));
        effects.extend(power.effects());
        if tx.fight.is_some() {
            tx.fifth.moment.edit().traits.push((by, power.name));
        }
    }
    effects
}
