//! The exact chance that a check succeeds.

use super::luck::{LUCK_DIE, Luck, TOP, WIDEST};
use crate::command::{Kind, command};
use crate::dice::CHAIN_LENGTH;
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::kit::{Handler, Outcome, Tx};

command! {
    pub struct Odds("odds") {
        bonus: i64 = arg(Kind::SIGNED),
        dr: i64 = arg(Kind::SIGNED),
        crit: Option<i64> = keyed(Kind::Whole(WIDEST, TOP)),
        luck: Luck = group(Luck::parameters()),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(odds)]
}

/// The chance that the dice come to `need` or more, as a percentage to the hundredth.
pub fn percent(need: i64, crit: i64, luck: Luck) -> Number {
    let d4 = 1..=i64::from(LUCK_DIE);
    let good: i64 = d4.map(|face| ways(need - luck.sign() * face, crit, CHAIN_LENGTH)).sum();
    let all = TOP.pow(CHAIN_LENGTH) * i64::from(LUCK_DIE);
    let hundredths = (good * 10_000 + all / 2) / all;
    Number::from_f64(hundredths as f64 / 100.0)
}

/// Of the 10^`rolls` rows of faces, how many make a chain of `need` or more.
fn ways(need: i64, crit: i64, rolls: u32) -> i64 {
    let with = |face| match face >= crit && rolls > 1 {
        true => ways(need - face, crit, rolls - 1),
        false => i64::from(face >= need) * TOP.pow(rolls - 1),
    };
    (1..=TOP).map(with).sum()
}

fn odds(tx: &mut Tx, Odds { bonus, dr, crit, luck }: Odds) -> Outcome {
    let percent = percent(dr - bonus, crit.unwrap_or(TOP), luck);
    tx.figure("percent", percent);
    tx.log_secret(msg!(
        "essence-log-odds",
        bonus = Arg::Signed(bonus.into()),
        dr = dr,
        percent = percent
    ));
    Ok(())
}
