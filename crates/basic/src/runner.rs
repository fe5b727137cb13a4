//! One run of a program or a typed line. This is where the compiler and the machine take turns.

use std::mem::take;

use crate::code::{CODE_BUDGET, Code, Label, Op};
use crate::compile::{self, Context};
use crate::error::{Error, ILLEGAL_CALL, Result, SYNTAX, UNDEFINED_FUNCTION};
use crate::pace::Metering;
use crate::syntax::{self, DIRECT, Keyword, Position, Token, tandy};
use crate::vm::{Machine, Stop, Wait};

/// What compiling an operation costs, in steps.
const COMPILING_COST: u32 = 20;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// At END, STOP, Ctrl-C or the last line.
    Finished,
    /// At an error that was not trapped, and has been printed.
    Error,
    /// At SYSTEM, or the end of input.
    Quit,
}

/// Why [`Runner::run`] returned.
pub(crate) enum Progress {
    Paused,
    Waiting(Wait),
    Ended(Ending),
}

/// Where a run goes on.
#[derive(Clone, Copy)]
enum Next {
    /// At the start of a statement. Only here can traps be taken, or code be thrown away.
    Label(Label),
    /// Within one, at the operation with this index.
    Op(usize),
}

pub(crate) struct Runner {
    code: Code,
    /// What the code was compiled with.
    metering: Metering,
    direct_line: Vec<Token>,
    next: Next,
}

impl Runner {
    pub(crate) fn new() -> Self {
        let mut code = Code::default();
        let next = Next::Label(code.labels.at(Position::END));
        Self { code, metering: Metering::Off, direct_line: Vec::new(), next }
    }

    /// Begins to run a line that was typed.
    pub(crate) fn start_line(&mut self, machine: &mut Machine, line: Vec<Token>) {
        self.start(machine, line, Position::start_of(DIRECT));
    }

    pub(crate) fn start_program(&mut self, machine: &mut Machine) {
        self.start(machine, Vec::new(), machine.program.start());
    }

    fn start(&mut self, machine: &mut Machine, direct_line: Vec<Token>, at: Position) {
        let labels = &mut self.code.labels;
        let end = labels.at(Position::END);
        machine.control.stack.forget_places(|label| labels.position(label).is_direct(), end);
        if let Some(renumbering) = machine.editing.renumbering.take() {
            let stack = &mut machine.control.stack;
            stack.relabel(|label| labels.at(renumbering.position(labels.position(label))));
        }
        machine.code_is_stale = true;
        machine.devices.pacer.start_afresh();
        self.direct_line = direct_line;
        self.go_to(at);
    }

    fn go_to(&mut self, position: Position) {
        self.next = Next::Label(self.code.labels.at(position));
    }

    /// Runs until the budget is spent, the host is needed, or the run ends.
    pub(crate) fn run(&mut self, machine: &mut Machine, budget: &mut u32) -> Progress {
        while *budget > 0 {
            let stop = match self.next_op(machine, budget) {
                Ok(index) => self.execute(machine, index, budget),
                Err(stop) => stop,
            };
            *budget = budget.saturating_sub(1);
            if let Some(progress) = self.act_on(stop, machine) {
                return progress;
            }
        }
        Progress::Paused
    }

    /// The index of the operation to go on from, which is compiled if need be.
    fn next_op(&mut self, machine: &mut Machine, budget: &mut u32) -> Result<usize, Stop> {
        let label = match self.next {
            Next::Op(index) => return Ok(index),
            Next::Label(label) => self.discard_code_if_due(machine, label),
        };
        self.next = Next::Label(label);
        // Waiting until they have wasted as much time as it takes keeps the cost in proportion.
        if machine.memory.needless_creations > self.code.ops.len() {
            machine.memory.needless_creations = 0;
            self.code.remove_spent_creations(&machine.memory);
        }
        let position = self.code.labels.position(label);
        if machine.control.traps.is_armed()
            && !position.is_direct()
            && let Some(handler) = machine.take_trap(label)?
        {
            return Err(Stop::Goto(handler));
        }
        if let Some(index) = self.code.labels.start(label) {
            return Ok(index);
        }
        let first = compile::block(context(machine, &self.direct_line), &mut self.code, position);
        *budget = budget.saturating_sub((self.code.ops.len() - first) as u32 * COMPILING_COST);
        Ok(first)
    }

    fn execute(&mut self, machine: &mut Machine, mut index: usize, budget: &mut u32) -> Stop {
        // The next jump comes back here to look for events, or to have the code metered otherwise.
        let comes_back = machine.control.traps.is_armed() || self.has_wrong_metering(machine);
        let fuel = if comes_back { 1 } else { (*budget).max(1) };
        machine.fuel = fuel;
        let stop = machine.execute(&self.code, &mut index);
        *budget =
            budget.saturating_sub(fuel - machine.fuel).saturating_sub(take(&mut machine.overdraft));
        self.next = Next::Op(index);
        stop
    }

    fn has_wrong_metering(&self, machine: &Machine) -> bool {
        self.metering != machine.devices.pacer.metering()
    }

    /// Chooses where to go on, or gives the reason not to.
    fn act_on(&mut self, stop: Stop, machine: &mut Machine) -> Option<Progress> {
        match stop {
            Stop::Jump(label) => self.next = Next::Label(label),
            Stop::Goto(position) => self.go_to(position),
            Stop::Skip(failed) => {
                let tokens = context(machine, &self.direct_line).tokens(failed.line);
                self.go_to(Position::new(
                    failed.line,
                    syntax::end_of_statement(&tokens, failed.token()),
                ));
            }
            Stop::OutOfFuel => {}
            Stop::Yield => return Some(Progress::Paused),
            Stop::UncompiledFunction => {
                if let Err(error) = self.compile_called_function(machine) {
                    return self.raise(error, machine);
                }
            }
            Stop::Error(error) => return self.raise(error, machine),
            Stop::Wait(wait) => return Some(Progress::Waiting(wait)),
            Stop::End => return Some(Progress::Ended(Ending::Finished)),
            Stop::Break(continuation) => {
                machine.report_stop(continuation.line);
                return Some(Progress::Ended(end_at_break(machine, continuation)));
            }
            Stop::GameInterrupted if self.only_starts_a_game(machine) => {
                return Some(Progress::Ended(Ending::Finished));
            }
            Stop::GameInterrupted => return Some(Progress::Ended(self.interrupt(machine))),
            Stop::Quit => {
                self.abandon_statement(machine);
                return Some(Progress::Ended(Ending::Quit));
            }
        }
        None
    }

    /// Ctrl-C. CONT starts the statement again.
    pub(crate) fn interrupt(&mut self, machine: &mut Machine) -> Ending {
        let statement = self.abandon_statement(machine);
        machine.report_interruption(statement.line);
        end_at_break(machine, statement)
    }

    /// Gives up any functions and input in progress, and gives the start of their statement.
    pub(crate) fn abandon_statement(&mut self, machine: &mut Machine) -> Position {
        machine.pending = Default::default();
        let outermost_call = machine.unwind_functions();
        match self.next {
            Next::Label(label) => self.code.labels.position(label),
            Next::Op(index) => self.code.origins[outermost_call.unwrap_or(index)],
        }
    }

    fn raise(&mut self, error: Error, machine: &mut Machine) -> Option<Progress> {
        let statement = self.abandon_statement(machine);
        if matches!(error, SYNTAX | ILLEGAL_CALL) {
            let tokens = context(machine, &self.direct_line).tokens(statement.line);
            machine.advise(tandy::advice(tokens.get(statement.token()..).unwrap_or_default()));
        }
        let Some(handler) = machine.trap_or_report(error, statement) else {
            return Some(Progress::Ended(Ending::Error));
        };
        self.go_to(handler);
        None
    }

    fn compile_called_function(&mut self, machine: &mut Machine) -> Result<()> {
        let Next::Op(index) = self.next else { return Err(UNDEFINED_FUNCTION) };
        let Op::Call { call, .. } = &self.code.ops[index] else { return Err(UNDEFINED_FUNCTION) };
        let name = call.name;
        let source = machine.control.functions.get(&name).ok_or(UNDEFINED_FUNCTION)?.clone();
        compile::function(context(machine, &self.direct_line), &mut self.code, name, source)
    }

    /// Throws the code away if it is out of date or too large. Gives the label that then stands for `next`.
    fn discard_code_if_due(&mut self, machine: &mut Machine, next: Label) -> Label {
        let has_many_labels = self.code.labels.count() > CODE_BUDGET;
        let is_large = self.code.ops.len() + machine.memory.temporaries.count() > CODE_BUDGET;
        let is_stale = take(&mut machine.code_is_stale) || self.has_wrong_metering(machine);
        if !(is_stale || has_many_labels || is_large) {
            return next;
        }
        self.code.discard();
        self.metering = machine.devices.pacer.metering();
        machine.memory.temporaries.release_all();
        machine.memory.set_program_size(machine.program.size());
        if !has_many_labels {
            return next;
        }
        // With no code left, only `next` and the open calls and loops need labels.
        let old_labels = take(&mut self.code.labels);
        let mut renew = |label| self.code.labels.at(old_labels.position(label));
        machine.control.stack.relabel(&mut renew);
        renew(next)
    }

    /// Whether what was RUN is one CALL, as a game in ROM is. Leaving the game leaves nothing to break.
    fn only_starts_a_game(&self, machine: &Machine) -> bool {
        let lines = machine.program.lines.values().map(|line| line.tokens());
        let mut statements =
            lines.filter(|tokens| !tokens.first().is_some_and(|first| first.is(Keyword::Rem)));
        let is_call = |tokens: Vec<Token>| {
            matches!(tokens[..], [Token::Keyword(Keyword::Call), Token::Constant(_)])
        };
        let was_run = self.direct_line.is_empty()
            || self.direct_line.iter().any(|token| token.is(Keyword::Run));
        was_run && statements.next().is_some_and(is_call) && statements.next().is_none()
    }
}

fn context<'a>(machine: &'a mut Machine, direct_line: &'a [Token]) -> Context<'a> {
    Context {
        program: &machine.program,
        direct_line,
        memory: &mut machine.memory,
        types: machine.control.types,
        is_tracing: machine.is_tracing,
        metering: machine.devices.pacer.metering(),
        function_count: machine.control.functions.len(),
    }
}

/// A break in a typed line leaves CONT as it was.
fn end_at_break(machine: &mut Machine, continuation: Position) -> Ending {
    if !continuation.is_direct() {
        machine.control.continuation = Some(continuation);
    }
    Ending::Finished
}
