//! Actions from the stat block: the attack roll against armour class, and what a hit brings.

use super::check::{self, Odds, Rolled};
use super::harm::{self, Source};
use super::sheet::{Action, Damage};
use super::volley::Volley;
use super::{block, conditions, powers, spells, warlock};
use crate::command::{Args, Kind, Refusal, Syntax, closest, fold, refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::kit::{Command, Deed, Outcome, Tx};
use crate::rules::{State, turns};
use crate::world::CreatureId;

pub fn commands() -> Vec<Command> {
    let syntax =
        Syntax::new("attack").arg("who", Kind::Creature).arg("action", Kind::Name("action"));
    let syntax = Odds::syntax(syntax.keyed("on", Kind::Creatures))
        .keyed("hit", Kind::SIGNED)
        .keyed("damage", Kind::Amount)
        .keyed("type", Kind::Name("damage"));
    let target_syntax =
        Syntax::new("target").arg("who", Kind::Creatures).arg("target", Kind::Creature);
    vec![Command::new(syntax, attack), Command::new(target_syntax, target)]
}

/// The stat block's actions, then those that a class gives.
pub fn actions(state: &State, id: CreatureId) -> Vec<Action> {
    block(state, id).actions.iter().cloned().chain(warlock::weapons(state, id)).collect()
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

fn attack(tx: &mut Tx, args: &Args) -> Outcome {
    let (id, name): (CreatureId, String) = (args.need("who")?, args.need("action")?);
    let targets: Vec<CreatureId> = args.get("on").unwrap_or_default();
    if ["hit", "damage", "type"].iter().any(|word| args.has(word)) {
        teach(tx, id, &name, args)?;
    } else if tx.ruleset.canonical("spell", &name) == Some(warlock::BLAST)
        && warlock::level(tx, id) > 0
    {
        args.need::<Vec<CreatureId>>("on")?;
        let odds = Odds::take(tx, id, args)?;
        return spells::Cast { odds, ..spells::Cast::new(id, warlock::BLAST, 0, targets) }
            .carry_out(tx);
    }
    let known = actions(tx, id);
    let action = need(tx, id, &known, &name)?;
    let odds = Odds::take(tx, id, args)?;
    take_action(tx, id, action, &targets, odds)
}

/// Writes an attack on the sheet, or changes the numbers of one that is there.
fn teach(tx: &mut Tx, id: CreatureId, name: &str, args: &Args) -> Outcome {
    let name = tx.ruleset.spelling("action", name);
    let actions = &mut tx.fifth.sheets.edit(id).actions;
    let place =
        actions.iter().position(|action| same_name(&action.name, &name)).unwrap_or(actions.len());
    if place == actions.len() {
        actions.push(Action { name, ..Action::default() });
    }
    let action = &mut actions[place];
    action.hit = args.get::<i64>("hit").map(|hit| hit as i32).or(action.hit);
    if args.has("damage") || args.has("type") {
        let old = action.damage.first().map(|part| part.1.clone());
        action.damage =
            vec![Damage(args.need("damage")?, args.get("type").or(old).unwrap_or_default())];
    }
    Ok(())
}

/// An action on the creature's own initiative, which counts towards its Multiattack.
pub fn take_action(
    tx: &mut Tx,
    id: CreatureId,
    action: &Action,
    targets: &[CreatureId],
    odds: Odds,
) -> Outcome {
    tx.permit(id, Deed::Act)?;
    warlock::exert(tx, id)?;
    count_action(tx, id, &action.name);
    perform(tx, id, action, targets, odds)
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
    odds: Odds,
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
        tx.log_public(msg!("fifth-log-uses", who = tx.who(id), what = label(&power.name)));
    }
    if !action.needs_target() {
        return Ok(());
    }
    let Some(&first) = targets.first() else { refuse!("error-needs-word", word = "on") };
    tx.fifth.targets.put(id, first);
    let source = Source { magical: action.magical, silver: action.silver, ..Source::by(id) };
    strike(tx, source, action, label(&action.name), targets, odds)
}

/// Rolls against each target in turn, or for them all at once if there is no attack roll.
pub fn strike(
    tx: &mut Tx,
    source: Source,
    action: &Action,
    label: Message,
    targets: &[CreatureId],
    odds: Odds,
) -> Outcome {
    let land = |tx: &mut Tx, source: Source, targets: &[CreatureId]| {
        if !action.damage.is_empty() {
            Volley::of(action.damage.clone(), label.clone(), source, targets.to_vec())
                .launch(tx)?;
        }
        let source = Source { critical: false, ..source };
        let volley = action
            .save
            .as_ref()
            .map(|save| Volley::against(save, label.clone(), source, targets.to_vec()));
        volley.map_or(Ok(()), |volley| volley.launch(tx))
    };
    let (Some(bonus), Some(by)) = (action.hit, source.by) else { return land(tx, source, targets) };
    for &target in targets {
        let odds = odds | warlock::attack_odds(tx, by, target);
        let Some(critical) = roll_to_hit(tx, by, target, bonus.into(), odds, &label)? else {
            continue;
        };
        land(tx, Source { critical, ..source }, &[target])?;
        if !action.ranged && source.spell.is_none() {
            warlock::prick(tx, target, by)?;
        }
    }
    Ok(())
}

/// `None` for a miss, else whether the hit is critical.
fn roll_to_hit(
    tx: &mut Tx,
    by: CreatureId,
    target: CreatureId,
    bonus: i64,
    odds: Odds,
    label: &Message,
) -> Outcome<Option<bool>> {
    let ac = need_armour_class(tx, target)?;
    let bonus = bonus + tx.stat_modifier(by, "attack").floor();
    let purpose = msg!("fifth-on", what = label.clone(), target = tx.who(target));
    let roll = tx.roll(&odds.d20(bonus)?, Some(by), purpose.clone())?;
    let face = roll.total - bonus;
    let (critical, hits) = (face == 20, face == 20 || face != 1 && roll.total >= ac);
    let outcome = if critical {
        harm::CRITICAL
    } else if hits {
        "hit"
    } else {
        "miss"
    };
    tx.log_secret(msg!(
        "fifth-log-attack",
        who = tx.who(by),
        attack = purpose,
        working = roll.working,
        total = roll.total,
        ac = ac,
        outcome = outcome
    ));
    tx.figure("total", roll.total);
    tx.figure("success", hits);
    tx.figure("critical", critical);
    tx.fifth.moment.edit().roll =
        Some(Rolled { by, total: roll.total, dc: Some(ac), is_attack: true });
    Ok(hits.then_some(critical))
}

/// The best armour that an effect gives.
fn conjured_armour(state: &State, id: CreatureId) -> Option<Number> {
    let best = conditions::natures(state, id).filter_map(|nature| nature.armour).max()?;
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

fn target(tx: &mut Tx, args: &Args) -> Outcome {
    let (ids, target): (Vec<CreatureId>, _) = (args.need("who")?, args.need("target")?);
    ids.iter().for_each(|&id| tx.fifth.targets.put(id, target));
    tx.log_secret(msg!("fifth-log-target", who = tx.who_all(&ids), target = tx.who(target)));
    Ok(())
}

pub fn label(name: &str) -> Message {
    Message::plain(Arg::term("action", name))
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
        self.hit.is_some() || self.save.is_some() || !self.damage.is_empty()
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
        parts.extend(self.action.iter().map(|name| label(name).into()));
        parts
    }
}
