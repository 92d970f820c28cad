//! Stat blocks as they are printed, copied from a PDF, a web page or Markdown: in the layout of
//! 2014 or of 2024, in English or French.

mod head;
mod lines;
mod lore;
mod powers;

use head::{Head, labelled};
use lines::{Label, Line, lines};

use super::block::Block;
use super::filling::{Part, first_figure};
use crate::limits;
use crate::message::{Message, msg};
use crate::store::import::Imported;
use crate::store::import::grid::Excess;

/// How many lines may lie between a name, its AC and its HP.
const NEAR: usize = 6;
/// Of a whole text, and of one stat block.
const MOST_LINES: usize = 1_000_000;
const MOST_OWN_LINES: usize = 1_000;

pub fn is_one(text: &str) -> bool {
    might_be_one(text) && text.lines().count() <= MOST_LINES && !starts(&lines(text)).is_empty()
}

/// A quick look, which spares most notes and spreadsheets the reading of every line.
fn might_be_one(text: &str) -> bool {
    let is_row =
        |line: &str| line.contains([',', ';']) && !line.contains(|c: char| c.is_ascii_digit());
    text.lines().any(|line| mentions_armour(line) && !is_row(line))
}

fn mentions_armour(line: &str) -> bool {
    let start = &line[..line.floor_char_boundary(80)];
    ["Armor", "Armour", "ARMOR", "AC", "armure", "Armure", "ARMURE", "CA"]
        .iter()
        .any(|label| start.contains(label))
}

/// `title` names a stat block that has no name of its own.
pub fn read(text: &str, title: &str, imported: &mut Imported) -> Result<(), Message> {
    if !might_be_one(text) {
        return Ok(());
    }
    if text.lines().count() > MOST_LINES {
        return Err(Excess::Rows.into());
    }
    let lines = lines(text);
    let starts = starts(&lines);
    if starts.len() > limits::ENTRIES {
        return Err(Excess::Rows.into());
    }
    for (place, start) in starts.iter().enumerate() {
        let end = starts.get(place + 1).map_or(lines.len(), Start::first);
        let name = start.name.map(|name| &lines[name]);
        let mut block = Block {
            name: name.map_or(title, |line| line.text.trim_end_matches(':')).to_owned(),
            kind: start.kind.map(|kind| lines[kind].text.clone()).unwrap_or_default(),
            ..Block::default()
        };
        let own = &lines[start.head..end.max(start.head + 1)];
        // A stat block in a quotation ends with it.
        let body = own.iter().take_while(|line| line.is_quoted || !own[0].is_quoted);
        let body = &own[..body.take(MOST_OWN_LINES).count()];
        let head = Head::read(body);
        head.fill(&mut block);
        let level = name.and_then(|line| line.heading);
        let length = head.length + read_body(&body[head.length..], level, &mut block, imported);
        block.remarks.extend(head.others.clone());
        block.unread.extend(head.others);
        if let Some(left_out) = own.get(length).filter(|_| imported.file.is_none()) {
            let item = msg!(
                "import-item",
                name = &block.name,
                detail = msg!("import-line", line = left_out.number)
            );
            imported.note_under(msg!("import-note-text-after"), item);
        }
        let place = msg!("import-line", line = lines[start.first()].number);
        block.hand_to(imported, place);
    }
    Ok(())
}

/// The powers, then any lore, which goes to the note. Tells how many lines that was.
fn read_body(
    lines: &[Line],
    level: Option<usize>,
    block: &mut Block,
    imported: &mut Imported,
) -> usize {
    // Markdown's quotation or bold shows what belongs to the stat block.
    let is_plain = lines.iter().all(|line| line.bold.is_none() && !line.is_quoted);
    let Some(lore) = lore::among(lines).filter(|_| is_plain) else {
        return powers::read(lines, level, Part::Traits, block);
    };
    let length = powers::read(&lines[..lore.start], level, Part::Traits, block);
    if length < lore.start {
        return length;
    }
    let place = msg!("import-line", line = lines[lore.start].number);
    let item = msg!("import-item", name = &block.name, detail = place);
    imported.note_under(msg!("import-note-lore"), item);
    let mut text = String::new();
    for line in &lines[lore.clone()] {
        text = powers::joined(&text, &line.text);
    }
    block.remarks.push(text);
    lore.end
}

/// The powers in a text that holds nothing else, such as a spreadsheet's cell.
pub fn read_powers(text: &str, part: Part, block: &mut Block) {
    // A cell has lost its line ends, and any sentence may be a title.
    let sentences: Vec<_> = text.split_inclusive(". ").collect();
    let mut lined = String::new();
    for (place, sentence) in sentences.iter().enumerate() {
        let follows_title = place > 0
            && sentences[place - 1].split(' ').count() <= 7
            && !sentences[place - 1].contains(':');
        lined.extend([if follows_title { "" } else { "\n" }, sentence]);
    }
    powers::read(&lines(&lined), None, part, block);
}

/// Where the parts of a stat block are among the lines.
struct Start {
    name: Option<usize>,
    kind: Option<usize>,
    head: usize,
}

impl Start {
    fn first(&self) -> usize {
        self.name.or(self.kind).unwrap_or(self.head)
    }
}

/// A stat block is told by an AC with HP near it.
fn starts(lines: &[Line]) -> Vec<Start> {
    let gives = |place: usize, wanted: Label| {
        labelled(&lines[place].text).iter().any(|&(label, value)| {
            let below = lines.get(place + 1).map_or("", |line| &line.text);
            let value = if value.is_empty() { below } else { value };
            label == wanted
                && (first_figure(value).is_some()
                    || value.starts_with(|c: char| c.is_ascii_digit()))
        })
    };
    let mut starts = Vec::new();
    // The first line that is not the last stat block's for certain.
    let mut floor = 0;
    for armour in 0..lines.len() {
        if armour < floor || !mentions_armour(&lines[armour].text) || !gives(armour, Label::Armour)
        {
            continue;
        }
        let mut near = armour.saturating_sub(2).max(floor)..lines.len().min(armour + NEAR);
        if let Some(hp) = near.find(|&place| gives(place, Label::HitPoints)) {
            starts.push(start_at(lines, armour.min(hp), floor));
            floor = armour.max(hp) + 1;
        }
    }
    starts
}

fn start_at(lines: &[Line], mut head: usize, floor: usize) -> Start {
    let is_field = |line: &Line| {
        line.heading.is_none()
            && (line.text.starts_with('|') || Label::starting(&line.text).is_some())
    };
    let nearest = head.saturating_sub(NEAR).max(floor);
    // `Giant Rat` and `Large Rat` could each be a name, so the lowest such line is the kind.
    let kind = (nearest..head)
        .rev()
        .take_while(|&place| lines[place].heading.is_none() || place + 1 == head)
        .find(|&place| lines[place].is_kind());
    let kind = kind.filter(|&kind| {
        lines[kind].text.contains(',')
            || kind > floor && lines[kind].heading.is_none() && !lines[kind - 1].text.ends_with('.')
    });
    while kind.is_none() && head > nearest + 1 && is_field(&lines[head - 1]) {
        head -= 1;
    }
    let top = kind.unwrap_or(head);
    let is_name = |&place: &usize| {
        let Line { text, .. } = &lines[place];
        let captions =
            ["stat block", "statblock", "stats", "statistics", "statistiques", "profil", "legacy"];
        text.chars().count() <= limits::NAME_CHARS
            && !text.ends_with('.')
            && !captions.contains(&&*text.to_lowercase())
    };
    // A heading may have a few words of its own between it and the stat block.
    let mut above = (top.saturating_sub(NEAR).max(floor)..top).rev().filter(is_name);
    let name = above.find(|&place| place + 2 >= top || lines[place].heading.is_some());
    Start { name, kind, head: kind.map_or(head, |kind| kind + 1) }
}
