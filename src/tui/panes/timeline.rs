//! The timeline's axis and tracks. The players' screen draws with these too.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::message::Arg;
use crate::rules::kit::{Look, Mark, Tone};
use crate::text::clock;
use crate::tui::columns::Columns;
use crate::tui::paint::{Paint, Styled, from_column, narrowed, padded, put, restyled};
use crate::world::{Anchor, HOUR, MINUTE, Seconds, TimeOfDay};

/// The seconds between two ticks of the axis, at each zoom.
const STEPS: [Seconds; 9] = [1, 2, 5, 15, MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR];

/// A place in `STEPS`, or with `None` the closest that shows what is under way.
#[derive(Clone, Copy, Default)]
pub struct Zoom(Option<usize>);

impl Zoom {
    pub fn next(self) -> Self {
        Self(self.0.map_or(Some(0), |place| (place + 1 < STEPS.len()).then_some(place + 1)))
    }

    /// `None` when it is chosen to fit.
    pub fn step(self) -> Option<Seconds> {
        self.0.map(|place| STEPS[place])
    }
}

/// A mark with its time.
pub struct Bar {
    pub look: Look,
    pub label: Styled,
    /// The seconds until it comes up, and its period if it repeats.
    pub left: Seconds,
    pub every: Option<Seconds>,
    /// The seconds until it stops repeating.
    pub until: Option<Seconds>,
    /// It would be there if the GM pressed Enter.
    pub is_ghost: bool,
}

#[derive(Default)]
pub struct Track {
    /// Words with no time of their own, which start the track.
    pub notes: Vec<Styled>,
    pub bars: Vec<Bar>,
}

impl Track {
    pub fn add(
        &mut self,
        paint: Paint,
        mark: &Mark,
        anchor: Anchor,
        left: Option<Seconds>,
        is_ghost: bool,
    ) {
        let label = paint.line(
            &mark.label,
            if mark.look >= Look::Action && mark.look != Look::Danger {
                Tone::Plain
            } else {
                tone_of(mark.look)
            },
        );
        let every = if let Anchor::Every(period) = anchor { Some(period) } else { None };
        match left {
            Some(left) => {
                self.bars.push(Bar { look: mark.look, label, left, every, until: None, is_ghost })
            }
            None => self.notes.push(label),
        }
    }
}

fn tone_of(look: Look) -> Tone {
    match look {
        Look::Effect | Look::Beat | Look::Alarm => Tone::Effect,
        Look::Cooldown => Tone::Quiet,
        Look::Action | Look::ComplexAction => Tone::Plain,
        Look::Danger => Tone::Danger,
    }
}

/// What a bar is drawn with, and what ends it.
fn glyphs(bar: &Bar) -> (Option<&'static str>, &'static str) {
    match bar.look {
        Look::ComplexAction if bar.is_ghost => (Some("╌"), "◇"),
        _ if bar.is_ghost => (Some("╌"), "○"),
        Look::Effect => (Some("·"), "¦"),
        Look::Cooldown => (Some("░"), "┤"),
        Look::Beat => (None, "•"),
        Look::Alarm => (None, "▲"),
        Look::Action => (Some("━"), "◆"),
        Look::ComplexAction => (Some("═"), "◇"),
        Look::Danger => (Some("▒"), "†"),
    }
}

#[derive(Clone, Copy)]
pub struct Scale {
    step: Seconds,
    /// The columns between two ticks.
    cells: i64,
}

impl Scale {
    /// The closest scale at which the actions, else the next event, end well within `width`.
    pub fn fitting<'a>(
        step: Option<Seconds>,
        width: u16,
        tracks: impl Iterator<Item = &'a Track> + Clone,
    ) -> Self {
        let bars = tracks.flat_map(|track| &track.bars);
        let is_urgent = bars.clone().any(|bar| bar.look == Look::Danger);
        let actions = bars
            .clone()
            .filter(|bar| matches!(bar.look, Look::Action | Look::ComplexAction))
            .map(|bar| bar.left);
        // Beside a fight's seconds, a rest's hours run off the edge.
        let soonest = actions.clone().min();
        let reach = actions
            .filter(|&left| soonest.is_some_and(|soonest| left <= soonest.max(3) * 10))
            .max();
        let reach =
            reach.or_else(|| bars.map(|bar| bar.left).min().filter(|_| !is_urgent)).unwrap_or(0);
        let at = |step| Self {
            step,
            cells: if step >= MINUTE {
                7
            } else if width >= 90 {
                6
            } else if width >= 54 {
                5
            } else {
                4
            },
        };
        let fits = |&step: &Seconds| at(step).column(reach) <= usize::from(width) * 4 / 5;
        at(step.or_else(|| STEPS.into_iter().find(fits)).unwrap_or(6 * HOUR))
    }

    pub fn column(self, left: Seconds) -> usize {
        ((left.max(0) * self.cells + self.step - 1) / self.step) as usize
    }

    /// Writes a reading over each tick. `name` gives a second's, for steps of this length.
    pub fn draw_axis(
        self,
        buffer: &mut Buffer,
        area: Rect,
        style: Style,
        name: impl Fn(Seconds) -> String,
    ) {
        let mut free = 0;
        for tick in 0.. {
            let label = name(tick * self.step);
            let column = (tick * self.cells) as usize;
            if column + label.chars().count() > area.width.into() {
                break;
            }
            if column >= free {
                let style = if tick == 0 { Style::new().bold() } else { style };
                free = column
                    + put(buffer, from_column(area, column), &Line::styled(label, style))
                    + 1;
            }
        }
    }

    /// The clock's seconds when zoomed in, and the world's hour when zoomed out.
    pub fn reading(self, now: Seconds, hour: TimeOfDay, later: Seconds) -> String {
        match now + later {
            _ if self.step >= MINUTE => TimeOfDay::at(hour.since_midnight + later).to_string(),
            second if self.step > 2 => clock(second % HOUR),
            second => format!("{:02}", second % MINUTE),
        }
    }

    /// `style` is that of its actions. Weightier bars are drawn over the others, and a label
    /// covers only what is lighter than its own bar.
    pub fn draw_track(
        self,
        paint: Paint,
        buffer: &mut Buffer,
        area: Rect,
        track: &Track,
        style: Style,
    ) {
        let area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let width = usize::from(area.width);
        let mut bars: Vec<_> = track.bars.iter().collect();
        bars.sort_by_key(|bar| (bar.is_ghost, bar.look, -bar.left));
        let mut weights = vec![0; width];
        let first = buffer.index_of(area.x, area.y);
        for (weight, bar) in (1..).zip(&bars) {
            let style = match (bar.is_ghost, tone_of(bar.look)) {
                (true, _) => paint.theme.tone(Tone::Effect).bold(),
                (_, Tone::Plain) => style,
                (_, tone) => paint.theme.tone(tone),
            };
            let mut draw = |from: usize, to: usize, glyph| {
                let columns = from.min(to).min(width)..to.min(width);
                weights[columns.clone()].fill(weight);
                buffer.content[first..][columns].fill(Cell::new(glyph).set_style(style).clone());
            };
            let over = bars[weight..].iter().filter(|other| glyphs(other).0.is_some());
            let covered = over.map(|other| self.column(other.left)).max().unwrap_or(0);
            let ((body, tip), end) = (glyphs(bar), self.column(bar.left));
            body.into_iter().for_each(|body| draw(covered, end, body));
            if end < width {
                draw(end, end + 1, tip)
            } else {
                draw(width - 1, width, "▸")
            }
            let period = bar.every.map(|period| period.max(self.step / self.cells + 1));
            let beats = period
                .into_iter()
                .flat_map(|period| (1..).map(move |beat| bar.left + beat * period));
            let beats = beats
                .take_while(|&left| bar.until.is_none_or(|until| left <= until))
                .map(|left| self.column(left));
            beats
                .take_while(|&column| column < width)
                .for_each(|column| draw(column, column + 1, tip));
        }

        let mut start = 0;
        for note in &track.notes {
            let mut note = note.clone();
            note.push_span("  ");
            start += put(buffer, from_column(area, start), &note);
        }
        weights[..start.min(width)].fill(usize::MAX);
        for (place, bar) in bars.iter().enumerate().rev() {
            let is_main = place + 1 == bars.len() && track.notes.is_empty();
            self.draw_label(paint, buffer, area, bar, (place + 1, is_main), &mut weights);
        }
    }

    /// After the bar's end if there is room, else on the bar. The track's main label is cut to fit.
    fn draw_label(
        self,
        paint: Paint,
        buffer: &mut Buffer,
        area: Rect,
        bar: &Bar,
        (weight, is_main): (usize, bool),
        weights: &mut [usize],
    ) {
        let width = weights.len();
        let end = self.column(bar.left);
        let mut label = padded(bar.label.clone());
        if end >= width {
            label.extend([paint.quiet(paint.text.show(&Arg::Span(bar.left))), " ".into()]);
        }
        if bar.is_ghost {
            label = restyled(label, paint.theme.tone(Tone::Effect));
        }
        let length = label.columns();
        let before = end.min(width.saturating_sub(1));
        let is_free = |&start: &usize| {
            weights
                .get(start..start + length)
                .is_some_and(|cells| cells.iter().all(|&own| own <= weight))
        };
        let found = [Some(end + 1), before.checked_sub(length)].into_iter().flatten().find(is_free);
        let (start, room) = match found {
            Some(start) => (start, length),
            None if !is_main => return,
            None if width - before > before => (before + 1, width - before - 1),
            None => (0, before),
        };
        put(buffer, narrowed(from_column(area, start), room), &label);
        weights[start..start + room.min(length)].fill(usize::MAX);
    }
}
