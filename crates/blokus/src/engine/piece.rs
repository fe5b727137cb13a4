use hal::{Ink, Print, Text, put, text};

/// A square of the board, counted from 0 at the bottom left. It prints as `e10`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row.
    pub y: u8,
    /// The column.
    pub x: u8,
}

impl Print for Square {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, char::from(b'a' + self.x.min(25)), u16::from(self.y) + 1);
    }
}

/// One of the 21 pieces. They are ordered by size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(pub(crate) u8);

/// Each piece lying flat, as rows of five bits from the bottom, with the left square lowest.
const DRAWINGS: [[u8; 3]; 21] = [
    [1, 0, 0],
    [3, 0, 0],
    [7, 0, 0],
    [3, 1, 0],
    [15, 0, 0],
    [7, 1, 0],
    [3, 3, 0],
    [7, 2, 0],
    [6, 3, 0],
    [2, 3, 6],
    [31, 0, 0],
    [15, 1, 0],
    [14, 3, 0],
    [7, 3, 0],
    [7, 2, 2],
    [7, 5, 0],
    [7, 1, 1],
    [6, 3, 1],
    [2, 7, 2],
    [15, 2, 0],
    [6, 2, 3],
];

impl Piece {
    /// Every piece, smallest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..21).map(Self)
    }

    /// Its usual name, such as `F5`.
    pub fn name(self) -> Text {
        text!("I1|I2|I3|V3|I4|L4|O4|T4|Z4|F5|I5|L5|N5|P5|T5|U5|V5|W5|X5|Y5|Z5").part(self.0)
    }

    /// How many squares it has.
    pub const fn size(self) -> u8 {
        match self.0 {
            0 => 1,
            1 => 2,
            2..4 => 3,
            4..9 => 4,
            _ => 5,
        }
    }

    /// Its distinct orientations, lying flat first.
    pub fn shapes(self) -> impl Iterator<Item = Shape> + Clone {
        (OUTLINES.1[usize::from(self.0)]..OUTLINES.1[usize::from(self.0) + 1]).map(Shape)
    }
}

/// One of the 91 orientations of the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(pub(crate) u8);

/// For each shape its piece and its squares in order, as `y * 8 + x`; and each piece's first shape.
pub(super) static OUTLINES: ([(u8, [u8; 5]); 91], [u8; 22]) = {
    let (mut outlines, mut masks, mut firsts) = ([(0, [0; 5]); 91], [0_u64; 91], [91; 22]);
    let (mut count, mut nth) = (0, 0);
    while nth < 21 * 8 {
        let (piece, turn) = (nth / 8, nth % 8);
        let (mut mask, mut at) = (0_u64, 0);
        while at < 15 {
            let (x, y) = (at % 5, at / 5);
            let (across, up) =
                (if turn & 1 == 0 { x } else { 4 - x }, if turn & 2 == 0 { y } else { 4 - y });
            mask |= ((DRAWINGS[piece][y] >> x & 1) as u64)
                << if turn & 4 == 0 { up * 8 + across } else { across * 8 + up };
            at += 1;
        }
        while mask & 0xFF == 0 {
            mask >>= 8;
        }
        while mask & 0x01_0101_0101 == 0 {
            mask >>= 1;
        }
        let mut seen = 0;
        while seen < count && masks[seen] != mask {
            seen += 1;
        }
        if turn == 0 {
            firsts[piece] = count as u8;
        }
        if seen == count {
            (masks[count], outlines[count].0, at) = (mask, piece as u8, 0);
            while mask != 0 {
                outlines[count].1[at] = mask.trailing_zeros() as u8;
                (mask, at) = (mask & (mask - 1), at + 1);
            }
            count += 1;
        }
        nth += 1;
    }
    assert!(count == 91);
    (outlines, firsts)
};

impl Shape {
    /// The piece.
    #[inline]
    pub fn piece(self) -> Piece {
        Piece(OUTLINES.0[usize::from(self.0)].0)
    }

    /// Its squares, by row and then column, with the lowest row and leftmost column at 0.
    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let codes = OUTLINES.0[usize::from(self.0)].1.iter().take(self.piece().size().into());
        codes.map(|code| Square { x: code % 8, y: code / 8 })
    }

    /// Its columns and rows.
    pub fn extent(self) -> (u8, u8) {
        self.squares().fold((0, 0), |(x, y), square| (x.max(square.x + 1), y.max(square.y + 1)))
    }

    fn mapped(self, map: impl Fn(Square) -> Square + Clone) -> Self {
        Placement::covering(self.squares().map(map)).map_or(self, |placement| placement.shape)
    }

    /// The same piece after a quarter turn clockwise.
    #[must_use]
    pub fn rotated(self) -> Self {
        self.mapped(|Square { x, y }| Square { x: y, y: 4 - x })
    }

    /// The same piece turned over, left to right.
    #[must_use]
    pub fn flipped(self) -> Self {
        self.mapped(|Square { x, y }| Square { x: 4 - x, y })
    }
}

/// A shape at a place. It prints as the squares that it covers: `f9,e10,f10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    /// Which way up, and so which piece.
    pub shape: Shape,
    /// The bottom left of the box round it.
    pub origin: Square,
}

impl Placement {
    /// The placement on exactly these squares, in any order, if they make a piece.
    pub fn covering(squares: impl Iterator<Item = Square> + Clone) -> Option<Self> {
        let origin = Square {
            x: squares.clone().map(|s| s.x).min()?,
            y: squares.clone().map(|s| s.y).min()?,
        };
        let shapes = Piece::all()
            .filter(|piece| usize::from(piece.size()) == squares.clone().take(6).count())
            .flat_map(Piece::shapes);
        shapes
            .map(|shape| Self { shape, origin })
            .find(|found| found.squares().all(|square| squares.clone().any(|s| s == square)))
    }

    /// The squares covered, by row and then column.
    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.shape.squares().map(move |Square { x, y }| Square {
            x: self.origin.x.saturating_add(x),
            y: self.origin.y.saturating_add(y),
        })
    }

    /// Whether it covers a square.
    pub fn covers(self, square: Square) -> bool {
        self.squares().any(|covered| covered == square)
    }
}

impl Print for Placement {
    fn print(&self, out: &mut dyn Ink) {
        for (nth, square) in self.squares().enumerate() {
            put!(out, text!("|,").part((nth > 0).into()), square);
        }
    }
}

hal::display_by_print!(Square, Placement);
