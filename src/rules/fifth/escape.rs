//! Breaking free of a grapple, a web or the like.

use super::bonds::{self, Bond};
use super::check::{self, Test, TestRoll};
use super::hooks::{Timing, Usable};
use super::picker::Aim;
use super::{aid, attack, conditions};
use crate::command::{Kind, command, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, Deed, Dialog, Handler, Outcome, Pick, Tx};
use crate::world::CreatureId;

const USUAL_SKILLS: [&str; 2] = ["athletics", "acrobatics"];

command! {
    pub struct Escape("escape") {
        who: CreatureId = arg(Kind::Creature),
        name: Option<String> = maybe(Kind::Name("effect")),
        from: Option<CreatureId> = keyed(Kind::AnyCreature),
        by: Option<CreatureId> = keyed(Kind::Creature),
        roll: TestRoll = group(TestRoll::parameters()),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(escape)]
}

/// Each with the DC of its check.
fn holds(state: &State, id: CreatureId) -> impl Iterator<Item = (&Bond, i64)> {
    bonds::on(state, id).iter().filter_map(|bond| Some((bond, bond.lasting.escape?.into())))
}

fn best_skill<'a>(state: &State, id: CreatureId, bond: &'a Bond) -> &'a str {
    let own = bond.lasting.escape_with.iter().map(String::as_str);
    let usual = USUAL_SKILLS.into_iter().filter(|_| bond.lasting.escape_with.is_empty());
    let bonus = |stat: &&str| check::check_bonus(state, id, stat).unwrap_or(0);
    own.chain(usual).rev().max_by_key(bonus).unwrap_or(USUAL_SKILLS[0])
}

fn escape(tx: &mut Tx, Escape { who, name, from, by, roll }: Escape) -> Outcome {
    let name = name.map(|name| tx.ruleset.spelling("effect", &name));
    let is_meant = |(bond, _): &(&Bond, i64)| {
        name.as_ref().is_none_or(|name| same_name(name, &bond.name))
            && from.is_none_or(|user| user == bond.usage.by)
    };
    let hold = holds(tx, who).find(is_meant).filter(|_| by.is_none());
    let Some((bond, dc)) = hold.map(|(bond, dc)| (bond.clone(), dc)) else {
        return aid::give(tx, by.unwrap_or(who), who, name.as_deref(), &roll);
    };
    tx.permit(who, Deed::Act)?;
    attack::count_action(tx, who, "escape")?;
    let advantage = roll.claim(tx, who)?;
    let skill = best_skill(tx, who, &bond);
    let rolled = Test::Check.roll(tx, who, skill, Some(dc), advantage)?;
    tx.figure("total", rolled.total);
    tx.figure("success", rolled.success());
    if rolled.success() == Some(true) { bond.end(tx, who) } else { Ok(()) }
}

pub fn label(state: &State, bond: &Bond, dc: i64) -> Message {
    let is_there = state.creatures.contains(&bond.usage.by);
    let from = if is_there { state.who(bond.usage.by) } else { bond.usage.label.clone().into() };
    msg!("fifth-hold", name = Arg::term("effect", &bond.name), from = from, dc = dc)
}

/// Said as the bearer's turn starts.
pub fn recall(tx: &mut Tx, id: CreatureId, bond: &Bond) {
    if let Some(dc) = bond.lasting.escape.filter(|_| tx.may(id, Deed::Act)) {
        tx.log_secret(msg!("fifth-roll-of", who = tx.who(id), what = label(tx, bond, dc.into())));
    }
}

pub fn usable(state: &State, id: CreatureId) -> Option<Usable> {
    let (bond, dc) = holds(state, id).next().filter(|_| state.may(id, Deed::Act))?;
    Some(Usable {
        name: "escape",
        label: msg!("verb-escape"),
        text: label(state, bond, dc),
        timing: Timing::Action,
        is_offered: false,
        aim: |state, id, _| Aim::Other(dialog(state, id)),
    })
}

fn dialog(state: &State, who: CreatureId) -> Dialog {
    let mut ways = Vec::new();
    for (bond, dc) in holds(state, who) {
        let skill = best_skill(state, who, bond);
        let command = Escape {
            who,
            name: Some(bond.name.clone()),
            from: Some(bond.usage.by).filter(|user| state.creatures.contains(user)),
            by: None,
            roll: conditions::test_advantage(state, who, Test::Check, skill).into(),
        };
        ways.push((Choice::new(label(state, bond, dc)), command));
    }
    match &ways[..] {
        [(_, only)] => Dialog::run(only.clone()),
        _ => Pick::among(msg!("verb-escape"), ways, |_, way| Dialog::run(way.clone())).into(),
    }
}
