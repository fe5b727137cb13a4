//! The steps of choosing a move, and the screen of each.

use cabinet::{Frontend, Pause, Response, Scene, Turn};
use hal::{Frame, Ink, Key, put};

use super::choices::{Choices, PlaceInList, locate, neighbour};
use super::pages;
use super::window::Window;
use crate::engine::{Blokus, Board, Colour, Move, Placement, Rules, Square};

/// How long a computer's move is shown.
const LOOK_MS: u16 = 600;
/// The narrowest displays that have room for every colour's name, and for the long labels.
const COLUMNS_FOR_NAMES: u8 = 18;
const COLUMNS_FOR_LABELS: u8 = 19;

/// What is being chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Corner,
    Piece,
    Fit,
    /// The entry after the last corner.
    Retire,
    ConfirmRetire,
    /// The table's question, which `!` answers.
    #[cfg(feature = "ui")]
    ConfirmRetireOnTable,
}

/// The frontend.
#[derive(Clone, Debug)]
pub struct Lcd {
    pub(crate) step: Step,
    corner: Square,
    /// The move that Select leads to. The table can slide it to where it does not fit.
    pub(crate) ghost: Option<Placement>,
    /// Whether the table or a hint has put the ghost somewhere this turn.
    #[cfg(feature = "ui")]
    pub(crate) is_held: bool,
}

impl Lcd {
    /// Goes to a corner, or with none, to the entry for retiring.
    fn go_to(&mut self, choices: &Choices<'_>, corner: Option<Square>) {
        self.corner = corner.unwrap_or(self.corner);
        self.step = if corner.is_some() { Step::Corner } else { Step::Retire };
        self.ghost = choices.pieces(self.corner).next();
    }

    /// Puts the ghost anywhere.
    ///
    /// Not inlined, so that the corners are off a board's stack while a strategy thinks.
    #[inline(never)]
    pub(crate) fn hold(&mut self, ghost: Placement, game: &Blokus) {
        let covered_corner = game
            .colour()
            .and_then(|colour| game.board().corners(colour).find(|&corner| ghost.covers(corner)));
        self.step = Step::Fit;
        self.corner = covered_corner.unwrap_or(ghost.origin);
        self.ghost = Some(ghost);
        #[cfg(feature = "ui")]
        {
            self.is_held = true;
        }
    }

    /// Goes to the next or the previous entry of this step's list.
    ///
    /// Not inlined, so that the choices are off a board's stack while a move is made.
    #[inline(never)]
    fn browse(&mut self, board: &Board, colour: Colour, ghost: Placement, forward: bool) {
        let choices = &Choices::new(board, colour);
        match self.step {
            Step::Piece => {
                let pieces = choices.pieces(self.corner);
                self.ghost = neighbour(pieces, |fit| fit.piece() == ghost.piece(), forward);
            }
            Step::Fit => {
                let fits = choices.fits(self.corner, ghost.piece());
                self.ghost = neighbour(fits, |&fit| fit == ghost, forward).or(self.ghost);
            }
            _ => {
                // The last entry, `None`, is the one for retiring.
                let entries = choices.corners().map(Some).chain([None]);
                let current = (self.step == Step::Corner).then_some(self.corner);
                let next = neighbour(entries, |&entry| entry == current, forward);
                self.go_to(choices, next.flatten());
            }
        }
    }

    fn draw_question(&self, choices: &Choices<'_>, ghost: Placement, frame: &mut Frame) {
        let &Choices { board, colour, .. } = choices;
        let corner = self.corner;
        let piece = ghost.piece();
        let place = match self.step {
            Step::Corner => locate(choices.corners(), |&found| found == corner),
            Step::Piece => locate(choices.pieces(corner), |fit| fit.piece() == piece),
            Step::Fit => locate(choices.fits(corner, piece), |&fit| fit == ghost),
            Step::Retire => return put!(frame, "Retire ", colour.name(), "\nfor good\t< >"),
            Step::ConfirmRetire => return put!(frame, "Retire ", colour.name(), "?\n>Yes\t< > no"),
            #[cfg(feature = "ui")]
            Step::ConfirmRetireOnTable => {
                return put!(frame, "Retire ", colour.name(), " for good?\n! yes\tEsc no");
            }
        };
        let shown = if self.step == Step::Corner { Placement::single(corner) } else { ghost };
        let window = Window::around(shown, board, colour);
        window.draw_line(0, frame);
        write_colour(colour, frame);
        put!(frame, " at ", corner, "\n");
        window.draw_line(1, frame);
        self.write_choice(ghost, place, frame);
    }

    /// Writes the entry that is chosen, and its place in the list: `F5  fit 2/6`.
    fn write_choice(&self, ghost: Placement, place: PlaceInList, frame: &mut Frame) {
        let name = ghost.piece().name();
        let Some(index) = place.index else { return put!(frame, name, "\tno fit") };
        let number = index + 1;
        let is_wide = frame.columns() >= COLUMNS_FOR_LABELS;
        match self.step {
            Step::Corner if is_wide => put!(frame, "corner\t"),
            Step::Corner => put!(frame, "spot\t"),
            Step::Piece if is_wide => put!(frame, name, "\tpiece "),
            Step::Piece => put!(frame, name, "?\t"),
            _ if is_wide || number < 10 => put!(frame, name, "\tfit "),
            _ => put!(frame, name, "\tfit"),
        }
        put!(frame, number, "/", place.length);
    }
}

/// The screen while no person is on turn.
fn draw_latest_move(game: &Blokus, frame: &mut Frame) {
    let latest = game.last_mover().and_then(|colour| game.latest(colour));
    let (Some(colour), Some(latest)) = (game.last_mover(), latest) else {
        return put!(frame, "Thinking...");
    };
    let window = Window::around(latest, game.board(), colour);
    window.draw_line(0, frame);
    write_colour(colour, frame);
    put!(frame, " plays\n");
    window.draw_line(1, frame);
    let first_square = latest.squares().next().unwrap_or(latest.origin);
    put!(frame, latest.piece().name(), " at ", first_square);
}

fn write_colour(colour: Colour, frame: &mut Frame) {
    let is_narrow = frame.columns() < COLUMNS_FOR_NAMES;
    match colour {
        Colour::Yellow if is_narrow => put!(frame, "Yel."),
        Colour::Green if is_narrow => put!(frame, "Grn."),
        _ => put!(frame, colour.name()),
    }
}

impl Frontend for Lcd {
    type Game = Blokus;

    fn new(game: &Blokus) -> Self {
        let mut lcd = Self {
            step: Step::Corner,
            corner: Square::default(),
            ghost: None,
            #[cfg(feature = "ui")]
            is_held: false,
        };
        if let Some(colour) = game.colour() {
            let choices = &Choices::new(game.board(), colour);
            lcd.go_to(choices, choices.corners().next());
        }
        lcd
    }

    fn press(&mut self, key: Key, game: &Blokus) -> Response<Move> {
        let (Some(colour), Some(ghost)) = (game.colour(), self.ghost) else {
            return Response::Unused;
        };
        match (key, self.step) {
            (Key::Left | Key::Right, _) => {
                self.browse(game.board(), colour, ghost, key == Key::Right);
            }
            (Key::Select, Step::Corner) => self.step = Step::Piece,
            (Key::Select, Step::Piece) => self.step = Step::Fit,
            (Key::Select, Step::Fit) => return Response::Play(Move::Place(ghost)),
            (Key::Select, Step::Retire) => self.step = Step::ConfirmRetire,
            (Key::Select, Step::ConfirmRetire) => return Response::Play(Move::Retire),
            (Key::Up | Key::Back, Step::Fit) => self.step = Step::Piece,
            (Key::Up | Key::Back, Step::Piece | Step::ConfirmRetire) => self.step = Step::Corner,
            _ => return Response::Unused,
        }
        Response::Used
    }

    fn moved(&mut self, _: Turn, _: Move, scene: &Scene<'_, Blokus>) -> Pause {
        *self = Self::new(scene.game);
        if scene.asking().is_some() { Pause::None } else { Pause::For(LOOK_MS) }
    }

    fn suggest(&mut self, best: Move, game: &Blokus) {
        if let Move::Place(placement) = best {
            self.hold(placement, game);
        }
    }

    fn draw(&self, scene: &Scene<'_, Blokus>, frame: &mut Frame) {
        let game = scene.game;
        if scene.asking().is_some()
            && let Some(colour) = game.colour()
            && let Some(ghost) = self.ghost
        {
            self.draw_question(&Choices::new(game.board(), colour), ghost, frame);
        } else {
            draw_latest_move(game, frame);
        }
    }

    fn describe(best: Move, _: &Blokus, out: &mut dyn Ink) {
        if let Move::Place(placement) = best {
            put!(out, placement.piece().name(), " on");
            for square in placement.squares() {
                put!(out, " ", square);
            }
        }
    }

    fn rules(rules: &Rules, out: &mut dyn Ink) {
        pages::rules(rules.variant(), out);
    }

    fn keys(_: &Rules, out: &mut dyn Ink) {
        pages::keys(out);
    }

    fn scores(scene: &Scene<'_, Blokus>, out: &mut dyn Ink) {
        pages::scores(scene, out);
    }
}
