//! Operations that give a value. Most are named for their keywords.

use super::graphics::ScreenQuery;
use super::hardware::Reading;
use crate::memory::{ArrayId, Operand, Place, Slot, TypedName};
use crate::number::{Arithmetic, Kind, Relation};
use crate::syntax::tree::Elementary;

/// One that gives an integer or a single.
#[derive(Debug)]
pub(crate) enum NumberFunction {
    Integer(IntegerOperator, Operand, Operand),
    Power {
        base: Operand,
        exponent: Operand,
    },
    CompareDoubles(Relation, Operand, Operand),
    CompareTexts(Relation, Operand, Operand),
    /// Where an element is in its array.
    Offset(ArrayId, Vec<Slot>),
    /// Rounds a double to a single.
    Narrow(Operand),
    Elementary(Elementary, Operand),
    Abs(Operand),
    Fix(Operand),
    Sgn(Operand),
    Rnd(Operand),
    Len(Operand),
    Asc(Operand),
    Instr {
        start: Operand,
        text: Operand,
        sought: Operand,
    },
    Query(Query),
    Reading(Reading),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum IntegerOperator {
    Divide,
    Modulo,
    Xor,
    Eqv,
    Imp,
}

/// A number that the interpreter or a device knows.
#[derive(Debug)]
pub(crate) enum Query {
    Err,
    Erl,
    Timer,
    Csrlin,
    Pos,
    Screen(ScreenQuery),
    Lpos(Operand),
    Play(Operand),
    Eof(Operand),
    Loc(Operand),
    Lof(Operand),
}

#[derive(Debug)]
pub(crate) enum TextFunction {
    Concatenate(Operand, Operand),
    Left { text: Operand, count: Operand },
    Right { text: Operand, count: Operand },
    Mid { text: Operand, start: Operand, count: Option<Operand> },
    Chr(Operand),
    Fresh(FreshText),
}

impl From<FreshText> for TextFunction {
    fn from(function: FreshText) -> Self {
        Self::Fresh(function)
    }
}

/// One that busy loops seldom use, and that makes a new string each time.
#[derive(Debug)]
pub(crate) enum FreshText {
    /// STRING$ and SPACE$. The filler is a code, or a string that begins with the character.
    Repeat {
        count: Operand,
        filler: Operand,
    },
    Str(Operand),
    Hex(Operand),
    Oct(Operand),
    ToBytes(Operand),
    /// The same for a number where it is stored, with any bytes that a zero hides.
    StoredBytes(Place),
    Date,
    Time,
    Environ(Operand),
    Inkey,
    Input {
        count: Operand,
        file: Option<Operand>,
    },
}

#[derive(Debug)]
pub(crate) enum ValueFunction {
    /// Of doubles.
    Arithmetic(Arithmetic, Operand, Operand),
    Val(Operand),
    Negate(Operand),
    Floor(Operand),
    Fix(Operand),
    Abs(Operand),
    Convert(Operand, Kind),
    FromBytes(Operand, Kind),
    Load(Place),
}

#[derive(Debug)]
pub(crate) struct UserCall {
    pub(crate) name: TypedName,
    pub(crate) arguments: Vec<Operand>,
}
