//! Turns a Unix terminal's bytes into keys, clicks and pastes.
//!
//! Esc is both a key and the first byte of most others, and tmux joins it to whatever is typed soon
//! after. Terminal libraries take the pair for Alt or for a broken sequence, and lose keys. Tactus
//! binds nothing to Alt, so here an Esc that starts no known sequence is the Esc key.

use super::sequences::{self, ESC};
use super::{Event, PASTE_BYTES};
use crate::tui::keymap::Key;

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// No key's sequence is this long.
const SEQUENCE_BYTES: usize = 64;

#[derive(Default)]
pub struct Decoder {
    /// The start of something whose end is in a later read.
    unread: Vec<u8>,
    /// The text so far, while a paste lasts.
    paste: Option<Vec<u8>>,
}

/// What the first bytes of the input stand for.
struct Token {
    length: usize,
    events: Vec<Event>,
}

impl Token {
    fn key(length: usize, key: Option<Key>) -> Self {
        Self { length, events: key.map(Event::Key).into_iter().collect() }
    }
}

impl Decoder {
    /// Takes what one read gave. A terminal writes each key whole, so an Esc at the end is the key.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut input = std::mem::take(&mut self.unread);
        input.extend_from_slice(bytes);
        let mut rest = input.as_slice();
        let mut events = Vec::new();
        while let Some(token) = self.next_token(rest) {
            rest = &rest[token.length..];
            events.extend(token.events);
        }
        self.unread = rest.to_vec();
        events
    }

    /// With `None`, more bytes must come first.
    fn next_token(&mut self, bytes: &[u8]) -> Option<Token> {
        match &mut self.paste {
            None if bytes.starts_with(PASTE_START) => {
                self.paste = Some(Vec::new());
                Some(Token::key(PASTE_START.len(), None))
            }
            None => typed(bytes),
            Some(text) if bytes.starts_with(PASTE_END) => {
                let paste = Event::Paste(String::from_utf8_lossy(text).into_owned());
                self.paste = None;
                Some(Token { length: PASTE_END.len(), events: vec![paste] })
            }
            Some(_) if PASTE_END.starts_with(bytes) => None,
            Some(text) => {
                if text.len() < PASTE_BYTES {
                    text.push(bytes[0]);
                }
                Some(Token::key(1, None))
            }
        }
    }
}

fn typed(bytes: &[u8]) -> Option<Token> {
    match *bytes {
        [] | [ESC, b'[', b'['] => None,
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', letter @ b'A'..=b'E', ..] => {
            Some(Token::key(4, Some(Key::F(letter - b'A' + 1))))
        }
        [ESC, b'[', b'M', ..] => {
            let report = bytes.get(3..6)?;
            Some(Token { length: 6, events: sequences::old_mouse(report).into_iter().collect() })
        }
        [ESC, b'[', ..] => control_sequence(bytes),
        [ESC, b'O', letter, ..] if sequences::lettered(letter).is_some() => {
            Some(Token::key(3, sequences::lettered(letter)))
        }
        _ => character(bytes),
    }
}

/// `Esc [`, numbers, and one last byte that says what they are.
fn control_sequence(bytes: &[u8]) -> Option<Token> {
    let is_parameter = |byte: &&u8| (b'0'..=b'?').contains(*byte);
    let end = 2 + bytes[2..].iter().take(SEQUENCE_BYTES).take_while(is_parameter).count();
    let last = *bytes.get(end)?;
    if !last.is_ascii_graphic() {
        // It was cut short, and what cut it is a key of its own.
        return Some(Token::key(end, None));
    }
    let parameters = String::from_utf8_lossy(&bytes[2..end]);
    Some(Token { length: end + 1, events: sequences::events(&parameters, last) })
}

fn character(bytes: &[u8]) -> Option<Token> {
    let head = &bytes[..bytes.len().min(char::MAX_LEN_UTF8)];
    if let Some(c) = head.utf8_chunks().next()?.valid().chars().next() {
        return Some(Token::key(c.len_utf8(), Key::typed(c)));
    }
    let invalid = str::from_utf8(head).err()?.error_len()?;
    Some(Token::key(invalid, None))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{any, prop, prop_assert_eq};
    use proptest::test_runner::TestRunner;
    use ratatui::layout::Position;

    use super::{Decoder, Event, Key, PASTE_BYTES};
    use crate::tui::tests::keys;

    fn events(reads: &[&str]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        reads.iter().flat_map(|read| decoder.feed(read.as_bytes())).collect()
    }

    #[track_caller]
    fn gives(reads: &[&str], script: &str) {
        let wanted: Vec<_> = keys(script).into_iter().map(Event::Key).collect();
        assert_eq!(events(reads), wanted, "{reads:?}");
    }

    #[test]
    fn an_esc_joined_to_the_next_key_loses_neither() {
        gives(&["\x1bOd5\r"], "<esc>Od5⏎");
        gives(&["\x1bO", "A"], "<esc>OA");
        gives(&["\x1b\x1a"], "<esc><ctrl-z>");
        gives(&["\x1b\x1b[B", "\x1b\x1bOA"], "<esc><down><esc><up>");
        gives(&["\x1b\x1b", "\x1bé\x1b\r\x1bP"], "<esc><esc><esc>é<esc>⏎<esc>P");
        gives(&["\x1b[1;3B"], "<esc><down>");
    }

    #[test]
    fn every_terminals_own_sequences_are_known() {
        gives(&["\x1b[A\x1bOB\x1b[1;5C\x1b[D\x1b[Z"], "<up><down><right><left><shift-tab>");
        gives(&["\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[4~"], "<home><home><home><end><end>");
        gives(&["\x1b[3~\x1b[5~\x1b[6;2~"], "<delete><pageup><pagedown>");
        gives(&["\x1bOP\x1b[Q\x1b[13~\x1b[[E\x1b[17~\x1b[24~"], "<f1><f2><f3><f5><f6><f12>");
        gives(&["\n\t\x7f\x08\x03"], "⏎⇥<backspace><backspace><ctrl-c>");
    }

    #[test]
    fn the_kitty_protocol_gives_the_same_keys() {
        gives(&["\x1b[27uOA"], "<esc>OA");
        gives(&["\x1b[122;5u", "\x1b[122;69u", "\x1b[1103::122;5u"], "<ctrl-z><ctrl-z><ctrl-z>");
        gives(&["\x1b[9;2u\x1b[91;5u\x1b[109;5u"], "<shift-tab><esc>⏎");
        gives(&["\x1b[57404;129u\x1b[57413u\x1b[57414u\x1b[57420u"], "5+⏎<down>");
        gives(&["\x1b[47:63;4u\x1b[111;4u\x1b[57376u"], "<esc>?<esc>O<f13>");
        // Cmd-Q and Caps Lock.
        gives(&["\x1b[113;9u\x1b[57358u"], "");
    }

    #[test]
    fn xterms_and_tmuxs_extended_keys_give_the_same_keys() {
        gives(&["\x1b[27;3;79~A"], "<esc>OA");
        gives(&["\x1b[27;7;122~\x1b[27;5;90~"], "<esc><ctrl-z><ctrl-z>");
        gives(&["\x1b[27;2;87~\x1b[27;2;32~\x1b[27;3;27~"], "W <esc><esc>");
    }

    #[test]
    fn a_click_and_the_wheel_are_read_in_both_forms() {
        let click = || Event::Click(Position::new(9, 4));
        assert_eq!(events(&["\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M *%\x1b[M#*%"]), [click(), click()]);
        gives(&["\x1b[<64;1;1M\x1b[<65;1;1M\x1b[<2;1;1M"], "<up><down>");
    }

    #[test]
    fn a_sequence_or_a_character_may_be_split_between_reads() {
        gives(&["\x1b[", "B\x1b[1", "5~"], "<down><f5>");
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\xff\xc3"), []);
        assert_eq!(decoder.feed(b"\xa9"), [Event::Key(Key::Char('é'))]);
    }

    #[test]
    fn an_unknown_or_broken_sequence_fires_no_key() {
        gives(&["\x1b[?1;2cd\x1b[I\x1b[99999999999~\x1b[3$\x1b[1;\x1b[A"], "d<up>");
    }

    #[test]
    fn a_paste_is_text_however_it_is_split_and_has_a_limit() {
        let pasted = events(&["\x1b[20", "0~d9\r\x1b[A\x1b", "[201", "~u"]);
        assert_eq!(pasted, [Event::Paste("d9\r\x1b[A".into()), Event::Key(Key::Char('u'))]);
        let most = "q".repeat(PASTE_BYTES);
        assert_eq!(events(&["\x1b[200~", &most, "qq\x1b[201~"]), [Event::Paste(most.clone())]);
    }

    #[test]
    fn no_bytes_leave_it_deaf() {
        let pieces = prop::sample::select(b"\x1b\x1b[[O<;:019Mu~\xc3\xf0".to_vec());
        let byte = proptest::prop_oneof![4 => pieces, 1 => any::<u8>()];
        let hears_after = |noise: Vec<u8>| {
            let mut decoder = Decoder::default();
            decoder.feed(&noise);
            let events = decoder.feed(b"\x1b[201~\x03");
            prop_assert_eq!(events.last(), Some(&Event::Key(Key::Ctrl('c'))));
            Ok(())
        };
        TestRunner::deterministic().run(&prop::collection::vec(byte, 0..200), hears_after).unwrap();
    }
}
