//! Playing cards.

use core::str::FromStr;

use hal::{Ink, Print, Text, put, text};

/// The suits' symbols, in the order of [`Card::suit`].
pub(crate) const SUITS: [char; 4] = ['♠', '♥', '♦', '♣'];
pub(crate) const CARDS_IN_A_DECK: u8 = 52;
const SUIT_LETTERS: [char; 4] = ['s', 'h', 'd', 'c'];
/// The rank and the value of an ace.
pub(crate) const ACE: u8 = 1;
/// The rank of a ten, and the value of a ten or a picture.
pub(crate) const TEN: u8 = 10;
const KING: u8 = 13;
const SUIT_COUNT: u8 = SUITS.len() as u8;

/// The letter of each rank, at the place of its number. Rank 0 is a card that is face down.
pub(crate) fn rank_letters() -> Text {
    text!("?|A|2|3|4|5|6|7|8|9|T|J|Q|K")
}

/// A playing card, or the back of one. It prints as `K♠`, with `T` for ten, and its back as `??`.
///
/// It is read from those, and from forms such as `Ks` and `10h`.
///
/// ```
/// use blackjack::engine::Card;
///
/// let queen = Card::new(12, 1).unwrap();
/// assert_eq!(queen.to_string(), "Q♥");
/// assert_eq!(queen.value(), 10);
/// assert_eq!("qh".parse(), Ok(queen));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(
    /// Its place in a deck that is sorted by rank, and then by suit.
    u8,
);

impl Card {
    /// A card whose face cannot be seen.
    pub const FACE_DOWN: Self = Self(CARDS_IN_A_DECK);

    /// The card of a rank, from 1 for an ace to 13 for a king, and a suit: spades, hearts,
    /// diamonds or clubs, from 0.
    pub fn new(rank: u8, suit: u8) -> Option<Self> {
        let exists = (ACE..=KING).contains(&rank) && suit < SUIT_COUNT;
        exists.then(|| Self((rank - ACE) * SUIT_COUNT + suit))
    }

    /// Its rank; 0 if face down.
    pub fn rank(self) -> u8 {
        if self == Self::FACE_DOWN { 0 } else { self.0 / SUIT_COUNT + ACE }
    }

    /// Its suit.
    pub fn suit(self) -> u8 {
        self.0 % SUIT_COUNT
    }

    /// What it counts, with an ace as 1; 0 if face down.
    pub fn value(self) -> u8 {
        self.rank().min(TEN)
    }

    /// Every card, from the aces to the kings.
    pub(crate) fn deck() -> impl Iterator<Item = Self> {
        (0..CARDS_IN_A_DECK).map(Self)
    }

    /// Its place in [`Self::deck`]. A card that is face down lies past the end.
    #[cfg(feature = "variants")]
    pub(super) fn place_in_deck(self) -> usize {
        self.0.into()
    }

    pub(crate) fn rank_letter(self) -> Text {
        rank_letters().part(self.rank())
    }

    pub(super) fn suit_letter(self) -> char {
        if self == Self::FACE_DOWN { '?' } else { SUIT_LETTERS[usize::from(self.suit())] }
    }

    pub(crate) fn suit_symbol(self) -> char {
        if self == Self::FACE_DOWN { '?' } else { SUITS[usize::from(self.suit())] }
    }
}

impl Print for Card {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, self.rank_letter());
        out.put(self.suit_symbol());
    }
}

hal::display_by_print!(Card);

/// Text that is not a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a card is a rank and a suit, such as Ks, 10h or A♣")]
#[non_exhaustive]
pub struct NotACard;

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        let mut letters = text.trim().chars();
        let suit = letters.next_back().ok_or(NotACard)?.to_ascii_lowercase();
        let rank = if letters.as_str() == "10" { "T" } else { letters.as_str() };
        let is_named = |card: &Self| {
            card.rank_letter().is(rank) && [card.suit_letter(), card.suit_symbol()].contains(&suit)
        };
        Self::deck().chain([Self::FACE_DOWN]).find(is_named).ok_or(NotACard)
    }
}
