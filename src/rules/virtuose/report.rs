//! What a Virtuose creature shows on its card and in JSON.

use serde_json::json;

use super::dying::{self, DeathTimer};
use super::{Rest, action, charge, downtime, engagement, injury, orders, reaction, scenario};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Card, Chip, Episode, Fact, Json, Landing, Named, Scene, Section, Timed, Tone, extend_json,
};
use crate::world::CreatureId;

const NEIGHBOURS_NAMED: usize = 4;

pub fn card(state: &State, id: CreatureId, card: &mut Card) {
    card.urgent.extend(danger(state, id));
    card.when_selected.extend(under_way(state, id));
    if let left @ 1.. = reaction::ready_in(state, id) {
        card.brief.push(Tone::Warning.chip(msg!("virtuose-brief-cooldown", left = left)));
    }
    card.chips.extend(downtime::activity_chip(state, id));
    let injuries = injury::injuries(state, id).iter();
    card.chips.extend(injuries.map(|injury| downtime::injury_chip(state, injury)));
    card.chips.extend(scenario::sway_chip(state, id));
    card.chips.extend(super::purse::card_chip(state, id));
}

fn danger(state: &State, id: CreatureId) -> Vec<Chip> {
    let Some(seconds) = dying::dying_for(state, id) else { return Vec::new() };
    let left =
        state.task::<DeathTimer>(id).and_then(|(slot, _)| slot.left(state.now())).unwrap_or(0);
    let risk = |delay| dying::death_risk(state, id, delay).unwrap_or(0);
    let tone = |risk| if risk > 0 { Tone::Danger } else { Tone::Warning };
    let mut chips = vec![
        Tone::Danger.chip(msg!("virtuose-card-timer", seconds = seconds, limit = seconds + left)),
        tone(risk(0)).chip(msg!("virtuose-card-risk", risk = risk(0))),
    ];
    if let Some(delay @ 1..) = dying::support_in(state, id) {
        let text = msg!("virtuose-card-support", delay = Arg::Span(delay), risk = risk(delay));
        chips.push(tone(risk(delay)).chip(text));
    }
    if let Some(hopeless @ 1..) = dying::hopeless_in(state, id) {
        chips.push(
            Tone::Quiet.chip(msg!("virtuose-card-hopeless", left = Arg::Span(hopeless.min(left)))),
        );
    }
    chips
}

/// The figures behind what the creature's lane draws.
fn under_way(state: &State, id: CreatureId) -> Vec<Chip> {
    let mut chips = Vec::new();
    if let Some((_, charge)) = charge::charging(state, id) {
        let action = &charge.attempt.action;
        let name = action.label();
        let done = charge.charged(state.now());
        chips.push(Tone::Accent.chip(msg!(
            "virtuose-card-charge",
            name = name,
            done = done,
            cost = action.cost
        )));
    }
    if let left @ 1.. = reaction::ready_in(state, id) {
        chips.push(Tone::Warning.chip(msg!("virtuose-card-cooldown", left = Arg::Span(left))));
    }
    chips.extend(
        orders::has_order(state, id).then(|| Tone::Plain.chip(msg!("virtuose-card-order"))),
    );
    let engaged = engagement::engaged_with(state, id);
    if !engaged.is_empty() {
        let first = &engaged[..engaged.len().min(NEIGHBOURS_NAMED)];
        let more = engaged.len() - first.len();
        chips.push(Tone::Plain.chip(msg!(
            "virtuose-card-engaged",
            who = state.who_all(first),
            more = more
        )));
    }
    chips
}

pub fn details(state: &State, id: CreatureId) -> Vec<Section> {
    let row = |name, summary| vec![Tone::Plain.chip(name), Tone::Quiet.chip(summary)];
    let actions =
        action::actions(state, id).iter().map(|action| row(action.label(), action.summary()));
    let reactions = state.virtuose.sheets.get(&id).into_iter().flat_map(|sheet| &sheet.reactions);
    let reactions = reactions.map(|reaction| row(reaction.label(), reaction.summary()));
    let injuries = injury::injuries(state, id).iter().map(|it| downtime::injury_row(state, it));
    vec![
        Section { title: msg!("virtuose-section-injuries"), rows: injuries.collect() },
        Section { title: msg!("virtuose-section-actions"), rows: actions.collect() },
        Section { title: msg!("virtuose-section-reactions"), rows: reactions.collect() },
        super::purse::section(state, id),
    ]
}

pub fn creature_json(state: &State, id: CreatureId, json: &mut Json) {
    let injuries = injury::injuries(state, id).iter();
    let injuries = injuries.map(|injury| downtime::injury_json(state, injury));
    let held =
        charge::held(state, id).map(|(_, charge)| action::title(&charge.attempt.action.name));
    if held.is_some() {
        // A held action has completed, but a Rest goes on beside a calm one.
        let rest = state.task::<Rest>(id).and_then(|(slot, rest)| rest.activity(state, slot));
        json.insert("action".into(), json!(rest.map(|rest| rest.json())));
    }
    let fields = json!({
        "held": held,
        "repeats": orders::has_order(state, id),
        "engaged": engagement::engaged_with(state, id).iter().map(|&other| state.name(other)).collect::<Vec<_>>(),
        "reaction_in": reaction::ready_in(state, id),
        "dying_for": dying::dying_for(state, id),
        "death_risk": dying::death_risk(state, id, 0),
        "injuries": injuries.collect::<Vec<_>>(),
    });
    extend_json(json, fields);
    extend_json(json, super::purse::json(super::purse::own(state, id)));
}

pub fn names(scene: &Scene, kind: &str) -> Vec<String> {
    let sheets = scene.virtuose.sheets.iter().map(|(_, sheet)| sheet);
    match kind {
        "action" => {
            sheets.flat_map(|sheet| &sheet.actions).map(|action| action.name.clone()).collect()
        }
        "reaction" => {
            sheets.flat_map(|sheet| &sheet.reactions).map(|own| own.name.clone()).collect()
        }
        "item" => {
            let purses = &scene.virtuose.purse;
            let all = purses.own.iter().map(|(_, own)| own).chain([&*purses.common]);
            let items = all.flat_map(|own| &own.items).map(|item| item.name.clone());
            let others = items.filter(|name| scenario::ware(scene, name).is_none());
            others.chain(scenario::names(scene, kind)).collect()
        }
        "injury" => scene.virtuose.house.injuries().iter().map(|row| row.name.clone()).collect(),
        _ => scenario::names(scene, kind),
    }
}

pub fn fact(line: &Message) -> Option<Fact<'_>> {
    let is_aimed =
        || matches!(line.arg("what"), Some(Arg::Phrase(what)) if what.arg("targets").is_some());
    let landing = match line.key.as_ref() {
        "virtuose-log-resolved" if line.text_arg("passes") == Some("yes") => Landing::Succeeded,
        "virtuose-log-resolved" if is_aimed() => Landing::Missed,
        "virtuose-log-resolved" => Landing::Failed,
        "virtuose-log-completes" => Landing::Succeeded,
        "virtuose-log-void" => Landing::ReachedNobody,
        "virtuose-log-test" | "virtuose-log-soak" => return Some(Fact::Working),
        // The prompt says who is dying, and whom it asks.
        "virtuose-log-order-paused" if line.text_arg("why") == Some("dying") => {
            return Some(Fact::Routine);
        }
        "virtuose-log-starts" | "virtuose-log-reacts" | "virtuose-log-reaction-ready" => {
            return Some(Fact::Routine);
        }
        _ => return None,
    };
    Some(Fact::Landed { who: Named::of(line, "who")?, what: line.arg("what")?, landing })
}

pub fn episode(line: &Message) -> Option<Episode> {
    match line.key.strip_prefix("virtuose-log-")? {
        "visit" | "secret-place" => Some(Episode::Arrival),
        "earned" | "paid" | "looted" | "found" | "told" | "done" | "across" | "walked" => {
            Some(Episode::Event)
        }
        "lost" => Some(Episode::Event),
        "treated" if line.text_arg("outcome") == Some("full") => Some(Episode::Event),
        _ => None,
    }
}
