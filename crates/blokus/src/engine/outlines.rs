//! The table of the pieces' shapes, which the compiler derives from drawings.
//!
//! Each drawing is mirrored and turned in all eight ways, and pushed to the bottom left. A result
//! that has not been seen before is a new shape. That order numbers the shapes, and so decides the
//! order in which moves are listed.

use hal::{ByteTable, byte_table};

use super::square::Square;

pub(super) const PIECES: usize = 21;
const SHAPES: usize = 91;
/// The most squares in a piece, and so the side of a box that holds any shape.
pub(super) const LONGEST: usize = 5;

/// Each piece lying flat, with its top row first.
const DRAWINGS: [&[&str]; PIECES] = [
    &["#"],                 // I1
    &["##"],                // I2
    &["###"],               // I3
    &["#.", "##"],          // V3
    &["####"],              // I4
    &["#..", "###"],        // L4
    &["##", "##"],          // O4
    &[".#.", "###"],        // T4
    &["##.", ".##"],        // Z4
    &[".##", "##.", ".#."], // F5
    &["#####"],             // I5
    &["#...", "####"],      // L5
    &["##..", ".###"],      // N5
    &["##.", "###"],        // P5
    &[".#.", ".#.", "###"], // T5
    &["#.#", "###"],        // U5
    &["#..", "#..", "###"], // V5
    &["#..", "##.", ".##"], // W5
    &[".#.", "###", ".#."], // X5
    &[".#..", "####"],      // Y5
    &["##.", ".#.", ".##"], // Z5
];

/// A symmetry is any combination of these three, applied in this order.
const MIRROR_COLUMNS: u8 = 1;
const MIRROR_ROWS: u8 = 2;
const TRANSPOSE: u8 = 4;
const SYMMETRIES: u8 = 8;

/// A shape as a set of bits: a square is bit `y * MASK_WIDTH + x`.
type Mask = u64;
const MASK_WIDTH: u8 = 8;
const BOTTOM_ROW: Mask = 0xFF;
const LEFT_COLUMN: Mask = 0x0101_0101_0101_0101;

/// The piece that a shape is of.
#[inline]
pub(super) fn piece_of(shape: u8) -> u8 {
    const TABLE: ByteTable = byte_table!(OUTLINES.pieces);
    TABLE.get(shape.into()).unwrap_or(0)
}

/// The number of a piece's first shape. After the last piece, it is the count of all shapes.
#[inline]
pub(super) fn first_shape(piece: u8) -> u8 {
    const TABLE: ByteTable = byte_table!(OUTLINES.first_shapes);
    TABLE.get(piece.into()).unwrap_or(0)
}

/// One of a shape's squares, counted by row and then column.
#[inline]
pub(super) fn square(shape: u8, nth: u8) -> Square {
    const TABLE: ByteTable = byte_table!(OUTLINES.bits);
    let bit = TABLE.get(usize::from(shape) * LONGEST + usize::from(nth)).unwrap_or(0);
    Square { x: bit % MASK_WIDTH, y: bit / MASK_WIDTH }
}

/// It is all bytes, so that a board can leave it in flash.
struct Outlines {
    pieces: [u8; SHAPES],
    first_shapes: [u8; PIECES + 1],
    /// For each shape in turn, the bits that its squares have in its [`Mask`].
    bits: [u8; SHAPES * LONGEST],
}

const OUTLINES: Outlines = derive_outlines();

const fn derive_outlines() -> Outlines {
    let mut pieces = [0; SHAPES];
    let mut bits = [0; SHAPES * LONGEST];
    let mut first_shapes = [0; PIECES + 1];
    let mut seen = [0; SHAPES];
    let mut count = 0;
    let mut piece = 0;
    while piece < PIECES {
        let mut symmetry = 0;
        while symmetry < SYMMETRIES {
            let mask = pushed_to_origin(oriented(DRAWINGS[piece], symmetry));
            if !contains(&seen, mask) {
                seen[count] = mask;
                pieces[count] = piece as u8;
                bits.as_chunks_mut().0[count] = bits_of(mask);
                count += 1;
            }
            symmetry += 1;
        }
        piece += 1;
        first_shapes[piece] = count as u8;
    }
    assert!(count == SHAPES);
    Outlines { pieces, first_shapes, bits }
}

const fn oriented(drawing: &[&str], symmetry: u8) -> Mask {
    let mut mask = 0;
    let mut y = 0;
    while y < drawing.len() {
        let row = drawing[drawing.len() - 1 - y].as_bytes();
        let mut x = 0;
        while x < row.len() {
            if row[x] == b'#' {
                mask |= 1 << bit_after(symmetry, x, y);
            }
            x += 1;
        }
        y += 1;
    }
    mask
}

/// The bit of a mask that a symmetry takes a square to.
const fn bit_after(symmetry: u8, x: usize, y: usize) -> usize {
    let x = if symmetry & MIRROR_COLUMNS == 0 { x } else { LONGEST - 1 - x };
    let y = if symmetry & MIRROR_ROWS == 0 { y } else { LONGEST - 1 - y };
    let width = MASK_WIDTH as usize;
    if symmetry & TRANSPOSE == 0 { y * width + x } else { x * width + y }
}

const fn pushed_to_origin(mut mask: Mask) -> Mask {
    while mask & BOTTOM_ROW == 0 {
        mask >>= MASK_WIDTH;
    }
    while mask & LEFT_COLUMN == 0 {
        mask >>= 1;
    }
    mask
}

const fn contains(mut masks: &[Mask], wanted: Mask) -> bool {
    while let [first, rest @ ..] = masks {
        if *first == wanted {
            return true;
        }
        masks = rest;
    }
    false
}

const fn bits_of(mut mask: Mask) -> [u8; LONGEST] {
    let mut bits = [0; LONGEST];
    let mut count = 0;
    while mask != 0 {
        bits[count] = mask.trailing_zeros() as u8;
        mask &= mask - 1;
        count += 1;
    }
    bits
}
