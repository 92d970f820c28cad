//! One invented creature in every format and layout, and the edges of printed text.

use super::{fifth, fixture, names, notes, sheet_of, stat};
use crate::assets::read_ron;
use crate::rules::fifth::sheet::{Defence, Limit};
use crate::store::import::markup::plain;

#[test]
fn every_format_gives_the_same_figures() {
    let files = [
        "page-2014.txt",
        "page-2024.md",
        "page-french.txt",
        "open5e-v2/Creature.json",
        "open5e-v2-api.json",
        "srd-5.2.json",
        "5etools.json",
        "vault/Foes/Weir Warden.md",
    ];
    let stats = r#"{"ac": 15, "str": 17, "dex": 9, "con": 14, "int": 5, "wis": 12, "cha": 3,
        "speed": 30, "cr": 3, "construct": 1, "size": 4, "darkvision": 60}"#;
    let kinds = |list: &[Defence]| list.iter().map(|own| own.kind.clone()).collect::<Vec<_>>();
    for file in files {
        let mut warden = fixture(file).creatures[0].clone();
        let initiative = warden.stats.remove("initiative").unwrap_or_default();
        assert_eq!((initiative, &warden.stats), (0.into(), &read_ron(stats).unwrap()), "{file}");
        assert_eq!(warden.hp, Some(52.into()), "{file}");
        assert_eq!(warden.hp_roll.as_ref().unwrap().to_string(), "7d10+14", "{file}");
        let sheet = sheet_of(&warden);
        assert_eq!(sheet.saves, read_ron(r#"{"con": 4, "wis": 3}"#).unwrap(), "{file}");
        assert_eq!(sheet.skills, read_ron(r#"{"athletics": 5}"#).unwrap(), "{file}");
        assert_eq!(kinds(&sheet.resist), ["cold", "lightning"], "{file}");
        assert_eq!(kinds(&sheet.immune), ["poison"], "{file}");
        assert_eq!(sheet.condition_immunities.len(), 1, "{file}");
        let figures: Vec<_> = sheet.actions.iter().map(|own| (own.hit, own.limit)).collect();
        assert_eq!(
            figures,
            [(Some(5), None), (Some(1), None), (None, Some(Limit::Recharge(5)))],
            "{file}"
        );
        assert_eq!(
            sheet.actions[0].damage,
            read_ron::<Vec<_>>(r#"[("2d6+3", "bludgeoning")]"#).unwrap(),
            "{file}"
        );
        assert_eq!(
            sheet.actions[1].damage,
            read_ron::<Vec<_>>(r#"[("1d8", "piercing")]"#).unwrap(),
            "{file}"
        );
        assert_eq!(sheet.multiattack, [(sheet.actions[0].name.clone(), 2)], "{file}");
        assert_eq!((sheet.traits.len(), sheet.legendary.len()), (2, 1), "{file}");
        // Open5e does not say how many.
        assert_eq!(sheet.legendary_uses, (!file.starts_with("open5e")).then_some(2), "{file}");
    }
}

#[test]
fn a_page_gives_each_of_its_stat_blocks_and_says_what_it_left() {
    let imported = fifth(
        "Large Newt\nTiny beast\nAC 11\nHP 3\nActions\nHop. It hops.\nDescription\nIt is damp.\n\n\
        > ## Small Fry\n> - **Armor Class:** 12\n> - **Hit Points:** 5\n> - **Initiative:** -2\n\nNot its own.",
    );
    let found: Vec<_> =
        imported.creatures.iter().map(|own| (&*own.name, stat(own, "ac"))).collect();
    assert_eq!(found, [("Large Newt", Some(11.0)), ("Small Fry", Some(12.0))]);
    assert_eq!(sheet_of(&imported.creatures[0]).actions[0].text, "It hops.");
    assert_eq!(stat(&imported.creatures[1], "initiative"), Some(-2.0));
    assert!(notes(&imported).contains("Large Newt (line 7), Small Fry (line 15)"));
}

#[test]
fn a_web_page_may_put_each_value_below_its_label() {
    let imported = fifth(
        "Eel\nSmall beast, unaligned\nArmor Class\n12\nHit Points\n7 (2d6)\nSTR\tDEX\tCON\tINT\tWIS\tCHA\n\
        8\t14\t10\t1\t9\t2\nSaving Throws\nDex +4\nChallenge\n1/8 (25 XP)\nSlick. It slips away.",
    );
    let eel = &imported.creatures[0];
    assert_eq!(["ac", "dex", "cr"].map(|key| stat(eel, key)), [12.0, 14.0, 0.125].map(Some));
    assert_eq!((sheet_of(eel).saves["dex"], names(&sheet_of(eel).traits)), (4, vec!["Slick"]));
}

#[test]
fn a_line_that_is_not_understood_is_reported_and_hides_none_below_it() {
    let imported = fifth(
        "# Eel\n**AC** 12\n**HP** 7\n**STR** 8 **DEX** 14\n**Slime** thick\n**Skills** Stealth lots\n\
        Languages Common.\n**CR** 2\n**Slick.** It slips away.",
    );
    let eel = &imported.creatures[0];
    assert_eq!((stat(eel, "dex"), stat(eel, "cr")), (Some(14.0), Some(2.0)));
    assert_eq!(names(&sheet_of(eel).traits), ["Slick"]);
    assert!(notes(&imported).contains("Eel (“Stealth lots”), Eel (“Slime thick”)"));
}

#[test]
fn abilities_that_do_not_come_out_even_are_not_guessed() {
    let imported = fifth("Eel\nAC 12\nHP 7\nSTR DEX CON INT WIS CHA\n8 14 10 1 9");
    assert_eq!(imported.creatures[0].stats, read_ron(r#"{"ac": 12}"#).unwrap());
}

#[test]
fn markup_leaves_only_what_it_shows() {
    let cases = [
        ("<em>Hit:</em>&nbsp;2 &amp; 3 < 4", "Hit: 2 & 3 < 4"),
        ("_Hit:_ **5** snake_case", "Hit: 5 snake_case"),
        ("[[Rules/Prone#Ending]], [[a|b]], [c](d.md), ![[e.png]][f]", "Prone, b, c, [f]"),
        ("{@i {@condition prone|X}} {@hit -1} {@dc 9} {odd}", "prone -1 DC 9 {odd}"),
    ];
    for (marked, shown) in cases {
        assert_eq!(plain(marked), shown);
    }
}

#[test]
fn every_condition_of_a_list_is_an_immunity_or_is_reported() {
    let cases = [
        ("Condition Immunities exhausted, prone, and stunned.", ["Exhaustion", "prone", "stunned"]),
        ("Immunités aux états épuisé, charmé et pétrifié", ["Exhaustion", "charmé", "pétrifié"]),
        ("Immunities Poison; Exhausted, Prone and Stunned", ["Exhaustion", "Prone", "Stunned"]),
    ];
    for (line, wanted) in cases {
        let imported = fifth(&format!("Eel\nAC 12\nHP 7\nSkills ⏤\n{line}"));
        assert_eq!(sheet_of(&imported.creatures[0]).condition_immunities, wanted);
        assert_eq!(notes(&imported), "");
    }
    let imported = fifth("Eel\nAC 12\nHP 7\nCondition Immunities prone, charmed while wet");
    assert!(notes(&imported).contains("that very name: Eel (“charmed while wet”)"));
    let rows = fifth("Name,HP,Condition Immunities\nEel,7,damp\nNewt,2,prone");
    assert!(notes(&rows).contains("that very name: Eel (row 2, “damp”)."));
}

#[test]
fn lore_below_the_last_action_goes_to_the_note() {
    let nip = "Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 2 (1d4) acid damage.";
    let read = |below: &str| fifth(&format!("Eel\nAC 12\nHP 7\nActions\nNip. {nip}\n\n{below}"));
    let imported = read("The eels of the weir are older than\nthe mill, and far less kind.");
    let eel = &imported.creatures[0];
    assert_eq!(sheet_of(eel).actions[0].text, nip);
    assert_eq!(eel.note, "The eels of the weir are older than the mill, and far less kind.");
    assert!(notes(&imported).contains("is in the note: Eel (line 7)"));
    let rules = read("The target then smells of the weir until it bathes.");
    assert!(sheet_of(&rules.creatures[0]).actions[0].text.ends_with("bathes."));
    assert_eq!(names(&sheet_of(&read("Hop. It hops.").creatures[0]).actions), ["Nip", "Hop"]);
}

proptest::proptest! {
    #[test]
    fn no_page_makes_an_import_panic(
        text in "(AC 9|HP 4|\n|\n|STR|DEX 8|Actions|Large é|```statblock|```encounter|---|name: |\\{@h|\\[\\[|[-#*>|:.()} 1é<&]){0,30}",
    ) {
        if let Ok(imported) = crate::store::import::Imported::of(format!("{text}\nAC 9\nHP 4\n{text}").as_bytes(), None) {
            proptest::prop_assert!(imported.creatures.iter().all(|own| own.check(imported.ruleset).is_ok()));
        }
    }
}
