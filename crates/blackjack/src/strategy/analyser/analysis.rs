//! The analyser as its users see it.

use super::hand_graph::{HandGraph, Node};
use super::shoe::{ByUpCard, chance_of_no_blackjack, chance_of_playing};
use super::split::{EVERY_UP_CARD, UpCards, value_of_splitting};
use super::values::Values;
use crate::engine::counts::{self, CARD_VALUES, Counts, NO_CARDS, index_of};
use crate::engine::house::House;

const SURRENDER: f64 = -0.5;

/// Composition-dependent play, with the strategy from before a split reused after it (CDZ-).
///
/// ```
/// use blackjack::engine::House;
/// use blackjack::strategy::Analyser;
///
/// let house = House::default();
/// let analyser = Analyser::new(house, house.shoe());
/// let sixteen_against_ten = analyser.values(&[10, 6], 10).unwrap();
/// assert!(sixteen_against_ten.hit > Some(sixteen_against_ten.stand));
/// assert!((analyser.overall() + 0.004029).abs() < 1e-6);
/// ```
#[derive(Clone, Debug)]
pub struct Analyser {
    house: House,
    graph: HandGraph,
    /// The value of splitting each pair, if it can be split and was asked for.
    splits: [Option<ByUpCard>; CARD_VALUES],
}

impl Analyser {
    /// Analyses every hand. `shoe` holds the cards before any is dealt.
    pub fn new(house: House, shoe: Counts) -> Self {
        let mut analyser = Self::without_splits(house, shoe, NO_CARDS);
        for (pair, split) in analyser.splits.iter_mut().enumerate() {
            *split = value_of_splitting(&analyser.graph, &house, pair, EVERY_UP_CARD);
        }
        analyser
    }

    /// The values of one hand, which is quicker. `shoe` still holds its cards and the up card.
    /// It should hold enough to finish the round: a line of play that runs out of cards counts as 0.
    pub fn one_hand(house: House, shoe: Counts, hand: &[u8], up: u8) -> Option<Values> {
        let analyser = match *hand {
            [first, second] if first == second => {
                // A split hand starts from one card of the pair.
                let mut analyser = Self::without_splits(house, shoe, counts::count(&[first])?);
                let pair = index_of(first);
                let this_up_card = UpCards::checked_shl(1, index_of(up) as u32)?;
                analyser.splits[pair] =
                    value_of_splitting(&analyser.graph, &house, pair, this_up_card);
                analyser
            }
            _ => Self::without_splits(house, shoe, counts::count(hand)?),
        };
        analyser.values(hand, up)
    }

    /// Analyses `root` and every hand that can be drawn to from it.
    fn without_splits(house: House, shoe: Counts, root: Counts) -> Self {
        let mut graph = HandGraph::new(shoe, root);
        graph.evaluate(&house);
        Self { house, graph, splits: [None; CARD_VALUES] }
    }

    /// The values of a hand of card values, aces as 1. `None` if it is bust or cannot be dealt.
    pub fn values(&self, cards: &[u8], up: u8) -> Option<Values> {
        self.values_of(self.graph.find(cards)?, index_of(up))
    }

    fn values_of(&self, hand: &Node, up: usize) -> Option<Values> {
        let shoe = self.graph.shoe_without(hand);
        let playing = *chance_of_playing(&shoe, &self.house).get(up)?;
        let can_arise = hand.size >= 2 && shoe[up] > 0 && playing > 0.0;
        if !can_arise {
            return None;
        }
        let after_peek = |values: &ByUpCard| values[up] / playing;
        // After a peek this is 1.
        let no_blackjack = chance_of_no_blackjack(&shoe)[up] / playing;
        let stand = if hand.is_blackjack() {
            no_blackjack * f64::from(self.house.blackjack_tenths()) / 10.0
        } else {
            after_peek(&hand.stand)
        };
        let may_surrender = self.house.surrender && hand.size == 2 && hand.may_hit();
        // Surrender is late: it saves nothing from a blackjack.
        let surrender = no_blackjack * SURRENDER - (1.0 - no_blackjack);
        Some(Values {
            stand,
            hit: hand.may_hit().then(|| after_peek(&hand.hit)),
            double: hand.may_double(&self.house).then(|| after_peek(&hand.double)),
            split: hand.pair().and_then(|pair| self.splits[pair].as_ref()).map(after_peek),
            surrender: may_surrender.then_some(surrender),
        })
    }

    /// The player's mean gain on a round, for a bet of 1, without insurance.
    pub fn overall(&self) -> f64 {
        let mut sum = 0.0;
        for hand in self.graph.hands.iter().filter(|hand| hand.size == 2) {
            let ways = self.ways_to_deal(hand);
            let shoe = self.graph.shoe_without(hand);
            for (up, playing) in chance_of_playing(&shoe, &self.house).into_iter().enumerate() {
                let best_play = self.values_of(hand, up).map_or(0.0, |values| values.best());
                let lost_at_peek = if hand.is_blackjack() { 0.0 } else { 1.0 - playing };
                sum += ways * f64::from(shoe[up]) * (playing * best_play - lost_at_peek);
            }
        }
        let cards = f64::from(counts::size(&self.graph.shoe));
        let deals = cards * (cards - 1.0) * (cards - 2.0);
        sum / deals.max(1.0)
    }

    /// In how many ways the first two cards of the shoe can be this hand of two.
    fn ways_to_deal(&self, hand: &Node) -> f64 {
        let copies = |card: usize| f64::from(self.graph.shoe[card]);
        if let Some(pair) = hand.pair() {
            return copies(pair) * (copies(pair) - 1.0);
        }
        let in_one_order: f64 = counts::values(&hand.cards).map(index_of).map(copies).product();
        2.0 * in_one_order
    }
}
