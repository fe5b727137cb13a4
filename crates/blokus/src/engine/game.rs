//! A game: the board, and whose turn it is.

use cabinet::{Game, LegalMoves, Seat, Setup, Turn};
use hal::{Text, text};

use super::board::Board;
use super::colour::Colour;
use super::moves::{Move, Refusal};
use super::piece::Placement;
use super::rules::Rules;

/// A game of Blokus.
///
/// ```
/// use blokus::cabinet::{Game, Setup};
/// use blokus::engine::{Blokus, Colour, Move, Variant};
///
/// let mut game = Blokus::new(&Setup::for_people(Variant::Duo.into(), 2)?);
/// game.play("e10,f10".parse()?)?;
/// game.play(Move::Retire)?;
/// assert!(game.is_retired(Colour::Yellow));
/// assert_eq!(game.colour(), Some(Colour::Blue));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blokus {
    pub(super) colour: Option<Colour>,
    pub(super) retired: [bool; 4],
    pub(super) latest: [Option<Placement>; 4],
    pub(super) last_mover: Option<Colour>,
    pub(super) board: Board,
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
        self.board.seat_of(colour)
    }

    /// Makes a player's move. Unlike [`apply`](Game::apply), it takes no step of setup, so it is safe
    /// with a move that a user has typed.
    ///
    /// ```
    /// use blokus::cabinet::{Game, Setup};
    /// use blokus::engine::{Blokus, Refusal};
    ///
    /// let mut game = Blokus::new(&Setup::default());
    /// game.play("a20".parse()?)?;
    /// assert_eq!(game.play("remove a20".parse()?), Err(Refusal::Setup));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules refuse the move, or it is a step of setup. Nothing is then changed.
    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        if chosen.is_setup() { Err(Refusal::Setup) } else { self.apply(chosen) }
    }

    /// Gives the turn to `first`, or to the next colour after it that can move.
    pub(super) fn give_turn_to(&mut self, first: Colour) {
        let mut in_order =
            (0..Colour::ALL.len()).map(|turns| first.later(turns, Colour::ALL.len()));
        self.colour = in_order.find(|&next| !self.is_retired(next) && self.board.can_move(next));
    }

    /// The colour whose piece lies exactly here.
    pub(super) fn colour_of(&self, placement: Placement) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| {
            !self.board.has(colour, placement.piece())
                && placement.squares().all(|square| self.board.at(square) == Some(colour))
        })
    }

    fn check_in_game(&self, colour: Colour) -> Result<(), Refusal> {
        let is_in_game = self.board.variant().colours().contains(&colour);
        if is_in_game { Ok(()) } else { Err(Refusal::NotThere) }
    }

    /// Makes a move, and gives the colour that is offered the turn after it.
    fn make(&mut self, chosen: Move) -> Result<Colour, Refusal> {
        // Setup may give moves back to a game that was over.
        let after_setup = self.colour.unwrap_or(Colour::Blue);
        match chosen {
            Move::Place(placement) => {
                let mover = self.colour.ok_or(Refusal::Over)?;
                self.board.place(mover, placement)?;
                self.latest[mover as usize] = Some(placement);
                self.last_mover = Some(mover);
                Ok(mover.later(1, Colour::ALL.len()))
            }
            Move::Retire => {
                let mover = self.colour.ok_or(Refusal::Over)?;
                self.retired[mover as usize] = true;
                Ok(mover.later(1, Colour::ALL.len()))
            }
            Move::Add(colour, placement) => {
                self.check_in_game(colour)?;
                self.board.check_space(colour, placement)?;
                self.board.toggle(colour, placement);
                Ok(after_setup)
            }
            Move::Remove(placement) => {
                let colour = self.colour_of(placement).ok_or(Refusal::NotThere)?;
                self.board.toggle(colour, placement);
                self.latest[colour as usize] = None;
                Ok(after_setup)
            }
            Move::Next(colour) => {
                self.check_in_game(colour)?;
                Ok(colour)
            }
        }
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
        let next = self.make(chosen)?;
        self.give_turn_to(next);
        Ok(())
    }

    fn score(&self, seat: Seat) -> i32 {
        self.board.score(seat)
    }

    fn is_setup(next: Move) -> bool {
        next.is_setup()
    }
}

impl LegalMoves for Blokus {
    /// Every placement, and then [`Move::Retire`].
    fn each_legal_move(&self, mut visit: impl FnMut(Move)) {
        let Some(colour) = self.colour else { return };
        self.board.each_move(colour, |placement| visit(Move::Place(placement)));
        visit(Move::Retire);
    }
}
