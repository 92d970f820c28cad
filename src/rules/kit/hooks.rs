//! The places where a ruleset has its say. Hooks run only while a command is being decided.

use super::{
    Ailment, Base, Card, Episode, Fact, Handler, Harm, Job, Outcome, Panel, Scene, Section, Sense,
    Tx, Whereabouts,
};
use crate::command::Duration;
use crate::message::{Arg, Message};
use crate::number::Number;
use crate::rules::{Ruleset, State};
use crate::world::{CreatureId, Life, Seconds};

pub type Json = serde_json::Map<String, serde_json::Value>;

/// What bases, add-ons and shared parts can all do.
pub trait Rules: Sync {
    /// Its name in arguments and JSON, its folder in `assets/`, and the prefix of its help keys.
    fn id(&self) -> &'static str;

    /// A command replaces an earlier one of the same verb.
    fn commands(&self) -> Vec<Handler>;

    /// What it offers to keys and the menu. A job replaces an earlier one of the same id.
    fn jobs(&self) -> Vec<Job> {
        Vec::new()
    }

    /// Names of a [`Kind::Name`] to complete, besides those of its `words.ron`.
    fn names(&self, _scene: &Scene, _kind: &str) -> Vec<String> {
        Vec::new()
    }

    /// Takes a `KEY VALUE` of `add` or `set` that is not a plain stat. `key` is in lower case.
    fn set(&self, _tx: &mut Tx, _id: CreatureId, _key: &str, _value: &str) -> Outcome<bool> {
        Ok(false)
    }

    /// Stores the GM's house rules in the game. `None` goes back to the defaults.
    fn adopt_house_rules(&self, _tx: &mut Tx, _file: Option<&str>) -> Outcome {
        Ok(())
    }

    /// Why the creature may not do this. The GM can waive it.
    fn forbids(&self, _state: &State, _id: CreatureId, _deed: Deed) -> Option<Message> {
        None
    }

    /// Whether the creature stays unconscious whatever its HP, as for want of air.
    fn keeps_unconscious(&self, _state: &State, _id: CreatureId) -> bool {
        false
    }

    /// Whether these rules bring this on the creature, for the base to play as its own condition.
    fn imposes(&self, _state: &State, _id: CreatureId, _ailment: Ailment) -> bool {
        false
    }

    fn is_immune(&self, _state: &State, _id: CreatureId, _ailment: Ailment) -> bool {
        false
    }

    fn has_sense(&self, _state: &State, _id: CreatureId, _sense: Sense) -> bool {
        false
    }

    /// Why time may not be skipped while this hero is as it is. The GM can waive it.
    fn forbids_skipping(&self, _state: &State, _id: CreatureId) -> Option<Message> {
        None
    }

    fn modify(&self, _state: &State, _id: CreatureId, _what: Quantity, value: Number) -> Number {
        value
    }

    fn after(&self, _tx: &mut Tx, _event: &Event) -> Outcome {
        Ok(())
    }

    /// Adds to the creature's card.
    fn card(&self, _state: &State, _id: CreatureId, _card: &mut Card) {}

    /// What the creature shows when it is opened in full.
    fn details(&self, _state: &State, _id: CreatureId) -> Vec<Section> {
        Vec::new()
    }

    /// Panes of its own, such as a board.
    fn panels(&self, _state: &State) -> Vec<Panel> {
        Vec::new()
    }

    /// What one of its own lines of the log says happened.
    fn fact<'a>(&self, _line: &'a Message) -> Option<Fact<'a>> {
        None
    }

    /// Whether one of its own lines of the log is part of the story.
    fn episode(&self, _line: &Message) -> Option<Episode> {
        None
    }

    fn whereabouts(&self, _state: &State) -> Option<Whereabouts> {
        None
    }

    /// What the GM should be reminded of, on coming back to the game.
    fn briefing(&self, _state: &State) -> Vec<Section> {
        Vec::new()
    }

    /// Adds to the top level of `run --json`.
    fn game_json(&self, _state: &State, _json: &mut Json) {}

    fn creature_json(&self, _state: &State, _id: CreatureId, _json: &mut Json) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Act,
    Move,
    React,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity<'a> {
    Stat(&'a str),
    ActionCost,
    /// What an action takes from this pool.
    PoolCost(&'a str),
}

#[derive(Debug)]
pub enum Event<'a> {
    /// It has all that `add` gave it.
    Added(CreatureId),
    /// Its rows are about to go.
    Leaving(CreatureId),
    /// Its stats or effects have changed.
    Changed(CreatureId),
    Harmed(&'a Harm<'a>),
    /// Its life is no longer `from`.
    LifeChanged {
        id: CreatureId,
        from: Life,
    },
    EffectEnded {
        id: CreatureId,
        name: &'a str,
    },
    AlarmRang(&'a str),
    FightStarted,
    FightEnded,
    /// What was anchored to this edge of its turn has come up already.
    TurnStarted(CreatureId),
    TurnEnded(CreatureId),
    /// The clock is about to leave this second.
    ClockMoves,
}

impl Ruleset {
    pub fn id(self) -> &'static str {
        self.base().id()
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|ruleset| ruleset.id().eq_ignore_ascii_case(id))
    }

    /// The id of all rules that have a demo, with the base it runs on. An add-on's is the default.
    pub fn demos() -> impl Iterator<Item = (&'static str, Self)> {
        let has_demo = |id: &&str| crate::assets::text(&format!("{id}/en/demo.txt")).is_some();
        let others = Self::default().rules().map(|rules| rules.id());
        let add_ons = others.filter(|id| Self::from_id(id).is_none()).filter(has_demo);
        let bases = Self::ALL.iter().map(|&ruleset| (ruleset.id(), ruleset));
        bases.chain(add_ons.map(|id| (id, Self::default())))
    }

    pub fn title(self) -> Arg {
        Arg::term("ruleset", self.id())
    }
}

impl State {
    pub fn base(&self) -> &'static dyn Base {
        self.ruleset.base()
    }

    pub fn seconds(&self, duration: Duration) -> Seconds {
        duration.in_seconds(self.base().round(self))
    }

    /// Why the creature may not do this, if it may not.
    pub fn forbids(&self, id: CreatureId, deed: Deed) -> Option<Message> {
        self.ruleset.rules().find_map(|rules| rules.forbids(self, id, deed))
    }

    pub fn may(&self, id: CreatureId, deed: Deed) -> bool {
        self.forbids(id, deed).is_none()
    }

    pub fn modified(&self, id: CreatureId, what: Quantity, value: Number) -> Number {
        self.ruleset.rules().fold(value, |value, rules| rules.modify(self, id, what, value))
    }
}

impl Tx<'_> {
    /// Refuses a deed that the rules forbid, unless the GM waives them.
    pub fn permit(&mut self, id: CreatureId, deed: Deed) -> Outcome {
        self.forbids(id, deed).map_or(Ok(()), |cause| self.refuse_unless_waived(cause))
    }

    pub fn emit(&mut self, event: Event) -> Outcome {
        self.ruleset.rules().try_for_each(|rules| rules.after(self, &event))
    }
}
