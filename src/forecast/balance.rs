//! The numbers of an encounter's foes that would make it easy, fair, hard or deadly.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicBool;

use super::Question;
use super::report::{Bands, Difficulty};
use super::tally::Share;
use crate::number::Number;
use crate::rules::shared::lineup::Lineup;

/// The runs that judge each size.
const RUNS: u64 = 400;

/// No proposal adds more foes than this to an encounter's leaders.
const MOST_FOES: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// One for each line of the encounter.
    pub counts: Vec<i64>,
    pub win: Share,
}

/// For each difficulty in order, or `None` where no number of these foes gives it.
pub type Proposals = [Option<Proposal>; 4];

/// `None` if there is no encounter, or if it was told to stop.
pub fn proposals(question: &Question, bands: Bands, stop: &AtomicBool) -> Option<Proposals> {
    let lineup = question.lineup.as_ref()?;
    let mut search = Search {
        question,
        lineup,
        sizes: sizes(lineup),
        tried: BTreeMap::new(),
        stalemates: BTreeSet::new(),
        stop,
    };
    let mut proposals = Proposals::default();
    for difficulty in Difficulty::ALL {
        search.close_in_on(bands.ideal(difficulty))?;
    }
    for (proposal, difficulty) in proposals.iter_mut().zip(Difficulty::ALL) {
        let ideal = bands.ideal(difficulty);
        let distance = |&(&size, win): &(&usize, &Share)| {
            // Of sizes that always win, the largest is the nearest; of those that never do, the least.
            let towards = if win.value() >= ideal { -(size as i64) } else { size as i64 };
            (Number::from_f64((win.value() - ideal).abs()), towards)
        };
        let decided = search.tried.iter().filter(|(size, _)| !search.stalemates.contains(size));
        let fitting = decided.filter(|(_, win)| bands.judge(**win) == difficulty);
        let nearest = fitting.min_by_key(distance);
        *proposal =
            nearest.map(|(&size, &win)| Proposal { counts: search.sizes[size].clone(), win });
    }
    Some(proposals)
}

/// The encounter at each size, a foe more each time, in the proportions that it has. One who is
/// alone on its line, among others who are not, is a leader: there is always one of it.
fn sizes(lineup: &Lineup) -> Vec<Vec<i64>> {
    let usual: Vec<_> = lineup.lines.iter().map(|(_, count)| count.mean().max(1.0)).collect();
    let has_pack = usual.iter().any(|&count| count > 1.0);
    let is_leader = |line: usize| has_pack && usual[line] == 1.0;
    let mut counts: Vec<_> = (0..usual.len()).map(|line| i64::from(is_leader(line))).collect();
    let mut sizes = Vec::new();
    for _ in 0..=MOST_FOES {
        if counts.iter().any(|&count| count > 0) {
            sizes.push(counts.clone());
        }
        let fullness = |line: usize| (counts[line] as f64 + 0.5) / usual[line];
        let growing = (0..usual.len()).filter(|&line| !is_leader(line));
        if let Some(line) = growing.min_by(|&one, &other| fullness(one).total_cmp(&fullness(other)))
        {
            counts[line] += 1;
        }
    }
    sizes
}

struct Search<'a> {
    question: &'a Question,
    lineup: &'a Lineup,
    sizes: Vec<Vec<i64>>,
    /// The chance to win at each size that has been played.
    tried: BTreeMap<usize, Share>,
    /// The sizes at which the fight comes to no end, and so has no difficulty.
    stalemates: BTreeSet<usize>,
    stop: &'a AtomicBool,
}

impl Search<'_> {
    /// Plays the sizes on either side of this chance to win. It starts small, as crowds are slow.
    fn close_in_on(&mut self, chance: f64) -> Option<()> {
        let mut low = 0;
        let mut high = self.sizes.len();
        while low < high {
            let size = (2 * low + 1).min(low.midpoint(high));
            if self.win_at(size)? >= chance { low = size + 1 } else { high = size }
        }
        Some(())
    }

    fn win_at(&mut self, size: usize) -> Option<f64> {
        if !self.tried.contains_key(&size) {
            let lineup = Some(self.lineup.with_counts(&self.sizes[size]));
            // A size that is refused is too large.
            let Ok(plan) = (Question { lineup, ..self.question.clone() }).plan() else {
                return Some(0.0);
            };
            let tally = plan.play(0..RUNS, self.stop)?;
            if tally.is_stalemate() {
                self.stalemates.insert(size);
            }
            self.tried.insert(size, tally.win());
        }
        Some(self.tried[&size].value())
    }
}
