//! Twenty-one in sentences.

use std::fmt::Write;

use cabinet::{Game, Money, Players, Scene, Turn};
use hal::text;

use crate::engine::{Blackjack, Card, Casino, Duel, Hand, Move, Phase, Rules};
use crate::lcd::choices;

pub(crate) fn moves(rules: &Rules) -> &'static str {
    if !rules.casino {
        return "\
hit, h          take a card
stand, s        take no more this round";
    }
    "\
bet 10          bet on the next round; an empty line bets as before
hit, stand      take a card, or take no more; h and s will do
double, split   double the bet for one card, or split a pair
surrender       give up half the bet, if the table allows
insure, decline answer the offer of insurance
leave           end the sitting"
}

fn with_total<const N: usize>(hand: &Hand<N>) -> String {
    match hand.total() {
        _ if hand.is_concealed() => hand.to_string(),
        total if total.is_bust() => format!("{hand} ({}, bust)", total.best()),
        total => format!(
            "{hand} ({}{})",
            if total.is_soft() && total.best() < 21 { "soft " } else { "" },
            total.best()
        ),
    }
}

pub(crate) fn position(scene: &Scene<'_, Blackjack>) -> String {
    let choices =
        choices(scene.game).map(|choice| choice.to_string()).collect::<Vec<_>>().join(", ");
    match (scene.game, scene.game.turn()) {
        (Blackjack::Duel(duel), Turn::Seat(seat)) => {
            let [ours, theirs] = [seat, seat ^ 1].map(|seat| {
                format!("{}: {}", scene.players.name(seat), with_total(duel.round().hand(seat)))
            });
            format!("{ours}. {theirs}. Choose: {choices}.")
        }
        (Blackjack::Casino(table), Turn::Seat(seat)) => {
            let (guest, count) = (
                table.guest(seat),
                (table.rules().coach > 1).then(|| format!(" Hi-Lo count {:+}.", table.hi_lo())),
            );
            let words = match table.active().or(guest.wagers().first()) {
                Some(wager) if table.phase() != Phase::Betting(seat) => {
                    format!(
                        "Hand: {}. Dealer: {}. Choose: {choices}.",
                        with_total(wager.hand()),
                        table.dealer()
                    )
                }
                _ => format!("Bankroll {}. Bet, or leave.", Money::cents(guest.bankroll())),
            };
            words + &count.unwrap_or_default()
        }
        _ => String::new(),
    }
}

pub(crate) fn narrate(before: &Blackjack, made: Move, after: &Scene<'_, Blackjack>) -> String {
    let mut text = String::new();
    if let Turn::Seat(seat) = before.turn() {
        let does = |verb| after.players.name(seat).does(verb);
        _ = match made {
            Move::Stand => writeln!(text, "{}.", does(text!("stand"))),
            Move::Double => writeln!(text, "{}.", does(text!("double"))),
            Move::Split => writeln!(text, "{}.", does(text!("split"))),
            Move::Surrender => writeln!(text, "{}.", does(text!("surrender"))),
            Move::Insure(true) => writeln!(text, "{} insurance.", does(text!("take"))),
            Move::Bet(dollars) => writeln!(text, "{} ${dollars}.", does(text!("bet"))),
            Move::Leave => writeln!(text, "{} the table.", does(text!("leave"))),
            _ => Ok(()),
        };
    }
    let card = if let Move::Card(card) = made { Some(card) } else { None };
    match (before, after.game) {
        (Blackjack::Duel(before), Blackjack::Duel(now)) => {
            narrate_duel(before, card, now, after, &mut text)
        }
        (Blackjack::Casino(before), Blackjack::Casino(now)) => {
            narrate_casino(before, card, now, after.players, &mut text)
        }
        _ => {}
    }
    text
}

fn narrate_duel(
    before: &Duel,
    card: Option<Card>,
    now: &Duel,
    scene: &Scene<'_, Blackjack>,
    text: &mut String,
) {
    let (round, name) = (now.round(), |seat| scene.players.name(seat));
    let hands = || {
        [0, 1].map(|seat| format!("{}: {}.", name(seat), with_total(round.hand(seat)))).join("\n")
    };
    match (card, round.hand(0).cards().len() + round.hand(1).cards().len()) {
        (Some(_), 4) => {
            _ = writeln!(
                text,
                "Round {}. {}.\n{}",
                now.rounds().len(),
                name(round.first()).does(text!("start")),
                hands()
            )
        }
        (Some(card), 5..) => {
            _ = writeln!(text, "{} {card}.", name(before.mover()).does(text!("draw")))
        }
        _ => {}
    }
    if round.is_over() {
        let verdict = round
            .winner()
            .map_or("A draw".into(), |seat| format!("{} the round", name(seat).does(text!("win"))));
        _ = writeln!(
            text,
            "{}\n{verdict}. The match stands {}-{}.",
            hands(),
            scene.game.score(0),
            scene.game.score(1)
        );
    }
}

fn narrate_casino(
    before: &Casino,
    card: Option<Card>,
    now: &Casino,
    players: &Players,
    text: &mut String,
) {
    let seats = || (0..players.count()).map(|seat| (players.name(seat), now.guest(seat)));
    match (card, before.phase()) {
        (Some(_), Phase::Dealing) if now.phase() != Phase::Dealing => {
            for (name, guest) in seats() {
                guest
                    .wagers()
                    .iter()
                    .for_each(|wager| _ = writeln!(text, "{name}: {}.", with_total(wager.hand())));
            }
            now.dealer()
                .cards()
                .iter()
                .take(1)
                .for_each(|up| _ = writeln!(text, "The dealer shows {up}."));
        }
        (Some(card), Phase::Drawing(seat, _)) => {
            _ = writeln!(text, "{} {card}.", players.name(seat).does(text!("draw")))
        }
        _ => {}
    }
    if now.rounds() > before.rounds() {
        _ = writeln!(text, "The dealer has {}.", with_total(now.dealer()));
        for (name, guest) in seats() {
            let blackjack = if guest.has_blackjack() { "Blackjack! " } else { "" };
            _ = match guest.gain() {
                Some(0) => writeln!(text, "{blackjack}{} even.", name.does(text!("break"))),
                Some(gain @ 1..) => {
                    writeln!(text, "{blackjack}{} {}.", name.does(text!("win")), Money::cents(gain))
                }
                Some(loss) => {
                    writeln!(text, "{} {}.", name.does(text!("lose")), Money::cents(-loss))
                }
                None => Ok(()),
            };
        }
        if now.is_fresh() && now.rules().penetration > 0 {
            text.push_str("The cut card is out: the shoe is shuffled.");
        }
    }
}
