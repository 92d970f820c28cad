//! Tests: a d20 at or under a characteristic, with Success and Failure Points.

use serde::{Deserialize, Serialize};

use super::trigger::{self, Cause};
use crate::command::{Kind, Refusal, Verdict, command, read_number, refuse};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Ruling, Tx, log_msg};
use crate::world::CreatureId;

pub const FACES: i64 = 20;

command! {
    pub struct MakeTest("test") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        stat: String = arg(Kind::Name("stat")),
        modifier: Option<i64> = maybe(Kind::SIGNED),
        secret: Option<i64> = keyed(Kind::SIGNED),
        need: Option<i64> = keyed(Kind::SIGNED),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(test)]
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Test {
    /// A stat's key, or a number.
    pub characteristic: String,
    pub modifier: i64,
    /// A modifier that the players are not told.
    pub secret: i64,
    /// The points that it takes to pass.
    pub need: i64,
    /// The GM rolls it, and the players see nothing of it.
    pub unseen: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TestResult {
    pub success: bool,
    /// Negative for Failure Points.
    pub points: i64,
}

impl Test {
    pub fn of(characteristic: &str) -> Self {
        Self { characteristic: characteristic.to_owned(), ..Self::default() }
    }

    /// A Test of a stat as a file names it.
    pub fn needing(state: &State, id: CreatureId, stat: &str, need: impl Into<i64>) -> Self {
        Self { need: need.into(), ..Self::of(&state.stat_key(id, stat)) }
    }

    /// With the modifiers that the GM gives as it is settled.
    pub fn modified(self, ruling: &Ruling) -> Self {
        Self {
            modifier: self.modifier + ruling.modifier,
            secret: self.secret + ruling.secret,
            ..self
        }
    }

    /// The percent chance that it passes, if the creature has the stat.
    pub fn chance(&self, state: &State, id: CreatureId) -> Option<i64> {
        let threshold = self.apparent_threshold(state, id).ok()? + self.secret;
        Some(threshold.clamp(0, FACES) * 100 / FACES)
    }

    /// The highest face that passes, as far as the players know.
    pub fn apparent_threshold(&self, state: &State, id: CreatureId) -> Result<i64, Refusal> {
        let value = match Number::parse(&self.characteristic) {
            Some(_) => read_number(&self.characteristic)?,
            None => state.need_stat(id, &self.characteristic)?,
        };
        Ok(value.floor() + self.modifier - self.need)
    }

    /// `d20 ≤ 14`
    pub fn field(&self, state: &State, id: CreatureId) -> Message {
        match self.apparent_threshold(state, id) {
            Ok(threshold) => msg!("virtuose-field-d20", threshold = threshold + self.secret),
            Err(_) => Message::plain("d20"),
        }
    }

    /// Rolls and logs it, and gives `last.success` and `last.points`.
    pub fn roll(&self, tx: &mut Tx, id: CreatureId) -> Outcome<TestResult> {
        let threshold = self.apparent_threshold(tx, id)?;
        let purpose = log_msg!(
            tx,
            "virtuose-roll-test",
            stat = Arg::term("stat", &self.characteristic),
            threshold = threshold
        );
        let face =
            tx.roll(&Dice::of(1, FACES as u32), (!self.unseen).then_some(id), purpose)?.total;
        Ok(self.with_face(tx, id, threshold, face))
    }

    /// The same with a face that was told at the table.
    pub fn told(&self, tx: &mut Tx, id: CreatureId, face: &Dice) -> Outcome<TestResult> {
        match face.constant() {
            Some(face @ 1..=FACES) => {
                Ok(self.with_face(tx, id, self.apparent_threshold(tx, id)?, face))
            }
            _ => refuse!("error-dice-face", face = face.to_string(), sides = FACES),
        }
    }

    /// Settles a Test that was due. `pass` has no points, and `fail` one Failure Point.
    pub fn ruled(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome<TestResult> {
        let test = self.clone().modified(ruling);
        match &ruling.verdict {
            None => test.roll(tx, id),
            Some(Verdict::Told(face)) => test.told(tx, id, face),
            Some(Verdict::Pass) => Ok(TestResult { success: true, points: 0 }),
            Some(Verdict::Fail) => Ok(TestResult { success: false, points: -1 }),
        }
    }

    /// `threshold` is the apparent one.
    fn with_face(&self, tx: &mut Tx, id: CreatureId, threshold: i64, face: i64) -> TestResult {
        let points = threshold + self.secret - face;
        if tx.is_logged() {
            self.log(tx, id, threshold, face);
        }
        tx.figure("success", points >= 0);
        tx.figure("points", points);
        TestResult { success: points >= 0, points }
    }

    fn log(&self, tx: &mut Tx, id: CreatureId, threshold: i64, face: i64) {
        let outcome =
            |points: i64| msg!("virtuose-points", success = points >= 0, points = points.abs());
        let who = tx.who(id);
        let stat = Arg::term("stat", &self.characteristic);
        let apparent = outcome(threshold - face);
        let line = msg!(
            "virtuose-log-test",
            who = who,
            stat = stat,
            face = face,
            threshold = threshold,
            outcome = apparent
        );
        if self.unseen {
            tx.log_secret(line)
        } else {
            tx.log_public_if_party(id, line)
        }
        if self.secret != 0 {
            tx.log_secret(msg!(
                "virtuose-log-secret",
                by = Arg::Signed(self.secret.into()),
                outcome = outcome(threshold + self.secret - face)
            ));
        }
    }
}

fn test(tx: &mut Tx, MakeTest { who, stat, modifier, secret, need }: MakeTest) -> Outcome {
    for id in who {
        let test = Test {
            characteristic: tx.stat_key(id, &stat),
            modifier: modifier.unwrap_or(0),
            secret: secret.unwrap_or(0),
            need: need.unwrap_or(0),
            unseen: false,
        };
        if !test.roll(tx, id)?.success {
            trigger::open(tx, id, vec![Cause::FailedTest]);
        }
    }
    Ok(())
}
