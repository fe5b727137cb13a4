//! The games that are built in, in the order that the menu lists them.

/// The games, for a host that keeps nothing. The first game of each has this `seed`.
// Inlined so that it is compiled only into a host that calls it: it holds every game's screens.
#[inline]
pub fn games_without_saves(seed: u64) -> Vec<ui::Cartridge> {
    vec![
        ui::Cartridge::unsaved::<yacht::Ui>(seed),
        ui::Cartridge::unsaved::<blokus::Ui>(seed),
        ui::Cartridge::unsaved::<blackjack::Ui>(seed),
        ui::Cartridge::unsaved::<craps::Ui>(seed),
    ]
}
