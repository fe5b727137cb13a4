//! Moves as people type them, and why a line is not one.

use cabinet::Game;

use crate::engine::{Blokus, Move, Piece, Placement, Square};
use crate::hand::{Hand, not_a_square, pieces_called, which_piece};
use crate::questions;

pub(crate) const MOVES: &str = "\
a20,b20,b19     place the piece that covers these squares
F5 e10          place a piece by name, its first way over that corner
F5 e10 3        the same, its third way
retire          take this colour out of the game for good
board           show the board as a grid of letters
pieces          describe your pieces in words
corners         list your corners, and what each has room for
fits F5         describe a piece, and say where it fits
fits F5 e10     list its ways over that corner";

const NO_PASSING: &str =
    "A colour sits out only when it is blocked. Type retire to take it out for good";

/// Reads `PIECE CORNER [FIT]` too, and no step of setup.
pub(crate) fn read_move(text: &str, game: &Blokus) -> Option<Move> {
    let by_squares = text.parse().ok().filter(|made: &Move| !made.is_setup());
    // A name such as F5 is a square too, so squares that are a legal move come first.
    let is_legal = by_squares.is_some_and(|made| game.clone().apply(made).is_ok());
    match read_by_name(text, game) {
        Some(by_name) if !is_legal => by_name.ok().map(Move::Place),
        _ => by_squares,
    }
}

/// The answer to a question, or why [`read_move`] found no move in what looks like an attempt at one.
pub(crate) fn explain_misread(text: &str, game: &Blokus) -> Option<String> {
    if let Some(answer) = questions::answer(text, Hand::on_turn(game)?) {
        return Some(answer);
    }
    if ["pass", "skip", "resign"].contains(&text.trim().to_lowercase().as_str()) {
        return Some(NO_PASSING.into());
    }
    if let Some(by_name) = read_by_name(text, game) {
        return by_name.err();
    }
    let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let squares: Vec<Square> = words.iter().map_while(|word| word.parse().ok()).collect();
    match words[..] {
        _ if squares.len() < 2 => None,
        [name, _] if !text.contains(',') => Some(format!(
            "There is no piece {:.8}, and those two squares do not touch",
            name.to_uppercase()
        )),
        [name, _, fit] if fit.parse::<usize>().is_ok() => {
            Some(format!("There is no piece {:.8}", name.to_uppercase()))
        }
        _ if squares.len() < words.len() => Some(not_a_square(words[squares.len()])),
        _ => Some("Those squares do not make a piece".into()),
    }
}

/// The placement that a line names, or why there is none. `None` if it is not in that form.
fn read_by_name(text: &str, game: &Blokus) -> Option<Result<Placement, String>> {
    let words: Vec<_> = text.split_whitespace().collect();
    let (name, rest) = words.split_first()?;
    let is_list_of_squares =
        rest.len() > 1 && rest.iter().all(|word| word.parse::<Square>().is_ok());
    if is_list_of_squares {
        return None;
    }
    // A letter alone counts only before a square, since otherwise the line is more likely an answer
    // such as `y`, or a sentence.
    let is_before_square = rest.first().is_some_and(|word| word.parse::<Square>().is_ok());
    if name.len() == 1 && !is_before_square {
        return None;
    }
    let hand = Hand::on_turn(game)?;
    match pieces_called(name)[..] {
        [] => None,
        [piece] => Some(chosen_fit(hand, piece, rest)),
        ref several => Some(Err(which_piece(several))),
    }
}

/// The fit of `piece` that the words after its name ask for.
fn chosen_fit(hand: Hand<'_>, piece: Piece, words: &[&str]) -> Result<Placement, String> {
    hand.check_holds(piece)?;
    let name = piece.name();
    let (corner, number) = match *words {
        [] => return Err(format!("Give a corner after {name}. {}", hand.advice(piece))),
        [corner] => (corner, "1"),
        [corner, number] => (corner, number),
        _ => return Err(format!("Give only a corner and the number of a fit after {name}")),
    };
    let corner: Square = corner.parse().map_err(|_| not_a_square(corner))?;
    let fits = hand.some_fits(corner, piece)?;
    let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    if let Some(&chosen) = index.and_then(|index| fits.get(index)) {
        return Ok(chosen);
    }
    Err(match fits.len() {
        1 => format!("{name} fits only one way at {corner}, so there is no fit {number:.12}"),
        ways => format!("{name} fits {ways} ways at {corner}, so there is no fit {number:.12}"),
    })
}
