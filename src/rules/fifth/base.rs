//! Fifth edition as the base of a game: harm, healing, tactics and initiative.

use super::hooks::{self, Trigger};
use super::{
    Fifth, RULES, body, boost, check, concentration, conditions, cue, dying, experience, harm,
    hero, lair, lingering, moves, offers, powers, spells, tactics, targets, traits,
};
use crate::command::{Command, Duration};
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::kit::{
    Ailment, Base, Blow, Cue, Facets, Field, Forecasting, Harm, Moves, Offer, Outcome, Rounds,
    Skill, Template, TurnOrder, Tx, log_msg,
};
use crate::rules::{Ruleset, State, turns};
use crate::world::{Anchor, CreatureId, Life, Side};

impl Base for Fifth {
    fn anchor_after(&self, state: &State, duration: Duration) -> Anchor {
        turns::anchor_after(state, duration)
    }

    fn life_at(&self, state: &State, id: CreatureId, hp: i64) -> Life {
        dying::life_at(state, id, hp)
    }

    fn spend_reaction(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        powers::spend_reaction(tx, id)
    }

    fn can_be_harmed(&self, state: &State, id: CreatureId) -> bool {
        state.hp(id).is_some()
    }

    fn absorb(&self, tx: &mut Tx, target: CreatureId, blow: &Blow) -> Outcome<i64> {
        let amount = harm::absorb(tx, target, blow);
        spells::soften(tx, target, blow, amount)
    }

    fn harmed(&self, tx: &mut Tx, harm: &Harm) -> Outcome {
        // Reckoned first: a fall can end the effect that gave a resistance.
        let suffered = harm::after_defences(tx, harm.target, harm.blow);
        dying::harmed(tx, harm)?;
        concentration::call_for_save(tx, harm.target, suffered);
        hooks::trigger(tx, Trigger::Damaged { harm, suffered })
    }

    fn heal(&self, tx: &mut Tx, target: CreatureId, amount: i64) -> Outcome {
        lingering::heal(tx, target, amount, lingering::Healing::Untold)
    }

    fn takes_any_total(&self) -> bool {
        true
    }

    fn has_ailment(&self, state: &State, id: CreatureId, ailment: Ailment) -> bool {
        body::has_ailment(state, id, ailment)
    }

    fn has_rules_for_blindness(&self) -> bool {
        true
    }

    fn exhaust(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        conditions::shift_exhaustion(tx, id, 1)
    }

    fn skill_bonus(&self, state: &State, id: CreatureId, skill: Skill) -> i64 {
        body::skill_bonus(state, id, skill)
    }

    fn is_flag(&self, stat: &str) -> bool {
        targets::CREATURE_TYPES.contains(&stat) || stat == "elf"
    }

    fn leading_stats(&self) -> &'static [&'static str] {
        &check::ABILITIES
    }

    fn stat_word(&self, stat: &str, value: Number) -> Option<Message> {
        let size = value.floor();
        (stat == "size" && (1..=6).contains(&size)).then(|| msg!("fifth-size", size = size))
    }

    fn is_at_risk(&self, state: &State, id: CreatureId) -> bool {
        state.life(id) == Life::Dying && dying::saves(state, id).failures > 0
    }

    fn forecasting(&self) -> Option<&'static dyn Forecasting> {
        Some(&RULES)
    }

    fn offers(&self, state: &State) -> Vec<Offer> {
        offers::offers(state)
    }

    fn may_interject(&self, state: &State) -> Vec<CreatureId> {
        tactics::may_interject(state)
    }

    fn moves(&self, state: &State, hero: CreatureId) -> Moves {
        moves::moves(state, hero)
    }

    fn cue(&self, state: &State) -> Cue {
        cue::cue(state)
    }

    fn tactics(&self, state: &State, actors: &[CreatureId]) -> Vec<Command> {
        tactics::tactics(state, actors)
    }

    fn rounds(&self) -> Option<&'static dyn Rounds> {
        Some(&RULES)
    }

    fn turns(&self, state: &State) -> Option<TurnOrder> {
        turns::turns(state)
    }

    fn work_out_hp(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        hooks::trigger(tx, Trigger::AddedWithoutHp(id))
    }

    fn usual_keys(&self) -> &'static [&'static str] {
        &["hp", "ac", "dex"]
    }

    fn hero_columns(&self) -> Vec<Field> {
        hero::columns()
    }

    fn facets(&self, entry: &Template) -> Facets {
        experience::facets(entry)
    }

    fn rate_encounter(&self, party: &[&Template], foes: &[(&Template, i64)]) -> Vec<Message> {
        experience::rate(party, foes)
    }

    fn equip(&self, tx: &mut Tx, id: CreatureId, sheet: &crate::rules::Sheet) -> Outcome {
        if let crate::rules::Sheet::Fifth(sheet) = sheet {
            sheet.check()?;
            tx.fifth.sheets.put(id, sheet.spelt_for(Ruleset::Fifth));
        }
        Ok(())
    }

    fn sheet_of(&self, state: &State, id: CreatureId) -> Option<crate::rules::Sheet> {
        state.fifth.sheets.get(&id).map(|sheet| crate::rules::Sheet::Fifth(Box::new(sheet.clone())))
    }
}

impl Rounds for Fifth {
    fn roll_initiative(
        &self,
        tx: &mut Tx,
        id: CreatureId,
        roller: Option<CreatureId>,
    ) -> Outcome<i64> {
        let bonus = match self.rolls_by_side(tx) {
            true => 0,
            false => check::modifier(tx, id, "dex") + tx.stat_or(id, "initiative", 0).floor(),
        };
        let purpose = log_msg!(tx, "fifth-roll-initiative", who = tx.who(id));
        let roll = tx.roll(
            &check::Advantage::default().d20(bonus),
            roller,
            msg!("turns-roll-initiative"),
        )?;
        tx.log_secret(log_msg!(
            tx,
            "log-amount",
            purpose = purpose,
            working = roll.working,
            total = roll.total
        ));
        if roller == Some(id) {
            boost::open(tx, check::Rolled::new(id, roll.total, None), boost::Sequel::Initiative);
        }
        Ok(roll.total)
    }

    fn tie_break(&self, state: &State, id: CreatureId) -> Number {
        match state.side(id) {
            _ if !self.rolls_by_side(state) => state.stat_or(id, "dex", 10),
            // A side stays together, and the party wins a tie.
            Side::Party => 2.into(),
            Side::Neutral => 1.into(),
            Side::Foe => 0.into(),
        }
    }

    fn rolls_by_side(&self, state: &State) -> bool {
        *state.fifth.house.initiative_by_side()
    }

    fn rolls_each_round(&self, state: &State) -> bool {
        *state.fifth.house.initiative_each_round()
    }

    fn will_rise(&self, state: &State, id: CreatureId) -> bool {
        traits::will_rise(state, id)
    }

    fn lair_count(&self, state: &State, id: CreatureId) -> Option<i64> {
        lair::count(state, id)
    }
}
