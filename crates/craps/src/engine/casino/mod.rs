//! The casino game: bets, what they pay, and the table that takes them.

mod bet;
mod payout;
mod rail;

use cabinet::{Seat, Setup, Turn};

use self::bet::SPOTS;
pub use self::bet::{Bet, POINTS};
#[cfg(feature = "std")]
pub(crate) use self::payout::Progress;
pub use self::payout::{House, Ratio};
pub use self::rail::{Objection, Outcome, Rail};
use super::{Call, Move, Refusal, Rules, total_of};

/// A seat that is worth this much has broken the bank, and leaves.
const HOUSE_FUNDS: i64 = 1_000_000_000;
/// How long computers sit, with no person at the table and no limit set.
const UNATTENDED_ROUNDS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Guest {
    rail: Rail,
    playing: bool,
    /// The bets that the latest roll to end any took off the table.
    last_bets: [u32; SPOTS],
}

/// Up to four players at one table. Each bets in turn, and then the dice are thrown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Casino {
    guests: [Guest; 4],
    /// Seats before this one have called for the dice.
    betting: u8,
    bank: u32,
    round_limit: u32,
    pub(super) rounds: u32,
    pub(super) last_roll: Option<([u8; 2], Call)>,
}

impl Casino {
    pub(super) fn new(setup: &Setup<Rules>) -> Self {
        let (rules, players) = (setup.rules(), setup.players());
        let guest = |seat: usize| Guest {
            rail: Rail::new(rules.house, rules.banks[0].into()),
            playing: seat < players.count().into(),
            last_bets: [0; _],
        };
        let round_limit = match rules.rounds {
            0 if players.people() == 0 => UNATTENDED_ROUNDS,
            0 => u32::MAX,
            limit => limit,
        };
        Self {
            guests: core::array::from_fn(guest),
            betting: 0,
            bank: rules.banks[0],
            round_limit,
            rounds: 0,
            last_roll: None,
        }
    }

    /// A seat's money and bets.
    pub fn rail(&self, seat: Seat) -> &Rail {
        &self.guests[usize::from(seat % 4)].rail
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
        let wanted = Bet::all().zip(guest.last_bets).filter(|&(bet, _)| guest.rail.on(bet) == 0);
        let made = wanted.filter(|&(bet, dollars)| rail.bet(bet, dollars).is_ok()).count();
        (made > 0).then_some(rail)
    }

    pub(super) fn worth(&self, seat: Seat) -> i32 {
        self.rail(seat).worth().try_into().unwrap_or(i32::MAX)
    }

    pub(super) fn turn(&self) -> Turn {
        let playing = |seat: &Seat| self.guests[usize::from(*seat)].playing;
        if self.rounds >= self.round_limit || !(0..4).any(|seat| playing(&seat)) {
            return Turn::Over;
        }
        (self.betting..4).find(playing).map_or(Turn::Chance, Turn::Seat)
    }

    pub(super) fn choose(&mut self, chosen: Move) -> Result<(), Refusal> {
        let Turn::Seat(seat) = self.turn() else { return Err(Refusal::OutOfTurn) };
        let repeated = (chosen == Move::Repeat).then(|| self.repeated(seat)).flatten();
        let Guest { rail, playing, .. } = &mut self.guests[usize::from(seat)];
        match chosen {
            Move::Bet(bet, dollars) => rail.bet(bet, dollars),
            Move::TakeDown(bet) => rail.take_down(bet),
            Move::Switch(bet, on) => rail.switch(bet, on),
            Move::Repeat => {
                repeated.map(|repeated| *rail = repeated).ok_or(Objection::NothingToRepeat)
            }
            Move::Leave if rail.bets().any(|(bet, _)| rail.has_begun(bet)) => {
                Err(Objection::Contract)
            }
            Move::Leave => {
                Bet::all().for_each(|bet| _ = rail.take_down(bet));
                *playing = false;
                Ok(())
            }
            Move::Roll => {
                self.betting = seat + 1;
                Ok(())
            }
            Move::Dice(_) | Move::Stake(_) => return Err(Refusal::OutOfTurn),
        }
        .map_err(Refusal::Table)
    }

    pub(super) fn land(&mut self, dice: [u8; 2]) -> Result<(), Refusal> {
        let call = Call::of(self.point(), total_of(dice)?, false);
        for Guest { rail, playing, last_bets } in &mut self.guests {
            let before = rail.clone();
            rail.roll(dice, |_, _, _| {})?;
            let gone = |bet: Bet| {
                if rail.on(bet) == 0 && !matches!(bet, Bet::Put(_)) { before.on(bet) } else { 0 }
            };
            if before.bets().any(|(bet, _)| gone(bet) > 0) {
                last_bets.iter_mut().zip(Bet::all()).for_each(|(last, bet)| *last = gone(bet));
            }
            let broke =
                rail.bets().next().is_none() && rail.bankroll() < rail.house().minimum.into();
            *playing &= !broke && rail.worth() < HOUSE_FUNDS;
        }
        self.rounds += u32::from(call.shooter_wins().is_some());
        (self.betting, self.last_roll) = (0, Some((dice, call)));
        Ok(())
    }
}
