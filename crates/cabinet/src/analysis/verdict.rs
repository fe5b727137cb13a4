//! One choice of a game, judged.

use core::fmt::Display;
use std::string::{String, ToString};

use crate::seat::Seat;
use crate::valuation::{Grade, Valuation};

/// A choice that was made, beside the best ones.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "M: core::fmt::Display + core::str::FromStr<Err: core::fmt::Display>")
)]
#[non_exhaustive]
pub struct Verdict<M> {
    /// How many moves came before it, rolls and cards included.
    pub number: usize,
    /// Who made it.
    pub seat: Seat,
    /// The move.
    #[cfg_attr(feature = "serde", serde(with = "crate::notation"))]
    pub made: M,
    /// The best few choices and the one that was made; `None` if there was nothing to weigh.
    pub valuation: Option<Valuation<M>>,
}

impl<M: Copy + PartialEq + Display> Verdict<M> {
    /// How much less it was worth than the best. It is never negative.
    pub fn cost(&self) -> f64 {
        self.valuation.as_ref().and_then(|valuation| valuation.cost(self.made)).unwrap_or(0.0)
    }

    /// How good it was.
    pub fn grade(&self) -> Grade {
        let grade = self.valuation.as_ref().and_then(|valuation| valuation.grade(self.made));
        grade.unwrap_or(Grade::Best)
    }

    /// The best move, which is the one that was made if that cost nothing.
    pub fn best(&self) -> M {
        match &self.valuation {
            Some(valuation) if self.cost() > 0.0 => valuation.best().chosen,
            _ => self.made,
        }
    }

    /// What the move is called.
    pub fn name(&self) -> String {
        match self.valuation.as_ref().and_then(|valuation| valuation.find(self.made)) {
            Some(choice) => choice.name.clone(),
            None => {
                let mut notation = self.made.to_string();
                if let Some(first) = notation.get_mut(..1) {
                    first.make_ascii_uppercase();
                }
                notation
            }
        }
    }

    /// Its accuracy as a percentage; `None` if there was no other choice.
    pub fn accuracy(&self) -> Option<f64> {
        let valuation =
            self.valuation.as_ref().filter(|valuation| valuation.choices().len() > 1)?;
        Some(valuation.thresholds().accuracy(self.cost()))
    }
}
