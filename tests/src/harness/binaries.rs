//! Building and finding the programs under test.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// Each game, and a table of computers for it.
pub(crate) const GAMES: [(&str, &str); 4] = [
    ("yacht", "computer,computer"),
    ("blokus", "computer,computer,computer,computer"),
    ("blackjack", "computer,computer"),
    ("craps", "computer,computer"),
];

/// The variables that keep a program's data in a test's own folder, on Linux and on macOS.
pub(crate) const DATA_FOLDER_VARIABLES: [&str; 2] = ["XDG_DATA_HOME", "HOME"];

/// The path of a program. The first call builds them all.
pub(crate) fn binary(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(build_binaries);
    FOLDER.join(name)
}

/// Cargo gives a test only its own package's binaries, so this asks it for the others, and returns
/// their folder.
fn build_binaries() -> PathBuf {
    // A test is `target/PROFILE/deps/NAME`, and the binaries are in `target/PROFILE`.
    let this_test = std::env::current_exe().unwrap();
    let folder = this_test.ancestors().nth(2).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--quiet", "--bins"])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    if folder.ends_with("release") {
        cargo.arg("--release");
    } else {
        // Naming the test gives the same features, so the libraries already built are used again.
        cargo.args(["--test", "all"]);
    }
    assert!(cargo.status().unwrap().success());
    folder.to_owned()
}

/// The program and the arguments of a command line, whose words are split at spaces.
pub(super) fn split_command(line: &str) -> (PathBuf, Vec<&str>) {
    let mut words = line.split(' ');
    let program = binary(words.next().unwrap());
    (program, words.collect())
}
