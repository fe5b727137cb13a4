//! One operation.

use super::commands::Command;
use super::functions::{NumberFunction, TextFunction, UserCall, ValueFunction};
use super::labels::Label;
use crate::memory::{ArrayId, Operand, Place, Slot};
use crate::number::Relation;

/// The common work on integers and singles has operations of its own. The rest is boxed, so that
/// an operation stays at 16 bytes.
#[derive(Debug)]
#[repr(u8)]
pub(crate) enum Op {
    Add {
        to: Slot,
        left: Slot,
        right: Slot,
    },
    Subtract {
        to: Slot,
        left: Slot,
        right: Slot,
    },
    Multiply {
        to: Slot,
        left: Slot,
        right: Slot,
    },
    Divide {
        to: Slot,
        left: Slot,
        right: Slot,
    },
    And {
        to: Slot,
        left: Slot,
        right: Slot,
    },
    Or {
        to: Slot,
        left: Slot,
        right: Slot,
    },
    /// Gives -1 for true, and 0 for false.
    Compare {
        relation: Relation,
        to: Slot,
        left: Slot,
        right: Slot,
    },
    Negate {
        to: Slot,
        from: Slot,
    },
    Floor {
        to: Slot,
        from: Slot,
    },
    /// To an integer.
    Round {
        to: Slot,
        from: Slot,
    },
    Copy {
        to: Slot,
        from: Slot,
    },
    /// From an array with one subscript, to which `addend` is added, as in `A(I+1)`.
    GetElement {
        addend: i16,
        to: Slot,
        array: ArrayId,
        subscript: Slot,
    },
    SetElement {
        addend: i16,
        array: ArrayId,
        subscript: Slot,
        from: Slot,
    },

    Jump(Label),
    /// A comparison and a jump in one, like the next three.
    IfLess {
        left: Slot,
        right: Slot,
        target: Label,
    },
    IfAtMost {
        left: Slot,
        right: Slot,
        target: Label,
    },
    IfEqual {
        left: Slot,
        right: Slot,
        target: Label,
    },
    IfUnequal {
        left: Slot,
        right: Slot,
        target: Label,
    },
    Gosub {
        target: Label,
        back: Label,
    },
    Return,
    /// Steps the FOR loop that ends at this label.
    Next(Label),

    /// Gives an integer or a single.
    Number {
        to: Slot,
        function: Box<NumberFunction>,
    },
    /// Gives a string.
    Text {
        to: Slot,
        function: Box<TextFunction>,
    },
    /// Gives a double, or a value of any type.
    Value {
        to: Slot,
        function: Box<ValueFunction>,
    },
    /// A string that was made for this statement `is_spent`, and is handed over without a copy.
    AssignText {
        is_spent: bool,
        from: Slot,
        to: Box<Place>,
    },
    /// Adds one string to the end of a variable, as in `A$=A$+B$`.
    Append {
        to: Slot,
        from: Slot,
    },
    /// Starts a DEF FN.
    Call {
        to: Slot,
        call: Box<UserCall>,
    },
    /// Ends a DEF FN, with its value.
    EndCall(Box<Operand>),
    Command(Box<Command>),
}

impl Op {
    /// Whether it makes or assigns a string. Those come in runs, which the hot loop can do nothing with.
    #[inline(always)]
    pub(crate) fn is_about_text(&self) -> bool {
        matches!(self, Self::Text { .. } | Self::AssignText { .. } | Self::Append { .. })
    }
}

const _: () = assert!(size_of::<Op>() <= 16);
