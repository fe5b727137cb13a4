//! Every hand that can be drawn to, linked by the cards that lead from one to the next, with the
//! values of standing, hitting and doubling.

use std::array::from_fn;
use std::collections::HashMap;

use super::dealer_odds::{Standing, values_of_standing};
use super::shoe::{ByUpCard, ZEROS, chance_of_playing, size_without_up_card};
use crate::engine::counts::{self, CARD_VALUES, Counts, value_at};
use crate::engine::house::House;
use crate::engine::total::{TWENTY_ONE, Total};

/// A hand that is not bust, in whatever order its cards came.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) cards: Counts,
    pub(super) size: u8,
    pub(super) total: Total,
    /// The place of the hand after each card; `None` if that busts or is not in the shoe.
    next: [Option<u16>; CARD_VALUES],
    pub(super) stand: ByUpCard,
    /// Only a hand that may hit has this.
    pub(super) hit: ByUpCard,
    /// Only a hand that may double has this.
    pub(super) double: ByUpCard,
}

impl Node {
    fn new(cards: Counts, size: u8, total: Total) -> Self {
        let next = [None; CARD_VALUES];
        Self { cards, size, total, next, stand: ZEROS, hit: ZEROS, double: ZEROS }
    }

    /// The places of the hands that one more card makes.
    pub(super) fn successors(&self) -> impl Iterator<Item = usize> {
        self.next.iter().flatten().map(|&place| place.into())
    }

    pub(super) fn is_blackjack(&self) -> bool {
        self.size == 2 && self.total.best() == TWENTY_ONE
    }

    /// The card that it is a pair of, if it is one.
    pub(super) fn pair(&self) -> Option<usize> {
        if self.size == 2 { self.cards.iter().position(|&copies| copies == 2) } else { None }
    }

    /// Whether the rules let it take a card.
    pub(super) fn may_hit(&self) -> bool {
        self.total.best() < TWENTY_ONE
    }

    pub(super) fn may_double(&self, house: &House) -> bool {
        self.may_hit() && self.size == 2 && house.allows_doubling(self.total)
    }

    pub(super) fn should_hit(&self, up: usize) -> bool {
        self.may_hit() && self.hit[up] > self.stand[up]
    }

    /// The better of standing and hitting.
    fn best(&self) -> ByUpCard {
        from_fn(|up| if self.should_hit(up) { self.hit[up] } else { self.stand[up] })
    }

    /// The mean value after one more card from `shoe`. A bust loses the bet, and `value_of` gives
    /// the value of any other hand from its place. A card that is `skipped` counts as 0.
    pub(super) fn after_a_card(
        &self,
        shoe: &Counts,
        house: &House,
        skipped: Option<usize>,
        value_of: impl Fn(usize) -> ByUpCard,
    ) -> ByUpCard {
        let mut sum = ZEROS;
        // One copy of a card is not there to be drawn if it is the up card.
        let mut of_up_card = ZEROS;
        for card in 0..CARD_VALUES {
            if shoe[card] == 0 || Some(card) == skipped {
                continue;
            }
            let value = match self.next[card] {
                Some(place) => value_of(place.into()),
                None => value_of_busting(*shoe, card, house),
            };
            let copies = f64::from(shoe[card]);
            sum = from_fn(|up| sum[up] + value[up] * copies);
            of_up_card[card] = value[card];
        }
        let cards = size_without_up_card(shoe);
        from_fn(|up| (sum[up] - of_up_card[up]) / cards)
    }
}

/// A loss of 1, times the chance of playing once `card` has left the shoe.
fn value_of_busting(mut shoe: Counts, card: usize, house: &House) -> ByUpCard {
    shoe[card] -= 1;
    chance_of_playing(&shoe, house).map(|chance| -chance)
}

#[derive(Clone, Debug)]
pub(super) struct HandGraph {
    /// The cards before any is dealt.
    pub(super) shoe: Counts,
    /// A hand comes before every hand that a card makes of it.
    pub(super) hands: Vec<Node>,
    /// Where each hand is in `hands`.
    places: HashMap<Counts, u16>,
}

impl HandGraph {
    /// Lists `root` and every hand that can be drawn to from it, breadth first and not yet valued.
    pub(super) fn new(shoe: Counts, root: Counts) -> Self {
        let mut graph = Self { shoe, hands: Vec::new(), places: HashMap::new() };
        let total = counts::values(&root).fold(Total::default(), Total::with);
        let can_be_dealt = (0..CARD_VALUES).all(|card| root[card] <= shoe[card]);
        if can_be_dealt && !total.is_bust() {
            graph.find_or_add(root, counts::size(&root) as u8, total);
        }
        let mut place = 0;
        while place < graph.hands.len() {
            graph.link_successors(place);
            place += 1;
        }
        graph
    }

    fn link_successors(&mut self, place: usize) {
        let Node { cards, size, total, .. } = self.hands[place];
        for card in 0..CARD_VALUES {
            let next_total = total.with(value_at(card));
            if cards[card] < self.shoe[card] && !next_total.is_bust() {
                let mut next_cards = cards;
                next_cards[card] += 1;
                let successor = self.find_or_add(next_cards, size + 1, next_total);
                self.hands[place].next[card] = Some(successor);
            }
        }
    }

    fn find_or_add(&mut self, cards: Counts, size: u8, total: Total) -> u16 {
        *self.places.entry(cards).or_insert_with(|| {
            self.hands.push(Node::new(cards, size, total));
            self.hands.len() as u16 - 1
        })
    }

    /// The hand of these card values, if it is in the graph.
    pub(super) fn find(&self, values: &[u8]) -> Option<&Node> {
        let place = *self.places.get(&counts::count(values)?)?;
        Some(&self.hands[usize::from(place)])
    }

    /// The shoe once a hand has been dealt from it.
    pub(super) fn shoe_without(&self, hand: &Node) -> Counts {
        from_fn(|card| self.shoe[card].saturating_sub(hand.cards[card]))
    }

    /// Fills in the values of every hand.
    pub(super) fn evaluate(&mut self, house: &House) {
        let standings: Vec<_> = self
            .hands
            .iter()
            .map(|hand| Standing { total: hand.total.best(), shoe: self.shoe_without(hand) })
            .collect();
        for (hand, value) in self.hands.iter_mut().zip(values_of_standing(house, &standings)) {
            hand.stand = value;
        }
        // Going backwards, the hands that a card leads to have already been valued.
        for (place, Standing { shoe, .. }) in standings.iter().enumerate().rev() {
            let hand = &self.hands[place];
            if !hand.may_hit() {
                continue;
            }
            let hit = hand.after_a_card(shoe, house, None, |next| self.hands[next].best());
            if hand.may_double(house) {
                let one_card = hand.after_a_card(shoe, house, None, |next| self.hands[next].stand);
                self.hands[place].double = one_card.map(|value| 2.0 * value);
            }
            self.hands[place].hit = hit;
        }
    }
}
