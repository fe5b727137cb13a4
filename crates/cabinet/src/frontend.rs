//! What a game implements to be played on two lines with five keys.

use hal::{Frame, Ink, Key, put};

use crate::game::Game;
use crate::scene::{Pause, Scene, ranking};
use crate::seat::Turn;

/// A move of the game that the frontend `F` shows.
pub(crate) type Move<F> = <<F as Frontend>::Game as Game>::Move;

/// What a frontend made of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Response<M> {
    /// Nothing. Up or Back then opens the menu, and Down asks for a hint.
    Unused,
    /// It moved a cursor.
    Used,
    /// It made a move.
    Play(M),
}

/// A game on two lines: a state machine from keys to moves. It holds cursors, and no rule.
pub trait Frontend {
    /// The game that it shows.
    type Game: Game;

    /// A frontend for a game at any stage.
    fn new(game: &Self::Game) -> Self;

    /// Takes a key, while a person is on turn.
    fn press(&mut self, key: Key, game: &Self::Game) -> Response<Move<Self>>;

    /// Learns of a move, by anyone, after it is made.
    fn moved(&mut self, by: Turn, made: Move<Self>, scene: &Scene<'_, Self::Game>) -> Pause;

    /// Puts the cursor on a hinted move, so that Select makes it.
    fn suggest(&mut self, best: Move<Self>, game: &Self::Game);

    /// Draws the game into a blank frame.
    fn draw(&self, scene: &Scene<'_, Self::Game>, frame: &mut Frame);

    /// Defines the glyphs that its pages use.
    fn define_glyphs(_frame: &mut Frame) {}

    /// Says in words what a hinted move is.
    fn describe(best: Move<Self>, game: &Self::Game, out: &mut dyn Ink);

    /// Explains the rules.
    fn rules(rules: &<Self::Game as Game>::Rules, out: &mut dyn Ink);

    /// Explains the keys, other than those for the menu and hints.
    fn keys(rules: &<Self::Game as Game>::Rules, out: &mut dyn Ink);

    /// Writes how things stand, in detail.
    fn scores(scene: &Scene<'_, Self::Game>, out: &mut dyn Ink);

    /// Writes how the game ended, in one paragraph.
    fn result(scene: &Scene<'_, Self::Game>, out: &mut dyn Ink) {
        ranking(scene, out, |score, out| put!(out, score));
    }
}
