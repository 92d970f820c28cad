//! The encounter blocks of Initiative Tracker.

use serde_json::Value;

use crate::dice::Dice;
use crate::message::msg;
use crate::rules::kit::Template;
use crate::store::import::cell::HitPoints;
use crate::store::import::fifth::filling::first_figure;
use crate::store::import::fifth::{items, text};
use crate::store::import::groups::{Gathering, Member};
use crate::store::import::markup::without_links;
use crate::store::import::{Imported, tidy, yaml};
use crate::world::Side;

/// A block holds several encounters, with `---` between them.
pub fn read(block: &str, first_line: usize, title: &str, imported: &mut Imported) {
    let mut line = first_line;
    for part in block.split("\n---") {
        match yaml::read(&without_links(part), line) {
            Ok(record) => {
                let listed = &record["creatures"];
                let listed =
                    if listed.is_array() { items(listed) } else { std::slice::from_ref(listed) };
                let name = text(&record["name"]);
                if add(&name, listed, title, imported) {
                    note_unused(&record, if name.is_empty() { title } else { &name }, imported);
                }
            }
            Err(cause) => imported.skip(title, msg!("import-line", line = line), cause),
        }
        line += part.matches('\n').count() + 1;
    }
}

/// An encounter here holds no heroes, and its creatures come with the HP of their entries.
fn note_unused(record: &Value, encounter: &str, imported: &mut Imported) {
    let players = items(&record["players"]).iter().chain([&record["party"]]).map(text);
    let heroes: Vec<_> = players.filter(|name| !name.is_empty() && name != "false").collect();
    if !heroes.is_empty() {
        let item = msg!("import-item", name = encounter, detail = heroes.join(", "));
        imported.note_under(msg!("import-note-heroes"), item);
    }
    if record["rollHP"] == "true" {
        imported.note_under(msg!("import-note-field", field = "rollHP"), encounter);
    }
}

/// `3: Wolf, 1d4: Rat`, within a sentence.
pub fn read_inline(list: &str, title: &str, imported: &mut Imported) {
    let listed: Vec<Value> = without_links(list).split(',').map(Value::from).collect();
    add("", &listed, title, imported);
}

/// Tells whether it makes an encounter, which a template that is still blank does not.
fn add(name: &str, listed: &[Value], title: &str, imported: &mut Imported) -> bool {
    let mut members = Vec::new();
    for item in listed {
        let (count, creature) = counted(item);
        let Some(mut member) = member(&creature) else { continue };
        match count_of(&count) {
            Some(count) => member.count = count,
            None => {
                let heading =
                    msg!("import-note-count", group = if name.is_empty() { title } else { name });
                imported
                    .note_under(heading, msg!("import-item", name = member.base, detail = count));
                continue;
            }
        }
        members.push(member);
    }
    if members.is_empty() {
        return false;
    }
    imported.encounters.push(Gathering { name: name.into(), title: title.into(), members });
    true
}

fn count_of(text: &str) -> Option<Dice> {
    let dice = Dice::parse(text).ok().filter(|dice| dice.check().is_ok())?;
    (*dice.range().end() > 0).then_some(dice)
}

/// How many, and of what: `3: Wolf` is a map, or else text.
fn counted(item: &Value) -> (String, Value) {
    let is_count = |word: &str| {
        word.trim().starts_with(|c: char| c.is_ascii_digit() || c == '-')
            || count_of(word).is_some()
    };
    let pair = item.as_object().and_then(|own| own.iter().next()).filter(|(key, _)| is_count(key));
    match (pair, item.as_str().and_then(|own| own.split_once(':'))) {
        // `3:` alone, with the fields beside it.
        (Some((count, Value::Null)), _) => (count.clone(), item.clone()),
        (Some((count, creature)), _) => (count.clone(), creature.clone()),
        (_, Some((count, creature))) if is_count(count) => (tidy(count), creature.into()),
        _ => ("1".into(), item.clone()),
    }
}

/// `Wolf, HP, AC, initiative`, in which the name may be `[Wolf, Old Grey]`, or the same as fields.
fn member(creature: &Value) -> Option<Member> {
    let words: Vec<Value> = match creature {
        Value::String(line) => line.split(',').map(Value::from).collect(),
        Value::Array(words) => words.clone(),
        _ => {
            let base = text(creature.get("creature").unwrap_or(&creature["name"]));
            let figures = [
                &creature["hp"],
                &creature["ac"],
                creature.get("mod").unwrap_or(&creature["modifier"]),
            ];
            let is_friend =
                ["friend", "friendly", "ally"].iter().any(|flag| creature[flag] == "true");
            let member = described(base, text(&creature["name"]), figures.map(text), is_friend)?;
            return Some(Member { is_hidden: creature["hidden"] == "true", ..member });
        }
    };
    let (name, rest) = words.split_first()?;
    let mut base = text(name.get(0).unwrap_or(name));
    let is_flag =
        |word: &String| ["friend", "friendly", "ally", "hidden"].contains(&&*word.to_lowercase());
    let (flags, figures): (Vec<_>, Vec<_>) = rest.iter().map(text).partition(is_flag);
    // A name may have a comma of its own.
    let more = figures.iter().take_while(|word| word.starts_with(char::is_alphabetic)).count();
    figures[..more].iter().for_each(|word| base = format!("{base}, {word}"));
    let figures = [0, 1, 2].map(|place| figures.get(more + place).cloned().unwrap_or_default());
    let is_friend = flags.iter().any(|flag| !flag.eq_ignore_ascii_case("hidden"));
    let is_hidden = flags.iter().any(|flag| flag.eq_ignore_ascii_case("hidden"));
    Some(Member { is_hidden, ..described(base, text(&name[1]), figures, is_friend)? })
}

pub fn described(
    base: String,
    alias: String,
    [hp, ac, initiative]: [String; 3],
    is_friend: bool,
) -> Option<Member> {
    let stats = [("ac", ac), ("initiative", initiative)];
    let changes = Template {
        name: if alias.is_empty() { base.clone() } else { alias },
        // An encounter's ally is not one of the heroes.
        side: if is_friend { Side::Neutral } else { Side::Foe },
        hp: HitPoints::read(&hp).ok().map(|hp| hp.max),
        stats: stats
            .iter()
            .filter_map(|(key, own)| Some(((*key).to_owned(), first_figure(own)?)))
            .collect(),
        ..Template::default()
    };
    (!base.is_empty()).then(|| Member { base, count: 1.into(), is_hidden: false, changes })
}
