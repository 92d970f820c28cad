//! The tags of 5etools, such as `{@hit 5}`, as the words that they stand for.

use super::block::ABILITIES;

const DEPTH: usize = 8;

pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut starts = Vec::new();
    for (at, letter) in text.char_indices() {
        if text[at..].starts_with("{@") && starts.len() < DEPTH {
            starts.push(plain.len());
        }
        match starts.pop_if(|_| letter == '}') {
            Some(start) => {
                let tag = plain.split_off(start);
                plain += &words(&tag["{@".len()..]);
            }
            None => plain.push(letter),
        }
    }
    plain
}

fn words(tag: &str) -> String {
    let (kind, value) = tag.split_once(' ').unwrap_or((tag, ""));
    let parts: Vec<_> = value.split('|').collect();
    let first = parts[0].trim();
    // A reference is `name|source|what is shown`, and a roll `dice|what is shown`.
    let shown =
        |place: usize| parts.get(place).copied().filter(|own| !own.is_empty()).unwrap_or(first);
    let signed =
        |figure: &str| figure.parse::<i32>().map_or(figure.to_owned(), |own| format!("{own:+}"));
    match kind {
        "atk" => format!("{} Attack:", attack_kind(first)),
        "atkr" => format!("{} Attack Roll:", attack_kind(first)),
        "hit" | "d20" => signed(first),
        "skillCheck" | "savingThrow" => signed(first.rsplit(' ').next().unwrap_or(first)),
        "h" => "Hit: ".into(),
        "m" => "Miss: ".into(),
        "hom" => "Hit or Miss: ".into(),
        "dc" => format!("DC {}", shown(1)),
        "recharge" if first.is_empty() || first == "6" => "(Recharge 6)".into(),
        "recharge" => format!("(Recharge {first}-6)"),
        "actSave" => format!("{} Saving Throw:", ability_name(first)),
        "actSaveFail" if first == "1" => "First Failure:".into(),
        "actSaveFail" if first == "2" => "Second Failure:".into(),
        "actSaveFail" => "Failure:".into(),
        "actSaveFailBy" => format!("Failure by {first} or More:"),
        "actSaveSuccess" => "Success:".into(),
        "actSaveSuccessOrFail" => "Failure or Success:".into(),
        "actTrigger" => "Trigger:".into(),
        "actResponse" => "Response: ".into(),
        "hitYourSpellAttack" if first.is_empty() => "your spell attack modifier".into(),
        "chance" => format!("{first} percent"),
        "dice" | "damage" => shown(1).into(),
        "quickref" => shown(4).into(),
        "filter" | "link" | "book" | "adventure" | "color" | "footnote" => first.into(),
        _ => shown(2).into(),
    }
}

/// `Melee or Ranged Weapon` for `mw,rw`.
fn attack_kind(code: &str) -> String {
    let reach = match (code.contains('m'), code.contains('r')) {
        (true, true) => "Melee or Ranged",
        (false, true) => "Ranged",
        _ => "Melee",
    };
    match (code.contains('w'), code.contains('s')) {
        (true, _) => format!("{reach} Weapon"),
        (_, true) => format!("{reach} Spell"),
        _ => reach.into(),
    }
}

/// `Dexterity` for `dex`.
pub fn ability_name(code: &str) -> String {
    let name = ABILITIES.iter().find(|name| name[..3].eq_ignore_ascii_case(code));
    name.map_or(code.into(), |name| name[..1].to_uppercase() + &name[1..])
}
