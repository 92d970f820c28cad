//! What the GM chooses to put on the players' screen: the place, a text and deadlines.

use super::Alarm;
use super::time::SetClock;
use crate::command::{Kind, check_name, closest, command, refuse, same_name};
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{
    Choice, CommandForm, Dialog, Handler, Hint, Job, Outcome, Pick, Scene, Slot, Tx,
};
use crate::world::Seconds;

command! {
    pub struct NamePlace("place") {
        name: String = arg(Kind::Text),
    }

    pub struct Display("display") {
        text: Option<String> = maybe(Kind::Text),
    }

    pub struct Announce("announce") {
        alarm as "name": String = arg(Kind::Name("alarm")),
        off: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(name_place), Handler::of(display), Handler::of(announce)]
}

pub fn job() -> Job {
    Job::new("players", &["ctrl-p"], pick).hinted(|_| Hint::Hidden)
}

fn name_place(tx: &mut Tx, NamePlace { name }: NamePlace) -> Outcome {
    let name = name.trim_matches('"');
    check_name(name)?;
    tx.shared.place.set(Some(name.to_owned()));
    tx.log_public(msg!("log-place", place = name));
    Ok(())
}

fn display(tx: &mut Tx, Display { text }: Display) -> Outcome {
    match &text {
        Some(text) if text.chars().count() > limits::DISPLAY_CHARS => {
            refuse!("error-display-limit", limit = limits::DISPLAY_CHARS)
        }
        Some(text) => tx.log_public(msg!("log-displayed", text = text)),
        None => tx.log_secret(msg!("log-display-off")),
    }
    tx.shared.displayed.set(text);
    Ok(())
}

fn announce(tx: &mut Tx, Announce { alarm: name, off }: Announce) -> Outcome {
    let found = tx.all_tasks::<Alarm>().find(|(_, alarm)| same_name(alarm.name(), &name));
    let Some((slot, shown)) = found.map(|(slot, alarm)| (slot, label(alarm))) else {
        let near = closest(&name, tx.all_tasks::<Alarm>().map(|(_, alarm)| alarm.name()));
        refuse!("error-no-alarm", name = &name, near = near)
    };
    match off {
        true => drop(tx.shared.announced.remove(&slot.id)),
        false => tx.shared.announced.put(slot.id, ()),
    }
    tx.log_secret(msg!("log-announced", name = shown, off = off));
    Ok(())
}

fn label(alarm: &Alarm) -> Arg {
    Arg::term("alarm", alarm.name())
}

/// An alarm as a line says it.
pub struct Deadline {
    pub name: Arg,
    pub left: Seconds,
    pub is_announced: bool,
}

/// The soonest first.
pub fn deadlines(state: &State) -> Vec<Deadline> {
    let deadline = |(slot, alarm): (Slot, &Alarm)| {
        let is_announced = state.shared.announced.contains(&slot.id);
        Some(Deadline { name: label(alarm), left: slot.left(state.now())?, is_announced })
    };
    let mut deadlines: Vec<_> = state.all_tasks::<Alarm>().filter_map(deadline).collect();
    deadlines.sort_by_key(|deadline| deadline.left);
    deadlines
}

fn pick(scene: &Scene) -> Dialog {
    let text = CommandForm::of::<Display>().requiring(Display::text).open(scene);
    let mut ways = vec![(msg!("choice-display"), text)];
    if scene.shared.displayed.is_some() {
        ways.push((msg!("choice-display-off"), Dialog::run(Display { text: None })));
    }
    for (slot, alarm) in scene.all_tasks::<Alarm>() {
        let off = scene.shared.announced.contains(&slot.id);
        let command = Announce { alarm: alarm.name().to_owned(), off };
        ways.push((msg!("choice-announce", name = label(alarm), off = off), Dialog::run(command)));
    }
    ways.push((msg!("choice-place"), CommandForm::of::<NamePlace>().open(scene)));
    ways.push((msg!("choice-hour"), CommandForm::of::<SetClock>().open(scene)));
    let choices = ways.into_iter().map(|(label, way)| (Choice::new(label), way));
    let pick = Pick::among(msg!("pick-players"), choices, |_, way: &Dialog| way.clone());
    Dialog::from(pick).with_levels(None)
}
