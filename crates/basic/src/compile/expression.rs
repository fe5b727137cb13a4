//! Expressions and variables.

use std::ops::RangeInclusive;

use super::compiler::Compiler;
use super::operators::{numeric, textual};
use crate::code::{Check, Command, NumberFunction, Op, UserCall, ValueFunction, VariableCommand};
use crate::error::{Result, SYNTAX, TYPE_MISMATCH, ensure};
use crate::memory::{ArrayId, Operand, Place, Slot, TypedName};
use crate::number::{Arithmetic, Kind, Value};
use crate::syntax::Name;
use crate::syntax::tree::{
    Arguments, Delimited, Expression, Function, Operator, Parameters, Variable,
};

/// A variable whose subscripts have been worked out, but not yet checked.
pub(super) struct Reference {
    pub(super) name: TypedName,
    pub(super) subscripts: Vec<Slot>,
}

/// An integer or single in an array with one subscript, which has operations of its own.
#[derive(Clone, Copy)]
pub(super) struct QuickElement {
    pub(super) kind: Kind,
    array: ArrayId,
    subscript: Slot,
    addend: i16,
}

impl QuickElement {
    pub(super) fn get(self, to: Slot) -> Op {
        let Self { array, subscript, addend, .. } = self;
        Op::GetElement { addend, to, array, subscript }
    }

    pub(super) fn set(self, from: Slot) -> Op {
        let Self { array, subscript, addend, .. } = self;
        Op::SetElement { addend, array, subscript, from }
    }
}

/// The integer that an expression ends by adding, such as -1 for `I-1`.
fn final_addend(expression: &Expression) -> Option<i16> {
    let Expression::Binary(_, Operator::Arithmetic(operator), right) = expression else {
        return None;
    };
    match (operator, &**right) {
        (Arithmetic::Add, &Expression::Constant(Value::Int(number))) => Some(number),
        (Arithmetic::Subtract, Expression::Constant(Value::Int(number))) => number.checked_neg(),
        _ => None,
    }
}

/// A syntax error, unless the mark that should follow `delimited` is there.
pub(super) fn expect_closed(delimited: &Delimited) -> Result<()> {
    ensure(delimited.is_closed, SYNTAX)
}

/// The node, or the fault that stands in its place.
pub(super) fn present<T>(node: &Result<T>) -> Result<&T> {
    node.as_ref().map_err(|&error| error)
}

impl Compiler<'_> {
    /// Adds the operations that work out an expression, and gives the slot of its value.
    pub(super) fn expression(&mut self, expression: &Expression) -> Result<Operand> {
        match expression {
            Expression::Constant(value) => Ok(self.constant(value.clone())),
            Expression::Variable(variable) => self.read_variable(variable),
            Expression::Bracketed(inner) => self.delimited(inner),
            Expression::Negate(inner) if let Expression::Constant(value) = &**inner => {
                Ok(self.constant(value.clone().negated()))
            }
            Expression::Negate(inner) => {
                let operand = self.expression(inner)?;
                self.negate(operand)
            }
            Expression::Not(inner) => {
                let operand = self.expression(inner)?;
                let all_ones = self.constant(Value::Int(-1));
                self.binary(Operator::Xor, operand, all_ones)
            }
            Expression::Binary(left, operator, right) => {
                let left = self.expression(left)?;
                let right = self.expression(right)?;
                self.binary(*operator, left, right)
            }
            Expression::Call(function, arguments) => self.call(*function, arguments),
            Expression::ScreenCall(function, arguments) => self.screen_call(*function, arguments),
            Expression::UserCall(name, arguments) => self.user_call(*name, arguments),
            Expression::Pointer { variable, is_text } => self.pointer(variable, *is_text),
            Expression::Fault(error) => Err(*error),
        }
    }

    pub(super) fn delimited(&mut self, delimited: &Delimited) -> Result<Operand> {
        let operand = self.expression(&delimited.value)?;
        expect_closed(delimited).map(|()| operand)
    }

    pub(super) fn number(&mut self, expression: &Expression) -> Result<Operand> {
        self.expression(expression).and_then(numeric)
    }

    pub(super) fn optional_number(
        &mut self,
        expression: &Option<Expression>,
    ) -> Result<Option<Operand>> {
        expression.as_ref().map(|expression| self.number(expression)).transpose()
    }

    /// A number whose range is checked before anything that follows is worked out.
    pub(super) fn checked(
        &mut self,
        expression: &Expression,
        range: RangeInclusive<i16>,
    ) -> Result<Operand> {
        let number = self.number(expression)?;
        self.command(Check::Within(number, range));
        Ok(number)
    }

    pub(super) fn text(&mut self, expression: &Expression) -> Result<Operand> {
        self.expression(expression).and_then(textual)
    }

    /// Adds a command that takes a string, and acts even if something wrong follows that.
    pub(super) fn with_text<C: Into<Command>>(
        &mut self,
        expression: &Expression,
        command: impl FnOnce(Operand) -> C,
    ) -> Result<()> {
        let text = self.text(expression)?;
        self.command(command(text));
        Ok(())
    }

    /// Numbers between commas, with `None` for each that is left out.
    pub(super) fn parameters<const MOST: usize>(
        &mut self,
        parameters: &Parameters,
    ) -> Result<[Option<Operand>; MOST]> {
        let mut numbers = [None; MOST];
        for (number, parameter) in numbers.iter_mut().zip(parameters) {
            *number = self.optional_number(parameter)?;
        }
        Ok(numbers)
    }

    pub(super) fn typed(&mut self, expression: &Expression, kind: Kind) -> Result<Operand> {
        let operand = self.expression(expression)?;
        self.convert(operand, kind)
    }

    fn call(&mut self, function: Function, arguments: &Arguments) -> Result<Operand> {
        if let Some(bytes) = self.read_picture_bytes(function, arguments)? {
            return Ok(bytes);
        }
        let mut operands = Vec::new();
        for argument in &arguments.list {
            Self::check_at_comma(function, &operands)?;
            operands.push(self.expression(argument)?);
            self.check_latest(function, &operands)?;
        }
        ensure(arguments.is_closed, SYNTAX)?;
        self.meter_function(function);
        self.builtin(function, &operands)
    }

    fn user_call(&mut self, name: Name, arguments: &Arguments) -> Result<Operand> {
        let name = self.resolve(name)?;
        let operands = arguments.list.iter().map(|argument| self.expression(argument));
        let call = Box::new(UserCall { name, arguments: operands.collect::<Result<_>>()? });
        ensure(arguments.is_closed, SYNTAX)?;
        Ok(self.result(name.kind(), |to| Op::Call { to, call }))
    }

    pub(super) fn reference(&mut self, variable: &Variable) -> Result<Reference> {
        let name = self.resolve(variable.name)?;
        let mut subscripts = Vec::new();
        for subscript in &variable.subscripts.list {
            subscripts.push(self.typed(subscript, Kind::Single)?.slot);
        }
        ensure(variable.subscripts.is_closed, SYNTAX)?;
        Ok(Reference { name, subscripts })
    }

    /// Adds the operation that finds an element, and so checks its subscripts.
    pub(super) fn locate(&mut self, Reference { name, subscripts }: Reference) -> Place {
        if subscripts.is_empty() {
            return Place::Variable(self.context.memory.variable(name));
        }
        let array = self.context.memory.array(name);
        let offset = self.number_from(Kind::Single, NumberFunction::Offset(array, subscripts));
        Place::Element { kind: name.kind(), array, offset: offset.slot }
    }

    /// A variable that is about to be assigned to.
    pub(super) fn target(&mut self, variable: &Variable) -> Result<Place> {
        let reference = self.reference(variable)?;
        Ok(self.locate_target(reference))
    }

    pub(super) fn locate_target(&mut self, reference: Reference) -> Place {
        if reference.subscripts.is_empty() {
            self.create(reference.name);
        }
        self.locate(reference)
    }

    /// Adds the operation that gives a simple variable its address, unless it has one.
    pub(super) fn create(&mut self, name: TypedName) {
        if !self.context.memory.exists(name) {
            self.context.memory.symbols.assignable.insert(name);
            self.command(VariableCommand::Create(name));
        }
    }

    pub(super) fn text_target(&mut self, variable: &Variable) -> Result<Place> {
        let place = self.target(variable)?;
        ensure(place.kind() == Kind::Text, TYPE_MISMATCH).map(|()| place)
    }

    /// Works out the subscript, if the variable is a [`QuickElement`]. Otherwise it adds nothing.
    pub(super) fn quick_reference(&mut self, variable: &Variable) -> Result<Option<QuickElement>> {
        let name = self.resolve(variable.name)?;
        let kind = name.kind();
        let (Kind::Int | Kind::Single, [expression]) = (kind, &variable.subscripts.list[..]) else {
            return Ok(None);
        };
        let first_op = self.code.ops.len();
        let mut subscript = self.typed(expression, Kind::Single)?.slot;
        ensure(variable.subscripts.is_closed, SYNTAX)?;
        let mut addend = 0;
        // The addition that was just compiled is taken back, for the element's own operation to do.
        if let Some(number) = final_addend(expression)
            && let Some(&Op::Add { left, .. } | &Op::Subtract { left, .. }) =
                self.code.ops[first_op..].last()
        {
            self.retract();
            subscript = left;
            addend = number;
        }
        Ok(Some(QuickElement { kind, array: self.context.memory.array(name), subscript, addend }))
    }

    fn read_variable(&mut self, variable: &Variable) -> Result<Operand> {
        if let Some(element) = self.quick_reference(variable)? {
            return Ok(self.result(element.kind, |to| element.get(to)));
        }
        let reference = self.reference(variable)?;
        Ok(match self.locate(reference) {
            Place::Variable(operand) => operand,
            element => self.value_from(element.kind(), ValueFunction::Load(element)),
        })
    }
}
