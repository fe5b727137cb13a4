use core::ops::RangeInclusive;

use cabinet::Setting;

use super::{Counts, Total};

/// The options of a casino table that bear on the odds. They come from [`Rules::house`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub(crate) decks: u8,
    pub(crate) hits_soft_17: bool,
    pub(crate) double_after_split: bool,
    pub(crate) surrender: bool,
    pub(crate) split_hands: u8,
    pub(crate) six_to_five: bool,
}

impl Default for House {
    fn default() -> Self {
        Self {
            decks: 6,
            hits_soft_17: false,
            double_after_split: true,
            surrender: false,
            split_hands: 4,
            six_to_five: false,
        }
    }
}

impl House {
    /// The cards of a full shoe.
    pub fn shoe(&self) -> Counts {
        [4, 4, 4, 4, 4, 4, 4, 4, 4, 16].map(|copies| copies * self.decks)
    }

    /// Whether the dealer draws to `total`.
    pub fn dealer_hits(&self, total: Total) -> bool {
        total.best() < 17 + u8::from(self.hits_soft_17 && total.is_soft())
    }

    /// What a blackjack wins, in tenths of the bet.
    pub fn blackjack_tenths(&self) -> i32 {
        if self.six_to_five { 12 } else { 15 }
    }
}

/// A rule set and its options. Change them by name, with [`cabinet::Rules::with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) casino: bool,
    pub(crate) house: House,
    /// The share of the shoe before the cut card, in a hundred.
    pub(crate) penetration: u32,
    pub(crate) bank: u32,
    /// 0 for no limit.
    pub(crate) rounds: u32,
    /// 0: none; 1: remarks on mistakes; 2: the count too.
    pub(crate) coach: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            casino: false,
            house: House::default(),
            penetration: 75,
            bank: 1000,
            rounds: 0,
            coach: 0,
        }
    }
}

impl Rules {
    /// The casino, with its usual options.
    #[cfg(feature = "variants")]
    pub fn casino() -> Self {
        Self { casino: true, ..Self::default() }
    }

    /// The casino table's options.
    pub fn house(&self) -> House {
        self.house
    }
}

impl cabinet::Rules for Rules {
    #[cfg(not(feature = "variants"))]
    const SETTINGS: &'static [Setting<Self>] = &[];
    #[cfg(feature = "variants")]
    const SETTINGS: &'static [Setting<Self>] = {
        use cabinet::Values::{Numbers, Words};
        use cabinet::setting;
        use hal::text;

        const CASINO: fn(&Rules) -> bool = |rules| rules.casino;
        const YES: cabinet::Values = Words(text!("no|yes"));
        &[
            Setting::new(
                text!("rules|Rules|duel is 21 between two equals; casino is blackjack against the dealer"),
                Words(text!("duel|casino")),
                |rules| rules.casino.into(),
                |rules, at| {
                    if rules.casino != (at == 1) {
                        *rules = Rules { casino: at == 1, ..Rules::default() };
                    }
                },
            ),
            setting!(house.decks, Numbers(&[1, 2, 4, 6, 8]), "decks|Decks|Table: decks in the shoe").only_if(CASINO),
            setting!(house.hits_soft_17, Words(text!("stand|hit")), "soft17|Soft 17|Table: what the dealer does with a soft 17").only_if(CASINO),
            setting!(house.double_after_split, YES, "das|Double on split|Table: whether a split hand may double").only_if(CASINO),
            setting!(house.surrender, YES, "surrender|Surrender|Table: whether a hand may be given up for half, after the peek").only_if(CASINO),
            setting!(house.split_hands, Numbers(&[1, 2, 3, 4]), "split-hands|Split hands|Table: the most hands that splitting can make").only_if(CASINO),
            setting!(house.six_to_five, Words(text!("3:2|6:5")), "payout|Blackjack pays|Table: what a blackjack pays").only_if(CASINO),
            setting!(penetration, Numbers(&[0, 50, 65, 75, 85]), "penetration|Cut card at %|Casino: how much of the shoe is dealt; 0 shuffles after each round").only_if(CASINO),
            setting!(bank, Numbers(&[1, 100, 200, 500, 1000, 5000, 10_000, 100_000, 1_000_000]), "bank|Bank|Casino: the dollars that each player starts with").only_if(CASINO),
            setting!(rounds, Numbers(&[0, 5, 10, 20, 50, 100, 1000, 100_000]), "rounds|Round limit|Casino: end after this many rounds; 0 for no limit").only_if(CASINO),
            setting!(coach, Words(text!("no|yes|count")), "coach|Coach|Casino: say what each mistake cost; count shows the Hi-Lo count too").only_if(CASINO),
        ]
    };

    fn seats(&self) -> RangeInclusive<u8> {
        if self.casino { 1..=4 } else { 2..=2 }
    }

    fn usual_seats(&self) -> u8 {
        *self.seats().start()
    }
}
