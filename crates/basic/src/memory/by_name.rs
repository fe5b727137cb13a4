//! Variables that are named as a program runs: by a string of DRAW or PLAY, or by the host.

use super::operand::{Address, ArrayId, Place};
use super::types::TypedName;
use super::variables::Memory;
use crate::error::{Result, SUBSCRIPT};
use crate::number::{Kind, Value};

impl Memory {
    /// A variable's value. An array is dimensioned if this is its first use.
    pub(crate) fn value_named(&mut self, name: TypedName, subscripts: &[i16]) -> Result<Value> {
        if !subscripts.is_empty() {
            self.dimensioned_array(name, subscripts)?;
        }
        self.peek_named(name, subscripts)
    }

    /// The same, with no change to memory. So an array that has not been used has no elements.
    pub(crate) fn peek_named(&self, name: TypedName, subscripts: &[i16]) -> Result<Value> {
        if subscripts.is_empty() {
            let variable = self.symbols.variables.get(&name);
            return Ok(
                variable.map_or_else(|| blank(name.kind()), |&variable| self.value(variable))
            );
        }
        let &array = self.symbols.arrays.get(&name).ok_or(SUBSCRIPT)?;
        let element = self.named_element(array, subscripts)?;
        Ok(self.store_at(element).get(name.kind(), element.index))
    }

    /// Assigns as LET does.
    pub(crate) fn store_named(
        &mut self,
        name: TypedName,
        subscripts: &[i16],
        value: Value,
    ) -> Result<()> {
        let value = value.convert(name.kind())?;
        let address = if subscripts.is_empty() {
            let variable = self.variable(name);
            self.create(name);
            self.address(Place::Variable(variable))
        } else {
            let array = self.dimensioned_array(name, subscripts)?;
            self.named_element(array, subscripts)?
        };
        self.store_converted(address, value)
    }

    fn dimensioned_array(&mut self, name: TypedName, subscripts: &[i16]) -> Result<ArrayId> {
        let array = self.array(name);
        self.ensure_dimensioned(array, subscripts.len())?;
        Ok(array)
    }

    fn named_element(&self, array: ArrayId, subscripts: &[i16]) -> Result<Address> {
        let subscripts = subscripts.iter().map(|&subscript| subscript.into());
        let index = self.arrays[array as usize].offset(subscripts, self.base)?;
        Ok(Address { array: Some(array), index })
    }
}

fn blank(kind: Kind) -> Value {
    if kind == Kind::Text { Value::Text(Vec::new()) } else { Value::Int(0) }
}
