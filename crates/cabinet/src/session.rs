//! A game in play, with no screen.

use crate::dice::Dice;
use crate::game::Game;
use crate::level::Level;
use crate::players::Players;
use crate::seat::{Seat, Turn};
use crate::setup::Setup;
use crate::thought::Thought;

/// A game with its players and its seeded dice. [`step`](Self::step) has an example.
///
/// It keeps no history. For undo and saves, use a `RecordedGame`.
#[derive(Clone, Debug, PartialEq)]
pub struct Session<G: Game> {
    moves: u32,
    seed: u64,
    dice: Dice,
    setup: Setup<G::Rules>,
    game: G,
}

impl<G: Game> Session<G> {
    /// A game before its first move.
    pub fn new(setup: Setup<G::Rules>, seed: u64) -> Self {
        Self { moves: 0, seed, dice: Dice::new(seed), game: G::new(&setup), setup }
    }

    /// The whole state, secrets included.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The rules and players.
    pub fn setup(&self) -> &Setup<G::Rules> {
        &self.setup
    }

    /// The players.
    pub fn players(&self) -> &Players {
        self.setup.players()
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many moves have been made, rolls and cards included.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Whose eyes a shared screen has: the only person's, or else a spectator's.
    pub fn viewer(&self) -> Option<Seat> {
        let players = self.players();
        if players.people() != 1 {
            return None;
        }
        (0..players.count()).find(|&seat| players.is_person(seat))
    }

    /// The level of the computer that is on turn, if one is.
    pub fn computer_on_turn(&self) -> Option<Level> {
        match self.game.turn() {
            Turn::Seat(seat) => self.players().level(seat),
            _ => None,
        }
    }

    /// Whether a person is on turn.
    pub fn person_on_turn(&self) -> bool {
        matches!(self.game.turn(), Turn::Seat(seat) if self.players().is_person(seat))
    }

    /// Rolls or deals, if it is chance's turn. Pass the move to [`apply`](Self::apply).
    pub fn draw(&mut self) -> Option<G::Move> {
        self.game.chance(&mut self.dice)
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If the rules refuse the move, which then changes nothing.
    pub fn apply(&mut self, chosen: G::Move) -> Result<(), G::Error> {
        self.game.apply(chosen)?;
        self.moves = self.moves.wrapping_add(1);
        Ok(())
    }

    /// What a strategy needs for the next decision. Its dice depend only on the seed and the
    /// number of moves, so neither a hint nor a save changes what a computer does next.
    pub fn thought(&self) -> Thought<'static> {
        let level = self.computer_on_turn().unwrap_or(Level::Normal);
        // Stream 0 rolls the game's own dice.
        let stream = self.moves.wrapping_add(1);
        Thought::new(level, Dice::stream(self.seed, stream))
    }

    /// Calls `look` with the game as the seat on turn sees it.
    pub fn seen_on_turn<T>(&self, look: impl FnOnce(&G) -> T) -> T {
        let viewer = if let Turn::Seat(seat) = self.game.turn() { Some(seat) } else { None };
        self.game.seen_by(viewer, look)
    }
}
