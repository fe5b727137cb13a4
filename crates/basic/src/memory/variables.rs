//! All of a program's values, within GW-BASIC's limit on their size.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::hint::cold_path;
use std::mem::swap;
use std::ops::RangeInclusive;

use super::array::{Array, PlacedArray};
use super::fields::Fields;
use super::layout::Layout;
use super::operand::{Address, ArrayId, Operand, Place, Slot};
use super::store::Store;
use super::strings::{Home, StringSpace};
use super::symbols::{Symbols, Temporaries};
use super::types::TypedName;
use crate::error::{ILLEGAL_CALL, OUT_OF_STRING_SPACE, OVERFLOW, Result, STRING_TOO_LONG, ensure};
use crate::number::{Double, Kind, LONGEST_STRING, Value, single, to_int};

/// What GW-BASIC has free. The elements of arrays may take this much, and with strings, as much more as
/// the size of the program. Nothing else is counted against it, so a program may be far larger than it could there.
pub(crate) const CAPACITY: usize = 60_300;

#[derive(Debug, Default)]
pub(crate) struct Memory {
    pub(crate) slots: Store,
    pub(crate) arrays: Vec<Array>,
    pub(crate) symbols: Symbols,
    pub(crate) temporaries: Temporaries,
    pub(crate) fields: Fields,
    /// The lowest subscript.
    pub(crate) base: usize,
    pub(super) base_is_fixed: bool,
    /// How often a variable was to be created that was there already.
    pub(crate) needless_creations: usize,
    /// What has been poked over the program and the pointers. PEEK finds it, and it has no other effect.
    pub(crate) scribbles: BTreeMap<u16, u8>,
    pub(super) layout: Layout,
    pub(super) strings: StringSpace,
    /// The bytes of the elements of all arrays.
    pub(super) elements_size: usize,
    pub(super) dim_count: u64,
    /// Worked out when first needed after a DIM or an ERASE.
    pub(super) array_order: OnceCell<Vec<PlacedArray>>,
}

/// Finding room, which the compiler does.
impl Memory {
    pub(crate) fn variable(&mut self, name: TypedName) -> Operand {
        let new = || Operand::new(name.kind(), self.slots.grow(name.kind(), 1) as Slot);
        *self.symbols.variables.entry(name).or_insert_with(new)
    }

    pub(crate) fn array(&mut self, name: TypedName) -> ArrayId {
        *self.symbols.arrays.entry(name).or_insert_with(|| {
            self.arrays.push(Array::new(name));
            self.arrays.len() as ArrayId - 1
        })
    }

    pub(crate) fn temporary(&mut self, kind: Kind) -> Operand {
        let operand = self.temporaries.take(kind, || self.slots.grow(kind, 1) as Slot);
        self.set_home(operand, Home::Nowhere);
        operand
    }

    /// Says where GW-BASIC would have a constant or a partial result, if it is a string.
    pub(crate) fn set_home(&mut self, temporary: Operand, home: Home) {
        if temporary.kind == Kind::Text {
            self.slots.homes[temporary.slot as usize] = home;
        }
    }
}

/// Reading operands.
impl Memory {
    /// A number of any type. A double is cut short.
    #[inline]
    pub(crate) fn number(&self, operand: Operand) -> f64 {
        match operand.kind {
            Kind::Double => self.double(operand).to_f64(),
            _ => self.slots.numbers[operand.slot as usize],
        }
    }

    #[inline]
    pub(crate) fn double(&self, operand: Operand) -> Double {
        self.slots.doubles[operand.slot as usize]
    }

    #[inline]
    pub(crate) fn int(&self, operand: Operand) -> Result<i16> {
        if operand.kind == Kind::Double {
            cold_path();
            return to_int(self.number(operand));
        }
        single::to_int(self.number(operand)).ok_or(OVERFLOW)
    }

    /// An integer that must be within `range`.
    #[inline]
    pub(crate) fn within(&self, operand: Operand, range: RangeInclusive<i16>) -> Result<usize> {
        let number = self.int(operand)?;
        ensure(range.contains(&number), ILLEGAL_CALL)?;
        Ok(number as usize)
    }

    /// The same for an argument that may be left out.
    #[inline]
    pub(crate) fn optional(
        &self,
        operand: Option<Operand>,
        range: RangeInclusive<i16>,
    ) -> Result<Option<usize>> {
        operand.map(|operand| self.within(operand, range)).transpose()
    }

    #[inline]
    pub(crate) fn byte(&self, operand: Operand) -> Result<u8> {
        self.within(operand, 0..=255).map(|byte| byte as u8)
    }

    /// Sixteen bits, signed or not.
    pub(crate) fn word(&self, operand: Operand) -> Result<u16> {
        let number = self.number(operand).round();
        ensure((i16::MIN.into()..=u16::MAX.into()).contains(&number), OVERFLOW)?;
        Ok(number as i32 as u16)
    }

    #[inline]
    pub(crate) fn text(&self, operand: Operand) -> &[u8] {
        &self.slots.texts[operand.slot as usize]
    }

    pub(crate) fn value(&self, operand: Operand) -> Value {
        self.slots.get(operand.kind, operand.slot as usize)
    }

    /// Fills a slot with a value of its own type. A string is not counted against the capacity.
    #[inline]
    pub(crate) fn set(&mut self, slot: Slot, value: Value) {
        self.slots.set(slot as usize, value);
    }
}

/// Variables and elements.
impl Memory {
    #[inline]
    pub(crate) fn address(&self, place: Place) -> Address {
        match place {
            Place::Variable(variable) => Address { array: None, index: variable.slot as usize },
            Place::Element { array, offset, .. } => {
                Address { array: Some(array), index: self.slots.numbers[offset as usize] as usize }
            }
        }
    }

    #[inline]
    pub(super) fn store_at(&self, address: Address) -> &Store {
        address.array.map_or(&self.slots, |array| &self.arrays[array as usize].store)
    }

    #[inline]
    pub(super) fn store_of(&mut self, address: Address) -> &mut Store {
        address.array.map_or(&mut self.slots, |array| &mut self.arrays[array as usize].store)
    }

    pub(crate) fn load(&mut self, place: Place) -> Value {
        let address = self.address(place);
        self.store_of(address).get(place.kind(), address.index)
    }

    pub(crate) fn store(&mut self, place: Place, value: Value) -> Result<()> {
        self.store_converted(self.address(place), value.convert(place.kind())?)
    }

    /// Assigns a value that has the type of its place.
    pub(super) fn store_converted(&mut self, address: Address, value: Value) -> Result<()> {
        match value {
            Value::Text(text) => {
                let buffer = self.begin_assignment(address, text.len(), Home::Nowhere)?;
                *buffer = text;
            }
            number => self.store_of(address).set(address.index, number),
        }
        Ok(())
    }

    /// Assigns a string that takes no string space, since its characters have a `home` elsewhere.
    pub(crate) fn store_text_at(
        &mut self,
        string: Address,
        text: Vec<u8>,
        home: Home,
    ) -> Result<()> {
        let buffer = self.begin_assignment(string, text.len(), home)?;
        *buffer = text;
        Ok(())
    }

    /// Assigns the string in a slot. If the slot `is_spent`, its buffer is taken and not copied.
    #[inline]
    pub(crate) fn assign_text(&mut self, place: Place, from: Slot, is_spent: bool) -> Result<()> {
        let from = from as usize;
        let home = match self.slots.homes[from] {
            in_program @ Home::Program(_) => in_program,
            _ => Home::Nowhere,
        };
        let to = self.address(place);
        self.begin_assignment(to, self.slots.texts[from].len(), home)?;
        let [buffer, text] = match to.array {
            Some(array) => [
                &mut self.arrays[array as usize].store.texts[to.index],
                &mut self.slots.texts[from],
            ],
            None => match self.slots.texts.get_disjoint_mut([to.index, from]) {
                Ok(both) => both,
                Err(_) => return Ok(()),
            },
        };
        if is_spent {
            swap(buffer, text);
        } else {
            buffer.clone_from(text);
        }
        Ok(())
    }

    /// Adds the string in one slot to the end of the variable in another.
    #[inline]
    pub(crate) fn append_text(&mut self, to: Slot, from: Slot) -> Result<()> {
        let suffix = Operand::new(Kind::Text, from);
        let old_length = self.slots.texts[to as usize].len();
        let length = old_length + self.text(suffix).len();
        ensure(length <= LONGEST_STRING, STRING_TOO_LONG)?;
        self.discard(suffix);
        self.begin_assignment(Address { array: None, index: to as usize }, length, Home::Nowhere)?;
        self.slots.copy_text(to, from, 0..length - old_length);
        Ok(())
    }

    /// Changes the characters of a string, and keeps any tie that it has to a field.
    pub(crate) fn overwrite_text(&mut self, address: Address, text: &[u8]) -> Result<()> {
        text.clone_into(&mut self.store_of(address).texts[address.index]);
        if let Home::Program(_) = self.home(address) {
            self.ensure_string_space(address, text.len())?;
            self.move_to_space(address);
        }
        Ok(())
    }

    pub(super) fn move_to_space(&mut self, string: Address) {
        let length = self.store_at(string).texts[string.index].len();
        self.make_room(length);
        self.store_of(string).homes[string.index] = self.strings.take(length);
    }

    /// Exchanges two values of the same type. A string takes its home and its tie to a field with it.
    pub(crate) fn swap(&mut self, first: Place, second: Place) {
        let first_value = self.load(first);
        let second_value = self.load(second);
        let is_text = first.kind() == Kind::Text;
        let first = self.address(first);
        let second = self.address(second);
        self.store_of(first).set(first.index, second_value);
        self.store_of(second).set(second.index, first_value);
        if is_text {
            let first_home = self.home(first);
            self.store_of(first).homes[first.index] = self.home(second);
            self.store_of(second).homes[second.index] = first_home;
            self.fields.swap(first, second);
        }
    }

    /// Ends any tie that a string has to a field, and gives its buffer to fill with `length` bytes.
    /// If those have no `home`, they get one in string space.
    #[inline(always)]
    fn begin_assignment(
        &mut self,
        address: Address,
        length: usize,
        mut home: Home,
    ) -> Result<&mut Vec<u8>> {
        if let Home::Nowhere = home {
            self.ensure_string_space(address, length)?;
            self.make_room(length);
            home = self.strings.take(length);
        }
        self.fields.untie(address);
        self.strings.release(self.store_at(address).space_taken(address.index));
        let store = self.store_of(address);
        store.homes[address.index] = home;
        Ok(&mut store.texts[address.index])
    }

    /// Fails unless a string can have `length` bytes in place of those that it has.
    #[inline]
    fn ensure_string_space(&self, address: Address, length: usize) -> Result<()> {
        let needed = self.strings.live() + length + self.elements_size;
        let limit = CAPACITY + self.layout.program_size;
        let own = || self.store_at(address).space_taken(address.index);
        ensure(needed <= limit || needed <= limit + own(), OUT_OF_STRING_SPACE)
    }
}
