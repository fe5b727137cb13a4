//! `referee GAME KEYS COMMAND...`: plays a whole game on the simulated board that COMMAND starts,
//! and the same on the host, and fails if a settled screen differs. KEYS lead to the game first.
//! It prints the number of screens, and the bytes of RAM that were never touched.

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use cabinet::{Dice, Frontend, Machine, Strategy};
use hal::{Frame, Key};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct Simulator {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    /// The last two rows of text, or the LCD's two rows of codes and its glyphs.
    shown: Vec<String>,
    seed: Option<u64>,
    free: u32,
}

impl Simulator {
    fn settle(&mut self) -> Outcome {
        loop {
            let line = self.lines.next().ok_or("the simulator stopped")??;
            match line.split_once(' ') {
                Some(("seed", seed)) => self.seed = Some(seed.parse()?),
                Some(("free", bytes)) => {
                    return Ok(bytes.parse().map(|bytes| self.free = bytes)?);
                }
                _ if line == "panic" => return Err("the board panicked".into()),
                _ => self.shown.push(line),
            }
            self.shown.drain(..self.shown.len().saturating_sub(3));
        }
    }

    fn press(&mut self, key: u8) -> Outcome {
        self.child.stdin.as_mut().ok_or("no input")?.write_all(&[key])?;
        self.settle()
    }

    fn shows(&self, frame: &Frame) -> bool {
        let listed = |name: &str, codes: &[u8]| {
            codes.iter().fold(name.to_owned(), |line, code| format!("{line} {code}"))
        };
        let pixels: Vec<u8> = frame.glyphs().iter().flat_map(|glyph| *glyph.rows()).collect();
        match &self.shown[..] {
            [top, bottom, glyphs] if glyphs.starts_with("glyphs") => {
                *top == listed("top", frame.codes(0))
                    && *bottom == listed("bottom", frame.codes(1))
                    && format!("{glyphs} ").starts_with(&(listed("glyphs", &pixels) + " "))
            }
            rows => rows.ends_with(
                &[0, 1].map(|row| format!("|{}|", frame.chars(row).collect::<String>())),
            ),
        }
    }
}

impl Drop for Simulator {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// `opening` comes after the game has started, and the rest of the keys are random.
fn play<F: Frontend, S: Strategy<F::Game> + Default>(
    board: &mut Simulator,
    opening: &str,
) -> Outcome<u32> {
    let (mut machine, mut strategy) =
        (Machine::<F>::new(Default::default(), S::LEVELS, 0, 16), S::default());
    // Through the help and the seats, then Start; and after the game, through the scores.
    let mut keys = ["ww\r\r\r\rwa", "sda", "\r", opening].concat().into_bytes().into_iter();
    let (mut dice, mut screens, mut closing) = (Dice::new(1), 0, b"as\r\r\r\ra".iter().copied());
    loop {
        let frame = machine.frame();
        if !board.shows(&frame) {
            let wanted = [0, 1].map(|row| frame.chars(row).collect::<String>());
            return Err(
                format!("screen {screens} should be {wanted:?}, but is {:?}", board.shown).into()
            );
        }
        screens += 1;
        let retiring = frame.chars(0).collect::<String>().starts_with("Retire");
        let random = if retiring { b'd' } else { b"\r\r\r\r\r\rdas"[usize::from(dice.below(9))] };
        let Some(key) =
            (if machine.over() { closing.next() } else { keys.next().or(Some(random)) })
        else {
            return Ok(screens);
        };
        board.press(key)?;
        board.seed.take().into_iter().for_each(|seed| machine.reseed(seed));
        let known = [(b'a', Key::Left), (b'd', Key::Right), (b'w', Key::Up), (b's', Key::Down)];
        machine.press(
            known.into_iter().find(|known| known.0 == key).map_or(Key::Select, |known| known.1),
        );
        machine.settle(&mut strategy);
    }
}

fn main() -> Outcome {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [game, lead_in, program, flags @ ..] = &arguments[..] else {
        return Err("usage: referee GAME KEYS COMMAND...".into());
    };
    let mut child =
        Command::new(program).args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
    let board = &mut Simulator { child, lines, shown: Vec::new(), seed: None, free: 0 };
    board.settle()?;
    lead_in.bytes().try_for_each(|key| board.press(key))?;
    let screens = match game.as_str() {
        "yacht" => play::<yacht::lcd::Lcd, yacht::strategy::Computer>(board, ""),
        "blokus" => play::<blokus::lcd::Lcd, blokus::strategy::Computer>(board, ""),
        "blackjack" => play::<blackjack::lcd::Lcd, blackjack::strategy::Computer>(board, ""),
        // A stake of $400 keeps the game short.
        "craps" => play::<craps::lcd::Lcd, craps::strategy::Computer>(board, "dddddd\r"),
        _ => Err("no such game".into()),
    }?;
    println!("{screens} {}", board.free);
    Ok(())
}
