//! The real terminal: its modes, its input, its signals, and the loop that feeds a screen.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Instant, SystemTime};

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::event::{MouseButton, MouseEventKind};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Position;

use super::keymap::Key;
use crate::message::{Message, msg};

#[derive(Clone, Debug)]
pub enum Event {
    Key(Key),
    /// It fires no keys.
    Paste(String),
    Click(Position),
    /// The screen's deadline has come.
    Deadline,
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
    let _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        DisableBracketedPaste,
        LeaveAlternateScreen,
        cursor::Show
    );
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
            listen_for_signals(sender.clone())?;
            crossterm::terminal::enable_raw_mode()?;
            execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
            // The old Windows console has no such mode.
            let _ = execute!(io::stdout(), EnableBracketedPaste);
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
        // Detached: once the terminal has closed, crossterm's read may never return.
        let input = sender.clone();
        std::thread::spawn(move || read_input(&input));
        Ok(Self { inner: std::mem::ManuallyDrop::new(inner), signals, sender })
    }

    /// Lets another thread have the screen drawn again.
    pub fn redrawer(&self) -> Arc<dyn Fn() + Send + Sync> {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Signal::Redraw)))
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

#[cfg(unix)]
fn listen_for_signals(sender: Sender<Signal>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Signal::Ended).ok()));
    Ok(())
}

fn read_input(sender: &Sender<Signal>) {
    while let Ok(input) = event::read() {
        let events = match input {
            event::Event::Key(key) => Key::read(key).into_iter().map(Event::Key).collect(),
            event::Event::Paste(text) => vec![Event::Paste(text)],
            event::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    vec![Event::Click(Position::new(mouse.column, mouse.row))]
                }
                MouseEventKind::ScrollUp => vec![Event::Key(Key::Up)],
                MouseEventKind::ScrollDown => vec![Event::Key(Key::Down)],
                _ => Vec::new(),
            },
            event::Event::Resize(..) => {
                let _ = sender.send(Signal::Redraw);
                Vec::new()
            }
            _ => Vec::new(),
        };
        if events.into_iter().any(|event| sender.send(Signal::Event(event)).is_err()) {
            return;
        }
    }
    let _ = sender.send(Signal::Ended);
}
