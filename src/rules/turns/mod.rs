//! Initiative, rounds and turns, for the bases that have them.
//!
//! A base opts in by answering [`Base::rounds`], by listing [`commands`] and [`jobs`] among its
//! own, and by handing its `anchor_after`, `turns` and `cue` to the functions of those names here.

mod advance;
mod anchors;
mod cue;
mod initiative;
mod lairs;
mod moves;

pub use advance::has_played;
pub use anchors::{anchor_after, next_turn, rounds_later};
pub use cue::{cue, end_of_turn, jobs};
pub use initiative::set as set_initiative;
pub use lairs::lair_in_turn;
pub use moves::{end_turn_move, initiative_move, is_free_to_act};

use initiative::{Rank, Seat, SeatId};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::command::{Kind, Score, command};
use crate::message::Message;
use crate::rules::State;
use crate::rules::kit::{
    Event, Fact, Handler, Json, Outcome, Rules, TurnOrder, Tx, due_items, extend_json, tasks,
};
use crate::rules::shared::fight::{self, StartFight};
use crate::rules::shared::time::{self, Next};
use crate::world::{CreatureId, Indexed, Life, Seconds, Single, rows};

pub struct Turns;
pub const RULES: Turns = Turns;

tasks!();
due_items!();

rows! {
    pub struct Tables, TablesChange {
        Seat seats: Indexed<SeatId, Seat, Rank>,
        /// `None` outside a fight.
        Round round: Single<Option<Round>>,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// 0 while the table is still calling out its initiative.
    number: i64,
    /// The last turn to have begun in this round, as its creature ranked then.
    turn: Option<Rank>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Stage {
    InTurn,
    #[default]
    BetweenTurns,
    /// Every turn has been taken, and something stopped the clock short of this second.
    Until(Seconds),
}

command! {
    pub struct SetInitiative("init") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
        /// With none, each rolls by the rules.
        initiative: Option<Score> = maybe(Kind::Score),
    }

    pub struct Muster("muster") {
        name: Option<String> = maybe(Kind::Text),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![
        Handler::of(initiative::set),
        Handler::of(muster),
        Handler::of(|tx, Next {}| match *tx.turns.round {
            Some(_) => advance::next(tx),
            None => time::next(tx),
        }),
    ]
}

/// `fight`, but round 1 waits for `next`, so that the players can call out their initiative.
fn muster(tx: &mut Tx, Muster { name }: Muster) -> Outcome {
    if tx.fight.is_none() {
        tx.turns.round.set(Some(Round::default()));
    }
    fight::fight(tx, StartFight { name })?;
    if tx.fight.is_none() {
        tx.turns.round.set(None);
    }
    Ok(())
}

/// The round under way, from 1.
pub fn round(state: &State) -> Option<i64> {
    state.turns.round.map(|round| round.number).filter(|&number| number > 0)
}

/// Whose turn it is.
pub fn current(state: &State) -> Option<CreatureId> {
    let round = state.turns.round.filter(|round| round.stage == Stage::InTurn)?;
    round.turn.map(|rank| rank.id).filter(|id| state.creatures.contains(id))
}

/// The last turn to have begun, even if it is over.
fn latest(state: &State) -> Option<CreatureId> {
    Some((*state.turns.round)?.turn?.id)
}

pub fn turns(state: &State) -> Option<TurnOrder> {
    let round = round(state)?;
    let current = latest(state)?;
    let ranks = initiative::order(state);
    let shown = ranks.filter(|rank| rank.id == current || !state.is_dead(rank.id));
    let present = shown.filter(|rank| state.creatures.contains(&rank.id));
    Some(TurnOrder {
        round,
        order: present.map(|rank| (rank.id, rank.score)).collect(),
        lairs: lairs::turns(state, current),
        current,
    })
}

impl Rules for Turns {
    fn id(&self) -> &'static str {
        "turns"
    }

    fn commands(&self) -> Vec<Handler> {
        Vec::new()
    }

    fn fact<'a>(&self, line: &'a Message) -> Option<Fact<'a>> {
        let begins = ["turns-log-round", "turns-log-turn", "turns-log-lair"];
        begins.contains(&line.key.as_ref()).then_some(Fact::TurnBegan)
    }

    fn game_json(&self, state: &State, json: &mut Json) {
        if state.base().rounds().is_some() {
            let turn = latest(state).filter(|id| state.creatures.contains(id));
            let turn = turn.map(|id| state.name(id));
            extend_json(json, json!({ "round": round(state), "turn": turn }));
            if let Some(host) = lair_in_turn(state) {
                json.insert("lair".into(), json!(state.name(host)));
            }
        }
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        if state.base().rounds().is_some() {
            json.insert("initiative".into(), json!(initiative::score(state, id)));
        }
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        let Some(rules) = tx.base().rounds() else { return Ok(()) };
        match *event {
            Event::FightStarted if tx.turns.round.is_some() => initiative::roll_packs(tx, rules),
            Event::FightStarted => {
                initiative::roll_missing(tx, rules, Some)?;
                advance::first_round(tx)
            }
            Event::Added(id) | Event::LifeChanged { id, from: Life::Dead } => {
                lairs::seat(tx, rules, id);
                initiative::join(tx, rules, id)
            }
            Event::Changed(id) => {
                initiative::refresh_tie_break(tx, rules, id);
                lairs::seat(tx, rules, id);
                Ok(())
            }
            Event::FightEnded => {
                anchors::turn_into_seconds(tx);
                tx.turns = Tables::default();
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
