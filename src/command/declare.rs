//! Declaring a command as a struct, so that a misspelt argument does not compile.

use std::marker::PhantomData;

use super::{Argument, Syntax};

/// A struct that [`command!`] declared with a verb.
pub trait Verb: Argument + 'static {
    const VERB: &'static str;

    fn syntax() -> Syntax;
}

/// One parameter of a command, such as `Damage::amount`, for forms and for commands that are built
/// a piece at a time.
pub struct Parameter<T> {
    pub name: &'static str,
    /// A syntax of this parameter alone.
    pub syntax: fn() -> Syntax,
    holds: PhantomData<fn() -> T>,
}

impl<T> Parameter<T> {
    pub const fn new(name: &'static str, syntax: fn() -> Syntax) -> Self {
        Self { name, syntax, holds: PhantomData }
    }
}

/// Declares a command: its struct, its [`Syntax`], and a [`Parameter`] named after each field.
///
/// ```text
/// command! {
///     pub struct Damage("damage") {
///         who: Vec<CreatureId> = arg(Kind::Creatures),
///         amount: Dice = arg(Kind::Amount),
///         kind as "type": Option<String> = maybe(Kind::Name("damage")),
///     }
/// }
/// ```
///
/// After each `=` stands a method of [`Syntax`], less the name, which is the field's own unless
/// `as` gives another. With no verb it declares a group of parameters that commands can share:
/// `details: Details = group(Details::parameters())`.
macro_rules! command {
    ($(
        $(#[$doc:meta])*
        $visibility:vis struct $name:ident $(($verb:literal))? {
            $(
                $(#[$field_doc:meta])*
                $field:ident $(as $word:literal)?: $type:ty = $place:ident($($how:expr),*),
            )*
        }
    )+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        $visibility struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        #[allow(non_upper_case_globals, dead_code, reason = "a parameter is named as its field is")]
        impl $name {
            $(pub const $field: $crate::command::Parameter<$type> = {
                const NAME: &str = [$($word,)? stringify!($field)][0];
                $crate::command::Parameter::new(NAME, || {
                    $crate::command::Syntax::new("").$place(NAME, $($how),*)
                })
            };)*

            pub fn parameters() -> $crate::command::Syntax {
                $crate::command::Syntax::new("")$(.group("", (Self::$field.syntax)()))*
            }
        }

        #[allow(unused_variables, reason = "a command may have no parameter")]
        impl $crate::command::Argument for $name {
            fn take(
                args: &$crate::command::Args,
                _: &'static str,
            ) -> Result<Self, $crate::command::Refusal> {
                Ok(Self { $($field: $crate::command::Argument::take(args, Self::$field.name)?,)* })
            }

            fn put(self, args: &mut $crate::command::Args, _: &'static str) {
                $($crate::command::Argument::put(self.$field, args, Self::$field.name);)*
            }
        }

        $(impl $crate::command::Verb for $name {
            const VERB: &'static str = $verb;

            fn syntax() -> $crate::command::Syntax {
                $crate::command::Syntax { verb: $verb, ..Self::parameters() }
            }
        })?
    )+};
}
pub(crate) use command;

/// Lets an enum stand for the words of a choice. It gains `KIND`, for its parameters, and `word`.
///
/// ```text
/// words!(Edge { Start = "start", End = "end" });
/// ```
macro_rules! words {
    ($name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        #[allow(dead_code, reason = "a choice may be read and never shown")]
        impl $name {
            pub const KIND: $crate::command::Kind = $crate::command::Kind::Choice(&[$($word),+]);

            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl $crate::command::OneValue for $name {
            fn from_value(value: &$crate::command::Value) -> Option<Self> {
                match value {
                    $($crate::command::Value::Text(word) if word == $word => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn into_value(self) -> $crate::command::Value {
                $crate::command::Value::Text(self.word().to_owned())
            }
        }
    };
}
pub(crate) use words;
