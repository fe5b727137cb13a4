//! Commands that make, fill or forget variables.

use super::machine::Machine;
use super::stop::{Flow, Stop};
use crate::code::VariableCommand;
use crate::error::{ILLEGAL_CALL, Result, ensure};
use crate::memory::{Operand, Place};
use crate::number::{LONGEST_STRING, to_int};
use crate::syntax::tree::Side;

/// How many elements of a new array are cleared in the time of a step.
const ELEMENTS_IN_A_STEP: u32 = 64;

impl Machine {
    pub(super) fn variable_command(&mut self, command: &VariableCommand) -> Flow {
        let memory = &mut self.memory;
        match *command {
            VariableCommand::Store(place, value) => memory.store(place, memory.value(value))?,
            VariableCommand::StoreBytes(place, text) => memory.store_bytes(place, text)?,
            VariableCommand::Mid { target, start, count, text } => {
                self.replace_middle(target, start, count, text)?
            }
            VariableCommand::Justify(side, target, text) => self.justify(side, target, text)?,
            VariableCommand::Create(name) => _ = memory.create(name),
            VariableCommand::Require(name) => ensure(!memory.create(name), ILLEGAL_CALL)?,
            VariableCommand::Swap(first, second) => memory.swap(first, second),
            VariableCommand::Dim(array, ref bounds) => {
                let bounds = bounds.iter().map(|&slot| to_int(memory.slots.numbers[slot as usize]));
                let highest = bounds.collect::<Result<Vec<_>>>()?;
                memory.dimension(array, &highest)?;
                let elements: u32 = highest
                    .iter()
                    .map(|&highest| highest.unsigned_abs().max(1))
                    .map(u32::from)
                    .product();
                self.charge(elements / ELEMENTS_IN_A_STEP);
            }
            VariableCommand::Erase(array) => memory.erase(array)?,
            VariableCommand::OptionBase(base) => memory.set_base(base)?,
            VariableCommand::DefType { kind, ref letters, next } => {
                let before = self.control.types;
                for range in letters {
                    self.control.types.set(range.clone(), kind);
                }
                if self.control.types != before {
                    self.code_is_stale = true;
                    return Err(Stop::Goto(next));
                }
            }
            VariableCommand::DefFn(name, ref source, definition) => {
                memory.create_function(name, definition);
                self.control.functions.insert(name, source.clone());
            }
            VariableCommand::Read(place) => self.read_data(place)?,
            VariableCommand::Restore(line) => self.restore(line)?,
        }
        Ok(())
    }

    fn replace_middle(
        &mut self,
        target: Place,
        start: Operand,
        count: Option<Operand>,
        new: Operand,
    ) -> Result<()> {
        let start = self.memory.within(start, 1..=255)? - 1;
        let count = self.memory.optional(count, 0..=255)?.unwrap_or(LONGEST_STRING);
        let mut text = self.memory.load(target).to_bytes();
        ensure(start < text.len() || count == 0, ILLEGAL_CALL)?;
        let source = self.memory.text(new);
        // Byte by byte, so that a string copied onto itself repeats, as it does in GW-BASIC.
        let is_itself = target == Place::Variable(new);
        for index in 0..count.min(source.len()).min(text.len().saturating_sub(start)) {
            text[start + index] = if is_itself { text[index] } else { source[index] };
        }
        self.change_in_place(target, &text)
    }

    fn justify(&mut self, side: Side, target: Place, new: Operand) -> Result<()> {
        let mut text = self.memory.load(target).to_bytes();
        let source = self.memory.text(new);
        let length = source.len().min(text.len());
        let start = match side {
            Side::Left => 0,
            Side::Right => text.len() - length,
        };
        text.fill(b' ');
        text[start..start + length].copy_from_slice(&source[..length]);
        self.change_in_place(target, &text)
    }
}
