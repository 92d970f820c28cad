//! What an Essence & Energy creature shows on its card and in JSON.

use serde_json::json;

use super::breath::{self, HeldBreath};
use super::load::Load;
use super::privation::Privation;
use super::sheet::Sheet;
use super::vision::Sight;
use super::{actions, size};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::kit::{
    Card, Chip, Fact, Json, Landing, Named, Section, Tone, default_stats_to_zero, extend_json,
};
use crate::rules::{State, turns};
use crate::world::{CreatureId, DAY, Meter, Seconds};

/// The stats that count as 0 until a creature gains some.
const COUNTERS: [&str; 3] = ["coins", "fatigue", "insanity"];

pub fn card(state: &State, id: CreatureId, card: &mut Card) {
    if state.is_dead(id) {
        return;
    }
    card.urgent.extend(dangers(state, id));
    let is_counting = |left: &Meter| turns::current(state) == Some(id) || left.now < left.max;
    if let Some(left) = actions::left(state, id).filter(is_counting) {
        let pips: String =
            (0..left.max).map(|action| if action < left.now { '●' } else { '○' }).collect();
        card.chips.push(Tone::Accent.chip(msg!("essence-card-actions", pips = &pips)));
        card.brief.push(Tone::Accent.chip(Message::plain(pips)));
    }
    for (key, tone) in [("armour", Tone::Plain), ("coins", Tone::Good), ("insanity", Tone::Danger)]
    {
        let count = state.stat(id, key).filter(|&count| count != Number::ZERO);
        card.chips.extend(count.map(|count| {
            tone.chip(msg!("card-stat", name = Arg::term("stat", key), value = count))
        }));
    }
    let sheet = Sheet::of(state, id);
    let resisted = sheet.resist.iter().map(|kind| Arg::term("damage", kind));
    card.chips.extend(
        (!sheet.resist.is_empty())
            .then(|| Tone::Plain.chip(msg!("essence-card-resist", kinds = Arg::list(resisted)))),
    );
    // What is as usual comes after what hinders, since a small card may cut the end off.
    let mut body = body(state, id);
    body.sort_by_key(|chip| chip.tone == Tone::Quiet);
    card.chips.extend(body);
}

fn dangers(state: &State, id: CreatureId) -> Vec<Chip> {
    let breath = state.task::<HeldBreath>(id).map(|(slot, _)| match slot.left(state.now()) {
        Some(left) => Tone::Warning.chip(msg!("essence-card-breath", left = Arg::Span(left))),
        None => Tone::Danger.chip(msg!("essence-breathless")),
    });
    let privations = state.tasks::<Privation>(id).map(|(slot, privation)| {
        let left = privation.time_to_live(state, slot.since).max(0);
        let text =
            msg!("essence-card-privation", supply = privation.word(), left = Arg::Span(left));
        if left <= DAY { Tone::Danger } else { Tone::Warning }.chip(text)
    });
    breath.into_iter().chain(privations).collect()
}

/// Load, size and sight.
fn body(state: &State, id: CreatureId) -> Vec<Chip> {
    let name = Arg::term("size", size::of(state, id));
    let others = size::neighbours(state, id);
    let size = match (others.is_empty(), size::is_cramped(state, id)) {
        (true, _) => Tone::Quiet.chip(Message::plain(name)),
        (false, cramped) => {
            let text = msg!(
                "essence-card-shares",
                size = name,
                others = state.who_all(&others),
                cramped = cramped
            );
            if cramped { Tone::Warning } else { Tone::Plain }.chip(text)
        }
    };
    let sight = Sight::of(state, id);
    let text = msg!(
        "essence-card-sight",
        vision = Sheet::of(state, id).vision.label(),
        sight = sight.label()
    );
    let sight = if sight == Sight::Blind { Tone::Warning } else { Tone::Quiet }.chip(text);
    Load::of(state, id).map(Load::chip).into_iter().chain([size, sight]).collect()
}

pub fn details(state: &State, id: CreatureId) -> Vec<Section> {
    let sheet = Sheet::of(state, id);
    let attacks = sheet.attacks.iter().map(|attack| {
        vec![
            Tone::Plain.chip(Message::plain(attack.name())),
            Tone::Quiet.chip(attack.summary(state, id)),
        ]
    });
    let effects = sheet
        .resist_effect
        .iter()
        .map(|name| Tone::Plain.chip(Message::plain(Arg::term("damage", name))));
    let weights = Load::of(state, id)
        .map(|load| msg!("essence-weights", heavy = load.heavy, immovable = load.immovable));
    let breath = breath_length(state, id)
        .map(|length| msg!("essence-card-breath", left = Arg::Span(length)));
    let limits = weights.into_iter().chain(breath).map(|text| Tone::Plain.chip(text));
    vec![
        Section { title: msg!("essence-section-attacks"), rows: attacks.collect() },
        Section { title: msg!("essence-section-resists"), rows: vec![effects.collect()] },
        Section { title: msg!("essence-section-limits"), rows: vec![limits.collect()] },
    ]
}

fn breath_length(state: &State, id: CreatureId) -> Option<Seconds> {
    state.stat(id, "vitality").map(|vitality| breath::length(state, vitality))
}

pub fn creature_json(state: &State, id: CreatureId, json: &mut Json) {
    default_stats_to_zero(json, &COUNTERS);
    let sheet = Sheet::of(state, id);
    let load = Load::of(state, id);
    let without = state.tasks::<Privation>(id).map(|(_, privation)| privation.word());
    let fields = json!({
        "actions": actions::left(state, id).map(|left| left.now),
        "without": without.collect::<Vec<_>>(),
        "breath_left": state.task::<HeldBreath>(id).map(|(slot, _)| slot.left(state.now()).unwrap_or(0)),
        "sheet": {
            "carry": load.map(|load| load.carry),
            "heavy": load.map(|load| load.heavy),
            "immovable": load.map(|load| load.immovable),
            "encumbered": load.is_some_and(Load::is_encumbered),
            "breath": breath_length(state, id),
            "size": size::of(state, id),
            "cramped": size::is_cramped(state, id),
            "vision": sheet.vision.word(),
            "sight": Sight::of(state, id).miles(),
            "resist": sheet.resist,
            "resist_effect": sheet.resist_effect,
        },
    });
    extend_json(json, fields);
}

pub fn fact(line: &Message) -> Option<Fact<'_>> {
    match line.key.as_ref() {
        "essence-log-attack" | "essence-log-defence" | "essence-log-armour" => Some(Fact::Working),
        "essence-log-hit" => Some(Fact::Landed {
            who: Named::of(line, "who")?,
            // A line of an older save names only the target.
            what: line.arg("what").or(line.arg("target"))?,
            landing: match line.text_arg("hit")? {
                "yes" => Landing::Succeeded,
                _ => Landing::Missed,
            },
        }),
        _ => None,
    }
}
