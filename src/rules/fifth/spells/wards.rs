//! What a few lasting spells do that no other condition does.

use super::scaling::each_effect;
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::fifth::bonds::{self, Bond};
use crate::rules::fifth::effects::{Effect, Lasting, Usage};
use crate::rules::fifth::sheet::Damage;
use crate::rules::fifth::{check, conditions, has_flag};
use crate::rules::kit::{Blow, Outcome, Tx};
use crate::world::CreatureId;

const MAX_HP: &str = "max_hp";

/// Turns a condition's scores and lent HP into modifiers. Gives the HP that the bearer gains.
pub fn work_out_modifiers(
    tx: &mut Tx,
    usage: &Usage,
    lasting: &mut Lasting,
    bearer: CreatureId,
    name: &str,
) -> Outcome<i64> {
    for (stat, score) in &lasting.scores {
        let stat = tx.stat_key(bearer, stat);
        let own = tx.base_stat(bearer, &stat).unwrap_or(10.into());
        lasting.modifiers.push((stat, *score - own));
    }
    let Some(dice) = &lasting.lends_hp else { return Ok(0) };
    let lent = tx.roll_amount(dice, Some(usage.by), usage.label.clone())?;
    lasting.modifiers.push((MAX_HP.to_owned(), lent.into()));
    // A second casting takes the place of the first, and adds only what it has over that.
    let earlier = tx.effects_of(bearer).iter().filter(|effect| effect.name == name);
    let earlier = earlier.flat_map(|effect| &effect.modifiers).find(|(stat, _)| stat == MAX_HP);
    Ok(lent - earlier.map_or(0, |(_, by)| by.floor()))
}

/// What is left of damage that would bring a creature to 0 HP, once spells have had their say.
pub fn soften(tx: &mut Tx, id: CreatureId, blow: &Blow, amount: i64) -> Outcome<i64> {
    let now = tx.hp(id).map_or(0, |hp| hp.now);
    if now <= 0 || amount < now {
        return Ok(amount);
    }
    let is_merciful = blow.qualities.spell_level.is_some() && leaves_one_hp(tx, blow.by);
    Ok(if is_merciful || wards_off_death(tx, id)? { now - 1 } else { amount })
}

/// Whether this creature is casting a spell that cannot kill, as Harm cannot.
pub fn leaves_one_hp(state: &State, by: Option<CreatureId>) -> bool {
    let casting = state.fifth.moment.casting.as_ref();
    casting.is_some_and(|casting| casting.leaves_one_hp && by == Some(casting.by))
}

/// Spends what would keep the creature from one death, and tells whether it had any.
pub fn wards_off_death(tx: &mut Tx, id: CreatureId) -> Outcome<bool> {
    let Some(ward) = bonds::on(tx, id).iter().find(|bond| bond.lasting.wards_death).cloned() else {
        return Ok(false);
    };
    tx.log_public(msg!(
        "fifth-log-warded",
        who = tx.who(id),
        name = Arg::term("effect", &ward.name)
    ));
    ward.end(tx, id)?;
    Ok(true)
}

/// Those who have bound themselves to a creature take what it has taken.
pub fn share_damage(tx: &mut Tx, id: CreatureId, suffered: i64) -> Outcome {
    let bound = bonds::on(tx, id).iter().filter(|bond| bond.lasting.shares_damage);
    let users: Vec<_> = bound.map(|bond| bond.usage.by).filter(|&by| by != id).collect();
    for user in users {
        // Two may be bound to each other.
        tx.count_event()?;
        tx.harm(user, &Blow::of(suffered))?;
    }
    Ok(())
}

fn decoys(tx: &Tx, id: CreatureId) -> Option<(Bond, u8)> {
    bonds::on(tx, id).iter().find_map(|bond| bond.lasting.decoys.map(|left| (bond.clone(), left)))
}

/// Rolls whether an attack goes to one of its target's doubles, and gives that one's armour class.
pub fn aims_at_decoy(tx: &mut Tx, by: CreatureId, target: CreatureId) -> Outcome<Option<i64>> {
    let Some((bond, left)) = decoys(tx, target) else { return Ok(None) };
    let sees_through = ["blindsight", "truesight"].iter().any(|sense| has_flag(tx, by, sense));
    if sees_through || conditions::bears(tx, by, "Blinded") {
        return Ok(None);
    }
    // As near to an even chance for each as a d20 gives: 6, 8 and 11 for three, two and one.
    let left = i64::from(left);
    let needed = 21 - 20 * left / (left + 1);
    if tx.roll_amount(&Dice::of(1, 20), Some(target), bond.usage.label.clone())? < needed {
        return Ok(None);
    }
    tx.log_public(msg!("fifth-log-decoy", who = tx.who(by), target = tx.who(target)));
    Ok(Some(10 + check::modifier(tx, target, "dex")))
}

pub fn lose_decoy(tx: &mut Tx, id: CreatureId) -> Outcome {
    let Some((bond, before)) = decoys(tx, id) else { return Ok(()) };
    let left = before.saturating_sub(1);
    tx.log_public(msg!("fifth-log-decoy-lost", who = tx.who(id), left = i64::from(left)));
    for own in tx.fifth.bonds.edit(id).iter_mut().filter(|own| own.id == bond.id) {
        own.lasting.decoys = Some(left);
    }
    if left == 0 { bond.end(tx, id) } else { Ok(()) }
}

/// An attack's own damage, halved, if its maker is so weakened.
pub fn enfeebled(tx: &Tx, by: CreatureId, damage: &[Effect]) -> Option<Vec<Effect>> {
    bonds::on(tx, by).iter().find(|bond| bond.lasting.enfeebles)?;
    let mut damage = damage.to_vec();
    each_effect(&mut damage, &mut |effect| {
        let Effect::Damage(parts) = effect else { return };
        for Damage(dice, _) in parts {
            if let Ok(half) = Dice::parse(&format!("({dice})/2")) {
                *dice = half;
            }
        }
    });
    Some(damage)
}
