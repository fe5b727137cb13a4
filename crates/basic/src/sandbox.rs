//! A small host of the interpreter, for a program that uses BASIC as its scripting language.

use std::fmt;

use crate::devices::drive::MemoryDrive;
use crate::devices::{Interface, ManualClock, Output};
use crate::fault::Fault;
use crate::host_variables::Value;
use crate::interpreter::{Interpreter, Need};
use crate::runner::Ending;
use crate::vm::GameOutcome;

/// Why a line has not run to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Halt {
    /// An error that the program did not trap.
    Fault(Fault),
    /// The budget is spent. [`Sandbox::resume`] goes on with another.
    OutOfBudget,
    /// It is waiting for a line of input, which [`Sandbox::answer`] gives.
    NeedsInput,
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fault(_) => "the program has failed",
            Self::OutOfBudget => "the program has spent its budget",
            Self::NeedsInput => "the program is waiting for input",
        })
    }
}

impl std::error::Error for Halt {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::Fault(fault) = self { Some(fault) } else { None }
    }
}

/// A BASIC that runs a line at a time, each within a budget. It is `Send`.
///
/// A new one reaches nothing: its disk is in memory, and its clock stands still. For another disk
/// or clock, make it from an [`Interpreter`] with an [`Interface::Pipe`].
///
/// ```
/// use basic::{Halt, Sandbox};
///
/// let mut basic = Sandbox::new().with_budget(1000);
/// assert_eq!(basic.execute("WHILE 1: N = N + 1: WEND"), Err(Halt::OutOfBudget));
/// assert_eq!(basic.execute("INPUT A$: PRINT LEN(A$)"), Err(Halt::NeedsInput));
/// basic.answer("parlor")?;
/// assert_eq!(basic.take_printed(), "? parlor\n 6 \n");
/// # Ok::<(), Halt>(())
/// ```
#[derive(Debug)]
pub struct Sandbox {
    interpreter: Interpreter,
    budget: u32,
}

impl Default for Sandbox {
    fn default() -> Self {
        Interpreter::new(Interface::Pipe, MemoryDrive::new(), ManualClock::default()).into()
    }
}

impl From<Interpreter> for Sandbox {
    fn from(interpreter: Interpreter) -> Self {
        Self { interpreter, budget: Self::USUAL_BUDGET }
    }
}

impl Sandbox {
    /// The budget that it starts with, which lasts most programs about a tenth of a second.
    pub const USUAL_BUDGET: u32 = 1_000_000;

    /// A BASIC with no program in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most [steps](Interpreter::run) that one call may take. They count jumps and slow
    /// statements, and not time: a loop over hundreds of plain assignments takes one step a turn.
    #[must_use]
    pub fn with_budget(self, steps: u32) -> Self {
        Self { budget: steps, ..self }
    }

    /// Loads a listing, or the contents of a file in any of the three forms, and clears the variables.
    ///
    /// # Errors
    ///
    /// If it is not a program. The one in memory is then kept.
    pub fn load(&mut self, file: impl AsRef<[u8]>) -> Result<(), Fault> {
        self.interpreter.load_program(file.as_ref())
    }

    /// Runs a line as if it were typed at the prompt, in place of any that has halted.
    ///
    /// As in GW-BASIC, `RUN` and a change to the program clear the variables. `GOTO` and `GOSUB` keep them.
    /// `STOP` is an end like any other, and an overflow or a division by zero only prints a warning.
    ///
    /// # Errors
    ///
    /// If it halts before its end.
    pub fn execute(&mut self, line: &str) -> Result<(), Halt> {
        self.interpreter.discard_type_ahead();
        self.interpreter.start_line(line);
        self.resume()
    }

    /// Gives a line to an `INPUT`, and goes on.
    ///
    /// # Errors
    ///
    /// If it halts again.
    pub fn answer(&mut self, line: &str) -> Result<(), Halt> {
        self.interpreter.give_line(line);
        self.resume()
    }

    /// Goes on from where the budget was spent.
    ///
    /// # Errors
    ///
    /// If it halts again.
    pub fn resume(&mut self) -> Result<(), Halt> {
        let mut budget = self.budget;
        loop {
            match self.interpreter.spend(&mut budget) {
                Need::Ended(Ending::Error) if let Some(fault) = self.interpreter.fault() => {
                    return Err(Halt::Fault(fault));
                }
                Need::Ended(_) => return Ok(()),
                Need::Line | Need::Key => return Err(Halt::NeedsInput),
                Need::Game(_) => self.interpreter.finish_game(GameOutcome::Unknown),
                Need::Budget | Need::Time(_) if budget == 0 => return Err(Halt::OutOfBudget),
                Need::Budget | Need::Time(_) => budget -= 1,
            }
        }
    }

    /// All that has been printed since this was last called, with the messages of any errors. For
    /// Parlor's hints as well, take the output from the [interpreter](Self::interpreter_mut).
    pub fn take_printed(&mut self) -> String {
        let text = |output| if let Output::Text(text) = output { Some(text) } else { None };
        self.interpreter.take_output().into_iter().filter_map(text).collect()
    }

    /// A [variable](Interpreter::variable), such as `N`, `NAME$` or `GRID%(2, 3)`.
    ///
    /// # Errors
    ///
    /// If that is not a name, or there is no such element.
    pub fn get(&self, name: &str) -> Result<Value, Fault> {
        self.interpreter.variable(name)
    }

    /// [Sets](Interpreter::set_variable) a variable.
    ///
    /// # Errors
    ///
    /// If that is not a name, or the variable cannot hold the value.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<(), Fault> {
        self.interpreter.set_variable(name, value)
    }

    /// The interpreter, for its screen and its listing.
    pub fn interpreter(&self) -> &Interpreter {
        &self.interpreter
    }

    /// The interpreter, for all else that it offers.
    pub fn interpreter_mut(&mut self) -> &mut Interpreter {
        &mut self.interpreter
    }
}
