//! Saves that must open, and saves that must not.

use std::fs;
use std::path::Path;

use crate::harness::run_in;

#[test]
fn every_released_format_still_opens() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    for line in fs::read_to_string(folder.join("results.txt")).unwrap().lines() {
        let (name, result) = line.split_once(' ').unwrap();
        assert_eq!(
            run_in(&folder, &format!("{} replay {name}", name.split('-').next().unwrap()), "")
                .last_line(),
            result
        );
    }
}

#[test]
fn a_cut_edited_or_foreign_save_is_refused_and_left_alone() {
    let (folder, whole) =
        (tempfile::tempdir().unwrap(), include_str!("../fixtures/yacht-house-1.save"));
    let damaged = [
        (whole.lines().take(20).collect::<Vec<_>>().join("\n"), "line 20: the file is cut short"),
        (
            whole.replacen("dice 1", "dice 6", 1),
            "line 8: \"dice 6 2 2 2 4\": that is not what the seed gives",
        ),
        (whole.replace("person Ann", "person Eve"), "the checksum is wrong"),
        (whole.replace("save 1", "save 2"), "line 1: format 2 needs a newer Parlor"),
        (
            include_str!("../fixtures/craps-duel-1.save").into(),
            "line 2: this is a save of Craps, not Yacht",
        ),
        ("Dear diary".into(), "line 1: this is not a Parlor save"),
    ];
    for (text, cause) in damaged {
        fs::write(folder.path().join("mine"), &text).unwrap();
        for line in [
            "yacht --load mine --save mine",
            "yacht replay mine",
            "yacht --save mine --players computer",
        ] {
            let outcome = run_in(folder.path(), line, "");
            assert!(
                outcome.status == 1
                    && outcome.error.contains("mine: ")
                    && outcome.error.contains(cause),
                "{}",
                outcome.error
            );
            assert_eq!(fs::read_to_string(folder.path().join("mine")).unwrap(), text);
        }
    }
}

#[test]
fn piped_play_saves_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "craps --players ann,bob", "roll\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
