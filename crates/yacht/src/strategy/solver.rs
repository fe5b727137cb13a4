//! The best mean score from every position, by working back from the end of the game.

use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use super::lattice::{LATTICE, Lanes, Lattice, ROLLS, Sweep};
use super::turn::Position;
use crate::engine::{Categories, Category, Rules, Sheet};

/// Sixteen fill the widest vector, and a sweep of them fits the first-level cache.
const LANES: usize = 16;
const SETS: usize = 1 << 13;
const UPPER_TOTALS: usize = Sheet::BONUS_AT as usize + 1;
const TURNS: usize = 14;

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
    /// With bonuses, a row of upper totals for each set of open boxes, and again with a yacht
    /// scored; the upper bonus counts as paid at the end. Without, a row of sets for each number
    /// of turns left.
    values: Vec<f32>,
    /// For each box, the points of each roll, joker aside.
    points: [[u8; ROLLS]; 13],
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}

fn row_of(open: Categories, yacht_scored: bool) -> usize {
    (usize::from(yacht_scored) * SETS + usize::from(open.0)) * UPPER_TOTALS
}

impl Solver {
    /// Solves `rules` on rayon's current pool of threads.
    pub fn new(rules: Rules) -> Self {
        Self::on(rules, Arch::new())
    }

    fn on(rules: Rules, arch: Arch) -> Self {
        let mut points = [[0; ROLLS]; 13];
        for category in rules.boxes() {
            for (points, roll) in points[category as usize].iter_mut().zip(LATTICE.rolls()) {
                *points = rules.points_of(rules.boxes(), category, roll).unwrap_or(0);
            }
        }
        let size = if rules.has_bonuses() { 2 * SETS * UPPER_TOTALS } else { TURNS * SETS };
        let mut solver = Self { rules, values: vec![0.0; size], points };
        if rules.has_bonuses() {
            solver.solve_with_bonuses(arch);
        } else {
            solver.solve_without_bonuses(arch);
        }
        solver
    }

    /// The rules solved.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The mean of the points still to come, at the start of a turn, under the best play.
    pub fn expected(&self, position: &Position) -> f64 {
        let Position { open, turns, upper, yacht_scored } = *position;
        if !self.rules.has_bonuses() {
            return self.values[usize::from(turns) * SETS + usize::from(open.0)].into();
        }
        let value = self.values[row_of(open, yacht_scored) + usize::from(upper)];
        f64::from(value) - if upper == Sheet::BONUS_AT { Sheet::UPPER_BONUS.into() } else { 0.0 }
    }

    pub(super) fn points(&self, category: Category) -> &[u8; ROLLS] {
        &self.points[category as usize]
    }

    fn sets(&self) -> impl Iterator<Item = Categories> + use<> {
        let boxes = self.rules.boxes().0;
        (0..=boxes).filter(move |set| set & !boxes == 0).map(Categories)
    }

    /// A turn given up leaves the same boxes open, so the lanes are different sets of boxes.
    fn solve_without_bonuses(&mut self, arch: Arch) {
        for turns in 1..=u32::from(self.rules.rounds()) {
            let spare_boxes = self.rules.allows_giving_up();
            let wanted = |set: &Categories| {
                set.0.count_ones() == turns || spare_boxes && set.0.count_ones() > turns
            };
            let sets: Vec<_> = self.sets().filter(wanted).collect();
            let later = &self.values[(turns as usize - 1) * SETS..][..SETS];
            let solve = |sweep: &mut Box<_>, sets| {
                arch.dispatch(BoxLanes { solver: self, later, sets, sweep })
            };
            let solved: Vec<_> =
                sets.par_chunks(LANES).map_init(|| Box::new(Sweep::new()), solve).collect();
            for (set, value) in sets.iter().zip(solved.iter().flat_map(|lanes| lanes.0)) {
                self.values[turns as usize * SETS + usize::from(set.0)] = value;
            }
        }
    }

    /// The lanes are upper-section totals.
    fn solve_with_bonuses(&mut self, arch: Arch) {
        for yacht_scored in [false, true] {
            self.values[row_of(Categories(0), yacht_scored) + UPPER_TOTALS - 1] =
                Sheet::UPPER_BONUS.into();
        }
        for turns in 1..=13 {
            let states: Vec<_> = (self.sets().filter(|set| set.0.count_ones() == turns))
                .flat_map(|open| [(open, false), (open, true)])
                .filter(|&(open, yacht_scored)| !(yacht_scored && open.has(Category::Yacht)))
                .collect();
            let solve = |sweep: &mut Box<_>, &(open, yacht_scored): &_| {
                arch.dispatch(UpperLanes { solver: self, open, yacht_scored, sweep })
            };
            let rows: Vec<_> =
                states.par_iter().map_init(|| Box::new(Sweep::new()), solve).collect();
            for (&(open, yacht_scored), row) in states.iter().zip(rows) {
                self.values[row_of(open, yacht_scored)..][..UPPER_TOTALS].copy_from_slice(&row);
            }
        }
    }
}

/// Lets each roll take a box, if that is better than what it has.
#[inline(always)]
fn offer(simd: impl Simd, rolls: &mut [Lanes<LANES>], points: &[u8; ROLLS], then: Lanes<LANES>) {
    for (roll, &points) in rolls.iter_mut().zip(points) {
        *roll = roll.max(simd, then.plus(simd, Lanes::splat(points.into())));
    }
}

struct BoxLanes<'a> {
    solver: &'a Solver,
    later: &'a [f32],
    sets: &'a [Categories],
    sweep: &'a mut Sweep<LANES>,
}

impl WithSimd for BoxLanes<'_> {
    type Output = Lanes<LANES>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        let Self { solver, later, sets, sweep } = self;
        let after = |choice: Option<Category>| {
            let mut lanes = Lanes::splat(f32::MIN);
            for (lane, &open) in lanes.0.iter_mut().zip(sets) {
                if choice.map_or(solver.rules.allows_giving_up(), |category| open.has(category)) {
                    *lane = later
                        [usize::from(choice.map_or(open, |category| open.without(category)).0)];
                }
            }
            lanes
        };
        sweep.rolls().fill(after(None).max(simd, Lanes::splat(0.0)));
        for category in solver.rules.boxes() {
            offer(simd, sweep.rolls(), solver.points(category), after(Some(category)));
        }
        sweep.work_back(simd, &LATTICE, 3)
    }
}

struct UpperLanes<'a> {
    solver: &'a Solver,
    open: Categories,
    yacht_scored: bool,
    sweep: &'a mut Sweep<LANES>,
}

impl UpperLanes<'_> {
    /// The points of a box and all that follows, for upper totals from `first`.
    #[inline(always)]
    fn after(&self, simd: impl Simd, category: Category, points: u8, first: usize) -> Lanes<LANES> {
        let scored = self.yacht_scored || (category == Category::Yacht && points > 0);
        let row =
            &self.solver.values[row_of(self.open.without(category), scored)..][..UPPER_TOTALS];
        let first = first + if category.face().is_some() { points.into() } else { 0 };
        let later = match row.get(first..).and_then(|rest| rest.first_chunk()) {
            Some(lanes) => *lanes,
            None => std::array::from_fn(|lane| row[(first + lane).min(UPPER_TOTALS - 1)]),
        };
        Lanes(later).plus(simd, Lanes::splat(points.into()))
    }

    #[inline(always)]
    fn solve(&mut self, simd: impl Simd, lattice: &Lattice, first: usize) -> Lanes<LANES> {
        self.sweep.rolls().fill(Lanes::splat(0.0));
        for category in self.open {
            if let Some(face) = category.face() {
                let mut by_count = [Lanes::splat(0.0); 8];
                for count in 0..5 {
                    by_count[usize::from(count)] = self.after(simd, category, count * face, first);
                }
                for (roll, dice) in self.sweep.rolls().iter_mut().zip(lattice.rolls()) {
                    *roll = roll.max(simd, by_count[usize::from(dice.0[category as usize] % 8)]);
                }
            } else {
                let then = self.after(simd, category, 0, first);
                offer(simd, self.sweep.rolls(), self.solver.points(category), then);
            }
        }
        let bonus = Lanes::splat(if self.yacht_scored { Sheet::YACHT_BONUS.into() } else { 0.0 });
        for (at, dice) in lattice.five_alike().iter().enumerate() {
            let mut best = Lanes::splat(0.0);
            for category in self.open {
                if let Ok(points) = self.solver.rules.points_of(self.open, category, dice) {
                    best = best.max(simd, self.after(simd, category, points, first));
                }
            }
            self.sweep.rolls()[at] = best.plus(simd, bonus);
        }
        self.sweep.work_back(simd, lattice, 3)
    }
}

impl WithSimd for UpperLanes<'_> {
    type Output = [f32; UPPER_TOTALS];

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) -> Self::Output {
        let to_come = 5 * self.open.filter_map(Category::face).map(usize::from).sum::<usize>();
        let highest = (5 * 21 - to_come).min(UPPER_TOTALS - 1);
        // From this total down the bonus is out of reach, so all are worth the same.
        let hopeless = (UPPER_TOTALS - 2).saturating_sub(to_come).min(highest);
        let mut row = [0.0; UPPER_TOTALS];
        for first in (hopeless..=highest).step_by(LANES) {
            let first = first.min(UPPER_TOTALS - LANES);
            row[first..first + LANES].copy_from_slice(&self.solve(simd, &LATTICE, first).0);
        }
        let floor = row[hopeless];
        row[..hopeless].fill(floor);
        row
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::RuleSet;

    #[test]
    fn the_portable_fallback_gives_the_same_bits() {
        for rules in [RuleSet::House, RuleSet::Yahtzee].map(Rules::from) {
            assert!(Solver::new(rules).values == Solver::on(rules, Arch::Scalar).values);
        }
    }
}
