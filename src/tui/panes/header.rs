//! The top line: the game, its clock, the world's hour, the chance to win, and whether all is saved.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::kit::{Look, Tone};
use crate::store::stem;
use crate::text::clock;
use crate::tui::app::{App, Run};
use crate::tui::columns::Columns;
use crate::tui::paint::{from_column, join, narrowed, padded, put, put_right, restyled};
use crate::world::MINUTE;

const LEAST_TITLE: usize = 12;

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect) {
    let paint = app.paint();
    let state = app.state();
    let badge = |message, tone| restyled(padded(paint.line(&message, tone)), app.theme.badge(tone));
    let saved = match app.table.session.journal.fault() {
        Some(_) => badge(msg!("header-unsaved"), Tone::Danger),
        None => padded(paint.line(&msg!("header-saved"), Tone::Quiet)),
    };
    let area = narrowed(area, usize::from(area.width) - put_right(buffer, area, &saved));

    let speed = Number::from_f64(app.clock.speed());
    let run = match app.clock.run {
        Run::Paused => badge(msg!("header-paused", speed = speed), Tone::Plain),
        Run::Held { .. } => badge(msg!("header-held", speed = speed), Tone::Warning),
        Run::Running { .. } | Run::Starting => {
            badge(msg!("header-running", speed = speed), Tone::Good)
        }
    };
    let hour = state.time_of_day();
    let knows_hour = state.epoch.is_some() || hour.day > 1;
    // Between fights, the time since the game began would be taken for the hour.
    let leads_with_hour = knows_hour && state.fight.is_none();
    let time = if leads_with_hour {
        let hour_to_the_second = format!("{hour}:{:02}", hour.since_midnight % MINUTE);
        let text = msg!("header-hour", day = hour.day, hour = hour_to_the_second);
        paint.styled(&text, Style::new().bold())
    } else {
        Span::styled(clock(state.clock()), Style::new().bold()).into()
    };
    let mut parts = vec![time, run];
    parts.extend(
        app.table.foes_play_themselves.then(|| paint.line(&msg!("header-foes"), Tone::Warning)),
    );
    parts.extend(super::phones::in_header(app));
    let hour_place = (knows_hour && !leads_with_hour).then_some(parts.len());
    if hour_place.is_some() {
        parts.push(
            paint.line(&msg!("header-hour", day = hour.day, hour = hour.to_string()), Tone::Plain),
        );
    }
    let alarms = state.marks(None).filter(|(_, mark)| mark.look == Look::Alarm);
    let soonest = alarms
        .filter_map(|(slot, mark)| Some((slot.left(state.now())?, mark)))
        .min_by_key(|(left, _)| *left);
    parts.extend(soonest.map(|(left, mark)| {
        paint.line(&msg!("header-alarm", name = mark.label, left = Arg::Span(left)), Tone::Effect)
    }));
    parts.extend(super::forecast::figure(app));
    let length: usize = parts.iter().map(|part| part.columns() + 2).sum();
    // Short of room, the hour of the day matters least.
    if let Some(place) = hour_place.filter(|_| length + LEAST_TITLE > area.width.into()) {
        parts.remove(place);
    }
    let rest = join(parts.into_iter().flat_map(|part| ["  ".into(), part]));

    let fight = state.fight.as_ref().and_then(|fight| fight.name.clone());
    let name = fight.or_else(|| app.table.session.journal.path().map(stem)).unwrap_or_default();
    let title = join([Line::from(" "), paint.styled(&Message::plain(name), Style::new().bold())]);
    let used = put(
        buffer,
        narrowed(area, usize::from(area.width).saturating_sub(rest.columns()).max(LEAST_TITLE)),
        &title,
    );
    put(buffer, from_column(area, used), &rest);
}
