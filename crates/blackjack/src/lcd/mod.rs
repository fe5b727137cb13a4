//! Twenty-one on two lines.
//!
//! ```text
//! |K♠ 7♥         17|
//! |?? 9♣  Hit>Stand|
//! ```

#[cfg(feature = "variants")]
mod casino;
mod duel;

use cabinet::{Frontend, Pause, Response, Scene, Turn, cycle};
use hal::{Frame, Glyph, Ink, Key, Text, put, text};

use crate::engine::{Blackjack, Card, Move, Rules, SUITS};

const DEAL_MS: u16 = 250;
/// How long a computer's choice, or a card that matters, stays before the game goes on.
const LOOK_MS: u16 = 700;

/// The frontend.
#[derive(Clone, Debug)]
pub struct Lcd {
    /// The move under the cursor.
    pub(crate) choice: Move,
    /// Whether digits are being typed into a bet.
    #[cfg(feature = "variants")]
    typing: bool,
}

/// A choice's name on a button.
pub(crate) fn label(choice: Move) -> Text {
    let at = match choice {
        Move::Hit => 0,
        Move::Double => 2,
        Move::Split => 3,
        Move::Surrender => 4,
        Move::Insure(taken) => 5 + u8::from(taken),
        Move::Leave => 7,
        Move::Bet(_) => 8,
        _ => 1,
    };
    text!("Hit|Stand|Double|Split|Surrender|Decline|Insure|Leave|Bet").part(at)
}

/// The choices that the seat on turn has, bets aside.
pub(crate) fn choices(game: &Blackjack) -> impl Iterator<Item = Move> + Clone {
    use Move::*;
    const ALL: &[Move] = if cfg!(feature = "variants") {
        &[Hit, Stand, Double, Split, Surrender, Insure(false), Insure(true)]
    } else {
        &[Hit, Stand]
    };
    ALL.iter().copied().filter(|&choice| game.allows(choice).is_ok())
}

/// Writes cards in `room` columns, by dropping first the spaces and then the suits.
fn write_cards(cards: &[Card], room: u8, out: &mut dyn Ink) {
    let count = cards.len() as u8;
    if count > room {
        return put!(out, count, " cards");
    }
    for card in cards {
        if count * 2 <= room {
            put!(out, card)
        } else {
            card.write_rank(out)
        }
        if count * 3 <= room {
            out.put(' ');
        }
    }
}

impl Frontend for Lcd {
    type Game = Blackjack;

    fn new(game: &Blackjack) -> Self {
        let choice = match game {
            Blackjack::Duel(duel) => safe_choice(duel.round().hand(duel.mover()).total().best()),
            #[cfg(feature = "variants")]
            Blackjack::Casino(table) => casino::first_choice(table),
        };
        Self {
            choice,
            #[cfg(feature = "variants")]
            typing: false,
        }
    }

    fn press(&mut self, key: Key, game: &Blackjack) -> Response<Move> {
        match (key, game) {
            (Key::Select, _) => return Response::Play(self.choice),
            #[cfg(feature = "variants")]
            (_, Blackjack::Casino(table)) if matches!(self.choice, Move::Bet(_) | Move::Leave) => {
                return self.change_bet(key, table);
            }
            (Key::Left | Key::Right, _) => {
                let at = choices(game).take_while(|&choice| choice != self.choice).count() as u8;
                let next = cycle(at, choices(game).count() as u8, key == Key::Right);
                self.choice = choices(game).nth(next.into()).unwrap_or(self.choice);
            }
            _ => return Response::Unused,
        }
        Response::Used
    }

    fn moved(&mut self, by: Turn, made: Move, scene: &Scene<'_, Blackjack>) -> Pause {
        *self = Self::new(scene.game);
        let by_computer = matches!(by, Turn::Seat(seat) if scene.players.level(seat).is_some());
        match scene.game {
            Blackjack::Duel(duel) if duel.round().is_over() => Pause::UntilKey,
            #[cfg(feature = "variants")]
            Blackjack::Casino(table)
                if let Some(pause) = casino::pause(table, by_computer, made) =>
            {
                pause
            }
            _ if by_computer => Pause::For(LOOK_MS),
            _ if matches!(made, Move::Card(_) | Move::First(_)) && scene.asking().is_none() => {
                Pause::For(DEAL_MS)
            }
            _ => Pause::None,
        }
    }

    fn suggest(&mut self, best: Move, _: &Blackjack) {
        self.choice = best;
    }

    fn draw(&self, scene: &Scene<'_, Blackjack>, frame: &mut Frame) {
        Self::define_glyphs(frame);
        match scene.game {
            Blackjack::Duel(duel) => duel::draw(self.choice, duel, scene, frame),
            #[cfg(feature = "variants")]
            Blackjack::Casino(table) => casino::draw(self.choice, table, scene, frame),
        }
    }

    fn define_glyphs(frame: &mut Frame) {
        const PIPS: [[u8; 8]; 4] = [
            [0x00, 0x04, 0x0E, 0x1F, 0x1F, 0x04, 0x0E, 0x00],
            [0x00, 0x0A, 0x1F, 0x1F, 0x1F, 0x0E, 0x04, 0x00],
            [0x00, 0x04, 0x0E, 0x1F, 0x0E, 0x04, 0x00, 0x00],
            [0x00, 0x0E, 0x0E, 0x15, 0x1F, 0x15, 0x04, 0x00],
        ];
        PIPS.iter().zip(&SUITS).for_each(|(&rows, &suit)| frame.define(Glyph::new(rows, suit)));
    }

    fn describe(best: Move, _: &Blackjack, out: &mut dyn Ink) {
        put!(out, "Best: ", label(best));
        if let Move::Bet(dollars) = best {
            put!(out, " $", dollars);
        }
    }

    fn rules(rules: &Rules, out: &mut dyn Ink) {
        put!(
            out,
            "Get near 21 without going over, which is a bust. Pictures count 10, and an ace 1 or 11.\n\n"
        );
        if cfg!(feature = "variants") && rules.casino {
            put!(
                out,
                "Bet, then beat the dealer, who draws to 17. Hit takes a card, and Stand stops. Double \
                doubles the bet for one more card. Split plays a pair as two hands; split aces take one \
                card each. Surrender, if offered, gives up half the bet. 21 in two cards is a blackjack, \
                and pays extra. Insurance costs half the bet, and pays 2 to 1 if the dealer has one."
            );
        } else {
            put!(
                out,
                "Take turns to hit for a card or to stand, up to five cards. The higher total wins; \
                if both bust, the lower. Against the computer each first card is face down, and a bust \
                looks like standing. Most rounds from one deck takes the match."
            );
        }
    }

    fn keys(_: &Rules, out: &mut dyn Ink) {
        put!(out, "Your cards are on top. Left and Right choose, and Select plays.");
    }

    fn scores(scene: &Scene<'_, Blackjack>, out: &mut dyn Ink) {
        match scene.game {
            Blackjack::Duel(duel) => duel::scores(duel, scene, out),
            #[cfg(feature = "variants")]
            Blackjack::Casino(table) => casino::scores(table, scene, out),
        }
    }

    fn result(scene: &Scene<'_, Blackjack>, out: &mut dyn Ink) {
        cabinet::ranking(scene, out, |score, out| match scene.game {
            Blackjack::Duel(_) => put!(out, score),
            #[cfg(feature = "variants")]
            Blackjack::Casino(_) => put!(out, cabinet::Money::cents(score)),
        });
    }
}

/// Hit, as long as that cannot bust.
fn safe_choice(total: u8) -> Move {
    if total <= 11 { Move::Hit } else { Move::Stand }
}
