//! The keys of Essence & Energy.

use super::attack::{Attack, MakeAttack};
use super::breath::{Breathe, Breathing, HeldBreath};
use super::check::{Check, MakeCheck, Terms};
use super::forage::{self, Forage, Sought};
use super::privation::{Deprive, Privation, Supply};
use super::sheet::Sheet;
use super::size::{self, Share};
use super::vision::{SetLight, Vision};
use super::{actions, turn};
use crate::command::{Refusal, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Chip, Choice, CommandForm, Dialog, Hint, Job, Pick, Picked, Scene, Section, Tone,
};
use crate::rules::shared::amounts::Spend;
use crate::rules::shared::set::Set;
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
                Dialog::run(Spend { who: scene.subjects(), pool: "actions".to_owned(), amount: 1 })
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
                Some(index) => Dialog::run(known[index].command(id, &picked.targets)),
                None => attack_form(scene, id, picked),
            }
        });
        Pick { other: Some(msg!("essence-choice-other-attack")), takes_targets: true, ..pick }
            .into()
    })
}

pub fn aim(state: &State, id: CreatureId, attack: Attack) -> Dialog {
    let choices = turn::targets(state, id)
        .into_iter()
        .map(|target| (Choice::creature(state, target), target));
    let title = msg!("essence-pick-target", who = state.who(id), skill = attack.name());
    Pick::among(title, choices, move |_, &target| Dialog::run(attack.command(id, &[target]))).into()
}

fn attack_form(scene: &Scene, id: CreatureId, picked: &Picked) -> Dialog {
    let usual: Vec<_> = turn::targets(scene, id).into_iter().take(1).collect();
    let on = refer(scene, if picked.targets.is_empty() { &usual } else { &picked.targets });
    let form = CommandForm::of::<MakeAttack>().holding(MakeAttack::skill, &picked.text);
    form.holding(MakeAttack::on, on).open(scene)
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
                check_form(scene, skill, picked.number)
            });
        Pick { other: Some(msg!("essence-choice-other-skill")), takes_number: true, ..pick }.into()
    })
}

/// It shows each roller's chance as it is filled.
fn check_form(scene: &Scene, skill: &str, dr: Option<i64>) -> Dialog {
    let rollers = scene.subjects();
    let form = CommandForm::of::<MakeCheck>().given(MakeCheck::skill, skill.to_owned());
    let form = with_dr(form, dr).described::<MakeCheck>(move |scene, command| {
        odds(scene, &rollers, |id| Check::of(scene, id, &command.clone()?))
    });
    form.open(scene)
}

fn with_dr(form: CommandForm, dr: Option<i64>) -> CommandForm {
    form.holding(Terms::dr, dr.map(|dr| dr.to_string()).unwrap_or_default())
}

fn odds(
    state: &State,
    rollers: &[CreatureId],
    check_of: impl Fn(CreatureId) -> Result<Check, Refusal>,
) -> Vec<Section> {
    let mut rows = Vec::new();
    for &id in rollers {
        rows.push(match check_of(id) {
            Ok(check) => odds_row(state, id, &check),
            Err(refusal) => vec![Tone::Warning.chip(refusal.cause)],
        });
    }
    vec![Section { title: Message::plain(Arg::term("verb", "odds")), rows }]
}

fn odds_row(state: &State, id: CreatureId, check: &Check) -> Vec<Chip> {
    let mut row =
        vec![Tone::Plain.chip(Message::plain(state.who(id))), Tone::Accent.chip(check.label())];
    row.extend(
        (check.luck.sign() != 0)
            .then(|| Tone::Effect.chip(msg!("essence-roll-luck", lucky = check.luck.lucky))),
    );
    row.extend(check.objection_to_helper(state).map(|cause| Tone::Danger.chip(cause)));
    row
}

fn spend(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let title = msg!("essence-form-spend", who = scene.who(id));
        let form = CommandForm::of::<Spend>().given(Spend::pool, "essence".to_owned());
        form.titled(title).open(scene)
    })
}

/// All that is done in the wild. What can start or end is offered as it applies.
fn survival(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let mut choices = Vec::new();
        let mut offer = |label: Message, dialog| choices.push((Choice::new(label), dialog));
        let holds = scene.task::<HeldBreath>(id).is_some();
        let breath = if holds { Breathing::Release } else { Breathing::Hold };
        let breathe = Breathe { who: scene.subjects(), breath };
        offer(msg!("essence-choice-breath", holds = holds), Dialog::run(breathe));
        for supply in Privation::ALL {
            let lacks = supply.of(scene, id).is_some();
            let who = scene.subjects();
            let change = match lacks {
                true => Dialog::run(Supply { who, supply }),
                false => Dialog::run(Deprive { who, supply }),
            };
            offer(msg!("essence-choice-privation", lacks = lacks, supply = supply.word()), change);
        }
        for sought in [Sought::Water, Sought::Game, Sought::North] {
            let label = msg!("essence-choice-forage", sought = sought.word());
            offer(label, terrain(scene, id, sought));
        }
        let is_sharing = !size::neighbours(scene, id).is_empty();
        let sharing = CommandForm::of::<Share>().given(Share::off, is_sharing);
        let sharing = if is_sharing { sharing.without(Share::with) } else { sharing };
        offer(msg!("essence-choice-share", sharing = is_sharing), sharing.open(scene));
        offer(msg!("essence-choice-vision"), vision(scene));
        let light = CommandForm::of::<SetLight>().open(scene);
        offer(Message::plain(Arg::term("verb", "light")), light);
        let title = msg!(
            "form-title",
            verb = Arg::term("stat", "survival"),
            who = scene.who_all(&scene.subjects())
        );
        Pick::among(title, choices, |_, dialog| dialog.clone()).into()
    })
}

fn terrain(scene: &Scene, id: CreatureId, sought: Sought) -> Dialog {
    if sought == Sought::North {
        return forage_form(scene, id, sought, None);
    }
    let choices = forage::terrains(scene).into_iter().map(|name| {
        let dr = forage::rating(scene, sought, &name).map_or("?".into(), Arg::from);
        (Choice::new(Arg::term("terrain", &name)).detail(msg!("essence-dr", dr = dr)), name)
    });
    let title = msg!("essence-choice-forage", sought = sought.word());
    Pick::among(title, choices, move |scene, name| forage_form(scene, id, sought, Some(name)))
        .into()
}

fn forage_form(scene: &Scene, id: CreatureId, sought: Sought, terrain: Option<&str>) -> Dialog {
    let dr = forage::rating(scene, sought, terrain.unwrap_or_default());
    let form = CommandForm::of::<Forage>()
        .given(Forage::sought, sought)
        .given(Forage::terrain, terrain.map(str::to_owned));
    let form = with_dr(form, dr).described::<Forage>(move |scene, command| {
        odds(scene, &[id], |id| {
            let terms = command.clone()?.terms;
            Ok(Check::new(scene, id, "survival", None)?.with(scene, &terms))
        })
    });
    form.open(scene)
}

fn vision(scene: &Scene) -> Dialog {
    let choices = Vision::ALL.map(|vision| (Choice::new(vision.label()), vision.word()));
    let title = msg!(
        "form-title",
        verb = Arg::term("stat", "vision"),
        who = scene.who_all(&scene.subjects())
    );
    Pick::among(title, choices, |scene, word| {
        Dialog::run(Set::one(scene.subjects(), "vision", word))
    })
    .into()
}
