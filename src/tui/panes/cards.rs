//! Outside a fight: a card for each creature, and the selected one in full.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Places;
use crate::message::msg;
use crate::rules::kit::Tone;
use crate::text::printable;
use crate::tui::app::App;
use crate::tui::columns::Columns;
use crate::tui::paint::{Styled, join, narrowed, padded, put, put_all, put_right, restyled, row};
use crate::world::{CreatureId, Life, Side};

/// From this width of screen on, the selected creature has a column to itself beside the cards.
pub const WIDE: u16 = 116;
const CARD_WIDTH: u16 = 25;
const SHEET_WIDTH: u16 = 36;
const LEAST_SHEET_ROWS: u16 = 5;

pub struct Laid {
    pub id: CreatureId,
    pub area: Rect,
    pub lines: Vec<Styled>,
}

/// The tag that selects it, then its name.
pub fn tag_and_name(app: &App, id: CreatureId) -> Styled {
    let Some(identity) = app.state().creatures.get(&id) else { return Line::default() };
    let side = match app.state().life(id) {
        Life::Up => app.theme.side(identity.side),
        Life::Dying if identity.side == Side::Party => app.theme.tone(Tone::Danger),
        _ if identity.side == Side::Party => app.theme.side(identity.side),
        _ => app.theme.quiet(),
    };
    let (tag, name) = match app.selected == Some(id) {
        true => (side.bold().reversed(), side.bold().reversed()),
        false => {
            (side.bold(), if app.state().is_dead(id) { side.crossed_out() } else { Style::new() })
        }
    };
    let shown = if identity.hidden {
        format!("({})", printable(&identity.name))
    } else {
        printable(&identity.name)
    };
    Line::from(vec![
        Span::styled(format!("{} ", identity.tag.unwrap_or(' ')), tag),
        Span::styled(shown, name),
    ])
}

/// Gives the width that it took.
pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, places: &mut Places) -> u16 {
    let state = app.state();
    let Some(selected) = app.selected else { return 0 };
    let is_wide = buffer.area.width >= WIDE;
    let grid = match is_wide {
        true => Rect { width: area.width.saturating_sub(SHEET_WIDTH), ..area },
        false => Rect { height: area.height.saturating_sub(LEAST_SHEET_ROWS), ..area },
    };
    let is_dying = |id: &CreatureId| state.life(*id) == Life::Dying;
    let party: Vec<_> = state.on_side(Side::Party).collect();
    // More than this could not fit, and are not worth laying out.
    let others = state.ids().filter(|&id| !state.is_party(id) && !state.is_dead(id)).take(60);
    let mut ids: Vec<_> = party.iter().copied().chain(others).collect();
    let mut laid = lay_out(app, &ids, grid);
    let has_all = laid.len() == ids.len();

    let mut sheet = Rect { x: grid.right(), width: area.width - grid.width, ..area };
    let mut has_card = true;
    if has_all && !is_wide {
        let y = laid.iter().map(|card| card.area.bottom()).max().unwrap_or(area.y);
        sheet = Rect { y, height: area.bottom() - y, ..area };
        has_card = !ids.contains(&selected);
    } else if !is_wide {
        ids = party.into_iter().filter(|id| is_dying(id) && *id != selected).collect();
        let width =
            if ids.is_empty() { 0 } else { (area.width / 2 + 2).max(CARD_WIDTH).min(area.width) };
        laid = lay_out(app, &ids, Rect { width, ..area });
        sheet = Rect { x: area.x + width, width: (area.width - width).min(SHEET_WIDTH), ..area };
    } else if !party
        .iter()
        .filter(|id| is_dying(id))
        .all(|id| laid.iter().any(|card| card.id == *id))
    {
        ids.sort_by_key(|id| !(is_dying(id) && party.contains(id)));
        laid = lay_out(app, &ids, grid);
    }
    for card in &laid {
        draw_card(app, buffer, card);
        places.push((card.area, card.id));
    }
    let width = usize::from(sheet.width.saturating_sub(4));
    let mut lines = if has_card { card_lines(app, selected, width) } else { Vec::new() };
    lines.extend(app.paint().sections(&state.details(selected), width));
    draw_card(app, buffer, &Laid { id: selected, area: sheet, lines });
    sheet.right() - area.x
}

/// As many of these as fit, row by row. A first row that is too tall is cut.
fn lay_out(app: &App, ids: &[CreatureId], area: Rect) -> Vec<Laid> {
    let columns = (area.width / CARD_WIDTH).max(1);
    let edge = |column: u16| {
        area.x + (u32::from(area.width) * u32::from(column) / u32::from(columns)) as u16
    };
    let mut laid = Vec::new();
    let mut y = area.y;
    // With room to spare, cards share one height, and so keep still as their lines come and go.
    let share = usize::from(area.height) / ids.len().div_ceil(columns.into()).max(1);
    let least_lines = if share >= 6 { (share - 2).min(5) } else { 1 };
    for ids in ids.chunks(columns.into()) {
        if y + 3 > area.bottom() || area.width < CARD_WIDTH / 2 {
            break;
        }
        let lines: Vec<_> = ids
            .iter()
            .map(|&id| card_lines(app, id, usize::from(area.width / columns - 4)))
            .collect();
        let height = lines.iter().map(Vec::len).max().unwrap_or(0).clamp(least_lines, 8) as u16 + 2;
        if y + height > area.bottom() && y > area.y {
            break;
        }
        for (column, (&id, lines)) in (0..).zip(ids.iter().zip(lines)) {
            let area = Rect { x: edge(column), y, width: edge(column + 1) - edge(column), height }
                .intersection(area);
            laid.push(Laid { id, area, lines });
        }
        y += height;
    }
    laid
}

pub fn card_lines(app: &App, id: CreatureId, width: usize) -> Vec<Styled> {
    let paint = app.paint();
    let card = app.state().card(id);
    let mut lines = Vec::new();
    let mut chips = card.urgent;
    match app.state().shown_hp(id).map(|hp| (hp, msg!("card-hp", now = hp.now, max = hp.max))) {
        // An empty bar says nothing, and the fallen need its room.
        Some((hp, text)) if hp.now <= 0 => chips.insert(0, Tone::Danger.chip(text)),
        Some((hp, text)) => {
            let text = paint.line(&text, Tone::Plain);
            let bar = width.saturating_sub(text.columns().max(8) + 1);
            lines.push(join([
                paint.bar(hp, bar),
                " ".repeat(width.saturating_sub(bar + text.columns())).into(),
                text,
            ]));
        }
        None => {}
    }
    chips.extend(card.chips);
    chips.extend(card.when_selected.into_iter().filter(|_| app.selected == Some(id)));
    lines.extend(paint.flow(&chips, width));
    lines
}

pub fn draw_card(app: &App, buffer: &mut Buffer, Laid { id, area, lines }: &Laid) {
    let paint = app.paint();
    let life = app.state().life(*id);
    if area.width < 8 || area.height < 3 {
        return;
    }
    let border = match life {
        Life::Dying if app.state().is_party(*id) => app.theme.tone(Tone::Danger),
        _ if app.selected == Some(*id) => app.theme.side(app.state().side(*id)),
        _ => app.theme.border(),
    };
    let inner = paint.frame(buffer, *area, Line::default(), border);
    let top = row(*area, 0).inner(Margin::new(1, 0));
    let tone = if life == Life::Dying { Tone::Danger } else { Tone::Quiet };
    let status =
        (life != Life::Up).then(|| paint.line(&msg!("life-badge", life = life.word()), tone));
    let taken = status.map_or(0, |status| {
        put_right(buffer, top, &restyled(padded(status), app.theme.badge(tone)))
    });
    put(buffer, narrowed(top, usize::from(top.width) - taken), &padded(tag_and_name(app, *id)));
    put_all(buffer, inner, lines);
    if lines.len() > inner.height.into() {
        let more = padded(paint.line(&msg!("pane-rest"), Tone::Quiet));
        put_right(buffer, Rect { y: area.bottom() - 1, ..top }, &more);
    }
}
