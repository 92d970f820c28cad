//! The Fiend.

use serde::{Deserialize, Serialize};

use super::{charisma, has, level};
use crate::command::refuse;
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::fifth::conditions::Affliction;
use crate::rules::fifth::harm::Source;
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::sheet::{Damage, Defence, known};
use crate::rules::fifth::{Volley, has_flag, temp_hp};
use crate::rules::kit::{Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::rules::{State, turns};
use crate::world::{CreatureId, Edge};

pub const HURLED: &str = "Hurled Through Hell";
const BLESSING: &str = "dark-ones-blessing";

/// The warlock has dropped a creature to 0 HP.
pub fn grant_blessing(tx: &mut Tx, by: CreatureId, fallen: CreatureId) {
    let gift = (charisma(tx, by) + level(tx, by)).max(1);
    if has(tx, by, BLESSING) && tx.are_hostile(by, fallen) && gift > temp_hp::left(tx, by) {
        tx.log_public(msg!(
            "fifth-roll-of",
            who = tx.who(by),
            what = Arg::term("feature", BLESSING)
        ));
        temp_hp::grant(tx, by, gift, None);
    }
}

pub fn choose_resistance(tx: &mut Tx, usage: &Use) -> Outcome {
    let Some(typed) = &usage.choice else { refuse!("error-needs-word", word = "TYPE") };
    let ward =
        Defence { kind: known("damage", typed)?.to_owned(), nonmagical: true, nonsilver: true };
    if ward.kind == "all" {
        refuse!("fifth-error-one-type");
    }
    tx.log_public_if_party(
        usage.by,
        msg!("fifth-log-wards", who = tx.who(usage.by), wards = ward.label()),
    );
    tx.fifth.warlocks.edit(usage.by).resistances = vec![ward];
    Ok(())
}

pub fn hurl(tx: &mut Tx, usage: &Use) -> Outcome {
    let target = usage.target(tx)?;
    let end = turns::next_turn(tx, usage.by, Edge::End);
    Affliction::away(HURLED, end).inflict(tx, target)?;
    tx.schedule(Some(target), end, Return(usage.by));
    Ok(())
}

/// The way back from where this warlock sent the creature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Return(CreatureId);

impl Return {
    fn label() -> Message {
        Message::plain(Arg::term("feature", "hurl-through-hell"))
    }
}

impl Timed for Return {
    // Before the effect ends, which would take this entry with it.
    fn phase(&self) -> Phase {
        Phase::Beat
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        if has_flag(tx, id, "fiend") || tx.is_dead(id) {
            return Ok(());
        }
        let horror = vec![Damage(Dice::of(10, 10), "psychic".into())];
        let volley = Volley::of(horror, Self::label(), Source::by(self.0), vec![id]);
        // Faces typed with the command are the answer that the prompt would ask for.
        if tx.has_typed_faces() {
            return volley.launch(tx);
        }
        tx.fall_due(id, volley);
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Danger.public(Self::label())
    }
}
