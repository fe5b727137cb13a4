//! Rows of values.

use std::collections::BTreeMap;
use std::ops::Range;

use super::operand::Slot;
use super::strings::Home;
use crate::number::{Double, Kind, Value};

/// A row of numbers so long that every 16-bit index is in it, and so needs no check.
pub(crate) type Window = [f64; WINDOW];
const WINDOW: usize = 1 << u16::BITS;

/// Values of every type. An array uses only one of the three rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    /// Integers and singles.
    pub(crate) numbers: Vec<f64>,
    /// How many of those are in use. Any more are the padding of a [`Window`].
    number_count: usize,
    pub(crate) doubles: Vec<Double>,
    pub(crate) texts: Vec<Vec<u8>>,
    /// One for each of the texts.
    pub(super) homes: Vec<Home>,
    /// The bytes of zeros that are not all 0, by type and index.
    pub(super) odd_zeros: BTreeMap<(Kind, usize), Vec<u8>>,
}

impl Store {
    /// Adds `count` blank values, and gives the index of the first.
    pub(super) fn grow(&mut self, kind: Kind, count: usize) -> usize {
        fn grow<T: Clone + Default>(values: &mut Vec<T>, count: usize) -> usize {
            let first = values.len();
            values.resize(first + count, T::default());
            first
        }
        match kind {
            Kind::Int | Kind::Single => {
                let first = self.number_count;
                self.number_count += count;
                self.numbers.resize(self.number_count.max(self.numbers.len()), 0.0);
                first
            }
            Kind::Double => grow(&mut self.doubles, count),
            Kind::Text => {
                grow(&mut self.homes, count);
                grow(&mut self.texts, count)
            }
        }
    }

    /// Pads the numbers to the length of a [`Window`], unless there are more already.
    #[inline]
    pub(crate) fn pad_numbers(&mut self) {
        if self.numbers.len() < WINDOW {
            // The system gives zeros without writing them, so the padding costs almost nothing.
            let mut padded = vec![0.0; WINDOW];
            padded[..self.numbers.len()].copy_from_slice(&self.numbers);
            self.numbers = padded;
        }
    }

    pub(super) fn get(&self, kind: Kind, index: usize) -> Value {
        match kind {
            Kind::Int => Value::Int(self.numbers[index] as i16),
            Kind::Single => Value::Single(self.numbers[index]),
            Kind::Double => Value::Double(self.doubles[index]),
            Kind::Text => Value::Text(self.texts[index].clone()),
        }
    }

    pub(super) fn set(&mut self, index: usize, value: Value) {
        match value {
            Value::Int(number) => self.numbers[index] = number.into(),
            Value::Single(number) => self.numbers[index] = number,
            Value::Double(number) => self.doubles[index] = number,
            Value::Text(text) => self.texts[index] = text,
        }
    }

    /// Adds some characters of one string to the end of another.
    #[inline(always)]
    pub(crate) fn copy_text(&mut self, to: Slot, from: Slot, part: Range<usize>) {
        let Ok([text, source]) = self.texts.get_disjoint_mut([to as usize, from as usize]) else {
            return self.texts[to as usize].extend_from_within(part);
        };
        match source[part] {
            // Programs mostly build strings a character at a time, and one needs no call to copy it.
            [byte] => text.push(byte),
            ref part => text.extend_from_slice(part),
        }
    }

    /// The bytes that one of its strings takes in string space.
    #[inline]
    pub(super) fn space_taken(&self, index: usize) -> usize {
        if let Home::Space(_) = self.homes[index] { self.texts[index].len() } else { 0 }
    }
}
