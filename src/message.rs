//! What the engine says: a key and typed arguments, put into a language only when shown.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, Serializer};

use crate::number::Number;

pub type Key = Cow<'static, str>;

/// A Fluent message's key and its arguments. Build one with [`msg!`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "(Key, Vec<(Key, Arg)>)")]
pub struct Message {
    pub key: Key,
    pub args: Vec<(Key, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Arg {
    Num(Number),
    /// Shown with its sign: `+2`.
    Signed(Number),
    /// The GM's own words, never translated.
    Text(String),
    /// The GM's own words, after the code of each language that they come in. The first serves
    /// for any other.
    Translated(Vec<(Key, String)>),
    /// A creature's id, and its name at the time.
    Who(u32, String),
    /// A kind and a name, such as `stat` and `cunning`: the message `stat-cunning` if there is
    /// one, else the name as it is.
    Term(Key, String),
    /// A length of time, in seconds.
    Span(i64),
    Phrase(Message),
    /// Joined with commas.
    List(Vec<Arg>),
}

/// `msg!("healed", who = state.who(id), amount = 5)`
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message {
            key: $key.into(),
            args: vec![$((stringify!($name).into(), $crate::message::Arg::from($value))),*],
        }
    };
}
pub(crate) use msg;

impl Message {
    /// A message that is nothing but one value.
    pub fn plain(value: impl Into<Arg>) -> Self {
        msg!("plain", value = value.into())
    }

    /// Whether any creature named here, at any depth, passes `test`.
    pub fn names(&self, test: &impl Fn(u32) -> bool) -> bool {
        self.args.iter().any(|(_, arg)| arg.names(test))
    }

    /// Whether this name is among its terms, at any depth.
    pub fn has_term(&self, name: &str) -> bool {
        self.args.iter().any(|(_, arg)| arg.has_term(name))
    }

    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(own, _)| own == name).map(|(_, arg)| arg)
    }

    /// An argument that is text or a term.
    pub fn text_arg(&self, name: &str) -> Option<&str> {
        let (Arg::Text(text) | Arg::Term(_, text)) = self.arg(name)? else { return None };
        Some(text)
    }

    pub fn whole_arg(&self, name: &str) -> Option<i64> {
        let Arg::Num(number) = self.arg(name)? else { return None };
        number.whole()
    }
}

impl Arg {
    pub fn term(kind: &'static str, name: &str) -> Self {
        Self::Term(kind.into(), name.to_owned())
    }

    pub fn list<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    fn has_term(&self, name: &str) -> bool {
        match self {
            Self::Term(_, own) => own == name,
            Self::Phrase(message) => message.has_term(name),
            Self::List(items) => items.iter().any(|item| item.has_term(name)),
            _ => false,
        }
    }

    pub fn names(&self, test: &impl Fn(u32) -> bool) -> bool {
        match self {
            Self::Who(id, _) => test(*id),
            Self::Phrase(message) => message.names(test),
            Self::List(items) => items.iter().any(|item| item.names(test)),
            _ => false,
        }
    }
}

macro_rules! arg_from {
    ($($from:ty => |$value:ident| $arg:expr;)*) => {
        $(impl From<$from> for Arg {
            fn from($value: $from) -> Self {
                $arg
            }
        })*
    };
}

arg_from! {
    Number => |number| Arg::Num(number);
    i64 => |whole| Arg::Num(whole.into());
    i32 => |whole| i64::from(whole).into();
    u32 => |whole| i64::from(whole).into();
    usize => |count| (count as i64).into();
    // Fluent has no booleans: messages select on `[yes]` and `[no]`.
    bool => |flag| if flag { "yes" } else { "no" }.into();
    String => |text| Arg::Text(text);
    &String => |text| Arg::Text(text.clone());
    &str => |text| Arg::Text(text.to_owned());
    Message => |message| Arg::Phrase(message);
}

impl From<(Key, Vec<(Key, Arg)>)> for Message {
    fn from((key, args): (Key, Vec<(Key, Arg)>)) -> Self {
        Self { key, args }
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (&self.key, &self.args).serialize(out)
    }
}
