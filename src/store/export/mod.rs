//! A game's recap, from the steps of its log that still stand. `docs/recaps.md` describes it.

mod data;
mod markdown;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::save::Follower;
use crate::command::refuse;
use crate::game::{LogEntry, Standing};
use crate::message::{Arg, Message};
use crate::rules::kit::LogLine;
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
        let (archive, state) = (save.archive(), save.game().state());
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
                if line.message().key == "log-fight" {
                    fights += 1;
                    let fight = Some(FightSpan::starting(fights, line));
                    recap.close(&mut chapter, Chapter { fight, ..Chapter::default() });
                }
                chapter.take(line, state);
            }
            // The lines that sum a fight up come after its end, in the same step.
            if chapter.fight.as_ref().is_some_and(|fight| fight.end.is_some()) {
                recap.close(&mut chapter, Chapter::default());
            }
        }
        recap.close(&mut chapter, Chapter::default());
        if for_players {
            recap.keep_secrets(state);
        }
        recap.chapters.retain(|chapter| !chapter.lines.is_empty());
        Ok(recap)
    }

    fn close(&mut self, chapter: &mut Chapter, next: Chapter) {
        self.chapters.push(std::mem::replace(chapter, next));
    }

    fn keep_secrets(&mut self, state: &State) {
        let is_shown = |id| state.creatures.get(&id).is_some_and(|identity| !identity.hidden);
        for chapter in &mut self.chapters {
            // A fight's name may give away what is in it.
            chapter.fight.iter_mut().for_each(|fight| fight.name.clear());
            chapter.lines.retain(|line| matches!(line, LogLine::All(..)));
            chapter.figures.retain(|&(_, id), _| state.is_party(id) && is_shown(id));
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

impl FightSpan {
    fn starting(number: usize, line: &LogLine) -> Self {
        let name = Facts(line.message()).text("name").unwrap_or_default().to_owned();
        Self { number, name, start: line.second(), end: None }
    }
}

impl Chapter {
    fn take(&mut self, line: &LogLine, state: &State) {
        self.lines.push(line.clone());
        let (key, facts) = (&line.message().key, Facts(line.message()));
        if let Some(fight) = self.fight.as_mut().filter(|_| key == "log-fight-ended") {
            fight.end = Some(line.second());
        }
        let mut count = |role, add: &dyn Fn(&mut Figures)| {
            if let Some((id, name)) = facts.creature(role) {
                let figures = self.figures.entry((!state.is_party(id), id)).or_default();
                figures.name = name.to_owned();
                add(figures);
            }
        };
        let amount = facts.number("amount").unwrap_or(0);
        match key.as_ref() {
            "log-damage" | "log-damage-typed" => {
                count("who", &|figures| figures.taken += amount);
                count("by", &|figures| figures.dealt += amount);
            }
            "log-heal" => count("who", &|figures| figures.healed += amount),
            "log-life" => count("who", &|figures| {
                figures.falls += i64::from(facts.text("from") == Some(Life::Up.word()));
                figures.died = facts.text("life") == Some(Life::Dead.word());
            }),
            // A ruleset that has injuries logs a new one under one of these keys.
            key if key.ends_with("-log-injury") || key.ends_with("-log-injured") => {
                let injury = facts.text("injury").filter(|&injury| injury != "Death");
                count("who", &|figures| figures.injuries.extend(injury.map(str::to_owned)));
            }
            _ => {}
        }
    }
}

/// The typed arguments of a log line.
#[derive(Clone, Copy)]
struct Facts<'a>(&'a Message);

impl<'a> Facts<'a> {
    fn get(self, name: &str) -> Option<&'a Arg> {
        self.0.args.iter().find(|(own, _)| own == name).map(|(_, arg)| arg)
    }

    fn text(self, name: &str) -> Option<&'a str> {
        let (Arg::Text(text) | Arg::Term(_, text)) = self.get(name)? else { return None };
        Some(text)
    }

    fn number(self, name: &str) -> Option<i64> {
        let Arg::Num(number) = self.get(name)? else { return None };
        number.whole()
    }

    fn creature(self, name: &str) -> Option<(CreatureId, &'a str)> {
        let Arg::Who(id, name) = self.get(name)? else { return None };
        Some((CreatureId(*id), name))
    }
}
