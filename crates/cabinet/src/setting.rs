//! One option of a game: its names, its values, and where the rules keep it.

use hal::{Ink, Text};

use crate::setup_error::SetupError;
use crate::values::Values;

// The parts of a setting's names.
const KEY: u8 = 0;
const LABEL: u8 = 1;
const ABOUT: u8 = 2;

/// One option of the rules `R`. [`Rules`](crate::Rules) has an example.
#[derive(Clone, Copy, Debug)]
pub struct Setting<R> {
    /// Its key, label and explanation, written `key|Label|What it does`.
    names: Text,
    values: Values,
    get: fn(&R) -> u32,
    set: fn(&mut R, u32),
    applies: fn(&R) -> bool,
    /// Whether, under some rules, format 1 of saves has no place for it.
    #[cfg(feature = "std")]
    is_since_format_2: fn(&R) -> bool,
}

impl<R> Setting<R> {
    /// An option. `names` is `key|Label|What it does`, and `set` is only given valid values.
    pub const fn new(
        names: Text,
        values: Values,
        get: fn(&R) -> u32,
        set: fn(&mut R, u32),
    ) -> Self {
        Self {
            names,
            values,
            get,
            set,
            applies: |_| true,
            #[cfg(feature = "std")]
            is_since_format_2: |_| false,
        }
    }

    /// Limits the option to some rule sets.
    #[must_use]
    pub const fn only_if(mut self, applies: fn(&R) -> bool) -> Self {
        self.applies = applies;
        self
    }

    /// Marks an option that format 1 of saves does not have. A save leaves it out while it is at
    /// its default, and is otherwise in format 2.
    #[must_use]
    pub const fn since_format_2(self) -> Self {
        self.since_format_2_if(|_| true)
    }

    /// As [`since_format_2`](Self::since_format_2), for an option that format 1 has in only some
    /// rule sets, or with only some values.
    #[must_use]
    pub const fn since_format_2_if(self, _is_new: fn(&R) -> bool) -> Self {
        Self {
            #[cfg(feature = "std")]
            is_since_format_2: _is_new,
            ..self
        }
    }

    /// Its name as a flag and in saves.
    pub fn key(&self) -> Text {
        self.names.part(KEY)
    }

    /// Its name in the setup menu.
    pub fn label(&self) -> Text {
        self.names.part(LABEL)
    }

    /// What it does, in a line.
    pub fn about(&self) -> Text {
        self.names.part(ABOUT)
    }

    /// What it can be.
    pub fn values(&self) -> Values {
        self.values
    }

    /// Whether it means anything under `rules`.
    pub fn applies(&self, rules: &R) -> bool {
        (self.applies)(rules)
    }

    /// Writes its value under `rules`.
    pub fn write(&self, rules: &R, out: &mut dyn Ink) {
        self.values.write((self.get)(rules), out);
    }

    /// Sets it from text.
    ///
    /// # Errors
    ///
    /// If it does not apply under `rules`, or `text` is not one of its values.
    pub fn read(&self, rules: &mut R, text: &str) -> Result<(), SetupError> {
        if !self.applies(rules) {
            return Err(SetupError::NotInTheseRules(self.key()));
        }
        let Some(value) = self.values.parse(text) else {
            return Err(SetupError::BadValue(self.key(), self.values));
        };
        (self.set)(rules, value);
        Ok(())
    }

    /// Checks that its value under `rules` is one that it takes, if it applies there.
    pub(crate) fn check(&self, rules: &R) -> Result<(), SetupError> {
        if self.applies(rules) && !self.values.contains((self.get)(rules)) {
            return Err(SetupError::BadValue(self.key(), self.values));
        }
        Ok(())
    }

    /// Whether, under `rules`, format 1 of saves has no place for it.
    #[cfg(feature = "std")]
    pub(crate) fn is_since_format_2(&self, rules: &R) -> bool {
        (self.is_since_format_2)(rules)
    }

    /// Gives `copy` the value that it has in `original`, and says whether that was a change.
    #[cfg(feature = "std")]
    pub(crate) fn copy(&self, original: &R, copy: &mut R) -> bool {
        let value = (self.get)(original);
        let is_change = (self.get)(copy) != value;
        if is_change {
            (self.set)(copy, value);
        }
        is_change
    }

    /// Moves to the next or previous value, going round at the ends.
    pub(crate) fn step(&self, rules: &mut R, forward: bool) {
        let next = self.values.step((self.get)(rules), forward);
        (self.set)(rules, next);
    }
}

/// A [`Setting`] that is one field of the rules, which is a `bool`, `u8` or `u32`:
/// `setting!(Options: house.minimum, values, "key|Label|What it does")`.
///
/// `Options` is the type of the rules, and inside their `impl` it can be `Self`. It may be left out,
/// with its colon, if that type is called `Rules`. [`Rules`](crate::Rules) has an example.
#[macro_export]
macro_rules! setting {
    ($($field:ident).+ $([$index:literal])?, $values:expr, $names:literal $(,)?) => {
        $crate::setting!(Rules: $($field).+ $([$index])?, $values, $names)
    };
    ($rules:ty: $($field:ident).+ $([$index:literal])?, $values:expr, $names:literal $(,)?) => {
        $crate::Setting::<$rules>::new(
            $crate::hal::text!($names),
            $values,
            |rules| u32::from(rules.$($field).+ $([$index])?),
            |rules, value| {
                rules.$($field).+ $([$index])? = TryFrom::try_from(value).unwrap_or_default();
            },
        )
    };
}

/// A [`Setting`] that is a field whose type is a [`TextEnum`](hal::TextEnum), with that type's texts as its
/// values: `enum_setting!(Options: house.doubling as Doubling, "key|Label|What it does")`.
#[macro_export]
macro_rules! enum_setting {
    ($rules:ty: $($field:ident).+ as $choice:ty, $names:literal $(,)?) => {
        $crate::Setting::<$rules>::new(
            $crate::hal::text!($names),
            $crate::Values::Words(<$choice as $crate::hal::TextEnum>::TEXTS),
            |rules| rules.$($field).+ as u32,
            |rules, place| {
                rules.$($field).+ = <$choice as $crate::hal::TextEnum>::VARIANTS[place as usize];
            },
        )
    };
}
