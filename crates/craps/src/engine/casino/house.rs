//! A casino table's options.

use super::bet::Bet::{self, Buy, Come, ComeOdds, Hard, Pass, PassOdds, Place, Put};
use super::bet::{CRAPLESS_POINTS, POINTS};
use super::objection::Objection;
use crate::engine::call::ways;

hal::text_enum! {
    /// What the field pays on 2 and 12.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum FieldPays {
        /// 2 to 1 on each.
        #[default]
        BothDouble => "2-2",
        /// 2 to 1 on the 2, and 3 to 1 on the 12.
        TwelveTriples => "2-3",
        /// 3 to 1 on each.
        BothTriple => "3-3",
    }
}

hal::named_by_text!(FieldPays);

hal::text_enum! {
    /// Which of the bets that can rest on the come-out work then.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Working {
        /// None of them.
        #[default]
        None => "none",
        /// Only the hardways.
        Hardways => "hardways",
        /// Place and buy bets, hardways and come odds.
        All => "all",
    }
}

hal::named_by_text!(Working);

hal::text_enum! {
    /// How many times a flat bet may go behind it as odds.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each is that multiple")]
    pub enum Odds {
        /// Three times on 4 and 10, four on 5 and 9, and five on 6 and 8.
        #[default]
        ThreeFourFive => "3-4-5",
        None => "0",
        Single => "1",
        Double => "2",
        Triple => "3",
        Five => "5",
        Ten => "10",
        Twenty => "20",
        Hundred => "100",
    }
}

hal::named_by_text!(Odds);

hal::text_enum! {
    /// When the 5% fee on buy and lay bets is due.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Fee {
        /// As the bet is made. It comes back if the bet is taken down.
        #[default]
        UpFront => "up-front",
        /// Only if the bet wins.
        OnWin => "on-win",
    }
}

hal::named_by_text!(Fee);

/// A casino table's options. They come from [`Rules::house`](crate::engine::Rules::house).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub(crate) minimum: u32,
    pub(crate) maximum: u32,
    pub(crate) odds: Odds,
    pub(crate) field: FieldPays,
    pub(crate) fee_on_win: bool,
    pub(crate) working: Working,
    pub(crate) crapless: bool,
    /// Whether it takes only line and come bets, their odds, and place bets on 6 and 8.
    pub(crate) only_good_bets: bool,
}

impl Default for House {
    fn default() -> Self {
        Self {
            minimum: 5,
            maximum: 5000,
            odds: Odds::ThreeFourFive,
            field: FieldPays::BothDouble,
            fee_on_win: false,
            working: Working::None,
            crapless: false,
            only_good_bets: false,
        }
    }
}

impl House {
    /// The table minimum.
    pub fn minimum(&self) -> u32 {
        self.minimum
    }

    /// The table maximum.
    pub fn maximum(&self) -> u32 {
        self.maximum
    }

    /// Whether 2, 3, 11 and 12 are points, and so there is no don't pass or don't come.
    pub fn is_crapless(&self) -> bool {
        self.crapless
    }

    /// The numbers that can be a point at this table.
    pub fn points(&self) -> &'static [u8] {
        if self.crapless { &CRAPLESS_POINTS } else { &POINTS }
    }

    /// Every spot on this table's layout.
    pub fn bets(&self) -> impl Iterator<Item = Bet> + Clone + use<> {
        let house = *self;
        Bet::of_any_table().filter(move |&bet| house.has_spot(bet))
    }

    /// Whether this table's layout has a spot for `bet`.
    #[inline]
    pub fn has_spot(&self, bet: Bet) -> bool {
        let is_good = || {
            bet.is_dont()
                || matches!(bet, Pass | PassOdds | Come | Put(_) | ComeOdds(_) | Place(6 | 8))
        };
        let is_of_other_game = if self.crapless { bet.is_dont() } else { bet.is_only_crapless() };
        bet.spot().is_some() && !is_of_other_game && (!self.only_good_bets || is_good())
    }

    /// Whether a bet can be made straight on its spot, as against travelling there.
    pub(crate) fn takes(&self, bet: Bet) -> bool {
        match bet {
            Bet::DontComeOn(_) => false,
            Put(_) if self.only_good_bets => false,
            _ => self.has_spot(bet),
        }
    }

    /// Why this table does not take a bet that it never takes.
    pub(super) fn objection_to(&self, bet: Bet) -> Objection {
        match bet {
            _ if bet.spot().is_none() => Objection::NoSuchBet,
            _ if bet.is_only_crapless() && !self.crapless => Objection::NoSuchBet,
            _ if bet.is_dont() && self.crapless => Objection::Crapless,
            Bet::DontComeOn(_) => Objection::OnlyByTravel,
            _ => Objection::OnlyGoodBets,
        }
    }

    /// Refuses a `total` that does not suit a spot which takes at `most` so many dollars.
    #[inline]
    pub(in crate::engine) fn check_amount(
        &self,
        bet: Bet,
        total: u32,
        most: u32,
    ) -> Result<(), Objection> {
        if total > most || most == 0 {
            Err(Objection::Maximum(most))
        } else if total < self.least(bet) {
            Err(Objection::Minimum(self.least(bet)))
        } else if bet.parts() > 1 && !total.is_multiple_of(bet.parts()) {
            Err(Objection::Multiple(bet.parts()))
        } else {
            Ok(())
        }
    }

    /// The least that may be on a spot.
    #[inline]
    pub(in crate::engine) fn least(&self, bet: Bet) -> u32 {
        use Bet::*;
        match bet {
            Pass | DontPass | Come | DontCome | Put(_) | DontComeOn(_) | Place(_) | Buy(_)
            | Lay(_) | Big(_) | Field => self.minimum,
            _ => bet.parts(),
        }
    }

    /// How many times a flat bet on `number` may go behind it.
    pub(super) fn odds_multiple(&self, number: u8) -> u32 {
        match self.odds {
            Odds::ThreeFourFive => ways(number),
            Odds::None => 0,
            Odds::Single => 1,
            Odds::Double => 2,
            Odds::Triple => 3,
            Odds::Five => 5,
            Odds::Ten => 10,
            Odds::Twenty => 20,
            Odds::Hundred => 100,
        }
    }

    /// How many times its stake the field wins on `total`, which is 2 or 12.
    #[inline]
    pub(super) fn field_multiple(&self, total: u8) -> u32 {
        match (self.field, total) {
            (FieldPays::BothTriple, _) | (FieldPays::TwelveTriples, 12) => 3,
            _ => 2,
        }
    }

    pub(super) fn works_on_come_out(&self, bet: Bet) -> bool {
        match bet {
            Hard(_) => self.working != Working::None,
            Place(_) | Buy(_) | ComeOdds(_) => self.working == Working::All,
            _ => true,
        }
    }
}
