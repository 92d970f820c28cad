//! What changes HP with no damage: a lowered maximum, stolen life, a fall to 0, a return.

use super::check::ABILITIES;
use super::effects::{Drain, Ending, Lasting, Leech, Usage};
use super::harm::Source;
use super::usage::Taken;
use super::{bonds, spells};
use crate::limits;
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::kit::{Outcome, Tx};
use crate::rules::shared::set::MAX_HP;
use crate::world::{CreatureId, Life, Meter};

fn total(tx: &Tx, taken: &Taken, only: Option<&str>) -> i64 {
    let only = only.map(|kind| tx.ruleset.spelling("damage", kind));
    let parts = taken.iter().flatten();
    let counted = parts.filter(|part| only.as_ref().is_none_or(|kind| *kind == part.kind));
    counted.map(|part| part.amount).sum()
}

/// Drains that end in the same way add up under one name, whoever dealt them.
fn name_for(ends: &[Ending]) -> &'static str {
    match ends {
        [] => "Diminished",
        _ if ends.contains(&Ending::ShortRest) => "Sapped",
        _ => "Drained",
    }
}

pub fn drain(tx: &mut Tx, usage: &Usage, drain: &Drain, id: CreatureId, taken: &Taken) -> Outcome {
    let amount = match &drain.amount {
        Some(dice) => tx.roll_amount(dice, Some(usage.by), usage.label.clone())?,
        None => total(tx, taken, drain.only.as_deref()),
    };
    let stat = drain.stat.as_deref().map_or(MAX_HP.to_owned(), |stat| tx.stat_key(id, stat));
    let from = level(tx, id, &stat);
    let is_merciful = usage.source.spell.is_some() && spells::leaves_one_hp(tx, Some(usage.by));
    let amount = if is_merciful { amount.min(from - 1) } else { amount };
    if amount <= 0 {
        return Ok(());
    }
    let has_own_end = drain.lasts.is_some() || drain.during.is_some();
    let name = if has_own_end { &usage.name } else { name_for(&drain.ends) };
    let earlier = tx.effects_of(id).iter().find(|effect| effect.name == name);
    let mut modifiers = earlier.map(|effect| effect.modifiers.clone()).unwrap_or_default();
    let lost = modifiers.iter().find(|(own, _)| *own == stat).map_or(0, |(_, by)| by.floor());
    modifiers.retain(|(own, _)| *own != stat);
    modifiers.push((stat.clone(), Number::from((lost - amount).max(-limits::NUMBER))));
    let lasting = Lasting {
        name: Some(name.into()),
        modifiers,
        ends: drain.ends.clone(),
        lasts: drain.lasts,
        during: drain.during.clone(),
        outlasts: true,
        ..Lasting::default()
    };
    let unheld =
        Usage { source: Source { held: false, ..usage.source }, end: None, ..usage.kept() };
    bonds::give(tx, &unheld, &lasting, id, None)?;
    let kills = from <= amount && (stat == MAX_HP || ABILITIES.contains(&stat.as_str()));
    let to = if kills { 0 } else { level(tx, id, &stat) };
    let line = match stat.as_str() {
        MAX_HP => msg!("fifth-log-max-hp", who = tx.who(id), from = from, to = to),
        _ => msg!(
            "log-pool",
            who = tx.who(id),
            pool = Arg::term("stat", &stat),
            from = from,
            to = to
        ),
    };
    tx.log_public_if_party(id, line);
    if kills {
        // No maximum is below 1, but nothing is left.
        let hp = tx.need_hp(id)?;
        tx.write_hp(id, Meter { now: 0, ..hp });
        tx.set_life(id, Life::Dead)?;
        drain.if_fatal.iter().for_each(|text| usage.remind(tx, text.as_str().into(), &[id]));
    }
    Ok(())
}

fn level(tx: &Tx, id: CreatureId, stat: &str) -> i64 {
    match stat {
        MAX_HP => tx.hp(id).map_or(0, |hp| hp.max),
        _ => tx.stat_or(id, stat, if ABILITIES.contains(&stat) { 10 } else { 0 }).floor(),
    }
}

pub fn leech(tx: &mut Tx, usage: &Usage, leech: &Leech, taken: &Taken) -> Outcome {
    let amount = total(tx, taken, leech.only.as_deref());
    tx.heal(usage.by, if leech.half { amount / 2 } else { amount })
}

pub fn drop_to_zero(tx: &mut Tx, id: CreatureId) -> Outcome {
    let hp = tx.need_hp(id)?;
    tx.write_hp(id, Meter { now: 0, ..hp });
    tx.log_public_if_party(id, msg!("fifth-log-drops", who = tx.who(id), from = hp.now));
    tx.match_life_to_hp(id)
}

pub fn revive(tx: &mut Tx, id: CreatureId, amount: i64) -> Outcome {
    let hp = tx.need_hp(id)?;
    let now = amount.clamp(1, hp.max.max(1));
    tx.write_hp(id, Meter { now, ..hp });
    let line = msg!("log-heal", who = tx.who(id), amount = now, from = 0, to = now);
    tx.log_public_if_party(id, line);
    tx.set_life(id, Life::Up)
}
