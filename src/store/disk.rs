//! Getting bytes onto the disk, on file systems that offer less than most.

use std::fs::File;
use std::io;
use std::path::Path;

/// Waits for the disk. A file system that has no such thing, as on some networks, is not at fault.
#[cfg_attr(not(test), expect(unused_variables, reason = "tests choose by path which syncs fail"))]
pub fn sync(file: &File, path: &Path) -> io::Result<()> {
    let synced = file.sync_data();
    #[cfg(test)]
    let synced = synced.and_then(|()| faults::of(path));
    match synced {
        Err(fault) if is_unsupported(&fault) => Ok(()),
        synced => synced,
    }
}

/// Writes at a place in a file, which on Unix takes one call to the system and not two.
pub fn write_at(file: &File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    cfg_select! {
        unix => { std::os::unix::fs::FileExt::write_all_at(file, bytes, offset) }
        _ => {
            let mut file = file;
            io::Seek::seek(&mut file, io::SeekFrom::Start(offset))?;
            io::Write::write_all(&mut file, bytes)
        }
    }
}

/// Whether the file system lacks what was asked of it.
pub fn is_unsupported(fault: &io::Error) -> bool {
    // The standard library gives these no kind.
    let codes: &[i32] = if cfg!(target_os = "macos") {
        &[25, 45] // ENOTTY, ENOTSUP
    } else if cfg!(windows) {
        &[1, 50] // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED
    } else {
        &[]
    };
    matches!(fault.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || fault.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Folders whose syncs fail, since a test cannot bring its own disk.
#[cfg(test)]
pub mod faults {
    use std::io;
    use std::path::{Path, PathBuf};
    use std::sync::Mutex;

    static FAILING: Mutex<Vec<(PathBuf, io::ErrorKind)>> = Mutex::new(Vec::new());

    pub fn set(folder: &Path, fault: Option<io::ErrorKind>) {
        let mut failing = FAILING.lock().unwrap();
        failing.retain(|(other, _)| other != folder);
        failing.extend(fault.map(|kind| (folder.to_owned(), kind)));
    }

    pub(super) fn of(path: &Path) -> io::Result<()> {
        match FAILING.lock().unwrap().iter().find(|(folder, _)| path.starts_with(folder)) {
            Some(&(_, kind)) => Err(kind.into()),
            None => Ok(()),
        }
    }
}
