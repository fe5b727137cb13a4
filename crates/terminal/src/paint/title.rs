//! Big letters for a game's name.

use super::palette::{BRIGHT, GOLD};
use super::{Canvas, Rect};

/// A to Z in 5 by 6 pixels: a row is two octal digits, top first.
#[rustfmt::skip]
const LETTERS: [u64; 26] = [
    0o16_21_21_37_21_21, 0o36_21_36_21_21_36, 0o17_20_20_20_20_17, 0o36_21_21_21_21_36,
    0o37_20_36_20_20_37, 0o37_20_36_20_20_20, 0o17_20_20_23_21_17, 0o21_21_37_21_21_21,
    0o37_04_04_04_04_37, 0o07_01_01_01_21_16, 0o21_22_34_22_21_21, 0o20_20_20_20_20_37,
    0o21_33_25_21_21_21, 0o21_31_25_23_21_21, 0o16_21_21_21_21_16, 0o36_21_21_36_20_20,
    0o16_21_21_25_22_15, 0o36_21_21_36_22_21, 0o17_20_16_01_01_36, 0o37_04_04_04_04_04,
    0o21_21_21_21_21_16, 0o21_21_21_21_12_04, 0o21_21_21_25_33_21, 0o21_12_04_12_21_21,
    0o21_21_12_04_04_04, 0o37_02_04_10_20_37,
];

/// Draws `name` in the middle of three rows from `y`.
pub(crate) fn draw(canvas: &mut Canvas<'_>, y: u16, name: &str) {
    let (name, columns) = (name.to_ascii_uppercase(), canvas.area().width);
    if !canvas.rich() {
        let spaced: String = name.chars().flat_map(|letter| [letter, ' ']).collect();
        return canvas.centre(Rect::new(0, y + 1, columns, 1), &spaced, BRIGHT);
    }
    let left = columns.saturating_sub(name.len() as u16 * 7 - 2) / 2;
    for (letter, x) in name.bytes().zip((left..).step_by(7)) {
        let pixels = LETTERS.get(usize::from(letter.wrapping_sub(b'A'))).unwrap_or(&0);
        let lit = |column: u16, row: u16| pixels >> ((5 - row) * 6 + 4 - column) & 1 == 1;
        for (column, row) in (0..5).flat_map(|column| (0..3).map(move |row| (column, row))) {
            canvas.pixels(
                x + column,
                y + row,
                [0, 1].map(|half| lit(column, row * 2 + half).then_some(GOLD)),
            );
        }
    }
}
