//! Typed damage: immunity, resistance, vulnerability and temporary HP.

use serde::{Deserialize, Serialize};

use super::sheet::{Damage, Defence};
use super::{conditions, hooks, stat_block};
use crate::command::{Kind, check_name, command, same_name};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Blow, Handler, Outcome, Qualities, Tx};
use crate::rules::shared::amounts;
use crate::world::CreatureId;

const WEAPON_TYPES: [&str; 3] = ["bludgeoning", "piercing", "slashing"];

command! {
    pub struct DealDamage("damage") {
        damage: amounts::Damage = group(amounts::Damage::parameters()),
        critical: bool = flag(),
        magical: bool = flag(),
        silver: bool = flag(),
        crushing: bool = flag(),
        spell: Option<i64> = keyed(Kind::Whole(0, 9)),
    }

    pub struct GiveTempHp("temp") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        amount: Dice = arg(Kind::Amount),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(damage), Handler::of(temp)]
}

fn damage(tx: &mut Tx, command: DealDamage) -> Outcome {
    let DealDamage { damage, critical, magical, silver, crushing, spell } = command;
    let spell = spell.map(|level| level as u8);
    let source = Source { by: damage.by, critical, magical, silver, crushing, spell, held: false };
    amounts::damage(tx, damage, source.qualities())
}

/// Where damage comes from, as far as defences and features care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub by: Option<CreatureId>,
    pub critical: bool,
    pub magical: bool,
    pub silver: bool,
    pub crushing: bool,
    /// The level of the spell that it is.
    pub spell: Option<u8>,
    /// Whether `by` must concentrate on the effects that it gives.
    pub held: bool,
}

impl Source {
    pub fn by(id: CreatureId) -> Self {
        Self { by: Some(id), ..Self::default() }
    }

    fn qualities(&self) -> Qualities {
        Qualities {
            critical: self.critical,
            magical: self.magical || self.spell.is_some(),
            silver: self.silver,
            crushing: self.crushing,
            spell_level: self.spell,
        }
    }

    /// Rolls each part, with twice the dice for a critical hit.
    pub fn roll(&self, tx: &mut Tx, parts: &[Damage]) -> Outcome<Vec<Blow>> {
        let roll = |Damage(dice, kind): &Damage| {
            let dice = if self.critical { dice.doubled() } else { dice.clone() };
            let kind = tx.ruleset.damage_type(kind);
            let roller = self.by.filter(|by| tx.creatures.contains(by));
            let amount = tx.roll_amount(&dice, roller, msg!("roll-damage"))?;
            Ok(Blow { amount, kind, by: self.by, qualities: self.qualities(), parts: Vec::new() })
        };
        parts.iter().map(roll).collect()
    }
}

/// The level of the spell behind a blow: as marked, else the one that its dealer has just cast.
pub fn spell_level(state: &State, blow: &Blow) -> Option<u8> {
    let casting = state.fifth.moment.casting.as_ref().filter(|casting| Some(casting.by) == blow.by);
    blow.qualities.spell_level.or(casting.map(|casting| casting.level))
}

/// Deals the parts of one hit as one blow, so that it asks for one save and counts one failure.
pub fn deal(tx: &mut Tx, target: CreatureId, parts: &[Blow], half: bool) -> Outcome {
    match Blow::joined(parts) {
        Some(blow) => tx.harm(target, &blow.halved_if(half)),
        None => Ok(()),
    }
}

impl Defence {
    pub(super) fn stops(&self, blow: &Blow) -> bool {
        let gets_past =
            self.nonmagical && blow.qualities.magical || self.nonsilver && blow.qualities.silver;
        let is_of_kind = |kind: &str| same_name(kind, &self.kind);
        !gets_past && (self.kind == "all" || blow.kind.as_deref().is_some_and(is_of_kind))
    }

    pub(super) fn label(&self) -> Message {
        let kind = Arg::term("damage", &self.kind);
        msg!("fifth-defence", kind = kind, nonmagical = self.nonmagical, nonsilver = self.nonsilver)
    }
}

/// What the creature's defences let through of a blow.
pub fn after_defences(state: &State, id: CreatureId, blow: &Blow) -> i64 {
    blow.by_type().iter().map(|part| part_after_defences(state, id, part)).sum()
}

fn part_after_defences(state: &State, id: CreatureId, blow: &Blow) -> i64 {
    let sheet = stat_block(state, id);
    let any = |defences: &[Defence]| defences.iter().any(|defence| defence.stops(blow));
    let resists = any(&sheet.resist)
        || conditions::resists_all(state, id)
        || hooks::sources().any(|source| source.resists(state, id, blow));
    let amount = if resists { blow.amount / 2 } else { blow.amount };
    match (any(&sheet.immune), any(&sheet.vulnerable)) {
        (true, _) => 0,
        (false, true) => amount * 2,
        (false, false) => amount,
    }
}

fn meet_defences(tx: &mut Tx, id: CreatureId, blow: &Blow) -> i64 {
    let left = part_after_defences(tx, id, blow);
    if left != blow.amount {
        let kind = Arg::term("damage", blow.kind.as_deref().unwrap_or("all"));
        let how = if left > blow.amount {
            "vulnerable"
        } else if left == 0 && blow.amount > 1 {
            "immune"
        } else {
            "resists"
        };
        tx.log_public_if_party(
            id,
            msg!(
                "fifth-log-defence",
                who = tx.who(id),
                how = how,
                kind = kind,
                from = blow.amount,
                to = left
            ),
        );
    }
    left
}

/// What is left for HP to take.
pub fn absorb(tx: &mut Tx, id: CreatureId, blow: &Blow) -> i64 {
    let amount: i64 = blow.by_type().iter().map(|part| meet_defences(tx, id, part)).sum();
    let temp = temp_hp(tx, id);
    let absorbed = amount.clamp(0, temp);
    if absorbed > 0 {
        write_temp_hp(tx, id, temp - absorbed);
    }
    amount - absorbed
}

pub fn temp_hp(state: &State, id: CreatureId) -> i64 {
    state.fifth.temp_hp.get(&id).copied().unwrap_or(0)
}

fn write_temp_hp(tx: &mut Tx, id: CreatureId, to: i64) {
    tx.log_public_if_party(
        id,
        msg!("fifth-log-temp", who = tx.who(id), from = temp_hp(tx, id), to = to),
    );
    tx.fifth.temp_hp.put(id, to);
}

/// Temporary HP never add up: the higher stands.
pub fn grant_temp_hp(tx: &mut Tx, id: CreatureId, amount: i64) {
    write_temp_hp(tx, id, amount.max(temp_hp(tx, id)));
}

fn temp(tx: &mut Tx, GiveTempHp { who, amount }: GiveTempHp) -> Outcome {
    let amount = tx.roll_amount(&amount, None, msg!("fifth-roll-temp"))?;
    who.into_iter().for_each(|id| grant_temp_hp(tx, id, amount));
    Ok(())
}

/// `set WHO resist "fire, cold"`. `none` clears the list, and a condition can be an immunity.
pub fn set_defence(tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome {
    let ruleset = *tx.ruleset;
    let sheet = tx.fifth.sheets.edit(id);
    let list = match key {
        "resist" => &mut sheet.resist,
        "immune" => &mut sheet.immune,
        _ => &mut sheet.vulnerable,
    };
    let text = value.to_lowercase().replace("non-", "non").replace("non mag", "nonmag");
    let nonmagical = text.contains("nonmag");
    let nonsilver = text.contains("silver") || text.contains("argent");
    // "fire from nonmagical weapons": only what comes before the qualifier names types.
    let words = text.split([' ', ',']).filter(|word| !["", "and", "et"].contains(word));
    let is_qualifier =
        |word: &str| word == "from" || word.starts_with("nonmag") || word.starts_with("nonsilver");
    let mut kinds: Vec<_> = words.take_while(|word| !is_qualifier(word)).collect();
    if kinds.is_empty() {
        check_name(&text.replace(',', ""))?;
        kinds.extend(WEAPON_TYPES);
    }
    for typed in kinds {
        check_name(typed)?;
        let kind = ruleset.spelling("damage", typed);
        let condition = ruleset.canonical("effect", typed);
        let is_condition = key == "immune" && ruleset.canonical("damage", typed).is_none();
        if ["none", "aucun", "aucune"].contains(&typed) {
            list.clear();
            sheet.condition_immunities.retain(|_| key != "immune");
        } else if let Some(name) = condition.filter(|_| is_condition) {
            sheet.condition_immunities.retain(|other| other != name);
            sheet.condition_immunities.push(name.to_owned());
        } else {
            list.retain(|other| other.kind != kind);
            list.push(Defence { kind, nonmagical, nonsilver });
        }
    }
    Ok(())
}
