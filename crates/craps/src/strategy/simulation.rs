use cabinet::Dice;

use super::system::System;
use crate::engine::call::ROLLS;
use crate::engine::casino::{House, Outcome, Rail};

/// The account of some rolls. Bets that are still on the table are in none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ledger {
    /// How many rolls.
    pub rolls: u64,
    /// The dollars of each bet that was settled.
    pub staked: u64,
    /// The player's gain.
    pub net: i64,
    /// Whether play stopped with nothing on the table and less than a minimum bet in hand.
    pub ruined: bool,
}

/// One player, one system and seeded dice, on the real engine.
#[derive(Clone, Debug)]
pub struct Simulation<S> {
    rail: Rail,
    system: S,
    dice: Dice,
}

impl<S: System> Simulation<S> {
    /// A player with this bankroll, or an unlimited one.
    pub fn new(house: House, bankroll: Option<u64>, system: S, dice: Dice) -> Self {
        Self { rail: Rail::new(house, bankroll.unwrap_or(Rail::BOTTOMLESS)), system, dice }
    }

    /// The system, with whatever it has learned.
    pub fn system(&self) -> &S {
        &self.system
    }

    /// The same, to change between two spells of play.
    pub fn system_mut(&mut self) -> &mut S {
        &mut self.system
    }

    /// Ends the simulation, and gives the system back.
    pub fn into_system(self) -> S {
        self.system
    }

    /// The player's money, and the bets that are still on the table.
    pub fn rail(&self) -> &Rail {
        &self.rail
    }

    /// Plays on for `rolls` rolls, or until ruin.
    pub fn play(&mut self, rolls: u64) -> Ledger {
        let Self { rail, system, dice } = self;
        let mut ledger = Ledger::default();
        while ledger.rolls < rolls && !ledger.ruined {
            play_roll(rail, system, draw_roll(dice), &mut ledger);
            ledger.ruined = rail.is_ruined();
        }
        ledger
    }
}

/// One of the 36 rolls. One draw serves both dice: it rejects 4 values in 2^32, where a die rejects 1 in 4.
#[inline]
pub(super) fn draw_roll(dice: &mut Dice) -> u32 {
    loop {
        let bits = dice.bits();
        if bits < u32::MAX / ROLLS * ROLLS {
            return bits % ROLLS;
        }
    }
}

/// Lets a system bet, settles a roll, and enters it in the ledger.
#[inline]
pub(super) fn play_roll(rail: &mut Rail, system: &mut impl System, roll: u32, ledger: &mut Ledger) {
    system.bet(rail);
    let faces = [(roll % 6) as u8 + 1, (roll / 6) as u8 + 1];
    _ = rail.roll(faces, |bet, staked, outcome| {
        if let Outcome::Settled(gain) = outcome {
            ledger.staked += u64::from(staked);
            ledger.net += gain;
        }
        system.hear(bet, outcome);
    });
    ledger.rolls += 1;
}
