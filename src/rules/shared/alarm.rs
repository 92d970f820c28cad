//! Countdowns that stop the clock when they ring.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::command::{Duration, Kind, closest, command, refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Event, Handler, Look, Mark, Outcome, Phase, Slot, Stop, Timed, Tx};
use crate::world::{Anchor, Seconds};

command! {
    pub struct SetAlarm("alarm") {
        name: String = arg(Kind::Name("alarm")),
        delay as "in": Option<Duration> = keyed(Kind::Duration),
        off: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(alarm)]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alarm(String);

impl Alarm {
    pub(super) fn name(&self) -> &str {
        &self.0
    }
}

fn alarm(tx: &mut Tx, SetAlarm { name, delay, off }: SetAlarm) -> Outcome {
    match (delay, off) {
        (Some(duration), false) => {
            if clear_alarm(tx, &name) {
                tx.notice(msg!("notice-alarm-replaced", name = Arg::term("alarm", &name)));
            }
            set_alarm(tx, &name, tx.seconds(duration));
        }
        (None, true) if clear_alarm(tx, &name) => {
            tx.log_secret(msg!("log-alarm-off", name = Arg::term("alarm", &name)))
        }
        (None, true) => {
            let near = closest(&name, tx.all_tasks::<Alarm>().map(|(_, alarm)| alarm.name()));
            refuse!("error-no-alarm", name = &name, near = near)
        }
        _ => refuse!("error-alarm-usage"),
    }
    Ok(())
}

/// Sets a countdown, in place of one of the same name.
pub fn set_alarm(tx: &mut Tx, name: &str, delay: Seconds) {
    clear_alarm(tx, name);
    tx.schedule(None, Anchor::At(tx.now() + delay), Alarm(name.to_owned()));
    tx.log_secret(msg!("log-alarm-set", name = Arg::term("alarm", name), left = Arg::Span(delay)));
}

/// Tells whether there was one of this name.
pub fn clear_alarm(tx: &mut Tx, name: &str) -> bool {
    let found = tx.all_tasks::<Alarm>().find(|(_, alarm)| same_name(&alarm.0, name));
    found.map(|(slot, _)| slot.id).and_then(|id| tx.agenda.remove(&id)).is_some()
}

pub(super) fn json(state: &State) -> serde_json::Value {
    let alarms = state.all_tasks::<Alarm>();
    alarms.map(|(slot, alarm)| json!({ "name": alarm.0, "left": slot.left(state.now()) })).collect()
}

impl Timed for Alarm {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, _: Slot) -> Outcome {
        tx.log_secret(msg!("log-alarm", name = Arg::term("alarm", &self.0)));
        tx.stop(Stop::Alarm);
        tx.emit(Event::AlarmRang(&self.0))
    }

    // An alarm's name may give away what the GM has planned.
    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Alarm.secret(Message::plain(Arg::term("alarm", &self.0)))
    }
}
