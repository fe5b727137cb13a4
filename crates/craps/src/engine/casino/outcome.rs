use super::bet::Bet;

/// What a roll did to a bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It was settled for this gain, which is negative for a loss and 0 for a push.
    Settled(i64),
    /// Odds that were off came back, because their flat bet was settled.
    Returned,
    /// A come bet went to its number.
    Travelled(Bet),
}
