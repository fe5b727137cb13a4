//! A piece, its shapes, and a shape at a place.

use core::str::FromStr;

use hal::{Ink, Print, Text, UnknownName, put, text};

use super::outlines::{self, LONGEST};
use super::square::Square;

/// The last row or column of a box that holds any shape.
const BOX_EDGE: u8 = LONGEST as u8 - 1;

/// One of the 21 pieces. They are ordered by size, and print as their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    pub(crate) const COUNT: u8 = outlines::PIECES as u8;

    /// Every piece, smallest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// Its place in [`Piece::all`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Its usual name, such as `F5`.
    pub fn name(self) -> Text {
        Self::names().part(self.0)
    }

    fn names() -> Text {
        text!("I1|I2|I3|V3|I4|L4|O4|T4|Z4|F5|I5|L5|N5|P5|T5|U5|V5|W5|X5|Y5|Z5")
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
        (outlines::first_shape(self.0)..outlines::first_shape(self.0 + 1)).map(Shape)
    }

    /// Each of its shapes, with each of that shape's squares in turn on `target`.
    pub(super) fn placements_over(self, target: Square) -> impl Iterator<Item = Placement> + Clone {
        // One count through both takes a kilobyte less of a board's flash than a `flat_map`.
        let first = outlines::first_shape(self.0);
        let shapes = outlines::first_shape(self.0 + 1) - first;
        let size = self.size();
        (0..shapes * size).filter_map(move |way| {
            let shape = first + way / size;
            let anchor = outlines::square(shape, way % size);
            let x = target.x.checked_sub(anchor.x)?;
            let y = target.y.checked_sub(anchor.y)?;
            Some(Placement { shape: Shape(shape), origin: Square { x, y } })
        })
    }
}

impl Print for Piece {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, self.name());
    }
}

impl FromStr for Piece {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::names().position(name.trim()).map(Self).ok_or(UnknownName::among(Self::names()))
    }
}

/// One of the 91 orientations of the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u8);

impl Shape {
    /// Every shape, in the order of the pieces.
    #[cfg(feature = "std")]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Piece::all().flat_map(Piece::shapes)
    }

    /// Its place among all shapes.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The piece.
    #[inline]
    pub fn piece(self) -> Piece {
        Piece(outlines::piece_of(self.0))
    }

    /// Its squares, by row and then column, with the lowest row and leftmost column at 0.
    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.piece().size()).map(move |nth| outlines::square(self.0, nth))
    }

    /// Its columns and rows.
    pub fn extent(self) -> (u8, u8) {
        let mut width = 0;
        let mut height = 0;
        for square in self.squares() {
            width = width.max(square.x + 1);
            height = height.max(square.y + 1);
        }
        (width, height)
    }

    /// The same piece after a quarter turn clockwise.
    #[must_use]
    pub fn rotated(self) -> Self {
        self.transformed(|Square { x, y }| Square { x: y, y: BOX_EDGE - x })
    }

    /// The same piece turned over, left to right.
    #[must_use]
    pub fn flipped(self) -> Self {
        self.transformed(|Square { x, y }| Square { x: BOX_EDGE - x, y })
    }

    fn transformed(self, symmetry: impl Fn(Square) -> Square + Clone) -> Self {
        Placement::covering(self.squares().map(symmetry)).map_or(self, |placement| placement.shape)
    }
}

/// A shape at a place. It prints as the squares that it covers: `f9,e10,f10`.
///
/// ```
/// use blokus::engine::Placement;
///
/// let placement: Placement = "e10 f10 f9".parse()?;
/// assert_eq!(placement.shape.piece().name().as_str(), "V3");
/// assert_eq!(placement.origin.to_string(), "e9");
/// assert_eq!(placement.to_string(), "f9,e10,f10");
/// # Ok::<(), blokus::cabinet::notation::NotAMove>(())
/// ```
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
        let left = squares.clone().map(|square| square.x).min()?;
        let bottom = squares.clone().map(|square| square.y).min()?;
        let size = squares.clone().count();
        let is_given = |covered: Square| squares.clone().any(|square| square == covered);
        for piece in Piece::all().filter(|piece| usize::from(piece.size()) == size) {
            for shape in piece.shapes() {
                let placement = Self { shape, origin: Square { x: left, y: bottom } };
                if placement.squares().all(is_given) {
                    return Some(placement);
                }
            }
        }
        None
    }

    /// The piece of one square, on that square.
    pub(crate) fn single(square: Square) -> Self {
        Self { shape: Shape(0), origin: square }
    }

    #[inline]
    pub(crate) fn piece(self) -> Piece {
        self.shape.piece()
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
            if nth > 0 {
                out.put(',');
            }
            put!(out, square);
        }
    }
}

hal::display_by_print!(Piece, Placement);
