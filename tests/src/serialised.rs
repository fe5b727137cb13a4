//! The `serde` feature: what is written is read again, and what is read can be played.

use std::fmt::Debug;

use cabinet::{Dice, Game, LegalMoves, RecordedGame, Scene, Setup, Strategy, Thought, Turn};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use terminal::Program;

use crate::random::{Quick, any_below, any_of, for_seeds, game_played_at_random};

trait Serial: Serialize + DeserializeOwned + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Serial for T {}

fn assert_round_trip<T: Serial>(value: &T) {
    let json = serde_json::to_value(value).unwrap();
    let read = serde_json::from_value::<T>(json.clone());
    assert_eq!(&read.unwrap_or_else(|error| panic!("{error}: {json}")), value);
}

fn every_position_and_view_is_read_again<P>()
where
    P: Program<Game: LegalMoves<Move: Serial, Rules: Serial> + Serial>,
{
    for_seeds(40, |seed| {
        let game = game_played_at_random::<P>(seed, 60);
        assert_round_trip(&game);
        assert_round_trip(game.record().setup());
        assert_round_trip(game.record().setup().rules());
        assert_round_trip(game.game());
        game.record().replay(|session, made| {
            assert_round_trip(session.game());
            assert_round_trip(&session.game().conceal_move(made, None));
            if P::Game::HAS_SECRETS {
                for viewer in [None, Some(0), Some(1)] {
                    session.game().seen_by(viewer, assert_round_trip);
                }
            }
        });
        let bytes = postcard::to_allocvec(game.game()).unwrap();
        assert_eq!(&postcard::from_bytes::<P::Game>(&bytes).unwrap(), game.game());
    });
}

/// The pointer to every value within `value`.
fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| pointers(item, format!("{here}/{index}"), found));
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| pointers(field, format!("{here}/{key}"), found));
        }
        _ => {}
    }
    found.push(here);
}

/// Changes one value: to an extreme, by a step, or to that of another position.
fn corrupt(json: &mut Value, other: &Value, dice: &mut Dice) {
    let mut found = Vec::new();
    pointers(json, String::new(), &mut found);
    let pointer = &found[any_below(dice, found.len())];
    let value = json.pointer_mut(pointer).unwrap();
    match (other.pointer(pointer).filter(|_| dice.below(2) == 0), &mut *value) {
        (Some(others), _) => *value = others.clone(),
        (_, Value::Bool(flag)) => *flag = !*flag,
        (_, Value::Array(items)) if dice.below(2) == 0 => _ = items.pop(),
        (_, Value::Array(items)) => items.extend(items.first().cloned()),
        _ => {
            let number = value.as_i64().unwrap_or(4);
            *value =
                any_of(dice, &[0, number - 1, number + 1, 255, i32::MAX.into(), u32::MAX.into()])
                    .into();
        }
    }
}

fn a_damaged_position_is_refused_or_can_be_played_on<P>()
where
    P: Program<Game: LegalMoves + Serial>,
{
    for_seeds(30, |seed| {
        let mut dice = Dice::new(seed);
        let record = game_played_at_random::<P>(seed, 50).record().clone();
        let any_position = |dice: &mut Dice| {
            let session = record.session_after(any_below(dice, record.moves().len() + 1));
            serde_json::to_value(session.game()).unwrap()
        };
        let mut refusals = 0;
        for _ in 0..60 {
            let mut json = any_position(&mut dice);
            corrupt(&mut json, &any_position(&mut dice), &mut dice);
            match serde_json::from_value(json) {
                Ok(game) => play_on::<P>(game, &record, &mut dice),
                Err(_) => refusals += 1,
            }
        }
        assert!(refusals > 0);
    });
}

fn play_on<P: Program>(mut game: P::Game, record: &cabinet::Record<P::Game>, dice: &mut Dice) {
    let mut strategy = Quick::<P::Strategy>::default();
    let mut thought = Thought::new(cabinet::Level::Easy, dice.clone());
    for _ in 0..8 {
        let next = match game.turn() {
            Turn::Over => return,
            Turn::Chance => game.chance(dice),
            Turn::Seat(seat) => game.seen_by(Some(seat), |view| {
                P::position(&Scene::new(view, record.setup().players()));
                strategy.choose(view, &mut thought)
            }),
        };
        game.apply(next.unwrap()).unwrap();
    }
}

for_every_game!(
    every_position_and_view_is_read_again,
    a_damaged_position_is_refused_or_can_be_played_on
);

fn refusal<T: Serial>(json: Value) -> String {
    serde_json::from_value::<T>(json).unwrap_err().to_string()
}

/// The JSON of a game after some moves.
fn json_after<G: Game + Serial>(rules: G::Rules, moves: &str) -> Value {
    let setup = Setup::for_people(rules, cabinet::Rules::usual_seats(&rules)).unwrap();
    let mut game = RecordedGame::<G>::with_outside_dice(setup);
    for text in moves.split(';') {
        game.play_text(text).unwrap();
    }
    serde_json::to_value(game.game()).unwrap()
}

/// The names of the fields are a promise.
#[test]
fn the_forms_stay_as_they_are() {
    let forms = json!([
        json_after::<::yacht::engine::Yacht>(Default::default(), "dice 2 2 3 3 3; full house"),
        json_after::<::blokus::engine::Blokus>(::blokus::engine::Variant::Duo.into(), "e10,f10"),
        json_after::<::blackjack::engine::Blackjack>(
            Default::default(),
            "first 1; card Ks; card 9h"
        ),
        json_after::<::blackjack::engine::Blackjack>(
            ::blackjack::engine::Rules::casino(),
            "bet 10; card Ks"
        ),
        json_after::<::craps::engine::Craps>(Default::default(), "roll; dice 2 2"),
        json_after::<::craps::engine::Craps>(
            ::craps::engine::Rules::casino(),
            "pass 5; roll; dice 2 2"
        ),
        Setup::<::yacht::engine::Rules>::default(),
    ]);
    let lines: Vec<_> = forms.as_array().unwrap().iter().map(Value::to_string).collect();
    insta::assert_snapshot!(lines.join("\n\n"));
}

#[test]
fn house_rules_can_be_written_by_hand() {
    use ::blackjack::engine::{Rules, Soft17};

    let written = json!({"rules": "casino", "decks": 2, "surrender": true, "das": false});
    let built = Rules::casino_builder().decks(2).surrender(true).double_after_split(false).build();
    assert_eq!(serde_json::from_value::<Rules>(written).ok(), built.ok());
    assert!(refusal::<Rules>(json!({"decks": 2.5})).contains("a whole number"));

    assert_eq!(json!(Soft17::Hit), json!("hit"));
    assert_round_trip(&Soft17::Hit);
    assert_round_trip(&::craps::engine::casino::Fee::OnWin);
    assert_round_trip(&cabinet::Money::cents(-750));
}

#[test]
fn what_is_refused_says_why() {
    use ::blackjack::engine::{Blackjack, Card, Rules};
    use ::yacht::engine::Yacht;

    let rules = |options: Value| refusal::<Rules>(options);
    assert_eq!(
        rules(json!({"decks": "9", "rules": "casino"})),
        "decks must be a whole number from 1 to 8"
    );
    assert_eq!(rules(json!({"decks": "2"})), "decks is not an option of these rules");
    assert_eq!(rules(json!({"jokers": "2"})), "there is no option \"jokers\"");
    assert!(refusal::<Card>(json!("1x")).starts_with("\"1x\": a card is"));

    let mut yacht = json_after::<Yacht>(Default::default(), "dice 2 2 3 3 3; full house");
    yacht["sheets"][0]["boxes"]["full-house"] = json!(26);
    assert!(refusal::<Yacht>(yacht).ends_with("no dice give a box those points"));

    let mut duel = json_after::<Blackjack>(Default::default(), "first 1; card Ks; card 9h");
    duel["duel"]["rounds"][0]["hands"][1] = json!(["K♠"]);
    assert!(refusal::<Blackjack>(duel).starts_with("no game can be in this state"));
}
