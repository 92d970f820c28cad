//! ESPRI's keys, and what Enter does.

use super::board::Quadrant;
use super::cast_dialogs::{self, pick_spell};
use super::caster::Role;
use super::cost::{Design, Parameter};
use super::resistance::{self, Resistance};
use super::season::Season;
use super::spell::Spell;
use crate::command::{quote, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Choice, Cue, Dialog, Enter, Field, Filled, Form, GridRow, Hint, Input, Job, Pick, Scene, Slot,
};
use crate::world::CreatureId;

pub fn jobs() -> Vec<Job> {
    fn is_caster(scene: &Scene) -> bool {
        scene.selected.is_some_and(|id| Role::of(scene, id).is_some())
    }
    fn has_cast(scene: &Scene) -> bool {
        scene.selected.is_some_and(|id| scene.task::<Spell>(id).is_some())
    }
    fn any_spell(scene: &Scene) -> bool {
        scene.selected.is_some() && scene.all_tasks::<Spell>().next().is_some()
    }
    vec![
        Job::new("espri-cast", &["a"], cast)
            .hinted(|scene| Hint::Pressing.when(is_caster(scene) && scene.due.is_empty())),
        Job::new("espri-ritual", &["w"], ritual).hinted(|scene| Hint::Usual.when(is_caster(scene))),
        Job::new("espri-extend", &["g"], extend).hinted(|scene| Hint::Usual.when(has_cast(scene))),
        Job::new("espri-board", &["b"], |scene| board(scene)).hinted(|_| Hint::Usual),
        Job::new("espri-resist", &["r"], resist).hinted(|scene| Hint::Spare.when(any_spell(scene))),
        Job::new("espri-analyze", &["t"], analyze)
            .hinted(|scene| Hint::Spare.when(any_spell(scene))),
        Job::new("cancel", &["c"], cancel).hinted(|scene| {
            Hint::Spare.when(has_cast(scene) || scene.selected.is_some_and(|id| scene.is_busy(id)))
        }),
        Job::new("party", &[], party).hinted(|_| Hint::Hidden),
    ]
}

pub fn cue(state: &State) -> Cue {
    if let Some((id, spell)) = resistance::awaited(state).next() {
        let text = msg!("espri-cue-resist", question = resistance_title(state, id, spell));
        return Cue { text, about: Some(id), enter: Enter::Ask(outcomes(state, id, spell)) };
    }
    let next = Cue::next(state);
    match next.enter {
        _ if state.creatures.is_empty() => next,
        Enter::Advance => Cue { text: msg!("espri-cue-next", next = next.text), ..next },
        _ if state.espri.board.is_unset() => {
            Cue { text: msg!("espri-cue-board"), about: None, enter: Enter::Ask(board(state)) }
        }
        _ => Cue { text: msg!("espri-cue-idle"), ..next },
    }
}

fn title(state: &State, verb: &str, id: CreatureId) -> Message {
    msg!("form-title", verb = Arg::term("verb", verb), who = state.who(id))
}

/// A Sorcerer's only way is a Ritual.
fn cast(scene: &Scene) -> Dialog {
    scene.with_selected(|id| match Role::of(scene, id) {
        None => Dialog::Refuse(msg!("espri-error-no-role", who = scene.who(id))),
        Some(Role::Sorcerer) => ritual(scene),
        Some(_) => pick_spell(scene, id, title(scene, "cast", id), cast_dialogs::cast),
    })
}

fn ritual(scene: &Scene) -> Dialog {
    scene.with_selected(|id| pick_spell(scene, id, title(scene, "ritual", id), ritual_form))
}

fn ritual_form(scene: &Scene, id: CreatureId, design: &Design, targets: &[CreatureId]) -> Dialog {
    let number = |id| Field::new(id, Input::Number);
    let mut fields = cast_dialogs::identity_fields(scene, id, design);
    fields.push(number("cost").holding(design.cost(scene, 0, false).total()));
    fields.push(number("intensity").holding(design.get(Parameter::Intensity)));
    fields.push(number("extra"));
    match Role::of(scene, id) {
        Some(Role::Sorcerer) => {
            fields.extend([Field::new("instant", Input::Toggle), number("wound")])
        }
        _ => fields.push(number("helpers")),
    }
    fields.extend(cast_dialogs::aim_fields(scene, targets));
    let title = msg!("espri-form-ritual", who = scene.who(id), spell = &design.name);
    let design = design.clone();
    Form::new(title, fields, move |scene, filled| {
        Dialog::run(cast_dialogs::line(scene, "ritual", id, &design, filled))
    })
    .into()
}

/// Asks which of these spells, unless there is only one.
fn among_spells<'a>(
    scene: &'a Scene,
    title: Message,
    spells: impl Iterator<Item = (Slot, &'a Spell)>,
    then: impl Fn(&Scene, &Spell) -> Dialog + 'static,
) -> Dialog {
    let choice = |(slot, spell): (Slot, &Spell)| {
        (
            Choice::new(spell.label(scene, slot.id))
                .detail(Message::plain(scene.who(slot.owner()))),
            spell.clone(),
        )
    };
    let choices: Vec<_> = spells.map(choice).collect();
    match &choices[..] {
        [] => Dialog::Refuse(msg!("espri-error-no-spells")),
        [(_, only)] => then(scene, only),
        _ => Pick::among(title, choices, then).into(),
    }
}

fn extend(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let then = move |scene: &Scene, spell: &Spell| cast_dialogs::extend(scene, id, spell);
        among_spells(scene, title(scene, "extend", id), scene.tasks(id), then)
    })
}

fn resist(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let spells = scene
            .all_tasks::<Spell>()
            .filter(|(_, spell)| spell.is_open || spell.targets.contains_key(&id));
        among_spells(scene, title(scene, "resist", id), spells, move |scene, spell| {
            outcomes(scene, id, spell)
        })
    })
}

fn resistance_title(state: &State, id: CreatureId, spell: &Spell) -> Message {
    let season = spell.design.season;
    let score = state.stat(id, season.word()).map_or("?".into(), Arg::from);
    msg!(
        "espri-ask-resist",
        who = state.who(id),
        spell = spell.name(),
        season = season,
        score = score,
        difficulty = spell.difficulty()
    )
}

fn outcomes(state: &State, id: CreatureId, spell: &Spell) -> Dialog {
    let choices = Resistance::WORDS.map(|word| {
        let mut choice = Choice::new(Arg::term("espri-outcome", word));
        if let Ok(resistance) = Resistance::read(state, word, id, spell) {
            choice = choice.detail(resistance.working(spell.intensity()));
        }
        (choice, format!("resist {} {} {word}", refer(state, &[id]), quote(spell.name())))
    });
    let pick = Pick::among(resistance_title(state, id, spell), choices, |_, line| {
        Dialog::run(line.clone())
    });
    // A plain failure, which leaves the spell as it is.
    Pick { first: 1, ..pick }.into()
}

fn analyze(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        among_spells(scene, title(scene, "analyze", id), scene.all_tasks(), move |scene, spell| {
            let guess = Role::of(scene, id).and_then(Role::season).unwrap_or(Season::Spring);
            let verdict = Field::new("verdict", Input::words(["pass", "fail"])).holding("pass");
            let start = format!("analyze {} {}", refer(scene, &[id]), quote(spell.name()));
            let title = msg!("espri-form-analyze", who = scene.who(id), spell = spell.name());
            let then = move |_: &Scene, filled: &Filled| {
                Dialog::run(format!("{start} {} {}", filled.get("season"), filled.get("verdict")))
            };
            Form::new(title, vec![guess.field(), verdict], then).into()
        })
    })
}

/// Breaks off a Ritual, dismisses a spell, or frees one of its targets.
fn cancel(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let (who, mut choices) = (refer(scene, &[id]), Vec::new());
        if scene.task::<Spell>(id).is_none() {
            return scene.form("cancel", &[]);
        }
        let due = scene.due_of(id).next().map(|(_, item)| item.question(scene, id).label);
        if let Some(what) = scene.activity(id).map(|(_, activity)| activity.label).or(due) {
            choices.push((Choice::new(what), format!("cancel {who}")));
        }
        for (_, spell) in scene.tasks::<Spell>(id) {
            let dismiss = format!("dismiss {who} {}", quote(spell.name()));
            choices.push((
                Choice::new(msg!("espri-choice-dismiss", spell = spell.name())),
                dismiss.clone(),
            ));
            for &target in spell.targets.keys().filter(|_| spell.targets.len() > 1) {
                let label =
                    msg!("espri-choice-free", who = scene.who(target), spell = spell.name());
                choices.push((
                    Choice::new(label),
                    format!("{dismiss} on {}", refer(scene, &[target])),
                ));
            }
        }
        Pick::among(title(scene, "cancel", id), choices, |_, line| Dialog::run(line.clone())).into()
    })
}

/// A row for each quadrant. Only those that the GM changes are set.
fn board(state: &State) -> Dialog {
    let texts = |state: &State, season| {
        state.espri.board.quadrant(season).values().map(|value| value.to_string())
    };
    let row = |season: Season| GridRow {
        label: Some(season.into()),
        values: texts(state, season).into(),
    };
    let fields = Quadrant::WORDS.map(|word| Field::new(word, Input::Number));
    let form =
        Form::new(msg!("espri-board"), fields.into(), move |scene, filled| {
            let rows = Season::OF_THE_YEAR.into_iter().zip(&filled.0);
            let changed = rows.filter(|(season, row)| {
                texts(scene, *season) != Quadrant::WORDS.map(|word| row.get(word))
            });
            Dialog::run_all(changed.map(|(season, row)| {
                format!("board {}{}", season.word(), row.keyed(&Quadrant::WORDS))
            }))
        });
    Form { grid: Season::OF_THE_YEAR.map(row).into(), ..form }.into()
}

/// A row for each hero, with their role.
fn party(_: &Scene) -> Dialog {
    const STATS: [&str; 5] = ["devotion", "spring", "summer", "autumn", "winter"];
    let guardians = Season::OF_THE_YEAR.map(|season| (season.word().to_owned(), season.into()));
    let others =
        ["priestess", "sorcerer", "none"].map(|role| (role.to_owned(), Arg::term("word", role)));
    let role = Field::new("role", Input::Choice(guardians.into_iter().chain(others).collect()))
        .holding("spring");
    let mut fields = vec![Field::new("name", Input::Text), role];
    fields.extend(STATS.map(|key| Field::new(key, Input::Number).labelled(Arg::term("stat", key))));
    let grid = vec![GridRow {
        label: None,
        values: fields.iter().map(|field| field.value.clone()).collect(),
    }];
    let form = Form::new(msg!("form-party"), fields, |_, filled| {
        let heroes = filled
            .0
            .iter()
            .filter(|hero| !(hero.get("name").is_empty() && hero.keyed(&STATS).is_empty()));
        Dialog::run_all(heroes.map(|hero| {
            format!(
                "add {} party{}{}",
                quote(hero.get("name")),
                hero.keyed(&["role"]),
                hero.keyed(&STATS)
            )
        }))
    });
    Form { grid, grows: true, ..form }.into()
}
