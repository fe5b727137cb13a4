//! Yacht on its own.

fn main() -> std::process::ExitCode {
    terminal::main::<yacht::Desktop>()
}
