//! Why a recorded game does not take a move.

use crate::notation::NotAMove;

/// Why a [`RecordedGame`](crate::RecordedGame) does not take a move. `E` is the game's own error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError<E> {
    /// The text is not a move of this game.
    #[error(transparent)]
    NotAMove(#[from] NotAMove),
    /// It is a [step of setup](crate::Game::is_setup), which no player may make.
    #[error("that sets up a position, and is not a move in play")]
    Setup,
    /// The rules refuse it.
    #[error(transparent)]
    Refused(E),
}
