//! Reading and writing users' files without losing anything.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, bail};

/// The largest file that is read, in bytes.
pub const LARGEST: u64 = 16 << 20;

/// A path as it is safe to print.
pub fn name(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "?")
}

/// Reads a text file in UTF-8, or in UTF-16 with a byte-order mark. Errors name the file.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    (File::open(path).and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes)))
        .with_context(|| format!("cannot read {}", name(path)))?;
    if bytes.len() as u64 > LARGEST {
        bail!("{}: the file is larger than the limit of {} MB", name(path), LARGEST >> 20);
    }
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    Ok(match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // What is not UTF-8 is most likely Latin-1. In a save, the checksum catches a wrong guess.
        _ => str::from_utf8(&bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), String::from),
    })
}

/// Replaces a file in one step, so that it is never seen half written.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    } else if existing.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(".parlor")
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_data()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}
