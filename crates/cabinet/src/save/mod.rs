//! A [`Record`](crate::Record) as readable text.
//!
//! ```text
//! parlor save VERSION
//! game NAME
//! option KEY VALUE                 for each option
//! person NAME | computer LEVEL     for each seat
//! mark NAME                        for each mark
//! seed N
//! MOVE                             for each move, roll and card
//! end COUNT CHECKSUM
//! ```
//!
//! Reading replays every move through the rules, and checks every roll and card against the seed,
//! unless the game has the mark `outside-dice`. A record takes that mark as soon as it needs it.
//! The last line holds the number of moves and a checksum, which ignores letter case and spacing.
//!
//! The version is 1 unless the game needs more, so that Parlor 0.1 can open as much as it can play.
//! It is 2 with a [later option](crate::Setting::since_format_2) that is not at its default, with a
//! [later move](crate::Game::needs_format_2), or with a [`Mark`](crate::Mark).

mod checksum;
mod damage;
mod header;
mod lines;
mod reader;
mod writer;

pub use self::damage::Damage;
pub use self::reader::{is_newer_format, read, read_start, recognise};
pub use self::writer::{Writer, write};
