//! The computer as a desktop program.

mod audio;
mod copies;
mod flags;
mod peripherals;
mod program_file;
mod screenshot;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Context;
use basic::{Ending, FolderDrive, SystemClock};
use clap::FromArgMatches;
use terminal::{Host, Look, files, signals};

use self::flags::{Command, Flags};
use crate::computer::Computer;

/// Runs the computer as the command line asks, and gives the exit status.
pub fn main() -> ExitCode {
    main_named("shell")
}

/// The same, for a program with another name.
pub fn main_named(name: &'static str) -> ExitCode {
    let status = match run(flags::command(name)) {
        Ok(Some(Ending::Error)) => ExitCode::FAILURE,
        outcome => terminal::exit_code(name, outcome.map(drop)),
    };
    signals::end_if_signalled();
    status
}

/// Returns how the program that was named ended, if one was.
fn run(mut command: clap::Command) -> anyhow::Result<Option<Ending>> {
    let flags = &Flags::from_arg_matches(&command.get_matches_mut())?;
    if let Some(Command::Completions { shell }) = flags.command {
        terminal::write_completions(shell, &mut command)?;
        return Ok(None);
    }
    let games = cartridges::on_the_desktop(flags.seed, &flags.disk);
    let program = flags.file.as_deref().map(|file| program_file::read(file, &flags.disk, &games));
    let program = program.transpose()?;
    let drive = FolderDrive::open(&flags.disk)
        .with_context(|| format!("cannot use {} as the disk", files::name(&flags.disk)))?;
    let medium = terminal::medium(flags.plain);
    let mut computer = Computer::new(medium, drive, SystemClock::new(), games);
    peripherals::set_up_text(&mut computer, flags)?;
    peripherals::attach_printer(&mut computer, flags)?;
    peripherals::attach_speakers(&mut computer, flags, medium)?;
    if let Some(speed) = flags.speed {
        computer.basic().keep_time(speed);
    }
    flags.screenshot.as_deref().map_or(Ok(()), screenshot::check)?;
    signals::defer()?;
    let mut host =
        Host::open(medium, Look::from_environment(flags.ascii).with_graphics(flags.graphics))?;
    match &program {
        Some(program) => {
            computer.start_program(program);
            run_to_end(&mut computer, &mut host)?;
        }
        None if io::stdin().is_terminal() => prompt_a_person(&mut computer, &mut host)?,
        None => {
            computer.start_prompt("");
            run_to_end(&mut computer, &mut host)?;
        }
    }
    let closed = host.close();
    computer.detach_speakers()?;
    if let Some(path) = &flags.screenshot {
        screenshot::save(computer.basic().screen(), path)?;
    }
    closed?;
    Ok(program.and(computer.ending()))
}

/// BASIC's files and any recording are closed however it ends.
fn run_to_end(computer: &mut Computer, host: &mut Host) -> anyhow::Result<()> {
    host.run(computer).inspect_err(|_| {
        computer.basic().quit();
        // The first failure is the one to report.
        _ = computer.detach_speakers();
    })
}

/// Takes commands, and keeps a copy of what is left unsaved, even after an error or a signal.
fn prompt_a_person(computer: &mut Computer, host: &mut Host) -> anyhow::Result<()> {
    let offered = copies::find();
    computer.start_prompt_with_copies(offered.iter().map(|copy| copy.contents.clone()).collect());
    let mut outcome = run_to_end(computer, host);
    let mut kept = copies::keep(&computer.basic().unsaved_programs());
    if let (Err(error), Ok(())) = (&kept, &outcome) {
        // The user is still there, and can put the program somewhere else.
        let warning = format!("No copy of your program can be kept: {error:#}");
        let advice = "SAVE it, after RECOVER if it was put aside; or type SYSTEM again to leave.";
        computer.basic().start_prompt(&format!("{warning}\n{advice}\n"));
        outcome = run_to_end(computer, host);
        kept = copies::keep(&computer.basic().unsaved_programs());
    }
    kept.context("cannot keep a copy of the unsaved program")?;
    for &place in computer.basic().recovered() {
        offered[place].remove();
    }
    copies::tidy();
    outcome
}
