//! The ways to lay a shape over a corner, and the tables of them that the generator reads.

use std::array;
use std::sync::LazyLock;

use super::outlines::{LONGEST, PIECES};
use super::piece::{Placement, Shape};
use super::piece_set::PieceSet;
use super::square::Square;

/// How far a way can reach from its corner.
pub(super) const RADIUS: usize = LONGEST - 1;
pub(super) const DIAMOND_ROWS: usize = 2 * RADIUS + 1;

/// A hand is looked up in parts, because a table of all hands would be too large.
const HAND_PARTS: usize = 3;
const PIECES_IN_PART: usize = PIECES / HAND_PARTS;
const PART_PATTERNS: usize = 1 << PIECES_IN_PART;

const WORD_BITS: usize = u64::BITS as usize;
const WAY_WORDS: usize = 414_usize.div_ceil(WORD_BITS);

/// A shape, and which of its squares is on the corner.
#[derive(Clone, Copy)]
pub(super) struct Way {
    shape: Shape,
    anchor: Square,
}

impl Way {
    #[inline(always)]
    pub(super) fn at(self, corner: Square) -> Placement {
        let origin = Square { x: corner.x - self.anchor.x, y: corner.y - self.anchor.y };
        Placement { shape: self.shape, origin }
    }

    /// The squares that it covers in a row of the diamond, with the row's leftmost as bit 0.
    fn squares_in_row(self, row: usize) -> usize {
        let mut squares = 0;
        for square in self.shape.squares() {
            if usize::from(square.y) + RADIUS == usize::from(self.anchor.y) + row {
                let column = usize::from(square.x) + DIAMOND[row].radius;
                squares |= 1 << (column - usize::from(self.anchor.x));
            }
        }
        squares
    }

    /// Its piece, as the bits of a hand.
    fn piece_bit(self) -> usize {
        1 << self.shape.piece().index()
    }
}

/// A bit for each way.
#[derive(Clone, Copy)]
pub(super) struct WaySet(pub(super) [u64; WAY_WORDS]);

impl WaySet {
    const EMPTY: Self = Self([0; WAY_WORDS]);

    /// The ways whose needs are all met. `needs` has each way's, as bits of `available`.
    fn allowed(needs: &[usize], available: usize) -> Self {
        let mut set = Self::EMPTY;
        for (way, need) in needs.iter().enumerate() {
            let is_allowed = need & !available == 0;
            set.0[way / WORD_BITS] |= u64::from(is_allowed) << (way % WORD_BITS);
        }
        set
    }

    #[inline(always)]
    pub(super) fn intersection(mut self, other: &Self) -> Self {
        for word in 0..WAY_WORDS {
            self.0[word] &= other.0[word];
        }
        self
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        let mut any = 0;
        for word in self.0 {
            any |= word;
        }
        any == 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct DiamondRow {
    /// How many squares it has on each side of the corner's column.
    pub(super) radius: usize,
    /// Where its patterns start in [`Tables::by_row`].
    pub(super) first_pattern: usize,
}

impl DiamondRow {
    /// How many patterns of open squares it can have.
    #[inline(always)]
    pub(super) const fn patterns(self) -> usize {
        1 << (2 * self.radius + 1)
    }
}

/// The rows from the bottom.
pub(super) const DIAMOND: [DiamondRow; DIAMOND_ROWS] = {
    let mut rows = [DiamondRow { radius: 0, first_pattern: 0 }; DIAMOND_ROWS];
    let mut row = 1;
    while row < DIAMOND_ROWS {
        rows[row].radius = RADIUS - row.abs_diff(RADIUS);
        rows[row].first_pattern = rows[row - 1].first_pattern + rows[row - 1].patterns();
        row += 1;
    }
    rows
};

pub(super) struct Tables {
    /// The way that each bit of each word of a [`WaySet`] stands for.
    pub(super) ways: [[Way; WORD_BITS]; WAY_WORDS],
    /// The ways that each pattern of open squares allows, for one row of the diamond after another.
    pub(super) by_row: Vec<WaySet>,
    /// For each part of the hand, the ways that each pattern of pieces in it allows.
    by_hand: [[WaySet; PART_PATTERNS]; HAND_PARTS],
}

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(Tables::derive);

#[inline(always)]
fn part_of_hand(hand: usize, part: usize) -> usize {
    (hand >> (part * PIECES_IN_PART)) % PART_PATTERNS
}

impl Tables {
    fn derive() -> Self {
        let mut ways = Vec::new();
        for shape in Shape::all() {
            ways.extend(shape.squares().map(|anchor| Way { shape, anchor }));
        }
        let mut by_row = Vec::new();
        for (row, diamond_row) in DIAMOND.iter().enumerate() {
            let needs: Vec<_> = ways.iter().map(|way| way.squares_in_row(row)).collect();
            by_row.extend((0..diamond_row.patterns()).map(|open| WaySet::allowed(&needs, open)));
        }
        let pieces: Vec<_> = ways.iter().map(|way| way.piece_bit()).collect();
        let by_hand = array::from_fn(|part| {
            let needs: Vec<_> = pieces.iter().map(|&piece| part_of_hand(piece, part)).collect();
            array::from_fn(|held| WaySet::allowed(&needs, held))
        });
        // The last word is filled up with a way whose bits are never set.
        ways.resize(WAY_WORDS * WORD_BITS, ways[0]);
        let ways = array::from_fn(|word| array::from_fn(|bit| ways[word * WORD_BITS + bit]));
        Self { ways, by_row, by_hand }
    }

    /// The ways of the pieces in a hand.
    #[inline(always)]
    pub(super) fn ways_of(&self, hand: PieceSet) -> WaySet {
        let mut ways = WaySet([u64::MAX; WAY_WORDS]);
        for (part, by_pattern) in self.by_hand.iter().enumerate() {
            ways = ways.intersection(&by_pattern[part_of_hand(hand.bits as usize, part)]);
        }
        ways
    }
}
