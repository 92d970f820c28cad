//! In a fight, where the lanes have everybody's HP: the selected creature in full, and a line for
//! each other one that has more to show than its lane does.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Places;
use super::cards::{Laid, card_lines, draw_card, tag_and_name};
use super::lanes::{Lanes, URGENT_IN_LANE};
use crate::message::msg;
use crate::rules::kit::{Card, Chip, Tone};
use crate::tui::app::App;
use crate::tui::columns::Columns;
use crate::tui::paint::{Styled, join, padded, put, put_right, row};
use crate::world::{CreatureId, Life, Side};

const SELECTED_WIDTH: u16 = 36;
const LEAST_OTHERS_WIDTH: u16 = 28;

/// More than this could not fit, and are not worth asking for their cards.
const MOST_OTHERS: usize = 60;

/// Gives the width that it took.
pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, lanes: &Lanes, places: &mut Places) -> u16 {
    let Some(selected) = app.selected else { return 0 };
    let others = others(app, selected, lanes);
    let width = SELECTED_WIDTH.min(area.width);
    let (own, others_area) = if others.is_empty() {
        (Rect { width, ..area }, Rect::ZERO)
    } else if area.width >= width + LEAST_OTHERS_WIDTH {
        let widest = others.iter().map(|(_, line)| line.columns()).max().unwrap_or(0);
        let beside =
            (widest + 4).clamp(LEAST_OTHERS_WIDTH.into(), (area.width - width).into()) as u16;
        (Rect { width, ..area }, Rect { x: area.x + width, width: beside, ..area })
    } else if area.height >= 8 {
        let height = (others.len() as u16 + 2).min(area.height / 2);
        (
            Rect { height: area.height - height, ..area },
            Rect { y: area.bottom() - height, height, ..area },
        )
    } else if app.state().life(others[0].0) == Life::Dying {
        (Rect::ZERO, area)
    } else {
        (Rect { width, ..area }, Rect::ZERO)
    };
    let inner = usize::from(own.width.saturating_sub(4));
    let mut lines = match lanes.card_of(app.state(), selected) {
        Some(card) => {
            let chips = beyond_lane(app, selected, card).chain(&card.when_selected);
            app.paint().flow(&chips.cloned().collect::<Vec<_>>(), inner)
        }
        None => card_lines(app, selected, inner),
    };
    lines.extend(app.paint().sections(&app.state().details(selected), inner));
    draw_card(app, buffer, &Laid { id: selected, area: own, lines });
    draw_others(app, buffer, others_area, &others, places);
    own.right().max(others_area.right()) - area.x
}

/// What a creature's lane leaves unsaid of its card.
fn beyond_lane<'a>(
    app: &App,
    id: CreatureId,
    card: &'a Card,
) -> impl Iterator<Item = &'a Chip> + use<'a> {
    let in_lane = if app.state().is_up(id) { 0 } else { URGENT_IN_LANE };
    card.urgent.iter().skip(in_lane).chain(&card.chips)
}

/// The dying first, then the rest of the party, then the others who stand.
fn others(app: &App, selected: CreatureId, lanes: &Lanes) -> Vec<(CreatureId, Styled)> {
    let state = app.state();
    let mut ids: Vec<_> = state.on_side(Side::Party).collect();
    ids.sort_by_key(|&id| state.life(id) != Life::Dying);
    ids.extend(state.ids().filter(|&id| !state.is_party(id) && state.is_up(id)).take(MOST_OTHERS));
    ids.retain(|&id| id != selected);
    let line = |id| {
        let own_card;
        let chips: Vec<_> = match lanes.card_of(state, id) {
            Some(card) => beyond_lane(app, id, card).collect(),
            None => {
                own_card = state.card(id);
                own_card.urgent.iter().chain(&own_card.chips).collect()
            }
        };
        let spaced = chips.iter().flat_map(|chip| ["  ".into(), app.paint().chip(chip)]);
        (!chips.is_empty()).then(|| (id, join([tag_and_name(app, id)].into_iter().chain(spaced))))
    };
    ids.into_iter().filter_map(line).collect()
}

fn draw_others(
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    others: &[(CreatureId, Styled)],
    places: &mut Places,
) {
    if area.is_empty() {
        return;
    }
    let paint = app.paint();
    let title = paint.styled(&msg!("pane-others"), Style::new().bold());
    let inner = paint.frame(buffer, area, title, app.theme.border());
    for (place, (id, line)) in others.iter().take(inner.height.into()).enumerate() {
        put(buffer, row(inner, place), line);
        places.push((row(inner, place), *id));
    }
    if let count @ 1.. = others.len().saturating_sub(inner.height.into()) {
        let more = padded(paint.line(&msg!("lanes-more", count = count), Tone::Quiet));
        put_right(buffer, Rect { y: area.bottom() - 1, height: 1, ..inner }, &more);
    }
}
