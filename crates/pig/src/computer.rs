//! The computer player, which also gives the hints.

use terminal::cabinet::{Game, Strategy, Thought, Turn};

use crate::engine::{Move, Pig};

/// Five faces in six gain 4 on average, and one loses all. So a roll pays while less than this is at stake.
const ENOUGH: u32 = 20;

#[derive(Default)]
pub(crate) struct Computer;

impl Strategy<Pig> for Computer {
    fn choose(&mut self, game: &Pig, _: &mut Thought<'_>) -> Option<Move> {
        let Turn::Seat(_) = game.turn() else { return None };
        Some(if game.at_stake < ENOUGH { Move::Roll } else { Move::Hold })
    }
}
