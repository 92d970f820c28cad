//! Critical injuries and their table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::downtime::treatment::Level;
use crate::command::{Refusal, closest, fold, refuse};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Event, Outcome, Tx};
use crate::world::{CreatureId, Seconds};

/// A line of the table. It covers the totals above the line before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InjuryRow {
    pub up_to: u16,
    pub name: String,
    /// For treatment Tests.
    pub modifier: i16,
    /// What its symptoms do to stats. The rulebook gives none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stats: Vec<(String, i16)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CriticalInjury {
    /// Tells two injuries of one name apart.
    pub serial: u32,
    pub name: String,
    pub modifier: i64,
    pub symptoms: bool,
    /// When the last attempt began that was resolved, for each level of treatment.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tried: BTreeMap<Level, Seconds>,
}

impl CriticalInjury {
    pub fn label(&self) -> Arg {
        Arg::term("injury", &self.name)
    }
}

pub fn check_table(table: &[InjuryRow]) -> Outcome {
    if table.is_empty() || !table.is_sorted_by(|one, next| one.up_to < next.up_to) {
        refuse!("virtuose-error-injury-table");
    }
    Ok(())
}

pub fn injuries(state: &State, id: CreatureId) -> &[CriticalInjury] {
    state.virtuose.injuries.get(&id).map_or(&[], Vec::as_slice)
}

/// `None` is death.
pub fn row_for(state: &State, total: i64) -> Option<&InjuryRow> {
    state.virtuose.house.injuries().iter().find(|row| total <= row.up_to.into())
}

/// The highest total that a creature survives.
pub fn highest_survived(state: &State) -> i64 {
    state.virtuose.house.injuries().last().map_or(0, |row| row.up_to.into())
}

pub fn is_named(state: &State, name: &str, typed: &str) -> bool {
    let bare = |name: &str| fold(&state.ruleset.spelling("injury", name)).replace(['(', ')'], "");
    bare(name) == bare(typed)
}

/// A creature's injuries of this name, of which there is one at least.
pub fn borne(state: &State, id: CreatureId, typed: &str) -> Result<Vec<CriticalInjury>, Refusal> {
    let all = injuries(state, id).iter();
    let alike: Vec<_> =
        all.clone().filter(|it| is_named(state, &it.name, typed)).cloned().collect();
    if alike.is_empty() {
        let near = closest(typed, all.map(|injury| injury.name.as_str()));
        refuse!("virtuose-error-not-injured", who = state.who(id), name = typed, near = near);
    }
    Ok(alike)
}

/// The table's line of this name, in either language.
pub fn row_named<'a>(state: &'a State, typed: &str) -> Result<&'a InjuryRow, Refusal> {
    let table = state.virtuose.house.injuries();
    table.iter().find(|row| is_named(state, &row.name, typed)).ok_or_else(|| {
        let near = closest(typed, table.iter().map(|row| row.name.as_str()));
        msg!("virtuose-error-no-such-injury", name = typed, near = near).into()
    })
}

pub fn inflict(tx: &mut Tx, id: CreatureId, row: &InjuryRow) -> Outcome {
    tx.expect_room(id, "injuries", injuries(tx, id).len())?;
    let serial = tx.next_serial();
    let name = row.name.clone();
    let modifier = row.modifier.into();
    let tried = BTreeMap::new();
    let injury = CriticalInjury { serial, name, modifier, symptoms: true, tried };
    tx.virtuose.injuries.edit(id).push(injury);
    tx.emit(Event::Changed(id))
}

/// What the symptoms of a creature's injuries add to a stat, by the GM's table.
pub fn modifier(state: &State, id: CreatureId, stat: &str) -> i64 {
    let showing = injuries(state, id).iter().filter(|injury| injury.symptoms);
    let table = || state.virtuose.house.injuries().iter();
    let rows = showing.filter_map(|injury| table().find(|row| row.name == injury.name));
    let modifiers =
        rows.flat_map(|row| &row.stats).filter(|(key, _)| state.stat_key(id, key) == stat);
    modifiers.map(|&(_, by)| i64::from(by)).sum()
}
