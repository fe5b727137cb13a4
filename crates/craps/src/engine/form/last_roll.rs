//! The latest roll, and the point that it left.

use cabinet::serial::{Impossible, ensure};

use crate::engine::call::{Call, total_of};

/// Checks that some point stood before the latest roll, with which it gives its call and `point`.
pub(super) fn check_last_roll(
    last_roll: Option<([u8; 2], Call)>,
    point: Option<u8>,
    crapless: bool,
) -> Result<(), Impossible> {
    let Some((dice, call)) = last_roll else {
        return ensure(point.is_none(), "there is a point before any roll");
    };
    let total = total_of(dice).map_err(|_| Impossible::new("a die must show 1 to 6"))?;
    let points = (2..=12).filter(|&number| Call::of(None, number, crapless) == Call::Point);
    let explains = |before| {
        Call::of(before, total, crapless) == call && call.point_after(before, total) == point
    };
    ensure(
        points.map(Some).chain([None]).any(explains),
        "the point does not follow from the latest roll",
    )
}
