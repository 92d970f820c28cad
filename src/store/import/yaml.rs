//! YAML to the same values as JSON. Every scalar stays text, as the readers take numbers from text.

use std::collections::HashMap;

use serde_json::{Map, Value};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use crate::limits;
use crate::message::{Message, msg};

const DEPTH: usize = 32;
/// In bytes of text and in values, with each alias written out.
const SIZE: usize = (limits::ENTRY_MB << 20) as usize;

/// `first_line` is that of the text in its file, from 1.
pub fn read(text: &str, first_line: usize) -> Result<Value, Message> {
    if text.len() > SIZE {
        return Err(too_large());
    }
    // Text from a web page is indented with no-break spaces.
    let text = text.replace('\u{a0}', " ");
    let parser = Parser::new_from_str(&text);
    let mut reader =
        Reader { parser, first_line, line: 1, size: 0, anchors: HashMap::new(), aliases: 0 };
    loop {
        match reader.next()? {
            Event::StreamStart | Event::DocumentStart | Event::Nothing => {}
            Event::StreamEnd | Event::DocumentEnd => return Ok(Value::Null),
            event => return reader.value(event, 0),
        }
    }
}

fn too_large() -> Message {
    msg!("import-why-yaml-size", limit = limits::ENTRY_MB as i64, depth = DEPTH)
}

struct Reader<'a> {
    parser: Parser<std::str::Chars<'a>>,
    first_line: usize,
    /// That of the last event, from 1.
    line: usize,
    size: usize,
    /// Each with its size. A value that holds an alias is not among them, so aliases never nest.
    anchors: HashMap<usize, (Value, usize)>,
    aliases: usize,
}

impl Reader<'_> {
    fn next(&mut self) -> Result<Event, Message> {
        match self.parser.next_token() {
            Ok((event, marker)) => {
                self.line = marker.line();
                Ok(event)
            }
            Err(fault) => {
                self.line = fault.marker().line();
                Err(self.fault())
            }
        }
    }

    fn line_in_file(&self) -> usize {
        self.first_line + self.line.saturating_sub(1)
    }

    fn fault(&self) -> Message {
        msg!("import-why-yaml", line = self.line_in_file())
    }

    fn grow(&mut self, size: usize) -> Result<(), Message> {
        self.size += size;
        if self.size > SIZE { Err(too_large()) } else { Ok(()) }
    }

    fn value(&mut self, event: Event, depth: usize) -> Result<Value, Message> {
        if depth > DEPTH {
            return Err(too_large());
        }
        let size_before = self.size;
        let aliases_before = self.aliases;
        self.grow(1)?;
        let (value, anchor) = match event {
            Event::Scalar(text, style, anchor, _) => {
                self.grow(text.len())?;
                let is_null = style == TScalarStyle::Plain && ["", "~", "null"].contains(&&*text);
                (if is_null { Value::Null } else { Value::String(text) }, anchor)
            }
            Event::SequenceStart(anchor, _) => (self.sequence(depth)?, anchor),
            Event::MappingStart(anchor, _) => (self.mapping(depth)?, anchor),
            Event::Alias(anchor) => {
                let (value, size) = self.anchors.get(&anchor).cloned().ok_or_else(too_large)?;
                self.aliases += 1;
                self.grow(size)?;
                (value, 0)
            }
            _ => return Err(self.fault()),
        };
        if anchor != 0 && self.aliases == aliases_before {
            self.anchors.insert(anchor, (value.clone(), self.size - size_before));
        }
        Ok(value)
    }

    fn sequence(&mut self, depth: usize) -> Result<Value, Message> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd => return Ok(Value::Array(items)),
                event => items.push(self.value(event, depth + 1)?),
            }
        }
    }

    fn mapping(&mut self, depth: usize) -> Result<Value, Message> {
        let mut fields = Map::new();
        loop {
            let key = match self.next()? {
                Event::MappingEnd => return Ok(Value::Object(fields)),
                event => self.value(event, depth + 1)?,
            };
            let key = key.as_str().map_or_else(|| key.to_string(), str::to_owned);
            let line = self.line_in_file();
            let event = self.next()?;
            let value = self.value(event, depth + 1)?;
            if fields.insert(key.clone(), value.clone()).is_some_and(|first| first != value) {
                return Err(msg!("import-why-yaml-twice", line = line, key = key));
            }
        }
    }
}
