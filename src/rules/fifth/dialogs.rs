//! The fifth edition's keys.

use super::attack::Target;
use super::check::{self, RollCheck, RollSave, Test, TestWords};
use super::dying::Stabilize;
use super::harm::DealDamage;
use super::rest;
use super::temp_hp::GiveTempHp;
use super::traits;
use super::volley::Area;
use super::{conditions, hooks, parry, picker, powers, spells};
use crate::command::{Command, refer, refuse};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Choice, CommandForm, Dialog, Field, Form, Hint, Input, Job, Pick, Scene};
use crate::rules::shared::amounts::Damage;
use crate::rules::{State, turns};
use crate::world::{CreatureId, Life};

pub fn jobs() -> Vec<Job> {
    fn selected(scene: &Scene, test: impl Fn(CreatureId) -> bool) -> bool {
        scene.selected.is_some_and(test)
    }
    fn alive(scene: &Scene) -> bool {
        selected(scene, |id| !scene.is_dead(id))
    }
    vec![
        Job::new("damage", &["d"], damage).hinted(|scene| Hint::Usual.when(alive(scene))),
        Job::new("action", &["a"], |scene| scene.with_selected(|id| picker::act(scene, id)))
            .hinted(|scene| {
                let is_awaited =
                    |id| turns::current(scene) == Some(id) && scene.is_party(id) && scene.is_up(id);
                match selected(scene, |id| {
                    is_awaited(id) || hooks::offers(scene, id).next().is_some()
                }) {
                    true => Hint::Pressing,
                    false => Hint::Usual.when(selected(scene, |id| scene.is_up(id))),
                }
            }),
        Job::new("stabilize", &["s"], stabilize)
            .hinted(|scene| Hint::Pressing.when(dying(scene).next().is_some())),
        Job::new("reaction", &["r"], react).hinted(|scene| {
            Hint::Spare
                .when(selected(scene, |id| scene.is_up(id) && powers::has_reaction(scene, id)))
        }),
        Job::new("aim", &["g"], aim).hinted(|scene| {
            Hint::Usual.when(selected(scene, |id| {
                !scene.is_party(id) && turns::current(scene) == Some(id)
            }))
        }),
        Job::new("d20", &["t"], test),
        Job::new("area", &["*"], area),
        Job::new("temp", &["ctrl-t"], |scene| CommandForm::of::<GiveTempHp>().open(scene)),
        Job::new("recover", &["b"], rest::dialog)
            .hinted(|scene| Hint::Usual.when(scene.fight.is_none() && alive(scene))),
    ]
}

/// As in any game, but the blow is put down to the enemy whose turn it is.
fn damage(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let subjects = scene.subjects();
        let title =
            msg!("form-title", verb = Arg::term("verb", "damage"), who = scene.who_all(&subjects));
        let dealer = turns::current(scene).filter(|&by| scene.are_hostile(by, id));
        let command = Command::blank::<Damage>().with(Damage::who, subjects);
        let form = Form::checked(
            title,
            vec![Field::new("amount", Input::Number)],
            move |scene, filled| {
                let words = filled.get("amount");
                if words.is_empty() {
                    refuse!("error-no-amount");
                }
                let typed = command.clone().followed_by(words);
                let mut deal: DealDamage = scene.read(&typed)?;
                let has_faces = words.split(' ').any(|word| word == "dice");
                if dealer.is_none() || deal.damage.by.is_some() || has_faces {
                    return Ok(Dialog::run(typed));
                }
                deal.damage.by = dealer;
                Ok(Dialog::run(deal))
            },
        );
        form.into()
    })
}

/// A hit that waits comes first, whoever is selected.
fn react(scene: &Scene) -> Dialog {
    parry::dialog(scene).unwrap_or_else(|| scene.with_selected(|id| picker::react(scene, id)))
}

fn dying<'a>(scene: &'a Scene) -> impl Iterator<Item = CreatureId> + 'a {
    scene.ids().filter(|&id| scene.life(id) == Life::Dying)
}

fn stabilize(scene: &Scene) -> Dialog {
    let mut ids: Vec<_> = dying(scene).collect();
    if ids.is_empty() {
        return Dialog::Refuse(msg!("fifth-error-nobody-dying"));
    }
    ids.sort_by_key(|&id| {
        (Some(id) != scene.selected, std::cmp::Reverse(super::dying::saves(scene, id).failures))
    });
    let choices = ids.into_iter().map(|id| (Choice::creature(scene, id), id));
    let then = |_: &Scene, &id: &CreatureId| Dialog::run(Stabilize { who: vec![id] });
    Pick::among(msg!("verb-stabilize"), choices, then).into()
}

fn aim(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let who = scene.subjects();
        let title = msg!("fifth-pick-target", what = scene.who_all(&who));
        let choices =
            picker::targets_for(scene, id).into_iter().map(|id| (Choice::creature(scene, id), id));
        Pick::among(title, choices, move |_, &target| {
            Dialog::run(Target { who: who.clone(), target })
        })
        .into()
    })
}

/// Saves, abilities and skills. A number is the DC.
pub fn test(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let saves = check::ABILITIES.map(|ability| (Test::Save, ability));
        let checks = check::ABILITIES.into_iter().chain(check::SKILLS.keys().map(String::as_str));
        let tests: Vec<_> =
            saves.into_iter().chain(checks.map(|stat| (Test::Check, stat))).collect();
        let choice = |&(test, stat): &(Test, &str)| {
            let bonus = match test {
                Test::Save => check::save_bonus(scene, id, stat),
                Test::Check => check::check_bonus(scene, id, stat).unwrap_or(0),
            };
            Choice::new(test.label(stat)).detail(Message::plain(Arg::Signed(bonus.into())))
        };
        let title = msg!("fifth-pick-test", who = scene.who_all(&scene.subjects()));
        let choices = tests.iter().map(choice).collect();
        let pick = Pick::new(title, choices, move |scene, picked| {
            let Some((test, stat)) = picked.index.map(|index| tests[index]) else {
                return CommandForm::of::<RollCheck>().open(scene);
            };
            let subjects = scene.subjects().into_iter();
            Dialog::run_all(subjects.map(|id| test_command(scene, id, test, stat, picked.number)))
        });
        Pick { other: Some(msg!("fifth-choice-other-test")), takes_number: true, ..pick }.into()
    })
}

/// With the advantage that the creature's conditions suggest.
fn test_command(state: &State, id: CreatureId, test: Test, stat: &str, dc: Option<i64>) -> Command {
    let roll = conditions::test_advantage(state, id, test, stat).into();
    let words = TestWords { who: vec![id], stat: stat.to_owned(), dc, roll };
    match test {
        Test::Save => RollSave { test: words }.into(),
        Test::Check => RollCheck { test: words }.into(),
    }
}

/// The marked creatures are the targets, and the one whose turn it is brings its DC.
fn area(scene: &Scene) -> Dialog {
    let by = turns::current(scene);
    let dc = by.and_then(|id| spells::save_dc(scene, id).ok()).map(|dc| dc.to_string());
    let mut form = CommandForm::of::<Area>().given(Area::by, by);
    if !scene.ids().any(|id| traits::resists_magic(scene, id)) {
        form = form.without(Area::spell);
    }
    form.holding(Area::targets, refer(scene, scene.marked))
        .holding(Area::save, "dex")
        .holding(Area::dc, dc.unwrap_or_default())
        .open(scene)
}
