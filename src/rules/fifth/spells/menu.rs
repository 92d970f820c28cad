//! Spells in the lists of `a` and `r`, and the questions that follow a choice.

use std::rc::Rc;

use super::definition::{CastingTime, HIGHEST_LEVEL, Spell, Targets};

use super::{
    CastSpell, HowCast, Manner, Price, Ready, SPELLS, known, label, manner, payment, ready,
    spell_of,
};
use crate::command::refer;
use crate::message::{Arg, Message, msg};
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::{attack, hooks, picker, stat_block};
use crate::rules::kit::{Choice, Dialog, Field, Filled, Form, Input, Pick, Picked, Scene, Then};
use crate::rules::{LibrarySpell, State};
use crate::world::CreatureId;

pub type Item = (Choice, Then<Picked>);

/// The spells that it can cast now. One that a listed action casts is left to that action.
fn castable(state: &State, id: CreatureId) -> Vec<Ready<'_>> {
    let actions = &stat_block(state, id).actions;
    let is_listed = |spell: &Ready| match spell.price {
        Price::Innate(innate) => actions.iter().any(|own| innate.power.as_ref() == Some(&own.name)),
        _ => false,
    };
    let mut spells = ready(state, id);
    spells.retain(|spell| !is_listed(spell));
    spells
}

pub fn own(state: &State, id: CreatureId) -> Vec<Item> {
    castable(state, id).iter().map(|spell| own_item(state, spell)).collect()
}

/// The same less the reactions, for one who has no search to type a level in: it is asked for.
pub fn for_player(state: &State, id: CreatureId) -> Vec<Item> {
    let mut items = Vec::new();
    for spell in castable(state, id).iter().filter(|spell| spell.time() != CastingTime::Reaction) {
        let (choice, then) = own_item(state, spell);
        let has_slot = |&level: &u8| payment::castable(state, id, spell.name, level) == Some(level);
        let levels: Vec<_> = (spell.level..=HIGHEST_LEVEL).filter(has_slot).collect();
        let is_open = spell.price == Price::Slot && levels.len() > 1;
        items.push((
            choice,
            if is_open { ask_level(label(spell.name), levels, then) } else { then },
        ));
    }
    items
}

fn ask_level(title: Message, levels: Vec<u8>, then: Then<Picked>) -> Then<Picked> {
    let choice = |level| (Choice::new(msg!("fifth-spell-level", level = level)), level);
    let choices = levels.into_iter().map(i64::from).map(choice);
    let pick = Pick::among(title, choices, move |scene, &level| {
        then(scene, &Picked { number: Some(level), ..Picked::default() })
    });
    Rc::new(move |_, _| pick.clone().into())
}

/// Those of a level or lower that take an action or less, and no reaction.
pub fn up_to(state: &State, id: CreatureId, level: u8) -> Vec<Item> {
    let is_quick =
        |spell: &Ready| matches!(spell.time(), CastingTime::Action | CastingTime::BonusAction);
    let mut spells = ready(state, id);
    // In a fight, what hurts comes first.
    spells.sort_by_key(|ready| !ready.spell.is_some_and(Spell::is_hostile));
    let allowed = spells.iter().filter(|spell| spell.level <= level && is_quick(spell));
    allowed.map(|spell| own_item(state, spell)).collect()
}

pub fn reactions(state: &State, id: CreatureId) -> Vec<Item> {
    let spells = ready(state, id);
    let reactions = spells.iter().filter(|spell| spell.time() == CastingTime::Reaction);
    reactions.map(|spell| own_item(state, spell)).collect()
}

fn own_item(state: &State, spell: &Ready) -> Item {
    let mut detail = details(spell.level, spell.time(), spell.takes_concentration());
    match spell.price {
        Price::Again => detail = vec![msg!("field-again").into()],
        Price::Innate(innate) => detail.push(match innate.limit {
            Some(limit) => limit.chip(state, spell.who, innate.counter()).text.into(),
            None => msg!("fifth-spell-at-will").into(),
        }),
        Price::Cantrip | Price::Slot | Price::Uncounted => {}
    }
    item(spell.command(Vec::new()), detail)
}

/// Every other spell, of the library and of Tactus. Casting one writes it on the sheet.
pub fn others(scene: &Scene, who: CreatureId) -> Vec<Item> {
    let library = scene.content.library(*scene.ruleset);
    let made: Vec<&Spell> =
        library.spells.iter().map(|LibrarySpell::Fifth(spell)| &**spell).collect();
    let is_replaced = |spell: &Spell| library.spells.iter().any(|own| own.answers_to(&spell.name));
    let spells = made.iter().copied().chain(SPELLS.iter().filter(|spell| !is_replaced(spell)));
    let offered: Vec<_> =
        ready(scene, who).into_iter().filter(|own| own.price != Price::Again).collect();
    let listed = known(scene, who);
    let innate = &stat_block(scene, who).innate;
    // A class has its own rules on how many spells are known.
    let has_class = hooks::spellcasting(scene, who).is_some();
    let mut items = Vec::new();
    for spell in spells.filter(|spell| offered.iter().all(|own| own.name != spell.name)) {
        let is_innate = innate.iter().any(|own| own.spell == spell.name);
        let is_new = !is_innate && listed.iter().all(|(name, _)| *name != spell.name);
        let level = payment::castable(scene, who, &spell.name, spell.level).unwrap_or(spell.level);
        let how = HowCast { remember: is_new && !has_class, ..HowCast::default() };
        let level_asked = (level > spell.level && !is_innate).then_some(level.into());
        let command = CastSpell {
            who,
            spell: spell.name.clone(),
            level: level_asked,
            how,
            ..CastSpell::default()
        };
        items.push(item(command, details(level, spell.time, spell.held)));
    }
    items
}

fn details(level: u8, time: CastingTime, is_held: bool) -> Vec<Arg> {
    let mut parts = vec![msg!("fifth-spell-level", level = i64::from(level)).into()];
    match time {
        CastingTime::Action => {}
        CastingTime::BonusAction => parts.push(msg!("fifth-spell-bonus").into()),
        CastingTime::Reaction => parts.push(msg!("fifth-spell-reaction").into()),
        CastingTime::Minutes(minutes) => parts.push(Arg::Span(i64::from(minutes) * 60)),
    }
    parts.extend(is_held.then(|| msg!("fifth-spell-held").into()));
    parts
}

/// A number at the end of the search is the level of the slot.
fn item(command: CastSpell, detail: Vec<Arg>) -> Item {
    let choice = Choice::new(label(&command.spell)).detail(Message::plain(Arg::List(detail)));
    let choice = Choice { aliases: vec![command.spell.clone()], ..choice };
    let then = move |scene: &Scene, picked: &Picked| {
        let mut command = command.clone();
        if let Some(level) = picked.number.filter(|_| !command.how.again) {
            command.level = Some(level);
        }
        command.on.clone_from(&picked.targets);
        ask_choice(scene, command)
    };
    (choice, Rc::new(then))
}

/// The library's comes first, as it does when the spell is cast.
fn definition(scene: &Scene, command: &CastSpell) -> Option<Spell> {
    let library = scene.content.library(*scene.ruleset);
    match library.spell(&command.spell) {
        Some(LibrarySpell::Fifth(spell)) => Some(Spell::clone(spell)),
        None => spell_of(scene, command.who, &command.spell).cloned(),
    }
}

fn ask_choice(scene: &Scene, command: CastSpell) -> Dialog {
    let Some(spell) = definition(scene, &command) else { return Dialog::run(command) };
    let differs = |way: &super::Way| match command.how.again && !spell.repeats {
        true => !way.again.is_empty(),
        false => !way.effects.is_empty(),
    };
    let has_usual_way = !spell.effects.is_empty() && !command.how.again;
    if has_usual_way || spell.targets == Targets::ByLot || !spell.choices.iter().any(differs) {
        return ask_targets(scene, &spell, command);
    }
    let ways: Vec<_> =
        spell.choices.iter().map(|way| (Choice::new(way.label()), way.name.clone())).collect();
    let going = super::sustained(scene, command.who).find(|going| going.name == command.spell);
    let last =
        ways.iter().position(|(_, name)| going.is_some_and(|own| own.way.as_ref() == Some(name)));
    let pick = Pick::among(label(&command.spell), ways, move |scene, name| {
        let mut command = command.clone();
        command.how.way = Some(name.clone());
        ask_targets(scene, &spell, command)
    });
    Pick { first: last.unwrap_or(0), ..pick }.into()
}

/// What the questions need to know of a spell at its level.
#[derive(Clone)]
struct Order {
    spell: Rc<Spell>,
    command: CastSpell,
    /// `None` if it is no attack.
    is_ranged: Option<bool>,
}

fn ask_targets(scene: &Scene, spell: &Spell, command: CastSpell) -> Dialog {
    let who = command.who;
    let way = command.how.way.as_deref().and_then(|name| spell.way(name));
    let manner =
        Manner { way, is_again: command.how.again, ..manner(scene, who, level(spell, &command)) };
    let effects = spell.effects_for(&manner);
    let is_ranged = effects.iter().find_map(|effect| match effect {
        Effect::Attack(roll) => Some(roll.ranged),
        _ => None,
    });
    let is_hostile = spell.is_hostile() || !spell.willing && effects.iter().any(Effect::is_hostile);
    let is_on_caster = spell.is_on_caster() && !manner.is_again;
    let title = msg!("fifth-pick-target", what = label(&command.spell));
    let named = command.on.clone();
    // One that can wait for a target, as a floating weapon can, must take an empty answer.
    let takes_one = spell.most_targets(&manner, &effects) == Some(1)
        && (manner.is_again || !spell.is_sustained());
    let order = Order { spell: Rc::new(spell.clone()), command, is_ranged };
    if !named.is_empty() || is_on_caster || effects.is_empty() {
        return order.on(scene, named);
    }
    if spell.dead_within.is_some() || takes_one {
        let candidates = candidates(scene, spell, who, is_hostile);
        let choices = candidates.into_iter().map(|id| (Choice::creature(scene, id), id));
        return Pick::among(title, choices, move |scene, &id| order.on(scene, vec![id])).into();
    }
    let first = match (scene.marked, is_hostile) {
        ([], false) => vec![who],
        ([], true) if is_ranged.is_some() => {
            picker::targets_for(scene, who).into_iter().take(1).collect()
        }
        (marked, _) => marked.to_vec(),
    };
    let field = Field::of(CastSpell::on, Input::Creatures).holding(refer(scene, &first));
    let then = move |scene: &Scene, filled: &Filled| {
        Ok(order.on(scene, filled.read(scene, CastSpell::on)?))
    };
    Form::checked(title, vec![field], then).into()
}

fn level(spell: &Spell, command: &CastSpell) -> u8 {
    command.level.map_or(spell.level, |level| level.clamp(0, HIGHEST_LEVEL.into()) as u8)
}

/// Enemies first for what harms. For what helps, the caster's side, from the fallen if it heals.
fn candidates(state: &State, spell: &Spell, who: CreatureId, is_hostile: bool) -> Vec<CreatureId> {
    if is_hostile {
        return picker::targets_for(state, who);
    }
    let heals =
        spell.usual_effects().iter().any(|own| matches!(own, Effect::Heal(_) | Effect::Stabilize));
    let share_left =
        |id| state.hp(id).filter(|_| heals).map_or(100, |hp| hp.now * 100 / hp.max.max(1));
    let mut ids: Vec<_> =
        state.ids().filter(|&id| state.is_dead(id) == spell.dead_within.is_some()).collect();
    ids.sort_by_key(|&id| (state.are_hostile(who, id), share_left(id), id != who));
    ids
}

impl Order {
    fn on(&self, state: &State, on: Vec<CreatureId>) -> Dialog {
        let mut command = CastSpell { on, ..self.command.clone() };
        if let Some((&first, is_ranged)) = command.on.first().zip(self.is_ranged) {
            command.roll = attack::suggested_words(state, command.who, first, is_ranged);
        }
        if let Some(level) = self.level_for(state, command.on.len()) {
            command.level = Some(level.into());
        }
        let is_paid = level(&self.spell, &command) > 0 && !command.how.again;
        command.how.free = is_paid && payment::is_uncounted(state, command.who);
        Dialog::run(command)
    }

    /// The higher level that so many targets call for, if a higher level takes more.
    fn level_for(&self, state: &State, count: usize) -> Option<u8> {
        let asked = level(&self.spell, &self.command);
        let takes_them = |&level: &u8| {
            let manner = manner(state, self.command.who, level);
            let most = self.spell.most_targets(&manner, &self.spell.effects_for(&manner));
            most.is_none_or(|most| count <= most as usize)
        };
        if self.spell.level == 0 || self.command.how.again || takes_them(&asked) {
            return None;
        }
        (asked..=HIGHEST_LEVEL).find(takes_them)
    }
}
