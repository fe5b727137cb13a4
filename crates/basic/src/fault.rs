//! An error of BASIC's, as a host sees it.

use std::fmt;

use crate::error::Error;
use crate::syntax::DIRECT;

/// One of GW-BASIC's errors, and where it happened. It prints as BASIC would: `Overflow in 20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    code: u8,
    line: Option<u16>,
}

impl Fault {
    pub(crate) fn new(error: Error, line: u16) -> Self {
        Self { code: error.0, line: (line != DIRECT).then_some(line) }
    }

    /// An error that is in no line of the program.
    pub(crate) fn direct(error: Error) -> Self {
        Self::new(error, DIRECT)
    }

    /// Its number, as `ERR` gives it.
    pub fn code(self) -> u8 {
        self.code
    }

    /// The number of its line, as `ERL` gives it; `None` outside the program.
    pub fn line(self) -> Option<u16> {
        self.line
    }

    /// Its words, such as `Syntax error`.
    pub fn message(self) -> &'static str {
        Error(self.code).message()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{} in {line}", self.message()),
            None => f.write_str(self.message()),
        }
    }
}

impl std::error::Error for Fault {}
