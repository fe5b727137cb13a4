//! Statements that make, fill or forget variables.

use std::ops::Range;

use super::compiler::Compiler;
use super::expression::present;
use crate::code::{Op, TextFunction, VariableCommand};
use crate::error::{ILLEGAL_DIRECT, Result, TYPE_MISMATCH, ensure};
use crate::memory::{Operand, Place, Slot};
use crate::number::{Arithmetic, Kind};
use crate::program::FunctionSource;
use crate::syntax::tree::{
    Expression, Operator, Overwrite, TokenIndex, Variable, VariableStatement,
};
use crate::syntax::{self, Name, Position};

/// Whether an expression only adds, subtracts and multiplies, and so has no effects and all but never fails.
fn is_plain_arithmetic(expression: &Expression) -> bool {
    match expression {
        Expression::Constant(value) => value.kind() != Kind::Text,
        Expression::Variable(variable) => variable.subscripts.list.iter().all(is_plain_arithmetic),
        Expression::Bracketed(inner) => is_plain_arithmetic(&inner.value),
        Expression::Negate(inner) => is_plain_arithmetic(inner),
        Expression::Binary(left, Operator::Arithmetic(operator), right) => {
            *operator != Arithmetic::Divide
                && is_plain_arithmetic(left)
                && is_plain_arithmetic(right)
        }
        _ => false,
    }
}

impl Compiler<'_> {
    pub(super) fn variable_statement(&mut self, statement: &VariableStatement) -> Result<()> {
        match statement {
            VariableStatement::Let(target, value) => self.assignment(target, value)?,
            VariableStatement::Mid(overwrite) => {
                let Overwrite { target, start, count, text } = &**overwrite;
                let target = self.text_target(target)?;
                let start = self.number(start)?;
                let count = self.optional_number(count)?;
                let text = self.text(text)?;
                self.conclude(VariableCommand::Mid { target, start, count, text })?;
            }
            VariableStatement::Justify(side, target, text) => {
                let target = self.text_target(target)?;
                let text = self.text(text)?;
                self.conclude(VariableCommand::Justify(*side, target, text))?;
            }
            VariableStatement::Swap(first, second) => self.swap(first, second)?,
            VariableStatement::Dim(arrays) => {
                for array in arrays {
                    let reference = self.reference(present(array)?)?;
                    let array = self.context.memory.array(reference.name);
                    if !reference.subscripts.is_empty() {
                        self.command(VariableCommand::Dim(array, reference.subscripts));
                    }
                }
            }
            VariableStatement::Erase(names) => {
                for &name in names {
                    let name = self.resolve(name?)?;
                    let array = self.context.memory.array(name);
                    self.command(VariableCommand::Erase(array));
                }
            }
            VariableStatement::OptionBase(base) => self.command(VariableCommand::OptionBase(*base)),
            VariableStatement::DefType(kind, letters) => {
                let next = self.current.next;
                self.conclude(VariableCommand::DefType {
                    kind: *kind,
                    letters: letters.clone(),
                    next,
                })?;
                // What follows is likely to need other types, so compiling it yet would be wasted.
                self.end_block();
            }
            VariableStatement::DefFn(name, tokens) => self.define_function(*name, tokens)?,
            VariableStatement::Read(targets) => {
                for target in targets {
                    let target = self.target(present(target)?)?;
                    self.command(VariableCommand::Read(target));
                }
            }
            VariableStatement::Restore(line) => self.command(VariableCommand::Restore(*line)),
        }
        Ok(())
    }

    /// The function takes its place among the variables, and then so do its parameters.
    fn define_function(&mut self, name: Name, tokens: &Result<Range<TokenIndex>>) -> Result<()> {
        let name = self.resolve(name)?;
        let number = self.current.start.line;
        let line = self.context.program.lines.get(&number).ok_or(ILLEGAL_DIRECT)?.clone();
        let tokens = tokens.clone()?;
        let definition = Position::new(number, tokens.start);
        let body = syntax::function_body(&line.tokens()[tokens.clone()]);
        self.conclude(VariableCommand::DefFn(name, FunctionSource { line, tokens }, definition))?;
        for parameter in body.into_iter().flat_map(|body| body.parameters) {
            let parameter = self.resolve(parameter)?;
            self.create(parameter);
        }
        Ok(())
    }

    fn assignment(&mut self, target: &Variable, value: &Expression) -> Result<()> {
        if self.assign_picture_bytes(target, value)? {
            return Ok(());
        }
        if let Some(element) = self.quick_reference(target)? {
            // The subscript is checked first, if anything could show the order.
            if !is_plain_arithmetic(value) {
                self.result(element.kind, |to| element.get(to));
            }
            let from = self.typed(value, element.kind)?.slot;
            self.emit(element.set(from));
            return Ok(());
        }
        let reference = self.reference(target)?;
        let kind = reference.name.kind();
        let place = self.locate_target(reference);
        let first_op = self.code.ops.len();
        let value = self.typed(value, kind)?;
        match (place, kind) {
            (Place::Variable(variable), Kind::Int | Kind::Single) => {
                self.assign_number(first_op, value, variable.slot);
            }
            (Place::Variable(variable), _) if variable == value => {}
            (_, Kind::Text) => self.assign_text(first_op, value, place),
            _ => self.command(VariableCommand::Store(place, value)),
        }
        Ok(())
    }

    /// The operation that makes `value`, whose code starts at `first_op`, can put it straight into
    /// the variable.
    fn assign_number(&mut self, first_op: usize, value: Operand, variable: Slot) {
        match self.code.ops[first_op..].last_mut() {
            Some(
                Op::Add { to, .. }
                | Op::Subtract { to, .. }
                | Op::Multiply { to, .. }
                | Op::Divide { to, .. }
                | Op::And { to, .. }
                | Op::Or { to, .. }
                | Op::Negate { to, .. }
                | Op::Floor { to, .. }
                | Op::Round { to, .. }
                | Op::GetElement { to, .. }
                | Op::Number { to, .. },
            ) if *to == value.slot => *to = variable,
            _ => self.emit(Op::Copy { to: variable, from: value.slot }),
        }
    }

    /// A variable that `value`, whose code starts at `first_op`, only lengthens is added to in place.
    fn assign_text(&mut self, first_op: usize, value: Operand, place: Place) {
        if let Some(Op::Text { to, function }) = self.code.ops[first_op..].last()
            && let TextFunction::Concatenate(left, right) = **function
            && *to == value.slot
            && place == Place::Variable(left)
        {
            self.retract();
            return self.emit(Op::Append { to: left.slot, from: right.slot });
        }
        let is_spent = self.last_built == Some(value);
        self.emit(Op::AssignText { is_spent, from: value.slot, to: Box::new(place) });
    }

    fn swap(&mut self, first: &Variable, second: &Result<Variable>) -> Result<()> {
        let first = self.target(first)?;
        let reference = self.reference(present(second)?)?;
        let name = reference.name;
        let second = self.locate(reference);
        ensure(first.kind() == second.kind(), TYPE_MISMATCH)?;
        let memory = &self.context.memory;
        match second {
            Place::Variable(_) if memory.symbols.assignable.contains(&name) => self.create(name),
            Place::Variable(_) if !memory.exists(name) => {
                self.command(VariableCommand::Require(name))
            }
            _ => {}
        }
        self.command(VariableCommand::Swap(first, second));
        Ok(())
    }
}
