//! Variables and arrays.
//!
//! Variables, constants and partial results all live in numbered slots, so that compiled code never
//! looks up a name. Beside those is an account of where GW-BASIC would keep each, for FRE, VARPTR and PEEK.

mod array;
mod by_name;
mod bytes;
mod chain;
mod dimensions;
mod fields;
mod layout;
mod operand;
mod room;
mod segment;
mod store;
mod strings;
mod symbols;
mod types;
mod variables;

pub(crate) use self::array::Array;
pub(crate) use self::fields::Field;
pub(crate) use self::layout::Extent;
pub(crate) use self::operand::{Address, ArrayId, Operand, Place, Slot};
pub(crate) use self::segment::Occupant;
pub(crate) use self::store::Window;
pub(crate) use self::strings::Home;
pub(crate) use self::types::{DefaultTypes, TypedName};
pub(crate) use self::variables::{CAPACITY, Memory};
