//! A second import over a first, and the report.

use super::{Store, fifth, fixture, names, sheet_of, stat};
use crate::world::Side;

#[test]
fn a_thinner_file_takes_nothing_away_unless_told() {
    let store = Store::new();
    store.store(&fixture("page-2014.txt").on_side(Some(Side::Neutral)), false);
    let thin = fifth("Name,HP,AC,Init mod,Resistances,Notes\nWeir Warden,60,16,2,fire,Rusty");
    let said = store.store(&thin, false);
    assert!(said.contains("1 updated") && said.contains("removes it): Weir Warden"), "{said}");
    let warden = store.creature("Weir Warden");
    assert_eq!(
        ["ac", "str", "initiative"].map(|key| stat(&warden, key)),
        [16.0, 17.0, 3.0].map(Some)
    );
    assert_eq!((warden.side, &warden.hp), (Side::Neutral, &Some(60.into())));
    assert_eq!(names(&sheet_of(&warden).actions), ["Paddle", "Bolt", "Open the Gate"]);
    assert_eq!((sheet_of(&warden).resist.len(), sheet_of(&warden).multiattack.len()), (3, 1));
    assert!(warden.note.contains("swim 20 ft.") && warden.note.ends_with("Rusty"));
    assert!(store.store(&thin, false).contains("1 already there"));
    store.store(&fifth("Name,HP,Side\nWeir Warden,60,foe"), false);
    assert_eq!(store.creature("Weir Warden").side, Side::Foe);
    store.store(&thin, true);
    let warden = store.creature("Weir Warden");
    assert_eq!((stat(&warden, "str"), sheet_of(&warden).actions.len()), (None, 0));
}

#[test]
fn a_second_import_updates_a_party_and_only_replacing_drops_a_member() {
    let store = Store::new();
    let members = || store.library().party("Friday").unwrap().members.clone();
    store.store(&fifth("Players,HP\nMaud,5\nPerrin,6"), false);
    let later = fifth("Players,HP\nMaud,9\nOda,7");
    assert!(store.store(&later, false).contains("removes them): Perrin"));
    assert_eq!(members(), ["Maud", "Oda", "Perrin"]);
    assert!(store.store(&later, true).contains("loses those that the file does not list: Perrin"));
    assert_eq!(members(), ["Maud", "Oda"]);
}

#[test]
fn the_report_groups_what_is_alike_and_ends_with_what_is_playable() {
    let said = Store::new().store(
        &fifth("Name,HP,AC,To hit,Damage\nEel,4,12,+3,1d4\nCrab,5,,+2,\nMist,\nDusk,\nNewt,2,9,,"),
        false,
    );
    let wanted = "Library of 5e: 3 creatures imported, 2 skipped.\n\
        Skipped 2: Mist (row 4), Dusk (row 5). For each: it has no HP.\n\
        Attacks that stay as text (1): Crab (Attack).\n\
        No AC (1): Crab.\n\
        Not all six abilities (3): Eel, Crab, Newt.\n\
        No actions (1): Newt.\n\
        With a part that is left to you, and shown when it applies: actions 1 of 2, traits 0 of 0.\n\
        Playable: attacks 1 of 2, saves 0 of 0, Multiattacks 0 of 0.\n";
    assert_eq!(said, wanted);
}

#[test]
fn a_thin_row_keeps_the_powers_of_the_sample_that_it_names() {
    let store = Store::new();
    let sample = store.creature("Bog ogre");
    let thin = fifth("Name,HP\nBog ogre,70");
    assert!(store.store(&thin, false).contains("the sample of that name has"));
    let ogre = store.creature("Bog ogre");
    assert_eq!((&ogre.hp, &ogre.stats), (&Some(70.into()), &sample.stats));
    assert_eq!(ogre.sheet, sample.sheet);
    assert!(store.store(&thin, false).contains("1 already there"));
    let replaced = Store::new();
    assert!(replaced.store(&thin, true).contains("take the place of samples"));
    assert_eq!(replaced.creature("Bog ogre").sheet, None);
    let rich = Store::new();
    rich.store(&fifth("Name,HP,Attacks\nBog ogre,70,Kick +4 (1d6)"), false);
    assert_eq!(names(&sheet_of(&rich.creature("Bog ogre")).actions), ["Kick"]);
}
