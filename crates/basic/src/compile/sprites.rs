//! Pictures in arrays of singles or doubles, which programs copy and save an element at a time.
//!
//! Many such elements are zeros whose other bytes matter, and a number in a slot has lost those. So in
//! a program with a graphics GET or PUT, these statements move the bytes themselves, which is slower.

use super::compiler::Compiler;
use crate::code::{FreshText, VariableCommand};
use crate::error::Result;
use crate::memory::Operand;
use crate::number::Kind;
use crate::syntax::tree::{Arguments, Expression, Function, Variable};
use crate::syntax::{Keyword, Token};

fn only(arguments: &Arguments) -> Option<&Expression> {
    match &arguments.list[..] {
        [argument] if arguments.is_closed => Some(argument),
        _ => None,
    }
}

fn is_get_or_put_of_picture(pair: &[Token]) -> bool {
    (pair[0].is(Keyword::Get) || pair[0].is(Keyword::Put)) && pair[1].is(Keyword::OpenParen)
}

impl Compiler<'_> {
    /// Compiles `A(I)=B(J)` or `A(I)=CVS(T$)` if it may be moving a picture, and says whether it has.
    pub(super) fn assign_picture_bytes(
        &mut self,
        target: &Variable,
        value: &Expression,
    ) -> Result<bool> {
        let Some(kind) = self.kind_of_picture_element(target) else { return Ok(false) };
        let (place, bytes) = match value {
            Expression::Variable(source) if self.kind_of_picture_element(source) == Some(kind) => {
                (self.target(target)?, self.bytes_of_element(source)?)
            }
            Expression::Call(Function::FromBytes(given), arguments)
                if *given == kind
                    && let Some(text) = only(arguments) =>
            {
                (self.target(target)?, self.text(text)?)
            }
            _ => return Ok(false),
        };
        self.command(VariableCommand::StoreBytes(place, bytes));
        Ok(true)
    }

    /// Compiles `MKS$(A(I))` if it may be reading a picture.
    pub(super) fn read_picture_bytes(
        &mut self,
        function: Function,
        arguments: &Arguments,
    ) -> Result<Option<Operand>> {
        match (function, only(arguments)) {
            (Function::ToBytes(kind), Some(Expression::Variable(source)))
                if self.kind_of_picture_element(source) == Some(kind) =>
            {
                self.bytes_of_element(source).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn bytes_of_element(&mut self, element: &Variable) -> Result<Operand> {
        let place = self.target(element)?;
        Ok(self.text_from(FreshText::StoredBytes(place)))
    }

    /// The type of a variable, if it is an element that may be part of a picture.
    fn kind_of_picture_element(&mut self, variable: &Variable) -> Option<Kind> {
        let kind = self.context.types.apply(variable.name).kind();
        let is_candidate =
            matches!(kind, Kind::Single | Kind::Double) && !variable.subscripts.list.is_empty();
        (is_candidate && self.has_pictures()).then_some(kind)
    }

    fn has_pictures(&mut self) -> bool {
        let mut lines = self.context.program.lines.values();
        let search = || lines.any(|line| line.tokens().windows(2).any(is_get_or_put_of_picture));
        *self.code.has_pictures.get_or_insert_with(search)
    }
}
