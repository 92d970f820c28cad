//! The recap for people.

use super::story::{BeatKind, beats};
use super::{Chapter, FightSpan, Figures, Recap};
use crate::message::{Arg, msg};
use crate::text::{Text, clock, printable};

pub fn write(recap: &Recap, text: &Text) -> String {
    let fights = recap.chapters.iter().filter(|chapter| chapter.fight.is_some()).count();
    let summary = msg!("export-summary", ruleset = recap.ruleset.title(), fights = fights);
    let mut page = format!("# {}\n\n{}\n", escaped(&recap.game), escaped(&text.say(&summary)));
    page += &story(recap, text);
    page += &format!("\n## {}\n", text.word("story-whole-log"));
    for chapter in &recap.chapters {
        let title = chapter.fight.as_ref().map_or(msg!("export-between"), FightSpan::title);
        page += &format!("\n### {}\n\n", escaped(&text.say(&title)));
        if !chapter.figures.is_empty() {
            page += &(table(chapter, text) + "\n");
        }
        for line in &chapter.lines {
            let second = line.logged.second();
            let time = match (&chapter.fight, line.hour) {
                (Some(fight), _) => clock(second - fight.start),
                (None, Some(hour)) => hour.to_string(),
                (None, None) => clock(second),
            };
            page += &format!("- `{time}` {}\n", escaped(&text.say(line.logged.message())));
        }
    }
    page
}

fn story(recap: &Recap, text: &Text) -> String {
    let mut page = String::new();
    let beats = beats(recap);
    for (number, evening) in (1..).zip(beats.chunk_by(|one, next| one.evening == next.evening)) {
        let date = evening[0].evening.date.map(|date| date.to_string()).unwrap_or_default();
        let title = msg!("story-evening", number = number, date = date);
        page += &format!("\n## {}\n", escaped(&text.say(&title)));
        let mut has_list = false;
        for beat in evening {
            let words = escaped(&text.say(&beat.text));
            let gap = if has_list { "" } else { "\n" };
            page += &match beat.kind {
                BeatKind::Place => format!("\n### {words}\n"),
                BeatKind::Fight => format!("{gap}- **{words}**\n"),
                BeatKind::InFight if has_list => format!("  - {words}\n"),
                BeatKind::InFight | BeatKind::Other => format!("{gap}- {words}\n"),
            };
            has_list = beat.kind != BeatKind::Place;
        }
    }
    page
}

fn table(chapter: &Chapter, text: &Text) -> String {
    let row =
        |cells: [String; 7]| format!("| {} |\n", cells.map(|cell| escaped(&cell)).join(" | "));
    let headings = ["creature", "dealt", "taken", "healed", "gave", "falls", "outcome"];
    let mut table = row(headings.map(|heading| text.show(&Arg::term("export-column", heading))));
    table += "|---|--:|--:|--:|--:|--:|---|\n";
    for Figures { name, dealt, taken, healed, healing_given, falls, died, injuries } in
        chapter.figures.values()
    {
        let injuries = injuries.iter().map(|injury| Arg::term("injury", injury));
        let outcome = Arg::list(injuries.chain(died.then(|| msg!("export-dead").into())));
        let [dealt, taken, healed, gave, falls] =
            [dealt, taken, healed, healing_given, falls].map(i64::to_string);
        table += &row([name.clone(), dealt, taken, healed, gave, falls, text.show(&outcome)]);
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
