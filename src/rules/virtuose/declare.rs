//! The commands that start, steer, hold and remember actions, and movement.

use super::action::{self, Action};
use super::attempt::{Attempt, Purpose};
use super::charge::{self, Charge};
use super::trigger::{self, Cause};
use crate::command::{Args, Kind, Syntax, closest, refuse};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Command, Deed, Interruption, Outcome, Quantity, Tx};
use crate::world::{CreatureId, DueId};

pub fn commands() -> Vec<Command> {
    let of = |verb| Syntax::new(verb).arg("who", Kind::Creatures);
    let named = |verb| of(verb).arg("action", Kind::Name("action"));
    let described = |syntax: Syntax| {
        syntax
            .keyed("test", Kind::Name("stat"))
            .keyed("damage", Kind::Amount)
            .keyed("heal", Kind::Amount)
            .keyed_many("spend", &[("pool", Kind::Name("pool")), ("spend", Kind::COUNT)])
            .flag("calm")
    };
    let any = |verb| Syntax::new(verb).arg("who", Kind::AnyCreatures);
    vec![
        Command::new(
            described(named("act").maybe("cost", Kind::COUNT).keyed("on", Kind::Creatures)),
            act,
        ),
        Command::new(any("target").arg("target", Kind::Creatures), target),
        Command::new(of("charge").arg("points", Kind::Number), |tx, args| {
            each(tx, args, |tx, id| charge::add(tx, id, args.need("points")?))
        }),
        Command::new(of("hold"), |tx, args| each(tx, args, hold)),
        Command::new(of("release"), |tx, args| each(tx, args, release)),
        Command::new(of("idle"), |tx, args| each(tx, args, idle)),
        Command::new(of("move"), |tx, args| each(tx, args, move_freely)),
        Command::new(any("push"), |tx, args| {
            tx.log_public(msg!(
                "virtuose-log-pushed",
                who = tx.who_all(&args.need::<Vec<_>>("who")?)
            ));
            Ok(())
        }),
        Command::new(described(named("learn").arg("cost", Kind::COUNT)), learn),
        Command::new(named("forget"), forget),
    ]
}

fn each(tx: &mut Tx, args: &Args, mut run: impl FnMut(&mut Tx, CreatureId) -> Outcome) -> Outcome {
    args.need::<Vec<CreatureId>>("who")?.into_iter().try_for_each(|id| run(tx, id))
}

/// A new action if a cost is given, else a known one. Other words change it either way.
fn read_action(state: &State, id: CreatureId, args: &Args) -> Outcome<Action> {
    let name: String = args.need("action")?;
    let mut action = match (args.get("cost"), action::known(state, id, &name)) {
        (Some(cost), _) => Action { name: name.clone(), cost, ..Action::default() },
        (None, Some(known)) => known.clone(),
        (None, None) => {
            let near = closest(
                &name,
                action::actions(state, id).iter().map(|action| action.name.as_str()),
            );
            refuse!("virtuose-error-unknown-action", who = state.who(id), name = name, near = near)
        }
    };
    if name.ends_with('*') && !action.is_complex() {
        action.name.push('*');
    }
    if args.has("damage") || args.has("heal") {
        (action.damage, action.heal) = (args.get("damage"), args.get("heal"));
    }
    action.test = args.get::<String>("test").map(|stat| state.stat_key(id, &stat)).or(action.test);
    let pool = args.get::<String>("pool").map(|pool| state.pool_key(id, &pool));
    action.spend = pool.zip(args.get("spend")).or(action.spend);
    action.calm |= args.has("calm");
    action.check()?;
    Ok(action)
}

fn act(tx: &mut Tx, args: &Args) -> Outcome {
    each(tx, args, |tx, id| {
        tx.permit(id, Deed::Act)?;
        let action = read_action(tx, id, args)?;
        if let Some(stat) = &action.test {
            tx.need_stat(id, &tx.stat_key(id, stat))?;
        }
        if let Some((pool, amount)) = &action.spend {
            let pool = tx.pool_key(id, pool);
            let amount = tx.modified(id, Quantity::PoolCost(&pool), (*amount).into());
            tx.expect_in_pool(id, &pool, amount.floor())?;
        }
        if args.has("cost") {
            action::learn(tx, id, action.clone());
        }
        let targets: Vec<_> = args.get("on").unwrap_or_default();
        action::note_use(tx, id, &action, &targets);
        let attempt = Attempt::new(tx, action, Purpose::Act, targets);
        charge::start(tx, id, attempt)
    })
}

fn learn(tx: &mut Tx, args: &Args) -> Outcome {
    each(tx, args, |tx, id| {
        let action = read_action(tx, id, args)?;
        let (name, summary) = (action::label(&action.name), action.summary());
        tx.log_secret(msg!(
            "virtuose-log-learnt",
            who = tx.who(id),
            name = name,
            summary = summary
        ));
        action::learn(tx, id, action);
        Ok(())
    })
}

fn forget(tx: &mut Tx, args: &Args) -> Outcome {
    let name: String = args.need("action")?;
    each(tx, args, |tx, id| {
        let before = tx.virtuose.sheets.get(&id).cloned().unwrap_or_default();
        let mut sheet = before.clone();
        sheet.actions.retain(|action| !action::same_title(tx, &action.name, &name));
        sheet.reactions.retain(|reaction| !action::same_title(tx, &reaction.name, &name));
        if sheet == before {
            let near = closest(&name, sheet.actions.iter().map(|action| action.name.as_str()));
            refuse!("virtuose-error-unknown-action", who = tx.who(id), name = &name, near = near);
        }
        tx.virtuose.sheets.put(id, sheet);
        tx.log_secret(msg!("virtuose-log-forgot", who = tx.who(id), name = action::label(&name)));
        Ok(())
    })
}

/// The first of a creature's actions or Reactions that is due.
pub fn due_attempt(state: &State, id: CreatureId) -> Option<(DueId, &Attempt)> {
    state.due_of(id).find_map(|(due, item)| Some((due, item.get()?)))
}

fn target(tx: &mut Tx, args: &Args) -> Outcome {
    let targets: Vec<CreatureId> = args.need("target")?;
    each(tx, args, |tx, id| {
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
        tx.log_public(msg!("virtuose-log-target", who = tx.who(id), what = attempt.label(tx)));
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
    Ok(())
}
