//! What an analysis has found, and what follows from that for each seat.

use core::fmt::{Display, Write};
use std::string::String;
use std::vec::Vec;

use super::verdict::Verdict;
use crate::seat::Seat;
use crate::valuation::{Grade, Measure};

/// How many of a seat's mistakes its summary lists.
const LISTED_MISTAKES: usize = 3;

/// What a position is worth to each seat.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outlook {
    /// How many moves came before the position.
    pub number: usize,
    /// The score that each seat can expect to end with.
    pub values: Vec<f64>,
    /// Each seat's chance of winning. It is empty if the game does not tell that.
    pub chances: Vec<f64>,
}

/// How well one seat played.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Performance {
    /// The mean accuracy of its choices, as a percentage; `None` if it had none to make.
    pub accuracy: Option<f64>,
    /// What its choices cost in all.
    pub cost: f64,
    /// How many of them were inaccuracies.
    pub inaccuracies: usize,
    /// How many were mistakes.
    pub mistakes: usize,
    /// How many were blunders.
    pub blunders: usize,
}

/// The verdicts on a game's choices, or on as many of them as an [`Analyst`](super::Analyst) has
/// come to.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "M: core::fmt::Display + core::str::FromStr<Err: core::fmt::Display>")
)]
pub struct Analysis<M> {
    measure: Measure,
    pub(super) verdicts: Vec<Verdict<M>>,
    pub(super) outlooks: Vec<Outlook>,
}

impl<M: Copy + PartialEq + Display> Analysis<M> {
    /// An analysis that has found nothing yet.
    pub fn new(measure: Measure) -> Self {
        Self { measure, verdicts: Vec::new(), outlooks: Vec::new() }
    }

    /// Adds what was found next.
    pub fn append(&mut self, later: Self) {
        self.verdicts.extend(later.verdicts);
        self.outlooks.extend(later.outlooks);
    }

    /// What the values are.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The verdicts, in the order of play.
    pub fn verdicts(&self) -> &[Verdict<M>] {
        &self.verdicts
    }

    /// The outlook at the start, before each choice and at the end, where the game could give one.
    pub fn outlooks(&self) -> &[Outlook] {
        &self.outlooks
    }

    /// Each seat's chance of winning in the first outlook after so many `moves` or more. It is empty if there is none.
    pub fn chances_after(&self, moves: usize) -> &[f64] {
        let earlier = self.outlooks.partition_point(|outlook| outlook.number < moves);
        self.outlooks.get(earlier).map_or(&[], |outlook| &outlook.chances)
    }

    fn verdicts_on(&self, seat: Seat) -> impl Iterator<Item = &Verdict<M>> {
        self.verdicts.iter().filter(move |verdict| verdict.seat == seat)
    }

    /// How well a seat played.
    pub fn performance(&self, seat: Seat) -> Performance {
        let mut performance = Performance::default();
        let mut accuracy_sum = 0.0;
        let mut free_choices = 0_u32;
        for verdict in self.verdicts_on(seat) {
            performance.cost += verdict.cost();
            match verdict.grade() {
                Grade::Best => {}
                Grade::Inaccuracy => performance.inaccuracies += 1,
                Grade::Mistake => performance.mistakes += 1,
                Grade::Blunder => performance.blunders += 1,
            }
            if let Some(accuracy) = verdict.accuracy() {
                accuracy_sum += accuracy;
                free_choices += 1;
            }
        }
        performance.accuracy = (free_choices > 0).then(|| accuracy_sum / f64::from(free_choices));
        performance
    }

    /// A seat's choices that were not the best, the costliest first.
    pub fn costliest(&self, seat: Seat) -> Vec<&Verdict<M>> {
        let mut faults: Vec<_> =
            self.verdicts_on(seat).filter(|verdict| verdict.grade() != Grade::Best).collect();
        faults.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        faults
    }

    /// The score that a seat could expect at the start, with perfect play.
    pub fn par(&self, seat: Seat) -> Option<f64> {
        let start = self.outlooks.first().filter(|outlook| outlook.number == 0)?;
        start.values.get(usize::from(seat)).copied()
    }

    /// How far a seat's last outlook is from par, beyond what its own choices cost.
    pub fn luck(&self, seat: Seat) -> Option<f64> {
        let last = self.outlooks.last()?.values.get(usize::from(seat))?;
        Some(last - self.par(seat)? + self.performance(seat).cost)
    }

    /// A seat's score in three parts, as in `par 220.1, luck +12.0, skill -8.1`.
    pub fn luck_and_skill(&self, seat: Seat) -> Option<String> {
        let unit = self.measure.unit();
        let par = unit.write(self.par(seat)?);
        let luck = unit.write_signed(self.luck(seat)?);
        let skill = unit.write_signed(-self.performance(seat).cost);
        Some(std::format!("par {par}, luck {luck}, skill {skill}"))
    }

    /// Lines that give a seat's costliest few choices, or say that it made none but the best.
    pub fn list_costliest(&self, seat: Seat) -> String {
        let faults = self.costliest(seat);
        if faults.is_empty() {
            return "Every choice was the best.\n".into();
        }
        let mut text = String::from("The costliest choices:\n");
        for Verdict { made, valuation, .. } in faults.into_iter().take(LISTED_MISTAKES) {
            let criticism = valuation.as_ref().and_then(|valuation| valuation.criticism(*made));
            _ = writeln!(text, "{}", criticism.unwrap_or_default());
        }
        text
    }
}
