//! Plain text out of Markdown, Obsidian's links, HTML and the tags of 5etools. Lines stay lines.

use super::fifth::tags;

/// How far the end of a link or a tag is looked for.
const REACH: usize = 600;

pub fn plain(text: &str) -> String {
    let text = without_html(&without_links(&tags::plain(text)));
    let mut plain = String::with_capacity(text.len());
    for (place, part) in text.split('`').enumerate() {
        match part.strip_prefix("dice:").filter(|_| place % 2 == 1) {
            Some(roll) => plain += shown_roll(roll),
            None => push_unmarked(part, &mut plain),
        }
    }
    plain
}

/// What the Dice Roller plugin shows for `1d20+5|noform|text(+5)`. Beside an average, the dice
/// follow in brackets.
fn shown_roll(roll: &str) -> &str {
    let mut parts = roll.split('|').map(str::trim);
    let formula = parts.next().unwrap_or_default();
    let label = parts.clone().find_map(|part| part.strip_prefix("text(")?.strip_suffix(')'));
    label.unwrap_or(if parts.any(|part| part == "avg") { "" } else { formula })
}

/// Without emphasis, escapes, or the ligatures of a PDF.
fn push_unmarked(text: &str, plain: &mut String) {
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_in_word = plain.ends_with(char::is_alphanumeric)
            && letters.peek().is_some_and(|next| next.is_alphanumeric());
        match letter {
            '*' => {}
            '_' if !is_in_word => {}
            '\\' if letters.peek().is_none_or(|next| !next.is_alphanumeric()) => {}
            '\u{fb00}'..='\u{fb06}' => {
                *plain += deunicode::deunicode_char(letter).unwrap_or_default()
            }
            _ => plain.push(letter),
        }
    }
}

/// What is before `end` and what is after it, if it comes soon and on this line.
fn up_to<'a>(text: &'a str, end: &str) -> Option<(&'a str, &'a str)> {
    let near = &text[..text.floor_char_boundary(REACH)];
    let at = near.find(end).filter(|&at| !near[..at].contains('\n'))?;
    Some((&text[..at], &text[at + end.len()..]))
}

/// Each link as the words that it shows, and no picture.
pub fn without_links(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find('[') {
        plain += &rest[..at];
        rest = &rest[at + 1..];
        match link(rest) {
            Some((_, after)) if plain.ends_with('!') => {
                plain.pop();
                rest = after;
            }
            Some((words, after)) => {
                plain += words;
                rest = after;
            }
            None => plain.push('['),
        }
    }
    plain + rest
}

/// After a first bracket: the words of a link, and what follows it.
fn link(text: &str) -> Option<(&str, &str)> {
    if let Some(inside) = text.strip_prefix('[') {
        // Brackets and commas within are YAML's lists.
        let is_link = |target: &str| {
            !target.contains(['[', ']']) && (target.contains('|') || !target.contains(','))
        };
        let (target, after) = up_to(inside, "]]").filter(|(target, _)| is_link(target))?;
        return Some((link_words(target), after));
    }
    let (words, after) = up_to(text, "]").filter(|(words, _)| !words.contains('['))?;
    let (_, after) = up_to(after.strip_prefix('(')?, ")")?;
    Some((words, after))
}

/// `Bog hag` for `Foes/Bog hag#Lair` or `bog-hag|Bog hag`.
fn link_words(target: &str) -> &str {
    let note = || target.split('#').next().and_then(|path| path.rsplit('/').next());
    target.rsplit_once('|').map(|(_, alias)| alias).or_else(note).unwrap_or(target)
}

fn without_html(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(['<', '&']) {
        plain += &rest[..at];
        let (sign, inside) = rest[at..].split_at(1);
        let markup = if sign == "<" { tag(inside) } else { entity(inside) };
        let (shown, after) = markup.unwrap_or((sign.to_owned(), inside));
        plain += &shown;
        rest = after;
    }
    plain + rest
}

/// After a `<`: what a tag shows, and what follows it.
fn tag(text: &str) -> Option<(String, &str)> {
    let (tag, after) = up_to(text, ">")?;
    // Fantasy Statblocks saves a link between two tags of its own.
    if tag.starts_with("STATBLOCK-") {
        let (target, after) = up_to(after, &format!("<{tag}>"))?;
        return Some((link_words(target).to_owned(), after));
    }
    let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    let shown = match name.as_str() {
        "br" | "p" | "li" | "div" | "tr" => "\n",
        "td" | "th" => " ",
        _ if name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!') => "",
        _ => return None,
    };
    Some((shown.to_owned(), after))
}

/// After a `&`: the character that is meant, and what follows.
fn entity(text: &str) -> Option<(String, &str)> {
    let (name, after) = up_to(text, ";")?;
    let shown = match name {
        "nbsp" | "emsp" | "ensp" | "thinsp" => " ".to_owned(),
        "minus" | "ndash" => "-".to_owned(),
        "mdash" => "—".to_owned(),
        "rsquo" => "’".to_owned(),
        _ => quick_xml::escape::unescape(&format!("&{name};")).ok()?.into_owned(),
    };
    Some((shown, after))
}
