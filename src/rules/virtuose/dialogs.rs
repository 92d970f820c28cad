//! Virtuose's keys in a fight.

use super::action::{self, Action};
use super::charge::{self, Charge};
use super::declare::{self, Act, Hold, Idle, Move, Release, Target};
use super::dying::{self, Support};
use super::engagement::{self, Engage};
use super::extras::ResolveWithModifiers;
use super::orders::{self, Repeat};
use super::reaction_dialog::react;
use super::test::MakeTest;
use super::{cue, openings, tactics};
use crate::command::{Command, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, CommandForm, Deed, Dialog, Hint, Job, Pick, Picked, Scene, Tone};
use crate::rules::shared::resolve::{Cancel, Resolve};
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
            let is_idle =
                |id| cue::is_idle(scene, id) && tactics::enemies(scene, id).next().is_some();
            let is_awaited = scene.due.is_empty() && selected(scene, is_idle);
            if is_awaited { Hint::Pressing } else { Hint::Usual }
                .when(selected(scene, |id| scene.is_up(id)))
        }),
        Job::new("support", &["s"], support).hinted(|scene| {
            Hint::Pressing.when(dying::most_in_danger(scene, Side::Party).is_some())
        }),
        Job::new("react", &["r"], react).hinted(|scene| {
            match openings::openings(scene).is_empty() {
                true if openings::threatened(scene).is_empty() => {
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
        Job::new("move", &["m"], |scene| CommandForm::of::<Move>().open(scene)),
        Job::new("test", &["t"], test),
        Job::new("repeat", &["@"], repeat).hinted(|scene| Hint::Spare.when(has_action(scene))),
        Job::new("engage", &["#"], engage).hinted(|scene| Hint::Spare.when(scene.fight.is_some())),
        Job::new("modify", &["%"], modify).hinted(|scene| Hint::Spare.when(!scene.due.is_empty())),
    ]
}

/// The actors' own actions, or a new one. A number is the cost, and capitals are targets. What
/// cannot be paid for comes last, and is never the default.
pub fn pick_action(state: &State, actors: Vec<CreatureId>) -> Dialog {
    let can_pay = |action: &Action| actors.iter().all(|&id| action.can_be_paid(state, id));
    let mut known: Vec<Action> =
        action::by_recency(state, actors[0]).into_iter().cloned().collect();
    known.sort_by_key(|action| !can_pay(action));
    let first = if known.first().is_some_and(can_pay) { 0 } else { known.len() };
    let choice = |action: &Action| {
        let detail = match can_pay(action) {
            true => Tone::Quiet.chip(action.summary()),
            false => Tone::Warning.chip(msg!("virtuose-cannot-pay", summary = action.summary())),
        };
        Choice { detail: Some(detail), ..Choice::new(action.label()) }
    };
    let choices = known.iter().map(choice).collect();
    let title = msg!("virtuose-pick-action", who = state.who_all(&actors));
    let lacks_order = actors.iter().any(|&id| !orders::has_order(state, id));
    let pick = Pick::new(title, choices, move |scene, picked| {
        let order =
            picked.by_second_key.then(|| Command::from(Repeat { who: actors.clone(), off: false }));
        let Some(action) = picked.index.map(|index| &known[index]) else {
            return new_action(scene, &actors, picked, order);
        };
        let pressure = tactics::pressure(scene);
        let acts = actors.iter().map(|&id| match picked.targets.is_empty() {
            true => Act::known(id, action, tactics::usual_targets(scene, id, action, &pressure)),
            false => Act::known(id, action, picked.targets.clone()),
        });
        Dialog::run_all(acts.map(Command::from).chain(order))
    });
    Pick {
        first,
        other: Some(msg!("virtuose-choice-new-action")),
        takes_number: true,
        takes_targets: true,
        second_key: lacks_order.then(|| ("repeat", msg!("virtuose-hint-and-repeat"))),
        ..pick
    }
    .into()
}

/// `order` is the standing order that goes with it, if one was asked for.
fn new_action(
    scene: &Scene,
    actors: &[CreatureId],
    picked: &Picked,
    order: Option<Command>,
) -> Dialog {
    let Picked { text, number, targets, .. } = picked.clone();
    if number.is_some() && !text.is_empty() {
        let act =
            Act { who: actors.to_vec(), action: text, cost: number, on: targets, ..Act::default() };
        return Dialog::run_all([act.into()].into_iter().chain(order));
    }
    CommandForm::of::<Act>()
        .given(Act::who, actors.to_vec())
        .holding(Act::action, text)
        .holding(Act::on, refer(scene, &targets))
        .titled(msg!("virtuose-pick-action", who = scene.who_all(actors)))
        .before(order)
        .open(scene)
}

/// Gives a standing order, or takes it back.
fn repeat(scene: &Scene) -> Dialog {
    scene.with_selected(|_| {
        let who = scene.subjects();
        let off = who.iter().all(|&id| orders::has_order(scene, id));
        Dialog::run(Repeat { who, off })
    })
}

/// Each choice puts the creature next to another, or parts the two.
fn engage(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let choice = |other| {
            let off = engagement::are_engaged(scene, id, other);
            let detail = Some(
                if off { Tone::Warning } else { Tone::Quiet }
                    .chip(msg!("virtuose-choice-engage", off = off)),
            );
            let command = Engage { who: scene.subjects(), target: vec![other], off };
            (Choice { detail, ..Choice::creature(scene, other) }, command)
        };
        let title = msg!("virtuose-pick-engage", who = scene.who_all(&scene.subjects()));
        let choices = target_choices(scene, id).into_iter().map(choice);
        Pick::among(title, choices, |_, command| Dialog::run(command.clone())).into()
    })
}

/// Settles the selected creature's Test, else the first that is due, with modifiers.
fn modify(scene: &Scene) -> Dialog {
    let own = scene.selected.filter(|&id| scene.due_of(id).next().is_some());
    let Some(id) = own.or_else(|| Some(scene.first_due()?.0.creature())) else {
        return Dialog::Refuse(msg!("error-nothing-due"));
    };
    CommandForm::of::<ResolveWithModifiers>()
        .given(Resolve::who, Some(id))
        .without(Resolve::verdict)
        .without(Resolve::half)
        .without(Resolve::spare)
        .without(Resolve::full)
        .titled(msg!("virtuose-form-modify", who = scene.who(id)))
        .open(scene)
}

/// The living, with the actor's standing enemies first.
pub fn target_choices(state: &State, actor: CreatureId) -> Vec<CreatureId> {
    let mut ids: Vec<_> = state.ids().filter(|&id| id != actor && !state.is_dead(id)).collect();
    let pressure = tactics::pressure(state);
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
        let then = move |_: &Scene, &target: &CreatureId| {
            Dialog::run(Target { who: actors.clone(), target: vec![target] })
        };
        Pick::among(title, choices, then).into()
    })
}

pub fn redirect(state: &State, actors: Vec<CreatureId>, fallen: CreatureId) -> Dialog {
    let aim = |id| Command::from(Target { who: actors.clone(), target: vec![id] });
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
    choices.push((
        Choice::new(msg!("virtuose-choice-give-up")),
        Cancel { who: actors.clone() }.into(),
    ));
    let title = msg!("virtuose-pick-target", who = state.who_all(&actors));
    Pick::among(title, choices, |_, command| Dialog::run(command.clone())).into()
}

/// Holds what is due, releases what is held, or lets an idle creature be.
fn wait(scene: &Scene) -> Dialog {
    scene.with_selected(|_| {
        Dialog::run_all(scene.subjects().into_iter().map(|id| {
            let who = vec![id];
            match (declare::due_attempt(scene, id), scene.task::<Charge>(id)) {
                (None, Some((_, charge))) if charge.held => Command::from(Release { who }),
                (None, None) => Idle { who }.into(),
                _ => Hold { who }.into(),
            }
        }))
    })
}

fn support(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        // When a hero falls, the selection is often on the foe who felled them.
        let can_help = scene.is_up(id) && dying::most_in_danger(scene, scene.side(id)).is_some();
        let hero = dying::most_in_danger(scene, Side::Party)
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
            let first = dying::most_in_danger(scene, side);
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
        let then = |_: &Scene, &(who, target): &(CreatureId, CreatureId)| {
            Dialog::run(Support { who, target, ..Support::default() })
        };
        Pick::among(title, pairs, then).into()
    })
}

/// A stat, with a number for its modifier. The last choice opens the whole form.
pub fn test(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let is_setting = |key: &String| {
            ["ap_rate", "cooldown_modifier", "minion", "soak"].contains(&key.as_str())
        };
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
        let pick = Pick::new(title, stats.iter().map(choice).collect(), move |scene, picked| {
            let Some(index) = picked.index else {
                return CommandForm::of::<MakeTest>()
                    .holding(MakeTest::stat, &picked.text)
                    .open(scene);
            };
            let stat = stats[index].clone();
            Dialog::run(MakeTest {
                who: scene.subjects(),
                stat,
                modifier: picked.number,
                ..MakeTest::default()
            })
        });
        Pick { other: Some(msg!("virtuose-choice-other-test")), takes_number: true, ..pick }.into()
    })
}
