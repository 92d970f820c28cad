//! An action or Reaction with its targets, and what happens when it is resolved.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::action::{self, Action};
use super::body;
use super::test::{Test, TestResult};
use super::trigger::{self, Cause};
use super::{charge, dying, engagement, extras, openings, orders};
use crate::command::{Verdict, refuse};
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::rules::kit::{
    Blank, Blow, Json, Outcome, Question, Ruling, Settle, Tx, extend_json, log_msg,
};
use crate::rules::{DueItem, State};
use crate::world::{CreatureId, DueId, Life};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub action: Action,
    pub purpose: Purpose,
    pub targets: Vec<CreatureId>,
    /// The GM aimed it at the fallen knowingly, so the screen offers no new target.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub at_fallen: bool,
    /// Those who have tried a defence against it, each with whether it spared them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub defences: Vec<(CreatureId, bool)>,
    /// The action's own cost, where something has changed it this time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usual_cost: Option<i64>,
    /// A standing order started it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Act,
    Support,
    React,
    /// Against the action that was due under this id, if the GM did not waive that.
    Defend(Option<DueId>),
}

impl Attempt {
    pub fn new(state: &State, action: Action, purpose: Purpose, targets: Vec<CreatureId>) -> Self {
        Self {
            action,
            purpose,
            targets: Vec::new(),
            at_fallen: false,
            defences: Vec::new(),
            usual_cost: None,
            is_repeat: false,
        }
        .aimed(state, targets)
    }

    pub fn aimed(self, state: &State, targets: Vec<CreatureId>) -> Self {
        let at_fallen = !targets.is_empty() && targets.iter().all(|&id| !state.is_up(id));
        Self { targets, at_fallen, ..self }
    }

    /// `Sword → Wolf 1`
    pub fn label(&self, state: &State) -> Message {
        let name = self.action.label();
        match self.targets.is_empty() {
            true => name,
            false => msg!("virtuose-aimed", name = name, targets = state.who_all(&self.targets)),
        }
    }

    pub fn needs_settling(&self) -> bool {
        let defends = matches!(self.purpose, Purpose::Defend(_));
        defends
            || !self.targets.is_empty()
            || self.action.test.is_some()
            || self.action.amount().is_some()
            || self.action.has_riders()
    }

    /// Whether its targets would rather it failed.
    pub fn is_harmful(&self) -> bool {
        matches!(self.purpose, Purpose::Act | Purpose::React) && self.action.heal.is_none()
    }

    /// Whether all that it would harm have fallen since it was aimed.
    pub fn has_lost_its_targets(&self, state: &State) -> bool {
        let is_lost =
            |&id: &CreatureId| if self.at_fallen { state.is_dead(id) } else { !state.is_up(id) };
        self.is_harmful() && !self.targets.is_empty() && self.targets.iter().all(is_lost)
    }

    pub fn just_complete(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        tx.log_public(log_msg!(
            tx,
            "virtuose-log-completes",
            who = tx.who(id),
            what = self.label(tx)
        ));
        self.finish(tx, id, false)
    }

    /// What follows any action, whatever came of it.
    fn finish(&self, tx: &mut Tx, id: CreatureId, failed_test: bool) -> Outcome {
        engagement::close_in(tx, id, self);
        self.open_trigger(tx, id, failed_test);
        orders::carry_on(tx, id, self)
    }

    fn open_trigger(&self, tx: &mut Tx, id: CreatureId, failed_test: bool) {
        let causes = [
            Some(Cause::Action),
            self.action.is_complex().then_some(Cause::ComplexAction),
            failed_test.then_some(Cause::FailedTest),
        ];
        trigger::open(tx, id, causes.into_iter().flatten().collect());
    }

    /// The targets that it can still reach.
    fn struck(&self, state: &State, ruling: &Ruling) -> Vec<CreatureId> {
        self.reached(state, ruling).collect()
    }

    fn reached(&self, state: &State, ruling: &Ruling) -> impl Iterator<Item = CreatureId> {
        self.targets.iter().copied().filter(move |id| {
            !state.is_dead(*id)
                && (self.purpose != Purpose::Support || state.life(*id) == Life::Dying)
                && !ruling.spare.contains(id)
                && !self.defences.contains(&(*id, true))
        })
    }

    fn test(&self, state: &State, id: CreatureId) -> Option<Test> {
        let characteristic = state.stat_key(id, self.action.test.as_ref()?);
        let modifier = self.action.modifier + body::combat_modifier(state, id, self);
        Some(Test { characteristic, modifier, secret: self.action.secret, ..Test::default() })
    }

    /// How its Test went, and the amount that the table told in place of a roll.
    fn judge(
        &self,
        tx: &mut Tx,
        id: CreatureId,
        ruling: &Ruling,
    ) -> Outcome<(TestResult, Option<Dice>)> {
        const PASSED: TestResult = TestResult { success: true, points: 0 };
        let test = self.test(tx, id).map(|test| test.modified(ruling));
        let roll = |tx: &mut Tx| test.as_ref().map_or(Ok(PASSED), |test| test.roll(tx, id));
        let result = match (&ruling.verdict, self.purpose) {
            (None, _) => roll(tx)?,
            (Some(Verdict::Pass), _) => PASSED,
            (Some(Verdict::Fail), _) => TestResult { success: false, points: -1 },
            (Some(Verdict::Told(_)), Purpose::Support) => refuse!("virtuose-error-support-number"),
            (Some(Verdict::Told(face)), Purpose::Defend(_)) if self.action.amount().is_none() => {
                let Some(test) = &test else { refuse!("virtuose-error-no-test") };
                test.told(tx, id, face)?
            }
            (Some(Verdict::Told(amount)), _) => {
                let result = if tx.has_typed_faces() { roll(tx)? } else { PASSED };
                return Ok((result, Some(amount.clone())));
            }
        };
        Ok((result, None))
    }

    fn strike(
        &self,
        tx: &mut Tx,
        id: CreatureId,
        dice: &Dice,
        struck: &[CreatureId],
        ruling: &Ruling,
    ) -> Outcome {
        let heals = self.action.heal.is_some();
        let purpose = if heals { msg!("roll-healing") } else { msg!("roll-damage") };
        let blow = Blow { by: Some(id), ..Blow::of(tx.roll_amount(dice, Some(id), purpose)?) };
        match (self.targets.is_empty(), heals) {
            (true, true) => return tx.heal(id, blow.amount),
            (true, false) => tx.log_secret(msg!(
                "virtuose-log-loose-damage",
                who = tx.who(id),
                amount = blow.amount
            )),
            (false, _) => {}
        }
        for &target in struck {
            let blow = blow.halved_if(ruling.half.contains(&target));
            if heals {
                tx.heal(target, blow.amount)?;
            } else {
                let blow = extras::soaked(tx, target, blow);
                tx.harm(target, &blow)?;
            }
        }
        Ok(())
    }

    /// All that it does once it has succeeded. `amount` has its Success Points already.
    fn succeed(
        &self,
        tx: &mut Tx,
        id: CreatureId,
        amount: Option<Dice>,
        ruling: &Ruling,
    ) -> Outcome {
        let struck = self.struck(tx, ruling);
        match self.purpose {
            Purpose::Support => {
                struck.iter().try_for_each(|&target| dying::stabilize(tx, target))?
            }
            Purpose::Defend(Some(against)) => note_defence(tx, against, id, true),
            _ => {}
        }
        if let Some(dice) = amount {
            self.strike(tx, id, &dice, &struck, ruling)?;
        }
        if self.action.has_riders() && self.targets.is_empty() {
            tx.log_secret(msg!("virtuose-log-loose-riders", who = tx.who(id)));
        }
        struck.iter().try_for_each(|&target| extras::land_riders(tx, &self.action, target))
    }

    /// From its amount's least to its most, whatever the Success Points.
    fn likely_totals(&self, state: &State, id: CreatureId) -> Option<RangeInclusive<i64>> {
        let test = self.test(state, id);
        let threshold =
            test.and_then(|test| Some(test.apparent_threshold(state, id).ok()? + test.secret));
        let [none, most] = [0, threshold.unwrap_or(1) - 1]
            .map(|points| Some(self.action.amount()?.with_points(points.max(0)).range()));
        let (none, most) = none.zip(most)?;
        Some(*none.start().min(most.start()).max(&0)..=*none.end().max(most.end()).max(&0))
    }
}

/// Notes on an action, due or held, how a defence against it went.
pub fn note_defence(tx: &mut Tx, against: DueId, defender: CreatureId, spared: bool) {
    let note = |mut attempt: Attempt| {
        attempt.defences.retain(|(id, _)| *id != defender);
        attempt.defences.push((defender, spared));
        attempt
    };
    if let Some(attempt) = tx.due.get(&against).and_then(DueItem::get::<Attempt>).cloned() {
        tx.due.put(against, note(attempt).into());
    } else if let Some((slot, held)) = charge::held(tx, against.creature()) {
        let mut held = held.clone();
        held.attempt = note(held.attempt);
        tx.reschedule(slot, slot.anchor, held);
    }
}

impl Settle for Attempt {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let is_void = !self.targets.is_empty() && self.reached(tx, ruling).next().is_none();
        if is_void && !tx.has_typed_faces() {
            tx.log_public(log_msg!(
                tx,
                "virtuose-log-void",
                who = tx.who(id),
                what = self.label(tx)
            ));
            return self.finish(tx, id, false);
        }
        let (result, told) = self.judge(tx, id, ruling)?;
        tx.log_public(log_msg!(
            tx,
            "virtuose-log-resolved",
            who = tx.who(id),
            what = self.label(tx),
            passes = result.success
        ));
        if result.success {
            let amount = told.or_else(|| Some(self.action.amount()?.with_points(result.points)));
            self.succeed(tx, id, amount, ruling)?;
        }
        self.finish(tx, id, !result.success && self.action.test.is_some())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let who = state.who(id);
        let name = self.action.label();
        let struck = self.struck(state, &Ruling::default());
        let text = match (&self.targets[..], &struck[..]) {
            ([], _) => msg!("virtuose-due", who = who, name = name),
            (&[target], []) if self.purpose == Purpose::Support && !state.is_dead(target) => {
                msg!("virtuose-due-needless-support", who = who, target = state.who(target))
            }
            (_, []) => msg!("virtuose-due-void", who = who, what = self.label(state)),
            (_, &[target]) if self.purpose == Purpose::Support => {
                let risk = dying::death_risk(state, target, 0).unwrap_or(0);
                msg!("virtuose-due-support", who = who, target = state.who(target), risk = risk)
            }
            (_, struck) => {
                msg!("virtuose-due-on", who = who, name = name, targets = state.who_all(struck))
            }
        };
        let question = Question {
            targets: self.targets.clone(),
            has_no_amount: self.is_harmful()
                && self.action.amount().is_none()
                && !self.action.has_riders()
                && !struck.is_empty(),
            is_void: struck.is_empty() && !self.targets.is_empty(),
            likely_totals: self.likely_totals(state, id),
            may_answer: openings::defenders(state, id, self),
            ..Question::new(orders::marked(state, id, self), text)
        };
        let d20 = self.test(state, id).map(|test| test.field(state, id));
        let dice = self.action.amount().map(Dice::to_string).unwrap_or_default();
        let amount = msg!("virtuose-field-amount", heals = self.action.heal.is_some(), dice = dice);
        match (self.purpose, d20) {
            _ if question.is_void => question,
            (Purpose::Support, None) => question.way([(Blank::Face, msg!("virtuose-field-d100"))]),
            (Purpose::Support, Some(d20)) => {
                question.way([(Blank::Face, d20), (Blank::Face, msg!("virtuose-field-d100"))])
            }
            (Purpose::Defend(_), Some(d20)) => question.way([(Blank::Face, d20)]),
            (Purpose::Defend(_), None) => question,
            (_, Some(d20)) if self.action.amount().is_none() && !question.has_no_amount => {
                question.way([(Blank::Face, d20)])
            }
            (_, Some(d20)) => question
                .taking_total(amount.clone())
                .way([(Blank::Face, d20), (Blank::Total, amount)]),
            (_, None) if self.action.amount().is_none() && self.action.has_riders() => question,
            (_, None) => question.taking_total(amount),
        }
    }

    fn json(&self, state: &State, json: &mut Json) {
        let targets: Vec<_> =
            self.targets.iter().map(|&id| state.name(id)).filter(|name| !name.is_empty()).collect();
        extend_json(json, json!({ "name": action::title(&self.action.name), "targets": targets }));
    }

    // Actions of one second are simultaneous, so a blow lands even if its maker has just died.
    fn ends_with_death(&self) -> bool {
        false
    }
}
