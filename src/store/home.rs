//! Where Tactus keeps its files.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::{ron_files, shown, stem};
use crate::command::{check_name, closest, same_name};
use crate::message::{Message, msg};

#[derive(Clone, Debug)]
pub struct Home {
    pub saves: PathBuf,
    /// Holds `library/` and the log.
    pub data: PathBuf,
    /// Holds `config.ron` and `house/`.
    pub config: PathBuf,
}

impl Home {
    pub fn at(root: &Path) -> Self {
        Self { saves: root.join("saves"), data: root.to_owned(), config: root.to_owned() }
    }

    /// `TACTUS_HOME`, else the platform's folders, with a `saves/` in the working directory first.
    pub fn find() -> Self {
        if let Some(root) = std::env::var_os("TACTUS_HOME").filter(|root| !root.is_empty()) {
            return Self::at(Path::new(&root));
        }
        let mut home = match etcetera::base_strategy::choose_native_strategy() {
            Ok(folders) => Self {
                config: folders.data_dir().join("tactus"),
                ..Self::at(&folders.data_dir().join("tactus"))
            },
            Err(_) => Self::at(Path::new(".")),
        };
        if cfg!(target_os = "linux")
            && let Ok(folders) = etcetera::choose_base_strategy()
        {
            home.config = folders.config_dir().join("tactus");
        }
        if Path::new("saves").is_dir() {
            home.saves = std::path::absolute("saves").unwrap_or_else(|_| "saves".into());
        }
        home
    }

    pub fn library(&self) -> PathBuf {
        self.data.join("library")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("config.ron")
    }

    /// The path of a new game. Its name cannot lead outside the saves folder, on any system.
    pub fn new_game(&self, name: &str) -> Result<PathBuf, Message> {
        const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];
        let name = name.trim().trim_end_matches(".ron");
        check_name(name).map_err(|refusal| refusal.cause)?;
        let is_unsafe =
            name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|']) || name.starts_with('.');
        if is_unsafe || DEVICES.contains(&name.to_lowercase().as_str()) {
            return Err(msg!("error-game-name", name = name));
        }
        Ok(self.saves.join(format!("{name}.ron")))
    }

    /// `NAME`, else `NAME 2` and so on.
    pub fn unused_name(&self, name: &str) -> String {
        let names =
            std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name} {number}")));
        names
            .into_iter()
            .find(|name| !self.saves.join(format!("{name}.ron")).exists())
            .unwrap_or_default()
    }

    /// A saved game by its name, or by a file's path.
    pub fn game(&self, typed: &str) -> Result<PathBuf, Message> {
        let is_path = typed.contains(['/', '\\']) || typed.ends_with(".ron");
        let saved = self.new_game(typed).ok().filter(|path| path.exists());
        let file =
            Some(PathBuf::from(typed)).filter(|path| path.is_file() || is_path && path.exists());
        let found = if is_path { file.or(saved) } else { saved.or(file) };
        let games = || ron_files(&self.saves);
        found.or_else(|| games().into_iter().find(|path| same_name(&stem(path), typed))).ok_or_else(
            || {
                let names: Vec<_> = games().iter().map(|path| stem(path)).collect();
                let near = closest(typed, names.iter().map(String::as_str));
                msg!("error-no-such-game", name = typed, folder = shown(&self.saves), near = near)
            },
        )
    }

    /// The saved games, the last played first.
    pub fn games(&self) -> Vec<PathBuf> {
        let mut games = ron_files(&self.saves);
        games.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok())
        });
        games
    }
}
