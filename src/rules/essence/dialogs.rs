//! The keys of Essence & Energy.

use super::attack::Attack;
use super::breath::HeldBreath;
use super::check::Check;
use super::privation::Privation;
use super::sheet::Sheet;
use super::vision::Vision;
use super::{actions, forage, size, turn};
use crate::command::{quote, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Chip, Choice, Dialog, Form, Hint, Job, Pick, Picked, Scene, Section, Tone,
};
use crate::rules::{State, turns};
use crate::world::CreatureId;

pub fn jobs() -> Vec<Job> {
    fn is_up(scene: &Scene) -> bool {
        scene.selected.is_some_and(|id| scene.is_up(id))
    }
    vec![
        Job::new("essence-attack", &["a"], attack).hinted(|scene| {
            let can_act = |id| {
                turns::current(scene) == Some(id)
                    && actions::left(scene, id).is_some_and(|left| left.now > 0)
            };
            let is_awaited = scene.selected.is_some_and(|id| scene.is_party(id) && can_act(id));
            if is_awaited { Hint::Pressing } else { Hint::Usual }.when(is_up(scene))
        }),
        Job::new("essence-check", &["t"], check).hinted(|scene| Hint::Usual.when(is_up(scene))),
        Job::new("essence-spend", &["s"], spend).hinted(|scene| {
            Hint::Usual.when(
                is_up(scene)
                    && scene.selected.is_some_and(|id| scene.pool(id, "essence").is_some()),
            )
        }),
        Job::new("essence-action", &["m"], |scene| {
            scene.with_selected(|_| {
                Dialog::run(format!("spend {} actions 1", refer(scene, &scene.subjects())))
            })
        })
        .hinted(|scene| Hint::Spare.when(is_up(scene) && turns::round(scene).is_some())),
        Job::new("essence-survival", &["b"], survival).hinted(|scene| {
            if scene.fight.is_some() { Hint::Spare } else { Hint::Usual }
                .when(scene.selected.is_some())
        }),
    ]
}

fn title(scene: &Scene, verb: &str, ids: &[CreatureId]) -> Message {
    msg!("form-title", verb = Arg::term("verb", verb), who = scene.who_all(ids))
}

/// Edits the form that a dialog opens, if it opens one.
fn with_form(dialog: Dialog, edit: impl FnOnce(Form) -> Form) -> Dialog {
    match dialog {
        Dialog::Form(form) => edit(form).into(),
        other => other,
    }
}

/// One of the creature's attacks on the targets whose tags follow, or the whole form.
fn attack(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let known = Sheet::of(scene, id).attacks.clone();
        if known.is_empty() {
            return attack_form(scene, id, &Picked::default());
        }
        let choices = known
            .iter()
            .map(|attack| Choice::new(attack.name()).detail(attack.summary(scene, id)))
            .collect();
        let pick = Pick::new(title(scene, "attack", &[id]), choices, move |scene, picked| {
            match picked.index {
                Some(index) if picked.targets.is_empty() => aim(scene, id, known[index].clone()),
                Some(index) => Dialog::run(known[index].line(scene, id, &picked.targets)),
                None => attack_form(scene, id, picked),
            }
        });
        Pick { other: Some(msg!("essence-choice-other-attack")), takes_targets: true, ..pick }
            .into()
    })
}

fn aim(state: &State, id: CreatureId, attack: Attack) -> Dialog {
    let choices = turn::targets(state, id)
        .into_iter()
        .map(|target| (Choice::creature(state, target), target));
    let title = msg!("essence-pick-target", who = state.who(id), skill = attack.name());
    Pick::among(title, choices, move |scene, &target| {
        Dialog::run(attack.line(scene, id, &[target]))
    })
    .into()
}

fn attack_form(scene: &Scene, id: CreatureId, picked: &Picked) -> Dialog {
    let usual: Vec<_> = turn::targets(scene, id).into_iter().take(1).collect();
    let on = refer(scene, if picked.targets.is_empty() { &usual } else { &picked.targets });
    with_form(scene.form("attack", &[]), |form| {
        form.holding("skill", &picked.text).holding("on", on)
    })
}

/// A skill, with a number for the DR, then the form with the odds.
fn check(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let mut skills = scene.names("skill");
        skills.sort_by_key(|key| scene.stat(id, key).is_none());
        let choice = |key: &String| Choice {
            detail: scene
                .stat(id, key)
                .map(|value| Tone::Quiet.chip(Message::plain(Arg::Signed(value)))),
            ..Choice::new(Arg::term("stat", key))
        };
        let choices = skills.iter().map(choice).collect();
        let pick =
            Pick::new(title(scene, "check", &scene.subjects()), choices, move |scene, picked| {
                let skill = picked.index.map_or(&picked.text, |index| &skills[index]);
                with_odds(
                    scene.form("check", &[("skill", &quote(skill))]),
                    scene.subjects(),
                    skill,
                    picked.number,
                )
            });
        Pick { other: Some(msg!("essence-choice-other-skill")), takes_number: true, ..pick }.into()
    })
}

/// Fills in a check's DR, and shows each roller's chance as the form is filled.
fn with_odds(dialog: Dialog, ids: Vec<CreatureId>, skill: &str, dr: Option<i64>) -> Dialog {
    with_form(dialog, |form| {
        let (then, skill) = (form.then.clone(), skill.to_owned());
        let form = form.holding("dr", dr.map(|dr| dr.to_string()).unwrap_or_default());
        form.described(move |scene, filled| {
            let Dialog::Run(lines, _) = then(scene, filled) else { return Vec::new() };
            let row = |&id: &CreatureId| {
                let args = scene.read_line(match lines.first() {
                    Some(crate::command::Instruction::Line(line)) => line,
                    _ => "",
                });
                match args
                    .and_then(|args| Ok(Check::new(scene, id, &skill, None)?.with(scene, &args)))
                {
                    Ok(check) => odds_row(scene, id, &check),
                    Err(refusal) => vec![Tone::Warning.chip(refusal.cause)],
                }
            };
            vec![Section {
                title: Message::plain(Arg::term("verb", "odds")),
                rows: ids.iter().map(row).collect(),
            }]
        })
    })
}

fn odds_row(state: &State, id: CreatureId, check: &Check) -> Vec<Chip> {
    let mut row =
        vec![Tone::Plain.chip(Message::plain(state.who(id))), Tone::Accent.chip(check.label())];
    row.extend(
        (check.luck.sign() != 0)
            .then(|| Tone::Effect.chip(msg!("essence-roll-luck", lucky = check.luck.lucky))),
    );
    row.extend(check.bar_to_helper(state).map(|cause| Tone::Danger.chip(cause)));
    row
}

fn spend(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let title = msg!("essence-form-spend", who = scene.who(id));
        with_form(scene.form("spend", &[("pool", "essence")]), |form| Form { title, ..form })
    })
}

/// All that is done in the wild. What can start or end is offered as it applies.
fn survival(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let (who, mut choices) = (refer(scene, &scene.subjects()), Vec::new());
        let mut offer = |label: Message, dialog| choices.push((Choice::new(label), dialog));
        let holds = scene.task::<HeldBreath>(id).is_some();
        let line = format!("breath {who} {}", if holds { "release" } else { "hold" });
        offer(msg!("essence-choice-breath", holds = holds), Dialog::run(line));
        for privation in Privation::ALL {
            let lacks = privation.of(scene, id).is_some();
            let line =
                format!("{} {who} {}", if lacks { "supply" } else { "deprive" }, privation.word());
            offer(
                msg!("essence-choice-privation", lacks = lacks, supply = privation.word()),
                Dialog::run(line),
            );
        }
        for sought in forage::SOUGHT {
            offer(msg!("essence-choice-forage", sought = sought), terrain(scene, id, sought));
        }
        let is_sharing = !size::neighbours(scene, id).is_empty();
        let sharing = scene.form(
            "share",
            if is_sharing { &[("with", ""), ("off", "yes")] } else { &[("off", "")] },
        );
        offer(msg!("essence-choice-share", sharing = is_sharing), sharing);
        offer(msg!("essence-choice-vision"), vision(scene, who));
        offer(Message::plain(Arg::term("verb", "light")), scene.form("light", &[]));
        let title = msg!(
            "form-title",
            verb = Arg::term("stat", "survival"),
            who = scene.who_all(&scene.subjects())
        );
        Pick::among(title, choices, |_, dialog| dialog.clone()).into()
    })
}

fn terrain(scene: &Scene, id: CreatureId, sought: &'static str) -> Dialog {
    let form = move |scene: &Scene, terrain: &String| {
        let words = if terrain.is_empty() { String::new() } else { quote(terrain) };
        let dialog = scene.form("forage", &[("sought", sought), ("terrain", &words)]);
        with_odds(dialog, vec![id], "survival", forage::rating(scene, sought, terrain))
    };
    if sought == "north" {
        return form(scene, &String::new());
    }
    let choices = forage::terrains(scene).into_iter().map(|name| {
        let dr = forage::rating(scene, sought, &name).map_or("?".into(), Arg::from);
        (Choice::new(Arg::term("terrain", &name)).detail(msg!("essence-dr", dr = dr)), name)
    });
    Pick::among(msg!("essence-choice-forage", sought = sought), choices, form).into()
}

fn vision(scene: &Scene, who: String) -> Dialog {
    let choices = Vision::ALL.map(|vision| (Choice::new(vision.label()), vision.word()));
    let title = msg!(
        "form-title",
        verb = Arg::term("stat", "vision"),
        who = scene.who_all(&scene.subjects())
    );
    Pick::among(title, choices, move |_, word| Dialog::run(format!("set {who} vision {word}")))
        .into()
}
