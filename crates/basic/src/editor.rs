//! The full-screen editor: whatever line the cursor is on when Enter is pressed is the input.

use crate::console::Key;
use crate::program::LONGEST_LINE;
use crate::screen::{Cell, Screen};

pub(crate) struct Editor {
    inserting: bool,
    /// Where the prompt ended. Text before it on that line is not input.
    start: (usize, usize),
}

impl Screen {
    /// The first and last rows of the line that the cursor is on.
    fn line_rows(&self) -> (usize, usize) {
        let first = (self.view.0..self.row).rev().take_while(|&row| self.rows[row].wraps).last();
        let last = (self.row..self.view.1)
            .find(|&row| !self.rows[row].wraps)
            .unwrap_or(self.view.1.max(self.row));
        (first.unwrap_or(self.row), last)
    }

    /// That line without its trailing blanks, and the cursor's place in it.
    fn line(&self) -> (Vec<Cell>, usize) {
        let (first, last) = self.line_rows();
        let mut cells: Vec<_> = self.rows[first..=last]
            .iter()
            .flat_map(|row| &row.cells[..self.width])
            .copied()
            .collect();
        while cells.pop_if(|cell| cell.byte == b' ').is_some() {}
        (cells, (self.row - first) * self.width + self.column)
    }

    /// Replaces that line, making room if it has grown. Returns how many rows it scrolled.
    fn set_line(&mut self, cells: &[Cell], cursor: usize) -> usize {
        let ((mut first, mut last), mut scrolled) = (self.line_rows(), 0);
        while (last + 1 - first) * self.width < cells.len().max(cursor + 1) {
            if last < self.view.1 {
                self.rows.copy_within(last + 1..self.view.1, last + 2);
                last += 1;
            } else if first > self.view.0 && last == self.view.1 {
                self.scroll(last);
                (first, scrolled) = (first - 1, scrolled + 1);
            } else {
                break;
            }
        }
        let mut parts = cells.chunks(self.width);
        for row in first..=last {
            let part = parts.next().unwrap_or_default();
            self.rows[row] = self.blank_row();
            self.rows[row].cells[..part.len()].copy_from_slice(part);
            self.rows[row].wraps = row < last;
        }
        (self.row, self.column) = ((first + cursor / self.width).min(last), cursor % self.width);
        scrolled
    }
}

impl Editor {
    pub(crate) fn new(screen: &Screen, after_prompt: bool) -> Self {
        let start = (screen.line_rows().0, if after_prompt { screen.line().1 } else { 0 });
        Self { inserting: false, start }
    }

    /// Takes a key, and gives the line if it was Enter.
    pub(crate) fn press(&mut self, screen: &mut Screen, key: Key) -> Option<Vec<u8>> {
        let (mut cells, mut at) = screen.line();
        let from = if screen.line_rows().0 == self.start.0 { self.start.1 } else { 0 };
        let (blank, inserting) = (screen.blank_row().cells[0], std::mem::take(&mut self.inserting));
        cells.resize(cells.len().max(at), blank);
        match key {
            Key::Enter => {
                screen.row = screen.line_rows().1;
                return Some(
                    cells
                        .iter()
                        .skip(from)
                        .take(LONGEST_LINE)
                        .map(|cell| cell.byte)
                        .collect::<Vec<_>>()
                        .trim_ascii_end()
                        .to_vec(),
                );
            }
            Key::Char(character) if !character.is_control() && at < from + LONGEST_LINE => {
                let cell = Cell {
                    byte: crate::codepage::from_char(character),
                    attribute: screen.attribute,
                };
                let replaced = if inserting && cells.len() < from + LONGEST_LINE {
                    at
                } else {
                    (at + 1).min(cells.len())
                };
                cells.splice(at..replaced, [cell]);
                (at, self.inserting) = (at + 1, inserting);
            }
            Key::Backspace if at > from => {
                cells.remove(at - 1);
                (at, self.inserting) = (at - 1, inserting);
            }
            Key::Delete if at < cells.len() => {
                cells.remove(at);
                self.inserting = inserting;
            }
            Key::Tab => at = ((at / 8 + 1) * 8).min(from + LONGEST_LINE),
            Key::Escape => {
                at = from;
                cells.truncate(from);
            }
            Key::Char('\x05') => cells.truncate(at),
            Key::End => at = screen.line().0.len().max(from),
            _ => {
                self.inserting = key == Key::Insert && !inserting;
                let controls = [
                    (Key::Home, 11),
                    (Key::Char('\x0C'), 12),
                    (Key::Right, 28),
                    (Key::Left, 29),
                    (Key::Up, 30),
                    (Key::Down, 31),
                ];
                controls
                    .into_iter()
                    .filter(|&(known, _)| known == key)
                    .for_each(|(_, control)| screen.write(control));
                return None;
            }
        }
        self.start.0 = self.start.0.wrapping_sub(screen.set_line(&cells, at));
        None
    }
}
