//! Where control goes: calls, loops, errors and traps.

use std::time::Duration;

use super::machine::Machine;
use super::stack::{Counter, Loop};
use super::stop::{Flow, Stop};
use super::traps::{BUTTONS, LAST_KEY, PLAY, TIMER};
use crate::code::{FlowCommand, For, Label};
use crate::error::{
    CANT_CONTINUE, Error, ILLEGAL_CALL, NEXT_WITHOUT_FOR, NO_RESUME, OVERFLOW,
    RESUME_WITHOUT_ERROR, Result, WEND_WITHOUT_WHILE, ensure,
};
use crate::number::{Arithmetic, to_int};
use crate::syntax::Position;
use crate::syntax::tree::Resumption;

const LONGEST_TIMER_PERIOD: f64 = 24.0 * 60.0 * 60.0;

impl Machine {
    pub(super) fn flow_command(&mut self, command: &FlowCommand) -> Flow {
        let stack = &mut self.control.stack;
        match *command {
            FlowCommand::For(ref header) => self.begin_for(header),
            FlowCommand::While { condition, start, exit } => {
                if self.memory.number(condition) == 0.0 {
                    stack.close_loop(exit);
                    return Err(Stop::Jump(exit));
                }
                Ok(stack.open_loop(Loop { exit, body: start, counter: Counter::default() })?)
            }
            FlowCommand::Wend { exit } => {
                Err(Stop::Jump(stack.unwind_to_loop(exit).ok_or(WEND_WITHOUT_WHILE)?.body))
            }
            FlowCommand::On { choice, ref targets, back } => {
                let index = usize::from(self.memory.byte(choice)?).checked_sub(1);
                let Some(&target) = index.and_then(|index| targets.get(index)) else {
                    return Ok(());
                };
                let target = target?;
                if let Some(back) = back {
                    stack.push_call(back, None)?;
                }
                Err(Stop::Jump(target))
            }
            FlowCommand::DropCall => Ok(self.end_call().map(drop)?),
            FlowCommand::End(next) => {
                self.control.continuation = Some(next).filter(|next| !next.is_direct());
                self.control.errors.failed = None;
                self.devices.files.close_all()?;
                Err(Stop::End)
            }
            FlowCommand::Stop(next) => Err(Stop::Break(next)),
            FlowCommand::EndOfProgram => {
                self.control.continuation = None;
                ensure(self.control.errors.failed.is_none(), NO_RESUME)?;
                Err(Stop::End)
            }
            FlowCommand::EndOfDirectLine => Err(Stop::End),
            FlowCommand::Cont => Err(Stop::Goto(self.control.continuation.ok_or(CANT_CONTINUE)?)),
            FlowCommand::System => Err(Stop::Quit),
            FlowCommand::Error(code) => Err(Error(self.memory.within(code, 1..=255)? as u8).into()),
            FlowCommand::OnError(line) => Ok(self.on_error(line)?),
            FlowCommand::Resume(resumption) => Err(self.resume(resumption)?),
            FlowCommand::OnKey { key, line } => {
                let key = self.memory.within(key, 1..=LAST_KEY.into())?;
                Ok(self.set_trap_handler(key as u8, line)?)
            }
            FlowCommand::OnTimer { seconds, line } => {
                let seconds = self.memory.number(seconds);
                ensure(seconds > 0.0 && seconds <= LONGEST_TIMER_PERIOD, ILLEGAL_CALL)?;
                let now = self.devices.calendar.elapsed();
                self.control.traps.start_timer(Duration::from_secs_f64(seconds), now);
                Ok(self.set_trap_handler(TIMER, line)?)
            }
            FlowCommand::OnPlay { notes, line } => {
                self.control.traps.fewest_notes = self.memory.within(notes, 1..=32)?;
                Ok(self.set_trap_handler(PLAY, line)?)
            }
            FlowCommand::SwitchPlayTrap { switch, next } => {
                self.control.traps.switch(PLAY, switch);
                Err(Stop::Goto(next))
            }
            FlowCommand::OnStrig { button, line } => {
                let trap = BUTTONS[self.memory.within(button, 0..=6)? / 2];
                Ok(self.set_trap_handler(trap, line)?)
            }
            FlowCommand::SwitchStrigTrap { button, switch, next } => {
                if let Some(&trap) = BUTTONS.get(usize::from(self.memory.byte(button)?) / 2) {
                    self.control.traps.switch(trap, switch);
                }
                Err(Stop::Goto(next))
            }
            FlowCommand::SwitchTrap { key, switch, next } => {
                match self.memory.optional(key, 0..=LAST_KEY.into())? {
                    None => self.control.traps.switch(TIMER, switch),
                    // GW-BASIC allows key 0, though there is none.
                    Some(0) => {}
                    Some(key) => self.control.traps.switch(key as u8, switch),
                }
                // Traps are looked at on a jump.
                Err(Stop::Goto(next))
            }
        }
    }

    /// Ends the innermost GOSUB, and gives the place that it goes back to.
    pub(super) fn end_call(&mut self) -> Result<Label> {
        let call = self.control.stack.pop_call()?;
        if let Some(trap) = call.trap {
            self.control.traps.finish(trap);
        }
        Ok(call.back)
    }

    fn begin_for(&mut self, header: &For) -> Flow {
        let first = self.memory.number(header.first);
        let limit = self.memory.number(header.limit);
        let counter = Counter::new(header.counter, limit, self.memory.number(header.step));
        self.memory.slots.numbers[counter.slot as usize] = first;
        self.control.stack.open_loop(Loop { exit: header.exit, body: header.body, counter })?;
        let is_empty =
            if counter.step < 0.0 { first < counter.limit } else { first > counter.limit };
        if is_empty {
            // GW-BASIC goes straight to the NEXT, which steps the counter once.
            self.next(header.exit)?;
            return Err(Stop::Jump(header.exit));
        }
        Ok(())
    }

    /// Steps a FOR, and jumps to its body unless it has finished.
    pub(super) fn next(&mut self, exit: Label) -> Flow {
        let Loop { body, counter, .. } =
            self.control.stack.unwind_to_loop(exit).ok_or(NEXT_WITHOUT_FOR)?;
        let count = self.memory.slots.numbers[counter.slot as usize];
        let count = self.single_or_warn(Arithmetic::Add.on_singles(count, counter.step))?;
        ensure(!counter.is_int || to_int(count).is_ok(), OVERFLOW)?;
        self.memory.slots.numbers[counter.slot as usize] = count;
        if !counter.has_finished(count) {
            return Err(Stop::Jump(body));
        }
        self.control.stack.loops.pop();
        Ok(())
    }

    /// The line of a handler, which must exist. 0 means none.
    fn handler_line(&self, line: u16) -> Result<Option<u16>> {
        if line == 0 { Ok(None) } else { self.program.start_of(line).map(|_| Some(line)) }
    }

    fn set_trap_handler(&mut self, trap: u8, line: u16) -> Result<()> {
        self.control.traps.set_handler(trap, self.handler_line(line)?);
        Ok(())
    }

    /// `ON ERROR GOTO 0` within a handler gives the error back.
    fn on_error(&mut self, line: u16) -> Result<()> {
        self.control.errors.handler = self.handler_line(line)?;
        let errors = &self.control.errors;
        if errors.handler.is_none() && errors.failed.is_some() {
            self.diagnosis.line = Some(errors.line);
            return Err(Error(errors.code));
        }
        Ok(())
    }

    fn resume(&mut self, resumption: Resumption) -> Result<Stop> {
        let errors = &mut self.control.errors;
        let Some(failed) = errors.failed.take() else {
            errors.handler = None;
            return Err(RESUME_WITHOUT_ERROR);
        };
        errors.code = 0;
        Ok(match resumption {
            Resumption::Retry => Stop::Goto(failed),
            Resumption::Next => Stop::Skip(failed),
            Resumption::Line(line) => Stop::Goto(self.program.start_of(line)?),
        })
    }

    /// If an event is ready, calls its handler with `back` to return to, and gives the handler's start.
    pub(crate) fn take_trap(&mut self, back: Label) -> Result<Option<Position>> {
        let now = self.devices.calendar.elapsed();
        self.control.traps.watch_timer(now);
        self.control.traps.watch_notes(&mut self.devices.sound, now);
        if self.control.errors.failed.is_some() {
            return Ok(None);
        }
        let Some((trap, line)) = self.control.traps.begin_next() else { return Ok(None) };
        self.control.stack.push_call(back, Some(trap))?;
        self.program.start_of(line).map(Some)
    }
}
