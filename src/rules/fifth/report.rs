//! What a fifth-edition creature shows on its card, on its sheet and in JSON.

use serde_json::json;

use super::bonds::{self, Bond};
use super::sheet::{Action, Defence, Step};
use super::{
    attack, check, concentration, conditions, dying, hooks, powers, rest, spells, stat_block,
    temp_hp,
};
use super::{escape, samples, summary, traits};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Card, Chip, Fact, Landing, Named, Scene, Section, Tone};
use crate::world::{CreatureId, Life};

pub fn card(state: &State, id: CreatureId, card: &mut Card) {
    match state.life(id) {
        Life::Dying => card.urgent.push(Tone::Danger.chip(dying::saves(state, id).label())),
        Life::Unconscious if traits::is_undying(state, id) => {
            let rises = traits::will_rise(state, id);
            card.urgent.extend(rises.then(|| Tone::Warning.chip(msg!("fifth-card-rising"))))
        }
        Life::Unconscious => card.urgent.push(Tone::Warning.chip(msg!("fifth-card-stable"))),
        Life::Up | Life::Dead => {}
    }
    if let Some(ac) = attack::armour_class(state, id) {
        card.chips.push(Tone::Plain.chip(msg!(
            "card-stat",
            name = Arg::term("stat", "ac"),
            value = ac
        )));
    }
    if let temp @ 1.. = temp_hp::left(state, id) {
        card.chips.push(Tone::Good.chip(msg!("fifth-card-temp", temp = temp)));
        card.brief.push(Tone::Good.chip(Message::plain(Arg::Signed(temp.into()))));
    }
    if let Some(name) = concentration::label(state, id) {
        card.chips.push(Tone::Accent.chip(msg!("fifth-card-holds", name = name)));
        card.brief.push(Tone::Accent.chip(msg!("fifth-brief-holds")));
    }
    if !powers::has_reaction(state, id) {
        card.chips.push(Tone::Warning.chip(msg!("fifth-card-reacted")));
    }
    if let level @ 1.. = conditions::exhaustion(state, id) {
        card.chips.push(Tone::Warning.chip(msg!("fifth-exhaustion", level = level)));
    }
    for power in stat_block(state, id).powers() {
        if let Some(limit) = power.limit {
            let uses = limit.chip(state, id, &power.name);
            let left = i64::from(limit.left(state, id, &power.name));
            card.chips.push(uses.tone.chip(msg!(
                "fifth-card-uses",
                name = power.label(),
                left = left
            )));
        }
    }
    let offers =
        hooks::offers(state, id).map(|feature| msg!("fifth-card-offer", what = feature.label));
    card.chips.extend(offers.map(|text| Tone::Accent.chip(text)));
}

fn listed(label: Message, items: impl IntoIterator<Item = impl Into<Arg>>) -> Option<Vec<Chip>> {
    let items = items.into_iter().map(|item| Tone::Plain.chip(Message::plain(item)));
    let row: Vec<_> = [Tone::Quiet.chip(label)].into_iter().chain(items).collect();
    (row.len() > 1).then_some(row)
}

fn resistances(state: &State, id: CreatureId) -> Vec<Defence> {
    let added = hooks::sources().flat_map(|source| source.resistances(state, id));
    stat_block(state, id).resist.iter().cloned().chain(added).collect()
}

fn defences(state: &State, id: CreatureId) -> Vec<Vec<Chip>> {
    let sheet = stat_block(state, id);
    let bonus = |stat: &str, bonus: i64| {
        msg!("card-stat", name = Arg::term("stat", stat), value = Arg::Signed(bonus.into()))
    };
    let saves =
        check::ABILITIES.map(|ability| bonus(ability, check::save_bonus(state, id, ability)));
    let conditions =
        sheet.condition_immunities.iter().map(|name| Message::plain(Arg::term("effect", name)));
    let rows = [
        listed(msg!("fifth-row-saves"), saves),
        listed(
            msg!("fifth-row-skills"),
            sheet.skills.iter().map(|(skill, &by)| bonus(skill, by.into())),
        ),
        listed(msg!("fifth-row-resist"), resistances(state, id).iter().map(Defence::label)),
        listed(msg!("fifth-row-immune"), sheet.immune.iter().map(Defence::label).chain(conditions)),
        listed(msg!("fifth-row-vulnerable"), sheet.vulnerable.iter().map(Defence::label)),
    ];
    rows.into_iter().flatten().collect()
}

fn power_row(state: &State, id: CreatureId, power: &Action) -> Vec<Chip> {
    let mut row = vec![Tone::Plain.chip(power.label())];
    row.extend(power.limit.map(|limit| limit.chip(state, id, &power.name)));
    row.extend(
        power.cost.map(|cost| Tone::Plain.chip(msg!("fifth-costs", cost = i64::from(cost)))),
    );
    let numbers = power.summary();
    row.extend(
        (!numbers.is_empty()).then(|| Tone::Accent.chip(Message::plain(Arg::List(numbers)))),
    );
    let sheet = stat_block(state, id);
    let is_unplayed = match sheet.traits.contains(power) {
        true => !power.is_played_trait() && power.reminders().is_empty(),
        false => sheet.played(power).does_nothing(),
    };
    row.extend(is_unplayed.then(|| Tone::Warning.chip(msg!("fifth-sheet-reminder"))));
    row.extend((!power.text.is_empty()).then(|| Tone::Quiet.chip(Message::plain(&power.text))));
    row.extend(power.reminders().into_iter().map(reminder_chip));
    row
}

fn reminder_chip(text: &str) -> Chip {
    Tone::Warning.chip(msg!("fifth-sheet-reminder-of", text = text))
}

/// What a condition does beyond its name: the way out, its later effects, and its reminder.
fn bond_row(state: &State, bond: &Bond) -> Option<Vec<Chip>> {
    let lasting = &bond.lasting;
    let mut row = vec![Tone::Effect.chip(Message::plain(Arg::term("effect", &bond.name)))];
    if let Some(dc) = lasting.escape {
        row[0] = Tone::Effect.chip(escape::label(state, bond, dc.into()));
    }
    let mut later = Vec::new();
    lasting.on.iter().for_each(|(_, effects)| summary::describe(effects, &mut later));
    row.extend((!later.is_empty()).then(|| Tone::Accent.chip(Message::plain(Arg::List(later)))));
    row.extend(lasting.reminder.as_deref().map(reminder_chip));
    (row.len() > 1 || lasting.escape.is_some()).then_some(row)
}

fn multiattack_rows(state: &State, id: CreatureId) -> Vec<Vec<Chip>> {
    let sheet = stat_block(state, id);
    let label = |name: &String| samples::label_of(state, id, name);
    let times =
        |name: Message, count: u8| msg!("turns-pack", name = name, count = i64::from(count));
    let step_label = |step: &Step| {
        let spell = step.or_spell.then(|| msg!("fifth-sum-word", kind = "spell"));
        let ways = step.of.iter().map(label).chain(spell);
        let ways = ways.reduce(|one, other| msg!("fifth-sum-or", one = one, other = other));
        times(ways.unwrap_or_else(|| Message::plain("")), step.times)
    };
    let title = || msg!("fifth-row-multiattack");
    if sheet.multiattacks.is_empty() {
        let steps = sheet.multiattack.iter().map(|(name, count)| times(label(name), *count));
        return listed(title(), steps).into_iter().collect();
    }
    sheet
        .multiattacks
        .iter()
        .filter_map(|steps| listed(title(), steps.iter().map(step_label)))
        .collect()
}

fn reminders(state: &State, id: CreatureId) -> Vec<Vec<Chip>> {
    let row = |name: Message, key: &str| {
        vec![Tone::Effect.chip(name), Tone::Quiet.chip(Message::plain(Arg::term("reminder", key)))]
    };
    let named = conditions::known_on(state, id)
        .map(|known| row(Message::plain(Arg::term("effect", &known.name)), &known.name));
    let levels = (1..=conditions::exhaustion(state, id))
        .map(|level| row(msg!("fifth-exhaustion", level = level), &format!("exhaustion {level}")));
    let stable = (state.life(id) == Life::Unconscious && !traits::is_undying(state, id))
        .then(|| row(msg!("fifth-card-stable"), "stable"));
    let bonds = bonds::on(state, id).iter().filter_map(|bond| bond_row(state, bond));
    named.chain(bonds).chain(levels).chain(stable).collect()
}

fn resources(state: &State, id: CreatureId) -> Vec<Vec<Chip>> {
    let pools = state.pools.get(&id).into_iter().flatten().filter_map(|(name, pool)| {
        let text = msg!(
            "fifth-uses",
            left = pool.now,
            uses = pool.max,
            back = rest::refill_of(state, id, name)?.label()
        );
        let tone = if pool.now == 0 { Tone::Warning } else { Tone::Good };
        Some(vec![Tone::Plain.chip(Message::plain(Arg::term("pool", name))), tone.chip(text)])
    });
    let known = spells::known(state, id);
    let levels = known.chunk_by(|one, other| one.1 == other.1).filter_map(|spells| {
        listed(
            msg!("fifth-spell-level", level = i64::from(spells[0].1)),
            spells.iter().map(|(name, _)| spells::label(name)),
        )
    });
    let rituals = listed(
        msg!("field-ritual"),
        stat_block(state, id).rituals.iter().map(|(name, _)| spells::label(name)),
    );
    pools.chain(levels).chain(rituals).collect()
}

pub fn details(state: &State, id: CreatureId) -> Vec<Section> {
    let sheet = stat_block(state, id);
    let rows = |powers: &[Action]| {
        powers.iter().map(|power| power_row(state, id, power)).collect::<Vec<_>>()
    };
    let actions = multiattack_rows(state, id).into_iter().chain(rows(&attack::actions(state, id)));
    let sections = [
        (msg!("fifth-section-conditions"), reminders(state, id)),
        (msg!("fifth-section-actions"), actions.collect()),
        (msg!("fifth-section-reactions"), rows(&sheet.reactions)),
        (msg!("fifth-section-legendary"), rows(&sheet.legendary)),
        (msg!("fifth-section-lair"), rows(&sheet.lair)),
        (msg!("fifth-section-defences"), defences(state, id)),
        (msg!("fifth-section-resources"), resources(state, id)),
        (msg!("fifth-section-traits"), rows(&sheet.traits)),
    ];
    sections.into_iter().map(|(title, rows)| Section { title, rows }).collect()
}

pub fn creature_json(state: &State, id: CreatureId) -> serde_json::Value {
    let sheet = stat_block(state, id);
    let names =
        |powers: &[Action]| powers.iter().map(|power| power.name.clone()).collect::<Vec<_>>();
    let spells = spells::known(state, id)
        .into_iter()
        .map(|(name, level)| json!({ "name": name, "level": level }));
    json!({
        "temp_hp": temp_hp::left(state, id),
        "concentration": concentration::held_by(state, id),
        "death_saves": dying::saves(state, id),
        "reaction_ready": powers::has_reaction(state, id),
        "ac": attack::armour_class(state, id),
        "actions": names(&attack::actions(state, id)),
        "resist": resistances(state, id),
        "immune": sheet.immune,
        "vulnerable": sheet.vulnerable,
        "spells": spells.collect::<Vec<_>>(),
    })
}

pub fn fact(line: &Message) -> Option<Fact<'_>> {
    let landed = |what, landing| {
        Some(Fact::Landed { who: Named::of(line, "who")?, what: line.arg(what)?, landing })
    };
    match line.key.as_ref() {
        "fifth-log-attack" => match line.text_arg("outcome")? {
            "critical" => landed("attack", Landing::Critical),
            "hit" => landed("attack", Landing::Succeeded),
            _ => landed("attack", Landing::Missed),
        },
        "fifth-log-lands" => landed("what", Landing::Succeeded),
        _ => None,
    }
}

pub fn names(scene: &Scene, kind: &str) -> Vec<String> {
    let sheets = || scene.fifth.sheets.iter().map(|(_, sheet)| sheet);
    let words = |kind| scene.ruleset.words(kind).iter().cloned();
    match kind {
        "action" => {
            sheets().flat_map(|sheet| sheet.powers()).map(|power| power.name.clone()).collect()
        }
        "feature" => {
            sheets().flat_map(|sheet| &sheet.traits).map(|power| power.name.clone()).collect()
        }
        "spell" => sheets().flat_map(|sheet| &sheet.spells).map(|(name, _)| name.clone()).collect(),
        "choice" => words("damage").collect(),
        _ => Vec::new(),
    }
}
