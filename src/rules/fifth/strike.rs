//! An attack roll against armour class, and what its hit or its miss brings.

use serde::{Deserialize, Serialize};

use super::boost::{self, Sequel};
use super::check::{self, Advantage, Rolled};
use super::effects::{AttackRoll, Effect, Occasion, Usage};
use super::harm::Source;
use super::hooks::{self, D20, Trigger};
use super::lingering::{Tilt, Weapon};
use super::parry::{self, Doubt, PendingHit};
use super::{attack, body, bonds, conditions, spells};
use crate::rules::kit::{Outcome, Tx, log_msg};
use crate::world::CreatureId;

/// An attack that has been rolled, with all that it would do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub usage: Usage,
    pub roll: AttackRoll,
    pub target: CreatureId,
}

impl Attempt {
    pub fn hit_after_all(&self, tx: &mut Tx) -> Outcome {
        let critical = !self.roll.ranged && conditions::is_helpless(tx, self.target);
        hit(tx, &self.usage, &self.roll, self.target, critical)
    }
}

/// What an attack roll comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Aimed {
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

pub fn attack(tx: &mut Tx, usage: &Usage, roll: &AttackRoll, targets: &[CreatureId]) -> Outcome {
    let Some(rays) = roll.rays else {
        return targets.iter().try_for_each(|&target| strike(tx, usage, roll, target));
    };
    // The targets take a ray each in turn, and none is wasted on the dead.
    for ray in 0..rays as usize {
        let mut from_here = targets.iter().cycle().skip(ray).take(targets.len());
        let Some(&target) = from_here.find(|&&id| !tx.is_dead(id)) else { break };
        strike(tx, usage, roll, target)?;
    }
    Ok(())
}

fn strike(tx: &mut Tx, usage: &Usage, roll: &AttackRoll, target: CreatureId) -> Outcome {
    let by = usage.by;
    if usage.finds(tx, &roll.sure, target) {
        let what = log_msg!(tx, "fifth-on", what = usage.label.clone(), target = tx.who(target));
        tx.log_secret(log_msg!(tx, "fifth-log-sure-hit", who = tx.who(by), what = what));
        tx.figure("success", true);
        let is_close = !roll.ranged && !usage.call.far;
        return hit(tx, usage, roll, target, is_close && conditions::is_helpless(tx, target));
    }
    let bonus = roll.bonus.map_or_else(|| spells::attack_bonus(tx, by), Ok)?;
    let bonus = bonus + tx.stat_modifier(by, "attack").floor();
    let ac = attack::need_armour_class(tx, target)?;
    let decoy_ac = spells::aims_at_decoy(tx, by, target)?;
    let ac = decoy_ac.unwrap_or(ac);
    let kind = D20::Attack { target };
    let weapon = match (usage.source.spell, roll.ranged) {
        (Some(_), _) => Weapon::None,
        (None, true) => Weapon::Ranged,
        (None, false) => Weapon::Melee,
    };
    let tilt = Tilt::of(tx, by, kind, weapon);
    let advantage = usage.advantage
        | tilt.advantage
        | Advantage { adv: usage.finds(tx, &roll.advantage, target), dis: false }
        | hooks::advantage(tx, by, kind)
        | body::blind_advantage(tx, by, target);
    let purpose = log_msg!(tx, "fifth-on", what = usage.label.clone(), target = tx.who(target));
    let d20 = check::roll_d20(tx, by, bonus, advantage, &tilt, purpose.clone())?;
    let total = d20.roll.total;
    let is_close = !roll.ranged && !usage.call.far;
    let any_hit_is_critical =
        usage.call.critical || is_close && conditions::is_helpless(tx, target);
    let aimed = match d20.face {
        Some(20) => Aimed::Critical,
        Some(1) => Aimed::Miss,
        _ if total < ac => Aimed::Miss,
        _ if any_hit_is_critical => Aimed::Critical,
        _ => Aimed::Hit,
    };
    tx.log_secret(log_msg!(
        tx,
        "fifth-log-attack",
        who = tx.who(by),
        attack = purpose,
        working = d20.roll.working,
        total = total,
        ac = ac,
        outcome = aimed.word()
    ));
    tx.figure("total", total);
    tx.figure("success", aimed != Aimed::Miss);
    tx.figure("critical", aimed == Aimed::Critical);
    tilt.spend(tx)?;
    if decoy_ac.is_some() {
        if aimed != Aimed::Miss {
            spells::lose_decoy(tx, target)?;
        }
        return has_attacked(tx, usage, roll, target, false);
    }
    let natural = matches!(d20.face, Some(1 | 20)).then_some(aimed != Aimed::Miss);
    let rolled = Rolled { by, total, dc: Some(ac), is_attack: true, natural };
    let has_advantage = advantage.adv && !advantage.dis;
    let kept = || Attempt {
        usage: Usage { had_advantage: has_advantage, ..usage.kept() },
        roll: roll.clone(),
        target,
    };
    let critical = aimed == Aimed::Critical;
    let may_ask = usage.call.ask;
    if d20.may_be_twenty && !critical {
        PendingHit { attack: kept(), total, critical, may_ask, doubt: Doubt::Twenty }.ask(tx);
        return Ok(());
    }
    if aimed == Aimed::Miss {
        if boost::holds_die(tx, by) {
            boost::open(tx, rolled, Sequel::Miss(Box::new(kept())));
        }
        return miss(tx, usage, roll, target);
    }
    boost::open(tx, rolled, Sequel::Nothing);
    if may_ask && natural.is_none() && !parry::turning(tx, target, roll.ranged, total).is_empty() {
        PendingHit { attack: kept(), total, critical, may_ask, doubt: Doubt::Reaction }.ask(tx);
        return Ok(());
    }
    match has_advantage {
        true => hit(tx, &kept().usage, roll, target, critical),
        false => hit(tx, usage, roll, target, critical),
    }
}

pub fn miss(tx: &mut Tx, usage: &Usage, roll: &AttackRoll, target: CreatureId) -> Outcome {
    if !roll.miss.is_empty() {
        usage.apply_to(tx, &roll.miss, target, None)?;
    }
    has_attacked(tx, usage, roll, target, false)
}

pub fn hit(
    tx: &mut Tx,
    usage: &Usage,
    roll: &AttackRoll,
    target: CreatureId,
    critical: bool,
) -> Outcome {
    let changed = (usage.source.critical != critical)
        .then(|| Usage { source: Source { critical, ..usage.source }, ..usage.clone() });
    let usage = changed.as_ref().unwrap_or(usage);
    let by = usage.by;
    let mut added = Vec::new();
    for source in hooks::sources() {
        added.extend(source.hit_effects(tx, usage, target, !roll.ranged)?);
    }
    let mut sequels = Vec::new();
    for (bearer, occasion) in [(by, Occasion::Hits), (target, Occasion::HitByUser)] {
        for bond in bonds::on(tx, bearer) {
            let applies = match occasion {
                Occasion::Hits => usage.source.spell.is_none(),
                _ => bond.usage.by == by,
            };
            for effect in bond.effects_on(occasion).filter(|_| applies) {
                match effect.is_only_damage() {
                    true => added.push(effect.clone()),
                    false => sequels.push((bond.usage.clone(), effect.clone(), target)),
                }
            }
        }
    }
    for bond in bonds::on(tx, target).iter().filter(|_| !roll.ranged) {
        let ripostes = bond.effects_on(Occasion::HitInMelee);
        sequels.extend(ripostes.map(|effect| (bond.usage.clone(), effect.clone(), by)));
    }
    // What is added comes straight after the attack's own damage, so as to be one blow with it.
    let damage = roll.hit.iter().take_while(|effect| effect.is_only_damage()).count();
    let (damage, riders) = roll.hit.split_at(damage);
    let is_melee_weapon = !roll.ranged && usage.source.spell.is_none();
    let weakened = spells::enfeebled(tx, by, damage).filter(|_| is_melee_weapon);
    let damage = weakened.as_deref().unwrap_or(damage);
    let (more_damage, more_riders): (Vec<&Effect>, Vec<_>) =
        added.iter().partition(|effect| effect.is_only_damage());
    let all = damage.iter().chain(more_damage).chain(riders).chain(more_riders);
    usage.apply_to(tx, all, target, None)?;
    for (giver, effect, victim) in sequels {
        giver.apply_to(tx, [&effect], victim, None)?;
    }
    has_attacked(tx, usage, roll, target, true)
}

fn has_attacked(
    tx: &mut Tx,
    usage: &Usage,
    roll: &AttackRoll,
    target: CreatureId,
    has_hit: bool,
) -> Outcome {
    let is_melee = !roll.ranged;
    let is_weapon = usage.source.spell.is_none();
    hooks::trigger(tx, Trigger::Attacked { by: usage.by, target, has_hit, is_melee, is_weapon })
}
