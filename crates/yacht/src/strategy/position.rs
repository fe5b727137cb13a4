//! A score sheet as the solver sees it, and where each way of ending a turn leads.

use cabinet::Seat;

use crate::engine::dice::{Counts, DICE};
use crate::engine::{Categories, Category, Move, Rules, Sheet, Yacht};

/// All of a score sheet that bears on the points still to come.
///
/// ```
/// use yacht::engine::{Category, Rules};
/// use yacht::strategy::Position;
///
/// let open = [Category::Fives, Category::Yacht].into_iter().collect();
/// assert!(Position::new(&Rules::default(), open, 2, 0, false).is_ok());
/// assert!(Position::new(&Rules::default(), open, 3, 0, false).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) open: Categories,
    pub(super) turns: u8,
    /// The upper total, up to the one that earns the bonus.
    pub(super) upper: u8,
    pub(super) yacht_scored: bool,
}

/// Why no game can reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(&'static str);

/// One way to end a turn.
pub(super) struct Ending {
    pub(super) choice: Move,
    /// With any bonus.
    pub(super) points: u8,
    pub(super) next: Position,
}

impl Position {
    /// The start of a game.
    pub fn start(rules: &Rules) -> Self {
        Self { open: rules.boxes(), turns: rules.rounds(), upper: 0, yacht_scored: false }
    }

    /// A sheet with these boxes `open`, this many `turns` to play, this `upper` total, and
    /// 50 in the yacht box or not.
    ///
    /// # Errors
    ///
    /// If these contradict each other or the rules. The error says how.
    pub fn new(
        rules: &Rules,
        open: Categories,
        turns: u8,
        upper: u8,
        yacht_scored: bool,
    ) -> Result<Self, PositionError> {
        if !open.is_within(rules.boxes()) {
            return Err(PositionError("these rules have no three-same box"));
        }
        if turns > open.size() {
            return Err(PositionError("there cannot be more turns than open boxes"));
        }
        if turns < open.size() && !rules.allows_giving_up() {
            return Err(PositionError("these rules have one turn for each open box"));
        }
        if upper > rules.boxes().most_upper_points() - open.most_upper_points() {
            return Err(PositionError("the filled upper boxes cannot hold that much"));
        }
        if yacht_scored && open.has(Category::Yacht) {
            return Err(PositionError("the yacht box cannot be both open and scored"));
        }
        Ok(Self { open, turns, upper: upper.min(Sheet::BONUS_AT), yacht_scored })
    }

    /// Checks that a game under `rules` can reach it. A solver has no value for one that cannot.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn check(&self, rules: &Rules) -> Result<(), PositionError> {
        Self::new(rules, self.open, self.turns, self.upper, self.yacht_scored).map(drop)
    }

    /// The sheet of the player on turn, counting this turn as still to play.
    pub fn of(game: &Yacht) -> Self {
        Self::of_seat(game, game.seat())
    }

    /// The sheet of any seat, counting a turn that is under way as still to play.
    pub(super) fn of_seat(game: &Yacht, seat: Seat) -> Self {
        let sheet = game.sheet(seat);
        let turns_played = game.round() + u8::from(seat < game.seat());
        Self {
            open: sheet.open(),
            turns: game.rules().rounds() - turns_played,
            upper: sheet.upper().min(Sheet::BONUS_AT),
            yacht_scored: sheet.has_yacht(),
        }
    }

    /// The same, without what cannot change the points to come. So sheets that play alike are equal.
    pub(super) fn simplified(self, rules: &Rules) -> Self {
        if self.turns == 0 {
            return Self { open: Categories::NONE, turns: 0, upper: 0, yacht_scored: false };
        }
        let may_reach_bonus = self.upper < Sheet::BONUS_AT
            && self.upper + self.open.most_upper_points() >= Sheet::BONUS_AT;
        Self {
            upper: if rules.has_bonuses() && may_reach_bonus {
                self.upper
            } else {
                Sheet::BONUS_AT
            },
            yacht_scored: rules.has_bonuses() && self.yacht_scored,
            ..self
        }
    }

    /// Writes `points` in a box. The ending counts the upper bonus, but not that for another yacht.
    pub(super) fn scoring(self, rules: &Rules, category: Category, points: u8) -> Ending {
        let upper_points = if category.face().is_some() { points } else { 0 };
        let next = Self {
            open: self.open.without(category),
            turns: self.turns.saturating_sub(1),
            upper: (self.upper + upper_points).min(Sheet::BONUS_AT),
            yacht_scored: self.yacht_scored || (category == Category::Yacht && points > 0),
        };
        let reaches_bonus = self.upper < Sheet::BONUS_AT && next.upper == Sheet::BONUS_AT;
        let bonus = if rules.has_bonuses() && reaches_bonus { Sheet::UPPER_BONUS } else { 0 };
        Ending { choice: Move::Score(category), points: points + bonus, next }
    }

    /// Gives up the turn, if the rules allow that.
    pub(super) fn giving_up(self, rules: &Rules) -> Option<Ending> {
        let next = Self { turns: self.turns.saturating_sub(1), ..self };
        rules.allows_giving_up().then_some(Ending { choice: Move::GiveUp, points: 0, next })
    }

    /// Each way to end the turn with `dice`.
    pub(super) fn endings(self, rules: &Rules, dice: &Counts) -> impl Iterator<Item = Ending> {
        let is_another_yacht =
            rules.has_bonuses() && self.yacht_scored && dice.commonest().count == DICE;
        let in_boxes = self.open.filter_map(move |category| {
            let points = rules.points_of(self.open, category, dice).ok()?;
            let mut ending = self.scoring(rules, category, points);
            if is_another_yacht {
                ending.points += Sheet::YACHT_BONUS;
            }
            Some(ending)
        });
        in_boxes.chain(self.giving_up(rules))
    }
}
