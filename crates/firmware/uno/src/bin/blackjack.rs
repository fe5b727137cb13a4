//! Blackjack on the Uno.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::play::<blackjack::lcd::Lcd, blackjack::strategy::Computer>()
}
