//! The commands that start, steer, hold and remember actions, and movement.

use super::action::{self, Action};
use super::attempt::{Attempt, Purpose};
use super::charge::{self, Charge};
use super::engagement;
use super::extras::Extras;
use super::trigger::{self, Cause};
use crate::command::{Kind, closest, command, refuse};
use crate::dice::Dice;
use crate::message::msg;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Interruption, Outcome, Tx, log_msg};
use crate::world::{CreatureId, DueId};

command! {
    /// What `act` and `learn` can say of an action.
    pub struct Details {
        test: Option<String> = keyed(Kind::Name("stat")),
        damage: Option<Dice> = keyed(Kind::AmountWithPoints),
        heal: Option<Dice> = keyed(Kind::AmountWithPoints),
        spend: Option<(String, i64)> = keyed_many(&[("pool", Kind::Name("pool")), ("spend", Kind::COUNT)]),
        calm: bool = flag(),
        ranged: bool = flag(),
        extras: Extras = group(Extras::parameters()),
        weight: Option<i64> = keyed(Kind::COUNT),
    }

    pub struct Act("act") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        action: String = arg(Kind::Name("action")),
        cost: Option<i64> = maybe(Kind::COUNT),
        on: Vec<CreatureId> = keyed(Kind::Creatures),
        details: Details = group(Details::parameters()),
    }

    pub struct Learn("learn") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        action: String = arg(Kind::Name("action")),
        cost: i64 = arg(Kind::COUNT),
        details: Details = group(Details::parameters()),
    }

    pub struct Forget("forget") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        action: String = arg(Kind::Name("action")),
    }

    pub struct Target("target") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
        target: Vec<CreatureId> = arg(Kind::Creatures),
    }

    pub struct AddCharge("charge") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        points: Number = arg(Kind::Number),
    }

    pub struct Hold("hold") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
    }

    pub struct Release("release") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
    }

    pub struct Idle("idle") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
    }

    pub struct Move("move") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
    }

    pub struct Push("push") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![
        Handler::of(act),
        Handler::of(target),
        Handler::of(|tx, AddCharge { who, points }| {
            each(tx, &who, |tx, id| charge::add(tx, id, points))
        }),
        Handler::of(|tx, Hold { who }| each(tx, &who, hold)),
        Handler::of(|tx, Release { who }| each(tx, &who, release)),
        Handler::of(|tx, Idle { who }| each(tx, &who, idle)),
        Handler::of(|tx, Move { who }| each(tx, &who, move_freely)),
        Handler::of(push),
        Handler::of(learn),
        Handler::of(forget),
    ]
}

impl Act {
    /// Declares an action that the creature knows.
    pub fn known(id: CreatureId, action: &Action, on: Vec<CreatureId>) -> Self {
        Self {
            who: vec![id],
            action: action::title(&action.name).to_owned(),
            on,
            ..Self::default()
        }
    }
}

fn each(
    tx: &mut Tx,
    who: &[CreatureId],
    mut run: impl FnMut(&mut Tx, CreatureId) -> Outcome,
) -> Outcome {
    who.iter().try_for_each(|&id| run(tx, id))
}

fn push(tx: &mut Tx, Push { who }: Push) -> Outcome {
    tx.log_public(msg!("virtuose-log-pushed", who = tx.who_all(&who)));
    who.iter().for_each(|&id| engagement::part(tx, id));
    Ok(())
}

/// A new action if a cost is given, else a known one. The details change it either way.
fn read_action(
    state: &State,
    id: CreatureId,
    name: &str,
    cost: Option<i64>,
    details: &Details,
) -> Outcome<Action> {
    let mut action = match (cost, action::known(state, id, name)) {
        (Some(cost), _) => Action { name: name.to_owned(), cost, ..Action::default() },
        (None, Some(known)) => known.clone(),
        (None, None) => {
            let near =
                closest(name, action::actions(state, id).iter().map(|action| action.name.as_str()));
            refuse!("virtuose-error-unknown-action", who = state.who(id), name = name, near = near)
        }
    };
    if name.ends_with('*') && !action.is_complex() {
        action.name.push('*');
    }
    if details.damage.is_some() || details.heal.is_some() {
        action.damage = details.damage.clone();
        action.heal = details.heal.clone();
    }
    if let Some(stat) = &details.test {
        action.test = Some(state.stat_key(id, stat));
    }
    if let Some((pool, amount)) = &details.spend {
        action.spend = Some((state.pool_key(id, pool), *amount));
    }
    action.calm |= details.calm;
    action.ranged |= details.ranged;
    action.weight = details.weight.or(action.weight);
    details.extras.change(state, &mut action);
    action.check()?;
    Ok(action)
}

fn act(tx: &mut Tx, Act { who, action: name, cost, on, details }: Act) -> Outcome {
    each(tx, &who, |tx, id| {
        tx.permit(id, Deed::Act)?;
        let action = read_action(tx, id, &name, cost, &details)?;
        if let Some(stat) = &action.test {
            tx.need_stat(id, &tx.stat_key(id, stat))?;
        }
        if let Some((pool, amount)) = action.price(tx, id) {
            tx.expect_in_pool(id, &pool, amount)?;
        }
        if cost.is_some() {
            action::learn(tx, id, action.clone())?;
        } else if details.weight.is_some() {
            refuse!("virtuose-error-weight-once");
        }
        let targets: Vec<_> = on.clone();
        action::note_use(tx, id, &action, &targets);
        let attempt = Attempt::new(tx, action, Purpose::Act, targets);
        charge::start(tx, id, attempt)
    })
}

fn learn(tx: &mut Tx, Learn { who, action: name, cost, details }: Learn) -> Outcome {
    each(tx, &who, |tx, id| {
        let action = read_action(tx, id, &name, Some(cost), &details)?;
        let name = action.label();
        let summary = action.summary();
        tx.log_secret(msg!(
            "virtuose-log-learnt",
            who = tx.who(id),
            name = name,
            summary = summary
        ));
        action::learn(tx, id, action)
    })
}

fn forget(tx: &mut Tx, Forget { who, action: name }: Forget) -> Outcome {
    each(tx, &who, |tx, id| {
        let before = tx.virtuose.sheets.get(&id).cloned().unwrap_or_default();
        let mut sheet = before.clone();
        sheet.actions.retain(|own| !action::replaces(tx, &name, &own.name, own.sample));
        sheet.reactions.retain(|own| !action::replaces(tx, &name, &own.name, own.sample));
        if sheet == before {
            sheet.actions.retain(|own| !action::same_title(tx, &own.name, &name));
            sheet.reactions.retain(|own| !action::same_title(tx, &own.name, &name));
        }
        if sheet == before {
            let near = closest(&name, sheet.actions.iter().map(|action| action.name.as_str()));
            refuse!("virtuose-error-unknown-action", who = tx.who(id), name = &name, near = near);
        }
        tx.virtuose.sheets.put(id, sheet);
        tx.log_secret(msg!(
            "virtuose-log-forgot",
            who = tx.who(id),
            name = action::label_of(&name)
        ));
        Ok(())
    })
}

/// The first of a creature's actions or Reactions that is due.
pub fn due_attempt(state: &State, id: CreatureId) -> Option<(DueId, &Attempt)> {
    state.due_of(id).find_map(|(due, item)| Some((due, item.get()?)))
}

fn target(tx: &mut Tx, Target { who, target: targets }: Target) -> Outcome {
    each(tx, &who, |tx, id| {
        let attempt = if let Some((due, attempt)) = due_attempt(tx, id) {
            let attempt = attempt.clone().aimed(tx, targets.clone());
            tx.due.put(due, attempt.clone().into());
            attempt
        } else if let Some((slot, charge)) = tx.task::<Charge>(id) {
            let mut charge = charge.clone();
            charge.attempt = charge.attempt.aimed(tx, targets.clone());
            tx.reschedule(slot, slot.anchor, charge.clone());
            charge.attempt
        } else {
            refuse!("virtuose-error-no-action", who = tx.who(id))
        };
        if attempt.purpose == Purpose::Act {
            action::note_use(tx, id, &attempt.action, &targets);
        }
        engagement::close_in(tx, id, &attempt);
        tx.log_public(log_msg!(
            tx,
            "virtuose-log-target",
            who = tx.who(id),
            what = attempt.label(tx)
        ));
        Ok(())
    })
}

fn hold(tx: &mut Tx, id: CreatureId) -> Outcome {
    let is_action = |(_, attempt): &(DueId, &Attempt)| {
        matches!(attempt.purpose, Purpose::Act | Purpose::Support)
    };
    let due = tx.all_due::<Attempt>().filter(is_action).find(|(due, _)| due.creature() == id);
    let Some((due, attempt)) = due.map(|(due, attempt)| (due, attempt.clone())) else {
        refuse!("virtuose-error-nothing-to-hold", who = tx.who(id))
    };
    if !tx.is_up(id) {
        tx.permit(id, Deed::Act)?;
    }
    if tx.task::<Charge>(id).is_some() {
        refuse!("virtuose-error-hold-busy", who = tx.who(id));
    }
    tx.due.remove(&due);
    tx.log_public(msg!("virtuose-log-holds", who = tx.who(id), what = attempt.label(tx)));
    charge::hold(tx, id, attempt);
    Ok(())
}

fn release(tx: &mut Tx, id: CreatureId) -> Outcome {
    let Some((slot, attempt)) =
        charge::held(tx, id).map(|(slot, charge)| (slot, charge.attempt.clone()))
    else {
        refuse!("virtuose-error-nothing-held", who = tx.who(id))
    };
    tx.permit(id, Deed::Act)?;
    tx.agenda.remove(&slot.id);
    tx.log_public(msg!("virtuose-log-releases", who = tx.who(id), what = attempt.label(tx)));
    tx.fall_due(id, attempt);
    Ok(())
}

/// Lets a creature be, or stops doing so.
fn idle(tx: &mut Tx, id: CreatureId) -> Outcome {
    let waits = tx.virtuose.idle.remove(&id).is_none();
    if waits {
        tx.virtuose.idle.put(id, ());
    }
    tx.log_public(msg!("virtuose-log-idle", who = tx.who(id), waits = waits));
    Ok(())
}

fn move_freely(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.permit(id, Deed::Move)?;
    tx.log_public(msg!("virtuose-log-moves", who = tx.who(id)));
    tx.interrupt(id, Interruption::Movement)?;
    trigger::open(tx, id, vec![Cause::Move]);
    engagement::part(tx, id);
    Ok(())
}
