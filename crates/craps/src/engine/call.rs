//! What a roll of two dice means.

use super::refusal::Refusal;

/// What a roll does to the shooter's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Call {
    /// A winner on the come-out.
    Natural,
    /// A loser on the come-out.
    Craps,
    /// The point is set.
    Point,
    /// Neither the point nor a seven.
    Neither,
    /// The point is made.
    Made,
    /// A seven before the point.
    SevenOut,
}

impl Call {
    /// What `total` does while `point` stands. In a `crapless` game every total but 7 is a point.
    pub fn of(point: Option<u8>, total: u8, crapless: bool) -> Self {
        match (point, total) {
            (None, 7) => Self::Natural,
            (None, 11) if !crapless => Self::Natural,
            (None, 2 | 3 | 12) if !crapless => Self::Craps,
            (None, _) => Self::Point,
            (Some(_), 7) => Self::SevenOut,
            (Some(point), _) if point == total => Self::Made,
            (Some(_), _) => Self::Neither,
        }
    }

    /// Whether the shooter has won, if the round is over.
    pub fn shooter_wins(self) -> Option<bool> {
        match self {
            Self::Natural | Self::Made => Some(true),
            Self::Craps | Self::SevenOut => Some(false),
            Self::Point | Self::Neither => None,
        }
    }

    /// The point that stands after this call, which was for `total` while `point` stood.
    pub(super) fn point_after(self, point: Option<u8>, total: u8) -> Option<u8> {
        if self == Self::Point { Some(total) } else { point.filter(|_| self == Self::Neither) }
    }
}

/// How many ways two dice can land.
pub(crate) const ROLLS: u32 = 36;

/// How many of the 36 rolls make `total`.
pub(super) fn ways(total: u8) -> u32 {
    6_u8.saturating_sub(total.abs_diff(7)).into()
}

pub(super) fn total_of(dice: [u8; 2]) -> Result<u8, Refusal> {
    match dice {
        [a @ 1..=6, b @ 1..=6] => Ok(a + b),
        _ => Err(Refusal::ImpossibleDice),
    }
}
