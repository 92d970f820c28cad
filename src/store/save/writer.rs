//! The file side of a save: making it, and writing at its end.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use same_file::Handle;

use super::background::{Alert, Background, Job, SyncFault};
use super::format::CLOSING;
use super::lock::Lock;
use crate::message::{Message, msg};
use crate::store::files::expect_no_folder;
use crate::store::home::is_device;
use crate::store::{disk, file_fault, shown, stem};

/// Only opening a file makes a network drive look at it afresh. That is dear, so steps that come
/// faster than this, as a script's do, take the system's word for the file in between.
const FRESH_FOR: Duration = Duration::from_millis(20);

pub struct Writer {
    pub path: PathBuf,
    pub alert: Option<Alert>,
    background: Option<Background>,
    sync_fault: SyncFault,
    file: Handle,
    /// The file as Tactus left it.
    stamp: Stamp,
    /// When the path was last opened.
    opened: Instant,
    /// What was last found at the path and is not this game, so as not to read it at each step.
    refused: Option<Stamp>,
    pub lock: Lock,
}

/// Enough about a file to tell, without reading it, that something has written to it.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// Unlike `modified`, no program can set it back.
    #[cfg(unix)]
    changed: (i64, i64),
    /// Its device and its number there.
    #[cfg(unix)]
    identity: (u64, u64),
}

impl From<Metadata> for Stamp {
    fn from(file: Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            changed: (file.ctime(), file.ctime_nsec()),
            #[cfg(unix)]
            identity: (file.dev(), file.ino()),
        }
    }
}

/// Makes a file whole or not at all, and never over another.
pub fn write_new<T>(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<T>,
) -> Result<T, Message> {
    if cfg!(windows) && is_device(&stem(path)) {
        return Err(msg!("error-game-name-reserved", name = stem(path)));
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let made = std::fs::create_dir_all(folder).and_then(|()| {
        let open = |path: &Path| File::options().write(true).create_new(true).open(path);
        let mut draft = tempfile::Builder::new().prefix(".new").make_in(folder, open)?;
        let written = write(draft.as_file_mut())?;
        disk::sync(draft.as_file(), path)?;
        match draft.persist_noclobber(path) {
            // Where there are no hard links, the name cannot be taken and checked in one move.
            Err(fault) if disk::is_unsupported(&fault.error) && !path.exists() => {
                fault.file.persist(path)?
            }
            named => named?,
        };
        // Not every system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(written)
    });
    made.map_err(|fault| match fault.kind() {
        io::ErrorKind::AlreadyExists if path.exists() => {
            msg!("error-game-exists", path = shown(path))
        }
        _ => file_fault(path, &fault),
    })
}

fn open_to_write(path: &Path) -> io::Result<Handle> {
    expect_no_folder(path)?;
    Handle::from_file(File::options().read(true).write(true).open(path)?)
}

fn stamp_of(file: &Handle) -> io::Result<Stamp> {
    Ok(file.as_file().metadata()?.into())
}

impl Writer {
    pub fn open(path: &Path) -> Result<Self, Message> {
        let fault = |fault| file_fault(path, &fault);
        let file = open_to_write(path).map_err(fault)?;
        if !file.as_file().metadata().map_err(fault)?.is_file() {
            return Err(msg!("error-no-save", path = shown(path), line = 1));
        }
        let lock = Lock::take(path)?;
        Ok(Self {
            path: path.to_owned(),
            alert: None,
            background: None,
            sync_fault: SyncFault::default(),
            stamp: stamp_of(&file).map_err(fault)?,
            opened: Instant::now(),
            file,
            refused: None,
            lock,
        })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Whether the path still leads to this file, and nothing else seems to have written to it.
    pub fn is_untouched(&mut self) -> bool {
        self.refused.is_none() && self.stamp_at_path() == Some(self.stamp)
    }

    /// `None` if there is no file, or if it is another and its stamp could not show that.
    fn stamp_at_path(&mut self) -> Option<Stamp> {
        if cfg!(unix) && self.opened.elapsed() < FRESH_FOR {
            return self.path.metadata().ok().map(Stamp::from);
        }
        self.opened = Instant::now();
        let there = Handle::from_path(&self.path).ok().filter(|there| *there == self.file)?;
        stamp_of(&there).ok()
    }

    /// Whether the path leads to what [`Writer::reopen`] has already refused.
    pub fn is_still_refused(&self) -> bool {
        self.refused.is_some() && self.refused == self.path.metadata().ok().map(Stamp::from)
    }

    pub fn changed(&self) -> Message {
        msg!("error-save-changed", path = shown(&self.path))
    }

    /// Goes on with the file that is at the path now, if `recognise` finds the game in it.
    pub fn reopen<T>(&mut self, recognise: impl FnOnce(&File) -> Option<T>) -> Result<T, Message> {
        let there = open_to_write(&self.path).map_err(|fault| match fault.kind() {
            io::ErrorKind::NotFound => self.changed(),
            _ => file_fault(&self.path, &fault),
        })?;
        let stamp = stamp_of(&there).map_err(|fault| file_fault(&self.path, &fault))?;
        let Some(found) = recognise(there.as_file()) else {
            self.refused = Some(stamp);
            return Err(self.changed());
        };
        if there != self.file {
            self.background = None;
            self.file = there;
        }
        self.stamp = stamp;
        self.refused = None;
        Ok(found)
    }

    /// Writes lines and the closing bracket from `offset` on, which is the end of the last record.
    pub fn write_end(&mut self, offset: u64, lines: &[u8]) -> Result<(), Message> {
        let written = self.overwrite(offset, &[lines, CLOSING.as_bytes()].concat());
        if written.is_err() {
            // This takes no new room, so a full disk still leaves a whole save.
            let _ = self.overwrite(offset, CLOSING.as_bytes());
        }
        written.map_err(|fault| file_fault(&self.path, &fault))
    }

    fn overwrite(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let file = self.file.as_file();
        let end = offset + bytes.len() as u64;
        let mut written = disk::write_at(file, offset, bytes);
        if written.is_ok() && self.stamp.length > end {
            written = file.set_len(end);
        }
        self.stamp = stamp_of(&self.file)?;
        written
    }

    pub fn sync_fault(&self) -> Option<&Message> {
        self.sync_fault.get()
    }

    /// Waits for the disk, and for all that is under way in the background.
    pub fn sync_now(&mut self) -> Result<(), Message> {
        self.background = None;
        let synced = disk::sync(self.file(), &self.path);
        let synced = synced.map_err(|fault| file_fault(&self.path, &fault));
        synced.inspect_err(|fault| drop(self.sync_fault.set(fault.clone())))
    }

    /// Mends a failed sync, by writing the whole file again over itself.
    pub fn rewrite(&mut self) -> Result<(), Message> {
        let rewritten = write_over_itself(self.file());
        self.stamp = stamp_of(&self.file).unwrap_or(self.stamp);
        rewritten.map_err(|fault| file_fault(&self.path, &fault))?;
        self.sync_now()?;
        self.sync_fault = SyncFault::default();
        Ok(())
    }

    pub fn in_background(&mut self, job: Job) {
        if self.background.is_none() {
            let fault = self.sync_fault.clone();
            self.background = Background::start(&self.path, self.file(), fault, self.alert.clone());
        }
        if let Some(background) = &self.background {
            background.give(job);
        }
    }
}

fn write_over_itself(mut file: &File) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    file.rewind()?;
    loop {
        let length = file.read(&mut buffer)?;
        if length == 0 {
            return Ok(());
        }
        file.seek_relative(-(length as i64))?;
        file.write_all(&buffer[..length])?;
    }
}
