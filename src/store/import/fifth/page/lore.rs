//! The paragraphs of lore that a book prints below a stat block, with no heading between.

use std::ops::Range;

use super::lines::Line;
use super::powers::{is_end, opening};
use crate::command::fold;

/// A paragraph with one of these, singular or plural, may be the rest of a power.
const RULE_WORDS: &str = "target damage save saving dc turn round action reaction attack hit spell \
    feet ft speed condition check roll minute hour rest advantage disadvantage effect \
    cible degat sauvegarde dd tour attaque sort m metre vitesse etat test jet heure repos \
    avantage desavantage effet";
/// No column of print is this wide, so such a line was a whole paragraph.
const UNWRAPPED: usize = 120;

/// Among the lines below a stat block's head.
pub fn among(lines: &[Line]) -> Option<Range<usize>> {
    let end = lines.iter().position(is_end).unwrap_or(lines.len());
    let mut start = None;
    for place in (1..end).rev() {
        if may_be_rules(&lines[place]) {
            break;
        }
        if starts_paragraph(&lines[place], &lines[place - 1]) {
            start = Some(place);
        }
    }
    Some(start?..end)
}

fn may_be_rules(line: &Line) -> bool {
    let is_rule_word = |word: &str| {
        let word = fold(word);
        RULE_WORDS.split(' ').any(|own| own == word || Some(own) == word.strip_suffix('s'))
    };
    line.heading.is_some()
        || line.is_bulleted
        || line.section().is_some()
        || line.text.contains(':')
        || opening(line, true).is_some()
        || line.text.split(|c: char| !c.is_alphabetic()).any(is_rule_word)
}

fn starts_paragraph(line: &Line, above: &Line) -> bool {
    let is_bare_title = opening(above, true).is_some_and(|(_, text)| text.is_empty());
    above.text.ends_with('.')
        && !is_bare_title
        && (line.follows_gap || above.text.len() > UNWRAPPED)
}
