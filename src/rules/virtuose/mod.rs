//! Virtuose: no rounds, but a clock on which actions charge, reactions cool down and the fallen die.

mod action;
mod attempt;
mod body;
mod charge;
mod cue;
mod declare;
mod dialogs;
mod downtime;
mod dying;
mod engagement;
mod extras;
mod forecasting;
mod injury;
mod moves;
mod openings;
mod orders;
mod purse;
mod reaction;
mod reaction_dialog;
mod report;
mod scenario;
mod sheet;
mod tactics;
mod test;
#[cfg(test)]
mod tests;
mod trigger;

pub use action::Sheet;

use action::Recent;
use attempt::Attempt;
use charge::Charge;
use downtime::RestRules;
use downtime::rest::Rest;
use downtime::treatment::{self, Tending, Treatment, TreatmentRules};
use dying::DeathTimer;
use injury::{CriticalInjury, InjuryRow};
use reaction::Cooldown;
use scenario::{Outing, Slip, Swim};
use trigger::{Trigger, TriggerId};

use crate::command::Command;
use crate::limits;
use crate::message::Message;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Ailment, Base, Card, Cue, Episode, Event, Fact, Forecasting, Handler, Job, Json, Library,
    Moves, Offer, Outcome, Panel, Quantity, Rules, Scene, Section, Tx, Whereabouts, due_items,
    extend_json, house_rules, tasks,
};
use crate::world::{CreatureId, Life, Side, Single, Table, rows};

pub struct Virtuose;
pub const RULES: Virtuose = Virtuose;

tasks!(Charge, Cooldown, DeathTimer, Tending, Rest, Outing);
due_items!(Attempt, Treatment, Swim, Slip);

rows! {
    pub struct Tables, TablesChange {
        House house: Single<HouseRules>,
        Sheet sheets: Table<CreatureId, Sheet>,
        Recent recent: Table<CreatureId, Recent>,
        /// Those whom the GM lets be, until they next act.
        Idle idle: Table<CreatureId, ()>,
        Injuries injuries: Table<CreatureId, Vec<CriticalInjury>>,
        Trigger triggers: Table<TriggerId, Trigger>,
        /// Those who have a standing order.
        Order orders: Table<CreatureId, ()>,
        Engaged engaged: Table<engagement::Pair, ()>,
        Downtime downtime: downtime::Tables,
        Scenario scenario: scenario::Tables,
        Purse purse: purse::Tables,
    }
}

house_rules! {
    pub struct HouseRules from "virtuose/house.ron" {
        ap_rate: Number,
        support: action::Action,
        opportunity_cooldown: u16,
        death_timer: u16,
        injuries: Vec<InjuryRow>,
        light_treatment: TreatmentRules,
        full_treatment: TreatmentRules,
        rest: RestRules,
        rest_hp_share: Number,
        rest_flux_share: Number,
        usual_rest: downtime::Conditions,
        silver_in_gold: std::num::NonZeroU8,
        copper_in_silver: std::num::NonZeroU8,
    }
}

impl Rules for Virtuose {
    fn id(&self) -> &'static str {
        "virtuose"
    }

    fn commands(&self) -> Vec<Handler> {
        let groups = [
            declare::commands(),
            orders::commands(),
            engagement::commands(),
            extras::commands(),
            reaction::commands(),
            dying::commands(),
            test::commands(),
            downtime::commands(),
            purse::commands(),
            scenario::commands(),
        ];
        groups.into_iter().flatten().collect()
    }

    fn jobs(&self) -> Vec<Job> {
        [dialogs::jobs(), downtime::jobs(), vec![purse::job()], scenario::jobs()].concat()
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        report::names(scene, kind)
    }

    fn adopt_house_rules(&self, tx: &mut Tx, file: Option<&str>) -> Outcome {
        let house = HouseRules::read(file)?;
        house.support().check()?;
        injury::check_table(house.injuries())?;
        tx.virtuose.house.set(house);
        Ok(())
    }

    fn modify(&self, state: &State, id: CreatureId, what: Quantity, value: Number) -> Number {
        match what {
            Quantity::Stat(stat) => value + injury::modifier(state, id, stat).into(),
            _ => value,
        }
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        scenario::after(tx, event);
        match *event {
            Event::Changed(id) => {
                charge::rebank(tx, id);
                treatment::follow_freeze(tx, id);
            }
            Event::LifeChanged { id, .. } => {
                dying::match_timer_to_life(tx, id);
                if !tx.is_up(id) {
                    engagement::part(tx, id);
                }
                if tx.is_party(id) && tx.life(id) == Life::Dying {
                    orders::ask_instead(tx);
                }
            }
            Event::Leaving(id) => engagement::part(tx, id),
            Event::ClockMoves => trigger::close_all(tx),
            Event::FightEnded => {
                tx.virtuose.idle = Table::default();
                tx.virtuose.orders = Table::default();
                tx.virtuose.engaged = Table::default();
                charge::drop_attacks(tx);
                purse::strip_the_fallen(tx);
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

    fn fact<'a>(&self, line: &'a Message) -> Option<Fact<'a>> {
        report::fact(line).or_else(|| dying::injury_fact(line))
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        purse::panel(state).into_iter().collect()
    }

    fn episode(&self, line: &Message) -> Option<Episode> {
        report::episode(line)
    }

    fn whereabouts(&self, state: &State) -> Option<Whereabouts> {
        scenario::whereabouts(state)
    }

    fn briefing(&self, state: &State) -> Vec<Section> {
        vec![downtime::injuries_briefing(state), purse::briefing(state), scenario::briefing(state)]
    }

    fn game_json(&self, state: &State, json: &mut Json) {
        extend_json(json, purse::json(&state.virtuose.purse.common));
        json.insert("loot".into(), purse::json(&state.virtuose.purse.loot));
        json.insert("scenario".into(), scenario::json(state));
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        report::creature_json(state, id, json);
    }
}

impl Base for Virtuose {
    fn lowest_hp(&self) -> i64 {
        -limits::NUMBER
    }

    fn life_at(&self, state: &State, id: CreatureId, hp: i64) -> Life {
        match hp {
            1.. => Life::Up,
            _ if state.stat_or(id, "minion", 0) > Number::ZERO => Life::Dead,
            0 => Life::Unconscious,
            _ => Life::Dying,
        }
    }

    fn heal(&self, tx: &mut Tx, target: CreatureId, amount: i64) -> Outcome {
        dying::heal(tx, target, amount)
    }

    fn spend_reaction(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        body::permit_reaction(tx, id)
    }

    fn has_ailment(&self, state: &State, id: CreatureId, ailment: Ailment) -> bool {
        body::has_ailment(state, id, ailment)
    }

    fn is_flag(&self, stat: &str) -> bool {
        stat == "minion"
    }

    fn is_at_risk(&self, state: &State, id: CreatureId) -> bool {
        dying::death_risk(state, id, 0).is_some_and(|percent| percent > 0)
    }

    fn offers(&self, state: &State) -> Vec<Offer> {
        openings::offers(state)
    }

    fn may_interject(&self, state: &State) -> Vec<CreatureId> {
        tactics::may_interject(state)
    }

    fn tactics(&self, state: &State, actors: &[CreatureId]) -> Vec<Command> {
        tactics::tactics(state, actors)
    }

    fn moves(&self, state: &State, hero: CreatureId) -> Moves {
        moves::moves(state, hero)
    }

    fn drop_secrets(&self, copy: &mut State, hero: CreatureId) {
        moves::drop_secrets(copy, hero);
    }

    fn forecasting(&self) -> Option<&'static dyn Forecasting> {
        Some(&RULES)
    }

    fn cue(&self, state: &State) -> Cue {
        purse::cue(state).or_else(|| scenario::cue(state)).unwrap_or_else(|| cue::cue(state))
    }

    fn prepared<'a>(&self, state: &'a State) -> Option<&'a Library> {
        scenario::prepared(state)
    }

    fn usual_keys(&self) -> &'static [&'static str] {
        &["hp", "flux"]
    }

    fn undeclared(&self, state: &State) -> Vec<CreatureId> {
        state.on_side(Side::Party).filter(|&id| cue::is_idle(state, id)).collect()
    }

    fn equip(&self, tx: &mut Tx, id: CreatureId, sheet: &crate::rules::Sheet) -> Outcome {
        let crate::rules::Sheet::Virtuose(sheet) = sheet else { return Ok(()) };
        sheet::equip(tx, id, sheet)
    }

    fn sheet_of(&self, state: &State, id: CreatureId) -> Option<crate::rules::Sheet> {
        sheet::unhurt(state, id).map(|sheet| crate::rules::Sheet::Virtuose(Box::new(sheet)))
    }

    fn present_sheet(&self, state: &State, id: CreatureId) -> Option<crate::rules::Sheet> {
        Some(crate::rules::Sheet::Virtuose(Box::new(sheet::present(state, id))))
    }
}
