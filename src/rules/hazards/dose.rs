//! Giving a dose of poison, and treating one.

use super::poison::{self, Delivery, Poison};
use super::poisoning::{self, Poisoning};
use super::{air, victim};
use crate::command::{Kind, Verdict, command, refuse, same_name};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Ailment, Deed, Handler, Outcome, Slot, Tx};
use crate::world::CreatureId;

command! {
    pub struct Dose("hazard poison") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        poison: String = arg(Kind::Name("poison")),
        delivery: Option<Delivery> = maybe(Delivery::KIND),
    }

    pub struct Treat("hazard treat") {
        who: CreatureId = arg(Kind::Creature),
        poison: String = arg(Kind::Name("poison")),
        total: Option<Verdict> = maybe(Kind::Verdict),
        by: Option<CreatureId> = keyed(Kind::Creature),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(dose), Handler::of(treat)]
}

fn instances(state: &State, id: CreatureId, poison: &Poison) -> Vec<(Slot, Poisoning)> {
    let all = state.tasks::<Poisoning>(id);
    let same = all.filter(|(_, own)| same_name(&own.poison.name, &poison.name));
    same.map(|(slot, own)| (slot, own.clone())).collect()
}

fn spares(state: &State, id: CreatureId, given: Delivery) -> Option<Message> {
    if state.is_immune(id, Ailment::Poison) {
        return Some(msg!("hazards-error-immune", who = state.who(id)));
    }
    match given {
        Delivery::Inhaled if state.suffers(id, Ailment::Breathlessness) => {
            Some(msg!("hazards-error-not-inhaling", who = state.who(id)))
        }
        Delivery::Inhaled => air::needs_no_air(state, id),
        _ => None,
    }
}

fn dose(tx: &mut Tx, Dose { who, poison, delivery }: Dose) -> Outcome {
    let poison = poison::named(tx, &poison, poison::known(tx))?.clone();
    let given = delivery.unwrap_or(poison.delivery);
    let delay = poison.delivery.delay_when(given);
    if delay.is_none() {
        let name = poison.label();
        let usual = poison.delivery.label();
        tx.refuse_unless_waived(msg!(
            "hazards-error-delivery",
            poison = name,
            given = given.label(),
            usual = usual
        ))?;
    }
    for id in victim::unspared(tx, who, |state, id| spares(state, id, given))? {
        let is_open = |(_, own): &(Slot, Poisoning)| own.takes_doses(tx.now());
        match instances(tx, id, &poison).into_iter().find(is_open) {
            Some((slot, own)) => own.strengthen(tx, slot),
            None => poisoning::start(tx, id, &poison, delay.unwrap_or(1))?,
        }
    }
    Ok(())
}

/// One total is set against each instance of the poison.
fn treat(tx: &mut Tx, Treat { who: id, poison, total, by: healer }: Treat) -> Outcome {
    let own = tx.tasks::<Poisoning>(id).map(|(_, own)| &own.poison);
    let poison = poison::named(tx, &poison, poison::known(tx).chain(own))?;
    let instances = instances(tx, id, poison);
    let Some((_, first)) = instances.first() else {
        refuse!("hazards-error-not-poisoned", who = tx.who(id), poison = poison.label())
    };
    // A total with no healer named may be anyone's, but house dice are then the victim's own.
    if let Some(actor) = healer.or(total.is_none().then_some(id)) {
        tx.permit(actor, Deed::Act)?;
    }
    let healer = healer.unwrap_or(id);
    let attempt = first.treatment().attempt(tx, healer, total.as_ref())?;
    for (slot, own) in instances {
        if own.treatment().judge(tx, healer, attempt) >= 0 {
            own.ease(tx, slot)?;
        }
    }
    Ok(())
}
