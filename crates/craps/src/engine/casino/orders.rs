//! Standing orders: bets that the dealer makes for a player who calls for the dice.

use super::bet::{Bet, SPOTS};
use super::house::House;
use super::objection::Objection;
use super::rail::Rail;

/// One standing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// The most odds that the table and the bankroll allow, behind every line and come bet.
    FullOdds,
    /// These dollars on this spot, whenever it is empty and open.
    Keep(Bet, u32),
}

/// A player's standing orders.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Orders {
    full_odds: bool,
    /// The dollars to keep on each spot, or 0.
    kept: [u32; SPOTS],
}

impl Orders {
    pub(super) const NONE: Self = Self { full_odds: false, kept: [0; _] };

    /// Each order, with the one for odds last.
    pub fn iter(&self) -> impl Iterator<Item = Order> {
        let kept = Bet::of_any_table().zip(&self.kept).filter(|&(_, &dollars)| dollars > 0);
        let kept = kept.map(|(bet, &dollars)| Order::Keep(bet, dollars));
        kept.chain(self.full_odds.then_some(Order::FullOdds))
    }

    /// Whether there is no order.
    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// Whether an order bets on this spot. For any odds, that is the order for full odds.
    pub fn covers(&self, bet: Bet) -> bool {
        match bet.flat() {
            Some(_) => self.full_odds,
            None => bet.spot().is_some_and(|spot| self.kept[spot] > 0),
        }
    }

    /// Adds an order, in place of any for the same spot.
    pub(in crate::engine) fn give(&mut self, order: Order, house: &House) -> Result<(), Objection> {
        match order {
            Order::FullOdds if house.odds_multiple(6) == 0 => return Err(Objection::Maximum(0)),
            Order::FullOdds => self.full_odds = true,
            Order::Keep(bet, _) if bet.flat().is_some() => return Err(Objection::OrderForOdds),
            Order::Keep(bet, dollars) => {
                let spot = bet.spot().filter(|_| house.takes(bet));
                let spot = spot.ok_or_else(|| house.objection_to(bet))?;
                house.check_amount(bet, dollars, house.maximum)?;
                self.kept[spot] = dollars;
            }
        }
        Ok(())
    }

    /// Drops the order that [covers](Self::covers) a spot, if one does.
    pub(super) fn stop(&mut self, bet: Bet) {
        if bet.flat().is_some() {
            self.full_odds = false;
        } else if let Some(spot) = bet.spot() {
            self.kept[spot] = 0;
        }
    }

    /// Makes each bet that is due. One that is closed, or too dear for the bankroll, waits.
    pub(super) fn carry_out(&self, rail: &mut Rail) {
        for order in self.iter() {
            match order {
                Order::Keep(bet, dollars) if rail.on(bet) == 0 => _ = rail.bet(bet, dollars),
                Order::Keep(..) => {}
                Order::FullOdds => {
                    for (odds, _) in rail.clone().missing_odds() {
                        // Earlier odds may have taken some of the bankroll.
                        _ = rail.bet(odds, rail.room_for_odds(odds));
                    }
                }
            }
        }
    }
}
