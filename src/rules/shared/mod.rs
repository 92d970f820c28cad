//! The commands that every game has. A base ruleset may replace any of them.

pub mod add;
pub mod aim;
mod alarm;
pub mod ambush;
pub mod amounts;
pub mod briefing;
pub mod dialogs;
pub mod display;
mod edit;
pub mod effect;
pub mod fight;
pub mod gm;
pub mod lineup;
mod notices;
mod report;
pub mod resolve;
pub mod revise;
pub mod set;
#[cfg(test)]
mod tests;
pub mod time;

pub use alarm::{clear_alarm, set_alarm};

use aim::{Aim, SideAims};
use alarm::Alarm;
use effect::{Beat, EffectEnd};

use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Card, CommandForm, Deed, Episode, Event, Fact, Handler, Job, Json, Outcome, Rules, Scene,
    Section, Tx, Whereabouts, due_items, extend_json, tasks,
};
use crate::world::{CreatureId, EntryId, Single, Table, rows};

pub use gm::adopt_house_rules;

pub struct Shared;
pub const RULES: Shared = Shared;

tasks!(Alarm, Beat, EffectEnd);
due_items!();

rows! {
    /// Most of what is shared is in the [`World`]'s tables.
    pub struct Tables, TablesChange {
        SideAims side_aims: Single<SideAims>,
        /// Those whose aim is their own, and not their side's.
        Aim aims: Table<CreatureId, Aim>,
        /// What makes tactics draw otherwise in each run of a forecast. In a game it stays 0.
        Whim whim: Single<u64>,
        LastFight last_fight: Single<Option<Message>>,
        /// Where the GM has said that the party is.
        Place place: Single<Option<String>>,
        /// The text on the players' screen.
        Displayed displayed: Single<Option<String>>,
        /// The alarms that the players may see.
        Announced announced: Table<EntryId, ()>,
    }
}

impl Rules for Shared {
    fn id(&self) -> &'static str {
        "shared"
    }

    fn commands(&self) -> Vec<Handler> {
        let groups = [
            add::commands(),
            set::commands(),
            amounts::commands(),
            effect::commands(),
            fight::commands(),
            lineup::commands(),
            aim::commands(),
            time::commands(),
            resolve::commands(),
            alarm::commands(),
            gm::commands(),
            ambush::commands(),
            display::commands(),
            revise::commands(),
        ];
        groups.into_iter().flatten().collect()
    }

    fn jobs(&self) -> Vec<Job> {
        let note = Job::new("note", &["ctrl-n"], |scene| CommandForm::of::<gm::Note>().open(scene));
        [dialogs::jobs(), vec![note, ambush::job(), display::job()]].concat()
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        report::names(scene, kind)
    }

    fn forbids(&self, state: &State, id: CreatureId, _: Deed) -> Option<Message> {
        if !state.is_up(id) {
            return Some(msg!("error-down", who = state.who(id), life = state.life(id).word()));
        }
        let effect = state.effects_of(id).iter().find(|effect| effect.freeze)?;
        Some(msg!("error-frozen", who = state.who(id), effect = Arg::term("effect", &effect.name)))
    }

    fn card(&self, state: &State, id: CreatureId, card: &mut Card) {
        report::card(state, id, card);
    }

    fn details(&self, state: &State, id: CreatureId) -> Vec<Section> {
        report::details(state, id)
    }

    fn fact<'a>(&self, line: &'a Message) -> Option<Fact<'a>> {
        report::fact(line)
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        if let Event::FightEnded = event {
            briefing::keep_fight(tx);
        }
        Ok(())
    }

    fn episode(&self, line: &Message) -> Option<Episode> {
        match line.key.as_ref() {
            "log-place" => Some(Episode::Arrival),
            "log-note" | "log-alarm" | "log-displayed" => Some(Episode::Event),
            _ => None,
        }
    }

    fn whereabouts(&self, state: &State) -> Option<Whereabouts> {
        let name = Arg::from(state.shared.place.as_ref()?);
        Some(Whereabouts { public_name: name.clone(), name, has_left: false })
    }

    fn game_json(&self, state: &State, json: &mut Json) {
        json.insert("alarms".into(), alarm::json(state));
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        extend_json(json, report::creature_json(state, id));
    }
}
