//! The compiler's state, and its ways to add operations.

use crate::code::{
    Check, Code, Command, Label, NumberFunction, Op, Raise, TextFunction, ValueFunction,
};
use crate::error::{Error, ILLEGAL_CALL, OUT_OF_MEMORY, Result, SYNTAX, ensure};
use crate::memory::{DefaultTypes, Home, Memory, Operand, Slot, TypedName};
use crate::number::{Kind, Value};
use crate::pace::Metering;
use crate::program::{Line, Program};
use crate::syntax::tree::{Lack, TokenIndex};
use crate::syntax::{Keyword, Name, Position, Token};

/// The most variables, arrays and functions. GW-BASIC has room for about 10,000.
const MOST_NAMES: usize = 200_000;

/// What compiled code depends on. It must be thrown away when any of this changes.
pub(crate) struct Context<'a> {
    pub(crate) program: &'a Program,
    /// The line that was typed at the prompt.
    pub(crate) direct_line: &'a [Token],
    /// Only for finding slots, and filling those of constants.
    pub(crate) memory: &'a mut Memory,
    pub(crate) types: DefaultTypes,
    pub(crate) is_tracing: bool,
    pub(crate) metering: Metering,
    /// How many DEF FNs there are.
    pub(crate) function_count: usize,
}

impl Context<'_> {
    pub(crate) fn tokens(&self, line: u16) -> Vec<Token> {
        self.program.lines.get(&line).map_or_else(|| self.direct_line.to_vec(), Line::tokens)
    }
}

/// The statement that is being compiled.
pub(super) struct Current {
    pub(super) start: Position,
    /// Where compiling goes on afterwards.
    pub(super) next: Position,
    pub(super) ends_cleanly: bool,
    /// What [`Raise`] will need, if the statement turns out to have a fault.
    pub(super) earlier_checks: Vec<Check>,
    pub(super) advice: Option<String>,
    pub(super) line_at_fault: Option<u16>,
}

impl Current {
    pub(super) fn at(start: Position) -> Self {
        Self {
            start,
            next: start,
            ends_cleanly: true,
            earlier_checks: Vec::new(),
            advice: None,
            line_at_fault: None,
        }
    }
}

pub(super) struct Compiler<'a> {
    pub(super) context: Context<'a>,
    pub(super) code: &'a mut Code,
    pub(super) current: Current,
    /// Whether control can run on past the last operation.
    pub(super) flows_on: bool,
    /// The latest string that an operation makes afresh each time it runs.
    pub(super) last_built: Option<Operand>,
}

impl<'a> Compiler<'a> {
    pub(super) fn new(context: Context<'a>, code: &'a mut Code, start: Position) -> Self {
        Self { context, code, current: Current::at(start), flows_on: true, last_built: None }
    }

    pub(super) fn emit(&mut self, op: Op) {
        self.code.ops.push(op);
        self.code.origins.push(self.current.start);
    }

    /// Takes back the latest operation, which must be of the current statement.
    pub(super) fn retract(&mut self) {
        self.code.ops.pop();
        self.code.origins.pop();
    }

    /// Adds an operation that control never passes.
    pub(super) fn emit_last(&mut self, op: Op) {
        self.emit(op);
        self.flows_on = false;
    }

    /// Adds work that is done even if something wrong follows it.
    pub(super) fn command(&mut self, command: impl Into<Command>) {
        self.emit(Op::Command(Box::new(command.into())));
    }

    /// Adds a command that control never passes.
    pub(super) fn last_command(&mut self, command: impl Into<Command>) {
        self.emit_last(Op::Command(Box::new(command.into())));
    }

    /// Adds work that is done only if nothing wrong follows it in its statement.
    pub(super) fn conclude(&mut self, command: impl Into<Command>) -> Result<()> {
        self.expect_end()?;
        self.command(command);
        Ok(())
    }

    pub(super) fn expect_end(&self) -> Result<()> {
        ensure(self.current.ends_cleanly, SYNTAX)
    }

    /// Leaves what follows to be compiled when it is reached.
    pub(super) fn end_block(&mut self) {
        let next = self.next_label();
        self.emit_last(Op::Jump(next));
    }

    pub(super) fn raise(&mut self, error: Error) {
        let earlier_checks = std::mem::take(&mut self.current.earlier_checks);
        let advice = self.current.advice.take();
        self.last_command(Raise {
            error,
            earlier_checks,
            advice,
            line: self.current.line_at_fault,
        });
    }

    /// The error for a keyword that this BASIC lacks, with advice that names what is missing.
    pub(super) fn unsupported(&mut self, keyword: Keyword, lack: Lack) -> Error {
        let missing = match lack {
            Lack::MachineCode => "machine code",
            Lack::DeviceDrivers => "device drivers",
            Lack::OtherPrograms => "way to start another program",
        };
        let word = keyword.spelling();
        self.current.advice =
            Some(format!("{word} is not supported: this BASIC has no {missing}."));
        ILLEGAL_CALL
    }

    pub(super) fn next_label(&mut self) -> Label {
        self.code.labels.at(self.current.next)
    }

    /// The label of a token in the current line.
    pub(super) fn label_in_line(&mut self, token: TokenIndex) -> Label {
        self.code.labels.at(Position::new(self.current.start.line, token))
    }

    pub(super) fn label_of_line(&mut self, line: u16) -> Result<Label> {
        Ok(self.code.labels.at(self.context.program.start_of(line)?))
    }

    /// Gives a name its type. A new one is refused once there are too many.
    pub(super) fn resolve(&mut self, name: Name) -> Result<TypedName> {
        let name = self.context.types.apply(name);
        let symbols = &self.context.memory.symbols;
        if symbols.count() + self.context.function_count < MOST_NAMES || symbols.contains(&name) {
            return Ok(name);
        }
        self.current.advice =
            Some(format!("The limit is {MOST_NAMES} variables, arrays and functions."));
        Err(OUT_OF_MEMORY)
    }

    pub(super) fn constant(&mut self, value: Value) -> Operand {
        let operand = self.context.memory.temporary(value.kind());
        self.context.memory.set(operand.slot, value);
        if !self.current.start.is_direct() {
            self.context.memory.set_home(operand, Home::Program(self.current.start.line));
        }
        operand
    }

    /// Adds an operation that writes to a new slot.
    pub(super) fn result(&mut self, kind: Kind, op: impl FnOnce(Slot) -> Op) -> Operand {
        let operand = self.context.memory.temporary(kind);
        self.emit(op(operand.slot));
        operand
    }

    pub(super) fn number_from(&mut self, kind: Kind, function: NumberFunction) -> Operand {
        self.result(kind, |to| Op::Number { to, function: Box::new(function) })
    }

    pub(super) fn text_from(&mut self, function: impl Into<TextFunction>) -> Operand {
        let function = Box::new(function.into());
        let built = self.result(Kind::Text, |to| Op::Text { to, function });
        self.context.memory.set_home(built, Home::Scratch);
        self.last_built = Some(built);
        built
    }

    pub(super) fn value_from(&mut self, kind: Kind, function: ValueFunction) -> Operand {
        self.result(kind, |to| Op::Value { to, function: Box::new(function) })
    }
}
