//! Using a feature, and knowing which ones could be used now.

use serde::{Deserialize, Serialize};

use super::magic::{self, SLOTS};
use super::{
    CLASS, Feature, Power, ancient_wood, boons, deep, extradimensional, features, fiend, immortal,
    level, two_faced,
};
use crate::command::{Args, refuse};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::conditions::Affliction;
use crate::rules::fifth::sheet::{Limit, known};
use crate::rules::fifth::spells::Cast;
use crate::rules::fifth::{check, is, powers};
use crate::rules::kit::{
    Activity, Deed, Interruption, Look, Mark, Outcome, Phase, Slot, Timed, Tx,
};
use crate::world::{CreatureId, MINUTE, Seconds};

/// What came after the feature's name.
pub struct Use {
    pub by: CreatureId,
    pub on: Vec<CreatureId>,
    pub amount: Option<Dice>,
    pub choice: Option<String>,
}

impl Use {
    /// The one living creature that it is used on.
    pub fn target(&self, state: &State) -> Outcome<CreatureId> {
        match self.on[..] {
            [] => refuse!("error-needs-word", word = "on"),
            [only] if state.is_dead(only) => refuse!("error-dead", who = state.who(only)),
            [only] => Ok(only),
            _ => refuse!("error-one-creature", name = state.who_all(&self.on)),
        }
    }

    /// The amount, which must be a whole number within these bounds.
    pub fn number(&self, min: i64, max: i64) -> Outcome<Option<i64>> {
        let read = |dice: &Dice| crate::command::read_whole(&dice.to_string(), min, max);
        Ok(self.amount.as_ref().map(read).transpose()?)
    }
}

pub fn use_feature(tx: &mut Tx, by: CreatureId, typed: &str, args: &Args) -> Outcome {
    if level(tx, by) == 0 {
        refuse!("fifth-error-no-warlock", who = tx.who(by));
    }
    let Some(feature) = CLASS.feature(known("feature", typed)?) else { return Ok(()) };
    if !feature.is_held(tx, by) {
        let lack = feature.lack(tx, by).unwrap_or_else(|| msg!("fifth-needs-learning"));
        tx.refuse_unless_waived(msg!(
            "fifth-error-needs",
            who = tx.who(by),
            what = feature.label(),
            lack = lack
        ))?;
    }
    let usage = Use {
        by,
        on: args.get("on").unwrap_or_default(),
        amount: args.get("amount"),
        choice: args.get("choice"),
    };
    if feature.power == Some(Power::Thorns)
        && !usage.on.is_empty()
        && ancient_wood::has_thorns(tx, by)
    {
        return ancient_wood::prick(tx, by, usage.target(tx)?);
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
        Some(power) => apply(tx, feature, power, &usage),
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
        Power::Become(name, lasts) => {
            Affliction::new(name, lasts.map(|lasts| lasts.anchor(tx, by))).inflict(tx, by)
        }
        Power::Rite(minutes) => {
            Rite::new(&feature.id, feature.label()).start(tx, by, i64::from(*minutes) * MINUTE)
        }
        Power::EldritchMaster => {
            Rite { refills: true, ..Rite::new(&feature.id, feature.label()) }.start(tx, by, MINUTE)
        }
        Power::PactWeapon => boons::shape_weapon(tx, usage),
        Power::Luck => add_die(tx, by, 10, feature),
        Power::MagicDie => add_die(tx, by, two_faced::magic_die(tx, by), feature),
        Power::Resilience => fiend::choose_ward(tx, usage),
        Power::Hurl => fiend::hurl(tx, usage),
        Power::DeathPact => immortal::cheat_death(tx, usage),
        Power::Raise => immortal::raise(tx, usage),
        Power::Entomb => deep::entomb(tx, usage),
        Power::Flatten => extradimensional::flatten(tx, by),
        Power::TimeJump => extradimensional::jump(tx, usage),
        Power::Coin => two_faced::toss_coin(tx, by),
        Power::Consult => two_faced::consult(tx, by),
        Power::FickleWards => two_faced::roll_wards(tx, by),
        Power::Sap => ancient_wood::sap(tx, usage),
        Power::Thorns => ancient_wood::grow_thorns(tx, by),
    }
}

fn cast(tx: &mut Tx, feature: &Feature, power: &Power, usage: &Use) -> Outcome {
    let (Some(spell), by) = (feature.spell(), usage.by) else { return Ok(()) };
    let mut level = spell.level;
    if matches!(power, Power::CastWithSlot(_)) {
        level = magic::pay(tx, by, level)?;
    }
    if matches!(power, Power::CastOnEach(_)) {
        let target = usage.target(tx)?;
        if is(tx, target, "humanoid") {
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
pub fn usable(state: &State, id: CreatureId) -> impl Iterator<Item = &'static Feature> {
    features(state, id).filter(move |feature| {
        let is_possible = match &feature.power {
            None => false,
            Some(Power::DeathPact) => {
                state.is_dead(id) && state.task::<immortal::Waking>(id).is_none()
            }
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
    })
}

/// The usable features that answer what has just happened. They are the player's to take or leave.
pub fn offers(state: &State, id: CreatureId) -> impl Iterator<Item = &'static Feature> {
    let struck = state.fifth.moment.hit.filter(|&(by, _)| by == id).map(|(_, target)| target);
    usable(state, id).filter(move |feature| match feature.power {
        Some(Power::DeathPact) => true,
        Some(Power::Luck | Power::MagicDie) => {
            let has_failed =
                open_roll(state, id, feature).is_some_and(|roll| roll.success() == Some(false));
            has_failed
                || state
                    .all_due::<crate::rules::fifth::Trial>()
                    .any(|(due, _)| due.creature() == id)
        }
        Some(Power::Hurl | Power::Entomb) => struck.is_some_and(|target| !state.is_dead(target)),
        Some(Power::Raise) => struck.is_some_and(|target| immortal::may_rise(state, target)),
        Some(Power::Sap) => ancient_wood::spell_in_the_air(state, id).is_some(),
        _ => false,
    })
}

/// A ritual or a prayer, which takes the warlock's time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rite {
    name: String,
    label: Message,
    /// Whether the pact slots come back at its end.
    refills: bool,
}

impl Rite {
    pub fn new(name: &str, label: Message) -> Self {
        Self { name: name.to_owned(), label, refills: false }
    }

    pub fn start(self, tx: &mut Tx, id: CreatureId, length: Seconds) -> Outcome {
        tx.log_public(msg!(
            "fifth-log-rite",
            who = tx.who(id),
            what = self.label.clone(),
            length = Arg::Span(length)
        ));
        // It can be done during a rest, and so does not end one.
        tx.schedule_in(id, length, self);
        Ok(())
    }
}

impl Timed for Rite {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        tx.log_public(msg!("fifth-log-rite-done", who = tx.who(id), what = self.label.clone()));
        if let Some(slots) = tx.pool(id, SLOTS).filter(|_| self.refills) {
            tx.shift_pool(id, SLOTS, slots.max);
        }
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Action.public(self.label.clone())
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        Some(Activity::timed(&self.name, self.label.clone(), state, slot))
    }

    fn interrupted(&self, tx: &mut Tx, slot: Slot, _: Interruption) -> Outcome {
        powers::give_back(tx, slot.owner(), &self.name);
        tx.log_public(msg!(
            "log-interrupted",
            who = tx.who(slot.owner()),
            what = self.label.clone()
        ));
        Ok(())
    }
}
