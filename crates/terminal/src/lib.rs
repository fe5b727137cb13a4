#![doc = include_str!("../README.md")]

mod cartridge;
mod command;
pub mod desktop;
mod display;
mod draft;
mod drill;
pub mod files;
mod graphics;
mod host;
mod hosted_flags;
mod input;
mod inquiry;
#[cfg(unix)]
mod job_control;
mod keys;
mod launch;
mod look;
mod modes;
mod opening;
pub mod paint;
mod pipe;
mod pixels;
mod portable;
mod program;
pub mod report;
mod review;
mod saver;
mod screen;
pub mod signals;
mod spool;
mod stats;
mod usage;

pub use cartridge::Cartridge;
pub use command::{main, write_completions};
pub use graphics::Graphics;
pub use host::Host;
pub use look::{Look, medium};
pub use pipe::read_line;
pub use program::{NoCommand, Program};
pub use screen::{Event, Screen};
pub use ui::flags::{RuleFlags, Usage};
pub use ui::{Format, Input, Stage, Table};
pub use usage::exit_code;
pub use {anyhow, cabinet, clap, hal, ui};
