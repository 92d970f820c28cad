//! Settling or dropping what is due.

use super::amounts::expect_among;
use crate::command::{Args, Kind, Syntax, refuse};
use crate::message::msg;
use crate::rules::kit::{Command, Interruption, Outcome, Ruling, Tx};
use crate::world::CreatureId;

pub fn commands() -> Vec<Command> {
    let syntax = Syntax::new("resolve")
        .maybe("verdict", Kind::Verdict)
        .maybe("who", Kind::AnyCreature)
        .keyed("half", Kind::AnyCreatures)
        .keyed("spare", Kind::AnyCreatures)
        .flag("full");
    vec![
        Command::new(syntax, resolve),
        Command::new(Syntax::new("cancel").arg("who", Kind::AnyCreatures), cancel),
    ]
}

fn resolve(tx: &mut Tx, args: &Args) -> Outcome {
    let found = match args.get("who") {
        Some(who) => {
            tx.due_of(who).next().ok_or_else(|| msg!("error-nothing-due-for", who = tx.who(who)))
        }
        None => tx.first_due().ok_or_else(|| msg!("error-nothing-due")),
    };
    let (id, item) = found.map(|(id, item)| (id, item.clone()))?;
    let shares = |word| args.get::<Vec<CreatureId>>(word).unwrap_or_default();
    let ruling = Ruling {
        verdict: args.get("verdict"),
        half: shares("half"),
        spare: shares("spare"),
        full: args.has("full"),
    };
    if args.has("half") || args.has("spare") {
        let targets = item.question(tx, id.creature()).targets;
        expect_among(tx, &[ruling.half.as_slice(), &ruling.spare].concat(), &targets)?;
    }
    tx.due.remove(&id);
    item.settle(tx, id.creature(), &ruling)
}

fn cancel(tx: &mut Tx, args: &Args) -> Outcome {
    let ids: Vec<CreatureId> = args.need("who")?;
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
