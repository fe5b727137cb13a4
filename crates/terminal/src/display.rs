//! Making the frames that bring the terminal up to date with an app: cells, or else pixels.

use std::io::{self, Write};
use std::mem::{self, ManuallyDrop};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui_core::style::Style;
use ratatui_core::terminal::{self, Terminal};
use ratatui_crossterm::CrosstermBackend;
use ui::paint::palette::BEZEL;
use ui::{App, Capabilities, Picture};

use crate::graphics::Prober;
use crate::look::Look;
use crate::pixels::{DELETE_KITTY_IMAGES, Protocol, Viewport, Window};
use crate::spool::{self, Spool};
use crate::{inquiry, modes};

/// xterm keeps only its last 16 images, and loses the others when its window is covered. So this long
/// after a picture has been patched there, it is sent whole.
const RENEWAL: Duration = Duration::from_secs(1);

pub(crate) struct Display {
    /// Dropping it would show the cursor, which is for `modes::close` to do.
    cells: ManuallyDrop<Terminal<CrosstermBackend<Frame>>>,
    frame: Frame,
    /// `None` while the terminal shows cells.
    viewport: Option<Viewport>,
    renew_at: Option<Instant>,
    /// Whether the terminal may show something that no frame put there.
    is_spoiled: bool,
    capabilities: Capabilities,
    prober: Prober,
    spool: Spool,
}

/// The bytes of the frame that is being made. Ratatui owns one handle on them.
#[derive(Clone, Default)]
struct Frame(Arc<Mutex<Vec<u8>>>);

impl Frame {
    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self) -> Vec<u8> {
        mem::take(&mut self.bytes())
    }
}

impl Write for Frame {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Display {
    pub(crate) fn new(look: Look) -> io::Result<Self> {
        let frame = Frame::default();
        Ok(Self {
            cells: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(frame.clone()))?),
            frame,
            viewport: None,
            renew_at: None,
            is_spoiled: false,
            capabilities: look.capabilities(),
            prober: Prober::new(look.graphics()),
            spool: Spool::start(),
        })
    }

    /// Whether a frame made now would be sent at once.
    pub(crate) fn is_ready(&self) -> bool {
        !self.spool.is_busy()
    }

    /// How soon a frame is needed even if nothing changes.
    pub(crate) fn patience(&self) -> Option<Duration> {
        let renew_at = self.renew_at.filter(|_| modes::are_active())?;
        Some(renew_at.saturating_duration_since(Instant::now()))
    }

    /// Draws cells, and waits until the terminal has taken them.
    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut terminal::Frame<'_>)) -> io::Result<()> {
        if !modes::are_active() {
            return Ok(());
        }
        self.add_cells(paint)?;
        spool::write_frame(&self.frame.take())
    }

    /// Starts to send what `app` shows. Returns false if that has to wait for the terminal's answer.
    pub(crate) fn show(&mut self, app: &mut dyn App) -> io::Result<bool> {
        if !modes::are_active() {
            return Ok(true);
        }
        let picture = if self.prober.has_hope() { app.picture() } else { None };
        if picture.is_some() && self.prober.ask()? {
            // A terminal that did not understand may have printed some of the questions.
            self.is_spoiled = true;
        }
        if self.prober.is_waiting() {
            return Ok(false);
        }
        match (picture, self.prober.window(self.cells.size()?)) {
            (Some(picture), Some(window)) => self.add_pixels(picture, window)?,
            _ => self.add_cells_of(app)?,
        }
        self.send_frame();
        Ok(true)
    }

    /// Rings the bell with the next frame.
    pub(crate) fn ring(&mut self) {
        const BELL: u8 = 7;
        let mut bytes = self.frame.bytes();
        if bytes.last() != Some(&BELL) {
            bytes.push(BELL);
        }
    }

    fn send_frame(&mut self) {
        let frame = self.frame.take();
        if !frame.is_empty() {
            self.spool.send(frame);
        }
    }

    fn add_cells_of(&mut self, app: &mut dyn App) -> io::Result<()> {
        let capabilities = self.capabilities;
        self.add_cells(|frame| {
            if let Some(cursor) = app.draw(frame.buffer_mut(), capabilities) {
                frame.set_cursor_position(cursor);
            }
        })
    }

    fn add_cells(&mut self, paint: impl FnOnce(&mut terminal::Frame<'_>)) -> io::Result<()> {
        if self.take_spoiled() || self.viewport.is_some() {
            self.clear()?;
        }
        self.cells.draw(|frame| {
            paint(frame);
            self.capabilities.restrict(frame.buffer_mut());
        })?;
        Ok(())
    }

    fn add_pixels(&mut self, picture: &Picture, window: Window) -> io::Result<()> {
        let place = Viewport::new(picture, window);
        let is_in_place = self.viewport.as_ref().is_some_and(|old| old.is_same_place_as(&place));
        if self.take_spoiled() || !is_in_place {
            self.clear()?;
            self.cells.draw(|frame| {
                let area = frame.area();
                frame.buffer_mut().set_style(area, Style::new().bg(BEZEL));
                self.capabilities.restrict(frame.buffer_mut());
            })?;
        }
        if window.protocol == Protocol::Kitty {
            modes::note_kitty_images();
        }
        let viewport = self.viewport.get_or_insert(place);
        if self.renew_at.take_if(|moment| *moment <= Instant::now()).is_some() {
            viewport.forget();
        }
        let is_patch = !viewport.is_blank();
        let mut changes = Vec::new();
        viewport.show(picture, &mut changes)?;
        if !changes.is_empty() {
            if is_patch && inquiry::findings().is_xterm {
                self.renew_at.get_or_insert(Instant::now() + RENEWAL);
            }
            queue!(self.frame, BeginSynchronizedUpdate)?;
            self.frame.write_all(&changes)?;
            queue!(self.frame, EndSynchronizedUpdate)?;
        }
        Ok(())
    }

    fn take_spoiled(&mut self) -> bool {
        modes::take_cleared() | mem::take(&mut self.is_spoiled)
    }

    /// Clears the terminal, and forgets what it showed.
    fn clear(&mut self) -> io::Result<()> {
        self.renew_at = None;
        if self.viewport.take().is_some_and(|old| old.protocol() == Protocol::Kitty) {
            self.frame.write_all(DELETE_KITTY_IMAGES.as_bytes())?;
        }
        // Ratatui's own `clear` would ask where the cursor is.
        let area = self.cells.size()?.into();
        self.cells.resize(area)
    }
}

impl Drop for Display {
    /// An app's last act may have been to ring.
    fn drop(&mut self) {
        let mut out = io::stdout();
        _ = out.write_all(&self.frame.take()).and_then(|()| out.flush());
    }
}
