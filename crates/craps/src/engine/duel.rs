//! The duel. Its `#[inline(never)]`s keep one copy of a function in the Uno's flash.

use cabinet::{Seat, Setup, Turn};

use super::call::{Call, ROLLS, total_of, ways};
use super::moves::Move;
use super::refusal::Refusal;
use super::rules::Rules;

/// Two players who take turns to shoot for a pot.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Duel {
    pub(super) rules: Rules,
    pub(super) banks: [u32; 2],
    pub(super) stake: u32,
    pub(super) pot: u32,
    /// The only person, who may set the stake even when the computer is to shoot.
    pub(super) host: Option<Seat>,
    pub(super) shooter: Seat,
    pub(super) point: Option<u8>,
    pub(super) in_the_air: bool,
    pub(super) winner: Option<Seat>,
    pub(crate) rounds: u32,
    pub(super) last_roll: Option<([u8; 2], Call)>,
}

impl Duel {
    pub(super) fn new(setup: &Setup<Rules>) -> Self {
        let rules = *setup.rules();
        let players = setup.players();
        let first_person = if players.level(0).is_none() { 0 } else { 1 };
        Self {
            rules,
            banks: rules.banks,
            stake: rules.stake,
            pot: 0,
            host: (players.people() == 1).then_some(first_person),
            shooter: 0,
            point: None,
            in_the_air: false,
            winner: None,
            rounds: 0,
            last_roll: None,
        }
    }

    /// Who has the dice.
    pub fn shooter(&self) -> Seat {
        self.shooter
    }

    /// The point, if one stands.
    pub fn point(&self) -> Option<u8> {
        self.point
    }

    /// Whether 2, 3, 11 and 12 are points.
    #[cfg(feature = "ui")]
    pub(crate) fn is_crapless(&self) -> bool {
        self.rules.crapless
    }

    /// A seat's bank, without its share of the pot.
    pub fn bank(&self, seat: Seat) -> u32 {
        self.banks[usize::from(seat & 1)]
    }

    /// The pot, which is empty between rounds.
    pub fn pot(&self) -> u32 {
        self.pot
    }

    /// The most that can be staked: the smaller bank.
    #[inline(never)]
    pub fn stake_limit(&self) -> u32 {
        self.banks[0].min(self.banks[1])
    }

    /// What each side has in this round, or will put in the next.
    #[inline(never)]
    pub fn stake(&self) -> u32 {
        if self.pot > 0 { self.pot / 2 } else { self.stake.min(self.stake_limit()) }
    }

    /// Who took the pot, if the latest roll ended a round.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// A seat's exact chance of taking this round, as a fraction in its lowest terms.
    pub fn chance(&self, seat: Seat) -> (u32, u32) {
        // Chances are counted in parts of this. Every point's ways, plus the seven's, divide it.
        const SCALE: u32 = 27_720;
        let of_making = |point: u8| SCALE * ways(point) / (ways(point) + ways(7));
        let by_come_out =
            |total: u8| match Call::of(None, total, self.rules.crapless).shooter_wins() {
                Some(true) => ways(total) * SCALE,
                Some(false) => 0,
                None => ways(total) * of_making(total),
            };
        let whole = ROLLS * SCALE;
        let shooters_part = match self.point {
            Some(point) => ROLLS * of_making(point),
            None => (2..=12).map(by_come_out).sum(),
        };
        let part = if seat == self.shooter { shooters_part } else { whole - shooters_part };
        let divisor = greatest_common_divisor(whole, part);
        (part / divisor, whole / divisor)
    }

    pub(super) fn worth(&self, seat: Seat) -> i32 {
        (self.bank(seat) + self.pot / 2) as i32
    }

    #[inline(never)]
    pub(super) fn turn(&self) -> Turn {
        if self.in_the_air {
            Turn::Chance
        } else if self.point.is_some() {
            Turn::Seat(self.shooter)
        } else if self.stake_limit() == 0 || (self.rounds == self.rules.rounds && self.rounds > 0) {
            Turn::Over
        } else {
            Turn::Seat(self.host.unwrap_or(self.shooter))
        }
    }

    pub(super) fn choose(&mut self, chosen: Move) -> Result<(), Refusal> {
        match chosen {
            Move::Stake(_) if self.point.is_some() => return Err(Refusal::MidRound),
            Move::Stake(stake) if (1..=self.stake_limit()).contains(&stake) => self.stake = stake,
            Move::Stake(_) => return Err(Refusal::Stake(self.stake_limit())),
            Move::Roll if self.point.is_some() => self.in_the_air = true,
            Move::Roll => {
                let stake = self.stake();
                self.banks = [self.banks[0] - stake, self.banks[1] - stake];
                self.pot = 2 * stake;
                self.in_the_air = true;
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    pub(super) fn land(&mut self, dice: [u8; 2]) -> Result<(), Refusal> {
        let total = total_of(dice)?;
        let call = Call::of(self.point, total, self.rules.crapless);
        self.point = call.point_after(self.point, total);
        self.in_the_air = false;
        self.last_roll = Some((dice, call));
        let opponent = self.shooter ^ 1;
        self.winner = call.shooter_wins().map(|won| if won { self.shooter } else { opponent });
        if let Some(winner) = self.winner {
            self.banks[usize::from(winner & 1)] += core::mem::take(&mut self.pot);
            self.rounds = self.rounds.saturating_add(1);
            if !self.rules.keeps_dice || call == Call::SevenOut {
                self.shooter = opponent;
            }
        }
        Ok(())
    }
}

fn greatest_common_divisor(mut divisor: u32, mut rest: u32) -> u32 {
    while rest != 0 {
        let remainder = divisor % rest;
        divisor = rest;
        rest = remainder;
    }
    divisor
}
