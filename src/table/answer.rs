//! From the numbers that are called out to the command that settles something.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::command::{Command, Refusal, Verdict, read_amount, refuse};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Blank, Question, Way};
use crate::rules::shared::resolve::Resolve;
use crate::store::settings::CalledFirst;
use crate::world::{CreatureId, DueId};

#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Half,
    Nothing,
}

/// What has been said so far of one thing that is due.
pub struct Answer<'a> {
    pub id: DueId,
    pub question: &'a Question,
    /// With spaces between them. One at the end says that another number could follow.
    pub numbers: &'a str,
    pub called_first: CalledFirst,
    /// The targets that do not take it in full.
    pub shares: &'a BTreeMap<CreatureId, Share>,
}

/// Leaves it all to the dice. It names the creature only if its item is not the first.
pub fn resolve(state: &State, id: DueId) -> Resolve {
    let is_first = state.first_due().is_some_and(|(first, _)| first == id);
    Resolve { who: (!is_first).then(|| id.creature()), ..Resolve::default() }
}

impl Share {
    /// The shares that a question starts with.
    pub fn first(question: &Question) -> BTreeMap<CreatureId, Self> {
        let half = question.half.iter().map(|&id| (id, Self::Half));
        half.chain(question.spare.iter().map(|&id| (id, Self::Nothing))).collect()
    }
}

impl Answer<'_> {
    pub fn words(&self) -> Vec<&str> {
        let is_moot = self.question.is_void && !self.question.takes_numbers();
        self.numbers.split_whitespace().filter(|_| !is_moot).collect()
    }

    /// The way of answering that the numbers are taken for, which may have fields left over.
    pub fn way(&self) -> Option<&Way> {
        let count = (self.words().len() + usize::from(self.numbers.ends_with(' '))).max(1);
        let ways = self.question.ways.iter();
        let mut roomy = ways.clone().filter(|way| way.fields.len() >= count);
        let die_first = roomy.clone().find(|way| way.fields[0].0 == Blank::Face);
        let preferred = die_first.filter(|_| self.called_first == CalledFirst::Die);
        let as_typed = || ways.clone().find(|way| way.fields.len() == self.words().len());
        preferred.or_else(|| roomy.next()).or_else(as_typed)
    }

    /// Whether a field of its way is still to be told.
    pub fn is_partial(&self) -> bool {
        self.way().is_some_and(|way| self.words().len() < way.fields.len())
    }

    /// The faces that have been told, without any total, ready for the next number.
    pub fn dice_alone(&self) -> String {
        let told = self.way().into_iter().flat_map(|way| &way.fields).zip(self.words());
        let faces = told.filter(|((blank, _), _)| *blank == Blank::Face);
        faces.flat_map(|(_, word)| [word, " "]).collect()
    }

    /// A total that the dice cannot give, with those that they can.
    pub fn unlikely_total(&self) -> Option<(i64, RangeInclusive<i64>)> {
        let mut told = self.way()?.fields.iter().zip(self.words());
        let (_, word) = told.find(|((blank, _), _)| *blank == Blank::Total)?;
        let total = word.parse().ok()?;
        let likely = self.question.likely_totals.clone()?;
        (!likely.contains(&total)).then_some((total, likely))
    }

    pub fn command(&self, state: &State) -> Result<Command, Refusal> {
        let sharing = |share| {
            self.shares.iter().filter(|(_, own)| **own == share).map(|(&id, _)| id).collect()
        };
        let mut resolve = Resolve {
            half: sharing(Share::Half),
            spare: sharing(Share::Nothing),
            // With no share named, the rules would go back to their own.
            full: self.shares.is_empty() && !Share::first(self.question).is_empty(),
            ..resolve(state, self.id)
        };
        let words = self.words();
        if words.is_empty() {
            resolve.verdict = self.question.is_gms_call().then_some(Verdict::Pass);
            return Ok(resolve.into());
        }
        let Some(way) = self.way() else {
            let counts = Arg::list(self.question.ways.iter().map(|way| way.fields.len()));
            refuse!("flash-how-many", counts = counts)
        };
        let mut faces = Vec::new();
        for ((blank, _), word) in way.fields.iter().zip(words) {
            match blank {
                Blank::Total => resolve.verdict = Some(Verdict::Told(read_amount(word)?)),
                Blank::Face => {
                    faces.push(word.parse().map_err(|_| msg!("error-not-a-face", word = word))?)
                }
            }
        }
        Ok(Command::from(resolve).with_faces(faces))
    }
}
