//! Craps on the Uno.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::play::<craps::lcd::Lcd, craps::strategy::Computer>()
}
