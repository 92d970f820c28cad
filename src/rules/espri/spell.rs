//! A spell at work: an entry of its caster's on the agenda, until it runs out or is dismissed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::caster::{self, Role};
use super::cost::{Design, Parameter};
use super::resistance::Resistance;
use super::season::Season;
use super::stacking;
use crate::command::{Duration, Kind, Refusal, closest, command, refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::world::{Anchor, CreatureId, EntryId, Seconds};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    pub design: Design,
    /// A Priestess's: it belongs to Time, and is only associated with its Season.
    pub of_time: bool,
    pub hidden: bool,
    /// It was cast on nobody by name, so whoever comes into it may have to resist.
    pub is_open: bool,
    pub targets: BTreeMap<CreatureId, Option<Resistance>>,
    /// The keywords that have paid for it.
    pub words: Vec<String>,
    /// What the GM has judged, such as its reach.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

command! {
    /// Whom a spell is on, and what the GM has judged of it.
    pub struct Aim {
        on: Vec<CreatureId> = keyed(Kind::AnyCreatures),
        lasts as "for": Option<Duration> = keyed(Kind::Duration),
        note: Option<String> = keyed(Kind::Name("note")),
    }
}

impl Spell {
    pub fn new(state: &State, caster: CreatureId, design: Design, aim: &Aim) -> Self {
        let mut spell = Self {
            of_time: Role::of(state, caster) == Some(Role::Priestess)
                || design.season == Season::Time,
            design,
            hidden: false,
            is_open: aim.on.is_empty(),
            targets: BTreeMap::new(),
            words: Vec::new(),
            note: String::new(),
        };
        spell.aim(aim);
        spell
    }

    /// Takes the command's `on` and `note`.
    pub fn aim(&mut self, aim: &Aim) {
        for &id in &aim.on {
            self.targets.entry(id).or_default();
        }
        if let Some(note) = &aim.note {
            self.note.clone_from(note);
        }
    }

    /// How long the command, else the GM's table, says that it lasts.
    pub fn length(&self, state: &State, aim: &Aim) -> Option<Seconds> {
        aim.lasts.map(|length| state.seconds(length)).or(self.design.length_in_table(state))
    }

    pub fn name(&self) -> &str {
        &self.design.name
    }

    pub fn intensity(&self) -> i64 {
        self.design.get(Parameter::Intensity)
    }

    /// What a victim's resistance is set against.
    pub fn difficulty(&self) -> i64 {
        self.intensity() + self.design.subtlety
    }

    /// Its Intensity on a creature before other spells have their say. `None` if it has no hold.
    pub fn intensity_on(&self, id: CreatureId) -> Option<i64> {
        let resistance = self.targets.get(&id)?;
        resistance.map_or(Some(self.intensity()), |resistance| resistance.leaves(self.intensity()))
    }

    /// Sets it to work, for so long or until it is dismissed.
    pub fn begin(mut self, tx: &mut Tx, caster: CreatureId, length: Option<Seconds>) -> Outcome {
        self.targets.retain(|id, _| tx.creatures.contains(id));
        caster::recall(tx, caster, &self.design)?;
        let anchor = length.map_or(Anchor::Suspended, |length| Anchor::At(tx.now() + length));
        tx.schedule(Some(caster), anchor, self);
        Ok(())
    }

    /// `Gust → Hunter 1 (4), Hunter 2 (1)`
    pub fn label(&self, state: &State, entry: EntryId) -> Message {
        let target = |&id: &CreatureId| match stacking::applied(state, entry, self, id) {
            Some(intensity) => msg!("espri-target", who = state.who(id), intensity = intensity),
            None => msg!("espri-target-resisted", who = state.who(id)),
        };
        msg!(
            "espri-spell",
            spell = self.name(),
            count = self.targets.len(),
            intensity = self.intensity(),
            targets = Arg::list(self.targets.keys().map(target))
        )
    }
}

/// The spells of this name at work, whoever cast them, the latest first.
pub fn named(state: &State, name: &str) -> Result<Vec<(Slot, Spell)>, Refusal> {
    let spells = state.all_tasks::<Spell>().filter(|(_, spell)| same_name(spell.name(), name));
    let mut spells: Vec<_> = spells.map(|(slot, spell)| (slot, spell.clone())).collect();
    if spells.is_empty() {
        let near = closest(name, state.all_tasks::<Spell>().map(|(_, spell)| spell.name()));
        refuse!("espri-error-no-spell", spell = name, near = near);
    }
    spells.sort_by_key(|(slot, _)| std::cmp::Reverse(slot.id.1));
    Ok(spells)
}

/// The latest spell of this name that a creature has cast. One on all of `targets` comes first.
pub fn cast_by(
    state: &State,
    caster: CreatureId,
    name: &str,
    targets: &[CreatureId],
) -> Result<(Slot, Spell), Refusal> {
    let own = named(state, name)?.into_iter().filter(|(slot, _)| slot.owner() == caster);
    own.min_by_key(|(_, spell)| !targets.iter().all(|id| spell.targets.contains_key(id)))
        .ok_or_else(|| msg!("espri-error-not-caster", who = state.who(caster), spell = name).into())
}

pub fn forget_target(tx: &mut Tx, id: CreatureId) {
    let spells = tx.all_tasks::<Spell>().filter(|(_, spell)| spell.targets.contains_key(&id));
    let spells: Vec<_> = spells.map(|(slot, spell)| (slot, spell.clone())).collect();
    for (slot, mut spell) in spells {
        spell.targets.remove(&id);
        tx.reschedule(slot, slot.anchor, spell);
    }
}

impl Timed for Spell {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let line = msg!("log-effect-ended", who = tx.who(slot.owner()), effect = self.name());
        tx.log_public_if_party(slot.owner(), line);
        Ok(())
    }

    // The Intensity that is left on a foe would give away its score.
    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        let public = self.targets.keys().chain([&slot.owner()]).all(|&id| state.is_party(id));
        Some(Mark { look: Look::Effect, label: self.label(state, slot.id), public })
    }
}
