//! Who can work magic: roles, the spells that a character knows, and the GM's notes on them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cost::{Design, Outline, Points};
use super::season::Season;
use crate::command::{Kind, Refusal, command, refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Outcome, Tx};
use crate::rules::shared::add::{self, Add};
use crate::world::CreatureId;

/// The stats that count as 0 until a creature gains some.
pub const COUNTERS: [&str; 4] = ["rupture", "prayers", "harmony", "resilience"];

/// The keys of `set` that take the GM's own words.
pub const NOTES: [&str; 4] = ["talisman", "liturgy", "wound", "aggravation"];

command! {
    pub struct AddWithRole("add") {
        add: Add = group(Add::parameters()),
        role: Option<String> = maybe(Kind::Choice(&["priestess", "sorcerer"])),
    }

    pub struct Learn("learn") {
        who: CreatureId = arg(Kind::Creature),
        outline: Outline = group(Outline::parameters()),
        points: Points = group(Points::parameters()),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(add_with_role), Handler::of(learn)]
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Guardian(Season),
    Priestess,
    Sorcerer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// Each with its usual costs, the last one cast first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<Design>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<String, String>,
}

impl Sheet {
    pub fn check(&self) -> Result<(), Refusal> {
        if let Some(Role::Guardian(season)) = self.role {
            season.of_the_year()?;
        }
        self.spells.iter().try_for_each(Design::check)
    }
}

impl Role {
    pub fn of(state: &State, id: CreatureId) -> Option<Self> {
        state.espri.sheets.get(&id)?.role
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Guardian(_) => "guardian",
            Self::Priestess => "priestess",
            Self::Sorcerer => "sorcerer",
        }
    }

    /// The Season whose magic it harvests.
    pub fn season(self) -> Option<Season> {
        match self {
            Self::Guardian(season) => Some(season),
            Self::Priestess => Some(Season::Time),
            Self::Sorcerer => None,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Guardian(season) => msg!("espri-guardian", season = season.word()),
            other => Message::plain(Arg::term("word", other.word())),
        }
    }

    /// `priestess`, `sorcerer`, `none`, or a Guardian's Season.
    fn read(state: &State, typed: &str) -> Result<Option<Self>, Refusal> {
        Ok(match state.ruleset.canonical("role", typed) {
            Some("priestess") => Some(Self::Priestess),
            Some("sorcerer") => Some(Self::Sorcerer),
            Some(_) => None,
            None => match Season::read(state, typed) {
                Ok(season) => Some(Self::Guardian(season.of_the_year()?)),
                Err(_) => refuse!("espri-error-role", word = typed),
            },
        })
    }
}

pub fn known_spells(state: &State, id: CreatureId) -> &[Design] {
    state.espri.sheets.get(&id).map_or(&[], |sheet| &sheet.spells)
}

/// Brings a spell to the head of the list. One that is known keeps its usual costs.
pub fn recall(tx: &mut Tx, id: CreatureId, design: &Design) {
    let is_same = |known: &&Design| {
        same_name(&known.name, &design.name)
            && (known.season, known.subtlety) == (design.season, design.subtlety)
    };
    let usual = known_spells(tx, id).iter().find(is_same).unwrap_or(design).clone();
    remember(tx, id, &usual);
}

fn remember(tx: &mut Tx, id: CreatureId, design: &Design) {
    let spells = &mut tx.espri.sheets.edit(id).spells;
    spells.retain(|known| !same_name(&known.name, &design.name));
    spells.insert(0, design.clone());
}

/// Why the creature could not know this spell, if it could not.
fn objection_to_knowing(
    state: &State,
    id: CreatureId,
    design: &Design,
) -> Result<Option<Message>, Refusal> {
    let who = state.who(id);
    let stat = match Role::of(state, id) {
        None => return Ok(Some(msg!("espri-error-no-role", who = who))),
        Some(Role::Sorcerer) => return Ok(None),
        Some(Role::Priestess) => "devotion",
        Some(Role::Guardian(own)) if own == design.season => own.word(),
        Some(Role::Guardian(own)) => {
            return Ok(Some(msg!(
                "espri-error-season",
                who = who,
                own = own,
                season = design.season
            )));
        }
    };
    let score = state.need_stat(id, stat)?.floor();
    let subtlety = design.subtlety;
    let stat = Arg::term("stat", stat);
    Ok((score <= subtlety).then(|| {
        msg!("espri-error-subtlety", who = who, stat = stat, score = score, subtlety = subtlety)
    }))
}

/// Why the creature may not use this spell now, by keywords or by a Ritual, if it may not.
pub fn objection_to_using(
    state: &State,
    id: CreatureId,
    design: &Design,
) -> Result<Option<Message>, Refusal> {
    let season = design.season;
    let subtlety = design.subtlety;
    let nymph = state.espri.board.quadrant(season).nymph;
    let is_behind = matches!(Role::of(state, id), Some(Role::Guardian(_))) && nymph < subtlety;
    let behind = is_behind
        .then(|| msg!("espri-error-nymph", season = season, nymph = nymph, subtlety = subtlety));
    Ok(state.forbids(id, Deed::Act).or(objection_to_knowing(state, id, design)?).or(behind))
}

pub fn set(tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
    match key {
        "guardian" => {
            let season = Season::read(tx, value)?.of_the_year()?;
            tx.espri.sheets.edit(id).role = Some(Role::Guardian(season));
        }
        "role" => tx.espri.sheets.edit(id).role = Role::read(tx, value)?,
        _ if !NOTES.contains(&key) => return Ok(false),
        _ if value.is_empty() => drop(tx.espri.sheets.edit(id).notes.remove(key)),
        _ => drop(tx.espri.sheets.edit(id).notes.insert(key.to_owned(), value.to_owned())),
    }
    Ok(true)
}

/// `priestess` and `sorcerer` stand alone, where every other key has a value.
fn add_with_role(tx: &mut Tx, AddWithRole { mut add, role }: AddWithRole) -> Outcome {
    add.overrides.extend(role.map(|role| ("role".to_owned(), role)));
    add::add(tx, add)
}

fn learn(tx: &mut Tx, Learn { who: id, outline, points }: Learn) -> Outcome {
    let design = Design::read(tx, &outline, &points)?;
    objection_to_knowing(tx, id, &design)?
        .map_or(Ok(()), |cause| tx.refuse_unless_waived(cause))?;
    remember(tx, id, &design);
    tx.log_secret(msg!(
        "espri-log-learn",
        who = tx.who(id),
        spell = &design.name,
        summary = design.summary()
    ));
    Ok(())
}
