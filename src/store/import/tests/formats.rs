//! What is particular to each tool's files, and the files that are not read.

use std::fs;

use super::{Store, fifth, fixture, names, notes, refusal, sheet_of, stat};
use crate::store::import::{Imported, yaml};
use crate::testing::english;
use crate::world::Side;

#[test]
fn a_vault_gives_its_creatures_its_party_and_its_encounters() {
    let store = Store::new();
    let said = store.store(&fixture("vault"), false);
    assert_eq!(
        store.encounter("The gate"),
        "2 Weir Warden, 1d4 Lock Imp, 1 Lock Imp (The gate), 1 Tock, 3 Silt Rat"
    );
    assert_eq!(store.encounter("Harrow lock"), "1 Old Warden");
    assert_eq!(store.encounter("Harrow lock (2)"), "2 Lock Imp, 1 Silt Rat");
    assert_eq!(store.encounter("Last night"), "2 Silt Rat");
    let tough = store.creature("Lock Imp (The gate)");
    assert_eq!(
        (&tough.hp, stat(&tough, "ac"), stat(&tough, "dex")),
        (&Some(12.into()), Some(14.0), Some(15.0))
    );
    let old = store.creature("Old Warden");
    assert_eq!((&old.hp, &old.hp_roll, sheet_of(&old).actions.len()), (&Some(30.into()), &None, 3));
    // The tracker's +5 holds the +3 of her note's Dexterity.
    let maud = store.creature("Maud");
    assert_eq!(
        (maud.side, &maud.hp, stat(&maud, "initiative")),
        (Side::Party, &Some(21.into()), Some(2.0))
    );
    assert_eq!(store.library().party("Bargees").unwrap().members, ["Maud", "Perrin"]);
    for words in [
        "Broken: Harrow lock.md, line 14: its YAML is faulty at line 17",
        "Rumour",
        "Kelpie",
        "mood",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
    let again = store.store(&fixture("vault"), false);
    assert!(again.contains("no new creature") && !again.contains("updated"), "{again}");
    assert_eq!(store.shelves.take_faults(), []);
}

#[test]
fn a_copy_in_5etools_takes_its_base_and_its_changes() {
    let store = Store::new();
    let said = store.store(&fixture("5etools.json"), false);
    let rusted = store.creature("Rusted Warden");
    assert_eq!((&rusted.hp, stat(&rusted, "ac")), (&Some(52.into()), Some(12.0)));
    assert_eq!(names(&sheet_of(&rusted).actions), ["Paddle", "Open the Gate", "Flake"]);
    for words in ["made from Nobody", "spell (1)", "not the other changes: Rusted Warden"] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn lists_of_spells_and_lairs_reach_the_sheet() {
    let tools = r#"{"monster": [{"name": "Reed Witch", "hp": {"average": 9}, "legendaryGroup": {"name": "Fen"},
        "spellcasting": [{"name": "Spellcasting", "headerEntries": ["She casts (spell save {@dc 12}):"],
            "spells": {"1": {"slots": 2, "spells": ["{@spell sleep}"]}}, "daily": {"1e": ["{@spell fly|X}"]}}]}],
        "legendaryGroup": [{"name": "Fen", "lairActions": ["On initiative count 20, one of these:",
            {"type": "list", "items": ["The mud rises and grips at every boot."]}]}]}"#;
    let note = "```statblock\nname: Reed Witch\nhp: 9\nspells:\n  - \"She casts (spell save DC 12):\"\n  \
        - 1/day each: fly\n  - 1st level (2 slots): sleep\nlair_actions:\n  - name: \"\"\n    \
        desc: \"On initiative count 20, one of these:\"\n  - desc: \"- The mud rises and grips at every boot.\"\n```";
    for text in [tools, note] {
        let witch = &fifth(text).creatures[0];
        let sheet = sheet_of(witch);
        assert_eq!((witch.pools["slots_1"], stat(witch, "spell_dc")), (2, Some(12.0)), "{text}");
        assert_eq!((sheet.spells.len(), sheet.innate.len()), (1, 1), "{text}");
        assert_eq!(names(&sheet.lair), ["Lair 1"], "{text}");
    }
}

#[test]
fn a_saved_encounter_of_improved_initiative_brings_its_own_creatures() {
    let newt = |hp, ac| {
        format!(
            r#"{{"Name": "Newt", "HP": {{"Value": {hp}, "Notes": "(2d4)"}}, "AC": {{"Value": {ac}}}}}"#
        )
    };
    let hero = r#"{"Name": "Maud", "Player": "player", "HP": {"Value": 9}}"#;
    let blocks = [newt(5, 11), newt(7, 11), newt(5, 16), hero.into()];
    let combatants = blocks.map(|block| format!(r#"{{"StatBlock": {block}}}"#)).join(",");
    let store = Store::new();
    store.store(
        &fifth(&format!(
            r#"{{"SavedEncounters.a": {{"Name": "Pond", "Combatants": [{combatants}]}}}}"#
        )),
        false,
    );
    assert_eq!(store.encounter("Pond"), "2 Newt, 1 Newt (Pond)");
    assert_eq!(store.creature("Maud").side, Side::Party);
}

#[test]
fn open5e_says_which_of_its_files_are_missing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Creature.json");
    fs::write(
        &path,
        r#"[{"model": "api_v2.creature", "fields": {"name": "Eel", "hit_points": 4}}]"#,
    )
    .unwrap();
    assert!(
        notes(&Imported::read(&path, None).unwrap())
            .contains("CreatureAction.json, CreatureTrait.json")
    );
    assert!(
        refusal(br#"[{"model": "api_v2.creaturetrait", "fields": {}}]"#)
            .contains("Import Creature.json")
    );
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let cases = [
        (r#"{"name": "Eel", "type": "npc", "system": {"attributes": {}}}"#, "Foundry"),
        (r#"[{"name": "Eel", "data": {"attributes": {"hp": {"max": 3}}}}]"#, "Foundry"),
        ("<?xml version=\"1.0\"?>\n<compendium version=\"5\"/>", "Fight Club"),
        (r#"{"name": "Eel", "hpText": "4 (1d8)", "strPoints": 10}"#, "Tetra-cube"),
        (r#"{"success": true, "data": {"name": "Maud", "baseHitPoints": 8}}"#, "D&D Beyond"),
        ("<!DOCTYPE html>\n<html>Name,HP</html>", "web page"),
        ("%PDF-1.7\0", "PDF"),
        (r#"[{"name": "Glimmer", "school": "light"}]"#, "Its fields are: name, school"),
        ("Dear diary, it rained.\nWe stayed in.", "neither a table"),
    ];
    for (text, words) in cases {
        assert!(refusal(text.as_bytes()).contains(words), "{}", refusal(text.as_bytes()));
    }
    let other = fifth("```statblock\nlayout: Pathfinder 2e Creature Layout\nname: Eel\nhp: 9\n```");
    assert!(english(&other.skipped[0].line()).contains("not one of fifth edition"));
}

#[test]
fn yaml_has_limits_and_no_key_twice() {
    let key = |text: &str| yaml::read(text, 1).unwrap_err().key;
    assert_eq!(yaml::read("a: &x [1]\nb: *x", 1).unwrap()["b"][0], "1");
    assert_eq!(key("a: &x [1]\nb: &y [*x, *x]\nc: [*y, *y]"), "import-why-yaml-size");
    assert_eq!(
        key(&format!("a: &x {}\nb: [{}]", "z".repeat(9_000), "*x,".repeat(200))),
        "import-why-yaml-size"
    );
    assert_eq!(key(&"- ".repeat(40)), "import-why-yaml-size");
    assert_eq!(key("hp: 4\nhp: 5"), "import-why-yaml-twice");
}

#[test]
fn an_encounter_keeps_who_is_hidden_in_every_format() {
    let block = "```encounter\nname: Pond\ncreatures:\n  - 2: Newt, 5, hidden\n  - Newt, 5\n```";
    let fields = "```encounter\nname: Pond\ncreatures:\n  - Newt, 5\n  - 2:\n      \
        creature: Newt\n      hidden: true\n```";
    let each =
        |record: &str| ["true", "false", "true"].map(|flag| record.replace("FLAG", flag)).join(",");
    let tracker = format!(
        r#"{{"players": [], "parties": [], "encounters": {{"Pond": {{"creatures": [{}]}}}}}}"#,
        each(r#"{"name": "Newt", "hp": 5, "hidden": FLAG}"#)
    );
    let saved = format!(
        r#"{{"Name": "Pond", "Combatants": [{}]}}"#,
        each(r#"{"Hidden": FLAG, "StatBlock": {"Name": "Newt", "HP": {"Value": 5}}}"#)
    );
    for text in [block, fields, &tracker, &saved] {
        let store = Store::new();
        let hidden = || store.library().encounter("Pond").unwrap().0.hidden.get("Newt").copied();
        store.store(&fifth(text), false);
        assert_eq!((&*store.encounter("Pond"), hidden()), ("3 Newt", Some(2)), "{text}");
        let in_sight = fifth("```encounter\nname: Pond\ncreatures:\n  - 3: Newt\n```");
        assert!(store.store(&in_sight, false).contains("removes it): Pond"), "{text}");
        store.store(&in_sight, true);
        assert_eq!(hidden(), None, "{text}");
    }
}

#[test]
fn an_encounter_says_that_it_brings_no_heroes_and_rolls_no_hp() {
    let said = notes(&fifth(
        "```encounter\nname: Pond\nparty: Bargees\nrollHP: true\ncreatures:\n  - Newt, 5\n```",
    ));
    assert!(said.contains("add them yourself: Pond (Bargees)"), "{said}");
    assert!(said.contains("“rollHP” was left out of: Pond"), "{said}");
}

#[test]
fn the_tracker_may_give_a_modifier_as_a_list() {
    let imported =
        fifth(r#"{"players": [{"name": "Maud", "hp": 9, "modifier": [3]}], "parties": []}"#);
    assert_eq!(stat(&imported.creatures[0], "initiative"), Some(3.0));
}

#[test]
fn a_terminals_colours_are_no_part_of_any_format() {
    let table = "\x1b[1mname\x1b[0m,\x1b[1mhp\x1b[0m\n\x1b[32mSilt Rat\x1b[m,\x1b[1;31m4\x1b[0m\n";
    let json = "\x1b[1;39m{\x1b[0m\x1b[34;1m\"name\"\x1b[0m: \x1b[32m\"Silt Rat\"\x1b[0m,
        \"armor_class\": 11, \"hit_points\": \x1b[39m4\x1b[0m\x1b[1;39m}\x1b[0m";
    let page = "\x1b[1m## Silt Rat\x1b[0m\nTiny beast, unaligned\n\x1b[1mArmor Class\x1b[0m 11
\x1b[1mHit Points\x1b[0m 4\nSpeed 20 ft.\n\x1b[1;31m### Actions\x1b[0m\n\x1b[32mNip.\x1b[m It stings.";
    for text in [table, json, page] {
        let rat = &fifth(text).creatures[0];
        assert_eq!((rat.name.as_str(), &rat.hp), ("Silt Rat", &Some(4.into())), "{text}");
    }
    let rat = &fifth(page).creatures[0];
    let nip = &sheet_of(rat).actions[0];
    assert_eq!((nip.name.as_str(), nip.text.as_str()), ("Nip", "It stings."));
}
