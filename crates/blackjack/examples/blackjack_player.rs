//! A computer player of your own, against the built-in one.

use blackjack::cabinet::{Game, Level, Player, Session, Setup, Strategy, Thought, Turn};
use blackjack::engine::{Blackjack, Move, Rules};
use blackjack::strategy::Computer;

/// Hits while fewer than half of the unseen cards would bust it.
struct Cautious;

impl Strategy<Blackjack> for Cautious {
    fn choose(&mut self, view: &Blackjack, _: &mut Thought<'_>) -> Option<Move> {
        let (Blackjack::Duel(duel), Turn::Seat(seat)) = (view, view.turn()) else { return None };
        let total = duel.round().hand(seat).total();
        let lean =
            |(copies, value)| i32::from(copies) * if total.with(value).is_bust() { -1 } else { 1 };
        let safe = view.unseen().into_iter().zip(1..).map(lean).sum::<i32>() > 0;
        Some(if safe && total.best() < 18 { Move::Hit } else { Move::Stand })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let setup = Setup::new(Rules::default(), [Level::Normal; 2].map(Player::computer))?;
    let (mut session, mut computer) = (Session::<Blackjack>::new(setup, 1), Computer::default());
    while match session.game().turn() {
        Turn::Seat(0) => session.step(&mut Cautious)?.is_some(),
        _ => session.step(&mut computer)?.is_some(),
    } {}
    println!("Cautious {}, the computer {}", session.game().score(0), session.game().score(1));
    Ok(())
}
