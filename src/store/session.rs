//! A game being played: each command is decided, written, and only then shown.

use std::path::Path;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Shelves;
use super::save::Journal;
use crate::assets;
use crate::command::Instruction;
use crate::dice::{Dice, DiceError, Faces, Throw};
use crate::game::{self, Decided, Game, Record, Request, Sources};
use crate::message::Message;
use crate::rules::kit::{Decision, Halt, Json, Outcome, RealDice, Stop};
use crate::rules::{Ruleset, State};

pub struct Session {
    pub game: Game,
    pub journal: Journal,
    pub shelves: Shelves,
    chance: StdRng,
}

/// A step that has been played.
pub struct Issued {
    pub record: Arc<Record>,
    pub figures: Json,
    pub stops: Vec<Stop>,
}

fn chance(seed: Option<u64>) -> StdRng {
    seed.map_or_else(|| StdRng::from_rng(&mut rand::rng()), StdRng::seed_from_u64)
}

impl Session {
    /// A new game, set up by `lines`. With no path, nothing is stored. It never overwrites.
    pub fn create(
        path: Option<&Path>,
        ruleset: Ruleset,
        lines: &[String],
        shelves: Shelves,
        seed: Option<u64>,
    ) -> Result<Self, Message> {
        let mut chance = chance(seed);
        let opening = Game::opening(ruleset, lines, &shelves.samples_only(), &mut chance)
            .map_err(Halt::cause)?;
        let (journal, game) = Journal::create(path, opening)?;
        Ok(Self { game, journal, shelves, chance })
    }

    /// Also gives what the GM should be told about the save.
    pub fn open(
        path: &Path,
        shelves: Shelves,
        seed: Option<u64>,
    ) -> Result<(Self, Vec<Message>), Message> {
        let (journal, game, notices) = Journal::open(path)?;
        Ok((Self { game, journal, shelves, chance: chance(seed) }, notices))
    }

    /// The lines that set up the demo of the rules with this id.
    pub fn demo_lines(id: &str, language: &str) -> Vec<String> {
        let script = assets::text(&format!("{id}/{language}/demo.txt")).unwrap_or_default();
        script.lines().map(str::trim).filter(|line| is_command(line)).map(str::to_owned).collect()
    }

    pub fn state(&self) -> &State {
        self.game.state()
    }

    /// A write that fails does not stop play: see [`Journal::fault`].
    pub fn issue(&mut self, request: &Request) -> Outcome<Issued> {
        let Decided { record, figures, stops } = self.decide(request)?;
        let record = Arc::new(record);
        self.game.absorb(record.clone());
        self.journal.append(&record, &self.game);
        Ok(Issued { record, figures, stops })
    }

    /// The record that a request would come to, with all its dice. The game stays as it is.
    pub fn rehearse(&mut self, request: &Request) -> Outcome<Record> {
        Ok(self.decide(request)?.record)
    }

    fn decide(&mut self, request: &Request) -> Outcome<Decided> {
        let sources =
            Sources { content: &self.shelves, archive: &self.journal, chance: &mut self.chance };
        self.game.decide(request, sources)
    }

    /// Throws dice for a player who would rather not.
    pub fn throw(&mut self, dice: &Dice) -> Result<Vec<Throw>, DiceError> {
        let mut faces = Faces::random(&mut self.chance);
        dice.roll(&mut faces)?;
        Ok(faces.thrown().to_vec())
    }

    /// What these commands would do, up to their first roll after those `thrown`.
    pub fn preview(&self, instructions: &[Instruction], thrown: &[Throw]) -> Outcome<Decision> {
        let faces = Faces::none().after(thrown);
        game::play(self.state(), instructions, &self.shelves, faces, RealDice::Nobody)
    }
}

/// Whether a script's trimmed line is neither blank nor a comment.
pub fn is_command(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}
