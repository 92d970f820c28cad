//! The traits and actions of a printed stat block. Plain text marks neither names nor paragraphs,
//! so a power is told by a short title that ends in a point, after a finished sentence.

use super::lines::Line;
use crate::command::fold;
use crate::store::import::fifth::block::Block;
use crate::store::import::fifth::filling::Part;

/// The words that start a sentence, and no title.
const SENTENCE_STARTS: &str = "the a an if it its on each this that these they he she when while in at any \
    as for otherwise until after only roll half hit miss failure success trigger response cantrips \
    le la les l un une il elle ils elles si s en sur chaque ce cette ces cet sa son ses tant lorsque \
    quand dans sinon au apres pour touche echec reussite declencheur reponse demi";
/// What a title leaves in lower case.
const SMALL_WORDS: &str = "of the and or to in on from with a an for by at into";
const ATTACK_STARTS: [&str; 8] = [
    "melee ",
    "ranged ",
    "attaque ",
    "corps à corps",
    "à distance",
    "jet d'attaque",
    "jet d’attaque",
    "weapon attack",
];

/// The name and the text of the power that a line starts, if it is one.
pub fn opening(line: &Line, may_start: bool) -> Option<(&str, &str)> {
    let text = line.text.as_str();
    if !text.starts_with(char::is_uppercase) || is_spell_line(text) {
        return None;
    }
    let bold = line.bold.as_ref().filter(|bold| text.starts_with(*bold));
    let end = bold.map(String::len).or_else(|| title_end(text))?;
    let (mut name, mut rest) = text.split_at(end);
    // The limit may be outside the bold.
    if let Some(close) = rest.find(')').filter(|_| rest.trim_start().starts_with('(')) {
        (name, rest) = text.split_at(end + close + 1);
    }
    let has_colon = name.ends_with(':') || rest.trim_start().starts_with(':');
    let name = name.trim_end_matches(['.', ':', ' ']);
    let rest = rest.trim_start_matches(['.', ':', ' ']);
    let bare = name.split('(').next().unwrap_or(name).trim();
    let words: Vec<_> = bare.split([' ', '\'', '’']).collect();
    let is_among = |list: &str, word: &str| list.split(' ').any(|own| own == fold(word));
    let is_title_case = bare
        .split(' ')
        .all(|word| !word.starts_with(char::is_lowercase) || is_among(SMALL_WORDS, word));
    let is_attack = ATTACK_STARTS.iter().any(|start| rest.to_lowercase().starts_with(start));
    let is_lead = is_roll(name)
        || is_among(SENTENCE_STARTS, words[0]) && (has_colon || words.len() == 1 || !is_title_case);
    let is_short = words.len() <= if is_title_case { 8 } else { 5 };
    let is_title = is_short && !bare.contains(|c: char| c.is_ascii_digit() || c == ',');
    let is_sure = bold.is_some()
        || is_attack && is_title
        || fold(bare).starts_with("multiattack") && is_title;
    let is_likely = may_start
        && is_title
        && !has_colon
        && (!rest.is_empty() || is_title_case || line.follows_gap);
    (!is_lead && (is_sure || is_likely)).then_some((name, rest))
}

/// `Melee Weapon Attack` and `Wisdom Saving Throw` lead a text, and name nothing.
fn is_roll(words: &str) -> bool {
    let words = fold(words);
    let is_attack = (words.starts_with("melee") || words.starts_with("ranged"))
        && (words.ends_with("attack") || words.ends_with("roll"));
    let starts =
        ["attaquedarme", "attaqued'arme", "corpsacorps", "adistance", "jetdesauvegarde", "js"];
    is_attack
        || words.ends_with("savingthrow")
        || starts.iter().any(|start| words.starts_with(start))
}

/// The first point or colon that is not in brackets.
fn title_end(text: &str) -> Option<usize> {
    let mut is_in_brackets = false;
    for (at, letter) in text.char_indices().take(100) {
        match letter {
            '(' | ')' => is_in_brackets = letter == '(',
            '.' | ':' if !is_in_brackets => return Some(at),
            '!' if !is_in_brackets => return Some(at + 1),
            _ => {}
        }
    }
    None
}

/// `At will: light`, `2/day each: fly` or `1st level (4 slots): shield`.
fn is_spell_line(text: &str) -> bool {
    let Some((heading, _)) =
        text.split_once(':').filter(|(own, _)| own.len() < 45 && !own.contains('.'))
    else {
        return false;
    };
    let heading = fold(heading);
    let is_counted = heading.starts_with(|c: char| c.is_ascii_digit())
        && (heading.contains("/day") || heading.contains("/jour"));
    is_counted
        || ["atwill", "avolonte", "slot", "emplacement", "cantrips"]
            .iter()
            .any(|own| heading.contains(own))
}

/// Such a paragraph has no point at its end.
fn lists_spells(paragraph: &str) -> bool {
    is_spell_line(paragraph) || ["/day", "/Day", "/jour"].iter().any(|own| paragraph.contains(own))
}

/// Two lines of one paragraph. A word that was cut in two is mended.
pub fn joined(text: &str, more: &str) -> String {
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    match last_word.strip_suffix('-').filter(|start| !start.is_empty()) {
        Some(start)
            if start.chars().all(char::is_alphabetic) && more.starts_with(char::is_lowercase) =>
        {
            format!("{}{more}", &text[..text.len() - 1])
        }
        Some(_) => format!("{text}{more}"),
        None if text.is_empty() => more.to_owned(),
        None => format!("{text} {more}"),
    }
}

struct Power {
    part: Part,
    /// Empty for the words below a heading.
    name: String,
    text: String,
}

impl Power {
    /// The ways of a power such as Breath Weapons are printed like powers of their own.
    fn offers(&self, name: &str) -> bool {
        let lead = fold(self.text.lines().next().unwrap_or_default());
        let is_breath = ["breath", "souffle"]
            .iter()
            .any(|word| fold(name).contains(word) && lead.contains(word));
        let is_numbered_ray = lead.contains("ray") && fold(name).contains("ray");
        (lead.contains("following") || lead.contains("suivant")) && (is_breath || is_numbered_ray)
    }
}

/// Reads up to the end of the stat block, and tells how many lines that was. `level` is that of
/// the creature's name, if it is a heading.
pub fn read(lines: &[Line], level: Option<usize>, mut part: Part, block: &mut Block) -> usize {
    const LONGEST: usize = 20_000;
    let is_marked = lines.iter().any(|line| line.bold.is_some() && line.section().is_none());
    let mut powers = vec![Power { part, name: String::new(), text: String::new() }];
    let mut section_level = None;
    let mut length = 0;
    for line in lines {
        let Some(last) = powers.last_mut() else { break };
        let last_line = last.text.rsplit('\n').next().unwrap_or_default();
        let is_finished = last.text.is_empty() && last.name.is_empty()
            || last.text.trim_end_matches([')', '”', '»', ' ']).ends_with(['.', '!'])
            || lists_spells(last_line) && !last_line.ends_with([',', ':']);
        if let Some(section) = line.section() {
            part = section;
            section_level = line.heading;
            powers.push(Power { part, name: String::new(), text: String::new() });
        } else if line.heading.is_some()
            && line.heading > section_level.or(level).or(line.heading)
            && section_level.is_some()
        {
            powers.push(Power { part, name: line.text.clone(), text: String::new() });
        } else if line.heading.is_some() || is_end(line) || last.text.len() > LONGEST {
            break;
        } else if let Some((name, text)) =
            opening(line, !is_marked && (is_finished || line.follows_gap && !last.text.is_empty()))
                .filter(|(name, _)| !last.offers(name))
        {
            powers.push(Power { part, name: name.to_owned(), text: text.to_owned() });
        } else if !last.text.is_empty()
            && (line.is_bulleted
                || is_spell_line(&line.text)
                || is_finished && (line.follows_gap || opening(line, true).is_some()))
        {
            last.text = format!("{}\n{}", last.text, line.text);
        } else {
            last.text = joined(&last.text, &line.text);
        }
        length += 1;
    }
    for Power { part, name, text } in powers {
        if part == Part::Legendary
            && (name.is_empty()
                || fold(&name).starts_with("legendaryaction")
                || fold(&name).starts_with("utilisations"))
        {
            block.set_legendary_uses(&format!("{name} {text}"));
        } else if name.is_empty() && part == Part::Lair {
            block.add_lair(&text);
        } else if !name.is_empty() {
            block.add_power(part, &name, &text);
        } else if !text.is_empty() {
            block.remarks.push(text);
        }
    }
    length
}

/// What a web page puts below a stat block.
pub fn is_end(line: &Line) -> bool {
    let starts = ["Monster Tags", "Environment:", "Habitat:", "Source:"];
    line.text == "Description" || starts.iter().any(|start| line.text.starts_with(start))
}
