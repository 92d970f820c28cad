//! What every creature shows, whatever the ruleset.

use serde_json::json;

use super::alarm::Alarm;
use super::effect::{self, Beat};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Card, Chip, Fact, Named, Scene, Section, Tone};
use crate::world::{Anchor, CreatureId, Effect, Life};

pub fn card(state: &State, id: CreatureId, card: &mut Card) {
    for (name, pool) in state.pools.get(&id).into_iter().flatten() {
        let text =
            msg!("card-pool", name = Arg::term("pool", name), now = pool.now, max = pool.max);
        card.chips.push(if pool.now == 0 { Tone::Quiet } else { Tone::Plain }.chip(text));
    }
    for effect in state.effects_of(id) {
        card.chips.push(Tone::Effect.chip(effect::label(state, effect)));
    }
}

pub fn details(state: &State, id: CreatureId) -> Vec<Section> {
    let stat = |(key, &base): (&String, &Number)| {
        let name = Arg::term("stat", key);
        let now = state.stat_or(id, key, base);
        match now == base {
            true if now > Number::ZERO && state.base().is_flag(key) => {
                Tone::Plain.chip(Message::plain(name))
            }
            true => {
                let value =
                    state.base().stat_word(key, base).map_or_else(|| Arg::from(base), Arg::from);
                Tone::Plain.chip(msg!("card-stat", name = name, value = value))
            }
            false => {
                Tone::Effect.chip(msg!("card-stat-modified", name = name, value = now, base = base))
            }
        }
    };
    let leading = state.base().leading_stats();
    let mut stats: Vec<_> = state.stats.get(&id).into_iter().flatten().collect();
    stats
        .sort_by_key(|(key, _)| leading.iter().position(|own| own == key).unwrap_or(leading.len()));
    let stats = stats.into_iter().map(stat).collect();
    let effects = state.effects_of(id).iter().map(|effect| effect_row(state, effect));
    let note =
        state.creatures.get(&id).map(|identity| &identity.note).filter(|note| !note.is_empty());
    let note = note.map(|note| Tone::Plain.chip(Message::plain(note)));
    vec![
        Section { title: msg!("section-stats"), rows: vec![stats] },
        // An effect that is only a name is on the card already.
        Section {
            title: msg!("section-effects"),
            rows: effects.filter(|row| row.len() > 1).collect(),
        },
        Section { title: msg!("section-note"), rows: vec![note.into_iter().collect()] },
    ]
}

fn effect_row(state: &State, effect: &Effect) -> Vec<Chip> {
    let mut row = vec![Tone::Effect.chip(Message::plain(Arg::term("effect", &effect.name)))];
    for (stat, by) in &effect.modifiers {
        row.push(Tone::Plain.chip(msg!(
            "card-stat",
            name = Arg::term("stat", stat),
            value = Arg::Signed(*by)
        )));
    }
    let entry = effect.beat.and_then(|beat| state.agenda.get(&beat));
    if let Some((Anchor::Every(period), Some(beat))) =
        entry.map(|entry| (entry.anchor, entry.task.get::<Beat>()))
    {
        let amount = beat.amount.to_string();
        row.push(Tone::Plain.chip(msg!(
            "card-beat",
            heals = beat.heals,
            amount = amount,
            period = Arg::Span(period)
        )));
        let kind = beat.kind.as_ref().map(|kind| Message::plain(Arg::term("damage", kind)));
        row.extend(kind.map(|kind| Tone::Plain.chip(kind)));
    }
    row.extend(effect.freeze.then(|| Tone::Plain.chip(msg!("card-frozen"))));
    row
}

pub fn creature_json(state: &State, id: CreatureId) -> serde_json::Value {
    let Some(identity) = state.creatures.get(&id) else { return json!({}) };
    let effects = state.effects_of(id).iter();
    let effects = effects.map(|effect| {
        let mut json =
            json!({ "name": effect.name, "left": effect.end.and_then(|end| state.left(end)) });
        if effect.secret {
            json["secret"] = true.into();
        }
        json
    });
    let action = state.activity(id).map(|(_, activity)| activity.json());
    json!({
        "name": identity.name,
        "tag": identity.tag,
        "side": identity.side.word(),
        "hp": state.hp(id).map(|hp| hp.now),
        "max_hp": state.hp(id).map(|hp| hp.max),
        "state": state.life(id).word(),
        "hidden": identity.hidden,
        "note": identity.note,
        "stats": state.stats.get(&id).cloned().unwrap_or_default(),
        "pools": state.pools.get(&id).cloned().unwrap_or_default(),
        "effects": effects.collect::<Vec<_>>(),
        "action": action,
    })
}

/// The names in use in the game, for completion.
pub fn names(scene: &Scene, kind: &str) -> Vec<String> {
    let stats = || scene.stats.iter().flat_map(|(_, stats)| stats.keys().cloned());
    match kind {
        "stat" => stats().collect(),
        "key" => stats().chain(scene.ruleset.words("stat").iter().cloned()).collect(),
        "pool" => scene.pools.iter().flat_map(|(_, pools)| pools.keys().cloned()).collect(),
        "effect" => scene
            .effects
            .iter()
            .flat_map(|(_, all)| all)
            .map(|effect| effect.name.clone())
            .collect(),
        "alarm" => scene.all_tasks::<Alarm>().map(|(_, alarm)| alarm.name().to_owned()).collect(),
        "name" => {
            let library = scene.content.library(*scene.ruleset);
            library.creatures.iter().map(|entry| entry.name_in(scene.language).to_owned()).collect()
        }
        _ => Vec::new(),
    }
}

pub fn fact(line: &Message) -> Option<Fact<'_>> {
    let who = || Named::of(line, "who");
    let life = |argument| Life::from_word(line.text_arg(argument)?);
    Some(match line.key.as_ref() {
        "log-fight" => Fact::FightStarted { name: line.text_arg("name")? },
        "log-fight-ended" => match line.arg("lasted")? {
            Arg::Span(lasted) => Fact::FightEnded { lasted: *lasted },
            _ => return None,
        },
        "log-damage" | "log-damage-typed" => Fact::Harmed {
            who: who()?,
            by: Named::of(line, "by"),
            amount: line.whole_arg("amount")?,
            from: line.whole_arg("from")?,
            to: line.whole_arg("to")?,
        },
        "log-heal" => Fact::Healed {
            who: who()?,
            amount: line.whole_arg("amount")?,
            from: line.whole_arg("from")?,
            to: line.whole_arg("to")?,
        },
        "log-effect" => Fact::Affected { who: who()?, effect: line.arg("effect")? },
        "log-by-players" => Fact::Routine,
        "log-interrupted" => Fact::Interrupted,
        "log-amount" => Fact::Working,
        "log-life" => Fact::LifeChanged { who: who()?, from: life("from")?, to: life("life")? },
        _ => return None,
    })
}
