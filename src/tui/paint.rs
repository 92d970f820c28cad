//! Messages to styled lines, and fitting lines to the room there is.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use super::columns::{Columns, narrow_length};
use super::theme::Theme;
use crate::message::{Arg, Message};
use crate::rules::kit::{Chip, Section, Tone};
use crate::text::{Role, Text};
use crate::world::{Meter, World};

pub type Styled = Line<'static>;

#[derive(Clone, Copy)]
pub struct Paint<'a> {
    pub text: &'a Text,
    pub theme: &'a Theme,
    /// Gives names the colour of their side.
    pub world: Option<&'a World>,
}

impl Paint<'_> {
    pub fn styled(&self, message: &Message, base: Style) -> Styled {
        let span = |(text, role): &(String, Role)| {
            let side = |id| {
                self.world.and_then(|world| world.creatures.get(&id)).map(|identity| identity.side)
            };
            let style = match *role {
                Role::Words => base,
                Role::Key => self.theme.key(),
                Role::Creature(id) => {
                    side(id).map_or(base, |side| base.patch(self.theme.side(side)))
                }
            };
            Span::styled(text.clone(), style)
        };
        let pieces = self.text.pieces(message);
        // With room for the padding or the key that often comes next.
        let mut spans = Vec::with_capacity(pieces.len() + 4);
        spans.extend(pieces.iter().map(span));
        spans.into()
    }

    pub fn line(&self, message: &Message, tone: Tone) -> Styled {
        self.styled(message, self.theme.tone(tone))
    }

    pub fn arg(&self, arg: &Arg, tone: Tone) -> Styled {
        self.line(&Message::plain(arg.clone()), tone)
    }

    pub fn chip(&self, chip: &Chip) -> Styled {
        self.line(&chip.text, chip.tone)
    }

    pub fn quiet(&self, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.theme.quiet())
    }

    /// A refusal's cause, then its hint.
    pub fn refusal(&self, cause: &Message, tone: Tone) -> Styled {
        let mut line = self.line(cause, tone);
        line.extend(self.text.hint(cause).map(|hint| Span::raw(format!(" {hint}"))));
        line
    }

    /// Chips side by side, as many to a line as fit.
    pub fn flow(&self, chips: &[Chip], width: usize) -> Vec<Styled> {
        let mut lines: Vec<Styled> = Vec::new();
        for chip in chips.iter().map(|chip| self.chip(chip)) {
            match lines.last_mut().filter(|line| line.columns() + 2 + chip.columns() <= width) {
                Some(line) => line.extend([Span::raw("  ")].into_iter().chain(chip)),
                None => lines.extend(wrap(chip, width, 0)),
            }
        }
        lines
    }

    pub fn sections(&self, sections: &[Section], width: usize) -> Vec<Styled> {
        let mut lines = Vec::new();
        for section in sections {
            let title = self.styled(&section.title, Style::new().bold());
            let rule = "─".repeat(width.saturating_sub(title.columns() + 1));
            lines.extend(wrap(title, width, 0));
            if let Some(title) = lines.last_mut().filter(|_| !rule.is_empty()) {
                title.push_span(Span::styled(format!(" {rule}"), self.theme.border()));
            }
            lines.extend(section.rows.iter().flat_map(|row| self.flow(row, width)));
        }
        lines
    }

    /// `Enter confirm`
    pub fn hint(&self, key: String, label: &Message) -> Styled {
        let mut line = self.line(label, Tone::Plain);
        line.spans.insert(0, Span::styled(key + " ", self.theme.key()));
        line
    }

    /// How full a meter is, in a colour that says the same.
    pub fn bar(&self, meter: Meter, width: usize) -> Styled {
        let now = meter.now.clamp(0, meter.max.max(1)) as usize;
        let max = meter.max.max(1) as usize;
        let full = (now * width)
            .div_ceil(max)
            .min(if now < max { width.saturating_sub(1).max(1) } else { width })
            .min(width);
        let tone = match now * 100 / max {
            51.. => Tone::Good,
            26..=50 => Tone::Warning,
            _ => Tone::Danger,
        };
        Line::from(vec![
            Span::styled("■".repeat(full), self.theme.tone(tone)),
            Span::styled("·".repeat(width - full), self.theme.border()),
        ])
    }

    /// Draws a border with a title, and gives the inside less a margin.
    pub fn frame(&self, buffer: &mut Buffer, area: Rect, title: Styled, border: Style) -> Rect {
        // A `Block` would also visit every cell inside.
        let area = area.intersection(buffer.area);
        let cell = |symbol| Cell::new(symbol).set_style(border).clone();
        let across = cell("─");
        let upright = cell("│");
        for y in (area.top()..area.bottom()).filter(|_| area.width > 1) {
            let first = buffer.index_of(area.x, y);
            let cells = &mut buffer.content[first..first + usize::from(area.width)];
            let corners = match y {
                _ if y == area.top() => Some(["╭", "╮"]),
                _ if y + 1 == area.bottom() => Some(["╰", "╯"]),
                _ => None,
            };
            if corners.is_some() {
                cells.fill(across.clone());
            }
            [cells[0], cells[cells.len() - 1]] = corners
                .map_or_else(|| [upright.clone(), upright.clone()], |corners| corners.map(cell));
        }
        if title.columns() > 0 {
            put(buffer, row(area, 0).inner(ratatui::layout::Margin::new(1, 0)), &padded(title));
        }
        area.inner(ratatui::layout::Margin::new(2, 1))
    }
}

pub fn join(lines: impl IntoIterator<Item = Styled>) -> Styled {
    let joined = lines.into_iter().map(|line| line.spans).reduce(|mut spans, more| {
        spans.extend(more);
        spans
    });
    joined.unwrap_or_default().into()
}

pub fn padded(Line { mut spans, .. }: Styled) -> Styled {
    spans.insert(0, " ".into());
    spans.push(" ".into());
    spans.into()
}

/// The same text in one style.
pub fn restyled(line: Styled, style: Style) -> Styled {
    line.spans.into_iter().map(|span| span.style(style)).collect()
}

/// One row of an area, or nothing if it has no such row.
pub fn row(area: Rect, place: usize) -> Rect {
    let place = u16::try_from(place).unwrap_or(u16::MAX);
    Rect { y: area.y.saturating_add(place), height: 1, ..area }.intersection(area)
}

/// An area from one of its columns on.
pub fn from_column(area: Rect, column: usize) -> Rect {
    let column = column.min(area.width.into()) as u16;
    Rect { x: area.x + column, width: area.width - column, ..area }
}

/// An area's first columns.
pub fn narrowed(area: Rect, width: usize) -> Rect {
    Rect { width: width.min(area.width.into()) as u16, ..area }
}

/// Writes a line at the top left of an area, with an ellipsis if it is cut. Gives its width there.
pub fn put(buffer: &mut Buffer, area: Rect, line: &Line) -> usize {
    let area = area.intersection(buffer.area);
    if area.is_empty() {
        return 0;
    }
    if let Some(width) = put_narrow(buffer, area, line) {
        return width;
    }
    let is_cut = line.columns() > area.width.into();
    let mut x = area.x;
    let end = area.right() - u16::from(is_cut);
    for span in &line.spans {
        // A style laid over a border's would keep that one's dimness.
        let style = Style::reset().patch(line.style).patch(span.style);
        let start = x;
        (x, _) = buffer.set_stringn(x, area.y, &span.content, (end - x).into(), style);
        if is_cut && usize::from(x - start) < span.columns() {
            buffer.set_string(x, area.y, "…", style);
            return usize::from(x + 1 - area.x);
        }
    }
    usize::from(x - area.x)
}

/// Most lines fit, and are narrow. Those need no search for graphemes, which is most of the cost
/// of drawing text.
fn put_narrow(buffer: &mut Buffer, area: Rect, line: &Line) -> Option<usize> {
    let width = line.spans.iter().map(|span| narrow_length(&span.content)).sum::<Option<usize>>();
    let width = width.filter(|&width| width <= area.width.into())?;
    let first = buffer.index_of(area.x, area.y);
    let mut cells = buffer.content[first..first + width].iter_mut();
    for span in &line.spans {
        let mut look = Cell::EMPTY;
        look.set_style(line.style.patch(span.style));
        for (c, cell) in span.content.chars().zip(&mut cells) {
            cell.fg = look.fg;
            cell.bg = look.bg;
            cell.modifier = look.modifier;
            // Most of a line's spaces fall on blank cells.
            if c != ' ' || cell.symbol() != " " {
                cell.set_char(c);
            }
        }
    }
    Some(width)
}

pub fn put_right(buffer: &mut Buffer, area: Rect, line: &Line) -> usize {
    put(buffer, from_column(area, usize::from(area.width).saturating_sub(line.columns())), line)
}

pub fn put_all<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = &'a Styled>) {
    for (place, line) in lines.into_iter().take(area.height.into()).enumerate() {
        put(buffer, row(area, place), line);
    }
}

/// Breaks a line at spaces, or inside a word that is wider than a line. Later lines are indented.
pub fn wrap(line: Styled, width: usize, indent: usize) -> Vec<Styled> {
    if line.columns() <= width {
        return vec![line];
    }
    let indent = indent.min(width / 2);
    let mut lines = Vec::new();
    let mut current = Line::default();
    let mut used = 0;
    for (place, span) in line.spans.iter().enumerate() {
        let words = span.content.split_inclusive(' ');
        let pieces = words.flat_map(|word| match word.trim_end().columns() > width - indent {
            true => word.graphemes(true).collect(),
            false => vec![word],
        });
        let mut pieces = pieces.peekable();
        while let Some(piece) = pieces.next() {
            let mut needed = piece.trim_end_matches(' ').columns();
            if pieces.peek().is_none() && !piece.ends_with(' ') {
                needed += line.spans.get(place + 1).map_or(0, leading_punctuation);
            }
            if used + needed > width && used > indent {
                lines.push(trimmed(std::mem::replace(&mut current, " ".repeat(indent).into())));
                used = indent;
            }
            match current.spans.last_mut().filter(|last| last.style == span.style) {
                Some(last) => last.content.to_mut().push_str(piece),
                None => {
                    let text = String::with_capacity(span.content.len()) + piece;
                    current.push_span(Span::styled(text, span.style));
                }
            }
            used += piece.columns();
        }
    }
    lines.push(trimmed(current));
    lines
}

/// The columns of a colon or a comma that must stay with the name before it, whose style differs.
fn leading_punctuation(span: &Span) -> usize {
    span.content.chars().take_while(|c| ":,.;)\u{a0}\u{202f}".contains(*c)).count()
}

fn trimmed(mut line: Styled) -> Styled {
    while let Some(last) = line.spans.last_mut() {
        let length = last.content.trim_end_matches(' ').len();
        last.content.to_mut().truncate(length);
        if !last.content.is_empty() {
            break;
        }
        line.spans.pop();
    }
    line
}

/// The first of `count` rows to show, so that `chosen` is among `room` of them.
pub fn scrolled_to(chosen: usize, count: usize, room: usize) -> usize {
    chosen.saturating_sub(room / 2).min(count.saturating_sub(room))
}
