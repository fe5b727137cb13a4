//! The spots of the layout.
//!
//! Each bet has a place in one list, its spot, so that a player's chips are an array and a set of
//! bets is the bits of a `u128`. A table made at compile time finds the spot in one lookup.

use hal::{TextEnum, text_enum};

/// The numbers that can be a point.
pub const POINTS: [u8; 6] = [4, 5, 6, 8, 9, 10];
/// The numbers that can be a point in a crapless game.
pub const CRAPLESS_POINTS: [u8; 10] = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

/// A spot on the layout. It prints as its key, such as `place-6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bet {
    /// The shooter wins.
    Pass,
    /// The shooter loses; a come-out 12 pushes.
    DontPass,
    /// Pass, starting from the next roll.
    Come,
    /// Don't pass, starting from the next roll.
    DontCome,
    /// True odds behind the pass line.
    PassOdds,
    /// True odds laid behind don't pass.
    DontPassOdds,
    /// A come bet on its number, whether it travelled or was put there.
    Put(u8),
    /// A don't come bet that has travelled to its number.
    DontComeOn(u8),
    /// True odds behind a come or put bet.
    ComeOdds(u8),
    /// True odds laid behind a don't come bet.
    DontComeOdds(u8),
    /// The number before a 7, at the house's odds.
    Place(u8),
    /// The same at true odds, for a fee.
    Buy(u8),
    /// A 7 before the number, at true odds, for a fee.
    Lay(u8),
    /// 4, 6, 8 or 10 as a pair, before a 7 or any other way.
    Hard(u8),
    /// 6 or 8 before a 7, at even money.
    Big(u8),
    /// One roll: 2, 3, 4, 9, 10, 11 or 12.
    Field,
    /// One roll: 7.
    AnySeven,
    /// One roll: 2, 3 or 12.
    AnyCraps,
    /// One roll: 2, 3, 11 or 12, whichever is named.
    Total(u8),
    /// A quarter each on 2, 3, 11 and 12.
    Horn,
    /// A fifth each on those and 7.
    World,
    /// Half on any craps and half on 11.
    CrapsAndEleven,
    /// One roll: these faces, the lower first, with a total from 4 to 10.
    Hop(u8, u8),
    /// The shooter makes four or more different points.
    Fire,
    /// Every total but 7, before a 7.
    All,
    /// 8 to 12, before a 7.
    Tall,
    /// 2 to 6, before a 7.
    Small,
}

text_enum! {
    /// A [`Bet`] without its number. Its text begins the bet's key.
    #[derive(Clone, Copy)]
    pub(super) enum Kind {
        Pass => "pass",
        DontPass => "dont-pass",
        Come => "come",
        DontCome => "dont-come",
        PassOdds => "pass-odds",
        DontPassOdds => "dont-pass-odds",
        Put => "put",
        DontComeOn => "dont-come",
        ComeOdds => "come-odds",
        DontComeOdds => "dont-come-odds",
        Place => "place",
        Buy => "buy",
        Lay => "lay",
        Hard => "hard",
        Big => "big",
        Field => "field",
        AnySeven => "any-7",
        AnyCraps => "any-craps",
        Total => "",
        Horn => "horn",
        World => "world",
        CrapsAndEleven => "c-and-e",
        Hop => "hop",
        Fire => "fire",
        All => "all",
        Tall => "tall",
        Small => "small",
    }
}

pub(crate) const SPOTS: usize = 105;

/// Every bet, in the order in which a roll settles them.
#[rustfmt::skip]
static BETS: [Bet; SPOTS] = {
    use Bet::*;
    [
        Pass, DontPass, Come, DontCome, PassOdds, DontPassOdds,
        Put(2), Put(3), Put(4), Put(5), Put(6), Put(8), Put(9), Put(10), Put(11), Put(12),
        DontComeOn(4), DontComeOn(5), DontComeOn(6), DontComeOn(8), DontComeOn(9), DontComeOn(10),
        ComeOdds(2), ComeOdds(3), ComeOdds(4), ComeOdds(5), ComeOdds(6),
        ComeOdds(8), ComeOdds(9), ComeOdds(10), ComeOdds(11), ComeOdds(12),
        DontComeOdds(4), DontComeOdds(5), DontComeOdds(6),
        DontComeOdds(8), DontComeOdds(9), DontComeOdds(10),
        Place(2), Place(3), Place(4), Place(5), Place(6),
        Place(8), Place(9), Place(10), Place(11), Place(12),
        Buy(2), Buy(3), Buy(4), Buy(5), Buy(6), Buy(8), Buy(9), Buy(10), Buy(11), Buy(12),
        Lay(2), Lay(3), Lay(4), Lay(5), Lay(6), Lay(8), Lay(9), Lay(10), Lay(11), Lay(12),
        Hard(4), Hard(6), Hard(8), Hard(10), Big(6), Big(8),
        Field, AnySeven, AnyCraps, Total(2), Total(3), Total(11), Total(12),
        Horn, World, CrapsAndEleven,
        Hop(1, 3), Hop(1, 4), Hop(1, 5), Hop(1, 6),
        Hop(2, 2), Hop(2, 3), Hop(2, 4), Hop(2, 5), Hop(2, 6),
        Hop(3, 3), Hop(3, 4), Hop(3, 5), Hop(3, 6),
        Hop(4, 4), Hop(4, 5), Hop(4, 6),
        Hop(5, 5),
        Fire, All, Tall, Small,
    ]
};

/// A hop's two faces make one number, as two digits in this base.
const HOP_BASE: u8 = 8;
const NUMBERS: usize = (HOP_BASE * HOP_BASE) as usize;
const NO_SPOT: u8 = u8::MAX;

/// For each kind and number, the bet's place in [`BETS`].
static SPOT_OF: [[u8; NUMBERS]; Kind::VARIANTS.len()] = {
    let mut table = [[NO_SPOT; NUMBERS]; Kind::VARIANTS.len()];
    let mut spot = 0;
    while spot < SPOTS {
        let bet = BETS[spot];
        table[bet.kind() as usize][bet.number() as usize] = spot as u8;
        spot += 1;
    }
    table
};

impl Bet {
    /// Every spot on the usual layout. [`House::bets`](super::House::bets) gives any table's own.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::of_any_table().filter(|bet| !bet.is_only_crapless())
    }

    /// Every bet that some table has, in the order of their spots.
    pub(crate) fn of_any_table() -> impl Iterator<Item = Self> + Clone {
        BETS.iter().copied()
    }

    /// Whether it is on a point that only a crapless table has.
    #[inline]
    pub(super) fn is_only_crapless(self) -> bool {
        use Bet::*;
        matches!(self, Put(n) | ComeOdds(n) | Place(n) | Buy(n) | Lay(n) if !(4..=10).contains(&n))
    }

    /// Whether it is don't pass or don't come, or the odds behind either.
    #[inline]
    pub(crate) fn is_dont(self) -> bool {
        use Bet::*;
        matches!(self, DontPass | DontPassOdds | DontCome | DontComeOn(_) | DontComeOdds(_))
    }

    pub(crate) fn at(spot: usize) -> Option<Self> {
        BETS.get(spot).copied()
    }

    /// Its place among [`Bet::of_any_table`]; `None` for a bet such as `Place(7)`.
    #[inline]
    pub(crate) fn spot(self) -> Option<usize> {
        let spot = usize::from(*SPOT_OF[self.kind() as usize].get(usize::from(self.number()))?);
        (spot < SPOTS).then_some(spot)
    }

    #[inline]
    pub(super) const fn kind(self) -> Kind {
        match self {
            Self::Pass => Kind::Pass,
            Self::DontPass => Kind::DontPass,
            Self::Come => Kind::Come,
            Self::DontCome => Kind::DontCome,
            Self::PassOdds => Kind::PassOdds,
            Self::DontPassOdds => Kind::DontPassOdds,
            Self::Put(_) => Kind::Put,
            Self::DontComeOn(_) => Kind::DontComeOn,
            Self::ComeOdds(_) => Kind::ComeOdds,
            Self::DontComeOdds(_) => Kind::DontComeOdds,
            Self::Place(_) => Kind::Place,
            Self::Buy(_) => Kind::Buy,
            Self::Lay(_) => Kind::Lay,
            Self::Hard(_) => Kind::Hard,
            Self::Big(_) => Kind::Big,
            Self::Field => Kind::Field,
            Self::AnySeven => Kind::AnySeven,
            Self::AnyCraps => Kind::AnyCraps,
            Self::Total(_) => Kind::Total,
            Self::Horn => Kind::Horn,
            Self::World => Kind::World,
            Self::CrapsAndEleven => Kind::CrapsAndEleven,
            Self::Hop(..) => Kind::Hop,
            Self::Fire => Kind::Fire,
            Self::All => Kind::All,
            Self::Tall => Kind::Tall,
            Self::Small => Kind::Small,
        }
    }

    /// What tells it from others of its kind, or 0 if there are none.
    #[inline]
    pub(crate) const fn number(self) -> u8 {
        use Bet::*;
        match self {
            Put(n) | DontComeOn(n) | ComeOdds(n) | DontComeOdds(n) | Place(n) | Buy(n) | Lay(n)
            | Hard(n) | Big(n) | Total(n) => n,
            Hop(low @ ..HOP_BASE, high @ ..HOP_BASE) => low * HOP_BASE + high,
            _ => 0,
        }
    }

    /// The bet that these odds stand behind.
    pub fn flat(self) -> Option<Self> {
        match self {
            Self::PassOdds => Some(Self::Pass),
            Self::DontPassOdds => Some(Self::DontPass),
            Self::ComeOdds(number) => Some(Self::Put(number)),
            Self::DontComeOdds(number) => Some(Self::DontComeOn(number)),
            _ => None,
        }
    }

    /// The odds that can stand behind this bet.
    pub(crate) fn odds(self) -> Option<Self> {
        match self {
            Self::Pass => Some(Self::PassOdds),
            Self::DontPass => Some(Self::DontPassOdds),
            Self::Put(number) => Some(Self::ComeOdds(number)),
            Self::DontComeOn(number) => Some(Self::DontComeOdds(number)),
            _ => None,
        }
    }

    /// How many equal parts it is split into.
    pub(in crate::engine) fn parts(self) -> u32 {
        match self {
            Self::Horn => 4,
            Self::World => 5,
            Self::CrapsAndEleven => 2,
            _ => 1,
        }
    }
}
