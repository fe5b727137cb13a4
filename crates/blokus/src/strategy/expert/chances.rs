//! Who is likely to win.

use super::choice::board_in_play;
use super::outlook::Outlook;
use crate::engine::{Blokus, Colour};
use crate::strategy::model::network::Network;

/// A rough chance of winning for each seat: the network's forecast of the scores, trusted more as
/// fewer points remain to be won.
pub fn chances(game: &Blokus) -> Vec<f32> {
    let board = board_in_play(game);
    let next = game.colour().unwrap_or(Colour::Blue);
    let forecast = Network::built_in(board.variant()).evaluate(&board, next).forecast;
    Outlook::forecast(&board, &forecast).chances()
}
