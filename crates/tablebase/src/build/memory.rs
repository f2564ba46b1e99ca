//! How much memory a table needs, and in how large chunks to spend what there is.

use damier_rules::{Material, Variant};

use super::{Step, resources::usable_memory};
use crate::{
    Error,
    index::{Geometry, Layout},
    solve::{self, Cell, Shape, Shelf, Solvable, Table},
};

/// The program itself, its stacks and its small allocations.
const BASE_BYTES: u64 = 24 << 20;
const THREAD_BYTES: u64 = 3 << 20;
/// A chunk takes whole pages.
const PAGE_BYTES: u64 = 4096;

/// Large chunks are quicker to use, and small ones bring in less that is not needed.
const CHUNK_BYTES: [u64; 4] = [4 << 20, 1 << 20, 256 << 10, 64 << 10];
/// With room for so many times what one chunk reads, few chunks are read twice.
const COMFORT: u64 = 2;
/// About how many slices of a smaller table the captures of one slice lead to.
const SLICES_AFTER_CAPTURES: u64 = 8;

fn base_bytes() -> u64 {
    BASE_BYTES + THREAD_BYTES * rayon::current_num_threads() as u64
}

/// The bytes with which a table is built quickly, and the fewest with which it can be.
pub fn estimates<C: Cell>(variant: Variant, material: Material, reads: &[Material]) -> [u64; 2] {
    let [.., quick, smallest] = CHUNK_BYTES;
    let [large, small] = [quick, smallest]
        .map(|chunk_bytes| Estimate::new::<C>(variant, material, reads, chunk_bytes));
    [large.ample().max(small.least), small.least]
}

/// An empty shelf for these steps.
///
/// # Errors
/// If the limit is too small for one of them.
pub fn shelf<C: Solvable>(
    variant: Variant,
    limit: Option<u64>,
    steps: &[Step],
) -> Result<Shelf<C>, Error> {
    let allowed = usable_memory(limit);
    let of_step = |step: &Step, chunk_bytes| {
        Estimate::new::<C>(variant, step.material, &step.reads, chunk_bytes)
    };
    let [.., smallest] = CHUNK_BYTES;
    let needs = steps.iter().map(|step| (of_step(step, smallest).least, step.material));
    if let Some((needed, material)) = needs.max().filter(|&(needed, _)| needed > allowed) {
        return Err(Error::NotEnoughMemory { material, needed, allowed });
    }
    // A table whose slices are larger than any chunk has no say.
    let suits = |step: &Step, chunk_bytes| {
        let (own, least) = (of_step(step, chunk_bytes), of_step(step, smallest).least);
        own.ample() <= allowed || own.least <= allowed.min(least + least / 8)
    };
    let is_ample = |&chunk_bytes: &u64| steps.iter().all(|step| suits(step, chunk_bytes));
    let chunk_bytes = CHUNK_BYTES.into_iter().find(is_ample).unwrap_or(smallest);
    Ok(Shelf::new(allowed.saturating_sub(base_bytes()), chunk_bytes))
}

struct Estimate {
    /// With the table and all that it reads in memory.
    whole: u64,
    /// With what one chunk reads.
    least: u64,
    /// What of that is not the tables that it reads.
    fixed: u64,
    /// What crownings read beyond that. Each strip may lead to every strip of such a table.
    after_crownings: u64,
}

impl Estimate {
    fn ample(&self) -> u64 {
        self.whole.min(self.fixed + COMFORT * (self.least - self.fixed) + self.after_crownings)
    }

    fn new<C: Cell>(
        variant: Variant,
        material: Material,
        reads: &[Material],
        chunk_bytes: u64,
    ) -> Estimate {
        let layout_of = |material| Layout::new(Geometry::of(variant), material);
        let (own, men) = (layout_of(material), u64::from(material.white_men + material.black_men));
        let needs = solve::needs::<C>(&own, chunk_bytes);
        let slices = Shape::chunks::<C>(&own, chunk_bytes).most_rows() / own.slice_rows();
        // While a chunk is loaded, so may be one for each piece that its captures take.
        let scratch = |read: &Material| {
            let layout = layout_of(*read);
            solve::scratch_bytes::<C>(&layout, Shape::chunks::<C>(&layout, chunk_bytes).most_rows())
        };
        let loading = reads.iter().map(scratch).max().unwrap_or(0) * u64::from(material.total());
        let fixed = base_bytes() + needs.fixed + needs.per_chunk + loading;
        let mut estimate = Estimate { whole: fixed, least: fixed, fixed, after_crownings: 0 };
        for read in reads.iter().chain([&material]).copied().map(layout_of) {
            let (chunks, row_bytes) =
                (Shape::chunks::<C>(&read, chunk_bytes), Shape::row_bytes::<C>(&read));
            // Successive slices may lie in different strips of another table.
            let strips = slices.min(read.men_placements[read.major as usize]);
            let touched = match read.material {
                same if same == material => (4 * men).min(2 * (chunks.count() as u64 - 1)),
                crowned if crowned.total() == material.total() => strips + men.min(2),
                _ => strips + SLICES_AFTER_CAPTURES * men.max(1),
            };
            let bytes = Table::<C>::own_bytes(&read, chunk_bytes);
            let cells = 2 * (read.rows() * row_bytes + chunks.count() as u64 * PAGE_BYTES);
            if read.material != material && read.material.total() == material.total() {
                let strips = read.men_placements[read.major as usize];
                estimate.after_crownings +=
                    (cells / 2).min(strips * chunks.most_rows() * row_bytes);
            }
            estimate.whole += bytes + cells;
            estimate.least +=
                bytes + cells.min(touched * (chunks.most_rows() * row_bytes + PAGE_BYTES));
        }
        estimate
    }
}
