//! Blokus on the Uno.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::play::<blokus::lcd::Lcd, blokus::strategy::Computer>()
}
