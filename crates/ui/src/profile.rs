//! What the lobby and the records know of a game.

use cabinet::{Level, Money, Rules, SetupError};

/// Options as flags spell them, such as `[("rules", "casino"), ("rounds", "10")]`.
pub type Options = &'static [(&'static str, &'static str)];

fn rules_with<R: Rules>(options: Options) -> Result<R, SetupError> {
    options.iter().try_fold(R::default(), |rules, (key, value)| rules.with(key, value))
}

/// A game's ready-made tables, its guided first game, and how its scores read. `R` is its rules.
///
/// The default is one table with the default rules, no lesson, scores in points, and levels that are rated
/// 300 apart.
#[derive(Clone, Debug)]
pub struct Profile<R> {
    presets: &'static [Preset],
    lesson: Option<Lesson>,
    scoring: fn(&R) -> Scoring,
    ratings: fn(&R, Level) -> u16,
}

impl<R> Default for Profile<R> {
    fn default() -> Self {
        const STANDARD: &[Preset] = &[Preset::new("Standard", "The usual rules", "", &[])];
        Self {
            presets: STANDARD,
            lesson: None,
            scoring: |_| Scoring::Points,
            ratings: nominal_rating,
        }
    }
}

fn nominal_rating<R>(_: &R, level: Level) -> u16 {
    match level {
        Level::Beginner => 600,
        Level::Easy => 900,
        Level::Hard => 1500,
        Level::Expert => 1800,
        _ => 1200,
    }
}

impl<R> Profile<R> {
    /// With these tables, of which the first is offered first, and is the daily game's.
    #[must_use]
    pub fn with_presets(self, presets: &'static [Preset]) -> Self {
        if presets.is_empty() { self } else { Self { presets, ..self } }
    }

    /// With a guided first game.
    #[must_use]
    pub fn with_lesson(self, lesson: Lesson) -> Self {
        Self { lesson: Some(lesson), ..self }
    }

    /// With scores that read as `scoring` says for each set of rules.
    #[must_use]
    pub fn with_scoring(self, scoring: fn(&R) -> Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// With each level's rating under each set of rules, on Elo's scale. `normal` should have 1200.
    #[must_use]
    pub fn with_ratings(self, ratings: fn(&R, Level) -> u16) -> Self {
        Self { ratings, ..self }
    }

    /// What a computer at `level` counts as in people's ratings.
    pub(crate) fn rating(&self, rules: &R, level: Level) -> u16 {
        (self.ratings)(rules, level)
    }

    /// The ready-made tables. There is at least one.
    pub fn presets(&self) -> &'static [Preset] {
        self.presets
    }

    /// The guided first game, if there is one.
    pub fn lesson(&self) -> Option<Lesson> {
        self.lesson
    }

    /// How a score reads under `rules`.
    pub fn scoring(&self, rules: &R) -> Scoring {
        (self.scoring)(rules)
    }
}

/// A ready-made table.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// What it is called.
    pub name: &'static str,
    /// What it is.
    pub about: &'static str,
    /// How long it takes.
    pub duration: &'static str,
    options: Options,
}

impl Preset {
    /// A table with a `name` of up to 16 characters, a line `about` it of up to 46, and a
    /// `duration` such as `10 min`.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        duration: &'static str,
        options: Options,
    ) -> Self {
        Self { name, about, duration, options }
    }

    /// Its rules.
    ///
    /// # Errors
    ///
    /// If its options are not those of `R`.
    pub fn rules<R: Rules>(&self) -> Result<R, SetupError> {
        rules_with(self.options)
    }
}

/// A guided first game: a few prompted moves, after which the game goes on as any other does.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    options: Options,
    /// The seed of its game.
    pub seed: u64,
    /// Its moves.
    pub prompts: &'static [Prompt],
    /// Its last words.
    pub closing: &'static str,
    pub(crate) moves_the_cursor: bool,
}

impl Lesson {
    /// One person against the usual number of computers, at their weakest level. The `seed` fixes
    /// what the `prompts` speak of, and `closing` is said once they are done.
    pub const fn new(
        options: Options,
        seed: u64,
        prompts: &'static [Prompt],
        closing: &'static str,
    ) -> Self {
        Self { options, seed, prompts, closing, moves_the_cursor: false }
    }

    /// With the cursor put on each move that it asks for, as a hint would put it.
    #[must_use]
    pub const fn moving_the_cursor(self) -> Self {
        Self { moves_the_cursor: true, ..self }
    }

    /// Its rules.
    ///
    /// # Errors
    ///
    /// If its options are not those of `R`.
    pub fn rules<R: Rules>(&self) -> Result<R, SetupError> {
        rules_with(self.options)
    }

    /// The moves that it asks for, as they are typed.
    pub fn moves(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.prompts.iter().map(|prompt| prompt.typed)
    }
}

/// One move of a [`Lesson`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Prompt {
    /// Why the move is made.
    pub why: &'static str,
    /// How to make it on the table.
    pub keys: &'static str,
    /// The move, as it is typed.
    pub typed: &'static str,
}

impl Prompt {
    /// `why` explains the move in a sentence or two, `keys` says how to make it on the table, and
    /// `typed` is the move as it is typed. No other move is taken.
    pub const fn new(why: &'static str, keys: &'static str, typed: &'static str) -> Self {
        Self { why, keys, typed }
    }
}

/// What a game's score is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// Points, or rounds won. Each name's best is kept.
    Points,
    /// Dollars that pass between the players.
    Dollars,
    /// Money against the house. What each name wins and loses adds up to a lasting bankroll.
    Casino {
        /// How many cents one unit of the score is: 1 or 100.
        cents_per_unit: u8,
        /// The dollars that each player sits down with, which the option `bank` sets.
        buy_in: u32,
    },
}

impl Scoring {
    /// A score as people read it.
    pub fn write(self, score: i32) -> String {
        match self {
            Self::Points => score.to_string(),
            Self::Casino { cents_per_unit: 1, .. } => Money::cents(score).to_string(),
            Self::Dollars | Self::Casino { .. } => Money::dollars(score).to_string(),
        }
    }

    /// The cents won from the house by a player who left with `score`.
    pub fn gain(self, score: i32) -> Option<i64> {
        let Self::Casino { cents_per_unit, buy_in } = self else { return None };
        Some(i64::from(score) * i64::from(cents_per_unit) - i64::from(buy_in) * 100)
    }
}
