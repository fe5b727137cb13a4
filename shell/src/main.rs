//! Parlor: a GW-BASIC prompt with table games built in.

mod catalogue;
mod monitor;
mod teletype;

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use basic::{Basic, Console, Ending};
use clap::{CommandFactory, Parser, Subcommand};
use terminal::{Look, Screen, files};

use crate::monitor::Monitor;
use crate::teletype::Teletype;

const EXAMPLES: &str = "Examples:
  shell                        the prompt; then type RUN \"CRAPS\"
  shell --disk ~/basic         the prompt, with that folder as the disk
  shell STARTREK.BAS           run a program, and leave when it ends";

/// A home computer in a terminal: GW-BASIC, with four table games built in
#[derive(Parser)]
#[command(name = "shell", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Flags {
    /// A program to run, in place of the prompt
    #[arg(value_name = "FILE.BAS")]
    file: Option<PathBuf>,
    /// The only folder that BASIC can reach
    #[arg(long, value_name = "DIR", default_value = ".")]
    disk: PathBuf,
    /// Fix the dice and cards of the built-in games
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use scrolling text even on a terminal, for screen readers
    #[arg(long)]
    plain: bool,
    /// Print only ASCII
    #[arg(long)]
    ascii: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    match run(&Flags::parse()) {
        Ok(Ending::Error) => ExitCode::FAILURE,
        outcome => terminal::exit_code("shell", outcome.map(drop)),
    }
}

fn run(flags: &Flags) -> anyhow::Result<Ending> {
    if let Some(Command::Completions { shell }) = flags.command {
        terminal::write_completions(shell, &mut Flags::command())?;
        return Ok(Ending::Finished);
    }
    let program = flags.file.as_deref().map(|file| read_program(file, &flags.disk)).transpose()?;
    let look = Look::from_environment(flags.ascii);
    if flags.plain || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return session(&mut Teletype::new(look, flags.seed), flags, program.as_deref());
    }
    let mut monitor = Monitor::new(Screen::open(look)?, flags.seed);
    let ending = session(&mut monitor, flags, program.as_deref())?;
    let left_behind = monitor.close();
    if program.is_some() {
        write!(io::stdout(), "{}", look.text(&left_behind))?;
    }
    Ok(ending)
}

fn session(
    console: &mut dyn Console,
    flags: &Flags,
    program: Option<&[u8]>,
) -> anyhow::Result<Ending> {
    let mut basic = Basic::new(console, &flags.disk)
        .with_context(|| format!("cannot use {} as the disk", files::name(&flags.disk)))?;
    catalogue::programs().for_each(|(name, listing)| basic.add_rom(&name, &listing));
    Ok(match program {
        Some(program) => basic.run(program)?,
        None => basic.prompt(&catalogue::greeting()).map(|()| Ending::Quit)?,
    })
}

/// The file as it is named, or else whatever RUN would find by that name.
fn read_program(file: &Path, disk: &Path) -> anyhow::Result<Vec<u8>> {
    let stem = file.with_extension("").to_string_lossy().to_uppercase();
    let is_named = |path: &Path| {
        path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(format!("{stem}.BAS")))
    };
    let on_disk = || {
        disk.read_dir()
            .ok()?
            .flatten()
            .map(|entry| entry.path())
            .find(|path| is_named(path) && path.is_file())
    };
    let found = [file.to_owned(), disk.join(file)]
        .into_iter()
        .find(|path| path.exists() && !path.is_dir())
        .or_else(on_disk);
    if let (None, Some((_, listing))) =
        (&found, catalogue::programs().find(|(name, _)| name == stem.trim_start_matches("ROM:")))
    {
        return Ok(listing.into_bytes());
    }
    let mut bytes = Vec::new();
    let read = std::fs::File::open(found.as_deref().unwrap_or(file))
        .and_then(|opened| opened.take(files::LARGEST + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", files::name(file)))?;
    anyhow::ensure!(
        bytes.len() as u64 <= files::LARGEST,
        "{} is larger than the limit of {} MB",
        files::name(file),
        files::LARGEST >> 20
    );
    Ok(bytes)
}
