//! Giving a dose of poison, and treating one.

use super::poison::{self, Delivery, Poison};
use super::poisoning::{self, Poisoning};
use crate::command::{Args, Kind, Syntax, refuse, same_name};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Command, Deed, Outcome, Slot, Tx};
use crate::world::CreatureId;

pub fn command() -> Command {
    let syntax = Syntax::new("hazard poison")
        .arg("who", Kind::Creatures)
        .arg("poison", Kind::Name("poison"))
        .maybe("delivery", Kind::Choice(Delivery::WORDS));
    Command::new(syntax, dose)
}

pub fn treat_command() -> Command {
    let syntax = Syntax::new("hazard treat")
        .arg("who", Kind::Creature)
        .arg("poison", Kind::Name("poison"))
        .maybe("total", Kind::Verdict)
        .keyed("by", Kind::Creature);
    Command::new(syntax, treat)
}

fn instances(state: &State, id: CreatureId, poison: &Poison) -> Vec<(Slot, Poisoning)> {
    let all = state.tasks::<Poisoning>(id);
    let same = all.filter(|(_, own)| same_name(&own.poison.name, &poison.name));
    same.map(|(slot, own)| (slot, own.clone())).collect()
}

fn dose(tx: &mut Tx, args: &Args) -> Outcome {
    let poison = poison::named(tx, &args.need::<String>("poison")?, poison::known(tx))?.clone();
    let word = args.get::<String>("delivery");
    let given = Delivery::ALL.into_iter().find(|way| Some(way.word()) == word.as_deref());
    let given = given.unwrap_or(poison.delivery);
    let delay = poison.delivery.delay_when(given);
    if delay.is_none() {
        let (name, usual) = (poison.label(), poison.delivery.label());
        tx.refuse_unless_waived(msg!(
            "hazards-error-delivery",
            poison = name,
            given = given.label(),
            usual = usual
        ))?;
    }
    for id in args.need::<Vec<CreatureId>>("who")? {
        let is_open = |(_, own): &(Slot, Poisoning)| own.takes_doses(tx.now());
        match instances(tx, id, &poison).into_iter().find(is_open) {
            Some((slot, own)) => own.strengthen(tx, slot),
            None => poisoning::start(tx, id, &poison, delay.unwrap_or(1))?,
        }
    }
    Ok(())
}

/// One total is set against each instance of the poison.
fn treat(tx: &mut Tx, args: &Args) -> Outcome {
    let id = args.need("who")?;
    let own = tx.tasks::<Poisoning>(id).map(|(_, own)| &own.poison);
    let poison = poison::named(tx, &args.need::<String>("poison")?, poison::known(tx).chain(own))?;
    let instances = instances(tx, id, poison);
    let Some((_, first)) = instances.first() else {
        refuse!("hazards-error-not-poisoned", who = tx.who(id), poison = poison.label())
    };
    let healer = args.get("by");
    healer.map(|healer| tx.permit(healer, Deed::Act)).transpose()?;
    let healer = healer.unwrap_or(id);
    let attempt = first.treatment().attempt(tx, healer, args.get("total").as_ref())?;
    for (slot, own) in instances {
        if own.treatment().judge(tx, healer, attempt) >= 0 {
            own.ease(tx, slot)?;
        }
    }
    Ok(())
}
