//! Virtuose's keys in a fight.

use super::action::{self, Action};
use super::charge::{self, Charge};
use super::{cue, declare, reaction};
use crate::command::{in_quotes, quote, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, Deed, Dialog, Form, Hint, Job, Pick, Picked, Scene};
use crate::world::{CreatureId, Life, Side};

pub fn jobs() -> Vec<Job> {
    fn selected(scene: &Scene, test: impl Fn(CreatureId) -> bool) -> bool {
        scene.selected.is_some_and(test)
    }
    fn has_action(scene: &Scene) -> bool {
        selected(scene, |id| {
            scene.task::<Charge>(id).is_some() || declare::due_attempt(scene, id).is_some()
        })
    }
    vec![
        Job::new("act", &["a"], |scene| {
            scene.with_selected(|_| pick_action(scene, scene.subjects()))
        })
        .hinted(|scene| {
            let is_idle = |id| cue::is_idle(scene, id) && cue::enemies(scene, id).next().is_some();
            let is_awaited = scene.due.is_empty() && selected(scene, is_idle);
            if is_awaited { Hint::Pressing } else { Hint::Usual }
                .when(selected(scene, |id| scene.is_up(id)))
        }),
        Job::new("support", &["s"], support)
            .hinted(|scene| Hint::Pressing.when(cue::most_in_danger(scene, Side::Party).is_some())),
        Job::new("react", &["r"], react).hinted(|scene| {
            match reaction::openings(scene).is_empty() {
                true if reaction::threatened(scene).is_empty() => {
                    Hint::Spare.when(scene.selected.is_some())
                }
                _ => Hint::Pressing,
            }
        }),
        Job::new("target", &["g"], target).hinted(|scene| Hint::Spare.when(has_action(scene))),
        Job::new("wait", &["w"], wait).hinted(|scene| {
            let is_held = selected(scene, |id| charge::held(scene, id).is_some());
            if is_held { Hint::Pressing } else { Hint::Spare }
                .when(selected(scene, |id| charge::charging(scene, id).is_none()))
        }),
        Job::new("move", &["m"], |scene| scene.form("move", &[])),
        Job::new("test", &["t"], test),
    ]
}

/// The actors' own actions, or a new one. A number is the cost, and capitals are targets.
pub fn pick_action(state: &State, actors: Vec<CreatureId>) -> Dialog {
    let first = actors[0];
    let known: Vec<Action> = action::by_recency(state, first).into_iter().cloned().collect();
    let choices = known
        .iter()
        .map(|action| Choice::new(action::label(&action.name)).detail(action.summary()));
    let (title, choices) =
        (msg!("virtuose-pick-action", who = state.who_all(&actors)), choices.collect());
    let pick = Pick::new(title, choices, move |scene, picked| {
        let Some(action) = picked.index.map(|index| &known[index]) else {
            return new_action(scene, &actors, picked);
        };
        let pressure = cue::pressure(scene);
        Dialog::run_all(actors.iter().map(|&id| match picked.targets.is_empty() {
            true => {
                cue::act_line(scene, id, action, &cue::usual_targets(scene, id, action, &pressure))
            }
            false => cue::act_line(scene, id, action, &picked.targets),
        }))
    });
    Pick {
        other: Some(msg!("virtuose-choice-new-action")),
        takes_number: true,
        takes_targets: true,
        ..pick
    }
    .into()
}

fn new_action(scene: &Scene, actors: &[CreatureId], picked: &Picked) -> Dialog {
    let (who, on) = (refer(scene, actors), refer(scene, &picked.targets));
    if let Some(cost) = picked.number.filter(|_| !picked.text.is_empty()) {
        let on = if on.is_empty() { on } else { format!(" on {on}") };
        return Dialog::run(format!("act {who} {} {cost}{on}", quote(&picked.text)));
    }
    match scene.form("act", &[("who", &who)]) {
        Dialog::Form(form) => {
            let title = msg!("virtuose-pick-action", who = scene.who_all(actors));
            Form { title, ..form.holding("action", &picked.text).holding("on", on) }.into()
        }
        other => other,
    }
}

/// The living, with the actor's standing enemies first.
fn target_choices(state: &State, actor: CreatureId) -> Vec<CreatureId> {
    let mut ids: Vec<_> = state.ids().filter(|&id| id != actor && !state.is_dead(id)).collect();
    let pressure = cue::pressure(state);
    ids.sort_by_key(|id| {
        (
            !state.is_up(*id),
            !state.are_hostile(actor, *id),
            pressure.get(id).filter(|_| !state.is_party(actor)),
        )
    });
    ids
}

fn target(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let actors = scene.subjects();
        let choices =
            target_choices(scene, id).into_iter().map(|id| (Choice::creature(scene, id), id));
        let title = msg!("virtuose-pick-target", who = scene.who_all(&actors));
        let then = move |scene: &Scene, &target: &CreatureId| {
            Dialog::run(format!("target {} {}", refer(scene, &actors), refer(scene, &[target])))
        };
        Pick::among(title, choices, then).into()
    })
}

pub fn redirect(state: &State, actors: Vec<CreatureId>, fallen: CreatureId) -> Dialog {
    let who = refer(state, &actors);
    let aim = |id| format!("target {who} {}", refer(state, &[id]));
    let standing = target_choices(state, actors[0])
        .into_iter()
        .filter(|&id| state.is_up(id) && state.are_hostile(actors[0], id));
    let mut choices: Vec<_> = standing.map(|id| (Choice::creature(state, id), aim(id))).collect();
    if !state.is_dead(fallen) {
        let keep = Choice {
            creature: Some(fallen),
            ..Choice::new(msg!("virtuose-choice-keep-target", who = state.who(fallen)))
        };
        choices.push((keep, aim(fallen)));
    }
    choices.push((Choice::new(msg!("virtuose-choice-give-up")), format!("cancel {who}")));
    let title = msg!("virtuose-pick-target", who = state.who_all(&actors));
    Pick::among(title, choices, |_, line| Dialog::run(line.clone())).into()
}

/// Holds what is due, releases what is held, or lets an idle creature be.
fn wait(scene: &Scene) -> Dialog {
    scene.with_selected(|_| {
        Dialog::run_all(scene.subjects().into_iter().map(|id| {
            let verb = match (declare::due_attempt(scene, id), scene.task::<Charge>(id)) {
                (None, Some((_, charge))) if charge.held => "release",
                (None, None) => "idle",
                _ => "hold",
            };
            format!("{verb} {}", refer(scene, &[id]))
        }))
    })
}

fn support(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        // When a hero falls, the selection is often on the foe who felled them.
        let can_help = scene.is_up(id) && cue::most_in_danger(scene, scene.side(id)).is_some();
        let hero = cue::most_in_danger(scene, Side::Party)
            .filter(|_| !can_help && scene.life(id) != Life::Dying);
        let id = hero.unwrap_or(id);
        let side = scene.side(id);
        let pairs: Vec<_> = if scene.life(id) == Life::Dying {
            let mut helpers: Vec<_> =
                scene.on_side(side).filter(|&ally| scene.may(ally, Deed::Act)).collect();
            helpers.sort_by_key(|&ally| scene.is_busy(ally));
            helpers
                .into_iter()
                .map(|helper| (Choice::creature(scene, helper), (helper, id)))
                .collect()
        } else {
            let first = cue::most_in_danger(scene, side);
            let mut dying: Vec<_> =
                scene.ids().filter(|&other| scene.life(other) == Life::Dying).collect();
            dying.sort_by_key(|&other| (Some(other) != first, scene.side(other) != side));
            dying.into_iter().map(|other| (Choice::creature(scene, other), (id, other))).collect()
        };
        let is_dying = scene.life(id) == Life::Dying;
        if pairs.is_empty() {
            return Dialog::Refuse(if is_dying {
                msg!("virtuose-error-no-helper")
            } else {
                msg!("virtuose-error-nobody-dying")
            });
        }
        let title = msg!("virtuose-pick-support", who = scene.who(id), dying = is_dying);
        let then = |scene: &Scene, &(helper, target): &(CreatureId, CreatureId)| {
            Dialog::run(format!("support {} {}", refer(scene, &[helper]), refer(scene, &[target])))
        };
        Pick::among(title, pairs, then).into()
    })
}

/// Those who can answer, then the GM's call for the selected creature.
fn react(scene: &Scene) -> Dialog {
    scene.with_selected(|selected| {
        let mut openings = reaction::openings(scene);
        // A creature that the GM has gone and selected is the one that they mean.
        let followed =
            scene.first_due().map(|(due, _)| due.creature()).or_else(|| cue::cue(scene).about);
        openings.sort_by_key(|open| open.id != selected || Some(selected) == followed);
        let mut undefended = reaction::threatened(scene);
        undefended.retain(|&id| !openings.iter().any(|open| open.id == id && open.reaction.defend));
        let title = msg!("virtuose-pick-reaction", open = openings.len() + undefended.len() > 0);
        let line = |id, reaction: &str| {
            format!("{} {}", refer(scene, &[id]), in_quotes(action::title(reaction)))
        };
        let mut choices: Vec<(Choice, Dialog)> = Vec::new();
        for open in openings {
            let (who, name) = (scene.who(open.id), action::label(&open.reaction.name));
            let label = msg!(
                "virtuose-choice-reaction",
                who = who,
                name = name,
                actor = scene.who(open.actor)
            );
            let choice = Choice {
                creature: Some(open.id),
                ..Choice::new(label).detail(open.reaction.summary())
            };
            choices.push((
                choice,
                Dialog::run(format!("react {}", line(open.id, &open.reaction.name))),
            ));
        }
        for id in undefended {
            let label = msg!("virtuose-choice-new-defence", who = scene.who(id));
            choices.push((
                Choice { creature: Some(id), ..Choice::new(label) },
                new_defence(scene, id),
            ));
        }
        for own in reaction::reactions(scene, selected) {
            let label = msg!(
                "virtuose-choice-gm-call",
                who = scene.who(selected),
                name = action::label(&own.name)
            );
            let call = format!("react! {}", line(selected, &own.name));
            let dialog = if own.defend { Dialog::run(call) } else { aim(scene, selected, call) };
            choices.push((Choice::new(label), dialog));
        }
        let new = Choice::new(msg!("virtuose-choice-new-reaction", who = scene.who(selected)));
        choices.push((new, scene.form("react", &[])));
        Pick::among(title, choices, |_, dialog| dialog.clone()).into()
    })
}

/// The rulebook gives a dodge no figures, so the GM is asked for them once.
fn new_defence(scene: &Scene, id: CreatureId) -> Dialog {
    let who = refer(scene, &[id]);
    let given = [
        ("who", who.as_str()),
        ("reaction", "Dodge"),
        ("on", ""),
        ("damage", ""),
        ("defend", "yes"),
    ];
    let title = msg!("form-title", verb = action::label("Dodge"), who = scene.who(id));
    match scene.form("react", &given) {
        Dialog::Form(form) => Form { title, ..form.holding("test", "acrobatics") }.into(),
        other => other,
    }
}

/// Asks for the target that ends a line.
fn aim(state: &State, actor: CreatureId, line: String) -> Dialog {
    let choices =
        target_choices(state, actor).into_iter().map(|id| (Choice::creature(state, id), id));
    let title = msg!("virtuose-pick-target", who = state.who(actor));
    Pick::among(title, choices, move |scene, &id| {
        Dialog::run(format!("{line} on {}", refer(scene, &[id])))
    })
    .into()
}

/// A stat, with a number for its modifier. The last choice opens the whole form.
fn test(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let is_setting =
            |key: &String| ["ap_rate", "cooldown_modifier", "minion"].contains(&key.as_str());
        let mut stats = scene.names("stat");
        stats.retain(|key| !is_setting(key));
        stats.sort_by_key(|key| scene.stat(id, key).is_none());
        let choice = |key: &String| match scene.stat(id, key) {
            Some(value) => Choice::new(Arg::term("stat", key)).detail(Message::plain(value)),
            None => Choice::new(Arg::term("stat", key)),
        };
        let title = msg!(
            "form-title",
            verb = Arg::term("verb", "test"),
            who = scene.who_all(&scene.subjects())
        );
        let pick =
            Pick::new(title, stats.iter().map(choice).collect(), move |scene, picked| match picked
                .index
            {
                Some(index) => {
                    let modifier = picked.number.map(|by| format!(" {by:+}")).unwrap_or_default();
                    Dialog::run(format!(
                        "test {} {}{modifier}",
                        refer(scene, &scene.subjects()),
                        quote(&stats[index])
                    ))
                }
                None => match scene.form("test", &[]) {
                    Dialog::Form(form) => form.holding("stat", &picked.text).into(),
                    other => other,
                },
            });
        Pick { other: Some(msg!("virtuose-choice-other-test")), takes_number: true, ..pick }.into()
    })
}
