//! The rules of Blokus.

mod board;
#[cfg(feature = "std")]
mod generator;
mod notation;
mod piece;
mod rules;

use cabinet::{Game, Seat, Setup, Turn};
use hal::{Ink, Print, Text, put, text};

pub use self::board::{Board, Colour};
pub(crate) use self::board::{Rows, holds};
#[cfg(feature = "std")]
pub(crate) use self::generator::survey;
pub use self::piece::{Piece, Placement, Shape, Square};
pub use self::rules::{Rules, Variant};

/// A choice, or a step in setting up a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Places a piece of the colour on turn.
    Place(Placement),
    /// Takes the colour on turn out of the game for good.
    Retire,
    /// Setup: puts a piece wherever there is room.
    Add(Colour, Placement),
    /// Setup: lifts a piece.
    Remove(Placement),
    /// Setup: gives the turn to a colour, or to the next after it that can move.
    Next(Colour),
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is over.
    Over,
    /// The piece is on the board already.
    PieceUsed,
    /// Part of it is off the board.
    OffBoard,
    /// It covers another piece.
    Overlaps,
    /// It shares an edge with its own colour.
    AlongEdge,
    /// A first piece misses the start square.
    OffStart,
    /// It touches no corner of its own colour.
    NoCorner,
    /// Setup names a piece or a colour that is not there.
    NotThere,
}

impl Print for Refusal {
    fn print(&self, out: &mut dyn Ink) {
        let reasons = text!(
            "The game is over|That piece is already played|It goes off the board|It covers another piece|\
             It touches its own colour along an edge|A first piece must cover its start square|\
             It must touch its own colour at a corner|There is no such piece or colour on the board"
        );
        put!(out, reasons.part(*self as u8));
    }
}

hal::display_by_print!(Refusal);
impl core::error::Error for Refusal {}

/// A game of Blokus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blokus {
    colour: Option<Colour>,
    retired: [bool; 4],
    latest: [Option<Placement>; 4],
    last_mover: Option<Colour>,
    board: Board,
}

impl Blokus {
    /// The pieces.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour on turn; `None` at the end.
    pub fn colour(&self) -> Option<Colour> {
        self.colour
    }

    /// Whether a colour has retired.
    pub fn is_retired(&self, colour: Colour) -> bool {
        self.retired[colour as usize]
    }

    /// A colour's latest placement.
    pub fn latest(&self, colour: Colour) -> Option<Placement> {
        self.latest[colour as usize]
    }

    /// The colour that placed last.
    pub fn last_mover(&self) -> Option<Colour> {
        self.last_mover
    }

    /// The seat that makes a colour's next move. A shared colour passes on with each piece.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        self.board.variant().owner(colour).unwrap_or((21 - self.board.pieces_left(colour)) % 3)
    }

    fn pass_turn_to(&mut self, first: u8) {
        let mut ring = (first..first + 4).map(|colour| Colour::ALL[usize::from(colour % 4)]);
        self.colour = ring.find(|&colour| !self.is_retired(colour) && self.board.can_move(colour));
    }

    fn set_up(&mut self, step: Move) -> Result<(), Refusal> {
        let mut next = self.colour.unwrap_or(Colour::Blue);
        match step {
            Move::Add(colour, _) | Move::Next(colour)
                if !self.board.variant().colours().contains(&colour) =>
            {
                return Err(Refusal::NotThere);
            }
            Move::Add(colour, placement) => {
                self.board.check_space(colour, placement)?;
                self.board.toggle(colour, placement);
            }
            Move::Remove(placement) => {
                let placed = |&colour: &Colour| {
                    !self.board.has(colour, placement.shape.piece())
                        && placement.squares().all(|square| self.board.at(square) == Some(colour))
                };
                let colour = Colour::ALL.into_iter().find(placed).ok_or(Refusal::NotThere)?;
                self.board.toggle(colour, placement);
                self.latest[colour as usize] = None;
            }
            Move::Next(colour) => next = colour,
            Move::Place(_) | Move::Retire => return Err(Refusal::Over),
        }
        self.pass_turn_to(next as u8);
        Ok(())
    }
}

impl Game for Blokus {
    type Rules = Rules;
    type Move = Move;
    type Error = Refusal;

    fn name() -> Text {
        text!("Blokus")
    }

    fn new(setup: &Setup<Rules>) -> Self {
        let board = Board::new(setup.rules().variant());
        Self {
            colour: Some(Colour::Blue),
            retired: [false; 4],
            latest: [None; 4],
            last_mover: None,
            board,
        }
    }

    fn turn(&self) -> Turn {
        self.colour.map_or(Turn::Over, |colour| Turn::Seat(self.seat_of(colour)))
    }

    fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        let colour = match (chosen, self.colour) {
            (Move::Place(placement), Some(colour)) => {
                self.board.place(colour, placement)?;
                (self.latest[colour as usize], self.last_mover) = (Some(placement), Some(colour));
                colour
            }
            (Move::Retire, Some(colour)) => {
                self.retired[colour as usize] = true;
                colour
            }
            _ => return self.set_up(chosen),
        };
        self.pass_turn_to(colour as u8 + 1);
        Ok(())
    }

    fn score(&self, seat: Seat) -> i32 {
        self.board.score(seat)
    }
}
