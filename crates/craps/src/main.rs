//! Craps on its own.

fn main() -> std::process::ExitCode {
    terminal::main::<craps::Desktop>()
}
