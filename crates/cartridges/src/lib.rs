#![doc = include_str!("../README.md")]

use std::path::Path;

use terminal::{Cartridge, ui};

/// The games, saved in the desktop's data folder, and with any files of their flags on `disk`.
/// Without a `seed`, each start has a new one.
pub fn on_the_desktop(seed: Option<u64>, disk: &Path) -> Vec<ui::Cartridge> {
    vec![
        Cartridge::of::<yacht::Desktop>().portable(seed, disk),
        Cartridge::of::<blokus::Desktop>().portable(seed, disk),
        Cartridge::of::<blackjack::Desktop>().portable(seed, disk),
        Cartridge::of::<craps::Desktop>().portable(seed, disk),
    ]
}
