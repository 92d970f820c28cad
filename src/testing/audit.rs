//! What must hold after any step: its record reads back, and all that it shows can be said.
//! Under test, [`Text`](crate::text::Text) panics on a message that lacks an argument.

use super::TEXTS;
use crate::game::{Archive, Record};
use crate::message::Message;
use crate::rules::kit::{Card, Chip, LogLine};
use crate::store::Session;

pub fn message(message: &Message) {
    TEXTS
        .with(|texts| texts.iter().for_each(|text| assert_ne!(text.explain(message), message.key)));
}

pub fn step(session: &Session, record: &Record) {
    assert_eq!(&session.journal.read(session.game.history().records()).unwrap(), record);
    record.log.iter().map(LogLine::message).for_each(message);
    let state = session.state();
    message(&state.base().cue(state).text);
    for (id, item) in state.due.iter() {
        let question = item.question(state, id.creature());
        let fields = question.ways.iter().flat_map(|way| &way.fields).map(|(_, label)| label);
        [&question.label, &question.text].into_iter().chain(fields).for_each(message);
    }
    state.marks(None).for_each(|(_, mark)| message(&mark.label));
    for panel in state.panels() {
        rows(&panel.title, &panel.rows);
    }
    // Enough to meet every kind, and few enough for games at the limit of creatures.
    for id in state.ids().take(12) {
        let Card { urgent, chips, when_selected, brief } = state.card(id);
        rows(&Message::plain(""), &[urgent, chips, when_selected, brief]);
        state.details(id).iter().for_each(|section| rows(&section.title, &section.rows));
        state.marks(Some(id)).for_each(|(_, mark)| message(&mark.label));
    }
}

fn rows(title: &Message, rows: &[Vec<Chip>]) {
    rows.iter().flatten().map(|chip| &chip.text).chain([title]).for_each(message);
}
