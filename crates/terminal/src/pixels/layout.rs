//! Where a picture goes in the window, how large it is there, and the tiles that it is sent in.

use ratatui_core::layout::{Position, Size};
use ui::Picture;

use super::sixel;

/// A VT340's cell, which Windows Terminal copies.
const USUAL_CELL: Size = Size::new(10, 20);
/// No side of a picture is enlarged beyond this, whatever size the terminal claims to be.
const LONGEST_SIDE: usize = 4096;
/// A side may be out by this share of its length, if every pixel then has the same size.
const SHAPE_TOLERANCE: f64 = 0.07;
/// A tile's width in cells, and its least height.
const TILE: Size = Size::new(8, 2);

/// A way to send pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Kitty,
    Sixel,
}

/// A window that can show pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) protocol: Protocol,
    pub(crate) cells: Size,
    /// `None` if the terminal does not say.
    pub(crate) cell_pixels: Option<Size>,
}

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extent {
    pub(super) width: usize,
    pub(super) height: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) window: Window,
    pub(super) picture: Extent,
    /// A whole number of cells, as an image can start only at the corner of one.
    pub(super) tile: Extent,
    cell: Extent,
    corner: Position,
}

impl Layout {
    /// Puts `picture` in the middle of `window`, as large as it goes.
    pub(super) fn new(picture: &Picture, window: Window) -> Self {
        let cell = window.cell_pixels.unwrap_or(USUAL_CELL);
        let cell = Extent { width: cell.width.into(), height: cell.height.into() };
        let columns = usize::from(window.cells.width);
        let rows = usize::from(window.cells.height);
        // A sixel image that reaches the last row scrolls the screen.
        let free_rows = rows.saturating_sub(usize::from(window.protocol == Protocol::Sixel));
        let room = Extent {
            width: (columns * cell.width).clamp(1, LONGEST_SIDE),
            height: (free_rows * cell.height).clamp(1, LONGEST_SIDE),
        };
        let full_width = (room.height as f64 * Picture::SHAPE).min(room.width as f64);
        let width = evenly(full_width, picture.width(), room.width);
        let height = evenly(width as f64 / Picture::SHAPE, picture.height(), room.height);
        let picture = Extent { width, height };
        let corner = Position::new(
            (columns.saturating_sub(width.div_ceil(cell.width)) / 2) as u16,
            (rows.saturating_sub(height.div_ceil(cell.height)) / 2) as u16,
        );
        // Tiles would not meet if the size of a cell were guessed wrongly.
        let tile = if window.cell_pixels.is_some() { tile(cell, window.protocol) } else { picture };
        Self { window, picture, tile, cell, corner }
    }

    /// The cell whose corner is at this pixel of the picture.
    pub(super) fn cell_at(&self, x: usize, y: usize) -> Position {
        let column = self.corner.x + (x / self.cell.width) as u16;
        let row = self.corner.y + (y / self.cell.height) as u16;
        Position::new(column, row)
    }
}

/// A length near to `ideal` and within `room`, which is a multiple of `pixels` if one is close.
fn evenly(ideal: f64, pixels: usize, room: usize) -> usize {
    let multiple = pixels * ((ideal / pixels as f64).round() as usize).min(room / pixels);
    let is_close = (multiple as f64 - ideal).abs() <= ideal * SHAPE_TOLERANCE;
    if is_close { multiple } else { (ideal.round() as usize).clamp(1, room) }
}

fn tile(cell: Extent, protocol: Protocol) -> Extent {
    let mut height = cell.height * usize::from(TILE.height);
    // Some terminals blank the cells below an image that ends with only part of a band.
    while protocol == Protocol::Sixel && !height.is_multiple_of(sixel::BAND) {
        height += cell.height;
    }
    Extent { width: cell.width * usize::from(TILE.width), height }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(width: usize, height: usize, protocol: Protocol, cells: Size, cell: Size) -> Layout {
        let picture = Picture::new(width, vec![0; width * height], vec![[0; 3]]).unwrap();
        Layout::new(&picture, Window { protocol, cells, cell_pixels: Some(cell) })
    }

    #[test]
    fn a_picture_is_as_large_as_fits_and_has_even_pixels_if_it_nearly_can() {
        let kitty = fit(320, 200, Protocol::Kitty, Size::new(80, 24), USUAL_CELL);
        assert_eq!(kitty.picture, Extent { width: 640, height: 480 });
        assert_eq!(kitty.corner, Position::new(8, 0));
        let sixel = fit(640, 350, Protocol::Sixel, Size::new(80, 24), USUAL_CELL);
        assert_eq!(sixel.picture, Extent { width: 640, height: 460 });
    }

    #[test]
    fn a_picture_stays_in_any_window_and_off_the_last_row_in_sixel() {
        for (columns, rows) in (1..200).step_by(7).flat_map(|x| (2..70).map(move |y| (x, y))) {
            let layout = fit(64, 35, Protocol::Sixel, Size::new(columns, rows), Size::new(9, 17));
            let last = layout.cell_at(layout.picture.width - 1, layout.picture.height - 1);
            assert!(last.x < columns && last.y < rows - 1, "{layout:?}");
            let shape = layout.picture.width as f64 / layout.picture.height as f64;
            assert!((shape / Picture::SHAPE - 1.0).abs() < 0.1, "{layout:?}");
        }
    }
}
