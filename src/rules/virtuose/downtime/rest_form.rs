//! One form for the whole party's Rest, and the ways to end one that is under way.

use super::rest::{self, FLUX, MOST_HOURS, Recovery, Rest, TakeRest};
use super::rest_score::{Conditions, Food, read_score};
use crate::command::{Command, Duration, Refusal, read_whole, refuse};
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{
    Chip, Choice, Dialog, Field, Filled, Form, GridRow, Input, Pick, Scene, Section, Tone,
};
use crate::rules::shared::resolve::Cancel;
use crate::rules::shared::time::Wait;
use crate::world::{CreatureId, Life, Meter, Side};

/// The one field that stands for both `fed` and `feast`.
const FOOD: &str = "food";

pub fn start(scene: &Scene) -> Dialog {
    let ids: Vec<_> = match scene.marked.is_empty() {
        true => scene.on_side(Side::Party).collect(),
        false => scene.marked.to_vec(),
    };
    let ids: Vec<_> = ids.into_iter().filter(|&id| !scene.is_dead(id)).collect();
    let (resting, awake): (Vec<_>, Vec<_>) =
        ids.iter().partition(|&&id| rest::is_resting(scene, id));
    match (&resting[..], &ids[..]) {
        (_, []) => Dialog::Refuse(msg!("error-empty-group", name = "party")),
        ([], _) => form(scene, ids),
        _ => under_way(scene, resting, awake),
    }
}

fn fields(state: &State) -> Vec<Field> {
    let mut named: Vec<_> = state.virtuose.house.rest().named.iter().collect();
    named.sort_by_key(|(_, score)| **score);
    let blank = || (String::new(), Arg::from(""));
    let scores = named.into_iter().map(|(name, _)| (name.clone(), Arg::term("score", name)));
    let scores =
        [blank(), ("parts".into(), msg!("virtuose-rest-parts").into())].into_iter().chain(scores);
    let yes_no = || {
        let words =
            [true, false].map(|yes| (yes.to_string(), msg!("virtuose-yes", yes = yes).into()));
        Input::Choice([blank()].into_iter().chain(words).collect())
    };
    let foods = Food::ALL.map(|food| (food.word().to_owned(), Arg::term("food", food.word())));
    let inputs = [
        (TakeRest::hours.name, Input::Number),
        (TakeRest::score.name, Input::Choice(scores.collect())),
        (TakeRest::water.name, yes_no()),
        (FOOD, Input::Choice([blank()].into_iter().chain(foods).collect())),
        (TakeRest::sleep.name, Input::Number),
        (TakeRest::comfort.name, Input::Number),
        (TakeRest::armor.name, yes_no()),
        (TakeRest::modifier.name, Input::Number),
    ];
    inputs.map(|(id, input)| Field::new(id, input).labelled(Arg::term("virtuose-rest", id))).into()
}

/// A row's cells, in the order of [`fields`].
fn cells(state: &State, how: &Conditions) -> Vec<String> {
    let mut named = state.virtuose.house.rest().named.iter();
    let name = named.find(|(_, score)| how.quick == Some((**score).into()));
    vec![
        how.hours.to_string(),
        name.map_or("parts", |(name, _)| name).to_owned(),
        how.water.to_string(),
        how.food.word().to_owned(),
        how.sleep.to_string(),
        how.comfort.to_string(),
        how.armor.to_string(),
        how.modifier.to_string(),
    ]
}

/// The first row is for everyone. A creature's own row holds only what differs for it.
fn form(state: &State, ids: Vec<CreatureId>) -> Dialog {
    let last = |id| state.virtuose.downtime.rested.get(id).map(|rested| &rested.conditions);
    let usual = state.virtuose.house.usual_rest();
    let common = cells(state, ids.iter().find_map(last).unwrap_or(usual));
    let own_row = |id| {
        let own = last(id).map_or_else(|| common.clone(), |how| cells(state, how));
        let differing = own.into_iter().zip(&common);
        let values = differing.map(|(own, all)| if own == *all { String::new() } else { own });
        GridRow { label: Some(state.who(*id)), values: values.collect() }
    };
    let everyone =
        GridRow { label: Some(msg!("virtuose-rest-all").into()), values: common.clone() };
    let grid = [everyone].into_iter().chain(ids.iter().map(own_row)).collect();
    let shown = ids.clone();
    let form = Form::checked(msg!("virtuose-rest"), fields(state), move |scene, filled| {
        let plans = plans(scene, &ids, filled)?;
        Ok(Dialog::run_all(plans.iter().map(|(id, how)| TakeRest::of(*id, how))))
    });
    Form { grid, ..form }.described(move |scene, filled| preview(scene, &shown, filled)).into()
}

/// Each creature that rests, and how. One with 0 hours stays up.
fn plans(
    state: &State,
    ids: &[CreatureId],
    filled: &Filled,
) -> Result<Vec<(CreatureId, Conditions)>, Refusal> {
    let mut plans = Vec::new();
    for (&id, own) in ids.iter().zip(filled.0.iter().skip(1)) {
        let cell =
            |field| Some(own.get(field)).filter(|own| !own.is_empty()).unwrap_or(filled.get(field));
        let number = |field, min, max| match cell(field) {
            "" => Ok(0),
            text => read_whole(text, min, max),
        };
        let quick = Some(cell(TakeRest::score.name)).filter(|name| !["", "parts"].contains(name));
        let how = Conditions {
            hours: number(TakeRest::hours.name, 0, MOST_HOURS)?,
            quick: quick.map(|name| read_score(state, name)).transpose()?,
            water: cell(TakeRest::water.name) == "true",
            food: Food::ALL.into_iter().find(|food| food.word() == cell(FOOD)).unwrap_or_default(),
            sleep: number(TakeRest::sleep.name, 0, MOST_HOURS)?,
            comfort: number(
                TakeRest::comfort.name,
                0,
                state.virtuose.house.rest().most_comfort.into(),
            )?,
            armor: cell(TakeRest::armor.name) == "true",
            modifier: number(TakeRest::modifier.name, -limits::NUMBER, limits::NUMBER)?,
        };
        plans.extend((how.hours > 0).then_some((id, how)));
    }
    if plans.is_empty() {
        refuse!("virtuose-error-nobody-rests");
    }
    Ok(plans)
}

fn preview(state: &State, ids: &[CreatureId], filled: &Filled) -> Vec<Section> {
    let rows = match plans(state, ids, filled) {
        Ok(plans) => plans.iter().map(|(id, how)| forecast(state, *id, how)).collect(),
        Err(refusal) => vec![vec![Tone::Danger.chip(refusal.cause)]],
    };
    vec![Section { title: msg!("virtuose-rest-preview"), rows }]
}

fn forecast(state: &State, id: CreatureId, how: &Conditions) -> Vec<Chip> {
    if state.life(id) == Life::Dying {
        return vec![Tone::Danger.chip(msg!("virtuose-error-rest-dying", who = state.who(id)))];
    }
    let recovery = Recovery::of(state, id, how, state.now(), how.hours);
    let who = state.who(id);
    let score = how.working(state.virtuose.house.rest(), how.hours);
    let mut row = vec![Tone::Plain.chip(msg!("virtuose-rest-score-of", who = who, score = score))];
    let meters = [
        (Arg::term("stat", "hp"), state.hp(id), recovery.hp),
        (Arg::term("pool", FLUX), state.pool(id, FLUX), recovery.flux),
    ];
    for (name, meter, gain) in meters {
        let Some(Meter { now, max }) = meter else { continue };
        let to = (now + gain).min(max);
        let text = msg!("virtuose-rest-gain", name = name, from = now, to = to, max = max);
        row.push(if to > now { Tone::Good } else { Tone::Quiet }.chip(text));
    }
    if recovery.counted_hours < how.hours {
        row.push(Tone::Warning.chip(msg!("virtuose-rest-capped", hours = recovery.counted_hours)));
    }
    row
}

fn under_way(state: &State, resting: Vec<CreatureId>, awake: Vec<CreatureId>) -> Dialog {
    let left = resting.iter().filter_map(|&id| state.task::<Rest>(id)?.0.left(state.now())).min();
    let left = left.unwrap_or(1);
    let mut choices = vec![
        (Choice::new(msg!("virtuose-choice-wake-later")), interruption(resting.clone())),
        (Choice::new(msg!("virtuose-choice-wake")), wake(resting.clone())),
        (
            Choice::new(msg!("virtuose-choice-sleep-on", left = Arg::Span(left))),
            Dialog::run(Wait { length: Duration::Seconds(left) }),
        ),
    ];
    if !awake.is_empty() {
        let label = msg!("virtuose-choice-rest-too", who = state.who_all(&awake));
        choices.push((Choice::new(label), form(state, awake)));
    }
    Pick::among(msg!("virtuose-rest"), choices, |_, dialog| dialog.clone()).into()
}

/// Lets time pass, then offers to wake the sleepers: what stops the clock may leave some asleep.
fn interruption(resting: Vec<CreatureId>) -> Dialog {
    let field = Field::of(Wait::length, Input::Number).labelled(msg!("virtuose-rest-after"));
    let form = Form::new(msg!("virtuose-choice-wake-later"), vec![field], move |_, filled| {
        // A bare number is hours here, where `wait` would read seconds.
        let mut typed = filled.text(Wait::length).replace(' ', "");
        if typed.parse::<u32>().is_ok() {
            typed.push('h');
        }
        let resting = resting.clone();
        let wait = Command::blank::<Wait>().followed_by(&typed);
        Dialog::run_then([wait], move |scene| offer_to_wake(scene, &resting))
    });
    form.into()
}

fn offer_to_wake(state: &State, resting: &[CreatureId]) -> Dialog {
    let asleep: Vec<_> =
        resting.iter().copied().filter(|&id| rest::is_resting(state, id)).collect();
    if asleep.is_empty() {
        return Dialog::nothing();
    }
    let choices = [
        (Choice::new(msg!("virtuose-choice-wake")), wake(asleep)),
        (Choice::new(msg!("virtuose-choice-stay-asleep")), Dialog::nothing()),
    ];
    let title = msg!("log-clock", hour = state.time_of_day().to_string());
    Pick::among(title, choices, |_, dialog| dialog.clone()).into()
}

fn wake(resting: Vec<CreatureId>) -> Dialog {
    Dialog::run(Cancel { who: resting })
}
