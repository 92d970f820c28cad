//! What a player can do for their hero in Virtuose.

use super::action::{self, Action};
use super::attempt::Purpose;
use super::charge::{self, Charge};
use super::declare::{self, Act, Hold, Idle, Release, Target};
use super::dying::{self, Support};
use super::orders::{self, Repeat};
use super::reaction::{Pass, React};
use super::{cue, dialogs, openings, tactics};
use crate::command::{Command, Verdict};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Choice, Deed, Dialog, Field, Form, Input, Move, MoveRole, Moves, Pick, Settle, Tone,
};
use crate::rules::shared::resolve::{Cancel, Resolve};
use crate::world::{CreatureId, Life, Side};

pub fn moves(state: &State, hero: CreatureId) -> Moves {
    let mut moves = Moves::default();
    reactions(state, hero, &mut moves);
    if state.due_of(hero).next().is_some() {
        what_is_due(state, hero, &mut moves);
    } else if state.may(hero, Deed::Act) {
        rescues(state, hero, &mut moves);
        actions(state, hero, &mut moves);
    }
    if state.is_up(hero) {
        what_is_under_way(state, hero, &mut moves);
        let off = orders::has_order(state, hero);
        let order = Dialog::run(Repeat { who: vec![hero], off });
        moves.offer(MoveRole::Action, msg!("virtuose-move-repeat", off = off), order);
        moves.offer(MoveRole::Spare, msg!("virtuose-move-test"), Dialog::later(dialogs::test));
    }
    if state.may(hero, Deed::Move) {
        let walk = Dialog::run(declare::Move { who: vec![hero] });
        moves.offer(MoveRole::Spare, msg!("virtuose-move-walk"), walk);
    }
    moves
}

/// The modifiers that the GM keeps from the player.
pub fn drop_secrets(copy: &mut State, hero: CreatureId) {
    if let Some(sheet) = copy.virtuose.sheets.get_mut(&hero) {
        sheet.actions.iter_mut().for_each(|action| action.secret = 0);
        sheet.reactions.iter_mut().for_each(|reaction| reaction.secret = 0);
    }
}

fn reactions(state: &State, hero: CreatureId, moves: &mut Moves) {
    let mut openings = openings::openings(state);
    openings.retain(|open| open.id == hero && !state.is_hidden(open.actor));
    for open in &openings {
        let name = open.reaction.label();
        let label = msg!("virtuose-move-react", name = name, actor = state.who(open.actor));
        let take = Move::new(MoveRole::Answer, label, Dialog::run(React::offered(state, open)));
        moves.list.push(Move { detail: Some(Tone::Quiet.chip(open.reaction.summary())), ..take });
    }
    if !openings.is_empty() {
        moves.offer(MoveRole::Answer, msg!("virtuose-move-pass"), Dialog::run(Pass { who: hero }));
    }
}

fn what_is_due(state: &State, hero: CreatureId, moves: &mut Moves) {
    let first = state.due_of(hero).next().map(|(due, _)| due);
    let own = declare::due_attempt(state, hero).filter(|(due, _)| Some(*due) == first);
    let Some((_, attempt)) = own.filter(|_| state.may_settle(hero)) else { return };
    let label = attempt.label(state);
    if attempt.question(state, hero).has_no_amount {
        let ask = msg!("virtuose-move-amount", what = label);
        moves.offer(MoveRole::Answer, ask.clone(), amount_form(hero, ask));
        let fail = Resolve { who: Some(hero), verdict: Some(Verdict::Fail), ..Resolve::default() };
        moves.offer(MoveRole::Answer, msg!("virtuose-move-fails"), Dialog::run(fail));
    } else {
        moves.list.push(Move::settling(hero, label));
    }
    if matches!(attempt.purpose, Purpose::Act | Purpose::Support) {
        let hold = Dialog::run(Hold { who: vec![hero] });
        moves.offer(MoveRole::Spare, msg!("virtuose-move-hold"), hold);
    }
}

/// For an action whose damage Tactus has not been told.
fn amount_form(hero: CreatureId, title: Message) -> Form {
    Form::checked(title, vec![Field::of(Resolve::verdict, Input::Number)], move |scene, filled| {
        let verdict = filled.read(scene, Resolve::verdict)?;
        Ok(Dialog::run(Resolve { who: Some(hero), verdict, ..Resolve::default() }))
    })
}

fn rescues(state: &State, hero: CreatureId, moves: &mut Moves) {
    let is_idle = cue::is_idle(state, hero);
    let unhelped = dying::unhelped_hero(state).filter(|&ally| is_idle && !state.is_hidden(ally));
    moves.prompt = unhelped.map(|ally| msg!("virtuose-move-rescue", ally = state.who(ally)));
    let lands_in = charge::time_for(state, hero, state.virtuose.house.support());
    for ally in state.on_side(Side::Party).filter(|&ally| state.life(ally) == Life::Dying) {
        let role = if unhelped == Some(ally) { MoveRole::Answer } else { MoveRole::Action };
        let label = msg!("virtuose-move-support", ally = state.who(ally));
        let support = Dialog::run(Support { who: hero, target: ally, ..Support::default() });
        let risk = lands_in.and_then(|delay| dying::death_risk(state, ally, delay));
        let detail = risk.map(|risk| Tone::Warning.chip(msg!("virtuose-move-risk", risk = risk)));
        moves.list.push(Move { detail, lands_in, ..Move::new(role, label, support) });
    }
}

fn actions(state: &State, hero: CreatureId, moves: &mut Moves) {
    // In the sheet's order, so that a button stays where the thumb knows it.
    let known = action::actions(state, hero);
    for action in known.iter().filter(|action| action.can_be_paid(state, hero)) {
        let chosen = action.clone();
        let dialog = Dialog::later(move |scene| aim(scene, hero, &chosen));
        moves.list.push(Move {
            detail: Some(Tone::Quiet.chip(action.summary())),
            lands_in: charge::time_for(state, hero, action),
            ..Move::new(MoveRole::Action, action.label(), dialog)
        });
    }
    if cue::is_idle(state, hero) && tactics::enemies(state, hero).next().is_some() {
        let prompt = msg!("virtuose-move-prompt", has_actions = !known.is_empty());
        moves.prompt.get_or_insert(prompt);
    }
    if moves.prompt.is_some() {
        let wait = Dialog::run(Idle { who: vec![hero] });
        moves.offer(MoveRole::Action, msg!("virtuose-move-wait"), wait);
    }
}

fn what_is_under_way(state: &State, hero: CreatureId, moves: &mut Moves) {
    if let Some((_, held)) = charge::held(state, hero) {
        let label = msg!("virtuose-move-release", what = held.attempt.label(state));
        moves.offer(MoveRole::Action, label, Dialog::run(Release { who: vec![hero] }));
    }
    let charging = state.task::<Charge>(hero).map(|(_, charge)| &charge.attempt);
    let due = declare::due_attempt(state, hero).map(|(_, attempt)| attempt);
    let Some(attempt) = due.or(charging) else { return };
    let is_lost =
        attempt.has_lost_its_targets(state) && tactics::enemies(state, hero).next().is_some();
    let role = if is_lost { MoveRole::Answer } else { MoveRole::Spare };
    if attempt.purpose == Purpose::Act && !attempt.targets.is_empty() {
        let action = attempt.action.clone();
        let aim_anew = move |target| Target { who: vec![hero], target }.into();
        let dialog = Dialog::later(move |scene| targets(scene, hero, &action, aim_anew, false));
        moves.offer(role, msg!("virtuose-move-target", is_lost = is_lost), dialog);
    }
    if due.is_none() {
        let label = msg!("virtuose-move-cancel", name = attempt.action.label());
        moves.offer(role, label, Dialog::run(Cancel { who: vec![hero] }));
    }
}

fn aim(state: &State, hero: CreatureId, action: &Action) -> Dialog {
    let chosen = action.clone();
    let declare = move |on| Act::known(hero, &chosen, on).into();
    targets(state, hero, action, declare, !action.is_attack() && action.heal.is_none())
}

/// One tap for one target. `may_be_none` offers to aim at nobody too.
fn targets(
    state: &State,
    hero: CreatureId,
    action: &Action,
    command: impl Fn(Vec<CreatureId>) -> Command + Clone + 'static,
    may_be_none: bool,
) -> Dialog {
    let mut candidates = dialogs::target_choices(state, hero);
    if action.heal.is_some() {
        candidates.insert(0, hero);
        candidates.sort_by_key(|&id| (state.are_hostile(hero, id), state.is_up(id)));
    }
    let mut choices = Vec::new();
    if may_be_none {
        choices.push((Choice::new(msg!("virtuose-move-nobody")), Dialog::run(command(Vec::new()))));
    }
    for id in candidates {
        choices.push((Choice::creature(state, id), Dialog::run(command(vec![id]))));
    }
    let title = msg!("virtuose-pick-target", who = action.label());
    let field = Field::of(Target::target, Input::Creatures);
    let several = Form::checked(title.clone(), vec![field], move |scene, filled| {
        Ok(Dialog::run(command(filled.read(scene, Target::target)?)))
    });
    choices.push((Choice::new(msg!("virtuose-move-several")), several.into()));
    Pick::among(title, choices, |_, dialog| dialog.clone()).into()
}
