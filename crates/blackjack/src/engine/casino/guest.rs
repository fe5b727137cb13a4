//! One seat at the casino: its money, its hands, and the choices that it has with them.

use super::wager::{CasinoHand, LOSS, PUSH, Wager};
use crate::engine::house::House;
use crate::engine::moves::{Move, Refusal};

pub(crate) const CENTS_IN_A_DOLLAR: i32 = 100;
/// The bet that a seat is first offered, in dollars.
pub(crate) const USUAL_BET: u32 = 10;
/// A seat that is worth this many cents has broken the bank, and leaves.
pub(super) const HOUSE_FUNDS: i32 = 2_000_000_000;
/// The most hands that splitting can make at any table.
pub(super) const MOST_HANDS: usize = 4;

fn cents(dollars: u32) -> i32 {
    dollars as i32 * CENTS_IN_A_DOLLAR
}

/// One seat at the table. Amounts are in cents.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Guest {
    pub(super) playing: bool,
    pub(super) bankroll: i32,
    pub(super) bet: i32,
    /// Placed for a round that is not yet dealt.
    pub(super) pending_bet: i32,
    pub(super) insurance: i32,
    pub(super) gain: Option<i32>,
    /// How many of `wagers` are in use.
    pub(super) hand_count: u8,
    pub(super) wagers: [Wager; MOST_HANDS],
}

impl Guest {
    pub(super) fn new(dollars: u32) -> Self {
        Self {
            playing: true,
            bankroll: cents(dollars),
            bet: cents(USUAL_BET),
            pending_bet: 0,
            insurance: 0,
            gain: None,
            hand_count: 0,
            wagers: [Wager::new(0); MOST_HANDS],
        }
    }

    /// Whether the seat is still in the game.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// The money in hand.
    pub fn bankroll(&self) -> i32 {
        self.bankroll
    }

    /// The latest opening bet.
    pub fn bet(&self) -> i32 {
        self.bet
    }

    /// The insurance taken this round.
    pub fn insurance(&self) -> i32 {
        self.insurance
    }

    /// What the round came to, insurance included, once it is settled.
    pub fn gain(&self) -> Option<i32> {
        self.gain
    }

    /// The hands of this round, or of the last until the next is dealt.
    pub fn wagers(&self) -> &[Wager] {
        &self.wagers[..usize::from(self.hand_count)]
    }

    /// Whether the seat was dealt 21 in two cards.
    pub fn has_blackjack(&self) -> bool {
        self.hand_count == 1 && self.wagers[0].hand().is_natural()
    }

    /// The whole dollars in the bankroll.
    pub(crate) fn dollars(&self) -> u32 {
        (self.bankroll / CENTS_IN_A_DOLLAR) as u32
    }

    /// Whether the bankroll is too small for any bet.
    pub(super) fn is_broke(&self) -> bool {
        self.dollars() == 0
    }

    pub(crate) fn has_split(&self) -> bool {
        self.hand_count > 1
    }

    /// The money in hand and on the table.
    pub(in crate::engine) fn worth(&self) -> i32 {
        self.bankroll + self.on_the_table()
    }

    fn on_the_table(&self) -> i32 {
        if self.gain.is_some() {
            return self.pending_bet;
        }
        let stakes: i32 = self.wagers().iter().map(Wager::stake).sum();
        self.pending_bet + stakes + self.insurance
    }

    pub(crate) fn has_pending_bet(&self) -> bool {
        self.pending_bet > 0
    }

    pub(super) fn wager_mut(&mut self, hand: u8) -> &mut Wager {
        &mut self.wagers[usize::from(hand)]
    }

    /// Whether one of its hands has a choice to make. A split ace may have none but standing.
    pub(super) fn may_play(&self, wager: &Wager, house: &House) -> bool {
        let may = |choice| self.allows_play(wager, choice, house).is_ok();
        wager.is_open() && (may(Move::Hit) || may(Move::Split))
    }

    /// Whether a result of its hands hangs on the cards that the dealer draws.
    pub(super) fn awaits_dealer(&self) -> bool {
        !self.has_blackjack() && self.wagers().iter().any(|wager| !wager.is_lost())
    }

    /// Whether it matters to the seat that the dealer has a blackjack, and not another hand.
    pub(super) fn awaits_blackjack(&self) -> bool {
        self.has_blackjack() || self.insurance > 0 || self.wagers().iter().any(Wager::surrendered)
    }

    /// Checks that the seat may make a choice with one of its hands.
    pub(super) fn allows_play(
        &self,
        wager: &Wager,
        choice: Move,
        house: &House,
    ) -> Result<(), Refusal> {
        let may_draw = !self.has_split()
            || house.allows_drawing_after_splitting(wager.hand().cards()[0].value());
        match choice {
            Move::Hit | Move::Double if !may_draw => return Err(Refusal::HouseRules),
            Move::Hit | Move::Stand => return Ok(()),
            Move::Double | Move::Split | Move::Surrender => {}
            _ => return Err(Refusal::OutOfTurn),
        }
        let [first, second] = wager.hand().cards() else { return Err(Refusal::NotTwoCards) };
        match choice {
            Move::Double if self.has_split() && !house.double_after_split => {
                Err(Refusal::HouseRules)
            }
            Move::Double if !house.allows_doubling(wager.hand().total()) => {
                Err(Refusal::HouseRules)
            }
            Move::Split if first.value() != second.value() => Err(Refusal::NotAPair),
            Move::Split if self.hand_count >= house.most_hands(first.value()) => {
                Err(Refusal::HouseRules)
            }
            Move::Surrender if self.has_split() || !house.surrender => Err(Refusal::HouseRules),
            _ => self.can_pay_for(choice),
        }
    }

    /// Checks that the bankroll covers a choice.
    pub(super) fn can_pay_for(&self, choice: Move) -> Result<(), Refusal> {
        if self.price(choice) > self.bankroll { Err(Refusal::Funds) } else { Ok(()) }
    }

    /// What a choice moves from the bankroll to the table.
    fn price(&self, choice: Move) -> i32 {
        match choice {
            Move::Bet(dollars) => cents(dollars),
            Move::Insure(true) => self.bet / 2,
            Move::Double | Move::Split => self.bet,
            _ => 0,
        }
    }

    pub(super) fn leave(&mut self) {
        self.playing = false;
    }

    /// Makes an allowed choice. One that concerns a hand is made with `hand`.
    pub(super) fn choose(&mut self, choice: Move, hand: u8) {
        let price = self.price(choice);
        self.bankroll -= price;
        match choice {
            Move::Bet(_) => {
                self.bet = price;
                self.pending_bet = price;
            }
            Move::Leave => self.leave(),
            Move::Insure(_) => self.insurance = price,
            Move::Stand => self.wager_mut(hand).stand(),
            Move::Double => self.wager_mut(hand).double(),
            Move::Split => self.split(hand),
            Move::Surrender => self.wager_mut(hand).surrender(),
            Move::Hit | Move::First(_) | Move::Card(_) => {}
        }
    }

    /// Makes two neighbouring hands of a pair, each with the opening bet and one card.
    fn split(&mut self, hand: u8) {
        let pair = *self.wager_mut(hand).hand();
        let from_the_pair_on = &mut self.wagers[usize::from(hand)..];
        from_the_pair_on.rotate_right(1);
        for (wager, &card) in from_the_pair_on.iter_mut().zip(pair.cards()) {
            *wager = Wager::new(self.bet);
            wager.receive(card);
        }
        self.hand_count += 1;
    }

    /// Clears the last round away, and puts any pending bet on an empty hand.
    pub(super) fn start_round(&mut self) {
        self.hand_count = if self.has_pending_bet() { 1 } else { 0 };
        // Unused hands are blank, so that tables which look the same are equal.
        self.wagers = [Wager::new(0); MOST_HANDS];
        self.wagers[0] = Wager::new(self.pending_bet);
        self.pending_bet = 0;
        self.insurance = 0;
        self.gain = None;
    }

    /// Pays or collects every hand, and the insurance.
    pub(super) fn settle(&mut self, dealer: &CasinoHand, house: &House) {
        let has_blackjack = self.has_blackjack();
        let dealer_has_blackjack = dealer.is_natural();
        let mut gain = if dealer_has_blackjack { 2 * self.insurance } else { -self.insurance };
        for wager in &mut self.wagers[..usize::from(self.hand_count)] {
            let tenths = match (has_blackjack, dealer_has_blackjack) {
                (true, true) => PUSH,
                (true, false) => house.blackjack_tenths(),
                (false, true) => LOSS,
                (false, false) => wager.tenths_against(dealer.total()),
            };
            gain += wager.settle(tenths);
        }
        self.bankroll += self.on_the_table() + gain;
        self.gain = (self.hand_count > 0).then_some(gain);
        if self.is_broke() || self.bankroll >= HOUSE_FUNDS {
            self.leave();
        }
    }
}
