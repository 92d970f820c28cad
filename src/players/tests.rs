//! No view for the players gives a secret away, whatever is played under whichever rules.

use rand::RngExt;

use super::PublicView;
use crate::command::Instruction;
use crate::dice::Throw;
use crate::game::Request;
use crate::message::{Arg, msg};
use crate::players::Filter;
use crate::rules::kit::{Chip, LogLine};
use crate::rules::{Ruleset, State};
use crate::store::export::{Format, Recap};
use crate::store::save::Follower;
use crate::store::{Issued, Session, Shelves};
use crate::testing::{Generator, openings};
use crate::text::{Language, Text};

struct SavedGame {
    session: Session,
    folder: tempfile::TempDir,
}

impl SavedGame {
    fn new(ruleset: Ruleset, opening: &[String], seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.ron");
        let session =
            Session::create(Some(&path), ruleset, opening, Shelves::new(None), Some(seed));
        Self { session: session.unwrap(), folder }
    }

    fn of(script: &str) -> Self {
        let mut game = Self::new(Ruleset::Virtuose, &[], 1);
        game.play(script);
        game
    }

    /// Plays these lines as one step, starting with these dice.
    fn attempt(&mut self, lines: &str, thrown: &[Throw]) -> Option<Issued> {
        let instructions =
            lines.lines().map(|line| Instruction::Line(line.trim().into())).collect();
        let request = Request { instructions, thrown: thrown.to_vec(), ..Request::scripted("") };
        self.session.issue(&request).ok()
    }

    #[track_caller]
    fn play(&mut self, script: &str) {
        for line in script.lines() {
            assert!(self.attempt(line, &[]).is_some(), "`{line}` was refused");
        }
    }

    /// All that the players' screen is given, but for its news, and then its news.
    fn screen(&self, text: &Text) -> (String, Vec<String>) {
        let PublicView { now, clock: _, hour, round, place, notices, creatures, panels, log } =
            PublicView::of(&self.session.game);
        let say = |chip: &Chip| text.say(&chip.text);
        let mut shown = vec![format!("{now} {hour:?} {round:?} {place:?}")];
        shown.extend(notices.iter().map(say));
        for creature in creatures {
            let health = text.say(&creature.health);
            shown.push(format!(
                "{} {health} {:?} {} {}",
                creature.name, creature.hp, creature.has_turn, creature.is_awaited
            ));
            shown.extend(creature.urgent.iter().chain(&creature.chips).map(say));
            for (slot, mark) in &creature.marks {
                shown.push(format!("{} {:?}", text.say(&mark.label), slot.left(now)));
            }
        }
        shown.extend(panels.iter().flat_map(|panel| &panel.rows).flatten().map(say));
        (shown.join("\n"), log.iter().map(|line| text.say(line)).collect())
    }

    fn recaps(&self, text: &Text) -> [String; 3] {
        let save = Follower::open(&self.folder.path().join("game.ron")).unwrap();
        let recap = Recap::of("Friday", &save, true).unwrap();
        [Format::Md, Format::Csv, Format::Json].map(|format| recap.written(format, text).unwrap())
    }

    fn every_view(&self, text: &Text) -> String {
        let (screen, news) = self.screen(text);
        [screen, news.join("\n"), self.recaps(text).join("\n")].join("\n")
    }
}

fn has_word(line: &str, words: &[&str]) -> bool {
    line.split([' ', '!']).any(|word| words.contains(&word))
}

/// Two games differ only in their secrets, so the players must not be able to tell them apart.
#[test]
fn no_view_depends_on_hidden_foes_their_number_or_secret_effects() {
    let text = Text::new(Language::En);
    for (ruleset, opening, seed) in openings(1) {
        let mut plain = SavedGame::new(ruleset, &opening, seed);
        let mut twin = SavedGame::new(ruleset, &opening, seed);
        plain.play("add Brigand hp 4000 luck 3\npool brigand Arrows 5");
        twin.play("add Brigand hp 4000 luck 19\npool brigand Arrows 60");
        let mut random = Generator::new(seed);
        for step in 0..90 {
            if step % 10 == 0 {
                let count = random.0.random_range(1..4);
                let ambush = format!(
                    "add Zq{step}z x{count} hp 9\nhide zq*\neffect zq* Lurking\nkill zq*\nnote Run"
                );
                assert!(twin.attempt(&ambush, &[]).is_some());
                twin.attempt("effect brigand Zqcurse\nconceal brigand Zqcurse", &[]);
            }
            let line = match step {
                88 => "fight".to_owned(),
                40 | 89 => "end keep".to_owned(),
                _ => random.line(&plain.session),
            };
            // Groups would take in the secrets, and a Test would show the foe's luck by its outcome.
            if has_word(&line, &["all", "foes", "luck", "arrows"]) {
                continue;
            }
            // Outside a round, `next` stops the clock at a secret event too, as the GM needs it to.
            if has_word(&line, &["next"]) && plain.session.state().turns.round.is_none() {
                continue;
            }
            if let Some(issued) = plain.attempt(&line, &[]) {
                assert!(twin.attempt(&line, &issued.record.dice).is_some(), "`{line}`");
            }
            let (screen, news) = plain.screen(&text);
            let (twins_screen, twins_news) = twin.screen(&text);
            assert_eq!(screen, twins_screen, "{ruleset:?}, seed {seed}, after `{line}`");
            // The GM's own steps push old news out of reach a little sooner.
            assert!(news.starts_with(&twins_news), "after `{line}`: {news:?} {twins_news:?}");
        }
        let recaps = plain.recaps(&text);
        assert!(recaps[0].contains("The fight ends"), "{}", recaps[0]);
        assert_eq!(recaps, twin.recaps(&text), "{ruleset:?}, seed {seed}");
    }
}

/// Here the hidden are alive, and take part in whatever is played.
#[test]
fn no_view_holds_a_hidden_name_a_secret_effect_or_a_foes_figure() {
    let secrets = "add Brigand hp 987654 str 76543
        pool brigand Mana 76543
        add SECRET x2 hp 987654
        add \"SECRET friend\" party hp 987654
        effect secret* Wary for 1h
        hide secret*
        effect brigand SECRETA for 1h every 30 heal 1 secret
        effect brigand SECRETB for 90 str +76543
        conceal brigand SECRETB
        damage brigand 76543";
    let text = Text::new(Language::En);
    for (ruleset, opening, seed) in openings(1) {
        let mut game = SavedGame::new(ruleset, &opening, seed);
        game.play(secrets);
        let mut random = Generator::new(seed);
        for step in 1..=120 {
            let line = if step == 120 { "end".to_owned() } else { random.line(&game.session) };
            // These would give a secret away on purpose.
            let gives_away = has_word(&line, &["reveal", "set", "add", "conceal"])
                || line.contains("SECRETA")
                || line.contains("SECRETB");
            if !gives_away {
                game.attempt(&line, &[]);
            }
            let shown = match step % 40 {
                0 => game.every_view(&text),
                _ => format!("{:?}", game.screen(&text)),
            };
            for secret in ["SECRET", "76543", "9876", "9111"] {
                assert!(!shown.contains(secret), "{ruleset:?}, seed {seed}, `{line}`: {shown}");
            }
        }
    }
}

#[test]
fn the_end_of_a_fight_counts_only_the_foes_in_sight() {
    let game = SavedGame::of("add Rat hp 4\nadd Spy x3 hp 4\nhide spy*\nfight\nkill foes\nend");
    let shown = game.every_view(&Text::new(Language::En));
    assert!(shown.contains("with one foe down") && !shown.contains("foes"), "{shown}");
}

#[test]
fn an_old_saves_count_of_foes_is_left_out() {
    let old = LogLine::All(9, msg!("log-fight-ended", lasted = Arg::Span(9), down = 4));
    let line = Filter::new(&State::default(), &[]).line(&old).unwrap();
    assert_eq!(Text::new(Language::En).say(line.message()), "The fight ends after 9 s");
}

#[test]
fn an_effect_stays_secret_once_it_has_ended_and_can_be_shown_again() {
    let text = Text::new(Language::En);
    let mut game = SavedGame::of("add Rat hp 9\neffect rat Rabid for 9\neffect rat Wet");
    game.play("conceal rat rabid\nconceal rat wet");
    assert!(!game.every_view(&text).contains("Wet"));
    game.play("conceal rat wet off\ntick 20");
    let shown = game.every_view(&text);
    assert!(shown.contains("Wet") && !shown.contains("Rabid"), "{shown}");
}

#[test]
fn a_pack_is_numbered_as_if_its_hidden_members_were_not_there() {
    let text = Text::new(Language::En);
    let mut game = SavedGame::of("add Rat x3 hp 4\nhide rat2\nfight\nmove rat3");
    let shown = game.every_view(&text);
    assert!(shown.contains("Rat 2 moves") && !shown.contains("Rat 3"), "{shown}");
    game.play("hide rat1");
    let shown = game.every_view(&text);
    assert!(shown.contains("Rat moves") && !shown.contains("Rat 1"), "{shown}");
    game.play("reveal foes");
    assert!(game.every_view(&text).contains("Rat 3 moves"));
}
