//! Edits as the commands that make them on a creature of the game.

use serde_json::Value;

use super::edit::field_value;
use super::item::is_same_item;
use super::{Edit, Part};
use crate::command::{Command, Refusal, read_total};
use crate::rules::State;
use crate::rules::shared::ambush::hiding;
use crate::rules::shared::amounts::SizePool;
use crate::rules::shared::revise::{Revise, Unset, replace_part, sheet_json};
use crate::rules::shared::set::{MAX_HP, Set};
use crate::store::library::layout::items;
use crate::world::CreatureId;

/// The edits may have been made on its library entry, whose lists are in another order.
pub fn commands(state: &State, id: CreatureId, edits: &[Edit]) -> Result<Vec<Command>, Refusal> {
    let mut sheet = sheet_json(*state.ruleset, state.base().present_sheet(state, id).as_ref());
    let mut commands = Vec::new();
    for edit in edits {
        match edit {
            Edit::Row(part, text) => commands.extend(of_row(state, id, part, text)?),
            Edit::Item { list, place, was, now } => {
                let own = items(&sheet, list);
                let found = match own.get(*place) {
                    _ if was.is_null() && own.len() == *place => None,
                    Some(item) if item == was => Some(*place),
                    _ => own
                        .iter()
                        .position(|it| is_same_item(it, if was.is_null() { now } else { was })),
                };
                if found.is_none() && now.is_null() {
                    continue;
                }
                let place = found.unwrap_or(own.len());
                replace_part(&mut sheet, list, Some(place), now.clone())?;
                commands.push(revise(id, list, place as i64 + 1, now));
            }
        }
    }
    Ok(commands)
}

fn revise(who: CreatureId, part: &str, place: i64, value: &Value) -> Command {
    Revise { who, part: part.to_owned(), place, value: value.to_string() }.into()
}

fn of_row(state: &State, id: CreatureId, part: &Part, text: &str) -> Result<Vec<Command>, Refusal> {
    let set = |key: &str, value: &str| Command::from(Set::one(vec![id], key, value));
    let unset = |key: &str, is_there: bool| {
        Vec::from_iter(is_there.then(|| Unset { who: id, stat: key.to_owned() }.into()))
    };
    Ok(match part {
        Part::Name => vec![set("name", text)],
        Part::Hp => vec![set("hp", text)],
        Part::Side => vec![set("side", text)],
        Part::Note => vec![set("note", text)],
        Part::Hidden => vec![hiding(state, vec![id], !text.is_empty())],
        // What was full stays full.
        Part::MaxHp => {
            let max = read_total(text, 1)?;
            let full = state.hp(id).filter(|hp| hp.now == hp.max).zip(state.own_max_hp(id));
            let raised = full.filter(|&(_, own)| max > own).map(|(hp, own)| hp.max + max - own);
            let fill = raised.map(|hp| set("hp", &hp.to_string()));
            [set(MAX_HP, text)].into_iter().chain(fill).collect()
        }
        Part::PoolMax(key) if text.is_empty() => unset(key, state.pool(id, key).is_some()),
        Part::PoolMax(key) => {
            let max = read_total(text, 0)?;
            let is_raised = state.pool(id, key).is_some_and(|it| it.now == it.max && max > it.max);
            let size = SizePool { who: vec![id], pool: key.clone(), max };
            [size.into()].into_iter().chain(is_raised.then(|| set(key, text))).collect()
        }
        Part::Stat(key) | Part::Flag(key) if text.is_empty() => {
            unset(key, state.base_stat(id, &state.stat_key(id, key)).is_some())
        }
        Part::Flag(key) => vec![set(key, "1")],
        Part::Stat(key) | Part::PoolLeft(key) => vec![set(key, text)],
        Part::More => vec![Command::blank::<Set>().with(Set::who, vec![id]).followed_by(text)],
        &Part::Field(place) => {
            let (name, value) = field_value(*state.ruleset, place, text)?;
            vec![revise(id, name, 0, &value)]
        }
        Part::FrenchName | Part::NewPool | Part::Item { .. } => Vec::new(),
    })
}
