use super::category::Category;

/// A choice or a roll.
///
/// ```
/// use yacht::engine::Move;
///
/// assert_eq!("reroll 1 4".parse(), Ok(Move::Reroll(0b01001)));
/// assert_eq!(Move::Dice([3, 3, 5, 5, 6]).to_string(), "dice 3 3 5 5 6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Chance: all five dice as they lie after a roll, the kept ones included.
    Dice([u8; 5]),
    /// Rolls again the dice whose bits are set, with bit 0 on the left. With no bit set, it ends the rolling.
    Reroll(u8),
    /// Fills a box and ends the turn.
    Score(Category),
    /// Ends the turn with no points and no box used.
    GiveUp,
}
