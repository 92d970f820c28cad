//! The forms of a scenario's procedures, filled in with the likeliest answers.

use std::cmp::Reverse;

use super::format::{Scenario, Trial};
use super::procedures::{Travel, minutes};
use super::story;
use super::wording::Wording;
use crate::command::{quote, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Dialog, Field, Filled, Form, GridRow, Input, Scene, Section, Tone};
use crate::rules::virtuose::test::Test;
use crate::world::{CreatureId, Side, TimeOfDay};

fn standing(state: &State) -> Vec<CreatureId> {
    state.on_side(Side::Party).filter(|&id| state.is_up(id)).collect()
}

/// The party on its feet, the best at this stat first.
fn by_skill(state: &State, stat: &str) -> Vec<CreatureId> {
    let mut party = standing(state);
    party.sort_by_key(|&id| Reverse(state.stat(id, &state.stat_key(id, stat))));
    party
}

/// A field that holds the first of its options.
fn one_of(id: &str, options: Vec<(String, Arg)>) -> Field {
    let first = options.first().map(|(word, _)| word.clone()).unwrap_or_default();
    Field::new(id, Input::Choice(options)).holding(first)
}

fn skilled(state: &State, stat: &str) -> Vec<(String, Arg)> {
    by_skill(state, stat).into_iter().map(|id| (refer(state, &[id]), state.who(id))).collect()
}

fn named(id: &str, name: &Wording) -> (String, Arg) {
    (quote(id), name.into())
}

/// Each creature's chance to pass alone.
fn chances(state: &State, test: impl Fn(CreatureId) -> Test) -> Section {
    let chip = |id| {
        let chance = msg!("virtuose-percent", percent = test(id).chance(state, id)?);
        Some(Tone::Plain.chip(msg!("card-stat", name = state.who(id), value = chance)))
    };
    let row = standing(state).into_iter().filter_map(chip).collect();
    Section { title: msg!("virtuose-section-chances"), rows: vec![row] }
}

/// A form whose fields are the words of its command in order. `keyed` come after their names, and
/// a toggle is its own name.
fn command_form(verb: &'static str, fields: Vec<Field>, keyed: &'static [&'static str]) -> Form {
    let order = fields.clone();
    Form::new(Message::plain(Arg::term("verb", verb)), fields, move |_, filled| {
        let words = order.iter().map(|Field { id, input, .. }| match filled.get(id) {
            "" => String::new(),
            _ if *input == Input::Toggle => format!(" {id}"),
            text if keyed.contains(&id.as_str()) => format!(" {id} {text}"),
            text => format!(" {text}"),
        });
        Dialog::run(format!("{verb}{}", words.collect::<String>()))
    })
}

/// Shows the odds of a Test whose need depends on what the form holds.
fn with_chances(form: Form, stat: &str, need: impl Fn(&Filled) -> i64 + 'static) -> Dialog {
    let stat = stat.to_owned();
    let describe = move |scene: &Scene, filled: &Filled| {
        vec![chances(scene, |id| Test::needing(scene, id, &stat, need(filled)))]
    };
    form.described(describe).into()
}

pub fn procedure(scene: &Scene, scenario: &Scenario, verb: &'static str) -> Dialog {
    let toggle = |id| Field::new(id, Input::Toggle);
    let leader = |stat| one_of("who", skilled(scene, stat));
    let group =
        |stat| Field::new("who", Input::Creatures).holding(refer(scene, &by_skill(scene, stat)));
    match (verb, scenario) {
        ("travel", Scenario { travel: Some(rules), .. }) => travel(scene, rules.clone()),
        ("search", Scenario { search: Some(search), .. }) => {
            let fields = vec![leader(&search.test), toggle("elsewhere")];
            with_chances(command_form(verb, fields, &[]), &search.test, |_| 0)
        }
        ("ford", Scenario { river: Some(river), .. }) => {
            let reaches = river.reaches.iter().map(|reach| named(&reach.id, &reach.name));
            let fields = vec![leader(&river.ford_test), one_of("reach", reaches.collect())];
            with_chances(command_form(verb, fields, &[]), &river.ford_test, |_| 0)
        }
        ("cross", Scenario { river: Some(river), .. }) => {
            let depth = scene.virtuose.scenario.ford.unwrap_or(river.usual_depth());
            let fields =
                vec![group(&river.cross_test), Field::new("depth", Input::Number).holding(depth)];
            let rules = river.clone();
            with_chances(command_form(verb, fields, &["depth"]), &river.cross_test, move |filled| {
                rules.need_at(
                    filled.get("depth").parse::<u32>().map_or(rules.usual_depth(), i64::from),
                )
            })
        }
        ("climb", Scenario { cliffs: Some(cliffs), .. }) => {
            let fields = vec![group(&cliffs.test), toggle("path"), toggle("roped")];
            let (need, on_path) = (cliffs.need, cliffs.need_on_path);
            with_chances(command_form(verb, fields, &[]), &cliffs.test, move |filled| {
                if filled.get("path").is_empty() { need } else { on_path }.into()
            })
        }
        ("decode", Scenario { cipher: Some(cipher), .. }) => {
            with_chances(command_form(verb, vec![leader(&cipher.test)], &[]), &cipher.test, |_| 0)
        }
        _ => Dialog::run(verb.to_owned()),
    }
}

fn travel(state: &State, rules: Travel) -> Dialog {
    let terrains = rules.terrains.iter().map(|terrain| named(&terrain.id, &terrain.name));
    let mut navigators = skilled(state, &rules.test);
    navigators.push((String::new(), msg!("virtuose-no-navigator").into()));
    let fields = vec![
        one_of("terrain", terrains.collect()),
        Field::new("hexes", Input::Number).holding(1),
        one_of("by", navigators).labelled(msg!("virtuose-navigator")),
        Field::new("fog", Input::Toggle),
    ];
    let form = command_form("travel", fields, &["by"]).described(move |scene, filled| {
        let terrain = rules.terrains.iter().find(|it| quote(&it.id) == filled.get("terrain"));
        let Some(terrain) = terrain else { return Vec::new() };
        let length =
            minutes(terrain.minutes) * filled.get("hexes").parse::<u32>().map_or(1, i64::from);
        let hour = TimeOfDay::at(scene.time_of_day().since_midnight + length).to_string();
        let arrival =
            Tone::Plain.chip(msg!("virtuose-arrival", length = Arg::Span(length), hour = hour));
        let mut sections =
            vec![Section { title: Message::plain(&terrain.name), rows: vec![vec![arrival]] }];
        if terrain.trackless && !filled.get("by").is_empty() {
            let need = if filled.get("fog").is_empty() { rules.need } else { rules.need_in_fog };
            let odds = chances(scene, |id| Test::needing(scene, id, &rules.test, need));
            sections.push(Section { title: msg!("virtuose-section-on-course"), ..odds });
        }
        sections
    });
    form.into()
}

/// A row for each of the party: whether it takes the Test, and each mark that modifies it.
pub fn trial(state: &State, trial: &Trial) -> Dialog {
    let (party, trial) = (standing(state), trial.clone());
    if party.is_empty() {
        return Dialog::Refuse(msg!("error-empty-group", name = "party"));
    }
    let marks = trial.modifiers.iter().map(|(stat, by)| {
        let label = msg!("card-stat", name = stat, value = Arg::Signed(i64::from(*by).into()));
        Field::new(stat, Input::Toggle).labelled(label)
    });
    let takes = Field::new("", Input::Toggle).labelled(msg!("virtuose-takes-test"));
    let fields = [takes].into_iter().chain(marks).collect();
    let row = |&id: &CreatureId| {
        let borne = trial.modifiers.iter().map(|(stat, _)| story::bears(state, id, stat));
        let values =
            [true].into_iter().chain(borne).map(|on| if on { "yes" } else { "" }.to_owned());
        GridRow { label: Some(state.who(id)), values: values.collect() }
    };
    let (grid, shown) = (party.iter().map(row).collect(), trial.clone());
    let form = Form::new(Message::plain(&trial.name), fields, move |scene, filled| {
        let (mut lines, mut takers) = (Vec::new(), Vec::new());
        for (&id, answers) in party.iter().zip(&filled.0) {
            takers.extend((!answers.get("").is_empty()).then_some(id));
            for (stat, _) in &trial.modifiers {
                let bears = !answers.get(stat).is_empty();
                if bears != story::bears(scene, id, stat) {
                    lines.push(format!(
                        "set {} {} {}",
                        refer(scene, &[id]),
                        quote(stat),
                        u8::from(bears)
                    ));
                }
            }
        }
        if !takers.is_empty() {
            lines.push(format!("trial {} {}", refer(scene, &takers), quote(&trial.id)));
        }
        Dialog::run_all(lines)
    });
    let form = form.described(move |scene, filled| {
        let test = |id| {
            let row =
                standing(scene).iter().position(|&own| own == id).and_then(|row| filled.0.get(row));
            story::trial_test(scene, id, &shown, |stat| {
                row.is_some_and(|row| !row.get(stat).is_empty())
            })
        };
        vec![chances(scene, test)]
    });
    Form { grid, ..form }.into()
}
