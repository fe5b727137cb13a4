//! A named system with an unlimited bankroll, as a table.
//!
//! Such a player comes back to the same few hundred layouts. So the engine settles each roll of each layout once, and
//! a simulated roll is then one lookup, with no branch on the dice. The results are a
//! [`Simulation`](super::Simulation)'s.

use cabinet::Dice;

use super::simulation::{Ledger, draw_roll, play_roll};
use super::system::Named;
use crate::engine::call::ROLLS;
use crate::engine::casino::{House, Rail};

/// What one roll does to one layout.
#[derive(Clone, Copy)]
struct Step {
    /// The layout that it leaves.
    next: usize,
    staked: u64,
    net: i64,
}

/// The steps of each layout. The first is the empty one.
pub(crate) struct Chain(Vec<[Step; ROLLS as usize]>);

impl Chain {
    pub(crate) fn new(house: House, system: Named) -> Self {
        let mut layouts = vec![(Rail::new(house, Rail::BOTTOMLESS), system)];
        let mut steps = Vec::new();
        while let Some(before) = layouts.get(steps.len()).cloned() {
            steps.push(std::array::from_fn(|roll| {
                let (mut rail, mut system) = before.clone();
                let mut ledger = Ledger::default();
                play_roll(&mut rail, &mut system, roll as u32, &mut ledger);
                // No named system makes a bet that depends on the earlier rolls.
                let after = (rail.without_its_past(), system);
                let next =
                    layouts.iter().position(|layout| *layout == after).unwrap_or_else(|| {
                        layouts.push(after);
                        layouts.len() - 1
                    });
                Step { next, staked: ledger.staked, net: ledger.net }
            }));
        }
        Self(steps)
    }

    /// A player at the empty layout.
    pub(crate) fn player(&self, dice: Dice) -> Player<'_> {
        Player { chain: self, layout: 0, dice }
    }
}

pub(crate) struct Player<'a> {
    chain: &'a Chain,
    layout: usize,
    dice: Dice,
}

impl Player<'_> {
    /// Plays on for `rolls` rolls.
    pub(crate) fn play(&mut self, rolls: u64) -> Ledger {
        let mut ledger = Ledger { rolls, ..Ledger::default() };
        for _ in 0..rolls {
            let step = self.chain.0[self.layout][draw_roll(&mut self.dice) as usize];
            ledger.staked += step.staked;
            ledger.net += step.net;
            self.layout = step.next;
        }
        ledger
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::casino::Odds;
    use crate::strategy::Simulation;

    #[test]
    fn every_system_has_the_engines_results_sitting_for_sitting() {
        let tables = [
            House::default(),
            House { crapless: true, ..House::default() },
            House {
                minimum: 7,
                maximum: 100,
                odds: Odds::Ten,
                only_good_bets: true,
                ..House::default()
            },
        ];
        for house in tables {
            for name in Named::names().as_str().split('|') {
                let system = Named::from_name(name).unwrap();
                let chain = Chain::new(house, system);
                let mut by_table = chain.player(Dice::new(3));
                let mut by_engine = Simulation::new(house, None, system, Dice::new(3));
                for _ in 0..100 {
                    assert_eq!(by_table.play(200), by_engine.play(200), "{name} at {house:?}");
                }
            }
        }
    }
}
