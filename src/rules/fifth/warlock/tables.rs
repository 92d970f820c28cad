//! The class as data. `warlock.ron` explains the fields.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::BLAST;
use crate::assets;
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::sheet::{Defence, Limit, Rest};
use crate::rules::fifth::{spells, stat_block};
use crate::world::CreatureId;

pub static CLASS: LazyLock<Class> = LazyLock::new(|| assets::load("5e/warlock.ron"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub hit_die: i64,
    pub saves: Vec<String>,
    pub pact_level: i64,
    pub levels: Vec<LevelRow>,
    pub arcana: BTreeMap<u8, i64>,
    pub beams: Vec<i64>,
    pub magic_die: BTreeMap<i64, u32>,
    pub fickle_blade: Vec<Dice>,
    pub fickle_wards: Vec<Vec<String>>,
    pub patron_spells: BTreeMap<String, Vec<String>>,
    pub features: Vec<Feature>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelRow {
    pub proficiency: i64,
    pub cantrips: usize,
    pub spells: usize,
    pub slots: i64,
    pub slot_level: u8,
    pub invocations: usize,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Feature {
    pub id: String,
    pub invocation: bool,
    pub level: i64,
    pub patron: Option<String>,
    pub pact: Option<String>,
    pub needs_blast: bool,
    pub rest: Option<Rest>,
    pub knows: Option<String>,
    pub cantrips: usize,
    pub skills: Vec<String>,
    pub resist: Vec<Defence>,
    pub blast_rider: Vec<Effect>,
    pub held: bool,
    pub judged: bool,
    pub self_only: bool,
    pub only: Vec<String>,
    pub power: Option<Power>,
}

/// What `use` does.
#[derive(Debug, PartialEq, Deserialize)]
pub enum Power {
    /// Casts this spell for nothing.
    Cast(String),
    CastWithSlot(String),
    /// Casts this spell for nothing, once a long rest on each creature.
    CastOnEach(String),
    /// Has these effects on the warlock.
    Gain(Vec<Effect>),
    /// Takes so many minutes.
    Ritual(u16),
    EldritchMaster,
    PactWeapon,
    Luck,
    Resilience,
    Hurl,
    DeathPact,
    Raise,
    Entomb,
    TimeJump,
    Coin,
    MagicDie,
    Consult,
    FickleWards,
    Sap,
}

impl Class {
    pub fn feature(&self, id: &str) -> Option<&Feature> {
        self.features.iter().find(|feature| feature.id == id)
    }
}

impl Feature {
    pub fn label(&self) -> Message {
        Message::plain(Arg::term("feature", &self.id))
    }

    /// What it does, in a line.
    pub fn text(&self) -> Message {
        Message::plain(Arg::term("about", &self.id))
    }

    pub fn limit(&self) -> Option<Limit> {
        self.rest.map(Limit::once)
    }

    pub fn spell(&self) -> Option<&'static spells::Spell> {
        match self.power.as_ref()? {
            Power::Cast(name) | Power::CastWithSlot(name) | Power::CastOnEach(name) => {
                spells::spell(name)
            }
            _ => None,
        }
    }

    /// The first prerequisite that the creature lacks.
    pub fn lack(&self, state: &State, id: CreatureId) -> Option<Message> {
        let sheet = stat_block(state, id);
        if super::level(state, id) < self.level {
            return Some(msg!("fifth-needs-level", level = self.level));
        }
        if let Some(patron) =
            self.patron.as_ref().filter(|&patron| Some(patron) != sheet.patron.as_ref())
        {
            return Some(msg!("fifth-needs-patron", patron = Arg::term("patron", patron)));
        }
        if let Some(pact) =
            self.pact.as_deref().filter(|&pact| Some(pact) != super::pact(state, id))
        {
            return Some(Message::plain(Arg::term("pact", pact)));
        }
        let lacks_blast = self.needs_blast && sheet.spells.iter().all(|(name, _)| name != BLAST);
        lacks_blast.then(|| spells::label(BLAST))
    }

    /// An invocation that the GM has let it learn is held whatever its prerequisites.
    pub fn is_held(&self, state: &State, id: CreatureId) -> bool {
        match self.invocation {
            true => stat_block(state, id).invocations.contains(&self.id),
            false => self.lack(state, id).is_none(),
        }
    }
}
