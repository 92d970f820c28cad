//! The keys that every game has.

use super::amounts::{Damage, Heal};
use super::edit;
use super::effect::{Clear, Conceal, GiveEffect};
use super::fight::{EndFight, StartFight};
use super::resolve::Cancel;
use super::set::Set;
use crate::command::{Command, Duration, Parameter, Verb};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Choice, CommandForm, Dialog, Field, Filled, Form, Hint, Input, Job, Pick, Scene,
};
use crate::world::{CreatureId, Effect, Side};

pub fn jobs() -> Vec<Job> {
    fn alive(scene: &Scene) -> bool {
        scene.subjects().iter().any(|&id| !scene.is_dead(id) && scene.hp(id).is_some())
    }
    vec![
        Job::new("damage", &["d"], |scene| amount(scene, Damage::VERB, Damage::who))
            .hinted(|scene| Hint::Usual.when(alive(scene))),
        Job::new("heal", &["h"], |scene| amount(scene, Heal::VERB, Heal::who))
            .hinted(|scene| Hint::Usual.when(alive(scene))),
        Job::new("effect", &["e"], effect),
        Job::new("cancel", &["c"], |scene| CommandForm::of::<Cancel>().open(scene))
            .hinted(|scene| Hint::Spare.when(scene.selected.is_some_and(|id| scene.is_busy(id)))),
        Job::new("add", &["i"], edit::add).hinted(|scene| match scene.on_side(Side::Foe).next() {
            Some(_) => Hint::Spare,
            None => Hint::Usual,
        }),
        Job::new("edit", &["o"], edit::open).hinted(|scene| {
            let is_calm = scene.fight.is_none() && scene.on_side(Side::Foe).next().is_none();
            if is_calm { Hint::Usual } else { Hint::Spare }.when(scene.selected.is_some())
        }),
        Job::new("fight", &["f"], |scene| fight(scene, |name| Dialog::run(StartFight { name }))),
        Job::new("party", &[], edit::party).hinted(|_| Hint::Hidden),
    ]
}

/// One field, whose words go straight to the command: `7`, `2d6 fire`, `8 half X`.
fn amount(scene: &Scene, verb: &'static str, who: Parameter<Vec<CreatureId>>) -> Dialog {
    scene.with_selected(|_| {
        let subjects = scene.subjects();
        let title =
            msg!("form-title", verb = Arg::term("verb", verb), who = scene.who_all(&subjects));
        let command = Command::of_verb(verb).with(who, subjects);
        let form = Form::new(title, vec![Field::new("amount", Input::Number)], move |_, filled| {
            match filled.get("amount") {
                "" => Dialog::Refuse(msg!("error-no-amount")),
                amount => Dialog::run(command.clone().followed_by(amount)),
            }
        });
        form.into()
    })
}

/// Lists the effects to give, then what can be done with those that the creature has.
fn effect(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let known = scene.names("effect");
        let subjects = scene.subjects();
        let mut choices: Vec<_> =
            known.iter().map(|name| Choice::new(Arg::term("effect", name))).collect();
        let (more, commands): (Vec<_>, Vec<_>) = on_borne_effects(scene, id).into_iter().unzip();
        choices.extend(more);
        let title =
            msg!("form-title", verb = Arg::term("verb", "effect"), who = scene.who_all(&subjects));
        let pick = Pick::new(title, choices, move |scene, picked| {
            let name = match picked.index {
                Some(index) if index >= known.len() => {
                    return Dialog::run(commands[index - known.len()].clone());
                }
                Some(index) => &known[index],
                None => &picked.text,
            };
            give_effect(scene, name, picked.number)
        });
        Pick { other: Some(msg!("choice-new-effect")), takes_number: true, ..pick }.into()
    })
}

/// Clearing each of a creature's effects, then hiding each from the players or showing it again.
fn on_borne_effects(scene: &Scene, id: CreatureId) -> Vec<(Choice, Command)> {
    let mut clearing = Vec::new();
    let mut concealing = Vec::new();
    for Effect { name, secret, .. } in scene.effects_of(id) {
        let shown = Arg::term("effect", name);
        let clear = Clear { who: scene.subjects(), name: name.clone() };
        clearing.push((Choice::new(msg!("choice-clear", name = shown.clone())), clear.into()));
        let conceal = Conceal { who: scene.subjects(), name: name.clone(), off: *secret };
        let label = msg!("choice-conceal", name = shown, off = *secret);
        concealing.push((Choice::new(label), conceal.into()));
    }
    clearing.append(&mut concealing);
    clearing
}

/// At once if the GM has typed how long it lasts, else through its form.
fn give_effect(scene: &Scene, name: &str, length: Option<i64>) -> Dialog {
    let who = scene.subjects();
    let Some(length) = length else {
        let title = msg!("form-title", verb = Arg::term("effect", name), who = scene.who_all(&who));
        let form = CommandForm::of::<GiveEffect>().given(GiveEffect::name, name.to_owned());
        return form.titled(title).open(scene);
    };
    let unit = if scene.base().rounds().is_some() { Duration::Rounds } else { Duration::Seconds };
    let lasts = Some(unit(length));
    Dialog::run(GiveEffect { who, name: name.to_owned(), lasts, ..GiveEffect::default() })
}

/// Ends the fight under way, or has `start` open one, with a name or without.
pub fn fight(scene: &Scene, start: fn(Option<String>) -> Dialog) -> Dialog {
    let mut ways = match scene.fight.is_some() {
        true => vec![
            (Choice::new(msg!("choice-end")), Dialog::run(EndFight { keep: false })),
            (Choice::new(msg!("choice-end-keep")), Dialog::run(EndFight { keep: true })),
        ],
        false => vec![(Choice::new(msg!("choice-fight")), start(None))],
    };
    let library = scene.content.library(*scene.ruleset);
    let libraries = scene.base().prepared(scene).into_iter().chain([&*library]);
    for (own, encounter) in
        libraries.flat_map(|own| own.encounters.iter().map(move |one| (own, one)))
    {
        let name = encounter.name_in(scene.language);
        let members = encounter.creatures.iter().map(|(name, count)| {
            let entry = own.creature(name).or_else(|| library.creature(name));
            format!(
                "{count} × {}",
                entry.map_or(name.as_str(), |(entry, _)| entry.name_in(scene.language))
            )
        });
        let aliases = vec![encounter.name.clone()];
        let choice = Choice { aliases, encounter: Some(name.to_owned()), ..Choice::new(name) };
        ways.push((
            choice.detail(Message::plain(Arg::list(members))),
            start(Some(name.to_owned())),
        ));
    }
    let (choices, ways): (Vec<_>, Vec<Dialog>) = ways.into_iter().unzip();
    let pick = Pick::new(msg!("job-fight"), choices, move |_, picked| match picked.index {
        Some(index) => ways[index].clone(),
        None => start(Some(picked.text.clone()).filter(|name| !name.is_empty())),
    });
    Pick { other: scene.fight.is_none().then(|| msg!("choice-fight-named")), ..pick }.into()
}

/// Asks for a stat that the selected creatures lack.
pub fn ask_for_stat(stat: String) -> Dialog {
    Dialog::later(move |scene| {
        let who = scene.subjects();
        let title = msg!("ask-stat", who = scene.who_all(&who), stat = Arg::term("stat", &stat));
        let stat = stat.clone();
        let set = move |_: &Scene, filled: &Filled| {
            Dialog::run(Set::one(who.clone(), &stat, filled.get("amount")))
        };
        Form::new(title, vec![Field::new("amount", Input::Number)], set).into()
    })
}
