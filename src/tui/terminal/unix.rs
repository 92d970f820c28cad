//! Input on Linux and macOS: the terminal's bytes, and the process's signals.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::sync::mpsc::Sender;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Signal;
use super::decoder::Decoder;

/// What turns each mode on, and off. A terminal ignores those that it does not know, so there is no
/// reply to wait for.
const MODES: [(&str, &str); 5] = [
    // Clicks and the wheel, at any column.
    ("\x1b[?1000h", "\x1b[?1000l"),
    ("\x1b[?1006h", "\x1b[?1006l"),
    // Pasted text comes between two marks.
    ("\x1b[?2004h", "\x1b[?2004l"),
    // xterm's modifyOtherKeys, which tmux calls extended keys.
    ("\x1b[>4;2m", "\x1b[>4m"),
    // The kitty keyboard protocol: a code for Esc, and each key's shifted and Latin forms.
    ("\x1b[>5u", "\x1b[<u"),
];

/// An old terminal may take a mode for a style, or print a piece of it.
const PLAIN_STYLE: &str = "\x1b[m";
const CLEAR: &str = "\x1b[2J";

pub fn enter_modes(screen: &mut impl Write) -> io::Result<()> {
    let modes: String = MODES.iter().map(|(on, _)| *on).collect();
    write!(screen, "{modes}{PLAIN_STYLE}{CLEAR}")?;
    screen.flush()
}

pub fn leave_modes(screen: &mut impl Write) -> io::Result<()> {
    let modes: String = MODES.iter().rev().map(|(_, off)| *off).collect();
    write!(screen, "{modes}{PLAIN_STYLE}")?;
    screen.flush()
}

pub fn listen_for_signals(sender: Sender<Signal>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?;
    std::thread::spawn(move || {
        for number in signals.forever() {
            let signal = if number == SIGWINCH { Signal::Redraw } else { Signal::Ended };
            if sender.send(signal).is_err() {
                return;
            }
        }
    });
    Ok(())
}

/// Passes on the input until the terminal closes, or nobody listens.
pub fn read_input(sender: &Sender<Signal>) -> io::Result<()> {
    let mut keyboard: Box<dyn Read> = if io::stdin().is_terminal() {
        Box::new(io::stdin())
    } else {
        Box::new(File::open("/dev/tty")?)
    };
    let mut decoder = Decoder::default();
    let mut bytes = [0; 1 << 14];
    loop {
        let length = match keyboard.read(&mut bytes) {
            Ok(0) => return Ok(()),
            Err(fault) if fault.kind() == io::ErrorKind::Interrupted => continue,
            read => read?,
        };
        for event in decoder.feed(&bytes[..length]) {
            if sender.send(Signal::Event(event)).is_err() {
                return Ok(());
            }
        }
    }
}
