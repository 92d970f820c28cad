//! The board: a quadrant for each Season, with its gems and its Nymph.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::season::Season;
use crate::command::{Kind, command};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Handler, Json, Outcome, Panel, Tone, Tx};

/// The haloed squares on a Nymph's path: one for each level of Subtlety.
pub const HALOS: i64 = 5;

command! {
    pub struct SetQuadrant("board") {
        season: String = arg(Season::KIND),
        gems: Option<i64> = keyed(Kind::COUNT),
        time: Option<i64> = keyed(Kind::COUNT),
        rupture: Option<i64> = keyed(Kind::COUNT),
        nymph: Option<i64> = keyed(Kind::Whole(0, HALOS)),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(set_quadrant)]
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board(BTreeMap<Season, Quadrant>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quadrant {
    /// The gems of its own Season.
    pub gems: i64,
    pub time: i64,
    pub rupture: i64,
    /// The haloed squares that the Nymph has reached.
    pub nymph: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gem {
    Season,
    Time,
    Rupture,
}

impl Quadrant {
    /// The words of `board`, in the order of [`Quadrant::values`].
    pub const WORDS: [&str; 4] = [
        SetQuadrant::gems.name,
        SetQuadrant::time.name,
        SetQuadrant::rupture.name,
        SetQuadrant::nymph.name,
    ];

    pub fn values(self) -> [i64; 4] {
        [self.gems, self.time, self.rupture, self.nymph]
    }

    fn pile(&mut self, gem: Gem) -> &mut i64 {
        match gem {
            Gem::Season => &mut self.gems,
            Gem::Time => &mut self.time,
            Gem::Rupture => &mut self.rupture,
        }
    }
}

impl Board {
    pub fn quadrant(&self, season: Season) -> Quadrant {
        self.0.get(&season).copied().unwrap_or_default()
    }

    /// Whether the GM has yet to set any quadrant.
    pub fn is_unset(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self, gem: Gem, quadrants: &[Season]) -> i64 {
        quadrants.iter().map(|&season| *self.quadrant(season).pile(gem)).sum()
    }

    pub fn panel(&self) -> Panel {
        let heading = |word| Tone::Quiet.chip(Message::plain(Arg::term("field", word)));
        let mut rows = vec![[""].into_iter().chain(Quadrant::WORDS).map(heading).collect()];
        rows.extend(Season::OF_THE_YEAR.map(|season| {
            let Quadrant { gems, time, rupture, nymph } = self.quadrant(season);
            let count = |tone: Tone, count: i64| {
                if count > 0 { tone } else { Tone::Quiet }.chip(Message::plain(count))
            };
            let halos: String =
                (0..HALOS).map(|halo| if halo < nymph { '●' } else { '·' }).collect();
            vec![
                Tone::Plain.chip(Message::plain(season)),
                count(Tone::Good, gems),
                count(Tone::Accent, time),
                count(Tone::Danger, rupture),
                Tone::Warning.chip(Message::plain(halos)),
            ]
        }));
        Panel { title: msg!("espri-board"), rows, public: true }
    }

    pub fn json(&self) -> serde_json::Value {
        let quadrant = |season: Season| (season.word().to_owned(), json!(self.quadrant(season)));
        Json::from_iter(Season::OF_THE_YEAR.map(quadrant)).into()
    }
}

/// Takes gems from these quadrants, emptying each before the next, as far as they go.
pub fn take(tx: &mut Tx, gem: Gem, quadrants: &[Season], mut wanted: i64) {
    for &season in quadrants {
        let from = tx.espri.board.count(gem, &[season]);
        let taken = wanted.min(from);
        if taken > 0 {
            wanted -= taken;
            let to = from - taken;
            *tx.espri.board.edit().0.entry(season).or_default().pile(gem) = to;
            let gem = gem.label(season);
            tx.log_public(msg!("espri-log-gems", season = season, gem = gem, from = from, to = to));
        }
    }
}

impl Gem {
    /// What a gem of this kind is called in a Season's quadrant.
    pub fn label(self, quadrant: Season) -> Arg {
        match self {
            Self::Season => quadrant.into(),
            Self::Time => Season::Time.into(),
            Self::Rupture => Arg::term("stat", "rupture"),
        }
    }
}

fn set_quadrant(tx: &mut Tx, command: SetQuadrant) -> Outcome {
    let season = Season::read(tx, &command.season)?.of_the_year()?;
    let was = tx.espri.board.quadrant(season);
    let gems = command.gems.unwrap_or(was.gems);
    let time = command.time.unwrap_or(was.time);
    let rupture = command.rupture.unwrap_or(was.rupture);
    let nymph = command.nymph.unwrap_or(was.nymph);
    tx.espri.board.edit().0.insert(season, Quadrant { gems, time, rupture, nymph });
    tx.log_public(msg!(
        "espri-log-board",
        season = season,
        gems = gems,
        time = time,
        rupture = rupture,
        nymph = nymph
    ));
    Ok(())
}
