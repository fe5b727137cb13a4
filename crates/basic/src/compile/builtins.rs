//! Calls of the built-in functions, given their arguments as operands.

use super::compiler::Compiler;
use super::operators::{numeric, textual};
use crate::code::{
    Check, FreshText, NumberFunction, Op, Query, Reading, TextFunction, ValueFunction,
};
use crate::error::{Result, SYNTAX, TYPE_MISMATCH};
use crate::memory::Operand;
use crate::number::{Kind, Value};
use crate::syntax::Keyword;
use crate::syntax::tree::{Function, Lack};

fn exactly<const COUNT: usize>(arguments: &[Operand]) -> Result<[Operand; COUNT]> {
    arguments.try_into().map_err(|_| SYNTAX)
}

fn two_or_three(arguments: &[Operand]) -> Result<(Operand, Operand, Option<Operand>)> {
    match *arguments {
        [first, second] => Ok((first, second, None)),
        [first, second, third] => Ok((first, second, Some(third))),
        _ => Err(SYNTAX),
    }
}

impl Compiler<'_> {
    /// What GW-BASIC checks when it meets a comma after `arguments`.
    pub(super) fn check_at_comma(function: Function, arguments: &[Operand]) -> Result<()> {
        match (function, arguments) {
            (Function::Mid, &[text]) => textual(text).map(drop),
            // Without a start, INSTR has only two arguments.
            (Function::Instr, [first, _]) if first.kind == Kind::Text => Err(SYNTAX),
            _ => Ok(()),
        }
    }

    /// What GW-BASIC checks as soon as it has the last of `arguments`. Most functions check nothing
    /// before their closing bracket.
    pub(super) fn check_latest(&mut self, function: Function, arguments: &[Operand]) -> Result<()> {
        match (function, arguments) {
            (Function::Input, &[_, file]) => self.command(Check::FileGivesBytes(numeric(file)?)),
            (Function::Mid, &[_, .., latest]) | (Function::Input, &[.., latest]) => {
                numeric(latest)?;
            }
            (Function::Play, &[voice]) => {
                numeric(voice)?;
            }
            (Function::String, &[count]) => {
                self.current.earlier_checks.push(Check::Within(numeric(count)?, 0..=255));
            }
            (Function::Instr, &[start]) if start.kind != Kind::Text => {
                self.current.earlier_checks.push(Check::Within(start, 1..=255));
            }
            (Function::Instr, &[_, .., latest]) => {
                textual(latest)?;
            }
            (Function::Ioctl, &[file]) => self.command(Check::FileIsOpen(numeric(file)?)),
            (Function::FileBlock, &[file]) => {
                self.reading(Kind::Int, Reading::FileBlock(numeric(file)?));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn builtin(&mut self, function: Function, arguments: &[Operand]) -> Result<Operand> {
        let only = exactly(arguments).map(|[only]| only);
        let number = only.and_then(numeric);
        let text = only.and_then(textual);
        Ok(match function {
            Function::Elementary(function) => {
                let argument = self.convert(only?, Kind::Single)?;
                self.number_from(Kind::Single, NumberFunction::Elementary(function, argument))
            }
            Function::Abs => self.abs(only?),
            Function::Fix => self.fix(only?)?,
            Function::Int => self.int(only?),
            Function::Sgn => self.number_from(Kind::Int, NumberFunction::Sgn(number?)),
            Function::Convert(kind) => self.convert(only?, kind)?,
            Function::Rnd => {
                let argument = only.unwrap_or_else(|_| self.constant(Value::Int(1)));
                let argument = self.convert(argument, Kind::Single)?;
                self.number_from(Kind::Single, NumberFunction::Rnd(argument))
            }

            Function::Asc => self.number_from(Kind::Int, NumberFunction::Asc(text?)),
            Function::Len => self.number_from(Kind::Int, NumberFunction::Len(text?)),
            Function::Instr => self.instr(arguments)?,
            Function::Val => self.value_from(Kind::Double, ValueFunction::Val(text?)),
            Function::FromBytes(kind) => {
                self.value_from(kind, ValueFunction::FromBytes(text?, kind))
            }
            Function::ToBytes(kind) => {
                let number = self.convert(only?, kind)?;
                self.text_from(FreshText::ToBytes(number))
            }
            Function::Chr => self.text_from(TextFunction::Chr(number?)),
            Function::Hex => self.text_from(FreshText::Hex(number?)),
            Function::Oct => self.text_from(FreshText::Oct(number?)),
            Function::Str => self.text_from(FreshText::Str(number?)),
            Function::Left => {
                let [text, count] = exactly(arguments)?;
                self.text_from(TextFunction::Left { text: textual(text)?, count: numeric(count)? })
            }
            Function::Right => {
                let [text, count] = exactly(arguments)?;
                self.text_from(TextFunction::Right { text: textual(text)?, count: numeric(count)? })
            }
            Function::Mid => {
                let (text, start, count) = two_or_three(arguments)?;
                self.text_from(TextFunction::Mid { text, start, count })
            }
            Function::Space => {
                let filler = self.constant(Value::Int(b' '.into()));
                self.text_from(FreshText::Repeat { count: number?, filler })
            }
            Function::String => {
                let [count, filler] = exactly(arguments)?;
                self.text_from(FreshText::Repeat { count, filler })
            }

            Function::Date => self.text_from(FreshText::Date),
            Function::Time => self.text_from(FreshText::Time),
            Function::Environ => self.text_from(FreshText::Environ(only?)),
            Function::Inkey => self.text_from(FreshText::Inkey),
            Function::Input => {
                let (&count, others) = arguments.split_first().ok_or(SYNTAX)?;
                self.text_from(FreshText::Input { count, file: others.first().copied() })
            }
            Function::Csrlin => self.query(Kind::Int, Query::Csrlin),
            Function::Eof => self.query(Kind::Single, Query::Eof(number?)),
            Function::Erl => self.query(Kind::Single, Query::Erl),
            Function::Err => self.query(Kind::Int, Query::Err),
            Function::Fre => {
                let collects_garbage = only?.kind == Kind::Text;
                self.reading(Kind::Single, Reading::Fre { collects_garbage })
            }
            Function::Loc => self.query(Kind::Single, Query::Loc(number?)),
            Function::Lof => self.query(Kind::Single, Query::Lof(number?)),
            Function::Lpos => self.query(Kind::Int, Query::Lpos(number?)),
            Function::Peek => self.reading(
                Kind::Int,
                Reading::Peek { offset: number?, line: self.current.start.line },
            ),
            Function::FileBlock => self.reading(Kind::Int, Reading::FileBlock(number?)),
            Function::Inp => self.reading(Kind::Int, Reading::Inp(number?)),
            Function::Stick => self.reading(Kind::Int, Reading::Stick(number?)),
            Function::Strig => self.reading(Kind::Int, Reading::Strig(number?)),
            Function::Pos => self.query(Kind::Int, Query::Pos),
            Function::Timer => self.query(Kind::Single, Query::Timer),

            Function::Erdev => self.constant(Value::Int(0)),
            Function::ErdevName => self.constant(Value::Text(Vec::new())),
            Function::Exterr => self.zero_after(Check::Within(number?, 0..=3)),
            Function::Pen => self.zero_after(Check::Within(number?, 0..=9)),
            Function::Play => self.query(Kind::Int, Query::Play(number?)),
            Function::Ioctl => return Err(self.unsupported(Keyword::Ioctl, Lack::DeviceDrivers)),
            Function::Usr => return Err(self.unsupported(Keyword::Usr, Lack::MachineCode)),
        })
    }

    fn query(&mut self, kind: Kind, query: Query) -> Operand {
        self.number_from(kind, NumberFunction::Query(query))
    }

    /// The reading of hardware that is not here.
    fn zero_after(&mut self, check: Check) -> Operand {
        self.command(check);
        self.constant(Value::Int(0))
    }

    /// GW-BASIC's ABS and INT give a string back as it is.
    fn abs(&mut self, argument: Operand) -> Operand {
        match argument.kind {
            Kind::Text => argument,
            Kind::Double => self.value_from(Kind::Double, ValueFunction::Abs(argument)),
            Kind::Int | Kind::Single => {
                self.number_from(Kind::Single, NumberFunction::Abs(argument))
            }
        }
    }

    fn int(&mut self, argument: Operand) -> Operand {
        match argument.kind {
            Kind::Text | Kind::Int => argument,
            Kind::Double => self.value_from(Kind::Double, ValueFunction::Floor(argument)),
            Kind::Single => self.result(Kind::Single, |to| Op::Floor { to, from: argument.slot }),
        }
    }

    fn fix(&mut self, argument: Operand) -> Result<Operand> {
        match argument.kind {
            Kind::Text => Err(TYPE_MISMATCH),
            Kind::Int => Ok(argument),
            Kind::Double => Ok(self.value_from(Kind::Double, ValueFunction::Fix(argument))),
            Kind::Single => Ok(self.number_from(Kind::Single, NumberFunction::Fix(argument))),
        }
    }

    fn instr(&mut self, arguments: &[Operand]) -> Result<Operand> {
        let [start, text, sought] = match *arguments {
            [text, sought] if text.kind == Kind::Text => {
                [self.constant(Value::Int(1)), text, sought]
            }
            _ => exactly(arguments)?,
        };
        Ok(self.number_from(Kind::Int, NumberFunction::Instr { start, text, sought }))
    }
}
