//! From what happens in a fight to the traits that wait for it.

use super::outburst::{self, Outburst};
use super::{Rule, When, edges, reminders, rules, survival};
use crate::rules::State;
use crate::rules::fifth::effects::Rolls;
use crate::rules::fifth::hooks::{D20, Trigger};
use crate::rules::fifth::lingering::Weapon;
use crate::rules::fifth::sheet::Action;
use crate::rules::fifth::stat_block;
use crate::rules::kit::{Event, Harm, Outcome, Tx};
use crate::rules::turns;
use crate::world::{CreatureId, Life};

/// Whom a trait that comes up would work on.
#[derive(Clone, Copy)]
enum Aim {
    /// Whoever is within its reach.
    Around,
    /// This creature, if it is within its reach.
    IfNear(CreatureId),
    /// This creature, with no question.
    At(CreatureId),
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::TurnStarted(id) => {
            if has_any(tx, id) && tx.is_up(id) {
                if tx.is_logged() {
                    reminders::introduce(tx, id);
                }
                let is_first = turns::round(tx) == Some(1);
                play(tx, id, Aim::Around, |_, when| is_first && *when == When::FirstTurn)?;
                occur(tx, id, Aim::Around, |_, when| *when == When::TurnStart)?;
            }
            for_enemies(tx, id, &When::EnemyTurnStart)
        }
        Event::TurnEnded(id) => {
            if has_any(tx, id) && tx.is_up(id) {
                occur(tx, id, Aim::Around, |_, when| *when == When::TurnEnd)?;
            }
            for_enemies(tx, id, &When::EnemyTurnEnd)
        }
        Event::LifeChanged { id, from } => {
            let is_dies = |_: &State, when: &When| *when == When::Dies;
            if from == Life::Up {
                for power in waiting(tx, id, is_dies) {
                    reminders::show_now(tx, id, &power);
                }
            }
            if tx.is_dead(id) { play(tx, id, Aim::Around, is_dies) } else { Ok(()) }
        }
        Event::FightEnded => {
            tx.fifth.reminded.set(Default::default());
            outburst::part_all(tx);
            Ok(())
        }
        _ => Ok(()),
    }
}

pub fn on(tx: &mut Tx, trigger: Trigger) -> Outcome {
    match trigger {
        Trigger::Attacked { by, target, .. } if !has_any(tx, by) && !has_any(tx, target) => Ok(()),
        Trigger::Attacked { by, target, has_hit, is_melee, is_weapon } => {
            let weapon = match (is_weapon, is_melee) {
                (false, _) => Weapon::None,
                (true, true) => Weapon::Melee,
                (true, false) => Weapon::Ranged,
            };
            outburst::note_distance(tx, by, target, is_melee);
            occur(tx, by, Aim::At(target), |_, when| match when {
                When::Rolls(rolls) => rolls.include(D20::Attack { target }, weapon),
                When::Hits => has_hit,
                _ => false,
            })?;
            occur(tx, target, Aim::At(by), |_, when| match when {
                When::Rolls(Rolls::Attacked) => true,
                When::HitInMelee => has_hit && is_melee,
                _ => false,
            })
        }
        Trigger::BlowTold { by, target } => {
            let is_hit = |_: &State, when: &When| *when == When::HitInMelee;
            let Some(by) = by else {
                // With nobody to answer, what it would do is the GM's to play.
                let all =
                    rules(tx, target).filter(|(_, rule)| rule.moment() == Some(&When::HitInMelee));
                let all: Vec<_> = all.map(|(power, _)| power.clone()).collect();
                all.iter().for_each(|power| reminders::show(tx, target, power));
                return Ok(());
            };
            outburst::note_distance(tx, by, target, true);
            occur(tx, target, Aim::IfNear(by), is_hit)
        }
        Trigger::Damaged { harm, suffered: 1.. } => damaged(tx, harm),
        Trigger::Rolled { id, roll } => occur(
            tx,
            id,
            Aim::At(id),
            |state, when| matches!(when, When::Rolls(rolls) if edges::covers(state, id, rolls, roll)),
        ),
        Trigger::SavedBlindly { id, ability } => {
            let roll = D20::Save { ability, against: None, is_magic: false };
            let might_tilt = |rule: &Rule| {
                rule.tilt().is_some_and(|(to, ..)| {
                    to.iter().any(|rolls| rolls.include(roll, Weapon::None))
                })
            };
            let doubtful = rules(tx, id).filter(|(_, rule)| might_tilt(rule));
            for power in doubtful.map(|(power, _)| power.clone()).collect::<Vec<_>>() {
                reminders::show(tx, id, &power);
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

fn has_any(state: &State, id: CreatureId) -> bool {
    !stat_block(state, id).traits.is_empty()
}

fn damaged(tx: &mut Tx, harm: &Harm) -> Outcome {
    let aim = harm.blow.by.map_or(Aim::Around, Aim::IfNear);
    if !tx.is_dead(harm.target) {
        occur(tx, harm.target, aim, |state, when| match when {
            When::Takes(kind) => survival::has_hurt_with(state, harm, std::slice::from_ref(kind)),
            _ => *when == When::Damaged,
        })?;
    }
    match harm.blow.by.filter(|_| harm.from > 0 && harm.taken >= harm.from) {
        Some(by) => occur(tx, by, Aim::At(harm.target), |_, when| *when == When::Fells),
        None => Ok(()),
    }
}

fn for_enemies(tx: &mut Tx, id: CreatureId, moment: &When) -> Outcome {
    let mut owners = Vec::new();
    for (&owner, sheet) in tx.fifth.sheets.iter() {
        let waits = |power: &Action| power.rules.iter().any(|rule| rule.moment() == Some(moment));
        if sheet.traits.iter().any(waits) && tx.are_hostile(owner, id) && tx.is_up(owner) {
            owners.push(owner);
        }
    }
    for owner in owners {
        let is_now = |_: &State, when: &When| when == moment;
        if tx.is_logged() && !tx.is_dead(id) {
            for power in waiting(tx, owner, is_now) {
                reminders::show_for(tx, owner, &power, id);
            }
        }
        play(tx, owner, Aim::IfNear(id), is_now)?;
    }
    Ok(())
}

impl Rule {
    fn moment(&self) -> Option<&When> {
        match self {
            Self::Reminder(when) | Self::Plays { when, .. } => Some(when),
            _ => None,
        }
    }
}

/// The traits that are to be shown at such a moment.
fn waiting(
    state: &State,
    owner: CreatureId,
    is_now: impl Fn(&State, &When) -> bool,
) -> Vec<Action> {
    let shown = rules(state, owner)
        .filter(|(_, rule)| matches!(rule, Rule::Reminder(when) if is_now(state, when)));
    shown.map(|(power, _)| power.clone()).collect()
}

fn occur(
    tx: &mut Tx,
    owner: CreatureId,
    aim: Aim,
    is_now: impl Fn(&State, &When) -> bool,
) -> Outcome {
    if !has_any(tx, owner) {
        return Ok(());
    }
    if tx.is_logged() {
        for power in waiting(tx, owner, &is_now) {
            reminders::show(tx, owner, &power);
        }
    }
    play(tx, owner, aim, is_now)
}

fn play(
    tx: &mut Tx,
    owner: CreatureId,
    aim: Aim,
    is_now: impl Fn(&State, &When) -> bool,
) -> Outcome {
    let mut coming = Vec::new();
    for (power, rule) in rules(tx, owner) {
        if let Rule::Plays { when, feet } = rule
            && is_now(tx, when)
        {
            coming.push((power.clone(), *feet));
        }
    }
    for (power, feet) in coming {
        let name = power.name.clone();
        match aim {
            _ if !power.needs_target() => outburst::carry_out(tx, owner, &power, &[owner])?,
            Aim::At(target) if !outburst::suits(tx, owner, &power, target) => {}
            Aim::At(target) => outburst::carry_out(tx, owner, &power, &[target])?,
            Aim::IfNear(target) => {
                Outburst { name, feet, only: Some(target) }.ask(tx, owner, &power)
            }
            Aim::Around => Outburst { name, feet, only: None }.ask(tx, owner, &power),
        }
    }
    Ok(())
}
