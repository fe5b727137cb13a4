//! Choosing how to show pictures.

use std::io;
use std::time::Duration;

use crossterm::terminal::{WindowSize, window_size};
use ratatui_core::layout::Size;

use crate::inquiry::{self, Findings};
use crate::modes;
use crate::pixels::{Protocol, Window};

/// How long a picture is held back for the terminal's answer. A later answer still counts.
const WAIT_FOR_ANSWER: Duration = Duration::from_millis(200);

/// How pictures are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Graphics {
    /// The best that the terminal says it has
    #[default]
    Auto,
    /// Pixels, by kitty's graphics protocol
    Kitty,
    /// Pixels, as sixel
    Sixel,
    /// Characters: braille for lines, and blocks for areas
    Braille,
    /// Characters: only blocks, for a font with no braille
    Blocks,
}

/// Finds out whether the terminal can show pixels, and how many.
pub(crate) struct Prober {
    graphics: Graphics,
    /// The window's size when the terminal was last asked. A new size may mean a new font.
    asked_at: Option<Sizes>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Sizes {
    cells: Size,
    pixels: Size,
}

impl Sizes {
    fn now() -> Self {
        window_size().map_or_else(
            |_| Self::default(),
            |WindowSize { rows, columns, width, height }| Self {
                cells: Size::new(columns, rows),
                pixels: Size::new(width, height),
            },
        )
    }
}

impl Prober {
    pub(crate) fn new(graphics: Graphics) -> Self {
        Self { graphics, asked_at: None }
    }

    /// Whether pixels are possible, as far as is known.
    pub(crate) fn has_hope(&self) -> bool {
        let is_unasked = self.graphics == Graphics::Auto && self.asked_at.is_none();
        is_unasked || self.protocol(inquiry::findings()).is_some()
    }

    /// Asks the terminal, unless it has been asked at this size, and says whether it did.
    pub(crate) fn ask(&mut self) -> io::Result<bool> {
        let sizes = Sizes::now();
        // Windows would turn the answer into keys.
        if self.asked_at.replace(sizes) == Some(sizes) || cfg!(not(unix)) {
            return Ok(false);
        }
        let mut out = io::stdout().lock();
        if modes::are_active() {
            inquiry::ask(&mut out)?;
        } else {
            self.asked_at = None;
        }
        Ok(true)
    }

    /// Whether an answer is likely to come in a moment.
    pub(crate) fn is_waiting(&self) -> bool {
        inquiry::open_for().is_some_and(|time| time < WAIT_FOR_ANSWER)
    }

    /// The window of this many `cells`, if it can show pixels.
    pub(crate) fn window(&self, cells: Size) -> Option<Window> {
        let findings = inquiry::findings();
        let per_cell = |pixels: Size| {
            let width = pixels.width.checked_div(cells.width)?;
            Some(Size::new(width, pixels.height.checked_div(cells.height)?))
        };
        // The sizes of the whole window are less sure, as they may count a margin.
        let from_system = self.asked_at.and_then(|sizes| per_cell(sizes.pixels));
        let claims = [findings.cell_pixels, from_system, findings.window_pixels.and_then(per_cell)];
        let cell_pixels = claims.into_iter().flatten().find(|cell| cell.area() > 0);
        Some(Window { protocol: self.protocol(findings)?, cells, cell_pixels })
    }

    fn protocol(&self, findings: Findings) -> Option<Protocol> {
        match self.graphics {
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel),
            // tmux claims sixel whether or not the terminal that it is shown on has it.
            Graphics::Auto if findings.is_tmux => None,
            Graphics::Auto if findings.has_kitty => Some(Protocol::Kitty),
            Graphics::Auto if findings.has_sixel => Some(Protocol::Sixel),
            Graphics::Auto | Graphics::Braille | Graphics::Blocks => None,
        }
    }
}
