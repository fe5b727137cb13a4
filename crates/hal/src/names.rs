//! Values that print as a name, and are read from it.

use core::fmt;

use crate::text::Text;

/// Text that is none of the names that a value can have. It prints them.
///
/// ```
/// let error = "sideways".parse::<hal::Key>().unwrap_err();
/// assert_eq!(error.to_string(), "it must be left, right, up, down, select, back or a digit");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnknownName {
    names: Text,
}

impl UnknownName {
    /// The error for a name that is not in a list written `one|two|three`.
    pub fn among(names: Text) -> Self {
        Self { names }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "it must be {}", self.names.alternatives())
    }
}

impl core::error::Error for UnknownName {}

impl Text {
    /// A list written `one|two|three`, to be shown as `one, two or three`.
    pub fn alternatives(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let last = self.parts() - 1;
            write!(f, "{}", self.part(0))?;
            for index in 1..=last {
                let separator = if index == last { " or " } else { ", " };
                write!(f, "{separator}{}", self.part(index as u8))?;
            }
            Ok(())
        })
    }
}

/// Implements [`Print`](crate::Print), `Display` and `FromStr` for [`TextEnum`](crate::TextEnum)s.
/// Letter case and surrounding spaces make no difference to what is read.
///
/// ```
/// hal::text_enum! {
///     #[derive(Clone, Copy, Debug, PartialEq)]
///     enum Call {
///         Heads => "heads",
///         Tails => "tails",
///     }
/// }
/// hal::named_by_text!(Call);
///
/// assert_eq!(format!("{:>6}", Call::Tails), " tails");
/// assert_eq!("HEADS".parse(), Ok(Call::Heads));
/// ```
#[macro_export]
macro_rules! named_by_text {
    ($($name:ty),+) => {$(
        impl $crate::Print for $name {
            fn print(&self, out: &mut dyn $crate::Ink) {
                $crate::put!(out, $crate::TextEnum::text(*self));
            }
        }

        $crate::display_by_print!($name);

        impl core::str::FromStr for $name {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> core::result::Result<Self, $crate::UnknownName> {
                <Self as $crate::TextEnum>::from_text(text.trim())
                    .ok_or($crate::UnknownName::among(<Self as $crate::TextEnum>::TEXTS))
            }
        }
    )+};
}
