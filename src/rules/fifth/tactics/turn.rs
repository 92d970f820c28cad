//! A creature's own turn: its action, stroke by stroke if it is a Multiattack, then a bonus action.

use std::borrow::Cow;

use super::aims::{area_size, usual_target};
use super::deed::{Chooser, Deed, Plan, best};
use crate::rules::fifth::routine::{self, Stroke};
use crate::rules::fifth::sheet::{Action, Sheet};
use crate::rules::fifth::spells::{self, CastingTime, Price, Ready};
use crate::rules::fifth::{attack, concentration, follow_up, hooks, powers, stat_block};
use crate::rules::{State, kit, turns};
use crate::world::CreatureId;

pub fn next_deed(state: &State, who: CreatureId) -> Option<Plan<'_>> {
    if turns::current(state) != Some(who) || !state.is_up(who) {
        return None;
    }
    if let Some(plan) = follow_through(state, who) {
        return Some(plan);
    }
    if state.fifth.moment.has_taken_bonus && !attack::may_take_both(state, who) {
        return None;
    }
    let sheet = stat_block(state, who);
    let has_acted = !state.fifth.moment.actions.is_empty();
    let only = only_attack(state, who, sheet);
    if only.is_some() && has_acted || !state.may(who, kit::Deed::Act) {
        return None;
    }
    let chooser = Chooser { state, who, usual: usual_target(state, who) };
    if let Some((attack, target)) = only.zip(chooser.usual) {
        return Some(chooser.plan(Deed::Action(Cow::Borrowed(attack)), (vec![target], 0.0)));
    }
    let action = if has_acted { rest_of_action(chooser) } else { choose_action(chooser) };
    let is_ally_down =
        || state.on_side(state.side(who)).any(|id| !state.is_up(id) && !state.is_dead(id));
    // A word that raises an ally may be worth more than the spell that would rule it out.
    if action.is_none() || !has_acted && is_ally_down() {
        return match (action, choose_bonus_action(chooser)) {
            (Some(action), Some(bonus)) if bonus.worth < action.worth => Some(action),
            (action, bonus) => bonus.or(action),
        };
    }
    action
}

/// An attack that has been earned costs nothing, and is made on whoever still stands.
pub fn follow_through(state: &State, who: CreatureId) -> Option<Plan<'_>> {
    let (action, bound) = follow_up::open(state, who)?;
    let usual = usual_target(state, who);
    let target = bound.or(usual).filter(|&target| state.is_up(target))?;
    let chooser = Chooser { state, who, usual };
    Some(chooser.plan(Deed::Action(Cow::Borrowed(action)), (vec![target], 0.0)))
}

/// Most creatures have one thing to do, and so nothing to weigh.
fn only_attack<'a>(state: &State, who: CreatureId, sheet: &'a Sheet) -> Option<&'a Action> {
    let [only] = &sheet.actions[..] else { return None };
    let is_plain =
        only.hit.is_some() && only.limit.is_none() && only.needs.is_none() && !only.bonus;
    let has_more = !sheet.multiattack.is_empty()
        || !sheet.multiattacks.is_empty()
        || !sheet.spells.is_empty()
        || !sheet.innate.is_empty()
        || !sheet.skills.is_empty() && state.is_party(who)
        || hooks::spellcasting(state, who).is_some();
    (is_plain && !has_more).then_some(only)
}

fn choose_action(chooser: Chooser) -> Option<Plan> {
    let Chooser { state, who, .. } = chooser;
    let mut plans = Vec::new();
    for mut routine in routine::routines(state, who) {
        for stroke in &mut routine {
            stroke.actions.retain(|action| powers::is_ready(state, who, action));
        }
        plans.extend(begin(chooser, &routine));
    }
    plans.extend(own_actions(chooser, false));
    for weapon in hooks::sources().flat_map(|source| source.actions(state, who)) {
        let twice = hooks::attacks_twice(state, who, &weapon.name);
        let plan = chooser.action(Cow::Owned(weapon));
        let strokes_left = usize::from(twice);
        plans.push(Plan { worth: plan.worth * (1 + strokes_left) as f64, strokes_left, ..plan });
    }
    plans.extend(spell_plans(chooser, false));
    plans.extend(chooser.first_aid());
    best(plans).or_else(|| next_stroke(chooser))
}

fn rest_of_action(chooser: Chooser) -> Option<Plan> {
    let Chooser { state, who, .. } = chooser;
    match &state.fifth.moment.actions[..] {
        [first] if hooks::attacks_twice(state, who, first) => {
            let mut weapons = hooks::sources().flat_map(|source| source.actions(state, who));
            best([chooser.action(Cow::Owned(weapons.find(|weapon| weapon.name == *first)?))])
        }
        _ => next_stroke(chooser),
    }
}

fn next_stroke(chooser: Chooser) -> Option<Plan> {
    begin(chooser, &routine::progress(chooser.state, chooser.who).left)
}

/// The first of these strokes that has a target, with the worth of them all.
fn begin<'a>(chooser: Chooser<'a>, strokes: &[Stroke<'a>]) -> Option<Plan<'a>> {
    let mut plans = strokes.iter().filter_map(|stroke| take_stroke(chooser, stroke));
    let mut first = plans.next()?;
    for later in plans {
        first.worth += later.worth;
        first.strokes_left += 1;
    }
    Some(first)
}

/// An attack is made even if it seems worth nothing, as what it does may be the GM's to play.
fn take_stroke<'a>(chooser: Chooser<'a>, stroke: &Stroke<'a>) -> Option<Plan<'a>> {
    let Chooser { state, who, usual } = chooser;
    let plan = |&action: &&'a Action| {
        // An opening roar is heard by all.
        let does_damage = action.hit.is_some()
            || action
                .effects()
                .iter_mut()
                .any(|effect| effect.damage_mut().is_some_and(|parts| !parts.is_empty()));
        let area = if does_damage { area_size(state, who) } else { usize::MAX };
        chooser.plan(Deed::Action(Cow::Borrowed(action)), chooser.reach(action, area))
    };
    best(stroke.actions.iter().map(plan)).or_else(|| {
        let target = usual?;
        let fits = |action: &&&Action| action.hit.is_some() && action.suits(state, who, target);
        let action = *stroke.actions.iter().find(fits)?;
        Some(chooser.plan(Deed::Action(Cow::Borrowed(action)), (vec![target], 0.0)))
    })
}

/// Its actions, or its bonus actions, that are ready. A way of attacking that needs a run-up or
/// both hands is for the GM to choose.
fn own_actions(chooser: Chooser, bonus: bool) -> impl Iterator<Item = Plan> {
    let Chooser { state, who, .. } = chooser;
    let is_open = move |action: &&Action| {
        action.bonus == bonus
            && !(action.choice_of.is_some() && action.hit.is_some())
            && !(action.held && concentration::held_by(state, who).is_some())
            && powers::is_ready(state, who, action)
    };
    let sheet = stat_block(state, who);
    sheet.actions.iter().filter(is_open).map(move |action| {
        let carried_out = carried_out(state, sheet, action);
        let reach = chooser.reach(carried_out, area_size(state, who));
        chooser.plan(Deed::Action(Cow::Borrowed(action)), reach)
    })
}

/// The power itself, or the action that it stands for.
pub fn carried_out<'a>(state: &State, sheet: &'a Sheet, power: &'a Action) -> &'a Action {
    let power = sheet.played(power);
    power.action.as_ref().and_then(|name| routine::named(state, sheet, name)).unwrap_or(power)
}

fn choose_bonus_action(chooser: Chooser) -> Option<Plan> {
    if !attack::has_bonus_action(chooser.state, chooser.who) {
        return None;
    }
    best(own_actions(chooser, true).chain(spell_plans(chooser, true)))
}

/// It keeps its concentration, and casts one spell a turn that is no cantrip.
fn spell_plans(chooser: Chooser, bonus: bool) -> impl Iterator<Item = Plan> {
    let Chooser { state, who, .. } = chooser;
    let casting = state.fifth.moment.casting.as_ref();
    let has_cast = casting.is_some_and(|casting| casting.by == who && casting.level > 0);
    let is_concentrating = concentration::held_by(state, who).is_some();
    let is_open = move |ready: &Ready| {
        let is_again = ready.price == Price::Again;
        let is_bonus = match ready.spell.filter(|_| is_again) {
            Some(spell) => !spell.again_is_action,
            None => ready.time() == CastingTime::BonusAction,
        };
        let is_going_on = || spells::sustained(state, who).any(|going| going.name == ready.name);
        is_bonus == bonus
            && !(is_concentrating && ready.takes_concentration())
            && (is_again || (ready.level == 0 || !has_cast) && !is_going_on())
    };
    spells::ready(state, who)
        .into_iter()
        .filter(is_open)
        .filter_map(move |ready| chooser.spell(ready))
}
