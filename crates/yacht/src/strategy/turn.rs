//! The choices within one turn, weighed by a solved game.

use cabinet::{Game, Turn};
use pulp::Scalar;

use super::Solver;
use super::lattice::{LATTICE, Lanes, Sweep};
use crate::engine::{ALL_DICE, Categories, Category, Counts, Move, Rules, Sheet, Yacht};

/// All of a score sheet that bears on the points still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) open: Categories,
    pub(super) turns: u8,
    /// The upper total, up to the one that earns the bonus.
    pub(super) upper: u8,
    pub(super) yacht_scored: bool,
}

/// Why no game can reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionError(&'static str);

impl std::fmt::Display for PositionError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for PositionError {}

impl Position {
    /// The start of a game.
    pub fn start(rules: &Rules) -> Self {
        Self { open: rules.boxes(), turns: rules.rounds(), upper: 0, yacht_scored: false }
    }

    /// A sheet with these boxes `open`, this many `turns` to play, this `upper` total, and
    /// 50 in the yacht box or not.
    pub fn new(
        rules: &Rules,
        open: Categories,
        turns: u8,
        upper: u8,
        yacht_scored: bool,
    ) -> Result<Self, PositionError> {
        let filled_faces: u8 =
            rules.boxes().filter(|&category| !open.has(category)).filter_map(Category::face).sum();
        let boxes = open.count() as u8;
        Err(PositionError(match () {
            () if open.0 & !rules.boxes().0 != 0 => "these rules have no three-same box",
            () if turns > boxes => "there cannot be more turns than open boxes",
            () if turns < boxes && !rules.allows_giving_up() => {
                "these rules have one turn for each open box"
            }
            () if upper > 5 * filled_faces => "the filled upper boxes cannot hold that much",
            () if yacht_scored && open.has(Category::Yacht) => {
                "the yacht box cannot be both open and scored"
            }
            () => return Ok(Self { open, turns, upper: upper.min(Sheet::BONUS_AT), yacht_scored }),
        }))
    }

    /// The sheet of the player on turn, counting this turn as still to play.
    pub fn of(game: &Yacht) -> Self {
        let sheet = game.sheet(game.seat());
        let (turns, upper) =
            (game.rules().rounds() - game.round(), sheet.upper().min(Sheet::BONUS_AT));
        Self { open: sheet.open(), turns, upper, yacht_scored: sheet.has_yacht() }
    }

    /// What writing `points` in a box brings, the upper bonus included, and what follows.
    fn scoring(self, rules: &Rules, category: Category, points: u8) -> (u8, Self) {
        let upper = (self.upper + category.face().map_or(0, |_| points)).min(Sheet::BONUS_AT);
        let bonus = rules.has_bonuses() && upper == Sheet::BONUS_AT && self.upper < upper;
        let next = Self {
            open: self.open.without(category),
            turns: self.turns.saturating_sub(1),
            upper,
            yacht_scored: self.yacht_scored || (category == Category::Yacht && points > 0),
        };
        (points + Sheet::UPPER_BONUS * u8::from(bonus), next)
    }

    fn giving_up(self, rules: &Rules) -> Option<Self> {
        rules.allows_giving_up().then_some(Self { turns: self.turns.saturating_sub(1), ..self })
    }

    /// Each way to end the turn with `dice`: the move, its points with any bonus, and what follows.
    fn endings(self, rules: &Rules, dice: &Counts) -> impl Iterator<Item = (Move, u8, Self)> {
        let another_yacht = rules.has_bonuses() && self.yacht_scored && dice.commonest().1 == 5;
        let boxes = self.open.filter_map(move |category| {
            let points = rules.points_of(self.open, category, dice).ok()?;
            let (points, next) = self.scoring(rules, category, points);
            let bonus = Sheet::YACHT_BONUS * u8::from(another_yacht);
            Some((Move::Score(category), points + bonus, next))
        });
        boxes.chain(self.giving_up(rules).map(|next| (Move::GiveUp, 0, next)))
    }
}

impl Solver {
    /// Gives each roll the worth of its best ending.
    fn end_turn<const N: usize>(
        &self,
        position: &Position,
        rolls: &mut [Lanes<N>],
        measure: impl Fn(u8, &Position) -> [f32; N],
    ) {
        let rules = self.rules();
        rolls.fill(Lanes(position.giving_up(rules).map_or([0.0; N], |next| measure(0, &next))));
        for category in position.open {
            // Many rolls bring the same points, and measuring is the slow part.
            let mut known = [None; 64];
            for (best, &points) in rolls.iter_mut().zip(self.points(category)) {
                let worth = known[usize::from(points)].get_or_insert_with(|| {
                    let (points, next) = position.scoring(rules, category, points);
                    Lanes(measure(points, &next))
                });
                *best = best.max(Scalar, *worth);
            }
        }
        for (best, dice) in rolls.iter_mut().zip(LATTICE.five_alike()) {
            let endings = position.endings(rules, dice);
            *best = endings.fold(Lanes::splat(0.0), |best, (_, points, next)| {
                best.max(Scalar, Lanes(measure(points, &next)))
            });
        }
    }

    /// Every distinct choice, with what it is worth by each of `N` measures of how a turn ends.
    fn weigh<const N: usize>(
        &self,
        position: &Position,
        (dice, rerolls): ([u8; 5], u8),
        measure: impl Fn(u8, &Position) -> [f32; N],
    ) -> Vec<(Move, [f32; N])> {
        let counts = Counts::of(dice, 0);
        let mut options: Vec<_> = position
            .endings(self.rules(), &counts)
            .map(|(ending, points, next)| (ending, measure(points, &next)))
            .collect();
        if rerolls > 0 {
            let mut sweep = Sweep::<N>::new();
            self.end_turn(position, sweep.rolls(), measure);
            sweep.work_back(Scalar, &LATTICE, rerolls);
            let mut seen = Vec::new();
            for rerolled in 1..=ALL_DICE {
                let kept = Counts::of(dice, rerolled);
                if !seen.contains(&kept) {
                    seen.push(kept);
                    options.push((Move::Reroll(rerolled), sweep.kept(&kept).0));
                }
            }
        }
        options
    }

    /// Every distinct choice with `dice` on the table, best first, each with the mean of the
    /// points still to come. There is none if the dice are impossible or no turn is left.
    pub fn advise(&self, position: &Position, dice: [u8; 5], rerolls: u8) -> Vec<(Move, f64)> {
        if position.turns == 0 || rerolls > 2 || dice.iter().any(|face| !(1..=6).contains(face)) {
            return Vec::new();
        }
        let measure = |points, next: &_| [f32::from(points) + self.expected(next) as f32];
        let weighed = self.weigh(position, (dice, rerolls), measure);
        let mut options: Vec<_> =
            weighed.into_iter().map(|(option, [value])| (option, f64::from(value))).collect();
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        options
    }

    /// The same for the player on turn.
    pub fn options(&self, game: &Yacht) -> Vec<(Move, f64)> {
        match game.turn() {
            Turn::Seat(_) => self.advise(&Position::of(game), game.dice(), game.rerolls()),
            _ => Vec::new(),
        }
    }
}

/// On the last turn of a game against others, the choice most likely to win, a tie counting half.
/// Points decide between equals.
pub(super) fn play_to_win(solver: &Solver, game: &Yacht) -> Option<Move> {
    let (seat, position) = (game.seat(), Position::of(game));
    if seat + 1 < game.seats() || position.turns > 1 {
        return None;
    }
    let behind = (0..seat).map(|other| game.score(other)).max()? - game.score(seat);
    let measure = |points: u8, _: &_| {
        [((i32::from(points) - behind).signum() + 1) as f32 / 2.0, points.into()]
    };
    let options = solver.weigh(&position, (game.dice(), game.rerolls()), measure);
    let surest = options.iter().map(|(_, [chance, _])| *chance).fold(0.0, f32::max);
    let sure =
        options.into_iter().rev().filter(|(_, [chance, _])| *chance >= surest * (1.0 - 1e-5));
    sure.max_by(|a, b| a.1[1].total_cmp(&b.1[1])).map(|(option, _)| option)
}
