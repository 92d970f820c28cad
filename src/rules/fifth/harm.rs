//! Typed damage: immunity, resistance, vulnerability and temporary HP.

use serde::{Deserialize, Serialize};

use super::sheet::{Damage, Defence};
use super::{block, conditions, warlock};
use crate::command::{Args, Kind, Syntax, check_name, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Blow, Command, Outcome, Tx};
use crate::rules::shared::amounts;
use crate::world::CreatureId;

pub const CRITICAL: &str = "critical";
pub const MAGICAL: &str = "magical";
const SILVER: &str = "silver";
pub const CRUSHING: &str = "crushing";
/// The sum of several types, each of which has met the defences already.
const MIXED: &str = "mixed";
/// The marks of a spell's damage, by its level.
const SPELLS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
const WEAPON_TYPES: [&str; 3] = ["bludgeoning", "piercing", "slashing"];

pub fn commands() -> Vec<Command> {
    let flags = [CRITICAL, MAGICAL, SILVER, CRUSHING];
    let syntax = flags.into_iter().fold(amounts::damage_syntax(), Syntax::flag);
    let temp_syntax = Syntax::new("temp").arg("who", Kind::Creatures).arg("amount", Kind::Amount);
    vec![
        Command::new(syntax.keyed("spell", Kind::Whole(0, 9)), |tx, args| {
            amounts::damage(
                tx,
                crate::command::Argument::take(args, "")?,
                Source::read(args).marks(),
            )
        }),
        Command::new(temp_syntax, temp),
    ]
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

    pub fn read(args: &Args) -> Self {
        let [critical, magical, silver, crushing] =
            [CRITICAL, MAGICAL, SILVER, CRUSHING].map(|flag| args.has(flag));
        let spell = args.get::<i64>("spell").and_then(|level| level.try_into().ok());
        Self { by: args.get("by"), critical, magical, silver, crushing, spell, held: false }
    }

    fn marks(&self) -> Vec<&'static str> {
        let flags = [
            (self.critical, CRITICAL),
            (self.magical || self.spell.is_some(), MAGICAL),
            (self.silver, SILVER),
            (self.crushing, CRUSHING),
        ];
        let spell = self.spell.and_then(|level| SPELLS.get(usize::from(level)).copied());
        flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).chain(spell).collect()
    }

    /// Rolls each part, with twice the dice for a critical hit.
    pub fn roll(&self, tx: &mut Tx, parts: &[Damage]) -> Outcome<Vec<Blow>> {
        let roll = |Damage(dice, kind): &Damage| {
            let dice = if self.critical { dice.doubled() } else { dice.clone() };
            let kind = (!kind.is_empty()).then(|| tx.ruleset.spelling("damage", kind));
            let roller = self.by.filter(|by| tx.creatures.contains(by));
            let amount = tx.roll_amount(&dice, roller, msg!("roll-damage"))?;
            Ok(Blow { amount, kind, by: self.by, marks: self.marks() })
        };
        parts.iter().map(roll).collect()
    }
}

/// The level of the spell behind a blow: as marked, else the one that its dealer has just cast.
pub fn spell_level(state: &State, blow: &Blow) -> Option<u8> {
    let marked = (0..).zip(SPELLS).find(|(_, mark)| blow.marks.contains(mark));
    let casting = state.fifth.moment.casting.as_ref().filter(|casting| Some(casting.by) == blow.by);
    marked.map(|(level, _)| level).or(casting.map(|casting| casting.level))
}

/// Deals the parts of one hit as one blow, so that it asks for one save and counts one failure.
pub fn deal(tx: &mut Tx, target: CreatureId, parts: &[Blow], half: bool) -> Outcome {
    let parts: Vec<_> = parts.iter().map(|part| part.halved_if(half)).collect();
    match &parts[..] {
        [] => Ok(()),
        [only] => tx.harm(target, only),
        [first, ..] => {
            let amount = parts.iter().map(|part| meet_defences(tx, target, part)).sum();
            let marks = [&first.marks[..], &[MIXED]].concat();
            tx.harm(target, &Blow { amount, kind: None, by: first.by, marks })
        }
    }
}

impl Defence {
    pub(super) fn stops(&self, blow: &Blow) -> bool {
        let gets_past = self.nonmagical && blow.marks.contains(&MAGICAL)
            || self.nonsilver && blow.marks.contains(&SILVER);
        let is_of_kind = |kind: &String| same_name(kind, &self.kind);
        !gets_past && (self.kind == "all" || blow.kind.as_ref().is_some_and(is_of_kind))
    }

    pub(super) fn label(&self) -> Message {
        let kind = Arg::term("damage", &self.kind);
        msg!("fifth-defence", kind = kind, nonmagical = self.nonmagical, nonsilver = self.nonsilver)
    }
}

pub fn after_defences(state: &State, id: CreatureId, blow: &Blow) -> i64 {
    if blow.marks.contains(&MIXED) {
        return blow.amount;
    }
    let sheet = block(state, id);
    let any = |defences: &[Defence]| defences.iter().any(|defence| defence.stops(blow));
    let resists = any(&sheet.resist)
        || conditions::resists_all(state, id)
        || warlock::resists(state, id, blow);
    let amount = if resists { blow.amount / 2 } else { blow.amount };
    match (any(&sheet.immune), any(&sheet.vulnerable)) {
        (true, _) => 0,
        (false, true) => amount * 2,
        (false, false) => amount,
    }
}

fn meet_defences(tx: &mut Tx, id: CreatureId, blow: &Blow) -> i64 {
    let left = after_defences(tx, id, blow);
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
    let (amount, temp) = (meet_defences(tx, id, blow), temp_hp(tx, id));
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

fn temp(tx: &mut Tx, args: &Args) -> Outcome {
    let amount = tx.roll_amount(&args.need("amount")?, None, msg!("fifth-roll-temp"))?;
    args.need::<Vec<CreatureId>>("who")?.into_iter().for_each(|id| grant_temp_hp(tx, id, amount));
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
    let (nonmagical, nonsilver) =
        (text.contains("nonmag"), text.contains("silver") || text.contains("argent"));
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
        let (kind, condition) =
            (ruleset.spelling("damage", typed), ruleset.canonical("effect", typed));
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
