//! Attacks against a defence roll, and damage that chains.

use serde::{Deserialize, Serialize};

use super::actions;
use super::luck::{self, Luck, Sum, TOP};
use super::sheet::{self, Sheet};
use super::vision;
use crate::command::{Command, Kind, Refusal, command, refuse};
use crate::dice::{CHAIN_LENGTH, Dice, Die};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Blow, Deed, Handler, Outcome, Qualities, Tx};
use crate::rules::shared::amounts::{self, Damage};
use crate::world::CreatureId;

command! {
    pub struct MakeAttack("attack") {
        who: CreatureId = arg(Kind::Creature),
        skill: String = arg(Kind::Name("skill")),
        on: Vec<CreatureId> = keyed(Kind::Creatures),
        weapon: Weapon = group(Weapon::parameters()),
        hunting: bool = flag(),
        luck: Luck = group(Luck::parameters()),
    }

    pub struct Learn("learn") {
        who: CreatureId = arg(Kind::Creature),
        skill: String = arg(Kind::Name("skill")),
        weapon: Weapon = group(Weapon::parameters()),
    }

    pub struct Weapon {
        damage: Option<Dice> = keyed(Kind::Amount),
        kind as "type": Option<String> = maybe(Kind::Name("damage")),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(attack), Handler::of(learn), Handler::of(damage)]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// The stat that is added to the d10.
    pub skill: String,
    pub damage: Dice,
    /// The type of damage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
}

impl Attack {
    /// Without `damage`, the one that the creature last made with that skill.
    fn read(state: &State, id: CreatureId, skill: &str, weapon: Weapon) -> Result<Self, Refusal> {
        let skill = state.stat_key(id, skill);
        let kind = weapon.kind.map(|kind| state.ruleset.spelling("damage", &kind));
        if let Some(damage) = weapon.damage {
            return Ok(Self { skill, damage, kind });
        }
        let mut known = Sheet::of(state, id).attacks.iter();
        match known.find(|known| sheet::is_same(state, "stat", &known.skill, &skill)) {
            Some(known) => {
                Ok(Self { skill, damage: known.damage.clone(), kind: kind.or(known.kind.clone()) })
            }
            None => refuse!("error-needs-word", word = Weapon::damage.name),
        }
    }

    fn remember(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        let mut attacks = Sheet::of(tx, id).attacks.clone();
        attacks.retain(|known| !sheet::is_same(tx, "stat", &known.skill, &self.skill));
        tx.expect_room(id, "actions", attacks.len())?;
        attacks.insert(0, self.clone());
        tx.essence.sheets.edit(id).attacks = attacks;
        Ok(())
    }

    pub fn name(&self) -> Arg {
        Arg::term("stat", &self.skill)
    }

    /// `+4, 1d6+1 fire`
    pub fn summary(&self, state: &State, id: CreatureId) -> Message {
        let bonus =
            state.stat(id, &state.stat_key(id, &self.skill)).map_or("?".into(), Arg::Signed);
        let kind = self.kind.as_ref().map_or("".into(), |kind| Arg::term("damage", kind));
        msg!(
            "essence-attack-summary",
            bonus = bonus,
            damage = self.damage.to_string(),
            typed = self.kind.is_some(),
            kind = kind
        )
    }

    pub fn command(&self, who: CreatureId, targets: &[CreatureId]) -> Command {
        let skill = self.skill.clone();
        MakeAttack { who, skill, on: targets.to_vec(), ..MakeAttack::default() }.into()
    }
}

/// Attack and defence rolls never chain.
fn plain_roll(tx: &mut Tx, id: CreatureId, purpose: Message, luck: Luck) -> Outcome<Sum> {
    let mut sum = Sum::of_chain(tx, Some(id), purpose, TOP, 1)?;
    sum.add_luck(tx, id, luck.of(tx, id))?;
    Ok(sum)
}

fn attack(tx: &mut Tx, command: MakeAttack) -> Outcome {
    let MakeAttack { who: id, skill, on: targets, weapon, hunting, luck } = command;
    if targets.is_empty() {
        refuse!("error-needs-word", word = MakeAttack::on.name);
    }
    let attack = Attack::read(tx, id, &skill, weapon)?;
    tx.permit(id, Deed::Act)?;
    let skill = tx.need_stat(id, &attack.skill)?.floor();
    let survival = if hunting { tx.need_stat(id, "survival")?.floor() } else { 0 };
    actions::spend_on_attack(tx, id)?;
    for &fighter in [id].iter().chain(&targets) {
        vision::notice_blindness(tx, fighter);
    }
    attack.remember(tx, id)?;
    tx.essence.last_targets.put(id, targets[0]);

    let purpose = msg!("essence-roll-attack", skill = attack.name(), target = tx.who_all(&targets));
    let mut accuracy = plain_roll(tx, id, purpose, luck)?;
    accuracy.add(skill);
    accuracy.add(survival);
    accuracy.add(accuracy_modifier(tx, id, &attack));
    tx.log_public_if_party(
        id,
        msg!(
            "essence-log-attack",
            who = tx.who(id),
            skill = attack.name(),
            sum = accuracy.working()
        ),
    );
    tx.figure("total", accuracy.total);
    let mut struck = Vec::new();
    for target in targets {
        if lands(tx, id, &attack, target, accuracy.total)? {
            struck.push(target);
        }
    }
    if !struck.is_empty() {
        let rolled =
            roll_damage(tx, attack.damage.chained(), attack.kind.as_deref(), Some(id), Some(id))?;
        let kind = attack.kind.as_deref().and_then(|kind| tx.ruleset.damage_type(kind));
        let blow = Blow { kind, by: Some(id), ..Blow::of(rolled) };
        for target in struck {
            strike(tx, target, blow.clone(), survival)?;
        }
    }
    tx.figure("damage", 0);
    Ok(())
}

/// What effects add to the stat `attack` counts for every skill.
fn accuracy_modifier(state: &State, id: CreatureId, attack: &Attack) -> i64 {
    let base = state.base_stat(id, "attack").unwrap_or_default();
    if attack.skill == "attack" { 0 } else { (state.stat_or(id, "attack", 0) - base).floor() }
}

/// Rolls the target's defence. A tie goes to the attacker.
fn lands(
    tx: &mut Tx,
    attacker: CreatureId,
    attack: &Attack,
    target: CreatureId,
    accuracy: i64,
) -> Outcome<bool> {
    let purpose = msg!("essence-roll-defence", attacker = tx.who(attacker), accuracy = accuracy);
    let mut defence = plain_roll(tx, target, purpose, Luck::default())?;
    defence.add(tx.stat_or(target, "defence", 0).floor());
    let hit = accuracy >= defence.total;
    tx.log_public_if_party(
        target,
        msg!("essence-log-defence", who = tx.who(target), sum = defence.working()),
    );
    tx.log_public(msg!(
        "essence-log-hit",
        who = tx.who(attacker),
        target = tx.who(target),
        hit = hit,
        // No text shows it, but the sheet does.
        what = msg!("essence-aimed", skill = attack.name(), target = tx.who(target))
    ));
    tx.figure("defence", defence.total);
    tx.figure("success", hit);
    Ok(hit)
}

fn strike(tx: &mut Tx, target: CreatureId, blow: Blow, survival: i64) -> Outcome {
    let armour = tx.stat_or(target, "armour", 0).floor();
    let amount = (blow.amount + survival - armour).max(0);
    if (survival, armour) != (0, 0) {
        tx.log_public_if_party(
            target,
            msg!(
                "essence-log-armour",
                rolled = blow.amount,
                survival = survival,
                armour = armour,
                left = amount
            ),
        );
    }
    let blow = Blow { amount, ..blow };
    tx.figure("damage", blow.halved_if(resists(tx, target, &blow)).amount);
    tx.harm(target, &blow)
}

/// Keeps chains to the length that this type of damage allows, and rewards a chain of five.
fn roll_damage(
    tx: &mut Tx,
    dice: Dice,
    kind: Option<&str>,
    by: Option<CreatureId>,
    roller: Option<CreatureId>,
) -> Outcome<i64> {
    let mut limits = tx.essence.house.damage_rolls().iter();
    let limit = limits
        .find(|(limited, _)| kind.is_some_and(|kind| sheet::is_same(tx, "damage", limited, kind)));
    let dice = dice.chaining_at_most(limit.map_or(CHAIN_LENGTH, |(_, &rolls)| rolls.into()));
    let chains = dice != dice.clone().chaining_at_most(1);
    let roll = tx.roll(&dice, roller, msg!("essence-roll-damage", chains = chains))?;
    if dice.constant().is_none() {
        tx.log_secret(msg!(
            "log-amount",
            purpose = msg!("roll-damage"),
            working = &roll.working,
            total = roll.total
        ));
    }
    // A die rolls again only on its top face, so five equal faces are five top ones.
    let is_legendary =
        |die: &Die| die.len() == CHAIN_LENGTH as usize && die.iter().all(|face| *face == die[0]);
    if let Some(by) = by.filter(|_| roll.dice.iter().any(is_legendary)) {
        luck::earn_coins(tx, by)?;
    }
    Ok(roll.total.max(0))
}

/// `damage`, whose dice chain only where the GM writes that they do.
fn damage(tx: &mut Tx, command: Damage) -> Outcome {
    let dice = command.amount.clone();
    let amount = roll_damage(tx, dice, command.kind.as_deref(), command.by, None)?;
    amounts::deal(tx, command, amount, Qualities::default())
}

fn resists(state: &State, id: CreatureId, blow: &Blow) -> bool {
    blow.kind.as_ref().is_some_and(|kind| sheet::lists(state, &Sheet::of(state, id).resist, kind))
}

/// What is left of a blow once the target's resistance has halved it.
pub fn resisted(tx: &mut Tx, target: CreatureId, blow: &Blow) -> i64 {
    if !resists(tx, target, blow) {
        return blow.amount;
    }
    let left = blow.halved_if(true).amount;
    tx.log_public_if_party(
        target,
        msg!("essence-log-resists", who = tx.who(target), amount = blow.amount, left = left),
    );
    left
}

fn learn(tx: &mut Tx, Learn { who: id, skill, weapon }: Learn) -> Outcome {
    let attack = Attack::read(tx, id, &skill, weapon)?;
    attack.remember(tx, id)?;
    tx.log_secret(msg!(
        "essence-log-learn",
        who = tx.who(id),
        skill = attack.name(),
        summary = attack.summary(tx, id)
    ));
    Ok(())
}
