//! The casino as `serde` writes it, and the checks on one that is read. Amounts are in cents.

use cabinet::Setup;
use cabinet::serial::{Impossible, ensure};
use serde::{Deserialize, Serialize};

use super::guest::{CENTS_IN_A_DOLLAR, Guest, HOUSE_FUNDS, MOST_HANDS};
use super::phase::Phase;
use super::shoe::Shoe;
use super::table::{Casino, HOLE_CARD};
use super::wager::{CasinoHand, Status, Wager};
use crate::engine::card::{ACE, Card};
use crate::engine::rules::Rules;
use crate::engine::total::TWENTY_ONE;

cabinet::serde_by_form!(Casino, Form);

const LARGEST_BET: i32 = Casino::MAXIMUM as i32 * CENTS_IN_A_DOLLAR;
/// More than a round can win or lose, with every hand doubled and insurance too.
const LARGEST_GAIN: i32 = (2 * MOST_HANDS as i32 + 1) * LARGEST_BET;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    rules: Rules,
    /// How many are complete.
    rounds: u32,
    phase: Phase,
    /// How many are left of each card, from the aces to the kings, and by suit within those.
    shoe: Vec<u8>,
    dealer: Vec<Card>,
    guests: Vec<GuestForm>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GuestForm {
    playing: bool,
    bankroll: i32,
    bet: i32,
    /// Whether that bet is for a round that is not yet dealt.
    bet_is_pending: bool,
    insurance: i32,
    gain: Option<i32>,
    wagers: Vec<WagerForm>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WagerForm {
    cards: Vec<Card>,
    stake: i32,
    status: Status,
    gain: Option<i32>,
}

impl From<&Casino> for Form {
    fn from(table: &Casino) -> Self {
        let wager_form = |wager: &Wager| WagerForm {
            cards: wager.hand().cards().to_vec(),
            stake: wager.stake,
            status: wager.status,
            gain: wager.gain,
        };
        let guest_form = |guest: &Guest| GuestForm {
            playing: guest.playing,
            bankroll: guest.bankroll,
            bet: guest.bet,
            bet_is_pending: guest.has_pending_bet(),
            insurance: guest.insurance,
            gain: guest.gain,
            wagers: guest.wagers().iter().map(wager_form).collect(),
        };
        Self {
            rules: table.rules,
            rounds: table.rounds,
            phase: table.phase,
            shoe: table.shoe.copies.to_vec(),
            dealer: table.dealer.cards().to_vec(),
            guests: table.guests[..table.seats().into()].iter().map(guest_form).collect(),
        }
    }
}

impl TryFrom<Form> for Casino {
    type Error = Impossible;

    fn try_from(form: Form) -> Result<Self, Impossible> {
        ensure(form.rules.casino, "these are not the casino's rules")?;
        let seats = u8::try_from(form.guests.len()).unwrap_or(u8::MAX);
        let setup = Setup::for_people(form.rules, seats)
            .map_err(|_| Impossible::new("there must be one to four guests"))?;
        let mut table = Self::new(&setup);
        table.rounds = form.rounds;
        table.phase = form.phase;
        table.dealer = hand(&form.dealer)?;
        let copies = form.shoe.try_into().map_err(|_| Impossible::new("a shoe has 52 counts"))?;
        table.shoe = Shoe { copies };
        for (guest, form) in table.guests.iter_mut().zip(&form.guests) {
            *guest = form.guest()?;
        }
        check_cards(&table)?;
        ensure(suits_its_phase(&table), "the hands and bets do not suit the phase")?;
        let limit = table.rules.round_limit;
        let is_within_limit = limit == 0 || table.rounds < limit || table.phase == Phase::Over;
        ensure(is_within_limit, "play has gone past the last round")?;
        Ok(table)
    }
}

impl GuestForm {
    fn guest(&self) -> Result<Guest, Impossible> {
        let most_money = if self.playing { HOUSE_FUNDS } else { HOUSE_FUNDS + LARGEST_GAIN };
        ensure((0..most_money).contains(&self.bankroll), "a bankroll is out of range")?;
        ensure(is_whole_dollars_up_to(self.bet, LARGEST_BET), "a bet is outside the limits")?;
        ensure((0..=LARGEST_BET / 2).contains(&self.insurance), "insurance is half a bet")?;
        ensure(self.wagers.len() <= MOST_HANDS, "a seat has too many hands")?;
        let mut guest = Guest {
            playing: self.playing,
            bankroll: self.bankroll,
            bet: self.bet,
            pending_bet: if self.bet_is_pending { self.bet } else { 0 },
            insurance: self.insurance,
            gain: checked_gain(self.gain)?,
            hand_count: self.wagers.len() as u8,
            ..Guest::new(0)
        };
        for (wager, form) in guest.wagers.iter_mut().zip(&self.wagers) {
            ensure(
                is_whole_dollars_up_to(form.stake, 2 * LARGEST_BET),
                "a stake is outside the limits",
            )?;
            *wager = Wager {
                hand: hand(&form.cards)?,
                stake: form.stake,
                status: form.status,
                gain: checked_gain(form.gain)?,
            };
        }
        Ok(guest)
    }
}

fn is_whole_dollars_up_to(cents: i32, most: i32) -> bool {
    (1..=most).contains(&cents) && cents % CENTS_IN_A_DOLLAR == 0
}

fn checked_gain(gain: Option<i32>) -> Result<Option<i32>, Impossible> {
    let is_in_range = gain.is_none_or(|gain| (-LARGEST_GAIN..=LARGEST_GAIN).contains(&gain));
    ensure(is_in_range, "a gain is more than the limits allow").map(|()| gain)
}

fn hand(cards: &[Card]) -> Result<CasinoHand, Impossible> {
    let mut hand = CasinoHand::EMPTY;
    for &card in cards {
        ensure(hand.room() > 0 && hand.total().best() < TWENTY_ONE, "a hand has drawn past 21")?;
        hand.push(card);
    }
    Ok(hand)
}

fn check_cards(table: &Casino) -> Result<(), Impossible> {
    let mut guests_hands = table.guests.iter().flat_map(Guest::wagers).map(Wager::hand);
    let may_hide = |place| place == HOLE_CARD && !table.phase.shows_hole_card();
    let mut dealers_cards = table.dealer.cards().iter().enumerate();
    let is_face_up = guests_hands.all(|hand| !hand.is_concealed())
        && dealers_cards.all(|(place, &card)| card != Card::FACE_DOWN || may_hide(place));
    ensure(is_face_up, "only the hole card can be face down")?;
    // A hole card that is face down counts as in the shoe, which may have been refilled since.
    let most_copies = table.rules.house.decks + u8::from(table.dealer.is_concealed());
    ensure(table.shoe.copies.iter().all(|&copies| copies <= most_copies), "the shoe is too full")?;
    let is_in_range = (1..=table.full_shoe_size()).contains(&table.shoe.size());
    ensure(is_in_range, "the shoe is empty, or has more cards than its decks")
}

fn suits_its_phase(table: &Casino) -> bool {
    match table.phase {
        Phase::Betting(seat) => {
            let are_ready = table.guests.iter().skip(seat.into()).all(is_ready_for_its_turn_to_bet);
            seat < table.seats() && table.guest(seat).playing && are_ready && is_settled(table)
        }
        Phase::Over => is_settled(table),
        Phase::Dealing => is_in_a_round(table) && is_being_dealt(table),
        _ => is_in_a_round(table) && has_been_dealt(table) && is_next_to_act(table),
    }
}

fn is_ready_for_its_turn_to_bet(guest: &Guest) -> bool {
    let should_have_left = guest.playing && guest.is_broke();
    !guest.has_pending_bet() && !should_have_left
}

fn is_settled(table: &Casino) -> bool {
    table.guests.iter().all(|guest| {
        guest.gain.is_some() != guest.wagers().is_empty()
            && guest.wagers().iter().all(|wager| wager.gain.is_some() && wager.hand().size() >= 2)
            && (guest.wagers().is_empty() || table.dealer.size() > 0)
    })
}

fn is_in_a_round(table: &Casino) -> bool {
    let is_unsettled = |guest: &Guest| {
        let is_staked = |wager: &Wager| {
            let bets = if wager.status == Status::Doubled { 2 } else { 1 };
            wager.stake == bets * guest.bet && wager.gain.is_none()
        };
        guest.gain.is_none()
            && !guest.has_pending_bet()
            && guest.playing != guest.wagers().is_empty()
            && guest.hand_count <= table.rules.house.split_hands
            && guest.wagers().iter().all(is_staked)
    };
    table.guests.iter().all(is_unsettled) && table.guests.iter().any(Guest::is_playing)
}

/// Whether every hand is level with the dealer's, or a card ahead.
fn is_being_dealt(table: &Casino) -> bool {
    let dealt = table.dealer.size();
    let is_in_step = |guest: &Guest| match guest.wagers() {
        [] => true,
        [only] => only.status == Status::Open && (dealt..=dealt + 1).contains(&only.hand().size()),
        _ => false,
    };
    dealt < 2 && !table.is_deal_complete() && table.guests.iter().all(is_in_step)
}

fn has_been_dealt(table: &Casino) -> bool {
    let opening_cards = 1 + u8::from(table.rules.house.hole_card);
    let has_dealer_waited = table.dealer.size() == opening_cards;
    let has_dealer_drawn = table.dealer.size() > opening_cards && table.phase == Phase::Dealer;
    let has_cards = |guest: &Guest| {
        let least = if guest.has_split() { 1 } else { 2 };
        guest.wagers().iter().all(|wager| wager.hand().size() >= least)
    };
    (has_dealer_waited || has_dealer_drawn) && table.guests.iter().all(has_cards)
}

fn is_next_to_act(table: &Casino) -> bool {
    match table.phase {
        Phase::Insuring(seat) => {
            let is_ace_up = table.up_card().is_some_and(|card| card.value() == ACE);
            is_ace_up && seat < table.seats() && table.guest(seat).wagers().len() == 1
        }
        Phase::Drawing(seat, _) => {
            let may_draw = |wager: &Wager| wager.hand().total().best() < TWENTY_ONE;
            seat < table.seats() && table.active().is_some_and(may_draw)
        }
        Phase::Dealer => table.next_hand_to_play().is_none() && table.dealer_draws(),
        playing => table.next_hand_to_play() == Some(playing),
    }
}
