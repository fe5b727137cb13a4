use core::ops::RangeInclusive;

use cabinet::Setting;
use hal::{Text, text};

#[cfg(feature = "variants")]
use super::casino::house::{FieldPays, House, Odds, Working};

/// A rule set and its options. The default is the duel.
///
/// `Rules::duel_builder` and `Rules::casino_builder` set the options. [`cabinet::Rules::with`] takes
/// them as text, by their flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) casino: bool,
    pub(crate) banks: [u32; 2],
    pub(crate) stake: u32,
    /// 0 for no limit.
    pub(crate) rounds: u32,
    /// Whether a duel's shooter has the dice until a seven-out, and not for one round.
    pub(crate) keeps_dice: bool,
    pub(crate) crapless: bool,
    #[cfg(feature = "variants")]
    pub(crate) house: House,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            casino: false,
            banks: [1000; 2],
            stake: 100,
            rounds: 0,
            keeps_dice: false,
            crapless: false,
            #[cfg(feature = "variants")]
            house: House::default(),
        }
    }
}

#[cfg(feature = "variants")]
impl Rules {
    /// The casino, with its usual options.
    pub fn casino() -> Self {
        Self { casino: true, ..Self::default() }
    }

    /// The casino table's options.
    pub fn house(&self) -> House {
        // The duel can be crapless too, so that option is not kept with the table's.
        House { crapless: self.crapless, ..self.house }
    }
}

impl cabinet::Rules for Rules {
    #[cfg(not(feature = "variants"))]
    const SETTINGS: &'static [Setting<Self>] = &[];
    #[cfg(feature = "variants")]
    const SETTINGS: &'static [Setting<Self>] = SETTINGS;

    fn seats(&self) -> RangeInclusive<u8> {
        if self.casino { 1..=4 } else { 2..=2 }
    }

    fn usual_seats(&self) -> u8 {
        *self.seats().start()
    }

    fn conflict(&self) -> Option<Text> {
        #[cfg(feature = "variants")]
        if self.casino {
            let unplayable = self.house.minimum > self.house.maximum.min(self.banks[0]);
            return unplayable
                .then_some(text!("the table minimum is more than its maximum or the bank"));
        }
        (self.stake > self.banks[0].max(self.banks[1]).max(Self::default().stake))
            .then_some(text!("the stake is more than the banks"))
    }
}

#[cfg(feature = "variants")]
const SETTINGS: &[Setting<Rules>] = {
    use cabinet::Values::{Numbers, Words};
    use cabinet::{enum_setting, setting};

    const BANKS: &[u32] = &[1, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 100_000, 1_000_000];
    const STAKES: &[u32] = &[1, 5, 10, 25, 50, 100, 200, 500, 1000, 5000, 10_000, 1_000_000];
    const LIMITS: &[u32] = &[1, 5, 10, 15, 25, 100, 500, 1000, 5000, 10_000];
    const ROUND_LIMITS: &[u32] = &[0, 5, 10, 20, 50, 100, 1000, 100_000];

    fn is_duel(rules: &Rules) -> bool {
        !rules.casino
    }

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
                 duel is two players and a pot; casino is a full table against the house"
            ),
            Words(text!("duel|casino")),
            |rules| rules.casino.into(),
            choose_rule_set,
        ),
        Setting::new(
            text!("bank|Bank|The dollars that each player starts with"),
            Numbers(BANKS),
            |rules| rules.banks[0],
            |rules, dollars| rules.banks = [dollars; 2],
        ),
        setting!(
            banks[1],
            Numbers(BANKS),
            "second-bank|Second bank|Duel: the second player's bank, if it differs"
        )
        .only_if(is_duel),
        setting!(stake, Numbers(STAKES), "stake|Stake|Duel: what each side puts in the pot")
            .only_if(is_duel),
        setting!(
            rounds,
            Numbers(ROUND_LIMITS),
            "rounds|Round limit|End after this many rounds; 0 for no limit"
        ),
        setting!(
            keeps_dice,
            Words(text!("alternate|seven-out")),
            "shooter|Pass the dice|\
                 Duel: pass the dice after each round, or only on a seven-out"
        )
        .only_if(is_duel),
        setting!(
            crapless,
            Words(text!("no|yes")),
            "crapless|Crapless|2, 3, 11 and 12 are points, and the casino has no don't bets"
        )
        .since_format_2_if(is_casino),
        setting!(
            house.minimum,
            Numbers(LIMITS),
            "min-bet|Minimum bet|Casino: the least bet; odds and centre bets take $1"
        )
        .only_if(is_casino),
        setting!(
            house.maximum,
            Numbers(LIMITS),
            "max-bet|Maximum bet|Casino: the most on one spot, odds aside"
        )
        .only_if(is_casino),
        enum_setting!(
            Rules: house.odds as Odds,
            "odds|Odds multiple|Casino: how many times the flat bet may go behind it"
        )
        .only_if(is_casino),
        enum_setting!(
            Rules: house.field as FieldPays,
            "field|Field pays|Casino: what the field pays on 2 and on 12"
        )
        .only_if(is_casino),
        setting!(
            house.fee_on_win,
            Words(text!("up-front|on-win")),
            "fee|5% fee|Casino: when the fee on buy and lay bets is due"
        )
        .only_if(is_casino),
        enum_setting!(
            Rules: house.working as Working,
            "working|Come-out works|\
                 Casino: which of place, buy, hardways and come odds work on the come-out"
        )
        .only_if(is_casino),
        setting!(
            house.only_good_bets,
            Words(text!("all|good")),
            "bets|Bets taken|Casino: good is line and come bets, odds, and place 6 and 8"
        )
        .only_if(is_casino)
        .since_format_2(),
    ]
};
