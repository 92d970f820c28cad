//! Casting and extending on screen: first the cost, then the keywords as the player speaks.

use super::cast::Casting;
use super::caster::{self, Role};
use super::cost::{Design, Parameter};
use super::payment::Payment;
use super::season::Season;
use super::spell::Spell;
use crate::command::{Refusal, quote, refer};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Chip, Choice, Dialog, Field, Filled, Form, Input, Pick, Scene, Section, Tone,
};
use crate::world::CreatureId;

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
    let subtlety = Field::new("subtlety", Input::Number).holding(design.subtlety);
    (!is_guardian).then(|| design.season.field()).into_iter().chain([subtlety]).collect()
}

pub fn aim_fields(state: &State, targets: &[CreatureId]) -> [Field; 2] {
    [
        Field::new("on", Input::Creatures).holding(refer(state, targets)),
        Field::new("for", Input::Number),
    ]
}

/// `VERB WHO SPELL SEASON subtlety N`, then the rest of the form.
pub fn line(state: &State, verb: &str, id: CreatureId, design: &Design, filled: &Filled) -> String {
    let or = |field, usual: String| {
        Some(filled.get(field).to_owned()).filter(|text| !text.is_empty()).unwrap_or(usual)
    };
    let (season, subtlety) = (
        or("season", design.season.word().to_owned()),
        or("subtlety", design.subtlety.to_string()),
    );
    format!(
        "{verb} {} {} {season} subtlety {subtlety}{}",
        refer(state, &[id]),
        quote(&design.name),
        options(filled)
    )
}

fn options(filled: &Filled) -> String {
    let answers = filled.0.iter().flat_map(|answers| &answers.0);
    let words = answers.map(|(id, text)| match (id.as_str(), text.trim()) {
        ("season" | "subtlety", _) | (_, "") => String::new(),
        ("hidden" | "instant", _) => format!(" {id}"),
        (_, text) => format!(" {id} {text}"),
    });
    words.collect()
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
    fields.extend([Field::new("adjust", Input::Number), Field::new("hidden", Input::Toggle)]);
    fields.extend(aim_fields(scene, targets));
    let title = msg!("espri-form-cast", who = scene.who(id), spell = &design.name);
    let design = design.clone();
    cost_form(title, fields, id, move |state, filled| line(state, "cast", id, &design, filled))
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
    let start = format!("extend {} {}", refer(scene, &[id]), quote(spell.name()));
    cost_form(title, fields, id, move |_, filled| start.clone() + &options(filled))
}

/// What a `cast` or `extend` line would do, read as the command itself reads it.
fn reckon(state: &State, line: &str) -> Result<Casting, Refusal> {
    let args = state.read_line(line)?;
    match state.ruleset.call(line)?.handler.syntax.verb {
        "extend" => Casting::of_extension(state, &args).map(|(_, casting)| casting),
        _ => Casting::of_new(state, &args),
    }
}

/// The first form, which goes on to the keywords unless there is nothing to pay.
fn cost_form(
    title: Message,
    fields: Vec<Field>,
    id: CreatureId,
    line: impl Fn(&State, &Filled) -> String + Clone + 'static,
) -> Dialog {
    let (shown, next_title) = (line.clone(), title.clone());
    let form =
        Form::new(title, fields, move |scene, shape| match reckon(scene, &line(scene, shape)) {
            Ok(Casting { payment: Some(payment), bar: None, .. }) if payment.cost.total() > 0 => {
                keyword_form(scene, next_title.clone(), id, shape, line.clone())
            }
            // Running it also lets the screen say why not, or ask for a stat that is missing.
            _ => Dialog::run(line(scene, shape)),
        });
    form.described(move |scene, shape| countdown(scene, &shown(scene, shape))).into()
}

fn keyword_form(
    state: &State,
    title: Message,
    id: CreatureId,
    shape: &Filled,
    line: impl Fn(&State, &Filled) -> String + 'static,
) -> Dialog {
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
        Field::new("words", Input::Text),
        Field::new("will", Input::Text),
        optional("surplus", raisable.collect()),
    ];
    if Role::of(state, id) == Some(Role::Priestess) {
        let quadrants = Season::OF_THE_YEAR.map(|season| (season.word().to_owned(), season.into()));
        fields.push(optional("from", quadrants.into()));
    }
    let shape = shape.clone();
    let whole = std::rc::Rc::new(move |state: &State, said: &Filled| {
        let spoken = spoken(said);
        let plain = line(state, &shape) + &spoken;
        let payment = reckon(state, &plain).ok().and_then(|casting| casting.payment);
        let surplus = payment.map_or(0, |payment| payment.surplus());
        line(state, &raised(&shape, said.get("surplus"), surplus)) + &spoken
    });
    let shown = whole.clone();
    let form = Form::new(title, fields, move |scene, said| Dialog::run(whole(scene, said)));
    form.described(move |scene, said| countdown(scene, &shown(scene, said))).into()
}

/// ` words A,B will C from SEASON`. Spaces or commas part the keywords.
fn spoken(said: &Filled) -> String {
    let list = |field: &str| {
        let words = said.get(field).split(|c: char| c == ',' || c.is_whitespace());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(quote).collect();
        if words.is_empty() { String::new() } else { format!(" {field} {}", words.join(",")) }
    };
    let from: String = said.0.iter().map(|answers| answers.keyed(&["from"])).collect();
    list("words") + &list("will") + &from
}

/// The first form's answers, with the surplus put into one parameter.
fn raised(shape: &Filled, parameter: &str, surplus: i64) -> Filled {
    let mut shape = shape.clone();
    let answers = shape.0.iter_mut().flat_map(|answers| &mut answers.0);
    for (_, text) in answers.filter(|(id, _)| id == parameter) {
        *text = (Number::parse(text.trim()).unwrap_or_default() + surplus.into()).to_string();
    }
    shape
}

fn countdown(state: &State, line: &str) -> Vec<Section> {
    let trouble = |cause| vec![Tone::Danger.chip(cause)];
    let (title, rows) = match reckon(state, line) {
        Err(refusal) => (msg!("espri-section-cost"), vec![trouble(refusal.cause)]),
        Ok(Casting { payment: None, .. }) => {
            (msg!("espri-section-cost"), vec![vec![Tone::Good.chip(msg!("espri-free"))]])
        }
        Ok(Casting { payment: Some(payment), bar, .. }) => {
            let mut rows = progress(state, &payment);
            rows.extend(bar.or(payment.obstacle(state)).map(trouble));
            (payment.cost.working(), rows)
        }
    };
    vec![Section { title, rows }]
}

fn progress(state: &State, payment: &Payment) -> Vec<Vec<Chip>> {
    let (paid, cost) = (payment.paid(), payment.cost.total());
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
