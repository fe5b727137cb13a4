//! The program in memory, and its three forms on disk.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::error::{
    BAD_FILE_MODE, DIRECT_IN_FILE, Error, ILLEGAL_CALL, LINE_TOO_LONG, Result, ensure,
};
use crate::token::{self, LINE_NUMBER, Token};
use crate::{codepage, tokenise};

pub(crate) const LAST_LINE: u16 = 65529;
pub(crate) const LONGEST_LINE: usize = 255;
/// Where GW-BASIC 3.23 keeps a program. Saved lines hold the address of the next.
const ORIGIN: u16 = 0x126E;

#[derive(Clone, Debug)]
pub(crate) struct Line {
    bytes: Vec<u8>,
    pub(crate) tokens: Rc<[Token]>,
}

impl Line {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Self { tokens: token::lex(&bytes).into(), bytes }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub(crate) lines: BTreeMap<u16, Line>,
}

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Text,
    Tokenised,
    Protected,
}

/// Why a file is not a program, and for a text, at which of its lines.
pub(crate) struct Damage(pub(crate) Error, pub(crate) Option<usize>);

/// The cipher of `SAVE ,P`: each byte is offset, mixed with two keys, and offset again.
fn cipher(bytes: &[u8], decrypt: bool) -> Vec<u8> {
    const LONG_KEY: [u8; 13] =
        [0xA9, 0x84, 0x8D, 0xCD, 0x75, 0x83, 0x43, 0x63, 0x24, 0x83, 0x19, 0xF7, 0x9A];
    const SHORT_KEY: [u8; 11] = [0x1E, 0x1D, 0xC4, 0x77, 0x26, 0x97, 0xE0, 0x74, 0x59, 0x88, 0x7C];
    let convert = |(at, byte): (usize, &u8)| {
        let (long, short) = (13 - (at % 13) as u8, 11 - (at % 11) as u8);
        let (first, second) = if decrypt { (short, long) } else { (long, short) };
        (byte.wrapping_sub(first) ^ LONG_KEY[at % 13] ^ SHORT_KEY[at % 11]).wrapping_add(second)
    };
    bytes.iter().enumerate().map(convert).collect()
}

impl Program {
    /// Adds or replaces a line, or if it is blank, deletes it. Says whether anything changed.
    pub(crate) fn enter(&mut self, number: u16, bytes: Vec<u8>) -> bool {
        if bytes.trim_ascii().is_empty() {
            return self.lines.remove(&number).is_some();
        }
        self.lines.insert(number, Line::new(bytes));
        true
    }

    pub(crate) fn after(&self, number: u16) -> Option<u16> {
        self.lines.range(number.checked_add(1)?..).next().map(|(&number, _)| number)
    }

    pub(crate) fn size(&self) -> usize {
        self.lines.values().map(|line| line.bytes.len() + 5).sum()
    }

    pub(crate) fn list(&self, range: RangeInclusive<u16>) -> Vec<Vec<u8>> {
        let wanted =
            self.lines.range(range.start()..).take_while(|(number, _)| range.contains(number));
        let listed = |(&number, line): (&u16, &Line)| {
            let text = token::list(&line.bytes);
            let joined = text.starts_with(b"\t") || (number == 0 && text.starts_with(b" "));
            [format!("{number}{}", if joined { "" } else { " " }).into_bytes(), text].concat()
        };
        wanted.map(listed).collect()
    }

    /// Deletes lines. The last of the range must be one, unless it was left open.
    pub(crate) fn delete(&mut self, range: RangeInclusive<u16>) -> Result<()> {
        let before = self.lines.len();
        self.lines.retain(|number, _| !range.contains(number));
        ensure(self.lines.len() < before, ILLEGAL_CALL)
    }

    /// Renumbers from `old`, and returns each missing line with the line that names it.
    pub(crate) fn renumber(&mut self, new: u16, old: u16, step: u16) -> Result<Vec<(u16, u16)>> {
        let numbers = (0..).map(|nth| u32::from(new) + nth * u32::from(step));
        let moved: BTreeMap<u16, u32> =
            self.lines.range(old..).map(|(&number, _)| number).zip(numbers).collect();
        let in_order = self.lines.range(..old).next_back().is_none_or(|(&last, _)| last < new);
        ensure(
            step > 0 && in_order && moved.values().all(|&number| number <= LAST_LINE.into()),
            ILLEGAL_CALL,
        )?;
        let (renumbered, mut missing) =
            (|number| moved.get(&number).map_or(number, |&moved| moved as u16), Vec::new());
        let mut lines = BTreeMap::new();
        for (&number, line) in &self.lines {
            let mut bytes = Vec::new();
            let traps = line.tokens.contains(&Token::Word("ERROR"))
                || line.tokens.contains(&Token::Word("RESUME"));
            for (token, source) in token::scan(&line.bytes) {
                match token {
                    Token::Line(0) if traps => bytes.extend(source),
                    Token::Line(named) => {
                        missing
                            .extend((!self.lines.contains_key(&named)).then_some((named, number)));
                        bytes.extend(
                            [LINE_NUMBER].into_iter().chain(renumbered(named).to_le_bytes()),
                        );
                    }
                    _ => bytes.extend(source),
                }
            }
            lines.insert(renumbered(number), Line::new(bytes));
        }
        self.lines = lines;
        Ok(missing)
    }

    pub(crate) fn save(&self, form: Form) -> Vec<u8> {
        let mut bytes = Vec::new();
        if let Form::Text = form {
            self.list(0..=u16::MAX)
                .iter()
                .for_each(|line| bytes.extend(line.iter().chain(b"\r\n")));
            return [bytes, vec![0x1A]].concat();
        }
        for (number, line) in &self.lines {
            // Past 64 KB the address wraps, but it must never be the 0 that ends a program.
            let next = ORIGIN.wrapping_add((bytes.len() + line.bytes.len() + 5) as u16).max(1);
            bytes.extend(
                [&next.to_le_bytes(), &number.to_le_bytes(), &line.bytes[..], &[0]].concat(),
            );
        }
        bytes.extend([0, 0]);
        match form {
            Form::Protected => [&[0xFE], &cipher(&bytes, false)[..], &[0x1A]].concat(),
            _ => [&[0xFF], &bytes[..], &[0x1A]].concat(),
        }
    }

    /// Adds the lines of a file. MERGE takes only text.
    pub(crate) fn read(&mut self, file: &[u8], text_only: bool) -> Result<(), Damage> {
        let utf16 = matches!(file, [0xFF, 0xFE, _, 0, _, 0, ..] | [0xFE, 0xFF, 0, _, 0, ..]);
        match file {
            [0xFE | 0xFF, ..] if text_only && !utf16 => Err(Damage(BAD_FILE_MODE, None)),
            [0xFF, rest @ ..] if !utf16 => self.read_tokenised(rest),
            [0xFE, rest @ ..] if !utf16 => self.read_tokenised(&cipher(rest, true)),
            _ => self.read_text(&codepage::from_file(file)),
        }
    }

    fn read_tokenised(&mut self, mut rest: &[u8]) -> Result<(), Damage> {
        while !rest.starts_with(&[0, 0]) {
            let cut_short = || Damage(BAD_FILE_MODE, None);
            let (&[_, _, low, high], body) = rest.split_first_chunk().ok_or_else(cut_short)?;
            let length = token::scan(body).map(|(_, bytes)| bytes.len()).sum();
            rest = body.get(length + 1..).ok_or_else(cut_short)?;
            if length > 4 * LONGEST_LINE {
                return Err(Damage(LINE_TOO_LONG, None));
            }
            self.lines.insert(
                u16::from_le_bytes([low, high]).min(u16::MAX - 1),
                Line::new(body[..length].to_vec()),
            );
        }
        Ok(())
    }

    fn read_text(&mut self, text: &[u8]) -> Result<(), Damage> {
        let mut lines: Vec<(usize, Vec<u8>)> = Vec::new();
        let (mut rest, mut count, dos) = (text, 0, text.windows(2).any(|pair| pair == b"\r\n"));
        let mut continued = false;
        while !rest.is_empty() {
            let (line, ending) = rest.split_at(
                rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len()),
            );
            count += 1;
            // Among DOS line ends, a line feed that no number follows is a fold within one line.
            match lines.last_mut().filter(|_| {
                continued && tokenise::numbered(line).is_none() && !line.trim_ascii().is_empty()
            }) {
                Some((_, last)) => last.extend(b"\n".iter().chain(line)),
                None => lines.push((count, line.to_vec())),
            }
            continued = dos && ending.starts_with(b"\n");
            rest = ending
                .get(
                    1 + usize::from(
                        ending.starts_with(b"\r\n")
                            || (continued
                                && ending.starts_with(b"\n\r")
                                && !ending.starts_with(b"\n\r\n")),
                    )..,
                )
                .unwrap_or_default();
        }
        for (count, line) in lines
            .iter()
            .filter(|(_, line)| !line.iter().all(|byte| b" \t\0\x0C\x1A".contains(byte)))
        {
            let damage = |error| Damage(error, Some(*count));
            ensure(line.trim_ascii_end().len() <= LONGEST_LINE, LINE_TOO_LONG).map_err(damage)?;
            let (number, text) = tokenise::numbered(line).ok_or(damage(DIRECT_IN_FILE))?;
            self.enter(number, tokenise::tokenise(text, &mut false).map_err(damage)?);
        }
        Ok(())
    }
}
