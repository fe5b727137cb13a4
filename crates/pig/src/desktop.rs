//! The parts, joined into a program; and the game in sentences.

use std::io::Write;

use terminal::cabinet::Scene;
use terminal::hal::text;
use terminal::{NoCommand, Program, anyhow};

use crate::computer::Computer;
use crate::engine::{Move, Options, Pig};
use crate::lcd::Lcd;
use crate::table::Picture;

pub(crate) struct Desktop;

impl Program for Desktop {
    type Game = Pig;
    type Frontend = Lcd;
    type Strategy = Computer;
    type Table = Picture;
    type Command = NoCommand;

    const VERSION: &'static str = env!("CARGO_PKG_VERSION");
    const ABOUT: &'static str = "Roll one die as often as you dare";
    const EXAMPLES: &'static str = "  pig --goal 50 --players ann,computer";

    fn run(command: NoCommand, _: &mut dyn Write) -> anyhow::Result<()> {
        match command {}
    }

    fn moves(_: &Options) -> &'static str {
        "roll    roll the die\nhold    bank this turn's points"
    }

    fn position(scene: &Scene<'_, Pig>) -> String {
        let game = scene.game;
        let banked = game.banked[usize::from(game.seat)];
        format!("{}: {banked} banked, {} at stake.", scene.players.name(game.seat), game.at_stake)
    }

    fn narrate(before: &Pig, made: Move, after: &Scene<'_, Pig>) -> String {
        let player = after.players.name(before.seat);
        match made {
            Move::Roll => String::new(),
            Move::Hold => format!("{} {}.", player.does(text!("bank")), before.at_stake),
            Move::Die(1) => format!("{} a 1, and the turn is over.", player.does(text!("roll"))),
            Move::Die(face) => format!("{} a {face}.", player.does(text!("roll"))),
        }
    }
}
