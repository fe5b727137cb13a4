use core::sync::atomic::{AtomicBool, Ordering};
#[cfg(feature = "std")]
use std::string::String;

use crate::{Dice, Game, Level};

/// A computer player. It is given the game as the seat on turn sees it, and no more.
pub trait Strategy<G: Game> {
    /// The levels that it plays at, weakest first. Any other plays as the nearest of these.
    const LEVELS: &'static [Level] = &[Level::Normal];

    /// A legal move for the seat on turn, or `None` if no seat is.
    fn choose(&mut self, view: &G, thought: &mut Thought<'_>) -> Option<G::Move>;

    /// Advice for the seat on turn.
    fn hint(&mut self, view: &G, thought: &mut Thought<'_>) -> Option<Hint<G::Move>> {
        self.choose(view, thought).map(Hint::new)
    }

    /// Does ahead of time any long work that this game will need.
    fn prepare(&mut self, _view: &G) {}

    /// A report on a finished game, or a remark on the last move of an unfinished one.
    #[cfg(feature = "std")]
    fn review(&mut self, _record: &crate::Record<G>, _thought: &mut Thought<'_>) -> Option<String> {
        None
    }
}

/// What a [`Strategy`] is given for one decision.
#[derive(Debug)]
#[non_exhaustive]
pub struct Thought<'a> {
    /// How well to play.
    pub level: Level,
    /// Randomness that has nothing to do with the game's dice or cards.
    pub dice: Dice,
    stop: Option<&'a AtomicBool>,
}

impl<'a> Thought<'a> {
    /// A decision at `level`.
    pub fn new(level: Level, dice: Dice) -> Self {
        Self { level, dice, stop: None }
    }

    /// Lets another thread hurry the decision by setting `stop`.
    #[must_use]
    pub fn until(self, stop: &'a AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Whether to answer now, with the best move found so far.
    pub fn hurried(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }
}

/// A recommended move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint<M> {
    /// The move.
    pub best: M,
    /// Lines that weigh it against the alternatives. It may be empty.
    #[cfg(feature = "std")]
    pub detail: String,
}

impl<M> Hint<M> {
    /// A hint without reasons.
    pub fn new(best: M) -> Self {
        Self {
            best,
            #[cfg(feature = "std")]
            detail: String::new(),
        }
    }

    /// A hint with its reasons.
    #[cfg(feature = "std")]
    pub fn explained(best: M, detail: String) -> Self {
        Self { best, detail }
    }
}
