//! An open file.

use std::io::{BufWriter, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use cap_std::fs::OpenOptions;

use crate::disk::Disk;
use crate::error::*;

const END_OF_TEXT: u8 = 0x1A;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Input,
    Output,
    Append,
    Random,
}

/// Whether a file is read and whether it is written; or which of those a lock forbids to others.
pub(crate) type Access = (bool, bool);

pub(crate) enum Medium {
    /// A file being read, which is all in `buffer`, or the null device.
    Memory,
    Stream(BufWriter<cap_std::fs::File>),
    Records(cap_std::fs::File),
    Screen,
    Keyboard,
    Printer,
}

pub(crate) struct File {
    pub(crate) path: Option<PathBuf>,
    pub(crate) mode: Mode,
    pub(crate) medium: Medium,
    pub(crate) access: Access,
    /// `None` is the default, which is not the same as SHARED.
    pub(crate) sharing: Option<Access>,
    pub(crate) locks: Vec<(u32, u32)>,
    /// The record of a random file, or the text of one for input.
    pub(crate) buffer: Vec<u8>,
    /// The place in `buffer`, or how much has been written.
    at: usize,
    /// The last record read or written.
    pub(crate) record: u32,
    pub(crate) width: usize,
    pub(crate) column: usize,
}

impl File {
    pub(crate) fn device(medium: Medium, mode: Mode) -> Self {
        let access = (matches!(mode, Mode::Input | Mode::Random), mode != Mode::Input);
        Self {
            path: None,
            mode,
            medium,
            access,
            sharing: None,
            locks: Vec::new(),
            buffer: Vec::new(),
            at: 0,
            record: 0,
            width: 255,
            column: 0,
        }
    }

    pub(crate) fn open(
        disk: &Disk,
        path: PathBuf,
        mode: Mode,
        record_length: usize,
    ) -> Result<Self> {
        let (mut file, mut options) = (Self::device(Medium::Memory, mode), OpenOptions::new());
        options.read(true).write(true).create(true).truncate(mode == Mode::Output);
        match mode {
            Mode::Input => file.buffer = disk.read(&path)?,
            Mode::Random => {
                let opened = disk.open(&path, &options).or_else(|error| {
                    disk.open(&path, OpenOptions::new().read(true)).map_err(|_| error)
                })?;
                (file.medium, file.buffer) = (Medium::Records(opened), vec![0; record_length]);
            }
            Mode::Output | Mode::Append => {
                let (mut opened, mut last) = (disk.open(&path, &options)?, [0]);
                if opened.seek(SeekFrom::End(-1)).is_ok()
                    && opened.read(&mut last)? == 1
                    && last == [END_OF_TEXT]
                {
                    opened.seek(SeekFrom::End(-1))?;
                }
                file.medium = Medium::Stream(BufWriter::new(opened));
            }
        }
        Ok(Self { path: Some(path), ..file })
    }

    pub(crate) fn close(mut self) -> Result<()> {
        if let Medium::Stream(stream) = &mut self.medium {
            stream.write_all(&[END_OF_TEXT])?;
            stream.flush()?;
        }
        Ok(())
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        for &byte in bytes {
            self.column =
                if byte == b'\r' { 0 } else { (self.column + usize::from(byte >= 32)) % 256 };
            match &mut self.medium {
                Medium::Stream(stream) => stream.write_all(&[byte])?,
                Medium::Records(_) => *self.buffer.get_mut(self.at).ok_or(FIELD_OVERFLOW)? = byte,
                _ => {}
            }
            self.at += 1;
        }
        Ok(())
    }

    pub(crate) fn is_drained(&self) -> bool {
        self.peek().is_none()
    }

    /// Makes a typed line the next to be read.
    pub(crate) fn refill(&mut self, line: Vec<u8>) {
        (self.buffer, self.at) = (line, 0);
        self.buffer.push(b'\r');
    }

    fn peek(&self) -> Option<u8> {
        self.buffer
            .get(self.at)
            .copied()
            .filter(|&byte| byte != END_OF_TEXT || self.mode == Mode::Random)
    }

    fn next_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        self.peek().filter(|&byte| wanted(byte)).inspect(|_| self.at += 1)
    }

    fn expect_more(&self) -> Result<()> {
        ensure(
            self.peek().is_some(),
            if self.mode == Mode::Random { FIELD_OVERFLOW } else { INPUT_PAST_END },
        )
    }

    pub(crate) fn read_bytes(&mut self, count: usize) -> Result<Vec<u8>> {
        (0..count)
            .map(|_| self.expect_more().map(|()| self.next_if(|_| true).unwrap_or(0)))
            .collect()
    }

    /// Whether a lone line feed ends a line here, as it does in a file with no carriage return.
    fn ends_line(&self, byte: u8) -> bool {
        byte == b'\r'
            || (byte == b'\n'
                && self.mode == Mode::Input
                && !self.buffer.iter().take(4096).any(|&byte| byte == b'\r'))
    }

    /// Reads up to 255 bytes, as far as one that `ends` the item. LF CR within it is not an end.
    fn read_until(&mut self, ends: impl Fn(&Self, u8) -> bool) -> Vec<u8> {
        let mut text = Vec::new();
        while let Some(byte) = self.peek().filter(|&byte| {
            text.len() < 255 && (!ends(self, byte) || (byte == b'\r' && text.ends_with(b"\n")))
        }) {
            text.push(byte);
            self.at += 1;
        }
        text
    }

    fn skip_line_end(&mut self) {
        if self.peek().is_some_and(|byte| self.ends_line(byte))
            && self.next_if(|_| true) == Some(b'\r')
        {
            self.next_if(|byte| byte == b'\n');
        }
    }

    pub(crate) fn read_line(&mut self) -> Result<Vec<u8>> {
        self.expect_more()?;
        let line = self.read_until(Self::ends_line);
        if line.len() < 255 {
            self.skip_line_end();
        }
        Ok(line)
    }

    /// One item for INPUT #. A number ends at a space too, and only a string can be quoted.
    pub(crate) fn read_item(&mut self, is_text: bool) -> Result<Vec<u8>> {
        while let Some(byte) =
            self.peek().filter(|&byte| b" \0\n".contains(&byte) && !self.ends_line(byte))
        {
            self.at += 1;
            self.next_if(|next| byte == b'\n' && next == b'\r');
        }
        self.expect_more()?;
        let quoted = self.next_if(|byte| is_text && byte == b'"').is_some();
        let mut item = self.read_until(|file, byte| {
            if quoted {
                byte == b'"'
            } else {
                byte == b',' || file.ends_line(byte) || (byte == b' ' && !is_text)
            }
        });
        let full = item.len() == 255;
        item.retain(|&byte| byte != 0 && (quoted || !b"\r\n".contains(&byte)));
        if !full {
            self.next_if(|byte| quoted && byte == b'"');
            while self.next_if(|byte| byte == b' ').is_some() {}
            if self.next_if(|byte| byte == b',').is_none() {
                self.skip_line_end();
            }
        }
        item.truncate(if quoted {
            item.len()
        } else {
            item.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)
        });
        Ok(item)
    }

    /// GET, or PUT if `write`.
    pub(crate) fn transfer(&mut self, record: u32, write: bool) -> Result<()> {
        let Medium::Records(file) = &mut self.medium else { return Err(BAD_FILE_MODE) };
        file.seek(SeekFrom::Start(u64::from(record - 1) * self.buffer.len() as u64))?;
        if write {
            file.write_all(&self.buffer)?;
        } else {
            let mut found = Vec::new();
            file.take(self.buffer.len() as u64).read_to_end(&mut found)?;
            found.resize(self.buffer.len(), 0);
            self.buffer = found;
        }
        (self.record, self.at) = (record, 0);
        Ok(())
    }

    pub(crate) fn length(&mut self) -> Result<u64> {
        Ok(match &mut self.medium {
            Medium::Stream(stream) => stream.stream_position()?,
            Medium::Records(file) => file.metadata()?.len(),
            _ => self.buffer.len() as u64,
        })
    }

    pub(crate) fn location(&mut self) -> Result<u64> {
        Ok(match self.mode {
            Mode::Random => self.record.into(),
            Mode::Input => self.at.div_ceil(128).max(1) as u64,
            _ => self.at as u64 / 128,
        })
    }

    pub(crate) fn at_end(&mut self) -> Result<bool> {
        match self.mode {
            Mode::Random => Ok(u64::from(self.record) * self.buffer.len() as u64 > self.length()?),
            Mode::Input => Ok(self.peek().is_none() && !matches!(self.medium, Medium::Keyboard)),
            _ => Err(BAD_FILE_MODE),
        }
    }
}
