//! A form being filled in.

use super::{Editor, Typing};
use crate::command::{Words, fold, quote, refer};
use crate::message::Arg;
use crate::rules::State;
use crate::rules::kit::{Answers, Dialog, Field, Filled, Form, Input, Scene, Section};
use crate::tui::keymap::Key;
use crate::world::CreatureId;

pub struct FormPrompt {
    pub form: Form,
    /// A plain form has one row.
    pub cells: Vec<Vec<Editor>>,
    pub row: usize,
    pub column: usize,
    /// Until it is, the preview keeps quiet about what is missing.
    pub is_touched: bool,
    /// How many of its first fields Enter goes through, while they are being filled in turn.
    pub essentials: usize,
    /// A capital just taken as a tag, which the next key may show to be the start of a name.
    last_tag: Option<char>,
}

impl FormPrompt {
    pub fn new(form: Form) -> Self {
        let editors = |values: &[String]| {
            let own = |(place, field): (usize, &Field)| match (
                values.get(place).unwrap_or(&field.value),
                &field.input,
            ) {
                (value, Input::Choice(words)) if value.is_empty() => {
                    Editor::offering(words.first().map_or("", |(word, _)| word))
                }
                (value, _) => Editor::offering(value),
            };
            form.fields.iter().enumerate().map(own).collect::<Vec<_>>()
        };
        let mut cells: Vec<_> = form.grid.iter().map(|row| editors(&row.values)).collect();
        if cells.is_empty() {
            cells.push(editors(&[]));
        }
        // The first blank near the top is most likely what the GM came to type.
        let is_blank = |&place: &usize| {
            cells[0][place].value().is_empty() && form.fields[place].input != Input::Toggle
        };
        let row =
            cells.iter().position(|row| row.len() == 1 && row[0].value().is_empty()).unwrap_or(0);
        let column = (0..form.fields.len().min(2)).find(is_blank).unwrap_or(0);
        Self { form, cells, row, column, is_touched: false, essentials: 0, last_tag: None }
    }

    pub fn is_grid(&self) -> bool {
        !self.form.grid.is_empty()
    }

    pub fn field(&self) -> Option<&Field> {
        self.form.fields.get(self.column)
    }

    pub fn filled(&self) -> Filled {
        let answers = |row: &Vec<Editor>| {
            Answers(
                self.form
                    .fields
                    .iter()
                    .zip(row)
                    .map(|(field, cell)| (field.id.clone(), cell.value().to_owned()))
                    .collect(),
            )
        };
        Filled(self.cells.iter().map(answers).collect())
    }

    /// Where Enter would lead.
    pub fn dialog(&self, scene: &Scene) -> Dialog {
        (self.form.then)(scene, &self.filled())
    }

    pub fn description(&self, scene: &Scene) -> Vec<Section> {
        self.form
            .describe
            .as_ref()
            .map(|describe| describe(scene, &self.filled()))
            .unwrap_or_default()
    }

    /// The known names that start as the field under the cursor does.
    pub fn suggestions(&self, typing: &Typing) -> Vec<String> {
        let Some(Input::Name(kind)) = self.field().map(|field| &field.input) else {
            return Vec::new();
        };
        let cell = &self.cells[self.row][self.column];
        let typed = if cell.is_fresh() { String::new() } else { fold(cell.value()) };
        let names = typing
            .scene
            .names(kind)
            .into_iter()
            .map(|name| super::command::spoken(typing, kind, name));
        names.filter(|name| fold(name).starts_with(&typed)).take(12).collect()
    }

    /// Whether Enter moves on to the next cell, as it does in a list that is still being typed.
    pub fn enter_moves_on(&self) -> bool {
        let is_blank = |row: &Vec<_>| row.iter().all(|cell: &Editor| cell.value().is_empty());
        let is_column = self.form.fields.len() == 1;
        let is_empty = |column: usize| self.cells[self.row][column].value().is_empty();
        let next = self.column + 1;
        next < self.essentials && !is_empty(self.column) && is_empty(next)
            || self.form.grows && !is_blank(&self.cells[self.row])
            || is_column && self.cells[self.row + 1..].iter().any(is_blank)
    }

    pub fn on_key(&mut self, key: Key, typing: &Typing) -> Option<Dialog> {
        self.is_touched = true;
        if matches!(key, Key::Enter | Key::Tab | Key::Down) {
            self.complete(typing);
        }
        match key {
            Key::Enter if !self.enter_moves_on() => return Some(self.dialog(&typing.scene)),
            Key::Down if self.is_grid() => self.step(self.form.fields.len() as isize),
            Key::Up if self.is_grid() => self.step(-(self.form.fields.len() as isize)),
            Key::Enter => {
                self.step(1);
                if self.field().is_some_and(|field| field.is_aside) {
                    self.step(1);
                }
            }
            Key::Tab | Key::Down => self.step(1),
            Key::BackTab | Key::Up => self.step(-1),
            key => self.edit(key, typing),
        }
        self.grow();
        None
    }

    /// Leaving a stat or a pool that only one name starts like, the GM means that one.
    fn complete(&mut self, typing: &Typing) {
        let is_known_kind = self
            .field()
            .is_some_and(|field| matches!(field.input, Input::Name("stat" | "pool" | "injury")));
        if let (true, [only]) = (is_known_kind, &self.suggestions(typing)[..]) {
            let cell = &mut self.cells[self.row][self.column];
            if !cell.is_fresh() && !cell.value().is_empty() {
                *cell = Editor::holding(only);
            }
        }
    }

    /// A form that was sent too early goes on to its next blank.
    pub fn on_refusal(&mut self) {
        let row = &self.cells[self.row];
        let is_filled = row.get(self.column).is_some_and(|cell| !cell.value().is_empty());
        if is_filled && row.get(self.column + 1).is_some_and(|next| next.value().is_empty()) {
            self.column += 1;
        }
    }

    pub fn paste(&mut self, text: &str) {
        if self
            .field()
            .is_some_and(|field| !matches!(field.input, Input::Toggle | Input::Choice(_)))
        {
            self.cells[self.row][self.column].paste(text);
            self.grow();
        }
    }

    fn grow(&mut self) {
        if self.form.grows
            && self.cells.last().is_some_and(|row| row.iter().any(|cell| !cell.value().is_empty()))
        {
            self.cells.push(vec![Editor::default(); self.form.fields.len()]);
        }
    }

    fn step(&mut self, by: isize) {
        let columns = self.form.fields.len().max(1);
        let place = ((self.row * columns + self.column) as isize + by)
            .rem_euclid((self.cells.len() * columns) as isize) as usize;
        self.row = place / columns;
        self.column = place % columns;
        if let Some(cell) = self.cells[self.row].get_mut(self.column) {
            *cell = Editor::offering(cell.value());
        }
    }

    fn edit(&mut self, key: Key, typing: &Typing) {
        let Some(input) = self.field().map(|field| field.input.clone()) else { return };
        let sideways = match key {
            Key::Left => Some(-1),
            Key::Right => Some(1),
            _ => None,
        };
        let suggestion =
            (key == Key::Right).then(|| self.suggestions(typing).into_iter().next()).flatten();
        let is_grid = self.is_grid();
        let state = typing.scene.state;
        let cell = &mut self.cells[self.row][self.column];
        let tagged = key.as_char().and_then(|tag| state.tagged(tag));
        let is_who = matches!(input, Input::Creature | Input::Creatures);
        let initial = std::mem::replace(
            &mut self.last_tag,
            key.as_char().filter(|_| is_who && tagged.is_some()),
        );
        if let Some(initial) = initial
            .filter(|_| is_who && cell.is_fresh() && key.as_char().is_some_and(char::is_lowercase))
        {
            *cell = Editor::holding(&initial.to_string());
        }
        let tagged = tagged.filter(|_| cell.is_fresh() || cell.value().is_empty());
        match (&input, sideways, tagged) {
            (Input::Toggle | Input::Number | Input::Choice(_), Some(by), _) if is_grid => {
                self.step(by)
            }
            (Input::Toggle, ..) if matches!(key, Key::Char(_)) || sideways.is_some() => {
                *cell = Editor::holding(if cell.value().is_empty() { "yes" } else { "" });
            }
            (Input::Toggle, ..) => {}
            (Input::Choice(words), ..) => {
                *cell = Editor::holding(choose(words, cell.value(), key, typing))
            }
            (Input::Creature, _, Some(id)) => *cell = Editor::offering(&refer(state, &[id])),
            (Input::Creatures, _, Some(id)) => {
                *cell = Editor::offering(&toggle(state, cell.value(), id))
            }
            (Input::Name(_), Some(1), _) if suggestion.is_some() => {
                *cell = Editor::holding(&suggestion.unwrap_or_default())
            }
            _ => cell.on_key(key, typing.french_keyboard && input == Input::Number),
        }
    }
}

/// Arrows and Space go round the words, and a letter goes to the next that starts with it.
fn choose<'a>(words: &'a [(String, Arg)], chosen: &str, key: Key, typing: &Typing) -> &'a str {
    let place = words.iter().position(|(word, _)| word == chosen).unwrap_or(0);
    let mut round = words.iter().cycle().skip(place + 1).take(words.len());
    let next = match key {
        Key::Left => words.get((place + words.len()).saturating_sub(1) % words.len().max(1)),
        Key::Right | Key::Char(' ') => round.next(),
        Key::Char(c) => round
            .find(|(_, label)| fold(&typing.text.show(label)).starts_with(&fold(&c.to_string()))),
        _ => None,
    };
    next.or(words.get(place)).map_or("", |(word, _)| word)
}

/// Adds a creature to a WHO, or takes it out.
fn toggle(state: &State, who: &str, id: CreatureId) -> String {
    let mut names: Vec<_> = Words::new(who)
        .peek()
        .into_iter()
        .flat_map(|word| word.parts)
        .map(|(name, _)| name)
        .collect();
    match names.iter().position(|name| name == state.name(id)) {
        Some(place) => drop(names.remove(place)),
        None => names.push(state.name(id).to_owned()),
    }
    names.iter().map(|name| quote(name)).collect::<Vec<_>>().join(",")
}
