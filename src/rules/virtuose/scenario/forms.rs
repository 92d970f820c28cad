//! The forms of a scenario's procedures, filled in with the likeliest answers.

use std::cmp::Reverse;

use super::format::{Scenario, Trial};
use super::outing::{FindFord, SearchHex, Walk};
use super::perils::{Climb, Cross};
use super::procedures::{Cipher, Cliffs, River, Search, Travel, minutes};
use super::story::{self, Decode, FaceTrial};
use super::wording::Wording;
use crate::command::{Command, Parameter, Refusal, Verb, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Dialog, Field, Filled, Form, GridRow, Input, Scene, Section, Tone};
use crate::rules::shared::set::Set;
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
fn one_of<T>(parameter: Parameter<T>, options: Vec<(String, Arg)>) -> Field {
    let first = options.first().map(|(word, _)| word.clone()).unwrap_or_default();
    Field::of(parameter, Input::Choice(options)).holding(first)
}

fn skilled(state: &State, stat: &str) -> Vec<(String, Arg)> {
    by_skill(state, stat).into_iter().map(|id| (refer(state, &[id]), state.who(id))).collect()
}

fn named(id: &str, name: &Wording) -> (String, Arg) {
    (id.to_owned(), name.into())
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

/// A form that comes to the command that `read` makes of it.
fn command_form<C: Verb>(
    fields: Vec<Field>,
    read: fn(&State, &Filled) -> Result<C, Refusal>,
) -> Form {
    let title = Message::plain(Arg::term("verb", C::VERB));
    Form::checked(title, fields, move |scene, filled| read(scene, filled).map(Dialog::run))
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
    match (verb, scenario) {
        (Walk::VERB, Scenario { travel: Some(rules), .. }) => travel(scene, rules.clone()),
        (SearchHex::VERB, Scenario { search: Some(rules), .. }) => search(scene, rules),
        (FindFord::VERB, Scenario { river: Some(river), .. }) => ford(scene, river),
        (Cross::VERB, Scenario { river: Some(river), .. }) => cross(scene, river),
        (Climb::VERB, Scenario { cliffs: Some(cliffs), .. }) => climb(scene, cliffs),
        (Decode::VERB, Scenario { cipher: Some(cipher), .. }) => decode(scene, cipher),
        _ => Dialog::run(Command::of_verb(verb)),
    }
}

/// The whole party, the best at this stat first.
fn group(state: &State, who: Parameter<Vec<CreatureId>>, stat: &str) -> Field {
    Field::of(who, Input::Creatures).holding(refer(state, &by_skill(state, stat)))
}

fn search(state: &State, rules: &Search) -> Dialog {
    let fields = vec![
        one_of(SearchHex::who, skilled(state, &rules.test)),
        Field::of(SearchHex::elsewhere, Input::Toggle),
    ];
    let form = command_form(fields, |state, filled| {
        Ok(SearchHex {
            who: filled.read(state, SearchHex::who)?,
            elsewhere: filled.read(state, SearchHex::elsewhere)?,
        })
    });
    with_chances(form, &rules.test, |_| 0)
}

fn ford(state: &State, river: &River) -> Dialog {
    let reaches = river.reaches.iter().map(|reach| named(&reach.id, &reach.name));
    let fields = vec![
        one_of(FindFord::who, skilled(state, &river.ford_test)),
        one_of(FindFord::reach, reaches.collect()),
    ];
    let form = command_form(fields, |state, filled| {
        Ok(FindFord {
            who: filled.read(state, FindFord::who)?,
            reach: filled.read(state, FindFord::reach)?,
        })
    });
    with_chances(form, &river.ford_test, |_| 0)
}

fn cross(state: &State, river: &River) -> Dialog {
    let depth = state.virtuose.scenario.ford.unwrap_or(river.usual_depth());
    let fields = vec![
        group(state, Cross::who, &river.cross_test),
        Field::of(Cross::depth, Input::Number).holding(depth),
    ];
    let form = command_form(fields, |state, filled| {
        Ok(Cross { who: filled.read(state, Cross::who)?, depth: filled.read(state, Cross::depth)? })
    });
    let rules = river.clone();
    with_chances(form, &river.cross_test, move |filled| {
        let typed = filled.text(Cross::depth).parse::<u32>();
        rules.need_at(typed.map_or(depth, i64::from))
    })
}

fn climb(state: &State, cliffs: &Cliffs) -> Dialog {
    let fields = vec![
        group(state, Climb::who, &cliffs.test),
        Field::of(Climb::path, Input::Toggle),
        Field::of(Climb::roped, Input::Toggle),
    ];
    let form = command_form(fields, |state, filled| {
        Ok(Climb {
            who: filled.read(state, Climb::who)?,
            path: filled.read(state, Climb::path)?,
            roped: filled.read(state, Climb::roped)?,
        })
    });
    let Cliffs { need, need_on_path, .. } = *cliffs;
    with_chances(form, &cliffs.test, move |filled| {
        if filled.text(Climb::path).is_empty() { need } else { need_on_path }.into()
    })
}

fn decode(state: &State, cipher: &Cipher) -> Dialog {
    let fields = vec![one_of(Decode::who, skilled(state, &cipher.test))];
    let form =
        command_form(fields, |state, filled| Ok(Decode { who: filled.read(state, Decode::who)? }));
    with_chances(form, &cipher.test, |_| 0)
}

fn travel(state: &State, rules: Travel) -> Dialog {
    let terrains = rules.terrains.iter().map(|terrain| named(&terrain.id, &terrain.name));
    let mut navigators = skilled(state, &rules.test);
    navigators.push((String::new(), msg!("virtuose-no-navigator").into()));
    let fields = vec![
        one_of(Walk::terrain, terrains.collect()),
        Field::of(Walk::hexes, Input::Number).holding(1),
        one_of(Walk::navigator, navigators).labelled(msg!("virtuose-navigator")),
        Field::of(Walk::fog, Input::Toggle),
    ];
    let form = command_form(fields, |state, filled| {
        Ok(Walk {
            terrain: filled.read(state, Walk::terrain)?,
            hexes: filled.read(state, Walk::hexes)?,
            navigator: filled.read(state, Walk::navigator)?,
            fog: filled.read(state, Walk::fog)?,
        })
    });
    let form = form.described(move |scene, filled| {
        let terrain = rules.terrains.iter().find(|it| it.id == filled.text(Walk::terrain));
        let Some(terrain) = terrain else { return Vec::new() };
        let length =
            minutes(terrain.minutes) * filled.text(Walk::hexes).parse::<u32>().map_or(1, i64::from);
        let hour = TimeOfDay::at(scene.time_of_day().since_midnight + length).to_string();
        let arrival =
            Tone::Plain.chip(msg!("virtuose-arrival", length = Arg::Span(length), hour = hour));
        let mut sections =
            vec![Section { title: Message::plain(&terrain.name), rows: vec![vec![arrival]] }];
        if terrain.trackless && !filled.text(Walk::navigator).is_empty() {
            let need =
                if filled.text(Walk::fog).is_empty() { rules.need } else { rules.need_in_fog };
            let odds = chances(scene, |id| Test::needing(scene, id, &rules.test, need));
            sections.push(Section { title: msg!("virtuose-section-on-course"), ..odds });
        }
        sections
    });
    form.into()
}

/// A row for each of the party: whether it takes the Test, and each mark that modifies it.
pub fn trial(state: &State, trial: &Trial) -> Dialog {
    let party = standing(state);
    let trial = trial.clone();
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
    let grid = party.iter().map(row).collect();
    let shown = trial.clone();
    let form = Form::new(Message::plain(&trial.name), fields, move |scene, filled| {
        let mut commands: Vec<Command> = Vec::new();
        let mut takers = Vec::new();
        for (&id, answers) in party.iter().zip(&filled.0) {
            takers.extend((!answers.get("").is_empty()).then_some(id));
            for (stat, _) in &trial.modifiers {
                let bears = !answers.get(stat).is_empty();
                if bears != story::bears(scene, id, stat) {
                    commands.push(Set::one(vec![id], stat, u8::from(bears)).into());
                }
            }
        }
        if !takers.is_empty() {
            commands
                .push(FaceTrial { who: takers, trial: trial.id.clone(), modifier: None }.into());
        }
        Dialog::run_all(commands)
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
