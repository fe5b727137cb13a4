//! The command-line contract.

use serde_json::Value;

use crate::harness::{GAMES, run, run_in};

#[test]
fn select_alone_plays_each_game_to_its_result() {
    for (game, _) in GAMES {
        let outcome = run(&format!("{game} --lcd --seed 1"), &"select\n".repeat(5000));
        let (frames, result) = outcome.out.trim_end().rsplit_once('\n').unwrap();
        assert!(result.starts_with("Result: ") && outcome.status == 0, "{game}");
        assert!(
            frames
                .lines()
                .all(|row| row.chars().count() == 18 && row.starts_with('|') && row.ends_with('|'))
        );
    }
}

#[test]
fn computers_play_every_rule_set_and_replay_agrees() {
    let others = [
        ("yacht --rules yahtzee", "computer:expert"),
        ("blokus --rules three-player", "computer,computer:easy,computer:beginner"),
        ("blackjack --rules casino --rounds 9", "computer:expert,computer:easy"),
        ("craps --rules casino", "computer:expert,computer:easy"),
    ];
    for (command, players) in GAMES.into_iter().chain(others) {
        let folder = tempfile::tempdir().unwrap();
        let played = run_in(
            folder.path(),
            &format!("{command} --plain --players {players} --save game"),
            "",
        );
        let replayed = run_in(
            folder.path(),
            &format!("{} replay game", command.split(' ').next().unwrap()),
            "",
        );
        assert!(played.last_line().starts_with("Result: "), "{command}: {}", played.error);
        assert_eq!(played.out, replayed.out);
    }
}

#[test]
fn two_lines_read_as_designed() {
    let last_frame = |line, keys| {
        run(line, keys)
            .out
            .lines()
            .rev()
            .take(2)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect::<Vec<_>>()
            .join("")
    };
    assert_eq!(
        last_frame("yacht --lcd --seed 1 --players Ann", "1 3"),
        "|Ann: 2 rerolls  ||1^2 2^2 4  >Roll|"
    );
    assert_eq!(
        last_frame("yacht --lcd --seed 1 --players Ann", "select 3 3 3 3"),
        "|Twos           6||1 2 2 2 4    < >|"
    );
    assert_eq!(
        last_frame("blokus --lcd", "select select select"),
        "|▓▓▓▓ Blue at a20||▓▓▓▓ Z5  fit 1/2|"
    );
    assert_eq!(
        last_frame("craps --lcd --columns 20", "select right"),
        "|Stake           $150||< >             >Set|"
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
        assert!(outcome.out.contains(wanted), "{wanted}");
    }
    assert!(outcome.status == 0 && !outcome.out.contains("Result:"));
    let outcome = run("blackjack --seed 1 --ascii --players \x1b[2J,computer", "");
    assert!(outcome.out.is_ascii() && !outcome.out.contains('\x1b'));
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
        assert_eq!((outcome.status, outcome.error.lines().count()), (status, 1), "{line}");
        assert!(outcome.error.contains(cause), "{}", outcome.error);
    }
}

#[test]
fn analysis_commands_print_json() {
    let json = |line: &str| {
        serde_json::from_str::<Value>(&run(&format!("{line} --json"), "").out).unwrap()
    };
    let near = |value: &Value, wanted: f64, slack: f64| {
        assert!((value.as_f64().unwrap() - wanted).abs() < slack, "{value}")
    };
    near(&json("yacht solve --open total")["expected"], 23.333333, 1e-3);
    assert_eq!(json("yacht advise 23446 --open straight")["options"][0]["move"], "keep 2 3 4 6");
    near(&json("blackjack odds --split-hands 2 --hand T,6 --up T")["hit"], -0.534676, 1e-6);
    near(&json("blackjack simulate --hands 20000")["return"], -0.004, 0.033);
    assert_eq!(json("blackjack chart --surrender yes")["hard"]["16"]["T"], "R");
    assert_eq!(json("craps odds --field 2-3")["field"], "1/36");
    let [one, three] = [1, 3].map(|threads| {
        json(&format!("craps simulate --strategy pass --rolls 3000500 --threads {threads}"))
    });
    assert_eq!((&one, &one["rolls"]), (&three, &3_000_500.into()));
    near(&one["edge"], 7.0 / 495.0, 0.0043);
    assert_eq!(run("blokus perft --rules duo 2", "").last_line(), "171396");
}

#[test]
fn blokus_speaks_gtp_and_plays_matches_over_it() {
    let commands = "set_game Blokus Duo\n7 play b E10,f10\nplay w a1\nsavesgf g.blksgf\nundo\nfinal_score\nloadsgf g.blksgf\nfinal_score\ngenmove 1\nquit\nname\n";
    let replies = "= |=7 |? A first piece must cover its start square|= |= |= 0|= |= B+2|? invalid color argument '1'|= |";
    assert_eq!(run("blokus gtp", commands).out.replace("\n\n", "|"), replies);
    let opponent = crate::harness::binary("blokus");
    let outcome = run(
        &format!(
            "blokus match --rules duo --level hard --games 20 --json -- {} gtp --level normal",
            opponent.display()
        ),
        "",
    );
    assert!(
        serde_json::from_str::<Value>(&outcome.out).unwrap()["score"].as_f64() >= Some(0.7),
        "{}",
        outcome.out
    );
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
        assert!(
            outcome.out.contains("You roll 1+2") && outcome.out.ends_with(" 42 \nOk\nSYSTEM\n"),
            "{}",
            outcome.out
        );
    }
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
        assert!(outcome.out.contains(wanted), "{wanted}");
    }
}

#[test]
fn only_a_regular_bas_file_hides_a_game() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("craps.bas"), "10 PRINT \"MINE\":ERROR 5").unwrap();
    std::fs::write(folder.path().join("yacht"), "10 PRINT \"MINE\"").unwrap();
    std::fs::create_dir(folder.path().join("YACHT.BAS")).unwrap();
    let mine = |command: &str| run_in(folder.path(), "shell", command).out.contains("MINE");
    assert_eq!(
        ["RUN \"CRAPS\"", "RUN \"ROM:CRAPS\"", "RUN \"YACHT\""].map(mine),
        [true, false, false]
    );
    assert_eq!(run_in(folder.path(), "shell CRAPS", "").status, 1);
    assert!(run("shell PRIMES", "").out.ends_with("That makes 168 of them.\n"));
}

#[test]
fn every_program_has_examples_a_version_and_completions() {
    for name in GAMES.map(|(name, _)| name).into_iter().chain(["shell"]) {
        assert!(run(&format!("{name} --help"), "").out.contains(&format!("Examples:\n  {name}")));
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(&format!("{name} --version"), "").out, version);
        assert!(run(&format!("{name} completions bash"), "").out.contains("--seed"));
    }
}
