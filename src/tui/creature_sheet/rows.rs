//! The rows of a sheet, in three columns: the creature, its stats, and its ruleset's lists.

use serde_json::Value;

use super::Subject;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Input, Template};
use crate::rules::shared::revise::sheet_json;
use crate::store::library::layout::{Layout, items};
use crate::text::Text;
use crate::world::{CreatureId, Side};

pub const COLUMNS: usize = 3;

pub struct Row {
    pub part: Part,
    pub column: usize,
    /// The heading that it comes under.
    pub group: Message,
    pub label: Arg,
    /// `None` for a row that opens a form.
    pub input: Option<Input>,
    pub value: String,
    /// An item's figures.
    pub summary: Option<Message>,
}

/// What a row edits.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Name,
    FrenchName,
    MaxHp,
    Hp,
    Side,
    Hidden,
    Note,
    PoolMax(String),
    PoolLeft(String),
    NewPool,
    Stat(String),
    /// A stat that only says yes or no.
    Flag(String),
    /// `KEY VALUE` words, for what has no row yet.
    More,
    /// A place among the layout's own fields.
    Field(usize),
    /// With no place, a new one.
    Item {
        list: &'static str,
        place: Option<usize>,
    },
}

struct Rows {
    rows: Vec<Row>,
    column: usize,
    group: Message,
}

impl Rows {
    fn push(&mut self, part: Part, label: Arg, input: Option<Input>, value: impl ToString) {
        let group = self.group.clone();
        let value = value.to_string();
        self.rows.push(Row {
            part,
            column: self.column,
            group,
            label,
            input,
            value,
            summary: None,
        });
    }

    fn text(&mut self, part: Part, field: &str, value: &str) {
        self.push(part, Arg::term("field", field), Some(Input::Text), value);
    }

    fn number(&mut self, part: Part, label: impl Into<Arg>, value: Option<impl ToString>) {
        let value = value.map(|value| value.to_string()).unwrap_or_default();
        self.push(part, label.into(), Some(Input::Number), value);
    }

    fn tick_box(&mut self, part: Part, label: Arg, is_ticked: bool) {
        self.push(part, label, Some(Input::Toggle), if is_ticked { "yes" } else { "" });
    }
}

pub fn rows(subject: &Subject, state: &State, text: &Text) -> Vec<Row> {
    let entry = subject.entry(state);
    let sheet = sheet_json(*state.ruleset, entry.sheet.as_ref());
    let layout = Layout::of(*state.ruleset);
    let mut rows = Rows { rows: Vec::new(), column: 0, group: msg!("sheet-creature") };

    rows.text(Part::Name, "name", &entry.name);
    rows.number(Part::MaxHp, Arg::term("stat", "max_hp"), entry.hp.as_ref());
    if entry.hp_now.is_some() {
        rows.number(Part::Hp, Arg::term("stat", "hp"), entry.hp_now);
    }
    pools(&mut rows, &entry, subject.creature(), state);
    for (place, field) in layout.into_iter().flat_map(|layout| &layout.fields).enumerate() {
        let own = sheet.as_object().and_then(|tagged| tagged.values().next());
        let shown = field.field(own.unwrap_or(&Value::Null), *state.ruleset, text);
        rows.push(Part::Field(place), shown.label, Some(shown.input), shown.value);
    }
    let sides = Input::words(Side::ALL.map(Side::word));
    rows.push(Part::Side, Arg::term("field", "side"), Some(sides), entry.side.word());
    match subject.creature() {
        Some(id) => rows.tick_box(Part::Hidden, Arg::term("field", "hidden"), state.is_hidden(id)),
        None => rows.text(
            Part::FrenchName,
            "french-name",
            entry.names.get("fr").map_or("", String::as_str),
        ),
    }
    rows.text(Part::Note, "note", &entry.note);
    rows.push(Part::NewPool, msg!("sheet-new-pool").into(), None, "");

    stats(&mut rows, &entry, state);
    if let Some(layout) = layout {
        lists(&mut rows, layout, &sheet);
    }
    rows.rows
}

/// Those that the ruleset offers, then the creature's others.
fn in_order<'a>(offered: Vec<&'a str>, own: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    let others: Vec<_> = own.map(String::as_str).filter(|key| !offered.contains(key)).collect();
    [offered, others].concat()
}

/// A ruleset that offers no stats or no pools by name has its usual keys of that kind.
fn offered(state: &State, are_pools: bool) -> Vec<&'static str> {
    let listed = Layout::of(*state.ruleset).map(|it| if are_pools { &it.pools } else { &it.stats });
    match listed.filter(|listed| !listed.is_empty()) {
        Some(listed) => listed.iter().map(String::as_str).collect(),
        None => {
            let usual = state.base().usual_keys().iter().copied().filter(|&key| key != "hp");
            usual
                .filter(|key| state.ruleset.canonical("pool", key).is_some() == are_pools)
                .collect()
        }
    }
}

fn pools(rows: &mut Rows, entry: &Template, creature: Option<CreatureId>, state: &State) {
    for key in in_order(offered(state, true), entry.pools.keys()) {
        let name = Arg::term("pool", key);
        let label = msg!("sheet-pool-max", name = name.clone());
        rows.number(Part::PoolMax(key.to_owned()), label, entry.pools.get(key));
        if let Some(pool) = creature.and_then(|id| state.pool(id, key)) {
            rows.number(Part::PoolLeft(key.to_owned()), name, Some(pool.now));
        }
    }
}

fn stats(rows: &mut Rows, entry: &Template, state: &State) {
    rows.column = 1;
    rows.group = msg!("section-stats");
    // A file may spell a stat in another language.
    let own = |key: &str| {
        let is_it =
            |own: &&String| *own == key || state.ruleset.canonical("stat", own) == Some(key);
        entry.stats.keys().find(is_it)
    };
    let offered = offered(state, false).into_iter().map(|key| own(key).map_or(key, String::as_str));
    for key in in_order(offered.collect(), entry.stats.keys()) {
        let label = Arg::term("stat", &state.ruleset.spelling("stat", key));
        let value = entry.stats.get(key).copied();
        let label = match value.and_then(|value| state.base().stat_word(key, value)) {
            Some(word) => msg!("sheet-stat-in-words", stat = label, word = word).into(),
            None => label,
        };
        match state.base().is_flag(key) {
            true => rows.tick_box(Part::Flag(key.to_owned()), label, value > Some(Number::ZERO)),
            false => rows.number(Part::Stat(key.to_owned()), label, value),
        }
    }
    rows.text(Part::More, "sheet-more", "");
}

fn lists(rows: &mut Rows, layout: &'static Layout, sheet: &Value) {
    rows.column = 2;
    for (list, form) in &layout.lists {
        rows.group = Message::plain(Arg::term("library-list", list));
        let fields = layout.forms.get(form).map_or(&[][..], Vec::as_slice);
        let Some((title, figures)) = fields.split_first() else { continue };
        for (place, item) in items(sheet, list).iter().enumerate() {
            rows.push(Part::Item { list, place: Some(place) }, title.title(item), None, "");
            let figures = figures.iter().filter_map(|field| field.figure(item));
            if let Some(row) = rows.rows.last_mut() {
                row.summary = Some(Message::plain(Arg::list(figures)));
            }
        }
        rows.push(Part::Item { list, place: None }, Arg::term("library-new", list), None, "");
    }
}
