//! Using a feature, and knowing which ones could be used now.

use super::{
    CLASS, Feature, Power, ancient_wood, boons, deep, dialogs, extradimensional, features, fiend,
    immortal, level, limits, magic, two_faced,
};
use crate::command::refuse;
use crate::dice::Dice;
use crate::message::msg;
use crate::rules::State;
use crate::rules::fifth::boost::{self, Boost, Scope};
use crate::rules::fifth::casting::Cast;
use crate::rules::fifth::effects::Usage;
use crate::rules::fifth::hooks::{Timing, Usable};
use crate::rules::fifth::powers::{self, Use};
use crate::rules::fifth::ritual::Ritual;
use crate::rules::fifth::sheet::{Limit, known};
use crate::rules::fifth::spells::Targets;
use crate::rules::fifth::{conditions, targets};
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
    limits::check(tx, feature, usage)?;
    match feature.power {
        Some(Power::DeathPact) => {}
        Some(Power::Luck | Power::MagicDie) => permit_die(tx, by, feature)?,
        _ if tx.is_dead(by) => refuse!("error-dead", who = tx.who(by)),
        None | Some(Power::Raise | Power::FickleWards | Power::Resilience) => {}
        Some(Power::Sap) => powers::spend_reaction(tx, by)?,
        Some(_) => {
            tx.permit(by, Deed::Act)?;
            boons::step_from_shadows(tx, by)?;
        }
    }
    feature.limit().map(|limit| limit.spend(tx, by, &feature.id, feature.label())).transpose()?;
    tx.log_public(msg!("fifth-log-uses", who = tx.who(by), what = feature.label()));
    if feature.judged {
        tx.log_secret(msg!("fifth-log-judged", text = feature.text()));
    }
    match &feature.power {
        Some(power) => apply(tx, feature, power, usage),
        None => {
            tx.log_public_if_party(by, feature.text());
            tx.log_secret(msg!("fifth-log-only-recalled", what = feature.label()));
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
        Power::Luck => add_die(tx, feature, usage, 10),
        Power::MagicDie => add_die(tx, feature, usage, two_faced::magic_die(tx, by)),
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
        level = magic::pay_slot(tx, by, level)?;
    }
    if matches!(power, Power::CastOnEach(_)) {
        let target = usage.target(tx)?;
        let label = msg!("fifth-on", what = feature.label(), target = tx.who(target));
        Limit::PerDay(1).spend(tx, by, &format!("{} {}", feature.id, target.0), label)?;
    }
    let mut targets = usage.on.clone();
    if spell.targets == Targets::Place {
        // A corpse that is spoken to bears nothing.
        targets.retain(|&id| !tx.is_dead(id));
    } else if let Some(&dead) = targets.iter().find(|&&id| tx.is_dead(id)) {
        targets.retain(|&id| !tx.is_dead(id));
        if targets.is_empty() {
            refuse!("error-dead", who = tx.who(dead));
        }
    }
    if targets.is_empty() && !spell.is_hostile() {
        targets.push(by);
    }
    Cast { level, ..Cast::of(tx, by, &spell.name, targets) }.carry_out(tx)
}

/// The rolls that this feature's die may be added to, if it has one.
fn scope(feature: &Feature) -> Option<Scope> {
    match feature.power {
        Some(Power::Luck) => Some(Scope::ChecksAndSaves),
        Some(Power::MagicDie) => Some(Scope::AnyRoll),
        _ => None,
    }
}

fn has_use_left(state: &State, id: CreatureId, feature: &Feature) -> bool {
    feature.limit().is_none_or(|limit| limit.left(state, id, &feature.id) > 0)
}

pub fn holds_die(state: &State, id: CreatureId) -> bool {
    features(state, id).any(|feature| scope(feature).is_some() && has_use_left(state, id, feature))
}

/// The warlock is judged as it was when it rolled, before the roll took effect.
fn permit_die(tx: &mut Tx, by: CreatureId, feature: &Feature) -> Outcome {
    let then = boost::when_rolled(tx, by);
    if then.is_dead(by) {
        refuse!("error-dead", who = tx.who(by));
    }
    if feature.power != Some(Power::MagicDie) {
        return Ok(());
    }
    if let Some(cause) = then.forbids(by, Deed::React) {
        tx.refuse_unless_waived(cause)?;
    }
    powers::take_reaction(tx, by)
}

/// A number after the feature's name is the face that the die showed at the table.
fn add_die(tx: &mut Tx, feature: &Feature, usage: &Use, sides: u32) -> Outcome {
    let Some(scope) = scope(feature) else { return Ok(()) };
    let dice = usage.number(1, sides.into())?.map_or(Dice::of(1, sides), Dice::from);
    let on = match usage.on[..] {
        [] => None,
        [only] => Some(only).filter(|&only| only != usage.by),
        _ => refuse!("error-one-creature", name = tx.who_all(&usage.on)),
    };
    Boost { by: usage.by, dice, label: feature.label(), scope, on }.add(tx)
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
        Some(Power::DeathPact) => immortal::may_cheat_death(state, id),
        Some(Power::Luck) => !boost::when_rolled(state, id).is_dead(id),
        Some(Power::MagicDie) => {
            powers::has_reaction(state, id) && boost::when_rolled(state, id).may(id, Deed::React)
        }
        Some(Power::Sap) => powers::has_reaction(state, id) && state.may(id, Deed::React),
        Some(Power::CastWithSlot(_)) => {
            magic::castable_with_slot(state, id, 1).is_some() && state.may(id, Deed::Act)
        }
        Some(_) => state.may(id, Deed::Act),
    };
    is_possible && has_use_left(state, id, feature)
}

/// Whether the feature answers what has just happened.
fn is_offered(state: &State, id: CreatureId, feature: &Feature) -> bool {
    let struck = state.fifth.moment.hit.filter(|&(by, _)| by == id).map(|(_, target)| target);
    match feature.power {
        Some(Power::DeathPact) => true,
        Some(Power::Luck | Power::MagicDie) => {
            scope(feature).is_some_and(|scope| boost::has_failed(state, id, scope))
        }
        Some(Power::Hurl | Power::Entomb) => struck.is_some_and(|target| {
            // Damage that no attack roll led to is a spell's, or a hit that was rolled at the table.
            let has_cast = state.fifth.moment.casting.as_ref().is_some_and(|cast| cast.by == id);
            !state.is_dead(target)
                && conditions::away(state, target).is_none()
                && limits::has_hit(state, id, target, feature).unwrap_or(!has_cast)
        }),
        Some(Power::Raise) => struck.is_some_and(|target| {
            immortal::may_rise(state, target)
                && !targets::is_of_other_type(state, target, &feature.only)
        }),
        Some(Power::Sap) => ancient_wood::spell_in_the_air(state, id).is_some(),
        _ => false,
    }
}
