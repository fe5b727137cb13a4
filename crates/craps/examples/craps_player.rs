//! A betting system of your own, run through the engine.

use craps::cabinet::Dice;
use craps::engine::casino::{Bet, House, Outcome, Rail};
use craps::strategy::{Simulation, System};

/// Keeps $5 on each hardway, and counts its wins.
#[derive(Default)]
struct Hardways {
    wins: u32,
}

impl System for Hardways {
    fn bet(&mut self, rail: &mut Rail) {
        for bet in [4, 6, 8, 10].map(Bet::Hard) {
            if rail.on(bet) == 0 {
                _ = rail.bet(bet, 5);
            }
        }
    }

    fn hear(&mut self, _: Bet, outcome: Outcome) {
        if let Outcome::Settled(1..) = outcome {
            self.wins += 1;
        }
    }
}

fn main() {
    let mut simulation = Simulation::new(House::default(), None, Hardways::default(), Dice::new(1));
    let ledger = simulation.play(1_000_000);
    println!(
        "After {} wins, the house kept {:.1}% of ${}",
        simulation.into_system().wins,
        -100.0 * ledger.net as f64 / ledger.staked as f64,
        ledger.staked
    );
}
