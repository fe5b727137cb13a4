//! All four games on a first-generation micro:bit. Its serial port, at 115200 baud, stands in for
//! the display and the keypad: `w`, `a`, `s` and `d` are the arrows, and Enter is Select.

#![no_std]
#![no_main]

mod chip;

use core::convert::Infallible;

use cabinet::{Board, Frontend, Game, Strategy, cycle};
use hal::{Frame, Ink, Key, Keypad, Text, TwoLineDisplay, put};

use crate::chip::{Clock, Serial};

/// A game's name, and a way to play it.
type Entry = (fn() -> Text, fn(&mut Printer, &mut Clock));

const GAMES: [Entry; 4] = [
    entry::<yacht::lcd::Lcd, yacht::strategy::Computer>(),
    entry::<blokus::lcd::Lcd, blokus::strategy::Computer>(),
    entry::<blackjack::lcd::Lcd, blackjack::strategy::Computer>(),
    entry::<craps::lcd::Lcd, craps::strategy::Computer>(),
];

const fn entry<F: Frontend, S: Strategy<F::Game> + Default>() -> Entry {
    (F::Game::name, |display, clock| {
        let Ok(()) = cabinet::run::<F, S, _, _>(&mut S::default(), display, &mut Serial, clock);
    })
}

/// Prints each frame that differs from the last.
struct Printer(Option<Frame>);

impl TwoLineDisplay for Printer {
    type Error = Infallible;

    fn show(&mut self, frame: &Frame) -> Result<(), Infallible> {
        if self.0.replace(frame.clone()).as_ref() != Some(frame) {
            for row in 0..2 {
                Serial.put('|');
                frame.chars(row).for_each(|character| Serial.put(character));
                put!(&mut Serial, "|\r\n");
            }
        }
        Ok(())
    }
}

impl Keypad for Serial {
    type Error = Infallible;

    fn poll(&mut self, _: u16) -> Result<Option<Key>, Infallible> {
        Ok(match self.receive() {
            Some(b'a') => Some(Key::Left),
            Some(b'd') => Some(Key::Right),
            Some(b'w') => Some(Key::Up),
            Some(b's') => Some(Key::Down),
            Some(b'\r' | b' ') => Some(Key::Select),
            _ => None,
        })
    }
}

impl Board for Clock {
    fn elapsed_ms(&mut self) -> u16 {
        self.lap_ms()
    }

    fn set_waiting(&mut self, waiting: bool) {
        if waiting {
            put!(&mut Serial, "free ", chip::untouched_ram(), "\r\n");
        }
    }

    fn started(&mut self, seed: u32) {
        put!(&mut Serial, "seed ", seed, "\r\n");
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let (mut clock, mut display, mut chosen) = (chip::start(), Printer(None), 0);
    loop {
        let (name, play) = GAMES[usize::from(chosen)];
        let mut frame = Frame::new(display.columns());
        put!(&mut frame, "Parlor\n>", name(), "\t< >");
        let Ok(()) = display.show(&frame);
        clock.set_waiting(true);
        match core::iter::repeat_with(|| Serial.poll(0)).find_map(|Ok(key)| key) {
            Some(Key::Select) => play(&mut display, &mut clock),
            key => {
                chosen =
                    cycle(chosen, GAMES.len() as u8, matches!(key, Some(Key::Right | Key::Down)))
            }
        }
    }
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    put!(&mut Serial, "panic\r\n");
    loop {}
}
