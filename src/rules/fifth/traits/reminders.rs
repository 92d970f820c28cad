//! Showing the GM a trait's text, no more often than is of use.

use super::{Given, Rule, When};
use crate::message::{Message, msg};
use crate::rules::fifth::sheet::Action;
use crate::rules::fifth::stat_block;
use crate::rules::kit::Tx;
use crate::rules::shared::add::split_number;
use crate::rules::{State, turns};
use crate::world::CreatureId;

fn line(state: &State, id: CreatureId, power: &Action) -> Message {
    let has_text = !power.text.is_empty();
    msg!(
        "fifth-trait",
        who = state.who(id),
        what = power.label(),
        has_text = has_text,
        text = &power.text
    )
}

/// A pack is reminded of as one.
fn key(state: &State, id: CreatureId, power: &Action) -> String {
    format!("{}/{}", split_number(state.name(id)).0, power.name)
}

/// Under the prompt, once a round at the most.
pub fn show(tx: &mut Tx, id: CreatureId, power: &Action) {
    let key = key(tx, id, power);
    if is_new_this_round(tx, key) {
        show_now(tx, id, power);
    }
}

/// As [`show`], but once for each enemy: a gaze comes up in every hero's turn.
pub fn show_for(tx: &mut Tx, id: CreatureId, power: &Action, enemy: CreatureId) {
    let key = format!("{}/{}", key(tx, id, power), tx.name(enemy));
    if is_new_this_round(tx, key) {
        show_now(tx, id, power);
    }
}

/// It is no longer new once this has been asked.
fn is_new_this_round(tx: &mut Tx, key: String) -> bool {
    let Some(round) = turns::round(tx) else { return true };
    if tx.fifth.reminded.get(&key) == Some(&round) {
        return false;
    }
    tx.fifth.reminded.edit().insert(key, round);
    true
}

pub fn show_now(tx: &mut Tx, id: CreatureId, power: &Action) {
    tx.notice(line(tx, id, power));
}

/// After a trait has been played, if it says more than that.
pub fn show_unplayed(tx: &mut Tx, id: CreatureId, power: &Action) {
    if !power.is_played_trait() {
        show_now(tx, id, power);
    }
}

fn hangs_on_sunlight(power: &Action) -> bool {
    power.rules.iter().any(|rule| matches!(rule.tilt(), Some((_, Given::Sunlight, _))))
}

/// On the sheet of a pack's first turn: the traits that have no moment of their own.
pub fn introduce(tx: &mut Tx, id: CreatureId) {
    let mut lines = Vec::new();
    for power in &stat_block(tx, id).traits {
        let has_no_moment = power.rules.is_empty() && !power.is_played_trait()
            || power.rules.contains(&Rule::Reminder(When::FirstTurn));
        let is_about_to_show = power.rules.contains(&Rule::Reminder(When::TurnStart));
        if hangs_on_sunlight(power) {
            let line = msg!("fifth-trait-sunlight", who = tx.who(id), what = power.label());
            lines.push((key(tx, id, power), line));
        } else if has_no_moment && !is_about_to_show {
            lines.push((key(tx, id, power), line(tx, id, power)));
        }
    }
    for (key, line) in lines {
        if !tx.fifth.reminded.contains_key(&key) {
            tx.fifth.reminded.edit().insert(key, 0);
            tx.log_secret(line);
        }
    }
}
