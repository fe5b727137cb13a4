//! The real terminal: drawing on it, hearing from it, and always giving it back.

use std::io;
use std::sync::Once;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use crossterm::event::{self, KeyEventKind};
use crossterm::{execute, style};

use crate::display::Display;
use crate::look::Look;
use crate::{input, keys, modes, signals};

/// Something that happened at the terminal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A key, other than Ctrl-C.
    Key(event::KeyEvent),
    /// The mouse.
    Mouse(event::MouseEvent),
    /// Pasted text.
    Paste(String),
    /// Ctrl-C.
    Interrupt,
    /// A resize, or news from another thread: draw again.
    Wake,
}

/// Keys beyond this many wait in the terminal.
const QUEUE: usize = 4096;

/// The terminal in raw mode. It is restored on drop, on a panic, on a signal to end, and for as long
/// as the program is suspended.
pub struct Screen {
    display: Display,
    events: Receiver<io::Result<Event>>,
    sender: SyncSender<io::Result<Event>>,
    look: Look,
}

impl Screen {
    /// Takes over the terminal. Open one for the life of the process: its reader cannot be stopped.
    pub fn open(look: Look) -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(QUEUE);
        let screen = Self { display: Display::new(look)?, events, sender, look };
        restore_on_panic();
        signals::watch(screen.waker())?;
        #[cfg(unix)]
        crate::job_control::watch(screen.waker())?;
        modes::open()?;
        let sender = screen.sender.clone();
        input::listen(move |event| deliver(event, &sender), screen.waker())?;
        Ok(screen)
    }

    /// What may be drawn.
    pub fn look(&self) -> Look {
        self.look
    }

    /// Draws a picture, sending only what changed. In the background it draws nothing, and
    /// [`Event::Wake`] follows the return to the foreground.
    pub fn draw(
        &mut self,
        paint: impl FnOnce(&mut ratatui_core::terminal::Frame<'_>),
    ) -> io::Result<()> {
        self.display.draw(paint)
    }

    /// Waits for an event, for at most `patience` if that is given.
    ///
    /// # Errors
    ///
    /// If the terminal has gone, or a signal to end has come.
    pub fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        signals::check()?;
        let event = if signals::take_interrupt() {
            Event::Interrupt
        } else {
            match self.events.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                Ok(event) => event.inspect_err(|_| signals::note_hang_up())?,
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::BrokenPipe.into()),
            }
        };
        Ok(Some(event))
    }

    /// Rings the bell.
    pub fn ring(&mut self) -> io::Result<()> {
        execute!(io::stdout(), style::Print('\x07'))
    }

    /// Hands the terminal to the user's shell until `fg`, as Ctrl-Z does. Where there is no shell
    /// with job control, it does nothing.
    ///
    /// # Errors
    ///
    /// If the system refuses the signal.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        crate::job_control::suspend()?;
        Ok(())
    }

    pub(crate) fn display(&mut self) -> &mut Display {
        &mut self.display
    }

    pub(crate) fn capture_mouse(&mut self, capture: bool) -> io::Result<()> {
        modes::capture_mouse(capture)
    }

    /// A way for another thread to end a wait.
    pub(crate) fn waker(&self) -> impl Fn() + Clone + Send + use<> {
        let sender = self.sender.clone();
        move || _ = sender.try_send(Ok(Event::Wake))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        modes::close();
    }
}

fn restore_on_panic() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            modes::close();
            report(panic);
        }));
    });
}

/// Returns whether more events can be expected, and are wanted.
fn deliver(event: io::Result<event::Event>, sender: &SyncSender<io::Result<Event>>) -> bool {
    let Some(next) = event.map(translate).transpose() else { return true };
    // A terminal that cannot be read has gone, which is no more a fault than a closed pipe.
    let next = next.map_err(|error| io::Error::new(io::ErrorKind::BrokenPipe, error));
    let is_lost = next.is_err();
    sender.send(next).is_ok() && !is_lost
}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) if key.kind == KeyEventKind::Release => None,
        event::Event::Key(key) if keys::is_control(key, 'c') => Some(Event::Interrupt),
        event::Event::Key(key) => Some(Event::Key(keys::normalise(key))),
        event::Event::Mouse(mouse) => Some(Event::Mouse(mouse)),
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Resize(..) => Some(Event::Wake),
        _ => None,
    }
}
