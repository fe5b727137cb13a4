//! The `Interpreter` as a host drives it, with no terminal, thread or real clock.

mod code_pages;
mod drives;
mod forms;
mod fuzz;
mod graphics;
mod limits;
mod memory;
mod needs;
mod pace;
mod printer;
mod sandbox;
mod signals;
mod sound;
mod support;
mod timed;
mod unsaved;
