//! The keys that matter now, then every key as it is bound, the timeline's signs and every command.
//! A search keeps the keys and the commands that it finds.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::help_search::Search;
use super::popup::{draw_scrolled, open};
use crate::game::history_commands;
use crate::message::msg;
use crate::rules::kit::{Hint, Section, Tone};
use crate::tui::app::{App, CONTROLS};
use crate::tui::columns::Columns;
use crate::tui::paint::{Styled, join, wrap};
use crate::tui::prompts::Help;
use crate::world::Side;

const KEY_WIDTH: usize = 11;

const KEYS_NOW: usize = 10;

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, help: &Help) {
    let width = usize::from(area.width) - 4;
    let mut search = Search::new(help.search.value(), &app.text);
    let mut lines = found(app, &search, width);
    while lines.is_empty() && search.loosen() {
        lines = found(app, &search, width);
    }
    if lines.is_empty() {
        lines = wrap(app.paint().line(&msg!("error-no-choice"), Tone::Plain), width, 0);
    }
    let inner = open(app, buffer, area, area.height.into(), &msg!("pane-help"));
    draw_scrolled(app, buffer, inner, &lines, &help.scroll);
}

fn found(app: &App, search: &Search, width: usize) -> Vec<Styled> {
    let paint = app.paint();
    let is_whole = search.is_blank();
    let mut lines = Vec::new();
    let mut add = |title, body: Vec<Styled>| {
        if !body.is_empty() {
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.extend(paint.sections(&[Section { title, rows: Vec::new() }], width));
            lines.extend(body);
        }
    };
    let prose = |message| wrap(paint.line(&message, Tone::Plain), width, 0);
    if is_whole {
        let now = keys_now(app).into_iter().flat_map(|id| job_lines(app, search, id, width));
        add(msg!("help-now"), now.collect());
    }
    add(msg!("help-keys"), all_keys(app, search, width));
    if is_whole {
        add(msg!("pane-timeline"), prose(msg!("help-signs")));
    }
    let language = if is_whole { prose(msg!("help-language")) } else { Vec::new() };
    add(msg!("help-commands"), [language, commands(app, search, width)].concat());
    add(msg!("help-shell"), shell_commands(app, search, width));
    lines
}

/// Enter, the jobs that work now, and the menu that has all the others.
fn keys_now(app: &App) -> Vec<&'static str> {
    let mut ranked = app.ranked_jobs();
    // Between fights the clock's keys matter least.
    let is_calm = app.state().on_side(Side::Foe).next().is_none();
    let is_for_a_fight = |id| ["run", "second", "next", "act", "damage", "heal"].contains(&id);
    let is_for_preparing = |id| ["library", "scenario", "purse", "fight"].contains(&id);
    ranked.sort_by_key(|&(hint, id)| match (is_calm, hint) {
        _ if id == "command" => Hint::Hidden,
        (true, _) if is_for_a_fight(id) => Hint::Hidden,
        (true, Hint::Spare) if is_for_preparing(id) => Hint::Usual,
        _ => hint,
    });
    let ids = ranked.into_iter().map(|(_, id)| id).filter(|id| !app.keymap.keys(id).is_empty());
    ["enter"].into_iter().chain(ids.take(KEYS_NOW - 2)).chain(["menu"]).collect()
}

fn entry(app: &App, keys: &str, text: String, width: usize) -> Vec<Styled> {
    let keys = Span::styled(format!("{keys:<KEY_WIDTH$} "), app.theme.key());
    wrap(Line::from(vec![keys, text.into()]), width - 1, KEY_WIDTH + 1)
}

/// A job with no key of its own is shown with the menu's.
fn job_lines(app: &App, search: &Search, id: &str, width: usize) -> Vec<Styled> {
    let name = msg!(format!("job-{id}"));
    let text = app.text.attribute(&name, "help").unwrap_or_default();
    let names = |id| app.keymap.keys(id).iter().map(|key| key.name(app.text.language));
    let keys = match names(id).take(2).collect::<Vec<_>>().join(" ") {
        keys if keys.is_empty() => names("menu").next().unwrap_or_default() + " …",
        keys => keys,
    };
    match search.finds_named(id, &format!("{keys} {} {text}", app.text.say(&name))) {
        true => entry(app, &keys, text, width),
        false => Vec::new(),
    }
}

fn all_keys(app: &App, search: &Search, width: usize) -> Vec<Styled> {
    let columns = if width >= 120 { 2 } else { 1 };
    let mut entries = Vec::new();
    for (keys, text) in [("A-Z", app.text.word("help-tags")), ("1-9", app.text.word("help-digits"))]
    {
        if search.finds(&text) {
            entries.extend(entry(app, keys, text, width / columns));
        }
    }
    let controls = || CONTROLS.iter().map(|control| control.id);
    let ids = controls().take(1).chain(app.jobs.iter().map(|job| job.id)).chain(controls().skip(1));
    entries.extend(ids.flat_map(|id| job_lines(app, search, id, width / columns)));
    side_by_side(&entries, columns, width)
}

fn commands(app: &App, search: &Search, width: usize) -> Vec<Styled> {
    let own = app.state().ruleset.commands().iter();
    let own = own.map(|command| (command.syntax.verb, command.syntax.usage(), command.help()));
    let history = history_commands()
        .map(|syntax| (syntax.verb, syntax.usage(), msg!(format!("help-history-{}", syntax.verb))));
    let mut lines = Vec::new();
    for (verb, usage, text) in own.chain(history) {
        let text = app.paint().line(&text, Tone::Plain);
        if search.finds_named(verb, &format!("{usage} {text}")) {
            lines.extend(command_lines(usage, text, width));
        }
    }
    lines
}

/// What is done from another terminal, which no key leads to.
fn shell_commands(app: &App, search: &Search, width: usize) -> Vec<Styled> {
    let commands = [
        ("tactus watch GAME", msg!("help-shell-watch")),
        ("tactus export GAME [--players]", msg!("help-shell-export")),
    ];
    let mut lines = Vec::new();
    for (usage, text) in commands {
        let text = app.paint().line(&text, Tone::Plain);
        if search.finds(&format!("{usage} {text}")) {
            lines.extend(command_lines(usage.to_owned(), text, width));
        }
    }
    lines
}

fn command_lines(usage: String, text: Styled, width: usize) -> Vec<Styled> {
    let usage = wrap(Span::styled(usage, Style::new().bold()).into(), width, 8);
    [usage, wrap(join(["    ".into(), text]), width, 4)].concat()
}

fn side_by_side(lines: &[Styled], columns: usize, width: usize) -> Vec<Styled> {
    let rows = lines.len().div_ceil(columns);
    let row = |row: usize| {
        let cells = lines.iter().skip(row).step_by(rows);
        join(cells.flat_map(|cell| {
            [cell.clone(), " ".repeat((width / columns).saturating_sub(cell.columns())).into()]
        }))
    };
    (0..rows).map(row).collect()
}
