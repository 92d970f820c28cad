//! The recap for people.

use super::{Chapter, Figures, Recap};
use crate::message::{Arg, Message, msg};
use crate::text::{Text, clock, printable};

pub fn write(recap: &Recap, text: &Text) -> String {
    let fights = recap.chapters.iter().filter(|chapter| chapter.fight.is_some()).count();
    let summary = msg!("export-summary", ruleset = recap.ruleset.title(), fights = fights);
    let mut page = format!("# {}\n\n{}\n", escaped(&recap.game), escaped(&text.say(&summary)));
    for chapter in &recap.chapters {
        page += &format!("\n## {}\n\n", escaped(&text.say(&title(chapter))));
        if !chapter.figures.is_empty() {
            page += &(table(chapter, text) + "\n");
        }
        let start = chapter.fight.as_ref().map_or(0, |fight| fight.start);
        for line in &chapter.lines {
            let words = escaped(&text.say(line.message()));
            page += &format!("- `{}` {words}\n", clock(line.second() - start));
        }
    }
    page
}

fn title(chapter: &Chapter) -> Message {
    let Some(fight) = &chapter.fight else { return msg!("export-between") };
    let length = match fight.end {
        Some(end) => Message::plain(Arg::Span(end - fight.start)),
        None => msg!("export-still-on"),
    };
    let number = fight.number;
    let name = &fight.name;
    msg!("export-fight", number = number, named = !name.is_empty(), name = name, length = length)
}

fn table(chapter: &Chapter, text: &Text) -> String {
    let row =
        |cells: [String; 6]| format!("| {} |\n", cells.map(|cell| escaped(&cell)).join(" | "));
    let headings = ["creature", "dealt", "taken", "healed", "falls", "outcome"];
    let mut table = row(headings.map(|heading| text.show(&Arg::term("export-column", heading))));
    table += "|---|--:|--:|--:|--:|---|\n";
    for Figures { name, dealt, taken, healed, falls, died, injuries } in chapter.figures.values() {
        let injuries = injuries.iter().map(|injury| Arg::term("injury", injury));
        let outcome = Arg::list(injuries.chain(died.then(|| msg!("export-dead").into())));
        let [dealt, taken, healed, falls] = [dealt, taken, healed, falls].map(i64::to_string);
        table += &row([name.clone(), dealt, taken, healed, falls, text.show(&outcome)]);
    }
    table
}

/// Text that never starts a line, so only what works within one needs escaping.
fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in printable(text).chars() {
        match c {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => escaped.extend(['\\', c]),
            c => escaped.push(c),
        }
    }
    escaped
}
