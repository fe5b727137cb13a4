use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Color, Rect, Style};
use crate::Look;

/// What drawing leaves behind for the host, in the window's coordinates.
#[derive(Default)]
pub(crate) struct Marks {
    spots: Vec<(Rect, u16)>,
    pub(crate) lcd: Rect,
}

impl Marks {
    pub(crate) fn spot_at(&self, x: u16, y: u16) -> Option<u16> {
        self.spots.iter().rfind(|(area, _)| area.contains(Position::new(x, y))).map(|&(_, id)| id)
    }
}

/// A part of the window to draw in. Whatever falls outside it is dropped.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    look: Look,
    pub(crate) marks: &'a mut Marks,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, look: Look, marks: &'a mut Marks) -> Self {
        Self { area: buffer.area, buffer, look, marks }
    }

    /// A part of this canvas, with its own origin.
    pub fn part(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            area: self.in_window(area),
            buffer: self.buffer,
            look: self.look,
            marks: self.marks,
        }
    }

    pub(crate) fn in_window(&self, area: Rect) -> Rect {
        let (x, y) = (self.area.x.saturating_add(area.x), self.area.y.saturating_add(area.y));
        Rect::new(x, y, area.width, area.height).intersection(self.area)
    }

    /// The whole canvas, from 0, 0.
    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.area.width, self.area.height)
    }

    /// Whether colour will show.
    pub fn colour(&self) -> bool {
        self.look.colour
    }

    /// Whether shapes can be made of coloured blocks. Otherwise they need outlines.
    pub fn rich(&self) -> bool {
        self.look.colour && !self.look.ascii
    }

    /// Writes text, keeping the background unless `style` has one. Returns the next column.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        let room = self.in_window(Rect::new(x, y, width(text), 1));
        if !room.is_empty() {
            self.buffer.set_stringn(room.x, room.y, text, room.width.into(), style);
        }
        x.saturating_add(width(text))
    }

    /// Writes text that ends just before column `end`.
    pub fn text_before(&mut self, end: u16, y: u16, text: &str, style: Style) {
        self.text(end.saturating_sub(width(text)), y, text, style);
    }

    /// Writes text in the middle of the top row of `area`, cut to fit it.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.part(area).text(area.width.saturating_sub(width(text)) / 2, 0, text, style);
    }

    pub(super) fn background(&self, x: u16, y: u16) -> Color {
        let position = self.in_window(Rect::new(x, y, 1, 1)).as_position();
        self.buffer.cell(position).map_or(Color::Reset, |cell| cell.bg)
    }

    /// Blanks an area with a colour.
    pub fn fill(&mut self, area: Rect, colour: Color) {
        for position in self.in_window(area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_bg(colour);
        }
    }

    /// Restyles an area, keeping its text.
    pub fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(self.in_window(area), style);
    }

    /// Draws a rounded border just inside `area`.
    pub fn outline(&mut self, area: Rect, style: Style) {
        let mut canvas = self.part(area);
        let (right, bottom) = (area.width.saturating_sub(1), area.height.saturating_sub(1));
        let rule = "─".repeat(right.saturating_sub(1).into());
        canvas.text(0, 0, &format!("╭{rule}╮"), style);
        for y in 1..bottom {
            canvas.text(0, y, "│", style);
            canvas.text(right, y, "│", style);
        }
        canvas.text(0, bottom, &format!("╰{rule}╯"), style);
    }

    /// Makes an area answer to the mouse as `id`, which must be below 60,000.
    pub fn spot(&mut self, area: Rect, id: u16) {
        self.marks.spots.push((self.in_window(area), id));
    }
}

/// The columns that text takes.
pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Breaks text into lines of at most `columns`. What follows a tab is set against the right edge.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (left, right) = paragraph.split_once('\t').unwrap_or((paragraph, ""));
        let mut line = String::new();
        for word in left.split_inclusive(' ') {
            if width(&line) + width(word.trim_end()) > columns && !line.is_empty() {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            for letter in word.chars() {
                if letter != ' ' && line.width() + letter.width().unwrap_or(0) > columns.into() {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
        }
        if !right.is_empty() {
            if width(&line) + width(right) >= columns {
                lines.push(std::mem::take(&mut line));
            }
            line += &" ".repeat(columns.saturating_sub(width(&line) + width(right)).into());
            line += right;
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_counts_columns_and_keeps_every_letter() {
        assert_eq!(wrap("one two three\n\nOnes\t3", 8), ["one two", "three", "", "Ones   3"]);
        assert_eq!(wrap("日本語日本語", 8), ["日本語日", "本語"]);
    }

    #[test]
    fn drawing_outside_the_canvas_is_dropped() {
        let (mut buffer, mut marks) = (Buffer::empty(Rect::new(0, 0, 6, 2)), Marks::default());
        let mut window = Canvas::new(&mut buffer, Look { colour: false, ascii: false }, &mut marks);
        let mut canvas = window.part(Rect::new(1, 0, 3, 1));
        canvas.text(1, 0, "abcdef", Style::new());
        canvas.text(u16::MAX, u16::MAX, "x", Style::new());
        canvas.outline(Rect::new(9, 9, 0, 0), Style::new());
        assert_eq!(buffer, Buffer::with_lines(["  ab  ", "      "]));
    }
}
