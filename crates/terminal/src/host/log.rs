use cabinet::{Record, Session};

use crate::program::MoveOf;
use crate::{Program, narration};

const KEPT: usize = 40;

/// The latest sentences about a game, kept in step with its record.
pub(super) struct Log<P: Program> {
    told: Vec<MoveOf<P>>,
    session: Option<Session<P::Game>>,
    pub(super) entries: Vec<String>,
}

impl<P: Program> Log<P> {
    pub(super) fn new() -> Self {
        Self { told: Vec::new(), session: None, entries: Vec::new() }
    }

    /// Catches up, but for the last move if `suspense` is set: its animation is still running.
    pub(super) fn follow(&mut self, record: &Record<P::Game>, suspense: bool) {
        let moves = record.moves();
        let same_game =
            self.session.as_ref().is_some_and(|session| session.seed() == record.seed());
        if !same_game || !moves.iter().map(|(_, made)| made).take(self.told.len()).eq(&self.told) {
            *self = Self::new();
        }
        let session = self.session.get_or_insert_with(|| record.session_after(0));
        let end = moves.len().saturating_sub(usize::from(suspense));
        for &(_, made) in moves.get(self.told.len()..end).unwrap_or_default() {
            self.told.push(made);
            self.entries.extend(
                narration::tell::<P>(session, made).unwrap_or_default().lines().map(String::from),
            );
            self.entries.drain(..self.entries.len().saturating_sub(KEPT));
        }
    }
}
