//! Finding a scenario's file, and refusing one that is faulty with its line and the cause.

use std::collections::HashSet;

use super::format::{Character, Scenario};
use super::topic::Topic;
use crate::command::{Refusal, check_name, closest, fold, refuse};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::Ruleset;
use crate::rules::kit::{Content, Library, Shelf};
use crate::rules::shared::add::specimen;
use crate::{assets, limits};

const BUILT_IN: &str = "virtuose/scenarios";

/// The built-in scenarios, then the GM's.
pub fn names(content: &dyn Content) -> Vec<String> {
    let files = assets::FILES.get_dir(BUILT_IN).into_iter().flat_map(|folder| folder.files());
    let stems = files.filter_map(|file| Some(file.path().file_stem()?.to_str()?.to_owned()));
    let mut seen = HashSet::new();
    stems
        .chain(content.file_names(Shelf::Scenarios))
        .filter(|name| seen.insert(fold(name)))
        .collect()
}

/// A file of the GM's hides a built-in one of the same name.
pub fn read(content: &dyn Content, name: &str) -> Result<Scenario, Refusal> {
    let built_in = || assets::text(&format!("{BUILT_IN}/{}.ron", fold(name))).map(str::to_owned);
    let Some(text) = content.file(Shelf::Scenarios, name)?.or_else(built_in) else {
        refuse!("virtuose-error-no-such-scenario", name = name, names = Arg::list(names(content)))
    };
    let read = assets::read_ron(&text).and_then(|mut scenario| {
        borrow_creatures(&mut scenario, &content.library(Ruleset::Virtuose));
        check(&scenario).map_err(|fault| fault.placed_in(&text))?;
        Ok(scenario)
    });
    read.map_err(|cause| msg!("virtuose-error-scenario", name = name, cause = cause).into())
}

/// Copies in the library entries that its fights name, so that a later edit changes no game.
fn borrow_creatures(scenario: &mut Scenario, library: &Library) {
    let own = &scenario.library;
    let mut creatures = own.creatures.clone();
    let named = own.encounters.iter().flat_map(|fight| &fight.creatures);
    for (name, _) in named.filter(|(name, _)| own.creature(name).is_none()) {
        let entry = library.creature(name).map(|(entry, _)| entry);
        creatures.extend(entry.filter(|entry| !creatures.contains(entry)).cloned());
    }
    scenario.library = Library::new(creatures, own.parties.clone(), own.encounters.clone());
}

/// What is wrong with a file that parses.
struct Fault {
    /// Pieces of the file that lead to the place, each after the one before.
    trail: Vec<String>,
    cause: Message,
}

impl Fault {
    /// `strings` are found in the file between quotes.
    fn at(strings: &[&str], cause: Message) -> Self {
        Self { trail: strings.iter().map(|string| format!("\"{string}\"")).collect(), cause }
    }

    /// The same, from where a field of this name first holds the first string.
    fn under(mut self, field: &str) -> Self {
        self.trail.iter_mut().take(1).for_each(|first| first.insert_str(0, &format!("{field}:")));
        self
    }

    fn placed_in(self, text: &str) -> Message {
        let bare = |text: &str| text.split_whitespace().collect::<String>();
        let lines =
            text.lines().map(|line| if line.trim_start().starts_with("//") { "" } else { line });
        let text = lines.map(bare).collect::<Vec<_>>().join("\n");
        let mut end = 0;
        for piece in self.trail.iter().map(|piece| bare(piece)) {
            end += text[end..].find(&piece).map_or(0, |at| at + piece.len());
        }
        msg!("error-ron", line = text[..end].matches('\n').count() + 1, cause = self.cause)
    }
}

fn check(scenario: &Scenario) -> Result<(), Fault> {
    check_topics(scenario)?;
    scenario.characters.iter().try_for_each(check_character)?;
    check_creatures(scenario)?;
    check_alarms(scenario)?;
    check_procedures(scenario)
}

fn check_topics(scenario: &Scenario) -> Result<(), Fault> {
    let ids: Vec<_> = scenario.topics().map(Topic::id).collect();
    let mut seen = HashSet::new();
    for topic in scenario.topics() {
        let id = topic.id();
        let field = if let Topic::Fight(_) = topic { "name" } else { "id" };
        let at =
            |strings: &[&str], cause| Fault::at(&[&[id], strings].concat(), cause).under(field);
        check_name(id).map_err(|refusal| at(&[], refusal.cause))?;
        if !seen.insert(fold(id)) {
            let mut fault = at(&[], msg!("virtuose-fault-twice", name = id));
            fault.trail.push(fault.trail[0].clone());
            return Err(fault);
        }
        let patience = topic.page().and_then(|page| page.patience.as_ref());
        let patient = patience.into_iter().flat_map(|patience| &patience.of).map(String::as_str);
        if let Some(link) =
            topic.links().into_iter().chain(patient).find(|link| !ids.contains(link))
        {
            let near = closest(link, ids.iter().copied());
            return Err(at(&[link], msg!("virtuose-fault-link", name = link, near = near)));
        }
        match topic {
            Topic::Table(table) if table.rows.len() > table.die.get().into() => {
                return Err(at(&[], msg!("virtuose-fault-rows", rows = table.rows.len())));
            }
            Topic::Ware(ware) if ware.price < Number::ZERO || !ware.price.is_within_limits() => {
                return Err(at(&[], msg!("virtuose-fault-price", limit = limits::NUMBER)));
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_character(character: &Character) -> Result<(), Fault> {
    let mut seen = HashSet::new();
    match character.tells.iter().find(|(attitude, _)| !seen.insert(attitude.word())) {
        Some((attitude, _)) => {
            let cause = msg!("virtuose-fault-twice", name = format!("{attitude:?}"));
            Err(Fault::at(&[&character.id], cause).under("id"))
        }
        None => Ok(()),
    }
}

fn check_creatures(scenario: &Scenario) -> Result<(), Fault> {
    for entry in scenario.heroes.iter().chain(&scenario.library.creatures) {
        specimen(Ruleset::Virtuose, entry, &Vec::new())
            .map_err(|cause| Fault::at(&[&entry.name], cause).under("name"))?;
    }
    for fight in &scenario.library.encounters {
        for (name, count) in &fight.creatures {
            let at = |cause| Fault::at(&[&fight.name, name], cause).under("name");
            scenario.library.member(&fight.name, name).map_err(at)?;
            count.check().map_err(|fault| at(fault.into()))?;
        }
    }
    Ok(())
}

fn check_alarms(scenario: &Scenario) -> Result<(), Fault> {
    for deadline in &scenario.deadlines {
        if !(1..=limits::DURATION).contains(&scenario.time_to(deadline, 0)) {
            let cause = msg!("virtuose-fault-deadline", years = limits::YEARS);
            return Err(Fault::at(&[&deadline.alarm], cause).under("alarm"));
        }
    }
    let mut seen = HashSet::new();
    for name in scenario.alarms().map(|(name, _)| name) {
        check_name(name).map_err(|refusal| Fault::at(&[name], refusal.cause))?;
        if !seen.insert(fold(name)) {
            return Err(Fault::at(&[name, name], msg!("virtuose-fault-twice", name = name)));
        }
    }
    Ok(())
}

fn check_procedures(scenario: &Scenario) -> Result<(), Fault> {
    let Scenario { travel, search, river, cliffs, .. } = scenario;
    let at = |field: &str, cause| Fault { trail: vec![format!("{field}:")], cause };
    let lists = [
        travel.as_ref().map(|travel| ("terrains", travel.terrains.len())),
        river.as_ref().map(|river| ("reaches", river.reaches.len())),
    ];
    if let Some((field, _)) = lists.into_iter().flatten().find(|(_, count)| *count == 0) {
        return Err(at(field, msg!("virtuose-fault-empty", name = field)));
    }
    if let Some(search) = search.as_ref().filter(|search| search.stumble > 100) {
        let word = i64::from(search.stumble);
        return Err(at("stumble", msg!("error-not-in-range", word = word, min = 0, max = 100)));
    }
    let amounts = river.iter().map(|river| ("river", &river.fatigue));
    let amounts =
        amounts.chain(cliffs.iter().flat_map(|it| [("cliffs", &it.fatigue), ("fall", &it.fall)]));
    for (field, dice) in amounts {
        dice.check().map_err(|fault| at(field, fault.into()))?;
    }
    Ok(())
}
