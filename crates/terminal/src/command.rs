//! The command line that every game has.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use cabinet::{Game, Strategy};
use clap::{Args, Command, FromArgMatches, Subcommand};
use clap_complete::Shell;

use crate::flags::Flags;
use crate::program::RulesOf;
use crate::{Look, Program, launch, plain, saver};

/// Wrong usage, which ends a program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(String);

impl Usage {
    /// Wrong usage with this cause.
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

#[derive(Subcommand)]
enum Common {
    /// Tell a saved game again, move by move
    Replay {
        /// A save
        file: PathBuf,
    },
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

/// Runs a game as a program of its own.
pub fn main<P: Program>() -> ExitCode {
    let name = P::Game::name().as_str().to_lowercase();
    exit_code(&name, run::<P>(command::<P>(&name)))
}

fn command<P: Program>(name: &str) -> Command {
    let levels: Vec<_> = P::Strategy::LEVELS.iter().map(|level| level.name().as_str()).collect();
    let command = Flags::<RulesOf<P>>::augment_args(Command::new(name.to_owned()));
    Common::augment_subcommands(P::Command::augment_subcommands(command))
        .version(P::VERSION)
        .about(P::ABOUT)
        .long_about(None)
        .after_help(format!("Levels: {}\n\nExamples:\n{}", levels.join(", "), P::EXAMPLES))
        .args_conflicts_with_subcommands(true)
}

fn run<P: Program>(mut command: Command) -> anyhow::Result<()> {
    let matches = command.get_matches_mut();
    let flags = Flags::from_arg_matches(&matches)?;
    let look = Look::from_environment(flags.ascii);
    let mut out = Restricted(look, io::stdout());
    match matches.subcommand_name() {
        None => launch::alone::<P>(&flags, look),
        Some(name) if Common::has_subcommand(name) => match Common::from_arg_matches(&matches)? {
            Common::Replay { file } => {
                Ok(plain::replay::<P>(&saver::load::<P>(&file, &[], 0)?.1, &mut out)?)
            }
            Common::Completions { shell } => Ok(write_completions(shell, &mut command)?),
        },
        Some(_) => P::run(P::Command::from_arg_matches(&matches)?, &mut out),
    }
}

/// Prints a program's completions for `shell`.
pub fn write_completions(shell: Shell, command: &mut Command) -> io::Result<()> {
    // Through a buffer, because `generate` panics on a closed pipe.
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, command, name, &mut script);
    io::stdout().write_all(&script)
}

/// Reports an error on one line, and gives the exit status. A closed pipe is no error.
pub fn exit_code(program: &str, outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "{program}: {}", crate::pipe::harmless(&format!("{error:#}")));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

/// Output that keeps to `--ascii`.
pub(crate) struct Restricted<W>(pub(crate) Look, pub(crate) W);

impl<W: Write> Write for Restricted<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.write_all(self.0.text(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}
