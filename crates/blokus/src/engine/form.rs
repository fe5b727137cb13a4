//! A game as `serde` writes it, and the checks on one that is read.

use cabinet::serial::{Impossible, ensure};
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::colour::Colour;
use super::game::Blokus;
use super::moves::Move;
use super::piece::{Piece, Placement};
use super::rules::Rules;
use super::square::Square;
use super::variant::Variant;

cabinet::serde_by_text!(Colour, Move, Piece, Placement, Square, Variant);
cabinet::serde_by_settings!(Rules);
cabinet::serde_by_form!(Board, BoardForm);
cabinet::serde_by_form!(Blokus, GameForm);

const FREE: &str = ".";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardForm {
    variant: Variant,
    /// From the top, with a colour's initial or a dot for each square.
    rows: Vec<String>,
    /// The pieces that each colour has still to place, in the order of play.
    hands: Vec<Vec<Piece>>,
    /// The colours that have placed every piece, with the single square last.
    ended_with_single: Vec<Colour>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameForm {
    board: Board,
    on_turn: Option<Colour>,
    retired: Vec<Colour>,
    /// Each colour's latest placement, in the order of play.
    latest: Vec<Option<Placement>>,
    last_mover: Option<Colour>,
}

fn colours_where(is_so: [bool; 4]) -> Vec<Colour> {
    Colour::ALL.into_iter().filter(|&colour| is_so[colour as usize]).collect()
}

impl From<&Board> for BoardForm {
    fn from(board: &Board) -> Self {
        let variant = board.variant();
        let letter = |square| board.at(square).map_or(FREE, Colour::initial);
        let row = |y| (0..variant.size()).map(|x| letter(Square { x, y })).collect();
        let hand =
            |&colour: &Colour| Piece::all().filter(|&piece| board.has(colour, piece)).collect();
        Self {
            variant,
            rows: (0..variant.size()).rev().map(row).collect(),
            hands: variant.colours().iter().map(hand).collect(),
            ended_with_single: colours_where(board.ended_with_single),
        }
    }
}

impl TryFrom<BoardForm> for Board {
    type Error = Impossible;

    fn try_from(form: BoardForm) -> Result<Self, Impossible> {
        let colours = form.variant.colours();
        let mut board = Self::new(form.variant);
        fill_squares(&mut board, &form.rows)?;
        ensure(form.hands.len() == colours.len(), "there must be a hand for each colour")?;
        for (&colour, hand) in colours.iter().zip(&form.hands) {
            let mut covered = 0;
            for placed in Piece::all().filter(|piece| !hand.contains(piece)) {
                board.hands[colour as usize].toggle(placed);
                covered += u16::from(placed.size());
            }
            ensure(
                hand.len() == usize::from(board.pieces_left(colour)),
                "a hand holds a piece twice",
            )?;
            let is_accounted_for = board.squares[colour as usize].count() == covered;
            ensure(
                is_accounted_for,
                "a colour's squares do not match the pieces that it has placed",
            )?;
        }
        for colour in form.ended_with_single {
            let has_ended = colours.contains(&colour) && board.pieces_left(colour) == 0;
            ensure(has_ended, "a colour with pieces left has not ended")?;
            board.ended_with_single[colour as usize] = true;
        }
        Ok(board)
    }
}

fn fill_squares(board: &mut Board, rows: &[String]) -> Result<(), Impossible> {
    let variant = board.variant();
    let size = usize::from(variant.size());
    let has_size = rows.len() == size && rows.iter().all(|row| row.len() == size);
    ensure(has_size, "the rows do not fit the variant's board")?;
    for (row, y) in rows.iter().rev().zip(0..) {
        for (letter, x) in row.chars().zip(0..).filter(|&(letter, _)| !FREE.contains(letter)) {
            let colour = variant.colours().iter().find(|colour| colour.initial().contains(letter));
            let &colour =
                colour.ok_or(Impossible::new("a square has no colour of this variant"))?;
            board.squares[colour as usize].toggle(Square { x, y });
        }
    }
    Ok(())
}

impl From<&Blokus> for GameForm {
    fn from(game: &Blokus) -> Self {
        let colours = game.board.variant().colours();
        Self {
            board: game.board.clone(),
            on_turn: game.colour,
            retired: colours_where(game.retired),
            latest: colours.iter().map(|&colour| game.latest(colour)).collect(),
            last_mover: game.last_mover,
        }
    }
}

impl TryFrom<GameForm> for Blokus {
    type Error = Impossible;

    fn try_from(form: GameForm) -> Result<Self, Impossible> {
        let colours = form.board.variant().colours();
        let mut named = form.retired.iter().chain(&form.last_mover);
        ensure(named.all(|colour| colours.contains(colour)), "a colour is not in this variant")?;
        ensure(
            form.latest.len() == colours.len(),
            "each colour has one latest placement, or none",
        )?;
        let mut game = Self {
            colour: None,
            retired: Colour::ALL.map(|colour| form.retired.contains(&colour)),
            latest: Colour::ALL.map(|colour| form.latest.get(colour as usize).copied().flatten()),
            last_mover: form.last_mover,
            board: form.board,
        };
        for &colour in colours {
            let is_there = |placement| game.colour_of(placement) == Some(colour);
            ensure(
                game.latest(colour).is_none_or(is_there),
                "a latest placement is not on the board",
            )?;
        }
        game.give_turn_to(form.on_turn.unwrap_or(Colour::Blue));
        ensure(game.colour == form.on_turn, "the turn is not with a colour that can move")?;
        Ok(game)
    }
}
