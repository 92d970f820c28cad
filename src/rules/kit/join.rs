//! The macros that join the rulesets' payloads and tables in closed types, which a save can hold.

/// Declares `State`, `Ruleset`, `Task`, `Matter` and `Sheet` from the rulesets' modules.
///
/// Every module has `Tables`, `Task`, `Matter` and `RULES`; a base also has a `Sheet`. A game has
/// one base and every add-on. A part serves every game, or the bases that call on it. The names
/// before the modules are written in saves.
macro_rules! rulesets {
    (
        bases { $($Base:ident $base:ident,)* }
        add_ons { $($AddOn:ident $add_on:ident,)* }
        parts { $($Part:ident $part:ident,)* }
    ) => {
        kit::rulesets!(@join $($Part $part,)* $($Base $base,)* $($AddOn $add_on,)*);

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum Ruleset {
            $($Base,)*
        }

        impl Ruleset {
            pub const ALL: &[Self] = &[$(Self::$Base,)*];

            pub fn base(self) -> &'static dyn kit::Base {
                match self {
                    $(Self::$Base => &$base::RULES,)*
                }
            }

            /// All the rules in force, the most general first.
            pub fn rules(self) -> impl DoubleEndedIterator<Item = &'static dyn kit::Rules> + Clone {
                let all: [&'static dyn kit::Rules; _] =
                    [$(&$part::RULES,)* self.base(), $(&$add_on::RULES,)*];
                all.into_iter()
            }
        }

        /// What a library entry holds beyond HP, stats and pools.
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum Sheet {
            $($Base(Box<$base::Sheet>),)*
        }

        impl Sheet {
            pub fn ruleset(&self) -> Ruleset {
                match self {
                    $(Self::$Base(_) => Ruleset::$Base,)*
                }
            }
        }
    };
    (@join $($Name:ident $module:ident,)*) => {
        crate::world::rows! {
            /// A whole game at one moment. Copies share their rows.
            pub struct State, Change {
                Ruleset ruleset: crate::world::Single<Ruleset>,
                World world: crate::world::World,
                Agenda agenda: crate::world::Agenda<Task>,
                Due due: crate::world::Queue<Matter>,
                $($Name $module: $module::Tables,)*
            }
        }

        impl std::ops::Deref for State {
            type Target = crate::world::World;
            fn deref(&self) -> &Self::Target {
                &self.world
            }
        }

        impl std::ops::DerefMut for State {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.world
            }
        }

        kit::rulesets!(@payload Task, Timed, $($Name $module,)*);
        kit::rulesets!(@payload Matter, Settle, $($Name $module,)*);
    };
    (@payload $Enum:ident, $Trait:ident, $($Name:ident $module:ident,)*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "each is kept behind an `Arc`")]
        pub enum $Enum {
            $($Name($module::$Enum),)*
        }

        impl std::ops::Deref for $Enum {
            type Target = dyn kit::$Trait;
            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$Name(payload) => payload.as_dyn(),)*
                }
            }
        }

        impl $Enum {
            /// The payload, if it is a `T`.
            pub fn get<T: kit::$Trait>(&self) -> Option<&T> {
                (&**self as &dyn std::any::Any).downcast_ref()
            }
        }

        $(impl From<$module::$Enum> for $Enum {
            fn from(payload: $module::$Enum) -> Self {
                Self::$Name(payload)
            }
        })*
    };
    (@module $Enum:ident, $Trait:ident, $($Payload:ident),*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "each is kept behind an `Arc`")]
        pub enum $Enum {
            $($Payload($Payload),)*
        }

        impl $Enum {
            pub fn as_dyn(&self) -> &(dyn $crate::rules::kit::$Trait + 'static) {
                match *self {
                    $(Self::$Payload(ref payload) => payload,)*
                }
            }
        }

        $(impl From<$Payload> for $crate::rules::$Enum {
            fn from(payload: $Payload) -> Self {
                $Enum::$Payload(payload).into()
            }
        })*
    };
}
pub(crate) use rulesets;

/// Declares a module's `Task` from its [`Timed`](super::Timed) types, whose names go in saves.
macro_rules! tasks {
    ($($Payload:ident),* $(,)?) => {
        $crate::rules::kit::rulesets!(@module Task, Timed, $($Payload),*);
    };
}
pub(crate) use tasks;

/// Declares a module's `Matter` from its [`Settle`](super::Settle) types, whose names go in saves.
macro_rules! matters {
    ($($Payload:ident),* $(,)?) => {
        $crate::rules::kit::rulesets!(@module Matter, Settle, $($Payload),*);
    };
}
pub(crate) use matters;
