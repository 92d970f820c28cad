//! A text cut into sentences, and a sentence into words, numbers and dice.

use deunicode::deunicode_char;

use crate::dice::Dice;

/// A point after one of these ends no sentence, unless a capital follows.
const ABBREVIATIONS: [&str; 5] = ["ft", "etc", "vs", "lb", "m"];
const RESPONSES: [&str; 2] = ["Response", "Conséquences"];

/// Commas, brackets and other marks make no token, as sources lose and swap them.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// In lower case, with no accent.
    Word(String),
    Number(i32),
    Dice(Dice),
}

/// The sentences of a text whose white space is tidy.
pub fn sentences(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (point, _) in text.match_indices(". ") {
        let last_word = text[start..point].rsplit([' ', '-']).next().unwrap_or_default();
        let starts_anew = text[point + 2..].starts_with(char::is_uppercase);
        // A reaction's trigger means nothing without its response.
        if RESPONSES.iter().any(|word| text[point + 2..].starts_with(word)) {
            continue;
        }
        if starts_anew || !ABBREVIATIONS.contains(&last_word) {
            sentences.push(&text[start..=point]);
            start = point + 2;
        }
    }
    sentences.push(&text[start..]);
    sentences.retain(|sentence| sentence.contains(char::is_alphanumeric));
    sentences
}

pub fn tokens(text: &str) -> Vec<Token> {
    placed_tokens(text).0
}

/// Also gives the byte of the text at which each one starts.
pub fn placed_tokens(text: &str) -> (Vec<Token>, Vec<usize>) {
    let (plain, origins) = in_ascii(text);
    let mut tokens = Vec::new();
    let mut starts = Vec::new();
    let mut rest = plain.as_str();
    let mut follows_a_token = false;
    while !rest.is_empty() {
        let found = dice(rest).or_else(|| number(rest, follows_a_token)).or_else(|| word(rest));
        follows_a_token = found.is_some();
        match found {
            Some((token, after)) => {
                tokens.push(token);
                starts.push(origins[plain.len() - rest.len()]);
                rest = after;
            }
            None => rest = &rest[1..],
        }
    }
    (tokens, starts)
}

/// In lower case, with the byte of the text that each of its own came from.
fn in_ascii(text: &str) -> (String, Vec<usize>) {
    let mut plain = String::new();
    let mut origins = Vec::new();
    for (origin, letter) in text.char_indices() {
        plain += match letter {
            // These two would be spelt as a minus and as a letter.
            '—' => " ",
            '×' => " times ",
            _ => deunicode_char(letter).unwrap_or(" "),
        };
        origins.resize(plain.len(), origin);
    }
    (plain.to_ascii_lowercase(), origins)
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// What follows the `2d6` that a text starts with.
fn after_die(text: &str) -> Option<&str> {
    let (sides, rest) = digits(digits(text).1.strip_prefix('d')?);
    (!sides.is_empty()).then_some(rest)
}

/// `2d6`, `1d8 + 3` or `1d8 + 1d6 - 1`.
fn dice(text: &str) -> Option<(Token, &str)> {
    let mut rest = after_die(text)?;
    while let Some(term) = rest.trim_start().strip_prefix(['+', '-']).map(str::trim_start) {
        let (flat, after) = digits(term);
        // In `2d6 + 3 (1d6) fire`, the 3 is the average of other dice.
        let is_an_average = after.trim_start().strip_prefix('(').and_then(after_die).is_some();
        if flat.is_empty() || is_an_average {
            break;
        }
        rest = after_die(term).unwrap_or(after);
    }
    let written = text[..text.len() - rest.len()].replace(' ', "");
    let dice = Dice::parse(&written).ok().filter(|dice| dice.check().is_ok());
    Some((dice.map_or(Token::Word(written), Token::Dice), rest))
}

/// The dash of `5-6` is no minus.
fn number(text: &str, follows_a_token: bool) -> Option<(Token, &str)> {
    let negated = text.strip_prefix('-').filter(|_| !follows_a_token);
    let (written, rest) = digits(negated.unwrap_or(text));
    if written.is_empty() {
        return None;
    }
    let sign = if negated.is_some() { -1 } else { 1 };
    let token = match written.parse::<u16>() {
        Ok(number) => Token::Number(sign * i32::from(number)),
        Err(_) => Token::Word(written.to_owned()),
    };
    Some((token, rest))
}

/// `can't` and `dragon's` are one word each, as some sources drop the mark, but `l'état` is two.
fn word(text: &str) -> Option<(Token, &str)> {
    let letters = |text: &str| text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    let (word, rest) = text.split_at(letters(text));
    if word.is_empty() {
        return None;
    }
    let ending = rest.strip_prefix('\'').filter(|ending| letters(ending) == 1);
    // A word that was cut at the end of a printed line.
    let continuation = rest.strip_prefix("- ");
    let more = ending.filter(|ending| ending.starts_with(['s', 't'])).or(continuation);
    let (more, rest) = more.map_or(("", rest), |more| more.split_at(letters(more)));
    Some((Token::Word(format!("{word}{more}")), rest))
}

/// The words of a name, less what it has in brackets.
pub fn of_name(name: &str) -> Vec<String> {
    let bare = name.split('(').next().unwrap_or_default();
    let word = |token| match token {
        Token::Word(word) => word,
        Token::Number(number) => number.to_string(),
        Token::Dice(dice) => dice.to_string(),
    };
    tokens(bare).into_iter().map(word).collect()
}

/// Whether two words are the same but for a plural or a possessive.
pub fn is_alike(one: &str, other: &str) -> bool {
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    matches!(long.strip_prefix(short), Some("" | "s" | "x" | "es"))
}
