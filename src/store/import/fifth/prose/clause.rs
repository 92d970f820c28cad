//! A wording that was found, and the figures and names in it.

use super::matching::Found;
use crate::dice::Dice;
use crate::rules::fifth::effects::{Ending, Occasion, Restriction, Rolls, Size};
use crate::rules::fifth::sheet::{Damage, Lasts};

const ROUNDS_A_MINUTE: u16 = 10;

#[derive(Clone, Debug)]
pub struct Clause<Meaning> {
    pub meaning: Meaning,
    /// Its first token, and the one after its last.
    pub start: usize,
    pub end: usize,
    pub(super) found: Vec<Found>,
}

impl<Meaning> Clause<Meaning> {
    /// The entries of one list that it names.
    pub fn keys(&self, of: &str) -> Vec<&'static str> {
        let key = |found: &Found| match found {
            Found::Entry { list, key } if *list == of => Some(*key),
            _ => None,
        };
        self.found.iter().filter_map(key).collect()
    }

    pub fn key(&self, of: &str) -> Option<&'static str> {
        self.keys(of).first().copied()
    }

    pub fn names(&self, of: &str) -> Vec<String> {
        self.keys(of).into_iter().map(str::to_owned).collect()
    }

    pub fn number(&self) -> Option<i32> {
        self.numbers().next()
    }

    /// In figures or in letters.
    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        self.found.iter().filter_map(|found| match found {
            Found::Number(number) => Some(*number),
            Found::Entry { list: "count" | "often", key } => key.parse().ok(),
            _ => None,
        })
    }

    /// A distance. Metres come with their hundredths or tenths, and 1.5 of them make 5 feet.
    pub fn feet(&self) -> Option<u16> {
        let mut numbers = self.numbers().map(i64::from);
        let whole = numbers.next()?;
        let feet = match (self.key("metres"), numbers.next().unwrap_or(0)) {
            (None, _) => whole,
            (Some(_), tenths @ ..10) => (whole * 10 + tenths) / 3,
            (Some(_), hundredths) => (whole * 100 + hundredths) / 30,
        };
        feet.try_into().ok()
    }

    pub fn count(&self) -> Option<u8> {
        self.number()?.try_into().ok().filter(|&count| count > 0)
    }

    pub fn amount(&self) -> Option<Dice> {
        self.damage().into_iter().next().map(|part| part.0)
    }

    /// Each amount, with the first type that follows it.
    pub fn damage(&self) -> Vec<Damage> {
        let mut parts: Vec<Damage> = Vec::new();
        for found in &self.found {
            match (found, parts.last_mut()) {
                (Found::Dice(dice), _) => parts.push(Damage(dice.clone(), String::new())),
                (Found::Number(flat), _) => {
                    parts.push(Damage(i64::from(*flat).into(), String::new()))
                }
                (Found::Entry { list: "type", key }, Some(part)) if part.1.is_empty() => {
                    part.1 = (*key).to_owned()
                }
                _ => {}
            }
        }
        parts
    }

    /// The places of the actions that it names.
    pub fn actions(&self) -> Vec<usize> {
        self.actions_around("").0
    }

    /// Those that come before an entry of a list, and those after it.
    pub fn actions_around(&self, divider: &str) -> (Vec<usize>, Vec<usize>) {
        let mut before = Vec::new();
        let mut after = Vec::new();
        let mut is_past = false;
        for found in &self.found {
            match found {
                Found::Action(place) if is_past => after.push(*place),
                Found::Action(place) => before.push(*place),
                Found::Entry { list, .. } if *list == divider => is_past = true,
                _ => {}
            }
        }
        (before, after)
    }

    pub fn lasts(&self) -> Option<Lasts> {
        let count = || u16::try_from(self.number()?).ok();
        Some(match self.key("turn").or(self.key("unit"))? {
            "end" => Lasts::NextTurn,
            "start" => Lasts::NextTurnStart,
            "user end" => Lasts::UserNextTurn,
            "user start" => Lasts::UserNextTurnStart,
            "this" => Lasts::ThisTurn,
            "round" => Lasts::Rounds(count()?),
            "minute" if count()? == 1 => Lasts::Rounds(ROUNDS_A_MINUTE),
            "minute" => Lasts::Minutes(count()?),
            "hour" => Lasts::Minutes(count()?.checked_mul(60)?),
            "day" => Lasts::Minutes(count()?.checked_mul(24 * 60)?),
            _ => return None,
        })
    }

    pub fn occasion(&self) -> Option<Occasion> {
        Some(match self.key("occasion")? {
            "start" => Occasion::TurnStart,
            "end" => Occasion::TurnEnd,
            "user start" => Occasion::UserTurnStart,
            "user end" => Occasion::UserTurnEnd,
            "day" => Occasion::Daily,
            _ => return None,
        })
    }

    pub fn ending(&self) -> Option<Ending> {
        Some(match self.key("ending")? {
            "damaged" => Ending::Damaged,
            "harmed" => Ending::HarmedByUserSide,
            "healed" => Ending::Healed,
            "healed by magic" => Ending::HealedByMagic,
            "drops" => Ending::Drops,
            "short rest" => Ending::ShortRest,
            "long rest" => Ending::LongRest,
            "user dies" => Ending::UserDies,
            "user incapacitated" => Ending::UserIncapacitated,
            _ => return None,
        })
    }

    pub fn restriction(&self) -> Option<Restriction> {
        Some(match self.key("restriction")? {
            "actions" => Restriction::Actions,
            "reactions" => Restriction::Reactions,
            "multiattack" => Restriction::Multiattack,
            "moving" => Restriction::Moving,
            "healing" => Restriction::Healing,
            "natural healing" => Restriction::NaturalHealing,
            "full speed" => Restriction::FullSpeed,
            "action and bonus" => Restriction::ActionAndBonus,
            _ => return None,
        })
    }

    /// The d20s that it names. An ability narrows the one that it is named with.
    pub fn rolls(&self) -> Vec<Rolls> {
        let mut rolls = Vec::new();
        let mut ability = None;
        for found in &self.found {
            match *found {
                Found::Entry { list: "ability", key } => ability = Some(key.to_owned()),
                Found::Entry { list: "d20", key } => rolls.extend(d20s(key, ability.take())),
                _ => {}
            }
        }
        rolls
    }

    pub fn size(&self) -> Option<Size> {
        Some(match self.key("size")? {
            "tiny" => Size::Tiny,
            "small" => Size::Small,
            "medium" => Size::Medium,
            "large" => Size::Large,
            "huge" => Size::Huge,
            "gargantuan" => Size::Gargantuan,
            _ => return None,
        })
    }
}

fn d20s(key: &str, ability: Option<String>) -> Vec<Rolls> {
    let of_strength = || Some("str".to_owned());
    match key {
        "attacks" => vec![Rolls::Attacks],
        "weapon attacks" => vec![Rolls::WeaponAttacks],
        "strength attacks" => vec![Rolls::MeleeAttacks],
        "saves" => vec![ability.map_or(Rolls::Saves, Rolls::Save)],
        "checks" => vec![ability.map_or(Rolls::Checks, Rolls::Check)],
        "strength" => {
            [vec![Rolls::MeleeAttacks], d20s("checks", of_strength()), d20s("saves", of_strength())]
                .concat()
        }
        _ => Vec::new(),
    }
}
