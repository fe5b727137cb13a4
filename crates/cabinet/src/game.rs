//! What a game's engine implements.

use core::fmt::{Debug, Display};
use core::str::FromStr;

use hal::{Print, Text};

use crate::dice::Dice;
use crate::notation::NotAMove;
use crate::rules::Rules;
use crate::seat::{Seat, Turn};
use crate::setup::Setup;

/// The rules of a game, as a state that moves change.
pub trait Game: Clone + PartialEq + Debug {
    /// Its options.
    type Rules: Rules;
    /// A choice, a roll or a dealt card. Its text is what players type and what saves hold.
    type Move: Copy + PartialEq + Debug + Display + FromStr<Err = NotAMove>;
    /// Why a move is refused.
    type Error: Copy + Print + core::error::Error;

    /// Whether [`conceal`](Self::conceal) hides anything.
    const HAS_SECRETS: bool = false;

    /// The name, as a title.
    fn name() -> Text;

    /// The state before the first move.
    fn new(setup: &Setup<Self::Rules>) -> Self;

    /// Who moves next.
    fn turn(&self) -> Turn;

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If the rules refuse the move, which then changes nothing.
    fn apply(&mut self, chosen: Self::Move) -> Result<(), Self::Error>;

    /// A seat's score so far. The highest wins.
    fn score(&self, seat: Seat) -> i32;

    /// Whether a move sets up a position, as against being played. [`apply`](Self::apply) takes
    /// such a move, so a host must refuse one that a player has typed.
    fn is_setup(_next: Self::Move) -> bool {
        false
    }

    /// Rolls or deals the next move, when it is [`Turn::Chance`].
    fn chance(&self, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }

    /// Forgets what `viewer` may not see. `None` is a spectator.
    fn conceal(&mut self, _viewer: Option<Seat>) {}

    /// The move that is about to be made, as `viewer` sees it.
    fn conceal_move(&self, next: Self::Move, _viewer: Option<Seat>) -> Self::Move {
        next
    }

    /// Whether making `next` shows a player something that was hidden. Undo never crosses such a
    /// move, just as it never crosses one of chance.
    fn reveals(&self, _next: Self::Move) -> bool {
        false
    }

    /// Whether `next` is a move that Parlor 0.1 could not read, or would refuse here. A game with
    /// such a move is [saved](crate::save) in format 2.
    #[cfg(feature = "std")]
    fn needs_format_2(&self, _next: Self::Move) -> bool {
        false
    }

    /// Calls `look` with the game as `viewer` sees it.
    fn seen_by<T>(&self, viewer: Option<Seat>, look: impl FnOnce(&Self) -> T) -> T {
        if Self::HAS_SECRETS { look_at_copy(self, viewer, look) } else { look(self) }
    }
}

/// Not inlined, so that a caller that looks twice does not hold two copies on a small stack.
#[inline(never)]
fn look_at_copy<G: Game, T>(game: &G, viewer: Option<Seat>, look: impl FnOnce(&G) -> T) -> T {
    let mut view = game.clone();
    view.conceal(viewer);
    look(&view)
}
