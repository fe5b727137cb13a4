//! Loading, chaining and listing programs, on the disk and in ROM.

use std::collections::HashSet;

use super::{Flow, Machine};
use crate::codepage;
use crate::disk::{self, split_name};
use crate::error::*;
use crate::program::{Damage, Program};
use crate::token::Token;

fn in_rom(name: &[u8]) -> Option<&[u8]> {
    name.trim_ascii()
        .split_at_checked(4)
        .filter(|(drive, _)| drive.eq_ignore_ascii_case(b"ROM:"))
        .map(|(_, rest)| rest)
}

impl Machine<'_> {
    /// A program's file. A regular file on the disk comes before the ROM's of the same name.
    fn find_program(&mut self, name: &[u8]) -> Result<Vec<u8>> {
        if in_rom(name).is_none() {
            let path = self.disk.path(name, ".BAS")?;
            if self.disk.is_file(&path) {
                return self.disk.read(&path);
            }
        }
        let wanted = codepage::to_string(in_rom(name).unwrap_or(name)).trim().to_uppercase();
        let wanted = wanted.strip_suffix(".BAS").unwrap_or(&wanted);
        if let Some(listing) = self.roms.get(wanted) {
            return Ok(listing.clone().into_bytes());
        }
        // Only now may a file with no extension answer, so that it never hides one in ROM.
        match self.disk.path(name, "").and_then(|path| self.disk.read(&path)) {
            Ok(bytes) => Ok(bytes),
            Err(_) => {
                self.advice = Some(
                    self.suggestion(wanted).unwrap_or("Type FILES to see the programs.".into()),
                );
                Err(FILE_NOT_FOUND)
            }
        }
    }

    /// Advice for someone who typed `word`, if it is like the name of a program in ROM.
    pub(crate) fn suggestion(&self, word: &str) -> Option<String> {
        let shared = |name: &&String| {
            name.chars().filter(|&letter| word.contains(letter)).count() * 100
                / name.len().max(word.len()).max(1)
        };
        let alike =
            self.roms.keys().filter(|name| name.get(..2) == word.get(..2) && shared(name) > 50);
        alike.max_by_key(shared).map(|name| format!("To start {name}, type RUN \"{name}\""))
    }

    pub(crate) fn read_program(
        &mut self,
        mut program: Program,
        file: &[u8],
        text_only: bool,
    ) -> Result<Program> {
        program.read(file, text_only).map_err(|Damage(error, line)| {
            self.advice = Some(match line {
                Some(line) if error == DIRECT_IN_FILE => {
                    format!("Line {line} of the file has no line number.")
                }
                Some(line) => format!("The fault is on line {line} of the file."),
                None if text_only => "Only a program saved as text can be merged.".into(),
                None => "The file is damaged or cut short.".into(),
            });
            error
        })?;
        Ok(program)
    }

    /// The program in a file, on top of `base` if it is a merge. Nothing changes if this fails.
    pub(crate) fn load(&mut self, name: &[u8], base: Option<Program>) -> Result<Program> {
        let (file, merging) = (self.find_program(name)?, base.is_some());
        self.read_program(base.unwrap_or_default(), &file, merging)
    }

    /// The names in COMMON statements, each with whether it is an array's.
    pub(crate) fn common_names(&mut self) -> Result<HashSet<(String, bool)>> {
        let mut names = HashSet::new();
        for (&number, line) in &self.program.lines {
            let statements = line.tokens.split(|token| *token == Token::Word(":"));
            let lists =
                statements.filter_map(|statement| statement.strip_prefix(&[Token::Word("COMMON")]));
            for entry in lists
                .filter(|list| !list.is_empty())
                .flat_map(|list| list.split(|token| *token == Token::Word(",")))
            {
                match entry {
                    [Token::Name(name)] => names.insert((self.full_name(name), false)),
                    [Token::Name(name), Token::Word("("), .., Token::Word(")" | "]")] => {
                        names.insert((self.full_name(name), true))
                    }
                    [Token::Name(_), Token::Word("["), _, .., Token::Word(")" | "]")] => false,
                    _ => {
                        self.blame = Some(number);
                        return Err(SYNTAX);
                    }
                };
            }
        }
        Ok(names)
    }

    pub(crate) fn list_files(&mut self, pattern: Option<&[u8]>) -> Flow {
        ensure(pattern != Some(b""), BAD_FILE_NAME)?;
        let or_all = |mask: String| if mask.is_empty() { "*.*".into() } else { mask };
        let (rom_pattern, mut sections) = (pattern.and_then(in_rom), Vec::new());
        let (folder, mask) = self
            .disk
            .split(rom_pattern.or(pattern).unwrap_or_default())
            .map_err(|_| FILE_NOT_FOUND)?;
        let mask = or_all(mask);
        if rom_pattern.is_none() {
            sections.push((self.disk.current_name(), self.disk.entries(&folder)));
        }
        if rom_pattern.is_some()
            || !pattern.unwrap_or_default().iter().any(|byte| b"\\/:".contains(byte))
        {
            sections.push((
                "ROM:".into(),
                self.roms.keys().map(|name| (format!("{name}.BAS"), false)).collect(),
            ));
        }
        sections.iter_mut().for_each(|(_, names)| {
            names.retain(|(name, _)| !name.starts_with('.') && disk::matches(&mask, name))
        });
        let count: usize = sections.iter().map(|(_, names)| names.len()).sum();
        ensure(count > 0 || mask == "*.*", FILE_NOT_FOUND)?;
        for (heading, names) in sections.into_iter().filter(|(_, names)| !names.is_empty()) {
            self.say_line(&codepage::from_str(&heading))?;
            for (name, is_folder) in names {
                let name = name.to_uppercase().replace(char::is_control, "?");
                let (stem, extension) = split_name(&name);
                let entry = format!(
                    "{stem:8}{}{extension:3}{}",
                    if extension.is_empty() { " " } else { "." },
                    if is_folder { "<DIR>" } else { "" }
                );
                let entry = codepage::from_str(&format!(
                    "{entry:0$}",
                    (entry.chars().count() + 1).next_multiple_of(18)
                ));
                if self.screen.column + entry.len() > self.screen.width {
                    self.fresh_line()?;
                }
                self.say(&entry)?;
            }
            self.fresh_line()?;
        }
        self.say_line(format!(" {count} File(s)\r").as_bytes())
    }

    /// `CALL "NAME"`: something that the console provides.
    pub(crate) fn call_host(&mut self, name: &[u8]) -> Flow {
        self.fresh_line()?;
        let outcome = self.console.call(&codepage::to_string(name));
        let remark = self.check(outcome)?.ok_or(FILE_NOT_FOUND)?;
        if remark.is_empty() { Ok(()) } else { self.say_line(&codepage::from_str(&remark)) }
    }
}
