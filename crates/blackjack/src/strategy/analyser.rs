//! The exact value of every casino hand, for any shoe.
//!
//! Inside, every value is multiplied by the chance that the dealer has no blackjack. Cards can
//! then be drawn with their plain chances, and the peek needs no other correction.

use std::array::from_fn;
use std::collections::HashMap;

use rayon::prelude::*;

use super::dealer_odds::{ByUp, DealerOdds};
use crate::engine::{Counts, House, Move, Total};

/// What each action is worth for a bet of 1, given that the dealer has no blackjack. An action
/// that the hand does not have is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the action of that name")]
pub struct Values {
    pub stand: f64,
    pub hit: Option<f64>,
    pub double: Option<f64>,
    pub split: Option<f64>,
    pub surrender: Option<f64>,
}

impl Values {
    /// The actions that the hand has, best first.
    pub fn ranked(&self) -> Vec<(Move, f64)> {
        let all = [
            (Move::Stand, Some(self.stand)),
            (Move::Hit, self.hit),
            (Move::Double, self.double),
            (Move::Split, self.split),
            (Move::Surrender, self.surrender),
        ];
        let mut ranked: Vec<_> =
            all.into_iter().filter_map(|(action, value)| Some((action, value?))).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
}

#[derive(Clone, Debug)]
struct Hand {
    cards: Counts,
    size: u8,
    total: Total,
    /// The hand after each card; `None` if that busts or is not in the shoe.
    next: [Option<u16>; 10],
    stand: ByUp,
    hit: ByUp,
    double: ByUp,
}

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
    shoe: Counts,
    /// A hand comes before every hand that a card makes of it.
    hands: Vec<Hand>,
    places: HashMap<Counts, u16>,
    splits: [Option<ByUp>; 10],
}

fn count(values: &[u8]) -> Option<Counts> {
    values.iter().try_fold([0_u8; 10], |mut counts, value| {
        let copies = counts.get_mut(usize::from(value.checked_sub(1)?))?;
        *copies = copies.checked_add(1)?;
        Some(counts)
    })
}

fn size(cards: &Counts) -> f64 {
    cards.iter().map(|&copies| f64::from(copies)).sum()
}

/// For each up card, the chance that the dealer has no blackjack, with `left` holding the up card.
fn no_blackjack(left: &Counts) -> ByUp {
    let others = (size(left) - 1.0).max(1.0);
    from_fn(|up| if up == 0 || up == 9 { 1.0 - f64::from(left[9 - up]) / others } else { 1.0 })
}

impl Analyser {
    /// Analyses every hand. `shoe` holds the cards before any is dealt.
    pub fn new(house: House, shoe: Counts) -> Self {
        Self::from_root(house, shoe, [0; 10], 0..10)
    }

    /// The values of one hand, which is quicker. `shoe` still holds its cards and the up card.
    pub fn one_hand(house: House, shoe: Counts, hand: &[u8], up: u8) -> Option<Values> {
        let analyser = match *hand {
            [a, b] if a == b => {
                Self::from_root(house, shoe, count(&[a])?, usize::from(a) - 1..a.into())
            }
            _ => Self::from_root(house, shoe, count(hand)?, 0..0),
        };
        analyser.values(hand, up)
    }

    fn from_root(house: House, shoe: Counts, root: Counts, pairs: std::ops::Range<usize>) -> Self {
        let mut analyser =
            Self { house, shoe, hands: Vec::new(), places: HashMap::new(), splits: [None; 10] };
        let (dealer, ()) = rayon::join(|| DealerOdds::of(&house), || analyser.list_hands(root));
        let every_hand: Vec<_> = analyser
            .hands
            .iter()
            .map(|hand| (hand.total.best(), analyser.left(hand, 0, 0)))
            .collect();
        for (hand, stand) in analyser.hands.iter_mut().zip(dealer.stand(&every_hand)) {
            hand.stand = stand;
        }
        for at in (0..analyser.hands.len()).rev() {
            let (hand, hands) = (&analyser.hands[at], &analyser.hands);
            let left = analyser.left(hand, 0, 0);
            let best = |next: usize| {
                from_fn(|up| {
                    if hands[next].hits(up) { hands[next].hit[up] } else { hands[next].stand[up] }
                })
            };
            let hit = hand.draw(&left, None, best);
            let double = if hand.size == 2 {
                hand.draw(&left, None, |next| hands[next].stand).map(|value| 2.0 * value)
            } else {
                [f64::MIN; 10]
            };
            (analyser.hands[at].hit, analyser.hands[at].double) = (hit, double);
        }
        let pairs = pairs.into_par_iter().filter(|&pair| house.split_hands > 1 && shoe[pair] > 1);
        for (pair, split) in pairs.map(|pair| (pair, analyser.split(pair))).collect::<Vec<_>>() {
            analyser.splits[pair] = split;
        }
        analyser
    }

    fn list_hands(&mut self, root: Counts) {
        let total = (0..10).fold(Total::default(), |total, card| {
            (0..root[card]).fold(total, |total, _| total.with(card as u8 + 1))
        });
        let blank = Hand {
            cards: root,
            size: size(&root) as u8,
            total,
            next: [None; 10],
            stand: [0.0; 10],
            hit: [0.0; 10],
            double: [0.0; 10],
        };
        if !total.is_bust() && (0..10).all(|card| root[card] <= self.shoe[card]) {
            self.places.insert(root, 0);
            self.hands.push(blank.clone());
        }
        let mut at = 0;
        while let Some(&Hand { cards, size, total, .. }) = self.hands.get(at) {
            for card in (0..10).filter(|&card| {
                cards[card] < self.shoe[card] && !total.with(card as u8 + 1).is_bust()
            }) {
                let mut cards = cards;
                cards[card] += 1;
                let place = *self.places.entry(cards).or_insert_with(|| {
                    self.hands.push(Hand {
                        cards,
                        size: size + 1,
                        total: total.with(card as u8 + 1),
                        ..blank
                    });
                    self.hands.len() as u16 - 1
                });
                self.hands[at].next[card] = Some(place);
            }
            at += 1;
        }
    }

    /// The shoe without a hand, and without `extra` more of the card `pair`.
    fn left(&self, hand: &Hand, pair: usize, extra: u8) -> Counts {
        from_fn(|card| {
            self.shoe[card].saturating_sub(hand.cards[card] + if card == pair { extra } else { 0 })
        })
    }

    /// What one split hand is worth with `extra` other pair cards out: first with any second
    /// card, then counting only second cards that are not another of the pair.
    fn split_hand(&self, start: usize, pair: usize, extra: u8) -> [ByUp; 2] {
        let hands = &self.hands;
        let action = |hand: &Hand, up: usize| match () {
            () if pair == 0 => Move::Stand,
            () if self.house.double_after_split
                && hand.double[up] > hand.stand[up].max(hand.hit[up])
                && hand.total.best() < 21 =>
            {
                Move::Double
            }
            () if hand.hits(up) => Move::Hit,
            () => Move::Stand,
        };
        let ups_where = |hand: &Hand, wanted: Move| {
            (0..10).filter(|&up| action(hand, up) == wanted).map(|up| 1 << up).sum::<u16>()
        };
        // Only hands that some up card leads to stand on need the dealer's odds.
        let (mut reached, mut stood) = (vec![0_u16; hands.len()], vec![false; hands.len()]);
        hands[start].following().for_each(|next| reached[next] = u16::MAX);
        for (at, hand) in hands.iter().enumerate() {
            if reached[at] != 0 {
                let [stands, hits, doubles] = [Move::Stand, Move::Hit, Move::Double]
                    .map(|wanted| reached[at] & ups_where(hand, wanted));
                stood[at] |= stands != 0;
                hand.following().for_each(|next| {
                    (reached[next], stood[next]) =
                        (reached[next] | hits, stood[next] || doubles != 0)
                });
            }
        }
        let needed = || (0..hands.len()).filter(|&at| stood[at]);
        let questions: Vec<_> = needed()
            .map(|at| (hands[at].total.best(), self.left(&hands[at], pair, extra)))
            .collect();
        let (mut stand, mut value) = (vec![[0.0; 10]; hands.len()], vec![[0.0; 10]; hands.len()]);
        needed()
            .zip(DealerOdds::of(&self.house).stand(&questions))
            .for_each(|(at, answer)| stand[at] = answer);
        for (at, hand) in hands.iter().enumerate().rev().filter(|&(at, _)| reached[at] != 0) {
            let left = self.left(hand, pair, extra);
            let hit = hand.draw(&left, None, |next| value[next]);
            let double =
                if hand.size == 2 { hand.draw(&left, None, |next| stand[next]) } else { hit };
            value[at] = from_fn(|up| match action(hand, up) {
                Move::Hit => hit[up],
                Move::Double => 2.0 * double[up],
                _ => stand[at][up],
            });
        }
        [None, Some(pair)].map(|skipped| {
            hands[start].draw(&self.left(&hands[start], pair, extra), skipped, |next| value[next])
        })
    }

    /// The value of splitting, and of splitting again whenever that is allowed.
    fn split(&self, pair: usize) -> Option<ByUp> {
        let start = usize::from(*self.places.get(&count(&[pair as u8 + 1])?)?);
        let most = if pair == 0 { 2 } else { self.house.split_hands };
        // With n more pair cards drawn: a hand's two values, each times the chance of those draws.
        let mut chance = [1.0; 10];
        let joint: Vec<[ByUp; 2]> = (0..=2 * (most - 2))
            .map(|drawn| {
                let values = self
                    .split_hand(start, pair, 1 + drawn)
                    .map(|value| from_fn(|up| value[up] * chance[up]));
                let copies = |up: usize| {
                    (f64::from(self.shoe[pair]) - f64::from(2 + drawn) - f64::from(up == pair))
                        .max(0.0)
                };
                chance = from_fn(|up| {
                    chance[up] * copies(up) / (size(&self.shoe) - f64::from(3 + drawn)).max(1.0)
                });
                values
            })
            .collect();
        Some(from_fn(|up| resplit(&|drawn, kind| joint[drawn][kind][up], most.into(), 0, 0)))
    }

    /// The values of a hand of card values, aces as 1. `None` if it is bust or cannot be dealt.
    pub fn values(&self, cards: &[u8], up: u8) -> Option<Values> {
        let (hand, up) = (
            &self.hands[usize::from(*self.places.get(&count(cards)?)?)],
            usize::from(up.checked_sub(1)?),
        );
        let left = self.left(hand, 0, 0);
        let chance = no_blackjack(&left)
            .get(up)
            .copied()
            .filter(|&chance| left[up] > 0 && chance > 0.0 && hand.size >= 2)?;
        let (open, two_cards) = (hand.total.best() < 21, hand.size == 2);
        let pair = hand.cards.iter().position(|&copies| copies == 2).filter(|_| two_cards);
        Some(Values {
            stand: if two_cards && !open {
                f64::from(self.house.blackjack_tenths()) / 10.0
            } else {
                hand.stand[up] / chance
            },
            hit: open.then(|| hand.hit[up] / chance),
            double: (open && two_cards).then(|| hand.double[up] / chance),
            split: pair.and_then(|pair| self.splits[pair]).map(|split| split[up] / chance),
            surrender: (open && two_cards && self.house.surrender).then_some(-0.5),
        })
    }

    /// The player's mean gain on a round, for a bet of 1, without insurance.
    pub fn overall(&self) -> f64 {
        let (cards, mut sum) = (size(&self.shoe), 0.0);
        for hand in self.hands.iter().filter(|hand| hand.size == 2) {
            let values: Vec<u8> = (0..10)
                .flat_map(|card| vec![card + 1; hand.cards[usize::from(card)].into()])
                .collect();
            let [a, b] = [0, 1].map(|nth| f64::from(self.shoe[usize::from(values[nth] - 1)]));
            let (ways, left) = (
                if values[0] == values[1] { a * (a - 1.0) } else { 2.0 * a * b },
                self.left(hand, 0, 0),
            );
            for (up, chance) in no_blackjack(&left).into_iter().enumerate() {
                let played =
                    self.values(&values, up as u8 + 1).map_or(0.0, |values| values.ranked()[0].1);
                let lost = if hand.total.best() == 21 { 0.0 } else { 1.0 - chance };
                sum += ways * f64::from(left[up]) * (chance * played - lost);
            }
        }
        sum / (cards * (cards - 1.0) * (cards - 2.0)).max(1.0)
    }
}

/// Sums over the second cards of split hands, dealt in order: `pairs` have been another of the
/// pair, and `others` have not. `joint(n, 0)` and `joint(n, 1)` are from `Analyser::split`.
fn resplit(joint: &impl Fn(usize, usize) -> f64, most: usize, pairs: usize, others: usize) -> f64 {
    /// A card that is not of the pair is any card, less one of the pair.
    fn given(
        joint: &impl Fn(usize, usize) -> f64,
        kind: usize,
        pairs: usize,
        others: usize,
    ) -> f64 {
        match others.checked_sub(1) {
            Some(fewer) => given(joint, kind, pairs, fewer) - given(joint, kind, pairs + 1, fewer),
            None => joint(pairs, kind),
        }
    }
    let hands = 2 + pairs;
    if hands < most && others < hands {
        return resplit(joint, most, pairs + 1, others) + resplit(joint, most, pairs, others + 1);
    }
    let dealt = if others > 0 { others as f64 * given(joint, 1, pairs, others - 1) } else { 0.0 };
    dealt
        + if others < hands {
            (hands - others) as f64 * given(joint, 0, pairs, others)
        } else {
            0.0
        }
}

impl Hand {
    fn following(&self) -> impl Iterator<Item = usize> {
        self.next.iter().flatten().map(|&next| next.into())
    }

    fn hits(&self, up: usize) -> bool {
        self.total.best() < 21 && self.hit[up] > self.stand[up]
    }

    /// The mean of `then` over the next card from `left`, leaving out the card `skipped`.
    fn draw(&self, left: &Counts, skipped: Option<usize>, then: impl Fn(usize) -> ByUp) -> ByUp {
        let (others, mut sum) = ((size(left) - 1.0).max(1.0), [0.0; 10]);
        for card in (0..10).filter(|&card| left[card] > 0 && Some(card) != skipped) {
            let mut after = *left;
            after[card] -= 1;
            let value = self.next[card].map_or_else(
                || no_blackjack(&after).map(|chance| -chance),
                |next| then(next.into()),
            );
            sum =
                from_fn(|up| sum[up] + value[up] * (f64::from(left[card]) - f64::from(up == card)));
        }
        sum.map(|sum| sum / others)
    }
}
