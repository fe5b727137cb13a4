//! The choices within one turn, valued by a solved game.
//!
//! The solver keeps only what each position is worth at the start of a turn. A choice in the middle of one is valued
//! afresh: every final roll is given the value of its best ending, and a [`Sweep`] works back from there.
//!
//! What an ending is worth is a parameter, called a measure. The usual one is its points plus the mean of those still
//! to come. Playing to win takes two measures at once, one in each lane of the sweep.

use cabinet::{Game, Turn};
use pulp::{Scalar, Simd};

use super::position::{Ending, Position};
use super::solver::Solver;
use super::solver::lanes::Lanes;
use super::solver::lattice::LATTICE;
use super::solver::sweep::Sweep;
use crate::engine::dice::{self, Counts, REROLLS};
use crate::engine::{ALL_DICE, Move, Yacht};

/// Every box scores less than this.
const POINTS_LIMIT: usize = 64;

/// A choice, and what it is worth by each of `N` measures.
pub(super) struct Valued<const N: usize> {
    pub(super) choice: Move,
    pub(super) values: [f32; N],
}

/// A solver was asked about a game under rules that it has not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the solver was made for other rules than this game's")]
#[non_exhaustive]
pub struct OtherRules;

impl Solver {
    /// Every distinct choice with `dice` on the table, best first, each with the mean of the
    /// points still to come. There is none if the dice are impossible, no turn is left, or the
    /// position [cannot arise](Position::check) under the rules that were solved.
    ///
    /// ```
    /// use yacht::engine::{Category, Move, Rules};
    /// use yacht::strategy::{Position, Solver};
    ///
    /// let solver = Solver::new(Rules::default());
    /// let choices = solver.advise(&Position::start(solver.rules()), [6; 5], 2);
    /// let (best, _points_to_come) = choices[0];
    /// assert_eq!(best, Move::Score(Category::Yacht));
    /// ```
    pub fn advise(&self, position: &Position, dice: [u8; 5], rerolls: u8) -> Vec<(Move, f64)> {
        if position.check(self.rules()).is_err() {
            return Vec::new();
        }
        if position.turns == 0 || rerolls > REROLLS || !dice::are_possible(dice) {
            return Vec::new();
        }
        let points_to_come = |ending: &Ending| [self.points_to_come(ending)];
        let mut choices: Vec<_> = self
            .value_choices(position, dice, rerolls, points_to_come)
            .into_iter()
            .map(|Valued { choice, values: [points] }| (choice, f64::from(points)))
            .collect();
        choices.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        choices
    }

    /// The same for the player on turn. There is none if no player is.
    ///
    /// A game under other rules is answered by solving those too, which is slow the first time.
    /// [`try_options`](Self::try_options) refuses it.
    pub fn options(&self, game: &Yacht) -> Vec<(Move, f64)> {
        match game.turn() {
            Turn::Seat(_) => {
                self.of_rules(game.rules()).advise(&Position::of(game), game.dice(), game.rerolls())
            }
            Turn::Chance | Turn::Over => Vec::new(),
        }
    }

    /// As [`options`](Self::options), for a game under the rules that were solved.
    ///
    /// # Errors
    ///
    /// If it is under others.
    pub fn try_options(&self, game: &Yacht) -> Result<Vec<(Move, f64)>, OtherRules> {
        if game.rules() == self.rules() { Ok(self.options(game)) } else { Err(OtherRules) }
    }

    /// An ending's points, and the mean of those after it.
    pub(super) fn points_to_come(&self, ending: &Ending) -> f32 {
        f32::from(ending.points) + self.expected(&ending.next) as f32
    }

    /// Every distinct choice: first the ways to end the turn, and then the re-rolls.
    pub(super) fn value_choices<const N: usize>(
        &self,
        position: &Position,
        dice: [u8; 5],
        rerolls: u8,
        measure: impl Fn(&Ending) -> [f32; N],
    ) -> Vec<Valued<N>> {
        let counts = Counts::of(dice);
        let mut choices: Vec<_> = position
            .endings(self.rules(), &counts)
            .map(|ending| Valued { choice: ending.choice, values: measure(&ending) })
            .collect();
        if rerolls == 0 {
            return choices;
        }
        let mut sweep = Sweep::<N>::new();
        self.value_final_rolls(Scalar, position, sweep.rolls(), measure);
        sweep.work_back(Scalar, &LATTICE, rerolls);
        // Re-rolls that keep the same faces are one choice.
        let mut seen = Vec::new();
        for rerolled in 1..=ALL_DICE {
            let kept = Counts::kept(dice, rerolled);
            if !seen.contains(&kept) {
                seen.push(kept);
                let Lanes(values) = sweep.value_of_keeping(&kept);
                choices.push(Valued { choice: Move::Reroll(rerolled), values });
            }
        }
        choices
    }

    /// Gives each roll the value of its best ending.
    #[inline(always)]
    pub(super) fn value_final_rolls<const N: usize>(
        &self,
        simd: impl Simd,
        position: &Position,
        rolls: &mut [Lanes<N>],
        mut measure: impl FnMut(&Ending) -> [f32; N],
    ) {
        let rules = self.rules();
        let mut value_of = |ending: Ending| Lanes(measure(&ending));
        rolls.fill(position.giving_up(rules).map_or(Lanes::ZERO, &mut value_of));
        for category in position.open {
            // Many rolls bring the same points, and measuring is the slow part.
            let mut value_by_points = [None; POINTS_LIMIT];
            for (best, &points) in rolls.iter_mut().zip(self.box_points().of(category)) {
                let value = value_by_points[usize::from(points)]
                    .get_or_insert_with(|| value_of(position.scoring(rules, category, points)));
                *best = best.max(simd, *value);
            }
        }
        if !rules.has_bonuses() {
            return;
        }
        // Five alike may be a joker, or earn a bonus.
        for (best, dice) in rolls.iter_mut().zip(LATTICE.five_alike()) {
            *best = Lanes::ZERO;
            for ending in position.endings(rules, dice) {
                *best = best.max(simd, value_of(ending));
            }
        }
    }
}
