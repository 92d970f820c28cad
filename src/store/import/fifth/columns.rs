//! The columns of a spreadsheet that make a fifth-edition sheet.

use serde_json::Value;

use super::block::Block;
use super::filling::Part;
use super::page::read_powers;
use super::{attack_columns, bonus, defences, items, text};
use crate::command::fold;
use crate::dice::Dice;
use crate::message::Message;
use crate::rules::Ruleset;
use crate::rules::fifth::sheet::{Action, Damage};
use crate::rules::kit::Template;

type Fill = fn(&mut Block, &str);

fn filler(key: &str, ruleset: Ruleset) -> Option<Fill> {
    let fill: Fill = match fold(key).trim_start_matches("damage") {
        "resistances" => |block, cell| block.resistances = cell.into(),
        "immunities" | "immunites" => |block, cell| block.immunities = cell.into(),
        "vulnerabilities" | "vulnerabilites" => |block, cell| block.vulnerabilities = cell.into(),
        "conditionimmunities" => |block, cell| block.condition_immunities = cell.into(),
        "traits" => |block, cell| read_powers(cell, Part::Traits, block),
        "actions" => |block, cell| read_powers(cell, Part::Actions, block),
        "bonusactions" => |block, cell| read_powers(cell, Part::BonusActions, block),
        "reactions" => |block, cell| read_powers(cell, Part::Reactions, block),
        "legendaryactions" => |block, cell| read_powers(cell, Part::Legendary, block),
        "attackparameters" => add_attacks,
        _ => return None,
    };
    (ruleset == Ruleset::Fifth).then_some(fill)
}

/// Whether a cell gives an immunity to a condition that no rule gives.
pub fn has_unknown_condition(key: &str, cell: &str) -> bool {
    fold(key) == "conditionimmunities" && !defences::unknown_conditions(cell).is_empty()
}

pub fn is_used(key: &str, ruleset: Ruleset) -> bool {
    filler(key, ruleset).is_some()
}

/// From each column's key and cell. It also gives the cells that it could not read.
pub fn sheet<'a>(
    name: &str,
    cells: &[(&str, &'a str)],
) -> Result<(Template, Vec<&'a str>), Message> {
    let mut block = Block { name: name.to_owned(), ..Block::default() };
    for &(key, cell) in cells {
        if let Some(fill) = filler(key, Ruleset::Fifth) {
            fill(&mut block, cell);
        }
    }
    let unread = attack_columns::add(cells, &mut block);
    Ok((block.changes()?, unread))
}

/// DnD-battler lists every attack of a turn as `[name, to hit, damage bonus, sides, sides..]`.
fn add_attacks(block: &mut Block, cell: &str) {
    let sheet = &mut block.sheet;
    let turn = serde_json::from_str(cell).unwrap_or_default();
    for attack in items(&turn).iter().filter_map(attack) {
        match sheet.multiattack.iter_mut().find(|(name, _)| *name == attack.name) {
            Some((_, times)) => *times = times.saturating_add(1),
            None => {
                sheet.multiattack.push((attack.name.clone(), 1));
                sheet.actions.push(attack);
            }
        }
    }
    if items(&turn).len() < 2 {
        sheet.multiattack.clear();
    }
}

fn attack(parameters: &Value) -> Option<Action> {
    let [name, hit, flat, sides @ ..] = items(parameters) else { return None };
    let sides: Vec<_> = sides.iter().filter_map(bonus).filter(|&sides| sides > 0).collect();
    let terms = sides.chunk_by(i32::eq).map(|same| format!("{}d{}", same.len(), same[0]));
    let flat = bonus(flat).filter(|&flat| flat != 0).map(|flat| flat.to_string());
    let amount = terms.chain(flat).collect::<Vec<_>>().join("+").replace("+-", "-");
    let damage = Dice::parse(&amount).ok().map(|amount| Damage(amount, String::new()));
    let name = Some(text(name)).filter(|name| !name.is_empty())?;
    Some(Action {
        name,
        hit: bonus(hit),
        damage: damage.into_iter().collect(),
        ..Action::default()
    })
}
