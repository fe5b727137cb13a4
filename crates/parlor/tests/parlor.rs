//! The `parlor` program, which is `shell` under another name.

use std::process::{Command, Output};

fn parlor(argument: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_parlor")).arg(argument).output().unwrap()
}

#[test]
fn it_goes_by_its_own_name() {
    let help = String::from_utf8(parlor("--help").stdout).unwrap();
    assert!(help.contains("Usage: parlor") && help.contains("  parlor STARTREK.BAS"), "{help}");
    assert!(parlor("--version").stdout.starts_with(b"parlor "));
    assert!(parlor("MISSING.BAS").stderr.starts_with(b"parlor: "));
}
