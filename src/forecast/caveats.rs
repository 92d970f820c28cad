//! What a forecast assumed, and what it could not play.

use super::limits;
use super::{Plan, Question, Tally};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::Gap;
use crate::rules::shared::aim::Aim;
use crate::world::{CreatureId, Side};

pub struct Caveats {
    pub assumed: Vec<Message>,
    pub left_out: Vec<LeftOut>,
}

/// A gap, with all the creatures that have it.
pub struct LeftOut {
    pub who: Vec<CreatureId>,
    /// It names them.
    pub text: Message,
    pub gap: Gap,
}

impl Caveats {
    pub fn of(question: &Question, plan: &Plan) -> Self {
        let state = &plan.sample;
        let mut assumed = aims(state);
        let mut gaps: Vec<(Gap, Vec<CreatureId>)> = Vec::new();
        assumed.extend(setting(question, state));
        if let Ok(rules) = question.rules() {
            assumed.extend(rules.assumptions(state));
            let heroes_first = state.on_side(Side::Party).chain(state.on_side(Side::Foe));
            for id in heroes_first.filter(|&id| !state.is_dead(id)) {
                for gap in rules.gaps(state, id) {
                    match gaps.iter_mut().find(|(own, _)| own.text == gap.text) {
                        Some((_, who)) => who.push(id),
                        None => gaps.push((gap, vec![id])),
                    }
                }
            }
        }
        assumed.push(msg!(
            "forecast-assumes-end",
            has_rounds = state.base().rounds().is_some(),
            rounds = limits::ROUNDS,
            span = Arg::Span(limits::ROUNDS * state.base().round(state))
        ));
        let named = |(gap, who): (Gap, Vec<CreatureId>)| {
            let text = msg!("forecast-gap", who = some_of(state, &who), what = gap.text.clone());
            LeftOut { who, text, gap }
        };
        Self { assumed, left_out: gaps.into_iter().map(named).collect() }
    }

    /// The gaps, then what the rules refused in the runs.
    pub fn not_played(&self, tally: &Tally) -> Vec<Message> {
        let gaps = self.left_out.iter().map(|left_out| left_out.text.clone());
        let refusals = tally.refusals.iter().map(|(cause, runs)| {
            msg!("forecast-refused", cause = cause.clone(), runs = *runs as i64)
        });
        gaps.chain(refusals).collect()
    }
}

/// The first few by name, and how many more.
fn some_of(state: &State, ids: &[CreatureId]) -> Arg {
    const NAMED: usize = 4;
    match ids.split_at_checked(NAMED).filter(|(_, more)| more.len() > 1) {
        Some((named, more)) => {
            msg!("forecast-and-more", who = state.who_all(named), more = more.len()).into()
        }
        None => state.who_all(ids),
    }
}

fn aims(state: &State) -> Vec<Message> {
    let [party, foes] = [Side::Party, Side::Foe].map(|side| Aim::of_side(state, side).label());
    let mut lines = vec![msg!("forecast-assumes-aims", party = party, foes = foes)];
    for aim in Aim::ALL {
        let differs = |&id: &CreatureId| {
            Aim::of(state, id) == aim && Aim::of_side(state, state.side(id)) != aim
        };
        let who: Vec<_> = state.ids().filter(differs).collect();
        if !who.is_empty() {
            lines.push(msg!("log-aim", who = some_of(state, &who), aim = aim.label()));
        }
    }
    lines
}

/// Who takes part, and from when.
fn setting(question: &Question, state: &State) -> Vec<Message> {
    let asked = &question.state;
    let mut lines = vec![msg!(
        "forecast-assumes-start",
        under_way = asked.fight.is_some(),
        turns = asked.base().rounds().is_some()
    )];
    let is_neutral = |id| state.side(id) == Side::Neutral;
    let mut name = |key: &'static str, is_meant: &dyn Fn(CreatureId) -> bool| {
        let who: Vec<_> = state.ids().filter(|&id| !state.is_dead(id) && is_meant(id)).collect();
        if !who.is_empty() {
            lines.push(msg!(key, who = some_of(state, &who)));
        }
    };
    name("forecast-assumes-hidden", &|id| asked.is_hidden(id) && !is_neutral(id));
    name("forecast-assumes-neutral", &is_neutral);
    if let Some(lineup) = &question.lineup {
        name("forecast-assumes-joined", &|id| asked.side(id) == Side::Foe);
        lines.extend((!lineup.is_fixed()).then(|| msg!("forecast-assumes-rolled")));
    }
    lines
}
