//! Text that names none of a few values.

use std::fmt::{self, Display};

/// Text that is not a [`Speed`](crate::Speed) or a [`CodePage`](crate::CodePage). It prints those that there are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UnknownChoice(String);

impl UnknownChoice {
    /// Finds the one of the `choices` that prints as `text`, in any letter case. `plural` says what they are.
    pub(crate) fn find<T: Display>(
        text: &str,
        choices: impl Iterator<Item = T>,
        plural: &str,
    ) -> Result<T, Self> {
        let mut names = Vec::new();
        for choice in choices {
            let name = choice.to_string();
            if name.eq_ignore_ascii_case(text.trim()) {
                return Ok(choice);
            }
            names.push(name);
        }
        Err(Self(format!("the {plural} are {}", names.join(", "))))
    }
}

impl Display for UnknownChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UnknownChoice {}
