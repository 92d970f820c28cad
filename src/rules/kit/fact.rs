//! What a line of the log says happened, for recaps and summaries to count.
//!
//! A save keeps only the line, so the rules that logged it are asked what it means.

use crate::message::{Arg, Message};
use crate::rules::Ruleset;
use crate::world::{CreatureId, Life, Seconds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact<'a> {
    /// The name is empty if it has none.
    FightStarted {
        name: &'a str,
    },
    FightEnded {
        lasted: Seconds,
    },
    /// An action has been settled. The lines that follow say what it did.
    Landed {
        who: Named<'a>,
        what: &'a Arg,
        landing: Landing,
    },
    Harmed {
        who: Named<'a>,
        by: Option<Named<'a>>,
        amount: i64,
        from: i64,
        to: i64,
    },
    Healed {
        who: Named<'a>,
        amount: i64,
        from: i64,
        to: i64,
    },
    Affected {
        who: Named<'a>,
        effect: &'a Arg,
    },
    /// What a creature was doing has ended early.
    Interrupted,
    /// The arithmetic of a roll.
    Working,
    /// Something that the timeline shows as well, such as an action that starts.
    Routine,
    /// A turn or a round has begun.
    TurnBegan,
    LifeChanged {
        who: Named<'a>,
        from: Life,
        to: Life,
    },
    Injured {
        who: Named<'a>,
        injury: &'a str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landing {
    Succeeded,
    Critical,
    /// It was aimed at someone.
    Missed,
    Failed,
    ReachedNobody,
}

/// A creature, under the name that it had then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Named<'a> {
    pub id: CreatureId,
    pub name: &'a str,
}

impl<'a> Named<'a> {
    /// The creature that is this argument of a line.
    pub fn of(line: &'a Message, argument: &str) -> Option<Self> {
        let Arg::Who(id, name) = line.arg(argument)? else { return None };
        Some(Self { id: CreatureId(*id), name })
    }
}

impl Ruleset {
    pub fn fact(self, line: &Message) -> Option<Fact<'_>> {
        self.rules().find_map(|rules| rules.fact(line))
    }
}
