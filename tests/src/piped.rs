//! The command-line contract.

use serde_json::Value;

use crate::harness::{GAMES, binary, run, run_in};

#[track_caller]
fn assert_contains(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

/// What a command line prints with `--json`.
fn json(line: &str) -> Value {
    serde_json::from_str(&run(&format!("{line} --json"), "").out).unwrap()
}

#[track_caller]
fn assert_near(value: &Value, wanted: f64, tolerance: f64) {
    assert!((value.as_f64().unwrap() - wanted).abs() < tolerance, "{value} is not near {wanted}");
}

/// The two rows of the display after some keys.
fn last_frame(line: &str, keys: &str) -> Vec<String> {
    let mut rows: Vec<_> = run(line, keys).out.lines().map(String::from).collect();
    rows.split_off(rows.len() - 2)
}

#[test]
fn select_alone_plays_each_game_to_its_result() {
    for (game, _) in GAMES {
        let outcome = run(&format!("{game} --lcd --seed 1"), &"select\n".repeat(5000));
        let (frames, result) = outcome.out.trim_end().rsplit_once('\n').unwrap();
        assert!(result.starts_with("Result: "), "{game}: {result}");
        assert_eq!(outcome.status, 0, "{game}");
        for row in frames.lines() {
            let cells = row.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
            assert_eq!(cells.map(|cells| cells.chars().count()), Some(16), "{game}: {row}");
        }
    }
}

#[test]
fn computers_play_every_rule_set_and_replay_agrees() {
    let other_rule_sets = [
        ("yacht --rules yahtzee", "computer:expert"),
        ("blokus --rules three-player", "computer,computer:easy,computer:beginner"),
        ("blackjack --rules casino --rounds 9", "computer:expert,computer:easy"),
        ("craps --rules casino", "computer:expert,computer:easy"),
    ];
    for (command, players) in GAMES.into_iter().chain(other_rule_sets) {
        let folder = tempfile::tempdir().unwrap();
        let game = command.split(' ').next().unwrap();
        let play = format!("{command} --plain --players {players} --save game");
        let played = run_in(folder.path(), &play, "");
        let replayed = run_in(folder.path(), &format!("{game} replay game"), "");
        assert!(played.last_line().starts_with("Result: "), "{command}: {}", played.error);
        assert_eq!(played.out, replayed.out);
    }
}

#[test]
fn two_lines_read_as_designed() {
    assert_eq!(
        last_frame("yacht --lcd --seed 1 --players Ann", "1 3"),
        ["|Ann: 2 rerolls  |", "|1^2 2^2 4  >Roll|"]
    );
    assert_eq!(
        last_frame("yacht --lcd --seed 1 --players Ann", "select 3 3 3 3"),
        ["|Twos           6|", "|1 2 2 2 4    < >|"]
    );
    assert_eq!(
        last_frame("blokus --lcd", "select select select"),
        ["|▓▓▓▓ Blue at a20|", "|▓▓▓▓ Z5  fit 1/2|"]
    );
    assert_eq!(
        last_frame("craps --lcd --columns 20", "select right"),
        ["|Stake           $150|", "|< >             >Set|"]
    );
}

#[test]
fn plain_mode_explains_and_goes_on() {
    let outcome = run(
        "yacht --seed 1 --players Ann --ascii",
        "help\nfrobnicate\nKEEP 2 2 2\nhint\nscore twos\nscore twos\nquit\n",
    );
    for wanted in [
        "give-up",
        "\"frobnicate\" is not a move",
        "Ann keeps 2 2 2.",
        "Expected final score",
        "That box is used.",
    ] {
        assert_contains(&outcome.out, wanted);
    }
    assert_eq!(outcome.status, 0);
    assert!(!outcome.out.contains("Result:"));
}

#[test]
fn a_name_cannot_put_an_escape_code_in_the_output() {
    let outcome = run("blackjack --seed 1 --ascii --players \x1b[2J,computer", "");
    assert!(outcome.out.is_ascii());
    assert!(!outcome.out.contains('\x1b'));
}

#[test]
fn errors_have_their_status_and_one_line() {
    let faults = [
        ("blokus --players ann", 2, "need 4 players"),
        ("yacht --players computer:genius", 2, "easy, normal, expert"),
        ("blackjack --decks 2", 2, "--decks is not an option of these rules"),
        ("craps --stake 0", 2, "--stake must be a whole number from 1"),
        ("craps --load absent", 1, "cannot read absent"),
        ("craps --lcd", 1, "\"jump\" is not a key"),
        ("shell ABSENT.BAS", 1, "cannot read ABSENT.BAS"),
    ];
    for (line, status, cause) in faults {
        let outcome = run(line, "jump\n");
        assert_eq!(outcome.status, status, "{line}");
        assert_eq!(outcome.error.lines().count(), 1, "{line}");
        assert_contains(&outcome.error, cause);
    }
}

#[test]
fn yacht_analysis_prints_json() {
    assert_near(&json("yacht solve --open total")["expected"], 23.333333, 1e-3);
    assert_eq!(json("yacht advise 23446 --open straight")["options"][0]["move"], "keep 2 3 4 6");
}

#[test]
fn blackjack_analysis_prints_json() {
    assert_near(&json("blackjack odds --split-hands 2 --hand T,6 --up T")["hit"], -0.534676, 1e-6);
    assert_near(&json("blackjack simulate --hands 20000")["return"], -0.004, 0.033);
    assert_eq!(json("blackjack chart --surrender yes")["hard"]["16"]["T"], "R");
}

#[test]
fn craps_analysis_prints_the_same_json_on_any_number_of_threads() {
    assert_eq!(json("craps odds --field 2-3")["field"], "1/36");
    let simulate = "craps simulate --strategy pass --rolls 3000500";
    let on_one_thread = json(&format!("{simulate} --threads 1"));
    assert_eq!(on_one_thread, json(&format!("{simulate} --threads 3")));
    assert_eq!(on_one_thread["rolls"], 3_000_500);
    assert_near(&on_one_thread["edge"], 7.0 / 495.0, 0.0043);
}

#[test]
fn blokus_counts_the_openings_of_duo() {
    assert_eq!(run("blokus perft --rules duo 2", "").last_line(), "171396");
}

#[test]
fn blokus_speaks_gtp() {
    let dialogue = [
        ("set_game Blokus Duo", "= "),
        ("7 play b E10,f10", "=7 "),
        ("play w a1", "? A first piece must cover its start square"),
        ("savesgf g.blksgf", "= "),
        ("undo", "= "),
        ("final_score", "= 0"),
        ("loadsgf g.blksgf", "= "),
        ("final_score", "= B+2"),
        ("genmove 1", "? invalid color argument '1'"),
        ("quit", "= "),
    ];
    let mut commands = String::new();
    let mut replies = String::new();
    for (command, reply) in dialogue {
        commands += &format!("{command}\n");
        replies += &format!("{reply}\n\n");
    }
    // A command after `quit` gets no reply.
    commands += "name\n";
    assert_eq!(run("blokus gtp", &commands).out, replies);
}

#[test]
fn blokus_plays_matches_over_gtp() {
    let opponent = format!("{} gtp --level normal", binary("blokus").display());
    let line = format!("blokus match --rules duo --level hard --games 20 --json -- {opponent}");
    let report: Value = serde_json::from_str(&run(&line, "").out).unwrap();
    assert!(report["score"].as_f64().unwrap() >= 0.7, "{report}");
}

#[test]
fn a_script_is_told_why_it_has_no_daily_game_and_no_past_games() {
    let outcome = run("yacht", "daily\ngames\n");
    assert_contains(&outcome.out, "with the flag --daily");
    assert_contains(&outcome.out, "only when they are played on a terminal");
}

#[test]
fn the_shell_starts_games_however_they_are_asked_for() {
    for command in [
        "RUN \"CRAPS\"",
        "run\"craps",
        "RUN \"CRAPS.BAS\"",
        "LOAD \"CRAPS\"\nRUN",
        "RUN \"MENU\"\n4",
    ] {
        let outcome =
            run("shell --seed 1", &format!("{command}\nroll\nquit\nPRINT 6*7\nSYSTEM\nPRINT 99\n"));
        assert_contains(&outcome.out, "You roll 1+2");
        assert!(outcome.out.ends_with(" 42 \nOk\nSYSTEM\n"), "{}", outcome.out);
    }
}

#[test]
fn the_shell_lists_the_games_and_says_how_to_start_them() {
    let outcome = run("shell", "craps\nRUN \"YAHTZEE\"\nLOAD \"BLOKUS\"\nLIST\nFILES\n");
    assert_eq!(
        outcome.error,
        "To start CRAPS, type RUN \"CRAPS\"\nTo start YACHT, type RUN \"YACHT\"\n"
    );
    for wanted in [
        "Syntax error\n",
        "File not found\n",
        "10 REM BLOKUS\n",
        "40 CALL \"BLOKUS\"\n",
        "YACHT   .BAS",
    ] {
        assert_contains(&outcome.out, wanted);
    }
}

#[test]
fn only_a_regular_bas_file_hides_a_game() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("craps.bas"), "10 PRINT \"MINE\":ERROR 5").unwrap();
    std::fs::write(folder.path().join("yacht"), "10 PRINT \"MINE\"").unwrap();
    std::fs::create_dir(folder.path().join("YACHT.BAS")).unwrap();
    let runs_my_file = |command: &str| run_in(folder.path(), "shell", command).out.contains("MINE");
    assert!(runs_my_file("RUN \"CRAPS\""));
    assert!(!runs_my_file("RUN \"ROM:CRAPS\""));
    assert!(!runs_my_file("RUN \"YACHT\""));
    assert_eq!(run_in(folder.path(), "shell CRAPS", "").status, 1);
    assert!(run("shell PRIMES", "").out.ends_with("That makes 168 of them.\n"));
}

#[test]
fn every_program_has_examples_a_version_and_completions() {
    for name in GAMES.map(|(name, _)| name).into_iter().chain(["shell"]) {
        let help = run(&format!("{name} --help"), "").out;
        assert_contains(&help, &format!("Examples:\n  {name}"));
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(&format!("{name} --version"), "").out, version);
        assert_contains(&run(&format!("{name} completions bash"), "").out, "--seed");
    }
}

#[test]
fn the_prompt_takes_a_games_flags_and_keeps_its_files_on_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("disk")).unwrap();
    let typed = "RUN \"YACHT --PLAYERS Mary Ann,computer --rules yahtzee --save g\"\nquit\n\
                 RUN \"YACHT --save ../g\"\nRUN \"YACHT --colour\"\nRUN \"FAME\"\n";
    let outcome = run_in(folder.path(), "shell --disk disk", typed);
    let wanted = [
        "rules yahtzee.\nPlayers: Mary Ann, Computer (normal).",
        "../g is not on the disk",
        "The flags are --players",
        "Craps. Games finished: 0.",
    ];
    for text in wanted {
        assert!(outcome.out.contains(text), "no {text:?} in:\n{}", outcome.out);
    }
    assert!(folder.path().join("disk/g").is_file() && !folder.path().join("g").exists());
}
