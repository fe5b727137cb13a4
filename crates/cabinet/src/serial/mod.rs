//! What a game needs to offer `serde`, so that all that it reads is checked.
//!
//! | Value | Is written as | Is checked by |
//! | --- | --- | --- |
//! | A move, a card or a name | Its notation | Its parser: [`serde_by_text!`](crate::serde_by_text) |
//! | Rules | A map from each flag to its value, as text | [`serde_by_settings!`](crate::serde_by_settings) |
//! | A state | A form with plain fields | `TryFrom` that form: [`serde_by_form!`](crate::serde_by_form) |
//! | A [`Record`](crate::Record) or a [`RecordedGame`](crate::RecordedGame) | Its save | Replaying every move |

mod history;
pub mod rules;
mod seating;

/// Why no game could be in a state that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("no game can be in this state: {0}")]
pub struct Impossible(&'static str);

impl Impossible {
    /// The error for a state with this fault.
    pub fn new(fault: &'static str) -> Self {
        Self(fault)
    }
}

/// Checks one thing that holds of every state.
///
/// # Errors
///
/// With `fault` as its text, unless the thing `holds`.
pub fn ensure(holds: bool, fault: &'static str) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(Impossible(fault)) }
}

/// Implements `Serialize` and `Deserialize` with the two functions of that name in a module.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_with {
    ($name:ty, $($module:ident)::+) => {
        impl $crate::serde::Serialize for $name {
            fn serialize<S: $crate::serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                $crate::$($module)::+::serialize(self, out)
            }
        }

        impl<'de> $crate::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::$($module)::+::deserialize(from)
            }
        }
    };
}

/// Implements `Serialize` and `Deserialize` for types that have `Display` and `FromStr`.
#[macro_export]
macro_rules! serde_by_text {
    ($($name:ty),+) => { $($crate::serde_with!($name, notation);)+ };
}

/// Implements `Serialize` and `Deserialize` for a type that is [`Rules`](crate::Rules).
#[macro_export]
macro_rules! serde_by_settings {
    ($name:ty) => {
        $crate::serde_with!($name, serial::rules);
    };
}

/// Implements `Serialize` and `Deserialize` for a state, by way of a form that has them. The form
/// is `From` a reference to the state, and the state is `TryFrom` the form.
#[macro_export]
macro_rules! serde_by_form {
    ($name:ty, $form:ty) => {
        impl $crate::serde::Serialize for $name {
            fn serialize<S: $crate::serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                $crate::serde::Serialize::serialize(&<$form>::from(self), out)
            }
        }

        impl<'de> $crate::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let form = <$form as $crate::serde::Deserialize>::deserialize(from)?;
                Self::try_from(form).map_err($crate::serde::de::Error::custom)
            }
        }
    };
}
