//! Abilities, skills, and the d20 rolled for checks and saving throws.

use super::boost::{self, Sequel};
use std::collections::BTreeMap;
use std::ops::BitOr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::hooks::{self, D20, Trigger};
use super::lingering::{Tilt, Weapon};
use super::{conditions, stat_block};
use crate::command::{Kind, Refusal, closest, command};
use crate::dice::{Dice, Roll};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Tx, log_msg};
use crate::world::CreatureId;
use crate::{assets, limits};

pub const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// Each skill's ability.
pub static SKILLS: LazyLock<BTreeMap<String, String>> =
    LazyLock::new(|| assets::load("5e/skills.ron"));

command! {
    /// What the GM says of an attack roll.
    pub struct RollWords {
        adv: bool = flag(),
        dis: bool = flag(),
        coin: bool = flag(),
        call: Call = group(Call::parameters().yielding()),
    }

    /// What the GM says of an attack, besides.
    pub struct Call {
        /// Any hit is critical.
        critical: bool = flag(),
        /// A melee attack from over 5 feet away, which a helpless target does not make critical.
        far: bool = flag(),
        /// A hit that a reaction could turn falls due, and does not land at once.
        ask: bool = flag(),
    }

    /// What the GM says of a check or a save.
    pub struct TestRoll {
        adv: bool = flag(),
        dis: bool = flag(),
        coin: bool = flag(),
    }

    pub struct TestWords {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        stat: String = arg(Kind::Name("stat")),
        dc: Option<i64> = keyed(Kind::SIGNED),
        roll: TestRoll = group(TestRoll::parameters()),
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
        Self { adv, dis, ..Self::default() }
    }
}

impl From<Advantage> for TestRoll {
    fn from(Advantage { adv, dis }: Advantage) -> Self {
        Self { adv, dis, coin: false }
    }
}

impl RollWords {
    /// As [`TestRoll::claim`].
    pub fn claim(&self, tx: &mut Tx, id: CreatureId) -> Outcome<Advantage> {
        TestRoll { adv: self.adv, dis: self.dis, coin: self.coin }.claim(tx, id)
    }
}

impl TestRoll {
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

    pub fn d20(self, bonus: i64) -> Dice {
        let die = match (self.adv, self.dis) {
            (true, false) => Dice::better_of_two(20),
            (false, true) => Dice::worse_of_two(20),
            _ => Dice::of(1, 20),
        };
        die.plus(bonus)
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
    let roll = D20::Save { ability, against: None, is_magic: false };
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
        if self == Self::Save {
            let kind = D20::Save { ability: stat, against: None, is_magic: false };
            return roll_save(tx, id, stat, kind, dc, advantage, 0);
        }
        let kind = D20::Check(stat);
        let tilt = Tilt::of(tx, id, kind, Weapon::None);
        let advantage = advantage | tilt.advantage | hooks::advantage(tx, id, kind);
        let d20 = roll_d20(tx, id, check_bonus(tx, id, stat)?, advantage, &tilt, self.label(stat))?;
        let rolled = self.record(tx, id, stat, dc, &d20.roll);
        tilt.spend(tx)?;
        hooks::trigger(tx, Trigger::Rolled { id, roll: kind })?;
        Ok(rolled)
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

        tx.log_secret(log_msg!(
            tx,
            "fifth-log-test",
            who = tx.who(id),
            test = self.label(stat),
            working = &roll.working,
            total = roll.total,
            verdict = verdict(&rolled)
        ));
        match self {
            Self::Save => boost::open_save(tx, rolled),
            Self::Check => boost::open(tx, rolled, Sequel::Nothing),
        }
        rolled
    }
}

/// A d20 with all that is added to it.
pub struct D20Roll {
    pub roll: Roll,
    /// What the die shows, unless only a total was called out.
    pub face: Option<i64>,
    /// Whether a natural 20 could have given the total that was called out.
    pub may_be_twenty: bool,
}

pub fn roll_d20(
    tx: &mut Tx,
    id: CreatureId,
    bonus: i64,
    advantage: Advantage,
    tilt: &Tilt,
    purpose: Message,
) -> Outcome<D20Roll> {
    let mut dice = advantage.d20(bonus);
    for (more, is_taken_away) in &tilt.dice {
        dice = dice.joined(more, *is_taken_away);
    }
    let roll = tx.roll(&dice, Some(id), purpose)?;
    let thrown = if advantage.adv == advantage.dis { 1 } else { 2 };
    let faces = roll.dice.iter().take(thrown).flatten().map(|&face| i64::from(face));
    let kept = if advantage.adv { faces.max() } else { faces.min() };
    if kept.is_some() {
        return Ok(D20Roll { roll, face: kept, may_be_twenty: false });
    }
    let lowest = *dice.range().start();
    let face = (roll.total == lowest).then_some(1);
    Ok(D20Roll { may_be_twenty: roll.total >= lowest + 19, face, roll })
}

/// A save that the rules call for, with all that conditions and features do to it.
pub fn called_save(
    tx: &mut Tx,
    id: CreatureId,
    kind: D20,
    dc: i64,
    advantage: Advantage,
    in_hand: i64,
) -> Outcome<Rolled> {
    let ability = if let D20::Save { ability, .. } = kind { ability } else { "" };
    let advantage = advantage
        | hooks::advantage(tx, id, kind)
        | conditions::test_advantage(tx, id, Test::Save, ability);
    roll_save(tx, id, ability, kind, Some(dc), advantage, in_hand)
}

fn roll_save(
    tx: &mut Tx,
    id: CreatureId,
    ability: &str,
    kind: D20,
    dc: Option<i64>,
    advantage: Advantage,
    in_hand: i64,
) -> Outcome<Rolled> {
    let test = tx.if_logged(|| Test::Save.label(ability));
    if let Some(cause) = conditions::fails_save(tx, id, ability) {
        let cause = Arg::term("effect", cause);
        tx.log_secret(msg!("fifth-log-cannot-save", who = tx.who(id), test = test, cause = cause));
        let rolled = Rolled { natural: Some(false), ..Rolled::new(id, 0, dc) };
        boost::open_save(tx, rolled);
        return Ok(rolled);
    }
    let tilt = Tilt::of(tx, id, kind, Weapon::None);
    let bonus = save_bonus(tx, id, ability);
    let mut roll = roll_d20(tx, id, bonus, advantage | tilt.advantage, &tilt, test)?.roll;
    add_die_in_hand(&mut roll, in_hand);
    let rolled = Test::Save.record(tx, id, ability, dc, &roll);
    tilt.spend(tx)?;
    hooks::trigger(tx, Trigger::Rolled { id, roll: kind })?;
    Ok(rolled)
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
        if test == Test::Save && !advantage.adv {
            hooks::trigger(tx, Trigger::SavedBlindly { id, ability: &stat })?;
        }
        tx.figure("total", rolled.total);
        tx.figure("success", rolled.success());
    }
    Ok(())
}
