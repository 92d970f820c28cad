//! Forecasts against chances that are worked out exactly here, and against each other.

use std::sync::atomic::AtomicBool;

use super::tally::Share;
use super::{Caveats, Question, Tally};
use crate::rules::Ruleset;
use crate::rules::shared::aim::Aim;
use crate::rules::shared::lineup::Lineup;
use crate::testing::{Playtest, english};
use crate::world::Side;

fn question(ruleset: Ruleset, script: &str) -> Question {
    Question::of(Playtest::new(ruleset).play(script).state())
}

fn play(question: &Question, runs: u64) -> Tally {
    question.plan().unwrap().play(0..runs, &AtomicBool::new(false)).unwrap()
}

/// A forecast in which the rules refuse nothing.
#[track_caller]
fn forecast(ruleset: Ruleset, script: &str, runs: u64) -> Tally {
    let tally = play(&question(ruleset, script), runs);
    assert_eq!(tally.refusals, []);
    tally
}

/// Within one and a half margins, which is three standard deviations.
#[track_caller]
fn assert_near(found: Share, exact: f64) {
    assert!((found.value() - exact).abs() < 1.5 * found.margin(), "{found:?} is not {exact}");
}

#[track_caller]
fn assert_above(higher: Share, lower: Share) {
    let gap = higher.value() - lower.value();
    assert!(gap > higher.margin() + lower.margin(), "{higher:?} is not above {lower:?}");
}

/// The chance that each blow, from the first, is the one that makes so many hits.
fn felling_blows(hits: usize, chance: f64) -> Vec<f64> {
    let mut so_far = vec![0.0; hits];
    so_far[0] = 1.0;
    let mut blows = Vec::new();
    for _ in 0..200 {
        blows.push(so_far[hits - 1] * chance);
        for count in (0..hits).rev() {
            let gained = if count > 0 { so_far[count - 1] * chance } else { 0.0 };
            so_far[count] = so_far[count] * (1.0 - chance) + gained;
        }
    }
    blows
}

/// `wins` gives the hero's chance when each side would need so many blows.
fn duel(ours: &[f64], theirs: &[f64], wins: impl Fn(usize, usize) -> f64) -> f64 {
    let mut chance = 0.0;
    for (our_blows, p) in (1..).zip(ours) {
        for (their_blows, q) in (1..).zip(theirs) {
            chance += p * q * wins(our_blows, their_blows);
        }
    }
    chance
}

#[test]
fn a_virtuose_duel_is_lost_by_one_who_falls_with_the_foe() {
    let script = "add Ivo party hp 10 athletics 13
        add Boar hp 12 athletics 15
        learn Ivo Axe 2 test athletics damage 4
        learn Boar Tusks 3 test athletics damage 5";
    let is_sooner = |ours, theirs| f64::from(2 * ours < 3 * theirs);
    let exact = duel(&felling_blows(3, 0.65), &felling_blows(2, 0.75), is_sooner);
    assert_near(forecast(Ruleset::Virtuose, script, 1500).win(), exact);
}

const PIKE_AND_RAT: &str = "add Ada party hp 40 ac 14
    add Rat hp 40 ac 12
    attack ada Pike on rat hit 3 damage 20 dice 1
    attack rat Nip on ada hit 5 damage 14 dice 1";

#[test]
fn a_fifth_edition_duel_rolls_its_own_initiative() {
    // A tie goes to the first added.
    let goes_first = 210.0 / 400.0;
    let wins = |ours, theirs| if ours == theirs { goes_first } else { f64::from(ours < theirs) };
    let exact = duel(&felling_blows(2, 0.6), &felling_blows(3, 0.6), wins);
    assert_near(forecast(Ruleset::Fifth, PIKE_AND_RAT, 1500).win(), exact);
}

#[test]
fn an_essence_duel_goes_on_from_the_fight_as_it_stands() {
    let script = "add Ada party hp 8 sword 2 defence 1
        add Elk hp 12 antlers 1 defence 2
        learn Ada sword damage 3
        learn Elk antlers damage 4
        init ada 9
        init elk 3
        fight";
    let game = question(Ruleset::Essence, script);
    let house = &game.state.essence.house;
    let a_round = usize::from(house.actions() / house.attack_actions());
    let wins =
        |ours: usize, theirs: usize| f64::from(ours.div_ceil(a_round) <= theirs.div_ceil(a_round));
    let exact = duel(&felling_blows(4, 0.55), &felling_blows(2, 0.55), wins);
    assert_near(play(&game, 1500).win(), exact);
}

const TWO_AND_A_BEAR: &str = "add Ivo party hp 20 athletics 12 acrobatics 14
    add Tam party hp 20 athletics 12
    add Bear hp 40 athletics 14
    learn party Axe 3 test athletics damage 1d8
    learn Bear Claw 3 test athletics damage 2d6";

#[test]
fn a_healer_helps() {
    let without = forecast(Ruleset::Virtuose, TWO_AND_A_BEAR, 300);
    let script =
        format!("{TWO_AND_A_BEAR}\npool Tam flux 6\nlearn Tam Mend 2 heal 12 spend flux 2");
    let with = forecast(Ruleset::Virtuose, &script, 300);
    assert_above(with.win(), without.win());
    let tam = &with.creatures[1];
    assert!(tam.mean(tam.pools["flux"].now) < 3.0, "it is paid for");
}

#[test]
fn a_dodge_helps() {
    let without = forecast(Ruleset::Virtuose, TWO_AND_A_BEAR, 300);
    let dodge = "react! Ivo Dodge cooldown 3 defend test acrobatics\nresolve\ntick 3";
    let with = forecast(Ruleset::Virtuose, &format!("{TWO_AND_A_BEAR}\n{dodge}"), 300);
    assert_above(with.win(), without.win());
}

#[test]
fn a_support_saves_lives() {
    let deaths = |house| {
        let (_folder, mut game) = Playtest::with_house_rules(Ruleset::Virtuose, house);
        let tally = play(&Question::of(game.play(TWO_AND_A_BEAR).state()), 200);
        tally.share(tally.creatures[0].dies)
    };
    let too_slow = deaths(r#"(support: (name: "Support", cost: 500))"#);
    assert_above(too_slow, deaths(r#"(support: (name: "Support", cost: 3))"#));
}

#[test]
fn going_for_the_weakest_fells_more_heroes_than_chance_does() {
    let script = "add Hero x4 party hp 20
        add Bear hp 48
        learn party Axe 3 damage 3
        learn Bear Claw 2 damage 5";
    let falls = |aim| {
        let tally = forecast(Ruleset::Virtuose, &format!("{script}\n{aim}"), 300);
        tally.share(tally.any_hero_falls)
    };
    assert_near(falls("aim weakest side foe"), 1.0);
    // Six blows among four heroes, of which one takes four or more.
    assert_near(falls("aim weakest\naim random who Bear"), 4.0 * (135.0 + 18.0 + 1.0) / 4096.0);
}

#[test]
fn a_seed_gives_the_same_answer_on_any_number_of_threads() {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("add Ivo party hp 60\nlearn Ivo Axe 2 damage 2d6");
    let lineup = Lineup::named(game.state(), &game.session.shelves, "Wolf pack").ok();
    let asked = Question { lineup, aim: Some(Aim::Random), seed: 7, ..Question::of(game.state()) };
    let on = |threads, asked: &Question| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| play(asked, 60))
    };
    let alone = on(1, &asked);
    assert_eq!(alone, on(3, &asked));
    assert_ne!(alone, on(1, &Question { seed: 8, ..asked }));
    let wolves: Vec<_> = alone.on_side(Side::Foe).map(|fate| fate.runs).collect();
    assert!(wolves.len() == 5 && wolves[4] < wolves[3], "each run rolls their number: {wolves:?}");
}

#[test]
fn a_fight_that_cannot_end_is_undecided_and_says_why() {
    let asked = question(Ruleset::Fifth, "add Ada party hp 9\nadd Rat x2 hp 9 ac 10\nhide rat1");
    let plan = asked.plan().unwrap();
    let tally = play(&asked, 2);
    assert_eq!(tally.undecided.runs, 2);
    let caveats = Caveats::of(&asked, &plan);
    let said: Vec<_> = caveats.not_played(&tally).iter().map(english).collect();
    assert_eq!(said[0], "Ada, Rat 1, Rat 2: no attack.");
    assert!(said[1].starts_with("Ada: no armour class"));
    assert!(caveats.assumed.iter().any(|line| english(line).ends_with("from the start: Rat 1.")));
}

#[test]
fn one_whose_target_falls_while_it_reacts_goes_on_fighting() {
    let script = "add Ivo party hp 30
        add Rat hp 1
        add Bear hp 9
        add Tam party hp 30
        learn Ivo Axe 9 damage 9
        learn Tam Sling 2 damage 1 ranged
        learn Bear Roar* 2 damage 1
        act Ivo Axe on Rat
        act Tam Sling on Rat
        act Bear Roar on Ivo
        tick 2
        resolve Bear
        react Ivo";
    let mut game = Playtest::new(Ruleset::Virtuose);
    let tally = play(&Question::of(game.play(script).play("damage Rat 1").state()), 1);
    assert_eq!((tally.win().count, tally.steps < 20), (1, true));
}

#[test]
fn a_run_that_is_played_again_ends_as_it_did() {
    let asked = question(Ruleset::Fifth, PIKE_AND_RAT);
    let tally = play(&asked, 100);
    for (percentile, is_won) in [(5, false), (95, true)] {
        let number = tally.example_at(percentile).unwrap();
        let (end, log) = asked.plan().unwrap().replay(number).unwrap();
        assert_eq!(end.on_side(Side::Foe).all(|id| end.is_dead(id)), is_won);
        assert!(log.iter().any(|line| english(line.message()).contains("Nip")));
    }
}

#[test]
fn what_has_no_forecast_says_so() {
    for (ruleset, script, key) in [
        (Ruleset::Espri, "", "forecast-error-rules"),
        (Ruleset::Virtuose, "add Wolf", "forecast-error-no-hero"),
        (Ruleset::Virtuose, "add Ivo party hp 3", "forecast-error-no-foe"),
        (Ruleset::Virtuose, "add Ivo party hp 3\nadd Wolf x200", "forecast-error-crowd"),
    ] {
        assert_eq!(question(ruleset, script).plan().err().unwrap().key, key);
    }
}
