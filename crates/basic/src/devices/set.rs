//! All the devices, and the printing that uses several.

use super::calendar::Calendar;
use super::clock::Clock;
use super::disk::Disk;
use super::drive::Drive;
use super::environment::Environment;
use super::keyboard::Keyboard;
use super::memory_map::MemoryMap;
use super::open_files::OpenFiles;
use super::outbox::{Outbox, Output};
use super::printer::Printer;
use super::rom::Rom;
use super::sound::Sound;
use super::video::control::BELL;
use super::video::{ROWS, Video};
use crate::codepage::CodePage;
use crate::pace::{Cue, Pacer};

/// Yellow on black.
const HINT_ATTRIBUTE: u8 = 0x0E;
/// A blank that follows `Ok` and the messages of errors, so that Enter on their rows does nothing.
pub(crate) const MESSAGE_MARK: u8 = 0xFF;

/// How the user meets BASIC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interface {
    /// The host draws the screen and gives keys. Hints go on the screen.
    Screen,
    /// The host takes printed text and gives lines, which BASIC prints as if they were typed.
    Pipe,
    /// The same, but the user sees a line as it is typed, so BASIC does not print it again.
    Teletype,
}

/// Who has decided whether the last row shows the function keys.
///
/// GW-BASIC starts a program that is named on its command line without that bar, and many programs
/// count on having the row. So until KEY ON or KEY OFF is used, RUN puts the bar away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyBar {
    Default,
    PutAway,
    Chosen,
}

pub(crate) struct Devices {
    pub(crate) interface: Interface,
    pub(crate) outbox: Outbox,
    pub(crate) video: Video,
    pub(crate) keyboard: Keyboard,
    pub(crate) key_bar: KeyBar,
    pub(crate) sound: Sound,
    pub(crate) calendar: Calendar,
    pub(crate) pacer: Pacer,
    pub(crate) disk: Disk,
    pub(crate) files: OpenFiles,
    pub(crate) rom: Rom,
    pub(crate) printer: Printer,
    pub(crate) memory_map: MemoryMap,
    pub(crate) environment: Environment,
}

impl Devices {
    pub(crate) fn new(interface: Interface, drive: Box<dyn Drive>, clock: Box<dyn Clock>) -> Self {
        Self {
            interface,
            outbox: Outbox::default(),
            video: Video::new(),
            keyboard: Keyboard::default(),
            key_bar: KeyBar::Default,
            sound: Sound::default(),
            calendar: Calendar::new(clock),
            pacer: Pacer::default(),
            disk: Disk::new(drive),
            files: OpenFiles::default(),
            rom: Rom::default(),
            printer: Printer::new(),
            memory_map: MemoryMap::default(),
            environment: Environment::default(),
        }
    }

    pub(crate) fn code_page(&self) -> CodePage {
        self.video.screen.code_page()
    }

    pub(crate) fn set_code_page(&mut self, code_page: CodePage) {
        self.video.screen.set_code_page(code_page);
        self.keyboard.code_page = code_page;
        self.disk.code_page = code_page;
    }

    pub(crate) fn has_screen(&self) -> bool {
        self.interface == Interface::Screen
    }

    /// Whether sounds take their time. If not, the clock is moved on as if they had.
    pub(crate) fn is_in_real_time(&self) -> bool {
        self.interface != Interface::Pipe && self.pacer.speed().is_some()
    }

    /// OUT, to one of the speaker's ports.
    pub(crate) fn write_speaker_port(&mut self, port: u16, byte: u8) {
        if self.sound.write_port(port, byte, self.calendar.elapsed()) {
            self.pacer.note(Cue::Sound);
        }
    }

    pub(crate) fn put_away_key_bar(&mut self) {
        if self.key_bar == KeyBar::Default && self.video.screen.shows_key_bar() {
            self.video.hide_key_bar();
            self.key_bar = KeyBar::PutAway;
        }
    }

    /// Shows a bar that was put away, unless it would cover what a program has left there.
    pub(crate) fn bring_back_key_bar(&mut self) {
        let screen = &self.video.screen;
        let is_free = || (0..screen.width).all(|column| screen.cell(ROWS - 1, column).byte == b' ');
        if self.key_bar == KeyBar::PutAway
            && !screen.is_graphics()
            && screen.row < ROWS - 1
            && is_free()
        {
            self.video.show_key_bar(&self.keyboard.function_keys);
            self.key_bar = KeyBar::Default;
        }
    }

    /// Prints on the screen, and for a host that shows none.
    pub(crate) fn print(&mut self, bytes: &[u8]) {
        let screen = &self.video.screen;
        self.pacer.count_printing(bytes.len(), screen.row == screen.view.bottom && bytes == b"\r");
        for &byte in bytes {
            self.video.screen.write(byte);
        }
        if bytes.contains(&BELL) {
            self.sound.ring(self.calendar.elapsed());
            self.outbox.push(Output::Bell);
        }
        if !self.has_screen() && !bytes.is_empty() {
            self.outbox.print(bytes, self.code_page());
        }
    }

    pub(crate) fn print_line(&mut self, bytes: &[u8]) {
        self.print(bytes);
        self.print(b"\r");
    }

    /// Prints a line that is not yet in the code page.
    pub(crate) fn print_text(&mut self, line: &str) {
        self.print_line(&self.code_page().bytes(line));
    }

    /// Says that `place`, such as "Line 10", has a character that the code page lacks.
    pub(crate) fn hint_at_loss(&mut self, place: &str, character: char) {
        self.hint(&self.code_page().describe_loss(place, character));
    }

    /// Prints one of BASIC's own messages, with its mark on the screen alone.
    pub(crate) fn print_message(&mut self, bytes: &[u8]) {
        self.print(bytes);
        self.video.screen.write(MESSAGE_MARK);
        self.print(b"\r");
    }

    /// Ends the line, unless nothing is on it.
    pub(crate) fn start_line(&mut self) {
        if self.video.screen.column > 0 {
            self.print(b"\r");
        }
    }

    /// Gives a line of advice, apart from what the program prints.
    pub(crate) fn hint(&mut self, advice: &str) {
        if !self.has_screen() {
            return self.outbox.push(Output::Hint(advice.into()));
        }
        let attribute = std::mem::replace(&mut self.video.screen.attribute, HINT_ATTRIBUTE);
        self.start_line();
        self.print(&self.code_page().bytes(advice));
        self.video.screen.attribute = attribute;
        self.print(b"\r");
    }
}
