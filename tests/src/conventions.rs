//! What a Rust programmer expects of the public types.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use cabinet::{Game, Level, Money, Player, RecordedGame, Rules, Setup};
use hal::Key;

/// Each prints differently, pads as its text does, and is read again in either letter case.
fn assert_named<T>(values: impl IntoIterator<Item = T>)
where
    T: Display + FromStr<Err: Error> + Hash + Eq + Debug,
{
    let mut texts = HashSet::new();
    for value in values {
        let text = value.to_string();
        assert_eq!(format!("{value:>24}|{value:<24}"), format!("{text:>24}|{text:<24}"));
        assert_eq!(text.parse::<T>().unwrap(), value);
        assert_eq!(format!(" {} ", text.to_uppercase()).parse::<T>().unwrap(), value);
        assert!(texts.insert(text));
    }
    assert!(!texts.is_empty());
}

fn parsed<T: FromStr<Err: Debug>>(texts: &str) -> impl Iterator<Item = T> {
    texts.split(';').map(|text| text.parse().unwrap())
}

#[test]
fn what_prints_also_parses_and_pads() {
    assert_named(Level::ALL.iter().copied());
    assert_named(Level::ALL.iter().copied().map(Player::computer));
    assert_named([
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Select,
        Key::Back,
        Key::Digit(7),
    ]);
    assert_named([Money::cents(-705), Money::dollars(0), Money::dollars(25).signed()]);
    assert_named(yacht::engine::Category::ALL.iter().copied());
    assert_named(yacht::engine::RuleSet::ALL.iter().copied());
    assert_named(parsed::<yacht::engine::Move>("dice 1 2 3 4 5;reroll 1 4;yacht;give-up"));
    assert_named(blokus::engine::Colour::ALL);
    assert_named(blokus::engine::Piece::all());
    assert_named(blokus::engine::Variant::ALL.iter().copied());
    assert_named(parsed::<blokus::engine::Move>("a1,a2;retire;add red a1;remove a1;next red"));
    assert_named((0..52).filter_map(|card| blackjack::engine::Card::new(card / 4 + 1, card % 4)));
    assert_named(parsed::<blackjack::engine::Hand<5>>("Ks 10h;?? A♣"));
    assert_named(parsed::<blackjack::engine::Move>("hit;bet 5;card K♠;card ??;first 2"));
    assert_named(craps::engine::casino::Bet::all());
    assert_named(craps::strategy::Named::ALL.iter().copied());
    assert_named(parsed::<craps::engine::Move>("roll;dice 1 2;place-6 6;always odds;stop"));
    assert_named(basic::Speed::ALL.iter().copied());
    assert_named(basic::CodePage::all());
}

#[test]
fn edges_sort_by_size_and_a_precision_does_not_cut_them() {
    use craps::engine::casino::{Bet, House};

    let edge = |bet| craps::strategy::Edge::of(House::default(), bet).unwrap();
    assert!(edge(Bet::Pass) < edge(Bet::Field));
    assert_eq!(format!("{:>7.3}", edge(Bet::Pass)), "  7/495");
}

#[test]
fn games_are_keys_and_can_cross_threads() {
    fn check<G: Game<Move: Hash + Eq, Rules: Hash + Eq, Error: Hash + Eq> + Hash + Eq>()
    where
        RecordedGame<G>: Send + Sync,
    {
        let start = G::new(&Setup::default());
        assert!(HashSet::from([start.clone()]).contains(&start));
    }
    check::<yacht::engine::Yacht>();
    check::<blokus::engine::Blokus>();
    check::<blackjack::engine::Blackjack>();
    check::<craps::engine::Craps>();
}

#[test]
fn an_error_that_wraps_another_gives_it_as_its_source() {
    use craps::engine::casino::Objection;

    let refusal = craps::engine::Refusal::Table(Objection::Contract);
    assert_eq!(refusal.source().unwrap().downcast_ref(), Some(&Objection::Contract));

    let save = RecordedGame::<craps::engine::Craps>::seeded(Setup::default(), 1).save();
    let damage = RecordedGame::<craps::engine::Craps>::load(&save.replace("stake 100", "stake 0"))
        .unwrap_err();
    assert!(damage.source().unwrap().is::<cabinet::SetupError>());
}

/// Rules from options that are written `key value`, with commas between.
fn by_flags<R: Rules>(options: &str) -> R {
    options.split(", ").fold(R::default(), |rules, option| {
        let (key, value) = option.split_once(' ').unwrap();
        rules.with(key, value).unwrap()
    })
}

#[test]
fn blackjacks_builder_sets_what_the_flags_do() {
    use blackjack::engine::{Doubling, Payout, Rules, Soft17};

    let table = Rules::casino_builder;
    for (built, option) in [
        (table().decks(3), "decks 3"),
        (table().soft_17(Soft17::Hit), "soft17 hit"),
        (table().payout(Payout::SixToFive), "payout 6:5"),
        (table().doubling(Doubling::HardTenOrEleven), "double 10-11"),
        (table().double_after_split(false), "das no"),
        (table().surrender(true), "surrender yes"),
        (table().split_hands(2), "split-hands 2"),
        (table().resplit_aces(true), "resplit-aces yes"),
        (table().hit_split_aces(true), "hit-split-aces yes"),
        (table().hole_card(false), "hole-card no"),
        (table().penetration(50), "penetration 50"),
        (table().bank(7), "bank 7"),
        (table().rounds(7), "rounds 7"),
    ] {
        assert_eq!(built.build(), Ok(by_flags(&format!("rules casino, {option}"))));
    }
    for built in
        [table().decks(0), table().split_hands(5), table().penetration(100), table().bank(u32::MAX)]
    {
        assert!(built.build().is_err());
    }
}

#[test]
fn craps_builders_set_what_the_flags_do() {
    use craps::engine::Rules;
    use craps::engine::casino::{Fee, FieldPays, Odds, Working};

    let table = Rules::casino_builder;
    for (built, option) in [
        (table().bank(70).rounds(7), "bank 70, rounds 7"),
        (table().crapless(true), "crapless yes"),
        (table().minimum_bet(7).maximum_bet(70), "min-bet 7, max-bet 70"),
        (table().odds(Odds::None), "odds 0"),
        (table().odds(Odds::Five), "odds 5"),
        (table().odds(Odds::Hundred), "odds 100"),
        (table().field(FieldPays::TwelveTriples), "field 2-3"),
        (table().fee(Fee::OnWin), "fee on-win"),
        (table().working(Working::Hardways), "working hardways"),
        (table().only_good_bets(true), "bets good"),
    ] {
        assert_eq!(built.build(), Ok(by_flags(&format!("rules casino, {option}"))));
    }
    let duel = Rules::duel_builder()
        .banks(70, 80)
        .stake(7)
        .rounds(3)
        .shooter_keeps_dice(true)
        .crapless(true);
    let options = "bank 70, second-bank 80, stake 7, rounds 3, shooter seven-out, crapless yes";
    assert_eq!(duel.build(), Ok(by_flags(options)));
    assert!(duel.stake(500).build().is_err());
}

#[test]
fn a_yacht_solver_never_answers_by_the_wrong_rules() {
    use yacht::engine::{Move, RuleSet, Yacht};
    use yacht::strategy::{Position, Solver};

    let mut game = Yacht::new(&Setup::default());
    game.apply(Move::Dice([3, 3, 3, 1, 2])).unwrap();
    let solver = Solver::new(RuleSet::Classic.into());
    assert!(solver.try_options(&game).is_err());
    assert_eq!(solver.options(&game), Solver::new(*game.rules()).options(&game));
    assert_eq!(solver.advise(&Position::of(&game), game.dice(), 2), []);
}
