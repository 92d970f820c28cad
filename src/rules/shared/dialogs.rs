//! The keys that every game has.

use super::edit;
use crate::command::{quote, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Choice, Dialog, Field, Form, Hint, Input, Job, Pick, Scene};
use crate::world::Side;

pub fn jobs() -> Vec<Job> {
    fn alive(scene: &Scene) -> bool {
        scene.subjects().iter().any(|&id| !scene.is_dead(id) && scene.hp(id).is_some())
    }
    vec![
        Job::new("damage", &["d"], |scene| amount(scene, "damage"))
            .hinted(|scene| Hint::Usual.when(alive(scene))),
        Job::new("heal", &["h"], |scene| amount(scene, "heal"))
            .hinted(|scene| Hint::Usual.when(alive(scene))),
        Job::new("effect", &["e"], effect),
        Job::new("cancel", &["c"], |scene| scene.form("cancel", &[]))
            .hinted(|scene| Hint::Spare.when(scene.selected.is_some_and(|id| scene.is_busy(id)))),
        Job::new("add", &["i"], edit::add).hinted(|scene| match scene.on_side(Side::Foe).next() {
            Some(_) => Hint::Spare,
            None => Hint::Usual,
        }),
        Job::new("edit", &["o"], edit::open),
        Job::new("fight", &["f"], |scene| {
            fight(scene, |name| Dialog::run(format!("fight {name}")))
        }),
        Job::new("party", &[], edit::party).hinted(|_| Hint::Hidden),
    ]
}

/// One field, whose words go straight to the command: `7`, `2d6 fire`, `8 half X`.
fn amount(scene: &Scene, verb: &'static str) -> Dialog {
    scene.with_selected(|_| {
        let subjects = scene.subjects();
        let title =
            msg!("form-title", verb = Arg::term("verb", verb), who = scene.who_all(&subjects));
        let who = refer(scene, &subjects);
        let form = Form::new(title, vec![Field::new("amount", Input::Number)], move |_, filled| {
            match filled.get("amount") {
                "" => Dialog::Refuse(msg!("error-no-amount")),
                amount => Dialog::run(format!("{verb} {who} {amount}")),
            }
        });
        form.into()
    })
}

/// Lists the effects to give, then those that can be cleared.
fn effect(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let (known, subjects) = (scene.names("effect"), scene.subjects());
        let own: Vec<_> = scene.effects_of(id).iter().map(|effect| effect.name.clone()).collect();
        let clearing = own
            .iter()
            .map(|name| Choice::new(msg!("choice-clear", name = Arg::term("effect", name))));
        let choices = known
            .iter()
            .map(|name| Choice::new(Arg::term("effect", name)))
            .chain(clearing)
            .collect();
        let title =
            msg!("form-title", verb = Arg::term("verb", "effect"), who = scene.who_all(&subjects));
        let pick = Pick::new(title, choices, move |scene, picked| {
            let name = match picked.index {
                Some(index) if index >= known.len() => {
                    return scene.form("clear", &[("name", &quote(&own[index - known.len()]))]);
                }
                Some(index) => &known[index],
                None => &picked.text,
            };
            match (picked.number, scene.form("effect", &[("name", &quote(name))])) {
                (Some(length), _) => Dialog::run(format!(
                    "effect {} {} for {length}{}",
                    refer(scene, &subjects),
                    quote(name),
                    if scene.base().rounds().is_some() { "r" } else { "" }
                )),
                (None, Dialog::Form(form)) => {
                    let title = msg!(
                        "form-title",
                        verb = Arg::term("effect", name),
                        who = scene.who_all(&subjects)
                    );
                    Form { title, ..form }.into()
                }
                (None, other) => other,
            }
        });
        Pick { other: Some(msg!("choice-new-effect")), takes_number: true, ..pick }.into()
    })
}

/// Ends the fight under way, or has `start` open one by its name, which may be empty.
pub fn fight(scene: &Scene, start: fn(&str) -> Dialog) -> Dialog {
    let mut ways = match scene.fight.is_some() {
        true => vec![
            (Choice::new(msg!("choice-end")), Dialog::run("end".into())),
            (Choice::new(msg!("choice-end-keep")), Dialog::run("end keep".into())),
        ],
        false => vec![(Choice::new(msg!("choice-fight")), start(""))],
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
        let choice = Choice { aliases: vec![encounter.name.clone()], ..Choice::new(name) };
        ways.push((choice.detail(Message::plain(Arg::list(members))), start(name)));
    }
    let (choices, ways): (Vec<_>, Vec<Dialog>) = ways.into_iter().unzip();
    let pick = Pick::new(msg!("job-fight"), choices, move |_, picked| {
        picked.index.map_or_else(|| start(&picked.text), |index| ways[index].clone())
    });
    Pick { other: scene.fight.is_none().then(|| msg!("choice-fight-named")), ..pick }.into()
}
