//! Reactions and the cooldown that they share.

use serde::{Deserialize, Serialize};

use super::action::{self, Action, Reaction};
use super::attempt::{self, Attempt, Purpose};
use super::charge::Charge;
use super::trigger::{self, Cause};
use crate::command::{Kind, closest, command, refuse};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Interruption, Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::world::{CreatureId, DueId, Seconds, Side};

pub const OPPORTUNITY_ATTACK: &str = "Opportunity Attack";

command! {
    pub struct React("react") {
        who: CreatureId = arg(Kind::Creature),
        reaction: Option<String> = maybe(Kind::Name("reaction")),
        cooldown: Option<i64> = keyed(Kind::COUNT),
        on: Vec<CreatureId> = keyed(Kind::Creatures),
        test: Option<String> = keyed(Kind::Name("stat")),
        damage: Option<Dice> = keyed(Kind::Amount),
        defend: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(react)]
}

impl React {
    /// Takes a Reaction that the creature knows.
    pub fn known(who: CreatureId, reaction: &Reaction) -> Self {
        Self { who, reaction: Some(action::title(&reaction.name).to_owned()), ..Self::default() }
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
fn armed(state: &State, id: CreatureId, reaction: Reaction) -> Reaction {
    let borrows =
        reaction.heal.is_none() && action::same_title(state, &reaction.name, OPPORTUNITY_ATTACK);
    match action::actions(state, id).iter().find(|action| borrows && action.damage.is_some()) {
        Some(Action { test, damage, .. }) => Reaction {
            test: reaction.test.or(test.clone()),
            damage: reaction.damage.or(damage.clone()),
            ..reaction
        },
        None => reaction,
    }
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

/// The first action due against the creature that it has not yet tried to ward off.
fn threat(state: &State, id: CreatureId) -> Option<DueId> {
    let threatens = |(due, attempt): &(DueId, &Attempt)| {
        let tried = attempt.defences.iter().any(|(defender, _)| *defender == id);
        due.creature() != id && attempt.is_harmful() && attempt.targets.contains(&id) && !tried
    };
    state.all_due::<Attempt>().find(threatens).map(|(due, _)| due)
}

/// The heroes who could still defend against the first thing that is due, if they knew how.
pub fn threatened(state: &State) -> Vec<CreatureId> {
    let Some((first, _)) = state.first_due() else { return Vec::new() };
    let can_try = |&id: &CreatureId| ready_in(state, id) == 0 && state.may(id, Deed::React);
    state
        .on_side(Side::Party)
        .filter(can_try)
        .filter(|&id| threat(state, id) == Some(first))
        .collect()
}

/// A Reaction that the rules allow right now.
pub struct Opening {
    pub id: CreatureId,
    pub reaction: Reaction,
    /// The creature that it answers.
    pub actor: CreatureId,
}

/// Defences first, then the answers to the newest trigger, from those who are fighting its actor.
pub fn openings(state: &State) -> Vec<Opening> {
    if state.virtuose.triggers.is_empty() && state.due.is_empty() {
        return Vec::new();
    }
    let mut openings = Vec::new();
    for id in state.ids().filter(|&id| ready_in(state, id) == 0 && state.may(id, Deed::React)) {
        for reaction in reactions(state, id) {
            let actor = match reaction.defend {
                true => threat(state, id).map(DueId::creature),
                false => trigger::newest(state, id, &reaction).map(|trigger| trigger.1),
            };
            let actor = actor.filter(|&actor| reaction.defend || state.is_up(actor));
            openings.extend(actor.map(|actor| Opening { id, reaction, actor }));
        }
    }
    let aims_at = |id, other| {
        let aimed = state.task::<Charge>(id).map(|(_, charge)| &charge.attempt.targets);
        let aimed = aimed.or_else(|| state.virtuose.recent.get(&id).map(|recent| &recent.targets));
        aimed.is_some_and(|targets| targets.contains(&other))
    };
    openings.sort_by_key(|open| {
        let is_hidden = state.is_hidden(open.id);
        let newest = std::cmp::Reverse(trigger::newest(state, open.id, &open.reaction));
        (
            !open.reaction.defend,
            is_hidden,
            newest,
            !aims_at(open.id, open.actor),
            !aims_at(open.actor, open.id),
        )
    });
    openings
}

/// A new Reaction if a cooldown is given, else a known one. Other words change it either way.
fn read_reaction(state: &State, id: CreatureId, command: &React) -> Outcome<Reaction> {
    let name = command.reaction.clone().unwrap_or_else(|| OPPORTUNITY_ATTACK.to_owned());
    let all = known(state, id);
    let place = all.iter().position(|reaction| action::same_title(state, &reaction.name, &name));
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
    Ok(reaction)
}

fn react(tx: &mut Tx, command: React) -> Outcome {
    let id = command.who;
    tx.permit(id, Deed::React)?;
    let typed = read_reaction(tx, id, &command)?;
    let reaction = armed(tx, id, typed.clone());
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
    let (purpose, actor) = answer(tx, id, &reaction)?;
    if command.cooldown.is_some() {
        remember(tx, id, typed);
    }
    tx.interrupt(id, Interruption::Reaction)?;
    tx.unschedule::<Cooldown>(id);
    let cooldown = i64::from(reaction.cooldown) + tx.stat_or(id, "cooldown_modifier", 0).floor();
    if cooldown > 0 {
        tx.schedule_in(id, cooldown, Cooldown);
    }
    let Reaction { name, test, damage, heal, .. } = reaction;
    let targets = if command.on.is_empty() { actor.into_iter().collect() } else { command.on };
    let attempt = Attempt::new(
        tx,
        Action { name, test, damage, heal, ..Action::default() },
        purpose,
        targets,
    );
    tx.log_public(msg!("virtuose-log-reacts", who = tx.who(id), what = attempt.label(tx)));
    match attempt.needs_settling() {
        true => tx.fall_due_first(id, attempt),
        false => attempt.just_complete(tx, id),
    }
    Ok(())
}

/// Takes up what the Reaction answers, and tells whom it aims at by default.
fn answer(
    tx: &mut Tx,
    id: CreatureId,
    reaction: &Reaction,
) -> Outcome<(Purpose, Option<CreatureId>)> {
    let who = tx.who(id);
    let name = action::label(&reaction.name);
    if reaction.defend {
        let against = threat(tx, id);
        match against {
            Some(against) => attempt::note_defence(tx, against, id, false),
            None => tx.refuse_unless_waived(msg!("virtuose-error-no-threat", who = who))?,
        }
        let strikes_back = against.filter(|_| reaction.damage.is_some());
        return Ok((Purpose::Defend(against), strikes_back.map(DueId::creature)));
    }
    let trigger = trigger::newest(tx, id, reaction);
    match trigger {
        Some(trigger) => trigger::answer(tx, trigger, id),
        None => {
            tx.refuse_unless_waived(msg!("virtuose-error-no-trigger", who = who, name = name))?
        }
    }
    Ok((Purpose::React, trigger.map(|trigger| trigger.1).filter(|_| reaction.heal.is_none())))
}

fn remember(tx: &mut Tx, id: CreatureId, reaction: Reaction) {
    let mut sheet = tx.virtuose.sheets.get(&id).cloned().unwrap_or_default();
    sheet.reactions.retain(|own| !action::same_title(tx, &own.name, &reaction.name));
    sheet.reactions.push(reaction);
    tx.virtuose.sheets.put(id, sheet);
}
