//! The best mean score from every position, by working back from the end of the game.
//!
//! A position with no turn left is worth nothing. Any other is worth one turn played as well as it can be, where each
//! way of ending the turn is worth its points plus the value of a position with one turn fewer. So the positions are
//! solved in layers, by the number of turns left, and those of one layer in parallel.
//!
//! The work of one turn is the same in every position, and only the values that go in differ. So a [`sweep`] over the
//! [`lattice`] of sets of dice solves 16 positions at once, one in each of the vector [`lanes`]. Which 16 go together
//! depends on the rules: see [`with_bonuses`] and [`without_bonuses`].

mod box_points;
pub(super) mod lanes;
pub(super) mod lattice;
pub(super) mod sweep;
mod with_bonuses;
mod without_bonuses;

use std::sync::OnceLock;

use pulp::Arch;

use self::box_points::BoxPoints;
use super::curve::Curves;
use super::position::Position;
use crate::engine::Rules;

/// The exact solution of one rule set, for a player alone.
///
/// ```
/// use yacht::engine::Rules;
/// use yacht::strategy::{Position, Solver};
///
/// let solver = Solver::new(Rules::default());
/// let expected = solver.expected(&Position::start(solver.rules()));
/// assert!((expected - 220.964).abs() < 0.001);
/// ```
pub struct Solver {
    rules: Rules,
    box_points: BoxPoints,
    solution: Solution,
    curves: Curves,
    /// The solver of the first other rules that it was asked about, which may have another in turn.
    next: OnceLock<Box<Self>>,
}

#[derive(PartialEq)]
enum Solution {
    WithBonuses(with_bonuses::Values),
    WithoutBonuses(without_bonuses::Values),
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}

impl Solver {
    /// Solves `rules` on rayon's current pool of threads.
    pub fn new(rules: Rules) -> Self {
        Self::with_instructions(rules, Arch::new())
    }

    /// Solves `rules` with the vector instructions of `arch`.
    fn with_instructions(rules: Rules, arch: Arch) -> Self {
        let box_points = BoxPoints::new(&rules);
        let solution = if rules.has_bonuses() {
            Solution::WithBonuses(with_bonuses::solve(&rules, &box_points, arch))
        } else {
            Solution::WithoutBonuses(without_bonuses::solve(&rules, &box_points, arch))
        };
        Self { rules, box_points, solution, curves: Curves::default(), next: OnceLock::new() }
    }

    /// The rules solved.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The mean of the points still to come, at the start of a turn, under the best play.
    pub fn expected(&self, position: &Position) -> f64 {
        match &self.solution {
            Solution::WithBonuses(values) => values.expected(position),
            Solution::WithoutBonuses(values) => values.expected(position),
        }
    }

    /// This solver, or one that it keeps for other rules.
    pub(super) fn of_rules(&self, rules: &Rules) -> &Self {
        if *rules == self.rules {
            return self;
        }
        // Solved before the cell is taken, as rayon may run another caller on this thread meanwhile.
        let next = self.next.get().unwrap_or_else(|| {
            let solver = Box::new(Self::new(*rules));
            self.next.get_or_init(|| solver)
        });
        next.of_rules(rules)
    }

    pub(super) fn curves(&self) -> &Curves {
        &self.curves
    }

    pub(super) fn box_points(&self) -> &BoxPoints {
        &self.box_points
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::RuleSet;

    #[test]
    fn the_portable_fallback_gives_the_same_bits() {
        for rules in [RuleSet::House, RuleSet::Yahtzee].map(Rules::from) {
            let portable = Solver::with_instructions(rules, Arch::Scalar);
            assert!(Solver::new(rules).solution == portable.solution);
        }
    }
}
