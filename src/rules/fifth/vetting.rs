//! Refusing the effects of a library's sheet that could not be played.

use super::check::{ABILITIES, SKILLS};
use super::dying::DEATH;
use super::effects::{Change, Effect, Lasting, Rolls};
use super::sheet::Damage;
use super::spells::Innate;
use crate::command::{Refusal, check_name, closest, refuse};
use crate::limits;
use crate::message::Arg;
use crate::rules::Ruleset;

/// How deep effects may lie within effects. A save must be able to read them back.
const DEEPEST: usize = 8;
/// The effects of one action, at any depth.
const MOST: usize = 200;

pub fn check(effects: &[Effect]) -> Result<(), Refusal> {
    check_list(effects, 1, &mut 0)
}

fn check_list(effects: &[Effect], depth: usize, count: &mut usize) -> Result<(), Refusal> {
    for effect in effects {
        *count += 1;
        if depth > DEEPEST || *count > MOST {
            refuse!("fifth-error-effects-limit", most = MOST, deepest = DEEPEST);
        }
        check_effect(effect)?;
        effect.lasting().map_or(Ok(()), check_lasting)?;
        for list in effect.lists() {
            check_list(list, depth + 1, count)?;
        }
    }
    Ok(())
}

fn check_effect(effect: &Effect) -> Result<(), Refusal> {
    match effect {
        Effect::Attack(roll) => {
            check_number(roll.bonus.unwrap_or(0))?;
            if roll.rays.is_some_and(|rays| rays as usize > limits::LIST) {
                refuse!("error-number-limit", limit = limits::LIST);
            }
        }
        Effect::Save(save) => {
            for ability in save.or_ability.iter().chain([&save.ability]) {
                check_stat(ability, false)?;
            }
            check_number(save.dc.unwrap_or(0).into())?;
            check_damage(&save.damage)?;
            let repeats = save.repeat_at_start || save.repeat_on_damage;
            let has_stakes = !save.each_failure.is_empty() || !save.second_failure.is_empty();
            if save.condition.is_none() && (repeats || has_stakes) {
                refuse!("fifth-error-repeat-of-nothing");
            }
        }
        Effect::Damage(parts) => check_damage(parts)?,
        Effect::Cast(cast) => {
            Innate {
                spell: cast.spell.clone(),
                level: cast.level,
                dc: cast.dc,
                ..Innate::default()
            }
            .check()?;
        }
        Effect::Heal(dice) | Effect::Revive(dice) => dice.check()?,
        Effect::TempHp { dice, plus, .. } => {
            dice.check()?;
            check_number(*plus)?;
        }
        Effect::Drain(drain) => {
            drain.amount.iter().try_for_each(|dice| dice.check())?;
            drain.stat.as_deref().map_or(Ok(()), check_name)?;
        }
        _ => {}
    }
    Ok(())
}

fn check_lasting(lasting: &Lasting) -> Result<(), Refusal> {
    for name in lasting.name.iter().chain(lasting.modifiers.iter().map(|(stat, _)| stat)) {
        check_name(name)?;
    }
    lasting.lends_hp.iter().try_for_each(|dice| dice.check())?;
    for (stat, score) in &lasting.scores {
        check_name(stat)?;
        check_number(score.floor())?;
    }
    check_number(lasting.escape.unwrap_or(0).into())?;
    if let Some((skill, dc)) = lasting.aid.as_ref().and_then(|aid| aid.check.as_ref()) {
        check_stat(skill, true)?;
        check_number((*dc).into())?;
    }
    lasting.escape_with.iter().try_for_each(|stat| check_stat(stat, true))?;
    if [lasting.modifiers.len(), lasting.rolls.len(), lasting.on.len()]
        .iter()
        .any(|&length| length > limits::LIST)
    {
        refuse!("error-number-limit", limit = limits::LIST);
    }
    for change in &lasting.rolls {
        if let Change::Add(dice) | Change::Subtract(dice) = &change.change {
            dice.check()?;
        }
        for rolls in &change.to {
            match rolls {
                Rolls::Save(stat) if stat != DEATH => check_stat(stat, false)?,
                Rolls::Check(stat) => check_stat(stat, true)?,
                _ => {}
            }
        }
    }
    Ok(())
}

fn check_damage(parts: &[Damage]) -> Result<(), Refusal> {
    Ok(parts.iter().try_for_each(|part| part.0.check())?)
}

pub fn check_number(number: i64) -> Result<(), Refusal> {
    if number.unsigned_abs() > limits::NUMBER.unsigned_abs() {
        refuse!("error-number-limit", limit = limits::NUMBER);
    }
    Ok(())
}

fn check_stat(typed: &str, takes_skills: bool) -> Result<(), Refusal> {
    let skills = SKILLS.keys().map(String::as_str).filter(|_| takes_skills);
    let choices: Vec<_> = ABILITIES.into_iter().chain(skills).collect();
    if !Ruleset::Fifth.canonical("stat", typed).is_some_and(|stat| choices.contains(&stat)) {
        let near = closest(typed, choices.iter().copied());
        refuse!("error-not-a-choice", word = typed, choices = Arg::list(choices), near = near);
    }
    Ok(())
}
