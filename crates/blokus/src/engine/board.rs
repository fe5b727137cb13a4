//! The pieces on the board and in hand, and the rules of placing one.

use super::colour::Colour;
#[cfg(feature = "std")]
use super::generator;
use super::moves::Refusal;
use super::piece::{Piece, Placement};
use super::piece_set::PieceSet;
use super::room::Room;
use super::square::{LARGEST_SIDE, Square};
use super::square_set::SquareSet;
#[cfg(not(feature = "std"))]
use super::trial as generator;
use super::variant::Variant;

const SQUARES_IN_ALL_PIECES: u8 = 89;
const ALL_PLACED_BONUS: u8 = 15;
const SINGLE_LAST_BONUS: u8 = 5;
/// How many seats take turns at a colour that none of them owns.
pub(crate) const SHARING_SEATS: u8 = 3;

/// The pieces on the board and in hand. It knows where a colour may go, but not whose turn it is.
///
/// ```
/// use blokus::engine::{Board, Colour, Refusal, Variant};
///
/// let mut board = Board::new(Variant::Duo);
/// board.place(Colour::Blue, "e10,f10".parse()?)?;
/// assert_eq!(board.corners(Colour::Blue).count(), 4);
/// assert_eq!(board.check(Colour::Blue, "g10".parse()?), Err(Refusal::AlongEdge));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    variant: Variant,
    pub(super) ended_with_single: [bool; 4],
    pub(super) hands: [PieceSet; 4],
    pub(super) squares: [SquareSet; 4],
}

impl Board {
    /// An empty board.
    pub fn new(variant: Variant) -> Self {
        let mut hands = [PieceSet::EMPTY; 4];
        for &colour in variant.colours() {
            hands[colour as usize] = PieceSet::FULL;
        }
        Self { variant, ended_with_single: [false; 4], hands, squares: [SquareSet::EMPTY; 4] }
    }

    /// The variant.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The colour on a square.
    pub fn at(&self, square: Square) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.squares[colour as usize].contains(square))
    }

    #[inline]
    pub(crate) fn hand(&self, colour: Colour) -> PieceSet {
        self.hands[colour as usize]
    }

    /// Takes a colour's pieces away, so that it has no more moves.
    #[cfg(feature = "std")]
    pub(crate) fn discard_hand(&mut self, colour: Colour) {
        self.hands[colour as usize] = PieceSet::EMPTY;
    }

    /// Whether a colour still has a piece.
    pub fn has(&self, colour: Colour, piece: Piece) -> bool {
        self.hand(colour).contains(piece)
    }

    /// How many pieces a colour has still to place.
    pub fn pieces_left(&self, colour: Colour) -> u8 {
        self.hand(colour).count()
    }

    pub(crate) fn pieces_placed(&self, colour: Colour) -> u8 {
        Piece::COUNT - self.pieces_left(colour)
    }

    /// The seat that makes a colour's next move. A shared colour passes on with each piece.
    pub(crate) fn seat_of(&self, colour: Colour) -> u8 {
        self.variant.owner(colour).unwrap_or(self.pieces_placed(colour) % SHARING_SEATS)
    }

    /// Whether a colour has placed its first piece.
    #[inline]
    pub(crate) fn has_started(&self, colour: Colour) -> bool {
        self.hand(colour) != PieceSet::FULL
    }

    /// A colour's squares, with 15 for placing every piece and 5 more if the single came last.
    pub fn points(&self, colour: Colour) -> u8 {
        let squares = self.squares[colour as usize].count() as u8;
        if squares < SQUARES_IN_ALL_PIECES {
            squares
        } else if self.ended_with_single[colour as usize] {
            squares + ALL_PLACED_BONUS + SINGLE_LAST_BONUS
        } else {
            squares + ALL_PLACED_BONUS
        }
    }

    /// The points of a seat's colours.
    pub(crate) fn score(&self, seat: u8) -> i32 {
        self.variant.colours_of(seat).map(|colour| i32::from(self.points(colour))).sum()
    }

    /// Where a colour may go.
    #[cfg_attr(feature = "std", inline(always))]
    pub(crate) fn room(&self, colour: Colour) -> Room {
        let start = (!self.has_started(colour)).then(|| self.variant.start(colour));
        self.room_around(&self.squares[colour as usize], start)
    }

    /// Where a colour could go after a legal move.
    pub(crate) fn room_after(&self, colour: Colour, placement: Placement) -> Room {
        let mut own = self.squares[colour as usize];
        placement.squares().for_each(|square| own.toggle(square));
        self.room_around(&own, None)
    }

    /// The room of a colour with these squares, or with none and a `start`. It is worked out a row at a
    /// time: a shift moves a whole row sideways.
    #[cfg_attr(feature = "std", inline(always))]
    fn room_around(&self, own: &SquareSet, start: Option<Square>) -> Room {
        let size = usize::from(self.variant.size());
        let on_board = (1 << size) - 1;
        let [blue, yellow, red, green] = &self.squares;
        let mut room = Room { open: SquareSet::EMPTY, corners: SquareSet::EMPTY };
        for y in 0..size.min(LARGEST_SIDE) {
            let taken = blue.rows[y] | yellow.rows[y] | red.rows[y] | green.rows[y] | own.rows[y];
            let above_or_below = own.row(y.wrapping_sub(1)) | own.row(y + 1);
            let beside = (own.rows[y] << 1) | (own.rows[y] >> 1);
            let diagonal = (above_or_below << 1) | (above_or_below >> 1);
            let open = on_board & !(taken | above_or_below | beside);
            room.open.rows[y] = open;
            room.corners.rows[y] = open & diagonal;
        }
        if let Some(start) = start.filter(|&start| room.open.contains(start)) {
            room.corners.toggle(start);
        }
        room
    }

    /// The free squares where a piece of this colour would touch it only at a corner.
    pub fn corners(&self, colour: Colour) -> impl Iterator<Item = Square> + Clone + use<> {
        self.room(colour).corners.squares()
    }

    /// How many new corners a legal move would give its colour.
    #[cfg(feature = "std")]
    pub(crate) fn corners_opened(&self, colour: Colour, placement: Placement) -> usize {
        let before = self.room(colour).corners;
        let after = self.room_after(colour, placement).corners;
        after.squares().filter(|&corner| !before.contains(corner)).count()
    }

    /// Whether a colour may make a placement.
    ///
    /// # Errors
    ///
    /// The first rule that the placement breaks.
    pub fn check(&self, colour: Colour, placement: Placement) -> Result<(), Refusal> {
        self.check_space(colour, placement)?;
        let room = self.room(colour);
        if !room.has_space_for(placement) {
            Err(Refusal::AlongEdge)
        } else if placement.squares().any(|square| room.corners.contains(square)) {
            Ok(())
        } else if self.has_started(colour) {
            Err(Refusal::NoCorner)
        } else {
            Err(Refusal::OffStart)
        }
    }

    /// Checks all but the rules of touching, from which setup is free.
    pub(super) fn check_space(&self, colour: Colour, placement: Placement) -> Result<(), Refusal> {
        if !self.has(colour, placement.piece()) {
            Err(Refusal::PieceUsed)
        } else if !placement.squares().all(|square| self.variant.has_square(square)) {
            Err(Refusal::OffBoard)
        } else if placement.squares().any(|square| self.at(square).is_some()) {
            Err(Refusal::Overlaps)
        } else {
            Ok(())
        }
    }

    /// Places a piece, if the rules allow.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check). The board is then unchanged.
    pub fn place(&mut self, colour: Colour, placement: Placement) -> Result<(), Refusal> {
        self.check(colour, placement)?;
        self.toggle(colour, placement);
        Ok(())
    }

    /// Puts down a piece that is known to fit, or lifts one that is known to be there.
    #[inline]
    pub(crate) fn toggle(&mut self, colour: Colour, placement: Placement) {
        for square in placement.squares() {
            self.squares[colour as usize].toggle(square);
        }
        let piece = placement.piece();
        let hand = &mut self.hands[colour as usize];
        hand.toggle(piece);
        self.ended_with_single[colour as usize] = hand.is_empty() && piece.size() == 1;
    }

    /// The legal placements of one piece that cover one corner.
    pub fn fits(
        &self,
        colour: Colour,
        corner: Square,
        piece: Piece,
    ) -> impl Iterator<Item = Placement> + Clone + use<> {
        let room = self.room(colour);
        let is_possible = self.has(colour, piece) && room.corners.contains(corner);
        piece.placements_over(corner).filter(move |&fit| is_possible && room.has_space_for(fit))
    }

    /// Whether a colour can place anything.
    pub fn can_move(&self, colour: Colour) -> bool {
        generator::can_move(self.hand(colour), &self.room(colour))
    }

    /// Calls `visit` once with each legal placement.
    #[inline]
    pub fn each_move(&self, colour: Colour, visit: impl FnMut(Placement)) {
        generator::each_move(self.hand(colour), &self.room(colour), visit);
    }

    /// Every legal placement.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn moves(&self, colour: Colour) -> Vec<Placement> {
        let mut moves = Vec::new();
        self.each_move(colour, |placement| moves.push(placement));
        moves
    }

    /// How many legal placements there are.
    pub fn count_moves(&self, colour: Colour) -> u32 {
        let mut count = 0;
        self.each_move(colour, |_| count += 1);
        count
    }

    /// The board reflected in the diagonal from its top left to its bottom right.
    #[cfg(feature = "terminal")]
    pub(crate) fn mirrored(&self) -> Self {
        let last = self.variant.size() - 1;
        let mut mirrored = Self { squares: [SquareSet::EMPTY; 4], ..self.clone() };
        for (image, original) in mirrored.squares.iter_mut().zip(&self.squares) {
            for Square { x, y } in original.squares() {
                image.toggle(Square { x: last - y, y: last - x });
            }
        }
        mirrored
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use cabinet::Dice;

    use super::*;
    use crate::engine::piece::Shape;
    use crate::engine::trial;

    /// Every shape at every square that `check` allows, in sorted order.
    fn moves_by_check(board: &Board, colour: Colour) -> Vec<Placement> {
        let mut moves = Vec::new();
        for shape in Shape::all() {
            for y in 0..20 {
                moves.extend((0..20).map(|x| Placement { shape, origin: Square { x, y } }));
            }
        }
        moves.retain(|&placement| board.check(colour, placement).is_ok());
        moves
    }

    fn assert_generators_agree(board: &Board, colour: Colour) {
        let hand = board.hand(colour);
        let room = board.room(colour);
        let mut by_trial = Vec::new();
        trial::each_move(hand, &room, |placement| by_trial.push(placement));
        assert_eq!(board.moves(colour), by_trial);
        assert_eq!(board.can_move(colour), !by_trial.is_empty());
        assert_eq!(trial::can_move(hand, &room), !by_trial.is_empty());
        by_trial.sort();
        assert_eq!(moves_by_check(board, colour), by_trial);
    }

    #[test]
    fn the_tables_the_trials_and_the_legality_check_agree() {
        for (variant, seed) in [(Variant::Classic, 1), (Variant::Duo, 2), (Variant::Duo, 3)] {
            let mut board = Board::new(variant);
            let mut dice = Dice::new(seed);
            for colour in variant.colours().repeat(Piece::COUNT.into()) {
                assert_generators_agree(&board, colour);
                let moves = board.moves(colour);
                if let Some(&chosen) = moves.get(usize::from(dice.below(moves.len() as u16))) {
                    board.place(colour, chosen).unwrap();
                }
            }
        }
    }
}
