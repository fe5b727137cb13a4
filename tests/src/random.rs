//! Random rules, players and choices, the same in every run.

use cabinet::{
    Dice, Game, LegalMoves, Level, Player, RecordedGame, Rules, Setup, Strategy, Thought, Turn,
    Values,
};
use proptest::prelude::{ProptestConfig, any};
use proptest::test_runner::{RngSeed, TestRunner};
use terminal::Program;

pub(crate) type RulesOf<P> = <<P as Program>::Game as Game>::Rules;

/// Plain, long, wide, hostile and empty names, and two computers.
const PLAYERS: [&str; 8] = [
    "Ann",
    "Bartholomew Fitzwilliam-Smythe",
    "日本語",
    "\x1b[2J",
    "",
    "",
    "computer",
    "computer:easy",
];
const MOST_PLAYERS: usize = 6;

pub(crate) fn any_below(dice: &mut Dice, count: usize) -> usize {
    usize::from(dice.below(count as u16))
}

/// One of `choices`. Listing one twice makes it twice as likely.
pub(crate) fn any_of<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[any_below(dice, choices.len())]
}

pub(crate) fn toss_coin(dice: &mut Dice) -> bool {
    dice.below(2) == 0
}

/// Any rule set, with about half of the other settings changed.
pub(crate) fn any_rules<R: Rules>(dice: &mut Dice) -> R {
    let mut rules = R::default();
    for (index, setting) in R::SETTINGS.iter().enumerate() {
        let value = match setting.values() {
            Values::Words(words) => words.part(any_below(dice, words.parts()) as u8).to_string(),
            Values::Numbers(steps) => any_of(dice, steps).to_string(),
            _ => unreachable!(),
        };
        let is_rule_set = index == 0;
        if is_rule_set || toss_coin(dice) {
            // A setting that this rule set lacks is refused, and changes nothing.
            _ = setting.read(&mut rules, &value);
        }
    }
    rules
}

/// Draws rules and players until they suit each other.
pub(crate) fn any_setup<P: Program>(dice: &mut Dice) -> Setup<RulesOf<P>> {
    loop {
        let rules = any_rules(dice);
        let count = 1 + any_below(dice, MOST_PLAYERS);
        let players: Vec<Player> =
            (0..count).map(|_| any_of(dice, &PLAYERS).parse().unwrap()).collect();
        if let Ok(setup) = Setup::new(rules, players) {
            return setup;
        }
    }
}

/// Runs a test with the same seeds every time. A failure names its seed.
pub(crate) fn for_seeds(cases: u32, test: impl Fn(u64)) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    };
    let outcome = TestRunner::new(config).run(&any::<u64>(), |seed| {
        test(seed);
        Ok(())
    });
    outcome.unwrap();
}

/// A strategy with no level above normal, and with hints as a small board gives them, for speed.
#[derive(Default)]
pub(crate) struct Quick<S>(S);

impl<G: Game, S: Strategy<G>> Strategy<G> for Quick<S> {
    fn choose(&mut self, view: &G, thought: &mut Thought<'_>) -> Option<G::Move> {
        thought.level = thought.level.min(Level::Normal);
        self.0.choose(view, thought)
    }
}

/// Plays any legal move, or any roll that is due. Returns whether there was one.
pub(crate) fn play_at_random<G: LegalMoves>(game: &mut RecordedGame<G>, dice: &mut Dice) -> bool {
    let chosen = match game.turn() {
        Turn::Over => return false,
        Turn::Chance => game.game().chance(dice).unwrap(),
        // The first is a move that gets on with the game, which a long list would hardly ever give.
        Turn::Seat(_) if dice.below(4) == 0 => game.legal_moves()[0],
        Turn::Seat(_) => any_of(dice, &game.legal_moves()),
    };
    game.play(chosen).unwrap();
    true
}

/// A game with random rules and players, after at most so many random `choices`.
pub(crate) fn game_played_at_random<P: Program<Game: LegalMoves>>(
    seed: u64,
    choices: usize,
) -> RecordedGame<P::Game> {
    let mut dice = Dice::new(seed);
    let mut game = RecordedGame::seeded(any_setup::<P>(&mut dice), seed);
    for _ in 0..choices {
        play_at_random(&mut game, &mut dice);
    }
    game
}
