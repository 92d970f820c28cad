//! What a ruleset has to show. Panes draw these and never ask whose they are.

use serde_json::json;

use super::{Json, Slot};
use crate::message::Message;
use crate::number::Number;
use crate::rules::State;
use crate::world::CreatureId;

/// What a piece of text means. The theme gives it a look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Quiet,
    Good,
    Warning,
    Danger,
    Accent,
    Effect,
}

/// A few words that stay together.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub text: Message,
    pub tone: Tone,
}

impl Tone {
    pub fn chip(self, text: Message) -> Chip {
        Chip { text, tone: self }
    }
}

/// What a creature shows at a glance, besides its name and HP.
#[derive(Clone, Debug, Default)]
pub struct Card {
    /// Matters of life and death, which come first. The players see them for the party.
    pub urgent: Vec<Chip>,
    pub chips: Vec<Chip>,
    /// What it adds when it is the selected creature.
    pub when_selected: Vec<Chip>,
    /// A few characters for its lane when there is no room for its card, such as a cooldown.
    pub brief: Vec<Chip>,
}

/// A part of a creature's full sheet, or of a preview.
#[derive(Clone, Debug)]
pub struct Section {
    pub title: Message,
    /// Each starts a new line, and wraps.
    pub rows: Vec<Vec<Chip>>,
}

/// A pane of a ruleset's own.
#[derive(Clone, Debug)]
pub struct Panel {
    pub title: Message,
    /// Cells, lined up in columns.
    pub rows: Vec<Vec<Chip>>,
    /// Whether the players may see it.
    pub public: bool,
}

/// An agenda entry on the timeline.
#[derive(Clone, Debug)]
pub struct Mark {
    pub look: Look,
    pub label: Message,
    /// Whether the players may see it, on a creature that they see.
    pub public: bool,
}

/// In rising order of importance: a later one is drawn over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Effect,
    Cooldown,
    Beat,
    Alarm,
    Action,
    ComplexAction,
    Danger,
}

impl Look {
    pub fn public(self, label: Message) -> Option<Mark> {
        Some(Mark { look: self, label, public: true })
    }

    pub fn secret(self, label: Message) -> Option<Mark> {
        Some(Mark { look: self, label, public: false })
    }
}

#[derive(Clone, Debug)]
pub struct TurnOrder {
    pub round: i64,
    /// From the top of the round, each with its initiative.
    pub order: Vec<(CreatureId, Number)>,
    pub lairs: Vec<LairTurn>,
    /// In a lair's turn it is no creature: see [`State::whose_turn`].
    pub current: CreatureId,
}

/// A turn that a creature's lair takes.
#[derive(Clone, Copy, Debug)]
pub struct LairTurn {
    pub host: CreatureId,
    pub count: Number,
    pub is_current: bool,
}

impl State {
    /// The turn order if there is one, else the party first.
    pub fn order(&self) -> Vec<CreatureId> {
        let mut ids: Vec<_> =
            self.creatures.iter().map(|(&id, identity)| (usize::MAX, identity.side, id)).collect();
        for (place, (id, _)) in
            self.base().turns(self).into_iter().flat_map(|turns| turns.order).enumerate()
        {
            if let Ok(found) = ids.binary_search_by_key(&id, |&(_, _, id)| id) {
                ids[found].0 = place;
            }
        }
        ids.sort_by_key(|&(place, side, _)| (place, side));
        ids.into_iter().map(|(_, _, id)| id).collect()
    }

    pub fn card(&self, id: CreatureId) -> Card {
        let mut card = Card::default();
        // The base speaks before pools and effects are listed.
        let base = self.base();
        base.card(self, id, &mut card);
        let others = self.ruleset.rules().filter(|rules| rules.id() != base.id());
        others.for_each(|rules| rules.card(self, id, &mut card));
        card
    }

    pub fn details(&self, id: CreatureId) -> Vec<Section> {
        let sections = self.ruleset.rules().flat_map(|rules| rules.details(self, id));
        sections.filter(|section| section.rows.iter().any(|row| !row.is_empty())).collect()
    }

    pub fn panels(&self) -> Vec<Panel> {
        self.ruleset.rules().flat_map(|rules| rules.panels(self)).collect()
    }

    /// A creature's marks, or with `None` the world's.
    pub fn marks(&self, owner: Option<CreatureId>) -> impl Iterator<Item = (Slot, Mark)> {
        self.slots(owner).filter_map(|(slot, task)| Some((slot, task.mark(self, slot)?)))
    }

    /// The object that `run --json` prints.
    pub fn json(&self, last: &Json) -> serde_json::Value {
        let due = self.due.iter().map(|(id, item)| {
            let mut json = Json::from_iter([("creature".into(), json!(self.name(id.creature())))]);
            item.json(self, &mut json);
            json
        });
        let mut json = Json::new();
        json.insert("ruleset".into(), json!(self.ruleset.id()));
        json.insert("time".into(), json!(self.now()));
        json.insert("due".into(), due.collect());
        self.ruleset.rules().for_each(|rules| rules.game_json(self, &mut json));
        json.insert("last".into(), json!((!last.is_empty()).then_some(last)));
        json.insert("creatures".into(), self.ids().map(|id| self.creature_json(id)).collect());
        json.into()
    }

    pub fn creature_json(&self, id: CreatureId) -> Json {
        let mut json = Json::new();
        self.ruleset.rules().for_each(|rules| rules.creature_json(self, id, &mut json));
        json
    }
}

/// Adds the fields of a `json!({..})` object.
pub fn extend_json(json: &mut Json, fields: serde_json::Value) {
    if let serde_json::Value::Object(fields) = fields {
        json.extend(fields);
    }
}

/// Writes 0 in a creature's `stats` for those of these that it lacks.
pub fn default_stats_to_zero(creature: &mut Json, keys: &[&str]) {
    if let Some(stats) = creature.get_mut("stats").and_then(|stats| stats.as_object_mut()) {
        for &key in keys {
            stats.entry(key).or_insert(json!(0));
        }
    }
}
