//! Jumps, loops, errors and traps.

use super::compiler::Compiler;
use super::expression::present;
use crate::code::{Check, FlowCommand, For, Label, Op};
use crate::error::{
    FOR_WITHOUT_NEXT, NEXT_WITHOUT_FOR, Result, SYNTAX, TYPE_MISMATCH, WHILE_WITHOUT_WEND, ensure,
};
use crate::memory::{Operand, TypedName};
use crate::number::{Kind, Value};
use crate::syntax::tree::{
    Choices, Delimited, Expression, FlowStatement, ForHeader, LoopStatement,
};
use crate::syntax::{DIRECT, LoopEnds, LoopKind, Position, counter_before};

impl Compiler<'_> {
    pub(super) fn flow_statement(&mut self, statement: &FlowStatement) -> Result<()> {
        let next = self.current.next;
        match statement {
            FlowStatement::If(condition, branches) => self.conditional(condition, branches)?,
            FlowStatement::Goto(line) => self.goto(*line)?,
            FlowStatement::Gosub { line, back } => {
                let target = self.label_of_line(*line)?;
                let back = self.label_in_line(*back);
                self.emit_last(Op::Gosub { target, back });
            }
            FlowStatement::Return => self.emit_last(Op::Return),
            FlowStatement::ReturnTo(line) => {
                self.command(FlowCommand::DropCall);
                self.goto((*line)?)?;
            }
            FlowStatement::On(choice, choices) => self.on(choice, choices)?,
            FlowStatement::End => self.conclude(FlowCommand::End(next))?,
            FlowStatement::Stop => self.conclude(FlowCommand::Stop(next))?,
            FlowStatement::Cont => self.conclude(FlowCommand::Cont)?,
            FlowStatement::System => self.conclude(FlowCommand::System)?,
            FlowStatement::Error(code) => {
                let code = self.number(code)?;
                self.conclude(FlowCommand::Error(code))?;
            }
            FlowStatement::OnError(line) => self.command(FlowCommand::OnError(*line)),
            FlowStatement::Resume(resumption) => self.conclude(FlowCommand::Resume(*resumption))?,
            FlowStatement::OnKey(key, line) => {
                let key = self.bracketed_as(key, Kind::Single)?;
                self.conclude(FlowCommand::OnKey { key, line: (*line)? })?;
            }
            FlowStatement::OnTimer(seconds, line) => {
                let seconds = self.bracketed_as(seconds, Kind::Single)?;
                self.conclude(FlowCommand::OnTimer { seconds, line: (*line)? })?;
            }
            FlowStatement::OnPlay(notes, line) => {
                let notes = self.bracketed_as(notes, Kind::Int)?;
                self.conclude(FlowCommand::OnPlay { notes, line: (*line)? })?;
            }
            FlowStatement::Play(switch) => {
                self.conclude(FlowCommand::SwitchPlayTrap { switch: *switch, next })?;
            }
            FlowStatement::Key(key, switch) => {
                let key = Some(self.bracketed_as(key, Kind::Int)?);
                self.conclude(FlowCommand::SwitchTrap { key, switch: (*switch)?, next })?;
            }
            FlowStatement::Timer(switch) => {
                self.conclude(FlowCommand::SwitchTrap { key: None, switch: *switch, next })?;
            }
        }
        Ok(())
    }

    fn bracketed_as(&mut self, bracketed: &Delimited, kind: Kind) -> Result<Operand> {
        let operand = self.delimited(bracketed)?;
        self.convert(operand, kind)
    }

    fn goto(&mut self, line: u16) -> Result<()> {
        let target = self.label_of_line(line)?;
        self.emit_last(Op::Jump(target));
        Ok(())
    }

    fn on(&mut self, choice: &Expression, choices: &Result<Choices>) -> Result<()> {
        let choice = self.number(choice)?;
        self.current.earlier_checks.push(Check::Within(choice, 0..=255));
        let Choices { lines, back } = present(choices)?;
        let targets = lines.iter().map(|line| self.label_of_line(line.ok_or(SYNTAX)?)).collect();
        let back = back.map(|back| self.label_in_line(back));
        self.command(FlowCommand::On { choice, targets, back });
        Ok(())
    }

    /// A loop finds its end by scanning ahead, wherever control goes afterwards. It is known by the
    /// label just after that end.
    pub(super) fn loop_statement(&mut self, statement: &LoopStatement) -> Result<()> {
        match statement {
            LoopStatement::For(header) => self.begin_for(header)?,
            LoopStatement::Next(exits) => {
                for &exit in exits {
                    let exit = self.label_in_line(exit?);
                    self.emit(Op::Next(exit));
                }
            }
            LoopStatement::While(condition) => {
                let end = self.end_of_loop(LoopKind::While).ok_or(WHILE_WITHOUT_WEND)?;
                let start = self.code.labels.at(self.current.start);
                let exit = self.code.labels.at(end);
                let condition = self.number(condition)?;
                self.command(FlowCommand::While { condition, start, exit });
            }
            LoopStatement::Wend => {
                let exit = self.next_label();
                self.conclude(FlowCommand::Wend { exit })?;
            }
        }
        Ok(())
    }

    fn end_of_loop(&self, kind: LoopKind) -> Option<Position> {
        let start = self.current.start;
        if start.is_direct() {
            LoopEnds::find(kind, [(DIRECT, self.context.direct_line.to_vec())]).end_of(start)
        } else {
            self.context.program.lines.loop_end(kind, start)
        }
    }

    fn begin_for(&mut self, header: &ForHeader) -> Result<()> {
        let name = self.resolve(header.counter)?;
        let counter = self.context.memory.variable(name);
        self.create(name);
        let first = self.typed(&header.first, counter.kind)?;
        ensure(counter.kind <= Kind::Single, TYPE_MISMATCH)?;
        let limit = self.typed(&header.limit, counter.kind)?;
        let step = match &header.step {
            Some(step) => self.typed(step, counter.kind)?,
            None => self.constant(Value::Int(1)),
        };
        self.expect_end()?;
        let exit = self.matching_next(name)?;
        let body = self.next_label();
        self.command(FlowCommand::For(For { counter, first, limit, step, body, exit }));
        Ok(())
    }

    /// The exit of this FOR. If its NEXT names a counter, that must be `counter`.
    fn matching_next(&mut self, counter: TypedName) -> Result<Label> {
        let end = self.end_of_loop(LoopKind::For).ok_or(FOR_WITHOUT_NEXT)?;
        let named = counter_before(&self.context.tokens(end.line), end.token())?;
        if named.is_some_and(|named| self.context.types.apply(named) != counter) {
            self.current.line_at_fault = Some(end.line);
            return Err(NEXT_WITHOUT_FOR);
        }
        Ok(self.code.labels.at(end))
    }
}
