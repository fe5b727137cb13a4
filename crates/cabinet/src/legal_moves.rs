//! Listing what a player may do.

#[cfg(feature = "std")]
use std::vec::Vec;

use crate::game::Game;
use crate::seat::Turn;

/// A game that can list the choices of the seat on turn.
pub trait LegalMoves: Game {
    /// Calls `visit` with each choice of the seat on turn, and with none if no seat is on turn.
    ///
    /// A move that takes a sum of money is listed once, with the least that is allowed.
    /// [`is_legal`](Self::is_legal) tells of any other sum.
    fn each_legal_move(&self, visit: impl FnMut(Self::Move));

    /// The same choices, as a list.
    #[cfg(feature = "std")]
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.each_legal_move(|choice| moves.push(choice));
        moves
    }

    /// Whether the seat on turn may make this choice. A roll, a card or a
    /// [step of setup](Game::is_setup) is never a choice.
    fn is_legal(&self, choice: Self::Move) -> bool {
        let is_choosing = matches!(self.turn(), Turn::Seat(_));
        is_choosing && !Self::is_setup(choice) && self.clone().apply(choice).is_ok()
    }
}
