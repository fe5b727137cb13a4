//! The levels that use the network.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use cabinet::{Level, Thought};

use super::network::{Network, softmax};
use super::{Computer, endgame, search};
use crate::engine::{Blokus, Board, Colour, Placement};

const USUAL_TIME: Duration = Duration::from_millis(1500);
/// `hard` stops after judging this many positions, and not by the clock, so that it repeats.
const HARD_POSITIONS: usize = 100;

/// The board, with nothing left in the hand of a colour that has retired.
pub(super) fn in_play(game: &Blokus) -> Board {
    let mut board = game.board().clone();
    Colour::ALL
        .into_iter()
        .filter(|&colour| game.is_retired(colour))
        .for_each(|colour| board.hands[colour as usize] = 0);
    board
}

pub(super) fn choose(
    computer: &Computer,
    board: &Board,
    colour: Colour,
    thought: &mut Thought<'_>,
) -> Option<Placement> {
    let network = Network::built_in(board.variant());
    if thought.level < Level::Expert {
        // An opening by rule of thumb lets different seeds give different games.
        if board.pieces_left(colour) == 21 {
            return super::rule_of_thumb::choose(board, colour, thought);
        }
        return search::search(network, board, colour, NonZeroUsize::MIN, |judged| {
            judged > HARD_POSITIONS
        });
    }
    let (start, time) = (Instant::now(), computer.move_time.unwrap_or(USUAL_TIME));
    let spent = |share: Duration| thought.hurried() || start.elapsed() >= share;
    let threads =
        computer.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    if endgame::is_within_reach(board, time / 3)
        && let Some((best, _)) = endgame::solve(board, colour, &|| spent(time / 3))
    {
        return Some(best);
    }
    search::search(network, board, colour, threads, |_| spent(time))
}

/// A rough chance of winning for each seat: the network's forecast of the scores, trusted more as
/// fewer points remain to be won.
pub fn chances(game: &Blokus) -> Vec<f32> {
    let (board, variant) = (in_play(game), game.board().variant());
    let points = Network::built_in(variant)
        .judge(game.colour().map_or(0, |colour| colour as usize))
        .points(&board);
    let to_come: f32 = variant
        .colours()
        .iter()
        .map(|&colour| points[colour as usize] - f32::from(board.points(colour)))
        .sum();
    let score = |seat| variant.colours_of(seat).map(|colour| points[colour as usize]).sum::<f32>();
    softmax((0..variant.players()).map(|seat| score(seat) / (0.05 + 0.5 * to_come.max(0.0).sqrt())))
}
