//! Why options or players are refused.

use core::fmt;

use hal::Text;

use crate::values::Values;

/// Why a game cannot be set up as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Too few or too many players. It holds the least and the most.
    #[error(fmt = write_seats_needed)]
    Seats(u8, u8),
    /// Options that cannot go together.
    #[error("{0}")]
    Conflict(Text),
    /// An option that the game lacks.
    #[error("there is no such option")]
    UnknownOption,
    /// An option that the chosen rule set lacks.
    #[error("{0} is not an option of these rules")]
    NotInTheseRules(Text),
    /// An option and the values that it does take.
    #[error("{0} must be {1}")]
    BadValue(Text, Values),
    /// A name longer than this.
    #[error("a name can have at most {0} characters")]
    LongName(usize),
    /// `computer:` and something that is no level.
    #[error("there is no such level")]
    UnknownLevel,
}

fn write_seats_needed(least: &u8, most: &u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if least == most {
        write!(f, "these rules need {least} players")
    } else {
        write!(f, "these rules need {least} to {most} players")
    }
}
