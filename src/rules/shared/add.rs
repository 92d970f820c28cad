//! Creatures joining the game: their names, numbers and tags.

use super::{notices, set};
use crate::command::{Kind, Pairs, check_creature_name, command, fold, quote, read_amount, refuse};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::kit::{
    Choice, Event, Halt, Handler, Library, NoContent, Outcome, Party, RealDice, Scene, Section,
    Template, Tone, Tx,
};
use crate::rules::{Ruleset, State};
use crate::world::{CreatureId, Health, Identity, Life, Meter, Side, World};

command! {
    pub struct Add("add") {
        name: String = arg(Kind::Name("name")),
        count: Option<i64> = maybe(Kind::Times),
        side: Option<Side> = maybe(Kind::Choice(&["party", "foe", "neutral"])),
        overrides as "KEY VALUE": Pairs = pairs(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(add)]
}

pub fn add(tx: &mut Tx, Add { name: typed, count, side, mut overrides }: Add) -> Outcome {
    let library = tx.content.library(*tx.ruleset);
    let mut template = match (library.creature(&typed), library.party(&typed)) {
        (Some((entry, name)), _) => Template { name: name.to_owned(), ..entry.clone() },
        (None, Some(party)) if overrides.is_empty() => {
            if count.is_some_and(|count| count > 1) {
                tx.notice(msg!("notice-one-party", name = &party.name));
            }
            return add_party(tx, party, side.unwrap_or(Side::Party), &library);
        }
        (None, Some(party)) => {
            tx.notice(msg!("notice-not-the-party", name = &party.name));
            Template { name: typed, ..Template::default() }
        }
        _ => Template { name: typed, ..Template::default() },
    };
    notices::keys_given_twice(tx, &overrides);
    template.side = side.unwrap_or(template.side);
    if let Some(place) = overrides.iter().position(|(key, _)| set::own_key(tx, key) == "hp") {
        let (_, hp) = overrides.remove(place);
        template.hp = Some(match template.hp_roll.as_ref().or(template.hp.as_ref()) {
            Some(dice) if hp.eq_ignore_ascii_case("roll") => dice.clone(),
            None if hp.eq_ignore_ascii_case("roll") => {
                refuse!("error-no-hp-to-roll", name = &template.name)
            }
            Some(_) if hp.starts_with('+') => refuse!("error-signed-total", word = hp),
            _ => read_amount(&hp)?,
        });
        template.hp_now = None;
    }
    let count = count.unwrap_or(1);
    if let Some(name) = take_name_to_number(tx, &mut overrides, count) {
        template.name = name;
    }
    spawn(tx, &template, count, &overrides).map(drop)
}

/// Takes the `name` out of the overrides if it cannot simply be given: several creatures would bear
/// it, so they are numbered as a pack of that name.
fn take_name_to_number(state: &State, overrides: &mut Pairs, count: i64) -> Option<String> {
    let is_name = |(key, _): &(String, String)| set::own_key(state, key) == "name";
    let (_, name) = overrides.iter().rfind(|pair| is_name(pair))?.clone();
    if count == 1 && state.named(&name).next().is_none() {
        return None;
    }
    overrides.retain(|pair| !is_name(pair));
    Some(name)
}

/// Adds the members who are not in the game yet.
fn add_party(tx: &mut Tx, party: &Party, side: Side, library: &Library) -> Outcome {
    let before = tx.creatures.len();
    for member in &party.members {
        let (entry, name) = library.member(&party.name, member)?;
        if tx.named(name).next().is_none() {
            let hero = Template { name: name.to_owned(), side, ..entry.clone() };
            spawn(tx, &hero, 1, &Vec::new())?;
        }
    }
    if tx.creatures.len() == before {
        refuse!("library-error-party-here", name = &party.name);
    }
    Ok(())
}

/// Adds creatures made from a template, then gives each these `KEY VALUE` overrides.
pub fn spawn(
    tx: &mut Tx,
    template: &Template,
    count: i64,
    overrides: &Pairs,
) -> Outcome<Vec<CreatureId>> {
    if tx.creatures.len() + count as usize > limits::CREATURES {
        refuse!("error-creature-limit", limit = limits::CREATURES);
    }
    let mut added = Vec::new();
    for name in number_names(tx, &template.name, count) {
        check_creature_name(&name)?;
        let id = create(tx, name, template)?;
        for (key, value) in overrides {
            // An override sizes the entry's pool anew, where `set` would only drain it.
            let pool = tx.pool_key(id, key);
            if tx.pool(id, &pool).is_some() {
                tx.size_pool(id, &pool, 0);
            }
            set::set(tx, id, key, value)?;
        }
        if tx.hp(id).is_none() {
            tx.base().work_out_hp(tx, id)?;
        }
        if tx.hp(id).is_none() && tx.base().needs_hp() {
            refuse!("error-add-needs-hp", name = quote(&template.name));
        }
        tx.emit(Event::Added(id))?;
        if let Some((now, hp)) = template.hp_now.zip(tx.hp(id)) {
            let now = now.max(tx.base().lowest_hp()).min(hp.max);
            tx.write_hp(id, Meter { now, ..hp });
            tx.match_life_to_hp(id)?;
        }
        added.push(id);
    }
    if let Some(&first) = added.first() {
        let hp: Vec<_> = added.iter().filter_map(|&id| tx.hp(id)).map(|hp| hp.max).collect();
        let hp = if hp.iter().all(|max| *max == hp[0]) { &hp[..hp.len().min(1)] } else { &hp };
        let who = tx.who_all(&added);
        let side = tx.side(first).word();
        let has_hp = !hp.is_empty();
        tx.log_secret(msg!(
            "log-added",
            who = who,
            side = side,
            has_hp = has_hp,
            hp = Arg::list(hp.to_vec())
        ));
    }
    Ok(added)
}

fn create(tx: &mut Tx, name: String, template: &Template) -> Outcome<CreatureId> {
    let id = CreatureId(tx.next_serial());
    let hp = match &template.hp {
        Some(dice) if dice.constant().is_some_and(|hp| hp < 1) => {
            refuse!("error-not-in-range", word = dice.to_string(), min = 1, max = limits::NUMBER)
        }
        Some(dice) => {
            Some(Meter::full(tx.roll_amount(dice, None, msg!("roll-hp", name = &name))?.max(1)))
        }
        None => None,
    };
    let tag = free_tag(tx, &name);
    let since = tx.now();
    let note = template.note.clone();
    tx.creatures.put(id, Identity { name, tag, side: template.side, hidden: false, note });
    tx.health.put(id, Health { hp, life: Life::Up, since, lent: 0 });
    for (stat, &value) in &template.stats {
        match tx.ruleset.canonical("pool", stat) {
            Some(pool) => tx.size_pool(id, pool, value.floor().max(0)),
            None => {
                let key = tx.stat_key(id, stat);
                tx.stats.edit(id).insert(key, value);
            }
        }
    }
    for (pool, &max) in &template.pools {
        let key = tx.pool_key(id, pool);
        tx.size_pool(id, &key, max);
        if let Some(&now) = template.pools_now.get(pool) {
            tx.pools.edit(id).insert(key, Meter { now: now.min(max).max(0), max });
        }
    }
    if let Some(sheet) = &template.sheet {
        tx.base().equip(tx, id, sheet)?;
    }
    Ok(id)
}

/// The first free letter from the name's initial on, so that a pack's tags run in sequence.
fn free_tag(world: &World, name: &str) -> Option<char> {
    let initial = fold(name).chars().next().filter(char::is_ascii_lowercase).unwrap_or('a');
    let initial = initial.to_ascii_uppercase();
    (initial..='Z').chain('A'..initial).find(|&tag| world.tagged(tag).is_none())
}

/// `Wolf 3` is `Wolf` and 3.
pub fn split_number(name: &str) -> (&str, Option<u32>) {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match name[stem.len()..].parse() {
        Ok(number @ ..=1_000_000) if !stem.trim().is_empty() => (stem.trim_end(), Some(number)),
        _ => (name, None),
    }
}

fn number_names(tx: &mut Tx, name: &str, count: i64) -> Vec<String> {
    let (stem, own_number) = split_number(name);
    // The digits of `R2D2` are part of its name, unless it is one of a pack, as `wolf2` may be.
    let keeps_digits = own_number.is_some()
        && !name[stem.len()..].starts_with(' ')
        && !tx.packs.contains(&fold(stem));
    let (stem, own_number) = if keeps_digits { (name, None) } else { (stem, own_number) };
    let pack = fold(stem);
    let highest = tx.packs.get(&pack).copied().unwrap_or(0).max(tx.highest_number(&pack));
    let in_use = tx.named(name).next().is_some();
    let is_first = if keeps_digits { !tx.packs.contains(&pack) } else { highest == 0 };
    if count == 1 && !in_use && (own_number.is_some() || is_first) {
        if let Some(number) = own_number {
            tx.packs.put(pack, highest.max(number));
        }
        return vec![name.to_owned()];
    }
    let last = highest + count as u32;
    tx.packs.put(pack, last);
    (highest + 1..=last).map(|number| format!("{stem} {number}")).collect()
}

/// The library entry that would make this creature again, rested and unhurt.
pub fn template_of(state: &State, id: CreatureId) -> Template {
    let pools = state.pools.get(&id).into_iter().flatten();
    Template {
        name: state.name(id).to_owned(),
        side: state.side(id),
        hp: state.own_max_hp(id).map(Into::into),
        stats: state.stats.get(&id).cloned().unwrap_or_default(),
        pools: pools.map(|(name, pool)| (name.clone(), pool.max)).collect(),
        note: state.creatures.get(&id).map(|identity| identity.note.clone()).unwrap_or_default(),
        sheet: state.base().sheet_of(state, id),
        ..Template::default()
    }
}

/// An empty game with one creature made from this entry, to check it or to show it. Nothing is
/// rolled: HP given as dice are their highest.
pub fn specimen(
    ruleset: Ruleset,
    entry: &Template,
    overrides: &Pairs,
) -> Result<(State, CreatureId), Message> {
    entry.check(ruleset).map_err(|refusal| refusal.cause)?;
    let mut empty = State::default();
    empty.ruleset.set(ruleset);
    let mut tx = Tx::new(empty, &NoContent, crate::dice::Faces::none(), RealDice::Nobody);
    let hp = entry.hp.as_ref().map(|hp| (*hp.range().end()).min(limits::NUMBER).into());
    let added = spawn(&mut tx, &Template { hp, ..entry.clone() }, 1, overrides);
    let id = added.map_err(Halt::cause)?[0];
    Ok((State::clone(&tx), id))
}

/// An entry in a list, where any of its names finds it.
pub fn entry_choice(scene: &Scene, entry: &Template) -> Choice {
    let name = entry.name_in(scene.language);
    let facets = scene.base().facets(entry);
    let hp = entry.hp.as_ref().map(|hp| msg!("choice-hp", hp = hp.to_string()));
    let detail = match (facets.rank, hp) {
        (Some((stat, rank)), hp) => {
            let rank = msg!("card-stat", name = Arg::term("stat", stat), value = rank_label(rank));
            Some(Message::plain(Arg::list([rank].into_iter().chain(hp))))
        }
        (None, hp) => hp,
    };
    let detail = detail.map(|detail| Tone::Quiet.chip(detail));
    let aliases = entry.all_names().filter(|other| *other != name).cloned().collect();
    Choice { aliases, detail, facets, ..Choice::new(name) }
}

/// Books write a low rank as a fraction.
fn rank_label(rank: Number) -> Arg {
    let parts = [2, 4, 8].into_iter().find(|&parts| rank * parts == 1.into());
    parts.map_or_else(|| rank.into(), |parts| format!("1/{parts}").into())
}

/// The sheet that an entry would have once added, under its name, side, HP and pools.
pub fn entry_details(scene: &Scene, entry: &Template) -> Vec<Section> {
    let Ok((game, id)) = specimen(*scene.ruleset, entry, &Vec::new()) else { return Vec::new() };
    let side = Message::plain(Arg::term("word", entry.side.word()));
    let hp = entry.hp.iter().map(|hp| msg!("choice-hp", hp = hp.to_string()));
    let pools = game.pools.get(&id).into_iter().flatten();
    let pools = pools
        .map(|(name, pool)| msg!("card-stat", name = Arg::term("pool", name), value = pool.max));
    let row = std::iter::once(side).chain(hp).chain(pools).map(|text| Tone::Plain.chip(text));
    let title = Message::plain(entry.name_in(scene.language));
    std::iter::once(Section { title, rows: vec![row.collect()] }).chain(game.details(id)).collect()
}
