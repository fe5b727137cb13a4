//! The rules of Blokus.
//!
//! A [`Board`] knows where each colour may place a piece. [`Blokus`] adds whose turn it is.

mod board;
mod colour;
#[cfg(feature = "serde")]
mod form;
mod game;
#[cfg(feature = "std")]
mod generator;
mod moves;
mod notation;
mod outlines;
mod piece;
mod piece_set;
pub(crate) mod room;
mod rules;
mod square;
pub(crate) mod square_set;
#[cfg(any(test, not(feature = "std")))]
mod trial;
mod variant;
#[cfg(feature = "std")]
mod ways;

pub use self::board::Board;
pub use self::colour::Colour;
pub use self::game::Blokus;
pub use self::moves::{Move, Refusal};
pub use self::piece::{Piece, Placement, Shape};
pub use self::rules::Rules;
pub use self::square::Square;
pub use self::variant::Variant;
#[cfg(feature = "std")]
pub(crate) use self::{
    board::SHARING_SEATS, piece_set::PieceSet, square::LARGEST_SIDE, variant::DUO_SIDE,
};
