//! Judging what an effect or an action hangs on.

use super::effects::{Criterion, Size, Usage};
use super::targets::CREATURE_TYPES;
use super::{bonds, conditions, has_flag};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::world::CreatureId;

impl Criterion {
    pub(super) fn holds(&self, state: &State, usage: &Usage, target: CreatureId) -> bool {
        let hp = state.hp(target);
        let spelt = |kind, name: &str| state.ruleset.spelling(kind, name);
        match self {
            Self::Is(kinds) => kinds.iter().any(|kind| is(state, target, &spelt("stat", kind))),
            Self::SizeAtMost(size) => {
                state.stat_or(target, "size", Size::Medium as i64).floor() <= *size as i64
            }
            Self::HpAtMost(most) => hp.is_some_and(|hp| hp.now <= *most),
            Self::Bloodied => hp.is_some_and(|hp| hp.now * 2 <= hp.max),
            Self::Hurt => hp.is_some_and(|hp| hp.now < hp.max),
            Self::StatAtMost(stat, most) => {
                state.stat_or(target, &spelt("stat", stat), 10).floor() <= *most
            }
            Self::Bears(name) => conditions::suffers(state, target, &spelt("effect", name)),
            Self::BearsFromUser(name) => {
                bonds::is_from(state, target, &spelt("effect", name), usage.by)
            }
            Self::Holds(name, least) => {
                bonds::count_from(state, &spelt("effect", name), usage.by) >= usize::from(*least)
            }
            Self::Fighting => state.fight.is_some() && state.are_hostile(usage.by, target),
            Self::User(inner) => inner.holds(state, usage, usage.by),
            Self::Advantage => usage.had_advantage,
            Self::Critical => usage.source.critical,
            Self::Weapon => usage.source.spell.is_none(),
            Self::Not(inner) => !inner.holds(state, usage, target),
            Self::All(all) => all.iter().all(|inner| inner.holds(state, usage, target)),
            Self::Any(any) => any.iter().any(|inner| inner.holds(state, usage, target)),
        }
    }

    /// In a few words, for the sheet and for a refusal.
    pub(super) fn label(&self) -> Message {
        let labels = |all: &[Self]| Arg::list(all.iter().map(Self::label));
        let (kind, what): (&str, Arg) = match self {
            Self::Is(kinds) => ("any", Arg::list(kinds.iter().map(|kind| Arg::term("stat", kind)))),
            Self::SizeAtMost(size) => ("size", msg!("fifth-size", size = *size as i64).into()),
            Self::HpAtMost(most) => ("hp", (*most).into()),
            Self::Bloodied => ("bloodied", "".into()),
            Self::Hurt => ("hurt", "".into()),
            Self::StatAtMost(stat, most) => {
                ("most", msg!("card-stat", name = Arg::term("stat", stat), value = *most).into())
            }
            Self::Bears(name) => ("plain", Arg::term("effect", name)),
            Self::BearsFromUser(name) => ("from", Arg::term("effect", name)),
            Self::Holds(name, least) => (
                "plain",
                msg!(
                    "fifth-criterion-holds",
                    name = Arg::term("effect", name),
                    least = i64::from(*least)
                )
                .into(),
            ),
            Self::Fighting => ("fighting", "".into()),
            Self::User(inner) => ("user", inner.label().into()),
            Self::Advantage => ("advantage", "".into()),
            Self::Critical => ("critical", "".into()),
            Self::Weapon => ("plain", msg!("fifth-with-weapon").into()),
            Self::Not(inner) => ("not", inner.label().into()),
            Self::All(all) => ("plain", labels(all)),
            Self::Any(any) => ("any", labels(any)),
        };
        let is_alone = matches!(&what, Arg::List(items) if items.len() == 1);
        msg!("fifth-criterion", kind = if is_alone { "plain" } else { kind }, what = what)
    }
}

impl Usage {
    /// Whether there is a criterion, and this target meets it.
    pub fn finds(&self, state: &State, criterion: &Option<Criterion>, target: CreatureId) -> bool {
        criterion.as_ref().is_some_and(|criterion| criterion.holds(state, self, target))
    }
}

/// Heroes are seldom given a type.
pub fn is(state: &State, id: CreatureId, kind: &str) -> bool {
    has_flag(state, id, kind)
        || kind == "humanoid" && !CREATURE_TYPES.iter().any(|kind| has_flag(state, id, kind))
}
