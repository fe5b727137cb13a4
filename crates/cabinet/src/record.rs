//! The history of a game.
//!
//! A record keeps the moves, and a copy of the session at every [`CHECKPOINT_INTERVAL`]th. Any
//! position is reached by replaying from the checkpoint before it.

use std::collections::{BTreeMap, BTreeSet};
use std::string::String;
use std::sync::Arc;
use std::vec::Vec;

use crate::game::Game;
use crate::mark::Mark;
use crate::seat::Turn;
use crate::session::Session;
use crate::setup::Setup;
use crate::travel::{Travel, TravelError};

/// The moves between checkpoints, and so the most that are replayed to reach any position.
const CHECKPOINT_INTERVAL: usize = 256;

/// Everything that has happened in a game: enough to replay, undo or [save](crate::save) it.
///
/// A move, an undo and a look at any position cost the same however long the game is. A
/// [`RecordedGame`](crate::RecordedGame) keeps one for you, and so does a machine, as its
/// [`Journal`](crate::Journal).
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    /// The session at the start, and after each further [`CHECKPOINT_INTERVAL`] moves.
    checkpoints: Vec<Session<G>>,
    /// The session after the moves that stand.
    latest: Session<G>,
    moves: Vec<(Turn, G::Move)>,
    /// How many of `moves` stand. The rest were undone, and can be redone.
    length: usize,
    /// How many moves are final, because the last of them rolled, dealt or showed something.
    final_moves: usize,
    /// How many moves come before the first that format 1 of saves cannot hold, if there is one.
    first_move_of_format_2: Option<usize>,
    marks: BTreeSet<Mark>,
    /// The comments, by how many moves come before each.
    comments: BTreeMap<usize, String>,
    source: Option<Arc<str>>,
}

impl<G: Game> PartialEq for Record<G> {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start()
            && self.moves() == other.moves()
            && self.marks == other.marks
            && self.comments().eq(other.comments())
    }
}

impl<G: Game> Record<G> {
    pub(crate) fn starting_from(session: &Session<G>) -> Self {
        Self {
            checkpoints: std::vec![session.clone()],
            latest: session.clone(),
            moves: Vec::new(),
            length: 0,
            final_moves: 0,
            first_move_of_format_2: None,
            marks: BTreeSet::new(),
            comments: BTreeMap::new(),
            source: None,
        }
    }

    /// Adds a move, in place of any that could have been redone.
    pub(crate) fn push(&mut self, by: Turn, made: G::Move) {
        if self.length < self.moves.len() {
            self.forget_undone_moves();
        }
        if self.latest.game().needs_format_2(made) {
            self.first_move_of_format_2.get_or_insert(self.length);
        }
        self.moves.push((by, made));
        self.length += 1;
        if by == Turn::Chance || self.latest.game().reveals(made) {
            self.final_moves = self.length;
        }
        let drawn = repeat(&mut self.latest, made);
        if drawn.is_some_and(|drawn| drawn != made) {
            self.mark(Mark::OutsideDice);
        }
        if self.length.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.latest.clone());
        }
    }

    fn forget_undone_moves(&mut self) {
        self.moves.truncate(self.length);
        self.checkpoints.truncate(self.length / CHECKPOINT_INTERVAL + 1);
        self.comments.split_off(&(self.length + 1));
        self.first_move_of_format_2.take_if(|first| *first >= self.length);
        self.final_moves = self.final_moves.min(self.length);
    }

    /// Forgets all but the first `moves`, whatever [undo](Self::destination) would allow. If a roll
    /// or a card is forgotten, none of the moves that are left can be undone.
    pub fn truncate(&mut self, moves: usize) {
        self.go_to(moves.min(self.length));
        self.forget_undone_moves();
    }

    /// Undoes or redoes until so many `moves` stand.
    pub(crate) fn go_to(&mut self, moves: usize) {
        self.length = moves;
        self.latest = self.session_after(moves);
    }

    fn start(&self) -> &Session<G> {
        &self.checkpoints[0]
    }

    /// The rules and players.
    pub fn setup(&self) -> &Setup<G::Rules> {
        self.start().setup()
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.start().seed()
    }

    /// Each move and who made it.
    pub fn moves(&self) -> &[(Turn, G::Move)] {
        &self.moves[..self.length]
    }

    /// The moves that were undone, and can be redone.
    pub(crate) fn undone(&self) -> &[(Turn, G::Move)] {
        &self.moves[self.length..]
    }

    /// The game as it stands.
    pub fn latest(&self) -> &Session<G> {
        &self.latest
    }

    /// Whether a move that stands is one that format 1 of saves cannot hold.
    pub(crate) fn has_move_of_format_2(&self) -> bool {
        self.first_move_of_format_2.is_some_and(|first| first < self.length)
    }

    /// Notes how the game was played. Parlor 0.1 cannot open the save of a marked game.
    pub fn mark(&mut self, mark: Mark) {
        self.marks.insert(mark);
    }

    /// Whether the game has this mark.
    pub fn has_mark(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// The game's marks.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.marks.iter().copied()
    }

    /// Each comment, and how many moves come before it.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.range(..=self.length).map(|(&after, text)| (after, text.as_str()))
    }

    /// The comment that follows the first `moves` moves.
    pub fn comment_after(&self, moves: usize) -> Option<&str> {
        if moves > self.length {
            return None;
        }
        self.comments.get(&moves).map(String::as_str)
    }

    /// Adds a line of comment on the last move. Control characters become spaces.
    pub fn comment(&mut self, line: &str) {
        let line = line.replace(char::is_control, " ");
        match self.comments.get_mut(&self.length) {
            Some(text) => text.extend(["\n", &line]),
            None => {
                self.comments.insert(self.length, line);
            }
        }
    }

    /// The text of the other program's file that this game was read from, if it was.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// Keeps the text that this game was read from, so that a writer of the same format can carry
    /// through what a record has no place for.
    pub fn set_source(&mut self, text: &str) {
        self.source = Some(text.into());
    }

    /// The game as far as its first `moves`, for these players, without its comments or its marks of help.
    #[must_use]
    pub fn first_moves(&self, moves: usize, setup: Setup<G::Rules>) -> Self {
        let mut start = Self::starting_from(&Session::new(setup, self.seed()));
        for &(by, made) in self.moves().iter().take(moves) {
            start.push(by, made);
        }
        start
    }

    /// Plays the game again, showing `visit` each move and the session just before it.
    pub fn replay(&self, visit: impl FnMut(&Session<G>, G::Move)) -> Session<G> {
        self.replay_from(0, visit)
    }

    /// As [`replay`](Self::replay), but without visiting the first `skipped` moves.
    pub fn replay_from(
        &self,
        skipped: usize,
        mut visit: impl FnMut(&Session<G>, G::Move),
    ) -> Session<G> {
        let mut session = self.session_after(skipped);
        for &(_, made) in self.moves().get(skipped..).unwrap_or_default() {
            visit(&session, made);
            repeat(&mut session, made);
        }
        session
    }

    /// The session after the first `moves` moves.
    pub fn session_after(&self, moves: usize) -> Session<G> {
        let moves = moves.min(self.length);
        let checkpoint = moves / CHECKPOINT_INTERVAL;
        let mut session = self.checkpoints[checkpoint].clone();
        for &(_, made) in &self.moves[checkpoint * CHECKPOINT_INTERVAL..moves] {
            repeat(&mut session, made);
        }
        session
    }

    /// How many moves would stand after an undo or a redo. Each goes to a person's turn.
    ///
    /// # Errors
    ///
    /// If there is no such move, or an undo would let a player choose knowing what comes next.
    pub fn destination(&self, way: Travel) -> Result<usize, TravelError> {
        let by_person = |&number: &usize| {
            let (by, _) = self.moves[number];
            self.is_person(by)
        };
        match way {
            Travel::Undo => {
                let last_open_move = (self.final_moves..self.length).rfind(by_person);
                last_open_move.ok_or_else(|| self.obstacle_to_undo())
            }
            Travel::Redo if self.length == self.moves.len() => Err(TravelError::NothingToRedo),
            Travel::Redo => {
                let next_turn = (self.length + 1..self.moves.len()).find(by_person);
                Ok(next_turn.unwrap_or(self.moves.len()))
            }
        }
    }

    fn is_person(&self, mover: Turn) -> bool {
        matches!(mover, Turn::Seat(seat) if self.start().players().is_person(seat))
    }

    fn obstacle_to_undo(&self) -> TravelError {
        let finals = &self.moves[..self.final_moves];
        let has_people = self.start().players().people() > 0;
        let person_has_moved = has_people && finals.iter().any(|&(by, _)| self.is_person(by));
        match finals.last() {
            Some((Turn::Chance, _)) if person_has_moved => TravelError::Chance,
            Some(_) if person_has_moved => TravelError::Revealed,
            _ => TravelError::NothingToUndo,
        }
    }
}

/// Makes a recorded move again. Gives what the seed has in its place, if it is chance's.
fn repeat<G: Game>(session: &mut Session<G>, made: G::Move) -> Option<G::Move> {
    // Rolling again leaves the dice where they were when the move was first made.
    let drawn = session.draw();
    // A caller can note a move that the rules refuse. Such a move changes nothing.
    _ = session.apply(made);
    drawn
}
