//! What a roll does to a player's money and bets.

use super::{Rail, spots};
use crate::engine::call::{Call, total_of};
use crate::engine::casino::bet::Bet;
use crate::engine::casino::outcome::Outcome;
use crate::engine::casino::payout::Fate;
use crate::engine::refusal::Refusal;

impl Rail {
    /// Settles a roll, and tells `report` of each bet that it touched and the dollars at stake.
    ///
    /// # Errors
    ///
    /// If a face is not from 1 to 6.
    #[inline]
    pub fn roll(
        &mut self,
        dice: [u8; 2],
        mut report: impl FnMut(Bet, u32, Outcome),
    ) -> Result<Call, Refusal> {
        let total = total_of(dice)?;
        let call = Call::of(self.point(), total, self.house.crapless);
        let mut come_arrival = None;
        let mut dont_come_arrival = None;
        for (spot, bet) in spots(self.occupied) {
            let fate = bet.fate(&self.house, self.progress, dice, call);
            if fate == Fate::Stays || (bet.flat().is_none() && !self.working(bet)) {
                continue;
            }
            let dollars = self.chips[spot];
            let held = self.cost(bet, dollars);
            let outcome = match fate {
                _ if !self.working(bet) => Outcome::Returned,
                Fate::Travels(to) => {
                    if bet == Bet::Come {
                        come_arrival = Some((to, dollars));
                    } else {
                        dont_come_arrival = Some((to, dollars));
                    }
                    Outcome::Travelled(to)
                }
                Fate::Wins((wins, stakes)) => {
                    // A lay too small to cover its fee wins nothing, and never costs on a win.
                    let gain = (dollars * wins / stakes).saturating_sub(bet.fee(dollars));
                    Outcome::Settled(gain.into())
                }
                Fate::Loses => Outcome::Settled(-i64::from(held)),
                Fate::Pushes | Fate::Stays => Outcome::Settled(0),
            };
            match outcome {
                Outcome::Settled(gain) if bet.rides() && fate != Fate::Loses => {
                    self.bankroll += gain
                }
                Outcome::Travelled(_) => self.clear(spot),
                Outcome::Settled(gain) => {
                    self.bankroll += i64::from(held) + gain;
                    self.clear(spot);
                }
                Outcome::Returned => {
                    self.bankroll += i64::from(held);
                    self.clear(spot);
                }
            }
            report(bet, held, outcome);
        }
        // After the others, so that a new come bet is not paid by the roll that moves it.
        for (to, dollars) in [dont_come_arrival, come_arrival].into_iter().flatten() {
            self.stack(to, dollars);
            self.mark_travelled(to);
        }
        self.progress = self.progress.after(total, call);
        Ok(call)
    }
}
