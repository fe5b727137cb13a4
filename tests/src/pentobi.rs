//! Blokus among other programs: Pentobi's files, flags and commands, and matches.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::harness::{run, run_in};

/// A folder that holds one file.
fn folder_with(name: &str, contents: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    folder
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// The replies to commands. Both have `|` between them.
fn gtp(folder: &Path, commands: &str) -> String {
    let outcome = run_in(folder, "blokus gtp --game duo --level 1", &commands.replace('|', "\n"));
    outcome.out.split_terminator("\n\n").map(str::trim).collect::<Vec<_>>().join("|")
}

const NOTES: &str = "(;GM[Blokus Duo]DT[2019-05-06]PB[Ann]LEVELS[][]C[club night]\n\
    ;B[e10]TE[1](;W[j5]C[small])(;W[j5,j6]))\n";

#[test]
fn gtp_carries_a_file_through_moves_and_undo() {
    let folder = folder_with("g.blksgf", NOTES);
    assert_eq!(gtp(folder.path(), "loadsgf g.blksgf|savesgf g.blksgf"), "=|=");
    assert_eq!(text_of(&folder, "g.blksgf"), NOTES);
    let commands = "loadsgf g.blksgf|undo|savesgf g.blksgf|play w j5,k5,l5|savesgf g.blksgf";
    assert_eq!(gtp(folder.path(), commands), "=|=|=|=|=");
    let expected = NOTES.replace("TE[1]", "TE[1]\n(;W[j5,k5,l5])");
    assert_eq!(text_of(&folder, "g.blksgf"), expected);
    let commands = "loadsgf g.blksgf|final_score|loadsgf g.blksgf 2|final_score|undo|undo";
    assert_eq!(gtp(folder.path(), commands), "=|= W+2|=|= B+1|=|? cannot undo");
}

#[test]
fn gtp_gives_the_values_of_its_last_search() {
    let folder = tempfile::tempdir().unwrap();
    for effort in ["-l easy", "--move-time 0.05"] {
        let commands = "play b e10\nplay w j5\ngenmove b\nget_value\nmove_values\n";
        let out = run_in(folder.path(), &format!("blokus gtp --game duo {effort}"), commands).out;
        let replies: Vec<_> =
            out.split("\n\n").map(|reply| reply.trim_matches(['=', ' '])).collect();
        let rows: Vec<Vec<_>> = replies[4].lines().map(|row| row.split(' ').collect()).collect();
        assert!(rows.len() >= 4 && rows.iter().all(|row| row.len() == 4), "{out}");
        assert!(rows.iter().all(|row| (0.0..=1.0).contains(&row[2].parse::<f64>().unwrap())));
        assert_eq!(rows[0][2], replies[3]);
        assert!(effort == "-l easy" || rows[0][3] == replies[2], "{out}");
    }
}

#[test]
fn gtp_values_a_position_for_the_colour_on_turn() {
    let folder = tempfile::tempdir().unwrap();
    // Yellow places three pieces in a row, and so is far ahead.
    let ahead = "play w j5,j6,i6,i7,h7|play w g8,g9,f9,f8,e8|play w k7,k8,k9,l9,l10";
    let value = |commands: &str| -> f64 {
        gtp(folder.path(), commands).rsplit(' ').next().unwrap().parse().unwrap()
    };
    assert!(value(&format!("{ahead}|get_value")) < 0.1);
    assert!(value(&format!("{ahead}|play b e10|get_value")) > 0.9);
}

#[test]
fn a_game_that_is_played_on_keeps_its_file() {
    let folder = folder_with("g.blksgf", NOTES);
    let line = "blokus --load g.blksgf --save g.blksgf";
    let outcome = run_in(folder.path(), line, "f11,g11\nquit\n");
    assert_eq!((outcome.status, outcome.error.as_str()), (0, ""));
    assert_eq!(text_of(&folder, "g.blksgf"), NOTES.replace("[small]", "[small]\n;B[f11,g11]"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn ca_names_the_encoding_and_agrees_with_what_is_written() {
    let utf16 = "\u{FEFF}(;GM[Blokus Duo]CA[UTF-16]PB[Zoë])".encode_utf16();
    let files: [(&[u8], &str); 4] = [
        (b"(;GM[Blokus Duo]CA[ISO-8859-2]PB[Pawe\xB3])", "CA[UTF-8]PB[Paweł]"),
        (b"(;GM[Blokus Duo]PB[\x95\x5C]CA[Shift_JIS])", "PB[表]CA[UTF-8]"),
        (&utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "CA[UTF-8]PB[Zoë]"),
        ("(;GM[Blokus Duo]PB[Zoë])".as_bytes(), "PB[Zoë]CA[UTF-8]"),
    ];
    for (bytes, root) in files {
        let folder = folder_with("g.blksgf", bytes);
        assert_eq!(gtp(folder.path(), "loadsgf g.blksgf|savesgf h.blksgf"), "=|=");
        assert_eq!(text_of(&folder, "h.blksgf"), format!("(;GM[Blokus Duo]{root})"));
        run_in(folder.path(), "blokus --load g.blksgf --save g.blksgf", "e10\nquit\n");
        assert_eq!(text_of(&folder, "g.blksgf"), format!("(;GM[Blokus Duo]{root}\n;B[e10])"));
    }
}

#[test]
fn a_file_in_no_named_encoding_is_refused_by_name() {
    for root in ["", "CA[UTF-8]", "CA[Klingon]", "XCA[latin1]"] {
        let bytes = [b"(;GM[Blokus Duo]", root.as_bytes(), b"PB[Zo\xEB])"].concat();
        let folder = folder_with("g.blksgf", bytes);
        let outcome = run_in(folder.path(), "blokus replay g.blksgf", "");
        assert_eq!(outcome.status, 1);
        assert!(outcome.error.contains("g.blksgf: the file is not"), "{}", outcome.error);
        assert!(gtp(folder.path(), "loadsgf g.blksgf").starts_with("? g.blksgf: the file is not"));
    }
}

#[test]
fn what_savesgf_writes_loads_again() {
    let folder = folder_with("g.blksgf", "(;GM[Blokus Duo];B[e10];AE[e10]AW[a1];B[e10,e11])");
    let commands = "loadsgf g.blksgf|play b f12|play b d9,c9,b9|savesgf h.blksgf|clear_board|\
        loadsgf h.blksgf|final_score";
    assert_eq!(gtp(folder.path(), commands), "=|=|=|=|=|=|= B+5");
    assert!(text_of(&folder, "h.blksgf").ends_with(";B[e10,e11]\n;B[f12]\n;B[b9,c9,d9])"));
}

#[test]
fn savesgf_writes_over_nothing_but_bare_moves() {
    for other in [NOTES.as_bytes(), b"shopping list", b"\x89PNG\xFF", b"(;GM[Blokus Trigon])"] {
        let folder = folder_with("x", other);
        assert!(gtp(folder.path(), "savesgf x").starts_with("? will not save over x: "));
        assert_eq!(fs::read(folder.path().join("x")).unwrap(), other);
    }
    let folder = folder_with("x", "");
    assert_eq!(gtp(folder.path(), "p e10|savesgf x|clear_board|savesgf x"), "=|=|=|=");
    assert!(gtp(folder.path(), "savesgf no/x").starts_with("? cannot write no/x"));
}

#[test]
fn train_writes_over_nothing_but_its_own_weights() {
    let folder = folder_with("notes.txt", "buy milk");
    // So many games would never end, so a refusal has to come before them.
    let train = |file| run_in(folder.path(), &format!("blokus train {file} --games 99999999"), "");
    assert!(train("notes.txt").error.contains("will not write over notes.txt"));
    assert_eq!(text_of(&folder, "notes.txt"), "buy milk");
    assert!(train("no/w.bin").error.contains("cannot write no/w.bin"));
    for _ in 0..2 {
        assert_eq!(run_in(folder.path(), "blokus train w.bin --rules duo --games 1", "").status, 0);
    }
    assert!(train("w.bin").error.contains("does not hold weights for these rules"));
}

#[test]
fn pentobis_flags_are_taken() {
    let folder = folder_with("start.gtp", "# the opening\np e10\n");
    let long = "--game duo --level 2 --seed 3 --quiet --noresign --nobook --config start.gtp";
    let [long, short] = [long, "-g d -l normal -r 3 -q -c start.gtp"]
        .map(|flags| run_in(folder.path(), &format!("blokus gtp {flags}"), "g\n"));
    assert!(long.out.contains("j5"), "{}{}", long.out, long.error);
    assert_eq!(long.out, short.out);
    assert!(run("blokus gtp -v", "").out.starts_with("Parlor "));
    assert!(run("blokus gtp --showboard", "p a20\n").error.contains("20 X ."));
    for flags in ["--level 0", "--level 10", "--game trigon", "--game duo --rules classic"] {
        assert_eq!(run(&format!("blokus gtp {flags}"), "").status, 2, "{flags}");
    }
}

#[test]
fn p_follows_the_turn_and_showboard_has_pentobis_letters() {
    let out = run("blokus gtp -g classic_2", "p a20\np t20\np t1\np a1\nshowboard\n").out;
    let lines: Vec<_> = out.trim_end().lines().rev().collect();
    assert_eq!(lines[20], "20 X . . . . . . . . . . . . . . . . . . O 20");
    assert_eq!(lines[1], " 1 @ . . . . . . . . . . . . . . . . . . # 1");
    assert_eq!(lines[0], "   A B C D E F G H I J K L M N O P Q R S T");
}

#[cfg(unix)]
mod matches {
    use std::io::Read;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::harness::binary;

    /// The error of a match against a shell script.
    fn error_against(script: &str, flags: &str) -> String {
        let folder = folder_with("other.sh", script);
        let outcome = run_in(folder.path(), &format!("blokus match {flags} -- sh other.sh"), "");
        assert_eq!(outcome.status, 1);
        outcome.error
    }

    #[test]
    fn an_opponent_that_hangs_or_babbles_is_given_up() {
        assert!(error_against("sleep 600", "--timeout 0.2").contains("within 0.2 s"));
        for script in ["yes ''", "yes | tr -d '\\n'", "yes ="] {
            assert!(
                error_against(script, "--timeout 600").contains("no end to a reply"),
                "{script}"
            );
        }
    }

    #[test]
    fn an_opponent_that_dies_has_its_status_and_last_words_told() {
        let script = "sleep 600 & echo starting >&2; echo no book found >&2; echo >&2; exit 3";
        let error = error_against(script, "--timeout 600");
        assert!(error.contains("exit status: 3") && error.contains("\"no book found\""), "{error}");
    }

    #[test]
    fn nothing_outlives_a_match_that_is_killed() {
        let folder = folder_with("other.sh", "sleep 600 >alive & wait");
        let pipe = folder.path().join("alive");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut contest = Command::new(binary("blokus"))
            .args(["match", "--timeout", "600", "--", "sh", "other.sh"])
            .current_dir(folder.path())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // The pipe opens when the opponent's own child starts, and ends when that child does.
        let mut alive = fs::File::open(pipe).unwrap();
        contest.kill().unwrap();
        contest.wait().unwrap();
        let (sender, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(alive.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(90)), Ok(true));
    }
}
