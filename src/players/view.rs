//! The game as it stands, for the players' screen.

use super::Filter;
use crate::game::{Game, Standing};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Chip, Look, Mark, Panel, Slot, Tone, TurnOrder};
use crate::world::{CreatureId, Life, Meter, Seconds, Side, TimeOfDay};

/// How many of the latest steps, and of their lines, it looks through for news.
const NEWS: usize = 30;

pub struct PublicView {
    pub now: Seconds,
    /// What the clock reads.
    pub clock: Seconds,
    /// `None` until the GM has set the hour.
    pub hour: Option<TimeOfDay>,
    pub round: Option<i64>,
    /// In the order of turns if there is one, else the party first.
    pub creatures: Vec<PublicCreature>,
    pub panels: Vec<Panel>,
    /// The newest first.
    pub log: Vec<Message>,
}

pub struct PublicCreature {
    pub name: String,
    pub side: Side,
    pub life: Life,
    pub has_turn: bool,
    /// Only the party's. Of the others there is a word.
    pub hp: Option<Meter>,
    pub health: Message,
    pub urgent: Vec<Chip>,
    pub chips: Vec<Chip>,
    pub marks: Vec<(Slot, Mark)>,
}

impl PublicView {
    pub fn of(game: &Game) -> Self {
        let state = game.state();
        let standing =
            game.backlog(None).filter(|entry| matches!(entry.standing, Standing::Live { .. }));
        let entries: Vec<_> = standing.take(NEWS).collect();
        let filter = Filter::new(state, &entries);
        let lines = entries.iter().flat_map(|entry| entry.lines().iter().rev().take(NEWS));
        let turns = state.base().turns(state);
        let seen = state.order().into_iter().filter(|&id| filter.sees(id));
        let mut panels = state.panels();
        panels.retain(|panel| panel.public);
        for chip in panels.iter_mut().flat_map(|panel| &mut panel.rows).flatten() {
            filter.veil(&mut chip.text);
        }
        Self {
            now: state.now(),
            clock: state.clock(),
            hour: state.epoch.map(|_| state.time_of_day()),
            round: turns.as_ref().map(|turns| turns.round),
            creatures: seen.map(|id| filter.creature(id, turns.as_ref())).collect(),
            panels,
            log: lines
                .filter_map(|line| filter.line(line))
                .map(|line| line.message().clone())
                .collect(),
        }
    }
}

impl Filter<'_> {
    fn creature(&self, id: CreatureId, turns: Option<&TurnOrder>) -> PublicCreature {
        let state = self.state;
        let is_party = self.sees_figures_of(id);
        let life = state.life(id);
        let mut urgent = if is_party { state.card(id).urgent } else { Vec::new() };
        let pools = state.pools.get(&id).into_iter().flatten().filter(|_| is_party);
        let pool = |(name, pool): (&String, &Meter)| {
            msg!("card-pool", name = Arg::term("pool", name), now = pool.now, max = pool.max)
        };
        let effects = state
            .effects_of(id)
            .iter()
            .filter(|effect| !effect.secret)
            .map(|effect| Message::plain(Arg::term("effect", &effect.name)));
        let chips = pools
            .map(|own| Tone::Plain.chip(pool(own)))
            .chain(effects.map(|name| Tone::Effect.chip(name)));
        // A foe's death timer is one of its numbers.
        let mut marks: Vec<_> = state
            .marks(Some(id))
            .filter(|(_, mark)| mark.public && (is_party || mark.look != Look::Danger))
            .filter(|(_, mark)| !self.names_secret_effect(&mark.label, id))
            .collect();
        marks.iter_mut().for_each(|(_, mark)| self.veil(&mut mark.label));
        urgent.retain(|chip| !self.names_secret_effect(&chip.text, id));
        urgent.iter_mut().for_each(|chip| self.veil(&mut chip.text));
        let share = state.hp(id).map(|hp| {
            (hp.now * 4 + hp.max - 1).div_euclid(hp.max.max(1)) + i64::from(hp.now >= hp.max)
        });
        PublicCreature {
            name: state.name(id).to_owned(),
            side: state.side(id),
            life,
            has_turn: turns.is_some_and(|turns| turns.current == id),
            hp: state.hp(id).filter(|_| is_party),
            health: match (life, share) {
                (Life::Dead, _) => msg!("health-dead"),
                (Life::Dying | Life::Unconscious, _) => msg!("health-down"),
                (_, None) => Message::plain(""),
                (_, Some(5..)) => msg!("health-unhurt"),
                (_, Some(3..)) => msg!("health-hurt"),
                (_, Some(2)) => msg!("health-bloodied"),
                _ => msg!("health-failing"),
            },
            urgent,
            chips: chips.collect(),
            marks,
        }
    }
}
