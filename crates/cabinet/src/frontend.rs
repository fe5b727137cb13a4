use hal::{Frame, Ink, Key, put, text};

use crate::{Game, Players, Seat, Turn};

type Move<F> = <<F as Frontend>::Game as Game>::Move;

/// How long to dwell on a move before the game goes on. Any key ends a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pause {
    /// Go straight on.
    None,
    /// For so many milliseconds. An animation is a function of the time left.
    For(u16),
    /// Until a key is pressed, or for a moment if only computers play.
    UntilKey,
    /// While the strategy [reviews](crate::Strategy) the move.
    ForCoach,
}

/// What a frontend made of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response<M> {
    /// Nothing. Up or Back then opens the menu, and Down asks for a hint.
    Unused,
    /// It moved a cursor.
    Used,
    /// It made a move.
    Play(M),
}

/// What a screen may show.
#[derive(Debug)]
#[non_exhaustive]
pub struct Scene<'a, G> {
    /// The game, without its secrets.
    pub game: &'a G,
    /// Who plays.
    pub players: &'a Players,
    /// What is left of the pause after the last move.
    pub pause: Pause,
}

impl<'a, G: Game> Scene<'a, G> {
    /// A scene with no pause running.
    pub fn new(game: &'a G, players: &'a Players) -> Self {
        Self { game, players, pause: Pause::None }
    }

    /// The seat of the person who is being asked for a move, if one is.
    pub fn asking(&self) -> Option<Seat> {
        match (self.game.turn(), self.pause) {
            (Turn::Seat(seat), Pause::None) if self.players.level(seat).is_none() => Some(seat),
            _ => None,
        }
    }

    /// Milliseconds left of a timed pause, or 0.
    pub fn pause_ms(&self) -> u16 {
        if let Pause::For(left) = self.pause { left } else { 0 }
    }

    /// A seat's place, from 1. Equal scores share a place.
    #[inline(never)]
    pub fn place(&self, seat: Seat) -> u8 {
        let score = self.game.score(seat);
        1 + (0..self.players.count()).filter(|&other| self.game.score(other) > score).count() as u8
    }

    /// The seats from first place to last.
    pub fn ranked(&self) -> impl Iterator<Item = Seat> {
        let count = self.players.count();
        let (mut place, mut next) = (1, 0);
        core::iter::from_fn(move || {
            while place <= count {
                let (seat, wanted) = (next, place);
                next = cycle(next, count, true);
                place += u8::from(next == 0);
                if self.place(seat) == wanted {
                    return Some(seat);
                }
            }
            None
        })
    }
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

/// Writes `Ann wins. Ann: 220, Computer: 180`, with each score written by `write_score`.
pub fn ranking<G: Game>(
    scene: &Scene<'_, G>,
    out: &mut dyn Ink,
    write_score: impl Fn(i32, &mut dyn Ink),
) {
    let count = scene.players.count();
    let winners = (0..count).filter(|&seat| scene.place(seat) == 1).count();
    let mut first = true;
    for seat in scene.ranked() {
        let name = scene.players.name(seat);
        if !core::mem::take(&mut first) {
            put!(out, ", ");
        } else if winners > 1 {
            put!(out, "A tie. ");
        } else if count > 1 {
            put!(out, name.does(text!("win")), ". ");
        }
        put!(out, name, ": ");
        write_score(scene.game.score(seat), out);
    }
}

/// The place after or before `at` in a ring of `count`.
#[inline(never)]
pub fn cycle(at: u8, count: u8, forward: bool) -> u8 {
    let last = count.saturating_sub(1);
    match forward {
        true if at >= last => 0,
        true => at + 1,
        false => at.checked_sub(1).unwrap_or(last).min(last),
    }
}
