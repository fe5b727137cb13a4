//! The value of splitting a pair, and of splitting again whenever that is allowed.
//!
//! Each split hand is played as the same cards would be without a split (CDZ-). So its play does
//! not depend on the other hands' cards, and on average the cards that they draw change nothing.
//! What does matter is how many more cards of the pair turn up as second cards, since those make
//! new hands. A split is therefore a sum over the runs of second cards, "pair" or "other", and
//! each term needs only the value of one hand with so many pair cards out of the shoe.

use std::array::from_fn;

use super::dealer_odds::{Standing, values_of_standing};
use super::hand_graph::{HandGraph, Node};
use super::shoe::{ByUpCard, ZEROS, copies_without_up_card};
use crate::engine::counts::{self, CARD_VALUES, Counts, value_at};
use crate::engine::house::House;

/// The value of splitting two of the card `pair`; `None` if that cannot be done. Only the entries
/// for `up_cards` are right, and the fewer those are, the quicker it is.
pub(super) fn value_of_splitting(
    graph: &HandGraph,
    house: &House,
    pair: usize,
    up_cards: UpCards,
) -> Option<ByUpCard> {
    if house.split_hands < 2 || graph.shoe[pair] < 2 {
        return None;
    }
    let split = Split { graph, house, pair, up_cards, start: graph.find(&[value_at(pair)])? };
    let runs = split.runs(house.most_hands(value_at(pair)));
    Some(from_fn(|up| runs.value(up, 0, 0)))
}

#[derive(Clone, Copy)]
enum Action {
    Stand,
    Hit,
    Double,
}

/// A set of up cards, with a bit for each.
pub(super) type UpCards = u16;
const NO_UP_CARDS: UpCards = 0;
pub(super) const EVERY_UP_CARD: UpCards = (1 << CARD_VALUES) - 1;

/// How the play of a split hand uses one hand of the graph.
#[derive(Clone, Copy, Default)]
struct Usage {
    /// The up cards against which it has a choice to make.
    reached: UpCards,
    /// Whether play can end on it, so that it needs the dealer's odds.
    is_stood_on: bool,
    /// Whether it hits against any up card that it is reached with, and whether it doubles.
    is_hit: bool,
    is_doubled: bool,
    /// Its place in a list of only the hands that are used.
    index: u16,
}

impl Usage {
    fn is_used(self) -> bool {
        self.is_stood_on || self.reached != NO_UP_CARDS
    }
}

/// What one split hand is worth, by its second card.
struct HandValue {
    any_card: ByUpCard,
    /// Counting as 0 the times that it gets another card of the pair.
    other_card: ByUpCard,
}

struct Split<'a> {
    graph: &'a HandGraph,
    house: &'a House,
    pair: usize,
    up_cards: UpCards,
    /// The hand of one card of the pair.
    start: &'a Node,
}

impl Split<'_> {
    fn action(&self, hand: &Node, up: usize) -> Action {
        let may_double = self.house.double_after_split && hand.may_double(self.house);
        if !self.house.allows_drawing_after_splitting(value_at(self.pair)) {
            Action::Stand
        } else if may_double && hand.double[up] > hand.stand[up].max(hand.hit[up]) {
            Action::Double
        } else if hand.should_hit(up) {
            Action::Hit
        } else {
            Action::Stand
        }
    }

    /// Follows the play forwards from the second card. Most hands are never reached or never stood
    /// on, and leaving those out saves most of the work.
    fn usage(&self) -> Vec<Usage> {
        let mut usage = vec![Usage::default(); self.graph.hands.len()];
        for next in self.start.successors() {
            usage[next].reached = self.up_cards;
        }
        for (place, hand) in self.graph.hands.iter().enumerate() {
            let reached = usage[place].reached;
            if reached == NO_UP_CARDS {
                continue;
            }
            let mut hits_against = NO_UP_CARDS;
            let mut ever_doubles = false;
            for up in (0..CARD_VALUES).filter(|up| reached & (1 << up) != 0) {
                match self.action(hand, up) {
                    Action::Stand => usage[place].is_stood_on = true,
                    Action::Hit => hits_against |= 1 << up,
                    Action::Double => ever_doubles = true,
                }
            }
            usage[place].is_hit = hits_against != NO_UP_CARDS;
            usage[place].is_doubled = ever_doubles;
            for next in hand.successors() {
                usage[next].reached |= hits_against;
                usage[next].is_stood_on |= ever_doubles;
            }
        }
        for (used, index) in usage.iter_mut().filter(|usage| usage.is_used()).zip(0..) {
            used.index = index;
        }
        usage
    }

    /// The shoe without a hand, and without the cards of the pair that other hands hold.
    fn shoe_without(&self, hand: &Node, held_elsewhere: u8) -> Counts {
        let mut shoe = self.graph.shoe_without(hand);
        shoe[self.pair] = shoe[self.pair].saturating_sub(held_elsewhere);
        shoe
    }

    /// The value of standing on each hand that is used, or 0 for one that is never stood on.
    fn standing_values(&self, used: &[(&Node, &Usage)], held_elsewhere: u8) -> Vec<ByUpCard> {
        let stood_on = || used.iter().filter(|(_, usage)| usage.is_stood_on);
        let standing = |hand: &Node| Standing {
            total: hand.total.best(),
            shoe: self.shoe_without(hand, held_elsewhere),
        };
        let standings: Vec<_> = stood_on().map(|(hand, _)| standing(hand)).collect();
        let mut values = vec![ZEROS; used.len()];
        for ((_, usage), value) in stood_on().zip(values_of_standing(self.house, &standings)) {
            values[usize::from(usage.index)] = value;
        }
        values
    }

    /// What one split hand is worth while other hands hold so many cards of the pair.
    fn hand_value(&self, usage: &[Usage], held_elsewhere: u8) -> HandValue {
        let hands = self.graph.hands.iter().zip(usage);
        let used: Vec<_> = hands.filter(|(_, usage)| usage.is_used()).collect();
        let index_of_place = |place: usize| usize::from(usage[place].index);
        let stand = self.standing_values(&used, held_elsewhere);
        let mut played = vec![ZEROS; used.len()];
        for (index, (hand, usage)) in used.iter().enumerate().rev() {
            let shoe = self.shoe_without(hand, held_elsewhere);
            let after_a_card = |values: &[ByUpCard]| {
                hand.after_a_card(&shoe, self.house, None, |next| values[index_of_place(next)])
            };
            let hit = if usage.is_hit { after_a_card(&played) } else { ZEROS };
            let one_card = if usage.is_doubled { after_a_card(&stand) } else { ZEROS };
            played[index] = from_fn(|up| match self.action(hand, up) {
                Action::Stand => stand[index][up],
                Action::Hit => hit[up],
                Action::Double => 2.0 * one_card[up],
            });
        }
        let shoe = self.shoe_without(self.start, held_elsewhere);
        let after_second_card = |skipped| {
            self.start.after_a_card(&shoe, self.house, skipped, |next| played[index_of_place(next)])
        };
        HandValue {
            any_card: after_second_card(None),
            other_card: after_second_card(Some(self.pair)),
        }
    }

    /// How many cards of the pair are left after the pair itself and `drawn` more.
    fn pair_cards_left(&self, drawn: u8, up: usize) -> f64 {
        (copies_without_up_card(&self.graph.shoe, self.pair, up) - f64::from(2 + drawn)).max(0.0)
    }

    /// Values a hand for each number of pair cards that the sum over runs can ask about.
    fn runs(&self, most_hands: u8) -> Runs {
        let usage = self.usage();
        let mut runs =
            Runs { most_hands: most_hands.into(), any_card: Vec::new(), other_card: Vec::new() };
        let mut chance = [1.0; CARD_VALUES];
        for drawn in 0..=2 * (most_hands - 2) {
            let value = self.hand_value(&usage, 1 + drawn);
            runs.any_card.push(from_fn(|up| value.any_card[up] * chance[up]));
            runs.other_card.push(from_fn(|up| value.other_card[up] * chance[up]));
            // The pair and the up card are out of the shoe too.
            let cards = (f64::from(counts::size(&self.graph.shoe)) - f64::from(3 + drawn)).max(1.0);
            chance = from_fn(|up| chance[up] * self.pair_cards_left(drawn, up) / cards);
        }
        runs
    }
}

/// The sum over runs of second cards. Entry `n` of each list is a [`HandValue`] after `n` more
/// cards of the pair have been drawn, times the chance of drawing them.
struct Runs {
    most_hands: usize,
    any_card: Vec<ByUpCard>,
    other_card: Vec<ByUpCard>,
}

impl Runs {
    /// The value of all the hands, times its chance, over every run that begins with `pairs`
    /// second cards of the pair and `others` that are not.
    fn value(&self, up: usize, pairs: usize, others: usize) -> f64 {
        let hands = 2 + pairs;
        let waiting = hands - others;
        if hands < self.most_hands && waiting > 0 {
            return self.value(up, pairs + 1, others) + self.value(up, pairs, others + 1);
        }
        // Splitting is over. Each of `others` hands has a second card that is not of the pair,
        // and each of those that are waiting takes whatever comes.
        let mut value = 0.0;
        if others > 0 {
            value += others as f64 * after_run(&self.other_card, up, pairs, others - 1);
        }
        if waiting > 0 {
            value += waiting as f64 * after_run(&self.any_card, up, pairs, others);
        }
        value
    }
}

/// A hand's value after a run of `pairs` and `others`, times the chance of that run.
///
/// "Another card" is "any card" less "a card of the pair", and drawing any card unseen changes
/// nothing. So each of `others` can be traded for a difference between runs of pair cards alone.
fn after_run(by_pairs: &[ByUpCard], up: usize, pairs: usize, others: usize) -> f64 {
    if others == 0 {
        return by_pairs[pairs][up];
    }
    after_run(by_pairs, up, pairs, others - 1) - after_run(by_pairs, up, pairs + 1, others - 1)
}
