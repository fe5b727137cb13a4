//! The ready-made tables, the guided first game and the levels' ratings.

use cabinet::Level;
use ui::{Lesson, Preset, Profile, Prompt};

use crate::engine::{Rules, Variant};

const DUO: &[(&str, &str)] = &[("rules", "duo")];

const PRESETS: &[Preset] = &[
    Preset::new("Duo", "Two players on a small board: the quickest", "10 min", DUO),
    Preset::new("Classic", "Four players, each from a corner", "25 min", &[("rules", "classic")]),
    Preset::new(
        "Two colours each",
        "Two players on the full board",
        "30 min",
        &[("rules", "two-player")],
    ),
    Preset::new(
        "Three players",
        "A colour each, and turns at the fourth",
        "25 min",
        &[("rules", "three-player")],
    ),
];

const LESSON_SEED: u64 = 1;

/// Each prompt's keys start from the fit that the table offers.
const PROMPTS: &[Prompt] = &[
    Prompt::new(
        "Cover more squares than your rival. Your first piece must cover your start square, e10.",
        "Enter places the piece in hand.",
        "g8,f9,g9,e10,f10",
    ),
    Prompt::new(
        "Each later piece touches yours at a corner, such as h7, and never along an edge.",
        "Each + is a free corner. Press Enter.",
        "i4,i5,h6,i6,h7",
    ),
    Prompt::new(
        "You may touch a rival anywhere. Y5 covers Yellow's corner k8, and bars its way to the middle.",
        "Press Tab for the next piece, and then Enter.",
        "j7,j8,k8,j9,j10",
    ),
    Prompt::new(
        "A piece goes any way up. Turn F5, and spread to the left, where there is room.",
        "Press r to rotate it, ↑ to slide it, and then Enter.",
        "e6,f6,d7,e7,e8",
    ),
];

const CLOSING: &str = "Each square placed scores 1, so play big pieces early, and keep corners \
    open for the small ones. You can ask for a hint.";

/// From the matches between neighbouring levels in docs/performance.md.
fn rating(rules: &Rules, level: Level) -> u16 {
    let [beginner, easy, normal, hard, expert] = match rules.variant() {
        Variant::Classic => [460, 890, 1200, 1530, 1780],
        Variant::ThreePlayer => [380, 810, 1200, 1550, 2120],
        Variant::TwoPlayer => [40, 690, 1200, 1950, 2590],
        Variant::Duo => [510, 970, 1200, 1750, 2590],
    };
    match level {
        Level::Beginner => beginner,
        Level::Easy => easy,
        Level::Hard => hard,
        Level::Expert => expert,
        _ => normal,
    }
}

pub(crate) fn profile() -> Profile<Rules> {
    let lesson = Lesson::new(DUO, LESSON_SEED, PROMPTS, CLOSING);
    Profile::default().with_presets(PRESETS).with_lesson(lesson).with_ratings(rating)
}
