//! Fifth edition: rounds and turns, typed damage, death saves and rests.
//!
//! Classes meet these rules only through [`hooks`], and are registered here.

#[cfg(test)]
mod action_tests;
mod aftermath;
mod attack;
mod body;
mod bonds;
mod boost;
mod casting;
mod check;
mod concentration;
mod conditions;
mod criteria;
mod cue;
mod dialogs;
mod drain;
mod dying;
pub mod effects;
mod escape;
mod experience;
mod first_aid;
mod forecasting;
mod harm;
mod hero;
mod hooks;
mod immunity;
mod instances;
mod lair;
mod landing;
mod lasting;
mod legendary;
mod lingering;
mod offers;
mod parry;
mod picker;
mod powers;
mod report;
mod rest;
mod rewind;
mod ritual;
mod routine;
mod samples;
mod saves;
pub mod sheet;
mod spells;
mod strike;
mod summary;
mod surprise;
#[cfg(test)]
mod table_tests;
mod tactics;
mod targets;
mod temp_hp;
#[cfg(test)]
mod tests;
mod ticks;
pub mod traits;
mod usage;
mod vetting;
mod volley;
mod warlock;

pub use sheet::Sheet;
pub use spells::{Innate, Spell, proficiency_at, spell_level};
pub use targets::CREATURE_TYPES;

use concentration::Concentration;
use dying::{DeathSave, DeathSaves, DeathWatch};
use hooks::{Hooks, Trigger};
use immunity::Inured;
use instances::{Instance, InstanceEnd};
use parry::PendingHit;
use powers::{Recharge, Spent};
use rest::Resting;
use ritual::Ritual as Rite;
use saves::{PendingSave as Trial, RepeatSave};
use temp_hp::TempHpEnd;
use ticks::Tick;
use traits::{Outburst, Regrowth};
use volley::Volley;
use warlock::{Crush, Return, Rising, Servitude, Waking, WarlockState};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::command::{Command, Duration, read_whole};
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::kit::{
    Ailment, Base, Blow, Card, Cue, Deed, Event, Fact, Forecasting, Handler, Harm, Job, Json,
    Outcome, Quantity, Rounds, Rules, Scene, Section, Sense, Skill, TurnOrder, Tx, due_items,
    extend_json, house_rules, log_msg, tasks,
};
use crate::rules::kit::{Facets, Field, Offer, Template};
use crate::rules::{Ruleset, State, turns};
use crate::world::{Anchor, CreatureId, Life, Seconds, Side, Single, Table, rows};

pub struct Fifth;
pub const RULES: Fifth = Fifth;

const SOURCES: &[&dyn Hooks] =
    &[&lingering::Lingering, &spells::Spells, &traits::Traits, &warlock::Warlock];

// Each payload goes by the name that it has in saves.
tasks!(
    DeathWatch,
    InstanceEnd,
    Inured,
    Tick,
    TempHpEnd,
    Regrowth,
    RepeatSave,
    Resting,
    Crush,
    Return,
    Rising,
    Rite,
    Servitude,
    Waking
);
due_items!(DeathSave, Outburst, PendingHit, Recharge, Servitude, Trial, Volley);

rows! {
    pub struct Tables, TablesChange {
        House house: Single<HouseRules>,
        Sheet sheets: Table<CreatureId, Sheet>,
        TempHp temp_hp: Table<CreatureId, i64>,
        DeathSaves death_saves: Table<CreatureId, DeathSaves>,
        Concentration concentration: Table<CreatureId, Concentration>,
        /// Those whose reaction is spent.
        Reacted reacted: Table<CreatureId, ()>,
        /// What has a limit, by name.
        Spent spent: Table<CreatureId, BTreeMap<String, Spent>>,
        /// When the last long rest that counted came to its end.
        Rested rested: Table<CreatureId, Seconds>,
        /// Whom each creature goes for, unless the GM says otherwise.
        Target targets: Table<CreatureId, CreatureId>,
        Fortunes warlocks: Table<CreatureId, WarlockState>,
        /// The conditions that have several sources.
        Instances instances: Table<CreatureId, Vec<Instance>>,
        /// What conditions keep of the actions that gave them.
        Bonds bonds: Table<CreatureId, Vec<bonds::Bond>>,
        /// The powers, by name, that come back at the start of their owner's turn.
        SpentThisRound spent_this_round: Table<CreatureId, Vec<String>>,
        /// The rolls of this moment that a die could still be added to.
        Chances chances: Table<CreatureId, boost::Chances>,
        /// Those whose surprise has ended in this fight.
        Startled startled: Table<CreatureId, ()>,
        /// The last lair action of each, and its round.
        Lair lairs: Table<CreatureId, (i64, String)>,
        Memory memories: Table<CreatureId, traits::Memory>,
        /// The traits that the GM has been shown in this fight, each with the round.
        Reminded reminded: Single<BTreeMap<String, i64>>,
        /// The spells that go on beside their caster.
        Sustained sustained: Table<CreatureId, Vec<spells::Sustained>>,
        Moment moment: Single<Moment>,
    }
}

/// What has just happened, and can still be answered. It goes when the turn or the second ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// The actions that the creature whose turn it is has taken, by name.
    actions: Vec<String>,
    casting: Option<spells::Casting>,
    /// Who last dealt damage, and to whom.
    hit: Option<(CreatureId, CreatureId)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    swings: Vec<(CreatureId, warlock::Swing)>,
    /// Those who have taken a legendary action.
    legends: Vec<CreatureId>,
    /// Whether the creature whose turn it is has taken a bonus action. Only tactics go by it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_taken_bonus: bool,
    /// The traits that cannot come up again for now, by owner and name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    traits: Vec<(CreatureId, String)>,
}

house_rules! {
    pub struct HouseRules from "5e/house.ron" {
        hit_die: u8,
        pact_weapon: sheet::Damage,
        night: (u8, u8),
        sap_takes_cantrips: bool,
        sap_takes_own_spells: bool,
        ally_near: traits::AllyNear,
        initiative_by_side: bool,
        initiative_each_round: bool,
    }
}

/// The stat block, which is empty for most player characters.
fn stat_block(state: &State, id: CreatureId) -> &Sheet {
    static EMPTY: std::sync::LazyLock<Sheet> = std::sync::LazyLock::new(Sheet::default);
    state.fifth.sheets.get(&id).unwrap_or_else(|| &EMPTY)
}

/// Whether a stat that serves as a flag, such as `fiend`, is set.
fn has_flag(state: &State, id: CreatureId, flag: &str) -> bool {
    state.stat_or(id, flag, 0) > Number::ZERO
}

impl Rules for Fifth {
    fn id(&self) -> &'static str {
        "5e"
    }

    fn commands(&self) -> Vec<Handler> {
        let groups = [
            turns::commands(),
            harm::commands(),
            temp_hp::commands(),
            conditions::commands(),
            check::commands(),
            attack::commands(),
            volley::commands(),
            powers::commands(),
            lair::commands(),
            dying::commands(),
            first_aid::commands(),
            rest::commands(),
            spells::commands(),
        ];
        groups
            .into_iter()
            .chain(hooks::sources().map(|source| source.commands()))
            .flatten()
            .collect()
    }

    fn jobs(&self) -> Vec<Job> {
        let added = hooks::sources().flat_map(|source| source.jobs());
        let others = [offers::job(), surprise::job(), lair::job()];
        turns::jobs().into_iter().chain(dialogs::jobs()).chain(others).chain(added).collect()
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        let mut names = report::names(scene, kind);
        names.extend(hooks::sources().flat_map(|source| source.names(scene, kind)));
        names
    }

    fn set(&self, tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
        match tx.ruleset.canonical("stat", key).unwrap_or(key) {
            key @ ("resist" | "immune" | "vulnerable") => harm::set_defence(tx, id, key, value)?,
            "temp_hp" => temp_hp::set(tx, id, value)?,
            "concentration" if harm::is_none(value) => concentration::lose(tx, id)?,
            key @ conditions::EXHAUSTION => {
                tx.set_stat(id, key, read_whole(value, 0, 6)?.into())?
            }
            key => {
                for source in hooks::sources() {
                    if source.set(tx, id, key, value)? {
                        return Ok(true);
                    }
                }
                return hero::set(tx, id, key, value);
            }
        }
        Ok(true)
    }

    fn adopt_house_rules(&self, tx: &mut Tx, file: Option<&str>) -> Outcome {
        let house = HouseRules::read(file)?;
        house.pact_weapon().0.check()?;
        tx.fifth.house.set(house);
        Ok(())
    }

    fn forbids(&self, state: &State, id: CreatureId, deed: Deed) -> Option<Message> {
        if state.is_unaffected(id) {
            return None;
        }
        conditions::forbids(state, id, deed)
            .or_else(|| body::immobility(state, id, deed))
            .or_else(|| surprise::forbids(state, id))
    }

    fn is_immune(&self, state: &State, id: CreatureId, ailment: Ailment) -> bool {
        body::is_immune(state, id, ailment)
    }

    fn has_sense(&self, state: &State, id: CreatureId, sense: Sense) -> bool {
        body::has_sense(state, id, sense)
    }

    fn modify(&self, state: &State, id: CreatureId, what: Quantity, value: Number) -> Number {
        match what {
            Quantity::Stat("ac") => {
                let ac =
                    value + attack::armour_gain(state, id) + state.stat_modifier(id, "defence");
                lingering::at_least(state, id, ac)
            }
            Quantity::Stat("max_hp") => conditions::max_hp(state, id, value),
            _ => value,
        }
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        if matches!(event, Event::TurnEnded(_) | Event::ClockMoves | Event::FightEnded) {
            tx.fifth.moment.set(Moment::default());
            tx.fifth.chances = Table::default();
        }
        let parts = [
            dying::after,
            conditions::after,
            concentration::after,
            instances::after,
            saves::after,
            powers::after,
            surprise::after,
            lair::after,
            experience::after,
        ];
        parts.into_iter().try_for_each(|after| after(tx, event))?;
        hooks::sources().try_for_each(|source| source.after(tx, event))
    }

    fn card(&self, state: &State, id: CreatureId, card: &mut Card) {
        report::card(state, id, card);
        hooks::sources().for_each(|source| source.card(state, id, card));
    }

    fn details(&self, state: &State, id: CreatureId) -> Vec<Section> {
        let mut sections = report::details(state, id);
        sections.extend(hooks::sources().flat_map(|source| source.details(state, id)));
        sections
    }

    fn fact<'a>(&self, line: &'a Message) -> Option<Fact<'a>> {
        report::fact(line).or_else(|| rewind::fact(line))
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        extend_json(json, report::creature_json(state, id));
        hooks::sources().for_each(|source| source.creature_json(state, id, json));
    }
}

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
        lingering::heal(tx, target, amount)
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
