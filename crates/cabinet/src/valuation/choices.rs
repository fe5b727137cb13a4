//! The choices of one position, and what is said of them.

use core::fmt::Write;
use std::format;
use std::string::String;
use std::vec::Vec;

use super::grade::{Grade, Thresholds};
use super::measure::Measure;
use crate::hint::Hint;

/// How many choices a hint prices besides the best.
const RUNNERS_UP: usize = 3;

/// A move, and what it is worth to the seat on turn.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "M: core::fmt::Display + core::str::FromStr<Err: core::fmt::Display>")
)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    #[cfg_attr(feature = "serde", serde(with = "crate::notation"))]
    pub chosen: M,
    /// What it is called, such as `Keep 3 3`.
    pub name: String,
    /// What it is worth. More is better.
    pub value: f64,
}

impl<M> Choice<M> {
    /// A choice whose `name` starts with a capital, and has about 20 characters at most.
    pub fn new(chosen: M, name: impl Into<String>, value: f64) -> Self {
        Self { chosen, name: name.into(), value }
    }
}

/// The choices of the seat on turn, best first.
///
/// ```
/// use cabinet::{Choice, Grade, Measure, Thresholds, Unit, Valuation};
///
/// let measure = Measure::new(Unit::Dollars, "Expected gain");
/// let choices = [Choice::new('s', "Stand", -5.4), Choice::new('h', "Hit", -4.1)];
/// let valuation = Valuation::new(measure, Thresholds::new(0.05, 0.5, 2.0), choices)
///     .unwrap()
///     .in_position("Hard 16 against a 7");
/// assert_eq!(valuation.grade('s'), Some(Grade::Mistake));
/// assert_eq!(valuation.remark('s').unwrap(), "Hard 16 against a 7: Stand cost $1.30. Best: Hit.");
/// assert_eq!(valuation.remark('h'), None);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "M: core::fmt::Display + core::str::FromStr<Err: core::fmt::Display>")
)]
pub struct Valuation<M> {
    measure: Measure,
    thresholds: Thresholds,
    /// There is at least one.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::reading::at_least_one"))]
    choices: Vec<Choice<M>>,
    position: String,
    reason: String,
}

impl<M: Copy + PartialEq> Valuation<M> {
    /// These `choices`, in any order; of equals, the first stays first. A value that is not finite
    /// is left out, and if no choice is left there is no valuation.
    pub fn new(
        measure: Measure,
        thresholds: Thresholds,
        choices: impl IntoIterator<Item = Choice<M>>,
    ) -> Option<Self> {
        let mut choices: Vec<_> =
            choices.into_iter().filter(|choice| choice.value.is_finite()).collect();
        choices.sort_by(|a, b| b.value.partial_cmp(&a.value).unwrap_or(core::cmp::Ordering::Equal));
        choices.first()?;
        Some(Self { measure, thresholds, choices, position: String::new(), reason: String::new() })
    }

    /// With a few words that name the position, such as `Soft 18 against a 9`.
    #[must_use]
    pub fn in_position(self, position: impl Into<String>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// With a short sentence on why the best choice is the best.
    #[must_use]
    pub fn because(self, reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), ..self }
    }

    /// With only the `count` best choices, and `made` wherever it stands.
    #[must_use]
    pub fn shortened(mut self, count: usize, made: M) -> Self {
        let mut place = 0;
        self.choices.retain(|choice| {
            place += 1;
            place <= count.max(1) || choice.chosen == made
        });
        self.choices.shrink_to_fit();
        self
    }

    /// What the values are.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The costs at which grades change.
    pub fn thresholds(&self) -> Thresholds {
        self.thresholds
    }

    /// The choices, best first. There is at least one.
    pub fn choices(&self) -> &[Choice<M>] {
        &self.choices
    }

    /// The best choice.
    pub fn best(&self) -> &Choice<M> {
        &self.choices[0]
    }

    /// The words that name the position. They may be empty.
    pub fn position(&self) -> &str {
        &self.position
    }

    /// Why the best choice is the best. It may be empty.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The choice that makes this move, if it is listed.
    pub fn find(&self, made: M) -> Option<&Choice<M>> {
        self.choices.iter().find(|choice| choice.chosen == made)
    }

    /// How much less a move is worth than the best, if it is listed. It is never negative.
    pub fn cost(&self, made: M) -> Option<f64> {
        Some((self.best().value - self.find(made)?.value).abs())
    }

    /// How good a move is, if it is listed.
    pub fn grade(&self, made: M) -> Option<Grade> {
        Some(self.thresholds.grade(self.cost(made)?))
    }

    /// The best choice with its value, what the next best would cost, and the reason.
    pub fn hint(&self) -> Hint<M> {
        let unit = self.measure.unit();
        let best = self.best();
        let mut detail = format!("{}\t{}\n", self.measure.meaning(), unit.write(best.value));
        for other in self.choices.iter().skip(1).take(RUNNERS_UP) {
            _ = writeln!(detail, "{}\tcosts {}", other.name, unit.write(best.value - other.value));
        }
        if !self.reason.is_empty() {
            _ = writeln!(detail, "{}", self.reason);
        }
        Hint::explained(best.chosen, detail)
    }

    /// Sentences that give the position, what a move cost and the best choice. There are none for a
    /// move that is as good as the best, or is not listed.
    pub fn criticism(&self, made: M) -> Option<String> {
        self.grade(made).filter(|&grade| grade != Grade::Best)?;
        let name = &self.find(made)?.name;
        let cost = self.measure.unit().write_cost(self.cost(made)?);
        let colon = if self.position.is_empty() { "" } else { ": " };
        Some(format!("{}{colon}{name} cost {cost}. Best: {}.", self.position, self.best().name))
    }

    /// What a coach says of a move: the [criticism](Self::criticism) and then the reason. A cost
    /// that would print as zero is not worth a word.
    pub fn remark(&self, made: M) -> Option<String> {
        self.cost(made).filter(|&cost| cost >= self.measure.unit().least_printed())?;
        let criticism = self.criticism(made)?;
        Some(if self.reason.is_empty() { criticism } else { criticism + " " + &self.reason })
    }
}
