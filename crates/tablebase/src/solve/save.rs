//! From a table in memory to blocks.

use std::{io, ops::Range};

use super::{Cell, Cpu, Lanes};
use crate::{
    format::{BlockEncoder, EncodedBlock, Header, LongestWin, StoredRow, Summary},
    index::{Layout, Squares},
    version::{Contents, Version},
};

/// Successive rows that have just been solved, for one side to move.
#[derive(Clone, Copy)]
pub struct Solved<'a, C> {
    pub first: u64,
    pub cells: &'a [C],
    /// For each row, the lanes that are positions without a capture.
    pub quiet: &'a [Squares],
}

impl<'a, C> Solved<'a, C> {
    /// What it has of some rows.
    pub fn within(&self, rows: &Range<u64>) -> Option<Solved<'a, C>> {
        let (first, end) =
            (self.first.max(rows.start), rows.end.min(self.first + self.quiet.len() as u64));
        let [from, to] =
            (first < end).then(|| [first, end].map(|row| (row - self.first) as usize))?;
        let stride = self.cells.len() / self.quiet.len();
        Some(Solved {
            first,
            cells: &self.cells[from * stride..to * stride],
            quiet: &self.quiet[from..to],
        })
    }
}

/// Encodes successive blocks, from block `first` on. The parts are in order, and have all their rows.
pub fn encode<L: Lanes>(
    lanes: L,
    layout: &Layout,
    parts: &[Solved<L::Cell>],
    first: u64,
    blocks: &mut [EncodedBlock],
) -> io::Result<()> {
    let mut encoder = BlockEncoder::new(layout, Version::of(layout.material, L::Cell::CONTENTS));
    let mut packed = vec![L::Cell::NONE; (Header::block_rows(layout) as usize + 1) * L::STRIDE];
    for (block, encoded) in (first..).zip(blocks) {
        let (rows, mut tally) = (Header::rows_of(layout, block), Tally::new());
        let later = &parts
            [parts.partition_point(|part| part.first + part.quiet.len() as u64 <= rows.start)..];
        for part in later.iter().map_while(|part| part.within(&rows)) {
            lanes.cpu().accelerate(
                #[inline(always)]
                || push_rows(lanes, layout, part, &mut tally, &mut encoder, &mut packed),
            );
        }
        *encoded = lanes.cpu().accelerate(
            #[inline(always)]
            || encoder.finish(tally.summary),
        )?;
    }
    Ok(())
}

#[inline(always)]
fn push_rows<L: Lanes>(
    lanes: L,
    layout: &Layout,
    Solved { first, cells, quiet }: Solved<L::Cell>,
    tally: &mut Tally<L::Cell>,
    encoder: &mut BlockEncoder,
    packed: &mut [L::Cell],
) {
    let (mut placements, mut count) = (layout.rows_from(first), 0);
    for ((row, &quiet), cells) in (first..).zip(quiet).zip(cells.chunks_exact(L::STRIDE)) {
        let runner = placements.runner();
        let positions = layout.distinct_lanes(&placements.advance());
        let (values, draw) = (lanes.load(cells, 0), lanes.splat(L::Cell::DRAW));
        let wins = lanes.above(draw, values) & positions;
        let losses = lanes.above(values, draw) & positions;
        tally.count(positions, [wins, losses]);
        let stored = positions & quiet;
        encoder.push_results(StoredRow { runner, stored, results: [wins, losses] });
        if L::Cell::CONTENTS == Contents::Distances {
            tally.note_longest(lanes, cells, row, [wins, losses]);
            let decided = stored & (wins | losses);
            lanes.store(lanes.pack(values, decided), &mut packed[count..], 0);
            count += decided.len();
        }
    }
    encoder.push_distances(packed[..count].iter().map(|cell| cell.half_plies()));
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
    fn count(&mut self, positions: Squares, [wins, losses]: [Squares; 2]) {
        let summary = &mut self.summary;
        summary.wins += wins.len() as u64;
        summary.losses += losses.len() as u64;
        summary.draws += (positions - wins - losses).len() as u64;
    }

    #[inline(always)]
    fn note_longest<L: Lanes<Cell = C>>(
        &mut self,
        lanes: L,
        cells: &[C],
        row: u64,
        [wins, losses]: [Squares; 2],
    ) {
        let (summary, values) = (&mut self.summary, lanes.load(cells, 0));
        for lane in wins & lanes.above(values, lanes.splat(self.longest_win)) {
            let cell = cells[lane];
            if cell > self.longest_win {
                self.longest_win = cell;
                let plies = 2 * cell.half_plies() + 1;
                summary.longest_win = Some(LongestWin { plies, row, lane: lane as u8 });
            }
        }
        let first = Squares::EVERY.when(summary.longest_loss.is_none());
        for lane in losses & (first | lanes.above(lanes.splat(self.longest_loss), values)) {
            self.longest_loss = self.longest_loss.min(cells[lane]);
            summary.longest_loss = Some(2 * self.longest_loss.half_plies());
        }
    }
}
