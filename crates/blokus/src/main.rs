//! Blokus on its own.

fn main() -> std::process::ExitCode {
    terminal::main::<blokus::Desktop>()
}
