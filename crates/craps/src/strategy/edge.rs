//! House edges, found by putting each bet on a [`Rail`] and rolling all 36 ways until it settles.
//!
//! A bet and what the dice have done so far make a state, and a state's value is the mean over its
//! 36 rolls. Rolls can lead back to a state that is still being worked out, so a value is kept as a
//! gain plus shares of such unknown values. When the search returns to a state, its own share is
//! solved for and drops out. That is Gaussian elimination, done only on the states that are reached.

use std::cell::RefCell;
use std::collections::HashMap;

use num_rational::BigRational;
use num_traits::{FromPrimitive, Num};

use crate::engine::casino::progress::Progress;
use crate::engine::casino::{Bet, House, Outcome, Rail};

/// Every payout and fee of this stake is a whole number of dollars.
const STAKE: u32 = 1200;

/// An exact fraction of what is staked. It prints as `7/495`, or `0`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge(BigRational);

impl Edge {
    /// The edge on a bet, for each time it is settled. A push counts, and so does a fee up front.
    /// It is `None` for a bet that the table does not have.
    pub fn of(house: House, bet: Bet) -> Option<Self> {
        derive(house, bet).map(Self)
    }
}

impl std::fmt::Display for Edge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        hal::pad(f, |f| write!(f, "{}", self.0))
    }
}

/// The same in floating point. Each is derived once, so it can be asked for in every frame of a
/// screen, and for every move of a review.
pub fn edge(house: House, bet: Bet) -> Option<f64> {
    thread_local! {
        static KNOWN: RefCell<HashMap<(House, Bet), Option<f64>>> = RefCell::default();
    }
    let work_out =
        || derive(house, bet).map(|edge: f64| if edge.abs() < 1e-12 { 0.0 } else { edge });
    KNOWN.with_borrow_mut(|known| *known.entry((house, bet)).or_insert_with(work_out))
}

fn derive<N: Num + FromPrimitive + Clone>(house: House, bet: Bet) -> Option<N> {
    if !house.has_spot(bet) {
        return None;
    }
    // Most bets need a point to be made or to work, and any point will do.
    let point = (!matches!(bet, Bet::Pass | Bet::DontPass | Bet::Fire)).then_some(4);
    let start = State { bet, progress: Progress { point, ..Progress::default() } };
    let mut chain = Chain::<N> { house, solved: HashMap::new(), path: Vec::new() };
    let staked = chain.rail(start).worth();
    let gain = chain.value(start)?.gain;
    (staked > 0).then_some((N::zero() - gain) / N::from_i64(staked.max(1))?)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    bet: Bet,
    progress: Progress,
}

/// A mean gain, plus a share of the value of each state that is still being worked out.
struct Value<N> {
    gain: N,
    shares: HashMap<State, N>,
}

struct Chain<N> {
    house: House,
    solved: HashMap<State, N>,
    /// The states that are still being worked out.
    path: Vec<State>,
}

impl<N: Num + FromPrimitive + Clone> Chain<N> {
    fn rail(&self, State { bet, progress }: State) -> Rail {
        let mut rail = Rail::new(self.house, 0);
        rail.progress = progress;
        rail.stack(bet, STAKE);
        rail
    }

    /// The gain summed over the rolls that settle the bet, and where the others lead.
    fn step(&self, state: State) -> Option<(i64, HashMap<State, i64>)> {
        let mut gains = 0;
        let mut onward = HashMap::new();
        for roll in 0..36 {
            let mut rail = self.rail(state);
            let mut bet = state.bet;
            let mut gain = None;
            rail.roll([roll / 6 + 1, roll % 6 + 1], |_, _, outcome| match outcome {
                Outcome::Travelled(to) => bet = to,
                Outcome::Settled(won) => gain = Some(won),
                Outcome::Returned => {}
            })
            .ok()?;
            // Forgetting what this bet does not depend on keeps the states few, and the bet working.
            let progress = match bet {
                Bet::Pass | Bet::DontPass => Progress { point: rail.point(), ..state.progress },
                Bet::Fire => Progress { totals: 0, ..rail.progress },
                Bet::All | Bet::Tall | Bet::Small => {
                    Progress { totals: rail.progress.totals, ..state.progress }
                }
                _ => state.progress,
            };
            match gain {
                Some(gain) => gains += gain,
                None => *onward.entry(State { bet, progress }).or_default() += 1,
            }
        }
        Some((gains, onward))
    }

    fn value(&mut self, state: State) -> Option<Value<N>> {
        if let Some(gain) = self.solved.get(&state) {
            return Some(Value { gain: gain.clone(), shares: HashMap::new() });
        } else if self.path.contains(&state) {
            return Some(Value { gain: N::zero(), shares: [(state, N::one())].into() });
        }
        let (gains, onward) = self.step(state)?;
        let mut sum = Value { gain: N::from_i64(gains)?, shares: HashMap::new() };
        self.path.push(state);
        for (next, ways) in onward {
            let value = self.value(next)?;
            let ways = N::from_i64(ways)?;
            sum.gain = sum.gain + value.gain * ways.clone();
            for (open, share) in value.shares {
                let total = sum.shares.entry(open).or_insert_with(N::zero);
                *total = total.clone() + share * ways.clone();
            }
        }
        self.path.pop();
        // 36 v = rest + own v, so v = rest / (36 - own).
        let divisor = N::from_i64(36)? - sum.shares.remove(&state).unwrap_or_else(N::zero);
        if divisor.is_zero() {
            return None;
        }
        sum.gain = sum.gain / divisor.clone();
        for share in sum.shares.values_mut() {
            *share = share.clone() / divisor.clone();
        }
        if sum.shares.is_empty() {
            self.solved.insert(state, sum.gain.clone());
        }
        Some(sum)
    }
}
