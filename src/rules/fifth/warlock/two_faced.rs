//! Lord Two-Faces.

use super::{CLASS, has, level};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::conditions::Affliction;
use crate::rules::fifth::sheet::{Defence, Limit, Rest};
use crate::rules::kit::{Outcome, Tx};
use crate::rules::shared::effect;
use crate::world::CreatureId;

const SMILING_COIN: &str = "Smiling Coin";
const GOOD_OMEN: &str = "Good Omen";
const BAD_OMEN: &str = "Bad Omen";
const PROTECTION: &str = "two-faced-protection";

pub fn is_fickle(state: &State, id: CreatureId) -> bool {
    has(state, id, "two-faced-coin")
}

/// Any die will do for the coin, with even for the smiling face.
fn smiles(tx: &mut Tx, id: CreatureId) -> Outcome<bool> {
    let smiles = tx.roll_amount(&Dice::of(1, 2), Some(id), msg!("fifth-roll-coin"))? % 2 == 0;
    tx.log_public(msg!("fifth-log-coin", smiles = smiles));
    tx.figure("success", smiles);
    Ok(smiles)
}

pub fn toss_coin(tx: &mut Tx, id: CreatureId) -> Outcome {
    if smiles(tx, id)? { Affliction::new(SMILING_COIN, None).inflict(tx, id) } else { Ok(()) }
}

pub fn spend_coin(tx: &mut Tx, id: CreatureId) -> Outcome {
    if effect::end(tx, id, SMILING_COIN)? {
        Ok(())
    } else {
        tx.refuse_unless_waived(msg!("fifth-error-no-coin", who = tx.who(id)))
    }
}

pub fn consult(tx: &mut Tx, id: CreatureId) -> Outcome {
    let omen = if smiles(tx, id)? { GOOD_OMEN } else { BAD_OMEN };
    Affliction::new(omen, None).inflict(tx, id)
}

/// Its number of sides.
pub fn magic_die(state: &State, id: CreatureId) -> u32 {
    let reached = CLASS.magic_die.range(..=level(state, id)).next_back();
    reached.or(CLASS.magic_die.first_key_value()).map_or(1, |(_, &sides)| sides)
}

/// Rolls a die with a face for each line of a table.
fn draw<T: Clone>(tx: &mut Tx, id: CreatureId, table: &[T], feature: &str) -> Outcome<Option<T>> {
    let purpose = Message::plain(Arg::term("feature", feature));
    let face = tx.roll_amount(&Dice::of(1, table.len() as u32), Some(id), purpose)?;
    Ok(table.get(face as usize - 1).cloned())
}

/// The pact weapon's new dice, unless it has changed today already.
pub fn blade_of_the_day(tx: &mut Tx, id: CreatureId) -> Outcome<Option<Dice>> {
    let today = Some(tx.time_of_day().day);
    if std::mem::replace(&mut tx.fifth.warlocks.edit(id).weapon_day, today) == today {
        return Ok(None);
    }
    draw(tx, id, &CLASS.fickle_blade, "pact-of-the-blade")
}

/// Dice that the GM names are the day's roll, made at the table.
pub fn blade_as_told(tx: &mut Tx, id: CreatureId, told: &Dice, own: &Dice) -> Outcome<Dice> {
    let today = Some(tx.time_of_day().day);
    let has_changed = std::mem::replace(&mut tx.fifth.warlocks.edit(id).weapon_day, today) == today;
    if has_changed && told != own || !CLASS.fickle_blade.contains(told) {
        tx.refuse_unless_waived(msg!("fifth-error-fickle-blade", who = tx.who(id)))?;
    }
    Ok(told.clone())
}

pub fn roll_resistances(tx: &mut Tx, id: CreatureId) -> Outcome {
    let mut wards = Vec::new();
    for table in &CLASS.fickle_wards {
        wards.extend(draw(tx, id, table, PROTECTION)?.map(Defence::from));
    }
    tx.log_public_if_party(
        id,
        msg!(
            "fifth-log-wards",
            who = tx.who(id),
            wards = Arg::list(wards.iter().map(Defence::label))
        ),
    );
    tx.fifth.warlocks.edit(id).resistances = wards;
    Ok(())
}

pub fn rested(tx: &mut Tx, id: CreatureId, rest: Rest) -> Outcome {
    effect::end(tx, id, SMILING_COIN)?;
    if rest == Rest::Short {
        return Ok(());
    }
    effect::end(tx, id, GOOD_OMEN)?;
    effect::end(tx, id, BAD_OMEN)?;
    if has(tx, id, PROTECTION) {
        Limit::once(rest).spend(
            tx,
            id,
            PROTECTION,
            Message::plain(Arg::term("feature", PROTECTION)),
        )?;
        roll_resistances(tx, id)?;
    }
    Ok(())
}
