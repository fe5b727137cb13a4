//! Endgame puzzles: positions of Duo in which the solver finds exactly one move that wins.
//!
//! Only a close game has one. So after a random opening, each side makes whichever of the likely moves
//! keeps the game most level. Near the end, every move is tried as the one that leads to a puzzle.

use cabinet::{Dice, Game, Level, Player, Setup, Strategy, Thought};
use ui::{Problem, Trainer};

use crate::engine::{Blokus, Move, Variant};
use crate::strategy::{Appraiser, Computer, glance, moves_of_all, only_winning_move, sensible_fit};

pub(crate) const TRAINERS: &[Trainer<Blokus, Computer>] =
    &[Trainer::new("endgames", "Endgame puzzles", "Find the one move that wins", pose)
        .with_length(5)];

/// With fewer moves to choose from, a guess would do.
const FEWEST_MOVES: u32 = 8;
/// The most legal moves that the two colours have together. More are beyond a person.
const MOST_MOVES_OF_BOTH: u32 = 28;
/// How many moves are made by `easy`, which plays any large piece.
const OPENING_MOVES: usize = 4;

/// Plays one game, up to its first puzzle if it has one.
fn pose(computer: &mut Computer, thought: &mut Thought<'_>) -> Option<Problem<Blokus>> {
    let mut opener = Thought::new(Level::Easy, Dice::new(thought.dice.bits().into()));
    let mut game = Blokus::new(&Setup::for_people(Variant::Duo.into(), 2).ok()?);
    let mut moves = Vec::new();
    while !thought.hurried() {
        if let Some(last) = move_to_a_puzzle(&game, thought) {
            game.apply(last).ok()?;
            moves.push(last);
            return puzzle(&game, moves);
        }
        let next = if moves.len() < OPENING_MOVES {
            computer.choose(&game, &mut opener)?
        } else {
            most_level_move(&game)?
        };
        game.apply(next).ok()?;
        moves.push(next);
    }
    None
}

fn most_level_move(game: &Blokus) -> Option<Move> {
    let candidates = glance(game.board(), game.colour()?);
    let margins = candidates.iter().map(|each| (each.placement, each.outlook.lead(0).abs()));
    let (placement, _) = margins.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some(Move::Place(placement))
}

fn move_to_a_puzzle(game: &Blokus, thought: &Thought<'_>) -> Option<Move> {
    let colour = game.colour()?;
    let is_near_the_end = moves_of_all(game.board()) <= 3 * MOST_MOVES_OF_BOTH;
    let placements = if is_near_the_end { game.board().moves(colour) } else { Vec::new() };
    placements.into_iter().map(Move::Place).find(|&next| {
        let mut after = game.clone();
        after.apply(next).is_ok() && is_puzzle(&after, thought)
    })
}

/// Whether just one of many moves wins, and it is not the one that the table offers first.
fn is_puzzle(game: &Blokus, thought: &Thought<'_>) -> bool {
    let board = game.board();
    let Some(colour) = game.colour() else { return false };
    if board.count_moves(colour) < FEWEST_MOVES || moves_of_all(board) > MOST_MOVES_OF_BOTH {
        return false;
    }
    let Some(winning) = only_winning_move(board, colour) else { return false };
    // The verdict needs the exact result of whichever move is given as the answer.
    let can_be_judged = || Appraiser::new(game, colour, thought).solve_every_move().is_some();
    Some(winning) != sensible_fit(board, colour) && can_be_judged()
}

fn puzzle(game: &Blokus, moves: Vec<Move>) -> Option<Problem<Blokus>> {
    let colour = game.colour()?;
    let mut players = [Player::computer(Level::Expert), Player::computer(Level::Expert)];
    players[usize::from(game.seat_of(colour))] = Player::person();
    let setup = Setup::new(Variant::Duo.into(), players).ok()?;
    let question = format!("{} to move. Only one move wins.", colour.name());
    Some(Problem::best_move(setup, moves)?.asking(question))
}
