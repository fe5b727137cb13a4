//! Yacht on the Uno.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::play::<yacht::lcd::Lcd, yacht::strategy::Computer>()
}
