//! The program, piped.

use std::io::Write;
use std::process::{Command, Stdio};

fn pig(flags: &str, input: &str) -> String {
    let mut child = Command::new(env!("CARGO_BIN_EXE_pig"))
        .args(flags.split(' '))
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .envs(["HOME", "XDG_DATA_HOME"].map(|name| (name, env!("CARGO_TARGET_TMPDIR"))))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // It may end before it has read everything.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn moves_are_typed_refused_and_told() {
    // This seed rolls 1, 2 and 2.
    let told = pig("--players ann,bob --seed 1", "hold\nroll\nroll\nroll\nhold\n");
    for sentence in ["Roll before you hold", "ann rolls a 1, and the turn is over.", "bob banks 4."]
    {
        assert!(told.contains(sentence), "{told}");
    }
}

#[test]
fn select_alone_plays_it_to_its_end_on_two_lines() {
    let frames = pig("--lcd --goal 20 --players ann,computer --seed 1", &"select\n".repeat(200));
    assert!(frames.contains(">Roll Hold") && frames.contains("Result: "), "{frames}");
}
