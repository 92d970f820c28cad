//! Every key of this game as it is bound, the timeline's signs, and every command.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::popup::{draw_scrolled, open};
use crate::game::history_commands;
use crate::message::msg;
use crate::rules::kit::{Section, Tone};
use crate::tui::app::{App, CONTROLS};
use crate::tui::columns::Columns;
use crate::tui::paint::{Styled, join, wrap};
use crate::tui::prompts::Scroll;

const KEY_WIDTH: usize = 11;

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, scroll: &Scroll) {
    let paint = app.paint();
    let width = usize::from(area.width) - 4;
    let heading = |title| paint.sections(&[Section { title, rows: Vec::new() }], width);
    let columns = if width >= 120 { 2 } else { 1 };
    let entry = |keys: String, help: String| {
        let keys = Span::styled(format!("{keys:<KEY_WIDTH$} "), app.theme.key());
        wrap(Line::from(vec![keys, help.into()]), width / columns - 1, KEY_WIDTH + 1)
    };
    let mut entries = entry("A-Z".into(), app.text.word("help-tags"));
    let ids =
        CONTROLS[..1].iter().map(|control| control.id).chain(app.jobs.iter().map(|job| job.id));
    for id in ids.chain(CONTROLS[1..].iter().map(|control| control.id)) {
        let keys: Vec<_> =
            app.keymap.keys(id).iter().take(2).map(|key| key.name(app.text.language)).collect();
        if let Some(help) =
            app.text.attribute(&msg!(format!("job-{id}")), "help").filter(|_| !keys.is_empty())
        {
            entries.extend(entry(keys.join(" "), help));
        }
    }
    let mut lines = side_by_side(&entries, columns, width);

    lines.extend([Line::default()].into_iter().chain(heading(msg!("pane-timeline"))));
    lines.extend(wrap(paint.line(&msg!("help-signs"), Tone::Plain), width, 0));
    lines.extend([Line::default()].into_iter().chain(heading(msg!("help-commands"))));
    lines.extend(wrap(paint.line(&msg!("help-language"), Tone::Plain), width, 0));
    let commands = app
        .state()
        .ruleset
        .commands()
        .iter()
        .map(|command| (command.syntax.usage(), command.help()));
    let history = history_commands()
        .map(|syntax| (syntax.usage(), msg!(format!("help-history-{}", syntax.verb))));
    for (usage, help) in commands.chain(history) {
        lines.extend(wrap(Span::styled(usage, Style::new().bold()).into(), width, 8));
        lines.extend(wrap(join(["    ".into(), paint.line(&help, Tone::Plain)]), width, 4));
    }
    let inner = open(app, buffer, area, lines.len(), &msg!("pane-help"));
    draw_scrolled(app, buffer, inner, &lines, scroll);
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
