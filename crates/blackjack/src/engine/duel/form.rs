//! A duel as `serde` writes it. Its hands tell its whole story, so one that is read is played again.

use cabinet::serial::Impossible;
use cabinet::{Seat, Turn};
use serde::{Deserialize, Serialize};

use super::contest::Duel;
use super::round::{Round, seat_index};
use crate::engine::card::Card;
use crate::engine::moves::Move;

cabinet::serde_by_form!(Duel, Form);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    computers: [bool; 2],
    rounds: Vec<RoundForm>,
    mover: Seat,
    card_due: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoundForm {
    first: Seat,
    hands: [Vec<Card>; 2],
    done: [bool; 2],
}

impl From<&Duel> for Form {
    fn from(duel: &Duel) -> Self {
        let round_form = |round: &Round| RoundForm {
            first: round.first(),
            hands: [0, 1].map(|seat| round.hand(seat).cards().to_vec()),
            done: [0, 1].map(|seat| round.is_done(seat)),
        };
        Self {
            computers: [0, 1].map(|seat| duel.is_computer(seat)),
            rounds: duel.rounds().iter().map(round_form).collect(),
            mover: duel.mover(),
            card_due: duel.is_card_due(),
        }
    }
}

impl TryFrom<Form> for Duel {
    type Error = Impossible;

    fn try_from(form: Form) -> Result<Self, Impossible> {
        let as_written = |duel: Self| {
            let views = [Some(0), Some(1), None].map(|viewer| {
                let mut view = duel.clone();
                view.conceal(viewer);
                view
            });
            [duel].into_iter().chain(views).find(|view| Form::from(view) == form)
        };
        [[0, 1], [1, 0]]
            .into_iter()
            .find_map(|seats| as_written(form.with_stand_ins(seats).replay()?))
            .ok_or(Impossible::new("no course of play gives these hands and this turn"))
    }
}

impl Form {
    /// Puts the lowest unseen cards in place of those that are face down, for these seats in turn.
    /// A lower card allows every choice that a higher one does.
    fn with_stand_ins(&self, seats: [usize; 2]) -> Self {
        let seen = || self.rounds.iter().flat_map(|round| round.hands.iter().flatten());
        let mut unseen = Card::deck().filter(|card| !seen().any(|other| other == card));
        let mut form = self.clone();
        for seat in seats {
            let first_card = form.rounds.last_mut().and_then(|round| round.hands[seat].first_mut());
            if let Some(hidden) = first_card.filter(|card| **card == Card::FACE_DOWN) {
                *hidden = unseen.next().unwrap_or(Card::FACE_DOWN);
            }
        }
        form
    }

    fn replay(&self) -> Option<Duel> {
        let mut duel = Duel::between(self.computers);
        while Self::from(&duel) != *self {
            match duel.turn() {
                Turn::Chance => duel.deal(self.next_deal(&duel)?).ok()?,
                Turn::Seat(seat) => {
                    let choice = self.next_choice(&duel, seat)?;
                    duel.allows(seat, choice).ok()?;
                    duel.choose(choice);
                }
                Turn::Over => return None,
            }
        }
        Some(duel)
    }

    fn next_deal(&self, duel: &Duel) -> Option<Move> {
        let Some(round) = duel.rounds().last() else {
            return Some(Move::First(self.rounds.first()?.first));
        };
        let started = duel.rounds().len();
        let (index, dealt) = if round.is_over() {
            (started, 0)
        } else {
            (started - 1, round.hand(duel.mover()).size())
        };
        let hand = &self.rounds.get(index)?.hands[seat_index(duel.mover())];
        hand.get(usize::from(dealt)).copied().map(Move::Card)
    }

    fn next_choice(&self, duel: &Duel, seat: Seat) -> Option<Move> {
        let round = self.rounds.get(duel.rounds().len() - 1)?;
        let has_every_card = round.hands[seat_index(seat)] == duel.round().hand(seat).cards();
        let stands = has_every_card && round.done[seat_index(seat)];
        Some(if stands { Move::Stand } else { Move::Hit })
    }
}
