//! The scenario screen: lists of its topics, each beside its page.

use std::rc::Rc;

use super::format::{Character, Scenario};
use super::story::{self, Draw, Tell, TickOff, Visit, is_ticked, is_told};
use super::topic::Topic;
use super::{AddHeroes, LoadScenario, absent_heroes, current, forms, load, outing, preview};
use crate::command::Command;
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Choice, Cue, Dialog, Enter, Hint, Job, Pick, Scene, Section, Slot, Tone};
use crate::rules::shared::fight::StartFight;
use crate::rules::shared::resolve::Cancel;
use crate::rules::virtuose::downtime::is_quiet;
use crate::rules::{State, Task};
use crate::world::{Entry, Side};

pub fn jobs() -> Vec<Job> {
    vec![
        Job::new("scenario", &["ctrl-o"], home).hinted(|scene| match current(scene) {
            Some(_) if is_quiet(scene) => Hint::Usual,
            _ => Hint::Spare.when(is_quiet(scene)),
        }),
        Job::new("explore", &[">"], |scene| shelf(scene, "procedure")).hinted(|scene| {
            Hint::Pressing
                .when(is_quiet(scene) && current(scene).is_some_and(|it| it.travel.is_some()))
        }),
    ]
}

/// With nothing coming but alarms, Enter opens the scenario: skipping to a deadline would lose it.
pub fn cue(state: &State) -> Option<Cue> {
    let scenario = current(state).filter(|_| is_quiet(state))?;
    let is_busy =
        |(&id, entry): (_, &Entry<Task>)| entry.task.activity(state, Slot::of(id, entry)).is_some();
    if state.on_side(Side::Foe).next().is_some() || state.agenda.iter().any(is_busy) {
        return None;
    }
    let place = here(state, scenario).and_then(Topic::page);
    let text = msg!("virtuose-cue-scenario", place = place.map_or(&scenario.title, |it| &it.name));
    Some(Cue { text, about: None, enter: Enter::Ask(Dialog::Job("scenario")) })
}

fn here<'a>(state: &State, scenario: &'a Scenario) -> Option<Topic<'a>> {
    scenario.topic(state.virtuose.scenario.here.as_ref()?)
}

type Later<T> = Box<dyn Fn(&Scene) -> T>;

/// A line of a list. It looks its topic up anew, as the game may have changed.
struct Line {
    choice: Choice,
    describe: Later<Vec<Section>>,
    open: Later<Dialog>,
}

impl Line {
    fn new(choice: Choice, open: impl Fn(&Scene) -> Dialog + 'static) -> Self {
        Self { choice, describe: Box::new(|_| Vec::new()), open: Box::new(open) }
    }

    fn describing(self, describe: impl Fn(&Scene) -> Vec<Section> + 'static) -> Self {
        Self { describe: Box::new(describe), ..self }
    }

    fn showing(self, topic: Topic) -> Self {
        let id = topic.id().to_owned();
        self.describing(move |scene| {
            let found = current(scene).and_then(|scenario| Some((scenario, scenario.topic(&id)?)));
            found
                .map(|(scenario, topic)| preview::sections(scene, scenario, topic))
                .unwrap_or_default()
        })
    }

    fn of(scene: &Scene, topic: Topic) -> Self {
        let id = topic.id().to_owned();
        Self::new(preview::choice(scene, topic), move |scene| open(scene, &id)).showing(topic)
    }

    /// Issues a command, then shows the topic again.
    fn doing(label: Message, command: Command, topic: Topic) -> Self {
        let id = topic.id().to_owned();
        let run = Dialog::run_then([command], move |scene| open(scene, &id));
        Self::new(Choice::new(label), move |_| run.clone()).showing(topic)
    }
}

fn list(title: Message, lines: Vec<Line>) -> Pick {
    let choices = lines.iter().map(|line| line.choice.clone()).collect();
    let lines = Rc::new(lines);
    let shown = lines.clone();
    let pick = Pick::new(title, choices, move |scene, picked| match picked.index {
        Some(index) => (lines[index].open)(scene),
        None => Dialog::Refuse(msg!("error-no-choice")),
    });
    Pick { describe: Some(Rc::new(move |scene, &index| (shown[index].describe)(scene))), ..pick }
}

fn back() -> Line {
    Line::new(Choice::new(msg!("virtuose-choice-contents")), home)
}

/// The party's place and what it leads to, the shelves, then all the rest for a search to find.
fn home(scene: &Scene) -> Dialog {
    let Some(scenario) = current(scene) else { return choose(scene) };
    let mut lines = Vec::new();
    let has_party = scene.on_side(Side::Party).next().is_some();
    if !has_party {
        lines.extend(heroes(scene, scenario));
    }
    let near: Vec<_> = here(scene, scenario)
        .into_iter()
        .flat_map(|place| {
            [place].into_iter().chain(place.links().into_iter().filter_map(|id| scenario.topic(id)))
        })
        .collect();
    lines.extend(near.iter().map(|&topic| Line::of(scene, topic)));
    let mut shelves: Vec<_> = scenario.topics().map(Topic::shelf).collect();
    shelves.dedup();
    for kind in shelves.into_iter().filter(|&kind| kind != "encounter") {
        let choice = Choice::new(msg!("virtuose-choice-shelf", name = Arg::term("shelf", kind)));
        lines.push(
            Line::new(choice, move |scene| shelf(scene, kind))
                .describing(move |scene| index(scene, kind)),
        );
    }
    let knowledge = Line::new(Choice::new(msg!("virtuose-choice-knowledge")), |scene| {
        shelf(scene, "character")
    });
    lines.push(knowledge.describing(preview::knowledge));
    if has_party {
        lines.extend(heroes(scene, scenario));
    }
    lines.push(Line::new(Choice::new(msg!("virtuose-choice-other-scenario")), choose));
    let rest = scenario.topics().filter(|topic| near.iter().all(|near| near.id() != topic.id()));
    lines.extend(rest.map(|topic| Line::of(scene, topic)));
    list(Message::plain(&scenario.title), lines).into()
}

fn heroes(state: &State, scenario: &Scenario) -> Option<Line> {
    absent_heroes(state, scenario).first()?;
    let add = |_: &Scene| Dialog::run_then([AddHeroes {}], home);
    Some(Line::new(Choice::new(Arg::term("verb", "heroes")), add).describing(|scene| {
        let Some(scenario) = current(scene) else { return Vec::new() };
        preview::of_creatures(scene, scenario, scenario.heroes.iter().map(|hero| (hero, 1.into())))
    }))
}

/// The scenarios that can be loaded. A faulty one shows what is wrong with it.
fn choose(scene: &Scene) -> Dialog {
    let lines = load::names(scene.content).into_iter().map(|name| {
        let (label, about) = match load::read(scene.content, &name) {
            Ok(scenario) => {
                let first = scenario.notes.first().map(Topic::Note);
                let about = first.map(|note| preview::sections(scene, &scenario, note));
                (Arg::from(&scenario.title), about.unwrap_or_default())
            }
            Err(refusal) => {
                let rows = vec![vec![Tone::Danger.chip(refusal.cause)]];
                (Arg::from(&name), vec![Section { title: Message::plain(&name), rows }])
            }
        };
        let choice = Choice { aliases: vec![name.clone()], ..Choice::new(label) };
        let run = Dialog::run_then([LoadScenario { name: name.clone(), restart: false }], home);
        Line::new(choice.detail(Message::plain(name)), move |_| run.clone())
            .describing(move |_| about.clone())
    });
    list(msg!("virtuose-pick-scenario"), lines.collect()).into()
}

fn on_shelf<'a>(state: &'a State, kind: &'a str) -> impl Iterator<Item = Topic<'a>> {
    current(state).into_iter().flat_map(Scenario::topics).filter(move |topic| topic.shelf() == kind)
}

fn index(scene: &Scene, kind: &str) -> Vec<Section> {
    let row = |topic| {
        let Choice { label, detail, .. } = preview::choice(scene, topic);
        let detail = detail.filter(|_| matches!(topic, Topic::Character(_) | Topic::Ware(_)));
        [Tone::Plain.chip(Message::plain(label))].into_iter().chain(detail).collect()
    };
    let rows = on_shelf(scene, kind).map(row).collect();
    vec![Section { title: Message::plain(Arg::term("shelf", kind)), rows }]
}

fn shelf(scene: &Scene, kind: &str) -> Dialog {
    if current(scene).is_none() {
        return choose(scene);
    }
    let mut lines: Vec<_> = on_shelf(scene, kind).map(|topic| Line::of(scene, topic)).collect();
    if let Some(leader) = outing::leader(scene).filter(|_| kind == "procedure") {
        let stop = move |_: &Scene| Dialog::run(Cancel { who: vec![leader] });
        lines.insert(0, Line::new(Choice::new(msg!("virtuose-choice-halt")), stop));
    }
    lines.push(back());
    list(Message::plain(Arg::term("shelf", kind)), lines).into()
}

/// What can be done with a topic, then what it leads to.
fn open(scene: &Scene, id: &str) -> Dialog {
    let found = current(scene).and_then(|scenario| Some((scenario, scenario.topic(id)?)));
    let Some((scenario, topic)) = found else { return home(scene) };
    let mut lines = match topic {
        Topic::Procedure(verb, _) => return forms::procedure(scene, scenario, verb),
        Topic::Trial(trial) => return forms::trial(scene, trial),
        Topic::Fight(fight) => {
            return Dialog::run(StartFight {
                name: Some(fight.name_in(scene.language).to_owned()),
            });
        }
        Topic::Ware(ware) => return crate::rules::virtuose::purse::offer_ware(scene, ware),
        Topic::Place(_) => {
            let visit = Dialog::run_then([Visit { place: id.to_owned() }], home);
            let line =
                Line::new(Choice::new(msg!("virtuose-choice-visit")), move |_| visit.clone());
            (here(scene, scenario) != Some(topic))
                .then(|| line.showing(topic))
                .into_iter()
                .collect()
        }
        Topic::Character(character) => tellings(scene, scenario, character),
        Topic::Table(table) => {
            let label = msg!("virtuose-choice-draw", die = i64::from(table.die.get()));
            let draw = Dialog::run_then([Draw { table: id.to_owned() }], drawn);
            vec![Line::new(Choice::new(label), move |_| draw.clone()).showing(topic)]
        }
        Topic::Encounter(_) | Topic::Lead(_) => {
            let done = is_ticked(scene, id);
            let command = TickOff { page: id.to_owned(), off: done }.into();
            vec![Line::doing(msg!("virtuose-choice-done", done = done), command, topic)]
        }
        Topic::Note(_) => Vec::new(),
    };
    let links = topic.links().into_iter().filter_map(|id| scenario.topic(id));
    lines.extend(links.map(|link| Line::of(scene, link)));
    lines.push(back().showing(topic));
    // Enter, pressed again and again, never takes a tick back.
    let first = match topic {
        Topic::Character(character) => {
            character.tells.iter().position(|(attitude, _)| !is_told(scene, character, *attitude))
        }
        Topic::Encounter(_) | Topic::Lead(_) if is_ticked(scene, id) => Some(1),
        _ => Some(0),
    };
    let first = first.unwrap_or(lines.len() - 1);
    Pick { first, ..list(Message::plain(topic.name(scene.language)), lines) }.into()
}

/// The encounter that was just rolled. A blank row leaves the GM with the log.
fn drawn(scene: &Scene) -> Dialog {
    scene.virtuose.scenario.drawn.as_ref().map_or(Dialog::nothing(), |id| open(scene, id))
}

/// Each thing that a character knows, to tick off or back on.
fn tellings(state: &State, scenario: &Scenario, character: &Character) -> Vec<Line> {
    let has_left = story::patience_of(scenario, character)
        .is_some_and(|it| story::patience_left(state, it) == 0);
    let line = |(attitude, _): &(super::Attitude, _)| {
        let off = is_told(state, character, *attitude);
        let tell =
            Command::from(Tell { character: character.id.clone(), attitude: *attitude, off });
        let (command, standing) = match (off, has_left) {
            (true, _) => (tell, "told"),
            (false, true) => (tell.waiving(), "late"),
            (false, false) => (tell, "open"),
        };
        let label = msg!("virtuose-choice-tell", attitude = attitude.label(), state = standing);
        Line::doing(label, command, Topic::Character(character))
    };
    character.tells.iter().map(line).collect()
}
