//! The lists of what a creature can do now, and the questions that follow a choice.

use super::check::Odds;
use super::sheet::Action;
use super::spells::{self, Spell};
use super::warlock::{self, Feature, Power};
use super::{attack, block, conditions, cue, powers};
use crate::command::{quote, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, Deed, Dialog, Field, Filled, Form, Input, Pick, Scene};
use crate::world::CreatureId;

/// A command that may still lack its targets.
#[derive(Clone)]
struct Order {
    by: CreatureId,
    label: Message,
    line: String,
    aim: Aim,
}

#[derive(Clone)]
enum Aim {
    Nobody,
    /// One enemy, with the advantage that conditions suggest.
    Attack,
    Enemy,
    Corpse,
    /// Any number of creatures, from these.
    Several(Vec<CreatureId>),
    /// It asks its own question.
    Other(Dialog),
}

impl Order {
    fn on(&self, state: &State, targets: &[CreatureId]) -> Dialog {
        let odds = match (&self.aim, targets) {
            (Aim::Attack, [first, ..]) => conditions::attack_odds(state, self.by, *first),
            _ => Odds::default(),
        };
        Dialog::run(format!("{} on {}{}", self.line, refer(state, targets), odds.words()))
    }

    fn dialog(&self, state: &State, targets: &[CreatureId]) -> Dialog {
        let (order, title) = (self.clone(), msg!("fifth-pick-target", what = self.label.clone()));
        let candidates = match &self.aim {
            Aim::Other(dialog) => return dialog.clone(),
            _ if !targets.is_empty() => return self.on(state, targets),
            Aim::Nobody => return Dialog::run(self.line.clone()),
            Aim::Several(first) => {
                let field = Field::new("on", Input::Creatures).holding(refer(state, first));
                let then = move |_: &Scene, filled: &Filled| {
                    Dialog::run(
                        order.line.clone()
                            + &filled.0.iter().map(|row| row.keyed(&["on"])).collect::<String>(),
                    )
                };
                return Form::new(title, vec![field], then).into();
            }
            Aim::Corpse => state.ids().rev().filter(|&id| warlock::may_rise(state, id)).collect(),
            Aim::Attack | Aim::Enemy => targets_for(state, self.by),
        };
        let choices = candidates.into_iter().map(|id| (Choice::creature(state, id), id));
        Pick::among(title, choices, move |scene, &id| order.on(scene, &[id])).into()
    }
}

/// The living, with the usual target first and then the standing enemies.
pub fn targets_for(state: &State, by: CreatureId) -> Vec<CreatureId> {
    let usual = cue::usual_target(state, by);
    let mut ids: Vec<_> = state.ids().filter(|&id| id != by && !state.is_dead(id)).collect();
    ids.sort_by_key(|&id| (Some(id) != usual, !state.are_hostile(by, id), !state.is_up(id)));
    ids
}

type Item = (Choice, Order);

fn item(by: CreatureId, label: Message, detail: Vec<Arg>, line: String, aim: Aim) -> Item {
    (
        Choice::new(label.clone()).detail(Message::plain(Arg::List(detail))),
        Order { by, label, line, aim },
    )
}

fn power_item(state: &State, id: CreatureId, verb: &str, power: &Action) -> Item {
    let own = attack::actions(state, id);
    let action =
        power.action.as_ref().and_then(|name| attack::find(state, &own, name)).unwrap_or(power);
    let aim = match action.hit {
        Some(_) => Aim::Attack,
        None if action.needs_target() => Aim::Several(Vec::new()),
        None => Aim::Nobody,
    };
    let mut detail = action.summary();
    detail.extend(power.cost.map(|cost| msg!("fifth-costs", cost = i64::from(cost)).into()));
    detail.extend(power.limit.map(|limit| limit.chip(state, id, &power.name).text.into()));
    let line = format!("{verb} {} {}", refer(state, &[id]), quote(&power.name));
    item(id, attack::label(&power.name), detail, line, aim)
}

fn power_items<'a>(
    state: &State,
    id: CreatureId,
    verb: &str,
    powers: impl IntoIterator<Item = &'a Action>,
) -> Vec<Item> {
    let ready = powers.into_iter().filter(|power| powers::is_ready(state, id, power));
    ready.map(|power| power_item(state, id, verb, power)).collect()
}

fn spell_aim(id: CreatureId, spell: Option<&Spell>) -> Aim {
    match spell.filter(|spell| spell.has_numbers()) {
        None => Aim::Nobody,
        Some(spell) if spell.rays > 0 => Aim::Attack,
        Some(spell) if spell.is_hostile() => Aim::Several(Vec::new()),
        Some(_) => Aim::Several(vec![id]),
    }
}

fn spell_item(state: &State, id: CreatureId, name: &str, level: u8) -> Option<Item> {
    let level = spells::castable(state, id, level)?;
    let (who, spell) = (refer(state, &[id]), spells::spell(name));
    let line = format!("cast {who} {} level {level}", quote(name));
    let (line, aim) = match spell.is_some_and(|spell| spell.on_self && !spell.is_hostile()) {
        true => (format!("{line} on {who}"), Aim::Nobody),
        false => (line, spell_aim(id, spell)),
    };
    Some(item(
        id,
        spells::label(name),
        vec![msg!("fifth-spell-level", level = i64::from(level)).into()],
        line,
        aim,
    ))
}

/// A list of the words that can end a line.
fn ending(title: Message, line: &str, words: impl IntoIterator<Item = (Choice, String)>) -> Aim {
    let line = line.to_owned();
    Aim::Other(
        Pick::among(title, words, move |_, word| Dialog::run(format!("{line} {word}"))).into(),
    )
}

fn feature_item(state: &State, id: CreatureId, feature: &Feature) -> Item {
    let (line, title) = (format!("use {} {}", refer(state, &[id]), feature.id), feature.label());
    let numbers = |most: i64| (1..=most).map(|number| (Choice::new(number), number.to_string()));
    let aim = match feature.power {
        Some(Power::Hurl | Power::Entomb | Power::CastOnEach(_)) => Aim::Enemy,
        Some(Power::Raise) => Aim::Corpse,
        Some(Power::Resilience) => {
            let kinds = state.ruleset.words("damage").iter().filter(|kind| *kind != "all");
            ending(
                title,
                &line,
                kinds.map(|kind| (Choice::new(Arg::term("damage", kind)), kind.clone())),
            )
        }
        Some(Power::DeathPact) => ending(
            title,
            &line,
            warlock::BODIES.map(|(body, dc)| {
                let dc = msg!(
                    "fifth-dc",
                    stat = Arg::term("stat", "cha"),
                    dc = warlock::pact_dc(state, id, dc)
                );
                (Choice::new(Arg::term("word", body)).detail(dc), body.to_owned())
            }),
        ),
        Some(Power::Sap) if warlock::offers(state, id).all(|offer| offer.id != feature.id) => {
            ending(msg!("fifth-pick-spell-level"), &line, numbers(9))
        }
        _ if feature.spell().is_some_and(Spell::is_hostile) => spell_aim(id, feature.spell()),
        _ => Aim::Nobody,
    };
    item(id, feature.label(), vec![feature.text().into()], line, aim)
}

/// Capitals at the end of the search are the targets.
fn pick(title: Message, items: Vec<Item>) -> Pick {
    let (choices, orders): (Vec<_>, Vec<Order>) = items.into_iter().unzip();
    let pick = Pick::new(title, choices, move |scene, picked| match picked.index {
        Some(index) => orders[index].dialog(scene, &picked.targets),
        None => Dialog::Refuse(msg!("error-no-choice")),
    });
    Pick { takes_targets: true, ..pick }
}

fn other(id: CreatureId, label: Message, dialog: Dialog) -> Item {
    (
        Choice::new(label.clone()),
        Order { by: id, label, line: String::new(), aim: Aim::Other(dialog) },
    )
}

/// Everything that the creature can do now: what answers the moment comes first.
pub fn act(scene: &Scene, id: CreatureId) -> Dialog {
    let offers: Vec<_> = warlock::offers(scene, id).collect();
    let mut items: Vec<_> = offers.iter().map(|feature| feature_item(scene, id, feature)).collect();
    let may_act = scene.may(id, Deed::Act);
    if may_act {
        items.extend(power_items(scene, id, "attack", &attack::actions(scene, id)));
        let known = warlock::known_spells(scene, id);
        items.extend(known.iter().filter_map(|(name, level)| spell_item(scene, id, name, *level)));
    }
    let others = warlock::usable(scene, id)
        .filter(|feature| offers.iter().all(|offer| offer.id != feature.id));
    let mut others: Vec<_> = others.collect();
    others.sort_by_key(|feature| matches!(feature.power, Some(Power::Rite(_))));
    items.extend(others.into_iter().map(|feature| feature_item(scene, id, feature)));
    items.extend(power_items(
        scene,
        id,
        "use",
        block(scene, id).traits.iter().filter(|power| power.limit.is_some()),
    ));
    if may_act {
        items.push(other(
            id,
            msg!("fifth-choice-new-attack"),
            scene.form("attack", &[("adv", ""), ("dis", ""), ("coin", "")]),
        ));
        items.push(other(
            id,
            msg!("fifth-choice-other-spell"),
            scene.form("cast", &[("adv", ""), ("dis", ""), ("coin", "")]),
        ));
    }
    match scene.forbids(id, Deed::Act).filter(|_| items.is_empty()) {
        Some(cause) => Dialog::Refuse(cause),
        None => pick(msg!("form-title", verb = msg!("fifth-pick-act"), who = scene.who(id)), items)
            .into(),
    }
}

/// Its own reactions, an opportunity attack, or only the fact that it has reacted.
pub fn react(state: &State, id: CreatureId) -> Dialog {
    let is_reaction =
        |feature: &&Feature| matches!(feature.power, Some(Power::MagicDie | Power::Sap));
    let mut items: Vec<_> = warlock::usable(state, id)
        .filter(is_reaction)
        .map(|feature| feature_item(state, id, feature))
        .collect();
    let attacks = attack::actions(state, id);
    let melee = attacks.iter().filter(|action| action.hit.is_some() && !action.ranged);
    items.extend(power_items(state, id, "react", block(state, id).reactions.iter().chain(melee)));
    let plain = Dialog::run(format!("react {}", refer(state, &[id])));
    if items.is_empty() || !powers::has_reaction(state, id) {
        return plain;
    }
    items.push(other(id, msg!("fifth-choice-react"), plain));
    pick(msg!("form-title", verb = Arg::term("verb", "react"), who = state.who(id)), items).into()
}

/// Asked as another creature's turn ends. The first choice lets the chance go by.
pub fn legendary(state: &State, id: CreatureId) -> Dialog {
    let left = state.pool(id, powers::LEGENDARY).map_or(0, |pool| pool.now);
    let own = &block(state, id).legendary;
    let mut items =
        vec![other(id, msg!("fifth-choice-no-legendary"), Dialog::run("next".to_owned()))];
    items.extend(power_items(
        state,
        id,
        "legendary",
        own.iter().filter(|power| power.legendary_cost() <= left),
    ));
    if own.is_empty() {
        items.push(other(
            id,
            msg!("verb-legendary"),
            Dialog::run(format!("legendary {}", refer(state, &[id]))),
        ));
    }
    pick(msg!("fifth-pick-legendary", who = state.who(id), left = left), items).into()
}
