//! What fifth edition brings to a game: its commands and jobs, and its say in what happens.

use super::{
    Fifth, HouseRules, Moment, attack, body, check, concentration, conditions, dialogs, dying,
    experience, first_aid, harm, hero, hooks, instances, lair, lingering, offers, powers, report,
    rest, rewind, saves, spells, surprise, temp_hp, volley,
};
use crate::command::read_whole;
use crate::message::Message;
use crate::number::Number;
use crate::rules::kit::{
    Ailment, Card, Deed, Event, Fact, Handler, Job, Json, Outcome, Quantity, Rules, Scene, Section,
    Sense, Tx, extend_json,
};
use crate::rules::{State, turns};
use crate::world::{CreatureId, Table};

impl Rules for Fifth {
    fn id(&self) -> &'static str {
        "5e"
    }

    fn commands(&self) -> Vec<Handler> {
        let groups = [
            turns::commands(),
            harm::commands(),
            temp_hp::commands(),
            conditions::commands(),
            check::commands(),
            attack::commands(),
            volley::commands(),
            powers::commands(),
            lair::commands(),
            dying::commands(),
            first_aid::commands(),
            rest::commands(),
            spells::commands(),
        ];
        groups
            .into_iter()
            .chain(hooks::sources().map(|source| source.commands()))
            .flatten()
            .collect()
    }

    fn jobs(&self) -> Vec<Job> {
        let added = hooks::sources().flat_map(|source| source.jobs());
        let others = [offers::job(), surprise::job(), lair::job()];
        turns::jobs().into_iter().chain(dialogs::jobs()).chain(others).chain(added).collect()
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        let mut names = report::names(scene, kind);
        names.extend(hooks::sources().flat_map(|source| source.names(scene, kind)));
        names
    }

    fn set(&self, tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
        match tx.ruleset.canonical("stat", key).unwrap_or(key) {
            key @ ("resist" | "immune" | "vulnerable") => harm::set_defence(tx, id, key, value)?,
            "temp_hp" => temp_hp::set(tx, id, value)?,
            "concentration" if harm::is_none(value) => concentration::lose(tx, id)?,
            key @ conditions::EXHAUSTION => {
                tx.set_stat(id, key, read_whole(value, 0, 6)?.into())?
            }
            key => {
                for source in hooks::sources() {
                    if source.set(tx, id, key, value)? {
                        return Ok(true);
                    }
                }
                return hero::set(tx, id, key, value);
            }
        }
        Ok(true)
    }

    fn adopt_house_rules(&self, tx: &mut Tx, file: Option<&str>) -> Outcome {
        let house = HouseRules::read(file)?;
        house.pact_weapon().0.check()?;
        tx.fifth.house.set(house);
        Ok(())
    }

    fn forbids(&self, state: &State, id: CreatureId, deed: Deed) -> Option<Message> {
        if state.is_unaffected(id) {
            return None;
        }
        conditions::forbids(state, id, deed)
            .or_else(|| body::immobility(state, id, deed))
            .or_else(|| surprise::forbids(state, id))
    }

    fn is_immune(&self, state: &State, id: CreatureId, ailment: Ailment) -> bool {
        body::is_immune(state, id, ailment)
    }

    fn has_sense(&self, state: &State, id: CreatureId, sense: Sense) -> bool {
        body::has_sense(state, id, sense)
    }

    fn modify(&self, state: &State, id: CreatureId, what: Quantity, value: Number) -> Number {
        match what {
            Quantity::Stat("ac") => {
                let ac =
                    value + attack::armour_gain(state, id) + state.stat_modifier(id, "defence");
                lingering::at_least(state, id, ac)
            }
            Quantity::Stat("speed") => lingering::speed(state, id, value),
            Quantity::Stat("max_hp") => conditions::max_hp(state, id, value),
            _ => value,
        }
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        if matches!(event, Event::TurnEnded(_) | Event::ClockMoves | Event::FightEnded) {
            tx.fifth.moment.set(Moment::default());
            tx.fifth.chances = Table::default();
        }
        let parts = [
            dying::after,
            conditions::after,
            concentration::after,
            instances::after,
            saves::after,
            powers::after,
            surprise::after,
            lair::after,
            experience::after,
        ];
        parts.into_iter().try_for_each(|after| after(tx, event))?;
        hooks::sources().try_for_each(|source| source.after(tx, event))
    }

    fn card(&self, state: &State, id: CreatureId, card: &mut Card) {
        report::card(state, id, card);
        hooks::sources().for_each(|source| source.card(state, id, card));
    }

    fn details(&self, state: &State, id: CreatureId) -> Vec<Section> {
        let mut sections = report::details(state, id);
        sections.extend(hooks::sources().flat_map(|source| source.details(state, id)));
        sections
    }

    fn fact<'a>(&self, line: &'a Message) -> Option<Fact<'a>> {
        report::fact(line).or_else(|| rewind::fact(line))
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        extend_json(json, report::creature_json(state, id));
        hooks::sources().for_each(|source| source.creature_json(state, id, json));
    }
}
