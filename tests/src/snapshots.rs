//! Every game's screens, in each way to play. `docs/contributing.md` says how to update them.

use std::path::Path;

use crate::harness::{run, run_in};

/// A game and its rules.
struct Table {
    name: &'static str,
    /// The command line, which seats Ann against computers.
    command: &'static str,
    /// How many moves Ann has made at the middle of the game.
    moves: usize,
}

const TABLES: [Table; 8] = [
    Table { name: "yacht_house", command: "yacht --players Ann,computer", moves: 13 },
    Table {
        name: "yacht_yahtzee",
        command: "yacht --rules yahtzee --players Ann,computer:easy,computer",
        moves: 20,
    },
    Table { name: "blokus_duo", command: "blokus --rules duo --players Ann,computer", moves: 5 },
    Table {
        name: "blokus_classic",
        command: "blokus --players Ann,computer,computer,computer:easy",
        moves: 6,
    },
    Table { name: "blackjack_duel", command: "blackjack --players Ann,computer", moves: 4 },
    Table {
        name: "blackjack_casino",
        command: "blackjack --rules casino --rounds 4 --coach count --players Ann,computer",
        moves: 4,
    },
    Table { name: "craps_duel", command: "craps --rounds 5 --players Ann,computer", moves: 3 },
    Table {
        name: "craps_casino",
        command: "craps --rules casino --rounds 3 --players Ann,computer",
        moves: 4,
    },
];

/// More moves than any of these games lasts.
const TO_THE_END: usize = 200;

impl Table {
    fn game(&self) -> &str {
        self.command.split(' ').next().unwrap()
    }

    /// Blokus's hint depends on how far the search gets in its time.
    fn has_fixed_hints(&self) -> bool {
        self.game() != "blokus"
    }

    /// Saves the game as it stands after so many `moves` of Ann's.
    fn save(&self, folder: &Path, file: &str, moves: usize) {
        let line = format!("{} --seed 7 --save {file}", self.command);
        assert_eq!(run_in(folder, &line, &"auto\n".repeat(moves)).status, 0);
    }
}

#[test]
fn plain_mode() {
    for table in &TABLES {
        let hint = if table.has_fixed_hints() { "hint\n" } else { "" };
        let talk = format!("help\nrules\nnonsense\nundo\nredo\nauto\nlook\nscores\n{hint}");
        let typed = talk + &"auto\n".repeat(table.moves) + "quit\n";
        let opening = run(&format!("{} --seed 7", table.command), &typed).out;
        let whole = run(&format!("{} --seed 7", table.command), &"auto\n".repeat(TO_THE_END)).out;
        let lines: Vec<_> = whole.lines().collect();
        let ending = lines[lines.len().saturating_sub(40)..].join("\n");
        let shown = format!("{opening}\n[The last lines of the whole game]\n{ending}");
        insta::assert_snapshot!(format!("{}_plain", table.name), shown);
    }
}

#[test]
fn plain_setup() {
    let typed = "help\nrules casino\nplayers a,b,c,d,e,f,g\nplayers ann\nbank x\nwhat\nauto\n";
    insta::assert_snapshot!("craps_plain_setup", run("craps --seed 7", typed).out);
}

#[test]
fn piped_display() {
    for table in &TABLES {
        let hint = if table.has_fixed_hints() { "down back" } else { "" };
        let menu = "up down down select select back";
        let play = "right select left select select select select select";
        let keys = format!("{hint} {menu} {play} {play}");
        let frames = run(&format!("{} --seed 7 --lcd", table.command), &keys).out;
        insta::assert_snapshot!(format!("{}_frames", table.name), frames);
    }
}

#[cfg(unix)]
mod on_a_terminal {
    use super::*;
    use crate::harness::Terminal;

    const RIGHT: &str = "\x1b[C";

    #[test]
    fn tables_and_their_pages() {
        for table in &TABLES {
            let folder = tempfile::tempdir().unwrap();
            table.save(folder.path(), "middle", table.moves);
            table.save(folder.path(), "end", TO_THE_END);
            let load = |flags: &str| {
                Terminal::start(folder.path(), &format!("{} --load {flags}", table.game()))
            };
            // Yacht's chances are worked out in the background, and come a moment later.
            let last_drawn = if table.game() == "yacht" { "Win chance" } else { "q quit" };
            let settled = |flags: &str| {
                let mut terminal = load(flags);
                terminal.expect("q quit").expect(last_drawn);
                terminal
            };
            let mut terminal = settled("middle");
            let mut screens = vec![terminal.picture(), terminal.colours()];
            if table.has_fixed_hints() {
                screens.push(terminal.send("i").expect("Esc close").picture());
            }
            screens.push(settled("middle").send("?").expect("How to play").picture());
            let mut terminal = settled("middle");
            screens.push(terminal.send("\x1b").expect("Paused").picture());
            screens.push(terminal.send(&RIGHT.repeat(2)).send("\r").expect("↑↓ scroll").picture());
            screens.push(settled("middle --ascii").picture());
            screens.push(load("middle --lcd").expect("q quit").picture());
            screens.push(load("end").expect("Game over").picture());
            insta::assert_snapshot!(format!("{}_screens", table.name), screens.join("\n"));
        }
    }

    #[test]
    fn a_large_window() {
        let table = TABLES.iter().find(|table| table.name == "blokus_classic").unwrap();
        let folder = tempfile::tempdir().unwrap();
        table.save(folder.path(), "middle", table.moves);
        let mut terminal = Terminal::start(folder.path(), "blokus --load middle");
        terminal.expect("q quit").resize(130, 50).expect("a   b   c");
        insta::assert_snapshot!("blokus_large", terminal.picture());
    }

    #[test]
    fn the_prompt() {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::start(folder.path(), "shell");
        terminal.expect("Ok").send("COLOR 14,1:PRINT 6*7:WHILE INKEY$=\"\":WEND\r").expect(" 42");
        let shown = terminal.picture().replace(env!("CARGO_PKG_VERSION"), "X.Y.Z");
        insta::assert_snapshot!("shell_prompt", shown + "\n" + &terminal.colours());
    }
}
