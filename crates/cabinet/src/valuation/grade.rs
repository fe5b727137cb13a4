//! How bad a cost is.

use hal::{TextEnum, text_enum};

text_enum! {
    /// How good a choice was, best first.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Grade {
        /// The best, or as good.
        Best => "best",
        /// It cost something.
        Inaccuracy => "inaccuracy",
        /// It cost enough to be marked.
        Mistake => "mistake",
        /// It cost a great deal.
        Blunder => "blunder",
    }
}

hal::named_by_text!(Grade);

impl Grade {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.text().as_str()
    }

    /// Its sign, as in chess: nothing, `?!`, `?` or `??`.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Best => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// The costs at which a choice's [`Grade`] changes. They may differ from one position to the next,
/// as with the size of a bet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Thresholds {
    negligible: f64,
    mistake: f64,
    blunder: f64,
}

impl Thresholds {
    /// A cost up to `negligible` is as good as none. One of `mistake` or more is a mistake, and one
    /// of `blunder` or more is a blunder.
    pub const fn new(negligible: f64, mistake: f64, blunder: f64) -> Self {
        Self { negligible, mistake, blunder }
    }

    /// The grade of a choice that cost so much.
    pub fn grade(self, cost: f64) -> Grade {
        if cost >= self.blunder && cost > self.negligible {
            Grade::Blunder
        } else if cost >= self.mistake && cost > self.negligible {
            Grade::Mistake
        } else if cost > self.negligible {
            Grade::Inaccuracy
        } else {
            Grade::Best
        }
    }

    /// A choice's accuracy, as a percentage: 100 for the best, and halved by each mistake's worth
    /// of cost.
    pub fn accuracy(self, cost: f64) -> f64 {
        match self.grade(cost) {
            Grade::Best => 100.0,
            _ => 100.0 * 0.5_f64.powf(cost / self.mistake),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistakes_worth_of_cost_halves_the_accuracy() {
        let thresholds = Thresholds::new(0.1, 2.0, 4.0);
        let costs = [0.1, 1.0, 2.0, 4.0];
        let grades = [Grade::Best, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
        assert_eq!(costs.map(|cost| thresholds.grade(cost)), grades);
        assert_eq!(costs.map(|cost| thresholds.accuracy(cost).round()), [100.0, 71.0, 50.0, 25.0]);
    }

    #[test]
    fn with_nothing_at_stake_a_free_choice_is_the_best() {
        assert_eq!(Thresholds::new(0.0, 0.0, 0.0).accuracy(0.0), 100.0);
    }
}
