//! Casting a spell with keywords, changing it while it lasts, and ending it.

use super::caster::{self, Role};
use super::cost::{Cost, Design, Parameter};
use super::payment::{self, Payment, Speech};
use super::spell::{self, Spell};
use crate::command::{Args, Kind, Refusal, Syntax, refuse};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Command, Deed, Outcome, Slot, Tx};
use crate::world::{Anchor, CreatureId};

pub fn commands() -> Vec<Command> {
    let cast_syntax = Parameter::all_in(Design::syntax("cast"), Kind::COUNT)
        .keyed("adjust", Kind::SIGNED)
        .flag("hidden");
    let on_spell =
        |verb, caster| Syntax::new(verb).arg("who", caster).arg("spell", Kind::Name("spell"));
    let extend_syntax = Parameter::all_in(on_spell("extend", Kind::Creature), Kind::SIGNED);
    vec![
        Command::new(spell::syntax(payment::syntax(cast_syntax)), cast),
        Command::new(spell::syntax(payment::syntax(extend_syntax)), extend),
        Command::new(
            on_spell("dismiss", Kind::AnyCreature).keyed("on", Kind::AnyCreatures),
            dismiss,
        ),
    ]
}

/// A spell as a command would leave it, with the payment for that. Forms count down from it.
pub struct Casting {
    pub spell: Spell,
    /// `None` for a change that is free.
    pub payment: Option<Payment>,
    /// Why the caster may not, keywords aside.
    pub bar: Option<Message>,
}

impl Casting {
    pub fn of_new(state: &State, args: &Args) -> Result<Self, Refusal> {
        let id = args.need("who")?;
        expect_harvester(state, id)?;
        let spell = Spell::read(state, id, args)?;
        let bar = caster::bar_to_using(state, id, &spell.design)?;
        let cost = spell.design.cost(state, args.get("adjust").unwrap_or(0), spell.hidden);
        // A Season that is not the caster's own is a better reason than a lack of its stat.
        let payment =
            Payment::new(state, id, spell.design.season, cost, Speech::read(state, args)?)
                .map_err(|refusal| bar.clone().map_or(refusal, Refusal::from))?;
        Ok(Self { spell, payment: Some(payment), bar })
    }

    pub fn of_extension(state: &State, args: &Args) -> Result<(Slot, Self), Refusal> {
        let id = args.need("who")?;
        let (slot, mut spell) = spell::cast_by(state, id, &args.need::<String>("spell")?, &[])?;
        let mut cost = Cost::default();
        for parameter in Parameter::ALL {
            let Some(change) = args.get::<i64>(parameter.word()) else { continue };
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
        spell.aim(args);
        let (speech, mut payment) = (Speech::read(state, args)?, None);
        if cost.total() > 0 || speech.words().next().is_some() {
            expect_harvester(state, id)?;
            payment = Some(
                Payment::new(state, id, spell.design.season, cost, speech)?.after(&spell.words),
            );
        }
        Ok((slot, Self { spell, payment, bar: state.forbids(id, Deed::Act) }))
    }

    /// Pays, and gives the spell with the keywords that it has now had.
    fn pay(self, tx: &mut Tx) -> Outcome<Spell> {
        let Self { mut spell, payment, bar } = self;
        bar.map_or(Ok(()), |cause| tx.refuse_unless_waived(cause))?;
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

fn cast(tx: &mut Tx, args: &Args) -> Outcome {
    let id = args.need("who")?;
    let spell = Casting::of_new(tx, args)?.pay(tx)?;
    log_cast(tx, id, &spell);
    let length = spell.length(tx, args);
    spell.begin(tx, id, length);
    Ok(())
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

fn extend(tx: &mut Tx, args: &Args) -> Outcome {
    let (slot, casting) = Casting::of_extension(tx, args)?;
    let mut changes = Parameter::ALL.map(Parameter::word).into_iter().chain(["on", "for", "note"]);
    if !changes.any(|word| args.has(word)) {
        refuse!("espri-error-no-change");
    }
    let spell = casting.pay(tx)?;
    let in_table = spell.design.length_in_table(tx).filter(|_| args.has("duration"));
    let end = args
        .get("for")
        .map(|length| tx.now() + tx.seconds(length))
        .or(in_table.map(|length| slot.since + length));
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

fn dismiss(tx: &mut Tx, args: &Args) -> Outcome {
    let (id, freed) = (args.need("who")?, args.get::<Vec<CreatureId>>("on").unwrap_or_default());
    let (slot, mut spell) = spell::cast_by(tx, id, &args.need::<String>("spell")?, &freed)?;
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
