//! ESPRI's magic: spells paid for with keywords, each of which takes a gem from a shared board.

mod analysis;
mod board;
mod cast;
mod cast_dialogs;
mod caster;
mod cost;
mod dialogs;
mod payment;
mod report;
mod resistance;
mod ritual;
mod season;
mod spell;
mod stacking;
#[cfg(test)]
mod tests;

pub use caster::Sheet;

use board::Board;
use cost::Step;
use ritual::{Appel, Ritual, Wound};
use season::Season;
use spell::Spell;
use stacking::Relation;

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::State;
use crate::rules::kit::{
    Base, Card, Cue, Event, Handler, Job, Json, Outcome, Panel, Rules, Scene, Section, Slot, Tx,
    due_items, house_rules, tasks,
};
use crate::world::{CreatureId, Single, Table, rows};

pub struct Espri;
pub const RULES: Espri = Espri;

tasks!(Spell, Ritual);
due_items!(Appel, Wound);

rows! {
    pub struct Tables, TablesChange {
        House house: Single<HouseRules>,
        Board board: Single<Board>,
        Sheet sheets: Table<CreatureId, Sheet>,
        /// The folded names of the spells that are on a list only for having been cast.
        Improvised improvised: Table<CreatureId, BTreeSet<String>>,
        Relations relations: Single<Vec<Relation>>,
    }
}

house_rules! {
    pub struct HouseRules from "espri/house.ron" {
        range: Vec<Step>,
        area: Vec<Step>,
        duration: Vec<Step>,
        intensity: Vec<Step>,
        keywords: BTreeMap<Season, Vec<String>>,
        will_pays: u8,
        hiding_per_subtlety: u8,
        sorcery_seconds: u16,
    }
}

impl Rules for Espri {
    fn id(&self) -> &'static str {
        "espri"
    }

    fn commands(&self) -> Vec<Handler> {
        let groups = [
            caster::commands(),
            board::commands(),
            cast::commands(),
            resistance::commands(),
            ritual::commands(),
            analysis::commands(),
            stacking::commands(),
        ];
        groups.into_iter().flatten().collect()
    }

    fn jobs(&self) -> Vec<Job> {
        dialogs::jobs()
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        report::names(scene, kind)
    }

    fn set(&self, tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
        caster::set(tx, id, key, value)
    }

    fn adopt_house_rules(&self, tx: &mut Tx, file: Option<&str>) -> Outcome {
        tx.espri.house.set(HouseRules::read(file)?);
        Ok(())
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        if let Event::Leaving(id) = *event {
            spell::forget_target(tx, id);
        }
        Ok(())
    }

    fn card(&self, state: &State, id: CreatureId, card: &mut Card) {
        report::card(state, id, card);
    }

    fn details(&self, state: &State, id: CreatureId) -> Vec<Section> {
        report::details(state, id)
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        vec![state.espri.board.panel()]
    }

    fn game_json(&self, state: &State, json: &mut Json) {
        json.insert("board".into(), state.espri.board.json());
        json.insert("spells".into(), report::spells_json(state));
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        report::creature_json(state, id, json);
    }
}

impl Base for Espri {
    fn needs_hp(&self) -> bool {
        false
    }

    fn rolls_checks(&self) -> bool {
        false
    }

    fn drop_secrets(&self, copy: &mut State, hero: CreatureId) {
        let is_secret = |(slot, spell): &(Slot, &Spell)| spell.hidden && slot.owner() != hero;
        let secret: Vec<_> =
            copy.all_tasks::<Spell>().filter(is_secret).map(|(slot, _)| slot.id).collect();
        for id in secret {
            copy.agenda.remove(&id);
        }
    }

    fn cue(&self, state: &State) -> Cue {
        dialogs::cue(state)
    }

    fn usual_keys(&self) -> &'static [&'static str] {
        &["spring", "summer", "autumn", "winter"]
    }

    fn equip(&self, tx: &mut Tx, id: CreatureId, sheet: &crate::rules::Sheet) -> Outcome {
        if let crate::rules::Sheet::Espri(sheet) = sheet {
            sheet.check()?;
            tx.espri.sheets.put(id, Sheet::clone(sheet));
        }
        Ok(())
    }

    fn sheet_of(&self, state: &State, id: CreatureId) -> Option<crate::rules::Sheet> {
        state.espri.sheets.get(&id).map(|sheet| crate::rules::Sheet::Espri(Box::new(sheet.clone())))
    }
}
