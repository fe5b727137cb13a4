//! The equilibrium of one round of the duel, by counterfactual regret minimisation (CFR+).

use std::array::from_fn;

use cabinet::{Game, Turn};

use super::round_tree::{Lanes, Link, Table, Tree};
use crate::engine::{Blackjack, Counts, Total};

/// Choices visited in all, which bounds the time: a big tree is walked fewer times.
const EFFORT: usize = 1_300_000;
const WALKS: std::ops::RangeInclusive<usize> = 9..=200;

/// Exact figures for a round, in wins less losses. Each pair is for moving first and second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Audit {
    /// What the best response to the expert gains. The game's value for the first to move lies
    /// between minus the second of these and the first, so their sum bounds either's excess.
    pub against_expert: [f64; 2],
    /// What the expert gains against "draw below 17".
    pub expert_against_easy: [f64; 2],
    /// What the best response to "draw below 17" gains.
    pub against_easy: [f64; 2],
}

/// A solved round.
pub struct Equilibrium {
    pub(super) tree: Tree,
    /// At each choice, how often to hit.
    pub(super) policy: Vec<Lanes>,
}

impl std::fmt::Debug for Equilibrium {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Equilibrium").field("start", &self.tree.start).finish_non_exhaustive()
    }
}

/// One side's part in a walk of the tree.
trait Walker {
    /// How often the other side hits, which `reach` weights.
    fn their_policy(&mut self, choice: usize, reach: &Lanes) -> Lanes;
    /// Our value, given that of each choice.
    fn decide(&mut self, choice: usize, stand: Lanes, hit: Lanes) -> Lanes;
}

fn mix(stand: Lanes, hit: Lanes, policy: Lanes) -> Lanes {
    from_fn(|lane| stand[lane] + (hit[lane] - stand[lane]) * policy[lane])
}

/// The value to `side` of each of its face-down cards, with the other's weighted by `reach`.
fn walk(tree: &Tree, link: Link, side: u8, reach: &Lanes, walker: &mut impl Walker) -> Lanes {
    let sum = |a: Lanes, b: Lanes| from_fn(|lane| a[lane] + b[lane]);
    match link {
        Link::Ending(at) => {
            let rows = tree.payoffs[usize::from(side)][at as usize].iter().zip(reach);
            rows.fold([0.0; 12], |value, (row, weight)| {
                from_fn(|lane| value[lane] + row[lane] * weight)
            })
        }
        Link::Draw(first, count) => {
            let draws = tree.draws[first as usize..][..count.into()].iter();
            draws.fold([0.0; 12], |value, &next| sum(value, walk(tree, next, side, reach, walker)))
        }
        Link::Choice(at) => {
            let choice = &tree.choices[at as usize];
            if choice.side == side {
                let stand = walk(tree, choice.stand, side, reach, walker);
                let hit = walk(tree, choice.hit, side, reach, walker);
                return walker.decide(at as usize, stand, hit);
            }
            let policy = walker.their_policy(at as usize, reach);
            let hitting: Lanes = from_fn(|lane| reach[lane] * policy[lane]);
            let mut follow = |link, reach: Lanes| {
                if reach[..10].iter().any(|&weight| weight > 0.0) {
                    walk(tree, link, side, &reach, walker)
                } else {
                    [0.0; 12]
                }
            };
            sum(
                follow(choice.stand, from_fn(|lane| reach[lane] - hitting[lane])),
                follow(choice.hit, hitting),
            )
        }
    }
}

/// For each face-down card, 1 if the whole hand passes `test`.
fn lanes_where(tree: &Tree, choice: usize, test: impl Fn(Total) -> bool) -> Lanes {
    let table = Table { totals: [tree.choices[choice].total; 2], ..tree.start };
    from_fn(|lane| f32::from(test(table.total(0, lane))))
}

fn below_17(tree: &Tree) -> Vec<Lanes> {
    (0..tree.choices.len()).map(|at| lanes_where(tree, at, |total| total.best() < 17)).collect()
}

#[derive(Clone, Default)]
struct Regrets {
    may_hit: Lanes,
    policy: Lanes,
    stand: Lanes,
    hit: Lanes,
    hits: Lanes,
    visits: Lanes,
}

struct Learner {
    regrets: Vec<Regrets>,
    /// Later walks count for more in the average.
    weight: f32,
}

impl Walker for Learner {
    fn their_policy(&mut self, choice: usize, reach: &Lanes) -> Lanes {
        let node = &mut self.regrets[choice];
        node.visits = from_fn(|lane| node.visits[lane] + reach[lane] * self.weight);
        node.hits = from_fn(|lane| node.hits[lane] + reach[lane] * self.weight * node.policy[lane]);
        node.policy
    }

    fn decide(&mut self, choice: usize, stand: Lanes, hit: Lanes) -> Lanes {
        let node = &mut self.regrets[choice];
        let value = mix(stand, hit, node.policy);
        let floor = |regret: f32| if regret > 0.0 { regret } else { 0.0 };
        node.stand = from_fn(|lane| floor(node.stand[lane] + stand[lane] - value[lane]));
        node.hit =
            from_fn(|lane| floor(node.hit[lane] + hit[lane] - value[lane]) * node.may_hit[lane]);
        // Predictive CFR+: play as if the next walk will bring the same regrets again.
        node.policy = from_fn(|lane| {
            let hit = floor(node.hit[lane] + hit[lane] - value[lane]) * node.may_hit[lane];
            let both = hit + floor(node.stand[lane] + stand[lane] - value[lane]);
            if both > 0.0 { hit / both } else { node.policy[lane] }
        });
        value
    }
}

/// Fixed play by the other side, against fixed play or the best response.
struct Match<'a> {
    tree: &'a Tree,
    ours: Option<&'a [Lanes]>,
    theirs: &'a [Lanes],
}

impl Walker for Match<'_> {
    fn their_policy(&mut self, choice: usize, _: &Lanes) -> Lanes {
        self.theirs[choice]
    }

    fn decide(&mut self, choice: usize, stand: Lanes, hit: Lanes) -> Lanes {
        let best = || {
            let may_hit = lanes_where(self.tree, choice, |total| !total.is_bust());
            from_fn(|lane| may_hit[lane] * f32::from(hit[lane] > stand[lane]))
        };
        mix(stand, hit, self.ours.map_or_else(best, |policy| policy[choice]))
    }
}

/// The round's table before any draw, and each side's draws since, as indexes.
pub(super) fn opening(game: &Blackjack) -> Option<(Table, [Vec<usize>; 2])> {
    let (Blackjack::Duel(duel), Turn::Seat(_)) = (game, game.turn()) else { return None };
    let (round, hidden) = (duel.round(), !duel.is_face_up());
    let mut table =
        Table { deck: game.unseen(), totals: [Total::default(); 2], draws_left: [3; 2], hidden };
    let draws = [0, 1].map(|side| {
        let mut draws = Vec::new();
        for (nth, card) in round.hand(round.first() ^ side).cards().iter().enumerate() {
            match (nth, card.value()) {
                (_, 0) => {}
                (0, value) if hidden => table.deck[usize::from(value - 1)] += 1,
                (0 | 1, value) => {
                    table.totals[usize::from(side)] = table.totals[usize::from(side)].with(value)
                }
                (_, value) => {
                    table.deck[usize::from(value - 1)] += 1;
                    draws.push(usize::from(value - 1));
                }
            }
        }
        draws
    });
    Some((table, draws))
}

impl Equilibrium {
    /// Solves the round that is in play; `None` unless a seat of a duel is on turn.
    pub fn of(game: &Blackjack) -> Option<Self> {
        opening(game).map(|(table, _)| Self::solve(table))
    }

    pub(super) fn covers(&self, game: &Blackjack) -> bool {
        opening(game).is_some_and(|(table, _)| table == self.tree.start)
    }

    fn solve(start: Table) -> Self {
        let tree = Tree::new(start);
        let node = |(at, policy)| Regrets {
            may_hit: lanes_where(&tree, at, |total| !total.is_bust()),
            policy,
            ..Regrets::default()
        };
        let mut learner = Learner {
            regrets: below_17(&tree).into_iter().enumerate().map(node).collect(),
            weight: 0.0,
        };
        for walks in 0..(EFFORT / tree.choices.len().max(1)).clamp(*WALKS.start(), *WALKS.end()) {
            learner.weight = (walks * walks) as f32;
            (0..2).for_each(|side| _ = walk(&tree, tree.root, side, &[1.0; 12], &mut learner));
        }
        let average = |node: &Regrets| {
            from_fn(|lane| {
                if node.visits[lane] > 0.0 {
                    node.hits[lane] / node.visits[lane]
                } else {
                    node.policy[lane]
                }
            })
        };
        Self { policy: learner.regrets.iter().map(average).collect(), tree }
    }

    /// Solves every pair of face-up cards that `deck` can deal, and walks each tree exactly.
    /// `None` if `deck` is not ten or more cards of one pack.
    pub fn audit(deck: Counts) -> Option<Audit> {
        let of_one_pack =
            deck.iter().enumerate().all(|(card, &copies)| copies <= if card == 9 { 16 } else { 4 });
        let undealt =
            Table { deck, totals: [Total::default(); 2], draws_left: [4; 2], hidden: true };
        (of_one_pack && undealt.size() >= 10.0).then_some(())?;
        let mut audit = Audit::default();
        for (_, first_odds, half_dealt) in undealt.draws(0) {
            for (_, second_odds, table) in half_dealt.draws(1) {
                let Self { tree, policy } = &Self::solve(table);
                let (easy, chance) = (below_17(tree), f64::from(first_odds * second_odds));
                for side in 0..2 {
                    let gain = |ours, theirs| {
                        let value = walk(
                            tree,
                            tree.root,
                            side as u8,
                            &[1.0; 12],
                            &mut Match { tree, ours, theirs },
                        );
                        chance * value.into_iter().map(f64::from).sum::<f64>()
                    };
                    audit.against_expert[side] += gain(None, policy);
                    audit.expert_against_easy[side] += gain(Some(policy), &easy);
                    audit.against_easy[side] += gain(None, &easy);
                }
            }
        }
        Some(audit)
    }
}
