//! The macros that put the rulesets' payloads in closed enums, which a save can hold.

/// Declares an enum of every ruleset's own enum of payloads. It derefs to their trait.
macro_rules! joined {
    ($(#[$doc:meta])* pub enum $Enum:ident: $Trait:ident { $($Name:ident($Own:ty),)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "each is kept behind an `Arc`")]
        pub enum $Enum {
            $($Name($Own),)*
        }

        impl std::ops::Deref for $Enum {
            type Target = dyn $Trait;
            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$Name(payload) => payload.as_dyn(),)*
                }
            }
        }

        impl $Enum {
            /// The payload, if it is a `T`.
            pub fn get<T: $Trait>(&self) -> Option<&T> {
                (&**self as &dyn std::any::Any).downcast_ref()
            }
        }

        $(impl From<$Own> for $Enum {
            fn from(payload: $Own) -> Self {
                Self::$Name(payload)
            }
        })*
    };
}
pub(crate) use joined;

/// Declares one ruleset's enum of payloads.
macro_rules! payloads {
    ($Enum:ident, $Trait:ident, $($Payload:ident),*) => {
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
pub(crate) use payloads;

/// Declares a module's `Task` from its [`Timed`](super::Timed) types, whose names go in saves.
macro_rules! tasks {
    ($($Payload:ident),* $(,)?) => {
        $crate::rules::kit::payloads!(Task, Timed, $($Payload),*);
    };
}
pub(crate) use tasks;

/// Declares a module's `DueItem` from its [`Settle`](super::Settle) types, whose names go in saves.
macro_rules! due_items {
    ($($Payload:ident),* $(,)?) => {
        $crate::rules::kit::payloads!(DueItem, Settle, $($Payload),*);
    };
}
pub(crate) use due_items;
