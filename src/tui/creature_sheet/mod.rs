//! The sheet screen, the same for a creature in the game and for an entry of the library. A row is
//! saved as it is left, so Esc has nothing to lose and only goes up a level.

mod edit;
mod fields;
mod in_game;
mod item;
mod rows;

pub use edit::Edit;
pub use in_game::commands;
pub use rows::{COLUMNS, Part, Row};

use item::ItemForm;

use super::keymap::Key;
use super::prompts::{Editor, FormPrompt, Scroll, Typing};
use crate::message::Message;
use crate::rules::State;
use crate::rules::kit::{Input, Template};
use crate::rules::shared::add::template_of;
use crate::text::Text;
use crate::world::{CreatureId, Side};

pub const READ_IN_FULL: Key = Key::Ctrl('o');

pub enum Subject {
    InGame(CreatureId),
    InLibrary {
        entry: Box<Template>,
        /// Its names when the screen opened, which the game's creatures still bear.
        first_names: Vec<String>,
        /// What has been saved since, to offer it to those creatures.
        edits: Vec<Edit>,
    },
}

pub struct SheetScreen {
    pub subject: Subject,
    pub rows: Vec<Row>,
    pub cursor: usize,
    /// What the row under the cursor holds.
    pub input: Editor,
    item: Option<ItemForm>,
    /// Set while all that the rules say of the creature is being read, in place of the rows.
    pub reading: Option<Scroll>,
}

/// What a key comes to. If the edit is refused, the move is not made.
#[derive(Default)]
pub struct Step {
    pub edit: Option<Result<Edit, Message>>,
    pub then: Move,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Move {
    #[default]
    Stay,
    ToRow(usize),
    /// To the sheet of the creature so many places on.
    ToCreature(isize),
    ToReading,
    OutOfItem,
    Out,
}

impl Subject {
    /// The creature or the entry as the rows show it.
    pub fn entry(&self, state: &State) -> Template {
        match *self {
            Self::InLibrary { ref entry, .. } => Template::clone(entry),
            Self::InGame(id) => Template {
                hp_now: state.hp(id).map(|hp| hp.now),
                sheet: state.base().present_sheet(state, id),
                ..template_of(state, id)
            },
        }
    }

    pub fn creature(&self) -> Option<CreatureId> {
        if let Self::InGame(id) = self { Some(*id) } else { None }
    }
}

impl SheetScreen {
    pub fn new(subject: Subject, state: &State, text: &Text) -> Self {
        let rows = rows::rows(&subject, state, text);
        let mut screen =
            Self { subject, rows, cursor: 0, input: Editor::default(), item: None, reading: None };
        screen.go_to(0);
        screen
    }

    pub fn row(&self) -> &Row {
        &self.rows[self.cursor]
    }

    /// The form of an action or the like, while one is open.
    pub fn form(&self) -> Option<&FormPrompt> {
        self.item.as_ref().map(|item| &item.prompt)
    }

    fn go_to(&mut self, place: usize) {
        self.cursor = place.min(self.rows.len() - 1);
        self.input = Editor::offering(&self.row().value);
    }

    /// Reads the rows again, and moves. An edit may have added rows or taken some away.
    pub fn refresh(&mut self, then: Move, state: &State, text: &Text) {
        let place = if let Move::ToRow(place) = then { place } else { self.cursor };
        let wanted = self.rows[place].part.clone();
        self.rows = rows::rows(&self.subject, state, text);
        self.go_to(self.rows.iter().position(|row| row.part == wanted).unwrap_or(place));
        self.item = None;
        self.reading = (then == Move::ToReading).then(Scroll::default);
    }

    pub fn on_refusal(&mut self) {
        let is_typed_in = self.is_typed_in();
        match &mut self.item {
            Some(item) => item.prompt.on_refusal(),
            None if is_typed_in => self.input = Editor::offering(self.input.value()),
            None => self.go_to(self.cursor),
        }
    }

    /// Gives up what could not be saved.
    pub fn drop_typing(&mut self) {
        self.go_to(self.cursor);
    }

    pub fn paste(&mut self, text: &str) {
        let is_typed_in = self.is_typed_in() && self.reading.is_none();
        match &mut self.item {
            Some(item) => item.prompt.paste(text),
            None if is_typed_in => self.input.paste(text),
            None => {}
        }
    }

    fn is_typed_in(&self) -> bool {
        matches!(self.row().input, Some(Input::Text | Input::Number))
    }

    /// Saves the row if it has changed, then moves.
    fn leave(&self, then: Move) -> Step {
        let text = self.input.value().trim();
        let is_changed = self.row().input.is_some() && text != self.row().value.trim();
        let edit = is_changed.then(|| Ok(Edit::Row(self.row().part.clone(), text.to_owned())));
        Step { edit, then }
    }

    fn by_rows(&self, by: isize) -> Step {
        let place = (self.cursor as isize + by).rem_euclid(self.rows.len() as isize);
        self.leave(Move::ToRow(place as usize))
    }

    /// To the top of the next column that has any rows.
    fn by_columns(&self, by: usize) -> Step {
        let mut others = (1..=COLUMNS).map(|steps| (self.row().column + steps * by) % COLUMNS);
        let top = others.find_map(|column| self.rows.iter().position(|row| row.column == column));
        self.leave(Move::ToRow(top.unwrap_or(0)))
    }

    pub fn on_key(&mut self, key: Key, typing: &Typing) -> Step {
        if let Some(item) = &mut self.item {
            if key == Key::Esc {
                return Step { edit: None, then: Move::OutOfItem };
            }
            let edit = item.on_key(key, typing);
            return Step { then: if edit.is_some() { Move::OutOfItem } else { Move::Stay }, edit };
        }
        if let Some(scroll) = &self.reading {
            match key {
                Key::Down => scroll.by(1),
                Key::Up => scroll.by(-1),
                Key::PageDown | Key::Char(' ') => scroll.by(15),
                Key::PageUp => scroll.by(-15),
                Key::Esc | Key::Enter | READ_IN_FULL => self.reading = None,
                _ => {}
            }
            return Step::default();
        }
        let is_editing = self.row().input == Some(Input::Text) && !self.input.is_fresh();
        match (key, self.row().input.clone()) {
            (Key::Esc, _) => self.leave(Move::Out),
            (READ_IN_FULL, _) => self.leave(Move::ToReading),
            (Key::Enter | Key::Char(_), None) => self.open_item(key, typing),
            (Key::Enter | Key::Down | Key::Tab, _) => self.by_rows(1),
            (Key::Up | Key::BackTab, _) => self.by_rows(-1),
            (Key::Right, _) if !is_editing => self.by_columns(1),
            (Key::Left, _) if !is_editing => self.by_columns(COLUMNS - 1),
            (Key::PageDown, _) => self.leave(Move::ToCreature(1)),
            (Key::PageUp, _) => self.leave(Move::ToCreature(-1)),
            (Key::Char(_), Some(Input::Toggle)) => {
                self.input = Editor::holding(if self.row().value.is_empty() { "yes" } else { "" });
                self.leave(Move::Stay)
            }
            (Key::Char(_), Some(Input::Choice(_))) => {
                let place = Side::ALL.iter().position(|side| side.word() == self.row().value);
                let next = Side::ALL[place.map_or(0, |place| (place + 1) % Side::ALL.len())];
                self.input = Editor::holding(next.word());
                self.leave(Move::Stay)
            }
            (key, Some(input @ (Input::Text | Input::Number))) => {
                self.input.on_key(key, typing.french_keyboard && input == Input::Number);
                Step::default()
            }
            _ => Step::default(),
        }
    }

    /// A letter typed on a row for something new is the start of its name.
    fn open_item(&mut self, key: Key, typing: &Typing) -> Step {
        let part = &self.rows[self.cursor].part;
        let mut item = ItemForm::open(part, &self.subject.entry(&typing.scene), typing);
        let is_new = !matches!(part, Part::Item { place: Some(_), .. });
        if is_new && key.as_char().is_some_and(char::is_alphanumeric) {
            item.on_key(key, typing);
        }
        self.item = Some(item);
        Step::default()
    }
}
