//! The whole log, to scroll, search, rewind and amend. It holds only a page of it at a time.

use super::Editor;
use crate::command::fold;
use crate::game::{LogEntry, Standing};
use crate::message::{Message, msg};
use crate::store::Session;
use crate::text::Text;
use crate::tui::keymap::Key;

/// How many entries are read on each side of the cursor.
const REACH: usize = 200;

#[derive(Default)]
pub struct LogBrowser {
    /// The entries from this depth on, the newest first.
    first: usize,
    pub page: Vec<LogEntry>,
    /// A depth: 0 is the newest entry.
    cursor: usize,
    /// The search while it is being typed.
    pub search: Option<Editor>,
    last_search: String,
}

pub enum LogChoice {
    Rewind(usize),
    /// The step's depth, and its command.
    Amend(usize, String),
    Refuse(Message),
}

fn entries(session: &Session) -> impl Iterator<Item = LogEntry> {
    session
        .game
        .backlog(Some(&session.journal))
        .filter(|entry| !entry.continues() || !entry.lines().is_empty())
}

impl LogBrowser {
    pub fn new(session: &Session) -> Self {
        let mut log = Self::default();
        log.go_to(0, session);
        log
    }

    /// The cursor's place in the page.
    pub fn place(&self) -> usize {
        self.cursor - self.first
    }

    fn go_to(&mut self, depth: usize, session: &Session) {
        let is_last_page = self.page.len() < 2 * REACH;
        let is_inside = (self.first == 0 || depth >= self.first + REACH / 2)
            && (is_last_page || depth < self.first + REACH * 3 / 2);
        if !is_inside || self.page.is_empty() {
            self.first = depth.saturating_sub(REACH);
            self.page = entries(session).skip(self.first).take(2 * REACH).collect();
        }
        self.cursor = depth.clamp(self.first, self.first + self.page.len().saturating_sub(1));
    }

    /// Tells whether Esc closes the log, as opposed to its search.
    pub fn escape(&mut self) -> bool {
        self.search.take().is_none()
    }

    pub fn on_key(&mut self, key: Key, session: &Session, text: &Text) -> Option<LogChoice> {
        if let Some(search) = &mut self.search {
            if key != Key::Enter {
                search.on_key(key, false);
                return None;
            }
            self.last_search = search.value().to_owned();
            self.search = None;
            return self.find(self.cursor, session, text);
        }
        match key {
            Key::Up | Key::Char('k') => self.go_to(self.cursor + 1, session),
            Key::Down | Key::Char('j') => self.go_to(self.cursor.saturating_sub(1), session),
            Key::PageUp => self.go_to(self.cursor + 12, session),
            Key::PageDown => self.go_to(self.cursor.saturating_sub(12), session),
            Key::Home => self.go_to(entries(session).count().saturating_sub(1), session),
            Key::End => self.go_to(0, session),
            Key::Char('/') => self.search = Some(Editor::default()),
            Key::Char('n') => return self.find(self.cursor + 1, session, text),
            Key::Char('r') => return self.page.get(self.place()).map(rewind),
            Key::Char('a') | Key::Enter => return self.page.get(self.place()).map(amend),
            _ => {}
        }
        None
    }

    fn find(&mut self, from: usize, session: &Session, text: &Text) -> Option<LogChoice> {
        let sought = fold(&self.last_search);
        let has_it = |entry: LogEntry| {
            entry.lines().iter().any(|line| fold(&text.say(line.message())).contains(&sought))
        };
        let Some(further) = entries(session).skip(from).position(has_it) else {
            return Some(LogChoice::Refuse(msg!("flash-not-found", text = &self.last_search)));
        };
        self.go_to(from + further, session);
        None
    }
}

fn rewind(entry: &LogEntry) -> LogChoice {
    match entry.standing {
        Standing::Live { undo: 0, .. } => LogChoice::Refuse(msg!("flash-already-there")),
        Standing::Live { undo, .. } => LogChoice::Rewind(undo),
        Standing::Void | Standing::Remark => LogChoice::Refuse(msg!("flash-not-standing")),
    }
}

fn amend(entry: &LogEntry) -> LogChoice {
    match (entry.standing, entry.commands()) {
        (Standing::Live { amend: Some(depth), .. }, [command]) => {
            LogChoice::Amend(depth, command.clone())
        }
        (Standing::Live { .. }, _) => LogChoice::Refuse(msg!("flash-several-commands")),
        _ => LogChoice::Refuse(msg!("flash-not-standing")),
    }
}
