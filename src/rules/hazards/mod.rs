//! Hazards, in any game: poisons, want of air, falls, light, marches and secret Perception.

mod air;
mod bed_rest;
mod catch;
mod check;
mod dialogs;
mod dose;
mod eyesight;
mod fall;
mod house;
mod light;
mod march;
mod notice;
mod poison;
mod poisoning;
mod report;
mod stamina;
mod symptoms;
#[cfg(test)]
mod tests;
mod victim;
mod wounds;

use air::{Breath, HoldOn};
use bed_rest::BedRest;
use catch::Catch;
use house::HouseRules;
use light::{Exposure, Recovery, SaveSight};
use march::{Journey, MarchedHour, Marching};
use notice::Notice;
use poisoning::{PoisonRound, Poisoning, ResistPoison};
use wounds::Wounds;

use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Ailment, Card, Deed, Event, Handler, Job, Json, Outcome, Quantity, Rules, Scene, Section, Tx,
    due_items, extend_json, tasks,
};
use crate::world::{CreatureId, Life, Seconds, Single, Table, rows};

pub struct Hazards;
pub const RULES: Hazards = Hazards;

tasks!(BedRest, Breath, Journey, Marching, PoisonRound, Poisoning, Recovery);
due_items!(Catch, HoldOn, Notice, ResistPoison, SaveSight);

rows! {
    pub struct Tables, TablesChange {
        House house: Single<HouseRules>,
        Wounds wounds: Table<CreatureId, Wounds>,
        /// The light that was last set for everyone, which newcomers stand in too.
        Light light: Single<Option<String>>,
        Exposure exposures: Table<CreatureId, Exposure>,
        /// The hours that can still count towards a day's march.
        Marched marched: Table<CreatureId, Vec<MarchedHour>>,
    }
}

impl Rules for Hazards {
    fn id(&self) -> &'static str {
        "hazards"
    }

    fn commands(&self) -> Vec<Handler> {
        let groups = [
            dose::commands(),
            bed_rest::commands(),
            air::commands(),
            fall::commands(),
            catch::commands(),
            wounds::commands(),
            light::commands(),
            march::commands(),
            notice::commands(),
            house::commands(),
        ];
        groups.into_iter().flatten().collect()
    }

    fn jobs(&self) -> Vec<Job> {
        vec![dialogs::job()]
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        match kind {
            "poison" => poison::known(scene).map(|poison| poison.name.clone()).collect(),
            "wound" => scene.hazards.house.wound_levels().clone(),
            _ => Vec::new(),
        }
    }

    fn adopt_house_rules(&self, tx: &mut Tx, file: Option<&str>) -> Outcome {
        let house = HouseRules::read(file)?;
        house.check()?;
        tx.hazards.house.set(house);
        Ok(())
    }

    fn forbids(&self, state: &State, id: CreatureId, _: Deed) -> Option<Message> {
        if state.is_unaffected(id) { None } else { symptoms::paralysis(state, id) }
    }

    fn keeps_unconscious(&self, state: &State, id: CreatureId) -> bool {
        air::has_fainted(state, id) || symptoms::is_drugged(state, id)
    }

    fn imposes(&self, state: &State, id: CreatureId, ailment: Ailment) -> bool {
        match ailment {
            Ailment::Paralysis => symptoms::paralysis(state, id).is_some(),
            Ailment::Blindness => eyesight::is_blinded(state, id),
            Ailment::Breathlessness => state.task::<Breath>(id).is_some(),
            _ => false,
        }
    }

    fn forbids_skipping(&self, state: &State, id: CreatureId) -> Option<Message> {
        air::has_fainted(state, id).then(|| msg!("hazards-error-wait-air", who = state.who(id)))
    }

    fn modify(&self, state: &State, id: CreatureId, what: Quantity, value: Number) -> Number {
        if state.is_unaffected(id) {
            return value;
        }
        let value = symptoms::modify(state, id, what, value);
        match what {
            Quantity::Stat(key) => value + eyesight::modifier_to(state, id, key),
            _ => value,
        }
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        match *event {
            Event::Added(id) => light::enter_scene(tx, id)?,
            Event::Changed(id) => light::follow_senses(tx, id)?,
            Event::LifeChanged { id, from: Life::Dead } => light::come_back(tx, id)?,
            Event::Leaving(id) => march::drop_out(tx, id),
            Event::LifeChanged { id, .. } if tx.is_dead(id) => {
                tx.unschedule::<Breath>(id);
                tx.unschedule::<Poisoning>(id);
                tx.unschedule::<PoisonRound>(id);
            }
            _ => {}
        }
        Ok(())
    }

    fn card(&self, state: &State, id: CreatureId, card: &mut Card) {
        report::card(state, id, card);
    }

    fn details(&self, state: &State, id: CreatureId) -> Vec<Section> {
        report::details(state, id)
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        extend_json(json, report::creature_json(state, id));
    }
}

/// The length of a round, which is the base ruleset's.
fn round(state: &State) -> Seconds {
    state.base().round(state).max(1)
}
