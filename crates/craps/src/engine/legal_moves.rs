//! Listing what the seat on turn may do.

use cabinet::{Game, LegalMoves, Turn};

#[cfg(feature = "variants")]
use super::casino::{bet::Bet, orders::Order, rail::Rail};
use super::game::Craps;
use super::moves::Move;

impl LegalMoves for Craps {
    fn each_legal_move(&self, mut visit: impl FnMut(Move)) {
        let mut offer = |candidate| {
            if self.is_legal(candidate) {
                visit(candidate);
            }
        };
        offer(Move::Roll);
        match (self, self.turn()) {
            (Self::Duel(_), Turn::Seat(_)) => offer(Move::Stake(1)),
            #[cfg(feature = "variants")]
            (Self::Casino(table), Turn::Seat(seat)) => {
                let rail = table.rail(seat);
                let on_spots = rail.house().bets().flat_map(|bet| candidates_on(bet, rail));
                let others =
                    [Move::Repeat, Move::Always(Order::FullOdds), Move::Stop(None), Move::Leave];
                on_spots.chain(others).for_each(offer);
            }
            _ => {}
        }
    }
}

/// All that might be done on one spot, each with the least money that it could take.
#[cfg(feature = "variants")]
fn candidates_on(bet: Bet, rail: &Rail) -> [Move; 8] {
    let least = rail.house().least(bet);
    let there = rail.on(bet);
    let addition = if there == 0 { least } else { bet.parts() };
    let reduction = if there > least { bet.parts() } else { there };
    [
        Move::Bet(bet, addition),
        Move::Raise(bet, addition),
        Move::Reduce(bet, reduction),
        Move::TakeDown(bet),
        Move::Switch(bet, true),
        Move::Switch(bet, false),
        Move::Always(Order::Keep(bet, least)),
        Move::Stop(Some(bet)),
    ]
}
