//! The answer to a job, which has not yet come.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::failure::Failure;

/// What the app tells a job while it is being done.
#[derive(Debug, Default)]
pub(super) struct Signals {
    /// Set when the answer is wanted at once, and when it is not wanted at all.
    pub(super) stop: AtomicBool,
    is_abandoned: AtomicBool,
}

impl Signals {
    pub(super) fn is_abandoned(&self) -> bool {
        self.is_abandoned.load(Ordering::Relaxed)
    }
}

/// The job's end of a [`Pending`]. Dropping it unused is a failure.
pub(super) struct Reply<T> {
    signals: Arc<Signals>,
    send: Box<dyn FnOnce(Result<T, Failure>) + Send>,
}

impl<T> Reply<T> {
    /// For a job that has no answer to give.
    pub(super) fn unheard() -> Self {
        Self { signals: Arc::default(), send: Box::new(|_| {}) }
    }

    pub(super) fn signals(&self) -> &Signals {
        &self.signals
    }

    pub(super) fn send(self, answer: Result<T, Failure>) {
        (self.send)(answer);
    }
}

impl<T: 'static> Reply<T> {
    /// A reply that takes something from which `convert` makes the answer.
    pub(super) fn taking<Raw>(
        self,
        convert: impl FnOnce(Raw) -> Result<T, Failure> + Send + 'static,
    ) -> Reply<Raw> {
        let send = self.send;
        Reply { signals: self.signals, send: Box::new(|raw| send(raw.and_then(convert))) }
    }
}

/// An answer that is being worked out. Dropping it tells the work to stop.
pub(crate) struct Pending<T> {
    signals: Arc<Signals>,
    /// The reply holds the only other handle. A channel would be far more code for each `T`.
    answer: Arc<Mutex<Option<Result<T, Failure>>>>,
}

impl<T: Send + 'static> Pending<T> {
    pub(super) fn new() -> (Reply<T>, Self) {
        let signals = Arc::<Signals>::default();
        let answer = Arc::new(Mutex::new(None));
        let slot = answer.clone();
        let send = Box::new(move |given| {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(given)
        });
        (Reply { signals: signals.clone(), send }, Self { signals, answer })
    }
}

impl<T> Pending<T> {
    /// Asks for the answer now, as it stands.
    pub(crate) fn hurry(&self) {
        self.signals.stop.store(true, Ordering::Relaxed);
    }

    /// The answer, if it has come. It can be taken only once.
    pub(crate) fn take(&self) -> Result<Option<T>, Failure> {
        // Counted under the lock, so that an answer cannot come between the look and the count.
        let mut answer = self.answer.lock().unwrap_or_else(PoisonError::into_inner);
        match answer.take() {
            None if Arc::strong_count(&self.answer) == 1 => {
                Err(Failure::new("the computer player has stopped"))
            }
            answer => answer.transpose(),
        }
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.signals.is_abandoned.store(true, Ordering::Relaxed);
        self.hurry();
    }
}
