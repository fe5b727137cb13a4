//! The options that a game is played under.

use core::fmt::Debug;
use core::ops::RangeInclusive;

use hal::Text;

use crate::setting::Setting;
use crate::setup_error::SetupError;

/// A game's options. The default value is the default game.
///
/// ```
/// use std::ops::RangeInclusive;
///
/// use cabinet::{Rules, Setting, Values, setting};
///
/// #[derive(Clone, Copy, Debug, Default, PartialEq)]
/// struct Options {
///     jokers: u8,
/// }
///
/// impl Rules for Options {
///     const SETTINGS: &'static [Setting<Self>] =
///         &[setting!(Self: jokers, Values::Numbers(&[0, 2, 4]), "jokers|Jokers|How many are wild")];
///
///     fn seats(&self) -> RangeInclusive<u8> {
///         2..=4
///     }
/// }
///
/// assert_eq!(Options::default().with("jokers", "3")?, Options { jokers: 3 });
/// let refusal = Options::default().with("jokers", "5").unwrap_err();
/// assert_eq!(refusal.to_string(), "jokers must be a whole number from 0 to 4");
/// # Ok::<(), cabinet::SetupError>(())
/// ```
pub trait Rules: Copy + Default + PartialEq + Debug + 'static {
    /// The options. This one table makes the setup menu, the flags and the header of a save.
    /// Options are applied in this order, so the rule set comes first.
    const SETTINGS: &'static [Setting<Self>];

    /// How many may play.
    fn seats(&self) -> RangeInclusive<u8>;

    /// How many play unless told otherwise.
    fn usual_seats(&self) -> u8 {
        let (least, most) = self.seats().into_inner();
        2.min(most).max(least)
    }

    /// The same rules with one option changed, named and spelled as its flag is.
    ///
    /// # Errors
    ///
    /// If these rules have no such option, or the option does not take `value`.
    fn with(mut self, key: &str, value: &str) -> Result<Self, SetupError> {
        let setting = Self::SETTINGS.iter().find(|setting| setting.key().is(key));
        let setting = setting.ok_or(SetupError::UnknownOption)?;
        setting.read(&mut self, value)?;
        Ok(self)
    }

    /// The same rules, if they are ones that flags could give and a save could hold.
    ///
    /// # Errors
    ///
    /// If an option is out of its range, or the options conflict.
    fn checked(self) -> Result<Self, SetupError> {
        for setting in Self::SETTINGS {
            setting.check(&self)?;
        }
        match self.conflict() {
            Some(conflict) => Err(SetupError::Conflict(conflict)),
            None => Ok(self),
        }
    }

    /// Why these options cannot go together, if they cannot.
    fn conflict(&self) -> Option<Text> {
        None
    }
}
