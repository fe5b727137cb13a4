//! What a screen may show of a game, and the standings in it.

use hal::{Ink, put, text};

use crate::game::Game;
use crate::players::Players;
use crate::seat::{Seat, Turn};

/// How long to dwell on a move before the game goes on. Any key ends a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Whether a computer on turn is shown as a person would be, with the cursor on its move.
    #[cfg(feature = "std")]
    pub asks_computers: bool,
}

impl<'a, G: Game> Scene<'a, G> {
    /// A scene with no pause running.
    pub fn new(game: &'a G, players: &'a Players) -> Self {
        Self {
            game,
            players,
            pause: Pause::None,
            #[cfg(feature = "std")]
            asks_computers: false,
        }
    }

    /// The seat of the person who is being asked for a move, if one is.
    pub fn asking(&self) -> Option<Seat> {
        match (self.game.turn(), self.pause) {
            (Turn::Seat(seat), Pause::None) if self.players.is_person(seat) => Some(seat),
            #[cfg(feature = "std")]
            (Turn::Seat(seat), Pause::None) if self.asks_computers => Some(seat),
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
        let ahead = (0..self.players.count()).filter(|&other| self.game.score(other) > score);
        1 + ahead.count() as u8
    }

    /// The seats from first place to last.
    pub fn ranked(&self) -> impl Iterator<Item = Seat> {
        // One pass over the seats for each place takes less of a board's flash than a sort.
        let count = self.players.count();
        let mut place = 1;
        let mut seats_left = 0..count;
        core::iter::from_fn(move || {
            while place <= count {
                match seats_left.next() {
                    Some(seat) if self.place(seat) == place => return Some(seat),
                    Some(_) => {}
                    None => {
                        place += 1;
                        seats_left = 0..count;
                    }
                }
            }
            None
        })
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
    for (listed, seat) in scene.ranked().enumerate() {
        let name = scene.players.name(seat);
        if listed > 0 {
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
