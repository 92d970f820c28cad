//! Everything in a scenario that has a name, and so can be listed, linked to and typed.

use super::format::{Character, EncounterTable, Page, Scenario, Trial, Ware};
use super::outing::{FindFord, SearchHex, Walk};
use super::perils::{Climb, Cross};
use super::story::{Decode, Stumble};
use super::wording::Wording;
use crate::command::{Refusal, Verb, closest, fold};
use crate::message::{Arg, msg};
use crate::rules::kit::Encounter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic<'a> {
    Place(&'a Page),
    Character(&'a Character),
    /// A procedure's verb, and the scenario's word on it.
    Procedure(&'static str, &'a Wording),
    Table(&'a EncounterTable),
    Encounter(&'a Page),
    Fight(&'a Encounter),
    Trial(&'a Trial),
    Lead(&'a Page),
    Ware(&'a Ware),
    Note(&'a Page),
}

impl<'a> Topic<'a> {
    pub fn id(self) -> &'a str {
        match self {
            Self::Place(page) | Self::Encounter(page) | Self::Lead(page) | Self::Note(page) => {
                &page.id
            }
            Self::Character(character) => &character.id,
            Self::Procedure(verb, _) => verb,
            Self::Table(table) => &table.id,
            Self::Fight(fight) => &fight.name,
            Self::Trial(trial) => &trial.id,
            Self::Ware(ware) => &ware.id,
        }
    }

    /// The list that it is in. The message `shelf-ID` names that list, and `topic-ID` one of it.
    pub fn shelf(self) -> &'static str {
        match self {
            Self::Place(_) => "place",
            Self::Character(_) => "character",
            Self::Procedure(..) => "procedure",
            Self::Table(_) => "table",
            Self::Encounter(_) => "encounter",
            Self::Fight(_) => "fight",
            Self::Trial(_) => "trial",
            Self::Lead(_) => "lead",
            Self::Ware(_) => "price",
            Self::Note(_) => "note",
        }
    }

    pub fn page(self) -> Option<&'a Page> {
        match self {
            Self::Place(page) | Self::Encounter(page) | Self::Lead(page) | Self::Note(page) => {
                Some(page)
            }
            _ => None,
        }
    }

    pub fn place(self) -> Option<&'a Page> {
        if let Self::Place(place) = self { Some(place) } else { None }
    }

    pub fn character(self) -> Option<&'a Character> {
        if let Self::Character(character) = self { Some(character) } else { None }
    }

    pub fn table(self) -> Option<&'a EncounterTable> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub fn trial(self) -> Option<&'a Trial> {
        if let Self::Trial(trial) = self { Some(trial) } else { None }
    }

    fn wording(self) -> Option<&'a Wording> {
        match self {
            Self::Character(character) => Some(&character.name),
            Self::Table(table) => Some(&table.name),
            Self::Trial(trial) => Some(&trial.name),
            Self::Ware(ware) => Some(&ware.name),
            _ => self.page().map(|page| &page.name),
        }
    }

    pub fn name(self, language: &str) -> Arg {
        match (self, self.wording()) {
            (Self::Fight(fight), _) => fight.name_in(language).into(),
            (_, Some(name)) => name.of(language).into(),
            (_, None) => Arg::term("verb", self.id()),
        }
    }

    /// Its id, and its name in each language.
    pub fn all_names(self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.id()).chain(self.wording().into_iter().flat_map(Wording::all))
    }

    /// The ids of what it leads to.
    pub fn links(self) -> Vec<&'a str> {
        let ids = |ids: &'a [String]| ids.iter().map(String::as_str).collect();
        match self {
            Self::Character(character) => ids(&character.see),
            Self::Table(table) => table.rows.iter().map(|row| row.id.as_str()).collect(),
            _ => self.page().map(|page| ids(&page.see)).unwrap_or_default(),
        }
    }
}

impl Scenario {
    pub fn topics(&self) -> impl Iterator<Item = Topic<'_>> {
        let search = self.search.as_ref();
        let river = self.river.as_ref();
        let procedures = [
            (Walk::VERB, self.travel.as_ref().map(|travel| &travel.text)),
            (Stumble::VERB, search.filter(|search| search.stumble > 0).map(|search| &search.text)),
            (SearchHex::VERB, search.map(|search| &search.text)),
            (FindFord::VERB, river.map(|river| &river.text)),
            (Cross::VERB, river.map(|river| &river.text)),
            (Climb::VERB, self.cliffs.as_ref().map(|cliffs| &cliffs.text)),
            (Decode::VERB, self.cipher.as_ref().map(|cipher| &cipher.text)),
        ];
        (self.places.iter().map(Topic::Place))
            .chain(self.characters.iter().map(Topic::Character))
            .chain(
                procedures
                    .into_iter()
                    .filter_map(|(verb, text)| Some(Topic::Procedure(verb, text?))),
            )
            .chain(self.tables.iter().map(Topic::Table))
            .chain(self.tables.iter().flat_map(|table| &table.rows).map(Topic::Encounter))
            .chain(self.library.encounters.iter().map(Topic::Fight))
            .chain(self.trials.iter().map(Topic::Trial))
            .chain(self.leads.iter().map(Topic::Lead))
            .chain(self.prices.iter().map(Topic::Ware))
            .chain(self.notes.iter().map(Topic::Note))
    }

    /// By its id exactly, as links give it.
    pub fn topic(&self, id: &str) -> Option<Topic<'_>> {
        self.topics().find(|topic| topic.id() == id)
    }

    /// What the GM typed, among the topics that `narrow` keeps: an id or a name in either
    /// language, else the only one that starts so.
    pub fn find<'a, T>(
        &'a self,
        typed: &str,
        narrow: impl Fn(Topic<'a>) -> Option<T>,
    ) -> Result<T, Refusal> {
        let kept = || self.topics().filter_map(|topic| Some((topic, narrow(topic)?)));
        let folded = fold(typed);
        let exact = kept().find(|(topic, _)| fold(topic.id()) == folded);
        let exact = exact
            .or_else(|| kept().find(|(it, _)| it.all_names().any(|name| fold(name) == folded)));
        let mut begun =
            kept().filter(|(it, _)| it.all_names().any(|name| fold(name).starts_with(&folded)));
        match exact.or_else(|| begun.next().filter(|_| begun.next().is_none())) {
            Some((_, found)) => Ok(found),
            None => Err(unknown(typed, kept().map(|(topic, _)| topic.id()))),
        }
    }
}

pub fn unknown<'a>(typed: &str, ids: impl Iterator<Item = &'a str>) -> Refusal {
    msg!("virtuose-error-no-topic", name = typed, near = closest(typed, ids)).into()
}
