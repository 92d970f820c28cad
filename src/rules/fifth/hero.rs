//! What the party's form asks of a hero, and the two keys that take several numbers at once.

use super::check;
use super::sheet::{Action, Damage};
use super::stat_block;
use crate::command::{check_name, read_amount, read_whole, refuse, same_name};
use crate::dice::Dice;
use crate::limits;
use crate::number::Number;
use crate::rules::kit::{Field, Input, Outcome, Tx};
use crate::world::CreatureId;

const SAVES: &str = "saves";
const MAIN_ATTACK: &str = "main_attack";
/// The name of an attack that the GM has not named.
const WEAPON: &str = "Weapon";

pub fn columns() -> Vec<Field> {
    let numbers = ["hp", "ac", "dex", "level", "spell_dc"].map(Field::of_key);
    let texts = [SAVES, MAIN_ATTACK].map(|key| Field::new(key, Input::Text));
    numbers.into_iter().chain(texts).collect()
}

/// Takes `saves` and `main_attack`. With a bare number, either is a stat like any other.
pub fn set(tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
    match key {
        SAVES if Number::parse(value).is_none() => set_saves(tx, id, value)?,
        MAIN_ATTACK if Number::parse(value).is_none() => set_attack(tx, id, value)?,
        _ => return Ok(false),
    }
    Ok(true)
}

fn read_bonus(text: &str) -> Outcome<i32> {
    Ok(read_whole(text, -limits::NUMBER, limits::NUMBER)? as i32)
}

/// `str+5 con+4`, or `Str 5, Con 4`.
fn set_saves(tx: &mut Tx, id: CreatureId, value: &str) -> Outcome {
    let mut words = value.split([' ', ',']).filter(|word| !word.is_empty());
    while let Some(word) = words.next() {
        let joined = word.trim_start_matches(char::is_alphabetic);
        let name = &word[..word.len() - joined.len()];
        let bonus = if joined.is_empty() { words.next() } else { Some(joined) };
        let Some(bonus) = bonus.filter(|bonus| !name.is_empty() && Number::parse(bonus).is_some())
        else {
            refuse!("fifth-error-saves", word = value)
        };
        let ability = check::ability(tx, name)?;
        tx.fifth.sheets.edit(id).saves.insert(ability.to_owned(), read_bonus(bonus)?);
    }
    Ok(())
}

/// `Longsword +7 1d8+4 slashing x2`. Only the bonus and the damage are needed.
fn set_attack(tx: &mut Tx, id: CreatureId, value: &str) -> Outcome {
    let mut words: Vec<_> = value.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let times = words.last().and_then(|last| last.strip_prefix(['x', '×'])?.parse::<u8>().ok());
    words.truncate(words.len() - usize::from(times.is_some()));
    let is_type = |word: &&&str| words.len() > 2 && Dice::parse(word).is_err();
    let kind = words.last().filter(is_type).map(|kind| tx.ruleset.spelling("damage", kind));
    words.truncate(words.len() - usize::from(kind.is_some()));
    let [name @ .., bonus, damage] = &words[..] else {
        refuse!("fifth-error-main-attack", word = value)
    };
    if Number::parse(bonus).is_none() {
        refuse!("fifth-error-main-attack", word = value);
    }
    let name = if name.is_empty() { WEAPON.to_owned() } else { name.join(" ") };
    check_name(&name)?;
    let action = Action {
        name: tx.ruleset.spelling("action", &name),
        hit: Some(read_bonus(bonus)?),
        damage: vec![Damage(read_amount(damage)?, kind.unwrap_or_default())],
        ..Action::default()
    };
    tx.fifth.sheets.edit(id).actions.retain(|old| !same_name(&old.name, &action.name));
    tx.expect_room(id, "actions", stat_block(tx, id).actions.len())?;
    let sheet = tx.fifth.sheets.edit(id);
    if let Some(times) = times {
        sheet.multiattack = vec![(action.name.clone(), times.max(1))];
        sheet.multiattacks.clear();
    }
    sheet.actions.insert(0, action);
    Ok(())
}
