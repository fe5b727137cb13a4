//! From flags to a running game, in whichever of the four ways they ask for.

use std::io::{self, IsTerminal, Write};

use cabinet::{Game, Machine, Record, Setup, Strategy};
use hal::Frame;

use crate::command::Restricted;
use crate::flags::{self, Flags};
use crate::program::{RulesOf, Saved};
use crate::saver::{self, Saver};
use crate::{Look, Program, Screen, Usage, host, piped_lcd, plain, screen};

pub(crate) type MachineOf<P> = Machine<<P as Program>::Frontend, Record<<P as Program>::Game>>;

/// How play begins.
pub(crate) struct Opening<P: Program> {
    pub(crate) setup: Setup<RulesOf<P>>,
    /// Whether the players are still to be chosen.
    pub(crate) ask: bool,
    pub(crate) seed: u64,
    pub(crate) loaded: Option<Saved<P::Game>>,
    /// An autosave to offer.
    pub(crate) unfinished: Option<Saved<P::Game>>,
    pub(crate) warning: Option<String>,
}

impl<P: Program> Opening<P> {
    fn new(flags: &Flags<RulesOf<P>>, interactive: bool) -> anyhow::Result<(Self, Saver<P>)> {
        let players =
            flags.players.as_deref().map(flags::read_players::<P>).transpose()?.unwrap_or_default();
        let seed = flags.seed.unwrap_or_else(rand::random);
        let loaded =
            flags.load.as_deref().map(|path| saver::load::<P>(path, &players, seed)).transpose()?;
        let setup = match &loaded {
            Some((_, record)) if flags.allow(&players, record) => record.setup().clone(),
            Some(_) => {
                return Err(Usage::new(
                    "the rules, players or seed given are not those of the saved game",
                )
                .into());
            }
            None => flags::seat::<P>(flags.rule_flags.rules()?, &players)?,
        };
        let mut saver = Saver::new(flags.save.clone(), interactive)?;
        let (unfinished, warning) = match (interactive, &loaded, &flags.save) {
            (true, None, None) => saver.find_unfinished(|record| flags.allow(&players, record)),
            _ => (None, None),
        };
        Ok((Self { setup, ask: players.is_empty(), seed, loaded, unfinished, warning }, saver))
    }

    pub(crate) fn into_machine(self, columns: u8) -> MachineOf<P> {
        let mut machine = Machine::new(self.setup, P::Strategy::LEVELS, self.seed, columns);
        match (self.loaded, self.unfinished) {
            (Some((session, record)), _) => machine.resume(session, record, false),
            (_, Some((session, record))) => machine.resume(session, record, true),
            _ if !self.ask => machine.start(),
            _ => {}
        }
        machine
    }
}

pub(crate) fn alone<P: Program>(flags: &Flags<RulesOf<P>>, look: Look) -> anyhow::Result<()> {
    let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    let (opening, saver) = Opening::<P>::new(flags, interactive)?;
    let lcd_columns = flags.lcd.then_some(flags.columns.unwrap_or(Frame::MIN_COLUMNS));
    let out = &mut Restricted(look, io::stdout());
    if interactive && !flags.plain {
        let ending = host::play(opening, saver, &mut Screen::open(look)?, lcd_columns)?;
        ending.result.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        return ending.saved;
    }
    if interactive {
        // Every move is saved already, so Ctrl-C is an ordinary way to leave.
        screen::watch_signals(|| std::process::exit(0))?;
    }
    match lcd_columns {
        Some(columns) => piped_lcd::play(opening.into_machine(columns), saver, out),
        None => plain::play(opening, saver, interactive, out),
    }
}

/// A game as the shell holds it.
#[derive(Clone, Copy, Debug)]
pub struct Cartridge {
    name: fn() -> hal::Text,
    about: &'static str,
    #[expect(clippy::type_complexity, reason = "it is the type of `play`")]
    play: fn(Option<&mut Screen>, Look, Option<u64>) -> anyhow::Result<Option<String>>,
}

impl Cartridge {
    /// The cartridge of a game.
    pub const fn of<P: Program>() -> Self {
        Self { name: P::Game::name, about: P::ABOUT, play: hosted::<P> }
    }

    /// The game's name.
    pub fn name(&self) -> &'static str {
        (self.name)().as_str()
    }

    /// What it is, in a line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Plays on `screen`, and returns the last `Result:` line if a game was finished. Without a
    /// screen it plays in plain mode, which prints that line itself.
    pub fn play(
        &self,
        screen: Option<&mut Screen>,
        look: Look,
        seed: Option<u64>,
    ) -> anyhow::Result<Option<String>> {
        (self.play)(screen, look, seed)
    }
}

fn hosted<P: Program>(
    screen: Option<&mut Screen>,
    look: Look,
    seed: Option<u64>,
) -> anyhow::Result<Option<String>> {
    let (opening, saver) =
        Opening::<P>::new(&Flags { seed, ..Flags::default() }, screen.is_some())?;
    match screen {
        Some(screen) => {
            let ending = host::play(opening, saver, screen, None)?;
            ending.saved.map(|()| ending.result)
        }
        None => {
            plain::play(opening, saver, false, &mut Restricted(look, io::stdout())).map(|()| None)
        }
    }
}
