//! A creature of Fantasy Statblocks, from a note's YAML or from the plugin's `data.json`.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::command::{fold, same_name};
use crate::message::{Message, msg};
use crate::store::import::cell::{is_a_player, is_blank};
use crate::store::import::fifth::block::{ABILITIES, Block};
use crate::store::import::fifth::filling::{Part, SCORES, ability_key, first_figure};
use crate::store::import::fifth::{items, text};
use crate::store::import::markup::plain;
use crate::store::import::{Imported, Variant, tidy};
use crate::world::Side;

/// Mythic actions and regional effects are only read out.
const PARTS: [(&str, Part); 8] = [
    ("traits", Part::Traits),
    ("actions", Part::Actions),
    ("bonus_actions", Part::BonusActions),
    ("reactions", Part::Reactions),
    ("legendary_actions", Part::Legendary),
    ("mythic_actions", Part::Traits),
    ("lair_actions", Part::Lair),
    ("regional_effects", Part::Traits),
];

/// The other fields that are read.
const FIELDS: &str = "name monster creature extends layout size type subtype ac hp hit_dice speed stats \
    modifier initiative saves skillsaves skills senses languages gear cr spells spellsnotes player \
    damage_vulnerabilities damage_resistances damage_immunities condition_immunities \
    legendary_description tags role";
/// Those that say how it is shown, or nothing that a fight needs.
const DISPLAY: &str = "image token source bestiary statblock columns columnwidth columnheight \
    forcecolumns dice render export alignment ac_class note path mtime mythic_description";
/// Words in the names of other games' layouts.
const OTHER_GAMES: [&str; 9] = [
    "pathfinder",
    "pf2",
    "pf1",
    "13thage",
    "fatecore",
    "daggerheart",
    "shadowdark",
    "starfinder",
    "bunkers",
];

fn is_read(field: &str) -> bool {
    let list = field.trim_end_matches(['+', '-']);
    FIELDS.split(' ').any(|own| own == field)
        || PARTS.iter().any(|(own, _)| *own == list)
        || SCORES.contains(&field)
        || ABILITIES.contains(&field)
}

/// A note's properties hold much else.
pub fn keep_own_fields(record: &mut Value) {
    if let Some(fields) = record.as_object_mut() {
        fields.retain(|field, _| is_read(field));
    }
}

/// `title` is its name if it gives none.
pub fn take(record: &Value, title: &str, place: Message, imported: &mut Imported) {
    let mut bases =
        ["extends", "monster", "creature"].map(|field| line(&record[field])).into_iter();
    let base = bases.find(|base| !base.is_empty());
    let mut block = read(record);
    let is_named = !block.name.is_empty();
    if !is_named {
        block.name = title.to_owned();
    }
    if let Some(base) =
        base.as_ref().filter(|base| block.name.is_empty() || same_name(base, &block.name))
    {
        // It only shows a creature that is kept elsewhere.
        if !has_figures(record) {
            return;
        }
        block.name = base.clone();
    } else if base.is_some() && !is_named && !has_figures(record) {
        return;
    }
    let name = block.name.clone();
    let layout = text(&record["layout"]);
    if OTHER_GAMES.iter().any(|game| fold(&layout).contains(game)) {
        return imported.skip(&name, place, msg!("import-why-other-game", layout = layout));
    }
    note_unread_fields(record, imported);
    block.note_unread(imported);
    let Some(base) = base else { return imported.take(&name, place, block.template()) };
    let lists = PARTS.iter().flat_map(|(field, _)| items(&record[format!("{field}-")]));
    let removed = lists.map(|power| line(power.get("name").unwrap_or(power))).collect();
    match block.changes() {
        Ok(changes) => {
            let place = imported.place(place);
            imported.variants.push(Variant { base, changes, removed, place });
        }
        Err(cause) => imported.skip(&name, place, cause),
    }
}

fn has_figures(record: &Value) -> bool {
    let mut fields = record.as_object().into_iter().flatten().map(|(field, _)| field.as_str());
    fields.any(|field| {
        is_read(field) && !["name", "monster", "creature", "extends", "layout"].contains(&field)
    })
}

fn note_unread_fields(record: &Value, imported: &mut Imported) {
    for (field, value) in record.as_object().into_iter().flatten() {
        let key = field.to_lowercase();
        if !is_read(&key) && !DISPLAY.split(' ').any(|own| own == key) && !line(value).is_empty() {
            imported.note_under(msg!("import-note-fields"), tidy(field));
        }
    }
}

/// Any value as one plain line: `{dex: 4}` and `{name: dex, desc: 4}` are both `dex 4`.
fn line(value: &Value) -> String {
    let parts: Vec<_> = match value {
        Value::Array(items) => items.iter().map(line).collect(),
        Value::Object(own) if own.contains_key("desc") => {
            vec![format!("{} {}", line(&value["name"]), line(&value["desc"]))]
        }
        Value::Object(fields) => {
            fields.iter().map(|(key, own)| format!("{key} {}", line(own))).collect()
        }
        _ => vec![plain(&text(value))],
    };
    let parts: Vec<_> =
        parts.iter().map(|part| tidy(part)).filter(|part| !is_blank(part)).collect();
    parts.join(", ")
}

fn read(record: &Value) -> Block {
    let field = |name: &str| line(&record[name]);
    let subtype =
        Some(field("subtype")).filter(|own| !own.is_empty()).map(|own| format!("({own})"));
    let mut block = Block {
        name: field("name"),
        side: if is_hero(record) { Side::Party } else { Side::Foe },
        hp: Some(field("hp")).filter(|hp| !hp.is_empty()).unwrap_or_else(|| field("hit_dice")),
        hit_dice: field("hit_dice"),
        kind: [field("size"), field("type"), subtype.unwrap_or_default()].join(" "),
        resistances: field("damage_resistances"),
        immunities: field("damage_immunities"),
        vulnerabilities: field("damage_vulnerabilities"),
        condition_immunities: field("condition_immunities"),
        ..Block::default()
    };
    add_scores(record, &mut block);
    block.set_figure("ac", &field("ac"));
    block.set_figure("cr", &field("cr"));
    let initiative = block.figure(&field("modifier")).or(first_figure(&field("initiative")));
    block.set_initiative(initiative);
    block.set_speed(&field("speed"));
    block.remarks.extend(["senses", "languages", "gear"].map(field));
    block.sheet.saves = block.bonuses(&field("saves"));
    block.sheet.skills = block.bonuses(&[field("skillsaves"), field("skills")].join(","));
    block.set_legendary_uses(&field("legendary_description"));
    add_spells(record, &mut block);
    for (list, part) in PARTS {
        add_powers(&record[list], list, part, &mut block);
        add_powers(&record[format!("{list}+")], list, part, &mut block);
    }
    block
}

fn is_hero(record: &Value) -> bool {
    let labels = ["tags", "role", "type"].map(|field| line(&record[field])).join(",");
    let is_label =
        |label: &str| ["pc", "pj", "player", "players", "playercharacter"].contains(&&*fold(label));
    record["player"] == true
        || is_a_player(&line(&record["player"]))
        || labels.split([',', '/', '#']).any(is_label)
}

/// From a list of six, from a map, or each from a field of its own.
fn add_scores(record: &Value, block: &mut Block) {
    let mut scores = BTreeMap::new();
    let listed = items(&record["stats"]);
    if listed.len() == SCORES.len() {
        scores.extend(SCORES.into_iter().zip(listed));
    }
    for holder in [record, &record["stats"]].into_iter().chain(listed) {
        let fields = holder.as_object().into_iter().flatten();
        scores.extend(fields.filter_map(|(name, score)| Some((ability_key(name)?, score))));
    }
    for (ability, score) in scores {
        block.set_stat(ability, first_figure(&line(score)));
    }
}

/// A list of lines, of which YAML makes a map wherever one has a colon.
fn add_spells(record: &Value, block: &mut Block) {
    let spells = &record["spells"];
    let mut lines: Vec<_> = spells.as_str().map(plain).into_iter().collect();
    for item in items(spells) {
        match item.as_object().filter(|own| !own.contains_key("desc")) {
            Some(own) => {
                lines.extend(own.iter().map(|(key, own)| format!("{}: {}", plain(key), line(own))))
            }
            None => lines.push(line(item)),
        }
    }
    lines.push(line(record.get("spellsnotes").unwrap_or(&record["spellsNotes"])));
    let list = lines.join("\n");
    if !list.trim().is_empty() {
        block.add_power(Part::Traits, "Spellcasting", list.trim());
    }
}

fn add_powers(powers: &Value, list: &str, part: Part, block: &mut Block) {
    let mut named = Vec::<(String, String)>::new();
    for power in if powers.is_array() { items(powers) } else { std::slice::from_ref(powers) } {
        let prose = |value: &Value| value.as_str().map_or_else(|| line(value), plain);
        let (name, description) = match power {
            Value::Array(pair) if pair.len() > 1 => (line(&pair[0]), prose(&pair[1])),
            Value::Object(own) if own.contains_key("name") || own.contains_key("desc") => (
                line(&power["name"]),
                prose(own.get("desc").or(own.get("description")).unwrap_or(&Value::Null)),
            ),
            Value::Object(own) => {
                named.extend(own.iter().map(|(name, own)| (tidy(&plain(name)), prose(own))));
                continue;
            }
            other => match prose(other).split_once(". ") {
                Some((name, rest)) if name.split(' ').count() < 6 => (tidy(name), rest.to_owned()),
                _ => (String::new(), prose(other)),
            },
        };
        match named.last_mut() {
            // One with no name goes on from the last.
            Some((_, last)) if name.is_empty() => *last = format!("{last}\n{description}"),
            _ => named.push((name, description)),
        }
    }
    for (name, description) in named {
        if part == Part::Legendary
            && (name.is_empty() || fold(&name).starts_with("legendaryaction"))
        {
            block.set_legendary_uses(&format!("{name} {description}"));
        } else if name.is_empty() && part == Part::Lair {
            block.add_lair(&description);
        } else if !name.is_empty() {
            block.add_power(part, &name, description.trim());
        } else if !description.trim().is_empty() {
            block.add_power(Part::Traits, &list.replace('_', " "), description.trim());
        }
    }
}
