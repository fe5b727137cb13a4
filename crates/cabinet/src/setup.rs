use hal::Text;

use crate::{Level, Player, Players, Rules, Seat, Setting, Values, cycle};

/// Why a game cannot be set up as asked.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Too few or too many players. It holds the least and the most.
    #[error(fmt = seats)]
    Seats(u8, u8),
    /// Options that cannot go together.
    #[error("{0}")]
    Conflict(Text),
    /// An option that the game lacks.
    #[error("there is no such option")]
    UnknownOption,
    /// An option that the chosen rule set lacks.
    #[error("{0} is not an option of these rules")]
    NotInTheseRules(Text),
    /// An option and the values that it does take.
    #[error("{0} must be {1}")]
    BadValue(Text, Values),
    /// A name longer than this.
    #[error("a name can have at most {0} characters")]
    LongName(usize),
    /// `computer:` and something that is no level.
    #[error("there is no such level")]
    UnknownLevel,
}

fn seats(least: &u8, most: &u8, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
    if least == most {
        write!(f, "these rules need {least} players")
    } else {
        write!(f, "these rules need {least} to {most} players")
    }
}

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

impl<R: Rules> Setup<R> {
    /// These players under these rules.
    pub fn new(rules: R, players: impl IntoIterator<Item = Player>) -> Result<Self, SetupError> {
        if let Some(conflict) = rules.conflict() {
            return Err(SetupError::Conflict(conflict));
        }
        let mut seated = Players::against_computers(0);
        let mut count = 0;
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
    pub fn for_people(rules: R, count: u8) -> Result<Self, SetupError> {
        Self::new(rules, (0..count).map(|_| Player::person()))
    }

    /// You against the usual number of computers under these rules.
    pub fn against_computers(rules: R) -> Result<Self, SetupError> {
        Self::new(rules, Players::against_computers(rules.usual_seats()).all().iter().cloned())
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
    pub(crate) fn step_setting(&mut self, setting: &Setting<R>, forward: bool) {
        let mut rules = self.rules;
        for _ in 0..u8::MAX {
            setting.step(&mut rules, forward);
            if rules.conflict().is_none() {
                if rules.seats() != self.rules.seats() {
                    self.players.resize(rules.usual_seats());
                }
                self.rules = rules;
                return;
            }
        }
    }

    pub(crate) fn step_count(&mut self, forward: bool) {
        let (least, most) = self.rules.seats().into_inner();
        self.players.resize(least + cycle(self.players.count() - least, most - least + 1, forward));
    }

    /// Steps a seat through a person and each of `levels`.
    pub(crate) fn step_seat(&mut self, seat: Seat, levels: &[Level], forward: bool) {
        let level = self.players.level(seat);
        let people = levels.len();
        let now = levels.iter().position(|&known| Some(known) == level).unwrap_or(people);
        let next = levels.get(usize::from(cycle(now as u8, people as u8 + 1, forward)));
        self.players
            .replace(seat, next.map_or_else(Player::person, |&level| Player::computer(level)));
    }
}
