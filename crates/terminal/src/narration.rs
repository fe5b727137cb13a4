//! A game in sentences, which give away no secret.

use cabinet::{Frontend, Game, Scene, Session};

use crate::Program;
use crate::program::MoveOf;

/// Calls `look` with the game as the shared screen may show it.
pub(crate) fn with_scene<G: Game, T>(
    session: &Session<G>,
    look: impl FnOnce(&Scene<'_, G>) -> T,
) -> T {
    session.game().seen_by(session.viewer(), |game| look(&Scene::new(game, session.players())))
}

/// Makes a move, and tells of it.
pub(crate) fn tell<P: Program>(
    session: &mut Session<P::Game>,
    made: MoveOf<P>,
) -> Result<String, <P::Game as Game>::Error> {
    let viewer = session.viewer();
    let before = session.game().seen_by(viewer, Clone::clone);
    let seen = session.game().conceal_move(made, viewer);
    session.apply(made)?;
    Ok(with_scene(session, |after| P::narrate(&before, seen, after)))
}

/// How a finished game ended.
pub(crate) fn result<P: Program>(session: &Session<P::Game>) -> String {
    let mut text = String::new();
    with_scene(session, |scene| P::Frontend::result(scene, &mut text));
    text
}

pub(crate) fn result_line<P: Program>(session: &Session<P::Game>) -> String {
    format!("Result: {}", result::<P>(session))
}
