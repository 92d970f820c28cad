//! What one player may know besides the rest: their hero's sheet, moves, dice and refusals.

use super::{Filter, PublicCreature};
use crate::command::Refusal;
use crate::game::LogEntry;
use crate::message::{Message, msg};
use crate::rules::kit::{Card, Chip, Fact, Landing, LogLine, Moves, Rules, Section, Tone};
use crate::rules::{State, shared};
use crate::world::CreatureId;

pub struct OwnView<'a> {
    pub(super) filter: Filter<'a>,
    pub(super) hero: CreatureId,
    /// The state less what the GM keeps from this player about their hero. The rules describe the
    /// hero from this one, so that they cannot let a secret slip.
    pub(super) known: State,
}

impl<'a> OwnView<'a> {
    pub fn new(state: &'a State, entries: &[LogEntry], hero: CreatureId) -> Self {
        let mut known = state.clone();
        if let Some(effects) = known.effects.get_mut(&hero) {
            effects.retain(|effect| !effect.secret);
        }
        known.creatures.update(&hero, |identity| identity.note.clear());
        state.base().drop_secrets(&mut known, hero);
        Self { filter: Filter { viewer: Some(hero), ..Filter::new(state, entries) }, hero, known }
    }

    pub fn hero(&self) -> PublicCreature {
        let state = self.filter.state;
        self.filter.creature(self.hero, state.base().turns(state).as_ref(), &[])
    }

    pub fn sees(&self, id: CreatureId) -> bool {
        self.filter.sees(id)
    }

    /// A message under the names that the player knows, unless it names a hidden creature.
    pub(super) fn if_in_sight(&self, message: &Message) -> Option<Message> {
        let mut shown = message.clone();
        self.filter.veil(&mut shown);
        (!message.names(&|id| !self.sees(CreatureId(id)))).then_some(shown)
    }

    pub(super) fn chip_if_in_sight(&self, chip: &Chip) -> Option<Chip> {
        Some(chip.tone.chip(self.if_in_sight(&chip.text)?))
    }

    fn names_secret_effect(&self, message: &Message) -> bool {
        let is_secret_of = |id| self.filter.names_secret_effect(message, id);
        is_secret_of(self.hero) || message.names(&|id| is_secret_of(CreatureId(id)))
    }

    /// What has to be said even if a secret goes with it, such as why dice are asked for.
    pub fn veiled(&self, message: &Message) -> Message {
        if self.names_secret_effect(message) {
            return Message::plain("?");
        }
        let mut shown = message.clone();
        self.filter.veil(&mut shown);
        shown
    }

    /// Only a refusal about the party is told, as another could give a foe's figures away.
    pub fn refusal(&self, refusal: &Refusal) -> Message {
        let cause = &refusal.cause;
        let names_outsider = cause.names(&|id| !self.filter.sees_figures_of(CreatureId(id)));
        match refusal.missing {
            Some(_) => msg!("phone-figure-missing"),
            None if names_outsider || self.names_secret_effect(cause) => msg!("phone-ask-the-gm"),
            None => self.veiled(cause),
        }
    }

    /// The base's part alone: what add-ons keep, such as the course of a poison, is the GM's.
    pub fn sheet(&self) -> Vec<Section> {
        let base = self.known.base();
        let mut card = Card::default();
        base.card(&self.known, self.hero, &mut card);
        let mut chips = [card.chips, card.when_selected].concat();
        chips.retain(|chip| !self.names_secret_effect(&chip.text));
        let mut sections = vec![Section { title: msg!("phone-section-now"), rows: vec![chips] }];
        sections.extend(shared::RULES.details(&self.known, self.hero));
        sections.extend(base.details(&self.known, self.hero));
        for section in &mut sections {
            for row in &mut section.rows {
                *row = row.iter().filter_map(|chip| self.chip_if_in_sight(chip)).collect();
            }
            section.rows.retain(|row| !row.is_empty());
        }
        sections.retain(|section| !section.rows.is_empty());
        sections
    }

    /// One that names a hidden creature is left to the GM.
    pub fn moves(&self) -> Moves {
        let all = self.known.base().moves(&self.known, self.hero);
        let prompt = all.prompt.and_then(|prompt| self.if_in_sight(&prompt));
        let mut list = Vec::new();
        for mut own in all.list {
            let Some(label) = self.if_in_sight(&own.label) else { continue };
            own.label = label;
            own.detail = own.detail.and_then(|detail| self.chip_if_in_sight(&detail));
            list.push(own);
        }
        list.sort_by_key(|own| own.role);
        Moves { prompt, list }
    }

    /// Whether each of the hero's own blows in these lines hit, with none of the target's figures.
    pub fn outcomes(&self, lines: &[LogLine]) -> Vec<Chip> {
        let mut outcomes = Vec::new();
        for line in lines {
            let Some(Fact::Landed { who, what, landing }) = self.known.ruleset.fact(line.message())
            else {
                continue;
            };
            let (tone, word) = match landing {
                _ if who.id != self.hero => continue,
                Landing::Critical => (Tone::Good, "critical"),
                Landing::Succeeded => (Tone::Good, "succeeded"),
                Landing::Missed => (Tone::Warning, "missed"),
                Landing::Failed => (Tone::Warning, "failed"),
                Landing::ReachedNobody => (Tone::Quiet, "nobody"),
            };
            outcomes.push(tone.chip(msg!("phone-outcome", what = what.clone(), landing = word)));
        }
        outcomes
    }
}
