#![doc = include_str!("../README.md")]
// Much of this crate is linked into boards with 32 KB of flash and 2 KB of RAM. A function is marked
// `#[inline(never)]` where inlining would repeat its code, or keep its locals on a caller's stack.
#![no_std]

#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "std")]
mod analysis;
mod board;
mod dice;
#[cfg(feature = "std")]
mod event;
mod frontend;
mod game;
mod hint;
mod journal;
mod legal_moves;
mod level;
mod machine;
#[cfg(feature = "std")]
mod mark;
mod money;
pub mod notation;
mod pager;
#[cfg(feature = "std")]
mod play_error;
mod player;
mod players;
#[cfg(feature = "std")]
mod record;
#[cfg(feature = "std")]
mod recorded_game;
mod ring;
mod rules;
#[cfg(feature = "std")]
pub mod save;
mod scene;
mod seat;
#[cfg(feature = "serde")]
pub mod serial;
mod session;
mod setting;
mod setup;
mod setup_error;
#[cfg(feature = "std")]
mod short_name;
mod strategy;
mod thought;
mod travel;
#[cfg(feature = "std")]
mod valuation;
mod values;

#[cfg(feature = "std")]
pub use analysis::{Analysis, Analyst, Outlook, Performance, Verdict, remark_on_last_move};
pub use board::{Board, DeviceError, run};
pub use dice::Dice;
#[cfg(feature = "std")]
pub use event::{Event, Step};
pub use frontend::{Frontend, Response};
pub use game::Game;
pub use hal;
pub use hint::Hint;
pub use journal::Journal;
pub use legal_moves::LegalMoves;
pub use level::Level;
pub use machine::{Machine, MenuRow, Need, Page};
#[cfg(feature = "std")]
pub use mark::Mark;
pub use money::{Money, NotMoney};
#[cfg(feature = "std")]
pub use play_error::PlayError;
pub use player::Player;
pub use players::{Name, Players};
#[cfg(feature = "std")]
pub use record::Record;
#[cfg(feature = "std")]
pub use recorded_game::RecordedGame;
pub use ring::cycle;
pub use rules::Rules;
pub use scene::{Pause, Scene, ranking};
pub use seat::{Seat, Turn};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use serde;
pub use session::Session;
pub use setting::Setting;
pub use setup::Setup;
pub use setup_error::SetupError;
pub use strategy::Strategy;
pub use thought::Thought;
pub use travel::Travel;
#[cfg(feature = "std")]
pub use travel::TravelError;
#[cfg(feature = "std")]
pub use valuation::{Choice, Grade, Measure, Thresholds, Unit, Valuation};
pub use values::Values;
