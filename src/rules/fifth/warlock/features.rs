//! Using a feature, and knowing which ones could be used now.

use super::{
    CLASS, Feature, Power, ancient_wood, boons, deep, dialogs, extradimensional, features, fiend,
    immortal, level, magic, two_faced,
};
use crate::command::refuse;
use crate::dice::Dice;
use crate::message::msg;
use crate::rules::State;
use crate::rules::fifth::effects::Usage;
use crate::rules::fifth::hooks::{Timing, Usable};
use crate::rules::fifth::powers::{self, Use};
use crate::rules::fifth::ritual::Ritual;
use crate::rules::fifth::saves::PendingSave;
use crate::rules::fifth::sheet::{Limit, known};
use crate::rules::fifth::spells::Cast;
use crate::rules::fifth::{check, has_flag};
use crate::rules::kit::{Deed, Outcome, Tx};
use crate::world::{CreatureId, MINUTE};

pub fn use_feature(tx: &mut Tx, usage: &Use) -> Outcome {
    let by = usage.by;
    if level(tx, by) == 0 {
        refuse!("fifth-error-no-warlock", who = tx.who(by));
    }
    let Some(feature) = CLASS.feature(known("feature", &usage.feature)?) else { return Ok(()) };
    if !feature.is_held(tx, by) {
        let lack = feature.lack(tx, by).unwrap_or_else(|| msg!("fifth-needs-learning"));
        tx.refuse_unless_waived(msg!(
            "fifth-error-needs",
            who = tx.who(by),
            what = feature.label(),
            lack = lack
        ))?;
    }
    if feature.id == "natures-armor" && !usage.on.is_empty() && ancient_wood::has_thorns(tx, by) {
        return ancient_wood::hurt_with_thorns(tx, by, usage.target(tx)?);
    }
    match feature.power {
        Some(Power::DeathPact) => {}
        _ if tx.is_dead(by) => refuse!("error-dead", who = tx.who(by)),
        None | Some(Power::Luck | Power::Raise | Power::FickleWards | Power::Resilience) => {}
        Some(Power::MagicDie | Power::Sap) => powers::spend_reaction(tx, by)?,
        Some(_) => {
            tx.permit(by, Deed::Act)?;
            boons::step_from_shadows(tx, by)?;
        }
    }
    feature.limit().map(|limit| limit.spend(tx, by, &feature.id, feature.label())).transpose()?;
    tx.log_public(msg!("fifth-log-uses", who = tx.who(by), what = feature.label()));
    match &feature.power {
        Some(power) => apply(tx, feature, power, usage),
        None => {
            tx.log_public_if_party(by, feature.text());
            Ok(())
        }
    }
}

fn apply(tx: &mut Tx, feature: &Feature, power: &Power, usage: &Use) -> Outcome {
    let by = usage.by;
    match power {
        Power::Cast(_) | Power::CastWithSlot(_) | Power::CastOnEach(_) => {
            cast(tx, feature, power, usage)
        }
        Power::Gain(effects) => {
            let mut own = Usage::new(by, &feature.id, feature.label());
            own.source.held = feature.held;
            own.apply(tx, effects, &[by])
        }
        Power::Ritual(minutes) => {
            Ritual::new(&feature.id, feature.label()).start(tx, by, i64::from(*minutes) * MINUTE)
        }
        Power::EldritchMaster => {
            Ritual { refills: true, ..Ritual::new(&feature.id, feature.label()) }
                .start(tx, by, MINUTE)
        }
        Power::PactWeapon => boons::shape_weapon(tx, usage),
        Power::Luck => add_die(tx, by, 10, feature),
        Power::MagicDie => add_die(tx, by, two_faced::magic_die(tx, by), feature),
        Power::Resilience => fiend::choose_resistance(tx, usage),
        Power::Hurl => fiend::hurl(tx, usage),
        Power::DeathPact => immortal::cheat_death(tx, usage),
        Power::Raise => immortal::raise(tx, usage),
        Power::Entomb => deep::entomb(tx, usage),
        Power::TimeJump => extradimensional::jump(tx, usage),
        Power::Coin => two_faced::toss_coin(tx, by),
        Power::Consult => two_faced::consult(tx, by),
        Power::FickleWards => two_faced::roll_resistances(tx, by),
        Power::Sap => ancient_wood::sap(tx, usage),
    }
}

fn cast(tx: &mut Tx, feature: &Feature, power: &Power, usage: &Use) -> Outcome {
    let Some(spell) = feature.spell() else { return Ok(()) };
    let by = usage.by;
    let mut level = spell.level;
    if matches!(power, Power::CastWithSlot(_)) {
        level = magic::pay(tx, by, level)?;
    }
    if matches!(power, Power::CastOnEach(_)) {
        let target = usage.target(tx)?;
        if has_flag(tx, target, "humanoid") {
            tx.refuse_unless_waived(msg!("fifth-error-not-outsider", who = tx.who(target)))?;
        }
        let label = msg!("fifth-on", what = feature.label(), target = tx.who(target));
        Limit::PerDay(1).spend(tx, by, &format!("{} {}", feature.id, target.0), label)?;
    }
    let targets =
        if usage.on.is_empty() && !spell.is_hostile() { vec![by] } else { usage.on.clone() };
    Cast::new(by, &spell.name, level, targets).carry_out(tx)
}

/// Rolls a die, and adds it to the d20 that the warlock has just rolled, if there is one.
fn add_die(tx: &mut Tx, by: CreatureId, sides: u32, feature: &Feature) -> Outcome {
    let bonus = tx.roll_amount(&Dice::of(1, sides), Some(by), feature.label())?;
    tx.figure("total", bonus);
    let Some(before) = open_roll(tx, by, feature) else { return Ok(()) };
    let rolled = check::Rolled { total: before.total + bonus, ..before };
    tx.log_secret(msg!(
        "fifth-log-boost",
        who = tx.who(by),
        from = before.total,
        bonus = bonus,
        total = rolled.total,
        verdict = check::verdict(&rolled)
    ));
    tx.figure("boosted", rolled.total);
    tx.figure("success", rolled.success());
    tx.fifth.moment.edit().roll = Some(rolled);
    Ok(())
}

fn open_roll(state: &State, id: CreatureId, feature: &Feature) -> Option<check::Rolled> {
    let takes_attacks = feature.power == Some(Power::MagicDie);
    state.fifth.moment.roll.filter(|roll| roll.by == id && (takes_attacks || !roll.is_attack))
}

/// The features that `use` would take now.
pub fn usable(state: &State, id: CreatureId) -> Vec<Usable> {
    let ready = features(state, id).filter(|feature| is_usable(state, id, feature));
    let describe = |feature: &'static Feature| Usable {
        name: &feature.id,
        label: feature.label(),
        text: feature.text(),
        timing: match feature.power {
            Some(Power::MagicDie | Power::Sap) => Timing::Reaction,
            Some(Power::Ritual(_)) => Timing::Ritual,
            _ => Timing::Action,
        },
        is_offered: is_offered(state, id, feature),
        aim: dialogs::aim,
    };
    ready.map(describe).collect()
}

fn is_usable(state: &State, id: CreatureId, feature: &Feature) -> bool {
    let is_possible = match &feature.power {
        None => false,
        Some(Power::DeathPact) => state.is_dead(id) && state.task::<immortal::Waking>(id).is_none(),
        Some(Power::Luck) => !state.is_dead(id),
        Some(Power::MagicDie | Power::Sap) => {
            powers::has_reaction(state, id) && state.may(id, Deed::React)
        }
        Some(Power::CastWithSlot(_)) => {
            magic::castable(state, id, 1).is_some() && state.may(id, Deed::Act)
        }
        Some(_) => state.may(id, Deed::Act),
    };
    is_possible && feature.limit().is_none_or(|limit| limit.left(state, id, &feature.id) > 0)
}

/// Whether the feature answers what has just happened.
fn is_offered(state: &State, id: CreatureId, feature: &Feature) -> bool {
    let struck = state.fifth.moment.hit.filter(|&(by, _)| by == id).map(|(_, target)| target);
    match feature.power {
        Some(Power::DeathPact) => true,
        Some(Power::Luck | Power::MagicDie) => {
            let has_failed =
                open_roll(state, id, feature).is_some_and(|roll| roll.success() == Some(false));
            has_failed || state.all_due::<PendingSave>().any(|(due, _)| due.creature() == id)
        }
        Some(Power::Hurl | Power::Entomb) => struck.is_some_and(|target| !state.is_dead(target)),
        Some(Power::Raise) => struck.is_some_and(|target| immortal::may_rise(state, target)),
        Some(Power::Sap) => ancient_wood::spell_in_the_air(state, id).is_some(),
        _ => false,
    }
}
