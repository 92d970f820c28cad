//! Finding creatures by what they are called.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::{CreatureId, Heading, Headings, Identity, World};
use crate::limits;

/// A name without case, accents, spaces or hyphens: `Père Publius` is `perepublius`, and `Лёва`
/// is `лева`.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        let mut letters = name.as_bytes().to_ascii_lowercase();
        letters.retain(|&byte| !is_separator(byte));
        return String::from_utf8(letters).unwrap_or_default();
    }
    let mut folded = String::with_capacity(name.len());
    for c in name.chars() {
        match c {
            '-' | '_' => {}
            c if c.is_whitespace() => {}
            c if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
            c if is_accent(c) => {}
            '\u{a0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' | '\u{2010}'..='\u{201f}' => {
                let plain = deunicode::deunicode_char(c).unwrap_or_default();
                folded.extend(plain.chars().filter(|&c| c != '-').map(|c| c.to_ascii_lowercase()));
            }
            // Other scripts keep their letters: transliterated, distinct names would collide.
            '\u{370}'..='\u{6ff}' | '\u{1f00}'..='\u{1fff}' => decompose_canonical(c, |part| {
                let letters = part.to_lowercase().filter(|&letter| !is_accent(letter));
                folded.extend(letters.map(|letter| if letter == 'ς' { 'σ' } else { letter }));
            }),
            c => folded.extend(c.to_lowercase()),
        }
    }
    folded
}

pub fn same_name(one: &str, other: &str) -> bool {
    match one.is_ascii() && other.is_ascii() {
        true => one == other || fold_ascii(one).eq(fold_ascii(other)),
        false => fold(one) == fold(other),
    }
}

fn fold_ascii(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|&byte| !is_separator(byte)).map(|byte| byte.to_ascii_lowercase())
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b'-' | b'_' | b' ' | b'\t'..=b'\r')
}

/// A mark that people leave out when they type: an accent, or a Hebrew or Arabic vowel.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{6ff}') && is_combining_mark(c)
}

/// What a creature is found by. Names are folded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Called {
    Tag(char),
    Name(String),
    /// `Wolf 12` is number 12 of the pack `wolf`.
    Number(String, u32),
}

impl Heading<CreatureId, Identity> for Called {
    fn of(_: &CreatureId, identity: &Identity) -> Headings<Self> {
        let name = fold(&identity.name);
        let pack = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = pack_number(&name[pack.len()..]);
        let mut headings = Headings::from_iter(identity.tag.map(Self::Tag));
        headings.extend(number.map(|number| Self::Number(pack.to_owned(), number)));
        headings.push(Self::Name(name));
        headings
    }
}

fn pack_number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|&number| i64::from(number) <= limits::NUMBER)
}

impl World {
    pub fn tagged(&self, tag: char) -> Option<CreatureId> {
        self.creatures.listed_under(Called::Tag(tag)).next().copied()
    }

    /// Those of this name, however it is spelt. Only an old save can hold more than one.
    pub fn named(&self, name: &str) -> impl Iterator<Item = CreatureId> + use<'_> {
        self.creatures.listed_under(Called::Name(fold(name))).copied()
    }

    /// Those whose folded name starts so, each with the rest of that name.
    pub fn named_from<'a>(&'a self, start: &'a str) -> impl Iterator<Item = (CreatureId, &'a str)> {
        let listed = self.creatures.listed_from(Called::Name(start.to_owned()));
        listed.map_while(move |(called, &id)| match called {
            Called::Name(name) => Some((id, name.strip_prefix(start)?)),
            _ => None,
        })
    }

    /// The highest number in the pack of this folded name. One that bears the name alone is 1.
    pub fn highest_number(&self, pack: &str) -> u32 {
        let number = |number| Called::Number(pack.to_owned(), number);
        // The digits of `R2D2` run into those of its number.
        let highest = if pack.ends_with(|c: char| c.is_ascii_digit()) {
            self.named_from(pack).filter_map(|(_, rest)| pack_number(rest)).max()
        } else {
            match self.creatures.listed_between(number(0), number(u32::MAX)).next_back() {
                Some((Called::Number(_, highest), _)) => Some(*highest),
                _ => None,
            }
        };
        highest.unwrap_or(0).max(self.named(pack).next().is_some().into())
    }
}
