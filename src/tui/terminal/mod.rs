//! The real terminal: its modes, its input, its signals, and the loop that feeds a screen.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
#[cfg_attr(not(windows), allow(dead_code, reason = "its tests run on every system"))]
mod windows;

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Instant, SystemTime};

use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Position;

#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;
use super::keymap::Key;
use crate::message::{Message, msg};

/// What is kept of a paste. Any line is refused long before this.
const PASTE_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    /// It fires no keys.
    Paste(String),
    Click(Position),
    /// The screen's deadline has come.
    Deadline,
    /// A phone has called, come or gone.
    Call,
}

/// Both clocks, since only one of them counts a laptop's sleep, and which depends on the system.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub steady: Instant,
    pub wall: SystemTime,
}

impl Moment {
    pub fn now() -> Self {
        Self { steady: Instant::now(), wall: SystemTime::now() }
    }
}

pub trait Screen {
    /// Tells whether there is anything new to draw.
    fn on(&mut self, event: Event, now: Moment) -> bool;
    fn draw(&mut self, frame: &mut Frame);
    fn is_over(&self) -> bool;

    /// With none, the program sleeps until the next key.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// The frame is out, so slower work can start.
    fn shown(&mut self) {}
}

enum Signal {
    Event(Event),
    Redraw,
    Ended,
}

pub struct Terminal {
    // Its own `Drop` prints to standard error, which panics once the terminal has closed.
    inner: std::mem::ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    signals: Receiver<Signal>,
    sender: Sender<Signal>,
}

fn restore() {
    // A terminal keeps a keyboard mode for each of its screens, so the modes go first.
    let _ = system::leave_modes(&mut io::stdout());
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = crossterm::terminal::disable_raw_mode();
}

impl Terminal {
    pub fn expect_one() -> Result<(), Message> {
        io::stdout().is_terminal().then_some(()).ok_or_else(|| msg!("error-no-terminal"))
    }

    pub fn take() -> Result<Self, Message> {
        let (sender, signals) = mpsc::channel();
        let taken = || -> io::Result<_> {
            #[cfg(unix)]
            unix::listen_for_signals(sender.clone())?;
            crossterm::terminal::enable_raw_mode()?;
            execute!(io::stdout(), EnterAlternateScreen)?;
            system::enter_modes(&mut io::stdout())?;
            ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
                1 << 16,
                io::stdout(),
            )))
        };
        let inner = taken()
            .inspect_err(|_| restore())
            .map_err(|fault| msg!("error-terminal", cause = fault.to_string()))?;
        let earlier = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            tracing::error!("{panic}");
            earlier(panic);
        }));
        // Detached: once the terminal has closed, a read may never return.
        let input = sender.clone();
        std::thread::spawn(move || {
            let _ = system::read_input(&input);
            let _ = input.send(Signal::Ended);
        });
        Ok(Self { inner: std::mem::ManuallyDrop::new(inner), signals, sender })
    }

    /// Lets another thread have the screen drawn again.
    pub fn redrawer(&self) -> Arc<dyn Fn() + Send + Sync> {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Signal::Redraw)))
    }

    /// Lets the phones' server tell the screen of a call.
    pub fn caller(&self) -> Arc<dyn Fn() + Send + Sync> {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Signal::Event(Event::Call))))
    }

    /// Runs a screen until it is over, the terminal closes, or the process is told to end.
    pub fn run(&mut self, screen: &mut impl Screen) {
        let mut is_stale = true;
        while !screen.is_over() {
            if is_stale && self.inner.draw(|frame| screen.draw(frame)).is_err() {
                return;
            }
            screen.shown();
            let mut signal = Some(self.wait(screen.deadline()));
            is_stale = false;
            // Keys that came together are drawn once.
            while let Some(next) = signal.take().filter(|_| !screen.is_over()) {
                is_stale |= match next {
                    Signal::Event(event) => screen.on(event, Moment::now()),
                    Signal::Redraw => true,
                    Signal::Ended => return,
                };
                signal = if screen.is_over() { None } else { self.signals.try_recv().ok() };
            }
        }
    }

    fn wait(&self, deadline: Option<Instant>) -> Signal {
        let Some(deadline) = deadline else { return self.signals.recv().unwrap_or(Signal::Ended) };
        match self.signals.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(signal) => signal,
            Err(RecvTimeoutError::Timeout) => Signal::Event(Event::Deadline),
            Err(RecvTimeoutError::Disconnected) => Signal::Ended,
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}
