//! One command as one transaction, and the history that undo, redo and amend work on.

mod amend;
mod backlog;
mod history;
mod notes;
mod record;
mod replay;
#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod tests;
mod used;

pub use backlog::{LogEntry, Standing};
pub use history::{Archive, History};
pub use notes::Note;
pub use record::{Played, Record, RecordKind, RecordNumber};

use used::{Recorder, Used};

use std::collections::VecDeque;
use std::sync::Arc;

use rand::Rng;

use crate::command::{Command, Instruction, Kind, Syntax, Verb, Words, command, refuse};
use crate::dice::{Faces, Throw};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Content, Decision, Json, LogLine, Outcome, RealDice, Stop, Tx, check_line,
};
use crate::rules::shared::adopt_house_rules;
use crate::rules::{Ruleset, State};
use crate::world::CreatureId;

/// How many records stay in memory for the log pane.
const RECENT: usize = 400;

/// The weight of records past which older ones, and the states that they left, are dropped from
/// memory. Only steps that touch crowds come near it.
const KEPT_WEIGHT: usize = 8_000;

#[derive(Clone, Default)]
pub struct Game {
    state: State,
    history: History,
    /// The latest records, less the silent seconds of a running clock.
    recent: VecDeque<(RecordNumber, Arc<Record>)>,
    recent_weight: usize,
    /// The latest notes, as they were when one last left `recent`.
    older_notes: Vec<Note>,
}

/// Commands to carry out as one step.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub instructions: Vec<Instruction>,
    /// Real dice told so far, after the throws that the last [`RollRequest`] gave back.
    pub thrown: Vec<Throw>,
    pub real_dice: RealDice,
    /// Whether it joins the step before it, as each second of a running clock does.
    pub continues: bool,
    /// The heroes whose players chose it or gave its dice, for the log to name.
    pub players: Vec<CreatureId>,
}

/// All that a command may draw on besides the state.
pub struct Sources<'a> {
    pub content: &'a dyn Content,
    pub archive: &'a dyn Archive,
    pub chance: &'a mut dyn Rng,
}

/// A step that is ready to be stored and absorbed.
pub struct Decided {
    pub record: Record,
    pub figures: Json,
    pub stops: Vec<Stop>,
}

impl Request {
    /// A script's line. Scripts never ask for dice.
    pub fn scripted(line: &str) -> Self {
        let instructions = vec![Instruction::Line(line.to_owned())];
        Self { instructions, real_dice: RealDice::Nobody, ..Self::default() }
    }
}

command! {
    pub struct Undo("undo") {
        count as "n": Option<i64> = maybe(Kind::POSITIVE),
    }

    pub struct Redo("redo") {
        count as "n": Option<i64> = maybe(Kind::POSITIVE),
    }

    struct Amend("amend") {
        depth as "n": i64 = arg(Kind::POSITIVE),
        line as "command": String = arg(Kind::Text),
    }
}

/// The commands that work on history, and so belong to no ruleset.
enum HistoryCommand {
    Undo(Undo),
    Redo(Redo),
    Amend(Amend),
}

pub fn history_commands() -> [Syntax; 3] {
    [Undo::syntax(), Redo::syntax(), Amend::syntax()]
}

/// Whether a line that is being typed starts with one of them.
pub fn is_about_history(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    history_commands().iter().any(|syntax| syntax.verb.eq_ignore_ascii_case(first))
}

/// Saved or scripted lines, ready to be played.
fn as_instructions(lines: &[String]) -> Vec<Instruction> {
    lines.iter().cloned().map(Instruction::Line).collect()
}

/// Plays commands on a copy of a state.
pub fn play<'a>(
    state: &State,
    instructions: &[Instruction],
    content: &'a dyn Content,
    faces: Faces<'a>,
    real: RealDice,
) -> Outcome<Decision> {
    let mut tx = Tx::new(state.clone(), content, faces, real);
    instructions.iter().try_for_each(|instruction| tx.run(instruction))?;
    tx.finish()
}

impl Game {
    /// The first record of a game: its ruleset, its house rules, and any lines that set it up.
    pub fn opening(
        ruleset: Ruleset,
        lines: &[String],
        content: &dyn Content,
        chance: &mut dyn Rng,
    ) -> Outcome<Record> {
        let mut state = State::default();
        state.ruleset.set(ruleset);
        let mut tx = Tx::new(state, content, Faces::random(chance), RealDice::Nobody);
        adopt_house_rules(&mut tx)?;
        as_instructions(lines).iter().try_for_each(|line| tx.run(line))?;
        Ok(Record::opening(Played::of(&State::default(), tx.finish()?, Used::default())))
    }

    /// A game as a snapshot left it.
    pub fn resume(state: State, history: History, older_notes: Vec<Note>) -> Self {
        let mut game = Self { state, history, older_notes, ..Self::default() };
        game.history.remember(&game.state);
        game
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes in the next record, new or read from a save. It is the only way that a game changes.
    pub fn absorb(&mut self, record: Arc<Record>) {
        self.forget_amended_notes(&record);
        record.apply_to(&mut self.state);
        let number = self.history.absorb(&record.kind, &self.state);
        if record.kind != RecordKind::More || !record.log.is_empty() {
            self.recent_weight += record.weight();
            self.recent.push_back((number, record));
            self.drop_old_records();
        }
    }

    fn drop_old_records(&mut self) {
        while let Some((number, oldest)) = self.recent.front() {
            let weight_of_others = self.recent_weight - oldest.weight();
            if weight_of_others > KEPT_WEIGHT {
                self.history.forget_states_before(*number);
            } else if self.recent.len() <= RECENT {
                return;
            }
            if oldest.has_note() {
                self.older_notes = self.latest_notes();
            }
            self.recent_weight = weight_of_others;
            self.recent.pop_front();
        }
    }

    /// Works out a request's record. The game itself changes only when it absorbs that.
    pub fn decide(&mut self, request: &Request, sources: Sources) -> Outcome<Decided> {
        if let [only] = &request.instructions[..]
            && let Some(command) = self.read_history_command(only)?
        {
            let steps = |count: Option<i64>| count.unwrap_or(1) as usize;
            let record = match command {
                HistoryCommand::Undo(undo) => {
                    self.travel(false, steps(undo.count), sources.archive)?
                }
                HistoryCommand::Redo(redo) => {
                    self.travel(true, steps(redo.count), sources.archive)?
                }
                HistoryCommand::Amend(amend) => self.amend(&amend, request, sources)?,
            };
            return Ok(Decided { record, figures: Json::new(), stops: Vec::new() });
        }
        let faces = Faces::random(sources.chance).after(&request.thrown);
        let recorder = Recorder::new(sources.content, None);
        let mut decision =
            play(&self.state, &request.instructions, &recorder, faces, request.real_dice)?;
        if !request.players.is_empty() {
            let line = msg!("log-by-players", who = self.state.who_all(&request.players));
            decision.log.insert(0, LogLine::Gm(self.state.now(), line));
        }
        let figures = std::mem::take(&mut decision.figures);
        let stops = std::mem::take(&mut decision.stops);
        let continues = request.continues && self.history.is_open();
        let kind = if continues { RecordKind::More } else { RecordKind::Step };
        let played = Played::of(&self.state, decision, recorder.into_used());
        Ok(Decided { record: Record::new(kind, played), figures, stops })
    }

    fn read_history_command(&self, instruction: &Instruction) -> Outcome<Option<HistoryCommand>> {
        let from_line;
        let command = match instruction {
            Instruction::Command(command) => command,
            Instruction::Line(line) => {
                check_line(line)?;
                let mut words = Words::new(line);
                let first = words.take()?.map(|word| word.text).unwrap_or_default();
                let is_typed = |verb: &&str| verb.eq_ignore_ascii_case(first.trim_end_matches('!'));
                let verbs = [Undo::VERB, Redo::VERB, Amend::VERB];
                let Some(verb) = verbs.into_iter().find(is_typed) else { return Ok(None) };
                from_line = Command::of_verb(verb).followed_by(words.rest());
                &from_line
            }
        };
        Ok(match command.verb {
            Undo::VERB => Some(HistoryCommand::Undo(self.read_without_dice(command)?)),
            Redo::VERB => Some(HistoryCommand::Redo(self.read_without_dice(command)?)),
            Amend::VERB => Some(HistoryCommand::Amend(self.read_without_dice(command)?)),
            _ => None,
        })
    }

    fn read_without_dice<C: Verb>(&self, command: &Command) -> Outcome<C> {
        let args = command.arguments(&C::syntax(), &self.state, 1)?;
        if !args.faces.is_empty() {
            refuse!("error-dice-left-over", faces = Arg::list(args.faces));
        }
        Ok(C::take(&args, "")?)
    }

    /// Undo and redo: a record of the changes that lead to the state after another step.
    fn travel(&mut self, forward: bool, count: usize, archive: &dyn Archive) -> Outcome<Record> {
        let done = self.history.done();
        let most = if forward { self.history.undone() } else { done };
        if count > most {
            refuse!("error-history", redo = forward, most = most);
        }
        let target = if forward { done + count } else { done - count };
        let state = self.history.state_after(target, archive)?;
        let furthest = if forward { target } else { target + 1 };
        let what = self.describe_step(furthest, archive)?;
        let line = msg!("log-travel", redo = forward, count = count, what = what);
        let log = vec![LogLine::Gm(state.now(), line)];
        let played =
            Played { changes: record::changes(&self.state, &state), log, ..Played::default() };
        let kind = if forward { RecordKind::Redo } else { RecordKind::Undo };
        Ok(Record::new(kind(count as u32), played))
    }

    /// A record, from memory if it is recent.
    fn record(&self, number: RecordNumber, archive: &dyn Archive) -> Result<Arc<Record>, Message> {
        match self.recent.binary_search_by_key(&number, |(own, _)| *own) {
            Ok(place) => Ok(self.recent[place].1.clone()),
            Err(_) => archive.read(number).map(Arc::new),
        }
    }

    /// The command that ended a step, counted from 1.
    fn describe_step(&self, step: usize, archive: &dyn Archive) -> Result<Message, Message> {
        let record = self.record(self.history.end_of(step), archive)?;
        Ok(match &record.kind {
            RecordKind::More if record.lines == ["tick"] => msg!("step-clock-run"),
            _ => Message::plain(record.lines.join("; ").replace('"', "")),
        })
    }
}
