//! Reading files and folders, and saying what went wrong with one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::assets::repeated_keys;
use crate::limits;
use crate::message::{Arg, Message, msg};

pub fn shown(path: &Path) -> Arg {
    path.display().to_string().into()
}

/// What went wrong with a file, in the GM's language where the cause is a common one.
pub fn file_fault(path: &Path, fault: &io::Error) -> Message {
    let cause = match fault.kind() {
        io::ErrorKind::NotFound => msg!("file-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => msg!("file-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            msg!("file-full")
        }
        io::ErrorKind::IsADirectory => msg!("file-is-folder"),
        _ => Message::plain(fault.to_string()),
    };
    msg!("error-file", path = shown(path), cause = cause)
}

/// Text as editors leave it: UTF-8 or UTF-16 by its BOM, and Windows-1252 if it is not UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.strip_prefix('\u{feff}').unwrap_or(text).to_owned(),
        Err(_) => encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned(),
    }
}

/// Opens a file to read. Windows says of a folder only that access is denied, so that comes first.
pub fn open_file(path: &Path) -> io::Result<File> {
    expect_no_folder(path)?;
    File::open(path)
}

pub fn expect_no_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(()) }
}

/// All that there is to read, or `None` if that is more than so many megabytes.
pub fn read_up_to(input: impl Read, megabytes: u64) -> io::Result<Option<Vec<u8>>> {
    let most = megabytes << 20;
    let mut bytes = Vec::new();
    input.take(most + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok((bytes.len() as u64 <= most).then_some(bytes))
}

pub fn too_large(path: &Path, megabytes: u64) -> Message {
    let cause = msg!("file-too-large", limit = megabytes as i64);
    msg!("error-file", path = shown(path), cause = cause)
}

/// The settings, house rules or a scenario. `None` if the file is not there.
pub fn read_typed(path: &Path) -> Result<Option<String>, Message> {
    read_text(path, limits::OTHER_FILE_MB)
}

/// A file of at most so many megabytes that the GM may have written. `None` if it is not there.
pub fn read_text(path: &Path, megabytes: u64) -> Result<Option<String>, Message> {
    match open_file(path).and_then(|file| read_up_to(file, megabytes)) {
        Ok(Some(bytes)) => Ok(Some(decode(&bytes))),
        Ok(None) => Err(too_large(path, megabytes)),
        Err(fault) if fault.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(fault) => Err(file_fault(path, &fault)),
    }
}

/// The `.ron` files of a folder that are not hidden, by name.
pub fn ron_files(folder: &Path) -> Vec<std::path::PathBuf> {
    let entries =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        entries.filter(|path| is_ron(path) && !stem(path).starts_with('.')).collect();
    files.sort();
    files
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("ron"))
}

/// A notice for each key that a map of this file has twice.
pub fn repeated_keys_in(path: &Path, text: &str) -> Vec<Message> {
    let notice = |fault| msg!("notice-in-file", path = shown(path), cause = Message::from(fault));
    repeated_keys(text).into_iter().map(notice).collect()
}
