//! What standing is worth against every up card at once.
//!
//! Against a hand that the dealer has finished, it is worth 1, 0 or -1. Against any other, it is the
//! mean over the next card. So one pass from the dealer's largest hands to the smallest ends with
//! the ten up cards.
//!
//! Most of the analyser's time goes here, so 16 of the player's hands are worked on together, one
//! in each lane of a vector. Their totals are of one class, so the cards that end the dealer's hand
//! are summed once for all the dealer's hands of a total, and each then takes off those that it holds.

use std::array::from_fn;

use pulp::{Arch, Simd, WithSimd};

use super::dealer_hands::{CLASSES, DealerHands, MOST_CARDS, class_of};
use super::shoe::{ByUpCard, ZEROS, chance_of_no_blackjack};
use crate::engine::counts::{self, CARD_VALUES, Counts};
use crate::engine::house::House;

const LANES: usize = 16;

/// One number for each hand of a batch. No register's worth crosses a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

/// A hand that the player stands on.
pub(super) struct Standing {
    pub(super) total: u8,
    /// What is left to draw from, with the up card still in it.
    pub(super) shoe: Counts,
}

/// The value of each hand, times the chance that it is played.
pub(super) fn values_of_standing(house: &House, hands: &[Standing]) -> Vec<ByUpCard> {
    let dealer = DealerHands::under(house);
    let mut pass = BackwardPass {
        dealer,
        by_payoffs: vec![Lanes::ZERO; dealer.payoffs.len()],
        by_dealer_hand: vec![Lanes::ZERO; dealer.hands.len()],
    };
    let mut values = vec![ZEROS; hands.len()];
    for class in 0..CLASSES {
        let mut members: Vec<_> = (hands.iter().zip(&mut values))
            .filter(|(hand, _)| class_of(hand.total) == class)
            .map(|(hand, value)| Member { shoe: hand.shoe, value })
            .collect();
        for members in members.chunks_mut(LANES) {
            Arch::new().dispatch(Batch { pass: &mut pass, class, members });
        }
    }
    if !house.hole_card {
        for (value, hand) in values.iter_mut().zip(hands) {
            let blackjack = chance_of_no_blackjack(&hand.shoe).map(|chance| 1.0 - chance);
            *value = from_fn(|up| value[up] - blackjack[up]);
        }
    }
    values
}

/// One hand of a batch, and where its value goes.
struct Member<'a> {
    shoe: Counts,
    value: &'a mut ByUpCard,
}

/// The tables of the pass, which one batch after another fills.
struct BackwardPass {
    dealer: &'static DealerHands,
    /// The sum of each table of payoffs over all the cards of the shoe.
    by_payoffs: Vec<Lanes>,
    by_dealer_hand: Vec<Lanes>,
}

struct Batch<'a, 'b> {
    pass: &'a mut BackwardPass,
    class: usize,
    members: &'a mut [Member<'b>],
}

// Everything below is inlined, so that it is compiled for the instruction set that `dispatch` picks.
impl WithSimd for Batch<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let mut copies = [Lanes::ZERO; CARD_VALUES];
        let mut shoe_sizes = Lanes::ZERO;
        for (lane, member) in self.members.iter().enumerate() {
            for (copies, in_shoe) in copies.iter_mut().zip(member.shoe) {
                copies.0[lane] = in_shoe.into();
            }
            shoe_sizes.0[lane] = counts::size(&member.shoe).into();
        }
        self.pass.sum_payoffs(simd, self.class, &copies);
        self.pass.value_dealer_hands(simd, self.class, &copies, shoe_sizes);
        for (lane, member) in self.members.iter_mut().enumerate() {
            for up in (0..CARD_VALUES).filter(|&up| member.shoe[up] > 0) {
                member.value[up] = self.pass.by_dealer_hand[up].0[lane];
            }
        }
    }
}

impl BackwardPass {
    #[inline(always)]
    fn sum_payoffs<S: Simd>(&mut self, simd: S, class: usize, copies: &[Lanes; CARD_VALUES]) {
        for (place, payoffs) in self.dealer.payoffs.iter().enumerate() {
            let mut sum = Lanes::ZERO;
            for (copies, payoff) in copies.iter().zip(payoffs[class]) {
                sum.add_product(simd, copies, &Lanes([payoff.into(); LANES]));
            }
            self.by_payoffs[place] = sum;
        }
    }

    #[inline(always)]
    fn value_dealer_hands<S: Simd>(
        &mut self,
        simd: S,
        class: usize,
        copies: &[Lanes; CARD_VALUES],
        shoe_sizes: Lanes,
    ) {
        let mut chance_of_each_card = [Lanes::ZERO; MOST_CARDS + 1];
        for (drawn, chance) in chance_of_each_card.iter_mut().enumerate() {
            *chance = shoe_sizes.map(|size| 1.0 / (size - drawn as f64).max(1.0));
        }
        let by_hand = &mut self.by_dealer_hand[..];
        for (place, hand) in self.dealer.hands.iter().enumerate().rev() {
            let held = f64::from(hand.payoff_of_held[class]);
            let mut sum =
                self.by_payoffs[usize::from(hand.payoffs_place)].map(|payoff| payoff - held);
            for draw in &hand.draws {
                let left = copies[usize::from(draw.card)].map(|all| all - f64::from(draw.held));
                sum.add_product(simd, &left, &by_hand[usize::from(draw.next)]);
            }
            let mut mean = Lanes::ZERO;
            mean.add_product(simd, &sum, &chance_of_each_card[usize::from(hand.size)]);
            by_hand[place] = mean;
        }
    }
}

impl Lanes {
    const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    fn map(mut self, change: impl Fn(f64) -> f64) -> Self {
        for lane in &mut self.0 {
            *lane = change(*lane);
        }
        self
    }

    /// It uses no fused multiply-add, so that every processor gives the same bits.
    #[inline(always)]
    fn add_product<S: Simd>(&mut self, simd: S, left: &Self, right: &Self) {
        // Every register's width divides `LANES`, so no lane is left over.
        let (sums, _) = S::as_mut_simd_f64s(&mut self.0);
        let (left, _) = S::as_simd_f64s(&left.0);
        let (right, _) = S::as_simd_f64s(&right.0);
        for ((sum, &left), &right) in sums.iter_mut().zip(left).zip(right) {
            *sum = simd.add_f64s(*sum, simd.mul_f64s(left, right));
        }
    }
}
