//! What the GM decides where the rules are silent.

use std::collections::BTreeMap;

use super::poison::Poison;
use super::wounds;
use crate::command::{Kind, Refusal, check_name, command};
use crate::dice::Dice;
use crate::message::msg;
use crate::rules::kit::Skill;
use crate::rules::kit::{Handler, Outcome, Tx, house_rules};

house_rules! {
    pub struct HouseRules from "hazards/house.ron" {
        dice: Option<Dice>,
        check_stats: BTreeMap<Skill, String>,
        wound_levels: Vec<String>,
        longest_fall: u32,
        combat_stats: Vec<String>,
        sight_stats: Vec<String>,
        blind_penalty: u8,
        poisons: Vec<Poison>,
    }
}

impl HouseRules {
    pub fn check(&self) -> Result<(), Refusal> {
        self.dice().iter().try_for_each(Dice::check)?;
        wounds::check_levels(self.wound_levels())?;
        let mut stats =
            self.check_stats().values().chain(self.combat_stats()).chain(self.sight_stats());
        stats.try_for_each(|stat| check_name(stat))?;
        self.poisons().iter().try_for_each(|poison| poison.check(self.wound_levels()))
    }
}

command! {
    pub struct SetDice("hazard dice") {
        formula: Option<Dice> = maybe(Kind::Amount),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(set_dice)]
}

fn set_dice(tx: &mut Tx, SetDice { formula: dice }: SetDice) -> Outcome {
    tx.log_secret(match &dice {
        Some(dice) => msg!("hazards-log-dice", dice = dice.to_string()),
        None => msg!("hazards-log-no-dice"),
    });
    tx.hazards.house.edit().dice = dice.map(Some);
    Ok(())
}
