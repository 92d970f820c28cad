//! Ending a condition with an action that anyone can take: waking, dousing, stanching.

use super::bonds::{self, Bond};
use super::check::{Test, TestRoll};
use super::escape::Escape;
use super::hooks::{Timing, Usable};
use super::picker::Aim;
use super::{attack, conditions, cover};
use crate::command::{refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, Deed, Dialog, Outcome, Pick, Tx};
use crate::world::CreatureId;

pub fn give(
    tx: &mut Tx,
    by: CreatureId,
    bearer: CreatureId,
    name: Option<&str>,
    roll: &TestRoll,
) -> Outcome {
    let is_meant = |bond: &&Bond| {
        bond.lasting.aid.is_some() && name.is_none_or(|name| same_name(name, &bond.name))
    };
    let Some(bond) = bonds::on(tx, bearer).iter().find(is_meant).cloned() else {
        refuse!("fifth-error-no-hold", who = tx.who(bearer));
    };
    tx.permit(by, Deed::Act)?;
    cover::keep_the_exposed(tx, Some(by), vec![bearer])?;
    attack::count_action(tx, by, "escape")?;
    let advantage = roll.claim(tx, by)?;
    tx.log_public(msg!("fifth-log-aids", who = tx.who(by), what = label(tx, bearer, &bond)));
    if let Some((skill, dc)) = check_of(&bond) {
        let skill = tx.ruleset.spelling("stat", skill);
        let rolled = Test::Check.roll(tx, by, &skill, Some(dc.into()), advantage)?;
        tx.figure("total", rolled.total);
        tx.figure("success", rolled.success());
        if rolled.success() != Some(true) {
            return Ok(());
        }
    }
    bond.end(tx, bearer)
}

fn check_of(bond: &Bond) -> Option<(&str, i32)> {
    let (skill, dc) = bond.lasting.aid.as_ref()?.check.as_ref()?;
    Some((skill, *dc))
}

fn label(state: &State, bearer: CreatureId, bond: &Bond) -> Message {
    msg!("fifth-on", what = Arg::term("effect", &bond.name), target = state.who(bearer))
}

/// The conditions that this creature could end, each with its bearer.
fn needs(state: &State, by: CreatureId) -> Vec<(CreatureId, &Bond)> {
    let mut needs = Vec::new();
    for (&bearer, bonds) in state.fifth.bonds.iter() {
        for bond in bonds.iter().filter(|bond| bond.lasting.aid.is_some()) {
            if !state.is_dead(bearer)
                && !state.are_hostile(by, bearer)
                && cover::reaches(state, by, bearer)
            {
                needs.push((bearer, bond));
            }
        }
    }
    needs
}

pub fn usable(state: &State, id: CreatureId) -> Option<Usable> {
    let (bearer, bond) = *needs(state, id).first().filter(|_| state.may(id, Deed::Act))?;
    Some(Usable {
        name: "aid",
        label: msg!("fifth-aid"),
        text: label(state, bearer, bond),
        timing: Timing::Action,
        is_offered: false,
        aim: |state, id, _| Aim::Other(dialog(state, id)),
    })
}

fn dialog(state: &State, by: CreatureId) -> Dialog {
    let mut ways = Vec::new();
    for (who, bond) in needs(state, by) {
        let advantage = check_of(bond)
            .map(|(skill, _)| conditions::test_advantage(state, by, Test::Check, skill));
        let command = Escape {
            who,
            name: Some(bond.name.clone()),
            from: None,
            by: Some(by),
            roll: advantage.unwrap_or_default().into(),
        };
        ways.push((Choice::new(label(state, who, bond)), command));
    }
    match &ways[..] {
        [(_, only)] => Dialog::run(only.clone()),
        _ => Pick::among(msg!("fifth-aid"), ways, |_, way| Dialog::run(way.clone())).into(),
    }
}
