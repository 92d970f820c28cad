//! A die that is added to a roll once its result is known, and the outcome that it can change.
//!
//! A roll takes effect at once, since most are never answered. For a creature that holds such a
//! die, the roll is also kept until the moment passes, with the way back from what it did.

use serde::{Deserialize, Serialize};

use super::check::{self, Rolled};
use super::dying::{self, DeathSave};
use super::hooks;
use super::landing::Landing;
use super::rewind::Rewind;
use super::saves::PendingSave;
use super::strike::Attempt;
use super::volley;
use crate::command::{Score, refuse};
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::rules::turns::{self, SetInitiative};
use crate::world::CreatureId;

/// A creature's rolls that a die could still be added to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chances {
    d20: Option<OpenRoll>,
    amount: Option<OpenAmount>,
    /// A die that was rolled ahead of the save that is due.
    in_hand: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct OpenRoll {
    rolled: Rolled,
    sequel: Sequel,
    rewind: Option<Rewind>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_save: bool,
}

/// What a d20 decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sequel {
    /// Nothing that Tactus carries out.
    Nothing,
    Initiative,
    Miss(Box<Attempt>),
    Save(PendingSave),
    DeathSave,
    /// The creature's share of something that has yet to land.
    Share,
    Landed(Box<Landing>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OpenAmount {
    Damage(Box<Landing>, Rewind),
    Healing(Vec<CreatureId>),
}

/// The rolls that a die may be added to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    ChecksAndSaves,
    AnyRoll,
}

pub fn holds_die(state: &State, id: CreatureId) -> bool {
    hooks::sources().any(|source| source.holds_die(state, id))
}

/// Keeps a d20 that has just been rolled. Of the attacks of one action, the nearest miss is kept.
pub fn open(tx: &mut Tx, rolled: Rolled, sequel: Sequel) {
    if !holds_die(tx, rolled.by) {
        return;
    }
    let chances = tx.fifth.chances.edit(rolled.by);
    let earlier = chances.d20.as_ref().map(|open| open.rolled).filter(|earlier| earlier.is_attack);
    let is_nearer = |gap: i64| rolled.shortfall().is_none_or(|own| gap < own);
    if rolled.is_attack && earlier.and_then(|earlier| earlier.shortfall()).is_some_and(is_nearer) {
        return;
    }
    chances.d20 = Some(OpenRoll { rolled, sequel, rewind: None, is_save: false });
    if !rolled.is_attack {
        chances.amount = None;
    }
}

fn turns_failed_saves(state: &State, id: CreatureId) -> bool {
    hooks::sources().any(|source| source.turns_failed_saves(state, id))
}

/// Keeps a save, for one who holds a die or could turn its failure outright.
pub fn open_save(tx: &mut Tx, rolled: Rolled) {
    let id = rolled.by;
    if holds_die(tx, id) || rolled.success() == Some(false) && turns_failed_saves(tx, id) {
        let chances = tx.fifth.chances.edit(id);
        chances.d20 =
            Some(OpenRoll { rolled, sequel: Sequel::Nothing, rewind: None, is_save: true });
        chances.amount = None;
    } else {
        close(tx, id);
    }
}

/// Keeps a save that the GM has said is failed, to which no die could be added.
pub fn open_ruled_failure(tx: &mut Tx, id: CreatureId) {
    if turns_failed_saves(tx, id) {
        open_save(tx, Rolled { natural: Some(false), ..Rolled::new(id, 0, None) });
    }
}

/// What the save that the creature has just failed has decided.
pub fn failed_save(state: &State, id: CreatureId) -> Option<&Sequel> {
    let open = open_roll(state, id).filter(|open| open.is_save)?;
    (open.rolled.success() == Some(false)).then_some(&open.sequel)
}

/// Whether what the creature's last roll has done could still be taken back.
pub fn is_in_time(state: &State, id: CreatureId) -> bool {
    let rewind = open_roll(state, id).and_then(|open| open.rewind.as_ref());
    rewind.is_none_or(|rewind| rewind.is_possible(state))
}

/// Turns the creature's last roll into a success.
pub fn succeed(tx: &mut Tx, id: CreatureId) -> Outcome {
    open_roll(tx, id).cloned().map_or(Ok(()), |open| turn(tx, open))
}

pub fn open_amount(tx: &mut Tx, id: CreatureId, amount: OpenAmount) {
    if holds_die(tx, id) {
        tx.fifth.chances.edit(id).amount = Some(amount);
    }
}

/// Says what the d20 that was just kept has decided, if it failed.
pub fn follow(tx: &mut Tx, id: CreatureId, sequel: Sequel, rewind: Option<Rewind>) {
    let open = tx.fifth.chances.get_mut(&id).and_then(|chances| chances.d20.as_mut());
    if let Some(open) = open.filter(|open| open.rolled.success() == Some(false)) {
        open.sequel = sequel;
        open.rewind = rewind;
    }
}

/// Carries out what a save has decided, and keeps the way back.
pub fn decide(
    tx: &mut Tx,
    id: CreatureId,
    sequel: Sequel,
    consequence: impl FnOnce(&mut Tx) -> Outcome,
) -> Outcome {
    let before = open_roll(tx, id).map(|_| State::clone(tx));
    consequence(tx)?;
    if let Some(before) = before {
        let rewind = Rewind::between(before, tx);
        follow(tx, id, sequel, Some(rewind));
    }
    Ok(())
}

pub fn awaits_share(state: &State, id: CreatureId) -> bool {
    open_roll(state, id).is_some_and(|open| open.sequel == Sequel::Share)
}

/// The creature has gone on to something else, or the GM has ruled on its roll.
pub fn close(tx: &mut Tx, id: CreatureId) {
    if let Some(chances) = tx.fifth.chances.get_mut(&id) {
        chances.d20 = None;
        chances.amount = None;
    }
}

pub fn take_in_hand(tx: &mut Tx, id: CreatureId) -> i64 {
    tx.fifth.chances.get_mut(&id).map_or(0, |chances| std::mem::take(&mut chances.in_hand))
}

fn open_roll(state: &State, id: CreatureId) -> Option<&OpenRoll> {
    state.fifth.chances.get(&id)?.d20.as_ref()
}

fn roll_in_scope(state: &State, id: CreatureId, scope: Scope) -> Option<&OpenRoll> {
    open_roll(state, id).filter(|open| scope == Scope::AnyRoll || !open.rolled.is_attack)
}

fn failure(state: &State, id: CreatureId, scope: Scope) -> Option<&OpenRoll> {
    roll_in_scope(state, id, scope).filter(|open| {
        open.rolled.shortfall().is_some()
            && open.rewind.as_ref().is_none_or(|rewind| rewind.is_possible(state))
    })
}

/// Whether the creature has just failed a roll that such a die could still turn.
pub fn has_failed(state: &State, id: CreatureId, scope: Scope) -> bool {
    failure(state, id, scope).is_some()
}

/// Whether it has failed a roll, and is being offered something for it.
pub fn could_turn_failure(state: &State, id: CreatureId) -> bool {
    has_failed(state, id, Scope::AnyRoll) && hooks::offers(state, id).next().is_some()
}

/// The state in which the creature made that roll: a failure that fells it does not take its die.
pub fn when_rolled(state: &State, id: CreatureId) -> State {
    let rewind = failure(state, id, Scope::AnyRoll).and_then(|open| open.rewind.as_ref());
    rewind.map_or_else(|| state.clone(), |rewind| rewind.preview(state))
}

/// A feature's die.
pub struct Boost {
    pub by: CreatureId,
    pub dice: Dice,
    pub label: Message,
    pub scope: Scope,
    /// The creature whom the roll was against, if the GM has named one.
    pub on: Option<CreatureId>,
}

/// What the die goes on.
enum Choice {
    D20(OpenRoll),
    Amount(OpenAmount),
    DueSave,
    /// A roll that Tactus has not seen.
    Table,
}

impl Boost {
    pub fn add(&self, tx: &mut Tx) -> Outcome {
        let choice = self.choose(tx)?;
        let rewind = match &choice {
            Choice::D20(open) => open.rewind.as_ref(),
            Choice::Amount(OpenAmount::Damage(_, rewind)) => Some(rewind),
            _ => None,
        };
        if rewind.is_some_and(|rewind| !rewind.is_possible(tx)) {
            refuse!("fifth-error-too-late", what = self.label.clone());
        }
        let bonus = tx.roll_amount(&self.dice, Some(self.by), self.label.clone())?;
        tx.figure("total", bonus);
        match choice {
            Choice::D20(open) => return raise_d20(tx, open, bonus),
            Choice::Amount(amount) => return raise_amount(tx, self.by, amount, bonus),
            Choice::DueSave => {
                tx.fifth.chances.edit(self.by).in_hand += bonus;
                tx.log_secret(msg!("fifth-log-die-in-hand", who = tx.who(self.by), bonus = bonus));
            }
            Choice::Table => {
                tx.notice(msg!("fifth-notice-die-at-table", who = tx.who(self.by), bonus = bonus))
            }
        }
        Ok(())
    }

    fn choose(&self, state: &State) -> Outcome<Choice> {
        let failed = failure(state, self.by, self.scope).cloned();
        let chances = state.fifth.chances.get(&self.by).filter(|_| self.scope == Scope::AnyRoll);
        let amount = chances.and_then(|chances| chances.amount.clone());
        if let Some(target) = self.on {
            let missed = failed.filter(|open| open.has_missed(target)).map(Choice::D20);
            let reached = amount.filter(|amount| amount.has_reached(target)).map(Choice::Amount);
            let nothing = || msg!("fifth-error-no-roll-on", target = state.who(target)).into();
            return reached.or(missed).ok_or_else(nothing);
        }
        let is_save_due = state.due_of(self.by).any(|(_, item)| {
            item.get::<PendingSave>().is_some() || item.get::<DeathSave>().is_some()
        });
        Ok(match (failed, amount) {
            (Some(open), _) => Choice::D20(open),
            _ if is_save_due => Choice::DueSave,
            (None, Some(amount)) => Choice::Amount(amount),
            (None, None) => roll_in_scope(state, self.by, self.scope)
                .cloned()
                .map_or(Choice::Table, Choice::D20),
        })
    }
}

impl OpenRoll {
    fn has_missed(&self, target: CreatureId) -> bool {
        matches!(&self.sequel, Sequel::Miss(miss) if miss.target == target)
    }
}

impl OpenAmount {
    fn has_reached(&self, target: CreatureId) -> bool {
        match self {
            Self::Damage(landing, _) => landing.struck().any(|id| id == target),
            Self::Healing(targets) => targets.contains(&target),
        }
    }
}

fn raise_d20(tx: &mut Tx, open: OpenRoll, bonus: i64) -> Outcome {
    let id = open.rolled.by;
    let rolled = Rolled { total: open.rolled.total + bonus, ..open.rolled };
    tx.log_secret(msg!(
        "fifth-log-boost",
        who = tx.who(id),
        from = open.rolled.total,
        bonus = bonus,
        total = rolled.total,
        verdict = check::verdict(&rolled)
    ));
    tx.figure("boosted", rolled.total);
    tx.figure("success", rolled.success());
    if open.sequel == Sequel::Initiative {
        turns::set_initiative(
            tx,
            SetInitiative { who: vec![id], initiative: Some(Score::Exact(rolled.total.into())) },
        )?;
    }
    if rolled.success() == open.rolled.success() {
        tx.fifth.chances.edit(id).d20 = Some(OpenRoll { rolled, ..open });
        return Ok(());
    }
    turn(tx, open)
}

/// Takes back what a failure did, and carries out the success.
fn turn(tx: &mut Tx, open: OpenRoll) -> Outcome {
    let id = open.rolled.by;
    close(tx, id);
    if let Some(rewind) = open.rewind {
        tx.log_public(msg!("fifth-log-saved-after-all", who = tx.who(id)));
        rewind.carry_out(tx, id)?;
    }
    match open.sequel {
        Sequel::Nothing | Sequel::Initiative => Ok(()),
        Sequel::Miss(miss) => miss.hit_after_all(tx),
        Sequel::Save(save) => save.conclude(tx, id, true),
        Sequel::DeathSave => dying::count(tx, id, 1, 0),
        Sequel::Share => {
            volley::count_as_saved(tx, id);
            Ok(())
        }
        Sequel::Landed(landing) => {
            // The others who failed against it have their chance again, as it lands anew.
            for &other in &landing.targets {
                if matches!(open_roll(tx, other), Some(OpenRoll { sequel: Sequel::Landed(own), .. }) if *own == landing)
                {
                    follow(tx, other, Sequel::Share, None);
                }
            }
            landing.saved_by(id).land(tx)
        }
    }
}

fn raise_amount(tx: &mut Tx, by: CreatureId, amount: OpenAmount, bonus: i64) -> Outcome {
    close(tx, by);
    match amount {
        OpenAmount::Healing(targets) => targets.into_iter().try_for_each(|id| tx.heal(id, bonus)),
        // The blow lands again whole, since resistance and the saves it calls for go by its total.
        OpenAmount::Damage(mut landing, rewind) => {
            rewind.carry_out(tx, by)?;
            if let Some(first) = landing.damage.first_mut() {
                first.amount += bonus;
            }
            landing.land(tx)
        }
    }
}
