//! One test binary, so that it is linked once.

/// A module for each game, with a test of each of these generic functions.
macro_rules! for_every_game {
    ($($property:ident),+ $(,)?) => {
        for_every_game!([$($property)+] yacht blokus blackjack craps);
    };
    ($properties:tt $($game:ident)+) => {
        $(for_every_game!(@module $game $properties);)+
    };
    (@module $game:ident [$($property:ident)+]) => {
        mod $game {$(
            #[test]
            fn $property() {
                super::$property::<::$game::Desktop>();
            }
        )+}
    };
}

#[cfg(unix)]
mod autosaves;
mod blokus_input;
mod conventions;
mod damage;
mod harness;
#[cfg(unix)]
mod impatience;
#[cfg(unix)]
mod large_blackjack;
#[cfg(unix)]
mod large_blokus;
#[cfg(unix)]
mod large_craps;
mod learning;
mod pentobi;
mod peripherals;
#[cfg(unix)]
mod pictures;
mod piped;
mod properties;
mod random;
mod recorded;
mod remote;
mod saves;
#[cfg(unix)]
mod screens;
mod serialised;
#[cfg(unix)]
mod shell;
mod snapshots;
mod tables;
#[cfg(unix)]
mod terminal;
