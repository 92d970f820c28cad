//! Short and long rests, Hit Dice, and the pools that rests refill.

use super::boost::{self, OpenAmount};
use super::lingering;
use super::temp_hp;
use serde::{Deserialize, Serialize};

use super::hooks::{self, Trigger};
use super::sheet::Rest;
use super::{check, conditions, spells, stat_block};
use crate::command::{Kind, command, words};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Activity, Choice, Deed, Dialog, Handler, Look, Mark, Outcome, Phase, Pick, Scene, Slot, Timed,
    Tx,
};
use crate::rules::shared::amounts::{self, SizePool, Spend};
use crate::world::{CreatureId, DAY, HOUR, Life, Seconds, Side};

pub const HIT_DICE: &str = "hit_dice";

command! {
    pub struct TakeRest("rest") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        length: Rest = arg(Rest::KIND),
    }

    pub struct RefillingPool("pool") {
        pool: SizePool = group(SizePool::parameters()),
        refill: Option<Rest> = maybe(Rest::KIND),
    }
}

words!(Rest { Short = "short", Long = "long" });

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(rest), Handler::of(spend), Handler::of(pool)]
}

impl Rest {
    fn length(self) -> Seconds {
        if self == Self::Long { 8 * HOUR } else { HOUR }
    }

    pub(super) fn label(self) -> Message {
        msg!("fifth-rest", long = self == Self::Long)
    }
}

/// The shortest rest that refills a pool.
pub fn refill_of(state: &State, id: CreatureId, pool: &str) -> Option<Rest> {
    let stated = stat_block(state, id).refills.get(pool).copied();
    stated
        .or_else(|| hooks::sources().find_map(|source| source.refill(pool)))
        .or_else(|| spells::is_slot_pool(pool).then_some(Rest::Long))
}

fn pool(tx: &mut Tx, RefillingPool { pool, refill }: RefillingPool) -> Outcome {
    amounts::pool(tx, pool.clone())?;
    let Some(rest) = refill else { return Ok(()) };
    for id in pool.who {
        let key = tx.pool_key(id, &pool.pool);
        tx.fifth.sheets.edit(id).refills.insert(key, rest);
    }
    Ok(())
}

/// Hit Dice heal as they are spent.
fn spend(tx: &mut Tx, command: Spend) -> Outcome {
    amounts::spend(tx, command.clone())?;
    let count = command.amount;
    if count == 0 || tx.ruleset.canonical("pool", &command.pool) != Some(HIT_DICE) {
        return Ok(());
    }
    for id in command.who {
        let of_class = hooks::sources().find_map(|source| source.hit_die(tx, id));
        let usual = of_class.unwrap_or((*tx.fifth.house.hit_die()).into());
        let sides = tx.stat_or(id, "hit_die", usual).floor().clamp(1, limits::NUMBER);
        let con = check::modifier(tx, id, "con");
        let bonus = if con == 0 { String::new() } else { format!("{:+}", con * count) };
        let what = Message::plain(Arg::term("pool", HIT_DICE));
        let purpose = msg!("fifth-roll-of", who = tx.who(id), what = what.clone());
        let roll = tx.roll(&Dice::parse(&format!("{count}d{sides}{bonus}"))?, Some(id), what)?;
        // No die heals less than nothing.
        let floored = roll.dice.iter().flatten().map(|&face| (i64::from(face) + con).max(0));
        let total = if roll.dice.is_empty() { roll.total } else { floored.sum() };
        tx.log_public_if_party(
            id,
            msg!("log-amount", purpose = purpose, working = roll.working, total = total),
        );
        tx.figure("total", total);
        lingering::heal_naturally(tx, id, total)?;
        boost::open_amount(tx, id, OpenAmount::Healing(vec![id]));
    }
    Ok(())
}

fn rest(tx: &mut Tx, TakeRest { who: ids, length: rest }: TakeRest) -> Outcome {
    for &id in &ids {
        match tx.life(id) {
            Life::Dying => tx.permit(id, Deed::Act)?,
            Life::Unconscious if rest == Rest::Long => {
                tx.refuse_unless_waived(msg!("fifth-error-rest-hp", who = tx.who(id)))?
            }
            _ => {}
        }
        tx.start_activity(id, rest.length(), Resting(rest))?;
    }
    tx.log_public(msg!("fifth-log-rest", who = tx.who_all(&ids), rest = rest.label()));
    if rest == Rest::Long {
        let end = tx.now() + rest.length();
        for id in ids.into_iter().filter(|&id| !counts(tx, id, end)).collect::<Vec<_>>() {
            tx.log_public_if_party(id, msg!("fifth-log-rest-too-soon", who = tx.who(id)));
        }
    }
    Ok(())
}

/// Whether a long rest that ends at this second is the first in 24 hours.
fn counts(state: &State, id: CreatureId, end: Seconds) -> bool {
    state.fifth.rested.get(&id).is_none_or(|last| end - last >= DAY)
}

/// Brings back the pools and the uses that this rest does.
pub fn restore_features(tx: &mut Tx, id: CreatureId, rest: Rest) -> Outcome {
    let pools = tx.pools.get(&id).cloned().unwrap_or_default();
    for (name, pool) in pools.into_iter().filter(|(_, pool)| pool.now < pool.max) {
        if refill_of(tx, id, &name).is_some_and(|needed| needed <= rest) {
            tx.shift_pool(id, &name, pool.max);
        }
    }
    if let Some(spent) = tx.fifth.spent.get_mut(&id) {
        spent.retain(|_, spent| spent.back > rest);
    }
    hooks::trigger(tx, Trigger::Rested { id, rest })
}

fn restore_body(tx: &mut Tx, id: CreatureId) -> Outcome {
    let now = tx.now();
    tx.fifth.rested.put(id, now);
    temp_hp::lose(tx, id);
    // First what holds the maximum down, so that all of it is healed.
    super::lingering::rested(tx, id, Rest::Long)?;
    conditions::shift_exhaustion(tx, id, -1)?;
    if let Some(hp) = tx.hp(id) {
        lingering::heal_naturally(tx, id, hp.max - hp.now)?;
    }
    if let Some(dice) = tx.pool(id, HIT_DICE).filter(|dice| dice.now < dice.max) {
        tx.shift_pool(id, HIT_DICE, (dice.max / 2).max(1));
    }
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resting(Rest);

impl Timed for Resting {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        let rest = if counts(tx, id, tx.now()) { self.0 } else { Rest::Short };
        tx.log_public(msg!("fifth-log-rested", who = tx.who(id), rest = rest.label()));
        if rest == Rest::Long {
            restore_body(tx, id)?;
        }
        restore_features(tx, id, rest)
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Action.public(self.0.label())
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        let name = if self.0 == Rest::Long { "Long Rest" } else { "Short Rest" };
        Some(Activity::timed(name, self.0.label(), state, slot))
    }
}

/// A rest for the marked, else for the party; then Hit Dice for each who could use some. A number
/// says how many.
pub fn dialog(scene: &Scene) -> Dialog {
    let party: Vec<_> = scene.on_side(Side::Party).filter(|&id| !scene.is_dead(id)).collect();
    let resting = if scene.marked.is_empty() { party.clone() } else { scene.marked.to_vec() };
    let lengths = [Rest::Short, Rest::Long];
    let mut choices = Vec::new();
    for length in lengths {
        choices.push(Choice::new(msg!("fifth-choice-rest", long = length == Rest::Long)));
    }
    let mut hurt = Vec::new();
    for id in party {
        let is_hurt = scene.hp(id).is_some_and(|hp| hp.now < hp.max);
        if let Some(dice) = scene.pool(id, HIT_DICE).filter(|dice| is_hurt && dice.now > 0) {
            let label = msg!("fifth-choice-hit-die", who = scene.who(id), left = dice.now).into();
            choices.push(Choice { label, ..Choice::creature(scene, id) });
            hurt.push(id);
        }
    }
    let title =
        if hurt.is_empty() { msg!("fifth-pick-rest") } else { msg!("fifth-pick-rest-or-dice") };
    let pick = Pick::new(title, choices, move |_, picked| match (picked.index, picked.number) {
        (Some(place), amount) if place >= lengths.len() => {
            let who = vec![hurt[place - lengths.len()]];
            Dialog::run(Spend { who, pool: HIT_DICE.to_owned(), amount: amount.unwrap_or(1) })
        }
        (Some(place), None) => {
            Dialog::run(TakeRest { who: resting.clone(), length: lengths[place] })
        }
        (Some(_), Some(_)) => Dialog::Refuse(msg!("fifth-error-whose-dice")),
        (None, _) => Dialog::Refuse(msg!("error-no-choice")),
    });
    Pick { takes_number: true, ..pick }.into()
}
