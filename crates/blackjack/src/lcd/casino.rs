use cabinet::{Money, Pause, Response, Scene};
use hal::{Frame, Ink, Key, put};

use super::{LOOK_MS, Lcd, label, safe_choice, write_cards};
use crate::engine::{Blackjack, Casino, Move, Phase};

const BETS: [u32; 15] =
    [1, 2, 5, 10, 15, 20, 25, 50, 75, 100, 200, 500, 1000, 2000, Casino::MAXIMUM];

fn affordable(table: &Casino) -> u32 {
    let Phase::Betting(seat) = table.phase() else { return 1 };
    (table.guest(seat).bankroll() as u32 / 100).min(Casino::MAXIMUM)
}

pub(super) fn first_choice(table: &Casino) -> Move {
    match (table.phase(), table.active()) {
        (Phase::Betting(seat), _) => {
            Move::Bet((table.guest(seat).bet() as u32 / 100).min(affordable(table)))
        }
        (_, Some(wager)) => safe_choice(wager.hand().total().best()),
        _ => Move::Insure(false),
    }
}

pub(super) fn pause(table: &Casino, by_computer: bool, made: Move) -> Option<Pause> {
    match (made, table.phase()) {
        (Move::Bet(_) | Move::Leave, _) => Some(Pause::None),
        (
            Move::Card(_),
            Phase::Dealing | Phase::Playing(..) | Phase::Drawing(..) | Phase::Insuring(_),
        ) => None,
        (Move::Card(_), _) => Some(Pause::For(LOOK_MS)),
        _ if !by_computer && table.rules().coach > 0 => Some(Pause::ForCoach),
        (_, Phase::Dealer | Phase::Betting(_) | Phase::Over) => Some(Pause::For(LOOK_MS)),
        _ => None,
    }
}

impl Lcd {
    /// Steps through the bets, with Leave below the smallest, or takes a typed one.
    pub(super) fn change_bet(&mut self, key: Key, table: &Casino) -> Response<Move> {
        let (now, most) =
            (if let Move::Bet(dollars) = self.choice { dollars } else { 0 }, affordable(table));
        let dollars = match key {
            Key::Left => BETS.into_iter().rfind(|&bet| bet < now).unwrap_or(0),
            Key::Right => BETS.into_iter().find(|&bet| bet > now).unwrap_or(now),
            Key::Digit(digit) => (u32::from(self.typing) * now * 10 + u32::from(digit)).max(1),
            _ => return Response::Unused,
        };
        self.typing = matches!(key, Key::Digit(_));
        self.choice = if dollars == 0 { Move::Leave } else { Move::Bet(dollars.min(most)) };
        Response::Used
    }
}

pub(super) fn draw(choice: Move, table: &Casino, scene: &Scene<'_, Blackjack>, frame: &mut Frame) {
    let (players, columns, asking) = (scene.players, frame.columns(), scene.asking().is_some());
    let (seat, at) = match table.phase() {
        Phase::Playing(seat, at) | Phase::Drawing(seat, at) => (seat, at),
        Phase::Insuring(seat) => (seat, 0),
        Phase::Betting(seat) if asking => (seat, 0),
        _ => ((0..players.count()).find(|&seat| players.level(seat).is_none()).unwrap_or(0), 0),
    };
    let (guest, dealer) = (table.guest(seat), table.dealer());
    if players.count() > 1 {
        put!(frame, "P", seat + 1, " ");
    }
    if asking && table.phase() == Phase::Betting(seat) {
        match (guest.wagers(), guest.gain()) {
            ([only], Some(gain)) if players.count() == 1 => {
                put!(frame, only.hand().total().best(), " v ", dealer.total().best(), "\t");
                if gain.abs() < 100_000 {
                    put!(frame, Money::cents(gain).signed())
                } else {
                    put!(frame, Money::cents(gain).signed().brief())
                }
            }
            (_, Some(gain)) => put!(frame, "\t", Money::cents(gain).signed()),
            _ => put!(frame, "Your bet?"),
        }
        put!(frame, "\n", Money::cents(guest.bankroll()).brief(), "\t<", label(choice));
        if let Move::Bet(dollars) = choice {
            put!(frame, " $", dollars);
        }
        return put!(frame, ">");
    }
    if let Some(wager) = guest.wagers().get(usize::from(at)) {
        let split = guest.wagers().len() > 1;
        if split {
            put!(frame, at + 1, ":");
        }
        write_cards(
            wager.hand().cards(),
            columns - 3 - 3 * u8::from(players.count() > 1) - 2 * u8::from(split),
            frame,
        );
        put!(frame, "\t", wager.hand().total().best());
    }
    frame.put('\n');
    write_cards(dealer.cards(), if asking { 6 } else { columns - 3 }, frame);
    if asking {
        put!(frame, "\t>", label(choice));
    } else if dealer.cards().len() > 1 && !dealer.is_concealed() {
        put!(frame, "\t", dealer.total().best());
    }
}

pub(super) fn scores(table: &Casino, scene: &Scene<'_, Blackjack>, out: &mut dyn Ink) {
    for seat in 0..scene.players.count() {
        put!(out, scene.players.name(seat), "\t", Money::cents(table.guest(seat).bankroll()), "\n");
        for wager in table.guest(seat).wagers() {
            put!(out, wager.hand(), "\t", Money::cents(wager.stake()), "\n");
        }
    }
    put!(
        out,
        "Dealer\n",
        table.dealer(),
        "\nRounds\t",
        table.rounds(),
        "\nCards unseen\t",
        table.cards_unseen()
    );
    if table.rules().coach > 1 {
        put!(out, "\nHi-Lo count\t", table.hi_lo());
    }
}
