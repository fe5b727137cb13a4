//! Only the display and the keypad, as on a board.

use cabinet::Game;
use hal::{Frame, Glyph};

use super::Host;
use super::window::{centred, key_line};
use crate::Program;
use crate::paint::palette::{BAD, BRIGHT, GOLD, SLATE};
use crate::paint::{Canvas, Rect, wrap};

const SMALLEST: (u16, u16) = (44, 8);
const LENS_ROWS: u16 = 9;

impl<P: Program> Host<P> {
    pub(super) fn draw_bare_lcd(&mut self, canvas: &mut Canvas<'_>) {
        if !self.check_fit(canvas, SMALLEST) {
            return;
        }
        let (window, frame) = (canvas.area(), self.machine.frame());
        canvas.fill(window, SLATE);
        let mut board = canvas.part(centred(window, SMALLEST.0, SMALLEST.1 + LENS_ROWS));
        board.centre(board.area(), &P::Game::name().as_str().to_uppercase(), BRIGHT);
        let left = (SMALLEST.0 - u16::from(frame.columns()) - 4) / 2;
        board.lcd(left, 1, &frame);
        key_line(&mut board, 4, 6, SMALLEST.0, "←→ choose|Enter select|Esc back");
        key_line(&mut board, 4, 7, SMALLEST.0, "↑ menu|↓ hint|? help|q quit");
        magnify_tiles(&mut board.part(Rect::new(12, SMALLEST.1 + 1, 32, LENS_ROWS)), &frame);
        let notice = wrap(self.notice.as_deref().unwrap_or_default(), window.width);
        for (line, y) in notice.iter().rev().zip((0..window.height).rev()) {
            canvas.text(0, y, line, BAD);
        }
    }
}

/// A terminal's cell cannot show a glyph's pixels, so a picture is drawn again, larger.
fn magnify_tiles(canvas: &mut Canvas<'_>, frame: &Frame) {
    for row in 0..2 {
        let glyphs =
            frame.codes(row).iter().filter_map(|&code| frame.glyphs().get(usize::from(code)));
        for (tile, left) in
            glyphs.filter(|glyph| glyph.stand_in() == Glyph::TILE).zip((0..).step_by(5))
        {
            for ([top, bottom], y) in tile.rows().as_chunks().0.iter().zip(u16::from(row) * 4..) {
                for x in 0..5 {
                    let lit = |pixels: u8| pixels >> (4 - x) & 1 == 1;
                    canvas.pixels(left + x, y, [top, bottom].map(|&row| lit(row).then_some(GOLD)));
                }
            }
        }
    }
}
