//! Input on Windows, whose console reports each key going down and up, and marks no paste.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event as Report, KeyCode, KeyEvent,
    KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use crossterm::execute;
use ratatui::layout::Position;

use super::{Event, PASTE_BYTES, Signal};
use crate::tui::keymap::Key;

/// Fingers can land two keys at once, and a dead key can give two characters, but not this many.
const PASTE_CHARS: usize = 3;
/// The longest silence within a burst, before and after it has proved to be a paste.
const BURST_GAP: Duration = Duration::from_millis(2);
const PASTE_GAP: Duration = Duration::from_millis(50);
/// Dead keys, which also come as a release with no press.
const ACCENTS: &str = "¨´¸ˇ˘˙˚˛˝΄΅";

pub fn enter_modes(screen: &mut impl Write) -> io::Result<()> {
    execute!(screen, EnableMouseCapture)
}

pub fn leave_modes(screen: &mut impl Write) -> io::Result<()> {
    execute!(screen, DisableMouseCapture)
}

/// Passes on the input until the console closes, or nobody listens.
pub fn read_input(sender: &Sender<Signal>) -> io::Result<()> {
    let mut keyboard = Keyboard::default();
    loop {
        for signal in keyboard.burst(&mut Console)? {
            if sender.send(signal).is_err() {
                return Ok(());
            }
        }
    }
}

trait Reports {
    fn read(&mut self) -> io::Result<Report>;
    fn has_one_within(&mut self, gap: Duration) -> io::Result<bool>;
}

struct Console;

impl Reports for Console {
    fn read(&mut self) -> io::Result<Report> {
        event::read()
    }

    fn has_one_within(&mut self, gap: Duration) -> io::Result<bool> {
        event::poll(gap)
    }
}

/// What came with no silence between.
#[derive(Default)]
struct Burst {
    events: Vec<Event>,
    /// Its keys, as they would read if they were pasted.
    text: String,
    is_resized: bool,
}

impl Burst {
    fn is_paste(&self) -> bool {
        self.text.chars().nth(PASTE_CHARS - 1).is_some()
    }

    fn add(&mut self, key: Key) {
        if !self.is_paste() {
            self.events.push(Event::Key(key));
        }
        if self.text.len() < PASTE_BYTES {
            self.text.extend(match key {
                Key::Enter => Some('\n'),
                Key::Tab => Some('\t'),
                _ => key.as_char(),
            });
        }
    }

    fn signals(self) -> Vec<Signal> {
        let redraw = self.is_resized.then_some(Signal::Redraw);
        let events = if self.is_paste() { vec![Event::Paste(self.text)] } else { self.events };
        events.into_iter().map(Signal::Event).chain(redraw).collect()
    }
}

#[derive(Default)]
struct Keyboard {
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl Keyboard {
    fn burst(&mut self, reports: &mut impl Reports) -> io::Result<Vec<Signal>> {
        let mut burst = Burst::default();
        let first = reports.read()?;
        // A pasted key's release is there already, so a key that is still down waits for nothing.
        let mut gap = if first.is_key_press() { Duration::ZERO } else { BURST_GAP };
        self.note(first, &mut burst);
        while reports.has_one_within(gap)? {
            let report = reports.read()?;
            let is_key = report.is_key();
            self.note(report, &mut burst);
            // A moving mouse must not join typed keys into a paste.
            if !is_key && !burst.is_paste() {
                break;
            }
            gap = if burst.is_paste() { PASTE_GAP } else { BURST_GAP };
        }
        Ok(burst.signals())
    }

    fn note(&mut self, report: Report, burst: &mut Burst) {
        match report {
            Report::Key(key) => {
                for key in self.keys(key) {
                    burst.add(key);
                }
            }
            Report::Mouse(mouse) => burst.events.extend(pointed(mouse)),
            Report::Resize(..) => burst.is_resized = true,
            // Their releases go to another window.
            Report::FocusLost => self.held.clear(),
            Report::FocusGained | Report::Paste(_) => {}
        }
    }

    fn keys(&mut self, event: KeyEvent) -> Vec<Key> {
        let c = event.code.as_char();
        if event.kind == KeyEventKind::Release {
            return c.and_then(|c| self.alt_code(c)).into_iter().collect();
        }
        if let Some(c) = c.filter(|c| !self.held.contains(c)) {
            self.held.push(c);
        }
        let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.contains(KeyModifiers::ALT);
        let key = match c {
            // AltGr arrives as Ctrl and Alt.
            Some(c) if ctrl && alt => return Key::typed(c).into_iter().collect(),
            Some(c) if ctrl => Some(Key::with_ctrl(c)),
            Some(c) => Key::typed(c),
            None => named(event.code),
        };
        match key {
            // As on the other systems, where the two cannot be told apart.
            Some(key) if alt => vec![Key::Esc, key],
            _ => key.into_iter().collect(),
        }
    }

    /// A character typed by its number comes only as a release, when Alt is let go.
    fn alt_code(&mut self, c: char) -> Option<Key> {
        if ACCENTS.contains(c) {
            return None;
        }
        if self.held.is_empty() {
            // A shortcut that the desktop took leaves a lone release too, which must fire no job.
            return Key::typed(c).filter(|_| !c.is_ascii());
        }
        // A key that went down with Shift or an accent may come up as another character.
        let place = self.held.iter().position(|held| *held == c).unwrap_or(0);
        self.held.remove(place);
        None
    }
}

fn named(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::F(number) => Some(Key::F(number)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::BackTab => Some(Key::BackTab),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Up => Some(Key::Up),
        KeyCode::Down => Some(Key::Down),
        KeyCode::Left => Some(Key::Left),
        KeyCode::Right => Some(Key::Right),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    }
}

fn pointed(mouse: MouseEvent) -> Option<Event> {
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Event::Click(Position::new(mouse.column, mouse.row)))
        }
        MouseEventKind::ScrollUp => Some(Event::Key(Key::Up)),
        MouseEventKind::ScrollDown => Some(Event::Key(Key::Down)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;
    use std::io;
    use std::time::Duration;

    use crossterm::event::{Event as Report, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

    use super::{Event, Keyboard, Reports, Signal};
    use crate::tui::tests::keys;

    /// Reports, each after a silence in milliseconds.
    struct Recording(VecDeque<(u64, Report)>);

    impl Reports for Recording {
        fn read(&mut self) -> io::Result<Report> {
            Ok(self.0.pop_front().unwrap().1)
        }

        fn has_one_within(&mut self, gap: Duration) -> io::Result<bool> {
            Ok(self.0.front().is_some_and(|(silence, _)| Duration::from_millis(*silence) <= gap))
        }
    }

    fn report(c: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Report {
        let code = if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) };
        Report::Key(KeyEvent::new_with_kind(code, modifiers, kind))
    }

    fn down(c: char) -> Report {
        report(c, KeyModifiers::NONE, KeyEventKind::Press)
    }

    fn up(c: char) -> Report {
        report(c, KeyModifiers::NONE, KeyEventKind::Release)
    }

    /// Each character going down and up at once, with the first after a silence.
    fn at_once(silence: u64, text: &str) -> Vec<(u64, Report)> {
        let mut reports: Vec<_> = text.chars().flat_map(|c| [(0, down(c)), (0, up(c))]).collect();
        reports[0].0 = silence;
        reports
    }

    fn events(reports: Vec<(u64, Report)>) -> Vec<Event> {
        let mut recording = Recording(reports.into());
        let mut keyboard = Keyboard::default();
        let mut events = Vec::new();
        while !recording.0.is_empty() {
            for signal in keyboard.burst(&mut recording).unwrap() {
                if let Signal::Event(event) = signal {
                    events.push(event);
                }
            }
        }
        events
    }

    fn pressed(script: &str) -> Vec<Event> {
        keys(script).into_iter().map(Event::Key).collect()
    }

    fn by_hand(reports: &[Report]) -> Vec<Event> {
        events(reports.iter().map(|report| (20, report.clone())).collect())
    }

    #[test]
    fn a_paste_is_text_even_when_it_comes_in_pieces() {
        let reports = [at_once(0, "Wd40\r"), at_once(30, "q"), at_once(400, "u")].concat();
        assert_eq!(events(reports), [vec![Event::Paste("Wd40\nq".into())], pressed("u")].concat());
    }

    #[test]
    fn fast_typing_and_a_held_key_are_keys() {
        let reports = [at_once(0, "Wd"), at_once(15, "4"), at_once(15, "\r")].concat();
        assert_eq!(events(reports), pressed("Wd4⏎"));
        assert_eq!(by_hand(&[down('j'), down('j'), down('j'), up('j')]), pressed("jjj"));
    }

    #[test]
    fn keys_typed_while_other_reports_stream_in_are_keys() {
        let stream = vec![(1, Report::Resize(80, 24)); 50];
        let reports = "Wd4".chars().flat_map(|c| [vec![(1, down(c))], stream.clone()].concat());
        assert_eq!(events(reports.collect()), pressed("Wd4"));
    }

    #[test]
    fn caps_lock_does_not_change_a_ctrl_key_and_altgr_types() {
        let undo = report('Z', KeyModifiers::CONTROL, KeyEventKind::Press);
        let at = report('@', KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press);
        assert_eq!(by_hand(&[undo, up('Z'), at, up('à')]), pressed("<ctrl-z>@"));
    }

    #[test]
    fn an_alt_code_is_typed_and_may_be_pasted() {
        assert_eq!(by_hand(&[down('é'), down('é'), up('é'), up('É')]), pressed("ééÉ"));
        assert_eq!(by_hand(&[down('a'), Report::FocusLost, up('œ')]), pressed("aœ"));
        let reports = [vec![(0, up('É'))], at_once(0, "lan")].concat();
        assert_eq!(events(reports), [Event::Paste("Élan".into())]);
    }

    #[test]
    fn no_other_release_types_anything() {
        // On a French keyboard, Shift is let go before the digit.
        assert_eq!(by_hand(&[down('2'), down('7'), up('é'), up('è')]), pressed("27"));
        assert_eq!(by_hand(&[up('¨'), down('ë'), up('e')]), pressed("ë"));
        assert_eq!(by_hand(&[up('\r'), up('v')]), []);
    }
}
