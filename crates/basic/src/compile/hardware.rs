//! Sound, memory, ports, the clock, and the hardware that is not here. The arguments for what is not here
//! are checked as GW-BASIC checks them, and then ignored.

use std::ops::RangeInclusive;

use super::compiler::Compiler;
use super::expression::{expect_closed, present};
use crate::code::{
    Check, FlowCommand, FreshText, HardwareCommand, NumberFunction, Reading, SoundCommand,
    SystemCommand, TextFunction,
};
use crate::error::{MISSING_OPERAND, Result, SYNTAX, TYPE_MISMATCH, ensure};
use crate::memory::Operand;
use crate::number::{Kind, Value};
use crate::syntax::Keyword;
use crate::syntax::tree::{
    Delimited, Expression, HardwareStatement, Lack, Parameters, SystemStatement, Variable,
};

const BYTE: RangeInclusive<i16> = 0..=255;

impl Compiler<'_> {
    pub(super) fn system_statement(&mut self, statement: &SystemStatement) -> Result<()> {
        match statement {
            SystemStatement::Beep => self.conclude(SoundCommand::Beep),
            SystemStatement::Sound { frequency, duration } => {
                let hertz = self.typed(frequency, Kind::Int)?;
                let ticks = self.typed(duration, Kind::Single)?;
                self.conclude(SoundCommand::Sound { hertz, ticks })
            }
            SystemStatement::Play(tune) => {
                let tune = self.text(tune)?;
                self.command(SoundCommand::Play(tune));
                Ok(())
            }
            SystemStatement::Date(date) => self.with_text(date, SystemCommand::Date),
            SystemStatement::Time(time) => self.with_text(time, SystemCommand::Time),
            SystemStatement::Environ(entry) => self.with_text(entry, SystemCommand::Environ),
            SystemStatement::CallGame(name) => self.with_text(name, SystemCommand::CallGame),
        }
    }

    fn poke(&mut self, parameters: &Parameters) -> Result<()> {
        let [offset, byte] = self.parameters(parameters)?;
        self.expect_end()?;
        let offset = offset.ok_or(MISSING_OPERAND)?;
        self.current.earlier_checks.push(Check::Word(offset));
        self.conclude(HardwareCommand::Poke { offset, byte: byte.ok_or(SYNTAX)? })
    }

    pub(super) fn hardware_statement(&mut self, statement: &HardwareStatement) -> Result<()> {
        match statement {
            HardwareStatement::Motor(byte) => self.checked(byte, BYTE).map(drop),
            HardwareStatement::BeepSwitch => self
                .conclude(HardwareCommand::BeepSwitch { is_typed: self.current.start.is_direct() }),
            HardwareStatement::DefSeg(segment) => {
                let segment = self.optional_number(segment)?;
                self.conclude(HardwareCommand::DefSeg(segment))
            }
            HardwareStatement::Poke(parameters) => self.poke(parameters),
            HardwareStatement::Bload { name, offset } => {
                let name = self.text(name)?;
                let offset = self.optional_number(offset)?;
                self.conclude(HardwareCommand::Bload { name, offset })
            }
            HardwareStatement::Bsave { name, offset, length } => {
                let name = self.text(name)?;
                let offset = self.address(offset)?;
                let length = self.number(length)?;
                self.conclude(HardwareCommand::Bsave { name, offset, length })
            }
            HardwareStatement::Out { port, byte } => {
                let port = self.address(port)?;
                let byte = self.number(byte)?;
                self.command(HardwareCommand::Out { port, byte });
                Ok(())
            }
            HardwareStatement::Wait { port, mask, inverted } => {
                let port = self.address(port)?;
                let mask = self.checked(mask, BYTE)?;
                let inverted = self.optional_number(inverted)?;
                self.conclude(HardwareCommand::Wait { port, mask, inverted })
            }
            HardwareStatement::Strig(button, switch) => {
                let button = self.source(button, BYTE)?;
                let next = self.current.next;
                self.conclude(FlowCommand::SwitchStrigTrap { button, switch: (*switch)?, next })
            }
            HardwareStatement::Com(port, switch) => self.source(port, 0..=2).and(*switch),
            HardwareStatement::OnCom(port, line) => self.source(port, 1..=2).and(line.map(drop)),
            HardwareStatement::OnStrig(button, line) => {
                let button = self.source(button, 0..=6)?;
                self.command(Check::Even(button));
                self.conclude(FlowCommand::OnStrig { button, line: (*line)? })
            }
            HardwareStatement::DefUsr(address) => self.address(address).map(drop),
            HardwareStatement::Call { keyword, routine, arguments, is_closed } => {
                ensure(self.resolve(*routine)?.kind() != Kind::Text, TYPE_MISMATCH)?;
                // The advice goes with a fault in the arguments too.
                let refusal = self.unsupported(*keyword, Lack::MachineCode);
                for argument in arguments {
                    self.reference(present(argument)?)?;
                }
                Err(if *is_closed { refusal } else { SYNTAX })
            }
            HardwareStatement::Ioctl { file, text } => {
                let file = self.number(file)?;
                self.command(Check::FileIsOpen(file));
                self.text(text)?;
                Err(self.unsupported(Keyword::Ioctl, Lack::DeviceDrivers))
            }
            HardwareStatement::Unsupported(keyword, lack) => Err(self.unsupported(*keyword, *lack)),
        }
    }

    /// The number in brackets that says where an event would come from.
    fn source(&mut self, number: &Delimited, range: RangeInclusive<i16>) -> Result<Operand> {
        let operand = self.checked(&number.value, range)?;
        expect_closed(number).map(|()| operand)
    }

    fn address(&mut self, address: &Expression) -> Result<Operand> {
        let address = self.number(address)?;
        self.command(Check::Word(address));
        Ok(address)
    }

    pub(super) fn reading(&mut self, kind: Kind, reading: Reading) -> Operand {
        self.number_from(kind, NumberFunction::Reading(reading))
    }

    /// VARPTR, or VARPTR$, which is the size of the variable's type and then the same as two bytes.
    pub(super) fn pointer(&mut self, variable: &Variable, is_text: bool) -> Result<Operand> {
        let reference = self.reference(variable)?;
        let name = reference.name;
        let place = self.locate(reference);
        let address = self.reading(Kind::Int, Reading::Varptr(name, place));
        if !is_text {
            return Ok(address);
        }
        let size = self.constant(Value::Text(vec![name.kind().size() as u8]));
        let address = self.text_from(FreshText::ToBytes(address));
        Ok(self.text_from(TextFunction::Concatenate(size, address)))
    }
}
