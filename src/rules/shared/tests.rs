use crate::game::Request;
use crate::limits;
use crate::rules::Ruleset;
use crate::testing::{Playtest, cases};
use crate::text::{Language, Text};

#[test]
fn creatures() {
    cases!("shared/creatures");
}

#[test]
fn time() {
    cases!("shared/time");
}

#[test]
fn notices() {
    cases!("shared/notices");
}

#[test]
fn one_command_rolls_only_so_much() {
    let long_sum = format!("1d2{}-2001", "+1".repeat(2_000));
    for amount in ["1000d2-1900", &long_sum] {
        let mut game = Playtest::new(Ruleset::Virtuose);
        game.play(&format!("add Oak hp 900000\neffect oak Rot every 1 damage {amount}"));
        assert_eq!(game.attempt("wait 1d").unwrap_err().key, "error-rolled-limit");
        game.play("wait 3");
    }
}

#[test]
fn each_list_of_a_creatures_has_a_limit_and_its_entries_can_still_change() {
    let lines = [
        "effect rat Mark#",
        "set rat stat# 1",
        "pool rat Pool# 1",
        "learn rat Trick# 1",
        "react! rat Parry# cooldown 0",
    ];
    for line in lines {
        let mut game = Playtest::new(Ruleset::Virtuose);
        game.play("add Rat hp 9");
        let nth = |count: usize| line.replace('#', &count.to_string());
        for count in 0..limits::LIST {
            game.session.issue(&Request::scripted(&nth(count))).unwrap();
        }
        assert_eq!(game.attempt(&nth(limits::LIST)).unwrap_err().key, "error-list-limit", "{line}");
        game.play(&nth(7));
    }
}

#[test]
fn effects_that_do_nothing_still_count_against_one_commands_work() {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("add Troll x300 hp 9\neffect troll* Mending every 1 heal 1\nwait 300d");
    game.play("add Oak hp 900000\neffect oak Rot every 1 damage 1");
    assert_eq!(game.attempt("wait 1d").unwrap_err().key, "error-looks-limit");
}

#[test]
fn a_gms_own_action_keeps_its_name_in_french_and_a_samples_is_translated() {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("add Smith party hp 9\nlearn smith Maul 4\nlearn smith Lacération 2\nadd Wolf");
    let french = Text::new(Language::Fr);
    let mut said = |line| {
        let record = game.session.issue(&Request::scripted(line)).unwrap().record;
        french.say(record.log.last().unwrap().message())
    };
    assert!(said("act smith Maul").contains("Maul"));
    assert!(said("act smith Lacération").contains("Lacération"));
    assert!(said("act wolf Bite on smith").contains("Morsure"));
}

#[test]
fn injuries_and_shared_spaces_have_the_same_limit() {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("add Rat hp 9");
    for _ in 0..limits::LIST {
        game.session.issue(&Request::scripted("injure rat weak")).unwrap();
    }
    assert_eq!(game.attempt("injure rat weak").unwrap_err().key, "error-list-limit");
    let mut game = Playtest::new(Ruleset::Essence);
    game.play("add Oak hp 9\nadd Gnat x101 hp 1");
    assert_eq!(game.attempt("share! oak gnat*").unwrap_err().key, "error-list-limit");
}

#[test]
fn aims_and_lineups() {
    cases!("shared/aims");
}
