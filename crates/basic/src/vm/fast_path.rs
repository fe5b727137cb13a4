//! The hot loop, for operations that need nothing but numbers.
//!
//! It borrows only what those use, and calls no function, so the processor can keep it all in
//! registers. An operation that might fail, warn or allocate is left undone, for the general path.

use std::hint::cold_path;
use std::ops::{Add, IndexMut, Mul, Sub};

use super::machine::Machine;
use super::stack::{Call, Counter, DEEPEST, Loop, Stack};
use crate::code::{Code, Label, Op};
use crate::memory::{Array, ArrayId, Slot, Window};
use crate::number::single;

/// Why the loop ended.
pub(super) enum Exit {
    /// The operation at this index has not been done.
    NeedsGeneralPath(usize),
    /// A jump that cannot be made here, for want of code or of fuel.
    Jump(Label),
}

enum Then {
    Continue,
    Jump(Label),
}

#[inline(always)]
fn jump_if(holds: bool, target: Label) -> Then {
    if holds { Then::Jump(target) } else { Then::Continue }
}

/// The slots of the integers and singles.
trait Numbers: IndexMut<usize, Output = f64> {
    fn place_of(slot: Slot) -> usize;
}

impl Numbers for Window {
    #[inline(always)]
    fn place_of(slot: Slot) -> usize {
        usize::from(slot as u16)
    }
}

/// For a huge program, which has more slots than a window holds.
impl Numbers for [f64] {
    #[inline(always)]
    fn place_of(slot: Slot) -> usize {
        slot as usize
    }
}

struct FastPath<'a, N: ?Sized> {
    numbers: &'a mut N,
    arrays: &'a mut [Array],
    base: isize,
    stack: &'a mut Stack,
    /// What the next NEXT will probably find in its counter. It is checked before it is trusted.
    latest_count: f64,
}

/// Runs operations from `index` for as long as it can.
#[inline(always)]
pub(super) fn run_fast_ops(machine: &mut Machine, code: &Code, index: usize) -> Exit {
    let Machine { memory, control, fuel, .. } = machine;
    memory.slots.pad_numbers();
    let numbers = &mut memory.slots.numbers[..];
    let arrays = &mut memory.arrays[..];
    let base = memory.base as isize;
    let stack = &mut control.stack;
    let latest_count = stack.loops.last().and_then(|open| numbers.get(open.counter.slot as usize));
    let latest_count = latest_count.copied().unwrap_or_default();
    match <&mut Window>::try_from(&mut *numbers) {
        Ok(numbers) => {
            FastPath { numbers, arrays, base, stack, latest_count }.run(code, index, fuel)
        }
        Err(_) => FastPath { numbers, arrays, base, stack, latest_count }.run(code, index, fuel),
    }
}

impl<N: Numbers + ?Sized> FastPath<'_, N> {
    #[inline(always)]
    fn run(mut self, code: &Code, index: usize, fuel: &mut u32) -> Exit {
        let ops = &code.ops[..];
        let mut rest = ops[index..].iter();
        let mut fuel_left = *fuel;
        let exit = loop {
            let Some(op) = rest.next() else { break Exit::NeedsGeneralPath(ops.len()) };
            match self.try_op(op) {
                None => break Exit::NeedsGeneralPath(ops.len() - rest.len() - 1),
                Some(Then::Continue) => {}
                Some(Then::Jump(label)) => {
                    fuel_left -= 1;
                    match code.labels.ops_from(label, ops) {
                        Some(from_label) if fuel_left > 0 => rest = from_label.iter(),
                        _ => break Exit::Jump(label),
                    }
                }
            }
        };
        *fuel = fuel_left;
        exit
    }

    #[inline(always)]
    fn get(&self, slot: Slot) -> f64 {
        self.numbers[N::place_of(slot)]
    }

    #[inline(always)]
    fn integer(&self, slot: Slot) -> i32 {
        single::nearest_integer(self.get(slot))
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, number: f64) {
        self.numbers[N::place_of(slot)] = number;
    }

    #[inline(always)]
    fn set_in_range(&mut self, slot: Slot, result: f64) -> Option<()> {
        single::if_in_range(result).map(|result| self.set(slot, result))
    }

    /// Takes the processor's `own` result if that will do, and otherwise the one `rounded` as GW-BASIC would.
    #[inline(always)]
    fn calculate(
        &mut self,
        to: Slot,
        left: Slot,
        right: Slot,
        own: impl Fn(f64, f64) -> f64,
        rounded: impl Fn(f64, f64) -> f64,
    ) -> Option<()> {
        let left = self.get(left);
        let right = self.get(right);
        let result = own(left, right);
        if single::is_finished(result) {
            self.set(to, result);
            return Some(());
        }
        self.set_in_range(to, rounded(left, right))
    }

    #[inline(always)]
    fn element(&mut self, array: ArrayId, subscript: Slot, addend: i16) -> Option<&mut f64> {
        let subscript = self.get(subscript);
        self.arrays[array as usize].quick_element(subscript, self.base - isize::from(addend))
    }

    /// Steps a counter, if its loop then goes on.
    #[inline(always)]
    fn step(&mut self, counter: &Counter) -> Option<()> {
        let previous = self.get(counter.slot);
        // A body seldom changes its counter. Going by the copy, the next turn need not wait for memory.
        let mut count = self.latest_count + counter.step;
        if previous != self.latest_count || !single::is_finished(count) {
            cold_path();
            count = single::sum(previous, counter.step);
        }
        self.latest_count = count;
        counter.goes_on(count).then(|| self.set(counter.slot, count))
    }

    /// Does an operation, or gives `None` and changes nothing that the program can see.
    #[inline(always)]
    fn try_op(&mut self, op: &Op) -> Option<Then> {
        match *op {
            Op::Add { to, left, right } => {
                self.calculate(to, left, right, f64::add, single::sum)?;
            }
            Op::Subtract { to, left, right } => {
                self.calculate(to, left, right, f64::sub, single::difference)?;
            }
            Op::Multiply { to, left, right } => {
                self.calculate(to, left, right, f64::mul, single::product)?;
            }
            Op::Divide { to, left, right } => {
                self.set_in_range(to, single::quotient(self.get(left), self.get(right)))?;
            }
            Op::And { to, left, right } => {
                self.set(to, (self.integer(left) & self.integer(right)).into())
            }
            Op::Or { to, left, right } => {
                self.set(to, (self.integer(left) | self.integer(right)).into())
            }
            Op::Compare { relation, to, left, right } => {
                let holds = relation.holds_between(self.get(left), self.get(right));
                self.set(to, (-i32::from(holds)).into());
            }
            Op::Negate { to, from } => self.set(to, -self.get(from)),
            Op::Floor { to, from } => self.set(to, single::floor(self.get(from))),
            Op::Round { to, from } => self.set(to, single::to_int(self.get(from))?.into()),
            Op::Copy { to, from } => self.set(to, self.get(from)),
            Op::GetElement { addend, to, array, subscript } => {
                let number = *self.element(array, subscript, addend)?;
                self.set(to, number);
            }
            Op::SetElement { addend, array, subscript, from } => {
                *self.element(array, subscript, addend)? = self.get(from);
            }

            Op::Jump(target) => return Some(Then::Jump(target)),
            Op::IfLess { left, right, target } => {
                return Some(jump_if(self.get(left) < self.get(right), target));
            }
            Op::IfAtMost { left, right, target } => {
                return Some(jump_if(self.get(left) <= self.get(right), target));
            }
            Op::IfEqual { left, right, target } => {
                return Some(jump_if(self.get(left) == self.get(right), target));
            }
            Op::IfUnequal { left, right, target } => {
                return Some(jump_if(self.get(left) != self.get(right), target));
            }
            Op::Gosub { target, back } => {
                let depth = self.stack.calls.len();
                if depth == self.stack.calls.capacity() || depth >= DEEPEST {
                    return None;
                }
                self.stack.calls.push(Call {
                    back,
                    open_loops: self.stack.loops.len() as u16,
                    trap: None,
                });
                return Some(Then::Jump(target));
            }
            Op::Return => {
                let call = self.stack.calls.pop_if(|call| call.trap.is_none())?;
                self.stack.loops.truncate(call.open_loops as usize);
                return Some(Then::Jump(call.back));
            }
            Op::Next(exit) => {
                let open = self.stack.loops.last().filter(|open| open.exit == exit)?;
                let Loop { body, counter, .. } = *open;
                self.step(&counter)?;
                return Some(Then::Jump(body));
            }

            Op::Number { .. }
            | Op::Text { .. }
            | Op::Value { .. }
            | Op::AssignText { .. }
            | Op::Append { .. }
            | Op::Call { .. }
            | Op::EndCall(_)
            | Op::Command(_) => return None,
        }
        Some(Then::Continue)
    }
}
