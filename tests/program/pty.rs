//! A program in a real pseudo-terminal, with what it has drawn.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    /// All that has been taken in of what it wrote.
    written: Vec<u8>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

/// The program started in a terminal of 80×24, and the terminal's other end.
pub fn spawn(
    home: &Path,
    arguments: &[&str],
) -> (Box<dyn Child + Send + Sync>, Box<dyn MasterPty + Send>) {
    let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
    let mut command = CommandBuilder::new(crate::TACTUS);
    command.args(arguments);
    command.args(["--lang", "en"]);
    command.env("TACTUS_HOME", home);
    (pair.slave.spawn_command(command).unwrap(), pair.master)
}

impl Pty {
    pub fn start(home: &Path, arguments: &[&str]) -> Self {
        let (child, master) = spawn(home, arguments);
        let (sender, output) = mpsc::channel();
        let mut reader = master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            child,
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            keys: master.take_writer().unwrap(),
            master,
            output,
            written: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    fn take_in(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.written.extend(bytes);
    }

    /// Whether the kitty keyboard protocol and modifyOtherKeys are on, which the parser does not
    /// know of. They count only on the alternate screen, where a terminal keeps the first apart.
    pub fn keyboard_modes(&self) -> [bool; 2] {
        let written = String::from_utf8_lossy(&self.written);
        let (_, alternate) = written.split_once("\x1b[?1049h").unwrap_or_default();
        let alternate = alternate.split("\x1b[?1049l").next().unwrap();
        let is_on = |on: &str, off: &str| alternate.rfind(on) > alternate.rfind(off);
        [is_on("\x1b[>5u", "\x1b[<u"), is_on("\x1b[>4;2m", "\x1b[>4m")]
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.sees_one_of(&[words])
    }

    #[track_caller]
    pub fn sees_one_of(&mut self, choices: &[&str]) -> &mut Self {
        while !choices.iter().any(|words| self.screen().contains(words)) {
            let bytes = self
                .output
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("none of {choices:?} in:\n{}", self.screen()));
            self.take_in(&bytes);
        }
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the program to end, takes in all that it wrote, and gives its exit status.
    pub fn ends(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.take_in(&bytes);
        }
        self.child.wait().unwrap().exit_code()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || has_mouse
            || self.keyboard_modes().contains(&true))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
