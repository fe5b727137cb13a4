//! Blackjack on its own.

fn main() -> std::process::ExitCode {
    terminal::main::<blackjack::Desktop>()
}
