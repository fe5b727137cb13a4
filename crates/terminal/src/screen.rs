//! The real terminal: taking it over, hearing from it, and always giving it back.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;

use crate::Look;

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

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Keys beyond this many wait in the terminal.
const QUEUE: usize = 4096;

/// The terminal in raw mode. It is restored on drop, on a panic and on a signal to end.
pub struct Screen {
    /// Dropping it would panic if the terminal has gone, and `restore` does its work.
    terminal: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    events: Receiver<io::Result<Event>>,
    sender: SyncSender<io::Result<Event>>,
    look: Look,
}

impl Screen {
    /// Takes over the terminal. Open one for the life of the process: its reader cannot be stopped.
    pub fn open(look: Look) -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(QUEUE);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        let screen = Self { terminal, events, sender, look };
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let interrupts = screen.sender.clone();
        watch_signals(move || _ = interrupts.try_send(Ok(Event::Interrupt)))?;
        #[cfg(unix)]
        watch_for_hang_up(screen.sender.clone());
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
        // Old Windows consoles lack this, and send a paste as keys.
        _ = execute!(io::stdout(), event::EnableBracketedPaste);
        let sender = screen.sender.clone();
        std::thread::spawn(move || {
            loop {
                let Some(next) = event::read().map(translate).transpose() else { continue };
                let lost = next.is_err();
                if sender.send(next).is_err() || lost {
                    break;
                }
            }
        });
        Ok(screen)
    }

    /// What may be drawn.
    pub fn look(&self) -> Look {
        self.look
    }

    /// Draws a picture, sending only what changed.
    pub fn draw(&mut self, paint: impl FnOnce(&mut ratatui::Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(|frame| {
            paint(frame);
            self.look.restrict(frame.buffer_mut());
        })?;
        Ok(())
    }

    /// Waits for an event, for at most `patience` if that is given.
    pub fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        match self.events.recv_timeout(patience.unwrap_or(Duration::MAX)) {
            Ok(event) => event.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    /// Rings the bell.
    pub fn ring(&mut self) -> io::Result<()> {
        execute!(io::stdout(), style::Print('\x07'))
    }

    pub(crate) fn capture_mouse(&mut self, capture: bool) -> io::Result<()> {
        if capture {
            execute!(io::stdout(), event::EnableMouseCapture)
        } else {
            execute!(io::stdout(), event::DisableMouseCapture)
        }
    }

    /// A way for another thread to end a wait.
    pub(crate) fn waker(&self) -> impl Fn() + Send + use<> {
        let sender = self.sender.clone();
        move || _ = sender.try_send(Ok(Event::Wake))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) if key.kind == KeyEventKind::Release => None,
        event::Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            Some(match key.code {
                KeyCode::Char('c') => Event::Interrupt,
                // In raw mode a line feed arrives as Ctrl-J.
                KeyCode::Char('j') => Event::Key(KeyCode::Enter.into()),
                KeyCode::Char('h') => Event::Key(KeyCode::Backspace.into()),
                _ => Event::Key(key),
            })
        }
        event::Event::Key(key) => Some(Event::Key(key)),
        event::Event::Mouse(mouse) => Some(Event::Mouse(mouse)),
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Resize(..) => Some(Event::Wake),
        _ => None,
    }
}

fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        _ = execute!(out, event::DisableMouseCapture);
        _ = execute!(out, event::DisableBracketedPaste);
        _ = execute!(out, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}

/// Only the controlling terminal sends SIGHUP, and crossterm would read any other dead one forever.
#[cfg(unix)]
fn watch_for_hang_up(sender: SyncSender<io::Result<Event>>) {
    use rustix::event::{PollFd, PollFlags, poll};
    std::thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            _ = sender.send(Err(io::ErrorKind::BrokenPipe.into()));
        }
    });
}

/// Calls `interrupted` on SIGINT, and restores the terminal before any other signal ends us.
#[cfg(unix)]
pub(crate) fn watch_signals(interrupted: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            if signal == SIGINT {
                interrupted();
            } else {
                // Holding the lock keeps a picture from being drawn over the restored screen.
                let _output = TAKEN.load(Ordering::SeqCst).then(|| io::stdout().lock());
                restore();
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub(crate) fn watch_signals(_interrupted: impl Fn() + Send + 'static) -> io::Result<()> {
    Ok(())
}
