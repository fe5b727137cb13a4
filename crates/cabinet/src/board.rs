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

/// Plays a game on a display and a keypad until the player quits.
///
/// `clock` gives the milliseconds since its last call, and may sleep for one or two. The time
/// spent waiting for each key in the menus seeds the dice, and `started` is told each game's seed.
pub fn run<F: Frontend, S: Strategy<F::Game>, D: TwoLineDisplay, K: Keypad>(
    mut strategy: S,
    mut display: D,
    mut keypad: K,
    mut clock: impl FnMut() -> u16,
    mut started: impl FnMut(u64),
) -> Result<(), DeviceError<D::Error, K::Error>> {
    let mut machine = Machine::<F>::new(Default::default(), S::LEVELS, 0, display.columns());
    let mut polls = 0_u16;
    while machine.need() != Need::Exit {
        show(&machine, &mut display).map_err(DeviceError::Display)?;
        machine.serve(&mut strategy);
        clock();
        let mut waited = 0_u16;
        loop {
            let elapsed = clock();
            polls = polls.wrapping_add(1);
            waited = waited.saturating_add(elapsed);
            if let Some(key) = keypad.poll(elapsed).map_err(DeviceError::Keypad)? {
                let seed = machine.stir(polls);
                machine.press(key);
                if machine.session().seed() == seed {
                    started(seed);
                }
                break;
            }
            if waited >= FRAME_MS && machine.need() != Need::Key {
                machine.tick(waited);
                break;
            }
        }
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
