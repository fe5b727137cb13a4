//! Blokus in sentences.

use std::fmt::Write;

use cabinet::Scene;
use hal::text;

use crate::engine::{Blokus, Board, Move, Piece, Square};

pub(crate) const MOVES: &str = "\
a20,b20,b19     place the piece that covers these squares
F5 e10          place a piece by name, its first way over that corner
F5 e10 3        the same, its third way
retire          take this colour out of the game for good";

/// Reads `PIECE CORNER [FIT]` too, and no step of setup.
pub(crate) fn read_move(text: &str, game: &Blokus) -> Option<Move> {
    let by_name = || {
        let mut words = text.split_whitespace();
        let (name, corner) = (words.next()?, words.next()?.parse().ok()?);
        let nth = words.next().map_or(Some(0), |nth| nth.parse::<usize>().ok()?.checked_sub(1))?;
        let piece =
            Piece::all().find(|piece| piece.name().is(name)).filter(|_| words.next().is_none())?;
        game.board().fits(game.colour()?, corner, piece).nth(nth).map(Move::Place)
    };
    // A name such as F5 is a square too, so squares that are a legal move come first.
    let by_squares = text.parse().ok().filter(|made| matches!(made, Move::Place(_) | Move::Retire));
    let legal = |made: &Move| cabinet::Game::apply(&mut game.clone(), *made).is_ok();
    by_squares.filter(legal).or_else(by_name).or(by_squares)
}

/// The board in letters, with `+` on each of `corners`.
pub(crate) fn diagram(board: &Board, corners: &[Square]) -> String {
    let (size, mut text) = (board.variant().size(), String::new());
    for y in (0..size).rev() {
        _ = write!(text, "{:2}", y + 1);
        for square in (0..size).map(|x| Square { x, y }) {
            let empty = if corners.contains(&square) { "+" } else { "." };
            _ = write!(
                text,
                " {}",
                board.at(square).map_or(empty, |colour| &colour.name().as_str()[..1])
            );
        }
        text.push('\n');
    }
    (0..size).fold(text + "  ", |text, x| format!("{text} {}", char::from(b'a' + x)))
}

pub(crate) fn position(scene: &Scene<'_, Blokus>) -> String {
    let (board, Some(colour)) = (scene.game.board(), scene.game.colour()) else {
        return String::new();
    };
    let corners: Vec<_> = board.corners(colour).collect();
    let pieces: Vec<_> = Piece::all()
        .filter(|&piece| board.has(colour, piece))
        .map(|piece| piece.name().as_str())
        .collect();
    let listed: Vec<_> = corners.iter().map(Square::to_string).collect();
    format!(
        "{}\n{} to move. Corners: {}.\nPieces: {}.",
        diagram(board, &corners),
        colour.name(),
        listed.join(" "),
        pieces.join(" ")
    )
}

pub(crate) fn narrate(before: &Blokus, made: Move, after: &Scene<'_, Blokus>) -> String {
    let mut text = match (made, before.colour()) {
        (Move::Place(placement), Some(colour)) => {
            format!("{} {}: {placement}", colour.name(), placement.shape.piece().name())
        }
        (Move::Retire, Some(colour)) => format!(
            "{} {}.",
            after.players.name(before.seat_of(colour)).does(text!("retire")),
            colour.name()
        ),
        _ => return format!("Setup: {made}"),
    };
    let (was, now) = (before.board(), after.game.board());
    for &colour in now.variant().colours() {
        if was.can_move(colour) && !now.can_move(colour) && !after.game.is_retired(colour) {
            let why = if now.pieces_left(colour) == 0 {
                "has placed every piece!"
            } else {
                "has no move left."
            };
            _ = write!(text, "\n{} {why}", colour.name());
        }
    }
    text
}
