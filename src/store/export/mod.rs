//! A game's recap, from the steps of its log that still stand. `docs/recaps.md` describes it.

mod data;
mod markdown;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::save::Follower;
use crate::command::refuse;
use crate::game::{LogEntry, Standing};
use crate::message::Message;
use crate::players::Filter;
use crate::rules::kit::{Fact, LogLine, Named};
use crate::rules::{Ruleset, State};
use crate::text::Text;
use crate::world::{CreatureId, Life, Seconds};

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
}

/// A fight, or what happens between two.
#[derive(Default)]
struct Chapter {
    fight: Option<FightSpan>,
    lines: Vec<LogLine>,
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

/// What one creature did and went through in a chapter.
#[derive(Default)]
struct Figures {
    name: String,
    dealt: i64,
    taken: i64,
    healed: i64,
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
        let mut recap =
            Self { game: game.to_owned(), ruleset: *state.ruleset, chapters: Vec::new() };
        let mut fights = 0;
        let mut chapter = Chapter::default();
        for step in steps.iter().rev() {
            for line in step.lines() {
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
                chapter.take(line, fact, state);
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

    fn close(&mut self, chapter: &mut Chapter, next: Chapter) {
        self.chapters.push(std::mem::replace(chapter, next));
    }

    fn keep_secrets(&mut self, filter: &Filter) {
        for chapter in &mut self.chapters {
            // A fight's name comes from a line that the players never see.
            chapter.fight.iter_mut().for_each(|fight| fight.name.clear());
            chapter.lines = chapter.lines.iter().filter_map(|line| filter.line(line)).collect();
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

impl Chapter {
    fn take(&mut self, line: &LogLine, fact: Option<Fact>, state: &State) {
        self.lines.push(line.clone());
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
            Some(Fact::Healed { who, amount, .. }) => self.figures_of(who, state).healed += amount,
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
