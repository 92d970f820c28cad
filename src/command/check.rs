//! Holding a command that was built as a value to the limits that its text would meet.

use super::figures::{check_duration, check_number, check_whole};
use super::{Args, Kind, Refusal, Syntax, Value, check_name, refuse, who};
use crate::limits;
use crate::world::{DAY, Seconds, World};

/// Like the parser, it drops the dead from lists where the command means nothing for them.
pub(super) fn check(
    syntax: &Syntax,
    args: &mut Args,
    world: &World,
    round: Seconds,
) -> Result<(), Refusal> {
    let mut previous = None;
    let mut place = 0;
    for (name, value) in &mut args.values {
        place = if previous == Some(*name) { place + 1 } else { 0 };
        previous = Some(*name);
        let Some(param) = syntax.params.iter().find(|param| param.name == *name) else {
            refuse!("error-unexpected-word", word = *name, usage = syntax.usage())
        };
        match param.values.get(place) {
            Some(&(_, kind)) => check_value(value, kind, world, round)?,
            None if place == 0 => {}
            None => refuse!("error-twice", word = *name),
        }
    }
    args.pairs.iter().try_for_each(|(key, _)| check_name(key))
}

fn check_value(
    value: &mut Value,
    kind: Kind,
    world: &World,
    round: Seconds,
) -> Result<(), Refusal> {
    match (value, kind) {
        (Value::Creature(id), _) => {
            who::keep_eligible(world, &mut vec![*id], kind == Kind::AnyCreature, None)
        }
        (Value::Creatures(ids), _) => {
            who::keep_eligible(world, ids, matches!(kind, Kind::AnyCreatures | Kind::Owners), None)
        }
        (Value::Text(word), Kind::Choice(words)) if !words.contains(&word.as_str()) => {
            Err(super::parse::not_a_choice(word, words))
        }
        (Value::Text(name), Kind::Name(_)) => {
            *name = name.trim().to_owned();
            check_name(name)
        }
        (Value::Names(names), _) => names.iter().try_for_each(|name| check_name(name)),
        (Value::Whole(whole), Kind::Whole(min, max)) => check_whole(*whole, min, max),
        (Value::Whole(size), Kind::Maximum) => check_whole(*size, 0, limits::NUMBER),
        (Value::Whole(count), Kind::Times) => check_whole(*count, 1, limits::NUMBER),
        (Value::Whole(second), Kind::Hour) => check_whole(*second, 0, DAY - 1),
        (Value::Coins(coins), _) => super::Coins::read(&coins.to_string()).map(drop),
        (Value::Number(number), _) => check_number(*number),
        (Value::Amount(dice) | Value::Verdict(super::Verdict::Told(dice)), _) => Ok(dice.check()?),
        (Value::Duration(duration), _) => check_duration(*duration, &duration.to_string(), round),
        _ => Ok(()),
    }
}
