#![doc = include_str!("../README.md")]

mod codepage;
mod compile;
mod console;
mod disk;
mod editor;
mod error;
mod file;
mod help;
mod machine;
mod memory;
mod number;
mod program;
mod prompt;
mod screen;
mod token;
mod tokenise;

pub use console::{Console, Key};
pub use prompt::{Basic, Ending};
pub use screen::{Cell, Screen};
