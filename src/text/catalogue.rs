//! A language's messages, from every `.ftl` file in a folder named for it. Each is parsed when it
//! is first needed: a screen shows a few dozen of some thousands.

use std::cell::RefCell;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use include_dir::Dir;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Language;
use crate::assets;

pub type Bundle = FluentBundle<FluentResource>;

pub struct Catalogue {
    /// Each message's file in `assets/` and its whole text, by its key.
    sources: FxHashMap<&'static str, (&'static Path, &'static str)>,
    bundle: RefCell<Bundle>,
}

impl Catalogue {
    /// `bundle` brings its settings and functions, and no message.
    pub fn new(language: Language, bundle: Bundle) -> Self {
        let mut sources = FxHashMap::with_capacity_and_hasher(3000, FxBuildHasher);
        for (path, file) in files(&assets::FILES, language) {
            // A message runs from a line that starts with a letter to the next such line.
            let lines = std::iter::once(0).chain(file.match_indices('\n').map(|(at, _)| at + 1));
            let mut starts = lines
                .filter(|&at| file.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic))
                .peekable();
            while let Some(start) = starts.next() {
                let source = &file[start..starts.peek().copied().unwrap_or(file.len())];
                sources.insert(source.split(' ').next().unwrap_or(source), (path, source));
            }
        }
        Self { sources, bundle: RefCell::new(bundle) }
    }

    pub fn is_in_folder(&self, key: &str, folder: &str) -> bool {
        self.sources.get(key).is_some_and(|(path, _)| path.starts_with(folder))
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
        let (_, source) = *self.sources.get(key)?;
        let resource = FluentResource::try_new(source.to_owned()).ok()?;
        self.bundle.borrow_mut().add_resource_overriding(resource);
        for inside in source.split('{').skip(1) {
            inside.split(['}', '.']).next().and_then(|other| self.parse(other.trim()));
        }
        Some(())
    }
}

pub fn files(folder: &'static Dir, language: Language) -> Vec<(&'static Path, &'static str)> {
    let is_own = folder.path().ends_with(language.code());
    let own = folder
        .files()
        .filter(|file| is_own && file.path().extension().is_some_and(|kind| kind == "ftl"));
    let own = own.filter_map(|file| Some((file.path(), file.contents_utf8()?)));
    own.chain(folder.dirs().flat_map(|inner| files(inner, language))).collect()
}
