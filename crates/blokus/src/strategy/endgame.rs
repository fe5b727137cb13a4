//! The exact end of a game between two sides, by alpha-beta over every move.

use std::collections::HashMap;
use std::time::Duration;

use crate::engine::{Board, Colour, Placement};

/// About 100 MB.
const MOST_ENTRIES: usize = 1_500_000;

struct Solver<'a> {
    board: Board,
    /// Bounds on the mover's final lead, and the best move found, by the moves made so far.
    known: HashMap<u128, (i16, i16, Option<Placement>)>,
    nodes: u32,
    give_up: &'a dyn Fn() -> bool,
}

/// A move's share of a position's key. Two positions of one search would have to agree in all
/// 128 bits by chance.
fn key_of(colour: usize, placement: Placement) -> u128 {
    let code = u128::from(u32::from_le_bytes([
        colour as u8 + 1,
        placement.shape.0,
        placement.origin.x,
        placement.origin.y,
    ]));
    let mixed = code.wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835);
    (mixed ^ mixed >> 61).wrapping_mul(0xD1B5_4A32_D192_ED03_2545_F491_4F6C_DD1D)
}

/// Whether there are two sides, and the end can probably be found in this time. That takes
/// very roughly a second with 90 legal moves among all the colours, and a tenth as long with 23 fewer.
pub(super) fn is_within_reach(board: &Board, time: Duration) -> bool {
    let variant = board.variant();
    let moves: u32 = variant.colours().iter().map(|&colour| board.count_moves(colour)).sum();
    variant.players() == 2 && moves as f32 <= 90.0 + 23.0 * time.as_secs_f32().log10()
}

/// The move with the best final lead, and that lead; `None` if there is none, or on giving up.
pub(super) fn solve(
    board: &Board,
    colour: Colour,
    give_up: &dyn Fn() -> bool,
) -> Option<(Placement, i16)> {
    let mut solver = Solver { board: board.clone(), known: HashMap::new(), nodes: 0, give_up };
    let (lead, best) = solver.search(colour as usize, 0, 0, -i16::MAX, i16::MAX)?;
    Some((best?, lead))
}

impl Solver<'_> {
    /// The sides alternate even when a colour is blocked, for it then passes.
    fn search(
        &mut self,
        colour: usize,
        passes: usize,
        key: u128,
        mut alpha: i16,
        beta: i16,
    ) -> Option<(i16, Option<Placement>)> {
        let colours = self.board.variant().colours();
        if passes == colours.len() {
            let signed = |&other: &Colour| {
                i16::from(self.board.points(other))
                    * if (other as usize + colour).is_multiple_of(2) { 1 } else { -1 }
            };
            return Some((colours.iter().map(signed).sum(), None));
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) && (self.give_up)() {
            return None;
        }
        let (mut moves, next, mover) = (Vec::new(), (colour + 1) % colours.len(), colours[colour]);
        self.board.each_move(mover, |placement| moves.push(placement));
        if moves.is_empty() {
            return Some((-self.search(next, passes + 1, key, -beta, -alpha)?.0, None));
        }
        // The order of the last pieces decides a bonus, so a nearly empty hand is not looked up.
        let (entry, storable) = (
            key ^ colour as u128,
            colours.iter().all(|&colour| self.board.pieces_left(colour) > 0),
        );
        let (lower, upper, hint) = self
            .known
            .get(&entry)
            .copied()
            .filter(|_| storable)
            .unwrap_or((-i16::MAX, i16::MAX, None));
        if lower >= beta || upper <= alpha || lower == upper {
            return Some((if upper <= alpha { upper } else { lower }, hint));
        }
        moves.sort_by_cached_key(|&placement| {
            self.board.toggle(mover, placement);
            let replies = self.board.count_moves(colours[next]) as i32;
            self.board.toggle(mover, placement);
            (Some(placement) != hint, replies - 6 * i32::from(placement.shape.piece().size()))
        });
        let (floor, mut best) = (alpha, (-i16::MAX, None));
        for placement in moves {
            self.board.toggle(mover, placement);
            let lead = -self.search(next, 0, key ^ key_of(colour, placement), -beta, -alpha)?.0;
            self.board.toggle(mover, placement);
            if lead > best.0 {
                (best, alpha) = ((lead, Some(placement)), alpha.max(lead));
            }
            if alpha >= beta {
                break;
            }
        }
        if storable && self.known.len() < MOST_ENTRIES {
            self.known.insert(
                entry,
                (
                    if best.0 > floor { best.0 } else { lower },
                    if best.0 < beta { best.0 } else { upper },
                    best.1,
                ),
            );
        }
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Variant;

    /// `None` if it takes more positions than `budget` has left.
    fn minimax(board: &Board, colour: usize, passes: u8, budget: &mut u32) -> Option<i16> {
        let (mover, mut moves) = (Colour::ALL[colour], Vec::new());
        *budget = budget.checked_sub(1)?;
        if passes == 2 {
            return Some(
                i16::from(board.points(mover)) - i16::from(board.points(Colour::ALL[1 - colour])),
            );
        }
        board.each_move(mover, |placement| moves.push(placement));
        if moves.is_empty() {
            return Some(-minimax(board, 1 - colour, passes + 1, budget)?);
        }
        moves.into_iter().try_fold(i16::MIN, |best, placement| {
            let mut next = board.clone();
            next.place(mover, placement).unwrap();
            Some(best.max(-minimax(&next, 1 - colour, 0, budget)?))
        })
    }

    #[test]
    fn it_agrees_with_plain_minimax() {
        let mut compared = 0;
        for seed in 0..25 {
            let (mut board, mut dice) = (Board::new(Variant::Duo), cabinet::Dice::new(seed));
            for colour in [Colour::Blue, Colour::Yellow].into_iter().cycle().take(42) {
                let mut moves = Vec::new();
                board.each_move(colour, |placement| moves.push(placement));
                if (2..20).contains(&moves.len())
                    && let Some(lead) = minimax(&board, colour as usize, 0, &mut 20_000)
                {
                    assert_eq!(solve(&board, colour, &|| false).unwrap().1, lead);
                    compared += 1;
                }
                if let Some(&chosen) = moves.get(usize::from(dice.below(moves.len() as u16))) {
                    board.place(colour, chosen).unwrap();
                }
            }
        }
        assert!(compared > 25, "{compared}");
    }
}
