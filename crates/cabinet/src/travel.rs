//! Undo and redo.

/// A way through a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Travel {
    /// Back to before a person's last move.
    Undo,
    /// Forward again.
    Redo,
}

/// Why a move cannot be undone or redone.
#[cfg(feature = "std")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TravelError {
    /// No person has moved yet.
    #[error("There is no move to take back")]
    NothingToUndo,
    /// No move has been taken back since the last one was made.
    #[error("There is no move to make again")]
    NothingToRedo,
    /// A roll or a dealt card has followed the last move of a person.
    #[error("Undo cannot cross a roll or a dealt card")]
    Chance,
    /// A hidden card has been shown since the last move of a person.
    #[error("Undo cannot cross a card being shown")]
    Revealed,
}
