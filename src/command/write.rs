//! A command as the line that is shown and saved. All quoting is decided here.

use super::{Command, Kind, Param, Place, Syntax, Value, Verdict, in_quotes, quote, refer};
use crate::dice::Dice;
use crate::number::Number;
use crate::world::{TimeOfDay, World};

pub(super) fn line(command: &Command, syntax: &Syntax, world: &World) -> String {
    let mut words = vec![command.verb.to_owned() + if command.waived { "!" } else { "" }];
    // The total that settles something comes after the shares, next to the faces.
    let (verdicts, others): (Vec<_>, Vec<_>) = syntax
        .params
        .iter()
        .partition(|param| param.place == Place::Loose && param.values[0].1 == Kind::Verdict);
    for param in others.into_iter().chain(verdicts) {
        if param.place == Place::Pairs {
            for (key, value) in &command.args.pairs {
                words.push(if is_keyword(key, syntax) { in_quotes(key) } else { bare(key) });
                words.push(bare(value));
            }
        } else if param.place == Place::Keyed && command.args.is_given(param.name) {
            words.push(param.name.to_owned());
        }
        for (value, &(_, kind)) in command.args.of(param.name).zip(&param.values) {
            words.push(word(value, kind, param, syntax, world));
        }
    }
    words.push(command.typed.clone());
    if !command.args.faces.is_empty() {
        words.push("dice".to_owned());
        words.extend(command.args.faces.iter().map(u32::to_string));
    }
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

fn word(value: &Value, kind: Kind, param: &Param, syntax: &Syntax, world: &World) -> String {
    let is_loose = param.place == Place::Loose;
    // Where a keyword could stand too, as `Defend` does after `react WHO`, quotes tell a name.
    let name = |name: &str| match is_loose && is_keyword(name, syntax) {
        true => in_quotes(name),
        false => quote(name),
    };
    match (value, kind) {
        (Value::Flag, _) => String::new(),
        (Value::Creature(id), _) => name(world.name(*id)),
        (Value::Creatures(ids), _) if ids.len() == 1 => name(world.name(ids[0])),
        (Value::Creatures(ids), _) => refer(world, ids),
        (Value::Text(text), Kind::Name(_)) => name(text),
        (Value::Text(text), _) => text.clone(),
        (Value::Names(names), _) => names.iter().map(|own| name(own)).collect::<Vec<_>>().join(","),
        (Value::Whole(count), Kind::Times) => format!("x{count}"),
        (Value::Whole(second), Kind::Hour) => TimeOfDay::at(*second).to_string(),
        (Value::Whole(by), Kind::Whole(..0, _)) if is_loose => format!("{by:+}"),
        (Value::Whole(whole), _) => whole.to_string(),
        (Value::Coins(coins), _) => coins.to_string(),
        (Value::Number(number), _) => number.to_string(),
        (Value::Amount(dice) | Value::Verdict(Verdict::Told(dice)), _) => dice.to_string(),
        (Value::Duration(duration), _) => duration.to_string(),
        (Value::Verdict(Verdict::Pass), _) => "pass".to_owned(),
        (Value::Verdict(Verdict::Fail), _) => "fail".to_owned(),
    }
}

fn is_keyword(word: &str, syntax: &Syntax) -> bool {
    let keyed = syntax.params.iter().filter(|param| param.place == Place::Keyed);
    let verdicts = ["dice", "pass", "fail", "hit", "miss"];
    keyed.map(|param| param.name).chain(verdicts).any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Quotes a pair's key or value only if it needs it.
fn bare(word: &str) -> String {
    let is_word = word.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
    let is_figure = Number::parse(word).is_some() || Dice::parse(word).is_ok();
    let is_plain = !word.is_empty() && word != "dice" && !word.contains(char::is_whitespace);
    if is_plain && (is_word || is_figure) { word.to_owned() } else { in_quotes(word) }
}
