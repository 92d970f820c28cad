//! House rules: the GM's patch over a ruleset's `house.ron`, kept in the game.

/// Declares a patch whose every field is optional, with a method for each that falls back on the
/// asset. The asset, with its comments, is also the starting file that a GM is given.
macro_rules! house_rules {
    (
        $(#[$doc:meta])*
        pub struct $name:ident from $asset:literal {
            $($(#[$field_doc:meta])* $field:ident: $type:ty,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$type>,)*
        }

        const _: () = {
            #[derive(serde::Deserialize)]
            #[serde(deny_unknown_fields)]
            struct Defaults {
                $($field: $type,)*
            }

            static DEFAULTS: std::sync::LazyLock<Defaults> =
                std::sync::LazyLock::new(|| $crate::assets::load($asset));

            impl $name {
                /// Reads the GM's file. With none, nothing is patched.
                pub fn read(file: Option<&str>) -> Result<Self, $crate::message::Message> {
                    file.map_or(Ok(Self::default()), $crate::assets::read_ron)
                }

                $(
                    $(#[$field_doc])*
                    #[allow(clippy::ptr_arg, reason = "one signature serves every type of field")]
                    pub fn $field(&self) -> &$type {
                        self.$field.as_ref().unwrap_or_else(|| &DEFAULTS.$field)
                    }
                )*
            }
        };
    };
}
pub(crate) use house_rules;
