//! Taking an action from the stat block, and the armour class that it meets.

use super::casting::Cast;
use super::check::{self, Advantage, Call, RollWords};
use super::effects::{Criterion, Effect, FollowUp, Restriction, Usage};
use super::harm::Source;
use super::hooks::{self, Trigger};
use super::sheet::{Action, Damage, Sheet};
use super::{
    bonds, boost, concentration, conditions, follow_up, parry, powers, stat_block, targets,
};
use crate::command::{Kind, Refusal, closest, command, fold, refuse, same_name};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::kit::{Deed, Handler, Outcome, Tx, log_msg};
use crate::rules::{State, turns};
use crate::world::CreatureId;

command! {
    pub struct Attack("attack") {
        who: CreatureId = arg(Kind::Creature),
        action: String = arg(Kind::Name("action")),
        on: Vec<CreatureId> = keyed(Kind::Creatures),
        roll: RollWords = group(RollWords::parameters()),
        hit: Option<i64> = keyed(Kind::SIGNED),
        damage: Option<Dice> = keyed(Kind::Amount),
        kind as "type": Option<String> = keyed(Kind::Name("damage")),
    }

    pub struct Target("target") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        target: CreatureId = arg(Kind::Creature),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(attack), Handler::of(target)]
}

/// The stat block's actions, then those that a class gives.
pub fn actions(state: &State, id: CreatureId) -> Vec<Action> {
    let added = hooks::sources().flat_map(|source| source.actions(state, id));
    stat_block(state, id).actions.iter().cloned().chain(added).collect()
}

/// By any of its names, or by a start that no other has.
pub fn find<'a>(
    state: &State,
    among: impl IntoIterator<Item = &'a Action> + Clone,
    typed: &str,
) -> Option<&'a Action> {
    let name = fold(&state.ruleset.spelling("action", typed));
    let exact = among
        .clone()
        .into_iter()
        .find(|action| fold(&state.ruleset.spelling("action", &action.name)) == name);
    exact.or_else(|| {
        let starts = |action: &&Action| fold(&action.name).starts_with(&name);
        let starting: Vec<_> = among.into_iter().filter(starts).collect();
        // "Long" is the longsword, though its two-handed grip starts so too.
        let first = *starting.first()?;
        let is_alone =
            starting[1..].iter().all(|other| other.choice_of.as_ref() == Some(&first.name));
        is_alone.then_some(first)
    })
}

pub fn need<'a>(
    state: &State,
    id: CreatureId,
    among: &'a [Action],
    typed: &str,
) -> Outcome<&'a Action> {
    find(state, among, typed).ok_or_else(|| {
        let near = closest(typed, among.iter().map(|action| action.name.as_str()));
        msg!("fifth-error-no-action", who = state.who(id), name = typed, near = near).into()
    })
}

fn attack(tx: &mut Tx, command: Attack) -> Outcome {
    let id = command.who;
    if command.hit.is_some() || command.damage.is_some() || command.kind.is_some() {
        teach(tx, &command)?;
    } else if let Some(cantrip) = attack_cantrip(tx, id, &command.action) {
        if command.on.is_empty() {
            refuse!("error-needs-word", word = "on");
        }
        let advantage = command.roll.claim(tx, id)?;
        return Cast {
            advantage,
            call: command.roll.call,
            ..Cast::of(tx, id, cantrip, command.on)
        }
        .carry_out(tx);
    }
    let sheet = tx.fifth.sheets.shared(&id).cloned().unwrap_or_default();
    if let Some(action) = sheet.actions.iter().find(|action| action.name == command.action) {
        return take_action(tx, id, action, &command.on, &command.roll);
    }
    let known = actions(tx, id);
    let action = need(tx, id, &known, &command.action)?;
    take_action(tx, id, action, &command.on, &command.roll)
}

/// The spell of this name, if it is one that the creature's class attacks with.
fn attack_cantrip(state: &State, id: CreatureId, typed: &str) -> Option<&'static str> {
    let cantrip = hooks::spellcasting(state, id)?.attack_cantrip();
    cantrip.filter(|_| state.ruleset.canonical("spell", typed) == cantrip)
}

/// Writes an attack on the sheet, or changes the numbers of one that is there.
fn teach(tx: &mut Tx, command: &Attack) -> Outcome {
    let name = tx.ruleset.spelling("action", &command.action);
    let known = &stat_block(tx, command.who).actions;
    if known.iter().all(|action| !same_name(&action.name, &name)) {
        tx.expect_room(command.who, "actions", known.len())?;
    }
    let actions = &mut tx.fifth.sheets.edit(command.who).actions;
    let place =
        actions.iter().position(|action| same_name(&action.name, &name)).unwrap_or(actions.len());
    if place == actions.len() {
        actions.push(Action { name, ..Action::default() });
    }
    let action = &mut actions[place];
    action.hit = command.hit.map(|hit| hit as i32).or(action.hit);
    if let Some(dice) = command.damage.clone() {
        let old = action.damage.first().map(|part| part.1.clone());
        action.damage = vec![Damage(dice, command.kind.clone().or(old).unwrap_or_default())];
    } else if command.kind.is_some() {
        refuse!("error-needs-word", word = "damage");
    }
    Ok(())
}

/// An action on the creature's own initiative, which counts towards its Multiattack.
pub fn take_action(
    tx: &mut Tx,
    id: CreatureId,
    action: &Action,
    targets: &[CreatureId],
    words: &RollWords,
) -> Outcome {
    tx.permit(id, Deed::Act)?;
    hooks::trigger(tx, Trigger::Acts(id))?;
    match follow_up::take(tx, id, action, targets) {
        Some(FollowUp { bonus: false, .. }) => {}
        None if !action.bonus => count_action(tx, id, &action.name)?,
        _ => count_bonus_action(tx, id)?,
    }
    perform(tx, id, action, targets, words)
}

pub fn count_bonus_action(tx: &mut Tx, id: CreatureId) -> Outcome {
    if turns::current(tx) == Some(id) {
        if !tx.fifth.moment.actions.is_empty() {
            expect_both(tx, id)?;
        }
        tx.fifth.moment.edit().has_taken_bonus = true;
    }
    Ok(())
}

/// Whether the creature whose turn it is has its bonus action left.
pub fn has_bonus_action(state: &State, id: CreatureId) -> bool {
    let moment = &state.fifth.moment;
    !moment.has_taken_bonus && (moment.actions.is_empty() || may_take_both(state, id))
}

/// Whether it may take an action and a bonus action in one turn.
pub fn may_take_both(state: &State, id: CreatureId) -> bool {
    bonds::forbidding(state, id, Restriction::ActionAndBonus).is_none()
}

fn expect_both(tx: &mut Tx, id: CreatureId) -> Outcome {
    if may_take_both(tx, id) {
        return Ok(());
    }
    tx.refuse_unless_waived(msg!("fifth-error-not-both", who = tx.who(id)))
}

pub fn count_action(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome {
    if turns::current(tx) == Some(id) {
        if tx.fifth.moment.has_taken_bonus {
            expect_both(tx, id)?;
        }
        tx.fifth.moment.edit().actions.push(name.to_owned());
    }
    Ok(())
}

/// Spends a use of a power of any kind, and carries it out.
pub fn perform(
    tx: &mut Tx,
    id: CreatureId,
    power: &Action,
    targets: &[CreatureId],
    words: &RollWords,
) -> Outcome {
    let advantage = words.claim(tx, id)?;
    let first_choice = power.does_nothing().then(|| stat_block(tx, id).played(power).clone());
    let power = first_choice.as_ref().unwrap_or(power);
    powers::spend_limit(tx, id, power)?;
    let borrowed = match &power.action {
        Some(name) => {
            let own = actions(tx, id);
            let action = stat_block(tx, id).played(need(tx, id, &own, name)?).clone();
            powers::spend_limit(tx, id, &action)?;
            Some(action)
        }
        None => None,
    };
    let action = borrowed.as_ref().unwrap_or(power);
    if tx.fifth.moment.casting.as_ref().is_some_and(|casting| casting.by == id) {
        tx.fifth.moment.edit().casting = None;
    }
    if action.hit.is_none() {
        tx.log_public(log_msg!(tx, "fifth-log-uses", who = tx.who(id), what = power.label()));
    }
    advantage.expect_use(tx, action.hit.is_some(), &tx.if_logged(|| power.label()));
    let source = Source {
        magical: action.magical,
        silver: action.silver,
        weaponless: action.hit.is_none(),
        held: action.held,
        ..Source::by(id)
    };
    let call = words.call.clone();
    let label = tx.if_logged(|| action.label());
    let usage = Usage { source, advantage, call, ..Usage::new(id, &action.name, label) };
    if let Some(gain) = action.parry
        && !parry::answered_with(tx, id, gain.into())?
    {
        tx.notice(msg!("fifth-notice-no-hit", what = action.label(), gain = gain));
    }
    if action.does_nothing() {
        tx.log_secret(msg!("fifth-log-left-to-gm", what = power.label()));
        if !action.text.is_empty() {
            usage.remind(tx, action.text.as_str().into(), targets);
        }
        return Ok(());
    }
    let targets = if action.needs_target() { aim(tx, id, action, targets)? } else { vec![id] };
    if action.held {
        concentration::lose(tx, id)?;
    }
    usage.apply(tx, &action.effects(), &targets)?;
    // A legendary action may add something of its own to the action that it borrows.
    let added = if borrowed.is_some() { &power.effects[..] } else { &[] };
    if added.is_empty() { Ok(()) } else { usage.apply(tx, added, &targets) }
}

/// The targets that it reaches, of those that were named.
fn aim(
    tx: &mut Tx,
    id: CreatureId,
    action: &Action,
    named: &[CreatureId],
) -> Outcome<Vec<CreatureId>> {
    // An attack that is made out of turn is an attack all the same.
    hooks::trigger(tx, Trigger::Acts(id))?;
    boost::close(tx, id);
    let present = targets::within_reach(tx, Some(id), named)?;
    let targets = keep_the_fit(tx, id, action, present)?;
    let Some(&first) = targets.first() else { refuse!("error-needs-word", word = "on") };
    if let Some(most) = action.targets {
        targets::expect_at_most(tx, &targets, most.into(), &action.label())?;
    }
    // Healing a friend does not make it the usual target.
    if action.hit.is_some()
        || action.save.is_some()
        || !action.damage.is_empty()
        || tx.are_hostile(id, first)
    {
        *tx.fifth.targets.edit(id) = first;
    }
    Ok(targets)
}

/// Passes over those whom the action cannot touch, and refuses if that is all of them.
fn keep_the_fit(
    tx: &mut Tx,
    id: CreatureId,
    action: &Action,
    named: Vec<CreatureId>,
) -> Outcome<Vec<CreatureId>> {
    let Some(needs) = &action.needs else { return Ok(named) };
    let (fit, unfit): (Vec<_>, Vec<_>) =
        named.iter().partition(|&&target| action.suits(tx, id, target));
    if unfit.is_empty() {
        return Ok(fit);
    }
    let who = tx.who_all(&unfit);
    if fit.is_empty() {
        tx.refuse_unless_waived(msg!(
            "fifth-error-unfit",
            who = who,
            what = action.label(),
            needs = needs.label()
        ))?;
        return Ok(unfit);
    }
    tx.notice(msg!("fifth-notice-unfit", who = who, what = action.label(), needs = needs.label()));
    Ok(fit)
}

/// The words that keys add to an attack: what conditions suggest, and `ask` if the target could
/// react. A typed command has only those that were typed.
pub fn suggested_words(
    state: &State,
    by: CreatureId,
    target: CreatureId,
    is_ranged: bool,
) -> RollWords {
    let is_prone = conditions::bears(state, target, conditions::PRONE);
    let stance = Advantage { adv: is_prone && !is_ranged, dis: is_prone && is_ranged };
    let ask = !parry::available(state, target, is_ranged).is_empty();
    let words = RollWords::from(conditions::attack_advantage(state, by, target) | stance);
    RollWords { call: Call { ask, ..Call::default() }, ..words }
}

/// The best armour that an effect gives.
fn conjured_armour(state: &State, id: CreatureId) -> Option<Number> {
    let best = conditions::known_on(state, id).filter_map(|known| known.armour).max()?;
    Some((best + check::modifier(state, id, "dex")).into())
}

/// How far such an effect betters the creature's own armour class.
pub fn armour_gain(state: &State, id: CreatureId) -> Number {
    let Some(armour) = conjured_armour(state, id) else { return Number::ZERO };
    let own = state.base_stat(id, "ac").unwrap_or_default();
    armour.max(own) - own
}

pub fn armour_class(state: &State, id: CreatureId) -> Option<i64> {
    let conjured = || conjured_armour(state, id).map(|_| state.stat_or(id, "ac", 0));
    state.stat(id, "ac").or_else(conjured).map(Number::floor)
}

pub fn need_armour_class(state: &State, id: CreatureId) -> Result<i64, Refusal> {
    armour_class(state, id).map_or_else(|| state.need_stat(id, "ac").map(Number::floor), Ok)
}

fn target(tx: &mut Tx, Target { who: ids, target }: Target) -> Outcome {
    targets::expect_present(tx, target)?;
    ids.iter().for_each(|&id| tx.fifth.targets.put(id, target));
    tx.log_secret(msg!("fifth-log-target", who = tx.who_all(&ids), target = tx.who(target)));
    Ok(())
}

pub fn damage_label(Damage(dice, kind): &Damage) -> Arg {
    let dice = dice.to_string();
    if kind.is_empty() {
        dice.into()
    } else {
        msg!("fifth-damage", dice = dice, kind = Arg::term("damage", kind)).into()
    }
}

impl Action {
    pub(super) fn needs_target(&self) -> bool {
        self.hit.is_some()
            || self.save.is_some()
            || !self.damage.is_empty()
            || self.effects.iter().any(Effect::needs_target)
    }

    /// Whether it is only a name and its text.
    pub(super) fn does_nothing(&self) -> bool {
        !self.needs_target()
            && self.effects.is_empty()
            && self.action.is_none()
            && self.parry.is_none()
    }

    /// The name that it shares with its other choices.
    pub(super) fn family(&self) -> &str {
        self.choice_of.as_deref().unwrap_or(&self.name)
    }

    /// Whether this creature is one that it can be used on.
    pub(super) fn suits(&self, state: &State, by: CreatureId, target: CreatureId) -> bool {
        let holds =
            |needs: &Criterion| needs.holds(state, &Usage::new(by, "", self.label()), target);
        self.needs.as_ref().is_none_or(holds)
    }
}

impl Sheet {
    /// The power itself, or its first choice if it is only their heading.
    pub(super) fn played<'a>(&'a self, power: &'a Action) -> &'a Action {
        if !power.does_nothing() {
            return power;
        }
        self.powers().find(|own| own.choice_of.as_ref() == Some(&power.name)).unwrap_or(power)
    }
}
