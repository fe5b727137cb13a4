//! The general path, which does whatever operation the hot loop leaves.

use super::fast_path::{Exit, run_fast_ops};
use super::machine::Machine;
use super::stop::{Flow, Stop};
use crate::code::{Code, Command, Op};
use crate::error::Result;
use crate::memory::Slot;
use crate::number::{Arithmetic, to_int};

// What commands cost, in steps, roughly by the time that they take.
const PRINTING_COST: u32 = 20;
const DRAWING_COST: u32 = 2;
const DRIVE_COST: u32 = 500;

impl Machine {
    /// Runs from the operation at `index` until it must stop. `index` is then that of the operation
    /// that stopped it, or after a pause or a yield, of the next.
    pub(crate) fn execute(&mut self, code: &Code, index: &mut usize) -> Stop {
        loop {
            if !code.ops[*index].is_about_text() {
                *index = match run_fast_ops(self, code, *index) {
                    Exit::NeedsGeneralPath(undone) => undone,
                    Exit::Jump(label) => return Stop::Jump(label),
                };
            }
            let outcome = match &code.ops[*index] {
                Op::Number { to, function } => self.compute_number(*to, function),
                Op::Text { to, function } => self.compute_text(*to, function),
                Op::AssignText { is_spent, from, to } => {
                    self.memory.assign_text(**to, *from, *is_spent).map_err(Stop::from)
                }
                &Op::Append { to, from } => self.memory.append_text(to, from).map_err(Stop::from),
                Op::Call { to, call } => match self.begin_function(code, call, *to, *index) {
                    Ok(start) => {
                        *index = start;
                        self.fuel -= 1;
                        if self.fuel == 0 {
                            return Stop::OutOfFuel;
                        }
                        continue;
                    }
                    Err(stop) => Err(stop),
                },
                Op::EndCall(value) => {
                    *index = self.end_function(**value);
                    Ok(())
                }
                other => self.run_slowly(other),
            };
            match outcome {
                Ok(()) => *index += 1,
                Err(Stop::Jump(label)) => {
                    self.fuel -= 1;
                    match code.labels.start(label) {
                        Some(start) if self.fuel > 0 => *index = start,
                        _ => return Stop::Jump(label),
                    }
                }
                Err(Stop::Yield) => {
                    *index += 1;
                    return Stop::Yield;
                }
                Err(stop) => return stop,
            }
        }
    }

    /// The whole of an operation that may fail, warn, dimension an array or close a loop.
    #[inline(never)]
    fn run_slowly(&mut self, op: &Op) -> Flow {
        match *op {
            Op::Add { to, left, right } => self.calculate(Arithmetic::Add, to, left, right)?,
            Op::Subtract { to, left, right } => {
                self.calculate(Arithmetic::Subtract, to, left, right)?
            }
            Op::Multiply { to, left, right } => {
                self.calculate(Arithmetic::Multiply, to, left, right)?
            }
            Op::Divide { to, left, right } => {
                self.calculate(Arithmetic::Divide, to, left, right)?
            }
            Op::Round { to, from } => *self.slot(to) = to_int(*self.slot(from))?.into(),
            Op::GetElement { addend, to, array, subscript } => {
                *self.slot(to) = *self.memory.element(array, subscript, addend)?
            }
            Op::SetElement { addend, array, subscript, from } => {
                *self.memory.element(array, subscript, addend)? = *self.slot(from)
            }
            Op::Gosub { target, back } => {
                self.control.stack.push_call(back, None)?;
                return Err(Stop::Jump(target));
            }
            Op::Return => return Err(Stop::Jump(self.end_call()?)),
            Op::Next(exit) => self.next(exit)?,
            Op::Value { to, ref function } => {
                let value = self.value_of(function)?;
                self.memory.set(to, value);
            }
            Op::Command(ref command) => self.command(command)?,
            Op::And { .. }
            | Op::Or { .. }
            | Op::Compare { .. }
            | Op::Negate { .. }
            | Op::Floor { .. }
            | Op::Copy { .. }
            | Op::Jump(_)
            | Op::IfLess { .. }
            | Op::IfAtMost { .. }
            | Op::IfEqual { .. }
            | Op::IfUnequal { .. }
            | Op::Append { .. }
            | Op::Number { .. }
            | Op::Text { .. }
            | Op::AssignText { .. }
            | Op::Call { .. }
            | Op::EndCall(_) => unreachable!("{op:?} is always done by a quicker path"),
        }
        Ok(())
    }

    fn slot(&mut self, slot: Slot) -> &mut f64 {
        &mut self.memory.slots.numbers[slot as usize]
    }

    fn calculate(&mut self, operator: Arithmetic, to: Slot, left: Slot, right: Slot) -> Result<()> {
        let result = operator.on_singles(*self.slot(left), *self.slot(right));
        *self.slot(to) = self.single_or_warn(result)?;
        Ok(())
    }

    fn command(&mut self, command: &Command) -> Flow {
        self.charge(match command {
            Command::Flow(_) | Command::Variables(_) | Command::Check(_) | Command::Raise(_) => 1,
            Command::Output(_) | Command::Input(_) | Command::Screen(_) | Command::System(_) => {
                PRINTING_COST
            }
            Command::Sound(_) | Command::Hardware(_) => PRINTING_COST,
            Command::Pace(_) => 1,
            Command::Graphics(_) => DRAWING_COST,
            Command::File(_) | Command::Program(_) => DRIVE_COST,
        });
        match command {
            Command::Flow(command) => self.flow_command(command),
            Command::Variables(command) => self.variable_command(command),
            Command::Output(command) => {
                let outcome = self.output_command(command);
                self.charge_for_sweeps();
                Ok(outcome?)
            }
            Command::Input(command) => self.input_command(command),
            Command::File(command) => Ok(self.file_command(command)?),
            Command::Screen(command) => {
                let outcome = self.screen_command(command);
                self.charge_for_sweeps();
                Ok(outcome?)
            }
            Command::Graphics(command) => self.graphics_command(command),
            Command::Program(command) => self.program_command(command),
            Command::System(command) => self.system_command(command),
            Command::Hardware(command) => self.hardware_command(command),
            Command::Sound(command) => self.sound_command(command),
            Command::Pace(command) => self.pace_command(command),
            Command::Check(check) => Ok(self.check(check)?),
            Command::Raise(raise) => Err(self.raise(raise).into()),
        }
    }
}
