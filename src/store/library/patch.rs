//! Changes to a RON text that leave the rest of it as it was typed, and lose no comment.

use serde::Serialize;

use super::outline::{Brackets, Span, comments, field_name, next_code};
use crate::assets::relaxed_ron;
use crate::message::{Message, msg};

const WIDTH: usize = 100;
const STEP: &str = "    ";

/// A value on one line, as people write it.
pub fn written(value: &impl Serialize) -> Result<String, Message> {
    let style = ron::ser::PrettyConfig::new().depth_limit(0);
    let text = relaxed_ron().to_string_pretty(value, style);
    let text = text.map_err(|fault| msg!("error-encode", cause = fault.to_string()))?;
    // `ron` escapes every apostrophe, though a string does not need that.
    Ok(text.replace("\\'", "'"))
}

/// Gives each part of a long value a line of its own.
fn wrapped(value: &str, indent: &str) -> String {
    let is_long = indent.len() + value.len() >= WIDTH;
    let Some(group) = is_long.then(|| Brackets::within(value, 0..value.len())).flatten() else {
        return value.to_owned();
    };
    let inner = format!("{indent}{STEP}");
    let line = |item: &Span| format!("{inner}{},\n", wrapped(&value[item.clone()], &inner));
    let lines: String = group.items.iter().map(line).collect();
    format!("{}\n{lines}{indent}{}", &value[..=group.open], &value[group.close..])
}

/// Places are those of the text as it was, however many changes have been asked for.
pub struct Patch<'a> {
    text: &'a str,
    changes: Vec<(Span, String)>,
}

impl<'a> Patch<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    /// Adds items at the end of a group.
    pub fn append(&mut self, group: &Brackets, items: &[String]) {
        self.append_after(group, group.items.last(), items);
    }

    fn append_after(&mut self, group: &Brackets, last: Option<&Span>, items: &[String]) {
        if items.is_empty() {
            return;
        }
        if let Some(last) = last.filter(|last| self.comma_after(last).is_none()) {
            self.change(last.end..last.end, ",".to_owned());
        }
        let outer = self.indent_at(group.open);
        let inner = format!("{outer}{STEP}");
        let lines = items.iter().map(|item| format!("\n{inner}{},", wrapped(item, &inner)));
        let end = self.text[..group.close].trim_end().len();
        self.change(end..group.close, format!("{}\n{outer}", lines.collect::<String>()));
    }

    /// Changes only the fields in which `old` and `new` differ. Both come from [`written`].
    pub fn revise(&mut self, entry: Span, old: &str, new: &str) {
        let fields = |text: &str| Brackets::within(text, 0..text.len());
        let Some(typed) = Brackets::within(self.text, entry.clone()) else {
            return self.replace(entry, new);
        };
        let Some(was) = fields(old) else { return self.replace(entry, new) };
        let Some(now) = fields(new) else { return self.replace(entry, new) };
        let before = |name| was.field(old, name).map(|span| &old[span]);
        let after = |name| now.field(new, name).map(|span| &new[span]);
        let mut last = None;
        for item in &typed.items {
            let name = field_name(&self.text[item.clone()]);
            match after(name) {
                same if same == before(name) => {}
                Some(field) => self.replace(item.clone(), field),
                None => {
                    self.remove(item.clone());
                    continue;
                }
            }
            last = Some(item);
        }
        let added = now.items.iter().map(|item| &new[item.clone()]).filter(|&field| {
            let name = field_name(field);
            typed.field(self.text, name).is_none() && before(name) != Some(field)
        });
        self.append_after(&typed, last, &added.map(str::to_owned).collect::<Vec<_>>());
    }

    pub fn remove(&mut self, item: Span) {
        if let Some(comma) = self.comma_after(&item) {
            self.change(comma, String::new());
        }
        let spared = self.comments_in(&item);
        let before = self.text[..item.start].trim_end_matches([' ', '\t']);
        // Its line goes with it, unless a comment would then be swallowed by the one above.
        let is_alone = self.text[item.end..].trim_start_matches(',').starts_with(['\r', '\n']);
        match before.strip_suffix('\n').filter(|_| is_alone && spared.is_empty()) {
            Some(above) => self.change(above.trim_end_matches('\r').len()..item.end, spared),
            None => self.change(item, spared),
        }
    }

    fn replace(&mut self, item: Span, value: &str) {
        let text = self.comments_in(&item) + &wrapped(value, self.indent_at(item.start));
        self.change(item, text);
    }

    /// The comments inside an item that is about to go, to be left where it stood.
    fn comments_in(&self, item: &Span) -> String {
        let indent = self.indent_at(item.start);
        comments(self.text, item.clone()).map(|comment| format!("{comment}\n{indent}")).collect()
    }

    fn comma_after(&self, item: &Span) -> Option<Span> {
        next_code(self.text, item.end).filter(|token| &self.text[token.clone()] == ",")
    }

    fn indent_at(&self, place: usize) -> &'a str {
        let line = &self.text[self.text[..place].rfind('\n').map_or(0, |end| end + 1)..place];
        &line[..line.len() - line.trim_start().len()]
    }

    fn change(&mut self, span: Span, text: String) {
        self.changes.push((span, text));
    }

    pub fn applied(mut self) -> String {
        self.changes.sort_by_key(|(span, _)| (span.start, span.end));
        let line_ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut patched = String::new();
        let mut done = 0;
        for (span, text) in self.changes {
            patched += &self.text[done..span.start.max(done)];
            patched += &text.replace("\r\n", "\n").replace('\n', line_ending);
            done = done.max(span.end);
        }
        patched + &self.text[done..]
    }
}
