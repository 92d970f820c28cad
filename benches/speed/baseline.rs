//! A bare ratatui program that changes every cell on each key.

use crossterm::event::{self, Event, KeyCode};
use portable_pty::CommandBuilder;

use crate::terminal::Running;

pub const FLAG: &str = "--be-the-baseline";

pub fn start() -> Running {
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.arg(FLAG);
    Running::start(command)
}

pub fn run() {
    let mut terminal = ratatui::init();
    for symbol in ["a", "b"].into_iter().cycle() {
        terminal
            .draw(|frame| {
                frame.buffer_mut().content.iter_mut().for_each(|cell| _ = cell.set_symbol(symbol))
            })
            .unwrap();
        if matches!(event::read().unwrap(), Event::Key(key) if key.code == KeyCode::Char('c')) {
            break;
        }
    }
    ratatui::restore();
}
