//! The positions of a material, with their results.

use damier_rules::{Material, Position, Side};
use rayon::prelude::*;

use crate::{Error, ProbeResult, Tablebases, Verdict, index::Layout, index::stored_material};

/// A thread looks through this many rows at a time, and so many such parts make a batch.
const PART_ROWS: u64 = 256;
const BATCH_PARTS: u64 = 32;

/// Which positions of a material to list. White is to move, and has the pieces named first.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    material: Material,
    verdict: Option<Verdict>,
    min_plies: Option<u16>,
    zugzwang: bool,
}

impl Listing {
    /// Every position, also those with a capture.
    pub fn of(material: Material) -> Listing {
        Listing { material, verdict: None, min_plies: None, zugzwang: false }
    }

    /// Only those with this result.
    #[must_use]
    pub fn result(self, verdict: Option<Verdict>) -> Listing {
        Listing { verdict, ..self }
    }

    /// Only wins and losses of at least this length.
    #[must_use]
    pub fn min_plies(self, min_plies: Option<u16>) -> Listing {
        Listing { min_plies, ..self }
    }

    /// Only those that are lost by whichever side is to move.
    #[must_use]
    pub fn zugzwang(self, zugzwang: bool) -> Listing {
        Listing { zugzwang, ..self }
    }

    /// The positions that `accepts` lets through too, in the order of the table.
    /// It works on rayon's threads.
    ///
    /// # Errors
    /// If the table is missing, or lacks the distances that are asked for. An item fails if a table
    /// that it needs is missing or damaged.
    pub fn positions<'a>(
        &'a self,
        tables: &'a Tablebases,
        accepts: &'a (dyn Fn(&Position) -> bool + Sync),
    ) -> Result<impl Iterator<Item = Result<(Position, ProbeResult), Error>> + 'a, Error> {
        if !tables.has(self.material) {
            return Err(Error::NoTable(self.material));
        }
        if self.min_plies.is_some() && !tables.has_distances(self.material) {
            return Err(Error::NoDistances(self.material));
        }
        let layout = tables.folder.layout(stored_material(self.material));
        let parts = layout.rows().div_ceil(PART_ROWS);
        Ok((0..parts).step_by(BATCH_PARTS as usize).flat_map(move |first| {
            let parts = (first..parts.min(first + BATCH_PARTS)).into_par_iter();
            let found = parts.map(|part| self.part(tables, &layout, part * PART_ROWS, accepts));
            found.collect::<Vec<_>>().into_iter().flatten()
        }))
    }

    fn part(
        &self,
        tables: &Tablebases,
        layout: &Layout,
        first_row: u64,
        accepts: &dyn Fn(&Position) -> bool,
    ) -> Vec<Result<(Position, ProbeResult), Error>> {
        let (mut rows, mut found) = (layout.rows_from(first_row), Vec::new());
        for _ in first_row..layout.rows().min(first_row + PART_ROWS) {
            let fixed = rows.advance();
            for lane in layout.distinct_lanes(&fixed) {
                let mut placement = layout.place(&fixed, lane);
                if layout.material != self.material {
                    placement = placement.flipped(layout.geometry);
                }
                let both = Side::BOTH.map(|turn| placement.position(turn, layout.geometry));
                if accepts(&both[0]) {
                    let wanted = self.wanted(tables, &both).transpose();
                    found.extend(wanted.map(|result| Ok((both[0], result?))));
                }
            }
        }
        found
    }

    /// White's result, if the placement is one to list.
    fn wanted(
        &self,
        tables: &Tablebases,
        [white, black]: &[Position; 2],
    ) -> Result<Option<ProbeResult>, Error> {
        let missing = |position| Error::NoTable(tables.lacking(position).unwrap_or(self.material));
        let verdict_of = |position| tables.result(position)?.ok_or_else(|| missing(position));
        let verdict = verdict_of(white)?;
        if self.verdict.is_some_and(|wanted| wanted != verdict)
            || self.zugzwang && (verdict != Verdict::Loss || verdict_of(black)? != Verdict::Loss)
        {
            return Ok(None);
        }
        let result = tables.probe(white)?.ok_or_else(|| missing(white))?;
        Ok((result.plies() >= self.min_plies).then_some(result))
    }
}
