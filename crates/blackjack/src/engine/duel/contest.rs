//! A whole duel: its rounds, whose turn it is, and what each seat may see.

use cabinet::{Players, Seat, Turn};

use super::round::{MOST_CARDS, Round, rival, seat_index};
use crate::engine::card::{CARDS_IN_A_DECK, Card};
use crate::engine::moves::{Move, Refusal};

/// A round starts while this many cards remain, as it can use them all.
pub(crate) const CARDS_FOR_A_ROUND: u8 = 2 * MOST_CARDS as u8;
/// If nobody ever draws, rounds start with 52, 48 and so on down to 12 cards left.
pub(crate) const MOST_ROUNDS: usize = 11;

/// Twenty-one between two equals, through one deck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Duel {
    /// Whether each seat is a computer.
    computers: [bool; 2],
    /// Who is to choose, or to be dealt the next card.
    mover: Seat,
    /// Whether chance moves next, and not the mover.
    card_due: bool,
    cards_left: u8,
    rounds_started: u8,
    rounds: [Round; MOST_ROUNDS],
}

impl Duel {
    pub(in crate::engine) fn new(players: &Players) -> Self {
        Self::between([players.level(0).is_some(), players.level(1).is_some()])
    }

    pub(super) fn between(computers: [bool; 2]) -> Self {
        Self {
            computers,
            mover: 0,
            card_due: true,
            cards_left: CARDS_IN_A_DECK,
            rounds_started: 0,
            rounds: [Round::led_by(0); MOST_ROUNDS],
        }
    }

    /// Every round so far, with the one in play last.
    pub fn rounds(&self) -> &[Round] {
        self.rounds.get(..usize::from(self.rounds_started)).unwrap_or_default()
    }

    /// The round in play, or the last until the next card is dealt.
    #[inline(never)]
    pub fn round(&self) -> &Round {
        &self.rounds[self.round_index()]
    }

    /// How many cards are still in the deck.
    pub fn cards_left(&self) -> u8 {
        self.cards_left
    }

    /// Whether every card is dealt face up, as it is between two people.
    pub fn is_face_up(&self) -> bool {
        self.computers == [false; 2]
    }

    /// Who is choosing, or is due the next card.
    pub fn mover(&self) -> Seat {
        self.mover
    }

    #[inline(never)]
    fn round_mut(&mut self) -> &mut Round {
        &mut self.rounds[self.round_index()]
    }

    /// Where the latest round is. Before the first, that is an empty one.
    fn round_index(&self) -> usize {
        usize::from(self.rounds_started.saturating_sub(1)).min(MOST_ROUNDS - 1)
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_card_due(&self) -> bool {
        self.card_due
    }

    pub(super) fn is_computer(&self, seat: Seat) -> bool {
        self.computers[seat_index(seat)]
    }

    /// How many of a card have not been seen: 1 or 0.
    #[inline(never)]
    pub(in crate::engine) fn copies(&self, card: Card) -> u8 {
        let is_dealt = self.rounds().iter().any(|round| round.holds(card));
        if is_dealt || card == Card::FACE_DOWN { 0 } else { 1 }
    }

    #[inline(never)]
    pub(in crate::engine) fn rounds_won(&self, seat: Seat) -> i32 {
        self.rounds().iter().filter(|round| round.winner() == Some(seat)).count() as i32
    }

    #[inline(never)]
    pub(in crate::engine) fn turn(&self) -> Turn {
        if self.round().is_over() && self.cards_left < CARDS_FOR_A_ROUND {
            Turn::Over
        } else if self.card_due {
            Turn::Chance
        } else {
            Turn::Seat(self.mover)
        }
    }

    pub(in crate::engine) fn allows(&self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        match choice {
            Move::Hit if self.round().hand(seat).total().is_bust() => Err(Refusal::Bust),
            Move::Hit | Move::Stand => Ok(()),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    /// Makes a choice that [`Self::allows`].
    pub(in crate::engine) fn choose(&mut self, choice: Move) {
        if choice == Move::Hit {
            self.card_due = true;
        } else {
            self.finish_mover();
            self.pass_turn();
        }
    }

    /// Makes a move of chance.
    pub(in crate::engine) fn deal(&mut self, dealt: Move) -> Result<(), Refusal> {
        let has_started = self.rounds_started > 0;
        match dealt {
            Move::First(seat @ (0 | 1)) if !has_started => self.start_round(seat),
            Move::Card(card) if has_started => {
                if self.copies(card) == 0 {
                    return Err(Refusal::NoSuchCard);
                }
                self.deal_to_mover(card);
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    fn start_round(&mut self, first: Seat) {
        self.rounds_started += 1;
        self.mover = first;
        *self.round_mut() = Round::led_by(first);
    }

    fn deal_to_mover(&mut self, card: Card) {
        let seat = self.mover;
        if self.round().is_over() {
            self.start_round(seat);
        }
        self.round_mut().hand_mut(seat).push(card);
        self.cards_left -= 1;

        let hand = self.round().hand(seat);
        let is_openly_bust = hand.total().is_bust() && self.is_face_up();
        if hand.room() == 0 || is_openly_bust {
            self.finish_mover();
        }
        self.card_due = self.round().is_dealing();
        self.pass_turn();
    }

    fn finish_mover(&mut self) {
        let seat = self.mover;
        self.round_mut().finish(seat);
    }

    /// Hands the turn to the next seat that has something to say, or else ends the round.
    #[inline(never)]
    fn pass_turn(&mut self) {
        while !self.round().is_over() {
            self.mover = rival(self.mover);
            if self.must_choose(self.mover) {
                return;
            }
            self.finish_mover();
        }
        // The next card opens a new round, which the other seat leads.
        self.mover = rival(self.round().first());
        self.card_due = true;
    }

    /// A hidden bust looks like standing, so it is declared only when its turn comes round. While
    /// it can still matter a computer must say "stand" itself, or its speed would give it away.
    fn must_choose(&self, seat: Seat) -> bool {
        let round = self.round();
        if round.is_done(seat) {
            return false;
        }
        let keeps_up_appearances = self.is_computer(seat) && !round.is_done(rival(seat));
        keeps_up_appearances || !round.hand(seat).total().is_bust()
    }

    /// Whether an allowed choice brings the showdown, or tells of a computer's hidden card.
    pub(in crate::engine) fn reveals(&self, choice: Move) -> bool {
        let mut after = self.clone();
        after.choose(choice);
        let computer_draws = choice == Move::Hit && self.is_computer(self.mover);
        let turns_cards_over = after.round().is_over() && !self.is_face_up();
        computer_draws || turns_cards_over
    }

    /// Turns face down the first card of each seat but `viewer`, until the showdown.
    pub(in crate::engine) fn conceal(&mut self, viewer: Option<Seat>) {
        if self.is_face_up() || self.round().is_over() {
            return;
        }
        for seat in 0..2 {
            if viewer != Some(seat) {
                self.round_mut().hand_mut(seat).conceal(0);
            }
        }
    }

    pub(in crate::engine) fn hides_next_card(&self, viewer: Option<Seat>) -> bool {
        let is_first_card = self.round().is_over() || self.round().hand(self.mover).size() == 0;
        is_first_card && !self.is_face_up() && viewer != Some(self.mover)
    }
}
