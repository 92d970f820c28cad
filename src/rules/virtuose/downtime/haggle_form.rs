//! The negotiation form, with its thresholds and odds before the roll.

use super::haggle::{self, Bargain, Deal, Haggle, Offer};
use crate::command::{Price, Refusal, read_number, refer, refuse};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Chip, Dialog, Field, Filled, Form, Input, Scene, Section, Tone};
use crate::rules::virtuose::purse;
use crate::rules::virtuose::test::FACES;
use crate::world::{CreatureId, Side};

/// The selected creature speaks if it is in the party; else the party's best talker does.
pub fn form(scene: &Scene) -> Form {
    let chance = |id| haggle::test(0, 0).chance(scene, id);
    let mut party: Vec<_> = scene.on_side(Side::Party).filter(|&id| scene.is_up(id)).collect();
    party.sort_by_key(|&id| (scene.selected != Some(id), std::cmp::Reverse(chance(id))));
    let speakers = party.iter().map(|&id| (refer(scene, &[id]), scene.who(id)));
    let first = refer(scene, &party[..party.len().min(1)]);
    let fields = vec![
        Field::of(Haggle::item, Input::Name("item")),
        Field::of(Haggle::price, Input::Number),
        Field::of(Haggle::percent, Input::Number),
        Field::of(Haggle::deal, Input::words([Deal::Buy.word(), Deal::Sell.word()]))
            .holding(Deal::Buy.word()),
        Field::of(Haggle::who, Input::Choice(speakers.collect())).holding(first),
        Field::of(Haggle::modifier, Input::Number),
    ];
    let title = Message::plain(Arg::term("verb", "haggle"));
    let form = Form::checked(title, fields, |scene, filled| {
        let item: String = filled.read(scene, Haggle::item)?;
        let haggle = Haggle {
            item: item.clone(),
            price: filled.read(scene, Haggle::price)?,
            percent: read_percent(filled)?,
            who: filled.read(scene, Haggle::who)?,
            deal: filled.read(scene, Haggle::deal)?,
            modifier: filled.read(scene, Haggle::modifier)?,
            secret: None,
        };
        Ok(Dialog::run_then([haggle], move |scene| purse::offer_agreed(scene, &item)))
    });
    form.described(move |scene, filled| {
        let speaker = filled.read(scene, Haggle::who).ok();
        let rows = match speaker.filter(|_| !filled.text(Haggle::percent).is_empty()) {
            Some(id) => odds(scene, id, filled)
                .unwrap_or_else(|refusal| vec![vec![Tone::Danger.chip(refusal.cause)]]),
            None => vec![vec![Tone::Quiet.chip(msg!("virtuose-haggle-how"))]],
        };
        vec![Section { title: msg!("virtuose-haggle-odds"), rows }]
    })
}

/// The GM may write its sign after it.
fn read_percent(filled: &Filled) -> Result<Number, Refusal> {
    match filled.text(Haggle::percent).trim_end_matches(['%', ' ']) {
        "" => refuse!("error-field-empty", field = Arg::term("field", Haggle::percent.name)),
        text => read_number(text),
    }
}

/// A row for each outcome: its chance, the points that it takes and the price that it gives.
fn odds(state: &State, id: CreatureId, filled: &Filled) -> Result<Vec<Vec<Chip>>, Refusal> {
    if let Some(cause) = haggle::already_haggled(state, filled.text(Haggle::item)) {
        return Err(cause.into());
    }
    let price = match filled.text(Haggle::price) {
        "" => Price::default(),
        _ => filled.read(state, Haggle::price)?,
    };
    let asked = read_percent(filled)?;
    let offer = Offer::new(state, filled.read(state, Haggle::deal)? == Deal::Buy, price, asked)?;
    if !offer.needs_test() {
        let text =
            msg!("virtuose-haggle-no-test", price = offer.shown(state, offer.price_at(asked)));
        return Ok(vec![vec![Tone::Plain.chip(text)]]);
    }
    let test = haggle::test(filled.read(state, Haggle::modifier)?.unwrap_or(0), 0);
    let threshold = test.apparent_threshold(state, id)?;
    let [quarter, half] = [4.0, 2.0].map(|by| Number::from_f64(asked.to_f64() / by));
    let row = |bargain: Bargain, tone: Tone| {
        let outcomes = (1..=FACES).map(|face| offer.outcome(threshold - face));
        let won = outcomes.filter(|(own, _)| *own == bargain);
        let mut prices: Vec<_> = won.map(|(_, percent)| offer.price_at(percent)).collect();
        let chance = prices.len() as i64 * 100 / FACES;
        prices.sort();
        let word = bargain.word();
        let name = msg!("virtuose-bargain", bargain = word);
        let mut row = vec![
            tone.chip(msg!("virtuose-haggle-chance", chance = chance, outcome = name)),
            Tone::Quiet.chip(msg!(
                "virtuose-haggle-takes",
                bargain = word,
                quarter = quarter,
                half = half
            )),
        ];
        if let (Some(&low), Some(&high)) = (prices.first(), prices.last()) {
            let one = low == high;
            let [low, high] = [low, high].map(|price| offer.shown(state, price));
            let text = msg!("virtuose-haggle-price", low = low, high = high, one = one);
            row.push(Tone::Plain.chip(text));
        }
        row
    };
    Ok(vec![
        row(Bargain::Full, Tone::Good),
        row(Bargain::Partial, Tone::Warning),
        row(Bargain::Refused, Tone::Danger),
    ])
}
