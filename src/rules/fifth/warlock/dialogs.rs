//! The warlock's keys.

use super::learn::{Forget, Learn, learnable_invocations};
use super::report::patron_spells;
use super::{BLAST, CLASS, Power, immortal, level};
use crate::command::Command;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::hooks::Usable;
use crate::rules::fifth::picker::{self, Aim};
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::spells::{self, Spell};
use crate::rules::fifth::stat_block;
use crate::rules::fifth::targets;
use crate::rules::kit::{Choice, CommandForm, Dialog, Field, Form, Hint, Input, Job, Pick, Scene};
use crate::rules::shared::set::Set;
use crate::world::CreatureId;

pub fn jobs() -> Vec<Job> {
    vec![
        Job::new("study", &["ctrl-w"], |scene| scene.with_selected(|id| learn(scene, id))).hinted(
            |scene| {
                let is_warlock = scene.selected.is_some_and(|id| level(scene, id) > 0);
                Hint::Spare.when(scene.fight.is_none() && is_warlock)
            },
        ),
        Job::new("warlock", &[], become_warlock).hinted(|_| Hint::Hidden),
    ]
}

/// The selected creature's level, Charisma, patron and pact.
fn become_warlock(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let sheet = stat_block(scene, id);
        let among = |kind: &'static str, own: &Option<String>| {
            let words =
                scene.ruleset.words(kind).iter().map(|word| (word.clone(), Arg::term(kind, word)));
            let choices = [(String::new(), Arg::from("—"))].into_iter().chain(words).collect();
            Field::new(kind, Input::Choice(choices)).holding(own.clone().unwrap_or_default())
        };
        let fields = vec![
            Field::new("warlock", Input::Number)
                .labelled(msg!("field-level"))
                .holding(level(scene, id).max(1)),
            Field::new("cha", Input::Number)
                .labelled(Arg::term("stat", "cha"))
                .holding(scene.base_stat(id, "cha").unwrap_or(10.into())),
            among("patron", &sheet.patron),
            among("pact", &sheet.pact),
        ];
        let title = msg!("form-title", verb = Arg::term("stat", "warlock"), who = scene.who(id));
        let form = Form::new(title, fields, move |_, filled| {
            let values = filled.pairs(&["warlock", "cha", "patron", "pact"]);
            Dialog::run(Set { who: vec![id], values })
        });
        form.into()
    })
}

/// The invocations and spells that it could learn now, then those that it can forget.
fn learn(scene: &Scene, who: CreatureId) -> Dialog {
    let sheet = stat_block(scene, who);
    let learn =
        |name: &str| Command::from(Learn { who, name: name.to_owned(), ..Learn::default() });
    let mut items = Vec::new();
    for feature in learnable_invocations(scene, who) {
        items.push((Choice::new(feature.label()).detail(feature.text()), learn(&feature.id)));
    }
    let lacks_blast = level(scene, who) > 0 && sheet.spells.iter().all(|(name, _)| name != BLAST);
    let blast = spells::spell(BLAST).filter(|_| lacks_blast);
    for spell in blast.into_iter().chain(patron_spells(scene, who)) {
        let level = msg!("fifth-spell-level", level = i64::from(spell.level));
        items.push((Choice::new(spells::label(&spell.name)).detail(level), learn(&spell.name)));
    }
    let invocations = sheet.invocations.iter().map(|name| ("feature", name));
    for (kind, name) in invocations.chain(sheet.spells.iter().map(|(name, _)| ("spell", name))) {
        let choice = Choice::new(msg!("fifth-choice-forget", what = Arg::term(kind, name)));
        items.push((choice, Forget { who, name: name.clone() }.into()));
    }
    let (choices, commands): (Vec<_>, Vec<Command>) = items.into_iter().unzip();
    let title = msg!("form-title", verb = Arg::term("verb", "learn"), who = scene.who(who));
    let pick = Pick::new(title, choices, move |scene, picked| match picked.index {
        Some(index) => Dialog::run(commands[index].clone()),
        None => CommandForm::of::<Learn>().holding(Learn::name, &picked.text).open(scene),
    });
    Pick { other: Some(msg!("fifth-choice-other-spell")), ..pick }.into()
}

/// What is left to ask once a feature has been chosen.
pub fn aim(state: &State, id: CreatureId, usable: &Usable) -> Aim {
    let Some(feature) = CLASS.feature(usable.name) else { return Aim::Nobody };
    let choosing = |word: &str| Use { choice: Some(word.to_owned()), ..Use::of(id, &feature.id) };
    match feature.power {
        Some(Power::Hurl | Power::Entomb | Power::CastOnEach(_)) => Aim::Enemy,
        Some(Power::Raise) => {
            let corpses = state.ids().rev().filter(|&id| immortal::may_rise(state, id));
            Aim::Among(
                corpses
                    .filter(|&id| !targets::is_of_other_type(state, id, &feature.only))
                    .collect(),
            )
        }
        Some(Power::Resilience) => {
            let kinds = state.ruleset.words("damage").iter().filter(|kind| *kind != "all");
            let words = kinds.map(|kind| (Choice::new(Arg::term("damage", kind)), choosing(kind)));
            one_of(feature.label(), words)
        }
        Some(Power::DeathPact) => {
            let words = immortal::BODIES.map(|(body, dc)| {
                let dc = immortal::pact_dc(state, id, dc);
                let save = msg!("fifth-dc", stat = Arg::term("stat", "cha"), dc = dc);
                (Choice::new(Arg::term("word", body)).detail(save), choosing(body))
            });
            one_of(feature.label(), words)
        }
        Some(Power::Sap) if !usable.is_offered => {
            let at = |level: i64| Use { amount: Some(level.into()), ..Use::of(id, &feature.id) };
            let levels = (1..=9).map(|level| (Choice::new(level), at(level)));
            one_of(msg!("fifth-pick-spell-level"), levels)
        }
        _ if feature.spell().is_some_and(Spell::is_hostile) => {
            picker::spell_aim(id, feature.spell())
        }
        _ => Aim::Nobody,
    }
}

fn one_of(title: Message, uses: impl IntoIterator<Item = (Choice, Use)>) -> Aim {
    Aim::Other(Pick::among(title, uses, |_, command| Dialog::run(command.clone())).into())
}
