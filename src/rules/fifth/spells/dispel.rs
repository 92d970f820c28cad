//! Undoing spells: those that a creature bears, and the one that it has just cast.

use super::caster::casting_modifier;
use super::label;
use crate::message::msg;
use crate::rules::fifth::bonds::{self, Bond};
use crate::rules::fifth::check::{self, Advantage, Rolled};
use crate::rules::fifth::effects::Usage;
use crate::rules::fifth::volley::Volley;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// A spell of a higher level than the one that would undo it has this DC, plus its level.
const BASE_DC: i64 = 10;

/// Whether the user's spell gets the better of one of this name and level.
fn overcomes(tx: &mut Tx, usage: &Usage, name: &str, level: u8) -> Outcome<bool> {
    if usage.source.spell.is_some_and(|own| level <= own) {
        return Ok(true);
    }
    let by = usage.by;
    let test = msg!("fifth-on", what = usage.label.clone(), target = label(name));
    let dice = Advantage::default().d20(casting_modifier(tx, by));
    let roll = tx.roll(&dice, Some(by), test.clone())?;
    let rolled = Rolled::new(by, roll.total, Some(BASE_DC + i64::from(level)));
    tx.log_secret(msg!(
        "fifth-log-test",
        who = tx.who(by),
        test = test,
        working = roll.working,
        total = roll.total,
        verdict = check::verdict(&rolled)
    ));
    Ok(rolled.success() == Some(true))
}

pub fn dispel(tx: &mut Tx, usage: &Usage, target: CreatureId) -> Outcome {
    let mut spells = Vec::new();
    for bond in bonds::on(tx, target).iter().filter(|bond| !bond.lasting.outlasts) {
        let spell =
            bond.usage.source.spell.map(|level| (bond.usage.by, bond.usage.name.clone(), level));
        spells.extend(spell.filter(|spell| !spells.contains(spell)));
    }
    if spells.is_empty() {
        tx.notice(msg!("fifth-notice-no-spell-on", who = tx.who(target)));
    }
    for (caster, name, level) in spells {
        if overcomes(tx, usage, &name, level)? {
            bonds::end_where(tx, target, |bond| {
                bond.usage.by == caster && bond.usage.name == name && !bond.lasting.outlasts
            })?;
        }
    }
    Ok(())
}

pub fn counter(tx: &mut Tx, usage: &Usage, caster: CreatureId) -> Outcome {
    let Some(casting) = tx.fifth.moment.casting.clone().filter(|own| own.by == caster) else {
        tx.notice(msg!("fifth-notice-nothing-to-counter", who = tx.who(caster)));
        return Ok(());
    };
    if !overcomes(tx, usage, &casting.name, casting.level)? {
        return Ok(());
    }
    tx.fifth.moment.edit().casting = None;
    let what = label(&casting.name);
    tx.log_public(msg!("fifth-log-countered", who = tx.who(caster), what = what.clone()));
    let was_waiting = tx.all_due::<Volley>().any(|(due, _)| due.creature() == caster);
    tx.drop_due(caster, |item| item.get::<Volley>().is_some());
    let is_its = |bond: &Bond| bond.usage.by == caster && bond.usage.name == casting.name;
    let bearers = tx.fifth.bonds.iter().filter(|(_, bonds)| bonds.iter().any(is_its));
    for bearer in bearers.map(|(&id, _)| id).collect::<Vec<_>>() {
        // It never took hold, so nothing follows from its end.
        for bond in tx.fifth.bonds.edit(bearer).iter_mut().filter(|bond| is_its(bond)) {
            bond.lasting.on.clear();
        }
        bonds::end_where(tx, bearer, is_its)?;
    }
    if !was_waiting {
        tx.notice(msg!("fifth-notice-countered-late", what = what));
    }
    Ok(())
}
