//! Move generation by table.
//!
//! Every move covers a corner. A *way* is a shape with one of its squares, the *anchor*, on that
//! corner. There are 414 ways, and all lie within a diamond of 41 squares around the corner:
//!
//! ```text
//!     #
//!    ###
//!   #####
//!  #######
//! ####+####
//!  #######
//!   #####
//!    ###
//!     #
//! ```
//!
//! A way is legal if its piece is in hand and, in each row of the diamond, the squares that it
//! needs are open. For each row and each pattern of open squares in it, a table holds the set of
//! ways that the row allows. So a corner's moves are the intersection of nine sets and those of
//! the hand, and no square is tested on its own. The tables take 70 KB, and are built on first use.

use super::piece::Placement;
use super::piece_set::PieceSet;
use super::room::Room;
use super::square::{LARGEST_SIDE, Square};
use super::ways::{DIAMOND, DIAMOND_ROWS, RADIUS, TABLES, Tables, WaySet};

/// Finds one colour's legal ways at its corners.
struct WayFinder {
    tables: &'static Tables,
    in_hand: WaySet,
    /// The open squares, with a closed margin all round, so that no diamond leaves the array.
    open: [u32; LARGEST_SIDE + 2 * RADIUS],
}

impl WayFinder {
    #[inline(always)]
    fn new(hand: PieceSet, room: &Room) -> Self {
        let tables = &*TABLES;
        let mut open = [0; _];
        for y in 0..LARGEST_SIDE {
            open[y + RADIUS] = room.open.rows[y] << RADIUS;
        }
        Self { tables, in_hand: tables.ways_of(hand), open }
    }

    #[inline(always)]
    fn ways_at(&self, corner: Square) -> WaySet {
        let centre = usize::from(corner.x) + RADIUS;
        let open_rows = &self.open[usize::from(corner.y)..][..DIAMOND_ROWS];
        let mut ways = self.in_hand;
        for (&open, row) in open_rows.iter().zip(DIAMOND) {
            let pattern = (open as usize >> (centre - row.radius)) & (row.patterns() - 1);
            ways = ways.intersection(&self.tables.by_row[row.first_pattern + pattern]);
        }
        ways
    }

    #[inline(always)]
    fn close(&mut self, square: Square) {
        self.open[usize::from(square.y) + RADIUS] &= !(1 << (usize::from(square.x) + RADIUS));
    }
}

#[inline]
pub(super) fn each_move(hand: PieceSet, room: &Room, mut visit: impl FnMut(Placement)) {
    let mut finder = WayFinder::new(hand, room);
    for corner in room.corners.squares() {
        let WaySet(words) = finder.ways_at(corner);
        for (mut word, ways) in words.into_iter().zip(&finder.tables.ways) {
            while word != 0 {
                visit(ways[word.trailing_zeros() as usize].at(corner));
                word &= word - 1;
            }
        }
        // A move that covers several corners is given only with the first.
        finder.close(corner);
    }
}

pub(super) fn can_move(hand: PieceSet, room: &Room) -> bool {
    let finder = WayFinder::new(hand, room);
    room.corners.squares().any(|corner| !finder.ways_at(corner).is_empty())
}
