//! A strategy's advice to a person.

#[cfg(feature = "std")]
use std::string::String;

/// A recommended move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "M: core::fmt::Display + core::str::FromStr<Err: core::fmt::Display>")
)]
#[non_exhaustive]
pub struct Hint<M> {
    /// The move.
    #[cfg_attr(feature = "serde", serde(with = "crate::notation"))]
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
