//! A scenario's topics as the GM reads them. None of this ever reaches the players.

use super::format::{Character, Page, Scenario, Trial};
use super::story::{self, Decode, is_ticked, is_told};
use super::topic::Topic;
use super::wording::Wording;
use super::{Telling, current};
use crate::command::Verb;
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Choice, Scene, Section, Template, Tone};
use crate::rules::shared::add::specimen;
use crate::world::TimeOfDay;

fn ticked(text: impl Into<Arg>, done: bool) -> Message {
    msg!("virtuose-ticked", text = text.into(), done = done)
}

/// A text under its heading, a paragraph a row.
fn passage(scene: &Scene, title: Message, tone: Tone, text: &Wording) -> Section {
    let rows = text.paragraphs(scene.language).map(|text| vec![tone.chip(Message::plain(text))]);
    Section { title, rows: rows.collect() }
}

/// A topic's line in a list.
pub fn choice(scene: &Scene, topic: Topic) -> Choice {
    let kind = Message::plain(Arg::term("topic", topic.shelf()));
    let detail = match topic {
        Topic::Character(character) if !character.tells.is_empty() => {
            let told = character.tells.iter().filter(|(own, _)| is_told(scene, character, *own));
            msg!("virtuose-told-count", told = told.count(), of = character.tells.len())
        }
        Topic::Ware(ware) => ware.label(scene),
        _ => kind,
    };
    let label = ticked(topic.name(scene.language), is_ticked(scene, topic.id()));
    let aliases = topic.all_names().map(str::to_owned).collect();
    let detail =
        (!matches!(topic, Topic::Place(_) | Topic::Lead(_))).then(|| Tone::Quiet.chip(detail));
    let encounter = match topic {
        Topic::Fight(fight) => Some(fight.name_in(scene.language).to_owned()),
        _ => None,
    };
    Choice { aliases, detail, encounter, ..Choice::new(label) }
}

pub fn sections(scene: &Scene, scenario: &Scenario, topic: Topic) -> Vec<Section> {
    let name = Message::plain(topic.name(scene.language));
    let mut sections = match topic {
        Topic::Place(page) | Topic::Encounter(page) | Topic::Lead(page) | Topic::Note(page) => {
            of_page(scene, page)
        }
        Topic::Character(character) => of_character(scene, scenario, character),
        Topic::Procedure(verb, text) => {
            let clues =
                scenario.cipher.iter().filter(|_| verb == Decode::VERB).flat_map(|it| &it.clues);
            let rows = clues
                .map(|(alarm, text)| vec![Tone::Plain.chip(ticked(text, is_ticked(scene, alarm)))]);
            let clues = Section { title: msg!("virtuose-section-clues"), rows: rows.collect() };
            vec![passage(scene, name, Tone::Plain, text), clues]
        }
        Topic::Table(table) => {
            let row = |face: u16| {
                let name = match table.rows.get(usize::from(face) - 1) {
                    Some(row) => Tone::Plain.chip(ticked(&row.name, is_ticked(scene, &row.id))),
                    None => Tone::Quiet.chip(msg!("virtuose-blank-row")),
                };
                vec![Tone::Accent.chip(Message::plain(i64::from(face))), name]
            };
            let rows = (1..=table.die.get()).map(row).collect();
            let die = Message::plain(format!("d{}", table.die));
            vec![passage(scene, name, Tone::Plain, &table.text), Section { title: die, rows }]
        }
        Topic::Fight(fight) => {
            let entries = fight.creatures.iter();
            let entries = entries.filter_map(|(name, count)| {
                Some((scenario.library.creature(name)?.0, count.clone()))
            });
            of_creatures(scene, scenario, entries)
        }
        Topic::Trial(trial) => of_trial(scene, trial),
        Topic::Ware(ware) => {
            let price = ware.label(scene);
            let mut section = passage(scene, name, Tone::Plain, &ware.text);
            section.rows.insert(0, vec![Tone::Accent.chip(price)]);
            vec![section]
        }
    };
    sections.retain(|section| !section.rows.is_empty());
    sections
}

fn of_page(scene: &Scene, page: &Page) -> Vec<Section> {
    let mut text = passage(scene, Message::plain(&page.name), Tone::Plain, &page.text);
    text.rows.extend(page.patience.iter().map(|patience| patience_row(scene, patience)));
    vec![
        passage(scene, msg!("virtuose-section-read-aloud"), Tone::Accent, &page.read_aloud),
        text,
        passage(scene, msg!("virtuose-section-secret"), Tone::Warning, &page.secret),
    ]
}

fn patience_row(state: &State, patience: &super::format::Patience) -> Vec<Chip> {
    let left = story::patience_left(state, patience);
    let of = i64::from(patience.tells);
    vec![Tone::Warning.chip(msg!("virtuose-patience", left = left, of = of))]
}

pub fn telling(state: &State, character: &Character, place: usize) -> Message {
    let (attitude, text) = &character.tells[place];
    let line = msg!("virtuose-telling", attitude = attitude.label(), text = text);
    ticked(line, is_told(state, character, *attitude))
}

fn of_character(scene: &Scene, scenario: &Scenario, character: &Character) -> Vec<Section> {
    let tells = character.tells.iter().enumerate().map(|(place, (attitude, _))| {
        let tone = if is_told(scene, character, *attitude) { Tone::Quiet } else { Tone::Plain };
        vec![tone.chip(telling(scene, character, place))]
    });
    let patience = story::patience_of(scenario, character).map(|it| patience_row(scene, it));
    vec![
        passage(scene, Message::plain(&character.name), Tone::Plain, &character.looks),
        passage(scene, msg!("virtuose-section-wants"), Tone::Plain, &character.wants),
        Section { title: msg!("virtuose-section-tells"), rows: tells.chain(patience).collect() },
        passage(scene, msg!("virtuose-section-secret"), Tone::Warning, &character.secret),
    ]
}

fn of_trial(scene: &Scene, trial: &Trial) -> Vec<Section> {
    let stat = Arg::term("stat", &scene.ruleset.spelling("stat", &trial.test));
    let test = msg!("virtuose-trial-test", stat = stat, need = i64::from(trial.need));
    let modifiers = trial.modifiers.iter().map(|(stat, by)| {
        msg!("card-stat", name = stat, value = Arg::Signed(i64::from(*by).into()))
    });
    let row = [test].into_iter().chain(modifiers).map(|text| Tone::Accent.chip(text)).collect();
    vec![
        Section { title: Message::plain(&trial.name), rows: vec![row] },
        passage(scene, msg!("virtuose-section-success"), Tone::Plain, &trial.success),
        passage(scene, msg!("virtuose-section-failure"), Tone::Plain, &trial.failure),
    ]
}

/// The sheet of each entry, after how many there are of it.
pub fn of_creatures<'a>(
    scene: &Scene,
    scenario: &Scenario,
    entries: impl Iterator<Item = (&'a Template, Dice)>,
) -> Vec<Section> {
    let about = passage(scene, msg!("section-stats"), Tone::Quiet, &scenario.about_stats);
    let sheets = entries.filter_map(|(entry, count)| {
        let (alone, id) = specimen(*scene.ruleset, entry, &Vec::new()).ok()?;
        let name = entry.name_in(scene.language);
        let hp = entry.hp.as_ref()?.to_string();
        let count = count.to_string();
        let title =
            msg!("virtuose-sheet-title", one = count == "1", count = count, name = name, hp = hp);
        let rows = alone.details(id).into_iter().flat_map(|section| section.rows);
        Some(Section { title, rows: rows.collect() })
    });
    [about].into_iter().filter(|about| !about.rows.is_empty()).chain(sheets).collect()
}

/// Who has told the party what.
pub fn knowledge(scene: &Scene) -> Vec<Section> {
    let heard = |character: &Character| {
        let told = character.tells.iter().filter_map(|(attitude, text)| {
            let time =
                scene.virtuose.scenario.told.get(&Telling(character.id.clone(), *attitude))?;
            let hour = TimeOfDay::at(scene.epoch.unwrap_or_default() + time).to_string();
            Some(vec![Tone::Plain.chip(msg!("virtuose-telling", attitude = hour, text = text))])
        });
        Section { title: Message::plain(&character.name), rows: told.collect() }
    };
    let characters = current(scene).into_iter().flat_map(|scenario| &scenario.characters);
    characters.map(heard).filter(|section| !section.rows.is_empty()).collect()
}
