//! One person or computer.

#[cfg(feature = "std")]
use std::{string::String, vec::Vec};

use crate::level::Level;
#[cfg(feature = "std")]
use crate::setup_error::SetupError;

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Player {
    level: Option<Level>,
    #[cfg(feature = "std")]
    name: String,
}

impl Player {
    /// A person without a name.
    pub fn person() -> Self {
        Self::default()
    }

    /// A computer.
    pub fn computer(level: Level) -> Self {
        let mut player = Self::person();
        player.level = Some(level);
        player
    }

    /// A computer's level; `None` for a person.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The name that a person gave, if any.
    pub fn given_name(&self) -> Option<&str> {
        #[cfg(feature = "std")]
        if !self.name.is_empty() {
            return Some(&self.name);
        }
        None
    }
}

#[cfg(feature = "std")]
impl Player {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 32;

    /// A person with a name. Control characters become `?`, so that a name is safe to print.
    ///
    /// ```
    /// use cabinet::Player;
    ///
    /// assert_eq!(Player::named(" Ann\tLee ")?.given_name(), Some("Ann Lee"));
    /// # Ok::<(), cabinet::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the name is longer than [`LONGEST_NAME`](Self::LONGEST_NAME).
    pub fn named(name: &str) -> Result<Self, SetupError> {
        let words: Vec<&str> = name.split_whitespace().collect();
        let name = words.join(" ");
        if name.chars().count() > Self::LONGEST_NAME {
            return Err(SetupError::LongName(Self::LONGEST_NAME));
        }
        Ok(Self { level: None, name: name.replace(is_unsafe_to_print, "?") })
    }
}

/// Whether a character could control a terminal, or turn round the text that follows it.
#[cfg(feature = "std")]
fn is_unsafe_to_print(character: char) -> bool {
    let sets_direction = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    character.is_control() || sets_direction
}

impl core::fmt::Display for Player {
    /// Writes `computer:LEVEL` or a person's name, which may be empty.
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.level {
            Some(level) => hal::pad(f, |f| write!(f, "computer:{level}")),
            None => f.pad(self.given_name().unwrap_or_default()),
        }
    }
}

#[cfg(feature = "std")]
impl core::str::FromStr for Player {
    type Err = SetupError;

    /// Reads `computer`, `computer:LEVEL` or a person's name.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, level) = text.split_once(':').unwrap_or((text, "normal"));
        if !kind.trim().eq_ignore_ascii_case("computer") {
            return Self::named(text);
        }
        let level = Level::from_name(level.trim()).ok_or(SetupError::UnknownLevel)?;
        Ok(Self::computer(level))
    }
}
