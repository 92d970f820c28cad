//! Learning and forgetting invocations and spells.

use super::{CLASS, Feature, features, has, level, magic, row};
use crate::command::{Kind, closest, command, refuse, same_name};
use crate::message::msg;
use crate::rules::State;
use crate::rules::fifth::{spells, stat_block};
use crate::rules::kit::{Event, Handler, Outcome, Tx};
use crate::world::CreatureId;

command! {
    pub struct Learn("learn") {
        who: CreatureId = arg(Kind::AnyCreature),
        name: String = arg(Kind::Name("lore")),
        level: Option<i64> = keyed(Kind::Whole(0, 9)),
        ritual: bool = flag(),
    }

    pub struct Forget("forget") {
        who: CreatureId = arg(Kind::AnyCreature),
        name: String = arg(Kind::Name("lore")),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(learn), Handler::of(forget)]
}

fn invocation(state: &State, typed: &str) -> Option<&'static Feature> {
    CLASS.feature(state.ruleset.canonical("feature", typed)?).filter(|feature| feature.invocation)
}

/// Those that it does not know, and whose prerequisites it meets.
pub fn learnable_invocations(
    state: &State,
    id: CreatureId,
) -> impl Iterator<Item = &'static Feature> {
    let has_room =
        row(state, id).is_some_and(|row| stat_block(state, id).invocations.len() < row.invocations);
    let all = CLASS.features.iter().filter(move |feature| has_room && feature.invocation);
    all.filter(move |feature| !feature.is_held(state, id) && feature.lack(state, id).is_none())
}

fn learn(tx: &mut Tx, Learn { who: id, name: typed, level: given, ritual }: Learn) -> Outcome {
    let name = spells::look_up(tx, id, &typed)?;
    let learnt = match invocation(tx, &typed).filter(|_| given.is_none()) {
        Some(feature) if ritual => refuse!("fifth-error-no-ritual", what = feature.label()),
        Some(feature) => {
            learn_invocation(tx, id, feature)?;
            feature.label()
        }
        None if given.is_some() || spells::spell_of(tx, id, &name).is_some() => {
            let spell_level = spells::level_of(tx, id, &name, given)?;
            learn_spell(tx, id, &name, spell_level, ritual)?;
            spells::label(&name)
        }
        None => {
            let invocations = CLASS.features.iter().filter(|feature| feature.invocation);
            let near = closest(&typed, invocations.map(|feature| feature.id.as_str()));
            refuse!("fifth-error-no-invocation", name = typed, near = near)
        }
    };
    tx.log_public_if_party(id, msg!("fifth-log-learn", who = tx.who(id), what = learnt));
    tx.emit(Event::Changed(id))
}

fn expect_room(tx: &mut Tx, id: CreatureId, kind: &str, known: usize, most: usize) -> Outcome {
    if known < most {
        return Ok(());
    }
    tx.refuse_unless_waived(msg!("fifth-error-known", who = tx.who(id), kind = kind, most = most))
}

fn learn_invocation(tx: &mut Tx, id: CreatureId, feature: &Feature) -> Outcome {
    let Some(row) = row(tx, id) else { refuse!("fifth-error-no-warlock", who = tx.who(id)) };
    if feature.is_held(tx, id) {
        refuse!("fifth-error-knows", who = tx.who(id), what = feature.label());
    }
    if let Some(lack) = feature.lack(tx, id) {
        tx.refuse_unless_waived(msg!(
            "fifth-error-needs",
            who = tx.who(id),
            what = feature.label(),
            lack = lack
        ))?;
    }
    expect_room(tx, id, "invocations", stat_block(tx, id).invocations.len(), row.invocations)?;
    tx.fifth.sheets.edit(id).invocations.push(feature.id.clone());
    Ok(())
}

fn learn_spell(
    tx: &mut Tx,
    id: CreatureId,
    name: &str,
    spell_level: u8,
    is_ritual: bool,
) -> Outcome {
    let sheet = stat_block(tx, id);
    if if is_ritual { &sheet.rituals } else { &sheet.spells }
        .iter()
        .any(|(known, _)| same_name(known, name))
    {
        refuse!("fifth-error-knows", who = tx.who(id), what = spells::label(name));
    }
    let is_granted = magic::granted_spells(tx, id).any(|spell| spell.name == name);
    match level(tx, id) {
        0 => {}
        _ if is_ritual => check_ritual(tx, id, name, spell_level)?,
        _ if is_granted => return Ok(()),
        _ => check_spell(tx, id, spell_level)?,
    }
    if is_ritual {
        spells::expect_ritual(tx, id, name)?;
    }
    let own_level = spells::spell_of(tx, id, name).map(|spell| spell.level);
    if let Some(level) = own_level.filter(|&own| spell_level < own).map(i64::from) {
        tx.refuse_unless_waived(msg!(
            "fifth-error-below-level",
            what = spells::label(name),
            level = level
        ))?;
    }
    let known = stat_block(tx, id);
    tx.expect_room(id, "known-spells", known.spells.len() + known.rituals.len())?;
    let sheet = tx.fifth.sheets.edit(id);
    if is_ritual { &mut sheet.rituals } else { &mut sheet.spells }
        .push((name.to_owned(), spell_level));
    Ok(())
}

fn check_spell(tx: &mut Tx, id: CreatureId, spell_level: u8) -> Outcome {
    let Some(row) = row(tx, id) else { return Ok(()) };
    magic::expect_within_reach(tx, id, spell_level)?;
    let levels: Vec<_> = stat_block(tx, id).spells.iter().map(|&(_, level)| level).collect();
    let count = |from, to| levels.iter().filter(|level| (from..=to).contains(*level)).count();
    match spell_level {
        0 => {
            let given: usize = features(tx, id).map(|feature| feature.cantrips).sum();
            expect_room(tx, id, "cantrips", count(0, 0), row.cantrips + given)
        }
        _ if CLASS.arcana.contains_key(&spell_level) => {
            expect_room(tx, id, "arcanum", count(spell_level, spell_level), 1)
        }
        _ => {
            let in_relic = has(tx, id, "relic") && (spell_level == 1 || count(1, 1) > 0);
            expect_room(tx, id, "spells", count(1, 5), row.spells + usize::from(in_relic))
        }
    }
}

fn check_ritual(tx: &mut Tx, id: CreatureId, name: &str, spell_level: u8) -> Outcome {
    let Some(lack) = magic::lack_for_book(tx, id, spell_level) else { return Ok(()) };
    tx.refuse_unless_waived(msg!(
        "fifth-error-needs",
        who = tx.who(id),
        what = spells::label(name),
        lack = lack
    ))
}

fn forget(tx: &mut Tx, Forget { who: id, name: typed }: Forget) -> Outcome {
    let [spell, feature, action] =
        ["spell", "feature", "action"].map(|kind| tx.ruleset.spelling(kind, &typed));
    let before = stat_block(tx, id).clone();
    let sheet = tx.fifth.sheets.edit(id);
    sheet.invocations.retain(|known| *known != feature);
    sheet.spells.retain(|(known, _)| !same_name(known, &spell));
    sheet.rituals.retain(|(known, _)| !same_name(known, &spell));
    sheet.innate.retain(|innate| !same_name(&innate.spell, &spell));
    sheet.actions.retain(|known| !same_name(&known.name, &action));
    sheet.multiattack.retain(|(known, _)| !same_name(known, &action));
    if *sheet == before {
        let spells = before.spells.iter().chain(&before.rituals).map(|(name, _)| name);
        let known = spells
            .chain(&before.invocations)
            .chain(before.actions.iter().map(|action| &action.name));
        refuse!(
            "fifth-error-no-action",
            who = tx.who(id),
            name = &typed,
            near = closest(&typed, known.map(String::as_str))
        );
    }
    let what = invocation(tx, &typed).map_or_else(|| spells::label(&spell), Feature::label);
    tx.log_public_if_party(id, msg!("fifth-log-forget", who = tx.who(id), what = what));
    tx.emit(Event::Changed(id))
}
