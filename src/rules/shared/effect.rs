//! Conditions: timed, repeating, modifying or freezing.

use serde::{Deserialize, Serialize};

use crate::command::{
    Duration, Kind, Pairs, closest, command, read_number, refuse, same_name, words,
};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Blow, Event, Handler, Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::world::{Anchor, CreatureId, Edge, Effect, Seconds};

const STUNNED: &str = "Stunned";

command! {
    pub struct GiveEffect("effect") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        name: String = arg(Kind::Name("effect")),
        lasts as "for": Option<Duration> = keyed(Kind::Duration),
        every: Option<(Duration, BeatKind, Dice)> = keyed_many(&[
            ("every", Kind::Duration),
            ("beat", BeatKind::KIND),
            ("amount", Kind::Amount),
        ]),
        modifiers as "STAT +N": Pairs = pairs(),
        freeze: bool = flag(),
    }

    pub struct Clear("clear") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
        name: String = arg(Kind::Name("effect")),
    }
}

/// What a repeating effect does each time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BeatKind {
    Damage,
    Heal,
}
words!(BeatKind { Damage = "damage", Heal = "heal" });

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(effect), Handler::of(clear)]
}

/// An effect about to be given.
#[derive(Clone, Debug, Default)]
pub struct Condition {
    pub name: String,
    pub end: Option<Anchor>,
    /// A period, whether it heals, and the amount.
    pub beat: Option<(Seconds, bool, Dice)>,
    pub modifiers: Vec<(String, Number)>,
    pub freeze: bool,
}

impl Condition {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), freeze: name == STUNNED, ..Self::default() }
    }

    /// What a command describes.
    pub fn read(state: &State, command: &GiveEffect) -> Outcome<Self> {
        let mut condition = Self::named(&state.ruleset.spelling("effect", &command.name));
        condition.freeze |= command.freeze;
        condition.end = command.lasts.map(|duration| state.base().anchor_after(state, duration));
        if let Some((period, kind, amount)) = command.every.clone() {
            condition.beat = Some((state.seconds(period), kind == BeatKind::Heal, amount));
        }
        for (stat, by) in &command.modifiers {
            condition.modifiers.push((stat.clone(), read_number(by)?));
        }
        Ok(condition)
    }
}

fn effect(tx: &mut Tx, command: GiveEffect) -> Outcome {
    let condition = Condition::read(tx, &command)?;
    command.who.into_iter().try_for_each(|id| give(tx, id, &condition))
}

/// Gives an effect, in place of one of the same name.
pub fn give(tx: &mut Tx, id: CreatureId, condition: &Condition) -> Outcome {
    let name = condition.name.clone();
    if take(tx, id, &name).is_some() {
        tx.emit(Event::EffectEnded { id, name: &name })?;
    }
    let beat = match condition.beat.clone() {
        Some((period, heals, amount)) => {
            tx.need_hp(id)?;
            Some(tx.schedule(
                Some(id),
                Anchor::Every(period),
                Beat { name: name.clone(), heals, amount },
            ))
        }
        None => None,
    };
    let end = condition.end.map(|anchor| tx.schedule(Some(id), anchor, EffectEnd(name.clone())));
    let modifiers =
        condition.modifiers.iter().map(|(stat, by)| (tx.stat_key(id, stat), *by)).collect();
    let effect = Effect { name, modifiers, freeze: condition.freeze, end, beat };
    tx.log_public(msg!("log-effect", who = tx.who(id), effect = label(tx, &effect)));
    tx.effects.edit(id).push(effect);
    tx.emit(Event::Changed(id))
}

/// Ends an effect, and tells whether the creature had it.
pub fn end(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome<bool> {
    let Some(effect) = take(tx, id, name) else { return Ok(false) };
    tx.log_public(msg!(
        "log-effect-ended",
        who = tx.who(id),
        effect = Arg::term("effect", &effect.name)
    ));
    tx.emit(Event::EffectEnded { id, name: &effect.name })?;
    tx.emit(Event::Changed(id))?;
    Ok(true)
}

fn take(tx: &mut Tx, id: CreatureId, name: &str) -> Option<Effect> {
    let place = tx.effects_of(id).iter().position(|effect| same_name(&effect.name, name))?;
    let effect = tx.effects.edit(id).remove(place);
    effect.end.iter().chain(&effect.beat).for_each(|entry| drop(tx.agenda.remove(entry)));
    Some(effect)
}

pub fn clear(tx: &mut Tx, Clear { who: ids, name }: Clear) -> Outcome {
    let name = tx.ruleset.spelling("effect", &name);
    let mut any = false;
    for &id in &ids {
        any |= end(tx, id, &name)?;
    }
    if !any {
        let own = ids.iter().flat_map(|&id| tx.effects_of(id)).map(|effect| effect.name.as_str());
        refuse!(
            "error-no-effect",
            who = tx.who_all(&ids),
            name = &name,
            near = closest(&name, own)
        );
    }
    Ok(())
}

/// Its name, with what is left of it.
pub fn label(state: &State, effect: &Effect) -> Message {
    let name = Arg::term("effect", &effect.name);
    let end = effect.end.and_then(|end| state.agenda.get(&end));
    match end.map(|entry| (entry.anchor, entry.left(state.now()))) {
        Some((_, Some(left))) => msg!("effect-for", name = name, left = Arg::Span(left)),
        Some((Anchor::Turn { of, edge, skip }, _)) => {
            msg!(
                "effect-until",
                name = name,
                who = state.who(of),
                start = edge == Edge::Start,
                turns = skip + 1
            )
        }
        _ => Message::plain(name),
    }
}

/// The end of the effect of this name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EffectEnd(String);

impl Timed for EffectEnd {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        end(tx, slot.owner(), &self.0).map(drop)
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Effect.public(msg!("mark-effect-ends", name = Arg::term("effect", &self.0)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub name: String,
    pub heals: bool,
    pub amount: Dice,
}

impl Timed for Beat {
    fn phase(&self) -> Phase {
        Phase::Beat
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let name = Arg::term("effect", &self.name);
        tx.log_public(msg!("log-beat", who = tx.who(slot.owner()), effect = name.clone()));
        let amount = tx.roll_amount(&self.amount, None, Message::plain(name))?;
        if self.heals {
            tx.heal(slot.owner(), amount)
        } else {
            tx.harm(slot.owner(), &Blow::of(amount))
        }
    }

    fn is_inert(&self, state: &State, slot: Slot) -> bool {
        let id = slot.owner();
        let matters = match self.heals {
            true => state.hp(id).is_some_and(|hp| hp.now < hp.max),
            false => state.base().can_be_harmed(state, id),
        };
        !matters || state.is_dead(id) || *self.amount.range().end() <= 0
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Beat.public(Message::plain(Arg::term("effect", &self.name)))
    }
}
