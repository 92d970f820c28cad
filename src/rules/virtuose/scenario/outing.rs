//! The procedures that move the clock for the whole party: travel, searching and finding a ford.
//! Each puts an entry on the agenda and waits for it, so that it can be stopped and go on.

use serde::{Deserialize, Serialize};

use super::procedures::{Reach, Terrain, minutes};
use super::topic::unknown;
use super::wording::Wording;
use super::{numbers, story};
use crate::command::{Kind, command, refuse, same_name};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Activity, Deed, Handler, Interruption, Look, Mark, Outcome, Pace, Phase, Slot, Stop, Timed, Tx,
};
use crate::rules::virtuose::test::Test;
use crate::rules::{State, Task};
use crate::world::{Anchor, CreatureId, Entry, EntryId, Life, MINUTE, Seconds, Side};

command! {
    pub struct Walk("travel") {
        terrain: String = arg(Kind::Name("terrain")),
        hexes: Option<i64> = maybe(Kind::POSITIVE),
        navigator as "by": Option<CreatureId> = keyed(Kind::Creature),
        fog: bool = flag(),
    }

    pub struct SearchHex("search") {
        who: CreatureId = arg(Kind::Creature),
        elsewhere: bool = flag(),
    }

    pub struct FindFord("ford") {
        who: CreatureId = arg(Kind::Creature),
        reach: Option<String> = maybe(Kind::Name("reach")),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(travel), Handler::of(search), Handler::of(ford)]
}

/// The hex or the attempt under way. There is one at most, and it belongs to whoever leads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outing {
    goal: Goal,
    length: Seconds,
    /// The leader's Test, rolled at the end unless `points` holds its result.
    test: Option<Test>,
    points: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Goal {
    /// The `number`th of a journey of `of` hexes.
    Hex {
        terrain: Terrain,
        number: i64,
        of: i64,
    },
    Place,
    /// A search of the wrong hex, with the hints that it may yield.
    WrongHex(Vec<(u16, Wording)>),
    Ford {
        reach: Reach,
        per_point: i64,
    },
}

fn under_way(state: &State) -> Option<(Slot, &Outing)> {
    state.all_tasks::<Outing>().next()
}

/// Who leads what the party is doing, if it has been stopped on its way.
pub fn leader(state: &State) -> Option<CreatureId> {
    under_way(state)?.0.id.0
}

/// Gives up a journey that was stopped on its way.
pub fn halt_journey(tx: &mut Tx) -> Outcome {
    let is_journey = under_way(tx).is_some_and(|(_, it)| matches!(it.goal, Goal::Hex { .. }));
    if is_journey { give_up(tx) } else { Ok(()) }
}

fn give_up(tx: &mut Tx) -> Outcome {
    let Some((slot, outing)) = under_way(tx).map(|(slot, it)| (slot, it.clone())) else {
        return Ok(());
    };
    tx.agenda.remove(&slot.id);
    outing.interrupted(tx, slot, Interruption::Cancel)
}

/// Ends a journey with the hex under way, as an alarm does.
pub fn make_last_hex(tx: &mut Tx) {
    let Some((slot, mut outing)) = under_way(tx).map(|(slot, it)| (slot, it.clone())) else {
        return;
    };
    if let Goal::Hex { number, of, .. } = &mut outing.goal {
        *of = *number;
        tx.reschedule(slot, slot.anchor, outing);
    }
}

/// The whole party gets to its feet, which ends Rests and Complex Actions.
fn set_out(tx: &mut Tx) -> Outcome {
    tx.expect_clock_free(Pace::Skip)?;
    give_up(tx)?;
    let party: Vec<_> = tx.on_side(Side::Party).collect();
    party.into_iter().try_for_each(|id| tx.interrupt(id, Interruption::Movement).map(drop))
}

/// Moves the clock until the outing is over or something else stops it. Tells how many legs ended.
fn see_through(tx: &mut Tx) -> Outcome<i64> {
    let mut legs = 0;
    let mut has_rung = false;
    while let Some((own, _)) = under_way(tx) {
        let end = tx.now() + own.left(tx.now()).unwrap_or(1);
        let ends_too = |(&id, entry): (&EntryId, &Entry<Task>)| {
            id != own.id
                && entry.anchor == own.anchor
                && entry.task.activity(tx, Slot::of(id, entry)).is_some()
        };
        let is_alone = !tx.agenda.iter().any(ends_too);
        let stops = tx.pass_time(end, Pace::Skip)?;
        let has_ended = tx.now() == end;
        legs += i64::from(has_ended);
        has_rung |= stops.contains(&Stop::Alarm);
        let is_expected =
            |stop| stop == Stop::Alarm || stop == Stop::Completed && has_ended && is_alone;
        if !stops.into_iter().all(is_expected) {
            break;
        }
    }
    if has_rung {
        tx.stop(Stop::Alarm);
    }
    if let Some((slot, outing)) = under_way(tx) {
        let left = Arg::Span(slot.left(tx.now()).unwrap_or(0));
        tx.log_secret(msg!("virtuose-log-outing-stopped", what = outing.label(), left = left));
    }
    Ok(legs)
}

fn travel(tx: &mut Tx, Walk { terrain: typed, hexes, navigator, fog }: Walk) -> Outcome {
    let rules = numbers(tx, "travel", |it| &it.travel)?;
    let terrain = rules.terrains.iter().find(|it| same_name(&it.id, &typed) || it.name.is(&typed));
    let terrain =
        terrain.ok_or_else(|| unknown(&typed, rules.terrains.iter().map(|it| &*it.id)))?;
    let of = hexes.unwrap_or(1);
    if of * minutes(terrain.minutes) > limits::DURATION {
        refuse!("error-duration-limit", years = limits::YEARS);
    }
    let mut test = None;
    if let Some(id) = navigator.filter(|_| terrain.trackless) {
        tx.permit(id, Deed::Move)?;
        let need = if fog { rules.need_in_fog } else { rules.need };
        let secret = Test { unseen: true, ..Test::needing(tx, id, &rules.test, need) };
        secret.apparent_threshold(tx, id)?;
        test = Some(secret);
    }
    if fog && test.is_none() {
        tx.notice(msg!("virtuose-notice-fog", trackless = terrain.trackless));
    }
    set_out(tx)?;
    story::move_on(tx);
    let leader = navigator.or_else(|| tx.on_side(Side::Party).find(|&id| tx.is_up(id)));
    let goal = Goal::Hex { terrain: terrain.clone(), number: 1, of };
    Outing { goal, length: minutes(terrain.minutes), test, points: None }.begin(tx, leader)?;
    let hexes = see_through(tx)?;
    tx.figure("hexes", hexes);
    tx.figure("lost", false);
    Ok(())
}

/// Starts an attempt, in place of what its maker was doing.
fn take_up(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.permit(id, Deed::Act)?;
    set_out(tx)?;
    tx.interrupt(id, Interruption::NewActivity).map(drop)
}

fn search(tx: &mut Tx, SearchHex { who: id, elsewhere }: SearchHex) -> Outcome {
    let rules = numbers(tx, "search", |it| &it.search)?;
    take_up(tx, id)?;
    let points = Test::needing(tx, id, &rules.test, 0).roll(tx, id)?.points;
    let length = minutes(rules.minutes) + (-points).max(0) * minutes(rules.per_failure_point);
    let length = length.min(limits::DURATION);
    tx.figure("minutes", length / MINUTE);
    let goal = if elsewhere { Goal::WrongHex(rules.hints) } else { Goal::Place };
    Outing { goal, length, test: None, points: Some(points) }.begin(tx, Some(id))?;
    see_through(tx).map(drop)
}

fn ford(tx: &mut Tx, FindFord { who: id, reach }: FindFord) -> Outcome {
    let river = numbers(tx, "river", |it| &it.river)?;
    let typed = reach.unwrap_or_default();
    let is_meant =
        |it: &&Reach| typed.is_empty() || same_name(&it.id, &typed) || it.name.is(&typed);
    let reach = river.reaches.iter().find(is_meant).cloned();
    let reach = reach.ok_or_else(|| unknown(&typed, river.reaches.iter().map(|it| &*it.id)))?;
    take_up(tx, id)?;
    let test = Test::needing(tx, id, &river.ford_test, 0);
    test.apparent_threshold(tx, id)?;
    let goal = Goal::Ford { reach, per_point: river.shallower_per_point.into() };
    let length = minutes(river.ford_minutes);
    Outing { goal, length, test: Some(test), points: None }.begin(tx, Some(id))?;
    see_through(tx).map(drop)
}

impl Outing {
    /// A face that the table has already told is used at once, in case the clock stops on the way.
    fn begin(mut self, tx: &mut Tx, leader: Option<CreatureId>) -> Outcome {
        if tx.has_typed_faces() {
            self.points = self.result(tx, leader)?;
        }
        tx.schedule(leader, Anchor::At(tx.now() + self.length), self);
        Ok(())
    }

    fn result(&self, tx: &mut Tx, leader: Option<CreatureId>) -> Outcome<Option<i64>> {
        match (self.points, &self.test, leader) {
            (None, Some(test), Some(id)) => Ok(Some(test.roll(tx, id)?.points)),
            _ => Ok(self.points),
        }
    }

    /// A search of the wrong hex looks like any other.
    fn label(&self) -> Message {
        match &self.goal {
            Goal::Hex { terrain, number, of } => {
                msg!("virtuose-hex", terrain = &terrain.name, number = *number, of = *of)
            }
            Goal::Place | Goal::WrongHex(_) => msg!("virtuose-searching"),
            Goal::Ford { .. } => msg!("virtuose-fording"),
        }
    }
}

impl Timed for Outing {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let points = self.result(tx, slot.id.0)?.unwrap_or(0);
        let who = tx.who(slot.owner());
        let length = Arg::Span(self.length);
        match &self.goal {
            &Goal::Hex { ref terrain, number, of } => {
                if points >= 0 && number < of {
                    let goal = Goal::Hex { terrain: terrain.clone(), number: number + 1, of };
                    return Self { goal, points: None, ..self.clone() }.begin(tx, slot.id.0);
                }
                tx.figure("hexes", number);
                tx.figure("lost", points < 0);
                let name = &terrain.name;
                let length = Arg::Span(self.length * number);
                tx.log_public(msg!(
                    "virtuose-log-walked",
                    terrain = name,
                    hexes = number,
                    length = length
                ));
                if points < 0 {
                    tx.log_secret(msg!("virtuose-log-lost"));
                }
            }
            Goal::Place => tx.log_public(msg!("virtuose-log-found", who = who, length = length)),
            Goal::WrongHex(hints) => {
                let earned = || hints.iter().filter(|(need, _)| points >= (*need).into());
                tx.figure("hint", earned().count());
                tx.log_public(msg!("virtuose-log-not-here", who = who, length = length));
                let best = earned().max_by_key(|(need, _)| need);
                tx.log_secret(
                    best.map_or(msg!("virtuose-log-no-hint"), |(_, hint)| Message::plain(hint)),
                );
            }
            Goal::Ford { reach, per_point } => {
                let depth = i64::from(reach.depth) - points.max(0) * per_point;
                let depth = depth.max(reach.shallowest.min(reach.depth).into());
                tx.figure("depth", depth);
                tx.virtuose.scenario.ford.set(Some(depth));
                tx.log_public(msg!("virtuose-log-ford", who = who, depth = depth, length = length));
            }
        }
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Action.public(self.label())
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        let name = match self.goal {
            Goal::Hex { .. } => "Travel",
            Goal::Place | Goal::WrongHex(_) => "Search",
            Goal::Ford { .. } => "Ford",
        };
        Some(Activity::timed(name, self.label(), state, slot))
    }

    /// A journey is the whole party's, so it outlasts whatever else its leader does.
    fn yields_to(&self, cause: Interruption) -> bool {
        match cause {
            Interruption::Cancel | Interruption::Fall(Life::Dead) => true,
            Interruption::Movement | Interruption::Reaction => false,
            _ => !matches!(self.goal, Goal::Hex { .. }),
        }
    }

    fn interrupted(&self, tx: &mut Tx, _: Slot, _: Interruption) -> Outcome {
        tx.log_public(msg!("virtuose-log-given-up", what = self.label()));
        Ok(())
    }
}
