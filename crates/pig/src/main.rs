//! The dice game Pig: a small, whole example of a game for Parlor.

mod computer;
mod desktop;
mod engine;
mod lcd;
mod table;

fn main() -> std::process::ExitCode {
    terminal::main::<desktop::Desktop>()
}
