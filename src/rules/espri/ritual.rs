//! Rituals, which take time and an Appel in place of gems. They are a Sorcerer's only magic.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::cast;
use super::caster::{self, Role};
use super::cost::{Design, Outline, Points};
use super::season::Season;
use super::spell::{Aim, Spell};
use crate::command::{Kind, Verdict, command, refuse};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Activity, Handler, Interruption, Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle,
    Slot, Timed, Tx, extend_json,
};
use crate::world::{CreatureId, HOUR, Seconds};

command! {
    pub struct StartRitual("ritual") {
        who: CreatureId = arg(Kind::Creature),
        outline: Outline = group(Outline::parameters()),
        cost: i64 = keyed(Kind::COUNT),
        helpers: Option<i64> = keyed(Kind::COUNT),
        extra: Option<i64> = keyed(Kind::Whole(0, limits::DURATION / HOUR)),
        instant: bool = flag(),
        wound: Option<i64> = keyed(Kind::COUNT),
        intensity: Option<i64> = keyed(Kind::COUNT),
        hidden: bool = flag(),
        aim: Aim = group(Aim::parameters()),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(ritual)]
}

/// The preparations, as an activity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ritual(Appel);

/// What decides a Ritual. The rulebook does not say how one is drawn, so the GM names its outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appel {
    spell: Spell,
    length: Option<Seconds>,
    difficulty: i64,
    bonus: i64,
    wound: i64,
}

/// The resistance to a Wound that a Sorcerer has taken for a bonus.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    season: Season,
    intensity: i64,
}

fn ritual(tx: &mut Tx, command: StartRitual) -> Outcome {
    let StartRitual { who: id, cost, instant, intensity, hidden, .. } = command;
    let design = Design::read(tx, &command.outline, &Points { intensity, ..Points::default() })?;
    let difficulty = cost + if hidden { design.hiding_cost(tx) } else { 0 };
    let spell = Spell { hidden, ..Spell::new(tx, id, design, &command.aim) };
    caster::objection_to_using(tx, id, &spell.design)?
        .map_or(Ok(()), |cause| tx.refuse_unless_waived(cause))?;
    let helpers = command.helpers.unwrap_or(0);
    let extra = command.extra.unwrap_or(0);
    let wound = command.wound.unwrap_or(0);
    let is_sorcerer = Role::of(tx, id) == Some(Role::Sorcerer);
    if is_sorcerer && helpers > 0 {
        tx.refuse_unless_waived(msg!("espri-error-alone", who = tx.who(id)))?;
    }
    if !is_sorcerer && (instant || wound > 0) {
        tx.refuse_unless_waived(msg!("espri-error-not-sorcerer", who = tx.who(id)))?;
    }
    let seconds = match (instant, is_sorcerer, extra) {
        (true, _, 0) => 0,
        (true, _, _) => refuse!("espri-error-instant-extra"),
        (false, true, 0) => Seconds::from(*tx.espri.house.sorcery_seconds()),
        (false, true, _) => extra * HOUR,
        (false, false, _) => (spell.design.subtlety + extra) * HOUR,
    };
    let bonus = helpers + extra + wound;
    let line = msg!(
        "espri-log-ritual",
        who = tx.who(id),
        spell = spell.name(),
        length = Arg::Span(seconds),
        difficulty = difficulty,
        bonus = bonus
    );
    tx.interrupt(id, Interruption::NewActivity)?;
    tx.log_public_if_party(id, line);
    if instant {
        pay_for_haste(tx, id)?;
    }
    for (name, value) in [("difficulty", difficulty), ("bonus", bonus), ("seconds", seconds)] {
        tx.figure(name, value);
    }
    let length = command.aim.lasts.map(|length| tx.seconds(length));
    let entry =
        tx.schedule_in(id, seconds, Ritual(Appel { spell, length, difficulty, bonus, wound }));
    if seconds == 0 { tx.fire(entry) } else { Ok(()) }
}

/// A prayer, else a point of Resilience.
fn pay_for_haste(tx: &mut Tx, id: CreatureId) -> Outcome {
    let has_some = |stat: &&str| tx.base_stat(id, stat).is_some_and(|left| left.floor() >= 1);
    match ["prayers", "resilience"].into_iter().find(has_some) {
        Some(stat) => tx.shift_stat(id, stat, -1),
        None => tx.refuse_unless_waived(msg!("espri-error-no-prayer", who = tx.who(id))),
    }
}

fn passes(ruling: &Ruling) -> Outcome<bool> {
    match ruling.verdict {
        Some(Verdict::Pass) => Ok(true),
        Some(Verdict::Fail) => Ok(false),
        Some(Verdict::Told(_)) | None => refuse!("espri-error-outcome"),
    }
}

impl Ritual {
    fn label(&self) -> Message {
        msg!("espri-ritual", spell = self.0.spell.name())
    }
}

impl Timed for Ritual {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        tx.fall_due(slot.owner(), self.0.clone());
        Ok(())
    }

    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        Some(Mark { look: Look::Action, label: self.label(), public: state.is_party(slot.owner()) })
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        Some(Activity::timed(self.0.spell.name(), self.label(), state, slot))
    }

    // The usual line is public, and would name a foe's spell.
    fn interrupted(&self, tx: &mut Tx, slot: Slot, _: Interruption) -> Outcome {
        let id = slot.owner();
        tx.log_public_if_party(id, msg!("log-interrupted", who = tx.who(id), what = self.label()));
        Ok(())
    }
}

impl Appel {
    fn open_wound(&self, tx: &mut Tx, id: CreatureId) {
        if self.wound > 0 {
            tx.fall_due_first(
                id,
                Wound { season: self.spell.design.season, intensity: self.wound },
            );
        }
    }
}

impl Settle for Appel {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let success = passes(ruling)?;
        tx.figure("success", success);
        if success {
            cast::log_cast(tx, id, &self.spell);
            self.spell.clone().begin(tx, id, self.length)?;
        } else {
            tx.log_public_if_party(
                id,
                msg!("espri-log-ritual-fails", who = tx.who(id), spell = self.spell.name()),
            );
        }
        self.open_wound(tx, id);
        Ok(())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let text = msg!(
            "espri-ask-appel",
            who = state.who(id),
            spell = self.spell.name(),
            season = self.spell.design.season,
            difficulty = self.difficulty,
            bonus = self.bonus
        );
        Question::new(msg!("espri-appel", spell = self.spell.name()), text).way([])
    }

    fn json(&self, _: &State, json: &mut Json) {
        let design = &self.spell.design;
        let difficulty = self.difficulty;
        let bonus = self.bonus;
        let season = design.season.word();
        extend_json(
            json,
            json!({ "kind": "appel", "spell": design.name, "season": season, "difficulty": difficulty, "bonus": bonus }),
        );
    }

    fn dropped(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        self.open_wound(tx, id);
        Ok(())
    }
}

impl Settle for Wound {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let success = passes(ruling)?;
        tx.figure("success", success);
        tx.log_public_if_party(
            id,
            msg!(
                "espri-log-wound",
                who = tx.who(id),
                intensity = self.intensity,
                success = success
            ),
        );
        if !success {
            let note = tx.espri.sheets.edit(id).notes.entry("wound".to_owned()).or_default();
            *note += &format!("{}{}", if note.is_empty() { "" } else { ", " }, self.intensity);
        }
        Ok(())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let text = msg!(
            "espri-ask-wound",
            who = state.who(id),
            season = self.season,
            intensity = self.intensity
        );
        Question::new(msg!("espri-wound", intensity = self.intensity), text).way([])
    }

    fn json(&self, _: &State, json: &mut Json) {
        extend_json(
            json,
            json!({ "kind": "wound", "season": self.season.word(), "intensity": self.intensity }),
        );
    }
}
