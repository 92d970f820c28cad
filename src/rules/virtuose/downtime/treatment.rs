//! Light treatment eases an injury's symptoms, and full treatment cures it.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::command::{Kind, command, words};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Activity, Deed, Event, Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Timed,
    Tx, extend_json,
};
use crate::rules::virtuose::injury::{self, CriticalInjury};
use crate::rules::virtuose::test::Test;
use crate::world::{Anchor, CreatureId, Seconds};

command! {
    pub struct Treat("treat") {
        patient as "who": CreatureId = arg(Kind::Creature),
        injury: String = arg(Kind::Name("injury")),
        level as "treatment": Level = arg(Level::KIND),
        healer as "by": CreatureId = keyed(Kind::Creature),
        modifier as "mod": Option<i64> = keyed(Kind::SIGNED),
        secret: Option<i64> = keyed(Kind::SIGNED),
    }
}

/// What a level of treatment takes. Times are in seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TreatmentRules {
    pub takes: NonZeroU32,
    pub test: String,
    pub bonus: i16,
    pub again_after: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    #[default]
    Light,
    Full,
}

words!(Level { Light = "light", Full = "full" });

impl Level {
    pub const ALL: [Self; 2] = [Self::Light, Self::Full];

    pub fn rules(self, state: &State) -> &TreatmentRules {
        match self {
            Self::Light => state.virtuose.house.light_treatment(),
            Self::Full => state.virtuose.house.full_treatment(),
        }
    }

    /// The healer's Test against an injury of this modifier.
    pub fn test(self, state: &State, healer: CreatureId, modifier: i64) -> Test {
        let rules = self.rules(state);
        let test = Test::of(&state.stat_key(healer, &rules.test));
        Test { modifier: modifier + i64::from(rules.bonus), ..test }
    }

    /// The seconds until the injury may be tried again at this level.
    pub fn ready_in(self, state: &State, injury: &CriticalInjury) -> Seconds {
        let limit = i64::from(self.rules(state).again_after);
        injury.tried.get(&self).map_or(0, |began| (began + limit - state.now()).max(0))
    }
}

/// An attempt on one injury. It is due once the healer has put the time in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Treatment {
    patient: CreatureId,
    injury: CriticalInjury,
    level: Level,
    began: Seconds,
    /// The GM's modifiers to its Test, in the open and in secret.
    #[serde(default)]
    modifier: i64,
    #[serde(default)]
    secret: i64,
}

/// A treatment under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tending {
    treatment: Treatment,
    length: Seconds,
    /// The seconds that were left when the healer was frozen.
    paused: Option<Seconds>,
}

/// Why this healer cannot treat the injury now. With no healer named, why nobody new can.
pub fn obstacle(
    state: &State,
    injury: &CriticalInjury,
    level: Level,
    healer: Option<CreatureId>,
) -> Option<Message> {
    let tending = state.all_tasks::<Tending>().map(|(slot, work)| (slot.owner(), &work.treatment));
    let due = state.all_due::<Treatment>().map(|(due, treatment)| (due.creature(), treatment));
    let mut others = tending.filter(|(id, _)| Some(*id) != healer).chain(due);
    let name = injury.label();
    if let Some((id, _)) = others.find(|(_, other)| other.injury.serial == injury.serial) {
        return Some(msg!("virtuose-error-under-treatment", injury = name, who = state.who(id)));
    }
    if level == Level::Light && !injury.symptoms {
        return Some(msg!("virtuose-error-no-symptoms", injury = name));
    }
    let left = level.ready_in(state, injury);
    let level = level.word();
    (left > 0).then(|| {
        msg!("virtuose-error-treated", injury = name, level = level, left = Arg::Span(left))
    })
}

pub fn treat(tx: &mut Tx, command: Treat) -> Outcome {
    let Treat { patient, injury, level, healer, modifier, secret } = command;
    tx.permit(healer, Deed::Act)?;
    let alike = injury::borne(tx, patient, &injury)?;
    let in_the_way = |injury| obstacle(tx, injury, level, Some(healer));
    let injury = alike.iter().find(|injury| in_the_way(injury).is_none()).unwrap_or(&alike[0]);
    if let Some(cause) = in_the_way(injury) {
        tx.refuse_unless_waived(cause)?;
    }
    level.test(tx, healer, injury.modifier).apparent_threshold(tx, healer)?;
    let treatment = Treatment {
        patient,
        injury: injury.clone(),
        level,
        began: tx.now(),
        modifier: modifier.unwrap_or(0),
        secret: secret.unwrap_or(0),
    };
    let what = treatment.label(tx);
    let length = level.rules(tx).takes.get().into();
    tx.start_activity(healer, length, Tending { treatment, length, paused: None })?;
    let length = Arg::Span(length);
    tx.log_public_if_party(
        patient,
        msg!("virtuose-log-begins", who = tx.who(healer), what = what, length = length),
    );
    Ok(())
}

/// A treatment waits while its healer is frozen.
pub fn follow_freeze(tx: &mut Tx, healer: CreatureId) {
    let Some((slot, work)) = tx.task::<Tending>(healer) else { return };
    let (anchor, paused) = match (slot.anchor, work.paused, tx.is_frozen(healer)) {
        (Anchor::At(end), _, true) if end > tx.now() => (Anchor::Suspended, Some(end - tx.now())),
        (_, Some(left), false) => (Anchor::At(tx.now() + left), None),
        _ => return,
    };
    let work = Tending { paused, ..work.clone() };
    tx.reschedule(slot, anchor, work);
}

impl Treatment {
    fn label(&self, state: &State) -> Message {
        let level = self.level.word();
        let injury = self.injury.label();
        msg!("virtuose-treatment", level = level, injury = injury, who = state.who(self.patient))
    }

    fn test(&self, state: &State, healer: CreatureId) -> Test {
        let test = self.level.test(state, healer, self.injury.modifier + self.modifier);
        Test { secret: self.secret, ..test }
    }

    /// For JSON.
    fn name(&self) -> &'static str {
        match self.level {
            Level::Light => "Light treatment",
            Level::Full => "Full treatment",
        }
    }

    /// The injury's place among the patient's, if both are still there.
    fn place(&self, state: &State) -> Option<usize> {
        let mut injuries = injury::injuries(state, self.patient).iter();
        let place = injuries.position(|injury| injury.serial == self.injury.serial);
        place.filter(|_| !state.is_dead(self.patient))
    }
}

impl Timed for Tending {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        tx.fall_due(slot.owner(), self.treatment.clone());
        Ok(())
    }

    fn mark(&self, state: &State, _: Slot) -> Option<Mark> {
        let public = state.is_party(self.treatment.patient);
        Some(Mark { look: Look::Action, label: self.treatment.label(state), public })
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        let left = self.paused.or(slot.left(state.now())).unwrap_or(0);
        Some(Activity {
            name: self.treatment.name().to_owned(),
            label: msg!("virtuose-treatment-level", level = self.treatment.level.word()),
            done: (self.length - left).into(),
            cost: self.length,
            complex: false,
        })
    }
}

impl Settle for Treatment {
    fn settle(&self, tx: &mut Tx, healer: CreatureId, ruling: &Ruling) -> Outcome {
        let test = self.test(tx, healer);
        let Some(place) = self.place(tx) else {
            if tx.has_typed_faces() {
                test.ruled(tx, healer, ruling)?;
            }
            tx.log_secret(msg!("virtuose-log-void", who = tx.who(healer), what = self.label(tx)));
            return Ok(());
        };
        let success = test.ruled(tx, healer, ruling)?.success;
        let injuries = tx.virtuose.injuries.edit(self.patient);
        injuries[place].tried.insert(self.level, self.began);
        match self.level {
            _ if !success => {}
            Level::Light => injuries[place].symptoms = false,
            Level::Full => drop(injuries.remove(place)),
        }
        let who = tx.who(self.patient);
        let injury = self.injury.label();
        let outcome = if success { self.level.word() } else { "failed" };
        let line = msg!("virtuose-log-treated", who = who, injury = injury, outcome = outcome);
        tx.log_public_if_party(self.patient, line);
        tx.emit(Event::Changed(self.patient))
    }

    fn question(&self, state: &State, healer: CreatureId) -> Question {
        let what = self.label(state);
        let test = self.test(state, healer);
        let text = msg!("virtuose-due-treatment", who = state.who(healer), what = what.clone());
        Question::new(what, text).taking_total(test.field(state, healer))
    }

    fn json(&self, state: &State, json: &mut Json) {
        let patient = state.name(self.patient);
        let injury = &self.injury.name;
        extend_json(json, json!({ "name": self.name(), "targets": [patient], "injury": injury }));
    }
}
