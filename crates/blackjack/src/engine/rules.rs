//! The rule sets, and the table of their options.

use core::ops::RangeInclusive;

use cabinet::Setting;

use super::house::House;

/// How many can sit at the casino.
pub(crate) const CASINO_SEATS: u8 = 4;

hal::text_enum! {
    /// How much help a player gets at the casino.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) enum Coaching {
        #[default]
        Off => "no",
        /// A remark on each mistake.
        Remarks => "yes",
        /// The Hi-Lo count too.
        RemarksAndCount => "count",
    }
}

/// A rule set and its options. The default is the duel.
///
/// `Rules::casino_builder` sets the casino's options. [`cabinet::Rules::with`] takes them as text, by their flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Whether this is the casino, and not the duel. The other fields matter only there.
    pub(crate) casino: bool,
    pub(crate) house: House,
    /// The share of the shoe before the cut card, in percent.
    pub(crate) penetration: u32,
    /// The dollars that each seat starts with.
    pub(crate) bank: u32,
    /// 0 for no limit.
    pub(crate) round_limit: u32,
    pub(crate) coaching: Coaching,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            casino: false,
            house: House::default(),
            penetration: 75,
            bank: 1000,
            round_limit: 0,
            coaching: Coaching::Off,
        }
    }
}

impl Rules {
    /// The casino, with its usual options.
    ///
    /// ```
    /// use blackjack::cabinet::Rules as _;
    /// use blackjack::engine::Rules;
    ///
    /// let rules = Rules::casino().with("decks", "2")?.with("payout", "6:5")?;
    /// assert_eq!(rules.house().blackjack_tenths(), 12);
    /// # Ok::<(), blackjack::cabinet::SetupError>(())
    /// ```
    #[cfg(feature = "variants")]
    pub fn casino() -> Self {
        Self { casino: true, ..Self::default() }
    }

    /// The casino table's options.
    pub fn house(&self) -> House {
        self.house
    }

    /// Whether the coach speaks after a mistake.
    #[cfg(feature = "variants")]
    pub(crate) fn has_coach(&self) -> bool {
        self.coaching != Coaching::Off
    }

    /// Whether the Hi-Lo count is on show.
    #[cfg(feature = "variants")]
    pub(crate) fn shows_count(&self) -> bool {
        self.coaching == Coaching::RemarksAndCount
    }
}

impl cabinet::Rules for Rules {
    #[cfg(not(feature = "variants"))]
    const SETTINGS: &'static [Setting<Self>] = &[];
    #[cfg(feature = "variants")]
    const SETTINGS: &'static [Setting<Self>] = SETTINGS;

    fn seats(&self) -> RangeInclusive<u8> {
        if self.casino { 1..=CASINO_SEATS } else { 2..=2 }
    }

    fn usual_seats(&self) -> u8 {
        *self.seats().start()
    }
}

#[cfg(feature = "variants")]
const SETTINGS: &[Setting<Rules>] = {
    use cabinet::Values::{self, Numbers, Words};
    use cabinet::{enum_setting, setting};
    use hal::text;

    const NO_OR_YES: Values = Words(text!("no|yes"));

    fn is_casino(rules: &Rules) -> bool {
        rules.casino
    }

    /// A change of rule set puts every option back to its default.
    fn choose_rule_set(rules: &mut Rules, place: u32) {
        let casino = place == 1;
        if rules.casino != casino {
            *rules = Rules { casino, ..Rules::default() };
        }
    }

    &[
        Setting::new(
            text!(
                "rules|Rules|\
                 duel is 21 between two equals; casino is blackjack against the dealer"
            ),
            Words(text!("duel|casino")),
            |rules| rules.casino.into(),
            choose_rule_set,
        ),
        setting!(house.decks, Numbers(&[1, 2, 4, 6, 8]), "decks|Decks|Table: decks in the shoe")
            .only_if(is_casino),
        setting!(
            house.hits_soft_17,
            Words(text!("stand|hit")),
            "soft17|Soft 17|Table: what the dealer does with a soft 17"
        )
        .only_if(is_casino),
        setting!(
            house.double_after_split,
            NO_OR_YES,
            "das|Double on split|Table: whether a split hand may double"
        )
        .only_if(is_casino),
        setting!(
            house.surrender,
            NO_OR_YES,
            "surrender|Surrender|Table: whether a hand may be given up for half, after the peek"
        )
        .only_if(is_casino),
        setting!(
            house.split_hands,
            Numbers(&[1, 2, 3, 4]),
            "split-hands|Split hands|Table: the most hands that splitting can make"
        )
        .only_if(is_casino),
        setting!(
            house.six_to_five,
            Words(text!("3:2|6:5")),
            "payout|Blackjack pays|Table: what a blackjack pays"
        )
        .only_if(is_casino),
        setting!(
            house.hole_card,
            NO_OR_YES,
            "hole-card|Hole card|\
             Table: whether the dealer takes a hole card and peeks; no is the European game"
        )
        .only_if(is_casino)
        .since_format_2(),
        enum_setting!(
            Rules: house.doubling as super::house::Doubling,
            "double|Double on|Table: any two cards may double, or only these hard totals"
        )
        .only_if(is_casino)
        .since_format_2(),
        setting!(
            house.resplit_aces,
            NO_OR_YES,
            "resplit-aces|Resplit aces|Table: whether a split ace that draws an ace may split again"
        )
        .only_if(is_casino)
        .since_format_2(),
        setting!(
            house.hit_split_aces,
            NO_OR_YES,
            "hit-split-aces|Hit split aces|Table: whether a split ace plays on like any split hand"
        )
        .only_if(is_casino)
        .since_format_2(),
        setting!(
            penetration,
            Numbers(&[0, 50, 65, 75, 85]),
            "penetration|Cut card at %|\
             Casino: how much of the shoe is dealt; 0 shuffles after each round"
        )
        .only_if(is_casino),
        setting!(
            bank,
            Numbers(&[1, 100, 200, 500, 1000, 5000, 10_000, 100_000, 1_000_000]),
            "bank|Bank|Casino: the dollars that each player starts with"
        )
        .only_if(is_casino),
        setting!(
            round_limit,
            Numbers(&[0, 5, 10, 20, 50, 100, 1000, 100_000]),
            "rounds|Round limit|Casino: end after this many rounds; 0 for no limit"
        )
        .only_if(is_casino),
        enum_setting!(
            Rules: coaching as Coaching,
            "coach|Coach|Casino: say what each mistake cost; count shows the Hi-Lo count too"
        )
        .only_if(is_casino),
    ]
};
