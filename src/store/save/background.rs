//! The thread that has the disk and the snapshot catch up, without holding the screen back.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use super::cache::Checkpoint;
use crate::message::Message;
use crate::store::{disk, file_fault};

/// Called from another thread when a sync has failed, so that a screen at rest can show it.
pub type Alert = Arc<dyn Fn() + Send + Sync>;

/// Why a sync failed. A later one that succeeds does not mend it: the system may have dropped
/// what it could not write.
pub type SyncFault = Arc<OnceLock<Message>>;

pub enum Job {
    Sync,
    /// With the offsets of its records.
    Snapshot(Arc<Checkpoint>, Vec<u64>),
}

/// Dropping it waits for the jobs that it has been given.
pub struct Background(Option<(Sender<Job>, JoinHandle<()>)>);

struct Worker {
    path: PathBuf,
    file: File,
    fault: SyncFault,
    alert: Option<Alert>,
}

impl Background {
    pub fn start(path: &Path, file: &File, fault: SyncFault, alert: Option<Alert>) -> Option<Self> {
        let worker = Worker { path: path.to_owned(), file: file.try_clone().ok()?, fault, alert };
        let (sender, jobs) = mpsc::channel();
        let thread = std::thread::Builder::new().spawn(move || worker.work(&jobs)).ok()?;
        Some(Self(Some((sender, thread))))
    }

    pub fn give(&self, job: Job) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(job);
        }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl Worker {
    fn work(&self, jobs: &Receiver<Job>) {
        while let Ok(first) = jobs.recv() {
            for job in std::iter::once(first).chain(jobs.try_iter()) {
                if let Job::Snapshot(checkpoint, offsets) = job {
                    checkpoint.write(&self.path, &offsets);
                }
            }
            if let Err(fault) = disk::sync(&self.file, &self.path)
                && self.fault.set(file_fault(&self.path, &fault)).is_ok()
                && let Some(alert) = &self.alert
            {
                alert();
            }
        }
    }
}
