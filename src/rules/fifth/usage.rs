//! Playing the vocabulary of effects: one use of an action, a spell or a feature.

use serde::{Deserialize, Serialize};

use super::boost::{self, OpenAmount, Sequel};
use super::check::Advantage;
use super::conditions::Affliction;
use super::effects::{AttackRoll, Effect, Lasting, SavingThrow};
use super::harm::Source;
use super::hooks::{self, Trigger};
use super::sheet::Save;
use super::volley::Volley;
use super::{attack, spells, temp_hp};
use crate::message::{Message, msg};
use crate::rules::kit::{Outcome, Tx};
use crate::world::{Anchor, CreatureId};

/// One use of an action, a spell or a feature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub by: CreatureId,
    pub name: String,
    pub label: Message,
    pub source: Source,
    #[serde(skip)]
    pub advantage: Advantage,
    /// When its conditions end, if the GM has said so.
    pub end: Option<Anchor>,
}

/// An attack that has missed, with all that it would have done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    usage: Usage,
    roll: AttackRoll,
    pub target: CreatureId,
}

impl Miss {
    pub fn hit_after_all(&self, tx: &mut Tx) -> Outcome {
        self.usage.hit(tx, &self.roll, self.target, false)
    }
}

impl Usage {
    pub fn new(by: CreatureId, name: &str, label: Message) -> Self {
        let name = name.to_owned();
        Self { by, name, label, source: Source::by(by), advantage: Advantage::default(), end: None }
    }

    pub fn apply(&self, tx: &mut Tx, effects: &[Effect], targets: &[CreatureId]) -> Outcome {
        for effect in effects {
            match effect {
                Effect::Attack(roll) => self.attack(tx, roll, targets)?,
                Effect::Save(save) => self.call_for_saves(tx, save, targets)?,
                Effect::Damage(parts) => {
                    Volley::of(parts.clone(), self.label.clone(), self.source, targets.to_vec())
                        .launch(tx)?
                }
                Effect::Heal(dice) => {
                    let amount = tx.roll_amount(dice, Some(self.by), msg!("roll-healing"))?;
                    boost::open_amount(tx, self.by, OpenAmount::Healing(targets.to_vec()));
                    targets.iter().try_for_each(|&id| tx.heal(id, amount))?
                }
                Effect::TempHp { dice, plus, lasts } => {
                    let amount = tx.roll_amount(dice, Some(self.by), msg!("fifth-roll-temp"))?;
                    for &id in targets {
                        let end = self.end.or(lasts.map(|lasts| lasts.anchor(tx, self.by, id)));
                        temp_hp::grant(tx, id, amount + plus, end);
                    }
                }
                Effect::Condition(lasting) => {
                    targets.iter().try_for_each(|&id| self.give(tx, lasting, id))?
                }
                Effect::OwnCondition(lasting) => self.give(tx, lasting, self.by)?,
                Effect::OnUser(effects) => self.apply(tx, effects, &[self.by])?,
                _ => tx.log_secret(msg!("fifth-log-rest-left-to-gm", what = self.label.clone())),
            }
        }
        Ok(())
    }

    fn attack(&self, tx: &mut Tx, roll: &AttackRoll, targets: &[CreatureId]) -> Outcome {
        let Some(rays) = roll.rays else {
            return targets.iter().try_for_each(|&target| self.strike(tx, roll, target));
        };
        // The targets take a ray each in turn, and none is wasted on the dead.
        for ray in 0..rays as usize {
            let mut from_here = targets.iter().cycle().skip(ray).take(targets.len());
            let Some(&target) = from_here.find(|&&id| !tx.is_dead(id)) else { break };
            self.strike(tx, roll, target)?;
        }
        Ok(())
    }

    fn strike(&self, tx: &mut Tx, roll: &AttackRoll, target: CreatureId) -> Outcome {
        let bonus = roll.bonus.map_or_else(|| spells::attack_bonus(tx, self.by), Ok)?;
        let (aimed, rolled) = attack::roll_to_hit(tx, self, target, bonus)?;
        if aimed != attack::Aimed::Miss {
            boost::open(tx, rolled, Sequel::Nothing);
            return self.hit(tx, roll, target, aimed == attack::Aimed::Critical);
        }
        if boost::holds_die(tx, self.by) {
            let usage = Self { advantage: Advantage::default(), ..self.clone() };
            let miss = Miss { usage, roll: roll.clone(), target };
            boost::open(tx, rolled, Sequel::Miss(Box::new(miss)));
        }
        self.has_attacked(tx, roll, target, false)
    }

    fn hit(&self, tx: &mut Tx, roll: &AttackRoll, target: CreatureId, critical: bool) -> Outcome {
        let on_hit = Self { source: Source { critical, ..self.source }, ..self.clone() };
        on_hit.apply(tx, &roll.hit, &[target])?;
        self.has_attacked(tx, roll, target, true)
    }

    fn has_attacked(
        &self,
        tx: &mut Tx,
        roll: &AttackRoll,
        target: CreatureId,
        has_hit: bool,
    ) -> Outcome {
        let is_melee = !roll.ranged;
        let is_weapon = self.source.spell.is_none();
        hooks::trigger(tx, Trigger::Attacked { by: self.by, target, has_hit, is_melee, is_weapon })
    }

    fn call_for_saves(&self, tx: &mut Tx, throw: &SavingThrow, targets: &[CreatureId]) -> Outcome {
        let condition = throw.condition.as_ref();
        let save = Save {
            ability: throw.ability.clone(),
            dc: match throw.dc {
                Some(dc) => dc,
                None => spells::save_dc(tx, self.by)? as i32,
            },
            damage: throw.damage.clone(),
            half: throw.half,
            effect: condition.map(|lasting| self.name_of(lasting).to_owned()),
            lasts: condition.and_then(|lasting| lasting.lasts),
            repeat: throw.repeat,
        };
        // A critical hit doubles its own dice, and not those of the poison that follows it.
        let source = Source { critical: false, ..self.source };
        let mut volley = Volley::against(&save, self.label.clone(), source, targets.to_vec());
        volley.modifiers = condition.map(|lasting| lasting.modifiers.clone()).unwrap_or_default();
        volley.end = self.end;
        volley.launch(tx)
    }

    fn name_of<'b>(&'b self, lasting: &'b Lasting) -> &'b str {
        lasting.name.as_deref().unwrap_or(&self.name)
    }

    fn give(&self, tx: &mut Tx, lasting: &Lasting, id: CreatureId) -> Outcome {
        let end = self.end.or(lasting.lasts.map(|lasts| lasts.anchor(tx, self.by, id)));
        let mut affliction = Affliction::new(self.name_of(lasting), end);
        affliction.holder = self.source.held.then_some(self.by);
        affliction.condition.modifiers.clone_from(&lasting.modifiers);
        affliction.inflict(tx, id)
    }
}
