//! Abilities, skills, and the d20 rolled for checks and saving throws.

use std::collections::BTreeMap;
use std::ops::BitOr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{block, warlock};
use crate::command::{Args, Kind, Refusal, Syntax, closest};
use crate::dice::{Dice, Roll};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Command, Outcome, Tx};
use crate::world::CreatureId;
use crate::{assets, limits};

pub const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// Each skill's ability.
pub static SKILLS: LazyLock<BTreeMap<String, String>> =
    LazyLock::new(|| assets::load("5e/skills.ron"));

pub fn commands() -> Vec<Command> {
    let syntax = |verb| {
        let syntax = Syntax::new(verb).arg("who", Kind::Creatures).arg("stat", Kind::Name("stat"));
        Odds::syntax(syntax.keyed("dc", Kind::SIGNED))
    };
    vec![
        Command::new(syntax("check"), |tx, args| command(tx, args, Test::Check)),
        Command::new(syntax("save"), |tx, args| command(tx, args, Test::Save)),
    ]
}

/// Advantage and disadvantage. However many there are of each, together they cancel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub adv: bool,
    pub dis: bool,
}

impl BitOr for Odds {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self { adv: self.adv || other.adv, dis: self.dis || other.dis }
    }
}

impl Odds {
    pub fn syntax(syntax: Syntax) -> Syntax {
        syntax.flag("adv").flag("dis").flag("coin")
    }

    /// What the words of [`Odds::syntax`] give this creature. It spends the coin.
    pub fn take(tx: &mut Tx, id: CreatureId, args: &Args) -> Outcome<Self> {
        if args.has("coin") {
            warlock::spend_coin(tx, id)?;
        }
        Ok(Self { adv: args.has("adv") || args.has("coin"), dis: args.has("dis") })
    }

    /// As they end a command.
    pub fn words(self) -> String {
        [(self.adv, " adv"), (self.dis, " dis")]
            .iter()
            .filter(|word| word.0)
            .map(|word| word.1)
            .collect()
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
}

impl Rolled {
    pub fn success(&self) -> Option<bool> {
        self.dc.map(|dc| self.total >= dc)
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
    let listed = block(state, id).saves.get(ability).map(|&bonus| bonus.into());
    let own = || modifier(state, id, ability) + warlock::save_proficiency(state, id, ability);
    whole(state, id, &format!("{ability}_save"), listed.unwrap_or_else(own))
}

/// Any stat but an ability is itself the bonus.
pub fn check_bonus(state: &State, id: CreatureId, stat: &str) -> Result<i64, Refusal> {
    if ABILITIES.contains(&stat) {
        return Ok(modifier(state, id, stat));
    }
    let usual = match (block(state, id).skills.get(stat), SKILLS.get(stat)) {
        (Some(&bonus), _) => bonus.into(),
        (None, Some(ability)) => {
            modifier(state, id, ability) + warlock::skill_proficiency(state, id, stat)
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
        odds: Odds,
    ) -> Outcome<Rolled> {
        let dice = match self {
            Self::Save => odds.d20(save_bonus(tx, id, stat))?,
            Self::Check => {
                (odds | warlock::check_odds(tx, id, stat)).d20(check_bonus(tx, id, stat)?)?
            }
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
        let rolled = Rolled { by: id, total: roll.total, dc, is_attack: false };
        let (who, test) = (tx.who(id), self.label(stat));
        tx.log_secret(msg!(
            "fifth-log-test",
            who = who,
            test = test,
            working = &roll.working,
            total = roll.total,
            verdict = verdict(&rolled)
        ));
        tx.fifth.moment.edit().roll = Some(rolled);
        rolled
    }
}

/// The end of a line of the log.
pub fn verdict(rolled: &Rolled) -> Message {
    match rolled.dc {
        Some(dc) => msg!("fifth-against-dc", dc = dc, success = rolled.total >= dc),
        None => Message::plain(""),
    }
}

/// The ability that the GM has named, by any of its names.
pub fn ability(state: &State, typed: &str) -> Result<&'static str, Refusal> {
    state.ruleset.canonical("stat", typed).filter(|stat| ABILITIES.contains(stat)).ok_or_else(
        || {
            let (choices, near) = (Arg::list(ABILITIES), closest(typed, ABILITIES));
            msg!("error-not-a-choice", word = typed, choices = choices, near = near).into()
        },
    )
}

fn command(tx: &mut Tx, args: &Args, test: Test) -> Outcome {
    let typed: String = args.need("stat")?;
    for id in args.need::<Vec<CreatureId>>("who")? {
        let stat = match test {
            Test::Save => ability(tx, &typed)?.to_owned(),
            Test::Check => tx.stat_key(id, &typed),
        };
        let odds = Odds::take(tx, id, args)?;
        let rolled = test.roll(tx, id, &stat, args.get("dc"), odds)?;
        tx.figure("total", rolled.total);
        tx.figure("success", rolled.success());
    }
    Ok(())
}
