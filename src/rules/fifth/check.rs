//! Abilities, skills, and the d20 rolled for checks and saving throws.

use super::boost::{self, Sequel};
use std::collections::BTreeMap;
use std::ops::BitOr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::hooks::{self, D20, Trigger};
use super::stat_block;
use crate::command::{Kind, Refusal, closest, command};
use crate::dice::{Dice, Roll};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Tx};
use crate::world::CreatureId;
use crate::{assets, limits};

pub const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// Each skill's ability.
pub static SKILLS: LazyLock<BTreeMap<String, String>> =
    LazyLock::new(|| assets::load("5e/skills.ron"));

command! {
    /// What the GM says of a d20.
    pub struct RollWords {
        adv: bool = flag(),
        dis: bool = flag(),
        coin: bool = flag(),
    }

    pub struct TestWords {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        stat: String = arg(Kind::Name("stat")),
        dc: Option<i64> = keyed(Kind::SIGNED),
        roll: RollWords = group(RollWords::parameters()),
    }

    pub struct RollCheck("check") {
        test: TestWords = group(TestWords::parameters()),
    }

    pub struct RollSave("save") {
        test: TestWords = group(TestWords::parameters()),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![
        Handler::of(|tx, RollCheck { test }| roll_test(tx, test, Test::Check)),
        Handler::of(|tx, RollSave { test }| roll_test(tx, test, Test::Save)),
    ]
}

/// Advantage and disadvantage. However many there are of each, together they cancel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Advantage {
    pub adv: bool,
    pub dis: bool,
}

impl BitOr for Advantage {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self { adv: self.adv || other.adv, dis: self.dis || other.dis }
    }
}

impl From<Advantage> for RollWords {
    fn from(Advantage { adv, dis }: Advantage) -> Self {
        Self { adv, dis, coin: false }
    }
}

impl RollWords {
    /// What they give this creature. It spends the coin.
    pub fn claim(&self, tx: &mut Tx, id: CreatureId) -> Outcome<Advantage> {
        if self.coin {
            hooks::trigger(tx, Trigger::CoinClaimed(id))?;
        }
        Ok(Advantage { adv: self.adv || self.coin, dis: self.dis })
    }
}

impl Advantage {
    /// Tells the GM who has asked for it where there is no attack roll to give it to.
    pub fn expect_use(self, tx: &mut Tx, has_attack_roll: bool, what: &Message) {
        if self != Self::default() && !has_attack_roll {
            tx.notice(msg!("fifth-notice-no-attack-roll", what = what.clone()));
        }
    }

    pub fn d20(self, bonus: i64) -> Outcome<Dice> {
        let die = match (self.adv, self.dis) {
            (true, false) => "2d20kh1",
            (false, true) => "2d20kl1",
            _ => "1d20",
        };
        Ok(Dice::parse(&if bonus == 0 { die.to_owned() } else { format!("{die}{bonus:+}") })?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    Check,
    Save,
}

/// A d20 that a feature could still add to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    pub by: CreatureId,
    pub total: i64,
    pub dc: Option<i64>,
    pub is_attack: bool,
    /// What a natural 1 or 20 has decided, whatever the total.
    pub natural: Option<bool>,
}

impl Rolled {
    pub fn new(by: CreatureId, total: i64, dc: Option<i64>) -> Self {
        Self { by, total, dc, is_attack: false, natural: None }
    }

    pub fn success(&self) -> Option<bool> {
        self.natural.or(self.dc.map(|dc| self.total >= dc))
    }

    /// By how much it has failed, if a higher total would succeed.
    pub fn shortfall(&self) -> Option<i64> {
        Some(self.dc? - self.total).filter(|&gap| gap > 0 && self.natural.is_none())
    }
}

/// A stat as a whole number, small enough that a d20 can always be added to it.
fn whole(state: &State, id: CreatureId, key: &str, absent: i64) -> i64 {
    state.stat_or(id, key, absent).floor().clamp(-limits::NUMBER / 2, limits::NUMBER / 2)
}

pub fn modifier(state: &State, id: CreatureId, ability: &str) -> i64 {
    (whole(state, id, ability, 10) - 10).div_euclid(2)
}

/// A stat such as `dex_save` stands for the whole bonus, and effects can modify it.
pub fn save_bonus(state: &State, id: CreatureId, ability: &str) -> i64 {
    let listed = stat_block(state, id).saves.get(ability).map(|&bonus| bonus.into());
    let roll = D20::Save { ability, against: None };
    let own = || modifier(state, id, ability) + hooks::proficiency(state, id, roll);
    whole(state, id, &format!("{ability}_save"), listed.unwrap_or_else(own))
}

/// Any stat but an ability is itself the bonus.
pub fn check_bonus(state: &State, id: CreatureId, stat: &str) -> Result<i64, Refusal> {
    if ABILITIES.contains(&stat) {
        return Ok(modifier(state, id, stat));
    }
    let usual = match (stat_block(state, id).skills.get(stat), SKILLS.get(stat)) {
        (Some(&bonus), _) => bonus.into(),
        (None, Some(ability)) => {
            modifier(state, id, ability) + hooks::proficiency(state, id, D20::Check(stat))
        }
        (None, None) => state.need_stat(id, stat)?.floor(),
    };
    Ok(whole(state, id, stat, usual))
}

impl Test {
    pub fn label(self, stat: &str) -> Message {
        msg!("fifth-test", save = self == Self::Save, stat = Arg::term("stat", stat))
    }

    pub fn roll(
        self,
        tx: &mut Tx,
        id: CreatureId,
        stat: &str,
        dc: Option<i64>,
        advantage: Advantage,
    ) -> Outcome<Rolled> {
        let dice = match self {
            Self::Save => advantage.d20(save_bonus(tx, id, stat))?,
            Self::Check => (advantage | hooks::advantage(tx, id, D20::Check(stat)))
                .d20(check_bonus(tx, id, stat)?)?,
        };
        let roll = tx.roll(&dice, Some(id), self.label(stat))?;
        Ok(self.record(tx, id, stat, dc, &roll))
    }

    /// Logs a result, rolled here or told at the table.
    pub fn record(
        self,
        tx: &mut Tx,
        id: CreatureId,
        stat: &str,
        dc: Option<i64>,
        roll: &Roll,
    ) -> Rolled {
        let rolled = Rolled::new(id, roll.total, dc);

        tx.log_secret(msg!(
            "fifth-log-test",
            who = tx.who(id),
            test = self.label(stat),
            working = &roll.working,
            total = roll.total,
            verdict = verdict(&rolled)
        ));
        boost::open(tx, rolled, Sequel::Nothing);
        rolled
    }
}

/// Adds the die that was rolled ahead of a save that was due.
pub fn add_die_in_hand(roll: &mut Roll, bonus: i64) {
    if bonus > 0 {
        roll.total += bonus;
        roll.working += &format!(" + {bonus}");
    }
}

/// The end of a line of the log.
pub fn verdict(rolled: &Rolled) -> Message {
    match rolled.dc {
        Some(dc) => msg!("fifth-against-dc", dc = dc, success = rolled.success() == Some(true)),
        None => Message::plain(""),
    }
}

/// The ability that the GM has named, by any of its names.
pub fn ability(state: &State, typed: &str) -> Result<&'static str, Refusal> {
    state.ruleset.canonical("stat", typed).filter(|stat| ABILITIES.contains(stat)).ok_or_else(
        || {
            let choices = Arg::list(ABILITIES);
            let near = closest(typed, ABILITIES);
            msg!("error-not-a-choice", word = typed, choices = choices, near = near).into()
        },
    )
}

fn roll_test(tx: &mut Tx, words: TestWords, test: Test) -> Outcome {
    for id in words.who {
        let stat = match test {
            Test::Save => ability(tx, &words.stat)?.to_owned(),
            Test::Check => tx.stat_key(id, &words.stat),
        };
        let advantage = words.roll.claim(tx, id)?;
        let rolled = test.roll(tx, id, &stat, words.dc, advantage)?;
        tx.figure("total", rolled.total);
        tx.figure("success", rolled.success());
    }
    Ok(())
}
