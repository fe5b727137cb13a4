use hal::{Ink, Text, put};

/// The values that a [`Setting`] can take.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Values {
    /// A list written `one|two|three`. The value is a place in it.
    Words(Text),
    /// Any number from the first of these to the last. The menu steps through them.
    Numbers(&'static [u32]),
}

/// One option of the rules `R`.
#[derive(Clone, Copy, Debug)]
pub struct Setting<R> {
    /// Its key, label and explanation, written `key|Label|What it does`.
    names: Text,
    values: Values,
    get: fn(&R) -> u32,
    set: fn(&mut R, u32),
    applies: fn(&R) -> bool,
}

impl<R> Setting<R> {
    /// An option. `names` is `key|Label|What it does`, and `set` is only given valid values.
    pub const fn new(
        names: Text,
        values: Values,
        get: fn(&R) -> u32,
        set: fn(&mut R, u32),
    ) -> Self {
        Self { names, values, get, set, applies: |_| true }
    }

    /// Limits the option to some rule sets.
    #[must_use]
    pub const fn only_if(mut self, applies: fn(&R) -> bool) -> Self {
        self.applies = applies;
        self
    }

    /// Its name as a flag and in saves.
    pub fn key(&self) -> Text {
        self.names.part(0)
    }

    /// Its name in the setup menu.
    pub fn label(&self) -> Text {
        self.names.part(1)
    }

    /// What it does, in a line.
    pub fn about(&self) -> Text {
        self.names.part(2)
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
        let value = (self.get)(rules);
        match self.values {
            Values::Words(words) => put!(out, words.part(value as u8)),
            Values::Numbers(_) => put!(out, value),
        }
    }

    /// Sets it from text.
    pub fn read(&self, rules: &mut R, text: &str) -> Result<(), crate::SetupError> {
        let value = match self.values {
            Values::Words(words) => words.position(text).map(u32::from),
            Values::Numbers(steps) => (text.trim_start_matches('$').parse().ok())
                .filter(|value| steps.first() <= Some(value) && Some(value) <= steps.last()),
        };
        if !self.applies(rules) {
            return Err(crate::SetupError::NotInTheseRules(self.key()));
        }
        (self.set)(rules, value.ok_or(crate::SetupError::BadValue(self.key(), self.values))?);
        Ok(())
    }

    /// Moves to the next or previous value, going round at the ends.
    pub(crate) fn step(&self, rules: &mut R, forward: bool) {
        let now = (self.get)(rules);
        let next = match self.values {
            Values::Words(words) => crate::cycle(now as u8, words.parts() as u8, forward).into(),
            Values::Numbers(steps) if forward => {
                *steps.iter().find(|&&step| step > now).or(steps.first()).unwrap_or(&now)
            }
            Values::Numbers(steps) => {
                *steps.iter().rfind(|&&step| step < now).or(steps.last()).unwrap_or(&now)
            }
        };
        (self.set)(rules, next);
    }
}

/// A [`Setting`] that is one field of the rules, which is a `bool`, `u8` or `u32`:
/// `setting!(house.minimum, values, "key|Label|What it does")`.
#[macro_export]
macro_rules! setting {
    ($($field:ident).+ $([$index:literal])?, $values:expr, $names:literal) => {
        $crate::Setting::<Rules>::new(
            hal::text!($names),
            $values,
            |rules| u32::from(rules.$($field).+ $([$index])?),
            |rules, value| rules.$($field).+ $([$index])? = TryFrom::try_from(value).unwrap_or_default(),
        )
    };
}

impl core::fmt::Display for Values {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match *self {
            Self::Numbers([first, .., last]) => write!(f, "a whole number from {first} to {last}"),
            Self::Numbers(only) => write!(f, "{only:?}"),
            Self::Words(words) => (0..words.parts()).try_for_each(|at| {
                let joint = if at + 1 == words.parts() { " or " } else { ", " };
                write!(f, "{}{}", if at == 0 { "" } else { joint }, words.part(at as u8))
            }),
        }
    }
}
