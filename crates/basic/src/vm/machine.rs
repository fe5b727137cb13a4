//! The machine's state as a whole, and how it reports errors.

use super::random::Random;
use super::state::{Control, Diagnosis, Editing, Frames, Pending, Printing};
use crate::devices::Devices;
use crate::error::{Error, Result, SYNTAX, ensure};
use crate::fault::Fault;
use crate::memory::Memory;
use crate::number::{Double, Exception, single};
use crate::program::Program;
use crate::syntax::{self, DIRECT, Position};

pub(crate) struct Machine {
    pub(crate) program: Program,
    pub(crate) memory: Memory,
    pub(crate) control: Control,
    pub(crate) devices: Devices,
    pub(crate) editing: Editing,
    pub(crate) pending: Pending,
    pub(super) frames: Frames,
    pub(super) printing: Printing,
    pub(super) diagnosis: Diagnosis,
    pub(super) random: Random,
    /// The latest error that was reported.
    pub(crate) fault: Option<Fault>,
    pub(crate) is_tracing: bool,
    /// The line of the latest PEEK, which can read it.
    pub(super) peeking_line: u16,
    /// Set when compiled code no longer matches the program or the variables.
    pub(crate) code_is_stale: bool,
    /// The steps that are left before the machine must stop. It is at least 1 while it runs.
    pub(crate) fuel: u32,
    /// The steps of slow work for which there was no fuel.
    pub(crate) overdraft: u32,
}

impl Machine {
    pub(crate) fn new(devices: Devices) -> Self {
        Self {
            program: Program::default(),
            memory: Memory::default(),
            control: Control::default(),
            devices,
            editing: Editing::default(),
            pending: Pending::default(),
            frames: Frames::default(),
            printing: Printing::default(),
            diagnosis: Diagnosis::default(),
            random: Random::default(),
            fault: None,
            is_tracing: false,
            peeking_line: DIRECT,
            code_is_stale: false,
            fuel: 0,
            overdraft: 0,
        }
    }

    /// Forgets the variables, the loops and the traps.
    pub(crate) fn clear(&mut self) {
        self.memory = Memory::new(self.memory.extent());
        self.control = Control::default();
        self.random = Random::default();
        self.devices.video.plotter.reset_pen();
        self.devices.sound.reset(self.devices.calendar.elapsed());
        self.devices.printer.abandon_code();
        self.code_is_stale = true;
    }

    /// Counts slow work against the fuel. The machine then stops at the next jump, if it has run out.
    pub(super) fn charge(&mut self, steps: u32) {
        let covered = steps.min(self.fuel.saturating_sub(1));
        self.fuel -= covered;
        self.overdraft = self.overdraft.saturating_add(steps - covered);
    }

    /// An overflow or a division by zero only warns, unless there is a handler.
    #[cold]
    pub(super) fn warn(&mut self, exception: Exception) -> Result<()> {
        ensure(self.control.errors.handler.is_none(), exception.error)?;
        self.devices.print_line(exception.error.message().as_bytes());
        Ok(())
    }

    /// The result, or after a warning, the largest number.
    #[inline]
    pub(super) fn single_or_warn(&mut self, result: Result<f64, Exception>) -> Result<f64> {
        result
            .or_else(|exception| self.warn(exception).map(|()| single::largest(exception.negative)))
    }

    pub(super) fn double_or_warn(&mut self, result: Result<Double, Exception>) -> Result<Double> {
        result
            .or_else(|exception| self.warn(exception).map(|()| Double::largest(exception.negative)))
    }

    /// Has this said of the error that is being raised, if nothing traps it.
    pub(crate) fn advise(&mut self, advice: Option<String>) {
        self.diagnosis.advice = advice.or(self.diagnosis.advice.take());
    }

    /// Gives the start of the handler for an error in the statement at `at`, or else reports it.
    pub(crate) fn trap_or_report(&mut self, error: Error, at: Position) -> Option<Position> {
        let line = self.diagnosis.line.take().unwrap_or(at.line);
        let errors = &mut self.control.errors;
        errors.code = error.0;
        errors.line = line;
        let failed_before = errors.failed.take();
        let handler = errors.handler.and_then(|line| self.program.start_of(line).ok());
        if handler.is_some() && failed_before.is_none() {
            errors.failed = Some(at);
            self.diagnosis.advice = None;
            return handler;
        }
        if !at.is_direct() {
            self.control.continuation = None;
            self.editing.current_line = line;
            // ON ERROR GOTO 0 gives back the error that was being handled.
            let culprit = failed_before.filter(|failed| failed.line == line).unwrap_or(at);
            self.editing.to_edit = (error == SYNTAX).then(|| self.place_of_fault(culprit, line));
        }
        self.report_error(error, line);
        None
    }

    /// STOP. In the handler of a syntax error, it offers the faulty line as that error would have.
    pub(crate) fn report_stop(&mut self, line: u16) {
        let errors = &self.control.errors;
        let failed = errors.failed.filter(|_| errors.code == SYNTAX.0 && errors.line != DIRECT);
        self.editing.to_edit = failed.map(|_| Position::start_of(errors.line));
        self.report("Break", line);
    }

    /// Ctrl-C, whose message alone has no mark.
    pub(crate) fn report_interruption(&mut self, line: u16) {
        self.devices.start_line();
        self.devices.print_line(with_line("Break", line).as_bytes());
    }

    /// Where the cursor goes after a syntax error in `line`, which the statement at `at` raised.
    fn place_of_fault(&self, at: Position, line: u16) -> Position {
        match self.program.lines.get(&line) {
            Some(source) if at.line == line => {
                Position::new(line, syntax::fault_in(&source.tokens(), at.token()))
            }
            _ => Position::start_of(line),
        }
    }

    /// Prints an error's message, and any advice about it.
    pub(crate) fn report_error(&mut self, error: Error, line: u16) {
        self.fault = Some(Fault::new(error, line));
        self.report(error.message(), line);
        if let Some(advice) = self.diagnosis.advice.take() {
            self.devices.hint(&advice);
        }
    }

    fn report(&mut self, message: &str, line: u16) {
        self.devices.start_line();
        self.devices.print_message(with_line(message, line).as_bytes());
    }
}

fn with_line(message: &str, line: u16) -> String {
    if line == DIRECT { message.into() } else { format!("{message} in {line}") }
}
