//! Scenarios: a prepared adventure, kept in the game, with the party's progress through it.

mod format;
mod forms;
mod load;
mod outing;
mod perils;
mod preview;
mod procedures;
mod screen;
mod story;
#[cfg(test)]
mod tests;
mod topic;
mod wording;

pub use format::Ware;
pub use outing::{Outing, halt_journey};
pub use perils::{Slip, Swim};
pub use screen::{cue, jobs};

use format::{Attitude, Scenario};
use wording::Wording;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::command::{Kind, Refusal, command, refuse, same_name};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Chip, Event, Handler, Library, Outcome, Scene, Section, Template, Tone, Tx, Whereabouts,
};
use crate::rules::shared::{add, clear_alarm, set_alarm, time};
use crate::world::{CreatureId, RowKey, Seconds, Side, Single, Table, rows};

rows! {
    pub struct Tables, TablesChange {
        /// The name that it was loaded by, and the whole of its file.
        Loaded loaded: Single<Option<(String, Scenario)>>,
        /// The id of the place where the party is.
        Here here: Single<Option<String>>,
        /// The id of the place that it last set out from.
        Left left: Single<Option<String>>,
        /// The ids of the pages that are ticked off, and the alarms that have rung.
        Ticked ticked: Table<String, ()>,
        /// The id of the last encounter rolled, unless its row was blank.
        Drawn drawn: Single<Option<String>>,
        /// When each thing was told.
        Told told: Table<Telling, Seconds>,
        /// The trial that each creature failed, while that holds sway.
        Swayed swayed: Table<CreatureId, String>,
        /// The depth of the last ford found, until the party moves on.
        Ford ford: Single<Option<i64>>,
    }
}

/// A character's id, and the attitude at which they tell something.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Telling(String, Attitude);

impl RowKey for Telling {
    fn owner(&self) -> Option<CreatureId> {
        None
    }
}

command! {
    pub struct LoadScenario("scenario") {
        name: String = arg(Kind::Name("scenario")),
        restart: bool = flag(),
    }

    pub struct AddHeroes("heroes") {}
}

pub fn commands() -> Vec<Handler> {
    let own = vec![Handler::of(start), Handler::of(heroes)];
    [own, story::commands(), outing::commands(), perils::commands()].into_iter().flatten().collect()
}

fn current(state: &State) -> Option<&Scenario> {
    state.virtuose.scenario.loaded.as_ref().map(|(_, scenario)| scenario)
}

fn needed(state: &State) -> Result<&Scenario, Refusal> {
    current(state).ok_or_else(|| msg!("virtuose-error-no-scenario").into())
}

/// A copy of one procedure's numbers, by the name of its field in the file.
fn numbers<T: Clone>(
    state: &State,
    field: &str,
    part: impl Fn(&Scenario) -> &Option<T>,
) -> Result<T, Refusal> {
    part(needed(state)?)
        .clone()
        .ok_or_else(|| msg!("virtuose-error-no-procedure", field = field).into())
}

/// Loading the same scenario again takes up the file's edits, and keeps the party's progress.
fn start(tx: &mut Tx, LoadScenario { name, restart }: LoadScenario) -> Outcome {
    let scenario = load::read(tx.content, &name)?;
    let earlier = tx.virtuose.scenario.loaded.clone();
    let goes_on = !restart && earlier.iter().any(|(own, _)| same_name(own, &name));
    tx.log_secret(msg!("virtuose-log-scenario", title = &scenario.title, again = goes_on));
    if !goes_on {
        for (alarm, _) in earlier.iter().flat_map(|(_, earlier)| earlier.alarms()) {
            clear_alarm(tx, alarm);
        }
        tx.virtuose.scenario = Tables::default();
        if let Some(hour) = scenario.start {
            time::set_hour(tx, hour.0);
        }
        for deadline in &scenario.deadlines {
            match scenario.time_to(deadline, tx.time_of_day().since_midnight) {
                delay @ 1.. => set_alarm(tx, &deadline.alarm, delay),
                _ => refuse!("virtuose-error-deadline-past", name = &deadline.alarm),
            }
        }
        if let Some(place) = scenario.places.first() {
            story::arrive(tx, place);
        }
    }
    tx.virtuose.scenario.loaded.set(Some((name, scenario)));
    Ok(())
}

/// The sample heroes who are not in the game.
fn absent_heroes<'a>(state: &State, scenario: &'a Scenario) -> Vec<&'a Template> {
    let is_here = |hero: &Template| state.named(&hero.name).next().is_some();
    scenario.heroes.iter().filter(|hero| !is_here(hero)).collect()
}

fn heroes(tx: &mut Tx, _: AddHeroes) -> Outcome {
    let absent: Vec<_> = absent_heroes(tx, needed(tx)?).into_iter().cloned().collect();
    if absent.is_empty() {
        refuse!("virtuose-error-no-heroes");
    }
    for hero in absent {
        add::spawn(tx, &Template { side: Side::Party, ..hero }, 1, &Vec::new())?;
    }
    Ok(())
}

pub fn after(tx: &mut Tx, event: &Event) {
    match *event {
        Event::AlarmRang(name) => {
            outing::make_last_hex(tx);
            story::alarm_rang(tx, name);
        }
        Event::LifeChanged { id, .. } if !tx.is_up(id) => perils::stop_swimming(tx, id),
        _ => {}
    }
}

/// The scenario's creatures and prepared fights.
pub fn prepared(state: &State) -> Option<&Library> {
    current(state).map(|scenario| &scenario.library)
}

/// The scenario's prices and tolls.
pub fn wares(state: &State) -> &[Ware] {
    current(state).map_or(&[], |scenario| &scenario.prices)
}

/// The ware that has this id, or this name in either language.
pub fn ware<'a>(state: &'a State, typed: &str) -> Option<&'a Ware> {
    wares(state).iter().find(|ware| ware.name.is(typed) || same_name(&ware.id, typed))
}

fn place<'a>(state: &'a State, id: Option<&String>) -> Option<&'a format::Page> {
    current(state)?.places.iter().find(|place| Some(&place.id) == id)
}

/// Those that the party's place leads to.
pub fn wares_at_hand(state: &State) -> Vec<&Ware> {
    let Some(here) = place(state, state.virtuose.scenario.here.as_ref()) else { return Vec::new() };
    wares(state).iter().filter(|ware| here.see.contains(&ware.id)).collect()
}

pub fn whereabouts(state: &State) -> Option<Whereabouts> {
    let Tables { here, left, .. } = &state.virtuose.scenario;
    let place = place(state, here.as_ref().or(left.as_ref()))?;
    let public_name = if place.known_as.is_empty() { &place.name } else { &place.known_as };
    Some(Whereabouts {
        name: (&place.name).into(),
        public_name: public_name.into(),
        has_left: here.is_none(),
    })
}

/// The leads that are not ticked off.
pub fn briefing(state: &State) -> Section {
    let leads = current(state).into_iter().flat_map(|scenario| &scenario.leads);
    let open = leads.filter(|lead| !story::is_ticked(state, &lead.id));
    let row = open.map(|lead| Tone::Plain.chip(Message::plain(&lead.name))).collect();
    Section { title: msg!("virtuose-section-open-leads"), rows: vec![row] }
}

/// What holds sway over a creature. Only the GM knows.
pub fn sway_chip(state: &State, id: CreatureId) -> Option<Chip> {
    let failed = state.virtuose.scenario.swayed.get(&id)?;
    let trial = current(state)?.trials.iter().find(|trial| trial.id == *failed)?;
    Some(Tone::Effect.chip(Message::plain(&trial.sway)))
}

pub fn json(state: &State) -> serde_json::Value {
    let Tables { loaded, here, ticked, told, swayed, .. } = &state.virtuose.scenario;
    let Some((name, _)) = loaded.as_ref() else { return json!(null) };
    let told = told.iter().map(|(Telling(by, attitude), time)| {
        json!({ "by": by, "attitude": attitude.word(), "time": time })
    });
    let swayed =
        swayed.iter().map(|(&id, trial)| json!({ "creature": state.name(id), "trial": trial }));
    json!({
        "name": name,
        "place": **here,
        "ticked": ticked.iter().map(|(id, ())| id).collect::<Vec<_>>(),
        "told": told.collect::<Vec<_>>(),
        "swayed": swayed.collect::<Vec<_>>(),
    })
}

/// For completion.
pub fn names(scene: &Scene, kind: &str) -> Vec<String> {
    let Some(scenario) = current(scene).filter(|_| kind != "scenario") else {
        return if kind == "scenario" { load::names(scene.content) } else { Vec::new() };
    };
    let name = |name: &Wording| name.of(scene.language).to_owned();
    match kind {
        "item" => scenario.prices.iter().map(|ware| name(&ware.name)).collect(),
        "terrain" => {
            scenario.travel.iter().flat_map(|it| &it.terrains).map(|it| it.id.clone()).collect()
        }
        "reach" => {
            scenario.river.iter().flat_map(|it| &it.reaches).map(|it| it.id.clone()).collect()
        }
        _ => {
            let fits = |topic: &topic::Topic| {
                topic.shelf() == kind || kind == "page" && topic.page().is_some()
            };
            scenario.topics().filter(fits).map(|topic| topic.id().to_owned()).collect()
        }
    }
}
