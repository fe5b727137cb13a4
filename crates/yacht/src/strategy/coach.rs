//! The solver's findings in words.

use std::fmt::Write;

use cabinet::{Game, Hint, Record, Turn};

use super::{Position, Solver};
use crate::engine::{Counts, Move, Yacht};

/// Costs below this are rounding.
const NEGLIGIBLE: f64 = 0.005;

fn words(option: Move, game: &Yacht) -> String {
    let mut text = String::new();
    game.describe(option, &mut text);
    text
}

pub(super) fn hint(solver: &Solver, game: &Yacht) -> Option<Hint<Move>> {
    let options = solver.options(game);
    let &(best, value) = options.first()?;
    let mut detail =
        format!("Expected final score\t{:.1}\n", f64::from(game.score(game.seat())) + value);
    for &(option, worth) in options.iter().skip(1).take(3) {
        _ = writeln!(detail, "{}\tcosts {:.1}", words(option, game), value - worth);
    }
    Some(Hint::explained(best, detail))
}

/// What `made` gives up against the best choice, and that choice.
fn cost(solver: &Solver, game: &Yacht, made: Move) -> Option<(f64, Move)> {
    let options = solver.options(game);
    let same = |option: Move| match (option, made) {
        (Move::Reroll(a), Move::Reroll(b)) => {
            Counts::of(game.dice(), a) == Counts::of(game.dice(), b)
        }
        (Move::Reroll(_), _) => false,
        _ => option == made || made == Move::Reroll(0),
    };
    let (&(best, value), &(_, worth)) =
        (options.first()?, options.iter().find(|(option, _)| same(*option))?);
    Some((value - worth, best))
}

/// Splits each person's score into luck and skill, and lists the three costliest choices.
pub(super) fn report(solver: &Solver, record: &Record<Yacht>) -> String {
    let players = record.setup().players();
    let mut slips = vec![Vec::new(); players.count().into()];
    let end = record.replay(|session, made| {
        let game = session.game();
        if let (Turn::Seat(seat), true) = (game.turn(), session.person_on_turn())
            && let Some((cost, best)) =
                cost(solver, game, made).filter(|(cost, _)| *cost > NEGLIGIBLE)
        {
            let dice = game.dice().map(|face| face.to_string()).join(" ");
            let (turn, made, best) = (game.round() + 1, words(made, game), words(best, game));
            let line = format!("Turn {turn}, with {dice}: {made} cost {cost:.1}. Best: {best}.");
            slips[usize::from(seat)].push((cost, line));
        }
    });
    let par = solver.expected(&Position::start(solver.rules()));
    let mut text = String::new();
    for (seat, mut slips) in (0..).zip(slips).filter(|&(seat, _)| players.level(seat).is_none()) {
        let score = end.game().score(seat);
        let skill = slips.iter().fold(0.0, |skill, slip| skill - slip.0);
        let luck = f64::from(score) - par - skill;
        let name = players.name(seat);
        _ = writeln!(
            text,
            "{name} scored {score}: par {par:.1}, luck {luck:+.1}, skill {skill:+.1}."
        );
        slips.sort_by(|a, b| b.0.total_cmp(&a.0));
        text += if slips.is_empty() {
            "Every choice was the best.\n"
        } else {
            "The costliest choices:\n"
        };
        slips.iter().take(3).for_each(|(_, line)| _ = writeln!(text, "{line}"));
        text.push('\n');
    }
    text + "Par is the mean score of perfect play."
}
