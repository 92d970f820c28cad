//! The `data.json` of Initiative Tracker: its players, parties and saved encounters.

use std::collections::HashMap;

use serde_json::Value;

use super::encounter::described;
use crate::command::fold;
use crate::limits;
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::kit::{Party, Template};
use crate::store::import::Imported;
use crate::store::import::fifth::block::Block;
use crate::store::import::fifth::filling::first_figure;
use crate::store::import::fifth::{items, text};
use crate::store::import::grid::Excess;
use crate::store::import::groups::{Gathering, Member};
use crate::store::import::overlay::overlay;
use crate::store::library::Entry;
use crate::world::Side;

pub fn is_its(document: &Value) -> bool {
    let others = ["parties", "statuses", "homebrew"];
    document["players"].is_array() && others.iter().any(|field| document[field].is_array())
}

pub fn read(document: &Value, imported: &mut Imported) -> Result<(), Message> {
    let lists = ["players", "homebrew", "parties"].map(|field| items(&document[field]));
    if lists.iter().map(|list| list.len()).sum::<usize>() > limits::ENTRIES {
        return Err(Excess::Rows.into());
    }
    let [players, homebrew, parties] = lists;
    for (list, side) in [(players, Side::Party), (homebrew, Side::Foe)] {
        for (place, record) in list.iter().enumerate() {
            take(record, side, msg!("import-entry", number = place + 1), imported);
        }
    }
    // A party lists its players by name, or by id.
    let ids: HashMap<_, _> =
        players.iter().map(|own| (text(&own["id"]), text(&own["name"]))).collect();
    for party in parties {
        let listed = items(&party["players"]).iter().map(text);
        let members = listed.map(|own| ids.get(&own).cloned().unwrap_or(own)).collect();
        imported.parties.push(Party { name: text(&party["name"]), members });
    }
    for (name, saved) in document["encounters"].as_object().into_iter().flatten() {
        let others = items(&saved["creatures"]).iter().filter(|own| own["player"] != true);
        let members = others.filter_map(|own| {
            let figures = [hit_points(own), text(&own["ac"]), modifier(own)];
            let is_friend = own["friendly"] == true;
            let member = described(text(&own["name"]), text(&own["display"]), figures, is_friend)?;
            Some(Member { is_hidden: own["hidden"] == true, ..member })
        });
        let name = text(&name.as_str().into());
        imported.encounters.push(Gathering {
            name,
            title: String::new(),
            members: members.collect(),
        });
    }
    Ok(())
}

/// One that was made in the tracker has 0 there, and its maximum apart.
fn hit_points(record: &Value) -> String {
    let mut given = ["hp", "currentMaxHP"].into_iter().map(|field| text(&record[field]));
    given.find(|hp| !hp.is_empty() && first_figure(hp) != Some(Number::ZERO)).unwrap_or_default()
}

/// Of a list of them, the first.
fn modifier(record: &Value) -> String {
    let given = &record["modifier"];
    text(given.get(0).unwrap_or(given))
}

/// A note of the vault may have given its stat block already.
fn take(record: &Value, side: Side, place: Message, imported: &mut Imported) {
    let name = text(&record["name"]);
    let mut block = Block { name: name.clone(), side, hp: hit_points(record), ..Block::default() };
    block.set_stat("ac", first_figure(&text(&record["ac"])));
    block.set_initiative(first_figure(&modifier(record)));
    let known = imported.places.get(&fold(&name)).copied().filter(|_| imported.file.is_some());
    let Some(known) = known else {
        let creature = block.template().map(|own| Template { sheet: None, ..own });
        return imported.take(&name, place, creature);
    };
    let ruleset = imported.ruleset;
    let merged = block.changes().and_then(|own| overlay(&imported.creatures[known], &own, ruleset));
    match merged.and_then(|merged| merged.verify(ruleset).map(|()| merged)) {
        Ok(merged) => imported.creatures[known] = merged,
        Err(cause) => imported.skip(&name, place, cause),
    }
}
