//! What runs out and comes back: reactions, legendary actions, recharges and limited uses.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::check::RollWords;
use super::hooks::{self, Trigger};
use super::samples;
use super::sheet::{Action, Limit, Rest};
use super::{attack, parry, stat_block};
use crate::command::{Kind, Verdict, command, refuse};
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::rules::kit::{
    Chip, Deed, Event, Handler, Json, Outcome, Question, Ruling, Settle, Tone, Tx, extend_json,
};
use crate::rules::{State, turns};
use crate::world::{CreatureId, Table};

/// The pool of legendary actions.
pub const LEGENDARY: &str = "legendary";
const USUAL_LEGENDARY_USES: u8 = 3;

command! {
    /// An action that is taken out of turn.
    pub struct OutOfTurn {
        who: CreatureId = arg(Kind::Creature),
        action: Option<String> = maybe(Kind::Name("action")),
        on: Vec<CreatureId> = keyed(Kind::Creatures),
        roll: RollWords = group(RollWords::parameters()),
    }

    pub struct React("react") {
        deed: OutOfTurn = group(OutOfTurn::parameters()),
    }

    pub struct Legendary("legendary") {
        deed: OutOfTurn = group(OutOfTurn::parameters()),
    }

    pub struct Use("use") {
        by as "who": CreatureId = arg(Kind::AnyCreature),
        feature: String = arg(Kind::Name("feature")),
        amount: Option<Dice> = maybe(Kind::Amount),
        choice: Option<String> = maybe(Kind::Name("choice")),
        on: Vec<CreatureId> = keyed(Kind::AnyCreatures),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(react), Handler::of(legendary), Handler::of(use_feature)]
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spent {
    count: u8,
    /// The shortest rest that brings it back.
    pub back: Rest,
}

impl Limit {
    fn uses(self) -> u8 {
        match self {
            Self::Recharge(_) => 1,
            Self::PerRest(uses) | Self::PerDay(uses) => uses,
        }
    }

    pub(super) fn once(back: Rest) -> Self {
        if back == Rest::Long { Self::PerDay(1) } else { Self::PerRest(1) }
    }

    fn back(self) -> Message {
        match self {
            Self::Recharge(face) => msg!("fifth-back-recharge", face = i64::from(face)),
            Self::PerRest(_) => Rest::Short.label(),
            Self::PerDay(_) => Rest::Long.label(),
        }
    }

    pub(super) fn left(self, state: &State, id: CreatureId, name: &str) -> u8 {
        let spent = state.fifth.spent.get(&id).and_then(|spent| spent.get(name));
        self.uses().saturating_sub(spent.map_or(0, |spent| spent.count))
    }

    /// What is left, and when it comes back.
    pub(super) fn chip(self, state: &State, id: CreatureId, name: &str) -> Chip {
        let left = i64::from(self.left(state, id, name));
        let uses = i64::from(self.uses());
        let tone = if left == 0 { Tone::Warning } else { Tone::Good };
        tone.chip(msg!("fifth-uses", left = left, uses = uses, back = self.back()))
    }

    /// Refuses when no use is left, unless the GM waives that.
    pub(super) fn spend(self, tx: &mut Tx, id: CreatureId, name: &str, label: Message) -> Outcome {
        let left = self.left(tx, id, name);
        if left == 0 {
            tx.refuse_unless_waived(msg!(
                "fifth-error-spent",
                who = tx.who(id),
                what = label,
                back = self.back()
            ))?;
        }
        let back = if matches!(self, Self::PerDay(_)) { Rest::Long } else { Rest::Short };
        let count = self.uses() - left.saturating_sub(1);
        tx.fifth.spent.edit(id).insert(name.to_owned(), Spent { count, back });
        Ok(())
    }
}

pub fn give_back(tx: &mut Tx, id: CreatureId, name: &str) {
    tx.fifth.spent.get_mut(&id).map(|spent| spent.remove(name));
}

/// The power whose limit this one spends: its own, or that of the action it is a choice of.
pub fn limited<'a>(state: &'a State, id: CreatureId, power: &'a Action) -> &'a Action {
    let Some(family) = power.choice_of.as_ref().filter(|_| power.limit.is_none()) else {
        return power;
    };
    stat_block(state, id).powers().find(|own| own.name == *family).unwrap_or(power)
}

pub fn spend_limit(tx: &mut Tx, id: CreatureId, power: &Action) -> Outcome {
    if is_spent_this_round(tx, id, power) {
        tx.refuse_unless_waived(msg!(
            "fifth-error-once-a-round",
            who = tx.who(id),
            what = power.label()
        ))?;
    } else if power.once_a_round && tx.fight.is_some() {
        tx.fifth.spent_this_round.edit(id).push(power.family().to_owned());
    }
    let power = limited(tx, id, power);
    let Some(limit) = power.limit else { return Ok(()) };
    let name = power.name.clone();
    let label = power.label();
    limit.spend(tx, id, &name, label)
}

fn is_spent_this_round(state: &State, id: CreatureId, power: &Action) -> bool {
    let spent = state.fifth.spent_this_round.get(&id).filter(|_| power.once_a_round);
    spent.is_some_and(|names| names.iter().any(|name| name == power.family()))
}

pub fn is_ready(state: &State, id: CreatureId, power: &Action) -> bool {
    let holder = limited(state, id, power);
    holder.limit.is_none_or(|limit| limit.left(state, id, &holder.name) > 0)
        && !is_spent_this_round(state, id, power)
}

pub fn has_reaction(state: &State, id: CreatureId) -> bool {
    !state.fifth.reacted.contains(&id)
}

pub fn spend_reaction(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.permit(id, Deed::React)?;
    take_reaction(tx, id)
}

/// For a creature that is known to be able to react.
pub fn take_reaction(tx: &mut Tx, id: CreatureId) -> Outcome {
    if !has_reaction(tx, id) {
        tx.refuse_unless_waived(msg!("fifth-error-reacted", who = tx.who(id)))?;
    }
    if tx.fight.is_some() {
        tx.fifth.reacted.put(id, ());
    }
    hooks::trigger(tx, Trigger::Reacted(id))
}

/// With an attack for its action, it is an opportunity attack.
fn react(tx: &mut Tx, React { deed }: React) -> Outcome {
    let id = deed.who;
    spend_reaction(tx, id)?;
    let known = [stat_block(tx, id).reactions.clone(), attack::actions(tx, id)].concat();
    let power = match &deed.action {
        Some(typed) if deed.on.is_empty() => attack::find(tx, &known, typed),
        Some(typed) => Some(attack::need(tx, id, &known, typed)?),
        None if deed.on.is_empty() => None,
        None => refuse!("error-needs-word", word = "ACTION"),
    };
    let name = deed.action.filter(|_| power.is_none()).unwrap_or_default();
    tx.log_public(msg!("fifth-log-react", who = tx.who(id), named = !name.is_empty(), name = name));
    match power {
        Some(power) => attack::perform(tx, id, power, &deed.on, &deed.roll),
        None => deed.roll.claim(tx, id).map(drop),
    }?;
    parry::answered(tx, id)
}

impl Action {
    pub(super) fn legendary_cost(&self) -> i64 {
        self.cost.unwrap_or(1).into()
    }
}

/// Whether the creature could take a legendary action as this turn ends.
pub fn may_be_legendary(state: &State, id: CreatureId) -> bool {
    state.pool(id, LEGENDARY).is_some_and(|pool| pool.now > 0)
        && turns::current(state) != Some(id)
        && !state.fifth.moment.legends.contains(&id)
        && state.may(id, Deed::Act)
}

fn legendary(tx: &mut Tx, Legendary { deed }: Legendary) -> Outcome {
    let id = deed.who;
    tx.permit(id, Deed::Act)?;
    if turns::current(tx) == Some(id) || tx.fifth.moment.legends.contains(&id) {
        tx.refuse_unless_waived(msg!("fifth-error-legendary-turn", who = tx.who(id)))?;
    }
    let known = [stat_block(tx, id).legendary.clone(), attack::actions(tx, id)].concat();
    let power = deed.action.map(|typed| attack::need(tx, id, &known, &typed)).transpose()?;
    if power.is_none() && !deed.on.is_empty() {
        refuse!("error-needs-word", word = "ACTION");
    }
    let cost = power.map_or(1, |power| {
        stat_block(tx, id).played(power).legendary_cost().max(power.legendary_cost())
    });
    tx.expect_in_pool(id, LEGENDARY, cost)?;
    tx.shift_pool(id, LEGENDARY, -cost);
    if tx.fight.is_some() {
        tx.fifth.moment.edit().legends.push(id);
    }
    match power {
        Some(power) => attack::perform(tx, id, power, &deed.on, &deed.roll),
        None => deed.roll.claim(tx, id).map(drop),
    }
}

impl Use {
    pub fn of(by: CreatureId, feature: &str) -> Self {
        Self { by, feature: feature.to_owned(), ..Self::default() }
    }

    fn is_bare(&self) -> bool {
        self.amount.is_none() && self.choice.is_none() && self.on.is_empty()
    }

    /// The one living creature that it is used on.
    pub fn target(&self, state: &State) -> Outcome<CreatureId> {
        match self.on[..] {
            [] => refuse!("error-needs-word", word = "on"),
            [only] if state.is_dead(only) => refuse!("error-dead", who = state.who(only)),
            [only] => Ok(only),
            _ => refuse!("error-one-creature", name = state.who_all(&self.on)),
        }
    }

    /// The amount, which must be a whole number within these bounds.
    pub fn number(&self, min: i64, max: i64) -> Outcome<Option<i64>> {
        let read = |dice: &Dice| crate::command::read_whole(&dice.to_string(), min, max);
        Ok(self.amount.as_ref().map(read).transpose()?)
    }
}

/// A trait or an action of the stat block, or else a feature of a class.
fn use_feature(tx: &mut Tx, command: Use) -> Outcome {
    let id = command.by;
    let sheet = stat_block(tx, id).clone();
    let known = [&sheet.traits[..], &sheet.actions].concat();
    if attack::find(tx, &known, &command.feature).is_none() {
        for source in hooks::sources() {
            if source.use_feature(tx, &command)? {
                return Ok(());
            }
        }
    }
    // A failed save may have killed one who can still resist.
    if let Some(power) = attack::find(tx, &known, &command.feature).filter(|_| command.is_bare()) {
        for source in hooks::sources() {
            if source.use_trait(tx, id, power)? {
                return Ok(());
            }
        }
    }
    if tx.is_dead(id) {
        refuse!("error-dead", who = tx.who(id));
    }
    let power = attack::need(tx, id, &known, &command.feature)?;
    if let Some(word) = command.amount.as_ref().map(Dice::to_string).or(command.choice.clone()) {
        refuse!("fifth-error-takes-no", what = power.label(), word = word);
    }
    match sheet.traits.contains(power) {
        true => attack::perform(tx, id, power, &command.on, &RollWords::default()),
        false => attack::take_action(tx, id, power, &command.on, &RollWords::default()),
    }
}

fn refill_legendary(tx: &mut Tx, id: CreatureId) {
    if let Some(pool) = tx.pool(id, LEGENDARY).filter(|pool| pool.now < pool.max) {
        tx.shift_pool(id, LEGENDARY, pool.max);
    }
}

fn call_for_recharges(tx: &mut Tx, id: CreatureId) {
    let spent = stat_block(tx, id).powers().filter(|power| !is_ready(tx, id, power));
    let recharges = spent.filter_map(|power| match power.limit {
        Some(Limit::Recharge(face)) => {
            Some(Recharge { name: power.name.clone(), face: face.into() })
        }
        _ => None,
    });
    recharges.collect::<Vec<_>>().into_iter().for_each(|recharge| tx.fall_due(id, recharge));
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::Added(id) if tx.pool(id, LEGENDARY).is_none() => {
            let sheet = stat_block(tx, id);
            let usual = (!sheet.legendary.is_empty()).then_some(USUAL_LEGENDARY_USES);
            if let Some(uses) = sheet.legendary_uses.or(usual) {
                tx.size_pool(id, LEGENDARY, uses.into());
            }
        }
        Event::TurnStarted(id) => {
            tx.fifth.reacted.remove(&id);
            tx.fifth.spent_this_round.remove(&id);
            refill_legendary(tx, id);
            call_for_recharges(tx, id);
        }
        Event::FightEnded => {
            tx.fifth.reacted = Table::default();
            tx.fifth.spent_this_round = Table::default();
            tx.ids().collect::<Vec<_>>().into_iter().for_each(|id| refill_legendary(tx, id));
        }
        _ => {}
    }
    Ok(())
}

/// The d6 that may bring a spent power back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recharge {
    name: String,
    face: i64,
}

impl Settle for Recharge {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let mut roll = |dice: &Dice| {
            tx.roll_amount(dice, Some(id), msg!("fifth-recharge")).map(|total| total >= self.face)
        };
        let success = match &ruling.verdict {
            Some(Verdict::Told(dice)) => roll(dice)?,
            Some(verdict) => *verdict == Verdict::Pass,
            None => roll(&Dice::of(1, 6))?,
        };
        if success {
            give_back(tx, id, &self.name);
        }
        tx.figure("success", success);
        tx.log_public_if_party(
            id,
            msg!(
                "fifth-log-recharge",
                who = tx.who(id),
                what = samples::label_of(tx, id, &self.name),
                success = success
            ),
        );
        Ok(())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let text = msg!(
            "fifth-ask-recharge",
            who = state.who(id),
            what = samples::label_of(state, id, &self.name),
            face = self.face
        );
        Question::new(msg!("fifth-recharge"), text).taking_total(msg!("fifth-way-d6"))
    }

    fn json(&self, _: &State, json: &mut Json) {
        extend_json(json, json!({ "kind": "recharge", "name": self.name }));
    }
}
