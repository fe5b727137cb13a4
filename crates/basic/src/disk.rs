//! The disk: one folder, seen as DOS would see it, with no way out.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use cap_std::fs::{Dir, File, OpenOptions};

use crate::codepage;
use crate::error::*;

/// The largest program, and the most of a file that INPUT can read.
const LARGEST: u64 = 16 << 20;

pub(crate) struct Disk {
    root: Dir,
    current: PathBuf,
}

/// Whether a name fits a DOS pattern, in which stem and extension are matched apart.
pub(crate) fn matches(pattern: &str, name: &str) -> bool {
    fn part(pattern: &str, text: &str) -> bool {
        let mut text = text.chars();
        for wanted in pattern.chars() {
            match (wanted, text.next()) {
                ('*', _) => return true,
                ('?', _) => {}
                (_, found) if found == Some(wanted) => {}
                _ => return false,
            }
        }
        text.next().is_none()
    }
    let (pattern, name) = (pattern.to_uppercase(), name.to_uppercase());
    let ((stem, extension), (our_stem, our_extension)) = (split_name(&pattern), split_name(&name));
    part(stem, our_stem) && part(extension, our_extension)
}

pub(crate) fn split_name(name: &str) -> (&str, &str) {
    name.rsplit_once('.').filter(|_| !matches!(name, "." | "..")).unwrap_or((name, ""))
}

impl Disk {
    pub(crate) fn new(folder: &Path) -> std::io::Result<Self> {
        Ok(Self {
            root: Dir::open_ambient_dir(folder, cap_std::ambient_authority())?,
            current: PathBuf::from("."),
        })
    }

    /// Each name in a folder, in order, and whether it is a folder itself.
    pub(crate) fn entries(&self, folder: &Path) -> Vec<(String, bool)> {
        let names = self
            .root
            .read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok());
        let mut entries: Vec<_> = names
            .map(|name| (self.root.is_dir(folder.join(&name)), name))
            .map(|(folder, name)| (name, folder))
            .collect();
        entries.sort_by_key(|(name, _)| (name.to_uppercase(), name.clone()));
        entries
    }

    /// What has this name in any letter case, or else the name in capitals, as DOS makes new ones.
    fn find(&self, folder: &Path, name: &str) -> PathBuf {
        let capitals = name.to_ascii_uppercase();
        let exact = [name, &capitals]
            .into_iter()
            .map(|name| folder.join(name))
            .find(|path| self.root.symlink_metadata(path).is_ok());
        let folded = || {
            self.entries(folder)
                .into_iter()
                .find(|(other, _)| other.to_uppercase() == name.to_uppercase())
        };
        exact.unwrap_or_else(|| folder.join(folded().map_or(capitals, |(found, _)| found)))
    }

    /// The folder that a path leads to, and its last part. Any drive letter means this disk.
    pub(crate) fn split(&self, path: &[u8]) -> Result<(PathBuf, String)> {
        ensure(!path.iter().any(|byte| *byte < 32 || b"\"<>|".contains(byte)), BAD_FILE_NAME)?;
        let path =
            codepage::to_string(if let [b'A'..=b'Z' | b'a'..=b'z', b':', rest @ ..] = path {
                rest
            } else {
                path
            });
        ensure(!path.contains(':'), BAD_FILE_NAME)?;
        let mut folder =
            if path.starts_with(['\\', '/']) { PathBuf::from(".") } else { self.current.clone() };
        let mut parts = path.split(['\\', '/']).map(str::trim);
        let last = parts.next_back().unwrap_or_default();
        for part in parts.chain(matches!(last, "." | "..").then_some(last)) {
            match part {
                "" | "." => {}
                ".." => ensure(folder != Path::new(".") && folder.pop(), PATH_NOT_FOUND)?,
                _ => {
                    folder = Some(self.find(&folder, part))
                        .filter(|path| self.root.is_dir(path))
                        .ok_or(PATH_NOT_FOUND)?
                }
            }
        }
        Ok((folder, last.trim_end_matches('.').to_owned()))
    }

    /// Where a file is or would be. `extension` is added to a name that has no dot.
    pub(crate) fn path(&self, path: &[u8], extension: &str) -> Result<PathBuf> {
        let (folder, name) = self.split(path)?;
        ensure(!name.is_empty() && !name.contains(['*', '?']), BAD_FILE_NAME)?;
        let dotted = name.contains('.') || path.trim_ascii_end().ends_with(b".");
        Ok(self.find(&folder, &if dotted { name } else { name + extension }))
    }

    pub(crate) fn is_file(&self, path: &Path) -> bool {
        self.root.is_file(path)
    }

    /// Opens a regular file. Anything else could block, or be a device.
    pub(crate) fn open(&self, path: &Path, options: &OpenOptions) -> Result<File> {
        ensure(self.root.metadata(path).map_or(true, |found| found.is_file()), PATH_ACCESS)?;
        Ok(self.root.open_with(path, options)?)
    }

    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>> {
        ensure(self.is_file(path), FILE_NOT_FOUND)?;
        let mut bytes = Vec::new();
        self.root.open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
        ensure(bytes.len() as u64 <= LARGEST, OUT_OF_MEMORY).map(|()| bytes)
    }

    /// Replaces a file in one step, so that it is never seen half written.
    pub(crate) fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let (path, old) = (
            self.root.canonicalize(path).unwrap_or_else(|_| path.into()),
            self.root.metadata(path).ok(),
        );
        ensure(
            old.as_ref().is_none_or(|old| old.is_file() && !old.permissions().readonly()),
            PATH_ACCESS,
        )?;
        let folder =
            self.root.open_dir(Path::new(".").join(&path).parent().ok_or(BAD_FILE_NAME)?)?;
        let mut draft = cap_tempfile::TempFile::new(&folder)?;
        draft.write_all(bytes)?;
        old.into_iter().try_for_each(|old| draft.as_file().set_permissions(old.permissions()))?;
        draft.as_file().sync_data()?;
        Ok(draft.replace(path.file_name().ok_or(BAD_FILE_NAME)?)?)
    }

    /// The files that fit a pattern; there must be one.
    pub(crate) fn matching(&self, pattern: &[u8]) -> Result<Vec<PathBuf>> {
        let (folder, pattern) = self.split(pattern)?;
        let exact = self.find(&folder, &pattern);
        if self.is_file(&exact) {
            return Ok(vec![exact]);
        }
        let found = self
            .entries(&folder)
            .into_iter()
            .filter(|(name, folder)| !folder && !name.starts_with('.') && matches(&pattern, name));
        Some(found.map(|(name, _)| folder.join(name)).collect::<Vec<_>>())
            .filter(|paths| !paths.is_empty())
            .ok_or(FILE_NOT_FOUND)
    }

    pub(crate) fn remove(&self, path: &Path) -> Result<()> {
        Ok(self.root.remove_file(path)?)
    }

    pub(crate) fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        ensure(self.root.exists(from), FILE_NOT_FOUND)?;
        ensure(self.root.symlink_metadata(to).is_err(), FILE_EXISTS)?;
        Ok(self.root.rename(from, &self.root, to)?)
    }

    fn folder(&self, path: &[u8]) -> Result<PathBuf> {
        ensure(!path.is_empty(), BAD_FILE_NAME)?;
        Ok(self.split(&[path, if path.ends_with(b":") { b"." } else { b"\\" }].concat())?.0)
    }

    pub(crate) fn change_folder(&mut self, path: &[u8]) -> Result<()> {
        self.folder(path).map(|folder| self.current = folder)
    }

    pub(crate) fn make_folder(&mut self, path: &[u8]) -> Result<()> {
        Ok(self.root.create_dir(self.path(path, "")?)?)
    }

    pub(crate) fn remove_folder(&mut self, path: &[u8]) -> Result<()> {
        let folder = self.folder(path)?;
        ensure(!self.current.starts_with(&folder), PATH_ACCESS)?;
        Ok(self.root.remove_dir(folder)?)
    }

    /// The current folder as DOS would write it.
    pub(crate) fn current_name(&self) -> String {
        let parts: Vec<_> =
            self.current.iter().skip(1).map(|part| part.to_string_lossy().to_uppercase()).collect();
        format!("C:\\{}", parts.join("\\"))
    }
}
