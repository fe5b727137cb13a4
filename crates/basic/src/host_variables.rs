//! A program's variables, as a host reads and sets them.

use std::fmt;

use crate::error::{ILLEGAL_CALL, OVERFLOW, Result, STRING_TOO_LONG, SUBSCRIPT, SYNTAX, ensure};
use crate::memory::TypedName;
use crate::number::{self, Double, LONGEST_STRING};
use crate::syntax::{LONGEST_LINE, Token, lex, tokenise};
use crate::vm::Machine;

/// What a variable holds.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
#[non_exhaustive]
pub enum Value {
    /// An integer, a single or a double. It is rounded to the variable's type when it is set.
    Number(f64),
    /// A string, of at most 255 characters of the code page.
    Text(String),
}

impl Value {
    /// The number, if it is one.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// The string, if it is one.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

macro_rules! from_numbers {
    ($($number:ty)*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )*};
}
from_numbers!(u8 i16 u16 i32 u32 f32 f64);

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

pub(crate) fn read(machine: &Machine, reference: &str) -> Result<Value> {
    let (name, subscripts) = resolve(machine, reference)?;
    let code_page = machine.devices.code_page();
    Ok(match machine.memory.peek_named(name, &subscripts)? {
        number::Value::Text(bytes) => {
            Value::Text(bytes.into_iter().map(|byte| code_page.character(byte)).collect())
        }
        number => Value::Number(number.to_double()?.to_nearest_f64()),
    })
}

pub(crate) fn write(machine: &mut Machine, reference: &str, value: Value) -> Result<()> {
    let (name, subscripts) = resolve(machine, reference)?;
    let code_page = machine.devices.code_page();
    let value = match value {
        Value::Number(number) => {
            ensure(number.is_finite(), OVERFLOW)?;
            number::Value::Double(Double::from_f64(number).checked().map_err(|_| OVERFLOW)?)
        }
        Value::Text(text) => {
            ensure(text.chars().count() <= LONGEST_STRING, STRING_TOO_LONG)?;
            ensure(!text.chars().any(|character| code_page.lacks(character)), ILLEGAL_CALL)?;
            number::Value::Text(code_page.bytes(&text))
        }
    };
    machine.memory.store_named(name, &subscripts, value)
}

/// Reads a name, with any subscripts after it as whole numbers.
fn resolve(machine: &Machine, reference: &str) -> Result<(TypedName, Vec<i16>)> {
    ensure(reference.is_ascii() && reference.len() <= LONGEST_LINE, SYNTAX)?;
    let (name, subscripts) = match reference.split_once('(') {
        Some((name, rest)) => (name, subscripts(rest)?),
        None => (reference, Vec::new()),
    };
    let [Token::Name(name)] = lex(&tokenise(name.as_bytes())?.bytes)[..] else {
        return Err(SYNTAX);
    };
    Ok((machine.control.types.apply(name), subscripts))
}

/// Reads what follows the opening bracket.
fn subscripts(text: &str) -> Result<Vec<i16>> {
    let list = text.trim_end().strip_suffix(')').ok_or(SYNTAX)?;
    let subscript = |text: &str| {
        let number: i64 = text.trim().parse().map_err(|_| SYNTAX)?;
        number.try_into().map_err(|_| SUBSCRIPT)
    };
    list.split(',').map(subscript).collect()
}
