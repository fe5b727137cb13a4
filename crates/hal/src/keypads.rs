//! Keypads made of real switches, which bounce.

use embedded_hal::digital::InputPin;

use crate::device::Keypad;
use crate::key::Key;

/// Switches that can say which key is down at this instant.
pub trait Switches {
    /// What can go wrong; `Infallible` if nothing can.
    type Error;

    /// The key that is down, if any.
    ///
    /// # Errors
    ///
    /// If the switches cannot be read.
    fn held(&mut self) -> Result<Option<Key>, Self::Error>;
}

/// One button for each key, between its pin and ground, with the pin pulled up.
#[derive(Debug)]
pub struct Buttons<P, const N: usize>([(Key, P); N]);

impl<P: InputPin, const N: usize> Buttons<P, N> {
    /// Buttons on these pins. Of two that are down, the earlier counts.
    pub fn new(buttons: [(Key, P); N]) -> Self {
        Self(buttons)
    }
}

impl<P: InputPin, const N: usize> Switches for Buttons<P, N> {
    type Error = P::Error;

    fn held(&mut self) -> Result<Option<Key>, P::Error> {
        for (key, pin) in &mut self.0 {
            if pin.is_low()? {
                return Ok(Some(*key));
            }
        }
        Ok(None)
    }
}

/// Buttons on a resistor ladder. `embedded-hal` 1.0 has no ADC trait, so a closure reads it.
#[derive(Debug)]
pub struct Ladder<F> {
    read: F,
    rungs: &'static [(u16, Key)],
}

impl<F> Ladder<F> {
    /// A ladder on which a reading means the first key whose limit is above it.
    pub fn new(read: F, rungs: &'static [(u16, Key)]) -> Self {
        Self { read, rungs }
    }

    /// The common LCD Keypad Shield, on a 10-bit ADC.
    pub fn keypad_shield(read: F) -> Self {
        use Key::{Down, Left, Right, Select, Up};
        Self::new(read, &[(50, Right), (195, Up), (380, Down), (555, Left), (850, Select)])
    }
}

impl<F: FnMut() -> Result<u16, E>, E> Switches for Ladder<F> {
    type Error = E;

    fn held(&mut self) -> Result<Option<Key>, E> {
        let reading = (self.read)()?;
        let rung = self.rungs.iter().find(|(limit, _)| reading < *limit);
        Ok(rung.map(|&(_, key)| key))
    }
}

/// How long a reading must be steady to count.
const SETTLE_MS: u16 = 20;
/// How long an arrow is held before it repeats, and the time between repeats.
const FIRST_REPEAT_MS: u16 = 500;
const REPEAT_MS: u16 = 150;

/// Turns [`Switches`] into a [`Keypad`]. A key counts once it has been steady for 20 ms, and Left
/// and Right repeat while held.
#[derive(Debug)]
pub struct Debounced<S> {
    switches: S,
    /// What the switches last said, which may be a bounce.
    reading: Option<Key>,
    /// How long they have said it.
    steady_ms: u16,
    /// The last reading that was steady for long enough to count.
    settled: Option<Key>,
}

impl<S> Debounced<S> {
    /// Debounces `switches`.
    pub fn new(switches: S) -> Self {
        Self { switches, reading: None, steady_ms: 0, settled: None }
    }
}

impl<S: Switches> Keypad for Debounced<S> {
    type Error = S::Error;

    fn poll(&mut self, elapsed_ms: u16) -> Result<Option<Key>, S::Error> {
        let reading = self.switches.held()?;
        if reading != self.reading {
            self.reading = reading;
            self.steady_ms = 0;
            return Ok(None);
        }
        self.steady_ms = self.steady_ms.saturating_add(elapsed_ms);
        if self.steady_ms >= SETTLE_MS && reading != self.settled {
            self.settled = reading;
            return Ok(reading);
        }
        if self.steady_ms >= FIRST_REPEAT_MS && matches!(reading, Some(Key::Left | Key::Right)) {
            // Winding the count back brings the next repeat after the shorter time.
            self.steady_ms = FIRST_REPEAT_MS - REPEAT_MS;
            return Ok(reading);
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use core::convert::Infallible;
    use std::vec::Vec;

    use super::*;

    /// The keys that come of holding each ADC reading for some milliseconds.
    fn keys(readings: &[(u16, usize)]) -> Vec<Key> {
        let mut samples =
            readings.iter().flat_map(|&(reading, ms)| core::iter::repeat_n(reading, ms));
        let length = samples.clone().count();
        let ladder = Ladder::keypad_shield(|| Ok::<_, Infallible>(samples.next().unwrap()));
        let mut keypad = Debounced::new(ladder);
        (0..length).filter_map(|_| keypad.poll(1).unwrap()).collect()
    }

    #[test]
    fn bounces_and_passing_voltages_make_one_press() {
        let press = [(640, 3), (1023, 2), (410, 2), (640, 900), (1023, 4), (640, 30), (1023, 50)];
        assert_eq!(keys(&press), [Key::Select]);
    }

    #[test]
    fn both_makes_of_shield_are_read() {
        let expected = [Key::Right, Key::Up, Key::Down, Key::Left, Key::Select];
        for readings in [[0, 99, 255, 409, 639], [0, 144, 329, 504, 741]] {
            assert_eq!(keys(&readings.map(|reading| (reading, 40))), expected);
        }
    }

    #[test]
    fn a_held_arrow_repeats() {
        assert_eq!(keys(&[(0, 700)]), [Key::Right; 3]);
    }
}
