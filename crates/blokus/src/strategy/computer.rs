//! The computer player, which hands each level to its method.

#[cfg(feature = "std")]
use std::{num::NonZeroUsize, time::Duration};

#[cfg(feature = "std")]
use cabinet::{Hint, Measure, Valuation};
use cabinet::{Level, Strategy, Thought};

#[cfg(feature = "std")]
use super::expert::choice::{self, board_in_play};
#[cfg(feature = "std")]
use super::expert::outlook::Candidate;
use super::rule_of_thumb;
#[cfg(feature = "std")]
use super::valuation;
#[cfg(feature = "std")]
use crate::engine::Rules;
use crate::engine::{Blokus, Board, Colour, Move, Placement};

#[cfg(feature = "std")]
const USUAL_MOVE_TIME: Duration = Duration::from_millis(1500);

/// The computer player, at every level.
///
/// ```
/// use blokus::cabinet::{Dice, Level, Thought};
/// use blokus::engine::{Board, Colour, Variant};
/// use blokus::strategy::Computer;
///
/// let board = Board::new(Variant::Duo);
/// let mut thought = Thought::new(Level::Normal, Dice::new(1));
/// let chosen = Computer::default().place(&board, Colour::Blue, &mut thought);
/// assert!(chosen.is_some_and(|placement| board.check(Colour::Blue, placement).is_ok()));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Computer {
    /// How long `expert` thinks about a move, if not the usual second and a half.
    #[cfg(feature = "std")]
    pub move_time: Option<Duration>,
    /// How many threads `expert` uses, if not one for each core.
    #[cfg(feature = "std")]
    pub threads: Option<NonZeroUsize>,
}

impl Computer {
    /// A move for any colour on any board; `None` if it is blocked.
    pub fn place(
        &self,
        board: &Board,
        colour: Colour,
        thought: &mut Thought<'_>,
    ) -> Option<Placement> {
        #[cfg(feature = "std")]
        if let Some(candidates) = self.search(board, colour, thought) {
            return candidates.first().map(|best| best.placement);
        }
        #[cfg(feature = "std")]
        if thought.level == Level::Hard {
            return super::intuition::choose(board, colour, &mut thought.dice);
        }
        rule_of_thumb::choose(board, colour, thought)
    }

    /// The moves that the level looks at, with its choice first; `None` if it does not search.
    #[cfg(feature = "std")]
    pub(crate) fn search(
        &self,
        board: &Board,
        colour: Colour,
        thought: &Thought<'_>,
    ) -> Option<Vec<Candidate>> {
        let time = self.move_time.unwrap_or(USUAL_MOVE_TIME);
        let searches = thought.level >= Level::Expert;
        searches.then(|| choice::expert(board, colour, thought, time, self.threads))
    }
}

impl Strategy<Blokus> for Computer {
    #[cfg(not(feature = "std"))]
    const LEVELS: &'static [Level] = &[Level::Beginner, Level::Easy, Level::Normal];
    #[cfg(feature = "std")]
    const LEVELS: &'static [Level] = Level::ALL;

    fn choose(&mut self, game: &Blokus, thought: &mut Thought<'_>) -> Option<Move> {
        let colour = game.colour()?;
        #[cfg(feature = "std")]
        if thought.level > Level::Normal {
            return self.place(&board_in_play(game), colour, thought).map(Move::Place);
        }
        self.place(game.board(), colour, thought).map(Move::Place)
    }

    #[cfg(feature = "std")]
    fn hint(&mut self, game: &Blokus, thought: &mut Thought<'_>) -> Option<Hint<Move>> {
        valuation::hint(game, thought)
    }

    #[cfg(feature = "std")]
    fn measure(_: &Rules) -> Option<Measure> {
        Some(valuation::MEASURE)
    }

    #[cfg(feature = "std")]
    fn value_choices(
        &mut self,
        game: &Blokus,
        made: Option<Move>,
        thought: &mut Thought<'_>,
    ) -> Option<Valuation<Move>> {
        valuation::value_choices(game, made, thought)
    }

    #[cfg(feature = "std")]
    fn value_position(&mut self, game: &Blokus, thought: &mut Thought<'_>) -> Option<Vec<f64>> {
        Some(valuation::value_position(game, thought))
    }
}
