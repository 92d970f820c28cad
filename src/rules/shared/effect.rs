//! Conditions: timed, repeating, modifying or freezing.

use serde::{Deserialize, Serialize};

use super::notices;
use super::set::MAX_HP;
use crate::command::{
    Duration, Kind, Pairs, closest, command, read_number, refuse, same_name, words,
};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Blow, Event, Handler, Look, Mark, Outcome, Phase, Quantity, Slot, Timed, Tx,
};
use crate::world::{Anchor, CreatureId, Edge, Effect, Meter, Seconds};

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
        kind as "type": Option<String> = maybe(Kind::Name("damage")),
        modifiers as "STAT +N": Pairs = pairs(),
        freeze: bool = flag(),
        secret: bool = flag_or_key(),
    }

    pub struct Conceal("conceal") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
        name: String = arg(Kind::Name("effect")),
        off: bool = flag(),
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
    vec![Handler::of(effect), Handler::of(clear), Handler::of(conceal)]
}

/// An effect about to be given.
#[derive(Clone, Debug, Default)]
pub struct Condition {
    pub name: String,
    pub end: Option<Anchor>,
    /// A period, whether it heals, and the amount.
    pub beat: Option<(Seconds, bool, Dice)>,
    /// The type of the damage that repeats.
    pub damage_type: Option<String>,
    pub modifiers: Vec<(String, Number)>,
    pub freeze: bool,
    pub secret: bool,
}

impl Condition {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), freeze: name == STUNNED, ..Self::default() }
    }

    /// What a command describes. The GM is told of any part that will do nothing.
    pub fn read(tx: &mut Tx, command: &GiveEffect) -> Outcome<Self> {
        let condition = Self::described(tx, command)?;
        if let Some(&first) = command.who.first() {
            tx.expect_room(first, "modifiers", condition.modifiers.len().saturating_sub(1))?;
        }
        notices::misspelt(tx, "effect", &command.name);
        if let Some(kind) = &command.kind {
            notices::misspelt(tx, "damage", kind);
        }
        for key in notices::repeated_keys(tx, &command.modifiers) {
            tx.notice(msg!("notice-modifiers-add-up", key = key));
        }
        for (stat, _) in &command.modifiers {
            notices::unread_modifier(tx, &command.who, stat);
        }
        if let Some((period, _, amount)) = &condition.beat {
            notices::empty_amount(tx, amount);
            if command.lasts.is_some_and(|lasts| tx.seconds(lasts) < *period) {
                tx.notice(msg!("notice-never-beats", period = Arg::Span(*period)));
            }
        }
        Ok(condition)
    }

    fn described(state: &State, command: &GiveEffect) -> Outcome<Self> {
        let mut condition = Self::named(&state.ruleset.spelling("effect", &command.name));
        condition.freeze |= command.freeze;
        condition.secret = command.secret;
        condition.end = command.lasts.map(|duration| state.base().anchor_after(state, duration));
        if let Some((period, kind, amount)) = command.every.clone() {
            condition.beat = Some((state.seconds(period), kind == BeatKind::Heal, amount));
        }
        if let Some(kind) = &command.kind {
            if !matches!(command.every, Some((_, BeatKind::Damage, _))) {
                refuse!("error-type-without-damage", kind = kind);
            }
            condition.damage_type = Some(state.ruleset.spelling("damage", kind));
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

/// Gives an effect, in place of one of the same name. One that was secret stays so.
pub fn give(tx: &mut Tx, id: CreatureId, condition: &Condition) -> Outcome {
    let name = condition.name.clone();
    let earlier = take(tx, id, &name);
    match earlier {
        Some(_) => tx.emit(Event::EffectEnded { id, name: &name })?,
        None => tx.expect_room(id, "effects", tx.effects_of(id).len())?,
    }
    let secret = condition.secret || earlier.is_some_and(|earlier| earlier.secret);
    // A beat that can never do anything would only be work for the clock.
    let beat = match condition.beat.clone().filter(|(_, _, amount)| *amount.range().end() > 0) {
        Some((period, heals, amount)) => {
            tx.need_hp(id)?;
            Some(tx.schedule(
                Some(id),
                Anchor::Every(period),
                Beat { name: name.clone(), heals, amount, kind: condition.damage_type.clone() },
            ))
        }
        None => None,
    };
    let end = condition.end.map(|anchor| tx.schedule(Some(id), anchor, EffectEnd(name.clone())));
    let modifiers = condition
        .modifiers
        .iter()
        .map(|(stat, by)| (notices::modifier_key(tx, id, stat), *by))
        .collect();
    let effect = Effect { name, modifiers, freeze: condition.freeze, secret, end, beat };
    log(tx, secret, msg!("log-effect", who = tx.who(id), effect = label(tx, &effect)));
    tx.effects.edit(id).push(effect);
    refit_max_hp(tx, id);
    tx.emit(Event::Changed(id))
}

/// Ends an effect, and tells whether the creature had it.
pub fn end(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome<bool> {
    let Some(effect) = take(tx, id, name) else { return Ok(false) };
    let shown = Arg::term("effect", &effect.name);
    log(tx, effect.secret, msg!("log-effect-ended", who = tx.who(id), effect = shown));
    refit_max_hp(tx, id);
    tx.emit(Event::EffectEnded { id, name: &effect.name })?;
    tx.emit(Event::Changed(id))?;
    Ok(true)
}

fn log(tx: &mut Tx, is_secret: bool, line: Message) {
    if is_secret { tx.log_secret(line) } else { tx.log_public(line) }
}

fn is_secret(state: &State, id: CreatureId, name: &str) -> bool {
    state.effects_of(id).iter().any(|effect| effect.secret && effect.name == name)
}

pub fn refit_max_hp(tx: &mut Tx, id: CreatureId) {
    if let Some(own) = tx.own_max_hp(id) {
        fit_max_hp(tx, id, own);
    }
}

/// Gives a creature this maximum of its own, with its effects' modifiers on top. A higher maximum
/// heals nothing, and a lower one takes the HP above it.
pub(super) fn fit_max_hp(tx: &mut Tx, id: CreatureId, own: i64) {
    let modifiers = tx.effects_of(id).iter().flat_map(|effect| &effect.modifiers);
    let by: i64 = modifiers.filter(|(key, _)| key == MAX_HP).map(|(_, by)| by.floor()).sum();
    let max = tx.modified(id, Quantity::Stat(MAX_HP), (own + by).into()).floor();
    let max = max.clamp(1, limits::NUMBER.max(own));
    let Some(hp) = tx.hp(id).filter(|hp| hp.max != max || tx.own_max_hp(id) != Some(own)) else {
        return;
    };
    if let Some(health) = tx.health.get_mut(&id) {
        health.hp = Some(Meter { now: hp.now.min(max), max });
        health.lent = max - own;
    }
}

fn take(tx: &mut Tx, id: CreatureId, name: &str) -> Option<Effect> {
    let place = tx.effects_of(id).iter().position(|effect| same_name(&effect.name, name))?;
    let effect = tx.effects.edit(id).remove(place);
    effect.end.iter().chain(&effect.beat).for_each(|entry| drop(tx.agenda.remove(entry)));
    Some(effect)
}

pub fn clear(tx: &mut Tx, Clear { who: ids, name: typed }: Clear) -> Outcome {
    let name = tx.ruleset.spelling("effect", &typed);
    let mut any = false;
    for &id in &ids {
        // A save may hold it as typed, from before the rules knew that name.
        any |= end(tx, id, &name)? || end(tx, id, &typed)?;
    }
    if any { Ok(()) } else { Err(no_such_effect(tx, &ids, &name).into()) }
}

fn conceal(tx: &mut Tx, Conceal { who, name, off }: Conceal) -> Outcome {
    let name = tx.ruleset.spelling("effect", &name);
    let mut any = false;
    for &id in &who {
        let mut effects = tx.effects_of(id).iter();
        let Some(place) = effects.position(|effect| same_name(&effect.name, &name)) else {
            continue;
        };
        let effect = &mut tx.effects.edit(id)[place];
        effect.secret = !off;
        let shown = Arg::term("effect", &effect.name);
        tx.log_secret(msg!("log-concealed", who = tx.who(id), effect = shown, secret = !off));
        any = true;
    }
    if any { Ok(()) } else { Err(no_such_effect(tx, &who, &name).into()) }
}

fn no_such_effect(state: &State, ids: &[CreatureId], name: &str) -> Message {
    let own = ids.iter().flat_map(|&id| state.effects_of(id)).map(|effect| effect.name.as_str());
    msg!("error-no-effect", who = state.who_all(ids), name = name, near = closest(name, own))
}

/// Its name, with what is left of it.
pub fn label(state: &State, effect: &Effect) -> Message {
    let mut name = Arg::term("effect", &effect.name);
    if effect.secret {
        name = msg!("effect-kept-secret", name = name).into();
    }
    let end = effect.end.and_then(|end| state.agenda.get(&end));
    match end.map(|entry| (entry.anchor, entry.left(state.now()))) {
        Some((_, Some(left))) => msg!("effect-for", name = name, left = Arg::Span(left)),
        Some((Anchor::Turn { of, edge, skip }, _)) => {
            msg!(
                "effect-until",
                name = name,
                who = state.whose_turn(of),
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
    /// The type of its damage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
}

impl Timed for Beat {
    fn phase(&self) -> Phase {
        Phase::Beat
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let name = Arg::term("effect", &self.name);
        let line = msg!("log-beat", who = tx.who(slot.owner()), effect = name.clone());
        log(tx, is_secret(tx, slot.owner(), &self.name), line);
        let amount = tx.roll_amount(&self.amount, None, Message::plain(name))?;
        if self.heals {
            tx.heal(slot.owner(), amount)
        } else {
            let kind = self.kind.as_ref().and_then(|kind| tx.ruleset.damage_type(kind));
            tx.harm(slot.owner(), &Blow { kind, ..Blow::of(amount) })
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
