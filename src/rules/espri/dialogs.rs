//! ESPRI's keys, and what Enter does.

use super::analysis::{Analyze, Draw};
use super::board::{Quadrant, SetQuadrant};
use super::cast::Dismiss;
use super::cast_dialogs::{self, pick_spell};
use super::caster::Role;
use super::cost::{Design, Parameter};
use super::resistance::{self, Degree, Resist, Resistance};
use super::ritual::StartRitual;
use super::season::Season;
use super::spell::Spell;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Choice, CommandForm, Cue, Dialog, Enter, Field, Form, GridRow, Hint, Input, Job, Pick, Scene,
    Slot,
};
use crate::rules::shared::add::Add;
use crate::rules::shared::resolve::Cancel;
use crate::world::{CreatureId, Side};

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
    let number = |parameter| Field::of::<Option<i64>>(parameter, Input::Number);
    let mut fields = cast_dialogs::identity_fields(scene, id, design);
    let cost = design.cost(scene, 0, false).total();
    fields.push(Field::of(StartRitual::cost, Input::Number).holding(cost));
    fields.push(number(StartRitual::intensity).holding(design.get(Parameter::Intensity)));
    fields.push(number(StartRitual::extra));
    match Role::of(scene, id) {
        Some(Role::Sorcerer) => {
            fields.push(Field::of(StartRitual::instant, Input::Toggle));
            fields.push(number(StartRitual::wound));
        }
        _ => fields.push(number(StartRitual::helpers)),
    }
    fields.extend(cast_dialogs::aim_fields(scene, targets));
    fields.push(Field::of(StartRitual::hidden, Input::Toggle));
    let title = msg!("espri-form-ritual", who = scene.who(id), spell = &design.name);
    let design = design.clone();
    let form = Form::checked(title, fields, move |scene, filled| {
        Ok(Dialog::run(StartRitual {
            who: id,
            outline: cast_dialogs::read_outline(scene, &design, filled)?,
            cost: filled.read(scene, StartRitual::cost)?,
            helpers: filled.read(scene, StartRitual::helpers)?,
            extra: filled.read(scene, StartRitual::extra)?,
            instant: filled.read(scene, StartRitual::instant)?,
            wound: filled.read(scene, StartRitual::wound)?,
            intensity: filled.read(scene, StartRitual::intensity)?,
            hidden: filled.read(scene, StartRitual::hidden)?,
            aim: cast_dialogs::read_aim(scene, filled)?,
        }))
    });
    form.into()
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
    let choices = Degree::ALL.map(|outcome| {
        let mut choice = Choice::new(outcome.label());
        if let Ok(resistance) = Resistance::read(state, outcome, id, spell) {
            choice = choice.detail(resistance.working(spell.intensity()));
        }
        (choice, Resist { who: vec![id], spell: spell.name().to_owned(), outcome })
    });
    let title = resistance_title(state, id, spell);
    let pick = Pick::among(title, choices, |_, resist| Dialog::run(resist.clone()));
    // A plain failure, which leaves the spell as it is.
    Pick { first: 1, ..pick }.into()
}

fn analyze(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let then = move |scene: &Scene, spell: &Spell| analysis_form(scene, id, spell);
        among_spells(scene, title(scene, "analyze", id), scene.all_tasks(), then)
    })
}

fn analysis_form(state: &State, id: CreatureId, spell: &Spell) -> Dialog {
    let guess = Role::of(state, id).and_then(Role::season).unwrap_or(Season::Spring);
    let draws = Input::words([Draw::Pass, Draw::Fail].map(Draw::word));
    let verdict = Field::of(Analyze::verdict, draws).holding(Draw::Pass.word());
    let title = msg!("espri-form-analyze", who = state.who(id), spell = spell.name());
    let name = spell.name().to_owned();
    let form = Form::checked(title, vec![guess.field(), verdict], move |scene, filled| {
        Ok(Dialog::run(Analyze {
            who: id,
            spell: name.clone(),
            season: filled.read(scene, Analyze::season)?,
            verdict: filled.read(scene, Analyze::verdict)?,
        }))
    });
    form.into()
}

/// Breaks off a Ritual, dismisses a spell, or frees one of its targets.
fn cancel(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        if scene.task::<Spell>(id).is_none() {
            return CommandForm::of::<Cancel>().open(scene);
        }
        let mut choices = Vec::new();
        let due = scene.due_of(id).next().map(|(_, item)| item.question(scene, id).label);
        if let Some(what) = scene.activity(id).map(|(_, activity)| activity.label).or(due) {
            choices.push((Choice::new(what), Dialog::run(Cancel { who: vec![id] })));
        }
        for (_, spell) in scene.tasks::<Spell>(id) {
            let dismiss = |on| Dialog::run(Dismiss { who: id, spell: spell.name().to_owned(), on });
            let label = msg!("espri-choice-dismiss", spell = spell.name());
            choices.push((Choice::new(label), dismiss(Vec::new())));
            for &target in spell.targets.keys().filter(|_| spell.targets.len() > 1) {
                let label =
                    msg!("espri-choice-free", who = scene.who(target), spell = spell.name());
                choices.push((Choice::new(label), dismiss(vec![target])));
            }
        }
        Pick::among(title(scene, "cancel", id), choices, |_, dialog| dialog.clone()).into()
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
    let form = Form::checked(msg!("espri-board"), fields.into(), move |scene, filled| {
        let mut commands = Vec::new();
        for (season, row) in Season::OF_THE_YEAR.into_iter().zip(&filled.0) {
            if texts(scene, season) != Quadrant::WORDS.map(|word| row.get(word)) {
                commands.push(SetQuadrant {
                    season: season.word().to_owned(),
                    gems: row.read(scene, SetQuadrant::gems)?,
                    time: row.read(scene, SetQuadrant::time)?,
                    rupture: row.read(scene, SetQuadrant::rupture)?,
                    nymph: row.read(scene, SetQuadrant::nymph)?,
                });
            }
        }
        Ok(Dialog::run_all(commands))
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
    let mut fields = vec![Field::of(Add::name, Input::Text), role];
    fields.extend(STATS.map(|key| Field::new(key, Input::Number).labelled(Arg::term("stat", key))));
    let grid = vec![GridRow {
        label: None,
        values: fields.iter().map(|field| field.value.clone()).collect(),
    }];
    let form = Form::new(msg!("form-party"), fields, |_, filled| {
        let mut heroes = Vec::new();
        for row in &filled.0 {
            let name = row.text(Add::name).to_owned();
            let stats = row.pairs(&STATS);
            if !name.is_empty() || !stats.is_empty() {
                let overrides = [row.pairs(&["role"]), stats].concat();
                heroes.push(Add { name, count: None, side: Some(Side::Party), overrides });
            }
        }
        Dialog::run_all(heroes)
    });
    Form { grid, grows: true, ..form }.into()
}
