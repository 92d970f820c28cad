//! A trait that works on those within its reach: an aura, a burst, a burning hide. With no map,
//! Tactus goes by who has fought whom in melee, and asks the GM before it acts.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Rule, reminders, rules};
use crate::command::{Verdict, refuse};
use crate::message::msg;
use crate::number::Number;
use crate::rules::State;
use crate::rules::fifth::effects::{Criterion, Usage};
use crate::rules::fifth::harm::Source;
use crate::rules::fifth::sheet::Action;
use crate::rules::fifth::{conditions, cover, immunity, powers, samples, stat_block};
use crate::rules::kit::{Json, Outcome, Question, Ruling, Settle, Tx, extend_json};
use crate::world::CreatureId;

/// Beyond this, a trait is taken to reach every enemy.
const MELEE_FEET: u16 = 10;

/// Who is within reach of a trait? It is due for the trait's owner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outburst {
    pub(super) name: String,
    pub(super) feet: u16,
    /// The one creature that it is about, if not all.
    pub(super) only: Option<CreatureId>,
}

/// Keeps, for those whose traits care, whether the two last fought in melee.
pub fn note_distance(tx: &mut Tx, one: CreatureId, other: CreatureId, is_melee: bool) {
    for (owner, foe) in [(one, other), (other, one)] {
        if rules(tx, owner).any(|(_, rule)| matches!(rule, Rule::Plays { .. })) {
            let near = &mut tx.fifth.memories.edit(owner).near;
            near.retain(|&id| id != foe);
            near.extend(is_melee.then_some(foe));
        }
    }
}

/// The creature has moved off from everyone, but for one.
pub fn part_from_all(tx: &mut Tx, moved: CreatureId, kept: Option<CreatureId>) {
    for id in tx.fifth.memories.iter().map(|(&id, _)| id).collect::<Vec<_>>() {
        if Some(id) != kept {
            let stays = |&other: &CreatureId| {
                if id == moved { Some(other) == kept } else { other != moved }
            };
            tx.fifth.memories.edit(id).near.retain(stays);
        }
    }
}

pub fn part_all(tx: &mut Tx) {
    for id in tx.fifth.memories.iter().map(|(&id, _)| id).collect::<Vec<_>>() {
        tx.fifth.memories.edit(id).near.clear();
    }
}

/// Whether a creature is what the trait `needs`.
pub fn suits(state: &State, owner: CreatureId, power: &Action, id: CreatureId) -> bool {
    let holds =
        |needs: &Criterion| needs.holds(state, &Usage::new(owner, &power.name, power.label()), id);
    power.needs.as_ref().is_none_or(holds)
}

pub fn carry_out(
    tx: &mut Tx,
    owner: CreatureId,
    power: &Action,
    targets: &[CreatureId],
) -> Outcome {
    // Two traits that answer each other would go on for ever.
    let playing = (owner, power.name.clone());
    if tx.fifth.moment.traits.contains(&playing) || !powers::is_ready(tx, owner, power) {
        return Ok(());
    }
    tx.fifth.moment.edit().traits.push(playing.clone());
    powers::spend_limit(tx, owner, power)?;
    tx.log_public(msg!("fifth-roll-of", who = tx.who(owner), what = power.label()));
    let source = Source { magical: power.magical, weaponless: true, ..Source::by(owner) };
    let usage = Usage { source, ..Usage::new(owner, &power.name, power.label()) };
    usage.apply(tx, &power.effects(), targets)?;
    tx.fifth.moment.edit().traits.retain(|other| *other != playing);
    Ok(())
}

impl Outburst {
    /// Falls due, or is only shown if nobody seems to be within reach.
    pub(super) fn ask(self, tx: &mut Tx, owner: CreatureId, power: &Action) {
        let is_playing =
            tx.fifth.moment.traits.iter().any(|(id, name)| *id == owner && *name == self.name);
        // A pack's stench is one stench.
        let is_asked = self.only.is_some() && tx.all_due::<Self>().any(|(_, other)| *other == self);
        if is_playing
            || is_asked
            || self.exposed(tx, owner).is_empty()
            || !powers::is_ready(tx, owner, power)
        {
            return;
        }
        let is_last_chance = tx.is_dead(owner);
        if is_last_chance || !self.likely(tx, owner).is_empty() {
            tx.fall_due(owner, self);
        } else {
            reminders::show(tx, owner, power);
        }
    }

    /// Those on whom it could work.
    fn exposed(&self, state: &State, owner: CreatureId) -> Vec<CreatureId> {
        let power = self.power(state, owner);
        let is_exposed = |&id: &CreatureId| {
            id != owner
                && power.is_some_and(|power| suits(state, owner, power, id))
                && self.only.is_none_or(|only| only == id)
                && state.hp(id).is_some()
                && !state.is_dead(id)
                && conditions::away(state, id).is_none()
                && cover::reaches(state, owner, id)
                && !immunity::is_safe(state, id, owner, &self.name)
        };
        state.ids().filter(is_exposed).collect()
    }

    /// Those of them whom Tactus takes to be within reach.
    fn likely(&self, state: &State, owner: CreatureId) -> Vec<CreatureId> {
        let near = state.fifth.memories.get(&owner).map_or(&[][..], |memory| &memory.near);
        let mut ids = self.exposed(state, owner);
        // A lone witness to a death has no tag to cycle: the answer is yes or no.
        if ids.len() > 1 || !state.is_dead(owner) {
            ids.retain(|id| {
                near.contains(id) || self.feet > MELEE_FEET && state.are_hostile(owner, *id)
            });
        }
        ids
    }

    fn power<'a>(&self, state: &'a State, owner: CreatureId) -> Option<&'a Action> {
        stat_block(state, owner).traits.iter().find(|power| power.name == self.name)
    }
}

impl Settle for Outburst {
    fn settle(&self, tx: &mut Tx, owner: CreatureId, ruling: &Ruling) -> Outcome {
        if !ruling.half.is_empty() || matches!(ruling.verdict, Some(Verdict::Told(_))) {
            refuse!("fifth-error-reach");
        }
        let mut targets = match ruling.full || !ruling.spare.is_empty() {
            true => self.exposed(tx, owner),
            false => self.likely(tx, owner),
        };
        targets.retain(|id| !ruling.spare.contains(id) && ruling.verdict != Some(Verdict::Fail));
        match self.power(tx, owner).filter(|_| !targets.is_empty()).cloned() {
            Some(power) => carry_out(tx, owner, &power, &targets),
            None => {
                let what = samples::label_of(tx, owner, &self.name);
                tx.log_secret(msg!("fifth-log-no-effect", what = what));
                Ok(())
            }
        }
    }

    fn question(&self, state: &State, owner: CreatureId) -> Question {
        let what = samples::label_of(state, owner, &self.name);
        let targets = self.exposed(state, owner);
        let likely = self.likely(state, owner);
        let feet = i64::from(self.feet);
        // French books count 1.5 m to the square.
        let metres = Number::from_f64(f64::from(self.feet) * 0.3);
        let who = state.who(owner);
        let text = match targets[..] {
            [only] => {
                let text = self.power(state, owner).map_or("", |power| &power.text);
                let target = state.who(only);
                msg!(
                    "fifth-ask-near",
                    who = who,
                    what = what.clone(),
                    target = target,
                    feet = feet,
                    metres = metres,
                    text = text
                )
            }
            _ => msg!(
                "fifth-ask-reach",
                who = who,
                what = what.clone(),
                feet = feet,
                metres = metres
            ),
        };
        let spare = targets.iter().copied().filter(|id| !likely.contains(id)).collect();
        Question { targets, spare, is_all_or_nothing: true, ..Question::new(what, text).way([]) }
    }

    fn json(&self, state: &State, json: &mut Json) {
        let only = self.only.map(|id| state.name(id));
        extend_json(
            json,
            json!({ "kind": "trait", "name": self.name, "feet": self.feet, "target": only }),
        );
    }

    fn ends_with_death(&self) -> bool {
        false
    }
}
