//! The whole game on two lines, with five keys.

use terminal::cabinet::{Frontend, Game, Pause, Response, Scene, Turn};
use terminal::hal::{Frame, Ink, Key, put};

use crate::engine::{Move, Options, Pig};

const PAUSE_MS: u16 = 700;

/// The only state of its own is the cursor.
pub(crate) struct Lcd {
    cursor: Move,
}

impl Frontend for Lcd {
    type Game = Pig;

    fn new(_: &Pig) -> Self {
        Self { cursor: Move::Roll }
    }

    fn press(&mut self, key: Key, _: &Pig) -> Response<Move> {
        match key {
            Key::Select => return Response::Play(self.cursor),
            Key::Left => self.cursor = Move::Roll,
            Key::Right => self.cursor = Move::Hold,
            _ => return Response::Unused,
        }
        Response::Used
    }

    fn moved(&mut self, _by: Turn, made: Move, _: &Scene<'_, Pig>) -> Pause {
        self.cursor = Move::Roll;
        if made == Move::Roll { Pause::None } else { Pause::For(PAUSE_MS) }
    }

    fn suggest(&mut self, best: Move, _: &Pig) {
        self.cursor = best;
    }

    fn draw(&self, scene: &Scene<'_, Pig>, frame: &mut Frame) {
        let game = scene.game;
        let name = scene.players.name(game.seat).within(7);
        put!(frame, name, "\t", game.score(game.seat), " +", game.at_stake, "\n");
        match (scene.asking(), self.cursor) {
            (None, _) => {}
            (Some(_), Move::Roll) => put!(frame, ">Roll Hold"),
            (Some(_), _) => put!(frame, " Roll>Hold"),
        }
        if game.die > 0 {
            put!(frame, "\t[", game.die, "]");
        }
    }

    fn describe(best: Move, _: &Pig, out: &mut dyn Ink) {
        put!(out, if best == Move::Hold { "Hold" } else { "Roll" });
    }

    fn rules(rules: &Options, out: &mut dyn Ink) {
        put!(out, "Roll as often as you dare, and hold to bank the points. A 1 loses them. ");
        put!(out, "The first to ", rules.goal, " wins.");
    }

    fn keys(_: &Options, out: &mut dyn Ink) {
        put!(out, "Left and Right choose, and Select plays.");
    }

    fn scores(scene: &Scene<'_, Pig>, out: &mut dyn Ink) {
        for seat in scene.ranked() {
            put!(out, scene.players.name(seat), "\t", scene.game.score(seat), "\n");
        }
    }
}
