use cabinet::{Game, Scene};
use hal::{Frame, Ink, put, text};

use super::{label, write_cards};
use crate::engine::{Blackjack, Duel, Move};

pub(super) fn draw(choice: Move, duel: &Duel, scene: &Scene<'_, Blackjack>, frame: &mut Frame) {
    let (round, players, columns) = (duel.round(), scene.players, frame.columns());
    let top =
        scene.asking().unwrap_or(u8::from(players.level(0).is_some() && players.people() == 1));
    if round.hand(0).cards().len() < 2 || round.hand(1).cards().len() < 2 {
        put!(
            frame,
            "Round ",
            (duel.rounds().len() as u8).max(1),
            "\t",
            scene.game.score(top),
            "-",
            scene.game.score(top ^ 1)
        );
        return put!(
            frame,
            "\n",
            players.name(round.first()).within(columns - 7).does(text!("start"))
        );
    }
    for seat in [top, top ^ 1] {
        let hand = round.hand(seat);
        let mut room = columns - 6;
        // Two people share the display, so a row must say whose it is.
        if players.people() != 1 && (seat == top || scene.asking().is_none()) {
            let length = (columns - 13).min(9);
            put!(frame, players.name(seat).within(length), " ");
            room -= length + 1 - if round.is_over() { 0 } else { 3 };
        }
        write_cards(hand.cards(), room, frame);
        frame.put('\t');
        if seat != top && scene.asking().is_some() {
            match choice {
                Move::Stand
                    if scene.game.allows(Move::Hit).is_ok()
                        && hand.cards().len() as u8 * 3 + 9 <= columns =>
                {
                    put!(frame, "Hit>Stand")
                }
                Move::Hit if hand.cards().len() as u8 * 3 + 10 <= columns => {
                    put!(frame, ">Hit Stand")
                }
                _ => put!(frame, ">", label(choice)),
            }
        } else if !hand.is_concealed() {
            if round.is_over() && round.winner() != Some(seat ^ 1) {
                put!(frame, text!("tie |won ").part(round.winner().is_some().into()));
            }
            put!(frame, hand.total().best());
        } else if round.is_done(seat) && players.people() == 1 {
            put!(frame, "stands");
        }
        frame.put('\n');
    }
}

pub(super) fn scores(duel: &Duel, scene: &Scene<'_, Blackjack>, out: &mut dyn Ink) {
    for seat in 0..2 {
        put!(out, scene.players.name(seat), "\t", scene.game.score(seat), "\n");
    }
    put!(out, "Cards left\t", duel.cards_left(), "\n");
    for (round, number) in duel.rounds().iter().zip(1..) {
        out.put('\n');
        round.write(number, scene.players, out);
    }
}
