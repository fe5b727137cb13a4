//! One player's money and bets.
//!
//! A roll visits only the set bits of the occupied spots, and nothing is allocated. The simulator
//! spends its time here, which is why so much is `#[inline]`.

mod changes;
mod roll;

use super::bet::{Bet, SPOTS};
use super::house::House;
use super::objection::Objection;
use super::progress::Progress;

/// One player's money and bets: the whole casino game for one, without turns.
///
/// ```
/// use craps::engine::casino::{Bet, House, Rail};
///
/// let mut rail = Rail::new(House::default(), 100);
/// rail.bet(Bet::Field, 10)?;
/// rail.roll([6, 6], |bet, staked, outcome| println!("{bet} ${staked}: {outcome:?}"))?;
/// assert_eq!(rail.bankroll(), 120);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rail {
    house: House,
    pub(crate) progress: Progress,
    bankroll: i64,
    /// One bit for each spot that has chips.
    occupied: u128,
    /// One bit for each spot that the player has called on or off.
    called: u128,
    /// Of those, the ones called on.
    called_on: u128,
    /// One bit for each spot that holds a come or don't come bet which the dice moved there.
    travelled: u128,
    chips: [u32; SPOTS],
}

/// The spot and the bet of each set bit, lowest first.
fn spots(mut bits: u128) -> impl Iterator<Item = (usize, Bet)> {
    core::iter::from_fn(move || {
        let spot = bits.trailing_zeros() as usize;
        bits &= bits.wrapping_sub(1);
        Some((spot, Bet::at(spot)?))
    })
}

impl Rail {
    /// A bankroll that no run of losses can empty.
    pub const BOTTOMLESS: u64 = 1 << 60;

    /// A new player, with at most [`BOTTOMLESS`](Self::BOTTOMLESS) dollars, before a come-out.
    pub fn new(house: House, bankroll: u64) -> Self {
        let bankroll = bankroll.min(Self::BOTTOMLESS) as i64;
        Self {
            house,
            progress: Progress::default(),
            bankroll,
            occupied: 0,
            called: 0,
            called_on: 0,
            travelled: 0,
            chips: [0; _],
        }
    }

    /// The same bets and point, with a bottomless bankroll and no memory of earlier rolls.
    #[cfg(feature = "terminal")]
    pub(crate) fn without_its_past(self) -> Self {
        let progress = Progress { point: self.point(), ..Progress::default() };
        Self { progress, bankroll: Self::BOTTOMLESS as i64, ..self }
    }

    /// The table's options.
    pub fn house(&self) -> &House {
        &self.house
    }

    /// The point, if one is on.
    pub fn point(&self) -> Option<u8> {
        self.progress.point
    }

    /// The money in hand.
    pub fn bankroll(&self) -> i64 {
        self.bankroll
    }

    /// The money in hand and on the table, with fees that would be refunded.
    pub fn worth(&self) -> i64 {
        let on_table: i64 =
            self.bets().map(|(bet, dollars)| i64::from(self.cost(bet, dollars))).sum();
        self.bankroll + on_table
    }

    /// Whether there is nothing on the table, and less than a minimum bet in hand.
    #[inline]
    pub(crate) fn is_ruined(&self) -> bool {
        self.bankroll < self.house.minimum.into() && self.occupied == 0
    }

    /// The dollars on a spot.
    #[inline]
    pub fn on(&self, bet: Bet) -> u32 {
        bet.spot().map_or(0, |spot| self.chips[spot])
    }

    /// Each bet on the table, with its dollars.
    pub fn bets(&self) -> impl Iterator<Item = (Bet, u32)> {
        spots(self.occupied).map(|(spot, bet)| (bet, self.chips[spot]))
    }

    /// Each bet that has more on it than on an `earlier` rail, and how many dollars more.
    pub(crate) fn additions_to(&self, earlier: &Self) -> impl Iterator<Item = (Bet, u32)> {
        let more = self.bets().map(|(bet, dollars)| (bet, dollars.saturating_sub(earlier.on(bet))));
        more.filter(|&(_, dollars)| dollars > 0)
    }

    /// Whether a spot holds a come or don't come bet that the dice moved there.
    pub(crate) fn has_travelled(&self, bet: Bet) -> bool {
        bet.spot().is_some_and(|spot| self.travelled >> spot & 1 == 1)
    }

    /// The odds that can go behind a bet now, if it is on the table and has its number.
    pub(crate) fn odds_behind(&self, flat: Bet) -> Option<Bet> {
        flat.odds().filter(|&odds| self.limits(odds).is_ok())
    }

    /// The most that can be added to an odds bet, within the table's limit and the bankroll.
    pub(crate) fn room_for_odds(&self, odds: Bet) -> u32 {
        let most = self.limits(odds).map_or(0, |(_, most)| most);
        most.saturating_sub(self.on(odds)).min(self.bankroll.try_into().unwrap_or(u32::MAX))
    }

    /// The odds that the bets on the table could still take, and the dollars for each.
    pub(crate) fn missing_odds(&self) -> impl Iterator<Item = (Bet, u32)> {
        let open = self.bets().filter_map(|(flat, _)| self.odds_behind(flat));
        open.map(|odds| (odds, self.room_for_odds(odds))).filter(|&(_, room)| room > 0)
    }

    /// Whether the next roll counts for a bet.
    #[inline]
    pub fn working(&self, bet: Bet) -> bool {
        let by_default = || self.point().is_some() || self.house.works_on_come_out(bet);
        self.called_on(bet).unwrap_or_else(by_default)
    }

    /// Whether a bet was called on or off, if either.
    #[inline]
    pub(crate) fn called_on(&self, bet: Bet) -> Option<bool> {
        let spot = bet.spot().filter(|spot| self.called != 0 && self.called >> spot & 1 == 1)?;
        Some(self.called_on >> spot & 1 == 1)
    }

    /// Notes that the dice moved a bet to its spot.
    #[inline]
    pub(crate) fn mark_travelled(&mut self, bet: Bet) {
        self.travelled |= bet.spot().map_or(0, |spot| 1 << spot);
    }

    /// What a bet takes from the bankroll: its dollars, and any fee that is due up front.
    #[inline]
    pub(crate) fn cost(&self, bet: Bet, dollars: u32) -> u32 {
        dollars + if self.house.fee_on_win { 0 } else { bet.fee(dollars) }
    }

    /// The least and the most that a spot takes now, or why it takes nothing.
    ///
    /// # Errors
    ///
    /// If there is no such spot, or it is closed at this stage of the round.
    #[inline]
    pub fn limits(&self, bet: Bet) -> Result<(u32, u32), Objection> {
        use Bet::*;
        let progress = self.progress;
        if !self.house.has_spot(bet) {
            return Err(self.house.objection_to(bet));
        }
        if let Some(flat) = bet.flat() {
            let number =
                if let ComeOdds(n) | DontComeOdds(n) = bet { Some(n) } else { progress.point };
            let number = number.filter(|_| self.on(flat) > 0).ok_or(Objection::NeedsFlatBet)?;
            let most = self.on(flat) * self.house.odds_multiple(number);
            let (wins, stakes) = bet.pays(progress.point);
            // Laid odds may be large enough to win that multiple.
            return Ok((1, if stakes > wins { most * stakes / wins } else { most }));
        }
        match bet {
            Pass | DontPass if progress.point.is_some() => Err(Objection::ComeOutOnly),
            Put(_) if self.house.only_good_bets => Err(Objection::OnlyGoodBets),
            Come | DontCome | Put(_) if progress.point.is_none() => Err(Objection::NeedsPoint),
            DontComeOn(_) => Err(Objection::OnlyByTravel),
            Fire | All | Tall | Small if self.has_begun(bet) => Err(Objection::TooLate),
            _ => Ok((self.house.least(bet), self.house.maximum)),
        }
    }

    /// Whether the dice have moved a bet on from where it started, so that it is bound.
    pub(crate) fn has_begun(&self, bet: Bet) -> bool {
        match bet {
            Bet::Pass => self.point().is_some(),
            Bet::Put(_) => true,
            Bet::Fire => self.point().is_some() || self.progress.points_made != 0,
            Bet::All | Bet::Tall | Bet::Small => self.progress.totals != 0,
            _ => false,
        }
    }

    /// What to add to a spot for a chip of `dollars`: enough to reach the minimum and to be paid
    /// in whole dollars, but not past the maximum.
    pub fn round_up(&self, bet: Bet, dollars: u32) -> u32 {
        let (least, most) = self.limits(self.priced_as(bet)).unwrap_or((0, u32::MAX));
        let there = self.on(bet);
        let unit = self.unit(bet);
        let wanted = there.saturating_add(dollars).max(least);
        let rounded = wanted.checked_next_multiple_of(unit).unwrap_or(most);
        let total = rounded.min(most / bet.parts() * bet.parts());
        // A full spot is offered the chip as it is, so that the refusal names the maximum.
        if total > there { total - there } else { dollars }
    }

    /// What to take off a spot for a chip of `dollars`, so that the rest is paid in whole dollars.
    /// A bet goes down to the least that it can be before it goes altogether.
    pub fn round_down(&self, bet: Bet, dollars: u32) -> u32 {
        let there = self.on(bet);
        let unit = self.unit(bet);
        let least = self.house.least(bet).next_multiple_of(unit);
        let rest = (there.saturating_sub(dollars) / unit * unit).max(least);
        if rest < there { there - rest } else { there }
    }

    /// A multiple of these dollars is paid exactly.
    fn unit(&self, bet: Bet) -> u32 {
        let (_, stakes) = bet.pays(self.point());
        bet.parts().max(stakes)
    }

    /// Puts chips on a spot, with no question asked and no money taken.
    #[inline]
    pub(crate) fn stack(&mut self, bet: Bet, dollars: u32) {
        if let Some(spot) = bet.spot() {
            self.chips[spot] += dollars;
            self.occupied |= 1 << spot;
        }
    }

    #[inline]
    fn clear(&mut self, spot: usize) {
        self.chips[spot] = 0;
        self.occupied &= !(1 << spot);
        self.called &= self.occupied;
        self.called_on &= self.occupied;
        self.travelled &= self.occupied;
    }
}
