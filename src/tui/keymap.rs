//! Keys, their names, and which job each starts.

use crate::command::closest;
use crate::message::{Message, msg};
use crate::store::settings::Settings;
use crate::text::{KeyNames, Language};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    F(u8),
    Enter,
    Tab,
    BackTab,
    Esc,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Each key with its name in the settings, and on English and French keyboards.
const NAMED: [(Key, &str, &str, &str); 15] = [
    (Key::Char(' '), "space", "Space", "Espace"),
    (Key::Enter, "enter", "Enter", "Entrée"),
    (Key::Tab, "tab", "Tab", "Tab"),
    (Key::BackTab, "shift-tab", "Shift-Tab", "Maj-Tab"),
    (Key::Esc, "esc", "Esc", "Échap"),
    (Key::Backspace, "backspace", "Backspace", "Retour"),
    (Key::Delete, "delete", "Del", "Suppr"),
    (Key::Up, "up", "↑", "↑"),
    (Key::Down, "down", "↓", "↓"),
    (Key::Left, "left", "←", "←"),
    (Key::Right, "right", "→", "→"),
    (Key::Home, "home", "Home", "Début"),
    (Key::End, "end", "End", "Fin"),
    (Key::PageUp, "pageup", "PgUp", "PgPréc"),
    (Key::PageDown, "pagedown", "PgDn", "PgSuiv"),
];

impl Key {
    /// The key that sends this character.
    pub fn typed(c: char) -> Option<Self> {
        match c {
            // Some terminals, and piped keys, send a line feed for Enter.
            '\r' | '\n' => Some(Self::Enter),
            '\t' => Some(Self::Tab),
            '\x08' | '\x7f' => Some(Self::Backspace),
            '\x1b' => Some(Self::Esc),
            '\0' => Some(Self::Ctrl(' ')),
            '\x01'..='\x1a' => Some(Self::Ctrl(char::from(c as u8 - 0x01 + b'a'))),
            '\x1c'..='\x1f' => Some(Self::Ctrl(char::from(c as u8 - 0x1c + b'4'))),
            _ if c.is_control() => None,
            _ => Some(Self::Char(c)),
        }
    }

    /// Ctrl and a character, whatever Shift and Caps Lock made of it. Those that an old terminal
    /// cannot tell from another key are that key everywhere.
    pub fn with_ctrl(c: char) -> Self {
        match c.to_lowercase().next().unwrap_or(c) {
            'h' => Self::Backspace,
            'i' => Self::Tab,
            'j' | 'm' => Self::Enter,
            '[' => Self::Esc,
            lower => Self::Ctrl(lower),
        }
    }

    /// `d`, `space`, `ctrl-z` or `f2`.
    pub fn parse(name: &str) -> Option<Self> {
        let one = |text: &str| {
            text.chars().next().filter(|c| c.len_utf8() == text.len() && !c.is_control())
        };
        let lower = name.to_lowercase();
        let named = NAMED.iter().find(|(_, own, ..)| *own == lower).map(|(key, ..)| *key);
        let ctrl = || one(lower.strip_prefix("ctrl-")?).map(Self::Ctrl);
        let function = || {
            lower
                .strip_prefix('f')?
                .parse()
                .ok()
                .filter(|number| (1..=24).contains(number))
                .map(Self::F)
        };
        one(name).map(Self::Char).or(named).or_else(ctrl).or_else(function)
    }

    pub fn as_char(self) -> Option<char> {
        if let Self::Char(c) = self { Some(c) } else { None }
    }

    pub fn name(self, language: Language) -> String {
        match (self, NAMED.iter().find(|(key, ..)| *key == self)) {
            (_, Some((_, _, english, french))) => {
                if language == Language::Fr { french } else { english }.to_string()
            }
            (Self::Ctrl(c), _) => format!("Ctrl-{}", c.to_uppercase()),
            (Self::F(number), _) => format!("F{number}"),
            (Self::Char(c), _) => c.to_string(),
            _ => String::new(),
        }
    }

    /// Capitals are tags, digits are amounts, and Esc only ever closes a prompt. Terminals send the
    /// control letters listed here as Backspace, Tab and Enter.
    fn is_reserved(self) -> bool {
        matches!(self, Self::Char('A'..='Z' | '0'..='9') | Self::Esc | Self::Ctrl('h' | 'i' | 'j' | 'm'))
    }
}

/// The digit that a French keyboard's top row gives with Shift.
pub fn top_row_digit(c: char) -> Option<char> {
    "à&é\"'(-è_ç".chars().zip('0'..='9').find(|(own, _)| *own == c).map(|(_, digit)| digit)
}

/// A job's id and its default keys.
pub type Binding = (&'static str, &'static [&'static str]);

pub struct Keymap(Vec<(&'static str, Vec<Key>)>);

impl Keymap {
    pub fn defaults(bindings: &[Binding], french_keyboard: bool) -> Self {
        let keys = |&(id, names): &Binding| {
            let unshifted = (french_keyboard && id == "second").then_some(Key::Char(';'));
            (
                id,
                unshifted
                    .into_iter()
                    .chain(names.iter().filter_map(|name| Key::parse(name)))
                    .collect(),
            )
        };
        Self(bindings.iter().map(keys).collect())
    }

    /// The defaults under the GM's patch: a job that it does not mention gives up the keys that it
    /// takes. `known` are the jobs of every ruleset, since one file serves them all.
    pub fn patched(
        bindings: &[Binding],
        known: &[&str],
        settings: &Settings,
    ) -> Result<Self, Message> {
        let mut keymap = Self::defaults(bindings, settings.french_keyboard);
        for (job, names) in &settings.keys {
            let line = settings.line_of(job);
            if !known.contains(&job.as_str()) {
                return Err(msg!(
                    "error-no-such-job",
                    line = line,
                    job = job,
                    near = closest(job, known.to_vec())
                ));
            }
            let read = |name: &String| match Key::parse(name) {
                Some(key) if key.is_reserved() => {
                    Err(msg!("error-reserved-key", line = line, key = name))
                }
                Some(key) => Ok(key),
                None => Err(msg!("error-no-such-key", line = line, key = name)),
            };
            let keys = names.iter().map(read).collect::<Result<_, _>>()?;
            keymap.bind(job, keys, settings);
        }
        match keymap.clash() {
            None => Ok(keymap),
            Some((key, one, other)) => Err(msg!(
                "error-key-clash",
                line = settings.line_of(other),
                key = key.name(Language::En),
                one = one,
                other = other
            )),
        }
    }

    fn bind(&mut self, job: &str, chosen: Vec<Key>, settings: &Settings) {
        // Another ruleset's job takes nothing from this game.
        let Some(place) = self.0.iter().position(|(id, _)| *id == job) else { return };
        for (id, keys) in &mut self.0 {
            if !settings.keys.contains_key(*id) {
                keys.retain(|key| !chosen.contains(key));
            }
        }
        self.0[place].1 = chosen;
    }

    /// A key that two jobs have, and their ids.
    pub fn clash(&self) -> Option<(Key, &'static str, &'static str)> {
        let mut bound =
            self.0.iter().flat_map(|(id, keys)| keys.iter().map(move |&key| (*id, key)));
        bound.find_map(|(id, key)| {
            self.job(key).filter(|first| *first != id).map(|first| (key, first, id))
        })
    }

    pub fn job(&self, key: Key) -> Option<&'static str> {
        self.0.iter().find(|(_, keys)| keys.contains(&key)).map(|(id, _)| *id)
    }

    pub fn keys(&self, job: &str) -> &[Key] {
        self.0.iter().find(|(id, _)| *id == job).map_or(&[], |(_, keys)| keys)
    }

    /// Each job's first key, for messages. A job with none is reached through the menu.
    pub fn names(&self, language: Language) -> KeyNames {
        let name = |keys: &[Key]| {
            keys.first()
                .or(self.keys("menu").first())
                .map_or("—".into(), |key| key.name(language))
        };
        self.0.iter().map(|(id, keys)| (id.to_string(), name(keys))).collect()
    }
}
