use hal::{Keypad, TwoLineDisplay};

use crate::{Frontend, Machine, Need, Strategy};

/// A failure of one of the two devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeviceError<D, K> {
    /// The display failed.
    #[error("the display failed")]
    Display(D),
    /// The keypad failed.
    #[error("the keypad failed")]
    Keypad(K),
}

/// What a board supplies besides its display and keypad.
pub trait Board {
    /// The milliseconds since the last call. It may sleep for one or two.
    fn elapsed_ms(&mut self) -> u16;

    /// Told after each frame whether only a key can change it, and when a key has come.
    fn set_waiting(&mut self, _waiting: bool) {}

    /// Told each game's seed, with which the desktop program deals the same game.
    fn started(&mut self, _seed: u32) {}
}

/// Plays a game on a display and a keypad until the player quits. The timing of the keys pressed
/// before a game seeds its dice.
pub fn run<F: Frontend, S: Strategy<F::Game>, D: TwoLineDisplay, K: Keypad>(
    strategy: &mut S,
    display: &mut D,
    keypad: &mut K,
    board: &mut impl Board,
) -> Result<(), DeviceError<D::Error, K::Error>> {
    let mut machine = Machine::<F>::new(Default::default(), S::LEVELS, 0, display.columns());
    let mut seed = 1_u32;
    while machine.need() != Need::Exit {
        show(&machine, display).map_err(DeviceError::Display)?;
        let waiting = machine.need() == Need::Key;
        board.set_waiting(waiting);
        if machine.serve(strategy) {
            continue;
        }
        board.elapsed_ms();
        let mut waited = 0_u16;
        while waiting || waited < FRAME_MS {
            let elapsed = board.elapsed_ms();
            (seed, waited) = (seed.wrapping_add(1), waited.saturating_add(elapsed));
            if let Some(key) = keypad.poll(elapsed).map_err(DeviceError::Keypad)? {
                board.set_waiting(false);
                machine.reseed(seed.into());
                machine.press(key);
                if machine.session().seed() as u32 == seed {
                    board.started(seed);
                }
                (seed, waited) = (seed.rotate_left(8), 0);
                break;
            }
        }
        machine.tick(waited);
    }
    Ok(())
}

const FRAME_MS: u16 = 40;

/// Not inlined, so that the frame is off the stack while a strategy thinks.
#[inline(never)]
fn show<F: Frontend, D: TwoLineDisplay>(
    machine: &Machine<F>,
    display: &mut D,
) -> Result<(), D::Error> {
    display.show(&machine.frame())
}
