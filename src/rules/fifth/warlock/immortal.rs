//! The Immortal Lord.

use crate::world::MINUTE;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::has;
use crate::command::{Duration, Verdict, closest, refuse};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::fifth::check::{Advantage, Test};
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::sheet::Rest;
use crate::rules::fifth::{has_flag, rest};
use crate::rules::kit::{
    Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Stop, Template, Timed, Tx,
};
use crate::rules::shared::add;
use crate::world::{CreatureId, HOUR, Life, Meter, Side};

/// The states of the body, each with its DC.
pub const BODIES: [(&str, i64); 3] = [("intact", 10), ("mutilated", 15), ("destroyed", 20)];
const ARMY: &str = "army-of-the-dead";
/// The built-in library's entry for what rises.
const ZOMBIE: &str = "Risen zombie";

pub fn pact_dc(state: &State, id: CreatureId, body_dc: i64) -> i64 {
    let earlier = state.fifth.warlocks.get(&id).map_or(0, |warlock| warlock.death_pacts);
    body_dc + 5 * earlier - if has(state, id, "half-dead") { 5 } else { 0 }
}

/// The pact is called on at once. A minute leaves the table time to finish the round.
fn is_fresh(state: &State, id: CreatureId) -> bool {
    state.health.get(&id).is_some_and(|health| state.now() - health.since <= MINUTE)
}

fn is_forsaken(state: &State, id: CreatureId) -> bool {
    state.fifth.warlocks.get(&id).is_some_and(|warlock| warlock.is_forsaken)
}

pub fn may_cheat_death(state: &State, id: CreatureId) -> bool {
    state.is_dead(id)
        && state.task::<Waking>(id).is_none()
        && is_fresh(state, id)
        && !is_forsaken(state, id)
}

pub fn has_returned(tx: &mut Tx, id: CreatureId) {
    tx.unschedule::<Waking>(id);
    if let Some(warlock) = tx.fifth.warlocks.get_mut(&id) {
        warlock.is_forsaken = false;
    }
}

pub fn cheat_death(tx: &mut Tx, usage: &Use) -> Outcome {
    let id = usage.by;
    if !tx.is_dead(id) || tx.task::<Waking>(id).is_some() {
        refuse!("fifth-error-death-pact", who = tx.who(id), dead = tx.is_dead(id));
    }
    if !may_cheat_death(tx, id) {
        tx.refuse_unless_waived(msg!(
            "fifth-error-death-is-final",
            who = tx.who(id),
            tried = is_forsaken(tx, id)
        ))?;
    }
    let typed = usage.choice.as_deref().unwrap_or(BODIES[0].0);
    let Some((body, body_dc)) =
        BODIES.into_iter().find(|(body, _)| tx.ruleset.canonical("choice", typed) == Some(body))
    else {
        let bodies = BODIES.map(|(body, _)| body);
        refuse!(
            "error-not-a-choice",
            word = typed,
            choices = Arg::list(bodies),
            near = closest(typed, bodies)
        )
    };
    let dc = pact_dc(tx, id, body_dc);
    tx.fifth.warlocks.edit(id).death_pacts += 1;
    let total = Test::Save.roll(tx, id, "cha", Some(dc), Advantage::default())?.total;
    tx.figure("dc", dc);
    tx.figure("total", total);
    tx.figure("success", total >= dc);
    tx.fifth.warlocks.edit(id).is_forsaken = total < dc;
    if total < dc {
        return Ok(());
    }
    let mut d6 = |figure, purpose| {
        let face = tx.roll_amount(&Dice::of(1, 6), Some(id), purpose)?;
        tx.figure(figure, face);
        Outcome::Ok(face)
    };
    let hours = d6("hours", msg!("fifth-roll-hours"))?;
    let hp = d6("hp", msg!("stat-hp"))?;
    let km = if body == "destroyed" { d6("km", msg!("fifth-roll-km"))? } else { 0 };
    tx.log_public_if_party(
        id,
        msg!(
            "fifth-log-death-pact",
            who = tx.who(id),
            wait = Arg::Span(hours * HOUR),
            hp = hp,
            km = km
        ),
    );
    tx.schedule_in(id, hours * HOUR, Waking(hp));
    Ok(())
}

/// The return from death, with so many HP.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waking(i64);

impl Timed for Waking {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        let hp = tx.need_hp(id)?;
        tx.write_hp(id, Meter { now: self.0.min(hp.max), ..hp });
        tx.set_life(id, Life::Up)?;
        let con = tx.base_stat(id, "con").unwrap_or(10.into()) - 1.into();
        tx.log_public_if_party(id, msg!("fifth-log-stigma", who = tx.who(id), con = con));
        tx.set_stat(id, "con", con)?;
        tx.stop(Stop::Completed);
        rest::restore_features(tx, id, Rest::Long)
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Action.public(msg!("fifth-mark-waking"))
    }
}

pub fn may_rise(state: &State, id: CreatureId) -> bool {
    state.creatures.contains(&id) && state.is_dead(id) && !has_flag(state, id, "undead")
}

/// The warlock has dropped a creature to 0 HP. Of one not known to be a humanoid, the GM decides.
pub fn raise_victim(tx: &mut Tx, by: CreatureId, fallen: CreatureId) -> Outcome {
    if has(tx, by, ARMY) && has_flag(tx, fallen, "humanoid") && may_rise(tx, fallen) {
        return schedule_rising(tx, by, fallen);
    }
    Ok(())
}

pub fn raise(tx: &mut Tx, usage: &Use) -> Outcome {
    if usage.on.is_empty() {
        refuse!("error-needs-word", word = "on");
    }
    for &id in &usage.on {
        if !may_rise(tx, id) {
            refuse!("fifth-error-no-corpse", who = tx.who(id));
        }
        schedule_rising(tx, usage.by, id)?;
    }
    Ok(())
}

fn schedule_rising(tx: &mut Tx, by: CreatureId, corpse: CreatureId) -> Outcome {
    let rounds = tx.roll_amount(&Dice::of(1, 6), None, msg!("fifth-roll-rounds"))?;
    tx.set_stat(corpse, "undead", 1.into())?;
    tx.log_public(msg!("fifth-log-will-rise", who = tx.who(corpse), rounds = rounds));
    // The warlock owns the entry, since the corpse leaves with the foes when the fight ends.
    tx.schedule(Some(by), tx.base().anchor_after(tx, Duration::Rounds(rounds)), Rising);
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rising;

impl Timed for Rising {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let library = tx.content.library(*tx.ruleset);
        let Some((entry, _)) = library.creature(ZOMBIE) else { return Ok(()) };
        let servant =
            Template { name: "Zombie".into(), side: tx.side(slot.owner()), ..entry.clone() };
        for id in add::spawn(tx, &servant, 1, &Vec::new())? {
            tx.schedule_in(id, HOUR, Servitude);
        }
        tx.stop(Stop::Completed);
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Alarm.public(msg!("fifth-mark-rising"))
    }
}

/// The hour that a zombie serves, and then the question of whether it has been mastered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Servitude;

impl Timed for Servitude {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        if !tx.is_dead(slot.owner()) {
            tx.fall_due(slot.owner(), Self);
        }
        Ok(())
    }

    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        Look::Alarm.public(msg!("fifth-mark-loose")).filter(|_| !state.is_dead(slot.owner()))
    }
}

impl Settle for Servitude {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let is_loose = ruling.verdict != Some(Verdict::Fail);
        if is_loose {
            tx.creatures.update(&id, |identity| identity.side = Side::Foe);
        }
        tx.log_public(msg!("fifth-log-loose", who = tx.who(id), loose = is_loose));
        Ok(())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        Question::new(msg!("fifth-mark-loose"), msg!("fifth-ask-loose", who = state.who(id)))
    }

    fn json(&self, _: &State, json: &mut Json) {
        json.insert("kind".into(), json!("zombie"));
    }
}
