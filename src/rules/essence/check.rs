//! Checks: a chaining d10 and a skill, against a difficulty rating.

use super::luck::{self, Luck, Sum, TOP, WIDEST};
use super::{odds, sheet, vision};
use crate::command::{Kind, Refusal, command};
use crate::dice::CHAIN_LENGTH;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Outcome, Scene, Tx};
use crate::world::CreatureId;

/// Stats that are counted or worn, and never rolled.
const NOT_SKILLS: [&str; 6] = ["armour", "coins", "fatigue", "insanity", "load", "size"];

command! {
    pub struct MakeCheck("check") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        skill: String = arg(Kind::Name("skill")),
        terms: Terms = group(Terms::parameters()),
        against: Option<String> = keyed(Kind::Name("effect")),
    }

    /// What the GM may say of any check.
    pub struct Terms {
        dr: Option<i64> = keyed(Kind::SIGNED),
        crit: Option<i64> = keyed(Kind::Whole(WIDEST, TOP)),
        luck: Luck = group(Luck::parameters()),
        helped: Option<CreatureId> = keyed(Kind::Creature),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(check)]
}

pub fn skills(scene: &Scene) -> Vec<String> {
    let mut stats = scene.names("stat");
    stats.retain(|key| !NOT_SKILLS.contains(&key.as_str()));
    stats
}

pub struct Check {
    id: CreatureId,
    skill: String,
    bonus: i64,
    dr: Option<i64>,
    /// The lowest face that chains.
    crit: i64,
    pub luck: Luck,
    helper: Option<CreatureId>,
}

impl Check {
    pub fn new(
        state: &State,
        id: CreatureId,
        skill: &str,
        dr: Option<i64>,
    ) -> Result<Self, Refusal> {
        let skill = state.stat_key(id, skill);
        let bonus = state.need_stat(id, &skill)?.floor();
        Ok(Self {
            id,
            skill,
            bonus,
            dr,
            crit: TOP,
            luck: Luck::default().of(state, id),
            helper: None,
        })
    }

    /// The check that a command asks of one of its creatures.
    pub fn of(state: &State, id: CreatureId, command: &MakeCheck) -> Result<Self, Refusal> {
        let mut check = Self::new(state, id, &command.skill, None)?.with(state, &command.terms);
        if let Some(effect) = &command.against {
            check.luck.lucky |= sheet::resists_effect(state, id, effect);
        }
        Ok(check)
    }

    pub fn with(mut self, state: &State, terms: &Terms) -> Self {
        self.dr = terms.dr.or(self.dr);
        self.crit = terms.crit.unwrap_or(TOP);
        self.helper = terms.helped;
        self.luck = terms.luck.of(state, self.id);
        self.luck.lucky |= self.helper.is_some();
        self
    }

    /// Why its helper cannot help, if they cannot.
    pub fn objection_to_helper(&self, state: &State) -> Option<Message> {
        let helper = self.helper?;
        if helper == self.id {
            return Some(msg!("essence-error-own-helper", who = state.who(helper)));
        }
        let score = state.stat_or(helper, &self.skill, 0).floor();
        let novice = i64::from(*state.essence.house.novice());
        let skill = Arg::term("stat", &self.skill);
        let unskilled = (score < novice).then(|| {
            msg!(
                "essence-error-novice",
                who = state.who(helper),
                skill = skill,
                score = score,
                novice = novice
            )
        });
        state.forbids(helper, Deed::Act).or(unskilled)
    }

    /// `Perception +3, DR 14: 10%`
    pub fn label(&self) -> Message {
        let skill = msg!(
            "card-stat",
            name = Arg::term("stat", &self.skill),
            value = Arg::Signed(self.bonus.into())
        );
        match self.dr {
            Some(dr) => {
                let percent = odds::percent(dr - self.bonus, self.crit, self.luck);
                msg!("essence-odds", skill = skill, dr = dr, percent = percent)
            }
            None => skill,
        }
    }

    /// Rolls and logs it, gives `last.total` and `last.success`, and tells whether it met its DR.
    pub fn roll(&self, tx: &mut Tx) -> Outcome<Option<bool>> {
        self.objection_to_helper(tx).map_or(Ok(()), |cause| tx.refuse_unless_waived(cause))?;
        if self.skill == "perception" {
            vision::notice_blindness(tx, self.id);
        }
        let mut sum = Sum::of_chain(tx, Some(self.id), self.label(), self.crit, CHAIN_LENGTH)?;
        sum.add_luck(tx, self.id, self.luck)?;
        sum.add(self.bonus);
        let success = self.dr.map(|dr| sum.total >= dr);
        if let Some(helper) = self.helper {
            tx.log_public(msg!("essence-log-helps", who = tx.who(helper), other = tx.who(self.id)));
        }
        let line = msg!(
            "essence-log-check",
            who = tx.who(self.id),
            skill = Arg::term("stat", &self.skill),
            sum = sum.working()
        );
        tx.log_public_if_party(
            self.id,
            match self.dr.zip(success) {
                Some((dr, success)) => {
                    msg!("essence-log-against", check = line, dr = dr, success = success)
                }
                None => line,
            },
        );
        tx.figure("total", sum.total);
        tx.figure("success", success);
        if sum.criticals == CHAIN_LENGTH {
            luck::earn_coins(tx, self.id)?;
        }
        Ok(success)
    }
}

fn check(tx: &mut Tx, command: MakeCheck) -> Outcome {
    for &id in &command.who {
        Check::of(tx, id, &command)?.roll(tx)?;
    }
    Ok(())
}
