//! The negotiation form, with its thresholds and odds before the roll.

use super::haggle::{self, Bargain, Offer};
use crate::command::{Refusal, quote, read_number, read_whole, refer};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Chip, Dialog, Field, Filled, Form, Input, Scene, Section, Tone};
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
        Field::new("item", Input::Name("item")),
        Field::new("price", Input::Number),
        Field::new("percent", Input::Number),
        Field::new("deal", Input::words(["buy", "sell"])).holding("buy"),
        Field::new("who", Input::Choice(speakers.collect())).holding(first),
        Field::new("modifier", Input::Number),
    ];
    let form = Form::new(Message::plain(Arg::term("verb", "haggle")), fields, |_, filled| {
        let needed = ["item", "price", "percent", "who"];
        if let Some(id) = needed.into_iter().find(|id| filled.get(id).is_empty()) {
            return Dialog::Refuse(msg!("error-field-empty", field = Arg::term("field", id)));
        }
        let [who, deal, item, price, modifier] =
            ["who", "deal", "item", "price", "modifier"].map(|id| filled.get(id));
        let line =
            format!("haggle {who} {deal} {} {price} {} {modifier}", quote(item), asked(filled));
        Dialog::run(line.trim_end().to_owned())
    });
    form.described(move |scene, filled| {
        let speaker = party.iter().find(|&&id| refer(scene, &[id]) == filled.get("who"));
        let rows = match speaker.filter(|_| !asked(filled).is_empty()) {
            Some(&id) => odds(scene, id, filled)
                .unwrap_or_else(|refusal| vec![vec![Tone::Danger.chip(refusal.cause)]]),
            None => vec![vec![Tone::Quiet.chip(msg!("virtuose-haggle-how"))]],
        };
        vec![Section { title: msg!("virtuose-haggle-odds"), rows }]
    })
}

fn asked(filled: &Filled) -> &str {
    filled.get("percent").trim_end_matches(['%', ' '])
}

/// A row for each outcome: its chance, the points that it takes and the price that it gives.
fn odds(state: &State, id: CreatureId, filled: &Filled) -> Result<Vec<Vec<Chip>>, Refusal> {
    if let Some(cause) = haggle::already_haggled(state, filled.get("item")) {
        return Err(cause.into());
    }
    let or_zero = |id| Some(filled.get(id)).filter(|text| !text.is_empty()).unwrap_or("0");
    let (price, asked) = (read_number(or_zero("price"))?, read_number(asked(filled))?);
    let offer = Offer::new(filled.get("deal") == "buy", price, asked)?;
    if !offer.needs_test() {
        let text = msg!("virtuose-haggle-no-test", price = offer.price_at(asked));
        return Ok(vec![vec![Tone::Plain.chip(text)]]);
    }
    let test = haggle::test(read_whole(or_zero("modifier"), -limits::NUMBER, limits::NUMBER)?, 0);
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
            let text = msg!("virtuose-haggle-price", low = low, high = high, one = low == high);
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
