//! The duel's `normal` player, which fits on an 8-bit chip. It counts the cards seen, supposes
//! that the other side draws below 17, and weighs the odds in whole numbers.

use cabinet::Seat;

use crate::engine::{Card, Counts, Round, Total};

/// The worth of a sure win.
const CERTAIN: u32 = 512;

struct Odds {
    unseen: Counts,
    cards: u8,
    /// First how likely each final standing of theirs is, and then what each of ours is worth.
    by_standing: [u32; 32],
}

pub(super) fn should_hit(round: &Round, seat: Seat, unseen: Counts) -> bool {
    let mut odds = Odds { unseen, cards: unseen.iter().sum::<u8>().max(1), by_standing: [0; 32] };
    let (theirs, ours) = (round.hand(seat ^ 1), round.hand(seat));
    let shown = theirs.cards();
    let draws = if round.is_done(seat ^ 1) { 0 } else { 5 - shown.len() as u8 };
    let before_last = shown.split_last().map_or(Total::default(), |(_, earlier)| {
        earlier.iter().fold(Total::default(), |total, card| total.with(card.value()))
    });
    if shown.first() == Some(&Card::FACE_DOWN) {
        for (copies, hole) in unseen.into_iter().zip(1..) {
            let total = theirs.total().with(hole);
            let drew_as_supposed = shown.len() == 2 || before_last.with(hole).best() < 17;
            let stood_as_supposed = draws > 0 || shown.len() == 5 || total.best() >= 17;
            odds.play_out(
                total,
                draws,
                u32::from(copies) * if drew_as_supposed && stood_as_supposed { 16 } else { 1 },
            );
        }
    } else {
        odds.play_out(theirs.total(), draws, 1);
    }
    let unit = odds.by_standing.iter().sum::<u32>() / CERTAIN + 1;
    let mut below = 0;
    for weight in &mut odds.by_standing {
        let here = *weight;
        *weight = (below + here / 2).checked_div(unit).unwrap_or(0);
        below += here;
    }
    odds.hit(ours.total(), 5 - ours.cards().len() as u8) > odds.stand(ours.total())
}

impl Odds {
    /// Spreads `weight` over the ways that their hand can end, each scaled as if all had `draws`.
    fn play_out(&mut self, total: Total, draws: u8, weight: u32) {
        if draws == 0 {
            self.by_standing[usize::from(total.standing() % 32)] += weight * 4;
        } else if total.best() >= 17 {
            self.play_out(total, draws - 1, weight * u32::from(self.cards));
        } else {
            for value in 1..=10 {
                self.play_out(
                    total.with(value),
                    draws - 1,
                    weight * u32::from(self.unseen[usize::from(value - 1)]),
                );
            }
        }
    }

    fn stand(&self, total: Total) -> u16 {
        self.by_standing[usize::from(total.standing() % 32)] as u16
    }

    fn hit(&self, total: Total, draws: u8) -> u16 {
        if draws == 0 || total.is_bust() {
            return 0;
        }
        let mut sum = 0;
        for (&copies, value) in self.unseen.iter().zip(1..) {
            let next = total.with(value);
            sum += u16::from(copies) * self.stand(next).max(self.hit(next, draws - 1));
        }
        sum.checked_div(self.cards.into()).unwrap_or(0)
    }
}
