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

    /// The path of a new game. Its name cannot lead outside the saves folder, and is one that
    /// every system can give to a file.
    pub fn new_game(&self, name: &str) -> Result<PathBuf, Message> {
        let path = self.path_of(name)?;
        if is_device(&stem(&path)) {
            return Err(msg!("error-game-name-reserved", name = stem(&path)));
        }
        Ok(path)
    }

    fn path_of(&self, name: &str) -> Result<PathBuf, Message> {
        let name = name.trim().trim_end_matches(".ron");
        check_name(name).map_err(|refusal| refusal.cause)?;
        if name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|']) || name.starts_with('.') {
            return Err(msg!("error-game-name", name = name));
        }
        Ok(self.saves.join(format!("{name}.ron")))
    }

    /// Where a game that cannot be saved is rescued to, the best first. The last is often on
    /// another disk.
    pub fn rescue_folders(&self) -> Vec<PathBuf> {
        let data = std::path::absolute(&self.data).unwrap_or_default();
        let own = crc32fast::hash(data.as_os_str().as_encoded_bytes());
        let temporary = std::env::temp_dir().join(format!("tactus-{own:08x}"));
        vec![self.saves.clone(), self.data.join("rescued"), temporary]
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
        let saved = self.path_of(typed).ok().filter(|path| path.exists());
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

/// Whether Windows keeps this name for a device, whatever follows it after a dot.
pub fn is_device(name: &str) -> bool {
    let name = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    match name.strip_prefix("com").or(name.strip_prefix("lpt")) {
        Some(port) => port.chars().count() == 1 && "0123456789¹²³".contains(port),
        None => ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&name.as_str()),
    }
}

#[cfg(test)]
mod tests {
    use super::Home;

    #[test]
    fn no_new_game_takes_a_name_that_windows_reserves() {
        let home = Home::at("home".as_ref());
        for name in ["COM1", "lpt9", "Com²", "nul", "aux.2", "con .old", "CONOUT$", "com1.ron"] {
            assert_eq!(home.new_game(name).unwrap_err().key, "error-game-name-reserved", "{name}");
        }
        for name in ["COM10", "Com", "Conan", "Null", "The aux", "com1 2"] {
            assert!(home.new_game(name).is_ok(), "{name}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_game_that_has_such_a_name_still_opens() {
        let root = tempfile::tempdir().unwrap();
        let home = Home::at(root.path());
        std::fs::create_dir(&home.saves).unwrap();
        for name in ["COM 1.ron", "COM1.ron"] {
            std::fs::write(home.saves.join(name), "").unwrap();
        }
        assert_eq!(home.game("COM1"), Ok(home.saves.join("COM1.ron")));
    }
}
