//! Casting a spell with keywords, changing it while it lasts, and ending it.

use super::caster::{self, Role};
use super::cost::{Changes, Cost, Design, Outline, Parameter, Points};
use super::payment::{Keywords, Payment, Speech};
use super::spell::{self, Aim, Spell};
use crate::command::{Kind, Refusal, command, refuse};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Outcome, Slot, Tx};
use crate::world::{Anchor, CreatureId};

command! {
    pub struct Cast("cast") {
        who: CreatureId = arg(Kind::Creature),
        outline: Outline = group(Outline::parameters()),
        points: Points = group(Points::parameters()),
        adjust: Option<i64> = keyed(Kind::SIGNED),
        hidden: bool = flag(),
        keywords: Keywords = group(Keywords::parameters()),
        aim: Aim = group(Aim::parameters()),
    }

    pub struct Extend("extend") {
        who: CreatureId = arg(Kind::Creature),
        spell: String = arg(Kind::Name("spell")),
        changes: Changes = group(Changes::parameters()),
        keywords: Keywords = group(Keywords::parameters()),
        aim: Aim = group(Aim::parameters()),
    }

    pub struct Dismiss("dismiss") {
        who: CreatureId = arg(Kind::AnyCreature),
        spell: String = arg(Kind::Name("spell")),
        on: Vec<CreatureId> = keyed(Kind::AnyCreatures),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(cast), Handler::of(extend), Handler::of(dismiss)]
}

/// A spell as a command would leave it, with the payment for that. Forms count down from it.
pub struct Casting {
    pub spell: Spell,
    /// `None` for a change that is free.
    pub payment: Option<Payment>,
    /// Why the caster may not, keywords aside.
    pub objection: Option<Message>,
}

impl Casting {
    pub fn of_new(state: &State, cast: &Cast) -> Result<Self, Refusal> {
        let id = cast.who;
        expect_harvester(state, id)?;
        let design = Design::read(state, &cast.outline, &cast.points)?;
        let spell = Spell { hidden: cast.hidden, ..Spell::new(state, id, design, &cast.aim) };
        let objection = caster::objection_to_using(state, id, &spell.design)?;
        let cost = spell.design.cost(state, cast.adjust.unwrap_or(0), spell.hidden);
        let speech = Speech::read(state, &cast.keywords)?;
        // A Season that is not the caster's own is a better reason than a lack of its stat.
        let payment = Payment::new(state, id, spell.design.season, cost, speech)
            .map_err(|refusal| objection.clone().map_or(refusal, Refusal::from))?;
        Ok(Self { spell, payment: Some(payment), objection })
    }

    pub fn of_extension(state: &State, extend: &Extend) -> Result<(Slot, Self), Refusal> {
        let id = extend.who;
        let (slot, mut spell) = spell::cast_by(state, id, &extend.spell, &[])?;
        let mut cost = Cost::default();
        for (parameter, change) in extend.changes.given() {
            let now = spell.design.get(parameter);
            if !(0..=limits::NUMBER).contains(&(now + change)) {
                refuse!(
                    "espri-error-parameter",
                    parameter = parameter,
                    now = now,
                    limit = limits::NUMBER
                );
            }
            spell.design.costs.insert(parameter, now + change);
            cost.add(parameter, change.max(0));
        }
        spell.aim(&extend.aim);
        let speech = Speech::read(state, &extend.keywords)?;
        let mut payment = None;
        if cost.total() > 0 || speech.words().next().is_some() {
            expect_harvester(state, id)?;
            payment = Some(
                Payment::new(state, id, spell.design.season, cost, speech)?.after(&spell.words),
            );
        }
        Ok((slot, Self { spell, payment, objection: state.forbids(id, Deed::Act) }))
    }

    /// Pays, and gives the spell with the keywords that it has now had.
    fn pay(self, tx: &mut Tx) -> Outcome<Spell> {
        let Self { mut spell, payment, objection } = self;
        objection.map_or(Ok(()), |cause| tx.refuse_unless_waived(cause))?;
        spell.design.expect_in_table(tx)?;
        match payment {
            Some(payment) => {
                payment.pay(tx)?;
                spell.words.extend(payment.speech.words().cloned());
            }
            None => {
                ["cost", "paid", "gems", "rupture"].into_iter().for_each(|name| tx.figure(name, 0))
            }
        }
        Ok(spell)
    }
}

fn expect_harvester(state: &State, id: CreatureId) -> Result<(), Refusal> {
    if Role::of(state, id) == Some(Role::Sorcerer) {
        refuse!("espri-error-sorcerer", who = state.who(id));
    }
    Ok(())
}

fn cast(tx: &mut Tx, cast: Cast) -> Outcome {
    let spell = Casting::of_new(tx, &cast)?.pay(tx)?;
    log_cast(tx, cast.who, &spell);
    let length = spell.length(tx, &cast.aim);
    if length.is_none() && spell.design.get(Parameter::Duration) > 0 {
        tx.notice(msg!("espri-notice-no-length", spell = spell.name()));
    }
    spell.begin(tx, cast.who, length)
}

/// The players learn the name of a foe's spell only by analysis.
pub fn log_cast(tx: &mut Tx, id: CreatureId, spell: &Spell) {
    let targets: Vec<_> = spell.targets.keys().copied().collect();
    let line = msg!(
        "espri-log-cast",
        who = tx.who(id),
        spell = spell.name(),
        hidden = spell.hidden,
        count = targets.len(),
        targets = tx.who_all(&targets)
    );
    tx.log_public_if_party(id, line);
}

fn extend(tx: &mut Tx, extend: Extend) -> Outcome {
    let (slot, casting) = Casting::of_extension(tx, &extend)?;
    if extend.changes == Changes::default() && extend.aim == Aim::default() {
        refuse!("espri-error-no-change");
    }
    if casting.payment.is_some() {
        tx.expect_room(extend.who, "espri-keywords", casting.spell.words.len())?;
    }
    let spell = casting.pay(tx)?;
    let in_table = spell.design.length_in_table(tx).filter(|_| extend.changes.duration.is_some());
    let end = extend
        .aim
        .lasts
        .map(|length| tx.now() + tx.seconds(length))
        .or(in_table.map(|length| slot.since + length));
    if end.is_none() && extend.changes.duration.is_some() {
        tx.notice(msg!("espri-notice-same-end", spell = spell.name()));
    }
    let shape =
        Parameter::ALL.map(|name| msg!("card-stat", name = name, value = spell.design.get(name)));
    let line = msg!(
        "espri-log-extend",
        who = tx.who(slot.owner()),
        spell = spell.name(),
        shape = Arg::list(shape)
    );
    tx.log_public_if_party(slot.owner(), line);
    tx.reschedule(slot, end.map_or(slot.anchor, Anchor::At), spell);
    if end.is_some_and(|end| end <= tx.now()) { tx.fire(slot.id) } else { Ok(()) }
}

fn dismiss(tx: &mut Tx, Dismiss { who: id, spell, on: freed }: Dismiss) -> Outcome {
    let (slot, mut spell) = spell::cast_by(tx, id, &spell, &freed)?;
    if freed.is_empty() {
        return tx.fire(slot.id);
    }
    for &target in &freed {
        if spell.targets.remove(&target).is_none() {
            refuse!("espri-error-not-target", who = tx.who(target), spell = spell.name());
        }
    }
    tx.log_public_if_party(
        id,
        msg!("espri-log-freed", who = tx.who_all(&freed), spell = spell.name()),
    );
    tx.reschedule(slot, slot.anchor, spell);
    Ok(())
}
