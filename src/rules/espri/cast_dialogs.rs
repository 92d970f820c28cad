//! Casting and extending on screen: first the cost, then the keywords as the player speaks.

use super::cast::{Cast, Casting, Extend};
use super::caster::{self, Role};
use super::cost::{Changes, Design, Outline, Parameter, Points};
use super::payment::{Keywords, Payment};
use super::season::Season;
use super::spell::{Aim, Spell};
use crate::command::{Command, Refusal, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Chip, Choice, Dialog, Field, Filled, Form, Input, Pick, Scene, Section, Tone,
};
use crate::world::CreatureId;

/// The field that says which parameter takes what is paid over the cost.
const SURPLUS: &str = "surplus";

/// Asks for one of the creature's spells, or the name of a new one.
pub fn pick_spell(
    state: &State,
    id: CreatureId,
    title: Message,
    then: fn(&Scene, CreatureId, &Design, &[CreatureId]) -> Dialog,
) -> Dialog {
    let known = caster::known_spells(state, id).to_vec();
    let choices =
        known.iter().map(|design| Choice::new(&design.name).detail(design.summary())).collect();
    let pick = Pick::new(title, choices, move |scene, picked| {
        let season = match Role::of(scene, id) {
            Some(Role::Guardian(season)) => season,
            _ => Season::Spring,
        };
        let new = Design {
            name: picked.text.trim().to_owned(),
            season,
            subtlety: 1,
            costs: Default::default(),
        };
        match picked.index.map_or(&new, |index| &known[index]) {
            design if design.name.is_empty() => Dialog::Refuse(msg!("error-name-empty")),
            design => then(scene, id, design, &picked.targets),
        }
    });
    Pick { other: Some(msg!("espri-choice-new-spell")), takes_targets: true, ..pick }.into()
}

/// The Season and the Subtlety, which only a new spell needs. A Guardian has only one Season.
pub fn identity_fields(state: &State, id: CreatureId, design: &Design) -> Vec<Field> {
    if caster::known_spells(state, id).contains(design) {
        return Vec::new();
    }
    let is_guardian = matches!(Role::of(state, id), Some(Role::Guardian(_)));
    let subtlety = Field::of(Outline::subtlety, Input::Number).holding(design.subtlety);
    (!is_guardian).then(|| design.season.field()).into_iter().chain([subtlety]).collect()
}

pub fn aim_fields(state: &State, targets: &[CreatureId]) -> [Field; 2] {
    [
        Field::of(Aim::on, Input::Creatures).holding(refer(state, targets)),
        Field::of(Aim::lasts, Input::Number),
    ]
}

/// What the [`identity_fields`] hold, and the design for the rest.
pub fn read_outline(state: &State, design: &Design, filled: &Filled) -> Result<Outline, Refusal> {
    let season = match filled.text(Outline::season) {
        "" => design.season.word(),
        chosen => chosen,
    };
    let subtlety = match filled.text(Outline::subtlety) {
        "" => design.subtlety,
        _ => filled.read(state, Outline::subtlety)?,
    };
    Ok(Outline { spell: design.name.clone(), season: season.to_owned(), subtlety })
}

/// What the [`aim_fields`] hold.
pub fn read_aim(state: &State, filled: &Filled) -> Result<Aim, Refusal> {
    Ok(Aim { on: filled.read(state, Aim::on)?, lasts: filled.read(state, Aim::lasts)?, note: None })
}

pub fn cast(scene: &Scene, id: CreatureId, design: &Design, targets: &[CreatureId]) -> Dialog {
    let mut fields = identity_fields(scene, id, design);
    fields.extend(Parameter::ALL.map(|parameter| {
        let steps = parameter
            .steps(scene)
            .iter()
            .map(|step| (step.cost.to_string(), step.describe().into()));
        let steps: Vec<_> = steps.collect();
        let usual = design
            .costs
            .get(&parameter)
            .map(i64::to_string)
            .or(steps.first().map(|(cost, _)| cost.clone()));
        let input = if steps.is_empty() { Input::Number } else { Input::Choice(steps) };
        Field::new(parameter.word(), input).holding(usual.unwrap_or_default())
    }));
    fields.extend([Field::of(Cast::adjust, Input::Number), Field::of(Cast::hidden, Input::Toggle)]);
    fields.extend(aim_fields(scene, targets));
    let title = msg!("espri-form-cast", who = scene.who(id), spell = &design.name);
    let design = design.clone();
    cost_form(title, fields, id, move |state, filled| {
        Ok(Draft::Cast(Cast {
            who: id,
            outline: read_outline(state, &design, filled)?,
            points: Points {
                range: filled.read(state, Points::range)?,
                area: filled.read(state, Points::area)?,
                duration: filled.read(state, Points::duration)?,
                intensity: filled.read(state, Points::intensity)?,
            },
            adjust: filled.read(state, Cast::adjust)?,
            hidden: filled.read(state, Cast::hidden)?,
            keywords: Keywords::default(),
            aim: read_aim(state, filled)?,
        }))
    })
}

pub fn extend(scene: &Scene, id: CreatureId, spell: &Spell) -> Dialog {
    let mut fields: Vec<_> = Parameter::ALL
        .into_iter()
        .rev()
        .map(|parameter| {
            let label = msg!(
                "espri-field-change",
                parameter = parameter,
                now = spell.design.get(parameter)
            );
            Field::new(parameter.word(), Input::Number).labelled(label)
        })
        .collect();
    fields.extend(aim_fields(scene, &[]));
    let title = msg!("espri-form-extend", who = scene.who(id), spell = spell.name());
    let name = spell.name().to_owned();
    cost_form(title, fields, id, move |state, filled| {
        Ok(Draft::Extend(Extend {
            who: id,
            spell: name.clone(),
            changes: Changes {
                range: filled.read(state, Changes::range)?,
                area: filled.read(state, Changes::area)?,
                duration: filled.read(state, Changes::duration)?,
                intensity: filled.read(state, Changes::intensity)?,
            },
            keywords: Keywords::default(),
            aim: read_aim(state, filled)?,
        }))
    })
}

/// The command that the two forms fill in between them.
#[derive(Clone)]
enum Draft {
    Cast(Cast),
    Extend(Extend),
}

impl Draft {
    fn command(&self) -> Command {
        match self.clone() {
            Self::Cast(cast) => cast.into(),
            Self::Extend(extend) => extend.into(),
        }
    }

    /// What it would do, once it is held to the limits of any command.
    fn casting(&self, state: &State) -> Result<Casting, Refusal> {
        let command = self.command();
        match self {
            Self::Cast(_) => Casting::of_new(state, &state.read(&command)?),
            Self::Extend(_) => Ok(Casting::of_extension(state, &state.read(&command)?)?.1),
        }
    }

    fn points_in(&mut self, parameter: Parameter) -> &mut Option<i64> {
        match self {
            Self::Cast(cast) => cast.points.of(parameter),
            Self::Extend(extend) => extend.changes.of(parameter),
        }
    }

    /// With what the keyword form holds, and any surplus put into the parameter that it names.
    fn spoken(mut self, state: &State, said: &Filled) -> Result<Self, Refusal> {
        let keywords = Keywords {
            words: said.read(state, Keywords::words)?,
            will: said.read(state, Keywords::will)?,
            from: said.read(state, Keywords::from)?,
        };
        match &mut self {
            Self::Cast(cast) => cast.keywords = keywords,
            Self::Extend(extend) => extend.keywords = keywords,
        }
        let raised = Parameter::ALL.into_iter().find(|own| own.word() == said.get(SURPLUS));
        if let Some(parameter) = raised {
            let payment = self.casting(state).ok().and_then(|casting| casting.payment);
            let surplus = payment.map_or(0, |payment| payment.surplus());
            *self.points_in(parameter).get_or_insert(0) += surplus;
        }
        Ok(self)
    }
}

/// The first form, which goes on to the keywords unless there is nothing to pay.
fn cost_form(
    title: Message,
    fields: Vec<Field>,
    id: CreatureId,
    read: impl Fn(&State, &Filled) -> Result<Draft, Refusal> + Clone + 'static,
) -> Dialog {
    let shown = read.clone();
    let form = Form::checked(title.clone(), fields, move |scene, filled| {
        let draft = read(scene, filled)?;
        Ok(match draft.casting(scene) {
            Ok(Casting { payment: Some(payment), objection: None, .. })
                if payment.cost.total() > 0 =>
            {
                keyword_form(scene, title.clone(), id, draft)
            }
            // Running it also lets the screen say why not, or ask for a stat that is missing.
            _ => Dialog::run(draft.command()),
        })
    });
    form.described(move |scene, filled| countdown(scene, shown(scene, filled))).into()
}

fn keyword_form(state: &State, title: Message, id: CreatureId, draft: Draft) -> Dialog {
    let optional = |id, choices: Vec<(String, Arg)>| {
        Field::new(
            id,
            Input::Choice([(String::new(), "".into())].into_iter().chain(choices).collect()),
        )
    };
    // With a cost table, a surplus would seldom land on one of its steps.
    let raisable =
        Parameter::ALL.into_iter().rev().filter(|parameter| parameter.steps(state).is_empty());
    let raisable = raisable.map(|parameter| (parameter.word().to_owned(), parameter.into()));
    let mut fields = vec![
        Field::of(Keywords::words, Input::Text),
        Field::of(Keywords::will, Input::Text),
        optional(SURPLUS, raisable.collect()),
    ];
    if Role::of(state, id) == Some(Role::Priestess) {
        let quadrants = Season::OF_THE_YEAR.map(|season| (season.word().to_owned(), season.into()));
        fields.push(optional(Keywords::from.name, quadrants.into()));
    }
    let shown = draft.clone();
    let form = Form::checked(title, fields, move |scene, said| {
        Ok(Dialog::run(draft.clone().spoken(scene, said)?.command()))
    });
    form.described(move |scene, said| countdown(scene, shown.clone().spoken(scene, said))).into()
}

fn countdown(state: &State, draft: Result<Draft, Refusal>) -> Vec<Section> {
    let trouble = |cause| vec![Tone::Danger.chip(cause)];
    let (title, rows) = match draft.and_then(|draft| draft.casting(state)) {
        Err(refusal) => (msg!("espri-section-cost"), vec![trouble(refusal.cause)]),
        Ok(Casting { payment: None, .. }) => {
            (msg!("espri-section-cost"), vec![vec![Tone::Good.chip(msg!("espri-free"))]])
        }
        Ok(Casting { payment: Some(payment), objection, .. }) => {
            let mut rows = progress(state, &payment);
            rows.extend(objection.or(payment.obstacle(state)).map(trouble));
            (payment.cost.working(), rows)
        }
    };
    vec![Section { title, rows }]
}

fn progress(state: &State, payment: &Payment) -> Vec<Vec<Chip>> {
    let paid = payment.paid();
    let cost = payment.cost.total();
    let status = match paid < cost {
        true => Tone::Warning.chip(msg!("espri-to-go", count = payment.words_to_go())),
        false => Tone::Good.chip(msg!("espri-paid", surplus = payment.surplus())),
    };
    let [gems, rupture] = payment.gems_at_hand(state);
    let means = [
        msg!("espri-means", devotion = payment.devotion, cap = payment.cap),
        msg!("espri-at-hand", gems = gems, rupture = rupture),
    ];
    let mut rows = vec![
        vec![status, Tone::Plain.chip(msg!("espri-progress", paid = paid, cost = cost))],
        means.map(|text| Tone::Quiet.chip(text)).into(),
    ];
    let offered =
        payment.unspoken(state).into_iter().map(|word| Tone::Accent.chip(Message::plain(word)));
    rows.push(offered.collect());
    rows.retain(|row| !row.is_empty());
    rows
}
