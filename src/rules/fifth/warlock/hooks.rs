//! Where the class meets the base rules.

use super::{
    hit_points,
    limits::{self, Swing},
};
use std::sync::LazyLock;

use serde_json::json;

use super::magic::{self, PactMagic, SLOTS};
use super::{
    CLASS, LEVEL, ancient_wood, boons, deep, dialogs, extradimensional, features, fiend, has,
    immortal, learn, level, proficiency, report, resistances, row, size_pools, two_faced,
};
use crate::assets;
use crate::command::{Refusal, read_whole};
use crate::rules::fifth::check::Advantage;
use crate::rules::fifth::conditions::KnownCondition;
use crate::rules::fifth::hooks::{D20, Hooks, Spellcasting, Trigger, Usable};
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::saves::{Peril, Stake};
use crate::rules::fifth::sheet::{Action, Defence, Rest, Sheet, known};
use crate::rules::fifth::{harm, stat_block};
use crate::rules::kit::{
    Ailment, Blow, Event, Handler, Harm, Job, Json, Outcome, Rules, Scene, Section, Sense, Tx,
    extend_json,
};
use crate::rules::{Ruleset, State};
use crate::world::{CreatureId, Life};

pub struct Warlock;

impl Rules for Warlock {
    fn id(&self) -> &'static str {
        LEVEL
    }

    fn commands(&self) -> Vec<Handler> {
        learn::commands()
    }

    fn jobs(&self) -> Vec<Job> {
        dialogs::jobs()
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        if kind != "lore" {
            return Vec::new();
        }
        let invocations = CLASS.features.iter().filter(|feature| feature.invocation);
        invocations
            .map(|feature| &feature.id)
            .chain(scene.ruleset.words("spell"))
            .cloned()
            .collect()
    }

    fn set(&self, tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
        match key {
            LEVEL => {
                tx.set_stat(id, LEVEL, read_whole(value, 1, CLASS.levels.len() as i64)?.into())?;
                size_pools(tx, id, true);
            }
            "patron" => change_patron(tx, id, known(key, value)?),
            "pact" => tx.fifth.sheets.edit(id).pact = Some(known(key, value)?.to_owned()),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn is_immune(&self, state: &State, id: CreatureId, ailment: Ailment) -> bool {
        ailment == Ailment::Breathlessness && has(state, id, "half-dead")
    }

    fn has_sense(&self, state: &State, id: CreatureId, sense: Sense) -> bool {
        sense == Sense::Darksight && has(state, id, "devils-sight")
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        match *event {
            Event::Added(id) => size_pools(tx, id, false),
            Event::Changed(id) => hit_points::follow(tx, id),
            Event::LifeChanged { id, from: Life::Dead } => immortal::has_returned(tx, id),
            Event::EffectEnded { id, name: extradimensional::DISGUISE } => {
                extradimensional::unmask(tx, id)?
            }
            Event::LifeChanged { id, .. } if !tx.is_up(id) => deep::unearth(tx, id)?,
            Event::EffectEnded { id, name: deep::ENTOMBED } => tx.unschedule::<deep::Crush>(id),
            Event::EffectEnded { id, name: fiend::HURLED } => tx.unschedule::<fiend::Return>(id),
            _ => {}
        }
        Ok(())
    }

    fn details(&self, state: &State, id: CreatureId) -> Vec<Section> {
        report::details(state, id)
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        let sheet = stat_block(state, id);
        let own = json!({
            "sheet": report::json(state, id).unwrap_or(json!({})),
            "patron": sheet.patron,
            "pact": sheet.pact,
            "invocations": sheet.invocations,
        });
        extend_json(json, own);
    }
}

impl Hooks for Warlock {
    fn on(&self, tx: &mut Tx, trigger: Trigger) -> Outcome {
        match trigger {
            Trigger::Acts(id) => {
                extradimensional::expect_solid(tx, id)?;
                boons::step_from_shadows(tx, id)
            }
            Trigger::Reacted(id) => boons::step_from_shadows(tx, id),
            Trigger::CoinClaimed(id) => two_faced::spend_coin(tx, id),
            Trigger::Attacked { by, target, has_hit, is_melee, is_weapon } => {
                if level(tx, by) > 0 {
                    limits::note_swing(tx, by, Swing { target, has_hit, is_melee });
                }
                if has_hit && is_melee && is_weapon {
                    ancient_wood::hurt_with_thorns(tx, target, by)?;
                }
                Ok(())
            }
            Trigger::AddedWithoutHp(id) => {
                if level(tx, id) > 0 {
                    hit_points::work_out(tx, id);
                }
                Ok(())
            }
            Trigger::Damaged { harm, suffered } => has_dealt(tx, harm, suffered),
            Trigger::SpellCast { by, spell } => extradimensional::displace(tx, by, spell),
            Trigger::SlotsRegained(id) => {
                magic::regain_slots(tx, id);
                Ok(())
            }
            Trigger::Rested { id, rest } => two_faced::rested(tx, id, rest),
            _ => Ok(()),
        }
    }

    fn proficiency(&self, state: &State, id: CreatureId, roll: D20) -> i64 {
        let is_trained = match roll {
            _ if level(state, id) == 0 => false,
            D20::Save { ability, .. } => CLASS.saves.iter().any(|save| save == ability),
            D20::Check(skill) => {
                features(state, id).flat_map(|feature| &feature.skills).any(|own| own == skill)
            }
            D20::Attack { .. } => false,
        };
        if is_trained { proficiency(state, id) } else { 0 }
    }

    fn advantage(&self, state: &State, id: CreatureId, roll: D20) -> Advantage {
        match roll {
            D20::Attack { target } => extradimensional::attack_advantage(state, id, target),
            D20::Check(skill) => deep::check_advantage(state, id, skill),
            D20::Save { against, .. } => {
                Advantage { adv: deep::slips_free(state, id, against), dis: false }
            }
        }
    }

    fn holds_die(&self, state: &State, id: CreatureId) -> bool {
        features::holds_die(state, id)
    }

    fn resistances(&self, state: &State, id: CreatureId) -> Vec<Defence> {
        resistances(state, id).cloned().collect()
    }

    fn resists(&self, state: &State, id: CreatureId, blow: &Blow) -> bool {
        if level(state, id) == 0 {
            return false;
        }
        let spell = harm::spell_level(state, blow);
        // Only a weapon gets past these resistances by being magical.
        let mut as_resisted = blow.clone();
        as_resisted.qualities.magical &= spell.is_none() && !blow.qualities.weaponless;
        let is_crushing = blow.qualities.crushing
            && blow.kind.as_deref().is_none_or(|kind| kind == "bludgeoning");
        resistances(state, id).any(|defence| defence.stops(&as_resisted))
            || is_crushing && has(state, id, deep::EEL)
            || has(state, id, "natures-endurance")
                && spell.is_some_and(|spell| spell <= magic::highest_level(state, id))
    }

    fn actions(&self, state: &State, id: CreatureId) -> Vec<Action> {
        boons::weapons(state, id)
    }

    fn attacks_twice(&self, state: &State, id: CreatureId, action: &str) -> bool {
        boons::attacks_twice(state, id, action)
    }

    fn hit_die(&self, state: &State, id: CreatureId) -> Option<i64> {
        row(state, id).map(|_| CLASS.hit_die)
    }

    fn refill(&self, pool: &str) -> Option<Rest> {
        (pool == SLOTS).then_some(Rest::Short)
    }

    fn spellcasting(&self, state: &State, id: CreatureId) -> Option<&'static dyn Spellcasting> {
        if level(state, id) > 0 { Some(&PactMagic) } else { None }
    }

    fn conditions(&self) -> &'static [KnownCondition] {
        static CONDITIONS: LazyLock<Vec<KnownCondition>> =
            LazyLock::new(|| assets::load("5e/warlock-conditions.ron"));
        &CONDITIONS
    }

    fn peril(&self, stake: &Stake) -> Option<Peril> {
        match *stake {
            Stake::Disorientation(_) => Some(extradimensional::disorientation()),
            Stake::Crush(by) => Some(deep::crushing(by)),
            _ => None,
        }
    }

    fn usable(&self, state: &State, id: CreatureId) -> Vec<Usable> {
        features::usable(state, id)
    }

    fn use_feature(&self, tx: &mut Tx, usage: &Use) -> Outcome<bool> {
        let sheet = stat_block(tx, usage.by);
        let has_only_features =
            level(tx, usage.by) > 0 && sheet.traits.is_empty() && sheet.actions.is_empty();
        if tx.ruleset.canonical("feature", &usage.feature).is_none() && !has_only_features {
            return Ok(false);
        }
        features::use_feature(tx, usage).map(|()| true)
    }

    fn check_sheet(&self, sheet: &Sheet) -> Result<(), Refusal> {
        let choices = [
            ("patron", sheet.patron.as_slice()),
            ("pact", sheet.pact.as_slice()),
            ("feature", sheet.invocations.as_slice()),
        ];
        for (kind, names) in choices {
            names.iter().try_for_each(|name| known(kind, name).map(drop))?;
        }
        Ok(())
    }

    fn respell_sheet(&self, ruleset: Ruleset, sheet: &mut Sheet) {
        let respell = |kind, name: &mut String| *name = ruleset.spelling(kind, name);
        sheet.patron.iter_mut().for_each(|name| respell("patron", name));
        sheet.pact.iter_mut().for_each(|name| respell("pact", name));
        sheet.invocations.iter_mut().for_each(|name| respell("feature", name));
    }
}

/// The resistances that it had chosen or rolled were the old patron's gift.
fn change_patron(tx: &mut Tx, id: CreatureId, patron: &str) {
    let old = tx.fifth.sheets.edit(id).patron.replace(patron.to_owned());
    if let Some(warlock) = tx.fifth.warlocks.get_mut(&id).filter(|_| old.as_deref() != Some(patron))
    {
        warlock.resistances.clear();
    }
}

/// What follows from a blow, if a warlock has dealt it.
fn has_dealt(tx: &mut Tx, harm: &Harm, suffered: i64) -> Outcome {
    let Some(by) = harm.blow.by.filter(|&by| level(tx, by) > 0 && !tx.is_dead(by)) else {
        return Ok(());
    };
    tx.fifth.moment.edit().hit = Some((by, harm.target));
    if harm.from > 0 && harm.taken >= harm.from {
        fiend::grant_blessing(tx, by, harm.target);
        immortal::raise_victim(tx, by, harm.target)?;
    }
    extradimensional::disorient(tx, by, harm, suffered);
    Ok(())
}
