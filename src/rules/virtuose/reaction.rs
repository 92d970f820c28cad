//! Reactions and the cooldown that they share.

use serde::{Deserialize, Serialize};

use super::action::{self, Action, Reaction};
use super::attempt::{self, Attempt, Purpose};
use super::extras::Extras;
use super::openings::{Opening, openings, threat};
use super::trigger::{self, Cause};
use crate::command::{Kind, closest, command, refuse};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{
    Deed, Handler, Interruption, Look, Mark, Outcome, Phase, Slot, Timed, Tx, log_msg,
};
use crate::world::{CreatureId, DueId, Seconds};

pub const OPPORTUNITY_ATTACK: &str = "Opportunity Attack";

command! {
    pub struct React("react") {
        who: CreatureId = arg(Kind::Creature),
        reaction: Option<String> = maybe(Kind::Name("reaction")),
        cooldown: Option<i64> = keyed(Kind::COUNT),
        on: Vec<CreatureId> = keyed(Kind::Creatures),
        test: Option<String> = keyed(Kind::Name("stat")),
        damage: Option<Dice> = keyed(Kind::AmountWithPoints),
        defend: bool = flag(),
        extras: Extras = group(Extras::parameters().yielding()),
    }

    pub struct Pass("pass") {
        who: CreatureId = arg(Kind::Creature),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(react), Handler::of(pass)]
}

impl React {
    /// Takes a Reaction that the creature knows.
    pub fn known(who: CreatureId, reaction: &Reaction) -> Self {
        Self { who, reaction: Some(action::title(&reaction.name).to_owned()), ..Self::default() }
    }

    /// Takes a Reaction that is on offer. An Opportunity Attack names its target, since the newest
    /// trigger may be out of reach.
    pub fn offered(state: &State, open: &Opening) -> Self {
        let on = is_opportunity_attack(state, &open.reaction).then_some(open.actor);
        Self { on: on.into_iter().collect(), ..Self::known(open.id, &open.reaction) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cooldown;

impl Timed for Cooldown {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        if !tx.is_dead(slot.owner()) {
            tx.log_public_if_party(
                slot.owner(),
                msg!("virtuose-log-reaction-ready", who = tx.who(slot.owner())),
            );
        }
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Cooldown.public(msg!("virtuose-mark-reaction"))
    }
}

/// The seconds until the creature may react again.
pub fn ready_in(state: &State, id: CreatureId) -> Seconds {
    state.task::<Cooldown>(id).and_then(|(slot, _)| slot.left(state.now())).unwrap_or(0)
}

fn opportunity_attack(state: &State) -> Reaction {
    Reaction {
        name: OPPORTUNITY_ATTACK.to_owned(),
        cooldown: (*state.virtuose.house.opportunity_cooldown()).into(),
        triggers: vec![Cause::ComplexAction, Cause::Move],
        hostile: true,
        ..Reaction::default()
    }
}

/// Opportunity Attack borrows the Test and amount that it lacks from the first action with damage.
pub fn is_opportunity_attack(state: &State, reaction: &Reaction) -> bool {
    action::same_title(state, &reaction.name, OPPORTUNITY_ATTACK)
}

/// Opportunity Attack borrows what it lacks from the creature's first plain blow: an action with
/// damage that is not Complex, ranged or paid for.
fn armed(state: &State, id: CreatureId, reaction: Reaction) -> Reaction {
    if reaction.heal.is_some() || !is_opportunity_attack(state, &reaction) {
        return reaction;
    }
    let is_plain = |action: &&Action| {
        action.damage.is_some() && !action.is_complex() && !action.ranged && action.spend.is_none()
    };
    let Some(blow) = action::actions(state, id).iter().find(is_plain).cloned() else {
        return reaction;
    };
    let own = reaction.action();
    let mut action =
        if own.damage.is_some() { Action { test: blow.test, ..own.clone() } } else { blow };
    action.test = own.test.or(action.test);
    if own.damage.is_none() {
        action.modifier += own.modifier;
        action.secret += own.secret;
        action.delay = action.delay.max(own.delay);
    }
    if own.inflict.is_some() {
        action.inflict = own.inflict;
        action.lasts = own.lasts;
    }
    reaction.doing(action)
}

/// A creature's Reactions as it would use them now.
pub fn reactions(state: &State, id: CreatureId) -> Vec<Reaction> {
    known(state, id).into_iter().map(|reaction| armed(state, id, reaction)).collect()
}

/// A creature's Reactions as they are remembered, Opportunity Attack first.
fn known(state: &State, id: CreatureId) -> Vec<Reaction> {
    let mut all = vec![opportunity_attack(state)];
    for own in state.virtuose.sheets.get(&id).into_iter().flat_map(|sheet| &sheet.reactions) {
        match action::same_title(state, &own.name, OPPORTUNITY_ATTACK) {
            true => all[0] = own.clone(),
            false => all.push(own.clone()),
        }
    }
    all
}

/// A new Reaction if a cooldown is given, else a known one. Other words change it either way.
fn read_reaction(state: &State, id: CreatureId, command: &React) -> Outcome<Reaction> {
    let name = command.reaction.clone().unwrap_or_else(|| OPPORTUNITY_ATTACK.to_owned());
    let all = known(state, id);
    let exact = all.iter().position(|own| action::replaces(state, &name, &own.name, own.sample));
    let place =
        exact.or_else(|| all.iter().position(|own| action::same_title(state, &own.name, &name)));
    let mut reaction = match (command.cooldown.map(|seconds| seconds as u32), place) {
        (Some(cooldown), Some(0)) => Reaction { cooldown, ..all[0].clone() },
        (Some(cooldown), _) => Reaction { name: name.clone(), cooldown, ..Reaction::default() },
        (None, Some(place)) => all[place].clone(),
        (None, None) => {
            let near = closest(&name, all.iter().map(|reaction| reaction.name.as_str()));
            refuse!(
                "virtuose-error-unknown-reaction",
                who = state.who(id),
                name = name,
                near = near
            )
        }
    };
    crate::command::check_name(action::title(&name))?;
    if name.ends_with('*') && !reaction.name.ends_with('*') {
        reaction.name.push('*');
    }
    reaction.test = command.test.as_ref().map(|stat| state.stat_key(id, stat)).or(reaction.test);
    if command.damage.is_some() {
        reaction.damage = command.damage.clone();
        reaction.heal = None;
    }
    reaction.defend |= command.defend;
    let mut action = reaction.action();
    command.extras.change(state, &mut action);
    Ok(reaction.doing(action))
}

fn react(tx: &mut Tx, command: React) -> Outcome {
    let id = command.who;
    tx.permit(id, Deed::React)?;
    let typed = read_reaction(tx, id, &command)?;
    let reaction = armed(tx, id, typed.clone());
    reaction.action().check()?;
    if let left @ 1.. = ready_in(tx, id) {
        tx.refuse_unless_waived(msg!(
            "virtuose-error-cooldown",
            who = tx.who(id),
            left = Arg::Span(left)
        ))?;
    }
    if let Some(stat) = &reaction.test {
        tx.need_stat(id, &tx.stat_key(id, stat))?;
    }
    let (purpose, actor) = answer(tx, id, &reaction, &command.on)?;
    if command.cooldown.is_some() {
        remember(tx, id, typed)?;
    }
    tx.interrupt(id, Interruption::Reaction)?;
    tx.unschedule::<Cooldown>(id);
    let cooldown = i64::from(reaction.cooldown) + tx.stat_or(id, "cooldown_modifier", 0).floor();
    if cooldown > 0 {
        tx.schedule_in(id, cooldown, Cooldown);
    }
    let targets = if command.on.is_empty() { actor.into_iter().collect() } else { command.on };
    let attempt = Attempt::new(tx, reaction.action(), purpose, targets);
    tx.log_public(log_msg!(tx, "virtuose-log-reacts", who = tx.who(id), what = attempt.label(tx)));
    match attempt.needs_settling() {
        true => tx.fall_due_first(id, attempt),
        false => attempt.just_complete(tx, id)?,
    }
    Ok(())
}

/// Lets go of every Reaction that the creature is offered, so that nothing waits for it any more.
fn pass(tx: &mut Tx, Pass { who: id }: Pass) -> Outcome {
    if openings(tx).iter().all(|open| open.id != id) {
        refuse!("virtuose-error-nothing-to-pass", who = tx.who(id));
    }
    while let Some(against) = threat(tx, id) {
        attempt::note_defence(tx, against, id, false);
    }
    for reaction in known(tx, id) {
        for open in trigger::open_to(tx, id, &reaction) {
            trigger::answer(tx, open, id);
        }
    }
    tx.log_public_if_party(id, msg!("virtuose-log-passes", who = tx.who(id)));
    Ok(())
}

/// Takes up what the Reaction answers, and tells whom it aims at by default.
fn answer(
    tx: &mut Tx,
    id: CreatureId,
    reaction: &Reaction,
    targets: &[CreatureId],
) -> Outcome<(Purpose, Option<CreatureId>)> {
    let who = tx.who(id);
    let name = reaction.label();
    if reaction.defend {
        let against = threat(tx, id);
        match against {
            Some(against) => attempt::note_defence(tx, against, id, false),
            None => tx.refuse_unless_waived(msg!("virtuose-error-no-threat", who = who))?,
        }
        let strikes_back = against.filter(|_| reaction.damage.is_some());
        return Ok((Purpose::Defend(against), strikes_back.map(DueId::creature)));
    }
    let open = trigger::open_to(tx, id, reaction);
    let mut trigger = open.first().copied();
    if is_opportunity_attack(tx, reaction) && trigger.is_some() {
        let provoked = match targets {
            [] => open.iter().find(|&&own| trigger::was_in_reach(tx, own, id)).or(open.first()),
            [target] => open.iter().find(|own| own.1 == *target),
            _ => None,
        };
        match provoked {
            Some(&own) => trigger = Some(own),
            None => {
                let cause = msg!("virtuose-error-not-provoker", who = tx.who(open[0].1));
                tx.refuse_unless_waived(cause)?;
            }
        }
    }
    match trigger {
        Some(trigger) => trigger::answer(tx, trigger, id),
        None => {
            tx.refuse_unless_waived(msg!("virtuose-error-no-trigger", who = who, name = name))?
        }
    }
    Ok((Purpose::React, trigger.map(|trigger| trigger.1).filter(|_| reaction.heal.is_none())))
}

fn remember(tx: &mut Tx, id: CreatureId, reaction: Reaction) -> Outcome {
    let mut sheet = tx.virtuose.sheets.get(&id).cloned().unwrap_or_default();
    sheet.reactions.retain(|own| !action::replaces(tx, &reaction.name, &own.name, own.sample));
    tx.expect_room(id, "reactions", sheet.reactions.len())?;
    sheet.reactions.push(reaction);
    tx.virtuose.sheets.put(id, sheet);
    Ok(())
}
