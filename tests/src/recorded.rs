//! Keeping a game with `RecordedGame`, and listing its moves.

use cabinet::{
    Dice, Game, Journal, LegalMoves, Mark, PlayError, Record, RecordedGame, Session, Setup,
    TravelError, Turn, save,
};
use terminal::Program;

use crate::random::{Quick, any_setup, for_seeds, game_played_at_random, play_at_random};

/// Every listed move is taken, once. Every move that is taken is listed, but for its sum of money.
fn the_legal_moves_are_those_that_are_taken<P: Program<Game: LegalMoves>>() {
    let without_sum = |choice: &<P::Game as Game>::Move| {
        let text = choice.to_string();
        let has_sum = text.contains('$') || text.starts_with("bet ") || text.starts_with("stake ");
        if has_sum { text.rsplit_once(' ').unwrap().0.to_owned() } else { text }
    };
    for_seeds(8, |seed| {
        let game = game_played_at_random::<P>(seed, 40);
        let strategys_game = {
            let mut session = game.record().session_after(0);
            let mut strategy = Quick::<P::Strategy>::default();
            (0..60).map_while(|_| session.step(&mut strategy).unwrap()).collect::<Vec<_>>()
        };
        game.record().replay(|session, _| {
            let position = session.game();
            let listed = position.legal_moves();
            assert_eq!(listed.is_empty(), !matches!(position.turn(), Turn::Seat(_)));
            assert!(listed.iter().all(|&choice| position.clone().apply(choice).is_ok()));
            let kinds: std::collections::HashSet<_> = listed.iter().map(without_sum).collect();
            assert_eq!(kinds.len(), listed.len());
            let made_elsewhere =
                game.record().moves().iter().map(|(_, made)| made).chain(&strategys_game);
            for choice in made_elsewhere.filter(|&&choice| position.is_legal(choice)) {
                assert!(kinds.contains(&without_sum(choice)), "{choice} is not listed");
            }
        });
    });
}

fn either_kind_of_dice_is_saved_and_undone<P: Program<Game: LegalMoves>>() {
    for_seeds(16, |seed| {
        let mut dice = Dice::new(seed);
        let setup = any_setup::<P>(&mut dice);
        let setup = Setup::for_people(*setup.rules(), setup.players().count()).unwrap();
        let mut game: RecordedGame<P::Game> = match seed % 2 {
            0 => RecordedGame::seeded(setup, seed),
            _ => RecordedGame::with_outside_dice(setup),
        };
        let mut history = vec![game.clone()];
        while history.len() < 30 && play_at_random(&mut game, &mut dice) {
            assert_eq!(RecordedGame::load(&game.save()).as_ref(), Ok(&game));
            history.push(game.clone());
        }
        for earlier in history.iter().rev().skip(1) {
            game.undo().unwrap();
            assert_eq!(game.save(), earlier.save());
        }
        assert_eq!(game.undo(), Err(TravelError::NothingToUndo));
        for later in &history[1..] {
            game.redo().unwrap();
            assert_eq!(game.game(), later.game());
        }
        assert_eq!(game.redo(), Err(TravelError::NothingToRedo));

        game.undo().unwrap();
        assert!(play_at_random(&mut game, &mut dice));
        let reloaded = RecordedGame::<P::Game>::load(&game.save()).unwrap();
        assert_eq!(game.check_fair_undo(), reloaded.check_fair_undo());
        assert_eq!(game.redo(), Err(TravelError::NothingToRedo));
    });
}

for_every_game!(the_legal_moves_are_those_that_are_taken, either_kind_of_dice_is_saved_and_undone);

#[test]
fn an_undo_takes_back_the_computers_reply_and_says_if_that_is_fair() {
    let mut game = RecordedGame::<::yacht::engine::Yacht>::seeded(Setup::default(), 3);
    let start = game.clone();
    game.play_text("score total").unwrap();
    assert!(!game.play_computers(&mut ::yacht::strategy::Computer::default()).unwrap().is_empty());
    assert_eq!(game.turn(), Turn::Seat(0));
    assert_eq!(game.check_fair_undo(), Err(TravelError::Chance));
    game.undo().unwrap();
    assert_eq!(game, start);
    assert_eq!(game.check_fair_undo(), Err(TravelError::NothingToUndo));
    game.play_text("reroll").unwrap();
    assert_eq!(game.check_fair_undo(), Ok(()));
}

#[test]
fn moves_are_told_without_the_cards_that_a_seat_may_not_see() {
    use ::blackjack::engine::{Blackjack, Card, Move};

    let game = RecordedGame::<Blackjack>::seeded(Setup::default(), 1);
    let hidden_from = |viewer| {
        let moves = game.moves_seen_by(viewer, 0);
        moves.iter().filter(|(_, made)| *made == Move::Card(Card::FACE_DOWN)).count()
    };
    assert_eq!([hidden_from(Some(0)), hidden_from(None)], [1, 2]);
}

#[test]
fn computers_do_not_play_for_ever_once_the_person_has_left() {
    let rules = ::craps::engine::Rules::casino_builder().bank(1_000_000).build().unwrap();
    let setup = Setup::new(rules, ["ann", "computer"].map(|name| name.parse().unwrap())).unwrap();
    let mut game = RecordedGame::<::craps::engine::Craps>::seeded(setup, 1);
    game.play_text("leave").unwrap();
    game.play_computers(&mut ::craps::strategy::Computer::default()).unwrap();
    assert_eq!(game.turn(), Turn::Seat(1));
}

#[test]
fn a_player_can_neither_choose_the_dice_nor_set_up_the_board() {
    let mut yacht = RecordedGame::<::yacht::engine::Yacht>::seeded(Setup::default(), 1);
    assert!(matches!(yacht.play_text("dice 6 6 6 6 6"), Err(PlayError::Refused(_))));
    assert!(matches!(yacht.play_text("pass"), Err(PlayError::NotAMove(_))));

    let mut blokus = RecordedGame::<::blokus::engine::Blokus>::seeded(Setup::default(), 1);
    blokus.play_text("a20").unwrap();
    for text in ["remove a20", "add yellow j10", "next blue"] {
        assert_eq!(blokus.play_text(text), Err(PlayError::Setup));
        assert!(!blokus.game().is_legal(text.parse().unwrap()));
    }
    assert_eq!(blokus.record().moves().len(), 1);
}

#[test]
fn real_dice_that_are_noted_by_hand_give_a_save_that_opens() {
    let session = Session::<::yacht::engine::Yacht>::new(Setup::default(), 1);
    let mut record = Record::new(&session);
    record.note(Turn::Chance, "dice 6 6 6 6 6".parse().unwrap());
    assert!(record.has_mark(Mark::OutsideDice));
    let (loaded, _) = save::read::<::yacht::engine::Yacht>(&save::write(&record)).unwrap();
    assert_eq!(loaded.game().dice(), [6; 5]);
}
