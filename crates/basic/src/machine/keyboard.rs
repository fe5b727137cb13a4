//! Keys and typed lines.

use std::time::{Duration, Instant};

use super::{Flow, Machine, Stop, TrapState};
use crate::codepage;
use crate::console::Key;
use crate::editor::Editor;

/// Enough for a pasted listing.
const TYPE_AHEAD: usize = 1 << 20;
/// A program that asks INKEY$ this often after the input has ended is waiting for a key.
const STARVATION: u32 = 100_000;

impl Machine<'_> {
    /// Shows the screen, and takes in the keys that have come or that come within `patience`.
    pub(crate) fn poll(&mut self, mut patience: Duration) -> Flow {
        while self.console.has_screen() && self.keys.len() < TYPE_AHEAD {
            let key = self.console.key(&self.screen, Some(std::mem::take(&mut patience)));
            let Some(key) = self.check(key)? else { break };
            self.accept(key, true)?;
        }
        self.last_poll = Instant::now();
        let flushed = self.console.flush();
        self.check(flushed)
    }

    fn accept(&mut self, key: Key, trappable: bool) -> Flow {
        let trap = match key {
            Key::Break => {
                self.keys.clear();
                return Err(Stop::Break(None));
            }
            Key::Function(number @ 1..=10) => Some(usize::from(number)),
            _ => [Key::Up, Key::Left, Key::Right, Key::Down]
                .iter()
                .position(|&arrow| arrow == key)
                .map(|nth| 11 + nth),
        };
        match (trap.map(|trap| &mut self.control.traps[trap]), key) {
            (Some(trap), _) if trappable && trap.state != TrapState::Off => trap.pending = true,
            (_, Key::Function(number @ 1..=10))
                if !self.function_keys[usize::from(number - 1)].is_empty() =>
            {
                let typed = |&byte: &u8| {
                    if byte == b'\r' {
                        Key::Enter
                    } else {
                        Key::Char(if byte < 32 { byte.into() } else { codepage::to_char(byte) })
                    }
                };
                self.keys.extend(self.function_keys[usize::from(number - 1)].iter().map(typed));
            }
            _ => self.keys.push_back(key),
        }
        Ok(())
    }

    /// Queues the next line of a console without a screen, and says whether there was one.
    fn queue_line(&mut self) -> Flow<bool> {
        let line = self.console.line();
        let Some(line) = self.check(line)? else { return Ok(false) };
        self.keys.extend(line.chars().map(Key::Char).chain([Key::Enter]));
        Ok(true)
    }

    pub(crate) fn wait_for_key(&mut self) -> Flow<Key> {
        loop {
            if let Some(key) = self.keys.pop_front() {
                return Ok(key);
            } else if self.console.has_screen() {
                let shown = std::mem::replace(&mut self.screen.cursor_shown, true);
                let key = self.console.key(&self.screen, None);
                self.screen.cursor_shown = shown;
                self.check(key)?.map_or(Ok(()), |key| self.accept(key, false))?;
            } else if !self.queue_line()? {
                return Err(Stop::Quit);
            }
        }
    }

    /// INKEY$.
    pub(crate) fn key_if_any(&mut self) -> Flow<Vec<u8>> {
        if self.keys.is_empty() && self.console.has_screen() {
            // The wait keeps a loop round INKEY$ from using a whole core.
            self.poll(Duration::from_millis(2))?;
        } else if self.keys.is_empty() && (self.starved > 0 || !self.queue_line()?) {
            self.starved += 1;
        }
        if self.starved > STARVATION {
            Err(Stop::Quit)
        } else {
            Ok(self.keys.pop_front().map(Key::bytes).unwrap_or_default())
        }
    }

    /// Lets the user type a line. `after_prompt` leaves out what is already on the screen before
    /// the cursor, and `stay` keeps the cursor on the line afterwards.
    pub(crate) fn read_line(&mut self, after_prompt: bool, stay: bool) -> Flow<Vec<u8>> {
        let mut line = Vec::new();
        if self.console.has_screen() {
            let mut editor = Editor::new(&self.screen, after_prompt);
            line = loop {
                let key = self.wait_for_key()?;
                if let Some(line) = editor.press(&mut self.screen, key) {
                    break line;
                }
            };
        } else {
            while let Key::Char(character) = self.wait_for_key()? {
                line.push(codepage::from_char(character));
            }
            self.say(&line)?;
        }
        if !stay {
            self.say(b"\r")?;
        }
        Ok(line)
    }
}
