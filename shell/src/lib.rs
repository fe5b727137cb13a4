#![doc = include_str!("../README.md")]

mod computer;
#[cfg(feature = "desktop")]
pub mod desktop;
mod games;
mod keyboard;
mod monitor;
mod panel;
mod rom;
mod speaker;

pub use computer::Computer;
pub use games::games_without_saves;
pub use speaker::Speaker;
