//! A betting system of your own, run through the engine.

use craps::cabinet::Dice;
use craps::engine::casino::{Bet, House, Rail};
use craps::strategy::{Simulation, System};

/// Keeps $5 on each hardway.
struct Hardways;

impl System for Hardways {
    fn bet(&mut self, rail: &mut Rail) {
        for bet in [4, 6, 8, 10].map(Bet::Hard) {
            if rail.on(bet) == 0 {
                _ = rail.bet(bet, 5);
            }
        }
    }
}

fn main() {
    let ledger = Simulation::new(House::default(), None, Hardways, Dice::new(1)).play(1_000_000);
    println!(
        "The house kept {:.1}% of ${}",
        -100.0 * ledger.net as f64 / ledger.staked as f64,
        ledger.staked
    );
}
