//! A hit that waits before its damage lands: for a reaction, or to learn if it is critical.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::powers::{self, OutOfTurn, React};
use super::strike::{self, Attempt};
use super::{attack, hooks, stat_block};
use crate::command::{Command, Verdict};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Choice, Deed, Dialog, Json, Move, MoveRole, Outcome, Pick, Question, Ruling, Scene, Settle, Tx,
    extend_json,
};
use crate::rules::shared::resolve::Resolve;
use crate::world::{CreatureId, DueId};

/// A reaction that raises armour class against an attack which has hit.
pub struct Parry {
    pub label: Message,
    pub gain: i64,
    pub command: Command,
}

/// Those that the creature could take now.
pub fn available(state: &State, id: CreatureId, is_ranged: bool) -> Vec<Parry> {
    let mut parries = Vec::new();
    for action in &stat_block(state, id).reactions {
        let Some(gain) = action.parry.filter(|_| action.ranged || !is_ranged) else { continue };
        if powers::is_ready(state, id, action) {
            let deed =
                OutOfTurn { who: id, action: Some(action.name.clone()), ..OutOfTurn::default() };
            let command = React { deed }.into();
            parries.push(Parry { label: action.label(), gain: gain.into(), command });
        }
    }
    parries.extend(hooks::sources().flat_map(|source| source.parries(state, id)));
    parries.retain(|_| powers::has_reaction(state, id) && state.may(id, Deed::React));
    parries
}

/// Those that would make a miss of this total.
pub fn turning(state: &State, id: CreatureId, is_ranged: bool, total: i64) -> Vec<Parry> {
    let mut parries = available(state, id, is_ranged);
    parries
        .retain(|parry| attack::armour_class(state, id).is_some_and(|ac| total < ac + parry.gain));
    parries
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingHit {
    pub attack: Attempt,
    pub total: i64,
    pub critical: bool,
    /// Whether its target is to be offered a reaction.
    pub may_ask: bool,
    pub doubt: Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    /// A total was called out that a natural 20 could have given.
    Twenty,
    Reaction,
}

/// The hits that wait for a reaction.
fn awaiting(state: &State) -> impl Iterator<Item = (DueId, &PendingHit)> {
    state.all_due::<PendingHit>().filter(|(_, hit)| hit.doubt == Doubt::Reaction)
}

/// The reactions with which this creature could turn the first hit that waits for it.
pub fn answers(state: &State, id: CreatureId) -> Vec<Parry> {
    let first = awaiting(state).find(|(due, _)| due.creature() == id);
    first.map(|(_, hit)| hit.turning(state)).unwrap_or_default()
}

/// What the reaction key does while a hit waits.
pub fn dialog(state: &State) -> Option<Dialog> {
    let mut parries =
        awaiting(state).map(|(_, hit)| hit.turning(state)).find(|all| !all.is_empty())?;
    if parries.len() == 1 {
        return parries.pop().map(|only| Dialog::run(only.command));
    }
    let choices = parries.into_iter().map(|parry| (Choice::new(parry.label), parry.command));
    let then = |_: &Scene, command: &Command| Dialog::run(command.clone());
    Some(Pick::among(Message::plain(Arg::term("verb", "react")), choices, then).into())
}

/// How a player answers the hit that waits for them.
pub fn moves(state: &State, hero: CreatureId) -> Vec<Move> {
    let first = state.due_of(hero).next().and_then(|(_, item)| item.get::<PendingHit>());
    let Some(hit) = first.filter(|_| state.may_settle(hero)) else { return Vec::new() };
    let answer = |label, command: Command| Move::new(MoveRole::Answer, label, Dialog::run(command));
    let settle = |verdict| Resolve { who: Some(hero), verdict, ..Resolve::default() }.into();
    if hit.doubt == Doubt::Twenty {
        return vec![
            answer(msg!("fifth-move-twenty", is_twenty = true), settle(Some(Verdict::Pass))),
            answer(msg!("fifth-move-twenty", is_twenty = false), settle(Some(Verdict::Fail))),
        ];
    }
    let by = state.who(hit.attack.usage.by);
    let mut moves = Vec::new();
    for Parry { label, command, .. } in hit.turning(state) {
        moves.push(answer(msg!("fifth-move-parry", what = label, by = by.clone()), command));
    }
    moves.push(answer(msg!("fifth-move-take-hit", by = by), settle(None)));
    moves
}

/// The creature has reacted: each hit that waited is judged against its armour class of now.
pub fn answered(tx: &mut Tx, id: CreatureId) -> Outcome {
    answered_with(tx, id, 0).map(drop)
}

/// `gain` counts against the first hit alone. Tells whether there was one.
pub fn answered_with(tx: &mut Tx, id: CreatureId, mut gain: i64) -> Outcome<bool> {
    let own = awaiting(tx).filter(|(due, _)| due.creature() == id);
    let hits: Vec<_> = own.map(|(due, hit)| (due, hit.clone())).collect();
    for (due, hit) in &hits {
        if tx.due.remove(due).is_some() {
            hit.judge(tx, std::mem::take(&mut gain))?;
        }
    }
    Ok(!hits.is_empty())
}

impl PendingHit {
    pub fn ask(self, tx: &mut Tx) {
        let whose = match self.doubt {
            Doubt::Twenty => self.attack.usage.by,
            Doubt::Reaction => self.attack.target,
        };
        tx.fall_due(whose, self);
    }

    fn turning(&self, state: &State) -> Vec<Parry> {
        turning(state, self.attack.target, self.attack.roll.ranged, self.total)
    }

    fn what(&self, state: &State) -> Message {
        msg!(
            "fifth-on",
            what = self.attack.usage.label.clone(),
            target = state.who(self.attack.target)
        )
    }

    fn armour_class(&self, state: &State) -> i64 {
        attack::armour_class(state, self.attack.target).unwrap_or(0)
    }

    fn judge(&self, tx: &mut Tx, gain: i64) -> Outcome {
        let ac = self.armour_class(tx) + gain;
        if self.total >= ac {
            return self.land(tx, self.critical);
        }
        tx.log_secret(msg!("fifth-log-turned", what = self.what(tx), total = self.total, ac = ac));
        let Attempt { usage, roll, target } = &self.attack;
        strike::miss(tx, usage, roll, *target)
    }

    fn land(&self, tx: &mut Tx, critical: bool) -> Outcome {
        let Attempt { usage, roll, target } = &self.attack;
        tx.figure("critical", critical);
        strike::hit(tx, usage, roll, *target, critical)
    }
}

impl Settle for PendingHit {
    fn settle(&self, tx: &mut Tx, _: CreatureId, ruling: &Ruling) -> Outcome {
        let Attempt { usage, roll, target } = &self.attack;
        if !tx.creatures.contains(&usage.by) || !tx.creatures.contains(target) {
            tx.log_secret(msg!("fifth-log-no-effect", what = usage.label.clone()));
            return Ok(());
        }
        let is_twenty = match &ruling.verdict {
            Some(Verdict::Told(face)) => face.constant() == Some(20),
            verdict => *verdict == Some(Verdict::Pass),
        };
        match self.doubt {
            Doubt::Twenty if is_twenty => {
                tx.log_secret(msg!(
                    "fifth-log-twenty",
                    who = tx.who(usage.by),
                    what = self.what(tx)
                ));
                self.land(tx, true)
            }
            Doubt::Twenty
                if self.may_ask
                    && self.total >= self.armour_class(tx)
                    && !self.turning(tx).is_empty() =>
            {
                Self { doubt: Doubt::Reaction, ..self.clone() }.ask(tx);
                Ok(())
            }
            Doubt::Reaction if ruling.verdict == Some(Verdict::Fail) => {
                tx.log_secret(msg!("fifth-log-no-effect", what = self.what(tx)));
                strike::miss(tx, usage, roll, *target)
            }
            _ => self.judge(tx, 0),
        }
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let label = self.attack.usage.label.clone();
        let what = self.what(state);
        if self.doubt == Doubt::Twenty {
            let text = msg!("fifth-ask-twenty", what = what, total = self.total);
            return Question { names_its_keys: true, ..Question::new(label, text).way([]) };
        }
        let parries = self.turning(state);
        let text = msg!(
            "fifth-ask-parry",
            what = what,
            total = self.total,
            ac = self.armour_class(state),
            count = parries.len(),
            parries = Arg::list(parries.into_iter().map(|parry| parry.label))
        );
        Question { may_answer: vec![id], names_its_keys: true, ..Question::new(label, text) }
    }

    fn json(&self, _: &State, json: &mut Json) {
        let kind = if self.doubt == Doubt::Twenty { "critical" } else { "hit" };
        extend_json(json, json!({ "kind": kind, "total": self.total }));
    }
}
