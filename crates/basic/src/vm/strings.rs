//! Operations that give strings.

use super::machine::Machine;
use super::stop::Flow;
use crate::code::{FreshText, TextFunction};
use crate::error::{ILLEGAL_CALL, STRING_TOO_LONG, ensure};
use crate::memory::Slot;
use crate::number::{Kind, LONGEST_STRING};

impl Machine {
    /// The common functions use the slot's buffer again, so a loop of them allocates nothing.
    #[inline(always)]
    pub(super) fn compute_text(&mut self, to: Slot, function: &TextFunction) -> Flow {
        let memory = &mut self.memory;
        memory.slots.texts[to as usize].clear();
        match *function {
            TextFunction::Concatenate(left, right) => {
                let left_length = memory.text(left).len();
                let right_length = memory.text(right).len();
                ensure(left_length + right_length <= LONGEST_STRING, STRING_TOO_LONG)?;
                memory.slots.copy_text(to, left.slot, 0..left_length);
                memory.slots.copy_text(to, right.slot, 0..right_length);
                memory.discard(left);
                memory.discard(right);
            }
            TextFunction::Left { text, count } => {
                let end = memory.text(text).len().min(memory.byte(count)?.into());
                memory.slots.copy_text(to, text.slot, 0..end);
            }
            TextFunction::Right { text, count } => {
                let length = memory.text(text).len();
                let start = length.saturating_sub(memory.byte(count)?.into());
                memory.slots.copy_text(to, text.slot, start..length);
            }
            TextFunction::Mid { text, start, count } => {
                let length = memory.text(text).len();
                let start = length.min(memory.within(start, 1..=255)? - 1);
                let count = memory.optional(count, 0..=255)?.unwrap_or(LONGEST_STRING);
                memory.slots.copy_text(to, text.slot, start..length.min(start + count));
            }
            TextFunction::Chr(code) => {
                let byte = memory.byte(code)?;
                memory.slots.texts[to as usize].push(byte);
            }
            TextFunction::Fresh(ref function) => {
                self.memory.slots.texts[to as usize] = self.fresh_text(function)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn fresh_text(&mut self, function: &FreshText) -> Flow<Vec<u8>> {
        let memory = &self.memory;
        Ok(match *function {
            FreshText::Repeat { count, filler } => {
                let count = memory.byte(count)?;
                let byte = match filler.kind {
                    Kind::Text => *memory.text(filler).first().ok_or(ILLEGAL_CALL)?,
                    _ => memory.byte(filler)?,
                };
                vec![byte; count.into()]
            }
            FreshText::Str(number) => memory.value(number).to_signed_text(),
            FreshText::Hex(number) => format!("{:X}", memory.word(number)?).into_bytes(),
            FreshText::Oct(number) => format!("{:o}", memory.word(number)?).into_bytes(),
            FreshText::ToBytes(number) => memory.value(number).to_bytes(),
            FreshText::StoredBytes(place) => memory.stored_bytes(place),
            FreshText::Date => self.devices.calendar.date().into_bytes(),
            FreshText::Time => self.devices.calendar.time().into_bytes(),
            FreshText::Environ(key) => Vec::from(match key.kind {
                Kind::Text => self.devices.environment.value(memory.text(key))?,
                _ => self.devices.environment.entry(memory.within(key, 1..=255)? - 1),
            }),
            FreshText::Inkey => self.inkey()?,
            FreshText::Input { count, file } => self.input_bytes(count, file)?,
        })
    }
}
