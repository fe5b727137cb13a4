use core::fmt;
use core::mem::discriminant;
use core::str::FromStr;

use hal::{Text, UnknownName, text};

use crate::engine::casino::{Bet, House, Outcome, Rail};

/// A way of betting. Implement it to put your own through a `Simulation`.
pub trait System {
    /// Makes bets before a roll. A refused bet changes nothing, so its error may be ignored.
    fn bet(&mut self, rail: &mut Rail);

    /// Hears what a roll did to a bet.
    fn hear(&mut self, _bet: Bet, _outcome: Outcome) {}
}

/// The well-known systems. Each bets the table minimum, rounded up to be paid in whole dollars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Named {
    /// The pass line.
    Pass,
    /// The pass line, with full odds.
    PassOdds,
    /// Don't pass, with full odds.
    DontPassOdds,
    /// The pass line and two come bets, all with full odds.
    ThreePointMolly,
    /// The pass line, and while a point is on, the field with 5, 6 and 8 placed at two units.
    IronCross,
    /// 6 and 8 placed while a point is on.
    PlaceSixAndEight,
    /// The pass line, doubled after each loss until the table or the bankroll forbids it. It
    /// holds the number of losses in a row.
    Martingale(u8),
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let others_before =
            Self::ALL.iter().take_while(|other| discriminant(*other) != discriminant(self));
        Self::names().part(others_before.count() as u8).fmt(f)
    }
}

impl FromStr for Named {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::from_name(name.trim()).ok_or(UnknownName::among(Self::names()))
    }
}

impl Named {
    /// Every system as it starts, in the order of their [`names`](Self::names).
    pub const ALL: &[Self] = &[
        Self::Pass,
        Self::PassOdds,
        Self::DontPassOdds,
        Self::ThreePointMolly,
        Self::IronCross,
        Self::PlaceSixAndEight,
        Self::Martingale(0),
    ];

    /// The names, written `one|two|three`.
    pub fn names() -> Text {
        text!("pass|pass-odds|dont-pass-odds|three-point-molly|iron-cross|place-6-8|martingale")
    }

    /// The system of that name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.get(usize::from(Self::names().position(name)?)).copied()
    }

    /// A bet that the system depends on, and that a table does not have.
    pub fn missing_bet(self, house: &House) -> Option<Bet> {
        let needed = match self {
            Self::DontPassOdds => Bet::DontPass,
            Self::IronCross => Bet::Field,
            _ => return None,
        };
        (!house.has_spot(needed)).then_some(needed)
    }
}

/// Bets some units on an empty spot, if the table takes it.
#[inline(always)]
fn cover(rail: &mut Rail, bet: Bet, units: u32) {
    if rail.on(bet) == 0 {
        let dollars = rail.house().minimum().saturating_mul(units);
        let dollars = if let Bet::Place(_) = bet { rail.round_up(bet, dollars) } else { dollars };
        _ = rail.bet(bet, dollars);
    }
}

#[inline(always)]
fn full_odds(rail: &mut Rail, odds: Bet) {
    if let (0, Ok((_, most))) = (rail.on(odds), rail.limits(odds)) {
        _ = rail.bet(odds, most);
    }
}

impl System for Named {
    #[inline]
    fn bet(&mut self, rail: &mut Rail) {
        match (*self, rail.point()) {
            (Self::DontPassOdds, None) => cover(rail, Bet::DontPass, 1),
            (Self::DontPassOdds, Some(_)) => full_odds(rail, Bet::DontPassOdds),
            (Self::PassOdds, Some(_)) => full_odds(rail, Bet::PassOdds),
            (Self::ThreePointMolly, point) => {
                cover(rail, Bet::Pass, 1);
                full_odds(rail, Bet::PassOdds);
                let points = rail.house().points();
                for &number in points {
                    full_odds(rail, Bet::ComeOdds(number));
                }
                if point.is_some()
                    && points.iter().filter(|&&n| rail.on(Bet::Put(n)) > 0).count() < 2
                {
                    cover(rail, Bet::Come, 1);
                }
            }
            (Self::IronCross, Some(_)) => {
                for number in [5, 6, 8] {
                    cover(rail, Bet::Place(number), 2);
                }
                cover(rail, Bet::Field, 1);
            }
            (Self::PlaceSixAndEight, Some(_)) => {
                for number in [6, 8] {
                    cover(rail, Bet::Place(number), 1);
                }
            }
            (Self::Martingale(losses), None) => {
                cover(rail, Bet::Pass, 1 << losses.min(30));
                if rail.on(Bet::Pass) == 0 {
                    *self = Self::Martingale(0);
                    cover(rail, Bet::Pass, 1);
                }
            }
            (Self::Pass | Self::PassOdds | Self::IronCross, None) => cover(rail, Bet::Pass, 1),
            (Self::PlaceSixAndEight, None) | (Self::Pass | Self::Martingale(_), Some(_)) => {}
        }
    }

    #[inline]
    fn hear(&mut self, _: Bet, outcome: Outcome) {
        if let (Self::Martingale(losses), Outcome::Settled(gain)) = (self, outcome) {
            *losses = if gain < 0 { losses.saturating_add(1) } else { 0 };
        }
    }
}
