//! Whom an action can take, and what its parts hang on.

use super::clause::Clause;
use super::language::Sentence;
use super::meanings::{Outcome, Test};
use crate::rules::fifth::effects::Criterion;

pub const GRAPPLED: &str = "Grappled";
const UNLIVING: [&str; 2] = ["construct", "undead"];

/// What an effect hangs on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guard {
    pub criteria: Vec<Criterion>,
    /// The one way of using the action in which it comes about, such as a charge.
    pub way: Option<&'static str>,
    /// The ways in which it does not.
    pub not_in: Vec<&'static str>,
}

impl Guard {
    pub fn add(&mut self, other: &Self) {
        self.criteria.extend(other.criteria.iter().cloned());
        self.way = other.way.or(self.way);
        self.not_in.extend(&other.not_in);
    }

    /// There is none if it hangs both on a way and on criteria, or on nothing.
    pub fn opposite(&self) -> Option<Self> {
        match (self.way, all_of(self.criteria.clone())) {
            (Some(way), None) => Some(Self { not_in: vec![way], ..Self::default() }),
            (None, Some(criterion)) => {
                Some(Self { criteria: vec![not(criterion)], ..Self::default() })
            }
            _ => None,
        }
    }

    pub fn allows(&self, way: Option<&str>) -> bool {
        self.way.is_none_or(|own| way == Some(own))
            && way.is_none_or(|way| !self.not_in.contains(&way))
    }
}

/// What a stretch of a sentence says of the targets.
#[derive(Default)]
pub struct Targets {
    pub count: Option<u8>,
    pub needs: Vec<Criterion>,
    /// Where the wordings stop.
    pub end: usize,
}

pub fn targets(sentence: &Sentence, start: usize, limit: usize) -> Targets {
    let mut targets = Targets { end: start, ..Targets::default() };
    while targets.end < limit
        && let Some(clause) = sentence.clause(&sentence.language.targets, targets.end)
    {
        if clause.meaning == Test::Count {
            targets.count = targets.count.or(clause.count());
        }
        targets.needs.extend(criteria(&clause));
        targets.end = clause.end;
    }
    targets
}

/// The tests that follow an "if", and where they end.
pub fn guard(sentence: &Sentence, start: usize, is_trailing: bool) -> Option<(Guard, usize)> {
    let language = sentence.language;
    let mut guard = Guard::default();
    let mut clause = sentence.clause(&language.tests, start)?;
    loop {
        guard.criteria.extend(criteria(&clause));
        guard.way = clause.key("way").or(guard.way);
        let end = clause.end;
        let join = sentence.clause(&language.outcomes, end);
        let join = join.filter(|join| join.meaning == Outcome::Join && join.key("and").is_some());
        let Some(join) = join else { return Some((guard, end)) };
        let again = sentence.clause(&language.outcomes, join.end);
        let from = again.filter(|again| again.meaning == Outcome::If).unwrap_or(join).end;
        match sentence.clause(&language.tests, from) {
            // In "…if it is small, and it is restrained", the last is an outcome.
            Some(next) if !is_trailing || next.key("condition").is_none() => clause = next,
            _ => return Some((guard, end)),
        }
    }
}

fn criteria(clause: &Clause<Test>) -> Vec<Criterion> {
    let size = clause.size().map(Criterion::SizeAtMost);
    let mut kinds = clause.names("kind");
    if clause.key("living").is_some() {
        kinds.extend(UNLIVING.map(str::to_owned));
    }
    let conditions = [clause.names("condition"), clause.names("state")].concat();
    let kinds = Some(kinds).filter(|kinds| !kinds.is_empty()).map(Criterion::Is);
    let bears = |criterion: fn(String) -> Criterion| {
        any_of(conditions.iter().cloned().map(criterion).collect())
    };
    let held = || bears(Criterion::BearsFromUser).unwrap_or(grappled_by_user());
    let own = match clause.meaning {
        Test::Always | Test::Count | Test::Way => vec![],
        Test::Is => vec![kinds, bears(Criterion::Bears)],
        Test::IsNot => vec![kinds.map(not), bears(Criterion::Bears).map(not)],
        Test::Held => vec![Some(held())],
        Test::NotHeld => vec![Some(not(held()))],
        Test::HpAtMost => vec![Some(Criterion::HpAtMost(clause.number().unwrap_or(0).into()))],
        Test::Felled => vec![Some(Criterion::HpAtMost(0))],
        Test::Bloodied => vec![Some(Criterion::Bloodied)],
        Test::UserBloodied => vec![Some(user_is_bloodied())],
        Test::Hurt => vec![Some(Criterion::Hurt)],
        Test::Advantage => vec![Some(Criterion::Advantage)],
        Test::HasRoom => vec![Some(has_room(GRAPPLED, clause.count().unwrap_or(1)))],
    };
    size.into_iter().chain(own.into_iter().flatten()).collect()
}

pub fn grappled_by_user() -> Criterion {
    Criterion::BearsFromUser(GRAPPLED.into())
}

pub fn user_is_bloodied() -> Criterion {
    Criterion::User(Box::new(Criterion::Bloodied))
}

/// The user has given a condition to fewer creatures than it can.
pub fn has_room(condition: &str, most: u8) -> Criterion {
    not(Criterion::Holds(condition.into(), most))
}

pub fn not(criterion: Criterion) -> Criterion {
    match criterion {
        Criterion::Not(inner) => *inner,
        _ => Criterion::Not(Box::new(criterion)),
    }
}

pub fn all_of(mut criteria: Vec<Criterion>) -> Option<Criterion> {
    if criteria.len() > 1 { Some(Criterion::All(criteria)) } else { criteria.pop() }
}

fn any_of(mut criteria: Vec<Criterion>) -> Option<Criterion> {
    if criteria.len() > 1 { Some(Criterion::Any(criteria)) } else { criteria.pop() }
}
