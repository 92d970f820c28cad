//! The story, evening by evening: places, fights, falls, rescues and finds. It is made from the
//! recap's lines alone, so the players' has nothing that their log has not.

use std::collections::BTreeMap;

use super::evenings::Evening;
use super::{Chapter, Line, Recap};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Episode, Fact, Landing, Named};
use crate::rules::shared::add::split_number;
use crate::world::{CreatureId, Life, TimeOfDay};

pub struct Beat {
    pub evening: Evening,
    pub kind: BeatKind,
    pub text: Message,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BeatKind {
    Place,
    Fight,
    InFight,
    Other,
}

pub fn beats(recap: &Recap) -> Vec<Beat> {
    let mut beats = Vec::new();
    for chapter in &recap.chapters {
        let kind = if chapter.fight.is_some() { BeatKind::InFight } else { BeatKind::Other };
        if let Some((first, text)) = chapter.lines.first().zip(fight(recap, chapter)) {
            beats.push(Beat { evening: first.evening, kind: BeatKind::Fight, text });
        }
        for step in chapter.lines.chunk_by(|one, next| one.step == next.step) {
            tell_step(recap, step, kind, &mut beats);
        }
    }
    beats
}

fn who(named: Named) -> Arg {
    named.name.into()
}

fn tell_step(recap: &Recap, step: &[Line], kind: BeatKind, beats: &mut Vec<Beat>) {
    let mut actor = None;
    let mut has_arrived = false;
    for line in step {
        let message = line.logged.message();
        let mut tell = |kind, text| beats.push(Beat { evening: line.evening, kind, text });
        match recap.ruleset.episode(message) {
            // The GM's name for a place comes before the players'.
            Some(Episode::Arrival) if has_arrived => {}
            Some(Episode::Arrival) => {
                has_arrived = true;
                tell(BeatKind::Place, arrival(message, line.hour));
            }
            Some(Episode::Event) => tell(kind, message.clone()),
            None => {}
        }
        match recap.ruleset.fact(message) {
            Some(Fact::Landed { who, landing: Landing::Succeeded | Landing::Critical, .. }) => {
                actor = Some((who, line.logged.second()));
            }
            Some(Fact::Landed { .. } | Fact::TurnBegan) => actor = None,
            Some(Fact::LifeChanged { who, from, to }) if recap.party.contains(&who.id) => {
                let by = actor.filter(|&(by, second)| second == line.logged.second() && by != who);
                if let Some(text) = turn_of_fate(who, from, to, by.map(|(by, _)| by)) {
                    tell(kind, text);
                }
            }
            Some(Fact::Injured { who: hero, injury }) if recap.party.contains(&hero.id) => {
                tell(
                    kind,
                    msg!("story-injured", who = who(hero), injury = Arg::term("injury", injury)),
                );
            }
            _ => {}
        }
    }
}

fn arrival(line: &Message, hour: Option<TimeOfDay>) -> Message {
    let place = line.arg("place").cloned().unwrap_or("".into());
    match hour {
        Some(hour) => msg!("story-place", place = place, day = hour.day, hour = hour.to_string()),
        None => Message::plain(place),
    }
}

/// A hero's fall, rescue or death, and whose action brought it.
fn turn_of_fate(hero: Named, from: Life, to: Life, by: Option<Named>) -> Option<Message> {
    let what = match (from, to) {
        (_, Life::Dead) => "dies",
        (Life::Up, _) => "falls",
        (_, Life::Up) => "rises",
        (Life::Dying, Life::Unconscious) => "saved",
        _ => return None,
    };
    let key = if by.is_some() { "story-fate-by" } else { "story-fate" };
    Some(msg!(key, who = who(hero), what = what, by = by.map_or("".into(), who)))
}

/// Whom the party fought, and how many of them fell.
fn fight(recap: &Recap, chapter: &Chapter) -> Option<Message> {
    let title = chapter.fight.as_ref()?.title();
    let mut foes = BTreeMap::<CreatureId, (&str, bool)>::new();
    for line in &chapter.lines {
        let message = line.logged.message();
        let Some(who) = Named::of(message, "who").filter(|who| recap.foes.contains(&who.id)) else {
            continue;
        };
        let (_, is_down) = foes.entry(who.id).or_insert((split_number(who.name).0, false));
        if let Some(Fact::LifeChanged { to, .. }) = recap.ruleset.fact(message) {
            *is_down = to != Life::Up;
        }
    }
    let mut packs = Vec::<(&str, usize)>::new();
    for &(kind, _) in foes.values() {
        match packs.iter_mut().find(|(own, _)| *own == kind) {
            Some((_, count)) => *count += 1,
            None => packs.push((kind, 1)),
        }
    }
    if packs.is_empty() {
        return Some(title);
    }
    let packs =
        packs.into_iter().map(|(kind, count)| msg!("story-pack", kind = kind, count = count));
    let down = foes.values().filter(|(_, is_down)| *is_down).count();
    Some(msg!("story-fight", fight = title, foes = Arg::list(packs), down = down))
}
