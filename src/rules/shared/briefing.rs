//! Where the party stands, for a GM who comes back to the game. It never reads the save.

use super::display::deadlines;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Episode, Section, Tone, Tx};
use crate::world::{CreatureId, Life, Side, TimeOfDay};

/// The most heroes, deadlines or kinds of foe that it names.
const NAMED: usize = 12;

/// Sums up the fight that is ending, while its foes and its tallies are still there.
pub fn keep_fight(tx: &mut Tx) {
    let foes: Vec<_> = tx.on_side(Side::Foe).collect();
    let mut kinds = Vec::new();
    for &id in &foes {
        let (kind, _) = super::add::split_number(tx.name(id));
        if !kinds.contains(&kind) && kinds.len() < NAMED {
            kinds.push(kind);
        }
    }
    let has_fallen = |id: &CreatureId| tx.tallies.get(id).is_some_and(|tally| tally.falls > 0);
    let fallen: Vec<_> = tx.on_side(Side::Party).filter(has_fallen).take(NAMED).collect();
    let name = tx.fight.as_ref().and_then(|fight| fight.name.clone());
    let summary = msg!(
        "briefing-fight",
        name = name.map_or_else(|| Arg::list(kinds), Arg::from),
        lasted = Arg::Span(tx.fight.as_ref().map_or(0, |fight| tx.now() - fight.since)),
        down = foes.iter().filter(|&&id| !tx.is_up(id)).count(),
        foes = foes.len(),
        falls = fallen.len(),
        fallen = tx.who_all(&fallen)
    );
    tx.shared.last_fight.set(Some(summary));
}

/// `recent` are the latest lines of the log, the newest first. They give the latest finds and
/// purchases, and stand in for the fight that a save of an earlier release has not kept.
pub fn briefing(state: &State, notes: &[String], recent: &[&Message]) -> Vec<Section> {
    let plain = |text| vec![Tone::Plain.chip(text)];
    let notes = notes.iter().map(|note| plain(Message::plain(note))).collect();
    let ended = recent.iter().copied().find(|line| line.key == "log-fight-ended");
    let fight = state.shared.last_fight.as_ref().or(ended).cloned();

    let mut sections = vec![
        Section { title: msg!("briefing-where"), rows: vec![whereabouts(state)] },
        Section { title: msg!("briefing-deadlines"), rows: vec![coming(state)] },
        Section { title: msg!("briefing-party"), rows: vec![party(state)] },
    ];
    sections.extend(state.ruleset.rules().flat_map(|rules| rules.briefing(state)));
    sections.push(Section { title: msg!("briefing-lately"), rows: vec![lately(state, recent)] });
    sections.push(Section { title: msg!("briefing-notes"), rows: notes });
    let fight = fight.into_iter().map(plain).collect();
    sections.push(Section { title: msg!("briefing-last-fight"), rows: fight });
    sections.retain(|section| section.rows.iter().any(|row| !row.is_empty()));
    sections
}

/// The last few things that belong in the story, in their order.
fn lately(state: &State, recent: &[&Message]) -> Vec<Chip> {
    const TOLD: usize = 3;
    let is_event = |line: &&&Message| {
        state.ruleset.episode(line) == Some(Episode::Event) && super::gm::note_in(line).is_none()
    };
    let latest: Vec<_> = recent.iter().filter(is_event).take(TOLD).collect();
    latest.into_iter().rev().map(|&line| Tone::Plain.chip(line.clone())).collect()
}

fn hour(time: TimeOfDay) -> Message {
    msg!("header-hour", day = time.day, hour = time.to_string())
}

fn whereabouts(state: &State) -> Vec<Chip> {
    let place = state.whereabouts().map(|place| {
        Tone::Accent.chip(msg!("whereabouts", place = place.name, has_left = place.has_left))
    });
    let time = state.epoch.map(|_| Tone::Plain.chip(hour(state.time_of_day())));
    place.into_iter().chain(time).collect()
}

fn coming(state: &State) -> Vec<Chip> {
    let mut chips = Vec::new();
    for deadline in deadlines(state).into_iter().take(NAMED) {
        let left = Arg::Span(deadline.left);
        chips.push(Tone::Effect.chip(msg!("header-alarm", name = deadline.name, left = left)));
        let due = state.epoch.map(|epoch| TimeOfDay::at(epoch + state.now() + deadline.left));
        chips.extend(due.map(|due| Tone::Quiet.chip(hour(due))));
    }
    chips
}

/// Each hero who is not at their best, then those who are.
fn party(state: &State) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut fit = Vec::new();
    for id in state.on_side(Side::Party).take(NAMED) {
        let troubles = troubles(state, id);
        if troubles.is_empty() {
            fit.push(id);
            continue;
        }
        let tone = if state.is_up(id) { Tone::Warning } else { Tone::Danger };
        let what = Arg::list(troubles);
        chips.push(tone.chip(msg!("briefing-hero", who = state.who(id), what = what)));
    }
    if !fit.is_empty() {
        chips.push(Tone::Good.chip(msg!("briefing-fit", who = state.who_all(&fit))));
    }
    chips
}

fn troubles(state: &State, id: CreatureId) -> Vec<Message> {
    let life = state.life(id);
    let mut troubles = Vec::from_iter((life != Life::Up).then(|| msg!("life", life = life.word())));
    if life == Life::Dead {
        return troubles;
    }
    let hp = state.hp(id).filter(|hp| hp.now < hp.max);
    troubles.extend(hp.map(|hp| msg!("card-hp", now = hp.now, max = hp.max)));
    for (name, pool) in state.pools.get(&id).into_iter().flatten() {
        let name = Arg::term("pool", name);
        let is_drained = pool.now < pool.max;
        troubles.extend(
            is_drained.then(|| msg!("card-pool", name = name, now = pool.now, max = pool.max)),
        );
    }
    let effects = state.effects_of(id).iter();
    troubles.extend(effects.map(|effect| super::effect::label(state, effect)));
    troubles.extend(state.activity(id).map(|(_, activity)| activity.label));
    troubles
}
