//! `docs/commands.md` and `docs/keys.md` are made from the tables that the program runs on.
//! `TACTUS_UPDATE=1 cargo test reference` writes them again.

use std::fmt::Write;

use crate::game::history_commands;
use crate::message::msg;
use crate::rules::Ruleset;
use crate::text::{Language, Text};
use crate::tui::bindings;

const NOTE: &str = "<!-- Generated: TACTUS_UPDATE=1 cargo test reference -->";

type Row = (String, String);

/// The rows that every ruleset has under "Every game", then each one's own.
fn tables(heading: &str, rows_of: impl Fn(Ruleset) -> Vec<Row>, text: &Text) -> String {
    let all: Vec<_> = Ruleset::ALL
        .iter()
        .map(|&ruleset| (text.show(&ruleset.title()), rows_of(ruleset)))
        .collect();
    let is_common = |row: &Row| all.iter().all(|(_, rows)| rows.contains(row));
    let common: Vec<_> = all[0].1.iter().filter(|row| is_common(row)).collect();
    let own = all
        .iter()
        .map(|(title, rows)| (title.as_str(), rows.iter().filter(|row| !is_common(row)).collect()));
    let mut page = String::new();
    for (title, rows) in std::iter::once(("Every game", common)).chain(own) {
        write!(page, "\n## {title}\n\n| {heading} | Does |\n|---|---|\n").unwrap();
        rows.iter().for_each(|(name, help)| {
            writeln!(page, "| {} | {help} |", name.replace('|', "\\|")).unwrap()
        });
    }
    page
}

fn check(name: &str, page: String) {
    let path = format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("TACTUS_UPDATE").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(stored == page, "docs/{name} is out of date: run TACTUS_UPDATE=1 cargo test reference");
}

#[test]
fn the_command_reference_is_up_to_date() {
    let text = Text::new(Language::En);
    let rows = |ruleset: Ruleset| {
        let commands =
            ruleset.commands().iter().map(|command| (command.syntax.usage(), command.help()));
        let history = history_commands()
            .map(|syntax| (syntax.usage(), msg!(format!("help-history-{}", syntax.verb))));
        commands
            .chain(history)
            .map(|(usage, help)| (format!("`{usage}`"), text.say(&help)))
            .collect()
    };
    let intro = "[Scripting](scripting.md) says how to write WHO, AMOUNT, DURATION and dice.";
    check(
        "commands.md",
        format!("{NOTE}\n# Commands\n\n{intro}\n{}", tables("Command", rows, &text)),
    );
}

#[test]
fn the_key_reference_is_up_to_date() {
    let text = Text::new(Language::En);
    let row = |(id, keys): (&str, &[&str])| {
        let keys: Vec<_> = keys.iter().map(|key| format!("`{key}`")).collect();
        let keys = if keys.is_empty() { "in the menu".to_owned() } else { keys.join(" ") };
        (keys, format!("{} (`{id}`)", text.attribute(&msg!(format!("job-{id}")), "help").unwrap()))
    };
    let intro = "A capital letter selects the creature with that tag. Digits answer what is due; when no result is\nawaited, `1` to `9` select the creature with that number in its pack. Esc closes a prompt.\nEach line ends with the job's name in the [settings](settings.md).";
    let tables = tables("Keys", |ruleset| bindings(ruleset).into_iter().map(row).collect(), &text);
    check("keys.md", format!("{NOTE}\n# Keys\n\n{intro}\n{tables}"));
}
