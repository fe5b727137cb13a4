//! Everyone at the table, and what each is called.

use core::fmt::Display;

use hal::{Ink, Print, Text, put, text};

use crate::level::Level;
use crate::player::Player;
use crate::seat::Seat;

/// The least room that a name is given, which holds `You`, `CPU` or `P2`.
const LEAST_ROOM: u8 = 3;
/// The room that holds `Computer 2`. In less, names take their brief forms.
const ROOM_FOR_FULL_FORMS: u8 = 10;

/// Everyone at the table, in seat order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Players {
    count: u8,
    /// Those past `count` are kept for when the setup menu adds seats again.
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
        self.all().get(usize::from(seat))?.level()
    }

    /// Whether no computer plays `seat`.
    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.level(seat).is_none()
    }

    /// How many are people.
    #[inline(never)]
    pub fn people(&self) -> u8 {
        self.all().iter().filter(|player| player.level().is_none()).count() as u8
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
    /// The most characters to print.
    room: u8,
}

impl Name<'_> {
    /// The same in at most `room` characters, or three if that is more.
    #[must_use]
    pub fn within(self, room: u8) -> Self {
        Self { room: room.max(LEAST_ROOM), ..self }
    }

    /// Whether this is `You`.
    pub fn is_you(self) -> bool {
        match self.given() {
            Some(name) => name.eq_ignore_ascii_case("you"),
            None => self.players.is_person(self.seat) && self.players.people() == 1,
        }
    }

    /// The name and a verb that agrees with it: `You win`, `Ann wins`.
    pub fn does(self, verb: Text) -> impl Print + Display {
        Clause { subject: self, verb }
    }

    fn given(&self) -> Option<&str> {
        self.players.all().get(usize::from(self.seat))?.given_name()
    }

    fn is_brief(&self) -> bool {
        self.room < ROOM_FOR_FULL_FORMS
    }

    /// Prints a short form of a given name that is too long. Failing that, it prints as much as
    /// fits, with the seat if another name starts the same.
    fn print_given(&self, name: &str, out: &mut dyn Ink) {
        let room = usize::from(self.room);
        let given_names = self.players.all().iter().filter_map(Player::given_name);
        #[cfg(feature = "std")]
        if name.chars().count() > room
            && let Some(short) = crate::short_name::short_name(name, given_names.clone(), room)
        {
            return print_start(&short, room, out);
        }
        let looks_the_same = |other: &&str| other.chars().take(room).eq(name.chars().take(room));
        if given_names.filter(looks_the_same).count() > 1 {
            let room_for_seat = if self.is_brief() { "2".len() } else { " 2".len() };
            print_start(name, room - room_for_seat, out);
            self.print_seat(out);
        } else {
            print_start(name, room, out);
        }
    }

    /// Prints the word for a computer, with the seat if there are several.
    fn print_computer(&self, out: &mut dyn Ink) {
        let word = if self.room == LEAST_ROOM {
            text!("C")
        } else if self.is_brief() {
            text!("CPU")
        } else {
            text!("Computer")
        };
        put!(out, word);
        let computers = self.players.count() - self.players.people();
        if computers > 1 {
            self.print_seat(out);
        }
    }

    fn print_seat(&self, out: &mut dyn Ink) {
        if !self.is_brief() {
            out.put(' ');
        }
        put!(out, self.seat.saturating_add(1));
    }
}

fn print_start(text: &str, length: usize, out: &mut dyn Ink) {
    for character in text.chars().take(length) {
        out.put(character);
    }
}

impl Print for Name<'_> {
    fn print(&self, out: &mut dyn Ink) {
        if let Some(name) = self.given() {
            self.print_given(name, out);
        } else if !self.players.is_person(self.seat) {
            self.print_computer(out);
        } else if self.is_you() {
            put!(out, "You");
        } else {
            put!(out, if self.is_brief() { text!("P") } else { text!("Player") });
            self.print_seat(out);
        }
    }
}

struct Clause<'a> {
    subject: Name<'a>,
    verb: Text,
}

impl Print for Clause<'_> {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, self.subject, " ", self.verb);
        if !self.subject.is_you() {
            out.put('s');
        }
    }
}

hal::display_by_print!(Name<'_>, Clause<'_>);

#[cfg(all(test, feature = "std"))]
mod tests {
    use std::string::{String, ToString};
    use std::vec::Vec;

    use super::*;

    /// What everyone in a list of players is called, in `room` characters each.
    fn names(list: &[&str], room: u8) -> String {
        let mut players = Players::against_computers(list.len() as u8);
        for (seat, player) in (0..).zip(list) {
            players.replace(seat, player.parse().unwrap());
        }
        let names = (0..players.count()).map(|seat| players.name(seat).within(room).to_string());
        names.collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn players_without_names_are_called_what_fits() {
        assert_eq!(names(&["", "computer"], 10), "You, Computer");
        assert_eq!(names(&["", "computer"], 9), "You, CPU");
        let four = ["", "", "computer", "computer"];
        assert_eq!(names(&four, 10), "Player 1, Player 2, Computer 3, Computer 4");
        assert_eq!(names(&four, 4), "P1, P2, CPU3, CPU4");
        assert_eq!(names(&four, 0), "P1, P2, C3, C4");
    }

    #[test]
    fn names_that_are_cut_alike_get_their_seats() {
        let three = ["Christopher A", "Christopher B", "Christine"];
        assert_eq!(names(&three, 13), "Christopher A, Christopher B, Christine");
        let three = ["Christopher1", "Christopher2", "Christine"];
        assert_eq!(names(&three, 10), "Christop 1, Christop 2, Christine");
        assert_eq!(names(&three, 4), "Chr1, Chr2, Chr3");
    }

    #[test]
    fn names_of_several_words_are_shortened_so_that_they_stay_apart() {
        let four = ["Christopher Adams", "Christopher Allen", "Mary Ann Evans", "Mary"];
        assert_eq!(names(&four, 13), "C. Adams, C. Allen, Mary E., Mary");
        assert_eq!(names(&four, 5), "Adams, Allen, Evans, Mary");
        assert_eq!(names(&["Ann Lee", "Bob Lee"], 6), "Ann, Bob");
    }
}
