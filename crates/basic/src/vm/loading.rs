//! Reading and writing the files of programs, and keeping a file whose characters would be lost.

use std::collections::BTreeMap;
use std::path::Path;

use super::machine::Machine;
use crate::devices::disk::{LARGEST, display_name};
use crate::devices::rom;
use crate::error::{
    BAD_FILE_NUMBER, DIRECT_IN_FILE, Error, FILE_NOT_FOUND, OUT_OF_MEMORY, Result, ensure,
};
use crate::program::{Damage, Source, formats};

const EXTENSION: &str = ".BAS";
const MOST_LINES_NAMED: usize = 8;

impl Machine {
    /// The lines of the program with this name. One that is to be merged must be a text.
    pub(super) fn load(&mut self, name: &[u8], merges: bool) -> Result<Source> {
        let file = self.find_program(name)?;
        self.read_source(&file, merges)
    }

    /// A regular file on the disk comes before the ROM's of the same name.
    fn find_program(&mut self, name: &[u8]) -> Result<Vec<u8>> {
        let in_rom = rom::strip_drive(name);
        let command = self.devices.code_page().pictures(in_rom.unwrap_or(name));
        if let Some(listing) = self.devices.rom.listing_with_flags(&command) {
            return Ok(listing.into());
        }
        if in_rom.is_none() {
            let path = self.devices.disk.path(name, EXTENSION)?;
            if self.devices.disk.is_file(&path) {
                return self.read_file(&path);
            }
        }
        if let Some(listing) = self.devices.rom.listing(&command) {
            return Ok(listing.into());
        }
        // Only now may a file with no extension answer, so that it never hides one in ROM.
        if let Ok(path) = self.devices.disk.path(name, "")
            && self.devices.disk.is_file(&path)
        {
            return self.read_file(&path);
        }
        let suggestion = self.devices.rom.suggestion(&rom::key_of(&command));
        self.diagnosis.advice =
            Some(suggestion.unwrap_or("Type FILES to see the programs.".into()));
        Err(FILE_NOT_FOUND)
    }

    fn read_file(&mut self, path: &Path) -> Result<Vec<u8>> {
        self.devices.disk.read(path).inspect_err(|&error| self.explain_read_error(error, path))
    }

    /// Names the file and the limit, if reading failed for its size.
    pub(super) fn explain_read_error(&mut self, error: Error, path: &Path) {
        if error == OUT_OF_MEMORY {
            let advice =
                format!("{} is larger than the limit of {} MB.", display_name(path), LARGEST >> 20);
            self.diagnosis.advice = Some(advice);
        }
    }

    pub(crate) fn read_source(&mut self, file: &[u8], text_only: bool) -> Result<Source> {
        let source = Source::read(file, text_only, self.devices.code_page()).map_err(
            |Damage { error, line }| {
                self.diagnosis.advice = Some(match line {
                    Some(line) if error == DIRECT_IN_FILE => {
                        format!("Line {line} of the file has no line number.")
                    }
                    Some(line) => format!("The fault is on line {line} of the file."),
                    None if text_only => "Only a program saved as text can be merged.".into(),
                    None => "The file is damaged or cut short.".into(),
                });
                error
            },
        )?;
        self.name_misread_lines(&source.losses);
        Ok(source)
    }

    fn name_misread_lines(&mut self, losses: &BTreeMap<u16, char>) {
        let Some((first, &character)) = losses.first_key_value() else { return };
        self.devices.hint_at_loss(&format!("Line {first}"), character);
        if losses.len() == 1 {
            return;
        }
        let others = losses.keys().take(MOST_LINES_NAMED).skip(1);
        let mut list = others.map(u16::to_string).collect::<Vec<_>>().join(", ");
        if losses.len() > MOST_LINES_NAMED {
            list += &format!(" and {} more", losses.len() - MOST_LINES_NAMED);
        }
        self.devices.hint(&format!("Other lines with such characters: {list}."));
    }

    /// Writes a program's file, for SAVE or LIST.
    pub(super) fn write_program(&mut self, name: &[u8], file: &[u8]) -> Result<()> {
        ensure(!name.is_empty(), BAD_FILE_NUMBER)?;
        let path = self.devices.disk.path(name, EXTENSION)?;
        self.devices.files.ensure_closed(&path)?;
        self.back_up_if_beyond_code_page(&path)?;
        self.devices.disk.replace(&path, file)
    }

    /// Keeps a copy of a file that is about to be replaced, if BASIC could not write it again.
    pub(super) fn back_up_if_beyond_code_page(&mut self, path: &Path) -> Result<()> {
        let code_page = self.devices.code_page();
        if self.devices.disk.read(path).is_ok_and(|old| formats::is_beyond(&old, code_page)) {
            let copy = self.devices.disk.back_up(path)?;
            self.devices.hint(&format!(
                "{} had characters that code page {code_page} lacks, so it is kept as {}.",
                display_name(path),
                display_name(&copy)
            ));
        }
        Ok(())
    }
}
