//! Computer players and advice. Each is given the game with its secrets concealed.

#[cfg(feature = "std")]
mod analyser;
#[cfg(feature = "std")]
mod coach;
mod counter;
#[cfg(feature = "std")]
mod dealer_odds;
#[cfg(feature = "std")]
mod equilibrium;
#[cfg(feature = "std")]
mod prospect;
#[cfg(feature = "std")]
mod round_tree;

use cabinet::{Game, Level, Strategy, Thought, Turn};

#[cfg(feature = "std")]
pub use self::analyser::{Analyser, Values};
#[cfg(feature = "std")]
pub use self::equilibrium::{Audit, Equilibrium};
#[cfg(feature = "std")]
pub use self::prospect::Prospect;
use crate::engine::{Blackjack, Move};
#[cfg(feature = "variants")]
use crate::engine::{Casino, Phase};

/// The computer player, at every level.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Computer {
    /// The solution of the round in play.
    #[cfg(feature = "std")]
    solved: Option<Equilibrium>,
}

impl Computer {
    /// What standing and hitting each promise to the seat on turn in a duel.
    #[cfg(feature = "std")]
    fn prospects(&mut self, game: &Blackjack) -> Option<(Prospect, Option<Prospect>, f32)> {
        self.solved.take_if(|solved| !solved.covers(game));
        if self.solved.is_none() {
            self.solved = Equilibrium::of(game);
        }
        self.solved.as_ref()?.prospects(game)
    }
}

/// Plays as the dealer does, and bets $10.
#[cfg(feature = "variants")]
fn mimic_dealer(table: &Casino, seat: u8) -> Move {
    match table.active() {
        Some(wager) if wager.hand().total().best() < 17 => Move::Hit,
        Some(_) => Move::Stand,
        None if table.phase() == Phase::Insuring(seat) => Move::Insure(false),
        None => Move::Bet((table.guest(seat).bankroll() as u32 / 100).min(10)),
    }
}

impl Strategy<Blackjack> for Computer {
    #[cfg(not(feature = "std"))]
    const LEVELS: &'static [Level] = &[Level::Easy, Level::Normal];
    #[cfg(feature = "std")]
    const LEVELS: &'static [Level] = &[Level::Easy, Level::Normal, Level::Expert];

    fn choose(&mut self, game: &Blackjack, thought: &mut Thought<'_>) -> Option<Move> {
        let Turn::Seat(seat) = game.turn() else { return None };
        let hits = match game {
            #[cfg(feature = "std")]
            Blackjack::Casino(table) if thought.level > Level::Easy => {
                return Some(
                    match (coach::casino_options(game).first(), mimic_dealer(table, seat)) {
                        (Some(&(best, _)), _) => best,
                        (None, Move::Bet(_)) if thought.level > Level::Normal => {
                            coach::counted_bet(game, table, seat).0
                        }
                        (None, plain) => plain,
                    },
                );
            }
            #[cfg(feature = "variants")]
            Blackjack::Casino(table) => return Some(mimic_dealer(table, seat)),
            Blackjack::Duel(duel) if thought.level <= Level::Easy => {
                duel.round().hand(seat).total().best() < 17
            }
            #[cfg(feature = "std")]
            Blackjack::Duel(_) if thought.level > Level::Normal => {
                f64::from(thought.dice.bits()) < f64::from(self.prospects(game)?.2) * 2_f64.powi(32)
            }
            Blackjack::Duel(duel) => counter::should_hit(duel.round(), seat, game.unseen()),
        };
        Some(if hits && game.allows(Move::Hit).is_ok() { Move::Hit } else { Move::Stand })
    }

    #[cfg(feature = "std")]
    fn hint(&mut self, game: &Blackjack, _: &mut Thought<'_>) -> Option<cabinet::Hint<Move>> {
        coach::hint(self, game)
    }

    #[cfg(feature = "std")]
    fn review(
        &mut self,
        record: &cabinet::Record<Blackjack>,
        thought: &mut Thought<'_>,
    ) -> Option<String> {
        coach::review(self, record, thought)
    }
}
