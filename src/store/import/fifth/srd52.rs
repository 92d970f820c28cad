//! The SRD 5.2.1 as the fh-srd project exports it: each line as it is printed, in either language.

use serde_json::Value;

use super::block::Block;
use super::filling::{Part, ability_key};
use super::{bonus, items, number, text};

pub fn is_its(record: &Value) -> bool {
    record["data"].get("size_type").is_some()
}

pub fn read(record: &Value) -> Block {
    let data = &record["data"];
    let line = |field| text(&data[field]);
    let mut block = Block {
        name: line("name"),
        hp: line("hp"),
        kind: line("size_type"),
        resistances: line("resistances"),
        immunities: line("immunities"),
        vulnerabilities: line("vulnerabilities"),
        ..Block::default()
    };
    for (name, figures) in data["abilities"].as_object().into_iter().flatten() {
        let Some(ability) = ability_key(name) else { continue };
        block.set_stat(ability, number(&figures["score"]));
        if let Some(save) = bonus(&figures["save"]) {
            block.set_save(ability, save);
        }
    }
    block.set_figure("ac", &line("ac"));
    block.set_figure("cr", &line("cr"));
    let initiative = block.figure(&line("initiative"));
    block.set_initiative(initiative);
    block.set_speed(&line("speed"));
    block.remarks.extend(["senses", "languages", "gear"].map(line));
    block.sheet.skills = block.bonuses(&line("skills"));
    block.set_legendary_uses(&text(&data["legendary_actions"]["intro"]));
    let parts = [
        (Part::Traits, &data["traits"]),
        (Part::Actions, &data["actions"]),
        (Part::BonusActions, &data["bonus_actions"]),
        (Part::Reactions, &data["reactions"]),
        (Part::Legendary, &data["legendary_actions"]["options"]),
    ];
    for (part, powers) in parts {
        for power in items(powers) {
            let description = power["description"].as_str().unwrap_or_default();
            block.add_power(part, &text(&power["name"]), description);
        }
    }
    block
}
