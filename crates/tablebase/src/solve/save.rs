//! From a table in memory to blocks.

use std::{io, ops::Range};

use damier_rules::Side;

use super::{Cell, Cpu, Lanes, Solution};
use crate::{
    format::{BlockEncoder, EncodedBlock, Header, LongestWin, Summary},
    index::Squares,
};

/// Encodes successive blocks of one side to move, from block `first` on.
pub fn encode<L: Lanes>(
    lanes: L,
    solution: &Solution<L::Cell>,
    turn: Side,
    first: u64,
    blocks: &mut [EncodedBlock],
) -> io::Result<()> {
    let layout = &solution.table.shape.layout;
    let mut encoder = BlockEncoder::new(layout);
    let mut packed = vec![L::Cell::NONE; (Header::block_rows(layout) as usize + 1) * L::WIDTH];
    for (block, encoded) in (first..).zip(blocks) {
        let rows = Header::rows_of(layout, block);
        let summary = lanes.cpu().accelerate(
            #[inline(always)]
            || push_rows(lanes, solution, turn, rows, &mut encoder, &mut packed),
        );
        *encoded = encoder.finish(summary)?;
    }
    Ok(())
}

#[inline(always)]
fn push_rows<L: Lanes>(
    lanes: L,
    solution: &Solution<L::Cell>,
    turn: Side,
    rows: Range<u64>,
    encoder: &mut BlockEncoder,
    packed: &mut [L::Cell],
) -> Summary {
    let layout = &solution.table.shape.layout;
    let (cells, quiet) = (&*solution.table.cells[turn as usize], &*solution.quiet[turn as usize]);
    let mut placements = layout.rows_from(rows.start);
    let (mut tally, mut count) = (Tally::new(), 0);
    let rows = rows.start as usize..rows.end as usize;
    for (row, &quiet) in rows.clone().zip(&quiet[rows]) {
        let positions = layout.distinct_lanes(&placements.advance());
        let (values, draw) = (lanes.load(cells, row), lanes.splat(L::Cell::DRAW));
        let wins = lanes.above(draw, values) & positions;
        let losses = lanes.above(values, draw) & positions;
        tally.add(lanes, cells, row, positions, [wins, losses]);
        let stored = positions & quiet;
        encoder.push_results(stored, wins, losses);
        let decided = stored & (wins | losses);
        lanes.store(lanes.pack(values, decided), &mut packed[count..], 0);
        count += decided.len();
    }
    encoder.push_distances(packed[..count].iter().map(|cell| cell.half_plies()));
    tally.summary
}

/// Counts the values of a block.
struct Tally<C> {
    summary: Summary,
    /// The cells of the longest win and loss so far. Longer ones lie nearer to the draw.
    longest_win: C,
    longest_loss: C,
}

impl<C: Cell> Tally<C> {
    fn new() -> Tally<C> {
        Tally { summary: Summary::default(), longest_win: C::NONE, longest_loss: C::WON }
    }

    #[inline(always)]
    fn add<L: Lanes<Cell = C>>(
        &mut self,
        lanes: L,
        cells: &[C],
        row: usize,
        positions: Squares,
        [wins, losses]: [Squares; 2],
    ) {
        let summary = &mut self.summary;
        summary.wins += wins.len() as u64;
        summary.losses += losses.len() as u64;
        summary.draws += (positions - wins - losses).len() as u64;
        let values = lanes.load(cells, row);
        for lane in wins & lanes.above(values, lanes.splat(self.longest_win)) {
            let cell = cells[row * L::WIDTH + lane];
            if cell > self.longest_win {
                self.longest_win = cell;
                let plies = 2 * cell.half_plies() + 1;
                summary.longest_win = Some(LongestWin { plies, row: row as u64, lane: lane as u8 });
            }
        }
        let first = Squares::EVERY.when(summary.longest_loss.is_none());
        for lane in losses & (first | lanes.above(lanes.splat(self.longest_loss), values)) {
            self.longest_loss = self.longest_loss.min(cells[row * L::WIDTH + lane]);
            summary.longest_loss = Some(2 * self.longest_loss.half_plies());
        }
    }
}
