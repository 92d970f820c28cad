//! Picking out the names of spells, in lists that may have lost their commas.

use crate::command::check_name;
use crate::rules::Ruleset;
use crate::rules::fifth::spell_level;

/// No spell has a longer name.
const MOST_WORDS: usize = 8;
/// Anything longer that is no known spell is a sentence.
const MOST_UNKNOWN_WORDS: usize = 5;
/// What may stand before or between the spells of a sentence.
const LINKS: [&str; 13] =
    [",", "or", "and", "the", "spell", "as", "a", "cantrip", "either", "ou", "et", "le", "sort"];

#[derive(Debug, Default, PartialEq)]
pub struct Mention {
    pub name: String,
    /// If Tactus knows the spell.
    pub own_level: Option<u8>,
    /// The level at which its brackets say that it is cast.
    pub level: Option<u8>,
    /// Whatever else they say.
    pub remark: String,
}

/// Words, commas, line breaks, and each pair of brackets whole.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start_matches(' ');
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '(' => rest.find(')').map_or(rest.len(), |close| close + 1),
            ',' | ';' | '.' | '\n' => 1,
            _ => rest.find([' ', '(', ',', ';', '.', '\n']).unwrap_or(rest.len()),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start_matches(' ');
    }
    tokens
}

fn is_word(token: &str) -> bool {
    token.starts_with(char::is_alphanumeric)
}

/// The longest known name that these tokens start with, and how many it takes.
fn known_at(tokens: &[&str]) -> Option<(Mention, usize)> {
    // The SRD leaves out the wizard whose name some spells bear.
    let owner = usize::from(tokens.first()?.ends_with("'s") || tokens[0].ends_with("’s"));
    let words = tokens.iter().take(MOST_WORDS).take_while(|token| is_word(token)).count();
    for length in (1..=words).rev() {
        for start in (0..=owner).filter(|&start| start < length) {
            if let Some(name) = Ruleset::Fifth.canonical("spell", &tokens[start..length].join(" "))
            {
                let own_level = spell_level(name);
                return Some((
                    Mention { name: name.to_owned(), own_level, ..Mention::default() },
                    length,
                ));
            }
        }
    }
    None
}

impl Mention {
    /// Takes `(level 4 version)`, `(au 4e niveau)` or `(self only)`.
    fn qualify(&mut self, brackets: &str) {
        let inside = brackets.trim_matches(['(', ')', ' ']);
        let is_level = (inside.contains("level") || inside.contains("niveau")) && inside.len() < 24;
        match inside.chars().find_map(|c| c.to_digit(10)).filter(|_| is_level) {
            Some(level) => self.level = Some(level as u8),
            None => inside.clone_into(&mut self.remark),
        }
    }
}

/// Every spell of one line of a list, known or not. A sentence after them is passed over.
pub fn listed(line: &str) -> Vec<Mention> {
    let tokens = tokens(line);
    let has_commas = tokens.contains(&",");
    let mut spells: Vec<Mention> = Vec::new();
    let mut rest = &tokens[..];
    while let Some(&first) = rest.first() {
        let words = rest.iter().take_while(|token| is_word(token)).count();
        let length = match words {
            0 if first == "." => break,
            0 => {
                if let Some(last) = spells.last_mut().filter(|_| first.starts_with('(')) {
                    last.qualify(first);
                }
                1
            }
            _ => {
                let found = item(&rest[..words], has_commas);
                if found.is_empty() && words > MOST_UNKNOWN_WORDS {
                    break;
                }
                spells.extend(found);
                words
            }
        };
        rest = &rest[length..];
    }
    spells
}

/// What stands between two commas: one spell, or several whose commas have gone.
fn item(words: &[&str], has_commas: bool) -> Vec<Mention> {
    let is_one = has_commas && words.len() <= MOST_UNKNOWN_WORDS;
    if is_one && known_at(words).is_none_or(|(_, length)| length < words.len()) {
        return Vec::from_iter(unknown(words));
    }
    // "Shield of Thorns" is not Shield.
    let whole_at =
        |rest: &[&str]| known_at(rest).filter(|&(_, length)| rest.get(length) != Some(&"of"));
    let mut spells = Vec::new();
    let mut rest = words;
    while !rest.is_empty() {
        if let Some((spell, length)) = whole_at(rest) {
            spells.push(spell);
            rest = &rest[length..];
            continue;
        }
        let length =
            (1..rest.len()).find(|&at| whole_at(&rest[at..]).is_some()).unwrap_or(rest.len());
        if length > MOST_UNKNOWN_WORDS {
            break;
        }
        spells.extend(unknown(&rest[..length]));
        rest = &rest[length..];
    }
    spells
}

fn unknown(words: &[&str]) -> Option<Mention> {
    let name = words.join(" ");
    let mut letters = name.chars();
    let first = letters.next().filter(|first| first.is_alphabetic())?;
    let name: String = first.to_uppercase().chain(letters).collect();
    check_name(&name).ok().map(|()| Mention { name, ..Mention::default() })
}

/// The known spells with which this text starts: "the Bless or Sanctuary spell, using ...".
pub fn named_first(text: &str) -> Vec<Mention> {
    let tokens = tokens(text);
    let mut spells: Vec<Mention> = Vec::new();
    let mut rest = &tokens[..];
    while let Some(&first) = rest.first() {
        let mut length = 1;
        if let Some((spell, taken)) = known_at(rest) {
            spells.push(spell);
            length = taken;
        } else if let Some(last) = spells.last_mut().filter(|_| first.starts_with('(')) {
            last.qualify(first);
            // The brackets of a sentence hold its DC, which is read apart.
            last.remark.clear();
        } else if !LINKS.contains(&first) && first != "\n" {
            break;
        }
        rest = &rest[length..];
    }
    spells
}
