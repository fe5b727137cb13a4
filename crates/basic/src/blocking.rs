//! A small host of the interpreter, which waits on a [`Console`].

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::console::Console;
use crate::devices::drive::FolderDrive;
use crate::devices::{Interface, Key, Output, SystemClock};
use crate::interpreter::{Interpreter, Need};
use crate::runner::Ending;
use crate::vm::GameOutcome;

const BUDGET: u32 = 5_000;
/// How often a busy program shows the screen, and looks for keys.
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// A BASIC whose methods return only when it has ended. [`Interpreter`] is the form that never waits.
///
/// ```
/// use basic::{Basic, Console};
///
/// struct Paper(String);
///
/// impl Console for Paper {
///     fn print(&mut self, text: &str) -> std::io::Result<()> {
///         self.0 += text;
///         Ok(())
///     }
/// }
///
/// let mut paper = Paper(String::new());
/// Basic::new(&mut paper, ".".as_ref())?.run(b"10 PRINT 1/3; RND")?;
/// assert_eq!(paper.0, " .3333334  .1213501 \n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Basic<'a> {
    interpreter: Interpreter,
    console: &'a mut dyn Console,
    last_poll: Instant,
}

impl<'a> Basic<'a> {
    /// A BASIC with no program in it yet, whose disk is the folder `disk`.
    ///
    /// # Errors
    /// If `disk` is not a folder that can be read.
    pub fn new(console: &'a mut dyn Console, disk: &Path) -> io::Result<Self> {
        let interface = if console.has_screen() { Interface::Screen } else { Interface::Pipe };
        let interpreter = Interpreter::new(interface, FolderDrive::open(disk)?, SystemClock::new());
        Ok(Self { interpreter, console, last_poll: Instant::now() })
    }

    /// Puts a program on `ROM:`, where it is found if the disk has no file of that name. The name may
    /// be in any letter case, with `.BAS` or without.
    pub fn add_rom(&mut self, name: &str, listing: &str) {
        self.interpreter.add_rom(name, listing);
    }

    /// Loads the contents of a file, in any of the three forms, and runs it.
    ///
    /// # Errors
    /// The console's, if it fails. An error in the program is printed, and is [`Ending::Error`].
    pub fn run(&mut self, file: &[u8]) -> io::Result<Ending> {
        self.interpreter.start_program(file);
        self.run_to_end()
    }

    /// Prints `greeting`, and takes commands until SYSTEM or the end of input.
    ///
    /// # Errors
    /// The console's, if it fails.
    pub fn prompt(&mut self, greeting: &str) -> io::Result<()> {
        self.interpreter.start_prompt(greeting);
        self.run_to_end().map(drop)
    }

    fn run_to_end(&mut self) -> io::Result<Ending> {
        self.last_poll = Instant::now();
        let outcome = loop {
            if let Some(outcome) = self.serve().transpose() {
                break outcome;
            }
        };
        self.interpreter.quit();
        // The console sees how things were left, even after a failure.
        let shown = self.pass_on_output().and_then(|()| self.poll(Duration::ZERO));
        let ending = outcome?;
        shown.map(|()| ending)
    }

    /// Runs the interpreter once, and meets its need.
    fn serve(&mut self) -> io::Result<Option<Ending>> {
        let need = self.interpreter.run(BUDGET);
        self.pass_on_output()?;
        match need {
            Need::Budget if self.last_poll.elapsed() < POLL_INTERVAL => {}
            Need::Budget => self.poll(Duration::ZERO)?,
            Need::Time(patience) => self.poll(patience)?,
            Need::Key => {
                if let Some(key) = self.console.key(self.interpreter.screen(), None)? {
                    self.interpreter.press(key);
                }
                self.last_poll = Instant::now();
            }
            Need::Line => match self.console.line()? {
                Some(line) => self.interpreter.give_line(&line),
                None => self.interpreter.end_input(),
            },
            Need::Game(name) => {
                let remark = self.console.call(&name)?;
                self.interpreter
                    .finish_game(remark.map_or(GameOutcome::Unknown, GameOutcome::Played));
            }
            Need::Ended(ending) => return Ok(Some(ending)),
        }
        Ok(None)
    }

    fn pass_on_output(&mut self) -> io::Result<()> {
        for output in self.interpreter.take_output() {
            match output {
                Output::Text(text) => self.console.print(&text)?,
                Output::Hint(text) => self.console.hint(&text),
                Output::Bell => self.console.beep(),
                // A console has no speaker, and no job control.
                Output::Tone(_) | Output::Suspend => {}
            }
        }
        Ok(())
    }

    /// Shows the screen, and takes in the keys that have come or that come within `patience`.
    fn poll(&mut self, mut patience: Duration) -> io::Result<()> {
        while self.console.has_screen() && self.interpreter.has_room_for_keys() {
            let Some(key) = self.console.key(self.interpreter.screen(), Some(patience))? else {
                break;
            };
            self.interpreter.press(key);
            if key == Key::Break {
                break;
            }
            patience = Duration::ZERO;
        }
        self.last_poll = Instant::now();
        self.console.flush()
    }
}
