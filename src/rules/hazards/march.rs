//! Overland travel. A march is on the agenda, so that it can stop for a decision and go on.

use serde::{Deserialize, Serialize};

use super::stamina::FATIGUE;
use super::symptoms;
use crate::command::{Kind, command, refuse, same_name};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Activity, Ailment, Deed, Handler, Interruption, Look, Mark, Outcome, Pace, Phase, Slot, Timed,
    Tx,
};
use crate::rules::shared::effect::{self, Condition};
use crate::world::{Anchor, CreatureId, DAY, EntryId, HOUR, Seconds};

pub const EASY_HOURS: usize = 8;
/// More fatigue than this in a day's march is exhausting.
const BEARABLE_FATIGUE: i64 = 5;
const EXHAUSTED: &str = "Exhausted";

command! {
    pub struct March("hazard march") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        hours: Option<i64> = maybe(Kind::Whole(1, limits::DURATION / HOUR)),
        fast: bool = flag(),
        cost: Option<Number> = keyed(Kind::Number),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(march)]
}

/// What the walkers of one march share. It comes up at the end of each hour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    walkers: Vec<CreatureId>,
    /// Whether the players may know how far it goes.
    public: bool,
    fast: bool,
    cost: Number,
    ends: Seconds,
    /// The slowest walker's miles an hour, taken anew as each hour begins.
    pace: f64,
    /// The sum of the paces of the hours done.
    covered: f64,
    hour_began: Seconds,
}

/// A walker's part in the [`Journey`] of this id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marching(EntryId);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarchedHour {
    began: Seconds,
    fatigue: i64,
}

/// Miles an hour on easy ground.
pub fn pace(state: &State, id: CreatureId, fast: bool) -> f64 {
    let [size, athletics, vitality] =
        ["size", "athletics", "vitality"].map(|key| state.stat_or(id, key, 0));
    let speed = symptoms::unslowed_speed(state, id);
    let legs = if fast { speed.max(vitality) } else { speed.min(vitality) };
    let pace = (Number::from(10) + size + athletics + legs).to_f64().max(0.0) / 4.0;
    if symptoms::is_slowed(state, id) { pace / 2.0 } else { pace }
}

pub fn slowest_pace(state: &State, walkers: &[CreatureId], fast: bool) -> f64 {
    walkers.iter().map(|&id| pace(state, id, fast)).reduce(f64::min).unwrap_or(0.0)
}

/// The hours of the day that ends with an hour begun at this second, less that hour.
pub fn day_before(
    state: &State,
    id: CreatureId,
    began: Seconds,
) -> impl Iterator<Item = &MarchedHour> {
    let hours = state.hazards.marched.get(&id).into_iter().flatten();
    hours.filter(move |hour| began - hour.began < DAY)
}

fn march(tx: &mut Tx, March { who: walkers, hours, fast, cost }: March) -> Outcome {
    tx.expect_clock_free(Pace::Skip)?;
    let under_way = walkers.iter().find_map(|&id| tx.task::<Marching>(id)).map(|(_, own)| own.0);
    let id = match (hours, under_way) {
        (Some(hours), _) => set_out(tx, walkers, hours, fast, cost.unwrap_or(1.into()))?,
        (None, Some(id)) if !fast && cost.is_none() => id,
        (None, _) => refuse!("hazards-error-no-hours"),
    };
    let ends = tx.entry::<Journey>(id).map_or(tx.now(), |(_, journey)| journey.ends);
    tx.pass_time(ends, Pace::Skip)?;
    if let Some((_, journey)) = tx.entry::<Journey>(id) {
        journey.clone().report(tx, "hazards-log-halt", ends - tx.now());
    }
    Ok(())
}

fn set_out(
    tx: &mut Tx,
    walkers: Vec<CreatureId>,
    hours: i64,
    fast: bool,
    cost: Number,
) -> Outcome<EntryId> {
    if cost <= Number::ZERO {
        refuse!("hazards-error-cost");
    }
    for &id in &walkers {
        tx.permit(id, Deed::Move)?;
        tx.interrupt(id, Interruption::NewActivity)?;
    }
    let now = tx.now();
    let pace = slowest_pace(tx, &walkers, fast);
    let line = msg!(
        "hazards-log-march",
        who = tx.who_all(&walkers),
        hours = hours,
        pace = Number::from_f64(pace),
        fast = fast,
        cost = cost
    );
    let ends = now + hours * HOUR;
    let public = walkers.iter().any(|&id| tx.is_party(id));
    let journey = Journey {
        walkers: walkers.clone(),
        public,
        fast,
        cost,
        ends,
        pace,
        covered: 0.0,
        hour_began: now,
    };
    journey.log(tx, line);
    let journey = tx.schedule(None, Anchor::Every(HOUR), journey);
    for id in walkers {
        tx.schedule(Some(id), Anchor::At(ends), Marching(journey));
    }
    Ok(journey)
}

/// Takes a creature that is leaving the game out of its march.
pub fn drop_out(tx: &mut Tx, id: CreatureId) {
    if let Some((_, marching)) = tx.task::<Marching>(id) {
        marching.clone().leave(tx, id);
    }
}

/// Counts an hour that has just ended, with the fatigue that it costs.
fn tire(tx: &mut Tx, id: CreatureId, fast: bool) -> Outcome {
    let began = tx.now() - HOUR;
    let mut day: Vec<_> = day_before(tx, id, began).cloned().collect();
    let fatigue = i64::from(fast) + i64::from(day.len() >= EASY_HOURS);
    let earlier: i64 = day.iter().map(|hour| hour.fatigue).sum();
    day.push(MarchedHour { began, fatigue });
    tx.hazards.marched.put(id, day);
    // From its first hour on, a walker's sheet has a fatigue to read and to correct.
    tx.stats.edit(id).entry(FATIGUE.to_owned()).or_default();
    tx.shift_stat(id, FATIGUE, fatigue)?;
    if fatigue == 0
        || earlier + fatigue <= BEARABLE_FATIGUE
        || tx.is_immune(id, Ailment::Exhaustion)
    {
        return Ok(());
    }
    if !tx.effects_of(id).iter().any(|effect| same_name(&effect.name, EXHAUSTED)) {
        effect::give(tx, id, &Condition::named(EXHAUSTED))?;
    }
    // Once for the day's march, however much longer it goes on.
    if earlier <= BEARABLE_FATIGUE {
        tx.base().exhaust(tx, id)?;
    }
    Ok(())
}

impl Journey {
    fn miles(&self, now: Seconds) -> f64 {
        let this_hour = self.pace * (now - self.hour_began) as f64 / HOUR as f64;
        (self.covered + this_hour) / self.cost.to_f64()
    }

    fn log(&self, tx: &mut Tx, line: Message) {
        if self.public { tx.log_public(line) } else { tx.log_secret(line) }
    }

    /// Gives `last.miles`, and logs them with a length of time.
    fn report(&self, tx: &mut Tx, key: &'static str, length: Seconds) {
        let miles = self.miles(tx.now());
        tx.figure("miles", miles);
        self.log(tx, msg!(key, miles = Number::from_f64(miles), length = Arg::Span(length)));
    }

    fn finish(&self, tx: &mut Tx, slot: Slot) {
        tx.agenda.remove(&slot.id);
        self.report(tx, "hazards-log-marched", tx.now() - slot.since);
    }
}

impl Timed for Journey {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        for &id in &self.walkers {
            tx.count_event()?;
            tire(tx, id, self.fast)?;
        }
        // Exhaustion may have killed a walker, who has then left, or the last of them.
        let Some((_, current)) = tx.entry::<Self>(slot.id) else { return Ok(()) };
        let journey = Self {
            pace: slowest_pace(tx, &current.walkers, self.fast),
            covered: self.covered + self.pace,
            hour_began: tx.now(),
            ..current.clone()
        };
        match tx.now() < self.ends {
            true => tx.reschedule(slot, slot.anchor, journey),
            false => journey.finish(tx, slot),
        }
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        None
    }
}

impl Marching {
    /// The others walk on.
    fn leave(&self, tx: &mut Tx, id: CreatureId) {
        let Some((slot, journey)) = tx.entry::<Journey>(self.0) else { return };
        let mut journey = journey.clone();
        journey.walkers.retain(|&walker| walker != id);
        match journey.walkers.is_empty() {
            true => journey.finish(tx, slot),
            false => tx.reschedule(slot, slot.anchor, journey),
        }
    }

    pub fn label(&self, state: &State) -> Message {
        let miles =
            state.entry::<Journey>(self.0).map_or(0.0, |(_, journey)| journey.miles(state.now()));
        msg!("hazards-card-march", miles = Number::from_f64((miles * 10.0).round() / 10.0))
    }
}

impl Timed for Marching {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    // The journey, which is older, has already counted the last hour.
    fn fire(&self, _: &mut Tx, _: Slot) -> Outcome {
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Action.public(msg!("hazards-march"))
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        Some(Activity::timed("March", msg!("hazards-march"), state, slot))
    }

    fn interrupted(&self, tx: &mut Tx, slot: Slot, _: Interruption) -> Outcome {
        let id = slot.owner();
        tx.log_public(msg!("log-interrupted", who = tx.who(id), what = msg!("hazards-march")));
        self.leave(tx, id);
        Ok(())
    }
}
