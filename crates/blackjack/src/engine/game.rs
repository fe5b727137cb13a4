//! The game, which hands each question on to the duel or to the casino.

use cabinet::{Dice, Game, LegalMoves, Seat, Setup, Turn};
use hal::{Text, text};

use super::card::Card;
#[cfg(feature = "variants")]
use super::casino::table::Casino;
use super::counts::{Counts, NO_CARDS, index_of};
use super::duel::contest::Duel;
use super::moves::{Move, Refusal};
use super::rules::Rules;

/// A game of twenty-one.
///
/// ```
/// use blackjack::cabinet::{Game, Setup};
/// use blackjack::engine::{Blackjack, Move, Refusal, Rules};
///
/// let mut game = Blackjack::new(&Setup::for_people(Rules::default(), 2)?);
/// for text in ["first 1", "card Ks", "card 9c", "card 6h", "card 9d"] {
///     game.apply(text.parse()?)?;
/// }
/// assert_eq!(game.allows(Move::Hit), Ok(()));
/// assert_eq!(game.allows(Move::Double), Err(Refusal::OutOfTurn));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "variants",
    expect(clippy::large_enum_variant, reason = "there is no allocator")
)]
pub enum Blackjack {
    /// Two equals and one deck.
    Duel(Duel),
    /// Up to four against the dealer.
    #[cfg(feature = "variants")]
    Casino(Casino),
}

impl Blackjack {
    /// Checks that the seat on turn may make a choice.
    ///
    /// # Errors
    ///
    /// Why it may not: [`Refusal::OutOfTurn`] while a card is due, [`Refusal::Over`] at the end,
    /// and otherwise the rule that forbids it.
    pub fn allows(&self, choice: Move) -> Result<(), Refusal> {
        let seat = match self.turn() {
            Turn::Seat(seat) => seat,
            Turn::Chance => return Err(Refusal::OutOfTurn),
            Turn::Over => return Err(Refusal::Over),
        };
        match self {
            Self::Duel(duel) => duel.allows(seat, choice),
            #[cfg(feature = "variants")]
            Self::Casino(table) => table.allows(seat, choice),
        }
    }

    /// The cards that have not been seen. In a concealed game that includes those face down.
    pub fn unseen(&self) -> Counts {
        let mut counts = NO_CARDS;
        for card in Card::deck() {
            if let Some(count) = counts.get_mut(index_of(card.value())) {
                *count += self.copies(card);
            }
        }
        counts
    }

    /// How many of a card have not been seen.
    fn copies(&self, card: Card) -> u8 {
        match self {
            Self::Duel(duel) => duel.copies(card),
            #[cfg(feature = "variants")]
            Self::Casino(table) => table.copies(card),
        }
    }

    /// Draws one of the unseen cards, each as likely as any other.
    fn draw_card(&self, dice: &mut Dice) -> Option<Card> {
        let unseen = Card::deck().map(|card| u16::from(self.copies(card))).sum();
        let mut to_skip = dice.below(unseen);
        for card in Card::deck() {
            let copies = u16::from(self.copies(card));
            if to_skip < copies {
                return Some(card);
            }
            to_skip -= copies;
        }
        None
    }

    fn hides_next_card(&self, viewer: Option<Seat>) -> bool {
        match self {
            Self::Duel(duel) => duel.hides_next_card(viewer),
            #[cfg(feature = "variants")]
            Self::Casino(table) => table.is_hole_card_next(),
        }
    }
}

impl Game for Blackjack {
    type Rules = Rules;
    type Move = Move;
    type Error = Refusal;

    const HAS_SECRETS: bool = true;

    fn name() -> Text {
        text!("Blackjack")
    }

    fn new(setup: &Setup<Rules>) -> Self {
        #[cfg(feature = "variants")]
        if setup.rules().casino {
            return Self::Casino(Casino::new(setup));
        }
        Self::Duel(Duel::new(setup.players()))
    }

    fn turn(&self) -> Turn {
        match self {
            Self::Duel(duel) => duel.turn(),
            #[cfg(feature = "variants")]
            Self::Casino(table) => table.turn(),
        }
    }

    fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        if self.turn() == Turn::Chance {
            return match self {
                Self::Duel(duel) => duel.deal(chosen),
                #[cfg(feature = "variants")]
                Self::Casino(table) => table.deal(chosen),
            };
        }
        self.allows(chosen)?;
        match self {
            Self::Duel(duel) => duel.choose(chosen),
            #[cfg(feature = "variants")]
            Self::Casino(table) => table.choose(chosen),
        }
        Ok(())
    }

    fn score(&self, seat: Seat) -> i32 {
        match self {
            Self::Duel(duel) => duel.rounds_won(seat),
            #[cfg(feature = "variants")]
            Self::Casino(table) => table.guest(seat).worth(),
        }
    }

    fn chance(&self, dice: &mut Dice) -> Option<Move> {
        if self.turn() != Turn::Chance {
            return None;
        }
        match self {
            Self::Duel(duel) if duel.rounds().is_empty() => {
                Some(Move::First(dice.below(2) as Seat))
            }
            _ => self.draw_card(dice).map(Move::Card),
        }
    }

    fn conceal(&mut self, viewer: Option<Seat>) {
        match self {
            Self::Duel(duel) => duel.conceal(viewer),
            #[cfg(feature = "variants")]
            Self::Casino(table) => table.conceal(),
        }
    }

    fn conceal_move(&self, next: Move, viewer: Option<Seat>) -> Move {
        match next {
            Move::Card(_) if self.hides_next_card(viewer) => Move::Card(Card::FACE_DOWN),
            _ => next,
        }
    }

    fn reveals(&self, next: Move) -> bool {
        if self.allows(next).is_err() {
            return false;
        }
        match self {
            Self::Duel(duel) => duel.reveals(next),
            #[cfg(feature = "variants")]
            Self::Casino(table) => table.reveals(next),
        }
    }
}

impl LegalMoves for Blackjack {
    fn each_legal_move(&self, visit: impl FnMut(Move)) {
        use Move::{Bet, Double, Hit, Insure, Leave, Split, Stand, Surrender};
        let candidates =
            [Hit, Stand, Double, Split, Surrender, Insure(true), Insure(false), Bet(1), Leave];
        candidates.into_iter().filter(|&candidate| self.is_legal(candidate)).for_each(visit);
    }

    fn is_legal(&self, choice: Move) -> bool {
        self.allows(choice).is_ok()
    }
}
