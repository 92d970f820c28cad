//! Settling or dropping what is due.

use super::amounts::expect_among;
use crate::command::{Kind, Verdict, command, refuse};
use crate::message::msg;
use crate::rules::kit::{Handler, Interruption, Outcome, Ruling, Tx};
use crate::world::CreatureId;

command! {
    pub struct Resolve("resolve") {
        verdict: Option<Verdict> = maybe(Kind::Verdict),
        /// Whose item it settles, if not the first that is due.
        who: Option<CreatureId> = maybe(Kind::AnyCreature),
        half: Vec<CreatureId> = keyed(Kind::AnyCreatures),
        spare: Vec<CreatureId> = keyed(Kind::AnyCreatures),
        full: bool = flag(),
    }

    pub struct Cancel("cancel") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(|tx, command| resolve(tx, command, Ruling::default())), Handler::of(cancel)]
}

/// `more` is what a base's own `resolve` adds to the ruling.
pub fn resolve(tx: &mut Tx, command: Resolve, more: Ruling) -> Outcome {
    let Resolve { verdict, who, half, spare, full } = command;
    let found = match who {
        Some(who) => {
            tx.due_of(who).next().ok_or_else(|| msg!("error-nothing-due-for", who = tx.who(who)))
        }
        None => tx.first_due().ok_or_else(|| msg!("error-nothing-due")),
    };
    let (id, item) = found?;
    let named = [half.as_slice(), &spare].concat();
    if !named.is_empty() {
        expect_among(tx, &named, &item.question(tx, id.creature()).targets)?;
    }
    let Some(item) = tx.due.remove(&id) else { return Ok(()) };
    item.settle(tx, id.creature(), &Ruling { verdict, half, spare, full, ..more })
}

fn cancel(tx: &mut Tx, Cancel { who: ids }: Cancel) -> Outcome {
    let mut any = false;
    for &id in &ids {
        any |= tx.interrupt(id, Interruption::Cancel)? || drop_first_due(tx, id)?;
    }
    if !any {
        refuse!("error-nothing-to-cancel", who = tx.who_all(&ids));
    }
    Ok(())
}

fn drop_first_due(tx: &mut Tx, id: CreatureId) -> Outcome<bool> {
    let Some((due, item)) = tx.due_of(id).next().map(|(due, item)| (due, item.clone())) else {
        return Ok(false);
    };
    tx.log_secret(msg!("log-dropped", who = tx.who(id), what = item.question(tx, id).label));
    tx.due.remove(&due);
    item.dropped(tx, id)?;
    Ok(true)
}
