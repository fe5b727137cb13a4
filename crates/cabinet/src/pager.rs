use hal::{Frame, Ink};

/// Wraps text at spaces, and passes on the two lines that are in view. Running the writer again
/// for each frame spares a board the RAM to hold a page.
pub(crate) struct Pager<'a> {
    frame: &'a mut Frame,
    top: u16,
    line: u16,
    column: u8,
    /// The space or tab that comes before `word` if both fit.
    gap: Option<char>,
    length: u8,
    word: [char; Frame::MIN_COLUMNS as usize],
}

impl<'a> Pager<'a> {
    pub(crate) fn new(frame: &'a mut Frame, top: u16) -> Self {
        Self { frame, top, line: 0, column: 0, gap: None, length: 0, word: ['\0'; _] }
    }

    /// Ends the text, and says whether there is more below the view.
    pub(crate) fn finish(&mut self) -> bool {
        self.end_word();
        self.line.saturating_add(u16::from(self.column > 0)) > self.top.saturating_add(2)
    }

    #[inline(never)]
    fn pass_on(&mut self, character: char) {
        if self.line.wrapping_sub(self.top) < 2 {
            self.frame.put(character);
        }
        self.column += 1;
    }

    fn end_line(&mut self) {
        self.pass_on('\n');
        (self.line, self.column) = (self.line.saturating_add(1), 0);
    }

    #[inline(never)]
    fn end_word(&mut self) {
        let length = core::mem::take(&mut self.length);
        if length == 0 {
            return;
        }
        let gap = self.gap.take();
        if self.column + length + u8::from(gap.is_some()) > self.frame.columns() && self.column > 0
        {
            self.end_line();
        }
        if let Some(gap) = gap.filter(|&gap| self.column > 0 || gap == '\t') {
            self.pass_on(gap);
        }
        for at in 0..usize::from(length).min(self.word.len()) {
            self.pass_on(self.word[at]);
        }
    }
}

impl Ink for Pager<'_> {
    fn put(&mut self, character: char) {
        if matches!(character, ' ' | '\t' | '\n') {
            self.end_word();
            self.gap = Some(character).filter(|&gap| gap != '\n');
            // Two lines have none to spare for the space between paragraphs.
            if character == '\n' && self.column > 0 {
                self.end_line();
            }
            return;
        }
        if usize::from(self.length) == self.word.len() {
            self.end_word();
        }
        if let Some(place) = self.word.get_mut(usize::from(self.length)) {
            *place = character;
            self.length += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::string::String;

    use super::*;

    fn page(text: &str, top: u16) -> ([String; 2], bool) {
        let mut frame = Frame::new(16);
        let mut pager = Pager::new(&mut frame, top);
        hal::put!(&mut pager, text);
        let more = pager.finish();
        assert!(!frame.overflowed());
        ([0, 1].map(|row| frame.chars(row).collect()), more)
    }

    #[test]
    fn text_is_wrapped_and_nothing_is_lost() {
        let text = "Roll five dice up to three times.\n\nOnes\t3\nAbcdefghijklmnopqrs";
        assert_eq!(page(text, 0), (["Roll five dice  ".into(), "up to three     ".into()], true));
        assert_eq!(page(text, 2), (["times.          ".into(), "Ones           3".into()], true));
        assert_eq!(page(text, 4), (["Abcdefghijklmnop".into(), "qrs             ".into()], false));
    }
}
