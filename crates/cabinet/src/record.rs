use std::collections::BTreeMap;
use std::string::String;
use std::vec::Vec;

use crate::{Game, Journal, Session, Setup, Travel, Turn};

/// Everything that has happened in a game: enough to replay, undo or [save](crate::save) it.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    start: Session<G>,
    moves: Vec<(Turn, G::Move)>,
    /// How many of `moves` stand. The rest were undone, and can be redone.
    length: usize,
    comments: BTreeMap<usize, String>,
}

impl<G: Game> PartialEq for Record<G> {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.moves() == other.moves()
            && self.comments().eq(other.comments())
    }
}

impl<G: Game> Record<G> {
    /// The rules and players.
    pub fn setup(&self) -> &Setup<G::Rules> {
        self.start.setup()
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.start.seed()
    }

    /// Each move and who made it.
    pub fn moves(&self) -> &[(Turn, G::Move)] {
        &self.moves[..self.length]
    }

    /// Each comment, and how many moves come before it.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.range(..=self.length).map(|(&after, text)| (after, text.as_str()))
    }

    /// Adds a line of comment on the last move. Control characters become spaces.
    pub fn comment(&mut self, line: &str) {
        let line = line.replace(char::is_control, " ");
        (self.comments.entry(self.length))
            .and_modify(|text| text.extend(["\n", &line]))
            .or_insert_with(|| line.clone());
    }

    /// Plays the game again, showing `visit` each move and the session just before it.
    pub fn replay(&self, visit: impl FnMut(&Session<G>, G::Move)) -> Session<G> {
        self.replay_first(self.length, visit)
    }

    /// The session after the first `moves` moves.
    pub fn session_after(&self, moves: usize) -> Session<G> {
        self.replay_first(moves, |_, _| {})
    }

    fn replay_first(
        &self,
        moves: usize,
        mut visit: impl FnMut(&Session<G>, G::Move),
    ) -> Session<G> {
        let mut session = self.start.clone();
        for &(_, made) in self.moves().iter().take(moves) {
            visit(&session, made);
            // Rolling again leaves the dice where they were when the move was first made.
            session.draw();
            if session.apply(made).is_err() {
                break;
            }
        }
        session
    }

    /// The length after going to the nearest move of a person, unless a roll or card is between.
    fn destination(&self, way: Travel) -> Option<usize> {
        let stops = |&at: &usize| match self.moves[at].0 {
            Turn::Seat(seat) => self.start.players().level(seat).is_none(),
            _ => true,
        };
        match way {
            Travel::Undo => {
                (0..self.length).rfind(stops).filter(|&at| self.moves[at].0 != Turn::Chance)
            }
            Travel::Redo if self.length == self.moves.len() => None,
            Travel::Redo => {
                (self.length + 1..self.moves.len()).find(stops).or(Some(self.moves.len()))
            }
        }
    }
}

impl<G: Game> Journal<G> for Record<G> {
    fn new(session: &Session<G>) -> Self {
        Self { start: session.clone(), moves: Vec::new(), length: 0, comments: BTreeMap::new() }
    }

    fn note(&mut self, by: Turn, made: G::Move) {
        self.moves.truncate(self.length);
        self.moves.push((by, made));
        self.length += 1;
        self.comments.split_off(&self.length);
    }

    fn can_travel(&self, way: Travel) -> bool {
        self.destination(way).is_some()
    }

    fn travel(&mut self, way: Travel) -> Option<Session<G>> {
        self.length = self.destination(way)?;
        Some(self.session_after(self.length))
    }

    fn record(&self) -> Option<&Self> {
        Some(self)
    }
}
