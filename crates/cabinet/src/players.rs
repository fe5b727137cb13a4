#[cfg(feature = "std")]
use std::string::String;

use hal::{Ink, Print, Text, put, text};

use crate::Seat;

/// How well a computer plays. A game offers some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A child can beat it.
    Beginner,
    /// A newcomer can beat it.
    Easy,
    /// Sensible, and small enough for any board.
    Normal,
    /// Strong.
    Hard,
    /// The best that the game has.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// The name, as flags spell it.
    pub fn name(self) -> Text {
        text!("beginner|easy|normal|hard|expert").part(self as u8)
    }

    /// The level of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name().is(name))
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    level: Option<Level>,
    #[cfg(feature = "std")]
    name: String,
}

impl Player {
    /// A person without a name.
    pub fn person() -> Self {
        Self::default()
    }

    /// A computer.
    pub fn computer(level: Level) -> Self {
        let mut player = Self::person();
        player.level = Some(level);
        player
    }

    /// A computer's level; `None` for a person.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The name that a person gave, if any.
    pub fn given_name(&self) -> Option<&str> {
        #[cfg(feature = "std")]
        if !self.name.is_empty() {
            return Some(&self.name);
        }
        None
    }
}

#[cfg(feature = "std")]
impl Player {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 32;

    /// A person with a name. Control characters become `?`, so that a name is safe to print.
    pub fn named(name: &str) -> Result<Self, crate::SetupError> {
        let steers_text = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let name = name.split_whitespace().collect::<std::vec::Vec<_>>().join(" ");
        if name.chars().count() > Self::LONGEST_NAME {
            return Err(crate::SetupError::LongName(Self::LONGEST_NAME));
        }
        Ok(Self {
            level: None,
            name: name.replace(|c: char| c.is_control() || steers_text(c), "?"),
        })
    }
}

#[cfg(feature = "std")]
impl core::str::FromStr for Player {
    type Err = crate::SetupError;

    /// Reads `computer`, `computer:LEVEL` or a person's name.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, level) = text.split_once(':').unwrap_or((text, "normal"));
        if !kind.trim().eq_ignore_ascii_case("computer") {
            return Self::named(text);
        }
        Level::from_name(level.trim()).map(Self::computer).ok_or(crate::SetupError::UnknownLevel)
    }
}

/// Everyone at the table, in seat order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    count: u8,
    seats: [Player; Self::MOST as usize],
}

impl Players {
    /// The most that any game seats.
    pub const MOST: u8 = 6;

    /// A person and then computers, `count` in all.
    pub(crate) fn against_computers(count: u8) -> Self {
        let mut seats = core::array::from_fn(|_| Player::computer(Level::Normal));
        seats[0] = Player::person();
        Self { count, seats }
    }

    pub(crate) fn resize(&mut self, count: u8) {
        self.count = count.min(Self::MOST);
    }

    pub(crate) fn replace(&mut self, seat: Seat, player: Player) {
        if let Some(place) = self.seats.get_mut(usize::from(seat)) {
            *place = player;
        }
    }

    /// How many there are.
    pub fn count(&self) -> u8 {
        self.count
    }

    /// All of them.
    pub fn all(&self) -> &[Player] {
        self.seats.get(..usize::from(self.count)).unwrap_or_default()
    }

    /// The level of the computer in `seat`; `None` for a person.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.all().get(usize::from(seat))?.level
    }

    /// How many are people.
    #[inline(never)]
    pub fn people(&self) -> u8 {
        self.all().iter().filter(|player| player.level.is_none()).count() as u8
    }

    /// What to call the player in `seat`: a given name, `You`, `Player 2` or `Computer`.
    pub fn name(&self, seat: Seat) -> Name<'_> {
        Name { players: self, seat, room: u8::MAX }
    }
}

/// What a player is called. Print it.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    players: &'a Players,
    seat: Seat,
    room: u8,
}

impl Name<'_> {
    /// The same in at most `room` characters, or three if that is more.
    #[must_use]
    pub fn within(self, room: u8) -> Self {
        Self { room: room.max(3), ..self }
    }

    /// Whether this is `You`.
    pub fn is_you(self) -> bool {
        match self.given() {
            Some(name) => name.eq_ignore_ascii_case("you"),
            None => self.players.level(self.seat).is_none() && self.players.people() == 1,
        }
    }

    /// The name and a verb that agrees with it: `You win`, `Ann wins`.
    pub fn does(self, verb: Text) -> impl Print + core::fmt::Display {
        struct Clause<'a>(Name<'a>, Text);

        impl Print for Clause<'_> {
            fn print(&self, out: &mut dyn Ink) {
                put!(out, self.0, " ", self.1);
                if !self.0.is_you() {
                    out.put('s');
                }
            }
        }

        hal::display_by_print!(Clause<'_>);
        Clause(self, verb)
    }

    fn given(&self) -> Option<&str> {
        self.players.all().get(usize::from(self.seat))?.given_name()
    }
}

impl Print for Name<'_> {
    fn print(&self, out: &mut dyn Ink) {
        let players = self.players;
        let (length, brief) = (usize::from(self.room), self.room < 10);
        let shared = if let Some(name) = self.given() {
            let same = |other: &&str| other.chars().take(length).eq(name.chars().take(length));
            let shared =
                players.all().iter().filter_map(Player::given_name).filter(same).count() > 1;
            name.chars()
                .take(length - usize::from(shared) * (2 - usize::from(brief)))
                .for_each(|letter| out.put(letter));
            shared
        } else {
            let (kind, alike) = match players.level(self.seat) {
                Some(_) => (if self.room == 3 { 5 } else { 4 }, players.count - players.people()),
                None if self.is_you() => (0, 1),
                None => (2, 2),
            };
            put!(out, text!("You|You|Player|P|Computer|CPU|C").part(kind + u8::from(brief)));
            alike > 1
        };
        if shared {
            if !brief {
                out.put(' ');
            }
            put!(out, self.seat.saturating_add(1));
        }
    }
}

hal::display_by_print!(Name<'_>);
