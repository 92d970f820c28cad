//! Each creature's place in the order.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SetInitiative;
use crate::command::Score;
use crate::limits;
use crate::message::msg;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Outcome, Rounds, Tx};
use crate::rules::shared::add::split_number;
use crate::world::{CreatureId, Heading, Headings, RowKey, Span};

/// A seat outlasts its creature, so that what ends on that creature's turn still ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatId(pub CreatureId);

impl RowKey for SeatId {
    fn owner(&self) -> Option<CreatureId> {
        None
    }

    fn span_of(_: CreatureId) -> Option<Span<Self>> {
        None
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    score: Number,
    tie_break: Number,
    /// The creature whose lair takes this turn. Such a seat's id is no creature's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lair_of: Option<CreatureId>,
    /// The last round in which its turn came: a new initiative never gives a second turn.
    pub played: i64,
}

/// A lesser rank plays first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    pub score: Number,
    tie_break: Number,
    pub id: CreatureId,
}

impl Ord for Rank {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |rank: &Self| (Reverse((rank.score, rank.tie_break)), rank.id);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Rank {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Heading<SeatId, Seat> for Rank {
    fn of(id: &SeatId, seat: &Seat) -> Headings<Self> {
        Headings::from([seat.rank(id.0)])
    }
}

impl Seat {
    /// A lair loses every tie.
    pub fn for_lair(host: CreatureId, count: i64) -> Self {
        let tie_break = (-limits::NUMBER).into();
        Self { score: count.into(), tie_break, lair_of: Some(host), played: 0 }
    }

    pub fn rank(&self, id: CreatureId) -> Rank {
        Rank { score: self.score, tie_break: self.tie_break, id }
    }
}

/// Every seat from the top of the round, with those of the dead and the gone.
pub fn order(state: &State) -> impl Iterator<Item = Rank> {
    order_after(state, None)
}

/// The same from just after this rank.
pub fn order_after(state: &State, passed: Option<Rank>) -> impl Iterator<Item = Rank> {
    let top = Rank { score: i64::MAX.into(), tie_break: Number::ZERO, id: CreatureId::default() };
    let ranks = state.turns.seats.listed_from(passed.unwrap_or(top)).map(|(&rank, _)| rank);
    ranks.filter(move |&rank| Some(rank) != passed)
}

pub fn score(state: &State, id: CreatureId) -> Option<Number> {
    state.turns.seats.get(&SeatId(id)).map(|seat| seat.score)
}

fn seat(tx: &mut Tx, rules: &dyn Rounds, ids: &[CreatureId], score: Number) {
    for &id in ids {
        let played = tx.turns.seats.get(&SeatId(id)).map_or(0, |seat| seat.played);
        let tie_break = rules.tie_break(tx, id);
        tx.turns.seats.put(SeatId(id), Seat { score, tie_break, played, lair_of: None });
    }
}

/// Seats creatures at a score that is not their own roll, and so is not in the log yet.
fn assign(tx: &mut Tx, rules: &dyn Rounds, ids: &[CreatureId], score: Number) {
    seat(tx, rules, ids, score);
    tx.log_public(msg!("turns-log-initiative", who = tx.who_all(ids), score = score));
}

pub fn refresh_tie_break(tx: &mut Tx, rules: &dyn Rounds, id: CreatureId) {
    let tie_break = rules.tie_break(tx, id);
    tx.turns.seats.update(&SeatId(id), |seat| seat.tie_break = tie_break);
}

pub fn set(tx: &mut Tx, SetInitiative { who, initiative }: SetInitiative) -> Outcome {
    let Some(rules) = tx.base().rounds() else { return Ok(()) };
    let Some(initiative) = initiative else {
        return who.iter().try_for_each(|&id| take_seat(tx, rules, id, Some(id)));
    };
    let score = match initiative {
        Score::Exact(score) => score,
        Score::Rolled(dice) => {
            let roll = tx.roll(&dice, None, msg!("turns-roll-initiative"))?;
            if dice.constant().is_none() {
                tx.log_secret(msg!("log-roll", working = roll.working, total = roll.total));
            }
            roll.total.into()
        }
    };
    assign(tx, rules, &who, score);
    Ok(())
}

/// Rolls for one creature, unless sides roll as one and its own has rolled already.
fn take_seat(
    tx: &mut Tx,
    rules: &dyn Rounds,
    id: CreatureId,
    roller: Option<CreatureId>,
) -> Outcome {
    if rules.rolls_by_side(tx) {
        let of_side = tx.on_side(tx.side(id)).find_map(|ally| score(tx, ally));
        if let Some(score) = of_side {
            assign(tx, rules, &[id], score);
            return Ok(());
        }
    }
    let score = rules.roll_initiative(tx, id, roller)?;
    seat(tx, rules, &[id], score.into());
    Ok(())
}

fn lacks_seat(state: &State, id: CreatureId) -> bool {
    !state.is_dead(id) && score(state, id).is_none()
}

/// Rolls for each living creature that has no initiative. `roller` says whose dice they are.
pub fn roll_missing(
    tx: &mut Tx,
    rules: &dyn Rounds,
    roller: fn(CreatureId) -> Option<CreatureId>,
) -> Outcome {
    for id in tx.ids().filter(|&id| lacks_seat(tx, id)).collect::<Vec<_>>() {
        take_seat(tx, rules, id, roller(id))?;
    }
    Ok(())
}

/// Seats one who comes into a fight that has begun.
pub fn join(tx: &mut Tx, rules: &dyn Rounds, id: CreatureId) -> Outcome {
    if super::round(tx).is_some() && lacks_seat(tx, id) {
        take_seat(tx, rules, id, Some(id))?;
    }
    Ok(())
}

/// The living, the party first and one by one, then the others by name and initiative. Where sides
/// roll as one, each is a pack.
pub fn packs(state: &State) -> Vec<Vec<CreatureId>> {
    let by_side = rolls_by_side(state);
    let mut packs: BTreeMap<_, Vec<CreatureId>> = BTreeMap::new();
    for id in state.ids().filter(|&id| !state.is_dead(id)) {
        let name = match state.is_party(id) {
            _ if by_side => "",
            true => state.name(id),
            false => split_number(state.name(id)).0,
        };
        packs.entry((state.side(id), name, score(state, id))).or_default().push(id);
    }
    let mut packs: Vec<_> = packs.into_values().collect();
    packs.sort_by_key(|pack| (state.side(pack[0]), pack[0]));
    packs
}

/// One roll for each of the GM's packs.
pub fn roll_packs(tx: &mut Tx, rules: &dyn Rounds) -> Outcome {
    for pack in packs(tx) {
        if !tx.is_party(pack[0]) && lacks_seat(tx, pack[0]) {
            let score = rules.roll_initiative(tx, pack[0], None)?;
            assign(tx, rules, &pack, score.into());
        }
    }
    Ok(())
}

pub fn rolls_by_side(state: &State) -> bool {
    state.base().rounds().is_some_and(|rules| rules.rolls_by_side(state))
}

/// A new roll for each pack and each hero, as a round begins.
pub fn roll_anew(tx: &mut Tx, rules: &dyn Rounds) -> Outcome {
    for pack in packs(tx) {
        let roller = Some(pack[0]).filter(|&id| tx.is_party(id));
        let score = rules.roll_initiative(tx, pack[0], roller)?;
        assign(tx, rules, &pack, score.into());
    }
    Ok(())
}
