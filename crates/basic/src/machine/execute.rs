//! Running compiled code: operations, jumps, errors and traps.

use std::time::{Duration, Instant};

use super::{Call, DIRECT, Flow, Label, Machine, Pos, Stop};
use crate::compile;
use crate::error::*;
use crate::memory::{CAPACITY, Slot};
use crate::number::{Double, Fault, Single, single, to_int};
use crate::prompt::Ending;
use crate::token::Token;

const UNCOMPILED: u32 = u32::MAX;
const JUMPS_BETWEEN_POLLS: u32 = 500;
const POLL_INTERVAL: Duration = Duration::from_millis(5);
const DEEPEST_FUNCTIONS: u16 = 100;
/// As many as GW-BASIC's memory could hold, at 7 bytes each.
const DEEPEST: usize = CAPACITY / 7;

pub(crate) type Native = Box<dyn Fn(&mut Machine<'_>) -> Flow>;

/// The common work on integers and singles has operations of its own, with the result's slot
/// first. A relation is three bits: less, equal and greater.
pub(crate) enum Op {
    Add(Slot, Slot, Slot),
    Subtract(Slot, Slot, Slot),
    Multiply(Slot, Slot, Slot),
    Divide(Slot, Slot, Slot),
    Floor(Slot, Slot),
    Round(Slot, Slot),
    Copy(Slot, Slot),
    Compare(Slot, Slot, Slot, u8),
    And(Slot, Slot, Slot),
    Or(Slot, Slot, Slot),
    /// From an array, at a subscript.
    Get(Slot, u32, Slot),
    /// Into an array, at a subscript, from a slot.
    Set(u32, Slot, Slot),
    Jump(Label),
    Branch(Slot, Slot, u8, Label),
    /// To a label, coming back to another.
    Gosub(Label, Label),
    Return,
    /// The NEXT that this label follows.
    Next(Label),
    /// The end of a DEF FN.
    Yield,
    Native(Native),
}

#[derive(Default)]
pub(crate) struct Code {
    pub(crate) ops: Vec<Op>,
    /// The statement that each operation is part of.
    pub(crate) origins: Vec<Pos>,
}

/// An open FOR or WHILE.
#[derive(Clone, Copy, Default)]
pub(crate) struct Loop {
    /// What follows its NEXT or WEND, by which it is known.
    pub(crate) exit: Label,
    pub(crate) body: Label,
    pub(crate) counter: Slot,
    pub(crate) is_int: bool,
    pub(crate) limit: f64,
    pub(crate) step: f64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum TrapState {
    #[default]
    Off,
    On,
    /// Events are remembered but not acted on.
    Held,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Trap {
    pub(crate) line: Option<u16>,
    pub(crate) state: TrapState,
    pub(crate) pending: bool,
    running: bool,
}

#[inline(always)]
fn related(a: f64, b: f64, relation: u8) -> bool {
    relation >> (u8::from(a >= b) + u8::from(a > b)) & 1 == 1
}

impl Machine<'_> {
    pub(crate) fn label(&mut self, pos: Pos) -> Label {
        let labels = &mut self.control.labels;
        *self.control.label_at.entry(pos).or_insert_with(|| {
            labels.push((pos, UNCOMPILED));
            labels.len() as Label - 1
        })
    }

    /// Notes that a label's code starts at `pc`, unless it has some already.
    pub(crate) fn bind(&mut self, label: Label, pc: usize) -> bool {
        let start = &mut self.control.labels[label as usize].1;
        let fresh = *start == UNCOMPILED;
        *start = if fresh { pc as u32 } else { *start };
        fresh
    }

    pub(crate) fn jump(&mut self, pos: Pos) -> Flow {
        Err(Stop::Jump(self.label(pos)))
    }

    /// Goes on at `pos` with everything compiled afresh.
    pub(crate) fn recompile_from(&mut self, pos: Pos) -> Flow {
        self.stale = true;
        self.jump(pos)
    }

    /// An overflow or a division by zero only warns, unless there is a handler.
    #[cold]
    pub(crate) fn excuse(&mut self, fault: Fault) -> Flow<Double> {
        ensure(self.control.handler.is_none(), fault.error)?;
        self.say_line(fault.error.message().as_bytes()).map(|()| Double::largest(fault.negative))
    }

    #[inline(always)]
    pub(crate) fn single(&mut self, result: Result<f64, Fault>) -> Flow<f64> {
        result.or_else(|fault| self.excuse(fault).map(|_| Single::largest(fault.negative).to_f64()))
    }

    #[inline]
    pub(crate) fn call(&mut self, back: Label, trap: Option<u8>) -> Result<()> {
        ensure(self.control.calls.len() < DEEPEST, OUT_OF_MEMORY)?;
        self.control.calls.push(Call { back, loops: self.control.loops.len() as u32, trap });
        Ok(())
    }

    #[inline]
    pub(crate) fn end_call(&mut self) -> Result<Label> {
        let call = self.control.calls.pop().ok_or(RETURN_WITHOUT_GOSUB)?;
        self.control.loops.truncate(call.loops as usize);
        call.trap
            .into_iter()
            .for_each(|trap| self.control.traps[usize::from(trap)].running = false);
        Ok(call.back)
    }

    /// Functions that call each other can run long without a jump, so they too look for Ctrl-C.
    pub(crate) fn enter_function(&mut self) -> Flow {
        self.control.nesting += 1;
        ensure(self.control.nesting <= DEEPEST_FUNCTIONS, OUT_OF_MEMORY)?;
        if self.control.nesting > 1 && self.last_poll.elapsed() > POLL_INTERVAL {
            self.poll(Duration::ZERO)
        } else {
            Ok(())
        }
    }

    /// Closes this loop and those within it, if this subroutine has it open.
    pub(crate) fn close_loop(&mut self, exit: Label) {
        let (floor, loops) = (
            self.control.calls.last().map_or(0, |call| call.loops as usize),
            &mut self.control.loops,
        );
        let open = loops.iter().rposition(|open| open.exit == exit).filter(|&open| open >= floor);
        loops.truncate(open.unwrap_or(loops.len()));
    }

    pub(crate) fn open_loop(&mut self, new: Loop) -> Result<()> {
        self.close_loop(new.exit);
        ensure(self.control.loops.len() < DEEPEST, OUT_OF_MEMORY)
            .map(|()| self.control.loops.push(new))
    }

    /// Finds an open loop, and closes any that were jumped out of.
    #[inline(always)]
    pub(crate) fn innermost(&mut self, exit: Label) -> Option<Loop> {
        let open = self.control.loops.iter().rposition(|open| open.exit == exit)?;
        self.control.loops.truncate(open + 1);
        self.control.loops.last().copied()
    }

    /// Steps a FOR, and gives its body unless it has finished.
    #[inline(always)]
    pub(crate) fn step_loop(&mut self, exit: Label) -> Flow<Option<Label>> {
        let open = self.innermost(exit).ok_or(NEXT_WITHOUT_FOR)?;
        let count =
            self.single(single::add(self.memory.slots.numbers[open.counter as usize], open.step))?;
        ensure(!open.is_int || (-32768.0..32768.0).contains(&count), OVERFLOW)?;
        self.memory.slots.numbers[open.counter as usize] = count;
        let finished = if open.step > 0.0 {
            count > open.limit
        } else if open.step < 0.0 {
            count < open.limit
        } else {
            count == open.limit
        };
        if finished {
            self.control.loops.pop();
        }
        Ok((!finished).then_some(open.body))
    }

    /// Runs from `next` until something needs the caller, leaving it just after that operation.
    pub(crate) fn execute(&mut self, ops: &[Op], next: &mut usize) -> Flow {
        let mut pc = *next;
        macro_rules! slot {
            ($slot:expr) => {
                self.memory.slots.numbers[$slot as usize]
            };
        }
        macro_rules! attempt {
            ($result:expr) => {
                match $result {
                    Ok(value) => value,
                    Err(stop) => {
                        *next = pc;
                        return Err(stop.into());
                    }
                }
            };
        }
        loop {
            let op = &ops[pc];
            pc += 1;
            let label = 'jump: {
                match *op {
                    Op::Add(to, a, b) => {
                        slot!(to) = attempt!(self.single(single::add(slot!(a), slot!(b))))
                    }
                    Op::Subtract(to, a, b) => {
                        slot!(to) = attempt!(self.single(single::add(slot!(a), 0.0 - slot!(b))))
                    }
                    Op::Multiply(to, a, b) => {
                        slot!(to) = attempt!(self.single(single::multiply(slot!(a), slot!(b))))
                    }
                    Op::Divide(to, a, b) => {
                        slot!(to) = attempt!(self.single(single::divide(slot!(a), slot!(b))))
                    }
                    Op::Floor(to, a) => slot!(to) = single::floor(slot!(a)),
                    Op::Round(to, a) => slot!(to) = attempt!(to_int(slot!(a))).into(),
                    Op::Copy(to, a) => slot!(to) = slot!(a),
                    Op::Compare(to, a, b, relation) => {
                        slot!(to) = (-i32::from(related(slot!(a), slot!(b), relation))).into()
                    }
                    Op::And(to, a, b) => slot!(to) = (slot!(a) as i32 & slot!(b) as i32).into(),
                    Op::Or(to, a, b) => slot!(to) = (slot!(a) as i32 | slot!(b) as i32).into(),
                    Op::Get(to, array, subscript) => {
                        let offset = attempt!(self.memory.quick_offset(array, subscript));
                        slot!(to) = self.memory.arrays[array as usize].store.numbers[offset];
                    }
                    Op::Set(array, subscript, from) => {
                        let offset = attempt!(self.memory.quick_offset(array, subscript));
                        self.memory.arrays[array as usize].store.numbers[offset] = slot!(from);
                    }
                    Op::Jump(label) => break 'jump Some(label),
                    Op::Branch(a, b, relation, label) if related(slot!(a), slot!(b), relation) => {
                        break 'jump Some(label);
                    }
                    Op::Branch(..) => {}
                    Op::Gosub(label, back) => {
                        break 'jump attempt!(self.call(back, None).map(|()| Some(label)));
                    }
                    Op::Return => break 'jump Some(attempt!(self.end_call())),
                    Op::Next(exit) => break 'jump attempt!(self.step_loop(exit)),
                    Op::Yield => return Ok(()),
                    Op::Native(ref native) => attempt!(native(self)),
                }
                None
            };
            if let Some(label) = label {
                let start = self.control.labels[label as usize].1;
                self.fuel -= 1;
                if start == UNCOMPILED || self.fuel == 0 {
                    return Err(Stop::Jump(label));
                }
                pc = start as usize;
            }
        }
    }

    /// Runs a line that was typed, or `None`: the program from its start.
    pub(crate) fn run(&mut self, typed: Option<Vec<Token>>) -> Ending {
        let start =
            if typed.is_some() { Pos { line: DIRECT, token: 0 } } else { self.first_statement() };
        let (end, control) = (self.label(Pos::END), &mut self.control);
        let in_old_line = |label: Label| control.labels[label as usize].0.line == DIRECT;
        control
            .calls
            .iter_mut()
            .filter(|call| in_old_line(call.back))
            .for_each(|call| call.back = end);
        control.loops.retain(|open| !in_old_line(open.exit));
        (self.direct, self.stale, self.last_poll) =
            (typed.unwrap_or_default().into(), true, Instant::now());
        let (mut code, mut label) = (Code::default(), self.label(start));
        loop {
            if std::mem::take(&mut self.stale) {
                code = Code::default();
                self.memory.release_temporaries();
                self.memory.program_bytes = self.program.size();
                self.control.labels.iter_mut().for_each(|label| label.1 = UNCOMPILED);
                self.control.functions.values_mut().for_each(|function| function.compiled = None);
            }
            let (mut at, start) = self.control.labels[label as usize];
            let stop = self.attend(label).and_then(|()| {
                let mut pc = if start == UNCOMPILED {
                    compile::block(self, &mut code, at)
                } else {
                    start as usize
                };
                let outcome = self.execute(&code.ops, &mut pc);
                at = code.origins[pc.saturating_sub(1)];
                outcome
            });
            label = match stop.err().unwrap_or(Stop::End) {
                Stop::Jump(label) => label,
                Stop::Error(error) => match self.raise(error, at) {
                    Some(handler) => self.label(handler),
                    None => {
                        return if self.failure.is_some() { Ending::Quit } else { Ending::Error };
                    }
                },
                Stop::End => return Ending::Finished,
                Stop::Quit => return Ending::Quit,
                Stop::Break(resume) => {
                    self.control.continues_at = Some(resume.unwrap_or(at))
                        .filter(|_| at.line != DIRECT)
                        .or(self.control.continues_at);
                    return self
                        .report("Break", at.line)
                        .map_or(Ending::Quit, |()| Ending::Finished);
                }
            };
        }
    }

    /// Looks now and then for Ctrl-C and for events to trap, before going on at `label`.
    fn attend(&mut self, label: Label) -> Flow {
        let armed = self.control.traps.iter().any(|trap| trap.state != TrapState::Off);
        self.fuel = self.fuel.saturating_sub(1);
        if self.fuel > 0 && !armed {
            return Ok(());
        }
        self.fuel = if armed { 1 } else { JUMPS_BETWEEN_POLLS };
        let now = Instant::now();
        if now - self.last_poll > POLL_INTERVAL {
            self.poll(Duration::ZERO)?;
        }
        let in_program = self.control.labels[label as usize].0.line != DIRECT;
        let control = &mut self.control;
        if let Some((period, due)) = control.timer.as_mut().filter(|(_, due)| now >= *due) {
            (*due, control.traps[0].pending) =
                (now + *period, control.traps[0].state != TrapState::Off);
        }
        let ready = |trap: &Trap| {
            trap.pending && trap.state == TrapState::On && !trap.running && trap.line.is_some()
        };
        let Some(nth) =
            control.traps.iter().position(ready).filter(|_| in_program && control.failed.is_none())
        else {
            return Ok(());
        };
        let trap = &mut control.traps[nth];
        (trap.pending, trap.running) = (false, true);
        let line = trap.line.unwrap_or(0);
        self.call(label, Some(nth as u8))?;
        self.jump(self.start_of(line)?)
    }

    /// Gives the handler of an error, or else reports it.
    fn raise(&mut self, error: Error, at: Pos) -> Option<Pos> {
        let (line, advice) = (self.blame.take().unwrap_or(at.line), self.advice.take());
        (self.control.error, self.control.error_line) = (error.0, line);
        let handler = self.control.handler.and_then(|line| self.start_of(line).ok());
        if self.control.failed.take().is_none() && handler.is_some() {
            self.control.failed = Some(at);
            return handler;
        }
        if at.line != DIRECT {
            (self.control.continues_at, self.current_line) = (None, line);
            self.to_edit = (error == SYNTAX).then_some(line);
        }
        self.report(error.message(), line).ok()?;
        advice.iter().for_each(|advice| _ = self.advise(advice));
        None
    }
}
