//! A Rest: an activity on the clock, paid in HP and Flux when it ends.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::rest_score::{Conditions, Food, read_score};
use crate::command::{Kind, command, refuse};
use crate::limits;
use crate::message::msg;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Activity, Interruption, Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::rules::virtuose::scenario;
use crate::world::{CreatureId, DAY, HOUR, Life, Seconds};

pub const FLUX: &str = "flux";
pub const MOST_HOURS: i64 = limits::DURATION / HOUR;

command! {
    pub struct TakeRest("rest") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        hours: i64 = arg(Kind::Whole(1, MOST_HOURS)),
        score: Option<String> = keyed(Kind::Name("score")),
        water: bool = flag(),
        fed: bool = flag(),
        feast: bool = flag(),
        sleep: Option<i64> = keyed(Kind::COUNT),
        comfort: Option<i64> = keyed(Kind::COUNT),
        armor: bool = flag(),
        modifier: Option<i64> = maybe(Kind::SIGNED),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rest(Conditions);

/// What a creature's past Rests leave behind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rested {
    /// When each hour began that may still count against the day's limit.
    counted: VecDeque<Seconds>,
    /// The last Rest's, for the form to offer again.
    pub conditions: Conditions,
}

/// What a Rest brings.
pub struct Recovery {
    pub counted_hours: i64,
    pub hp: i64,
    pub flux: i64,
    counted: VecDeque<Seconds>,
}

impl Recovery {
    /// For a Rest of so many whole hours from the second `since`.
    pub fn of(state: &State, id: CreatureId, how: &Conditions, since: Seconds, hours: i64) -> Self {
        let house = &state.virtuose.house;
        let earlier = state.virtuose.downtime.rested.get(&id);
        let mut counted = earlier.map(|rested| rested.counted.clone()).unwrap_or_default();
        let mut counted_hours = 0;
        for began in (0..hours).map(|hour| since + hour * HOUR) {
            while counted.pop_front_if(|earlier| began - *earlier >= DAY).is_some() {}
            if counted.len() < house.rest().hours_a_day.into() {
                counted.push_back(began);
                counted_hours += 1;
            }
        }
        let points = how.score(house.rest(), hours).max(0) * counted_hours;
        let share = |share: &Number| (*share * points).floor().max(0);
        let hp = share(house.rest_hp_share());
        let flux = share(house.rest_flux_share());
        Self { counted_hours, hp, flux, counted }
    }
}

pub fn is_resting(state: &State, id: CreatureId) -> bool {
    state.task::<Rest>(id).is_some()
}

impl TakeRest {
    pub fn of(id: CreatureId, how: &Conditions) -> Self {
        let unless_zero = |number: i64| (number != 0).then_some(number);
        let rest = Self {
            who: vec![id],
            hours: how.hours,
            modifier: unless_zero(how.modifier),
            ..Self::default()
        };
        match how.quick {
            Some(score) => Self { score: Some(score.to_string()), ..rest },
            None => Self {
                water: how.water,
                fed: how.food == Food::Fed,
                feast: how.food == Food::Feast,
                sleep: unless_zero(how.sleep),
                comfort: unless_zero(how.comfort),
                armor: how.armor,
                ..rest
            },
        }
    }

    /// The word of the first part of the score that is given.
    fn first_part(&self) -> Option<&'static str> {
        let parts = [
            (Self::water.name, self.water),
            (Self::fed.name, self.fed),
            (Self::feast.name, self.feast),
            (Self::sleep.name, self.sleep.is_some()),
            (Self::comfort.name, self.comfort.is_some()),
            (Self::armor.name, self.armor),
        ];
        parts.into_iter().find_map(|(word, is_given)| is_given.then_some(word))
    }

    fn conditions(&self, state: &State) -> Outcome<Conditions> {
        let quick = self.score.as_ref().map(|typed| read_score(state, typed)).transpose()?;
        if let Some(part) = self.first_part().filter(|_| quick.is_some()) {
            refuse!("virtuose-error-score-and-parts", word = part);
        }
        let food = match self {
            Self { feast: true, .. } => Food::Feast,
            Self { fed: true, .. } => Food::Fed,
            _ => Food::Hungry,
        };
        Ok(Conditions {
            hours: self.hours,
            quick,
            water: self.water,
            food,
            sleep: self.sleep.unwrap_or(0),
            comfort: self.comfort.unwrap_or(0),
            armor: self.armor,
            modifier: self.modifier.unwrap_or(0),
        })
    }
}

pub fn rest(tx: &mut Tx, command: TakeRest) -> Outcome {
    let how = command.conditions(tx)?;
    let rules = tx.virtuose.house.rest().clone();
    if how.comfort > rules.most_comfort.into() {
        tx.refuse_unless_waived(msg!(
            "virtuose-error-comfort",
            most = i64::from(rules.most_comfort)
        ))?;
    }
    if how.sleep > how.hours {
        tx.notice(msg!("virtuose-notice-sleep", hours = how.hours));
    }
    if how.armor && how.comfort > 0 {
        tx.notice(msg!("virtuose-notice-armor"));
    }
    tx.figure("score", how.score(&rules, how.hours));
    for id in command.who {
        if tx.life(id) == Life::Dying {
            tx.refuse_unless_waived(msg!("virtuose-error-rest-dying", who = tx.who(id)))?;
        }
        if tx.is_party(id) {
            scenario::halt_journey(tx)?;
        }
        let counted = Recovery::of(tx, id, &how, tx.now(), how.hours).counted_hours;
        if counted < how.hours {
            tx.notice(msg!("virtuose-notice-hours", who = tx.who(id), hours = counted));
        }
        tx.start_activity(id, how.hours * HOUR, Rest(how.clone()))?;
        tx.virtuose.downtime.rested.edit(id).conditions = how.clone();
        let who = tx.who(id);
        let score = how.working(&rules, how.hours);
        tx.log_public_if_party(
            id,
            msg!("virtuose-log-rests", who = who, hours = how.hours, score = score),
        );
    }
    Ok(())
}

impl Rest {
    /// Pays the whole hours done.
    fn pay(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        let hours = (tx.now() - slot.since) / HOUR;
        let Recovery { counted_hours, hp, flux, counted } =
            Recovery::of(tx, id, &self.0, slot.since, hours);
        tx.virtuose.downtime.rested.edit(id).counted = counted;
        let score = self.0.score(tx.virtuose.house.rest(), hours);
        let line = msg!(
            "virtuose-log-rested",
            who = tx.who(id),
            early = hours < self.0.hours,
            score = score,
            hours = counted_hours,
            total = score.max(0) * counted_hours,
            lost = hours - counted_hours
        );
        tx.log_public_if_party(id, line);
        if tx.hp(id).is_some_and(|hp| hp.now < hp.max) {
            tx.heal(id, hp)?;
        }
        if flux > 0 && tx.pool(id, FLUX).is_some_and(|pool| pool.now < pool.max) {
            tx.shift_pool(id, FLUX, flux);
        }
        Ok(())
    }
}

impl Timed for Rest {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        self.pay(tx, slot)
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Action.public(msg!("virtuose-rest"))
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        Some(Activity::timed("Rest", msg!("virtuose-rest"), state, slot))
    }

    fn yields_to(&self, cause: Interruption) -> bool {
        !matches!(cause, Interruption::CalmAction | Interruption::Fall(Life::Unconscious))
    }

    fn interrupted(&self, tx: &mut Tx, slot: Slot, cause: Interruption) -> Outcome {
        if !matches!(cause, Interruption::Fall(_)) {
            return self.pay(tx, slot);
        }
        tx.log_public_if_party(
            slot.owner(),
            msg!("virtuose-log-rest-lost", who = tx.who(slot.owner())),
        );
        Ok(())
    }
}
