#![doc = include_str!("../README.md")]

// Each module imports only from those in its own group and above.

// Foundations.
mod codepage;
mod error;
mod file_mode;
mod number;
mod pace;
mod unicode;
mod unknown_choice;

// The language as it is written and kept.
mod fault;
mod help;
mod program;
mod syntax;

// What a program runs on.
mod code;
mod devices;
mod editor;
mod memory;

// Compiling and running.
mod compile;
mod runner;
mod vm;

// What a host sees.
#[cfg(all(feature = "folder-drive", feature = "system-clock"))]
mod blocking;
mod console;
mod host_variables;
mod interpreter;
mod prompt;
mod sandbox;
mod unsaved;

#[cfg(all(feature = "folder-drive", feature = "system-clock"))]
pub use blocking::Basic;
pub use codepage::CodePage;
pub use console::Console;
#[cfg(feature = "system-clock")]
pub use devices::SystemClock;
#[cfg(feature = "folder-drive")]
pub use devices::drive::FolderDrive;
pub use devices::drive::{Drive, DriveFile, Entry, MemoryDrive, OpenMode};
pub use devices::sound::{Synthesizer, Tone};
pub use devices::{
    Cell, Clock, EnvironmentError, Interface, Key, Lettering, ManualClock, Output, Picture, Screen,
    text_glyph,
};
pub use fault::Fault;
pub use host_variables::Value;
pub use interpreter::{Interpreter, Need};
pub use pace::Speed;
pub use runner::Ending;
pub use sandbox::{Halt, Sandbox};
pub use unknown_choice::UnknownChoice;
pub use vm::GameOutcome;
