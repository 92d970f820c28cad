//! Actions from the stat block: the attack roll against armour class, and what a hit brings.

use super::casting::Cast;
use super::check::{self, Advantage, RollWords, Rolled};
use super::effects::Usage;
use super::harm::Source;
use super::hooks::{self, D20, Trigger};
use super::sheet::{Action, Damage};
use super::{body, boost, conditions, powers, stat_block, targets};
use crate::command::{Kind, Refusal, closest, command, fold, refuse, same_name};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::kit::{Deed, Handler, Outcome, Tx};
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
    let mut starting = among.into_iter().filter(|action| fold(&action.name).starts_with(&name));
    exact.or_else(|| starting.next().filter(|_| starting.next().is_none()))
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
        return Cast { advantage, ..Cast::new(id, cantrip, 0, command.on) }.carry_out(tx);
    }
    let known = actions(tx, id);
    let action = need(tx, id, &known, &command.action)?;
    let advantage = command.roll.claim(tx, id)?;
    take_action(tx, id, action, &command.on, advantage)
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
    advantage: Advantage,
) -> Outcome {
    tx.permit(id, Deed::Act)?;
    hooks::trigger(tx, Trigger::Acts(id))?;
    count_action(tx, id, &action.name);
    perform(tx, id, action, targets, advantage)
}

pub fn count_action(tx: &mut Tx, id: CreatureId, name: &str) {
    if turns::current(tx) == Some(id) {
        tx.fifth.moment.edit().actions.push(name.to_owned());
    }
}

/// Spends a use of a power of any kind, and carries it out.
pub fn perform(
    tx: &mut Tx,
    id: CreatureId,
    power: &Action,
    targets: &[CreatureId],
    advantage: Advantage,
) -> Outcome {
    powers::spend_limit(tx, id, power)?;
    let own = actions(tx, id);
    let action = match &power.action {
        Some(name) => {
            let action = need(tx, id, &own, name)?;
            powers::spend_limit(tx, id, action)?;
            action
        }
        None => power,
    };
    if tx.fifth.moment.casting.as_ref().is_some_and(|casting| casting.by == id) {
        tx.fifth.moment.edit().casting = None;
    }
    if action.hit.is_none() {
        tx.log_public(msg!("fifth-log-uses", who = tx.who(id), what = power.label()));
    }
    advantage.expect_use(tx, action.hit.is_some(), &power.label());
    if !action.needs_target() {
        tx.log_secret(msg!("fifth-log-left-to-gm", what = power.label()));
        return Ok(());
    }
    // An attack that is made out of turn is an attack all the same.
    hooks::trigger(tx, Trigger::Acts(id))?;
    boost::close(tx, id);
    let targets = &targets::within_reach(tx, targets)?;
    let Some(&first) = targets.first() else { refuse!("error-needs-word", word = "on") };
    tx.fifth.targets.put(id, first);
    let source = Source {
        magical: action.magical,
        silver: action.silver,
        weaponless: action.hit.is_none(),
        ..Source::by(id)
    };
    let usage = Usage { source, advantage, ..Usage::new(id, &action.name, action.label()) };
    usage.apply(tx, &action.effects(), targets)
}

/// What an attack roll comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aimed {
    Miss,
    Hit,
    Critical,
}

impl Aimed {
    fn word(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Critical => "critical",
        }
    }
}

pub fn roll_to_hit(
    tx: &mut Tx,
    usage: &Usage,
    target: CreatureId,
    bonus: i64,
) -> Outcome<(Aimed, Rolled)> {
    let by = usage.by;
    let advantage = usage.advantage
        | hooks::advantage(tx, by, D20::Attack { target })
        | body::blind_advantage(tx, by, target);
    let ac = need_armour_class(tx, target)?;
    let bonus = bonus + tx.stat_modifier(by, "attack").floor();
    let purpose = msg!("fifth-on", what = usage.label.clone(), target = tx.who(target));
    let roll = tx.roll(&advantage.d20(bonus)?, Some(by), purpose.clone())?;
    let aimed = match roll.total - bonus {
        20 => Aimed::Critical,
        1 => Aimed::Miss,
        _ if roll.total >= ac => Aimed::Hit,
        _ => Aimed::Miss,
    };
    tx.log_secret(msg!(
        "fifth-log-attack",
        who = tx.who(by),
        attack = purpose,
        working = roll.working,
        total = roll.total,
        ac = ac,
        outcome = aimed.word()
    ));
    tx.figure("total", roll.total);
    tx.figure("success", aimed != Aimed::Miss);
    tx.figure("critical", aimed == Aimed::Critical);
    let natural = matches!(roll.total - bonus, 1 | 20).then_some(aimed != Aimed::Miss);
    Ok((aimed, Rolled { by, total: roll.total, dc: Some(ac), is_attack: true, natural }))
}

/// The best armour that an effect gives.
fn conjured_armour(state: &State, id: CreatureId) -> Option<Number> {
    let best = conditions::known_on(state, id).filter_map(|known| known.armour).max()?;
    Some((best + check::modifier(state, id, "dex")).into())
}

/// How far such an effect betters the creature's own armour class.
pub fn armour_gain(state: &State, id: CreatureId) -> Number {
    let own = state.base_stat(id, "ac").unwrap_or_default();
    conjured_armour(state, id).map_or(Number::ZERO, |armour| armour.max(own) - own)
}

pub fn armour_class(state: &State, id: CreatureId) -> Option<i64> {
    let is_known = state.base_stat(id, "ac").is_some() || conjured_armour(state, id).is_some();
    is_known.then(|| state.stat_or(id, "ac", 0).floor())
}

fn need_armour_class(state: &State, id: CreatureId) -> Result<i64, Refusal> {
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
            || self.effects.iter().any(super::effects::Effect::needs_target)
    }

    /// Its numbers, in a line.
    pub(super) fn summary(&self) -> Vec<Arg> {
        let mut parts: Vec<_> =
            self.hit.iter().map(|&hit| Arg::Signed(i64::from(hit).into())).collect();
        parts.extend(self.damage.iter().map(damage_label));
        if let Some(save) = &self.save {
            parts.push(
                msg!("fifth-dc", stat = Arg::term("stat", &save.ability), dc = save.dc).into(),
            );
            parts.extend(save.damage.iter().map(damage_label));
            parts.extend(save.effect.iter().map(|name| Arg::term("effect", name)));
        }
        parts.extend(self.action.iter().map(|name| self.naming(name)));
        parts
    }
}
