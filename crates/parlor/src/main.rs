//! Parlor, under its own name.

fn main() -> std::process::ExitCode {
    shell::desktop::main_named("parlor")
}
