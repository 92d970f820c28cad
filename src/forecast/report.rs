//! A forecast in words and bars, for the screen and the shell alike.

use serde::Deserialize;

use super::balance::Proposal;
use super::tally::{Fate, Share, TENTHS};
use super::{Question, Tally};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Chip, Tone};
use crate::rules::shared::add::template_of;
use crate::rules::shared::lineup::Lineup;
use crate::world::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Fair,
    Hard,
    Deadly,
}

/// The least chance to win of each difficulty, in percent. Ours: no rulebook has such bands.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bands {
    pub easy: u8,
    pub fair: u8,
    pub hard: u8,
}

impl Default for Bands {
    fn default() -> Self {
        Self { easy: 97, fair: 80, hard: 50 }
    }
}

impl Bands {
    pub fn check(self) -> Result<(), Message> {
        let falls = 100 >= self.easy && self.easy > self.fair && self.fair > self.hard;
        (falls && self.hard > 0).then_some(()).ok_or_else(|| msg!("forecast-error-bands"))
    }

    /// The chance to win that a proposal tries for.
    pub(super) fn ideal(self, difficulty: Difficulty) -> f64 {
        let (low, high) = match difficulty {
            Difficulty::Easy => (self.easy, self.easy),
            Difficulty::Fair => (self.fair, self.easy),
            Difficulty::Hard => (self.hard, self.fair),
            Difficulty::Deadly => (0, self.hard),
        };
        f64::from(low).midpoint(high.into()) / 100.0
    }

    /// It goes by the figure as it is shown.
    pub fn judge(self, win: Share) -> Difficulty {
        match (win.value() * 100.0).round() as u8 {
            percent if percent >= self.easy => Difficulty::Easy,
            percent if percent >= self.fair => Difficulty::Fair,
            percent if percent >= self.hard => Difficulty::Hard,
            _ => Difficulty::Deadly,
        }
    }
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Fair, Self::Hard, Self::Deadly];

    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Fair => "fair",
            Self::Hard => "hard",
            Self::Deadly => "deadly",
        }
    }

    pub fn label(self) -> Arg {
        Arg::term("difficulty", self.word())
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Easy | Self::Fair => Tone::Good,
            Self::Hard => Tone::Warning,
            Self::Deadly => Tone::Danger,
        }
    }
}

/// Rounding never makes a certainty of what is not one.
pub fn percent(share: Share) -> Message {
    let value: Arg = match (share.value() * 100.0).round() as i64 {
        0 if share.count > 0 => "<1".into(),
        100 if share.count < share.of => ">99".into(),
        whole => whole.into(),
    };
    msg!("forecast-percent", value = value)
}

fn points(margin: f64) -> Number {
    Number::from_f64((margin * 1000.0).ceil() / 10.0)
}

fn with_margin(share: Share) -> Message {
    msg!("forecast-with-margin", share = percent(share), margin = Arg::Num(points(share.margin())))
}

fn tenths(value: f64) -> Message {
    Message::plain(Number::from_f64((value * 10.0).round() / 10.0))
}

fn verdict(tally: &Tally, bands: Bands) -> Chip {
    let share = with_margin(tally.win());
    if tally.is_stalemate() {
        let band = msg!("forecast-chart-undecided");
        return Tone::Warning.chip(msg!("forecast-win", share = share, band = band));
    }
    let difficulty = bands.judge(tally.win());
    difficulty.tone().chip(msg!("forecast-win", share = share, band = difficulty.label()))
}

/// The chance to win, the length, and the risks to the party.
pub fn headline(state: &State, tally: &Tally, bands: Bands) -> Vec<Chip> {
    let length = msg!(
        "forecast-length",
        turns = state.base().rounds().is_some(),
        usual = tally.length_at(50),
        least = tally.length_at(10),
        most = tally.length_at(90)
    );
    let share = |count| with_margin(tally.share(count));
    let mut chips = vec![
        verdict(tally, bands),
        Tone::Plain.chip(length),
        Tone::Plain.chip(msg!("forecast-any-falls", share = share(tally.any_hero_falls))),
        Tone::Plain.chip(msg!("forecast-any-dies", share = share(tally.any_hero_dies))),
    ];
    if tally.undecided.runs > 0 {
        let undecided = msg!("forecast-undecided", share = share(tally.undecided.runs));
        chips.push(Tone::Warning.chip(undecided));
    }
    chips
}

/// Headings, then a row for each creature of these sides.
pub fn table(tally: &Tally, sides: &[Side]) -> Vec<Vec<Chip>> {
    let headings = [
        msg!("forecast-runs", runs = tally.runs as i64),
        msg!("forecast-column-falls"),
        msg!("forecast-column-dies"),
        msg!("forecast-column-hp"),
    ];
    let mut rows = vec![headings.map(|heading| Tone::Quiet.chip(heading)).to_vec()];
    for &side in sides {
        rows.extend(tally.on_side(side).map(|fate| row(tally, fate)));
    }
    rows
}

fn row(tally: &Tally, fate: &Fate) -> Vec<Chip> {
    let risk = |count, worrying: f64, tone: Tone| {
        let share = fate.share(count);
        let is_worrying = fate.side == Side::Party && share.value() >= worrying;
        if is_worrying { tone } else { Tone::Plain }.chip(percent(share))
    };
    let whole = |sum| fate.mean(sum).round() as i64;
    let hp = msg!("forecast-of", left = whole(fate.hp.now), max = whole(fate.hp.max));
    let mut more = Vec::new();
    for (name, pool) in fate.pools.iter().filter(|(_, pool)| pool.max > 0) {
        let left = msg!("forecast-of", left = tenths(fate.mean(pool.now)), max = whole(pool.max));
        more.push(msg!("card-stat", name = Arg::term("pool", name), value = left));
    }
    if fate.runs < tally.runs {
        more.push(msg!("forecast-present", share = percent(tally.share(fate.runs))));
    }
    vec![
        Tone::Plain.chip(Message::plain(&fate.name)),
        risk(fate.falls, 0.25, Tone::Warning),
        risk(fate.dies, 0.05, Tone::Danger),
        Tone::Plain.chip(hp),
        Tone::Quiet.chip(Message::plain(Arg::list(more))),
    ]
}

/// How the runs ended, a bar for each fifth of the party's HP. The longest is `width` long.
pub fn chart(tally: &Tally, width: u64) -> Vec<Vec<Chip>> {
    let mut bars = Vec::new();
    for (place, pair) in tally.won.chunks(2).enumerate().rev() {
        let from = place * 2 * 100 / TENTHS;
        let label = msg!("forecast-chart-won", from = from, to = from + 2 * 100 / TENTHS);
        bars.push((label, pair.iter().map(|bin| bin.runs).sum(), Tone::Good));
    }
    if tally.undecided.runs > 0 {
        bars.push((msg!("forecast-chart-undecided"), tally.undecided.runs, Tone::Warning));
    }
    bars.push((msg!("forecast-chart-lost"), tally.lost.runs, Tone::Danger));
    let longest = bars.iter().map(|(_, runs, _)| *runs).max().unwrap_or(0).max(1);
    let row = |(label, runs, tone): (Message, u64, Tone)| {
        let bar = "■".repeat((runs * width).div_ceil(longest) as usize);
        let share = percent(tally.share(runs));
        vec![Tone::Quiet.chip(label), Tone::Plain.chip(share), tone.chip(Message::plain(bar))]
    };
    bars.into_iter().map(row).collect()
}

/// The chart in one line: the losses, then the wins from the least HP left to the most.
pub fn sparkline(tally: &Tally) -> Vec<Chip> {
    const HEIGHTS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let not_won = tally.lost.runs + tally.undecided.runs;
    let tallest = tally.won.iter().map(|bin| bin.runs).fold(not_won, u64::max).max(1);
    let bar = |runs: u64| HEIGHTS[(runs * 8).div_ceil(tallest) as usize];
    let wins: String = tally.won.iter().map(|bin| bar(bin.runs)).collect();
    vec![
        Tone::Danger.chip(msg!("forecast-spark-lost", bar = bar(not_won).to_string())),
        Tone::Good.chip(msg!("forecast-spark-won", bars = wins)),
    ]
}

pub fn proposal(lineup: &Lineup, proposal: &Proposal) -> Message {
    let lines = lineup.lines.iter().zip(&proposal.counts).filter(|(_, count)| **count > 0);
    let foes = Arg::list(lines.map(|((entry, _), count)| format!("{count} × {}", entry.name)));
    msg!("forecast-proposal", foes = foes, share = with_margin(proposal.win))
}

/// What the ruleset's own formula makes of the fight, if it has one. Numbers that are rolled count
/// as their average.
pub fn rating(Question { state, lineup, .. }: &Question) -> Vec<Message> {
    let living = |side| -> Vec<_> {
        let ids = state.on_side(side).filter(|&id| !state.is_dead(id));
        ids.map(|id| template_of(state, id)).collect()
    };
    let party = living(Side::Party);
    let present = living(Side::Foe);
    let mut foes: Vec<_> = present.iter().map(|entry| (entry, 1)).collect();
    for (entry, count) in lineup.iter().flat_map(|lineup| &lineup.lines) {
        if entry.side == Side::Foe {
            foes.push((entry, count.mean().round().max(0.0) as i64));
        }
    }
    state.base().rate_encounter(&party.iter().collect::<Vec<_>>(), &foes)
}
