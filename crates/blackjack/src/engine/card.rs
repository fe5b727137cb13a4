use hal::{Ink, Print, put, text};

pub(crate) const SUITS: [char; 4] = ['♠', '♥', '♦', '♣'];

/// A playing card, or the back of one. It prints as `K♠`, with `T` for ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(pub(super) u8);

impl Card {
    /// A card whose face cannot be seen.
    pub const FACE_DOWN: Self = Self(52);

    /// The card of a rank, from 1 for an ace to 13 for a king, and a suit: spades, hearts,
    /// diamonds or clubs, from 0.
    pub fn new(rank: u8, suit: u8) -> Option<Self> {
        ((1..=13).contains(&rank) && suit < 4).then(|| Self((rank - 1) * 4 + suit))
    }

    /// Its rank; 0 if face down.
    pub fn rank(self) -> u8 {
        if self == Self::FACE_DOWN { 0 } else { self.0 / 4 + 1 }
    }

    /// Its suit.
    pub fn suit(self) -> u8 {
        self.0 % 4
    }

    /// What it counts, with an ace as 1; 0 if face down.
    pub fn value(self) -> u8 {
        self.rank().min(10)
    }

    pub(crate) fn write_rank(self, out: &mut dyn Ink) {
        put!(out, text!("?|A|2|3|4|5|6|7|8|9|T|J|Q|K").part(self.rank()));
    }
}

impl Print for Card {
    fn print(&self, out: &mut dyn Ink) {
        self.write_rank(out);
        out.put(if *self == Self::FACE_DOWN { '?' } else { SUITS[usize::from(self.suit())] });
    }
}

/// What some cards count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Total {
    hard: u8,
    has_ace: bool,
}

impl Total {
    /// The same with a card of this value.
    #[must_use]
    pub fn with(self, value: u8) -> Self {
        Self { hard: self.hard.saturating_add(value), has_ace: self.has_ace || value == 1 }
    }

    /// Whether an ace is counting 11.
    pub fn is_soft(self) -> bool {
        self.has_ace && self.hard <= 11
    }

    /// The total that is best for the holder.
    pub fn best(self) -> u8 {
        self.hard + if self.is_soft() { 10 } else { 0 }
    }

    /// Whether it is over 21.
    pub fn is_bust(self) -> bool {
        self.hard > 21
    }

    /// Its standing in a duel, from 0 to 31: any total beats a bust, and a low bust a high one.
    pub(crate) fn standing(self) -> u8 {
        if self.is_bust() { 31_u8.saturating_sub(self.hard) } else { 10 + self.best() }
    }
}

/// Up to `N` cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand<const N: usize> {
    count: u8,
    cards: [Card; N],
}

impl<const N: usize> Hand<N> {
    pub(super) const EMPTY: Self = Self { count: 0, cards: [Card::FACE_DOWN; N] };

    /// The cards, in the order dealt.
    pub fn cards(&self) -> &[Card] {
        self.cards.get(..usize::from(self.count)).unwrap_or_default()
    }

    /// What the cards that can be seen count.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn total(&self) -> Total {
        self.cards().iter().fold(Total::default(), |total, card| total.with(card.value()))
    }

    /// Whether a card of it is face down.
    pub fn is_concealed(&self) -> bool {
        self.cards().contains(&Card::FACE_DOWN)
    }

    pub(super) fn push(&mut self, card: Card) {
        if let Some(place) = self.cards.get_mut(usize::from(self.count)) {
            *place = card;
            self.count += 1;
        }
    }

    /// Turns a card face down, and returns what it was.
    pub(super) fn conceal(&mut self, at: usize) -> Card {
        self.cards
            .get_mut(at)
            .map_or(Card::FACE_DOWN, |card| core::mem::replace(card, Card::FACE_DOWN))
    }
}

impl<const N: usize> Print for Hand<N> {
    fn print(&self, out: &mut dyn Ink) {
        for (at, card) in self.cards().iter().enumerate() {
            if at > 0 {
                out.put(' ');
            }
            card.print(out);
        }
    }
}

impl<const N: usize> core::fmt::Display for Hand<N> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        hal::Shown(self).fmt(f)
    }
}

hal::display_by_print!(Card);

/// How many cards there are of each value, from aces to tens.
pub type Counts = [u8; 10];

/// Counts by value the cards of which there are `copies`.
pub(super) fn count_values(copies: impl Fn(Card) -> u8) -> Counts {
    let mut counts = [0; 10];
    for card in (0..52).map(Card) {
        counts[usize::from(card.0 / 4).min(9)] += copies(card);
    }
    counts
}

/// Draws one of the cards of which there are `copies`, each as likely as any other.
pub(super) fn draw(dice: &mut cabinet::Dice, copies: impl Fn(Card) -> u8) -> Option<Card> {
    let mut skipped = dice.below((0..52).map(|code| u16::from(copies(Card(code)))).sum());
    (0..52).map(Card).find(|&card| match skipped.checked_sub(copies(card).into()) {
        Some(left) => {
            skipped = left;
            false
        }
        None => true,
    })
}
