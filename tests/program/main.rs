//! The built program, as users and scripts meet it.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail as a test does")]

mod calls;
mod exchange;
#[cfg(unix)]
mod faults;
mod old_saves;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;

use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;

const TACTUS: &str = env!("CARGO_BIN_EXE_tactus");

/// A folder that holds all of one test's files.
pub struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The program in English, working in this folder.
    fn tactus(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(TACTUS);
        command.args(arguments).current_dir(self.0.path()).env("TACTUS_HOME", self.0.path());
        command.env("LC_ALL", "C").env_remove("LANGUAGE");
        command
    }

    /// Runs a script on the saved game `g`, and gives the state after it.
    fn play(&self, script: &str) -> Value {
        let done = self
            .tactus(&["run", "--save", "saves/g.ron", "--json"])
            .write_stdin(script)
            .assert()
            .success();
        serde_json::from_slice(&done.get_output().stdout).unwrap()
    }

    /// The exit status, the output and the messages.
    fn outcome(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
        let output = self.tactus(arguments).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }
}
