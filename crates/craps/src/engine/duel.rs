use cabinet::{Seat, Setup, Turn};

use super::{Call, Move, Refusal, Rules, total_of, ways};

/// Two players who take turns to shoot for a pot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    rules: Rules,
    banks: [u32; 2],
    stake: u32,
    pot: u32,
    /// The only person, who may set the stake even when the computer is to shoot.
    host: Option<Seat>,
    shooter: Seat,
    point: Option<u8>,
    in_the_air: bool,
    winner: Option<Seat>,
    pub(super) rounds: u32,
    pub(super) last_roll: Option<([u8; 2], Call)>,
}

impl Duel {
    pub(super) fn new(setup: &Setup<Rules>) -> Self {
        let (rules, players) = (*setup.rules(), setup.players());
        Self {
            rules,
            banks: rules.banks,
            stake: rules.stake,
            pot: 0,
            host: (players.people() == 1).then(|| players.level(0).is_some().into()),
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
        // Every point's number of ways, plus the seven's six, divides this.
        const SCALE: u32 = 27_720;
        let making = |point: u8| SCALE * ways(point) / (ways(point) + 6);
        let from_come_out =
            |total: u8| match Call::of(None, total, self.rules.crapless).shooter_wins() {
                Some(won) => ways(total) * SCALE * u32::from(won),
                None => ways(total) * making(total),
            };
        let whole = 36 * SCALE;
        let shooter = self
            .point
            .map_or_else(|| (2..=12).map(from_come_out).sum(), |point| 36 * making(point));
        let part = if seat == self.shooter { shooter } else { whole - shooter };
        let (mut divisor, mut rest) = (whole, part);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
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
                (self.pot, self.in_the_air) = (2 * stake, true);
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    pub(super) fn land(&mut self, dice: [u8; 2]) -> Result<(), Refusal> {
        let total = total_of(dice)?;
        let call = Call::of(self.point, total, self.rules.crapless);
        (self.point, self.in_the_air) = (call.point_after(self.point, total), false);
        self.last_roll = Some((dice, call));
        self.winner = call.shooter_wins().map(|won| self.shooter ^ u8::from(!won));
        if let Some(winner) = self.winner {
            self.banks[usize::from(winner & 1)] += core::mem::take(&mut self.pot);
            self.rounds = self.rounds.saturating_add(1);
            self.shooter ^= u8::from(!self.rules.keeps_dice || call == Call::SevenOut);
        }
        Ok(())
    }
}
