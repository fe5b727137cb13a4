//! A round of the duel as both sides see it: the tree of face-up cards and choices.
//!
//! A side's face-down card is not in the tree. It is a lane of every vector that passes through,
//! so one walk serves all ten. Side 0 is the one that moves first.

use std::collections::HashMap;

use crate::engine::{Counts, Total};

/// One number for each face-down card, padded to a whole number of vector registers.
pub(super) type Lanes = [f32; 12];
/// For each face-down card of the other side, what an ending is worth with each of ours, times
/// its chance.
pub(super) type Payoff = [Lanes; 10];

/// What is on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Table {
    /// The cards that are not face up.
    pub(super) deck: Counts,
    /// Each side's face-up cards.
    pub(super) totals: [Total; 2],
    pub(super) draws_left: [u8; 2],
    /// False when there are no face-down cards, and only lane 0 is used.
    pub(super) hidden: bool,
}

impl Table {
    pub(super) fn total(&self, side: usize, lane: usize) -> Total {
        self.totals[side].with(if self.hidden { lane as u8 + 1 } else { 0 })
    }

    pub(super) fn size(&self) -> f32 {
        self.deck.iter().map(|&copies| f32::from(copies)).sum()
    }

    /// Each card that a side can draw, as its index, its chance and the table after it.
    pub(super) fn draws(self, side: usize) -> impl Iterator<Item = (usize, f32, Self)> {
        let size = self.size();
        (0..10).filter(move |&card| self.deck[card] > 0).map(move |card| {
            let mut next = self;
            next.deck[card] -= 1;
            next.totals[side] = self.totals[side].with(card as u8 + 1);
            next.draws_left[side] -= 1;
            (card, f32::from(self.deck[card]) / size, next)
        })
    }

    pub(super) fn standing(mut self, side: usize) -> Self {
        self.draws_left[side] = 0;
        self
    }

    /// Side 0's gain at a showdown, as `[side 1's lane][side 0's lane]`. Drawing the face-down
    /// cards last gives every deal the same chance as drawing them first.
    fn add_showdown(&self, chance: f32, payoff: &mut Payoff) {
        let standings = [0, 1]
            .map(|side| std::array::from_fn::<_, 10, _>(|lane| self.total(side, lane).standing()));
        let gain = |ours: usize, theirs: usize| {
            f32::from(standings[0][ours].cmp(&standings[1][theirs]) as i8)
        };
        if !self.hidden {
            return payoff[0][0] += chance * gain(0, 0);
        }
        let each_pair = chance / (self.size() * (self.size() - 1.0)).max(1.0);
        for (theirs, row) in payoff.iter_mut().enumerate() {
            for (ours, cell) in row.iter_mut().enumerate().take(10) {
                let pairs = f32::from(self.deck[theirs])
                    * (f32::from(self.deck[ours]) - f32::from(ours == theirs));
                *cell += each_pair * pairs * gain(ours, theirs);
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Link {
    Choice(u32),
    /// A showdown, or a last card and the showdown after it.
    Ending(u32),
    /// A range of `Tree::draws`, in the order of the cards.
    Draw(u32, u8),
}

pub(super) struct Choice {
    pub(super) side: u8,
    /// The side's face-up cards.
    pub(super) total: Total,
    pub(super) stand: Link,
    pub(super) hit: Link,
}

pub(super) struct Tree {
    pub(super) start: Table,
    pub(super) root: Link,
    pub(super) choices: Vec<Choice>,
    pub(super) draws: Vec<Link>,
    /// For each side, its own view of each ending.
    pub(super) payoffs: [Vec<Payoff>; 2],
    /// The same cards in another order have the same chance and ending, so those are shared.
    endings: HashMap<(Counts, [Total; 2], Option<u8>), u32>,
}

impl Tree {
    pub(super) fn new(start: Table) -> Self {
        let (choices, draws, payoffs, endings) = Default::default();
        let mut tree = Self { start, root: Link::Ending(0), choices, draws, payoffs, endings };
        tree.root = tree.grow(start, 0, 1.0);
        tree.endings = HashMap::new();
        tree
    }

    /// Who chooses next if it is `side`'s turn. A side whose face-up cards are bust, or with any
    /// face-down card would be, has no choice.
    pub(super) fn chooser(table: &Table, side: usize) -> Option<usize> {
        [side, side ^ 1]
            .into_iter()
            .find(|&side| table.draws_left[side] > 0 && !table.total(side, 0).is_bust())
    }

    fn grow(&mut self, table: Table, turn: usize, chance: f32) -> Link {
        let Some(side) = Self::chooser(&table, turn) else {
            return self.ending(table, None, chance);
        };
        let at = self.choices.len();
        self.choices.push(Choice {
            side: side as u8,
            total: table.totals[side],
            stand: self.root,
            hit: self.root,
        });
        self.choices[at].stand = self.grow(table.standing(side), side ^ 1, chance);
        self.choices[at].hit = if table.draws_left[side] == 1
            && Self::chooser(&table.standing(side), side).is_none()
        {
            self.ending(table, Some(side as u8), chance)
        } else {
            let (first, count) = (self.draws.len(), table.draws(side).count());
            self.draws.resize(first + count, self.root);
            for (nth, (_, odds, next)) in table.draws(side).enumerate() {
                self.draws[first + nth] = self.grow(next, side ^ 1, chance * odds);
            }
            Link::Draw(first as u32, count as u8)
        };
        Link::Choice(at as u32)
    }

    fn ending(&mut self, table: Table, last_draw: Option<u8>, chance: f32) -> Link {
        Link::Ending(*self.endings.entry((table.deck, table.totals, last_draw)).or_insert_with(
            || {
                let (mut first, mut second) = (Payoff::default(), Payoff::default());
                match last_draw {
                    Some(side) => table
                        .draws(side.into())
                        .for_each(|(_, odds, end)| end.add_showdown(chance * odds, &mut first)),
                    None => table.add_showdown(chance, &mut first),
                }
                (0..100)
                    .for_each(|cell| second[cell / 10][cell % 10] = -first[cell % 10][cell / 10]);
                self.payoffs[0].push(first);
                self.payoffs[1].push(second);
                self.payoffs[0].len() as u32 - 1
            },
        ))
    }

    /// Where drawing the card with index `card` leads; `None` if no choice follows.
    pub(super) fn after_draw(&self, hit: Link, deck: &Counts, card: usize) -> Option<Link> {
        let Link::Draw(first, _) = hit else { return None };
        self.draws
            .get(first as usize + deck[..card].iter().filter(|&&copies| copies > 0).count())
            .copied()
    }
}
