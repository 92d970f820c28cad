//! Essence & Energy: rounds of three actions, dice that chain, and survival in the wild.

mod actions;
mod attack;
mod body;
mod breath;
mod check;
mod dialogs;
mod forage;
mod forecasting;
mod load;
mod luck;
mod moves;
mod odds;
mod privation;
mod report;
mod sheet;
mod size;
#[cfg(test)]
mod tests;
mod turn;
mod vision;

pub use sheet::Sheet;

use actions::Spent;
use breath::HeldBreath;
use privation::{Privation, PsycheCheck, Toll};
use vision::Light;

use std::collections::{BTreeMap, BTreeSet};

use crate::command::{Command, Duration};
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::kit::{
    Ailment, Base, Blow, Card, Cue, Event, Fact, Forecasting, Handler, Job, Json, Moves, Outcome,
    Rounds, Rules, Scene, Section, Sense, Skill, TurnOrder, Tx, due_items, house_rules, tasks,
};
use crate::rules::{State, turns};
use crate::world::{Anchor, CreatureId, Life, Seconds, Single, Table, rows};

pub struct Essence;
pub const RULES: Essence = Essence;

tasks!(HeldBreath, Privation);
due_items!(PsycheCheck);

rows! {
    pub struct Tables, TablesChange {
        House house: Single<HouseRules>,
        Sheet sheets: Table<CreatureId, Sheet>,
        Spent spent: Table<CreatureId, Spent>,
        /// Whom each creature last attacked.
        Quarry last_targets: Table<CreatureId, CreatureId>,
        /// The others in each creature's space.
        Space spaces: Table<CreatureId, BTreeSet<CreatureId>>,
        Light light: Single<Light>,
    }
}

house_rules! {
    pub struct HouseRules from "essence/house.ron" {
        attack_actions: u8,
        dies_at_zero: bool,
        psyche_dr: u16,
        sizes: Vec<String>,
        usual_size: String,
        huge_size: String,
        round_seconds: u8,
        actions: u8,
        novice: u8,
        insanity_stages: u8,
        initiative_rolls: u8,
        damage_rolls: BTreeMap<String, u8>,
        chain_coins: u8,
        pounds_per_point: u16,
        breath_per_vitality: u16,
        sight_miles: u16,
        hunger: Toll,
        thirst: Toll,
        north_dr: u16,
        water_dr: BTreeMap<String, u16>,
        game_dr: BTreeMap<String, u16>,
    }
}

impl Rules for Essence {
    fn id(&self) -> &'static str {
        "essence"
    }

    fn commands(&self) -> Vec<Handler> {
        let groups = [
            turns::commands(),
            check::commands(),
            attack::commands(),
            actions::commands(),
            odds::commands(),
            forage::commands(),
            privation::commands(),
            breath::commands(),
            size::commands(),
            vision::commands(),
        ];
        groups.into_iter().flatten().collect()
    }

    fn jobs(&self) -> Vec<Job> {
        turns::jobs().into_iter().chain(dialogs::jobs()).collect()
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        match kind {
            "skill" => check::skills(scene),
            "terrain" => forage::terrains(scene),
            _ => Vec::new(),
        }
    }

    fn set(&self, tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
        sheet::set(tx, id, key, value)
    }

    fn adopt_house_rules(&self, tx: &mut Tx, file: Option<&str>) -> Outcome {
        tx.essence.house.set(HouseRules::read(file)?);
        size::check_list(tx)
    }

    fn keeps_unconscious(&self, state: &State, id: CreatureId) -> bool {
        breath::has_run_out(state, id)
    }

    fn has_sense(&self, state: &State, id: CreatureId, sense: Sense) -> bool {
        body::has_sense(state, id, sense)
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        match *event {
            Event::LifeChanged { id, .. } if tx.is_dead(id) => {
                tx.unschedule::<Privation>(id);
                tx.unschedule::<HeldBreath>(id);
            }
            Event::FightEnded => {
                tx.essence.spent = Table::default();
                tx.essence.last_targets = Table::default();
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

    fn game_json(&self, state: &State, json: &mut Json) {
        state.essence.light.json(json);
    }

    fn fact<'a>(&self, line: &'a Message) -> Option<Fact<'a>> {
        report::fact(line)
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        report::creature_json(state, id, json);
    }
}

impl Base for Essence {
    fn round(&self, state: &State) -> Seconds {
        Seconds::from(*state.essence.house.round_seconds()).max(1)
    }

    fn anchor_after(&self, state: &State, duration: Duration) -> Anchor {
        turns::anchor_after(state, duration)
    }

    fn life_at(&self, state: &State, _: CreatureId, hp: i64) -> Life {
        match hp {
            1.. => Life::Up,
            _ if *state.essence.house.dies_at_zero() => Life::Dead,
            _ => Life::Unconscious,
        }
    }

    fn absorb(&self, tx: &mut Tx, target: CreatureId, blow: &Blow) -> Outcome<i64> {
        Ok(attack::resisted(tx, target, blow))
    }

    fn has_ailment(&self, state: &State, id: CreatureId, ailment: Ailment) -> bool {
        body::has_ailment(state, id, ailment)
    }

    fn skill_bonus(&self, state: &State, id: CreatureId, skill: Skill) -> i64 {
        body::skill_bonus(state, id, skill)
    }

    fn luck(&self, state: &State, id: CreatureId, skill: Skill) -> Option<Dice> {
        body::luck(state, id, skill)
    }

    fn tactics(&self, state: &State, actors: &[CreatureId]) -> Vec<Command> {
        turn::tactics(state, actors)
    }

    fn forecasting(&self) -> Option<&'static dyn Forecasting> {
        Some(&RULES)
    }

    fn moves(&self, state: &State, hero: CreatureId) -> Moves {
        moves::moves(state, hero)
    }

    fn cue(&self, state: &State) -> Cue {
        turns::cue(state).unwrap_or_else(|| turn::cue(state))
    }

    fn rounds(&self) -> Option<&'static dyn Rounds> {
        Some(&RULES)
    }

    fn turns(&self, state: &State) -> Option<TurnOrder> {
        turns::turns(state)
    }

    fn usual_keys(&self) -> &'static [&'static str] {
        &["hp", "essence", "reaction", "defence", "armour"]
    }

    fn equip(&self, tx: &mut Tx, id: CreatureId, sheet: &crate::rules::Sheet) -> Outcome {
        if let crate::rules::Sheet::Essence(sheet) = sheet {
            sheet.check()?;
            tx.essence.sheets.put(id, Sheet::clone(sheet));
        }
        Ok(())
    }

    fn sheet_of(&self, state: &State, id: CreatureId) -> Option<crate::rules::Sheet> {
        state
            .essence
            .sheets
            .get(&id)
            .map(|sheet| crate::rules::Sheet::Essence(Box::new(sheet.clone())))
    }
}

impl Rounds for Essence {
    fn roll_initiative(
        &self,
        tx: &mut Tx,
        id: CreatureId,
        roller: Option<CreatureId>,
    ) -> Outcome<i64> {
        let rolls = u32::from(*tx.essence.house.initiative_rolls());
        let mut sum =
            luck::Sum::of_chain(tx, roller, msg!("turns-roll-initiative"), luck::TOP, rolls)?;
        sum.add(self.tie_break(tx, id).floor());
        tx.log_public_if_party(
            id,
            msg!("essence-log-initiative", who = tx.who(id), sum = sum.working()),
        );
        Ok(sum.total)
    }

    fn tie_break(&self, state: &State, id: CreatureId) -> Number {
        state.stat_or(id, "reaction", 0)
    }
}
