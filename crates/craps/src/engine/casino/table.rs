//! The casino's seats and turns.

use cabinet::{Seat, Setup, Turn};

use super::bet::{Bet, SPOTS};
use super::house::House;
use super::objection::Objection;
use super::orders::Orders;
use super::rail::Rail;
use crate::engine::call::{Call, total_of};
use crate::engine::moves::Move;
use crate::engine::refusal::Refusal;
use crate::engine::rules::Rules;

const SEATS: Seat = 4;
/// A seat that is worth this much has broken the bank, and leaves.
pub(in crate::engine) const HOUSE_FUNDS: i64 = 1_000_000_000;
/// How long computers sit, with no person at the table and no limit set.
const UNATTENDED_ROUNDS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::engine) struct Guest {
    pub(in crate::engine) rail: Rail,
    pub(in crate::engine) playing: bool,
    /// The bets that the latest roll to end any took off the table.
    pub(in crate::engine) last_bets: [u32; SPOTS],
    pub(in crate::engine) orders: Orders,
}

impl Guest {
    fn leave(&mut self) -> Result<(), Objection> {
        if self.rail.bets().any(|(bet, _)| self.rail.has_begun(bet)) {
            return Err(Objection::Contract);
        }
        for bet in Bet::of_any_table() {
            _ = self.rail.take_down(bet);
        }
        self.playing = false;
        Ok(())
    }

    /// Stops the order for one spot, or else all of them.
    fn stop_orders(&mut self, bet: Option<Bet>) -> Result<(), Objection> {
        match bet {
            Some(bet) if self.orders.covers(bet) => self.orders.stop(bet),
            None if !self.orders.is_empty() => self.orders = Orders::NONE,
            _ => return Err(Objection::NoSuchOrder),
        }
        Ok(())
    }

    fn settle(&mut self, dice: [u8; 2]) -> Result<(), Refusal> {
        let before = self.rail.clone();
        self.rail.roll(dice, |_, _, _| {})?;
        // A come bet on its number is not made again as a put bet.
        let came_down = |bet: Bet| self.rail.on(bet) == 0 && !matches!(bet, Bet::Put(_));
        if before.bets().any(|(bet, _)| came_down(bet)) {
            for (last, bet) in self.last_bets.iter_mut().zip(Bet::of_any_table()) {
                *last = if came_down(bet) { before.on(bet) } else { 0 };
            }
        }
        if self.rail.is_ruined() || self.rail.worth() >= HOUSE_FUNDS {
            self.playing = false;
        }
        Ok(())
    }
}

/// Up to four players at one table. Each bets in turn, and then the dice are thrown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Casino {
    pub(in crate::engine) guests: [Guest; SEATS as usize],
    #[cfg(feature = "std")]
    pub(crate) seats: u8,
    /// Seats before this one have called for the dice.
    pub(in crate::engine) betting: u8,
    bank: u32,
    pub(in crate::engine) round_limit: u32,
    pub(crate) rounds: u32,
    pub(crate) last_roll: Option<([u8; 2], Call)>,
}

impl Casino {
    pub(crate) fn new(setup: &Setup<Rules>) -> Self {
        let rules = setup.rules();
        let players = setup.players();
        let guest = |seat: usize| Guest {
            rail: Rail::new(rules.house(), rules.banks[0].into()),
            playing: seat < players.count().into(),
            last_bets: [0; _],
            orders: Orders::NONE,
        };
        let round_limit = match rules.rounds {
            0 if players.people() == 0 => UNATTENDED_ROUNDS,
            0 => u32::MAX,
            limit => limit,
        };
        Self {
            guests: core::array::from_fn(guest),
            #[cfg(feature = "std")]
            seats: players.count(),
            betting: 0,
            bank: rules.banks[0],
            round_limit,
            rounds: 0,
            last_roll: None,
        }
    }

    /// The rules in play, with the limit on rounds that computers alone are given.
    pub fn rules(&self) -> Rules {
        let house = *self.rail(0).house();
        Rules {
            banks: [self.bank; 2],
            rounds: if self.round_limit == u32::MAX { 0 } else { self.round_limit },
            crapless: house.crapless,
            house: House { crapless: false, ..house },
            ..Rules::casino()
        }
    }

    /// A seat's money and bets.
    pub fn rail(&self, seat: Seat) -> &Rail {
        &self.guests[usize::from(seat % SEATS)].rail
    }

    /// A seat's standing orders.
    pub fn orders(&self, seat: Seat) -> &Orders {
        &self.guests[usize::from(seat % SEATS)].orders
    }

    /// The rail that a seat would have for the next roll, with its standing orders carried out.
    pub fn after_orders(&self, seat: Seat) -> Rail {
        let mut rail = self.rail(seat).clone();
        self.orders(seat).carry_out(&mut rail);
        rail
    }

    /// The point, if one is on.
    pub fn point(&self) -> Option<u8> {
        self.rail(0).point()
    }

    /// What each seat started with.
    pub fn starting_bank(&self) -> u32 {
        self.bank
    }

    /// The rail that [`Move::Repeat`] would leave a seat with, if it would make any bet.
    pub fn repeated(&self, seat: Seat) -> Option<Rail> {
        let guest = self.guests.get(usize::from(seat))?;
        let mut rail = guest.rail.clone();
        let mut has_bet = false;
        for (bet, dollars) in Bet::of_any_table().zip(guest.last_bets) {
            if guest.rail.on(bet) == 0 && rail.bet(bet, dollars).is_ok() {
                has_bet = true;
            }
        }
        has_bet.then_some(rail)
    }

    pub(crate) fn worth(&self, seat: Seat) -> i32 {
        self.rail(seat).worth().try_into().unwrap_or(i32::MAX)
    }

    pub(crate) fn turn(&self) -> Turn {
        let playing = |seat: &Seat| self.guests[usize::from(*seat)].playing;
        if self.rounds >= self.round_limit || !(0..SEATS).any(|seat| playing(&seat)) {
            return Turn::Over;
        }
        (self.betting..SEATS).find(playing).map_or(Turn::Chance, Turn::Seat)
    }

    pub(crate) fn choose(&mut self, chosen: Move) -> Result<(), Refusal> {
        let Turn::Seat(seat) = self.turn() else { return Err(Refusal::OutOfTurn) };
        let guest = &mut self.guests[usize::from(seat)];
        let answer = match chosen {
            Move::Bet(bet, dollars) => guest.rail.bet(bet, dollars),
            Move::Raise(bet, dollars) => guest.rail.raise(bet, dollars),
            // An order would only put back what has been taken off.
            Move::TakeDown(bet) => guest.rail.take_down(bet).map(|()| guest.orders.stop(bet)),
            Move::Reduce(bet, dollars) => {
                guest.rail.reduce(bet, dollars).map(|()| guest.orders.stop(bet))
            }
            Move::Always(order) => guest.orders.give(order, guest.rail.house()),
            Move::Stop(bet) => guest.stop_orders(bet),
            Move::Switch(bet, on) => guest.rail.switch(bet, on),
            Move::Repeat => self.repeat(seat),
            Move::Leave => guest.leave(),
            Move::Roll => {
                guest.orders.carry_out(&mut guest.rail);
                self.betting = seat + 1;
                Ok(())
            }
            Move::Dice(_) | Move::Stake(_) => return Err(Refusal::OutOfTurn),
        };
        answer.map_err(Refusal::Table)
    }

    fn repeat(&mut self, seat: Seat) -> Result<(), Objection> {
        let rail = self.repeated(seat).ok_or(Objection::NothingToRepeat)?;
        self.guests[usize::from(seat)].rail = rail;
        Ok(())
    }

    pub(crate) fn land(&mut self, dice: [u8; 2]) -> Result<(), Refusal> {
        let call = Call::of(self.point(), total_of(dice)?, self.rail(0).house().crapless);
        for guest in &mut self.guests {
            guest.settle(dice)?;
        }
        if call.shooter_wins().is_some() {
            self.rounds += 1;
        }
        self.betting = 0;
        self.last_roll = Some((dice, call));
        Ok(())
    }
}
