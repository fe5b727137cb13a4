//! A game that the app asks about, and that its jobs read.

use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cabinet::{Game, Record};

use super::game_copy::{Change, GameCopy};
#[cfg(feature = "remote")]
use super::remote::transcript::Transcript;

/// Clones are of the same game. A job holds its lock for as long as it thinks, so the app never takes
/// that: it queues its changes, and the next job to look makes them.
#[derive(Clone)]
pub(crate) struct SharedGame<G: Game> {
    contents: Arc<Mutex<Contents<G>>>,
    changes: Arc<Mutex<Vec<Change<G>>>>,
}

struct Contents<G: Game> {
    copy: GameCopy<G>,
    /// As much of the game as a host has asked for in writing.
    #[cfg(feature = "remote")]
    transcript: Transcript,
}

impl<G: Game> SharedGame<G> {
    pub(crate) fn new(record: Record<G>) -> Self {
        let contents = Contents {
            copy: GameCopy::new(record),
            #[cfg(feature = "remote")]
            transcript: Transcript::default(),
        };
        Self { contents: Arc::new(Mutex::new(contents)), changes: Arc::default() }
    }

    /// Brings the game into step with `record`, with which it shares its first `kept` moves. Jobs
    /// that are still waiting see the change too, so their answers must have been abandoned.
    pub(super) fn follow(&self, record: &Record<G>, kept: usize) {
        let added = record.moves().iter().skip(kept).copied().collect();
        lock(&self.changes).push(Change { kept, added });
    }

    fn lock_up_to_date(&self) -> MutexGuard<'_, Contents<G>> {
        let mut contents = lock(&self.contents);
        let changes = take(&mut *lock(&self.changes));
        for change in changes {
            #[cfg(feature = "remote")]
            contents.transcript.truncate(change.kept);
            contents.copy.apply(change);
        }
        contents
    }

    pub(super) fn with_copy<T>(&self, work: impl FnOnce(&mut GameCopy<G>) -> T) -> T {
        work(&mut self.lock_up_to_date().copy)
    }

    #[cfg(feature = "remote")]
    pub(super) fn with_transcript<T>(&self, look: impl FnOnce(&Transcript) -> T) -> T {
        let contents = &mut *self.lock_up_to_date();
        contents.transcript.catch_up(contents.copy.record());
        look(&contents.transcript)
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
