//! What BASIC asks of a drive.

use std::io::{self, Read, Seek, Write};
use std::path::Path;

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// A regular file, or a link to one.
    File {
        /// In bytes.
        length: u64,
        /// Whether it must not be replaced.
        read_only: bool,
    },
    /// A folder, or a link to one.
    Folder,
    /// A pipe or a device, which BASIC never opens.
    Special,
    /// A link to nothing that the drive can reach.
    BrokenLink,
}

/// How a file is opened. It is then at its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpenMode {
    /// To read. It must exist.
    Read,
    /// To read and write. It is made if it does not exist.
    Update,
    /// The same, and it is emptied.
    Truncate,
}

/// An open file. Writing past its end fills the gap with zeros.
pub trait DriveFile: Read + Write + Seek + Send {
    /// Cuts the file to a length.
    ///
    /// # Errors
    /// If it cannot be written.
    fn set_length(&mut self, length: u64) -> io::Result<()>;
}

/// A tree of files, which is BASIC's disk.
///
/// A path is `.` or begins with `./`, has no `..`, and has each name as the drive gave it or as it is to
/// be made. DOS's rules, such as names that match in any letter case, are BASIC's business.
///
/// BASIC turns the kind of an error into one of its own: `NotFound` is `File not found`,
/// `StorageFull` is `Disk full`, and so on. A kind that it does not know is `Device I/O error`.
pub trait Drive: Send {
    /// What is at a path, if anything.
    fn entry(&self, path: &Path) -> Option<Entry>;

    /// The names in a folder, in any order.
    ///
    /// `pattern` is what BASIC is looking for, such as `*.BAS`. A drive may leave out the names that
    /// do not fit it in any letter case, but need not.
    fn names(&mut self, folder: &Path, pattern: &str) -> Vec<String>;

    /// Opens a file. It may be open already.
    ///
    /// # Errors
    /// If it cannot be found, made or used in that way.
    fn open(&mut self, path: &Path, mode: OpenMode) -> io::Result<Box<dyn DriveFile>>;

    /// Makes or replaces a file in one step, so that it is never seen half written.
    ///
    /// # Errors
    /// If it cannot be written. The old file must then be as it was.
    fn replace(&mut self, path: &Path, contents: &[u8]) -> io::Result<()>;

    /// Copies a file to a path at which there is nothing.
    ///
    /// # Errors
    /// If the one cannot be read, or the other written.
    fn copy(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = Vec::new();
        self.open(from, OpenMode::Read)?.read_to_end(&mut contents)?;
        self.replace(to, &contents)
    }

    /// Moves a file or a folder to a path at which there is nothing.
    ///
    /// # Errors
    /// If it cannot be found or moved.
    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file.
    ///
    /// # Errors
    /// If it cannot be found or removed.
    fn remove_file(&mut self, path: &Path) -> io::Result<()>;

    /// Makes a folder.
    ///
    /// # Errors
    /// `AlreadyExists`, if anything has that path.
    fn create_folder(&mut self, path: &Path) -> io::Result<()>;

    /// Removes a folder.
    ///
    /// # Errors
    /// `DirectoryNotEmpty`, if anything is in it.
    fn remove_folder(&mut self, path: &Path) -> io::Result<()>;
}
