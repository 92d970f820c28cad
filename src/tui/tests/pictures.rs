//! Whole screens, as they must look, and as they must at least survive.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Gm, keys, picture};
use crate::command::Instruction;
use crate::rules::Ruleset;
use crate::rules::kit::CommandForm;
use crate::testing::{Generator, openings};
use crate::text::Language;
use crate::tui::start::StartScreen;
use crate::tui::terminal::{Event, Screen};

fn crowded_fight(language: Language) -> Gm {
    let mut gm = Gm::demo(Ruleset::Virtuose, language);
    gm.press(":add Bandit x3 hp 14⏎⏎Bd13⏎:effect aliena Poison for 9 every 4 damage 1⏎Cs⏎.Xmr⏎5⏎");
    gm
}

#[test]
fn the_demo_and_a_fight_of_eleven_at_both_sizes() {
    for size in [(80, 24), (140, 40)] {
        let name = |what| format!("{what}_{}x{}", size.0, size.1);
        insta::assert_snapshot!(
            name("demo"),
            picture(&mut Gm::demo(Ruleset::Virtuose, Language::En).press("a").app, size)
        );
        insta::assert_snapshot!(
            name("crowded"),
            picture(&mut crowded_fight(Language::En).app, size)
        );
    }
    insta::assert_snapshot!("crowded_fr_80x24", crowded_fight(Language::Fr).screen());
}

#[test]
fn below_the_least_size_there_is_a_message_and_the_game_goes_on() {
    let mut gm = Gm::demo(Ruleset::Virtuose, Language::En);
    for size in [(0, 0), (1, 1), (2, 50), (200, 1), (80, 23), (79, 24)] {
        gm.size = size;
        gm.press("Wd1⏎");
    }
    gm.sees("Tactus needs 80×24").has("Wolf 1.hp", 6);
}

#[test]
fn the_start_screen_resumes_the_latest_game_with_one_key() {
    let gm = Gm::demo(Ruleset::Virtuose, Language::En);
    let (setup, _home) = gm.quit();
    let mut start = StartScreen::new(&setup);
    assert!(picture(&mut start, (80, 24)).contains("Aliena, Balthazar"));
    start.on(Event::Key(keys("⏎")[0]), crate::tui::terminal::Moment::now());
    assert_eq!(start.into_game().unwrap().state().creatures.len(), 8);
}

#[test]
fn random_keys_at_random_sizes_never_panic() {
    let mut pool = keys(
        "⏎⏎⏎⏎⏎⏎⏎⏎⏎⏎⇥⇥<esc><esc><esc><up><down><down><down><left><right><pagedown><backspace><ctrl-r>1234570 ABCDWXG.+:/?é竜\u{301}\"",
    );
    for (ruleset, lines, seed) in openings(1) {
        let mut gm = Gm::with(
            ruleset,
            &lines.join("\n"),
            [Language::Fr, Language::En][seed as usize % 2],
            Default::default(),
        );
        let mut random = Generator::new(seed);
        let bound = crate::tui::bindings(ruleset).into_iter().filter(|(id, _)| *id != "quit");
        let own: Vec<_> = bound
            .flat_map(|(id, _)| gm.app.keymap.keys(id).first().copied())
            .filter(|key| !pool.contains(key))
            .collect();
        pool.extend(own);
        gm.press(":add \"竜竜竜竜竜竜竜竜竜竜竜竜e\u{301}🐉 of a name far too long for any lane\" party hp 1000000⏎");
        for step in 0..300 {
            if step % 40 == 39 {
                gm.size = (random.0.random_range(78..150), random.0.random_range(23..45));
                let line = random.line(&gm.app.table.session);
                gm.wait(2.0).app.run(Instruction::Line(line));
            }
            gm.send(Event::Key(*pool.choose(&mut random.0).unwrap()));
        }
        assert!(gm.app.table.session.journal.fault().is_none());
        assert!(!gm.screen().chars().any(|c| c.is_control() && c != '\n'));
    }
}

#[test]
fn every_job_and_every_commands_form_opens_and_can_be_confirmed() {
    for &ruleset in Ruleset::ALL {
        let mut gm = Gm::demo(ruleset, Language::Fr);
        for job in ruleset.jobs() {
            gm.app.start(job.id);
            assert!(gm.screen().lines().count() == 24);
            gm.press("⏎<esc><esc>");
        }
        for command in ruleset.commands() {
            let dialog = CommandForm::of_verb(command.syntax.verb).open(&gm.app.scene());
            gm.app.open(dialog);
            gm.press("1⇥2<esc><esc>");
            assert!(gm.app.prompt.is_none());
        }
    }
}
