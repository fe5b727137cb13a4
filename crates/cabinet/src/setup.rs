//! The rules and the players of one game, and how the setup menu changes them.

use core::hash::{Hash, Hasher};

use crate::level::Level;
use crate::player::Player;
use crate::players::Players;
use crate::ring::cycle;
use crate::rules::Rules;
use crate::seat::Seat;
use crate::setting::Setting;
use crate::setup_error::SetupError;

/// Rules and players that are known to suit each other. The default is you against the computer.
#[derive(Clone, Debug)]
pub struct Setup<R> {
    rules: R,
    players: Players,
}

impl<R: Rules> Default for Setup<R> {
    fn default() -> Self {
        let rules = R::default();
        Self { rules, players: Players::against_computers(rules.usual_seats()) }
    }
}

impl<R: Rules> PartialEq for Setup<R> {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.players.all() == other.players.all()
    }
}

impl<R: Rules + Eq> Eq for Setup<R> {}

impl<R: Rules + Hash> Hash for Setup<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules.hash(state);
        self.players.all().hash(state);
    }
}

impl<R: Rules> Setup<R> {
    /// These players under these rules.
    ///
    /// # Errors
    ///
    /// If the options conflict, or the rules do not seat that many.
    pub fn new(rules: R, players: impl IntoIterator<Item = Player>) -> Result<Self, SetupError> {
        if let Some(conflict) = rules.conflict() {
            return Err(SetupError::Conflict(conflict));
        }
        let mut seated = Players::against_computers(0);
        let mut count = 0;
        // One more than fits is enough to tell that there are too many.
        for player in players.into_iter().take(usize::from(Players::MOST) + 1) {
            seated.replace(count, player);
            count += 1;
        }
        let seats = rules.seats();
        if !seats.contains(&count) || count > Players::MOST {
            return Err(SetupError::Seats(*seats.start(), *seats.end()));
        }
        seated.resize(count);
        Ok(Self { rules, players: seated })
    }

    /// `count` people under these rules.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn for_people(rules: R, count: u8) -> Result<Self, SetupError> {
        Self::new(rules, (0..count).map(|_| Player::person()))
    }

    /// You against the usual number of computers under these rules.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn against_computers(rules: R) -> Result<Self, SetupError> {
        let players = Players::against_computers(rules.usual_seats());
        Self::new(rules, players.all().iter().cloned())
    }

    /// The rules.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The players.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// Steps an option to its next value that conflicts with no other.
    pub fn step_setting(&mut self, setting: &Setting<R>, forward: bool) {
        let mut rules = self.rules;
        // The bound only matters if every value conflicts.
        for _ in 0..u8::MAX {
            setting.step(&mut rules, forward);
            if rules.conflict().is_none() {
                self.adopt(rules);
                return;
            }
        }
    }

    /// Changes the rules, and with them the number of players if they seat differently.
    fn adopt(&mut self, rules: R) {
        if rules.seats() != self.rules.seats() {
            self.players.resize(rules.usual_seats());
        }
        self.rules = rules;
    }

    /// Steps the number of players through those that the rules allow.
    pub(crate) fn step_player_count(&mut self, forward: bool) {
        let (least, most) = self.rules.seats().into_inner();
        let choices = most - least + 1;
        let current = self.players.count() - least;
        self.players.resize(least + cycle(current, choices, forward));
    }

    /// Steps a seat through a computer at each of `levels`, and then a person.
    pub(crate) fn step_seat(&mut self, seat: Seat, levels: &[Level], forward: bool) {
        let person = levels.len();
        let choices = person + 1;
        let seated = self.players.level(seat);
        let current = levels.iter().position(|&level| Some(level) == seated).unwrap_or(person);
        let next = cycle(current as u8, choices as u8, forward);
        let player = match levels.get(usize::from(next)) {
            Some(&level) => Player::computer(level),
            None => Player::person(),
        };
        self.players.replace(seat, player);
    }
}
