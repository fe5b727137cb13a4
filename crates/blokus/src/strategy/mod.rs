//! Computer players.

mod rule_of_thumb;

use cabinet::{Level, Strategy, Thought};

use crate::engine::{Blokus, Move};

/// The computer player, at every level.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Computer {}

impl Strategy<Blokus> for Computer {
    const LEVELS: &'static [Level] = &[Level::Beginner, Level::Easy, Level::Normal];

    fn choose(&mut self, game: &Blokus, thought: &mut Thought<'_>) -> Option<Move> {
        rule_of_thumb::choose(game.board(), game.colour()?, thought).map(Move::Place)
    }
}
