//! The players' screen, drawn from a [`PublicView`] and nothing else.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::columns::Columns;
use super::paint::{
    Paint, Styled, from_column, join, narrowed, padded, put, put_all, put_right, restyled, row,
};
use super::panes::draw_panel;
use super::panes::timeline::{Scale, Track};
use crate::message::{Message, msg};
use crate::players::{PublicCreature, PublicView};
use crate::rules::kit::{Look, Tone};
use crate::text::clock_or_hour;
use crate::world::{Life, Side, TimeOfDay};

/// Digits three rows high, to be read across a table.
const DIGITS: [[&str; 3]; 10] = [
    ["█▀█", "█ █", "▀▀▀"],
    ["▀█ ", " █ ", "▀▀▀"],
    ["▀▀█", "█▀▀", "▀▀▀"],
    ["▀▀█", " ▀█", "▀▀▀"],
    ["█ █", "▀▀█", "  ▀"],
    ["█▀▀", "▀▀█", "▀▀▀"],
    ["█▀▀", "█▀█", "▀▀▀"],
    ["▀▀█", "  █", "  ▀"],
    ["█▀█", "█▀█", "▀▀▀"],
    ["█▀█", "▀▀█", "▀▀▀"],
];

fn large(number: &str, style: Style) -> [Styled; 3] {
    let glyph = |c: char| match c.to_digit(10) {
        Some(digit) => DIGITS[digit as usize],
        None if c == '-' => ["  ", "▀▀", "  "],
        None => ["▄", "▄", " "],
    };
    [0, 1, 2].map(|line| {
        Line::styled(number.chars().map(|c| glyph(c)[line]).collect::<Vec<_>>().join(" "), style)
    })
}

pub fn draw(paint: Paint, buffer: &mut Buffer, view: &PublicView) {
    let area = buffer.area;
    let party: Vec<_> =
        view.creatures.iter().filter(|creature| creature.side == Side::Party).collect();
    let columns = party.len().clamp(1, usize::from(area.width / 20).max(1));
    let card_rows = party.len().div_ceil(columns) as u16;
    let is_roomy = area.height >= 30 + 8 * card_rows.saturating_sub(1);
    let cards_height = (card_rows * if is_roomy { 10 } else { 7 }).min(area.height / 2);
    let heights = [Constraint::Length(4), Constraint::Length(cards_height), Constraint::Fill(1)];
    let [top, cards, rest] = Layout::vertical(heights).areas(area);
    draw_top(paint, buffer, top.inner(Margin::new(1, 0)), view);
    let rows = Layout::vertical(vec![Constraint::Fill(1); card_rows.into()]).split(cards);
    for (heroes, &row) in party.chunks(columns).zip(rows.iter()) {
        let cells = Layout::horizontal(vec![Constraint::Fill(1); columns]).split(row);
        heroes
            .iter()
            .zip(cells.iter())
            .for_each(|(hero, &cell)| draw_hero(paint, buffer, cell, hero));
    }
    let rest = draw_notices(paint, buffer, rest, view);
    let rest = view.panels.iter().fold(rest, |rest, panel| draw_panel(paint, buffer, rest, panel));
    let is_at_rest =
        |creature: &PublicCreature| creature.side == Side::Party && creature.marks.is_empty();
    if view.clock.is_some() || !view.creatures.iter().all(is_at_rest) {
        draw_timeline(paint, buffer, rest, view);
    }
}

/// What the GM has chosen to show, across the screen. Gives what is left of the area.
fn draw_notices(paint: Paint, buffer: &mut Buffer, area: Rect, view: &PublicView) -> Rect {
    if view.notices.is_empty() {
        return area;
    }
    let lines = paint.flow(&view.notices, area.width.saturating_sub(4).into());
    let lines: Vec<_> =
        lines.into_iter().map(|line| line.patch_style(Style::new().bold())).collect();
    let height = (lines.len() + 2).min(area.height.into()) as u16;
    let border = paint.theme.tone(Tone::Warning);
    let inner = paint.frame(buffer, Rect { height, ..area }, Line::default(), border);
    put_all(buffer, inner, &lines);
    Rect { y: area.y + height, height: area.height - height, ..area }
}

fn tag_and_name(paint: Paint, creature: &PublicCreature, style: Style) -> Styled {
    let tag = creature.tag.map(|tag| Span::styled(format!("{tag} "), paint.theme.key()));
    join([tag.into_iter().collect(), paint.styled(&Message::plain(&creature.name), style)])
}

/// The fight's clock or else the hour, the latest news beside it, and below who is waited for.
fn draw_top(paint: Paint, buffer: &mut Buffer, area: Rect, view: &PublicView) {
    let reading = clock_or_hour(view.clock, view.hour);
    let digits = large(&reading, paint.theme.tone(Tone::Accent));
    put_all(buffer, area, &digits);
    let mut below = Vec::new();
    if let Some(awaited) = view.awaited() {
        let text = paint.line(&awaited, Tone::Plain);
        below.push(restyled(padded(text), paint.theme.badge(Tone::Warning)));
    }
    below.extend(view.when().iter().map(|text| paint.styled(text, Style::new().bold())));
    put(buffer, row(area, 3), &join(below.into_iter().flat_map(|part| [part, "  ".into()])));
    let news = view
        .log
        .iter()
        .take(3)
        .enumerate()
        .map(|(age, line)| paint.line(line, if age == 0 { Tone::Plain } else { Tone::Quiet }));
    let news: Vec<_> = news.collect();
    put_all(buffer, from_column(area, digits[0].columns() + 3), news.iter().rev());
}

fn draw_hero(paint: Paint, buffer: &mut Buffer, area: Rect, hero: &PublicCreature) {
    let tone = match hero.life {
        _ if hero.is_awaited => Tone::Warning,
        Life::Up => Tone::Accent,
        Life::Dying => Tone::Danger,
        _ => Tone::Quiet,
    };
    let name = tag_and_name(paint, hero, paint.theme.tone(tone).bold());
    let inner = paint.frame(buffer, area, name, paint.theme.tone(tone));
    if hero.life != Life::Up && area.height > 0 {
        let badge = restyled(
            padded(paint.line(&msg!("life-badge", life = hero.life.word()), tone)),
            paint.theme.badge(tone),
        );
        put_right(buffer, Rect { y: area.bottom() - 1, height: 1, ..inner }, &badge);
    }
    let width = usize::from(inner.width);
    let mut lines = Vec::new();
    match hero.hp {
        Some(hp) if hp.now > 0 || inner.height >= 8 => {
            lines.extend(large(
                &hp.now.to_string(),
                paint.theme.tone(if hp.now > 0 { Tone::Plain } else { tone }),
            ));
            lines[2].push_span(Span::raw(format!(" / {}", hp.max)));
            lines.extend((hp.now > 0).then(|| paint.bar(hp, width)));
        }
        Some(hp) => lines.push(paint.line(&msg!("card-hp", now = hp.now, max = hp.max), tone)),
        None => {}
    }
    // A chip that does not fit whole is left out, since its number comes last.
    for chip in hero.urgent.iter().chain(&hero.chips) {
        let own = paint.flow(std::slice::from_ref(chip), width);
        if lines.len() + own.len() <= inner.height.into() {
            lines.extend(own);
        }
    }
    put_all(buffer, inner, &lines);
}

/// Who gets a lane, and how many who are still in the fight do not.
fn choose_lanes(view: &PublicView, room: usize) -> (Vec<&PublicCreature>, usize) {
    let mut shown: Vec<_> = view.creatures.iter().enumerate().collect();
    if shown.len() > room {
        shown.retain(|(_, creature)| creature.side == Side::Party || creature.life == Life::Up);
    }
    let left_out = shown.len().saturating_sub(room);
    if let Some(turn) = shown.iter().position(|(_, creature)| creature.has_turn) {
        shown.rotate_left(if left_out > 0 { turn } else { 0 });
        shown.truncate(room);
    } else {
        // The busy heroes stay, then the foes who act soonest. An idle hero has a card anyway.
        shown.sort_by_key(|(_, creature)| {
            let weighty = creature.marks.iter().filter(|(_, mark)| mark.look >= Look::Action);
            let soonest = weighty.filter_map(|(slot, _)| slot.left(view.now)).min();
            let is_idle = soonest.is_none();
            (is_idle, (creature.side == Side::Party) == is_idle, soonest)
        });
        shown.truncate(room);
        shown.sort_by_key(|&(place, _)| place);
    }
    (shown.into_iter().map(|(_, creature)| creature).collect(), left_out)
}

fn draw_timeline(paint: Paint, buffer: &mut Buffer, area: Rect, view: &PublicView) {
    let inner = paint.frame(
        buffer,
        area,
        paint.styled(&msg!("pane-timeline"), Style::new().bold()),
        paint.theme.border(),
    );
    let (shown, left_out) = choose_lanes(view, inner.height.into());
    let head = |creature: &&PublicCreature| {
        let style = paint.theme.side(creature.side).bold();
        let name =
            tag_and_name(paint, creature, if creature.has_turn { style.reversed() } else { style });
        let health =
            (creature.side != Side::Party).then(|| paint.line(&creature.health, Tone::Plain));
        (join([if creature.has_turn { "▶ " } else { "" }.into(), name]), health.unwrap_or_default())
    };
    let heads: Vec<_> = shown.iter().map(head).collect();
    let name_width = heads.iter().map(|(name, _)| name.columns()).max().unwrap_or(0).clamp(10, 22);
    let start =
        name_width + heads.iter().map(|(_, health)| health.columns()).max().unwrap_or(0) + 3;
    let track = |creature: &&PublicCreature| {
        let mut track = Track::default();
        creature.marks.iter().for_each(|(slot, mark)| {
            track.add(paint, mark, slot.anchor, slot.left(view.now), false)
        });
        track
    };
    let tracks: Vec<_> = shown.iter().map(track).collect();
    // In a fight with turns, a thirst that is hours away must not set the scale.
    let scale =
        Scale::fitting(view.round.map(|_| 5), from_column(inner, start).width, tracks.iter());
    let hour = view.hour.unwrap_or(TimeOfDay::at(view.now));
    let axis = Rect { y: area.y, height: area.height.min(1), ..inner };
    scale.draw_axis(buffer, from_column(axis, start), paint.theme.quiet(), |later| {
        scale.reading(view.clock.unwrap_or(0), hour, later)
    });
    let spacing = (usize::from(inner.height) / shown.len().max(1)).clamp(1, 2);
    for (place, ((creature, (name, health)), track)) in
        shown.iter().zip(&heads).zip(&tracks).enumerate()
    {
        let lane = row(inner, place * spacing);
        put(buffer, narrowed(lane, name_width), name);
        put(buffer, from_column(lane, name_width + 1), health);
        scale.draw_track(
            paint,
            buffer,
            from_column(lane, start),
            track,
            paint.theme.side(creature.side),
        );
    }
    if left_out > 0 && area.height > 0 {
        let more = padded(paint.line(&msg!("lanes-more", count = left_out), Tone::Plain));
        put_right(buffer, Rect { y: area.bottom() - 1, height: 1, ..inner }, &more);
    }
}
