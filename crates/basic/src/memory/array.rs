//! One array.

use super::layout::{heading, heading_size};
use super::operand::ArrayId;
use super::store::Store;
use super::types::TypedName;
use crate::error::{DUPLICATE, ILLEGAL_CALL, OUT_OF_MEMORY, Result, SUBSCRIPT, ensure};
use crate::number::{Kind, single, to_int};

/// Where an array is among those that are dimensioned.
#[derive(Debug)]
pub(super) struct PlacedArray {
    pub(super) id: ArrayId,
    pub(super) serial: u64,
    /// In bytes from the first array.
    pub(super) offset: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Array {
    pub(super) name: TypedName,
    /// How many DIMs came before its own.
    pub(super) serial: u64,
    /// The length of each dimension; none until it is dimensioned.
    lengths: Vec<usize>,
    pub(super) store: Store,
}

impl Array {
    pub(super) fn new(name: TypedName) -> Self {
        Self { name, serial: 0, lengths: Vec::new(), store: Store::default() }
    }

    pub(super) fn kind(&self) -> Kind {
        self.name.kind()
    }

    pub(super) fn is_dimensioned(&self) -> bool {
        !self.lengths.is_empty()
    }

    pub(super) fn element_count(&self) -> usize {
        if self.is_dimensioned() { self.lengths.iter().product() } else { 0 }
    }

    /// The bytes that its elements take in GW-BASIC's memory.
    pub(super) fn size(&self) -> usize {
        self.element_count() * self.kind().size()
    }

    /// What comes before its elements there: its name, the size of all the rest, the number of its
    /// dimensions, and their lengths from the last.
    pub(super) fn heading(&self) -> Vec<u8> {
        let mut bytes = heading(self.name);
        bytes.extend(((self.shape_size() + self.size()) as u16).to_le_bytes());
        bytes.push(self.lengths.len() as u8);
        bytes.extend(self.lengths.iter().rev().flat_map(|&length| (length as u16).to_le_bytes()));
        bytes
    }

    pub(super) fn heading_size(&self) -> usize {
        heading_size(self.name) + size_of::<u16>() + self.shape_size()
    }

    fn shape_size(&self) -> usize {
        1 + self.lengths.len() * size_of::<u16>()
    }

    /// Gives it subscripts from `base` to each of `highest`, if it then fits in `room` bytes.
    pub(super) fn dimension(&mut self, highest: &[i16], base: usize, room: usize) -> Result<()> {
        ensure(!self.is_dimensioned(), DUPLICATE)?;
        ensure(highest.iter().all(|&highest| highest >= 0), ILLEGAL_CALL)?;
        ensure(highest.iter().all(|&highest| highest as usize >= base), SUBSCRIPT)?;
        let lengths: Vec<_> = highest.iter().map(|&highest| highest as usize + 1 - base).collect();
        ensure(size_of_array(self.kind(), &lengths) <= room, OUT_OF_MEMORY)?;
        self.store.grow(self.kind(), lengths.iter().product());
        self.lengths = lengths;
        Ok(())
    }

    /// Where an element is in the store. As in GW-BASIC, the first subscript varies fastest.
    #[inline]
    pub(super) fn offset(
        &self,
        subscripts: impl ExactSizeIterator<Item = f64>,
        base: usize,
    ) -> Result<usize> {
        ensure(subscripts.len() == self.lengths.len(), SUBSCRIPT)?;
        let mut offset = 0;
        let mut stride = 1;
        for (subscript, &length) in subscripts.zip(&self.lengths) {
            let subscript = usize::try_from(to_int(subscript)?).map_err(|_| ILLEGAL_CALL)?;
            let index = subscript.wrapping_sub(base);
            ensure(index < length, SUBSCRIPT)?;
            offset += index * stride;
            stride *= length;
        }
        Ok(offset)
    }

    /// An integer or single, if `subscript` is the only one and is a whole number. `first` is the
    /// subscript that gives the first element.
    #[inline(always)]
    pub(crate) fn quick_element(&mut self, subscript: f64, first: isize) -> Option<&mut f64> {
        let whole = single::nearest_integer(subscript);
        if f64::from(whole) != subscript || self.lengths.len() != 1 {
            return None;
        }
        self.store.numbers.get_mut((whole as isize).wrapping_sub(first) as usize)
    }
}

fn size_of_array(kind: Kind, lengths: &[usize]) -> usize {
    lengths.iter().fold(kind.size(), |size, &length| size.saturating_mul(length))
}
