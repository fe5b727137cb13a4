//! Items separated by commas, in DATA and in answers to INPUT.

use super::{Flow, Machine};
use crate::error::{OUT_OF_DATA, SYNTAX};
use crate::memory::Place;
use crate::number::{Kind, Value, decimal};
use crate::token::Token;

/// Where READ goes on from: a line, a token of it, and a byte of that DATA's text.
#[derive(Clone, Copy, Default)]
pub(crate) struct DataPointer {
    line: u32,
    token: usize,
    byte: usize,
}

impl DataPointer {
    pub(crate) fn at(line: u16) -> Self {
        Self { line: line.into(), ..Self::default() }
    }
}

/// The first item of `text` as a value of `kind`, and what follows its comma if it has one. If
/// something else follows, the error is as much of the value as could be read.
fn item(text: &[u8], kind: Kind) -> Result<(Value, Option<&[u8]>), Value> {
    let (value, rest) = match (kind, text.trim_ascii_start()) {
        (Kind::Text, [b'"', quoted @ ..]) => {
            let end = quoted.iter().position(|&byte| byte == b'"').unwrap_or(quoted.len());
            (Value::Text(quoted[..end].to_vec()), quoted.get(end + 1..).unwrap_or_default())
        }
        (Kind::Text, text) => {
            let (word, rest) =
                text.split_at(text.iter().position(|&byte| byte == b',').unwrap_or(text.len()));
            (Value::Text(word.trim_ascii_end().to_vec()), rest)
        }
        (_, text) => {
            let (value, _, rest) = decimal::read(text);
            (value, rest)
        }
    };
    match rest.trim_ascii_start() {
        [] => Ok((value, None)),
        [b',', rest @ ..] => Ok((value, Some(rest))),
        _ => Err(value),
    }
}

/// A typed line as exactly one value for each of `kinds`.
pub(crate) fn split_items(line: &[u8], kinds: &[Kind]) -> Option<Vec<Value>> {
    let mut rest = Some(line);
    let mut next = |&kind: &Kind| {
        let (value, after) = item(rest?, kind).ok()?;
        rest = after;
        Some(value)
    };
    kinds.iter().map(&mut next).collect::<Option<_>>().filter(|_| rest.is_none())
}

impl Machine<'_> {
    /// Stores an item that was read. One too large for a single only warns, as in arithmetic.
    pub(crate) fn store_item(&mut self, place: Place, item: Value) -> Flow {
        let value = match (item, place.kind()) {
            (Value::Double(wide), Kind::Single) => {
                Value::Single(self.single(wide.convert::<24>().map(|single| single.to_f64()))?)
            }
            (item, _) => item,
        };
        Ok(self.memory.store(place, value)?)
    }

    pub(crate) fn read_data(&mut self, place: Place) -> Flow {
        let from = self.control.data;
        for (&line, source) in
            self.program.lines.range(u16::try_from(from.line).map_err(|_| OUT_OF_DATA)?..)
        {
            let (tokens, resumed) = (&source.tokens, u32::from(line) == from.line);
            let is_data = |&at: &usize| {
                tokens[at] == Token::Word("DATA") && (at == 0 || tokens[at - 1] == Token::Word(":"))
            };
            let Some(token) = (if resumed { from.token } else { 0 }..tokens.len()).find(is_data)
            else {
                continue;
            };
            let text = if let Some(Token::Data(text)) = tokens.get(token + 1) {
                text.as_slice()
            } else {
                &[]
            };
            let skipped = if resumed && token == from.token { from.byte } else { 0 };
            let (value, rest) = match item(&text[skipped..], place.kind()) {
                Ok(read) => read,
                Err(partial) => {
                    self.memory.store(place, partial)?;
                    self.blame = Some(line);
                    return Err(SYNTAX.into());
                }
            };
            let (token, byte) =
                rest.map_or((token + 1, 0), |rest| (token, text.len() - rest.len()));
            self.store_item(place, value)?;
            self.control.data = DataPointer { line: line.into(), token, byte };
            return Ok(());
        }
        Err(OUT_OF_DATA.into())
    }
}
