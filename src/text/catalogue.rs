//! A language's messages, from every `.ftl` file in a folder named for it. Each is parsed when it
//! is first needed: a screen shows a few dozen of some thousands.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::Language;

pub type Bundle = FluentBundle<FluentResource>;

pub struct Catalogue {
    sorted: SortedMessages,
    bundle: RefCell<Bundle>,
}

/// What `build.rs` makes of a language's files.
struct SortedMessages {
    /// In the order of their keys: a message's source, then its folder, each ended by a NUL.
    text: &'static str,
    /// Where each message starts, as a little-endian `u32`.
    starts: &'static [u8],
}

struct Source {
    fluent: &'static str,
    folder: &'static str,
}

impl SortedMessages {
    fn of(language: Language) -> Self {
        macro_rules! built {
            ($code:literal) => {
                Self {
                    text: include_str!(concat!(env!("OUT_DIR"), "/", $code, ".messages")),
                    starts: include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".starts")),
                }
            };
        }
        match language {
            Language::En => built!("en"),
            Language::Fr => built!("fr"),
        }
    }

    fn find(&self, key: &str) -> Option<Source> {
        let from = |start: &[u8; 4]| &self.text[u32::from_le_bytes(*start) as usize..];
        let key_at = |start| from(start).bytes().take_while(|&byte| byte != b' ');
        let (starts, _) = self.starts.as_chunks();
        let place = starts.binary_search_by(|start| key_at(start).cmp(key.bytes())).ok()?;
        let mut parts = from(&starts[place]).split('\0');
        Some(Source { fluent: parts.next()?, folder: parts.next()? })
    }
}

impl Catalogue {
    /// `bundle` brings its settings and functions, and no message.
    pub fn new(language: Language, bundle: Bundle) -> Self {
        Self { sorted: SortedMessages::of(language), bundle: RefCell::new(bundle) }
    }

    /// The folder of `assets/` that a message is in.
    pub fn folder_of(&self, key: &str) -> Option<&'static str> {
        Some(self.sorted.find(key)?.folder)
    }

    /// `None` if there is no such message, or it has no such attribute.
    pub fn format(&self, key: &str, attribute: Option<&str>, args: &FluentArgs) -> Option<String> {
        self.parse(key)?;
        let bundle = self.bundle.borrow();
        let message = bundle.get_message(key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut faults);
        // A save may hold a message from another release, so only tests treat this as a fault.
        #[cfg(test)]
        assert!(faults.is_empty(), "{key}: {faults:?}");
        Some(text.into_owned())
    }

    /// Adds a message to the bundle, with those that it refers to as `{ key }`.
    fn parse(&self, key: &str) -> Option<()> {
        if self.bundle.borrow().has_message(key) {
            return Some(());
        }
        let source = self.sorted.find(key)?.fluent;
        let resource = FluentResource::try_new(source.to_owned()).ok()?;
        self.bundle.borrow_mut().add_resource_overriding(resource);
        for inside in source.split('{').skip(1) {
            inside.split(['}', '.']).next().and_then(|other| self.parse(other.trim()));
        }
        Some(())
    }
}
