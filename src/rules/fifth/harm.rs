//! Typed damage: immunity, resistance and vulnerability.

use serde::{Deserialize, Serialize};

use super::hooks::Trigger;
use super::landing::{Landing, Shares};
use super::sheet::{Damage, Defence};
use super::{bonds, conditions, hooks, stat_block, targets, temp_hp};
use crate::command::{Kind, check_name, command, same_name};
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
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(damage)]
}

fn damage(tx: &mut Tx, command: DealDamage) -> Outcome {
    let DealDamage { mut damage, critical, magical, silver, crushing, spell } = command;
    let away: Vec<_> =
        damage.who.iter().copied().filter(|&id| conditions::away(tx, id).is_some()).collect();
    if damage.by.is_some() {
        damage.who = targets::keep_the_present(tx, &damage.who)?;
        damage.half.retain(|id| damage.who.contains(id) || !away.contains(id));
    } else if !away.is_empty() {
        // With no dealer it is the GM's own doing, which can follow a creature anywhere.
        tx.notice(msg!("fifth-notice-harmed-away", who = tx.who_all(&away)));
    }
    let spell = spell.map(|level| level as u8);
    let source =
        Source { by: damage.by, critical, magical, silver, crushing, spell, ..Source::default() };
    let amount = tx.roll_amount(&damage.amount, None, msg!("roll-damage"))?;
    let landing = Landing {
        source,
        damage: vec![RolledDamage { amount, kind: damage.kind.clone().unwrap_or_default() }],
        targets: damage.who.clone(),
        shares: Shares { half: damage.half.clone(), spare: Vec::new() },
        ..Landing::default()
    };
    landing.land_by(tx, |tx| amounts::deal(tx, damage, amount, source.qualities()))?;
    match landing.targets[..] {
        [target] if spell.is_none() => {
            hooks::trigger(tx, Trigger::BlowTold { by: source.by, target })
        }
        _ => Ok(()),
    }
}

/// One part of a hit, once its dice have been rolled. The type may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RolledDamage {
    pub amount: i64,
    pub kind: String,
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
    /// Whether it is known to come from no weapon, as a breath does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub weaponless: bool,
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
            weaponless: self.weaponless,
            spell_level: self.spell,
        }
    }

    /// Rolls each part, with twice the dice for a critical hit.
    pub fn roll(&self, tx: &mut Tx, parts: &[Damage]) -> Outcome<Vec<RolledDamage>> {
        let roller = self.by.filter(|by| tx.creatures.contains(by));
        let mut rolled = Vec::new();
        for Damage(dice, kind) in parts {
            let doubled = self.critical.then(|| dice.doubled());
            let amount =
                tx.roll_amount(doubled.as_ref().unwrap_or(dice), roller, msg!("roll-damage"))?;
            rolled.push(RolledDamage { amount, kind: kind.clone() });
        }
        Ok(rolled)
    }

    pub fn blow(&self, state: &State, parts: &[RolledDamage]) -> Option<Blow> {
        let blow = |part: &RolledDamage| Blow {
            kind: state.ruleset.damage_type(&part.kind),
            by: self.by,
            qualities: self.qualities(),
            ..Blow::of(part.amount)
        };
        match parts {
            [only] => Some(blow(only)),
            _ => Blow::joined(&parts.iter().map(blow).collect::<Vec<_>>()),
        }
    }
}

/// The level of the spell behind a blow: as marked, else the one that its dealer has just cast.
pub fn spell_level(state: &State, blow: &Blow) -> Option<u8> {
    let casting = state.fifth.moment.casting.as_ref().filter(|casting| Some(casting.by) == blow.by);
    blow.qualities.spell_level.or(casting.map(|casting| casting.level))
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

/// The same, type by type.
pub fn parts_after_defences(state: &State, id: CreatureId, blow: &Blow) -> Vec<RolledDamage> {
    let left = |part: &Blow| RolledDamage {
        amount: part_after_defences(state, id, part),
        kind: part.kind.as_deref().unwrap_or_default().to_owned(),
    };
    blow.by_type().iter().map(left).collect()
}

fn part_after_defences(state: &State, id: CreatureId, blow: &Blow) -> i64 {
    let sheet = stat_block(state, id);
    let any = |defences: &[Defence]| defences.iter().any(|defence| defence.stops(blow));
    let resists = any(&sheet.resist)
        || conditions::resists_all(state, id)
        || hooks::sources().any(|source| source.resists(state, id, blow));
    let amount = if resists { blow.amount / 2 } else { blow.amount };
    let lent = || bonds::on(state, id).iter().map(|bond| &bond.lasting);
    let is_immune = any(&sheet.immune) || lent().any(|lasting| any(&lasting.immune));
    let is_vulnerable = any(&sheet.vulnerable) || lent().any(|lasting| any(&lasting.vulnerable));
    match (is_immune, is_vulnerable) {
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
    let amount = blow.by_type().iter().map(|part| meet_defences(tx, id, part)).sum();
    temp_hp::absorb(tx, id, amount)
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
    let mut unknown = Vec::new();
    for typed in kinds {
        check_name(typed)?;
        let kind = ruleset.spelling("damage", typed);
        let condition = ruleset.canonical("effect", typed);
        let is_condition = key == "immune" && ruleset.canonical("damage", typed).is_none();
        if is_none(typed) {
            list.clear();
            sheet.condition_immunities.retain(|_| key != "immune");
        } else if let Some(name) = condition.filter(|_| is_condition) {
            sheet.condition_immunities.retain(|other| other != name);
            sheet.condition_immunities.push(name.to_owned());
        } else {
            unknown.extend(ruleset.canonical("damage", typed).is_none().then_some(typed));
            list.retain(|other| other.kind != kind);
            list.push(Defence { kind, nonmagical, nonsilver });
        }
    }
    for kind in unknown {
        tx.notice(msg!("fifth-notice-own-type", kind = kind));
    }
    Ok(())
}

pub fn is_none(word: &str) -> bool {
    ["none", "aucun", "aucune"].iter().any(|none| none.eq_ignore_ascii_case(word))
}
