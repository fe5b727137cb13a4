//! An Arduino Uno with the LCD Keypad Shield. The LED is lit while the board is busy, and each
//! game's seed goes out on the serial port at 9600 baud.

#![no_std]
#![feature(asm_experimental_arch)]

mod registers;

use core::convert::Infallible;

use cabinet::{Board, Frontend, Strategy};
use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{ErrorType, OutputPin};
use hal::hd44780::Hd44780;
use hal::keypads::{Debounced, Ladder};
use hal::{Ink, put};

use crate::registers::*;

const LED: u8 = 1 << 5;

/// A port and a bit of it.
struct Pin(Register, u8);

impl ErrorType for Pin {
    type Error = Infallible;
}

impl OutputPin for Pin {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.write(self.0.read() & !self.1);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.write(self.0.read() | self.1);
        Ok(())
    }
}

struct Spin;

impl DelayNs for Spin {
    fn delay_ns(&mut self, ns: u32) {
        self.delay_us((ns >> 9) + 1);
    }

    #[inline(never)]
    fn delay_us(&mut self, us: u32) {
        for _ in 0..us {
            // SAFETY: jumps to the next instruction only pass time: with the loop, 16 cycles or more.
            unsafe { core::arch::asm!(".rept 6", "rjmp .+0", ".endr", options(nomem, nostack)) };
        }
    }
}

struct Uno {
    counted: u16,
}

impl Board for Uno {
    /// Sixteen ticks are 1.024 ms, which is near enough for pauses.
    #[inline(never)]
    fn elapsed_ms(&mut self) -> u16 {
        let elapsed =
            u16::from_le_bytes([TCNT1L.read(), TCNT1H.read()]).wrapping_sub(self.counted) / 16;
        self.counted = self.counted.wrapping_add(elapsed * 16);
        elapsed
    }

    fn set_waiting(&mut self, waiting: bool) {
        _ = Pin(PORTB, LED).set_state((!waiting).into());
    }

    fn started(&mut self, seed: u32) {
        put!(self, "seed ", seed, "\r\n");
    }
}

impl Ink for Uno {
    fn put(&mut self, character: char) {
        while UCSR0A.read() & TRANSMITTER_FREE == 0 {}
        UDR0.write(character as u8);
    }
}

fn read_keys() -> Result<u16, Infallible> {
    ADCSRA.write(ADC_ON_AT_125_KHZ | CONVERTING);
    while ADCSRA.read() & CONVERTING != 0 {}
    Ok(u16::from_le_bytes([ADCL.read(), ADCH.read()]))
}

/// Plays a game for ever.
pub fn play<F: Frontend, S: Strategy<F::Game> + Default>() -> ! {
    DDRB.write(0b11 | LED);
    DDRD.write(0b1111_0000);
    PORTB.write(LED);
    ADMUX.write(A0_AGAINST_SUPPLY);
    TCCR1B.write(CLOCK_OVER_1024);
    UCSR0A.write(0);
    UBRR0L.write(BAUD_9600);
    UCSR0B.write(TRANSMITTER_ON);
    let data = [Pin(PORTD, 1 << 4), Pin(PORTD, 1 << 5), Pin(PORTD, 1 << 6), Pin(PORTD, 1 << 7)];
    let mut display = Hd44780::new(Pin(PORTB, 1), Pin(PORTB, 2), data, Spin, 16);
    let (mut keypad, mut board) =
        (Debounced::new(Ladder::keypad_shield(read_keys)), Uno { counted: 0 });
    loop {
        let Ok(()) =
            cabinet::run::<F, S, _, _>(&mut S::default(), &mut display, &mut keypad, &mut board);
    }
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
