//! Fuzzing the readers of saves and of `.blksgf`. Set `PROPTEST_CASES` for a longer spell.

use blokus::sgf;
use cabinet::{Game, save};
use proptest::prelude::*;
use proptest::sample::Index;

const SGF: &str = "(;GM[Blokus Duo]PB[Ann]LEVELS[][hard]AB[e10][a1,a2]PL[W]C[a \\] b]\n\
    ;W[j5];AE[a1,a2](;B[f11,g11,h11];W[k6,k7];RETIRE[B];W[i4,i3,i2])(;B[d9,c9,b9]))";
const SPLINTERS: &str = "0|1|-1|13|255|256|65536|4294967296|99999999999999999999| |\n|,|;|(|)|[|]|\\|\
    é|日|\x1b|\0|z99|t20|a1|A3[a1]|AE[e10]|PL[B]|C[]|Blokus|Three-Player|casino|option |person |end ";

/// A place, how many characters to drop there, and what to put in: a splinter, or a piece of the
/// text itself.
type Edit = (Index, usize, Result<&'static str, (Index, usize)>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let splinter = prop::sample::select(SPLINTERS.split('|').collect::<Vec<_>>());
    let insert = prop::result::maybe_ok(splinter, (any::<Index>(), 0..24_usize));
    prop::collection::vec((any::<Index>(), 0..4_usize, insert), 1..4)
}

fn damaged(text: &str, edits: &[Edit]) -> String {
    let mut text: Vec<char> = text.chars().collect();
    for (at, dropped, insert) in edits {
        let insert: Vec<char> = match insert {
            Ok(splinter) => splinter.chars().collect(),
            Err((from, length)) => {
                text[from.index(text.len())..].iter().copied().take(*length).collect()
            }
        };
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + dropped), insert);
    }
    text.into_iter().collect()
}

fn is_refused_or_the_same<G: Game>(whole: &str, edits: &[Edit]) {
    if let Ok((session, _)) = save::read::<G>(&damaged(whole, edits)) {
        assert_eq!(session.game(), save::read::<G>(whole).unwrap().0.game());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_save_never_opens_as_another_game(edits in edits()) {
        use {blackjack::engine::Blackjack, blokus::engine::Blokus, craps::engine::Craps, yacht::engine::Yacht};
        is_refused_or_the_same::<Yacht>(include_str!("../fixtures/yacht-yahtzee-1.save"), &edits);
        is_refused_or_the_same::<Blokus>(include_str!("../fixtures/blokus-duo-1.save"), &edits);
        is_refused_or_the_same::<Blackjack>(include_str!("../fixtures/blackjack-casino-1.save"), &edits);
        is_refused_or_the_same::<Craps>(include_str!("../fixtures/craps-casino-1.save"), &edits);
    }

    #[test]
    fn any_sgf_that_opens_can_be_saved_in_both_formats(edits in edits()) {
        prop_assert!(sgf::read(SGF, &[], 0).is_ok());
        if let Ok((session, record)) = sgf::read(&damaged(SGF, &edits), &[], 0) {
            let (as_sgf, as_save) = (sgf::read(&sgf::write(&record), &[], 0), save::read(&save::write(&record)));
            for (again, _) in [as_sgf.unwrap(), as_save.unwrap()] {
                prop_assert_eq!(again.game(), session.game());
            }
        }
    }
}
