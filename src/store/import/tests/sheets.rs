//! The columns that GMs give their spreadsheets.

use super::{fifth, imported, lines, names, notes, sheet_of, stat};
use crate::assets::read_ron;
use crate::rules::Ruleset;
use crate::rules::shared::add::specimen;
use crate::world::Side;

#[test]
fn an_initiative_bonus_counts_dexterity_once_and_a_roll_is_left_out() {
    let initiative = |text| stat(&fifth(text).creatures[0], "initiative");
    assert_eq!(initiative("Name,HP,Init\nOda,9,+3"), Some(3.0));
    assert_eq!(initiative("Nom;PV;Dex;Bonus d’initiative\nOda;9;14;5"), Some(3.0));
    assert_eq!(initiative("Name,HP,Init,Initiative (mod)\nOda,9,8,1"), Some(1.0));
    let rolled = fifth("Name,HP,Initiative\nOda,9,17\nMaud,8,12");
    assert!(rolled.creatures[0].stats.is_empty() && notes(&rolled).contains("holds rolls"));
}

#[test]
fn those_who_have_a_player_are_heroes() {
    let sheet =
        imported("Name,Player,Max health,Current health\nOda,Kit,9,4\nEel,,5,5\nHag,GM,7,7");
    let sides: Vec<_> = sheet.creatures.iter().map(|own| own.side).collect();
    assert_eq!(sides, [Side::Party, Side::Foe, Side::Foe]);
    assert_eq!((sheet.creatures[0].hp_now, &sheet.creatures[0].hp), (Some(4), &Some(9.into())));
}

#[test]
fn attacks_are_read_from_their_columns() {
    let wanted: Vec<_> = read_ron(r#"[("1d6+2", "piercing"), ("1d4", "acid")]"#).unwrap();
    let sheets = [
        "Name,HP,Attack,To Hit,Damage\nEel,4,Nip,+4,5 (1d6 + 2) piercing plus 1d4 acid",
        "Name,HP,Attacks\nEel,4,Nip +4 (1d6+2 piercing + 1d4 acid)",
        "Name,HP,Actions\nEel,4,Nip. Melee Weapon Attack: +4 to hit. Hit: 1d6+2 piercing damage plus 1d4 acid damage.",
    ];
    for text in sheets {
        let eel = &fifth(text).creatures[0];
        let [nip] = &sheet_of(eel).actions[..] else { panic!("{text}") };
        assert_eq!((&*nip.name, nip.hit, &nip.damage), ("Nip", Some(4), &wanted), "{text}");
    }
    let two = fifth(
        "Name,HP,Attacks,Atk bonus,Dmg,Attack 2,To hit 2,Damage 2\nEel,4,2,3,1d4,Spit,1,lots",
    );
    let sheet = sheet_of(&two.creatures[0]);
    assert_eq!((names(&sheet.actions), sheet.multiattack[0].1), (vec!["Attack", "Spit"], 2));
    assert!(notes(&two).contains("Eel (row 2, “lots”)"));
    assert_eq!(fifth("Name,HP,Damage\nEel,9,4").creatures[0].sheet, None);
}

#[test]
fn a_pool_is_written_like_hp_and_a_rating_stays_a_fraction() {
    let oda = &imported("Name,HP,Flux,Luck\nOda,9,1/2,2/3").creatures[0];
    let (game, id) = specimen(Ruleset::Virtuose, oda, &Vec::new()).unwrap();
    let pools = ["flux", "luck"].map(|key| game.pool(id, key).map(|pool| (pool.now, pool.max)));
    assert_eq!(pools, [Some((1, 2)), Some((2, 3))]);
    assert_eq!(stat(&fifth("Name,HP,CR\nEel,4,1/4").creatures[0], "cr"), Some(0.25));
}

#[test]
fn an_ac_is_the_first_of_several_and_an_error_is_no_name() {
    let sheet = fifth("Name;HP;AC\nEel;4;13, touch 11\n#REF!;5;10\n#1 Fan;2;9");
    assert_eq!((sheet.creatures.len(), stat(&sheet.creatures[0], "ac")), (2, Some(13.0)));
    assert!(lines(&sheet.skipped)[0].contains("error value"));
}
