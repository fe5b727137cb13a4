//! `cargo bench`: the times that `docs/performance.md` quotes and no subcommand gives.

#[cfg(unix)]
#[path = "../src/harness.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod harness;

use std::hint::black_box;
use std::time::{Duration, Instant};

use cabinet::{Dice, Game, Level, Player, Session, Setup, Strategy, Turn};

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn report(name: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort();
    println!(
        "{name:44} median {:>9.2?}   slowest {:>9.2?}   of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

/// The time of a hint before every choice in some games.
fn hints<G: Game, S: Strategy<G> + Default>(rules: G::Rules, games: u64) -> Vec<Duration> {
    let (mut strategy, mut times) = (S::default(), Vec::new());
    for seed in 0..games {
        let mut session =
            Session::<G>::new(Setup::new(rules, [Player::computer(Level::Normal)]).unwrap(), seed);
        strategy.prepare(session.game());
        while session.step(&mut strategy).unwrap().is_some() {
            if let Turn::Seat(_) = session.game().turn() {
                times
                    .push(session.seen_on_turn(|view| {
                        timed(|| strategy.hint(view, &mut session.thought()))
                    }));
            }
        }
    }
    times
}

fn yacht() {
    use yacht::engine::{RuleSet, Yacht};
    use yacht::strategy::{Computer, Solver};
    for set in [RuleSet::House, RuleSet::Classic, RuleSet::Yahtzee] {
        report(&format!("Yacht: solve {set:?}"), (0..9).map(|_| timed(|| Solver::new(set.into()))));
    }
    report("Yacht: hint", hints::<Yacht, Computer>(RuleSet::Yahtzee.into(), 30));
}

fn blackjack() {
    use blackjack::engine::{Blackjack, Card, Move, Rules};
    use blackjack::strategy::Computer;
    let answer = |ups: u8| {
        let mut session = Session::<Blackjack>::new(
            Setup::new(Rules::default(), [Level::Expert; 2].map(Player::computer)).unwrap(),
            0,
        );
        let cards = [(13, 0), (13, 1), (ups / 10 + 1, 2), (ups % 10 + 1, 3)]
            .map(|(rank, suit)| Move::Card(Card::new(rank, suit).unwrap()));
        [Move::First(0)].into_iter().chain(cards).for_each(|dealt| session.apply(dealt).unwrap());
        timed(|| session.step(&mut Computer::default()))
    };
    report("Blackjack: expert, each pair of up cards", (0..100).map(answer));
    report("Blackjack: casino hint", hints::<Blackjack, Computer>(Rules::casino(), 3));
}

fn blokus() {
    use blokus::engine::{Board, Colour, Variant};
    let (mut dice, mut moves, mut listed) = (Dice::new(1), Vec::new(), 0);
    let time = timed(|| {
        for _ in 0..20_000 {
            let mut board = Board::new(Variant::Classic);
            for colour in Colour::ALL.into_iter().cycle().take(84) {
                moves.clear();
                board.each_move(colour, |placement| moves.push(placement));
                listed += moves.len();
                moves
                    .get(usize::from(dice.below(moves.len() as u16)))
                    .iter()
                    .for_each(|&&chosen| board.place(colour, chosen).unwrap());
            }
        }
    });
    println!(
        "Blokus: {:.0} million moves listed a second in random Classic games",
        listed as f64 / time.as_secs_f64() / 1e6
    );
}

#[cfg(unix)]
fn shell() {
    use harness::{Terminal, run_in};
    let folder = tempfile::tempdir().unwrap();
    let mut terminals = vec![Terminal::start(folder.path(), "shell")];
    report(
        "Shell: start to the prompt",
        (0..30).map(|_| {
            timed(|| {
                _ = terminals.push_mut(Terminal::start(folder.path(), "shell")).expect("1LIST")
            })
        }),
    );
    report(
        "Shell: a key",
        (1..70).map(|count| timed(|| _ = terminals[1].send("x").expect(&"x".repeat(count)))),
    );
    let mut game = Terminal::start(folder.path(), "blokus --players a,b,c,d");
    game.expect("fits here");
    report(
        "Blokus: a move or its undoing, saved",
        [("\r", "Yellow at t20"), ("u", "Blue at a20")]
            .repeat(30)
            .into_iter()
            .map(|(key, text)| timed(|| _ = game.send(key).expect(text))),
    );
    for lines in [600, 6000] {
        let listing: String = (1..=lines)
            .map(|line| format!("{line} FOR I=1 TO 9:V{line}=V{line}+I:NEXT:IF I=0 THEN {lines}\n"))
            .collect();
        std::fs::write(folder.path().join("LONG.BAS"), listing).unwrap();
        report(
            &format!("BASIC: load and run {lines} lines"),
            (0..9).map(|_| timed(|| run_in(folder.path(), "shell LONG.BAS", ""))),
        );
    }
}

fn main() {
    yacht();
    blackjack();
    blokus();
    #[cfg(unix)]
    shell();
}
