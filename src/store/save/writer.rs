//! The file side of a save: making it, and writing at its end.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use super::cache::Checkpoint;
use super::format::CLOSING;
use super::lock::Lock;
use crate::message::{Message, msg};
use crate::store::{file_fault, shown};

pub struct Writer {
    pub path: PathBuf,
    file: same_file::Handle,
    pub lock: Lock,
    /// The length that the file has, unless something else has written to it.
    length: u64,
    background: Option<(Sender<BackgroundJob>, JoinHandle<()>)>,
    /// What the last background sync said, if it failed.
    sync_fault: Arc<Mutex<Option<io::Error>>>,
}

enum BackgroundJob {
    Sync,
    Snapshot(Arc<Checkpoint>, Vec<u64>),
}

/// Makes a file whole or not at all, and never over another.
pub fn write_new(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), Message> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let made = std::fs::create_dir_all(folder).and_then(|()| {
        let open = |path: &Path| File::options().write(true).create_new(true).open(path);
        let mut draft = tempfile::Builder::new().prefix(".new").make_in(folder, open)?;
        write(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(path).map_err(|fault| fault.error)?;
        // Not every system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    });
    made.map_err(|fault| match fault.kind() {
        io::ErrorKind::AlreadyExists if path.exists() => {
            msg!("error-game-exists", path = shown(path))
        }
        _ => file_fault(path, &fault),
    })
}

impl Writer {
    pub fn open(path: &Path) -> Result<Self, Message> {
        let fault = |fault| file_fault(path, &fault);
        let file = File::options().read(true).write(true).open(path).map_err(fault)?;
        if !file.metadata().map_err(fault)?.is_file() {
            return Err(msg!("error-no-save", path = shown(path), line = 1));
        }
        let lock = Lock::take(path)?;
        let length = file.metadata().map_err(fault)?.len();
        let file = same_file::Handle::from_file(file).map_err(fault)?;
        Ok(Self {
            path: path.to_owned(),
            file,
            lock,
            length,
            background: None,
            sync_fault: Arc::default(),
        })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Writes lines and the closing bracket from `offset` on, which is the end of the last record.
    pub fn write_end(&mut self, offset: u64, lines: &[u8]) -> Result<(), Message> {
        let there =
            same_file::Handle::from_path(&self.path).ok().filter(|there| *there == self.file);
        let length = there.and_then(|there| there.as_file().metadata().ok()).map(|file| file.len());
        if length != Some(self.length) {
            return Err(msg!("error-save-changed", path = shown(&self.path)));
        }
        let written = self.overwrite(offset, &[lines, CLOSING.as_bytes()].concat());
        if written.is_err() {
            // This takes no new room, so a full disk still leaves a whole save.
            let _ = self.overwrite(offset, CLOSING.as_bytes());
        }
        written.map_err(|fault| file_fault(&self.path, &fault))
    }

    fn overwrite(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.file.as_file();
        let end = offset + bytes.len() as u64;
        let mut written = file.seek(SeekFrom::Start(offset)).and_then(|_| file.write_all(bytes));
        if written.is_ok() && self.length > end {
            written = file.set_len(end);
        }
        self.length = if written.is_ok() { end } else { file.metadata()?.len() };
        written
    }

    pub fn sync_now(&self) -> Result<(), Message> {
        self.file().sync_data().map_err(|fault| file_fault(&self.path, &fault))
    }

    /// Has the disk catch up without holding the screen back. A failure shows at the next call.
    pub fn sync_soon(&mut self) -> Result<(), Message> {
        self.in_background(BackgroundJob::Sync);
        let fault = self.sync_fault.lock().ok().and_then(|mut fault| fault.take());
        fault.map_or(Ok(()), |fault| Err(file_fault(&self.path, &fault)))
    }

    pub fn snapshot_soon(&mut self, checkpoint: Arc<Checkpoint>, offsets: Vec<u64>) {
        self.in_background(BackgroundJob::Snapshot(checkpoint, offsets));
    }

    fn in_background(&mut self, job: BackgroundJob) {
        if self.background.is_none()
            && let Ok(file) = self.file().try_clone()
        {
            let (sender, jobs) = mpsc::channel();
            let path = self.path.clone();
            let sync_fault = self.sync_fault.clone();
            let work = move || {
                while let Ok(first) = jobs.recv() {
                    for job in std::iter::once(first).chain(jobs.try_iter()) {
                        if let BackgroundJob::Snapshot(checkpoint, offsets) = job {
                            checkpoint.write(&path, &offsets);
                        }
                    }
                    if let (Err(fault), Ok(mut slot)) = (file.sync_data(), sync_fault.lock()) {
                        *slot = Some(fault);
                    }
                }
            };
            self.background =
                std::thread::Builder::new().spawn(work).ok().map(|thread| (sender, thread));
        }
        if let Some((sender, _)) = &self.background {
            let _ = sender.send(job);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.background.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
