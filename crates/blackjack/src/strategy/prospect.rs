//! What a solved round promises to the seat on turn.

use cabinet::{Game, Turn};

use super::equilibrium::{Equilibrium, opening};
use super::round_tree::{Link, Table};
use crate::engine::Blackjack;

/// The chances that follow from one choice, with both sides playing the equilibrium after it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// Of winning the round.
    pub win: f32,
    /// Of losing it.
    pub lose: f32,
    /// Of being bust straight after this choice.
    pub bust: f32,
}

impl Prospect {
    /// Wins less losses.
    pub fn value(&self) -> f32 {
        self.win - self.lose
    }

    fn add(&mut self, other: Self, weight: f32) {
        (self.win, self.lose) = (self.win + other.win * weight, self.lose + other.lose * weight);
    }
}

impl Equilibrium {
    /// For the seat on turn: the prospect of standing, that of hitting if it may, and how often
    /// the equilibrium hits.
    pub fn prospects(&self, game: &Blackjack) -> Option<(Prospect, Option<Prospect>, f32)> {
        let (Blackjack::Duel(duel), Turn::Seat(seat)) = (game, game.turn()) else { return None };
        let (mut table, draws) = opening(game).filter(|(table, _)| *table == self.tree.start)?;
        let us = usize::from(seat ^ duel.round().first());
        let ours = if table.hidden {
            usize::from(duel.round().hand(seat).cards().first()?.value().checked_sub(1)?)
        } else {
            0
        };
        // A floor keeps a belief about a player who has strayed from the equilibrium.
        let (mut link, mut draws, mut belief) =
            (self.tree.root, draws.map(Vec::into_iter), [1.0_f32; 10]);
        let at = loop {
            let Link::Choice(at) = link else { return Some((Prospect::default(), None, 0.0)) };
            let (choice, policy) = (&self.tree.choices[at as usize], &self.policy[at as usize]);
            let side = usize::from(choice.side);
            let drawn = draws[side].next();
            if side == us && drawn.is_none() {
                break at as usize;
            } else if side != us {
                for (lane, weight) in belief.iter_mut().enumerate() {
                    let possible = drawn.is_none() || !table.total(side, lane).is_bust();
                    *weight *= f32::from(possible)
                        * (1e-3 + if drawn.is_some() { policy[lane] } else { 1.0 - policy[lane] });
                }
            }
            (link, table) = match drawn {
                Some(card) => {
                    let next =
                        self.tree.after_draw(choice.hit, &table.deck, card).unwrap_or(choice.hit);
                    (next, table.draws(side).find(|draw| draw.0 == card)?.2)
                }
                None => (choice.stand, table.standing(side)),
            };
        };
        let (mut stand, mut hit, mut sum) = (Prospect::default(), Prospect::default(), 0.0);
        for (theirs, belief) in
            belief.into_iter().enumerate().take(if table.hidden { 10 } else { 1 })
        {
            let lanes = if us == 0 { [ours, theirs] } else { [theirs, ours] };
            let copies = if table.hidden {
                f32::from(table.deck[theirs]) - f32::from(theirs == ours)
            } else {
                1.0
            };
            let (weight, outlook) = (belief * copies, Outlook { solved: self, us, lanes });
            if weight > 0.0 {
                stand.add(outlook.from(self.tree.choices[at].stand, table.standing(us)), weight);
                hit.add(outlook.after_hit(at, table), weight);
                hit.bust += weight
                    * outlook
                        .draws(table, us)
                        .map(|(_, odds, next)| odds * f32::from(next.total(us, ours).is_bust()))
                        .sum::<f32>();
                sum += weight;
            }
        }
        let [stand, hit] = [stand, hit].map(|p| Prospect {
            win: p.win / sum,
            lose: p.lose / sum,
            bust: p.bust / sum,
        });
        let bust = table.total(us, ours).is_bust();
        Some((
            Prospect { bust: bust.into(), ..stand },
            Some(hit).filter(|_| !bust),
            self.policy[at][ours],
        ))
    }
}

/// The rest of a round with both face-down cards fixed.
struct Outlook<'a> {
    solved: &'a Equilibrium,
    us: usize,
    lanes: [usize; 2],
}

impl Outlook<'_> {
    fn draws(&self, table: Table, side: usize) -> impl Iterator<Item = (usize, f32, Table)> {
        let out = move |card: usize| {
            self.lanes.iter().filter(|&&lane| table.hidden && lane == card).count() as f32
        };
        let size = table.size() - if table.hidden { 2.0 } else { 0.0 };
        let draws = table.draws(side).map(move |(card, _, next)| {
            (card, (f32::from(table.deck[card]) - out(card)) / size, next)
        });
        draws.filter(|draw| draw.1 > 0.0)
    }

    fn after_hit(&self, at: usize, table: Table) -> Prospect {
        let (tree, mut prospect) = (&self.solved.tree, Prospect::default());
        let choice = &tree.choices[at];
        for (card, odds, next) in self.draws(table, choice.side.into()) {
            prospect.add(
                self.from(
                    tree.after_draw(choice.hit, &table.deck, card).unwrap_or(choice.hit),
                    next,
                ),
                odds,
            );
        }
        prospect
    }

    fn from(&self, link: Link, table: Table) -> Prospect {
        let Link::Choice(at) = link else {
            let [ours, theirs] =
                [self.us, self.us ^ 1].map(|side| table.total(side, self.lanes[side]).standing());
            return Prospect {
                win: (ours > theirs).into(),
                lose: (ours < theirs).into(),
                bust: 0.0,
            };
        };
        let (choice, mut prospect) = (&self.solved.tree.choices[at as usize], Prospect::default());
        let hits = self.solved.policy[at as usize][self.lanes[usize::from(choice.side)]];
        if hits > 1e-4 {
            prospect.add(self.after_hit(at as usize, table), hits);
        }
        if hits < 1.0 - 1e-4 {
            prospect.add(self.from(choice.stand, table.standing(choice.side.into())), 1.0 - hits);
        }
        prospect
    }
}
