//! What must hold of every game under every rule set, written once.

use cabinet::{Dice, Game, Journal, Machine, Need, Record, Session, Strategy, Travel, Turn, save};
use hal::Key;
use terminal::Program;

use crate::random::{Quick, any_of, any_setup, for_seeds, toss_coin};

/// Mostly gives the machine what it needs. Otherwise presses a key, most often one that goes on.
fn act_at_random<P: Program>(
    machine: &mut Machine<P::Frontend, Record<P::Game>>,
    strategy: &mut Quick<P::Strategy>,
    dice: &mut Dice,
) {
    let chance_in_20 = dice.below(20);
    match (machine.need(), chance_in_20) {
        (Need::Exit, _) => machine.start(),
        (Need::Time(_), 0..16) => machine.tick(dice.below(600)),
        (Need::Move | Need::Hint | Need::Review, 0..18) => _ = machine.serve(strategy),
        (_, 0..9) => machine.press(Key::Select),
        (_, 9..17) => machine.press(any_of(dice, &[Key::Left, Key::Right])),
        _ => {
            let digit = Key::Digit(dice.below(10) as u8);
            machine.press(any_of(dice, &[Key::Up, Key::Down, Key::Back, digit]));
        }
    }
}

fn any_keys_fit_the_frame<P: Program>() {
    for_seeds(120, |seed| {
        let mut dice = Dice::new(seed);
        let mut strategy = Quick::default();
        let columns = any_of(&mut dice, &[16, 16, 16, 17, 19, 20, 24, 40]);
        let setup = any_setup::<P>(&mut dice);
        let mut machine = Machine::new(setup, P::Strategy::LEVELS, seed, columns);
        for _ in 0..700 {
            let frame = machine.frame();
            let row = |index| frame.chars(index).collect::<String>();
            assert!(!frame.overflowed(), "{:?}", [row(0), row(1)]);
            act_at_random::<P>(&mut machine, &mut strategy, &mut dice);
        }
    });
}

/// Plays and records at most `limit` moves more, and returns the session after them.
fn play_on<P: Program>(
    mut session: Session<P::Game>,
    record: &mut Record<P::Game>,
    limit: u16,
) -> Session<P::Game> {
    let mut strategy = Quick::<P::Strategy>::default();
    for _ in 0..limit {
        let by = session.game().turn();
        let Some(made) = session.step(&mut strategy).unwrap() else { break };
        record.note(by, made);
    }
    session
}

/// A game with random rules and players, after at most so many `moves`.
fn any_game<P: Program>(seed: u64, moves: u16) -> (Session<P::Game>, Record<P::Game>) {
    let start = Session::new(any_setup::<P>(&mut Dice::new(seed)), seed);
    let mut record = Record::new(&start);
    let session = play_on::<P>(start, &mut record, moves);
    (session, record)
}

/// In every position of a game, tries moves from elsewhere in it and from another game.
fn a_refused_move_changes_nothing<P: Program>() {
    for_seeds(12, |seed| {
        let (_, ours) = any_game::<P>(seed, 150);
        let (_, theirs) = any_game::<P>(!seed, 150);
        let mut refusals = 0;
        ours.replay(|session, _| {
            for &(_, candidate) in theirs.moves().iter().chain(ours.moves()).step_by(3) {
                let mut game = session.game().clone();
                if game.apply(candidate).is_err() {
                    assert_eq!(&game, session.game());
                    refusals += 1;
                }
                assert_eq!(candidate.to_string().parse(), Ok(candidate));
            }
        });
        assert!(refusals > 0);
    });
}

/// A save as an editor might leave it: with a byte order mark, capitals, tabs and blank lines.
fn untidy(text: &str) -> String {
    let spaced = text.to_uppercase().replace(' ', " \t").replace('\n', " \r\n\r\n");
    format!("\u{FEFF}{spaced}")
}

fn a_save_goes_on_to_the_same_end<P: Program>() {
    for_seeds(30, |seed| {
        let (session, mut record) = any_game::<P>(seed, (seed % 90) as u16);
        let text = save::write(&record);
        let (loaded, mut loaded_record) = save::read::<P::Game>(&text).unwrap();
        assert_eq!(loaded, session);
        assert_eq!(loaded_record, record);

        let (_, untidy_record) = save::read::<P::Game>(&untidy(&text)).unwrap();
        assert_eq!(untidy_record.moves(), record.moves());

        // The cut takes more than the last newline.
        let cut = text.floor_char_boundary(seed as usize % (text.len() - 1));
        assert!(save::read::<P::Game>(&text[..cut]).is_err());

        let end = play_on::<P>(session, &mut record, 600);
        let end_of_loaded = play_on::<P>(loaded, &mut loaded_record, 600);
        assert_eq!(end_of_loaded, end);
    });
}

/// Undoes, redoes or plays on, at random, and tells the writer of any undo.
fn change_at_random<P: Program>(
    record: &mut Record<P::Game>,
    writer: &mut save::Writer,
    dice: &mut Dice,
) {
    match dice.below(5) {
        0 | 1 => {
            record.travel(Travel::Undo);
            writer.take_back_to(record.moves().len());
        }
        2 => _ = record.travel(Travel::Redo),
        _ => {
            let moves = 1 + dice.below(12);
            play_on::<P>(record.latest().clone(), record, moves);
        }
    }
}

fn a_record_agrees_with_its_moves_after_any_undo<P: Program>() {
    for_seeds(6, |seed| {
        let (_, mut record) = any_game::<P>(seed, 0);
        let start = record.latest().clone();
        let mut dice = Dice::new(seed);
        let mut writer = save::Writer::default();
        for _ in 0..250 {
            let earlier_text = writer.text().to_owned();
            change_at_random::<P>(&mut record, &mut writer, &mut dice);
            let mut session = start.clone();
            for &(_, made) in record.moves() {
                session.draw();
                session.apply(made).unwrap();
            }
            assert_eq!(record.latest(), &session);
            assert_eq!(record.session_after(usize::MAX), session);
            // The writer must also catch up after several changes.
            if toss_coin(&mut dice) {
                let unchanged = writer.update(&record);
                assert_eq!(writer.text(), save::write(&record));
                assert_eq!(writer.text()[..unchanged], earlier_text[..unchanged]);
            }
        }
    });
}

fn redo_reverses_an_undo_that_crosses_no_chance<P: Program>() {
    for_seeds(20, |seed| {
        let (_, mut record) = any_game::<P>(seed, 0);
        for _ in 0..60 {
            play_on::<P>(record.latest().clone(), &mut record, 1);
            let whole = record.clone();
            let Some(earlier) = record.travel(Travel::Undo) else { continue };
            assert!(earlier.person_on_turn());
            let undone = &whole.moves()[record.moves().len()..];
            assert!(undone.iter().all(|&(by, _)| by != Turn::Chance));
            assert_eq!(record.travel(Travel::Redo).as_ref(), Some(whole.latest()));
            assert_eq!(record, whole);
            assert!(!record.can_travel(Travel::Redo));
        }
    });
}

for_every_game!(
    any_keys_fit_the_frame,
    a_refused_move_changes_nothing,
    a_record_agrees_with_its_moves_after_any_undo,
    redo_reverses_an_undo_that_crosses_no_chance,
    a_save_goes_on_to_the_same_end,
);
