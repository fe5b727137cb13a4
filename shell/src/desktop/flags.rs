use std::path::PathBuf;

use basic::{CodePage, Speed};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};

/// The command line of the program with this name.
pub(super) fn command(name: &'static str) -> clap::Command {
    Flags::command().name(name).after_help(format!(
        "Examples:
  {name}                        the prompt; then type RUN \"CRAPS\"
  {name} --disk ~/basic         the prompt, with that folder as the disk
  {name} STARTREK.BAS           run a program, and leave when it ends"
    ))
}

/// A home computer in a terminal: GW-BASIC, with four table games built in
#[derive(Parser)]
#[command(version)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub(super) struct Flags {
    /// A program to run, in place of the prompt
    #[arg(value_name = "FILE.BAS")]
    pub(super) file: Option<PathBuf>,
    /// The only folder that BASIC can reach
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub(super) disk: PathBuf,
    /// Fix the dice and cards of the built-in games
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// How fast programs run; F12 changes it [default: auto, or piped, max]
    #[arg(long, value_parser = speed_parser(), ignore_case = true)]
    pub(super) speed: Option<Speed>,
    /// Start with the sound off, as PARLOR_MUTE=1 does; F11 or Shift-F12 turns it on and off
    #[arg(long)]
    pub(super) mute: bool,
    /// Write all that is played to a sound file
    #[arg(long, value_name = "FILE.wav")]
    pub(super) record_sound: Option<PathBuf>,
    /// Add what LPRINT and LLIST print to this file [default: PRINTER.TXT on the disk]
    #[arg(long, value_name = "FILE")]
    pub(super) printer: Option<PathBuf>,
    /// How to show pictures
    #[arg(long, value_name = "HOW", value_enum, default_value_t)]
    pub(super) graphics: terminal::Graphics,
    /// On leaving, write a picture of the screen to this file
    #[arg(long, value_name = "FILE.png")]
    pub(super) screenshot: Option<PathBuf>,
    /// The alphabet of the screen, the keys and the files, by DOS's number: 866 has Russian
    #[arg(long, value_name = "N", default_value_t)]
    pub(super) codepage: CodePage,
    /// Set a variable for ENVIRON$; the flag can be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_variable)]
    pub(super) env: Vec<Variable>,
    /// Use scrolling text even on a terminal, for screen readers
    #[arg(long)]
    pub(super) plain: bool,
    /// Print only ASCII
    #[arg(long)]
    pub(super) ascii: bool,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

fn speed_parser() -> impl TypedValueParser<Value = Speed> {
    PossibleValuesParser::new(Speed::ALL.iter().map(|speed| speed.name()))
        .try_map(|name| name.parse())
}

#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) value: String,
}

fn parse_variable(text: &str) -> Result<Variable, &'static str> {
    match text.split_once('=') {
        Some((name, value)) if !name.is_empty() => {
            Ok(Variable { name: name.into(), value: value.into() })
        }
        _ => Err("write a name, then =, then its value"),
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}
