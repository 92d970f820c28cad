//! What effects should come to on a target, in HP gained for their user's side. It only has to put
//! a creature's options in a sensible order, and it runs on every turn of a forecast.

use crate::message::Message;
use crate::rules::State;
use crate::rules::fifth::effects::{
    AttackRoll, Change, Effect, Lasting, Occasion, Restriction, RollChange, Rolls, SavingThrow,
    Usage,
};
use crate::rules::fifth::harm::{self, RolledDamage, Source};
use crate::rules::fifth::sheet::{Action, Damage, Lasts};
use crate::rules::fifth::{attack, check, conditions, dying, spells, stat_block};
use crate::world::{CreatureId, Life};

/// What a creature does in a round is taken to be worth this share of its maximum HP.
const ROUND_SHARE: f64 = 0.25;

/// The rounds that a condition is counted for, unless it is known to last only one.
const LASTING_ROUNDS: f64 = 2.0;

/// The share of a round that one changed roll or number is worth.
const EDGE: f64 = 0.12;

/// Damage beyond a target's HP still makes its fall surer.
const OVERKILL_SHARE: f64 = 0.1;

/// Healing one who stands, or lending it HP, does nothing unless the enemy comes back to it.
const PRECAUTION_SHARE: f64 = 0.6;

/// One action or spell in one creature's hands.
pub struct Scales<'a> {
    pub state: &'a State,
    pub by: CreatureId,
    pub name: &'a str,
    pub source: Source,
}

impl Scales<'_> {
    /// The same as for [`Action::effects`], with no copy of them unless it has a save.
    pub fn action(&self, action: &Action, target: CreatureId) -> f64 {
        if action.save.is_some() {
            return self.effects(&action.effects(), target);
        }
        let worth = self.damage(&action.damage, target) + self.effects(&action.effects, target);
        let is_sure = action.sure.as_ref().is_some_and(|sure| {
            sure.holds(self.state, &Usage::new(self.by, self.name, Message::plain("")), target)
        });
        action
            .hit
            .filter(|_| !is_sure)
            .map_or(1.0, |bonus| self.chance_to_hit(bonus.into(), target))
            * worth
    }

    pub fn effects(&self, effects: &[Effect], target: CreatureId) -> f64 {
        effects.iter().map(|effect| self.effect(effect, target)).sum()
    }

    fn effect(&self, effect: &Effect, target: CreatureId) -> f64 {
        let state = self.state;
        let hp = state.hp(target).unwrap_or_default();
        match effect {
            Effect::Attack(roll) => self.attack(roll, target),
            Effect::Save(save) => self.save(save, target),
            Effect::Damage(parts) => self.damage(parts, target),
            Effect::Die | Effect::Drop => self.harm(hp.now as f64, target),
            Effect::Drain(drain) => {
                self.harm(drain.amount.as_ref().map_or(0.0, |dice| dice.mean()), target)
            }
            Effect::Condition(lasting) => self.condition(lasting, target),
            Effect::OnUser(effects) => self.effects(effects, self.by),
            Effect::If(branch) => {
                let usage = Usage::new(self.by, self.name, Message::plain(""));
                let holds = branch.when.holds(state, &usage, target);
                self.effects(if holds { &branch.then } else { &branch.otherwise }, target)
            }
            _ if state.are_hostile(self.by, target) => 0.0,
            Effect::Heal(dice) if hp.now <= 0 => {
                dice.mean() + LASTING_ROUNDS * a_round_of(state, target)
            }
            Effect::Heal(dice) if hp.now * 2 <= hp.max => {
                PRECAUTION_SHARE * dice.mean().min((hp.max - hp.now) as f64)
            }
            Effect::TempHp { dice, plus, .. }
                if hp.now > 0 && !state.fifth.temp_hp.contains(&target) =>
            {
                PRECAUTION_SHARE * (dice.mean() + *plus as f64)
            }
            Effect::Stabilize => of_stabilizing(state, target),
            _ => 0.0,
        }
    }

    fn chance_to_hit(&self, bonus: i64, target: CreatureId) -> f64 {
        let armour = attack::armour_class(self.state, target).unwrap_or(10);
        (21 + bonus - armour).clamp(1, 19) as f64 / 20.0
    }

    fn attack(&self, roll: &AttackRoll, target: CreatureId) -> f64 {
        let bonus = roll.bonus.or_else(|| spells::attack_bonus(self.state, self.by).ok());
        let Some(bonus) = bonus else { return 0.0 };
        let chance = self.chance_to_hit(bonus, target);
        let hit = self.effects(&roll.hit, target);
        chance * hit + (1.0 - chance) * self.effects(&roll.miss, target)
    }

    fn save(&self, save: &SavingThrow, target: CreatureId) -> f64 {
        let dc = save.dc.map(i64::from).or_else(|| spells::save_dc(self.state, self.by).ok());
        let Some(dc) = dc else { return 0.0 };
        let bonus = check::save_bonus(self.state, target, &save.ability);
        let chance = (dc - 1 - bonus).clamp(0, 20) as f64 / 20.0;
        let damage = self.damage(&save.damage, target);
        let condition = save.condition.as_ref().map_or(0.0, |own| self.condition(own, target));
        let failure = damage + condition + self.effects(&save.failure, target);
        let success =
            if save.half { damage / 2.0 } else { 0.0 } + self.effects(&save.success, target);
        chance * failure + (1.0 - chance) * success
    }

    fn damage(&self, parts: &[Damage], target: CreatureId) -> f64 {
        let sheet = stat_block(self.state, target);
        let has_defences =
            [&sheet.resist, &sheet.immune, &sheet.vulnerable].iter().any(|list| !list.is_empty());
        let mut total = 0.0;
        for Damage(dice, kind) in parts {
            total += dice.mean() * if has_defences { self.share_taken(kind, target) } else { 1.0 };
        }
        self.harm(total, target)
    }

    fn share_taken(&self, kind: &str, target: CreatureId) -> f64 {
        const SAMPLE: i64 = 100;
        let blow =
            self.source.blow(self.state, &[RolledDamage { amount: SAMPLE, kind: kind.to_owned() }]);
        blow.map_or(0, |blow| harm::after_defences(self.state, target, &blow)) as f64
            / SAMPLE as f64
    }

    /// What is bad for the target is good only if it is an enemy.
    fn against(&self, target: CreatureId, badness: f64) -> f64 {
        if self.state.are_hostile(self.by, target) { badness } else { -badness }
    }

    fn harm(&self, amount: f64, target: CreatureId) -> f64 {
        let felt = amount.min(self.state.hp(target).map_or(0.0, |hp| hp.now as f64));
        self.against(target, felt + OVERKILL_SHARE * (amount - felt))
    }

    fn condition(&self, lasting: &Lasting, target: CreatureId) -> f64 {
        let state = self.state;
        let name = lasting.name.as_deref().unwrap_or(self.name);
        if !state.is_up(target)
            || conditions::bears(state, target, name)
            || conditions::is_immune(state, target, name)
        {
            return 0.0;
        }
        let is_long = matches!(lasting.lasts, None | Some(Lasts::Rounds(2..) | Lasts::Minutes(_)));
        let rounds = if is_long { LASTING_ROUNDS } else { 1.0 };
        let mut each_round =
            self.against(target, hindrance(name, lasting) * a_round_of(state, target));
        let mut at_its_end = 0.0;
        for (occasion, effects) in &lasting.on {
            match occasion {
                Occasion::Ends => at_its_end += self.effects(effects, target),
                _ => each_round += self.tick(effects, target),
            }
        }
        rounds * each_round + at_its_end
    }

    /// Damage that comes with a condition is meant for the enemy, whoever bears it.
    fn tick(&self, effects: &[Effect], bearer: CreatureId) -> f64 {
        self.effects(effects, bearer).abs() / 2.0
    }
}

fn a_round_of(state: &State, id: CreatureId) -> f64 {
    ROUND_SHARE * state.hp(id).map_or(0.0, |hp| hp.max as f64)
}

/// It grows with each death save that has been failed.
pub fn of_stabilizing(state: &State, id: CreatureId) -> f64 {
    let urgency = [0.05, 0.3, 1.5][usize::from(dying::saves(state, id).failures).min(2)];
    if state.life(id) == Life::Dying { urgency * a_round_of(state, id) } else { 0.0 }
}

/// The share of its round that a condition takes from its bearer. A boon takes less than none.
fn hindrance(name: &str, lasting: &Lasting) -> f64 {
    let mut share = conditions::known(name).map_or(0.0, |known| known.hindrance());
    for restriction in &lasting.forbids {
        share += match restriction {
            Restriction::Actions => 1.0,
            Restriction::Multiattack => 2.0 * EDGE,
            _ => 0.0,
        };
    }
    for (stat, by) in &lasting.modifiers {
        if matches!(stat.as_str(), "ac" | "attack") {
            share -= EDGE * by.to_f64() / 2.0;
        }
    }
    let defences = f64::from(lasting.resist.len().min(2) as u8);
    (share + lasting.rolls.iter().map(hindrance_of_rolls).sum::<f64>() - EDGE * defences).min(1.0)
}

fn hindrance_of_rolls(RollChange { to, change, once }: &RollChange) -> f64 {
    let lowers = matches!(change, Change::Disadvantage | Change::Subtract(_));
    let mut share = 0.0;
    for rolls in to {
        share += match rolls {
            Rolls::Attacks | Rolls::WeaponAttacks | Rolls::MeleeAttacks => EDGE,
            Rolls::Saves => EDGE / 2.0,
            Rolls::Attacked | Rolls::AttackedByUser => -EDGE,
            _ => 0.0,
        };
    }
    share * if lowers { 1.0 } else { -1.0 } / if *once { LASTING_ROUNDS } else { 1.0 }
}

/// Whether these effects could ever be worth anything. Tactics never choose those that could not.
pub fn can_be_weighed(name: &str, effects: &[Effect]) -> bool {
    let matters = |lasting: &Lasting| {
        hindrance(lasting.name.as_deref().unwrap_or(name), lasting) != 0.0
            || lasting.on.iter().any(|(_, effects)| can_be_weighed(name, effects))
    };
    effects.iter().any(|effect| match effect {
        Effect::Damage(_) | Effect::Die | Effect::Drop | Effect::Drain(_) => true,
        Effect::Heal(_) | Effect::TempHp { .. } | Effect::Stabilize => true,
        Effect::Condition(lasting) => matters(lasting),
        Effect::Attack(roll) => can_be_weighed(name, &roll.hit),
        Effect::Save(save) => {
            !save.damage.is_empty()
                || save.condition.as_ref().is_some_and(matters)
                || can_be_weighed(name, &save.failure)
        }
        Effect::Cast(cast) => spells::spell(&cast.spell)
            .is_some_and(|spell| can_be_weighed(&spell.name, spell.usual_effects())),
        Effect::OnUser(effects) => can_be_weighed(name, effects),
        Effect::If(branch) => {
            can_be_weighed(name, &branch.then) || can_be_weighed(name, &branch.otherwise)
        }
        _ => false,
    })
}
