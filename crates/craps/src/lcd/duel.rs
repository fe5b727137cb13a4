use cabinet::{Money, Response, Scene};
use hal::{Frame, Ink, Key, put, text};

use super::{write_point, write_roll};
use crate::engine::{Craps, Duel, Move};

/// The next stake up or down a ladder of round numbers.
fn step(stake: u32, up: bool, limit: u32) -> u32 {
    let (mut size, from) = (1, stake - u32::from(!up));
    while from >= size * 10 {
        size *= 10;
    }
    size = (size / 2).max(1);
    (from / size * size + if up { size } else { 0 }).min(limit).max(1)
}

pub(super) fn press(new_stake: &mut Option<u32>, key: Key, duel: &Duel) -> Response<Move> {
    let (between_rounds, limit) = (duel.point().is_none(), duel.stake_limit());
    *new_stake = match key {
        Key::Select => return Response::Play(new_stake.take().map_or(Move::Roll, Move::Stake)),
        Key::Left | Key::Right if between_rounds => {
            Some(step(new_stake.unwrap_or(duel.stake()).max(1), key == Key::Right, limit))
        }
        Key::Digit(digit) if between_rounds => {
            Some((new_stake.unwrap_or(0) * 10 + u32::from(digit)).min(limit))
        }
        Key::Back if new_stake.is_some() => None,
        _ => return Response::Unused,
    };
    Response::Used
}

pub(super) fn draw(
    new_stake: Option<u32>,
    duel: &Duel,
    scene: &Scene<'_, Craps>,
    frame: &mut Frame,
) {
    let (game, asking) = (scene.game, scene.asking());
    if let Some(stake) = new_stake {
        return put!(frame, "Stake\t$", stake, "\n< >\t>Set");
    }
    let room = frame.columns() - 12;
    let name = |seat| scene.players.name(seat).within(room);
    let shown =
        (0..2).find(|&seat| scene.players.level(seat).is_none() && scene.players.people() == 1);
    match duel.winner() {
        Some(winner) => put!(frame, name(winner).does(text!("win")), "!"),
        None => write_point(game, frame),
    }
    put!(
        frame,
        "\t",
        Money::dollars(duel.bank(shown.or(duel.winner()).unwrap_or(duel.shooter())) as i32).brief()
    );
    frame.put('\n');
    if game.last_roll().is_none() {
        put!(frame, "<", Money::dollars(duel.stake() as i32).brief(), ">");
    }
    write_roll(game, frame);
    match asking {
        Some(seat) if seat == duel.shooter() && shown.is_some() => put!(frame, "\t>Roll"),
        Some(_) if room > 6 => {
            put!(frame, "\t>", name(duel.shooter()).within(room - 3).does(text!("roll")))
        }
        Some(_) => put!(frame, "\t>", name(duel.shooter()), " go"),
        None => {}
    }
}
