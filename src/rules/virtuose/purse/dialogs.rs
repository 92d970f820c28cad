//! The purse's key: prices and tolls, earning, paying, and closing a deal.

use std::rc::Rc;

use super::belongings::{Item, Owner, coins_of, copper_in, label, living_heroes};
use super::trade::{Earn, Exchange, Pay, agreed};
use super::{loot, view};
use crate::command::{Command, Refusal, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, Dialog, Field, Filled, Form, Hint, Input, Job, Pick, Scene, Tone};
use crate::rules::virtuose::downtime::{Haggle, haggle_form, is_quiet};
use crate::rules::virtuose::scenario::{self, Ware};

pub fn job() -> Job {
    Job::new("purse", &["$"], home).hinted(|scene| {
        let has_wares = !scenario::wares_at_hand(scene).is_empty();
        if has_wares { Hint::Pressing } else { Hint::Spare }.when(is_quiet(scene))
    })
}

fn beside_the_purses(pick: Pick) -> Pick {
    Pick { describe: Some(Rc::new(|scene, _| view::purses(scene))), ..pick }
}

/// The prices of the party's place come first. What matches nothing is an item to haggle over.
fn home(scene: &Scene) -> Dialog {
    let way = |ware: &Ware| {
        let aliases = ware.name.all().chain([ware.id.as_str()]).map(str::to_owned).collect();
        let choice = Choice { aliases, ..Choice::new(&ware.name) }.detail(ware.label(scene));
        let ware = ware.clone();
        (choice, Dialog::later(move |scene| offer_ware(scene, &ware)))
    };
    let at_hand = scenario::wares_at_hand(scene);
    let mut ways: Vec<_> = at_hand.iter().copied().map(way).collect();
    if !scene.virtuose.purse.loot.is_empty() {
        ways.insert(0, (Choice::new(msg!("virtuose-choice-loot")), Dialog::later(loot::pick)));
    }
    ways.push((Choice::new(msg!("virtuose-choice-earn")), earn_form(scene, Dialog::nothing())));
    ways.push((Choice::new(msg!("virtuose-choice-pay")), pay_form(scene)));
    let haggle = Dialog::later(|scene| haggle_form(scene).into());
    ways.push((Choice::new(msg!("virtuose-choice-haggle")), haggle));
    let others = scenario::wares(scene).iter().filter(|ware| !at_hand.contains(ware));
    ways.extend(others.map(way));
    let (choices, ways): (Vec<_>, Vec<_>) = ways.into_iter().unzip();
    let pick =
        Pick::new(msg!("virtuose-pick-purse"), choices, move |scene, picked| match picked.index {
            Some(index) => ways[index].clone(),
            None => haggle_form(scene).holding(Haggle::item.name, &picked.text).into(),
        });
    let other = Some(msg!("virtuose-choice-haggle-typed"));
    let pick = Pick { other, ..beside_the_purses(pick) };
    Dialog::from(pick).with_levels(None)
}

/// The party, its heroes, and the selected creature if it is another.
fn owners(scene: &Scene) -> Vec<(String, Arg)> {
    let other = scene.selected.filter(|&id| !scene.is_party(id) || scene.is_dead(id));
    let creatures = living_heroes(scene).into_iter().chain(other);
    let creatures = creatures.map(|id| (refer(scene, &[id]), scene.who(id)));
    [("party".to_owned(), Owner::Party.who(scene))].into_iter().chain(creatures).collect()
}

fn exchange_fields(scene: &Scene, item: Message, goods: Message) -> Vec<Field> {
    vec![
        Field::of(Exchange::coins, Input::Number),
        Field::of(Earn::who, Input::Choice(owners(scene))),
        Field::of(Exchange::each, Input::Toggle),
        Field::of(Exchange::item, Input::Name("item")).labelled(item),
        Field::of(Exchange::goods, Input::Name("item")).labelled(goods),
        Field::of(Exchange::count, Input::Number),
    ]
}

fn read_exchange(state: &State, filled: &Filled) -> Result<Exchange, Refusal> {
    Ok(Exchange {
        coins: filled.read(state, Exchange::coins)?,
        count: filled.read(state, Exchange::count)?,
        item: filled.read(state, Exchange::item)?,
        goods: filled.read(state, Exchange::goods)?,
        each: filled.read(state, Exchange::each)?,
    })
}

fn earn_form(scene: &Scene, next: Dialog) -> Dialog {
    let fields = exchange_fields(scene, msg!("virtuose-item-found"), msg!("virtuose-item-sold"));
    let title = Message::plain(Arg::term("verb", "earn"));
    let form = Form::checked(title, fields, move |scene, filled| {
        let exchange = read_exchange(scene, filled)?;
        let next = next.clone();
        let earn = Earn { who: filled.read(scene, Earn::who)?, exchange };
        Ok(Dialog::run_then([earn], move |_| next.clone()))
    });
    form.described(|scene, _| view::purses(scene)).into()
}

fn pay_form(scene: &Scene) -> Dialog {
    let mut fields =
        exchange_fields(scene, msg!("virtuose-item-given"), msg!("virtuose-item-bought"));
    let payees = [(String::new(), "".into())].into_iter().chain(owners(scene));
    fields.push(Field::of(Pay::to, Input::Choice(payees.collect())));
    let form = Form::checked(Message::plain(Arg::term("verb", "pay")), fields, |scene, filled| {
        Ok(Dialog::run(Pay {
            who: filled.read(scene, Pay::who)?,
            exchange: read_exchange(scene, filled)?,
            to: filled.read(scene, Pay::to)?,
        }))
    });
    form.described(|scene, _| view::purses(scene)).into()
}

/// Who pays for one of the scenario's wares, at the price that has been haggled if there is one.
pub fn offer_ware(scene: &Scene, ware: &Ware) -> Dialog {
    let name = ware.name.of(scene.language);
    if agreed(scene, name).is_some_and(|deal| deal.buys) {
        return offer_agreed(scene, name);
    }
    let copper = ware.coins(scene).and_then(|coins| copper_in(scene, coins).ok());
    let price = match copper {
        Some(copper) => coins_of(scene, copper).typed_in(scene.language),
        None => ware.price.to_string(),
    };
    let mut haggle =
        haggle_form(scene).holding(Haggle::item.name, name).holding(Haggle::price.name, price);
    // The cursor starts on the one thing left to say.
    haggle.fields.sort_by_key(|field| field.id != Haggle::percent.name);
    let Some(copper) = copper else { return haggle.into() };
    let mut ways = payers(scene, name, copper, true);
    ways.insert(1, (Choice::new(msg!("virtuose-choice-haggle")), haggle.into()));
    let ware = ware.clone();
    let again = Dialog::later(move |scene| offer_ware(scene, &ware));
    offer(scene, name, copper, ways, Some(again))
}

/// Who pays or is paid the price that has been haggled. A price that is not in coins ends there.
pub fn offer_agreed(scene: &Scene, item: &str) -> Dialog {
    let Some(deal) = agreed(scene, item) else { return Dialog::nothing() };
    let mut ways = payers(scene, item, deal.copper, deal.buys);
    ways.push((Choice::new(msg!("virtuose-choice-no-deal")), Dialog::nothing()));
    let name = item.to_owned();
    let again = deal.buys.then(|| Dialog::later(move |scene| offer_agreed(scene, &name)));
    offer(scene, item, deal.copper, ways, again)
}

/// The party, then each hero.
fn payers(state: &State, item: &str, copper: i64, buys: bool) -> Vec<(Choice, Dialog)> {
    let heroes = living_heroes(state);
    let is_toll = scenario::ware(state, item).is_some_and(|ware| ware.toll);
    let way = |owner: Owner| {
        let each = is_toll && buys && owner == Owner::Party;
        let total = copper * if each { heroes.len() as i64 } else { 1 };
        let means = owner.means(state);
        // A seller may part with something that was never listed.
        let is_listed = buys || means.count_of(&Item::new(state, item, 1).name) > 0;
        let goods = is_listed.then(|| item.to_owned());
        let coins = Some(coins_of(state, copper));
        let exchange = Exchange { coins, goods, each, ..Exchange::default() };
        let command: Command = match buys {
            true => Pay { who: owner.named(), exchange, to: None }.into(),
            false => Earn { who: owner.named(), exchange }.into(),
        };
        let sum = label(state, total);
        let text = msg!("virtuose-choice-payer", who = owner.who(state), buys = buys, sum = sum);
        let detail =
            (buys && means.copper < total).then(|| Tone::Warning.chip(msg!("virtuose-too-poor")));
        let creature = if let Owner::Creature(id) = owner { Some(id) } else { None };
        (Choice { creature, detail, ..Choice::new(text) }, Dialog::run(command))
    };
    [Owner::Party].into_iter().chain(heroes.iter().copied().map(Owner::Creature)).map(way).collect()
}

/// `again` is this same offer, to come back to once a party that cannot pay has been given coins.
fn offer(
    scene: &Scene,
    item: &str,
    copper: i64,
    mut ways: Vec<(Choice, Dialog)>,
    again: Option<Dialog>,
) -> Dialog {
    let is_too_poor = ways.first().is_some_and(|(party, _)| party.detail.is_some());
    if let Some(again) = again.filter(|_| is_too_poor) {
        ways.insert(0, (Choice::new(msg!("virtuose-choice-earn-first")), earn_form(scene, again)));
    }
    let mut title = msg!(
        "virtuose-pick-payer",
        item = Item::new(scene, item, 1).label(scene),
        price = label(scene, copper),
        each = scenario::ware(scene, item).is_some_and(|ware| ware.toll)
    );
    // The list covers the log, where the answer to the haggling is.
    let deal = agreed(scene, item).filter(|deal| deal.copper == copper);
    if let Some(bargain) = deal.and_then(|deal| deal.bargain) {
        let answer = msg!("virtuose-bargain", bargain = bargain.word());
        title = msg!("virtuose-pick-haggled", offer = title, answer = answer);
    }
    beside_the_purses(Pick::among(title, ways, |_, way: &Dialog| way.clone())).into()
}
