//! Messages to English or French.

mod catalogue;
mod plain;
#[cfg(test)]
mod tests;

pub use plain::{clock, clock_or_hour, printable};

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use catalogue::{Bundle, Catalogue};
use fluent_bundle::{FluentArgs, FluentValue};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::world::{CreatureId, DAY, HOUR, MINUTE, Seconds};

// Marks in formatted text. They cannot come from users, whose control characters are dropped.
const OPEN: char = '\u{1}';
const NAME: char = '\u{2}';
const CLOSE: char = '\u{3}';

/// The kinds of term that the GM may also name freely.
const OPEN_KINDS: [&str; 6] = ["action", "alarm", "damage", "effect", "pool", "stat"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Fr,
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Fr => "fr",
        }
    }

    /// From a locale's name, such as `fr_CA.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_lowercase().starts_with("fr") { Self::Fr } else { Self::En }
    }
}

/// What a stretch of a message is, so that the screen can make it stand out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Words,
    Creature(CreatureId),
    Key,
}

/// The name of each job's key, by the job's id.
pub type KeyNames = HashMap<String, String>;

pub struct Text {
    pub language: Language,
    catalogue: OnceCell<Catalogue>,
    keys: Arc<KeyNames>,
    ruleset: Cell<Option<Ruleset>>,
    /// What has been said lately. Most of a frame is the same as the one before.
    said: RefCell<FxHashMap<Message, Pieces>>,
}

pub type Pieces = Rc<[(String, Role)]>;

impl Text {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            catalogue: OnceCell::new(),
            keys: Arc::default(),
            ruleset: Cell::default(),
            said: RefCell::default(),
        }
    }

    /// With the keys that `KEY("job")` stands for in messages.
    pub fn with_keys(language: Language, keys: KeyNames) -> Self {
        Self { keys: Arc::new(keys), ..Self::new(language) }
    }

    /// Translates only this game's terms. In Virtuose, an effect named Haste is the GM's own.
    pub fn keep_to(&self, ruleset: Ruleset) {
        self.ruleset.set(Some(ruleset));
        self.said.borrow_mut().clear();
    }

    pub fn say(&self, message: &Message) -> String {
        unmarked(self.marked(message, None).unwrap_or_else(|| printable(&message.key)))
    }

    pub fn show(&self, arg: &Arg) -> String {
        unmarked(self.marked_arg(arg))
    }

    /// A message that takes no arguments.
    pub fn word(&self, key: &str) -> String {
        self.say(&msg!(key.to_owned()))
    }

    /// One of a message's attributes, such as the `hint` of a refusal.
    pub fn attribute(&self, message: &Message, name: &str) -> Option<String> {
        self.marked(message, Some(name)).map(unmarked)
    }

    /// What to do about a refusal. With no `near` name to suggest, that is its `hint-alone`, if any.
    pub fn hint(&self, cause: &Message) -> Option<String> {
        let has_none_near = matches!(cause.arg("near"), Some(Arg::List(names)) if names.is_empty());
        self.attribute(cause, if has_none_near { "hint-alone" } else { "hint" })
    }

    /// A refusal's cause, then its hint.
    pub fn explain(&self, cause: &Message) -> String {
        match self.hint(cause) {
            Some(hint) => format!("{} {hint}", self.say(cause)),
            None => self.say(cause),
        }
    }

    pub fn pieces(&self, message: &Message) -> Pieces {
        const MOST_KEPT: usize = 400;
        let mut said = self.said.borrow_mut();
        if let Some(pieces) = said.get(message) {
            return pieces.clone();
        }
        if said.len() >= MOST_KEPT {
            said.clear();
        }
        let marked = self.marked(message, None).unwrap_or_else(|| printable(&message.key));
        said.entry(message.clone()).or_insert(split(&marked).into()).clone()
    }

    fn catalogue(&self) -> &Catalogue {
        self.catalogue.get_or_init(|| {
            let mut bundle = Bundle::new(self.language.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| whole_number(value)));
            if self.language == Language::Fr {
                bundle.set_transform(Some(french_spaces));
                bundle.set_formatter(Some(|value, _| {
                    whole_number(value).or_else(|| french_number(value))
                }));
            }
            let keys = self.keys.clone();
            let _ = bundle.add_function("KEY", move |job, _| match job {
                [FluentValue::String(job)] => format!(
                    "{OPEN}{NAME}{}{CLOSE}",
                    keys.get(job.as_ref()).map_or(job.as_ref(), String::as_str)
                )
                .into(),
                _ => FluentValue::Error,
            });
            Catalogue::new(self.language, bundle)
        })
    }

    fn marked(&self, message: &Message, attribute: Option<&str>) -> Option<String> {
        if message.key == "plain"
            && attribute.is_none()
            && let [(_, value)] = &message.args[..]
        {
            return Some(self.marked_arg(value));
        }
        let mut args = FluentArgs::with_capacity(message.args.len());
        for (name, arg) in &message.args {
            match arg {
                Arg::Num(number) => args.set(name.as_ref(), number.to_f64()),
                other => args.set(name.as_ref(), self.marked_arg(other)),
            }
        }
        self.catalogue().format(&message.key, attribute, &args)
    }

    fn term(&self, kind: &str, name: &str) -> Option<String> {
        let key = term_key(kind, name);
        if let Some(ruleset) = self.ruleset.get().filter(|_| OPEN_KINDS.contains(&kind)) {
            let folder = self.catalogue().folder_of(&key)?;
            ruleset.rules().find(|rules| rules.id() == folder)?;
        }
        self.marked(&msg!(key), None)
    }

    fn marked_arg(&self, arg: &Arg) -> String {
        let decimal = |text: String| {
            if self.language == Language::Fr { text.replace('.', ",") } else { text }
        };
        match arg {
            Arg::Num(number) => decimal(number.to_string()),
            Arg::Signed(number) if number.floor() >= 0 => decimal(format!("+{number}")),
            Arg::Signed(number) => decimal(number.to_string()),
            Arg::Text(text) => printable(text),
            Arg::Translated(texts) => {
                let own = texts.iter().find(|(code, _)| code == self.language.code());
                own.or(texts.first()).map(|(_, text)| printable(text)).unwrap_or_default()
            }
            Arg::Who(id, name) => format!("{OPEN}{id}{NAME}{}{CLOSE}", printable(name)),
            Arg::Term(kind, name) => self.term(kind, name).unwrap_or_else(|| printable(name)),
            Arg::Span(seconds) => self.marked_arg(&span(*seconds).into()),
            Arg::Phrase(message) => {
                self.marked(message, None).unwrap_or_else(|| printable(&message.key))
            }
            Arg::List(items) => {
                items.iter().map(|item| self.marked_arg(item)).collect::<Vec<_>>().join(", ")
            }
        }
    }
}

/// `injury` and `Amputated (Left Leg)` give `injury-amputated-left-leg`.
fn term_key(kind: &str, name: &str) -> String {
    let words =
        name.split([' ', '_', '-', '(', ')', '\'', '’', ',', '/']).filter(|word| !word.is_empty());
    let mut key = String::with_capacity(kind.len() + name.len() + 1);
    key.push_str(kind);
    words.for_each(|word| key.extend(["-", word]));
    key.make_ascii_lowercase();
    key
}

/// The two largest units, as far as they matter.
fn span(seconds: Seconds) -> Message {
    let two = |count: i64| format!("{count:02}");
    let days = seconds / DAY;
    let hours = seconds / HOUR;
    let minutes = seconds / MINUTE;
    match seconds {
        60 | 120 => msg!("span-minutes", minutes = minutes),
        ..180 => msg!("span-seconds", seconds = seconds),
        180..HOUR if seconds % MINUTE == 0 => msg!("span-minutes", minutes = minutes),
        180..HOUR => {
            msg!("span-minutes-seconds", minutes = minutes, seconds = two(seconds % MINUTE))
        }
        _ if days >= 2 && hours % 24 == 0 => msg!("span-days", days = days),
        _ if days >= 2 => msg!("span-days-hours", days = days, hours = hours % 24),
        _ if minutes % 60 == 0 => msg!("span-hours", hours = hours),
        _ => msg!("span-hours-minutes", hours = hours, minutes = two(minutes % 60)),
    }
}

/// Fluent holds every number as a float, which is slow to write.
fn whole_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let whole = number.value as i32;
    let is_plain =
        f64::from(whole) == number.value && number.options.minimum_fraction_digits.is_none();
    is_plain.then(|| whole.to_string())
}

fn french_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(number.as_string().replace('.', ","))
}

/// French has a space before these signs and inside its quotes, where a line must not break.
fn french_spaces(text: &str) -> std::borrow::Cow<'_, str> {
    let signs =
        [" :", " ;", " ?", " !", " %", " »", "« "].into_iter().filter(|sign| text.contains(sign));
    signs.fold(text.into(), |text, sign| text.replace(sign, &sign.replace(' ', "\u{a0}")).into())
}

fn unmarked(marked: String) -> String {
    if !marked.contains(OPEN) {
        return marked;
    }
    let mut plain = String::with_capacity(marked.len());
    let mut rest = marked.as_str();
    while let Some((before, mark)) = rest.split_once(OPEN) {
        let name_on = mark.split_once(NAME).map_or(mark, |(_, name_on)| name_on);
        let (name, after) = name_on.split_once(CLOSE).unwrap_or((name_on, ""));
        plain.extend([before, name]);
        rest = after;
    }
    plain + rest
}

fn split(marked: &str) -> Vec<(String, Role)> {
    let piece = |text: &str| match text.split_once(NAME) {
        Some((id, name)) => {
            (name.to_owned(), id.parse().map_or(Role::Key, |id| Role::Creature(CreatureId(id))))
        }
        None => (text.to_owned(), Role::Words),
    };
    marked.split([OPEN, CLOSE]).filter(|text| !text.is_empty()).map(piece).collect()
}
