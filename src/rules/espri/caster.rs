//! Who can work magic: roles, the spells that a character knows, and the GM's notes on them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cost::{Design, Outline, Points};
use super::season::Season;
use crate::command::fold;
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

fn known_spell<'a>(state: &'a State, id: CreatureId, name: &str) -> Option<&'a Design> {
    known_spells(state, id).iter().find(|known| same_name(&known.name, name))
}

/// One that `learn` or the library has taught. Its Season and Subtlety are settled.
fn learnt_spell<'a>(state: &'a State, id: CreatureId, name: &str) -> Option<&'a Design> {
    let improvised = state.espri.improvised.get(&id);
    let is_improvised = improvised.is_some_and(|names| names.contains(&fold(name)));
    known_spell(state, id, name).filter(|_| !is_improvised)
}

/// Brings a spell to the head of the list. One that is known keeps its usual costs.
pub fn recall(tx: &mut Tx, id: CreatureId, design: &Design) -> Outcome {
    let is_learnt = learnt_spell(tx, id, &design.name).is_some();
    match known_spell(tx, id, &design.name).cloned() {
        Some(known) if is_learnt || known.has_outline_of(design) => remember(tx, id, &known),
        earlier => {
            if let Some(earlier) = earlier {
                tx.notice(msg!(
                    "espri-notice-reshaped",
                    who = tx.who(id),
                    spell = &design.name,
                    was = earlier.summary(),
                    now = design.summary()
                ));
            }
            tx.espri.improvised.edit(id).insert(fold(&design.name));
            remember(tx, id, design)
        }
    }
}

fn remember(tx: &mut Tx, id: CreatureId, design: &Design) -> Outcome {
    if known_spell(tx, id, &design.name).is_none() {
        tx.expect_room(id, "espri-spells", known_spells(tx, id).len())?;
    }
    let spells = &mut tx.espri.sheets.edit(id).spells;
    spells.retain(|known| !same_name(&known.name, &design.name));
    spells.insert(0, design.clone());
    Ok(())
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
    let learnt = learnt_spell(state, id, &design.name);
    let reshaped = learnt.filter(|learnt| !learnt.has_outline_of(design)).map(|learnt| {
        let summary = learnt.summary();
        msg!("espri-error-reshaped", who = state.who(id), spell = &learnt.name, summary = summary)
    });
    let unknowable = objection_to_knowing(state, id, design)?;
    Ok(state.forbids(id, Deed::Act).or(unknowable).or(reshaped).or(behind))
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
    let is_role = |key: &str| matches!(tx.ruleset.canonical("key", key), Some("guardian" | "role"));
    let roles = add.overrides.iter().filter(|(key, _)| is_role(key)).count();
    if roles + usize::from(role.is_some()) > 1 {
        tx.notice(msg!("espri-notice-roles"));
    }
    add.overrides.extend(role.map(|role| ("role".to_owned(), role)));
    add::add(tx, add)
}

fn learn(tx: &mut Tx, Learn { who: id, outline, points }: Learn) -> Outcome {
    let design = Design::read(tx, &outline, &points)?;
    objection_to_knowing(tx, id, &design)?
        .map_or(Ok(()), |cause| tx.refuse_unless_waived(cause))?;
    remember(tx, id, &design)?;
    if let Some(improvised) = tx.espri.improvised.get_mut(&id) {
        improvised.remove(&fold(&design.name));
    }
    tx.log_secret(msg!(
        "espri-log-learn",
        who = tx.who(id),
        spell = &design.name,
        summary = design.summary()
    ));
    Ok(())
}
