//! The game as it stands, for the players' screen.

use super::Filter;
use crate::game::{Game, LogEntry, Standing};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Look, Mark, Panel, Slot, Tone, TurnOrder};
use crate::rules::shared::display::deadlines;
use crate::world::{CreatureId, Life, Meter, Seconds, Side, TimeOfDay};

/// How many of the latest steps, and of their lines, it looks through for news.
const NEWS: usize = 30;

pub struct PublicView {
    pub now: Seconds,
    /// What the fight's clock reads. Outside a fight there is none.
    pub clock: Option<Seconds>,
    /// `None` until the GM has set the hour.
    pub hour: Option<TimeOfDay>,
    pub round: Option<i64>,
    pub place: Option<Message>,
    /// The deadlines that the GM shows, then the GM's text.
    pub notices: Vec<Chip>,
    /// In the order of turns if there is one, else the party first.
    pub creatures: Vec<PublicCreature>,
    pub panels: Vec<Panel>,
    /// The newest first.
    pub log: Vec<Message>,
}

pub struct PublicCreature {
    pub name: String,
    pub tag: Option<char>,
    pub side: Side,
    pub life: Life,
    pub has_turn: bool,
    /// The game waits for its player.
    pub is_awaited: bool,
    /// Only the party's. Of the others there is a word.
    pub hp: Option<Meter>,
    pub health: Message,
    pub urgent: Vec<Chip>,
    pub chips: Vec<Chip>,
    pub marks: Vec<(Slot, Mark)>,
}

/// The steps that a view takes its news from, the newest first.
pub fn latest_steps(game: &Game) -> Vec<LogEntry> {
    let standing =
        game.backlog(None).filter(|entry| matches!(entry.standing, Standing::Live { .. }));
    standing.take(NEWS).collect()
}

impl PublicView {
    pub fn of(game: &Game) -> Self {
        Self::new(game.state(), &latest_steps(game), &[])
    }

    /// `rollers` are those whose dice a step waits for, which no save tells.
    pub fn new(state: &State, entries: &[LogEntry], rollers: &[CreatureId]) -> Self {
        let filter = Filter::new(state, entries);
        let lines = entries.iter().flat_map(|entry| entry.lines().iter().rev().take(NEWS));
        let turns = state.base().turns(state);
        let seen = state.order().into_iter().filter(|&id| filter.sees(id));
        let faces_foes = state.on_side(Side::Foe).any(|id| filter.sees(id) && state.is_up(id));
        let awaited = awaited(state, turns.as_ref(), faces_foes, rollers);
        // Foes may be fought with no fight declared, and then the clock is the game's own.
        let is_timed = state.fight.is_some() || faces_foes && state.epoch.is_none();
        let place = state
            .whereabouts()
            .map(|place| msg!("whereabouts", place = place.public_name, has_left = place.has_left));
        let mut panels = state.panels();
        panels.retain(|panel| panel.public);
        for chip in panels.iter_mut().flat_map(|panel| &mut panel.rows).flatten() {
            filter.veil(&mut chip.text);
        }
        Self {
            now: state.now(),
            clock: is_timed.then(|| state.clock()),
            place,
            notices: notices(state),
            hour: state.epoch.map(|_| state.time_of_day()),
            round: turns.as_ref().map(|turns| turns.round),
            creatures: seen.map(|id| filter.creature(id, turns.as_ref(), &awaited)).collect(),
            panels,
            log: lines
                .filter_map(|line| filter.line(line))
                .map(|line| line.message().clone())
                .collect(),
        }
    }

    /// The round, the hour and, outside a fight, the place.
    pub fn when(&self) -> Vec<Message> {
        let round = self.round.map(|round| msg!("pane-round", round = round));
        let hour =
            self.hour.map(|hour| msg!("header-hour", day = hour.day, hour = hour.to_string()));
        let place = self.place.clone().filter(|_| self.clock.is_none());
        round.into_iter().chain(hour).chain(place).collect()
    }

    pub fn awaited(&self) -> Option<Message> {
        let awaited = self.creatures.iter().filter(|creature| creature.is_awaited);
        let names: Vec<_> = awaited.map(|hero| &hero.name).collect();
        (!names.is_empty()).then(|| msg!("watch-awaited", who = Arg::list(names)))
    }
}

fn notices(state: &State) -> Vec<Chip> {
    let shown = deadlines(state).into_iter().filter(|deadline| deadline.is_announced);
    let shown = shown.map(|deadline| {
        Tone::Warning.chip(msg!(
            "header-alarm",
            name = deadline.name,
            left = Arg::Span(deadline.left)
        ))
    });
    let text = state.shared.displayed.iter().map(|text| Tone::Plain.chip(Message::plain(text)));
    shown.chain(text).collect()
}

/// The heroes who have a result to give, else those who have yet to act. Only foes in sight make
/// a hero's action awaited, since the wait would give the others away.
fn awaited(
    state: &State,
    turns: Option<&TurnOrder>,
    faces_foes: bool,
    rollers: &[CreatureId],
) -> Vec<CreatureId> {
    let mut heroes: Vec<_> = state.due.iter().map(|(id, _)| id.creature()).collect();
    heroes.extend(rollers);
    heroes.retain(|&id| state.is_party(id));
    let needs_help = || {
        state.on_side(Side::Party).any(|id| state.life(id) == Life::Dying && !state.is_hidden(id))
    };
    match turns {
        _ if !heroes.is_empty() => heroes,
        Some(turns) => vec![turns.current],
        None if faces_foes || needs_help() => state.base().undeclared(state),
        None => Vec::new(),
    }
}

impl Filter<'_> {
    pub(super) fn creature(
        &self,
        id: CreatureId,
        turns: Option<&TurnOrder>,
        awaited: &[CreatureId],
    ) -> PublicCreature {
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
        PublicCreature {
            name: self.name(id, state.name(id)).to_owned(),
            tag: state.creatures.get(&id).and_then(|identity| identity.tag),
            is_awaited: is_party && awaited.contains(&id),
            side: state.side(id),
            life,
            has_turn: turns.is_some_and(|turns| turns.current == id),
            hp: state.shown_hp(id).filter(|_| is_party),
            health: health(state, id),
            urgent,
            chips: chips.collect(),
            marks,
        }
    }
}

/// A word in the place of HP.
pub(super) fn health(state: &State, id: CreatureId) -> Message {
    let share = state.hp(id).map(|hp| {
        (hp.now * 4 + hp.max - 1).div_euclid(hp.max.max(1)) + i64::from(hp.now >= hp.max)
    });
    match (state.life(id), share) {
        (Life::Dead, _) => msg!("health-dead"),
        (Life::Dying | Life::Unconscious, _) => msg!("health-down"),
        (_, None) => Message::plain(""),
        (_, Some(5..)) => msg!("health-unhurt"),
        (_, Some(3..)) => msg!("health-hurt"),
        (_, Some(2)) => msg!("health-bloodied"),
        _ => msg!("health-failing"),
    }
}
