//! Predicting a result from those of the positions in which one piece stands a little further back.
//!
//! Ten such neighbours vote. Each tally of votes has its own chances, which start from a formula in
//! every block and then adapt. `docs/tablebase-format.md` has the rules in full.

use std::{cmp::Reverse, sync::LazyLock};

use super::coder::{Chance, Coder};
use crate::index::{Layout, Squares};

/// A vote for each result, in a tally of four bits each. The weights add up to 15.
type Tally = u16;
const WIN: Tally = 1;
const LOSS: Tally = 1 << 4;
const DRAW: Tally = 1 << 8;
const TALLIES: usize = 1 << 12;

/// Room for the neighbours that lie off the board: two of its rows.
const MARGIN: usize = 10;
/// The runs that are remembered.
const RUNS: usize = 16;

/// What one tally predicts.
#[derive(Clone, Copy)]
struct Context {
    /// The likeliest result, and the next.
    order: [Tally; 2],
    /// That it is not the first; and then, that it is not the second.
    chances: [Chance; 2],
}

static FIRST_CONTEXTS: LazyLock<Vec<Context>> =
    LazyLock::new(|| (0..TALLIES as Tally).map(Context::new).collect());

impl Context {
    /// Each vote makes a result half as likely again.
    fn new(tally: Tally) -> Context {
        let votes = |result: Tally| u32::from(tally / result % 16);
        let mut order = [DRAW, WIN, LOSS];
        order.sort_by_key(|&result| Reverse(votes(result)));
        let [first, second, third] =
            order.map(|result| 3u64.pow(votes(result)) << (15 - votes(result)));
        let third = if votes(order[2]) == 0 { third / 3 } else { third };
        let chance = |yes: u64, no: u64| Chance(((yes << 16) / (yes + no)) as u16);
        Context {
            order: [order[0], order[1]],
            chances: [chance(second + third, first), chance(third, second)],
        }
    }

    #[inline(always)]
    fn code(&mut self, coder: &mut impl Coder, result: Tally) -> Tally {
        let Context { order: [first, second], chances: [not_first, not_second] } = self;
        if !coder.code(not_first, result != *first) {
            *first
        } else if !coder.code(not_second, result != *second) {
            *second
        } else {
            WIN + LOSS + DRAW - *first - *second
        }
    }
}

/// The state of one block. A *run* is successive rows in which the runner
/// goes up, so from one run to the next it is another piece that moves.
pub struct Model {
    contexts: Box<[Context]>,
    /// By run, the runner's square and the lane, a vote for each stored result so far.
    votes: Vec<Tally>,
    width: usize,
    /// The squares in a row of the board, and those that a run has room for.
    row_length: usize,
    run_length: usize,
    run: usize,
    runner: usize,
    /// For each run, how many of its rows may hold votes.
    filled: [usize; RUNS],
}

impl Model {
    pub fn new(layout: &Layout) -> Model {
        let (width, run_length) = (layout.width(), MARGIN + layout.geometry.squares);
        Model {
            contexts: FIRST_CONTEXTS[..].into(),
            votes: vec![0; RUNS * run_length * width],
            width,
            row_length: layout.geometry.row_length,
            run_length,
            run: 0,
            runner: 0,
            filled: [0; RUNS],
        }
    }

    /// Codes the stored lanes of the next row. A writer is told their wins and losses, and a reader gives them.
    #[inline(always)]
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        runner: usize,
        stored: Squares,
        results: [Squares; 2],
    ) -> [Squares; 2] {
        if runner <= std::mem::replace(&mut self.runner, runner) && self.filled[self.run] > 0 {
            self.run = (self.run + 1) % RUNS;
            let (first, rows) =
                (self.run * self.run_length + MARGIN, std::mem::take(&mut self.filled[self.run]));
            self.votes[first * self.width..][..rows * self.width].fill(0);
        }
        if stored.is_empty() {
            return [Squares::NONE; 2];
        }
        self.filled[self.run] = runner + 1;
        match self.width {
            1 => self.code_lanes::<1>(coder, stored, results),
            32 => self.code_lanes::<32>(coder, stored, results),
            _ => self.code_lanes::<64>(coder, stored, results),
        }
    }

    #[inline(always)]
    fn code_lanes<const WIDTH: usize>(
        &mut self,
        coder: &mut impl Coder,
        stored: Squares,
        [wins, losses]: [Squares; 2],
    ) -> [Squares; 2] {
        let (near, far) = if WIDTH == 1 {
            (self.row_length, 2 * self.row_length)
        } else {
            (3 + WIDTH / 32, 6 + WIDTH / 16)
        };
        let place = |runs: usize, squares: usize| {
            (self.run + RUNS - runs) % RUNS * self.run_length + MARGIN + self.runner - squares
        };
        let (own, twice, once) = (
            place(0, 0),
            [place(1, 0), place(0, 1), place(0, far)],
            [place(0, near), place(2, 0), place(near, 0), place(far, 0)],
        );
        let rows = self.votes.as_chunks_mut::<WIDTH>().0;
        let (twice, once) = (twice.map(|row| &rows[row]), once.map(|row| &rows[row]));
        let mut tallies = [0; WIDTH];
        for (lane, tally) in tallies.iter_mut().enumerate() {
            *tally = 2 * (twice[0][lane] + twice[1][lane] + twice[2][lane])
                + (once[0][lane] + once[1][lane] + once[2][lane] + once[3][lane]);
        }
        let (contexts, mut votes) = (&mut self.contexts[..TALLIES], [0; MARGIN + 64]);
        let mut found = [Squares::NONE; 2];
        for lane in stored {
            let at = MARGIN + lane;
            let tally =
                tallies[lane % WIDTH] + 2 * (votes[at - 1] + votes[at - far]) + votes[at - near];
            let given = [DRAW, WIN, LOSS, WIN]
                [usize::from(wins.contains(lane)) + 2 * usize::from(losses.contains(lane))];
            let result = contexts[usize::from(tally) % TALLIES].code(coder, given);
            votes[at] = result;
            found[0].0 |= u64::from(result & WIN) << lane;
            found[1].0 |= u64::from(result / LOSS % 2) << lane;
        }
        rows[own].copy_from_slice(&votes[MARGIN..][..WIDTH]);
        found
    }
}
