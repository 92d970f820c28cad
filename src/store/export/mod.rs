//! A game's recap, from the steps of its log that still stand. `docs/recaps.md` describes it.

mod data;
mod evenings;
mod markdown;
mod story;
#[cfg(test)]
mod tests;

use evenings::{Evening, Evenings};

use std::collections::{BTreeMap, BTreeSet};

use super::save::Follower;
use crate::command::refuse;
use crate::game::{LogEntry, Standing};
use crate::message::{Arg, Message, msg};
use crate::players::Filter;
use crate::rules::kit::{Fact, LogLine, Named};
use crate::rules::{Change, Ruleset, State};
use crate::text::Text;
use crate::world::{CreatureId, Life, RowChange, Seconds, Side, TimeOfDay, WorldChange};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "markdown")]
    Md,
    Csv,
    Json,
}

pub struct Recap {
    game: String,
    ruleset: Ruleset,
    chapters: Vec<Chapter>,
    /// All who were last of the party, or last its foes, whether or not they are still in the game.
    party: BTreeSet<CreatureId>,
    foes: BTreeSet<CreatureId>,
}

/// A line of the log, and when it was played.
struct Line {
    logged: LogLine,
    /// Its step's place in the game.
    step: usize,
    evening: Evening,
    /// The world's hour, once the GM has set one.
    hour: Option<TimeOfDay>,
}

/// A fight, or what happens between two.
#[derive(Default)]
struct Chapter {
    fight: Option<FightSpan>,
    lines: Vec<Line>,
    /// In the order of the recap: the party, then the others as they joined the game.
    figures: BTreeMap<(bool, CreatureId), Figures>,
}

struct FightSpan {
    /// From 1.
    number: usize,
    /// Empty if it has none.
    name: String,
    start: Seconds,
    /// `None` while it is still on.
    end: Option<Seconds>,
}

impl FightSpan {
    fn title(&self) -> Message {
        let length = match self.end {
            Some(end) => Message::plain(Arg::Span(end - self.start)),
            None => msg!("export-still-on"),
        };
        let named = !self.name.is_empty();
        msg!(
            "export-fight",
            number = self.number,
            named = named,
            name = &self.name,
            length = length
        )
    }
}

/// What one creature did and went through in a chapter.
#[derive(Default)]
struct Figures {
    name: String,
    dealt: i64,
    taken: i64,
    healed: i64,
    healing_given: i64,
    falls: i64,
    died: bool,
    injuries: Vec<String>,
}

impl Recap {
    /// For the players, it has only the lines that they may see, and only the party's figures.
    pub fn of(game: &str, save: &Follower, for_players: bool) -> Result<Self, Message> {
        let archive = save.archive();
        let state = save.game().state();
        let steps = save.game().backlog(Some(&archive));
        let steps: Vec<_> =
            steps.filter(|step| matches!(step.standing, Standing::Live { .. })).collect();
        let is_whole =
            |first: &LogEntry| matches!(first.standing, Standing::Live { amend: None, .. });
        if !steps.last().is_some_and(is_whole) {
            refuse!("export-error-unreadable", game = game);
        }
        let mut recap = Self {
            game: game.to_owned(),
            ruleset: *state.ruleset,
            chapters: Vec::new(),
            party: BTreeSet::new(),
            foes: BTreeSet::new(),
        };
        let mut evenings = Evenings::default();
        let mut epoch = None;
        let mut fights = 0;
        let mut chapter = Chapter::default();
        for (place, step) in steps.iter().rev().enumerate() {
            let evening = evenings.at(archive.written_at(step.number));
            for change in step.changes() {
                match change {
                    Change::World(WorldChange::Epoch(set)) => epoch = *set,
                    Change::World(WorldChange::Creature(RowChange::Put(id, identity))) => {
                        recap.note_side(*id, identity.side);
                    }
                    _ => {}
                }
            }
            for line in &with_healers(step.lines(), *state.ruleset) {
                let fact = state.ruleset.fact(line.message());
                if let Some(Fact::FightStarted { name }) = fact {
                    fights += 1;
                    let fight = Some(FightSpan {
                        number: fights,
                        name: name.to_owned(),
                        start: line.second(),
                        end: None,
                    });
                    recap.close(&mut chapter, Chapter { fight, ..Chapter::default() });
                }
                let hour = epoch.map(|epoch| TimeOfDay::at(epoch + line.second()));
                chapter.take(line, fact, state);
                chapter.lines.push(Line { logged: line.clone(), step: place, evening, hour });
            }
            // The lines that sum a fight up come after its end, in the same step.
            if chapter.fight.as_ref().is_some_and(|fight| fight.end.is_some()) {
                recap.close(&mut chapter, Chapter::default());
            }
        }
        recap.close(&mut chapter, Chapter::default());
        if for_players {
            recap.keep_secrets(&Filter::new(state, &steps));
        }
        recap.chapters.retain(|chapter| !chapter.lines.is_empty());
        Ok(recap)
    }

    fn note_side(&mut self, id: CreatureId, side: Side) {
        self.party.remove(&id);
        self.foes.remove(&id);
        self.party.extend((side == Side::Party).then_some(id));
        self.foes.extend((side == Side::Foe).then_some(id));
    }

    fn close(&mut self, chapter: &mut Chapter, next: Chapter) {
        self.chapters.push(std::mem::replace(chapter, next));
    }

    fn keep_secrets(&mut self, filter: &Filter) {
        for chapter in &mut self.chapters {
            // A fight's name comes from a line that the players never see.
            chapter.fight.iter_mut().for_each(|fight| fight.name.clear());
            let public = |line: &Line| Some(Line { logged: filter.line(&line.logged)?, ..*line });
            chapter.lines = chapter.lines.iter().filter_map(public).collect();
            chapter.figures.retain(|&(_, id), _| filter.sees_figures_of(id));
        }
    }

    pub fn written(&self, format: Format, text: &Text) -> Result<String, Message> {
        match format {
            Format::Md => Ok(markdown::write(self, text)),
            Format::Csv => data::csv(self, text),
            Format::Json => Ok(format!("{:#}\n", data::json(self, text))),
        }
    }
}

/// A step's lines, in which healing says whose action gave it, as damage does.
fn with_healers(lines: &[LogLine], ruleset: Ruleset) -> Vec<LogLine> {
    let mut actor = None;
    let mut marked = lines.to_vec();
    for (line, LogLine::Gm(_, message) | LogLine::All(_, message)) in lines.iter().zip(&mut marked)
    {
        match (ruleset.fact(line.message()), actor) {
            (Some(Fact::Landed { who, .. }), _) => actor = Some((who, line.second())),
            (Some(Fact::TurnBegan), _) => actor = None,
            (Some(Fact::Healed { .. }), Some((by, second)))
                if second == line.second() && message.arg("by").is_none() =>
            {
                message.args.push(("by".into(), Arg::Who(by.id.0, by.name.to_owned())));
            }
            _ => {}
        }
    }
    marked
}

impl Chapter {
    fn take(&mut self, line: &LogLine, fact: Option<Fact>, state: &State) {
        match fact {
            Some(Fact::FightEnded { .. }) => {
                self.fight.iter_mut().for_each(|fight| fight.end = Some(line.second()))
            }
            Some(Fact::Harmed { who, by, amount, .. }) => {
                self.figures_of(who, state).taken += amount;
                if let Some(by) = by {
                    self.figures_of(by, state).dealt += amount;
                }
            }
            Some(Fact::Healed { who, amount, .. }) => {
                self.figures_of(who, state).healed += amount;
                if let Some(healer) = Named::of(line.message(), "by") {
                    self.figures_of(healer, state).healing_given += amount;
                }
            }
            Some(Fact::LifeChanged { who, from, to }) => {
                let figures = self.figures_of(who, state);
                figures.falls += i64::from(from == Life::Up);
                figures.died = to == Life::Dead;
            }
            Some(Fact::Injured { who, injury }) => {
                self.figures_of(who, state).injuries.push(injury.to_owned())
            }
            _ => {}
        }
    }

    fn figures_of(&mut self, who: Named, state: &State) -> &mut Figures {
        let figures = self.figures.entry((!state.is_party(who.id), who.id)).or_default();
        figures.name = who.name.to_owned();
        figures
    }
}
