//! What standing is worth against every up card at once.
//!
//! The dealer's chance of ending with some set of cards does not depend on their order, so the
//! 50,000 ways to play out come down to about 1,700 sets, each with a count of its orders for each
//! up card. Sets that begin alike share their products, and 32 hands are worked on together.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use crate::engine::{Counts, House, Total};

/// One value for each up card.
pub(super) type ByUp = [f64; 10];

const LANES: usize = 32;
type Lanes = [f64; LANES];
const LONGEST: usize = 14;

/// A card added to a set. Steps are in depth-first order.
struct Step {
    /// How many cards the set now has.
    size: u8,
    card: u8,
    /// How many of the same card came before it.
    repeat: u8,
    /// How the set ends the dealer's hand, from 0 for 17 to 5 for bust.
    ending: u8,
    /// How many entries of `orders` are this set's; none if it is only on the way to others.
    ups: u8,
}

pub(super) struct DealerOdds {
    steps: Vec<Step>,
    orders: Vec<(u8, f64)>,
}

impl DealerOdds {
    pub(super) fn of(house: &House) -> &'static Self {
        static BUILT: [OnceLock<DealerOdds>; 2] = [OnceLock::new(), OnceLock::new()];
        BUILT[usize::from(house.hits_soft_17)].get_or_init(|| Self::new(house))
    }

    fn new(house: &House) -> Self {
        // Sets as sorted cards, highest first, so that the map's order is depth-first.
        type Sets = BTreeMap<[u8; LONGEST], (Total, ByUp)>;
        let single = |up: usize| {
            (
                from_fn(|at| if at == 0 { up as u8 + 1 } else { 0 }),
                (Total::default().with(up as u8 + 1), from_fn(|card| f64::from(card == up))),
            )
        };
        let (mut drawing, mut ended): (Sets, _) = ((0..10).map(single).collect(), Sets::new());
        for size in 1..LONGEST {
            for (set, (total, orders)) in std::mem::take(&mut drawing) {
                for value in 1..=10 {
                    let (mut set, total) = (set, total.with(value));
                    set[size] = value;
                    set[..=size].sort_unstable_by(|a, b| b.cmp(a));
                    // Blackjack is left out, as the dealer has peeked.
                    if size > 1 || total.best() < 21 {
                        let sets = if house.dealer_hits(total) { &mut drawing } else { &mut ended };
                        let sum = &mut sets.entry(set).or_insert((total, [0.0; 10])).1;
                        *sum = from_fn(|up| sum[up] + orders[up]);
                    }
                }
            }
        }
        let (mut odds, mut previous) =
            (Self { steps: Vec::new(), orders: Vec::new() }, [0; LONGEST]);
        for (set, (total, orders)) in ended {
            let shared = set.iter().zip(&previous).take_while(|(a, b)| a == b).count();
            for at in (shared..LONGEST).take_while(|&at| set[at] > 0) {
                let repeat = set[..at].iter().filter(|&&value| value == set[at]).count() as u8;
                odds.steps.push(Step {
                    size: at as u8 + 1,
                    card: set[at] - 1,
                    repeat,
                    ending: 0,
                    ups: 0,
                });
            }
            let before = odds.orders.len();
            odds.orders.extend((0..).zip(orders).filter(|&(_, orders)| orders > 0.0));
            if let Some(last) = odds.steps.last_mut() {
                (last.ending, last.ups) =
                    (total.best().min(22) - 17, (odds.orders.len() - before) as u8);
            }
            previous = set;
        }
        odds
    }

    /// For each total and the shoe that is left with it, up card still in: the value of standing,
    /// times the chance that the dealer has no blackjack.
    pub(super) fn stand(&self, hands: &[(u8, Counts)]) -> Vec<ByUp> {
        hands
            .par_chunks(LANES)
            .flat_map_iter(|batch| self.stand_batch(batch).into_iter().take(batch.len()))
            .collect()
    }

    fn stand_batch(&self, batch: &[(u8, Counts)]) -> [ByUp; LANES] {
        let hand = |lane: usize| &batch[lane.min(batch.len() - 1)];
        let copies: [Lanes; 10] = from_fn(|card| from_fn(|lane| hand(lane).1[card].into()));
        let cards: Lanes = from_fn(|lane| copies.iter().map(|copies| copies[lane]).sum());
        let gains: [Lanes; 6] = from_fn(|end| {
            from_fn(|lane| {
                if end == 5 { 1.0 } else { f64::from(hand(lane).0.cmp(&(17 + end as u8)) as i8) }
            })
        });
        // By size and ending: the gain, over the number of ways to draw that many after the up card.
        let (mut scale, mut weights) = ([1.0; LANES], [[[0.0; LANES]; 6]; LONGEST + 1]);
        for (size, weights) in weights.iter_mut().enumerate().skip(2) {
            scale = from_fn(|lane| scale[lane] / (cards[lane] - (size - 1) as f64).max(1.0));
            *weights = gains.map(|gain| from_fn(|lane| gain[lane] * scale[lane]));
        }
        let sums = Arch::new().dispatch(Sum { odds: self, copies: &copies, weights: &weights });
        from_fn(|lane| from_fn(|up| sums[up][lane] / copies[up][lane].max(1.0)))
    }
}

/// For each up card, the sum over all sets of their orders, their ways and their weights.
struct Sum<'a> {
    odds: &'a DealerOdds,
    copies: &'a [Lanes; 10],
    weights: &'a [[Lanes; 6]; LONGEST + 1],
}

#[inline(always)]
fn zip<S: Simd>(mut a: Lanes, b: &Lanes, join: impl Fn(S::f64s, S::f64s) -> S::f64s) -> Lanes {
    for (a, &b) in S::as_mut_simd_f64s(&mut a).0.iter_mut().zip(S::as_simd_f64s(b).0) {
        *a = join(*a, b);
    }
    a
}

impl WithSimd for Sum<'_> {
    type Output = [Lanes; 10];

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        let (mut products, mut sums, mut orders) = (
            Aligned([[1.0; LANES]; LONGEST + 1]),
            Aligned([[0.0; LANES]; 10]),
            self.odds.orders.iter(),
        );
        for step in &self.odds.steps {
            let (size, repeat) = (usize::from(step.size), simd.splat_f64s(step.repeat.into()));
            let product = zip::<S>(
                products.0[size - 1],
                &self.copies[usize::from(step.card)],
                #[inline(always)]
                |ways, copies| simd.mul_f64s(ways, simd.sub_f64s(copies, repeat)),
            );
            products.0[size] = product;
            if step.ups == 0 {
                continue;
            }
            let term = zip::<S>(
                product,
                &self.weights[size][usize::from(step.ending)],
                #[inline(always)]
                |ways, weight| simd.mul_f64s(ways, weight),
            );
            for _ in 0..step.ups {
                let Some(&(up, count)) = orders.next() else { break };
                let (sum, count) = (&mut sums.0[usize::from(up)], simd.splat_f64s(count));
                *sum = zip::<S>(
                    *sum,
                    &term,
                    #[inline(always)]
                    |sum, term| simd.add_f64s(sum, simd.mul_f64s(term, count)),
                );
            }
        }
        sums.0
    }
}

/// Keeps a vector within one cache line.
#[repr(align(64))]
struct Aligned<T>(T);
