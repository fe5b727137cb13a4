//! The `Ok` prompt: reading a line, and acting on whatever is not for the runner.

use crate::devices::{MESSAGE_MARK, control};
use crate::error::{Result, SYNTAX, ensure};
use crate::help;
use crate::runner::Ending;
use crate::syntax::{Command, DIRECT, Keyword, LAST_LINE, Request, Token, TypedLine, tandy};
use crate::unsaved::Unsaved;
use crate::vm::{Auto, LineRequest, Machine, Stop};

/// What people type who do not know how to leave.
const WORDS_FOR_LEAVING: [&str; 4] = ["EXIT", "QUIT", "BYE", "Q"];

#[derive(Default)]
pub(crate) struct Prompt {
    /// `None` unless the host keeps unsaved programs.
    pub(crate) unsaved: Option<Unsaved>,
}

impl Prompt {
    /// Takes one line, and gives it back if it is to be run. It stops only for want of input.
    pub(crate) fn take_line(&mut self, machine: &mut Machine) -> Result<Option<Command>, Stop> {
        let line = read_line(machine)?;
        Ok(self.act_on(&line, machine).unwrap_or_else(|error| {
            machine.report_error(error, DIRECT);
            print_ok(machine);
            None
        }))
    }

    /// Takes a line from the host. Only a line of the program is stored; any other is given back to run.
    pub(crate) fn take_from_host(
        &mut self,
        line: &str,
        machine: &mut Machine,
    ) -> Result<Vec<Token>> {
        let code_page = machine.devices.code_page();
        ensure(!line.trim_end().contains(['\r', '\n']), SYNTAX)?;
        match TypedLine::parse(&code_page.bytes(line.trim_end()), code_page)?.request? {
            Request::Nothing => Ok(Vec::new()),
            Request::Store(number, bytes) => {
                self.store(number, &bytes, machine).map(|()| Vec::new())
            }
            Request::Help(_) => Err(SYNTAX),
            Request::Execute(command) => Ok(command.tokens),
        }
    }

    fn act_on(&mut self, line: &[u8], machine: &mut Machine) -> Result<Option<Command>> {
        let typed = TypedLine::parse(line, machine.devices.code_page())?;
        if typed.overflowed {
            machine.devices.print_line(b"Overflow");
        }
        match (typed.request?, &mut self.unsaved) {
            (Request::Nothing, _) => {}
            (Request::Store(number, bytes), _) => self.store(number, &bytes, machine)?,
            (Request::Help(topic), _) => {
                for line in help::page(topic.as_deref(), machine.devices.rom.names()).lines() {
                    machine.devices.print_text(line);
                }
                print_ok(machine);
            }
            (Request::Execute(command), Some(unsaved)) if command.is_recover() => {
                unsaved.recover(machine)?;
                print_ok(machine);
            }
            (Request::Execute(command), unsaved) => {
                if let Some(unsaved) = unsaved {
                    unsaved.before_command(&command, machine);
                }
                if command.has(Keyword::Run) {
                    machine.devices.put_away_key_bar();
                }
                return Ok(Some(command));
            }
        }
        Ok(None)
    }

    fn store(&mut self, number: u16, bytes: &[u8], machine: &mut Machine) -> Result<()> {
        if let Some(Auto { step, .. }) = machine.editing.auto {
            let next = number.checked_add(step).filter(|&next| next <= LAST_LINE);
            machine.editing.auto = next.map(|next| Auto { next, step });
            // Under AUTO, Enter alone passes over a line and does not delete it.
            if bytes.trim_ascii().is_empty() {
                return Ok(());
            }
        }
        machine.program.enter(number, bytes)?;
        machine.editing.current_line = number;
        machine.clear();
        if let Some(unsaved) = &mut self.unsaved {
            unsaved.note_edit();
        }
        Ok(())
    }

    /// Follows up a command that [`take_line`](Self::take_line) gave, once it has run.
    pub(crate) fn finish_command(
        &mut self,
        command: &Command,
        ending: Ending,
        machine: &mut Machine,
    ) {
        if let Some(unsaved) = &mut self.unsaved {
            unsaved.after_command(command, ending == Ending::Error, machine);
        }
        if ending == Ending::Error
            && machine.control.errors.line == DIRECT
            && let Some(advice) = advice_for(command, machine)
        {
            machine.devices.hint(&advice);
        }
        let is_edit = command.has(Keyword::Edit) && machine.editing.to_edit.is_some();
        match ending {
            Ending::Quit => {}
            Ending::Finished if is_edit && machine.devices.has_screen() => offer_line(machine),
            _ => print_ok(machine),
        }
    }
}

/// What to tell someone who does not know BASIC, and whose command has failed.
fn advice_for(command: &Command, machine: &Machine) -> Option<String> {
    let word = command.bare_word().filter(|_| tandy::advice(&command.tokens).is_none());
    if let Some(suggestion) = word.and_then(|word| machine.devices.rom.suggestion(word)) {
        return Some(suggestion);
    }
    if let Some(corrected) = command.with_name_quoted() {
        return Some(format!("A file's name goes in quotation marks: {corrected}"));
    }
    Some(if WORDS_FOR_LEAVING.contains(&word?) {
        "To leave, type SYSTEM".into()
    } else {
        "Type HELP for a start, or FILES for the programs.".into()
    })
}

pub(crate) fn greet(greeting: &str, machine: &mut Machine) {
    machine.editing.auto = None;
    let devices = &mut machine.devices;
    if devices.has_screen() {
        devices.video.show_key_bar(&devices.keyboard.function_keys);
    }
    devices.print_text(greeting);
    print_ok(machine);
}

/// Ctrl-C drops the line that is being typed, and ends AUTO.
pub(crate) fn interrupt(machine: &mut Machine) {
    machine.pending = Default::default();
    match machine.editing.auto.take() {
        Some(_) => print_ok(machine),
        None => machine.devices.print(b"\r"),
    }
}

fn print_ok(machine: &mut Machine) {
    let devices = &mut machine.devices;
    devices.start_line();
    devices.bring_back_key_bar();
    if machine.editing.auto.is_none() {
        devices.print_message(b"Ok");
    }
    // A user could not turn off a Caps Lock that a program has left on.
    devices.keyboard.set_locks(0);
    offer_line(machine);
}

/// Lists the line that EDIT or a syntax error has left, and puts the cursor in it.
fn offer_line(machine: &mut Machine) {
    let devices = &mut machine.devices;
    let Some(place) = machine.editing.to_edit.take() else { return };
    devices.start_line();
    let column = machine.program.column_of(place);
    for line in machine.program.list(place.line..=place.line) {
        devices.print_line(&line);
        if devices.has_screen() {
            let rows = line.len().div_ceil(devices.video.screen.width);
            devices.print(&vec![control::UP; rows]);
            devices.print(&vec![control::RIGHT; column]);
        }
    }
}

/// Under AUTO the line begins with its number, and then a star if there is such a line already.
fn read_line(machine: &mut Machine) -> Result<Vec<u8>, Stop> {
    let number = machine.editing.auto.map_or_else(String::new, |Auto { next, .. }| {
        format!("{next}{}", if machine.program.lines.contains_key(&next) { '*' } else { ' ' })
    });
    let question = number.as_bytes();
    let typed =
        machine.read_line(LineRequest { question, is_answer: false, stays_on_line: false })?;
    // On a screen, the number is read back with the rest of its row.
    let mut line = if machine.devices.has_screen() { typed } else { [question, &typed].concat() };
    if line.ends_with(&[MESSAGE_MARK]) && machine.devices.has_screen() {
        line.clear();
    }
    if machine.editing.auto.is_some()
        && let Some(mark @ b'*') = line.iter_mut().find(|byte| !byte.is_ascii_digit())
    {
        *mark = b' ';
    }
    Ok(line)
}
