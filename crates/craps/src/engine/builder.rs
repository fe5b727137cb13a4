//! The options of each rule set, set one by one with their own types.

use cabinet::{Rules as _, SetupError};

use super::casino::house::{Fee, FieldPays, Odds, Working};
use super::rules::Rules;

impl Rules {
    /// The duel's usual options, ready to be changed.
    pub fn duel_builder() -> DuelBuilder {
        DuelBuilder::default()
    }

    /// The casino's usual options, ready to be changed.
    pub fn casino_builder() -> CasinoBuilder {
        CasinoBuilder::default()
    }
}

/// Makes the [`Rules`] of a duel. Each method names its flag, and the value that it starts with.
///
/// ```
/// let rules = craps::engine::Rules::duel_builder().banks(500, 2000).stake(50).rounds(10).build()?;
/// # Ok::<(), craps::cabinet::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct DuelBuilder(Rules);

impl DuelBuilder {
    /// `bank` and `second-bank`: what each starts with, from $1 to $1,000,000. At first $1,000.
    pub fn banks(mut self, first: u32, second: u32) -> Self {
        self.0.banks = [first, second];
        self
    }

    /// `stake`: what each side puts in the pot. At first $100.
    pub fn stake(mut self, dollars: u32) -> Self {
        self.0.stake = dollars;
        self
    }

    /// `rounds`: how many are played, up to 100,000. At first 0, which is no limit.
    pub fn rounds(mut self, limit: u32) -> Self {
        self.0.rounds = limit;
        self
    }

    /// `shooter`: whether the dice pass only on a seven-out. At first they pass after each round.
    pub fn shooter_keeps_dice(mut self, keeps_dice: bool) -> Self {
        self.0.keeps_dice = keeps_dice;
        self
    }

    /// `crapless`: whether 2, 3, 11 and 12 are points. At first they are not.
    pub fn crapless(mut self, is_crapless: bool) -> Self {
        self.0.crapless = is_crapless;
        self
    }

    /// The rules.
    ///
    /// # Errors
    ///
    /// If a number is out of its range, or the stake is more than both $100 and the banks.
    pub fn build(self) -> Result<Rules, SetupError> {
        self.0.checked()
    }
}

/// Makes the [`Rules`] of a casino. Each method names its flag, and the value that it starts with.
///
/// ```
/// use craps::engine::Rules;
/// use craps::engine::casino::{FieldPays, Odds};
///
/// let table = Rules::casino_builder().minimum_bet(10).odds(Odds::Ten).field(FieldPays::TwelveTriples);
/// assert_eq!(table.build()?.house().minimum(), 10);
/// assert!(table.maximum_bet(5).build().is_err());
/// # Ok::<(), craps::cabinet::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct CasinoBuilder(Rules);

impl Default for CasinoBuilder {
    fn default() -> Self {
        Self(Rules::casino())
    }
}

impl CasinoBuilder {
    /// `bank`: what each player starts with, from $1 to $1,000,000. At first $1,000.
    pub fn bank(mut self, dollars: u32) -> Self {
        self.0.banks = [dollars; 2];
        self
    }

    /// `rounds`: how many are played, up to 100,000. At first 0, which is no limit.
    pub fn rounds(mut self, limit: u32) -> Self {
        self.0.rounds = limit;
        self
    }

    /// `crapless`: whether 2, 3, 11 and 12 are points, with no don't bets. At first they are not.
    pub fn crapless(mut self, is_crapless: bool) -> Self {
        self.0.crapless = is_crapless;
        self
    }

    /// `min-bet`: the least bet, from $1 to $10,000. Odds and centre bets take $1. At first $5.
    pub fn minimum_bet(mut self, dollars: u32) -> Self {
        self.0.house.minimum = dollars;
        self
    }

    /// `max-bet`: the most on one spot, odds aside, from $1 to $10,000. At first $5,000.
    pub fn maximum_bet(mut self, dollars: u32) -> Self {
        self.0.house.maximum = dollars;
        self
    }

    /// `odds`: how many times the flat bet may go behind it. At first 3-4-5.
    pub fn odds(mut self, odds: Odds) -> Self {
        self.0.house.odds = odds;
        self
    }

    /// `field`: what the field pays on 2 and on 12. At first double on both.
    pub fn field(mut self, pays: FieldPays) -> Self {
        self.0.house.field = pays;
        self
    }

    /// `fee`: when the 5% on buy and lay bets is due. At first up front.
    pub fn fee(mut self, fee: Fee) -> Self {
        self.0.house.fee_on_win = fee == Fee::OnWin;
        self
    }

    /// `working`: which bets that can rest on the come-out work then. At first none.
    pub fn working(mut self, working: Working) -> Self {
        self.0.house.working = working;
        self
    }

    /// `bets`: whether it takes only line and come bets, odds, and place 6 and 8. At first it takes all.
    pub fn only_good_bets(mut self, only_good: bool) -> Self {
        self.0.house.only_good_bets = only_good;
        self
    }

    /// The rules.
    ///
    /// # Errors
    ///
    /// If a number is out of its range, or the minimum is more than the maximum or the bank.
    pub fn build(self) -> Result<Rules, SetupError> {
        self.0.checked()
    }
}
