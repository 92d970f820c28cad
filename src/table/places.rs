//! What the table keeps for each hero whose player has a phone. None of it is in the save.

use std::collections::BTreeMap;
use std::hash::{Hash, RandomState};

use super::{GameTable, Row};
use crate::game::{Record, RecordKind, Request};
use crate::message::{Message, msg};
use crate::players::Id;
use crate::rules::State;
use crate::rules::kit::{Chip, Fact, Tone};
use crate::world::{CreatureId, DueId, EntryId, Life};

#[derive(Clone, Default)]
pub(super) struct Places {
    places: BTreeMap<CreatureId, Place>,
    /// Drawn anew at each start, so that no id from before a crash names anything after it.
    pub keys: RandomState,
    /// It grows with every change here.
    pub revision: u64,
}

#[derive(Clone)]
pub(super) struct Place {
    /// Part of the id of each move, so that the ids are spent when it changes.
    epoch: u64,
    occasion: Occasion,
    /// What has come of the player's last move.
    pub told: Vec<Chip>,
    pub proposal: Option<Proposal>,
}

/// What a hero is at. A choice that was made on one occasion does not hold for the next.
#[derive(Clone, PartialEq)]
struct Occasion {
    life: Life,
    activity: Option<EntryId>,
    due: Option<DueId>,
    /// The round, in the hero's own turn.
    turn: Option<i64>,
}

/// A player's step, with all its dice, that waits for the GM's word.
#[derive(Clone)]
pub struct Proposal {
    pub(super) request: Request,
    pub title: Message,
    /// What it would come to.
    pub row: Row,
    /// The older, the lower.
    pub(super) since: u64,
}

impl Occasion {
    fn of(state: &State, hero: CreatureId) -> Self {
        let turns = state.base().turns(state).filter(|turns| turns.current == hero);
        Self {
            life: state.life(hero),
            activity: state.activity(hero).map(|(slot, _)| slot.id),
            due: state.due_of(hero).next().map(|(id, _)| id),
            turn: turns.map(|turns| turns.round),
        }
    }
}

impl Places {
    pub fn get(&self, hero: CreatureId) -> Option<&Place> {
        self.places.get(&hero)
    }

    pub fn edit(&mut self, hero: CreatureId, change: impl FnOnce(&mut Place)) {
        self.revision += 1;
        self.places.get_mut(&hero).map(change);
    }

    pub fn id(&self, hero: CreatureId, what: impl Hash) -> Id {
        Id::of(&self.keys, (hero.0, self.get(hero).map(|place| place.epoch), what))
    }

    /// From now on, no id that the hero's player holds names anything.
    pub fn spend_ids(&mut self, hero: CreatureId) {
        let epoch = self.revision + 1;
        self.edit(hero, |place| place.epoch = epoch);
    }

    pub fn tell_overtaken(&mut self, hero: CreatureId) {
        self.edit(hero, |place| place.told = vec![Tone::Warning.chip(msg!("phone-overtaken"))]);
    }

    /// Gives the heroes for whom this step has changed what is to be decided.
    pub fn note(&mut self, state: &State, record: &Record) -> Vec<CreatureId> {
        let goes_back = !matches!(record.kind, RecordKind::Step | RecordKind::More);
        let has_struck = |hero| {
            let mut facts = record.log.iter().filter_map(|line| state.ruleset.fact(line.message()));
            facts.any(|fact| matches!(fact, Fact::Landed { who, .. } if who.id == hero))
        };
        let mut overtaken = Vec::new();
        for (&hero, place) in &mut self.places {
            let occasion = Occasion::of(state, hero);
            if goes_back || occasion != place.occasion || has_struck(hero) {
                place.occasion = occasion;
                place.told.clear();
                let dropped = place.proposal.take();
                place.told.extend(dropped.map(|_| Tone::Warning.chip(msg!("phone-overtaken"))));
                overtaken.push(hero);
            }
        }
        overtaken.iter().for_each(|&hero| self.spend_ids(hero));
        overtaken
    }
}

impl GameTable {
    /// Says which heroes have a player with a phone. What the others' players had begun is dropped.
    pub fn seat(&mut self, heroes: &[CreatureId]) {
        let places = &mut self.places;
        if places.places.len() == heroes.len() && heroes.iter().all(|&id| places.get(id).is_some())
        {
            return;
        }
        places.revision += 1;
        places.places.retain(|hero, _| heroes.contains(hero));
        self.rolls.drop_begun_by(|hero| !heroes.contains(&hero));
        for &hero in heroes {
            let occasion = Occasion::of(self.session.state(), hero);
            let place =
                Place { epoch: places.revision, occasion, told: Vec::new(), proposal: None };
            places.places.entry(hero).or_insert(place);
        }
    }

    pub fn is_seated(&self, hero: CreatureId) -> bool {
        self.places.get(hero).is_some()
    }

    /// The oldest first.
    pub fn proposals(&self) -> Vec<(CreatureId, &Proposal)> {
        let places = self.places.places.iter();
        let mut proposals: Vec<_> =
            places.filter_map(|(&hero, place)| Some((hero, place.proposal.as_ref()?))).collect();
        proposals.sort_by_key(|(_, proposal)| proposal.since);
        proposals
    }
}
