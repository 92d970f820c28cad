//! Replacing an old step, and playing the later ones again as they were.

use std::sync::Arc;

use super::record::{apply, changes};
use super::replay::Original;
use super::used::Recorder;
use super::{Amend, Archive, Game, Played, Record, RecordKind, Request, Sources, play};
use crate::command::{Command, Instruction, Verb, refuse};
use crate::dice::Faces;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Halt, LogLine, Outcome};

/// Where a step of the corrected history begins.
struct Origin {
    /// After this step of the history as it was played,
    after: usize,
    /// and if the next is an amend, after so many of its steps.
    within: Option<(Arc<Record>, usize)>,
}

impl Game {
    pub(super) fn amend(
        &mut self,
        amend: &Amend,
        request: &Request,
        sources: Sources,
    ) -> Outcome<Record> {
        let Sources { content, archive, chance } = sources;
        let count = amend.depth as usize;
        let line = amend.line.as_str();
        let replacement = Instruction::Line(line.to_owned());
        if self.read_history_command(&replacement)?.is_some() {
            refuse!("error-amend-history");
        }
        let (old, origin) = self.last_steps(count, archive)?;
        let start = self.state_at(&origin, archive)?;

        let faces = Faces::random(chance).after(&request.thrown).borrowing(&old[0].dice);
        let recorder = Recorder::new(content, None);
        let decision = play(&start, &[replacement], &recorder, faces, request.real_dice)?;
        let mut state = decision.state.clone();
        let mut steps = vec![Played::of(&start, decision, recorder.into_used())];
        let mut as_played = start.clone();
        apply(&old[0].changes, &mut as_played);
        for (later, step) in old.iter().enumerate().skip(1) {
            let before = as_played.clone();
            apply(&step.changes, &mut as_played);
            let replayed =
                Original { step, before: &before, after: &as_played }.replay(&state, content);
            let (decision, used) = replayed.map_err(|halt| blame(halt, count - later, step))?;
            let before = std::mem::replace(&mut state, decision.state.clone());
            steps.push(Played::of(&before, decision, used));
        }

        let was = old[0].lines.join("; ").replace('"', "");
        let log = vec![LogLine::Gm(
            state.now(),
            msg!("log-amend", was = was, now = line, later = count - 1),
        )];
        let lines = vec![Command::from(amend.clone()).text(&Amend::syntax(), &state)];
        let changes_made = changes(&self.state, &state);
        let kind = RecordKind::Amend { rewind: changes(&self.state, &start), steps };
        Ok(Record::new(kind, Played { lines, changes: changes_made, log, ..Played::default() }))
    }

    /// The last `count` steps of the corrected history, oldest first, and where they begin.
    fn last_steps(&self, count: usize, archive: &dyn Archive) -> Outcome<(Vec<Played>, Origin)> {
        let mut found = Vec::new();
        let mut replaced = 0;
        for step in (1..=self.history.done()).rev() {
            let (first, whole) = self.whole_step(step, archive)?;
            let own = match &first.kind {
                RecordKind::Amend { steps, .. } => steps.clone(),
                _ => vec![whole],
            };
            let total = own.len();
            let is_amend = matches!(first.kind, RecordKind::Amend { .. });
            let hidden = total.min(replaced);
            for (place, played) in own.into_iter().enumerate().rev().skip(hidden) {
                found.push(played);
                if found.len() == count {
                    found.reverse();
                    return Ok((
                        found,
                        Origin { after: step - 1, within: is_amend.then_some((first, place)) },
                    ));
                }
            }
            // An amend stands for as many earlier steps as it holds.
            replaced = replaced - hidden + if is_amend { total } else { 0 };
        }
        refuse!("error-amend-depth", most = found.len())
    }

    /// A step's first record, and all its records as one, less their log.
    fn whole_step(&self, step: usize, archive: &dyn Archive) -> Outcome<(Arc<Record>, Played)> {
        let mut number = self.history.end_of(step);
        let mut records = Vec::new();
        let first = loop {
            let record = self.record(number, archive)?;
            records.push(record.clone());
            if record.kind != RecordKind::More || number <= 1 {
                break record;
            }
            number -= 1;
        };
        let mut whole = Played::default();
        for record in records.iter().rev() {
            whole.lines.extend_from_slice(&record.lines);
            whole.dice.extend_from_slice(&record.dice);
            whole.changes.extend_from_slice(&record.changes);
            whole.used.extend(&record.used);
        }
        Ok((first, whole))
    }

    fn state_at(&mut self, origin: &Origin, archive: &dyn Archive) -> Outcome<State> {
        let mut state = self.history.state_after(origin.after, archive)?;
        if let Some((record, place)) = &origin.within
            && let RecordKind::Amend { rewind, steps } = &record.kind
        {
            apply(rewind, &mut state);
            steps[..*place].iter().for_each(|step| apply(&step.changes, &mut state));
        }
        Ok(state)
    }
}

/// Says which later step stands in the way, counted from the last.
fn blame(halt: Halt, depth: usize, step: &Played) -> Message {
    let line = step.lines.first().cloned().unwrap_or_default().replace('"', "");
    msg!("error-amend-later", depth = depth, line = line, cause = halt.cause())
}
