//! A computer player of your own, against the built-in one.

use blokus::cabinet::{Game, Session, Setup, Strategy, Thought, Turn};
use blokus::engine::{Blokus, Move, Variant};
use blokus::strategy::Computer;

/// Plays the biggest piece, where it leaves itself the most moves.
struct Roomy;

impl Strategy<Blokus> for Roomy {
    fn choose(&mut self, game: &Blokus, _: &mut Thought<'_>) -> Option<Move> {
        let (colour, mut best) = (game.colour()?, None);
        game.board().each_move(colour, |placement| {
            let mut board = game.board().clone();
            if board.place(colour, placement).is_ok() {
                best = best.max(Some((board.points(colour), board.count_moves(colour), placement)));
            }
        });
        best.map(|(.., placement)| Move::Place(placement))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut session = Session::<Blokus>::new(Setup::against_computers(Variant::Duo.into())?, 1);
    let mut computer = Computer::default();
    while match session.game().turn() {
        Turn::Seat(0) => session.step(&mut Roomy)?.is_some(),
        _ => session.step(&mut computer)?.is_some(),
    } {}
    println!("Roomy {}, the computer {}", session.game().score(0), session.game().score(1));
    Ok(())
}
