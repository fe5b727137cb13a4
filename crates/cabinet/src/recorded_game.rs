//! One type that plays, records, undoes, saves and loads a game.

use std::string::String;
use std::vec::Vec;

use crate::game::Game;
use crate::legal_moves::LegalMoves;
use crate::mark::Mark;
use crate::play_error::PlayError;
use crate::record::Record;
use crate::save::{self, Damage};
use crate::seat::{Seat, Turn};
use crate::session::Session;
use crate::setup::Setup;
use crate::strategy::Strategy;
use crate::travel::TravelError;

/// A move, and who made it.
type Made<G> = (Turn, <G as Game>::Move);

/// A game with its whole history, for a host that has no use for a screen, such as a chat bot.
///
/// With [seeded](Self::seeded) dice it rolls and deals by itself, so a seat is always on turn until
/// the end. With [dice from outside](Self::with_outside_dice), each roll or card is played as a
/// move. Every game's README has an example.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordedGame<G: Game> {
    record: Record<G>,
}

impl<G: Game + Eq> Eq for RecordedGame<G> {}

impl<G: Game> RecordedGame<G> {
    /// The most choices that one call of [`play_computers`](Self::play_computers) makes.
    pub const MOST_COMPUTER_MOVES: usize = 10_000;

    /// A new game, whose dice and cards come from `seed`.
    pub fn seeded(setup: Setup<G::Rules>, seed: u64) -> Self {
        Record::starting_from(&Session::new(setup, seed)).into()
    }

    /// A new game with real dice or cards. At each [`Turn::Chance`], play what came up.
    pub fn with_outside_dice(setup: Setup<G::Rules>) -> Self {
        let mut record = Record::starting_from(&Session::new(setup, 0));
        record.mark(Mark::OutsideDice);
        record.into()
    }

    /// Goes on with a saved game, with the kind of dice that it had.
    ///
    /// # Errors
    ///
    /// If the text is not a whole, unchanged save of this game.
    pub fn load(text: &str) -> Result<Self, Damage> {
        let (_, record) = save::read(text)?;
        Ok(record.into())
    }

    /// The game as text, which [`load`](Self::load) and the game's own program open. It holds the
    /// seed and every hidden card, so do not show it to the players. Moves that were undone are left out.
    pub fn save(&self) -> String {
        save::write(&self.record)
    }

    /// The whole state, secrets included.
    pub fn game(&self) -> &G {
        self.session().game()
    }

    /// The state as a seat may see it. `None` is a spectator.
    pub fn seen_by(&self, viewer: Option<Seat>) -> G {
        self.game().seen_by(viewer, G::clone)
    }

    /// The moves after the first `skipped`, as a seat may see them.
    pub fn moves_seen_by(&self, viewer: Option<Seat>, skipped: usize) -> Vec<Made<G>> {
        let mut seen = Vec::new();
        self.record.replay_from(skipped, |before, made| {
            seen.push((before.game().turn(), before.game().conceal_move(made, viewer)));
        });
        seen
    }

    /// Who moves next.
    pub fn turn(&self) -> Turn {
        self.game().turn()
    }

    /// A seat's score so far. The highest wins.
    pub fn score(&self, seat: Seat) -> i32 {
        self.game().score(seat)
    }

    /// The game with its players, which also gives a strategy what it needs for a hint.
    pub fn session(&self) -> &Session<G> {
        self.record.latest()
    }

    /// The history.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Makes a move for whoever is on turn, even a computer. Gives it, and any rolls or cards that followed, with
    /// their secrets.
    ///
    /// # Errors
    ///
    /// If the rules refuse the move, or it is a step of setup. Nothing is then changed.
    pub fn play(&mut self, chosen: G::Move) -> Result<&[Made<G>], PlayError<G::Error>> {
        if G::is_setup(chosen) {
            return Err(PlayError::Setup);
        }
        self.game().clone().apply(chosen).map_err(PlayError::Refused)?;
        let before = self.record.moves().len();
        self.record.push(self.turn(), chosen);
        self.roll_or_deal();
        Ok(&self.record.moves()[before..])
    }

    /// As [`play`](Self::play), for a move in the game's notation. It is safe with a user's text.
    ///
    /// # Errors
    ///
    /// If the text is not a move, or the move is not taken.
    pub fn play_text(&mut self, text: &str) -> Result<&[Made<G>], PlayError<G::Error>> {
        self.play(text.trim().parse()?)
    }

    /// What `strategy` would play for the seat on turn, at that seat's level, from what it may see.
    pub fn suggest(&self, strategy: &mut impl Strategy<G>) -> Option<G::Move> {
        let Turn::Seat(_) = self.turn() else { return None };
        let session = self.session();
        session.seen_on_turn(|view| strategy.choose(view, &mut session.thought()))
    }

    /// Lets `strategy` move for as long as a computer is on turn. Gives all that was played.
    ///
    /// At a casino that every person has left, computers could play for ever. So it stops after
    /// [`MOST_COMPUTER_MOVES`](Self::MOST_COMPUTER_MOVES), with a computer still on turn.
    ///
    /// # Errors
    ///
    /// If a move of the strategy's is not taken. Its earlier moves stand.
    pub fn play_computers(
        &mut self,
        strategy: &mut impl Strategy<G>,
    ) -> Result<&[Made<G>], PlayError<G::Error>> {
        let before = self.record.moves().len();
        for _ in 0..Self::MOST_COMPUTER_MOVES {
            let choice = self.session().computer_on_turn().and_then(|_| self.suggest(strategy));
            let Some(chosen) = choice else { break };
            self.play(chosen)?;
        }
        Ok(&self.record.moves()[before..])
    }

    /// Takes back the last move that a person made, or roll that was entered, and all that came after.
    ///
    /// That may let a player choose again knowing the dice. To forbid it, as Parlor's own tables
    /// do, ask [`check_fair_undo`](Self::check_fair_undo) first.
    ///
    /// # Errors
    ///
    /// If there is no such move.
    pub fn undo(&mut self) -> Result<(), TravelError> {
        self.record.go_to(self.moves_after_undo()?);
        Ok(())
    }

    /// Checks that an [`undo`](Self::undo) would take back no roll, no card, and no move that showed one.
    ///
    /// # Errors
    ///
    /// What it would cross, or that there is nothing to undo.
    pub fn check_fair_undo(&self) -> Result<(), TravelError> {
        let mut verdict = Ok(());
        self.record.replay_from(self.moves_after_undo()?, |before, made| {
            if before.game().turn() == Turn::Chance {
                verdict = Err(TravelError::Chance);
            } else if before.game().reveals(made) {
                verdict = verdict.and(Err(TravelError::Revealed));
            }
        });
        verdict
    }

    fn moves_after_undo(&self) -> Result<usize, TravelError> {
        let last = self.record.moves().iter().rposition(|&(by, _)| self.is_entered(by));
        last.ok_or(TravelError::NothingToUndo)
    }

    /// Makes again what the last [`undo`](Self::undo) took back.
    ///
    /// # Errors
    ///
    /// If nothing has been undone since the last move.
    pub fn redo(&mut self) -> Result<(), TravelError> {
        let (_, later) = self.record.undone().split_first().ok_or(TravelError::NothingToRedo)?;
        let followers = later.iter().take_while(|&&(by, _)| !self.is_entered(by)).count();
        self.record.go_to(self.record.moves().len() + 1 + followers);
        Ok(())
    }

    fn has_outside_dice(&self) -> bool {
        self.record.has_mark(Mark::OutsideDice)
    }

    /// Whether an undo stops at a move by `mover`. With no person playing, it stops at any seat's.
    fn is_entered(&self, mover: Turn) -> bool {
        let players = self.session().players();
        match mover {
            Turn::Seat(seat) => players.is_person(seat) || players.people() == 0,
            Turn::Chance => self.has_outside_dice(),
            Turn::Over => false,
        }
    }

    fn roll_or_deal(&mut self) {
        while !self.has_outside_dice()
            && self.turn() == Turn::Chance
            && let Some(drawn) = self.session().clone().draw()
        {
            self.record.push(Turn::Chance, drawn);
        }
    }
}

impl<G: LegalMoves> RecordedGame<G> {
    /// The choices of the seat on turn, as [`LegalMoves`] lists them.
    pub fn legal_moves(&self) -> Vec<G::Move> {
        self.game().legal_moves()
    }
}

impl<G: Game> From<Record<G>> for RecordedGame<G> {
    /// Goes on from where a record stands.
    fn from(record: Record<G>) -> Self {
        let mut game = Self { record };
        game.roll_or_deal();
        game
    }
}

impl<G: Game> From<RecordedGame<G>> for Record<G> {
    fn from(game: RecordedGame<G>) -> Self {
        game.record
    }
}
