//! The lists of what a creature can do now, and the questions that follow a choice.

use std::rc::Rc;

use super::attack::{self, Attack};
use super::check::{Call, RollWords};
use super::hooks::{self, Timing, Usable};
use super::powers::{self, OutOfTurn, React, Use};
use super::sheet::Action;
use super::spells::{self, CastSpell, HowCast, Spell};
use super::{conditions, stat_block, tactics};
use crate::command::{Command, Verb, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Choice, CommandForm, Deed, Dialog, Field, Filled, Form, Input, Move, MoveRole, Pick, Picked,
    Scene, Then,
};
use crate::world::CreatureId;

/// The command, once its targets and its d20 are known.
type Build = Rc<dyn Fn(Vec<CreatureId>, RollWords) -> Command>;

/// A command that may still lack its targets.
#[derive(Clone)]
struct Order {
    by: CreatureId,
    label: Message,
    build: Build,
    aim: Aim,
}

/// What is left to ask.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "one is made for each line of a list")]
pub enum Aim {
    Nobody,
    /// One enemy, with the advantage that conditions suggest.
    Attack,
    /// The same, for a ranged attack.
    Shot,
    Enemy,
    /// One of these.
    Among(Vec<CreatureId>),
    /// Any number of creatures, from these.
    Several(Vec<CreatureId>),
    /// It asks its own question.
    Other(Dialog),
}

impl Order {
    fn on(&self, state: &State, targets: &[CreatureId]) -> Dialog {
        let words = match (&self.aim, targets) {
            (Aim::Attack, [first, ..]) => attack::suggested_words(state, self.by, *first, false),
            (Aim::Shot, [first, ..]) => attack::suggested_words(state, self.by, *first, true),
            _ => RollWords::default(),
        };
        Dialog::run((self.build)(targets.to_vec(), words))
    }

    fn dialog(&self, state: &State, targets: &[CreatureId]) -> Dialog {
        let order = self.clone();
        let title = msg!("fifth-pick-target", what = self.label.clone());
        let candidates = match &self.aim {
            Aim::Other(dialog) => return dialog.clone(),
            _ if !targets.is_empty() => return self.on(state, targets),
            Aim::Nobody => return self.on(state, &[]),
            Aim::Several(first) => {
                let field = Field::of(Attack::on, Input::Creatures).holding(refer(state, first));
                let then = move |scene: &Scene, filled: &Filled| {
                    Ok(order.on(scene, &filled.read(scene, Attack::on)?))
                };
                return Form::checked(title, vec![field], then).into();
            }
            Aim::Among(ids) => ids.clone(),
            Aim::Attack | Aim::Shot | Aim::Enemy => targets_for(state, self.by),
        };
        let choices = candidates.into_iter().map(|id| (Choice::creature(state, id), id));
        Pick::among(title, choices, move |scene, &id| order.on(scene, &[id])).into()
    }
}

/// The living who are there, with the usual target first and then the standing enemies.
pub fn targets_for(state: &State, by: CreatureId) -> Vec<CreatureId> {
    let usual = tactics::usual_target(state, by);
    let mut ids: Vec<_> = state.ids().filter(|&id| id != by && !state.is_dead(id)).collect();
    ids.retain(|&id| conditions::away(state, id).is_none());
    ids.sort_by_key(|&id| (Some(id) != usual, !state.are_hostile(by, id), !state.is_up(id)));
    ids
}

/// What follows a choice.
enum Sequel {
    Order(Order),
    Ask(Dialog),
    Spell(Then<Picked>),
}

type Item = (Choice, Sequel);

fn item(by: CreatureId, label: Message, detail: Vec<Arg>, build: Build, aim: Aim) -> Item {
    let choice = Choice::new(label.clone()).detail(Message::plain(Arg::List(detail)));
    (choice, Sequel::Order(Order { by, label, build, aim }))
}

/// The ways in which a power of the stat block is used.
#[derive(Clone, Copy)]
enum Taken {
    Action,
    Trait,
    Reaction,
}

impl Taken {
    fn build(self, who: CreatureId, name: &str) -> Build {
        let name = name.to_owned();
        Rc::new(move |on, roll| {
            let action = name.clone();
            match self {
                Self::Action => Attack { who, action, on, roll, ..Attack::default() }.into(),
                Self::Trait => Use { on, ..Use::of(who, &action) }.into(),
                Self::Reaction => {
                    React { deed: OutOfTurn { who, action: Some(action), on, roll } }.into()
                }
            }
        })
    }
}

fn power_item(state: &State, id: CreatureId, taken: Taken, power: &Action) -> Item {
    let own = attack::actions(state, id);
    let action =
        power.action.as_ref().and_then(|name| attack::find(state, &own, name)).unwrap_or(power);
    let aim = match action.hit {
        Some(_) if action.ranged => Aim::Shot,
        Some(_) => Aim::Attack,
        None if action.needs_target() && action.targets == Some(1) => Aim::Enemy,
        None if action.needs_target() => Aim::Several(Vec::new()),
        None => Aim::Nobody,
    };
    let mut detail = action.summary();
    detail.extend(power.cost.map(|cost| msg!("fifth-costs", cost = i64::from(cost)).into()));
    let limited = powers::limited(state, id, power);
    detail.extend(limited.limit.map(|limit| limit.chip(state, id, &limited.name).text.into()));
    item(id, power.label(), detail, taken.build(id, &power.name), aim)
}

fn power_items<'a>(
    state: &State,
    id: CreatureId,
    taken: Taken,
    powers: impl IntoIterator<Item = &'a Action>,
) -> Vec<Item> {
    // The heading of several choices is not one itself.
    let is_played = |power: &&Action| stat_block(state, id).played(power).name == power.name;
    let ready =
        powers.into_iter().filter(is_played).filter(|power| powers::is_ready(state, id, power));
    ready.map(|power| power_item(state, id, taken, power)).collect()
}

pub fn spell_aim(id: CreatureId, spell: Option<&Spell>) -> Aim {
    match spell.filter(|spell| !spell.usual_effects().is_empty()) {
        None => Aim::Nobody,
        Some(spell) if spell.is_attack() => Aim::Shot,
        Some(spell) if spell.is_hostile() => Aim::Several(Vec::new()),
        Some(_) => Aim::Several(vec![id]),
    }
}

fn spell_item((choice, then): spells::menu::Item) -> Item {
    (choice, Sequel::Spell(then))
}

fn feature_item(state: &State, id: CreatureId, feature: &Usable) -> Item {
    let build = Taken::Trait.build(id, feature.name);
    let aim = (feature.aim)(state, id, feature);
    item(id, feature.label.clone(), vec![feature.text.clone().into()], build, aim)
}

impl Sequel {
    fn dialog(&self, scene: &Scene, picked: &Picked) -> Dialog {
        match self {
            Self::Order(order) => order.dialog(scene, &picked.targets),
            Self::Ask(dialog) => dialog.clone(),
            Self::Spell(then) => then(scene, picked),
        }
    }
}

/// Capitals at the end of the search are the targets.
fn pick(title: Message, items: Vec<Item>) -> Pick {
    let (choices, sequels): (Vec<_>, Vec<Sequel>) = items.into_iter().unzip();
    let pick = Pick::new(title, choices, move |scene, picked| match picked.index {
        Some(index) => sequels[index].dialog(scene, picked),
        None => Dialog::Refuse(msg!("error-no-choice")),
    });
    Pick { takes_targets: true, takes_number: true, ..pick }
}

/// A choice that asks its own question, or none.
fn other(label: Message, dialog: Dialog) -> Item {
    (Choice::new(label), Sequel::Ask(dialog))
}

/// The form of a command, less the words of its d20.
fn form<C: Verb>(scene: &Scene) -> Dialog {
    CommandForm::of::<C>()
        .without(RollWords::adv)
        .without(RollWords::dis)
        .without(RollWords::coin)
        .without(Call::critical)
        .without(Call::far)
        .without(Call::ask)
        .without(HowCast::again)
        .without(HowCast::way)
        .open(scene)
}

/// The features that answer what has just happened.
fn offered_items(state: &State, id: CreatureId) -> Vec<Item> {
    let offered = hooks::usable(state, id).filter(|feature| feature.is_offered);
    offered.map(|feature| feature_item(state, id, &feature)).collect()
}

/// Its actions, these spells, its other features and the traits that it can use.
fn own_items(state: &State, id: CreatureId, spells: Vec<Item>) -> Vec<Item> {
    let mut items = Vec::new();
    if state.may(id, Deed::Act) {
        items.extend(power_items(state, id, Taken::Action, &attack::actions(state, id)));
        items.extend(spells);
    }
    let mut features: Vec<_> =
        hooks::usable(state, id).filter(|feature| !feature.is_offered).collect();
    features.sort_by_key(|feature| feature.timing == Timing::Ritual);
    items.extend(features.iter().map(|feature| feature_item(state, id, feature)));
    let sheet = stat_block(state, id);
    let casts =
        |power: &Action| sheet.innate.iter().any(|spell| spell.power.as_ref() == Some(&power.name));
    let traits = sheet.traits.iter().filter(|power| power.is_usable_trait() && !casts(power));
    items.extend(power_items(state, id, Taken::Trait, traits));
    items
}

fn as_move(role: MoveRole, (choice, sequel): Item) -> Move {
    let dialog = Dialog::later(move |scene| sequel.dialog(scene, &Picked::default()));
    Move::of_choice(role, choice, dialog)
}

pub fn offered_moves(state: &State, hero: CreatureId, role: MoveRole) -> Vec<Move> {
    offered_items(state, hero).into_iter().map(|item| as_move(role, item)).collect()
}

/// What a player can take as an action: all that is on the hero's sheet, and nothing new.
pub fn own_moves(state: &State, hero: CreatureId) -> Vec<Move> {
    let spells = spells::menu::for_player(state, hero).into_iter().map(spell_item).collect();
    own_items(state, hero, spells).into_iter().map(|item| as_move(MoveRole::Action, item)).collect()
}

/// Everything that the creature can do now: what answers the moment comes first.
pub fn act(scene: &Scene, id: CreatureId) -> Dialog {
    let mut items = offered_items(scene, id);
    let spells = spells::menu::own(scene, id).into_iter().map(spell_item).collect();
    items.extend(own_items(scene, id, spells));
    let may_act = scene.may(id, Deed::Act);
    if may_act {
        items.push(other(msg!("fifth-choice-new-attack"), form::<Attack>(scene)));
        items.push(other(msg!("fifth-choice-other-spell"), form::<CastSpell>(scene)));
    }
    if let Some(cause) = scene.forbids(id, Deed::Act).filter(|_| items.is_empty()) {
        return Dialog::Refuse(cause);
    }
    let searched_from = Some(items.len());
    if may_act {
        items.extend(spells::menu::others(scene, id).into_iter().map(spell_item));
    }
    let title = msg!("form-title", verb = msg!("fifth-pick-act"), who = scene.who(id));
    Pick { searched_from, ..pick(title, items) }.into()
}

/// Its own reactions, an opportunity attack, or only the fact that it has reacted.
pub fn react(state: &State, id: CreatureId) -> Dialog {
    let reactions = hooks::usable(state, id).filter(|feature| feature.timing == Timing::Reaction);
    let mut items: Vec<_> = reactions.map(|feature| feature_item(state, id, &feature)).collect();
    items.extend(spells::menu::reactions(state, id).into_iter().map(spell_item));
    let attacks = attack::actions(state, id);
    let melee = attacks.iter().filter(|action| action.hit.is_some() && !action.ranged);
    items.extend(power_items(
        state,
        id,
        Taken::Reaction,
        stat_block(state, id).reactions.iter().chain(melee),
    ));
    let plain = Dialog::run(React { deed: OutOfTurn { who: id, ..OutOfTurn::default() } });
    if items.is_empty() || !powers::has_reaction(state, id) {
        return plain;
    }
    items.push(other(msg!("fifth-choice-react"), plain));
    pick(msg!("form-title", verb = Arg::term("verb", "react"), who = state.who(id)), items).into()
}

/// The same, but always as a list: a player may tap it only to look.
pub fn react_for_player(state: &State, hero: CreatureId) -> Dialog {
    match react(state, hero) {
        plain @ Dialog::Run(..) => {
            let only = vec![other(msg!("fifth-choice-react"), plain)];
            pick(msg!("fifth-move-react"), only).into()
        }
        list => list,
    }
}
