//! The fifth edition's keys.

use super::check::{self, Test};
use super::{block, conditions, picker, powers, rest, spells, warlock};
use crate::command::{quote, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Choice, Dialog, Field, Form, Hint, Input, Job, Pick, Scene};
use crate::rules::turns;
use crate::world::{CreatureId, Life, Side};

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
                    is_awaited(id) || warlock::offers(scene, id).next().is_some()
                }) {
                    true => Hint::Pressing,
                    false => Hint::Usual.when(selected(scene, |id| scene.is_up(id))),
                }
            }),
        Job::new("stabilize", &["s"], stabilize)
            .hinted(|scene| Hint::Pressing.when(dying(scene).next().is_some())),
        Job::new("reaction", &["r"], |scene| scene.with_selected(|id| picker::react(scene, id)))
            .hinted(|scene| {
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
        Job::new("temp", &["ctrl-t"], |scene| scene.form("temp", &[])),
        Job::new("recover", &["b"], recover)
            .hinted(|scene| Hint::Usual.when(scene.fight.is_none() && alive(scene))),
        Job::new("study", &["ctrl-w"], |scene| scene.with_selected(|id| learn(scene, id))).hinted(
            |scene| {
                Hint::Spare.when(
                    scene.fight.is_none() && selected(scene, |id| warlock::level(scene, id) > 0),
                )
            },
        ),
        Job::new("warlock", &[], become_warlock).hinted(|_| Hint::Hidden),
    ]
}

/// As in any game, but the blow is put down to the enemy whose turn it is.
fn damage(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let subjects = scene.subjects();
        let title =
            msg!("form-title", verb = Arg::term("verb", "damage"), who = scene.who_all(&subjects));
        let dealer = turns::current(scene).filter(|&by| scene.are_hostile(by, id));
        let form =
            Form::new(title, vec![Field::new("amount", Input::Number)], move |scene, filled| {
                let (who, words) = (refer(scene, &subjects), filled.get("amount"));
                let is_settled = words.split(' ').any(|word| ["by", "dice"].contains(&word));
                match dealer.filter(|_| !is_settled) {
                    _ if words.is_empty() => Dialog::Refuse(msg!("error-no-amount")),
                    Some(by) => {
                        Dialog::run(format!("damage {who} {words} by {}", refer(scene, &[by])))
                    }
                    None => Dialog::run(format!("damage {who} {words}")),
                }
            });
        form.into()
    })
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
    let then =
        |scene: &Scene, &id: &CreatureId| Dialog::run(format!("stabilize {}", refer(scene, &[id])));
    Pick::among(msg!("verb-stabilize"), choices, then).into()
}

fn aim(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let (who, title) = (
            refer(scene, &scene.subjects()),
            msg!("fifth-pick-target", what = scene.who_all(&scene.subjects())),
        );
        let choices =
            picker::targets_for(scene, id).into_iter().map(|id| (Choice::creature(scene, id), id));
        Pick::among(title, choices, move |scene, &id| {
            Dialog::run(format!("target {who} {}", refer(scene, &[id])))
        })
        .into()
    })
}

/// Saves, abilities and skills. A number is the DC.
fn test(scene: &Scene) -> Dialog {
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
        let (title, choices) = (
            msg!("fifth-pick-test", who = scene.who_all(&scene.subjects())),
            tests.iter().map(choice).collect(),
        );
        let pick = Pick::new(title, choices, move |scene, picked| {
            let Some((test, stat)) = picked.index.map(|index| tests[index]) else {
                return scene.form("check", &[]);
            };
            let verb = if test == Test::Save { "save" } else { "check" };
            let dc = picked.number.map(|dc| format!(" dc {dc}")).unwrap_or_default();
            Dialog::run_all(scene.subjects().into_iter().map(|id| {
                format!(
                    "{verb} {} {stat}{dc}{}",
                    refer(scene, &[id]),
                    conditions::test_odds(scene, id, test, stat).words()
                )
            }))
        });
        Pick { other: Some(msg!("fifth-choice-other-test")), takes_number: true, ..pick }.into()
    })
}

/// The marked creatures are the targets, and the one whose turn it is brings its DC.
fn area(scene: &Scene) -> Dialog {
    let Some(command) = scene.ruleset.command("area") else { return Dialog::nothing() };
    let by = turns::current(scene);
    let given = [("by", refer(scene, by.as_slice())), ("spell", String::new())];
    let dc = by.and_then(|id| spells::save_dc(scene, id).ok()).map(|dc| dc.to_string());
    let form = Form::of_command(msg!("verb-area"), &command.syntax, &given);
    form.holding("who", refer(scene, scene.marked))
        .holding("save", "dex")
        .holding("dc", dc.unwrap_or_default())
        .into()
}

/// A rest for the marked, else for the party; then a Hit Die for each who could use one.
fn recover(scene: &Scene) -> Dialog {
    let who = if scene.marked.is_empty() { "party".to_owned() } else { refer(scene, scene.marked) };
    let rest = |long: bool, word| {
        (Choice::new(msg!("fifth-choice-rest", long = long)), format!("rest {who} {word}"))
    };
    let mut lines = vec![rest(false, "short"), rest(true, "long")];
    for id in scene.on_side(Side::Party).filter(|&id| !scene.is_dead(id)) {
        let is_hurt = scene.hp(id).is_some_and(|hp| hp.now < hp.max);
        if let Some(dice) = scene.pool(id, rest::HIT_DICE).filter(|dice| is_hurt && dice.now > 0) {
            let label = msg!("fifth-choice-hit-die", who = scene.who(id), left = dice.now).into();
            lines.push((
                Choice { label, ..Choice::creature(scene, id) },
                format!("spend {} {} 1", refer(scene, &[id]), rest::HIT_DICE),
            ));
        }
    }
    Pick::among(msg!("fifth-pick-rest"), lines, |_, line| Dialog::run(line.clone())).into()
}

/// The selected creature's level, Charisma, patron and pact.
fn become_warlock(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let sheet = block(scene, id);
        let among = |kind: &'static str, own: &Option<String>| {
            let words =
                scene.ruleset.words(kind).iter().map(|word| (word.clone(), Arg::term(kind, word)));
            let choices = [(String::new(), Arg::from("—"))].into_iter().chain(words).collect();
            Field::new(kind, Input::Choice(choices)).holding(own.clone().unwrap_or_default())
        };
        let fields = vec![
            Field::new("warlock", Input::Number)
                .labelled(msg!("field-level"))
                .holding(warlock::level(scene, id).max(1)),
            Field::new("cha", Input::Number)
                .labelled(Arg::term("stat", "cha"))
                .holding(scene.base_stat(id, "cha").unwrap_or(10.into())),
            among("patron", &sheet.patron),
            among("pact", &sheet.pact),
        ];
        let title = msg!("form-title", verb = Arg::term("stat", "warlock"), who = scene.who(id));
        let form = Form::new(title, fields, move |scene, filled| {
            let keys: String = filled
                .0
                .iter()
                .map(|row| row.keyed(&["warlock", "cha", "patron", "pact"]))
                .collect();
            Dialog::run(format!("set {}{keys}", refer(scene, &[id])))
        });
        form.into()
    })
}

/// The invocations and spells that it could learn now, then those that it can forget.
fn learn(scene: &Scene, id: CreatureId) -> Dialog {
    let (who, sheet) = (refer(scene, &[id]), block(scene, id));
    let learn = |choice, name: &str| (choice, format!("learn {who} {}", quote(name)));
    let forget = |what, name: &str| {
        (
            Choice::new(msg!("fifth-choice-forget", what = what)),
            format!("forget {who} {}", quote(name)),
        )
    };
    let invocations = warlock::learnable_invocations(scene, id);
    let mut lines: Vec<_> = invocations
        .map(|feature| learn(Choice::new(feature.label()).detail(feature.text()), &feature.id))
        .collect();
    let blast = spells::spell(warlock::BLAST).filter(|_| {
        warlock::level(scene, id) > 0 && sheet.spells.iter().all(|(name, _)| name != warlock::BLAST)
    });
    lines.extend(blast.into_iter().chain(warlock::report::patron_spells(scene, id)).map(|spell| {
        let level = msg!("fifth-spell-level", level = i64::from(spell.level));
        learn(Choice::new(spells::label(&spell.name)).detail(level), &spell.name)
    }));
    lines.extend(sheet.invocations.iter().map(|name| forget(Arg::term("feature", name), name)));
    lines.extend(sheet.spells.iter().map(|(name, _)| forget(Arg::term("spell", name), name)));
    let (choices, lines): (Vec<_>, Vec<String>) = lines.into_iter().unzip();
    let title = msg!("form-title", verb = Arg::term("verb", "learn"), who = scene.who(id));
    let pick = Pick::new(title, choices, move |scene, picked| {
        match (picked.index, scene.form("learn", &[])) {
            (Some(index), _) => Dialog::run(lines[index].clone()),
            (None, Dialog::Form(form)) => form.holding("name", &picked.text).into(),
            (None, other) => other,
        }
    });
    Pick { other: Some(msg!("fifth-choice-other-spell")), ..pick }.into()
}
