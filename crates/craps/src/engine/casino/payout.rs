//! What each roll does to each bet.

use super::Bet::{self, *};
use crate::engine::{Call, ways};

/// A casino table's options. They come from [`Rules::house`](crate::engine::Rules::house).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub(crate) minimum: u32,
    pub(crate) maximum: u32,
    /// A place in the list of the `odds` setting.
    pub(crate) odds: u8,
    /// How many of 12 and 2, in that order, pay triple.
    pub(crate) field_triples: u8,
    pub(crate) fee_on_win: bool,
    /// 0: none of the bets that can rest on the come-out works; 1: hardways do; 2: all do.
    pub(crate) come_out: u8,
}

impl Default for House {
    fn default() -> Self {
        Self {
            minimum: 5,
            maximum: 5000,
            odds: 0,
            field_triples: 0,
            fee_on_win: false,
            come_out: 0,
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

    pub(super) fn odds_multiple(&self, number: u8) -> u32 {
        [ways(number), 0, 1, 2, 3, 5, 10, 20, 100].get(usize::from(self.odds)).copied().unwrap_or(0)
    }

    pub(super) fn works_on_come_out(&self, bet: Bet) -> bool {
        match bet {
            Hard(_) => self.come_out >= 1,
            Place(_) | Buy(_) | ComeOdds(_) => self.come_out >= 2,
            _ => true,
        }
    }
}

/// What the dice have done so far, as far as any bet cares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    pub(crate) point: Option<u8>,
    /// A bit for each point that this shooter has made.
    pub(crate) points_made: u16,
    /// A bit for each total since the last 7.
    pub(crate) totals: u16,
}

impl Progress {
    #[inline]
    pub(super) fn after(self, total: u8, call: Call) -> Self {
        let made = u16::from(call == Call::Made) << total;
        Self {
            point: call.point_after(self.point, total),
            points_made: if call == Call::SevenOut { 0 } else { self.points_made | made },
            totals: if total == 7 { 0 } else { self.totals | 1 << total },
        }
    }
}

/// Dollars won for dollars bet.
pub type Ratio = (u32, u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Stays,
    Travels(Bet),
    Loses,
    Pushes,
    Wins(Ratio),
}

impl Bet {
    /// The least that it pays when it wins, before any fee. Odds on the line depend on the point.
    #[inline]
    pub fn pays(self, point: Option<u8>) -> Ratio {
        let true_odds = |number| match number {
            4 | 10 => (2, 1),
            5 | 9 => (3, 2),
            _ => (6, 5),
        };
        let laid = |number| (true_odds(number).1, true_odds(number).0);
        match self {
            Pass | DontPass | Come | DontCome | Put(_) | DontComeOn(_) | Big(_) | Field => (1, 1),
            PassOdds => true_odds(point.unwrap_or(4)),
            DontPassOdds => laid(point.unwrap_or(4)),
            ComeOdds(number) | Buy(number) => true_odds(number),
            DontComeOdds(number) | Lay(number) => laid(number),
            Place(4 | 10) => (9, 5),
            Place(5 | 9) => (7, 5),
            Place(_) => (7, 6),
            Hard(4 | 10) | AnyCraps => (7, 1),
            Hard(_) => (9, 1),
            AnySeven => (4, 1),
            Hop(a, b) if a == b => (30, 1),
            Total(2 | 12) | Tall | Small => (30, 1),
            Total(_) | Hop(..) => (15, 1),
            Horn | CrapsAndEleven => (3, 1),
            World => (11, 5),
            Fire => (24, 1),
            All => (150, 1),
        }
    }

    /// Whether some wins pay more than [`pays`](Self::pays) says.
    pub fn can_pay_more(self) -> bool {
        matches!(self, Field | Horn | World | CrapsAndEleven | Fire)
    }

    /// Whether it stays on the table after a win.
    pub(super) fn rides(self) -> bool {
        matches!(self, Place(_) | Buy(_) | Lay(_) | Hard(_) | Big(_))
    }

    /// Five in a hundred of a buy, or of what a lay wins, rounded down but at least a dollar.
    #[inline]
    pub(super) fn fee(self, dollars: u32) -> u32 {
        match self {
            _ if dollars == 0 => 0,
            Buy(_) => (dollars / 20).max(1),
            Lay(_) => (dollars * self.pays(None).0 / self.pays(None).1 / 20).max(1),
            _ => 0,
        }
    }

    #[inline]
    pub(super) fn fate(self, house: &House, before: Progress, dice: [u8; 2], call: Call) -> Fate {
        let total = dice[0] + dice[1];
        let win = || Fate::Wins(self.pays(before.point));
        let decide = |wins: bool, loses: bool| match (wins, loses) {
            (true, _) => win(),
            (_, true) => Fate::Loses,
            _ => Fate::Stays,
        };
        let line = |call: Call, right_way: bool| match call.shooter_wins() {
            Some(_) if !right_way && total == 12 => Fate::Pushes,
            Some(won) => decide(won == right_way, true),
            None => Fate::Stays,
        };
        let collects =
            |wanted: u16| decide((before.totals | 1 << total) & wanted == wanted, total == 7);
        match (self, total) {
            (Pass | PassOdds, _) => line(call, true),
            (DontPass | DontPassOdds, _) => line(call, false),
            (Come, 4..=6 | 8..=10) => Fate::Travels(Put(total)),
            (DontCome, 4..=6 | 8..=10) => Fate::Travels(DontComeOn(total)),
            (Come | DontCome, _) => line(Call::of(None, total, false), self == Come),
            (Put(n) | ComeOdds(n) | Place(n) | Buy(n) | Big(n), _) => {
                decide(total == n, total == 7)
            }
            (DontComeOn(n) | DontComeOdds(n) | Lay(n), _) => decide(total == 7, total == n),
            (Hard(n), _) => decide(total == n && dice[0] == dice[1], total == n || total == 7),
            (Field, 2) => Fate::Wins((2 + u32::from(house.field_triples >= 2), 1)),
            (Field, 12) => Fate::Wins((2 + u32::from(house.field_triples >= 1), 1)),
            (Horn, 2 | 12) => Fate::Wins((27, 4)),
            (World, 2 | 12) => Fate::Wins((26, 5)),
            (World, 7) => Fate::Pushes,
            (CrapsAndEleven, 11) => Fate::Wins((7, 1)),
            (Field, 3 | 4 | 9..=11) | (AnySeven, 7) | (Horn | World, 3 | 11) => win(),
            (AnyCraps | CrapsAndEleven, 2 | 3 | 12) => win(),
            (Field | AnySeven | AnyCraps | Horn | World | CrapsAndEleven, _) => Fate::Loses,
            (Total(n), _) => decide(total == n, true),
            (Hop(a, b), _) => decide(dice == [a, b] || dice == [b, a], true),
            (Fire, _) => match call {
                Call::Made if (before.points_made | 1 << total).count_ones() == 6 => {
                    Fate::Wins((999, 1))
                }
                Call::SevenOut if before.points_made.count_ones() == 5 => Fate::Wins((249, 1)),
                Call::SevenOut => decide(before.points_made.count_ones() == 4, true),
                _ => Fate::Stays,
            },
            (All, _) => collects(0b1_1111_0111_1100),
            (Tall, _) => collects(0b1_1111_0000_0000),
            (Small, _) => collects(0b111_1100),
        }
    }
}
