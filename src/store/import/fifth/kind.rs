//! The stats in a block's line of size and type, and in its senses, in English or French.

use crate::command::fold;
use crate::number::Number;
use crate::rules::Ruleset;
use crate::rules::fifth::CREATURE_TYPES;
use crate::rules::fifth::effects::Size;

/// Each size, its word in English, and what follows "taille" in French.
const SIZES: [(Size, &str, [&str; 2]); 6] = [
    (Size::Tiny, "tiny", ["tp", "trespetite"]),
    (Size::Small, "small", ["p", "petite"]),
    (Size::Medium, "medium", ["m", "moyenne"]),
    (Size::Large, "large", ["g", "grande"]),
    (Size::Huge, "huge", ["tg", "tresgrande"]),
    (Size::Gargantuan, "gargantuan", ["gig", "gigantesque"]),
];

/// The senses that bad light asks about, each with its names.
const SENSES: [(&str, [&str; 2]); 3] = [
    ("blindsight", ["blindsight", "vision aveugle"]),
    ("darkvision", ["darkvision", "vision dans le noir"]),
    ("truesight", ["truesight", "vision parfaite"]),
];

/// From `Small humanoid (goblinoid)` or `Nuée de taille M de Bêtes de taille TP`.
pub fn size_and_type(line: &str) -> Vec<(&'static str, Number)> {
    let line = line.to_lowercase().replace("très ", "très").replace("morts-", "mort-");
    let words: Vec<_> = line.split([' ', ',', '(', ')']).map(fold).collect();
    let size = size(&words);
    let mut stats = Vec::from_iter(size.map(|size| ("size", (size as i64).into())));
    for word in &words {
        let singular = word.trim_end_matches('s');
        let singular = if singular == "artificielle" { "artificiel" } else { singular };
        let Some(kind) = Ruleset::Fifth.canonical("stat", singular) else { continue };
        let is_marked = match kind {
            // Only if it is of a size that a warlock can raise.
            "humanoid" => matches!(size, Some(Size::Small | Size::Medium)),
            _ => CREATURE_TYPES.contains(&kind) || kind == "elf",
        };
        stats.extend(is_marked.then(|| (kind, 1.into())));
    }
    stats
}

/// The first that is named, since a swarm goes on to give that of its members.
fn size(words: &[String]) -> Option<Size> {
    let mut follows_taille = false;
    for word in words {
        for (size, english, french) in SIZES {
            if word == english || follows_taille && french.contains(&word.as_str()) {
                return Some(size);
            }
        }
        follows_taille = word == "taille";
    }
    None
}

/// In feet, from `darkvision 60 ft.` or `Vision dans le noir 18 m`.
pub fn senses(line: &str) -> Vec<(&'static str, Number)> {
    let line = line.to_lowercase();
    let mut senses = Vec::new();
    for (sense, names) in SENSES {
        let mut mentions = names.iter().flat_map(|name| line.split(name).skip(1));
        senses.extend(mentions.find_map(feet).map(|feet| (sense, feet)));
    }
    senses
}

fn feet(text: &str) -> Option<Number> {
    let text = text.trim_start_matches([' ', ':']);
    let end = text.find(|c: char| !c.is_ascii_digit() && c != ',').unwrap_or(text.len());
    let length: f64 = text[..end].trim_end_matches(',').replace(',', ".").parse().ok()?;
    let unit = text[end..].trim_start().split(|c: char| !c.is_alphabetic()).next();
    // French books count 1.5 m for 5 feet.
    let is_metric = matches!(unit, Some("m" | "mètre" | "mètres"));
    let feet = if is_metric { length / 0.3 } else { length };
    (feet <= u16::MAX.into()).then(|| Number::from_f64(feet.round()))
}
