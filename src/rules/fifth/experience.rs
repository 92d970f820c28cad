//! Experience points: what a foe is worth, an encounter's budget, and the award after a fight.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::CREATURE_TYPES;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::kit::{Event, Facets, Outcome, Template, Tx};
use crate::world::Side;
use crate::{assets, limits};

/// For a hero, what it has earned. For a foe, what it is worth if not what its rating says.
const XP: &str = "xp";
const CHALLENGE: &str = "cr";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tables {
    by_challenge: Vec<(Number, i64)>,
    /// For each level from 1: low, moderate and high.
    budgets: Vec<[i64; 3]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| assets::load("5e/experience.ron"));

type Stats = BTreeMap<String, Number>;

fn worth(stats: &Stats) -> Option<i64> {
    if let Some(own) = stats.get(XP) {
        return Some(own.floor().max(0));
    }
    let challenge = stats.get(CHALLENGE)?;
    TABLES.by_challenge.iter().rfind(|(own, _)| own <= challenge).map(|&(_, xp)| xp)
}

fn budget_of(hero: &Template) -> Option<[i64; 3]> {
    let level = hero.stats.get("level").or(hero.stats.get("warlock"))?.floor();
    let place = usize::try_from(level - 1).ok()?;
    TABLES.budgets.get(place).or(TABLES.budgets.last()).copied()
}

pub fn facets(entry: &Template) -> Facets {
    let is_marked = |kind: &&str| entry.stats.get(*kind).is_some_and(|&flag| flag > Number::ZERO);
    let rank = entry.stats.get(CHALLENGE).map(|&challenge| (CHALLENGE, challenge));
    Facets { kind: CREATURE_TYPES.into_iter().find(is_marked), rank }
}

/// The foes' XP against the party's budget, then what the sums leave out, then the credit.
pub fn rate(party: &[&Template], foes: &[(&Template, i64)]) -> Vec<Message> {
    let mut xp = 0;
    let mut unrated = Vec::new();
    for (foe, count) in foes.iter().filter(|(foe, _)| foe.side == Side::Foe) {
        match worth(&foe.stats) {
            Some(each) => xp += each * count,
            None => unrated.push(&foe.name),
        }
    }
    let budgets: Option<Vec<_>> = party.iter().map(|hero| budget_of(hero)).collect();
    let budgets = budgets.filter(|budgets| !budgets.is_empty());
    let mut lines = Vec::new();
    match &budgets {
        Some(budgets) => {
            let [low, moderate, high] =
                [0, 1, 2].map(|column| budgets.iter().map(|own| own[column]).sum::<i64>());
            let steps = [("low", low), ("moderate", moderate), ("high", high)];
            let grade =
                steps.into_iter().find(|&(_, most)| xp <= most).map_or("over", |step| step.0);
            lines.push(msg!(
                "fifth-xp-budget",
                xp = xp,
                grade = grade,
                low = low,
                moderate = moderate,
                high = high
            ));
        }
        None => lines.push(msg!("fifth-xp-no-budget", xp = xp)),
    }
    if !unrated.is_empty() {
        lines.push(msg!("fifth-xp-unrated", who = Arg::list(unrated)));
    }
    lines.extend(budgets.map(|_| msg!("fifth-xp-credit")));
    lines
}

/// The living heroes share what the foes who fell in this fight were worth.
pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    if !matches!(event, Event::FightEnded) || tx.fight.is_none() {
        return Ok(());
    }
    let mut earned = 0;
    let mut standing = 0;
    for id in tx.on_side(Side::Foe) {
        let xp = tx.stats.get(&id).and_then(worth).unwrap_or(0);
        if tx.is_up(id) {
            standing += xp;
        } else if tx.tallies.get(&id).is_some_and(|tally| tally.falls > 0) {
            earned += xp;
        }
    }
    let heroes: Vec<_> = tx.on_side(Side::Party).filter(|&id| !tx.is_dead(id)).collect();
    // What the heroes have summoned or raised takes no share.
    let is_hero = |&id: &_| {
        tx.base_stat(id, CHALLENGE).is_none() && tx.stat_or(id, "death_saves", 1) > Number::ZERO
    };
    let heroes: Vec<_> = heroes.into_iter().filter(is_hero).collect();
    if heroes.is_empty() {
        return Ok(());
    }
    let each = earned / heroes.len() as i64;
    if each > 0 {
        tx.log_secret(msg!("fifth-log-xp", xp = earned, each = each, who = tx.who_all(&heroes)));
        for &id in &heroes {
            let total = tx.base_stat(id, XP).map_or(0, Number::floor) + each;
            tx.stats.edit(id).insert(XP.to_owned(), total.min(limits::NUMBER).into());
        }
    }
    if standing > 0 {
        let each = standing / heroes.len() as i64;
        tx.log_secret(msg!("fifth-log-xp-standing", xp = standing, each = each));
    }
    Ok(())
}
