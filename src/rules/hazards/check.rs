//! Checks against a TN. The rules name no dice, so the GM gives the total or sets house dice.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::eyesight;
use crate::command::{Verdict, refuse};
use crate::dice::Roll;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::Skill;
use crate::rules::kit::{Json, Outcome, Question, Tx, extend_json};
use crate::world::CreatureId;

impl Skill {
    fn name(self) -> String {
        format!("{self:?}")
    }

    pub fn label(self) -> Arg {
        Arg::term("hazards-skill", &self.name())
    }

    /// The stat that the house rules name, else the skill's own, else what the base has for it.
    fn bonus(self, state: &State, id: CreatureId) -> i64 {
        let named = state.hazards.house.check_stats().get(&self);
        let key = state.stat_key(id, named.unwrap_or(&self.name()));
        let usual = if named.is_some() { 0 } else { state.base().skill_bonus(state, id, self) };
        let mut bonus = state.stat_or(id, &key, usual);
        // `hazard notice` is told whether it is by sight, and counts the light itself.
        if self == Self::Perception {
            bonus = bonus - eyesight::sight_modifier_to(state, id, &key);
        }
        bonus.floor()
    }

    /// The house dice, plus the roller's luck and bonus. With no roller they are secret.
    pub fn roll(self, tx: &mut Tx, id: CreatureId, roller: Option<CreatureId>) -> Outcome<i64> {
        let Some(dice) = tx.hazards.house.dice().clone() else {
            refuse!("hazards-error-no-total", skill = self.label())
        };
        let bonus = self.bonus(tx, id);
        let roll = tx.roll(&dice, roller, Message::plain(self.label()))?;
        let luck = match tx.base().luck(tx, id, self) {
            Some(dice) => tx.roll(&dice, roller, msg!("hazards-roll-luck"))?.total,
            None => 0,
        };
        let total = roll.total + luck + bonus;
        let working = with_modifier(with_modifier(roll.working, luck), bonus);
        tx.log_secret(msg!("log-amount", purpose = self.label(), working = working, total = total));
        Ok(total)
    }
}

/// `7 + 3`, `7 − 3` or `7`.
fn with_modifier(term: String, modifier: i64) -> String {
    match modifier {
        0 => term,
        1.. => format!("{term} + {modifier}"),
        _ => format!("{term} − {}", -modifier),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub skill: Skill,
    pub tn: i64,
    /// What Tactus adds to the total that it is told.
    pub modifier: i64,
    pub secret: bool,
}

/// How a check went, before its modifier and its TN have had their say.
#[derive(Clone, Copy, Debug)]
pub enum Attempt {
    Total(i64),
    Ruled { success: bool },
}

impl Check {
    pub fn new(skill: Skill, tn: i64) -> Self {
        Self { skill, tn, modifier: 0, secret: false }
    }

    pub fn attempt(
        self,
        tx: &mut Tx,
        id: CreatureId,
        verdict: Option<&Verdict>,
    ) -> Outcome<Attempt> {
        Ok(match verdict {
            None => Attempt::Total(self.skill.roll(tx, id, (!self.secret).then_some(id))?),
            Some(Verdict::Pass) => Attempt::Ruled { success: true },
            Some(Verdict::Fail) => Attempt::Ruled { success: false },
            Some(Verdict::Told(dice)) => {
                let purpose = self.skill.label();
                let Roll { total, working, .. } =
                    tx.roll(dice, None, Message::plain(purpose.clone()))?;
                if dice.constant().is_none() {
                    tx.log_secret(msg!(
                        "log-amount",
                        purpose = purpose,
                        working = working,
                        total = total
                    ));
                }
                Attempt::Total(total)
            }
        })
    }

    /// Logs the outcome and gives `last.success`. Returns the margin, which is negative on a failure.
    pub fn judge(self, tx: &mut Tx, id: CreatureId, attempt: Attempt) -> i64 {
        let who = tx.who(id);
        let check = self.label();
        let (margin, line) = match attempt {
            Attempt::Ruled { success } => {
                let line = msg!("hazards-log-ruled", who = who, check = check, success = success);
                (if success { 0 } else { -1 }, line)
            }
            Attempt::Total(told) => {
                let total = told + self.modifier;
                tx.figure("total", total);
                let working = match self.modifier {
                    0 => total.to_string(),
                    by => format!("{} = {total}", with_modifier(told.to_string(), by)),
                };
                let line = msg!(
                    "hazards-log-check",
                    who = who,
                    check = check,
                    working = working,
                    success = total >= self.tn
                );
                (total - self.tn, line)
            }
        };
        tx.figure("success", margin >= 0);
        if self.secret {
            tx.log_secret(line)
        } else {
            tx.log_public_if_party(id, line)
        }
        margin
    }

    pub fn passes(self, tx: &mut Tx, id: CreatureId, verdict: Option<&Verdict>) -> Outcome<bool> {
        let attempt = self.attempt(tx, id, verdict)?;
        Ok(self.judge(tx, id, attempt) >= 0)
    }

    /// `Fortitude TN 6`
    pub fn label(self) -> Message {
        msg!("hazards-check", skill = self.skill.label(), tn = self.tn)
    }

    /// `stake` says what the check is for.
    pub fn question(self, state: &State, id: CreatureId, stake: Message) -> Question {
        let stake = match state.base().luck(state, id, self.skill) {
            Some(dice) => msg!("hazards-stake-luck", stake = stake, dice = dice.to_string()),
            None => stake,
        };
        let text = msg!("hazards-ask", who = state.who(id), check = self.label(), stake = stake);
        let field = match self.modifier {
            0 => msg!("hazards-field-total"),
            by => msg!("hazards-field-total-before", by = Arg::Signed(by.into())),
        };
        Question::new(self.label(), text).taking_total(field)
    }

    pub fn json(self, json: &mut Json) {
        extend_json(json, json!({ "name": self.skill.name(), "tn": self.tn }));
    }
}
