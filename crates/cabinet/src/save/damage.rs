//! What is wrong with a save that cannot be read.

use core::error::Error;
use core::fmt::{self, Display};
use std::string::{String, ToString};

use crate::notation::NotAMove;
use crate::setup_error::SetupError;

/// Why a text is not a whole save of this game.
///
/// Its message is complete. If a move, an option or a player was refused, that error is its `source`.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// Where, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
    source: Option<Source>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    NotAMove(NotAMove),
    Setup(SetupError),
    Refusal(Refusal),
}

/// The words of a game's own error, whose type need not be `Send` or `'static`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(super) struct Refusal(String);

impl Source {
    pub(super) fn refusal(error: impl Display) -> Self {
        Self::Refusal(Refusal(error.to_string()))
    }
}

impl Damage {
    /// A fault at `line`. Control characters in `cause` become `?`.
    pub fn new(line: usize, cause: impl Display) -> Self {
        Self { line, cause: cause.to_string().replace(char::is_control, "?"), source: None }
    }

    pub(super) fn caused_by(self, source: Source) -> Self {
        Self { source: Some(source), ..self }
    }
}

impl PartialEq for Damage {
    fn eq(&self, other: &Self) -> bool {
        self.line == other.line && self.cause == other.cause
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for Damage {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(match self.source.as_ref()? {
            Source::NotAMove(error) => error,
            Source::Setup(error) => error,
            Source::Refusal(error) => error,
        })
    }
}
