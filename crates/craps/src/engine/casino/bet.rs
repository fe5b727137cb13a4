use hal::{Ink, Print, Text, put, text};

/// The numbers that can be a point.
pub const POINTS: [u8; 6] = [4, 5, 6, 8, 9, 10];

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

pub(crate) const SPOTS: usize = 85;

/// Every bet, and for each kind and number its place in that list.
static INDEX: ([Bet; SPOTS], [[u8; 64]; 27]) = {
    let (mut bets, mut places, mut count) = ([Bet::Pass; SPOTS], [[u8::MAX; 64]; 27], 0);
    let mut code = 0;
    while code < 27 * 64 {
        if let Some(bet) = Bet::decode((code / 64) as u8, (code % 64) as u8) {
            (bets[count], places[code / 64][code % 64]) = (bet, count as u8);
            count += 1;
        }
        code += 1;
    }
    assert!(count == SPOTS);
    (bets, places)
};

impl Bet {
    /// Every spot on the layout.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        INDEX.0.iter().copied()
    }

    pub(crate) fn at(spot: usize) -> Option<Self> {
        INDEX.0.get(spot).copied()
    }

    /// Its place among [`Bet::all`]; `None` for a bet such as `Place(7)`.
    #[inline]
    pub(crate) fn spot(self) -> Option<usize> {
        let (kind, number) = self.code();
        INDEX.1[usize::from(kind)]
            .get(usize::from(number))
            .map(|&spot| spot.into())
            .filter(|&spot| spot < SPOTS)
    }

    const fn decode(kind: u8, n: u8) -> Option<Self> {
        use Bet::*;
        Some(match (kind, n) {
            (0..=5, 0) => [Pass, DontPass, Come, DontCome, PassOdds, DontPassOdds][kind as usize],
            (6..=12, 4..=6 | 8..=10) => {
                [Put(n), DontComeOn(n), ComeOdds(n), DontComeOdds(n), Place(n), Buy(n), Lay(n)]
                    [kind as usize - 6]
            }
            (13, 4 | 6 | 8 | 10) => Hard(n),
            (14, 6 | 8) => Big(n),
            (15..=17, 0) => [Field, AnySeven, AnyCraps][kind as usize - 15],
            (18, 2 | 3 | 11 | 12) => Total(n),
            (19..=21, 0) => [Horn, World, CrapsAndEleven][kind as usize - 19],
            (22, 8..) if n / 8 <= n % 8 && n % 8 <= 6 && matches!(n / 8 + n % 8, 4..=10) => {
                Hop(n / 8, n % 8)
            }
            (23.., 0) => [Fire, All, Tall, Small][kind as usize - 23],
            _ => return None,
        })
    }

    /// Its kind, in the order declared, and its number.
    #[inline]
    pub(crate) fn code(self) -> (u8, u8) {
        use Bet::*;
        match self {
            Pass => (0, 0),
            DontPass => (1, 0),
            Come => (2, 0),
            DontCome => (3, 0),
            PassOdds => (4, 0),
            DontPassOdds => (5, 0),
            Put(n) => (6, n),
            DontComeOn(n) => (7, n),
            ComeOdds(n) => (8, n),
            DontComeOdds(n) => (9, n),
            Place(n) => (10, n),
            Buy(n) => (11, n),
            Lay(n) => (12, n),
            Hard(n) => (13, n),
            Big(n) => (14, n),
            Field => (15, 0),
            AnySeven => (16, 0),
            AnyCraps => (17, 0),
            Total(n) => (18, n),
            Horn => (19, 0),
            World => (20, 0),
            CrapsAndEleven => (21, 0),
            Hop(a, b) => (22, a.min(7) * 8 + b.min(7)),
            Fire => (23, 0),
            All => (24, 0),
            Tall => (25, 0),
            Small => (26, 0),
        }
    }

    fn write(self, names: Text, joint: char, out: &mut dyn Ink) {
        let (kind, number) = self.code();
        let name = names.part(kind);
        put!(out, name);
        match self {
            Self::Hop(a, b) => put!(out, joint, a, "-", b),
            Self::Total(total) if name.is("") => put!(out, total),
            _ if number > 0 => put!(out, joint, number),
            _ => {}
        }
    }

    /// Its name as it is shown, in at most 11 characters.
    pub fn label(self) -> impl Print + core::fmt::Display {
        struct Label(Bet);

        impl Print for Label {
            fn print(&self, out: &mut dyn Ink) {
                let labels = text!(
                    "Pass line|Don't pass|Come|Don't come|Pass odds|Don't odds|Come|Don't|Odds on|DC odds|\
                     Place|Buy|Lay|Hard|Big|Field|Any 7|Any craps|One roll|Horn|World|C and E|Hop|Fire|\
                     All|Tall|Small"
                );
                self.0.write(labels, ' ', out);
            }
        }

        hal::display_by_print!(Label);
        Label(self)
    }

    /// How it wins, in a line.
    pub fn about(self) -> Text {
        let lines = text!(
            "7 or 11 now, or the point before a 7|2 or 3 now, or a 7 before the point|\
             7 or 11 next, or that number again before a 7|2 or 3 next, or a 7 before that number comes again|\
             the point before a 7|a 7 before the point|the number before a 7|a 7 before the number|\
             the number before a 7|a 7 before the number|the number before a 7|\
             the number before a 7, less a 5% fee|a 7 before the number, less a 5% fee|\
             the pair, before a 7 or the easy way|the number before a 7|2, 3, 4, 9, 10, 11 or 12 next|\
             7 next|2, 3 or 12 next|that total next|2, 3, 11 or 12 next|2, 3, 11 or 12 next; 7 pushes|\
             2, 3, 11 or 12 next|those two faces next|four or more different points made|\
             every other total before a 7|8 to 12 all before a 7|2 to 6 all before a 7"
        );
        lines.part(self.code().0)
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

    /// How many equal parts it is split into.
    pub(super) fn parts(self) -> u32 {
        match self {
            Self::Horn => 4,
            Self::World => 5,
            Self::CrapsAndEleven => 2,
            _ => 1,
        }
    }
}

impl Print for Bet {
    fn print(&self, out: &mut dyn Ink) {
        let keys = text!(
            "pass|dont-pass|come|dont-come|pass-odds|dont-pass-odds|put|dont-come|come-odds|\
             dont-come-odds|place|buy|lay|hard|big|field|any-7|any-craps||horn|world|c-and-e|hop|fire|\
             all|tall|small"
        );
        self.write(keys, '-', out);
    }
}

hal::display_by_print!(Bet);
