//! The GOSUBs and loops that are open.

use crate::code::Label;
use crate::error::{OUT_OF_MEMORY, RETURN_WITHOUT_GOSUB, Result, ensure};
use crate::memory::{CAPACITY, Operand, Slot};
use crate::number::Kind;

/// As many open calls or loops as GW-BASIC's memory could hold, at 7 bytes each.
pub(super) const DEEPEST: usize = CAPACITY / 7;

const _: () = assert!(DEEPEST <= u16::MAX as usize);

/// An open GOSUB.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub(super) back: Label,
    /// How many loops were open, so that RETURN can close any others.
    pub(super) open_loops: u16,
    /// The trap that made the call, if an event did.
    pub(super) trap: Option<u8>,
}

/// An open FOR or WHILE.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    /// What follows its NEXT or WEND, by which it is known.
    pub(super) exit: Label,
    pub(super) body: Label,
    pub(super) counter: Counter,
}

/// How a FOR counts. A WHILE has the default.
#[derive(Clone, Copy, Default)]
pub(super) struct Counter {
    pub(super) slot: Slot,
    pub(super) is_int: bool,
    pub(super) limit: f64,
    pub(super) step: f64,
    /// `direction` is the sign of the step, and `bound` the next number above `limit * direction`, so one
    /// comparison serves loops that go up or down. With both 0, every NEXT takes the general path.
    direction: f64,
    bound: f64,
}

/// With a smaller step, a count could be too near zero for a single to hold.
const SMALLEST_PLAIN_STEP: f64 = 1e-20;

impl Counter {
    pub(super) fn new(variable: Operand, limit: f64, step: f64) -> Self {
        let is_plain = step.abs() >= SMALLEST_PLAIN_STEP;
        let direction = if is_plain { step.signum() } else { 0.0 };
        let bound = if is_plain { (limit * direction).next_up() } else { 0.0 };
        Self {
            slot: variable.slot,
            is_int: variable.kind == Kind::Int,
            limit,
            step,
            direction,
            bound,
        }
    }

    /// Whether the loop surely goes on with a count that has just been stepped. It is then in range.
    #[inline(always)]
    pub(super) fn goes_on(&self, count: f64) -> bool {
        count * self.direction < self.bound
    }

    pub(super) fn has_finished(&self, count: f64) -> bool {
        if self.step == 0.0 { count == self.limit } else { (self.limit - count) * self.step < 0.0 }
    }
}

#[derive(Default)]
pub(crate) struct Stack {
    pub(super) calls: Vec<Call>,
    pub(super) loops: Vec<Loop>,
}

impl Stack {
    pub(super) fn push_call(&mut self, back: Label, trap: Option<u8>) -> Result<()> {
        ensure(self.calls.len() < DEEPEST, OUT_OF_MEMORY)?;
        self.calls.push(Call { back, open_loops: self.loops.len() as u16, trap });
        Ok(())
    }

    pub(super) fn pop_call(&mut self) -> Result<Call> {
        let call = self.calls.pop().ok_or(RETURN_WITHOUT_GOSUB)?;
        self.loops.truncate(call.open_loops as usize);
        Ok(call)
    }

    /// Closes this loop and those within it, if the current subroutine has it open.
    pub(super) fn close_loop(&mut self, exit: Label) {
        let first_own = self.calls.last().map_or(0, |call| call.open_loops as usize);
        let own_loops = self.loops.get(first_own..).unwrap_or_default();
        if let Some(index) = own_loops.iter().rposition(|open| open.exit == exit) {
            self.loops.truncate(first_own + index);
        }
    }

    /// Opens a loop, in place of any earlier run of it that was jumped out of.
    pub(super) fn open_loop(&mut self, new: Loop) -> Result<()> {
        self.close_loop(new.exit);
        ensure(self.loops.len() < DEEPEST, OUT_OF_MEMORY)?;
        self.loops.push(new);
        Ok(())
    }

    /// Finds an open loop, and closes any within it, which were jumped out of.
    pub(super) fn unwind_to_loop(&mut self, exit: Label) -> Option<Loop> {
        let index = self.loops.iter().rposition(|open| open.exit == exit)?;
        self.loops.truncate(index + 1);
        self.loops.last().copied()
    }

    /// Closes the loops that end at a place that is gone, and makes calls from one return to `instead`.
    pub(crate) fn forget_places(&mut self, is_gone: impl Fn(Label) -> bool, instead: Label) {
        for call in self.calls.iter_mut().filter(|call| is_gone(call.back)) {
            call.back = instead;
        }
        self.loops.retain(|open| !is_gone(open.exit));
    }

    pub(crate) fn relabel(&mut self, mut renew: impl FnMut(Label) -> Label) {
        for call in &mut self.calls {
            call.back = renew(call.back);
        }
        for open in &mut self.loops {
            open.exit = renew(open.exit);
            open.body = renew(open.body);
        }
    }
}
