//! Making and erasing arrays, and finding their elements.

use super::array::{Array, PlacedArray};
use super::operand::{ArrayId, Slot};
use super::variables::{CAPACITY, Memory};
use crate::error::{DUPLICATE, ILLEGAL_CALL, Result, ensure};
use crate::number::single;

/// The highest subscript of an array that is used without a DIM.
const DEFAULT_BOUND: i16 = 10;

impl Memory {
    /// OPTION BASE, which cannot change the base once that or an array has fixed it.
    pub(crate) fn set_base(&mut self, base: usize) -> Result<()> {
        ensure(!self.base_is_fixed || self.base == base, DUPLICATE)?;
        self.base = base;
        self.base_is_fixed = true;
        Ok(())
    }

    pub(crate) fn dimension(&mut self, id: ArrayId, highest: &[i16]) -> Result<()> {
        self.arrays[id as usize].dimension(highest, self.base, CAPACITY - self.elements_size)?;
        self.place_array(id);
        Ok(())
    }

    /// Puts an array that has its elements after the others.
    pub(super) fn place_array(&mut self, id: ArrayId) {
        let array = &mut self.arrays[id as usize];
        array.serial = self.dim_count;
        self.dim_count += 1;
        self.elements_size += array.size();
        self.layout.arrays_size += array.heading_size() + array.size();
        self.base_is_fixed = true;
        self.array_order.take();
        self.make_room(0);
    }

    /// The arrays that are dimensioned, from the lowest address.
    pub(super) fn array_order(&self) -> &[PlacedArray] {
        self.array_order.get_or_init(|| {
            let mut arrays: Vec<_> =
                self.arrays.iter().zip(0..).filter(|(array, _)| array.is_dimensioned()).collect();
            arrays.sort_unstable_by_key(|(array, _)| array.serial);
            let mut end = 0;
            let place = |(array, id): (&Array, ArrayId)| {
                let offset = end;
                end += array.heading_size() + array.size();
                PlacedArray { id, serial: array.serial, offset }
            };
            arrays.into_iter().map(place).collect()
        })
    }

    pub(crate) fn erase(&mut self, id: ArrayId) -> Result<()> {
        let array = &mut self.arrays[id as usize];
        ensure(array.is_dimensioned(), ILLEGAL_CALL)?;
        self.elements_size -= array.size();
        self.layout.arrays_size -= array.heading_size() + array.size();
        let strings = 0..array.store.texts.len();
        self.strings.release(strings.map(|index| array.store.space_taken(index)).sum());
        *array = Array::new(array.name);
        self.array_order.take();
        self.fields.untie_array(id);
        self.base_is_fixed &= self.elements_size > 0 || self.base == 1;
        Ok(())
    }

    /// Dimensions an array if this is its first use.
    #[inline]
    pub(super) fn ensure_dimensioned(&mut self, id: ArrayId, dimensions: usize) -> Result<()> {
        if self.arrays[id as usize].is_dimensioned() {
            return Ok(());
        }
        self.dimension(id, &vec![DEFAULT_BOUND; dimensions])
    }

    /// Where an element is in its array.
    pub(crate) fn offset(&mut self, id: ArrayId, subscripts: &[Slot]) -> Result<usize> {
        self.ensure_dimensioned(id, subscripts.len())?;
        let subscripts = subscripts.iter().map(|&slot| self.slots.numbers[slot as usize]);
        self.arrays[id as usize].offset(subscripts, self.base)
    }

    /// An element of an array of integers or singles with one subscript, to which `addend` is added.
    pub(crate) fn element(
        &mut self,
        id: ArrayId,
        subscript: Slot,
        addend: i16,
    ) -> Result<&mut f64> {
        self.ensure_dimensioned(id, 1)?;
        let subscript = single::sum(self.slots.numbers[subscript as usize], addend.into());
        let offset = self.arrays[id as usize].offset([subscript].into_iter(), self.base)?;
        Ok(&mut self.arrays[id as usize].store.numbers[offset])
    }
}
