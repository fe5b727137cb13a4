//! A position as the network sees it: who can reach which squares how soon, and what is in hand.

use std::array::from_fn;

use crate::engine::{Board, Colour, Rows, Survey};

pub(super) const PER_COLOUR: usize = 64;
/// From a colour's live corners outward, ending with all that it may ever cover.
pub(super) const RINGS: usize = 6;

/// A set of squares, in rows of `STRIDE` bits. The spare bit keeps a shift from wrapping.
#[derive(Clone, Copy)]
pub(super) struct Bits<const WORDS: usize, const STRIDE: usize>([u64; WORDS]);

impl<const WORDS: usize, const STRIDE: usize> Bits<WORDS, STRIDE> {
    #[inline(always)]
    fn of(rows: &Rows) -> Self {
        let mut words = [0; WORDS];
        for (y, &row) in rows.iter().enumerate().take(STRIDE - 1) {
            let (word, wide) = (y * STRIDE / 64, u128::from(row) << (y * STRIDE % 64));
            words[word] |= wide as u64;
            words[(word + 1).min(WORDS - 1)] |= (wide >> 64) as u64;
        }
        Self(words)
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = join(self.0[word], other.0[word]);
        }
        self
    }

    /// The squares `step` bits from these, either way.
    #[inline(always)]
    fn beside(self, step: usize) -> Self {
        let mut words = [0; WORDS];
        for (at, word) in words.iter_mut().enumerate() {
            let (below, above) = (
                if at > 0 { self.0[at - 1] } else { 0 },
                if at + 1 < WORDS { self.0[at + 1] } else { 0 },
            );
            *word = self.0[at] << step
                | below >> (64 - step)
                | self.0[at] >> step
                | above << (64 - step);
        }
        Self(words)
    }

    /// These, and their neighbours at two distances, within `open`.
    #[inline(always)]
    fn spread(self, steps: [usize; 2], open: Self) -> Self {
        self.beside(steps[0])
            .zip(self.beside(steps[1]), |a, b| a | b)
            .zip(open, |a, b| a & b)
            .zip(self, |a, b| a | b)
    }

    #[inline(always)]
    fn count(self) -> f32 {
        let mut count = 0;
        for word in self.0 {
            count += word.count_ones();
        }
        count as f32
    }

    pub(super) fn has(&self, x: usize, y: usize) -> bool {
        self.0[(y * STRIDE + x) / 64] >> ((y * STRIDE + x) % 64) & 1 == 1
    }

    /// Three steps from the corners is about one piece. A hop across a corner and two more is two.
    #[inline(always)]
    pub(super) fn rings(survey: &Survey) -> [Self; RINGS] {
        let (live, open) = (Self::of(&survey.live), Self::of(&survey.open));
        let (along, across) = ([1, STRIDE], [STRIDE - 1, STRIDE + 1]);
        let one = live.spread(along, open);
        let two = one.spread(along, open);
        let three = two.spread(along, open);
        [
            live,
            one,
            two,
            three,
            three.spread(across, open).spread(along, open).spread(along, open),
            open,
        ]
    }
}

pub(super) type Small = Bits<4, 15>;
pub(super) type Large = Bits<7, 21>;

/// The network's inputs, with the colours in their order of play from the one that is next.
pub(super) struct Features {
    pub(super) inputs: [f32; 4 * PER_COLOUR],
    pub(super) can_move: [bool; 4],
}

impl Features {
    #[inline(always)]
    pub(super) fn of(board: &Board, next: usize) -> Self {
        if board.variant().colours().len() == 2 {
            Self::measure::<2, 4, 15>(board, next)
        } else {
            Self::measure::<4, 7, 21>(board, next)
        }
    }

    #[inline(always)]
    fn measure<const COLOURS: usize, const WORDS: usize, const STRIDE: usize>(
        board: &Board,
        next: usize,
    ) -> Self {
        let mut features = Self { inputs: [0.0; _], can_move: [false; 4] };
        let mut rings = [[Bits::<WORDS, STRIDE>([0; WORDS]); RINGS]; COLOURS];
        for (nth, inputs) in
            features.inputs.as_chunks_mut::<PER_COLOUR>().0.iter_mut().enumerate().take(COLOURS)
        {
            let colour = Colour::ALL[(next + nth) % COLOURS];
            let survey = Survey::of(board, colour);
            if survey.moves == 0 {
                continue;
            }
            (rings[nth], features.can_move[nth]) = (Bits::rings(&survey), true);
            let hand = board.hands[colour as usize];
            for (piece, input) in inputs[..21].iter_mut().enumerate() {
                *input = 0.5 * (hand >> piece & 1) as f32;
            }
            let squares = |pieces: u32| {
                (pieces.count_ones()
                    + (pieces >> 1).count_ones()
                    + (pieces >> 2).count_ones()
                    + (pieces >> 4).count_ones()
                    + (pieces >> 9).count_ones()) as f32
            };
            inputs[21..24].copy_from_slice(&survey.roomy.map(|corners| f32::from(corners) / 6.0));
            inputs[24..28].copy_from_slice(&[
                1.0,
                (survey.moves as f32).sqrt() / 16.0,
                squares(survey.playable) / 40.0,
                squares(hand & !survey.playable) / 40.0,
            ]);
        }
        for (nth, inputs) in
            features.inputs.as_chunks_mut::<PER_COLOUR>().0.iter_mut().enumerate().take(COLOURS)
        {
            // The colours before and after are the rivals, whichever variant it is.
            let (before, after) =
                (&rings[(nth + COLOURS - 1) % COLOURS], &rings[(nth + 1) % COLOURS]);
            let rivals: [_; RINGS] = from_fn(|ring| before[ring].zip(after[ring], |a, b| a | b));
            for (ring, counts) in inputs[28..].as_chunks_mut::<RINGS>().0.iter_mut().enumerate() {
                let (ours, scale) = (rings[nth][ring], [0.2, 0.1, 0.07, 0.05, 0.03, 0.012][ring]);
                counts[RINGS - 1] = ours.count() * scale * 0.5;
                for theirs in 0..RINGS - 1 {
                    counts[theirs] = ours.zip(rivals[theirs], |a, b| a & !b).count()
                        * scale
                        * if ring > theirs + 1 { 0.5 } else { 1.0 };
                }
            }
        }
        features
    }
}
