//! A program in a pseudo-terminal of 120×40, timed from a key to the end of its frame.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

const ROWS: u16 = 40;
const COLUMNS: u16 = 120;

/// Between keys. It is far shorter than a person's, and lets the last frame's chores finish.
const PAUSE: Duration = Duration::from_millis(3);

pub struct Running {
    /// From launch to the first frame.
    pub start: Duration,
    pause: Duration,
    first_frame: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    _master: Box<dyn MasterPty + Send>,
}

impl Running {
    pub fn start(command: CommandBuilder) -> Self {
        let size = PtySize { rows: ROWS, cols: COLUMNS, pixel_width: 0, pixel_height: 0 };
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let keys = pair.master.take_writer().unwrap();
        let output = pair.master.try_clone_reader().unwrap();
        let launched = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut running = Self {
            start: Duration::ZERO,
            pause: PAUSE,
            first_frame: Vec::new(),
            child,
            keys,
            output,
            _master: pair.master,
        };
        running.first_frame = running.frame();
        running.start = launched.elapsed();
        running
    }

    /// With no pause between keys, so that the processor's caches stay warm.
    pub fn hurried(mut self) -> Self {
        self.pause = Duration::ZERO;
        self
    }

    /// Reads a frame. Ratatui ends each by hiding the cursor, or by showing it
    /// and then placing it.
    fn frame(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut buffer = [0; 1 << 16];
        let shows_cursor =
            |bytes: &[u8]| bytes.windows(6).rev().take(24).any(|code| code == b"\x1b[?25h");
        while !(bytes.ends_with(b"\x1b[?25l") || bytes.ends_with(b"H") && shows_cursor(&bytes)) {
            let length = self.output.read(&mut buffer).unwrap();
            assert_ne!(length, 0, "the program ended: {}", String::from_utf8_lossy(&bytes));
            bytes.extend(&buffer[..length]);
        }
        bytes
    }

    /// Presses keys one at a time, and gives the time that the last took.
    pub fn press(&mut self, keys: &str) -> Duration {
        let press = |key| {
            std::thread::sleep(self.pause);
            let pressed = Instant::now();
            self.keys.write_all(&[key]).unwrap();
            self.frame();
            pressed.elapsed()
        };
        keys.bytes().map(press).fold(Duration::ZERO, |_, time| time)
    }

    /// The phones' link, which the first frame shows.
    pub fn link(&self) -> String {
        let [rows, columns] = [ROWS, COLUMNS].map(|count| count.try_into().unwrap());
        let mut screen = vt100::Parser::new(rows, columns, 0);
        screen.process(&self.first_frame);
        let text = screen.screen().contents();
        text.split_whitespace().find(|word| word.starts_with("http://")).unwrap().to_owned()
    }

    /// Presses a key and waits for nothing.
    pub fn strike(&mut self, key: &str) {
        self.keys.write_all(key.as_bytes()).unwrap();
    }

    /// Presses a key, and reads its frame with all that phones have had drawn before it.
    pub fn settle(&mut self, key: &str) {
        self.strike(key);
        std::thread::sleep(Duration::from_millis(300));
        self.frame();
    }

    /// From now on a thread takes the frames, so that the program never waits for them to be read.
    pub fn ignore_frames(&mut self) {
        let mut output = std::mem::replace(&mut self.output, Box::new(std::io::empty()));
        std::thread::spawn(move || std::io::copy(&mut output, &mut std::io::sink()));
    }

    fn proc_number(&self, file: &str, after: &str) -> Option<u64> {
        proc_number(self.child.process_id()?, file, after)
    }

    /// The peak of all that is resident, and the part of it now that is not a mapped file.
    pub fn megabytes(&self) -> Option<[f64; 2]> {
        let field = |name| Some(self.proc_number("status", name)? as f64 * 1024.0 / 1e6);
        Some([field("VmHWM:")?, field("RssAnon:")?])
    }

    /// The bytes written anywhere, and the processor time used by all threads, while left alone.
    pub fn idle(&self, length: Duration) -> (u64, Duration) {
        let used = || {
            let threads =
                std::fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap()))
                    .unwrap();
            let file = |thread: std::fs::DirEntry| {
                format!("task/{}/schedstat", thread.file_name().display())
            };
            let cpu: u64 =
                threads.flatten().map(|thread| self.proc_number(&file(thread), "").unwrap()).sum();
            (self.proc_number("io", "wchar:").unwrap(), cpu)
        };
        std::thread::sleep(Duration::from_millis(500));
        let before = used();
        std::thread::sleep(length);
        let after = used();
        (after.0 - before.0, Duration::from_nanos(after.1 - before.1))
    }
}

/// The number that follows some text in one of Linux's files on a process.
pub fn proc_number(process: u32, file: &str, after: &str) -> Option<u64> {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).ok()?;
    text.split_once(after)?.1.split_whitespace().next()?.parse().ok()
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.keys.write_all(b"\x03");
        let _ = std::io::copy(&mut self.output, &mut std::io::sink());
        let _ = self.child.wait();
    }
}
