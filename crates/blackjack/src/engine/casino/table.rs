//! The casino's table, and the order of a round: bets, the deal, insurance and the dealer's peek,
//! each hand in turn, the dealer's hand, and settling up. At a table with no hole card there is
//! no peek, and the dealer's hand begins with its second card.

use cabinet::{Seat, Setup, Turn};

use super::guest::Guest;
use super::phase::Phase;
use super::shoe::Shoe;
use super::wager::{CasinoHand, Wager};
use crate::engine::card::{ACE, CARDS_IN_A_DECK, Card, TEN};
use crate::engine::hand::Hand;
use crate::engine::moves::{Move, Refusal};
use crate::engine::rules::{CASINO_SEATS, Rules};

/// How long computers sit, with no person at the table and no limit set.
const UNATTENDED_ROUNDS: u32 = 100;
/// Where the hole card is in the dealer's hand.
pub(super) const HOLE_CARD: usize = 1;

/// Up to four seats against the dealer.
///
/// ```
/// use blackjack::cabinet::{Game, Setup};
/// use blackjack::engine::{Blackjack, Rules};
///
/// let mut game = Blackjack::new(&Setup::for_people(Rules::casino(), 1)?);
/// for text in ["bet 10", "card As", "card 9h", "card Ks", "card 9c"] {
///     game.apply(text.parse()?)?;
/// }
/// let Blackjack::Casino(table) = &game else { unreachable!() };
/// assert!(table.guest(0).has_blackjack());
/// assert_eq!(table.guest(0).gain(), Some(1500));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Casino {
    pub(super) rules: Rules,
    #[cfg(feature = "std")]
    seats: u8,
    pub(super) phase: Phase,
    pub(super) rounds: u32,
    pub(super) shoe: Shoe,
    pub(super) dealer: CasinoHand,
    pub(super) guests: [Guest; CASINO_SEATS as usize],
}

impl Casino {
    /// The largest opening bet, in dollars.
    pub const MAXIMUM: u32 = 5000;

    pub(in crate::engine) fn new(setup: &Setup<Rules>) -> Self {
        let mut rules = *setup.rules();
        if rules.round_limit == 0 && setup.players().people() == 0 {
            rules.round_limit = UNATTENDED_ROUNDS;
        }
        let mut guests = core::array::from_fn(|_| Guest::new(rules.bank));
        for empty_seat in guests.iter_mut().skip(setup.players().count().into()) {
            empty_seat.leave();
        }
        Self {
            rules,
            #[cfg(feature = "std")]
            seats: setup.players().count(),
            phase: Phase::Betting(0),
            rounds: 0,
            shoe: Shoe::full(rules.house.decks),
            dealer: Hand::EMPTY,
            guests,
        }
    }

    /// The rules in play.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where the round stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many rounds are complete.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The dealer's cards. The second is the hole card, at a table that has one.
    pub fn dealer(&self) -> &Hand<21> {
        &self.dealer
    }

    /// A seat.
    pub fn guest(&self, seat: Seat) -> &Guest {
        &self.guests[usize::from(seat % CASINO_SEATS)]
    }

    /// The hand that is choosing or drawing, if one is.
    pub fn active(&self) -> Option<&Wager> {
        match self.phase {
            Phase::Playing(seat, hand) | Phase::Drawing(seat, hand) => {
                self.guest(seat).wagers().get(usize::from(hand))
            }
            _ => None,
        }
    }

    /// How many cards of the shoe have not been seen.
    pub fn cards_unseen(&self) -> u16 {
        self.shoe.size()
    }

    /// Whether no card has been dealt since the shuffle.
    pub fn is_fresh(&self) -> bool {
        self.shoe.size() == self.full_shoe_size()
    }

    /// The Hi-Lo running count: 2 to 6 seen, less tens and aces seen.
    pub fn hi_lo(&self) -> i32 {
        self.shoe.hi_lo()
    }

    /// How many sat down to play.
    #[cfg(feature = "std")]
    pub(crate) fn seats(&self) -> u8 {
        self.seats
    }

    /// The dealer's first card, once it is dealt.
    pub(crate) fn up_card(&self) -> Option<Card> {
        self.dealer.cards().first().copied()
    }

    /// The most dollars that a seat may bet.
    pub(crate) fn largest_bet(&self, seat: Seat) -> u32 {
        self.guest(seat).dollars().min(Self::MAXIMUM)
    }

    fn guest_mut(&mut self, seat: Seat) -> &mut Guest {
        &mut self.guests[usize::from(seat)]
    }

    pub(super) fn full_shoe_size(&self) -> u16 {
        u16::from(CARDS_IN_A_DECK) * u16::from(self.rules.house.decks)
    }

    pub(in crate::engine) fn copies(&self, card: Card) -> u8 {
        self.shoe.copies(card)
    }

    pub(in crate::engine) fn turn(&self) -> Turn {
        self.phase.turn()
    }

    pub(in crate::engine) fn allows(&self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        let guest = self.guest(seat);
        if let Some(wager) = self.active() {
            return guest.allows_play(wager, choice, &self.rules.house);
        }
        match (self.phase, choice) {
            (Phase::Betting(_), Move::Bet(1..=Self::MAXIMUM) | Move::Leave)
            | (Phase::Insuring(_), Move::Insure(_)) => guest.can_pay_for(choice),
            (Phase::Betting(_), Move::Bet(_)) => Err(Refusal::Limits),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    /// Makes a choice that [`Self::allows`].
    pub(in crate::engine) fn choose(&mut self, choice: Move) {
        match self.phase {
            Phase::Betting(seat) => {
                self.guest_mut(seat).choose(choice, 0);
                self.take_bets_from(seat + 1);
            }
            Phase::Insuring(seat) => {
                self.guest_mut(seat).choose(choice, 0);
                self.offer_insurance_from(seat + 1);
            }
            Phase::Playing(seat, hand) => {
                self.guest_mut(seat).choose(choice, hand);
                if matches!(choice, Move::Hit | Move::Double) {
                    self.phase = Phase::Drawing(seat, hand);
                } else {
                    self.play_on();
                }
            }
            Phase::Dealing | Phase::Drawing(..) | Phase::Dealer | Phase::Over => {}
        }
    }

    /// Deals a card to whoever is due one.
    pub(in crate::engine) fn deal(&mut self, dealt: Move) -> Result<(), Refusal> {
        let Move::Card(card) = dealt else { return Err(Refusal::OutOfTurn) };
        self.shoe.take(card)?;
        match self.phase {
            Phase::Drawing(seat, hand) => self.guest_mut(seat).wager_mut(hand).receive(card),
            Phase::Dealing if let Some(seat) = self.seat_due_an_opening_card() => {
                self.guest_mut(seat).wager_mut(0).receive(card);
            }
            _ => self.dealer.push(card),
        }
        if self.shoe.size() == 0 {
            self.shuffle_discards();
        }
        if self.phase != Phase::Dealing {
            self.play_on();
        } else if self.is_deal_complete() {
            self.offer_insurance_from(0);
        }
        Ok(())
    }

    pub(super) fn is_deal_complete(&self) -> bool {
        if self.rules.house.hole_card {
            self.dealer.size() == 2
        } else {
            self.dealer.size() == 1 && self.seat_due_an_opening_card().is_none()
        }
    }

    /// Each pass of the deal ends with the dealer, so a seat is due a card until it is one ahead.
    fn seat_due_an_opening_card(&self) -> Option<Seat> {
        let is_due = |wager: &Wager| wager.hand().size() <= self.dealer.size();
        (0..CASINO_SEATS).find(|&seat| self.guest(seat).wagers().first().is_some_and(is_due))
    }

    /// Refills a shoe that has run out in mid-round, with every card that is not on the table.
    fn shuffle_discards(&mut self) {
        self.shoe = Shoe::full(self.rules.house.decks);
        let guests_hands = self.guests.iter().flat_map(Guest::wagers).map(Wager::hand);
        for &card in guests_hands.chain([&self.dealer]).flat_map(Hand::cards) {
            // Once a spare deck is open, the table can hold more of a card than a full shoe has.
            _ = self.shoe.take(card);
        }
        if self.shoe.size() == 0 {
            // Sixteen hands can hold a whole deck, and then a spare one is opened.
            self.shoe = Shoe::full(1);
        }
    }

    /// Asks the next seat for its bet. After the last, deals, or ends the sitting if nobody bet.
    fn take_bets_from(&mut self, first: Seat) {
        if let Some(seat) = (first..CASINO_SEATS).find(|&seat| self.guest(seat).is_playing()) {
            self.phase = Phase::Betting(seat);
        } else if self.guests.iter().any(Guest::has_pending_bet) {
            self.start_round();
        } else {
            self.phase = Phase::Over;
        }
    }

    fn start_round(&mut self) {
        self.dealer = Hand::EMPTY;
        for guest in &mut self.guests {
            guest.start_round();
        }
        self.phase = Phase::Dealing;
    }

    /// Offers insurance to the next seat, if an ace is up. After the last, the dealer peeks.
    fn offer_insurance_from(&mut self, first: Seat) {
        let is_ace_up = self.up_card().is_some_and(|card| card.value() == ACE);
        let has_a_hand = |&seat: &Seat| !self.guest(seat).wagers().is_empty();
        if is_ace_up && let Some(seat) = (first..CASINO_SEATS).find(has_a_hand) {
            self.phase = Phase::Insuring(seat);
        } else if self.dealer.is_natural() {
            self.settle();
        } else {
            self.play_on();
        }
    }

    /// Moves on to the next hand with something to do, and after those, to the dealer.
    fn play_on(&mut self) {
        if let Some(phase) = self.next_hand_to_play() {
            self.phase = phase;
        } else if self.dealer_draws() {
            self.phase = Phase::Dealer;
        } else {
            self.settle();
        }
    }

    pub(super) fn next_hand_to_play(&self) -> Option<Phase> {
        for (guest, seat) in self.guests.iter().zip(0..) {
            for (wager, hand) in guest.wagers().iter().zip(0..) {
                // Half of a split pair gets its second card only when its turn comes.
                if wager.hand().size() < 2 {
                    return Some(Phase::Drawing(seat, hand));
                }
                if guest.may_play(wager, &self.rules.house) {
                    return Some(Phase::Playing(seat, hand));
                }
            }
        }
        None
    }

    pub(super) fn dealer_draws(&self) -> bool {
        let may_make_blackjack =
            matches!(self.dealer.cards(), [up] if matches!(up.value(), ACE | TEN));
        let is_waiting = |guest: &Guest| {
            guest.awaits_dealer() || (may_make_blackjack && guest.awaits_blackjack())
        };
        self.guests.iter().any(is_waiting) && self.rules.house.dealer_hits(self.dealer.total())
    }

    fn settle(&mut self) {
        for guest in &mut self.guests {
            guest.settle(&self.dealer, &self.rules.house);
        }
        self.rounds = self.rounds.saturating_add(1);
        if self.is_cut_card_out() {
            self.shoe = Shoe::full(self.rules.house.decks);
        }
        if self.rounds == self.rules.round_limit {
            self.phase = Phase::Over;
        } else {
            self.take_bets_from(0);
        }
    }

    fn is_cut_card_out(&self) -> bool {
        let full = u32::from(self.full_shoe_size());
        let dealt = full - u32::from(self.shoe.size());
        dealt * 100 >= full * self.rules.penetration
    }

    /// Whether an allowed choice turns the hole card over, or has the dealer peek at it.
    pub(in crate::engine) fn reveals(&self, choice: Move) -> bool {
        if !self.rules.house.hole_card {
            return false;
        }
        let mut after = self.clone();
        after.choose(choice);
        match self.phase {
            // If play goes on after the peek, the hole card is known not to be a ten.
            Phase::Insuring(_) => !matches!(after.phase, Phase::Insuring(_)),
            _ => !self.phase.shows_hole_card() && after.phase.shows_hole_card(),
        }
    }

    /// Turns the hole card face down and counts it as unseen, until the dealer's turn.
    pub(in crate::engine) fn conceal(&mut self) {
        if !self.phase.shows_hole_card() {
            let hole_card = self.dealer.conceal(HOLE_CARD);
            self.shoe.put_back(hole_card);
        }
    }

    pub(in crate::engine) fn is_hole_card_next(&self) -> bool {
        self.phase == Phase::Dealing
            && usize::from(self.dealer.size()) == HOLE_CARD
            && self.seat_due_an_opening_card().is_none()
    }
}
