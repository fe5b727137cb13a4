use std::io::Write;

use cabinet::{Frontend, Game, Scene, Strategy};
use ui::{Format, OwnPage, Profile, Table, Trainer};

pub(crate) type RulesOf<P> = <<P as Program>::Game as Game>::Rules;

/// The [`Command`](Program::Command) of a game that has no subcommand of its own.
#[derive(Clone, Copy, Debug, clap::Subcommand)]
pub enum NoCommand {}

/// The parts that make a game a desktop program.
///
/// A game that is to run on other hosts too implements [`ui::Playable`] and
/// [`CommandLine`](crate::desktop::CommandLine), and gets this from them.
pub trait Program: 'static {
    /// The engine.
    type Game: Game<Move: Send, Rules: Send> + Send + 'static;
    /// The two-line frontend.
    type Frontend: Frontend<Game = Self::Game>;
    /// The computer players and the hints.
    type Strategy: Strategy<Self::Game> + Default;
    /// The colour picture.
    type Table: Table<Self::Frontend>;
    /// Subcommands other than `replay` and `completions`.
    type Command: clap::Subcommand;

    /// The crate's version.
    const VERSION: &'static str;
    /// What the game is, in a line.
    const ABOUT: &'static str;
    /// Command lines for `--help`.
    const EXAMPLES: &'static str;
    /// Sentences for the help page about keys that the bottom line has no room for.
    const MORE_KEYS: &'static str = "";
    /// Another file format that `--load` and `--save` know.
    const FORMAT: Option<Format<Self::Game>> = None;

    /// Runs a subcommand.
    ///
    /// # Errors
    ///
    /// Whatever the user should be told.
    fn run(command: Self::Command, out: &mut dyn Write) -> anyhow::Result<()>;

    /// The moves that can be typed, one a line, each with what it does.
    fn moves(rules: &<Self::Game as Game>::Rules) -> &'static str;

    /// Describes the position to the person on turn, for plain mode.
    fn position(scene: &Scene<'_, Self::Game>) -> String;

    /// Tells of a move in sentences, one a line. It may be empty.
    fn narrate(
        before: &Self::Game,
        made: <Self::Game as Game>::Move,
        after: &Scene<'_, Self::Game>,
    ) -> String;

    /// The game's ready-made tables, its guided first game, and how its scores read.
    fn profile() -> Profile<<Self::Game as Game>::Rules> {
        Profile::default()
    }

    /// The game's drills and puzzles.
    fn trainers() -> &'static [Trainer<Self::Game, Self::Strategy>] {
        &[]
    }

    /// The pages that the game adds to those that every game has.
    fn pages() -> &'static [OwnPage<Self::Game, Self::Strategy>] {
        &[]
    }

    /// The move that an empty line makes in plain mode.
    fn obvious_move(_game: &Self::Game) -> Option<<Self::Game as Game>::Move> {
        None
    }

    /// Reads a typed move. A game may allow forms here that depend on the position.
    fn read_move(text: &str, _game: &Self::Game) -> Option<<Self::Game as Game>::Move> {
        text.parse().ok()
    }

    /// Why [`read_move`](Self::read_move) found no move in `text`, if there is more to say than
    /// that it is not one. It is a sentence without its full stop.
    fn explain_misread(_text: &str, _game: &Self::Game) -> Option<String> {
        None
    }

    /// The text of a file that is to be loaded. A game whose [`FORMAT`](Self::FORMAT) can name its
    /// own encoding reads that here.
    ///
    /// # Errors
    ///
    /// If the bytes are not text. The caller adds the file's name.
    fn decode(bytes: &[u8]) -> anyhow::Result<String> {
        crate::files::decode(bytes)
    }
}
