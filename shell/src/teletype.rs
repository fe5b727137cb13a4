//! BASIC on a pipe.

use std::io::{self, BufWriter, Stdout, Write};

use basic::Console;
use terminal::Look;

use crate::catalogue;

pub(crate) struct Teletype {
    out: BufWriter<Stdout>,
    look: Look,
    seed: Option<u64>,
}

impl Teletype {
    pub(crate) fn new(look: Look, seed: Option<u64>) -> Self {
        Self { out: BufWriter::new(io::stdout()), look, seed }
    }
}

impl Console for Teletype {
    fn line(&mut self) -> io::Result<Option<String>> {
        self.flush()?;
        terminal::read_line()
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(self.look.text(text).as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn hint(&mut self, text: &str) {
        _ = self.flush().and_then(|()| writeln!(io::stderr(), "{text}"));
    }

    fn call(&mut self, name: &str) -> io::Result<Option<String>> {
        let Some(game) = catalogue::game(name) else { return Ok(None) };
        self.flush()?;
        game.play(None, self.look, self.seed)
            .map(|_| Some(String::new()))
            .map_err(|error| error.downcast().unwrap_or_else(io::Error::other))
    }
}
