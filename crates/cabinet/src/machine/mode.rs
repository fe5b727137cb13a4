//! What a machine has on show, and what it is waiting for.

/// What a [`Machine`](crate::Machine) is waiting for. It takes keys at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// [`Machine::press`](crate::Machine::press).
    Key,
    /// [`Machine::tick`](crate::Machine::tick), for this many milliseconds in all.
    Time(u16),
    /// [`Machine::play`](crate::Machine::play), with a computer's move.
    Move,
    /// [`Machine::hinted`](crate::Machine::hinted).
    Hint,
    /// [`Machine::reviewed`](crate::Machine::reviewed).
    Review,
    /// Nothing: the player has quit.
    Exit,
}

/// A page of text over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Page {
    /// The rules and the keys.
    Help,
    /// How things stand.
    Scores,
    /// How the game ended.
    Result,
    /// The strategy's report on the game, or its remark on a move.
    Review,
    /// A recommended move.
    Hint,
    /// Why a move was refused.
    Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Menu {
    /// Chooses the rules and players of the next game.
    Setup,
    /// Offers to go on with a saved game.
    Resume,
    /// Stands over a game that is paused or has ended.
    Game,
}

/// What is on show, and so what a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Play,
    Menu(Menu),
    Page(Page),
    AwaitingHint,
    AwaitingReview,
    /// The player has quit.
    Closed,
}
