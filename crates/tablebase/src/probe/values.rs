//! A block of distances, made ready for look-ups.

use damier_rules::Side;

use crate::{
    Error, Value,
    format::{Blocks, Header, Results, TableFile},
    index::Squares,
};

/// The values of the quiet positions of one block.
pub struct Values {
    results: Results,
    /// For each row, the lanes that have a distance, and how many distances come before them.
    rows: Vec<(Squares, usize)>,
    half_plies: Vec<u16>,
}

impl Values {
    pub fn decode(file: &TableFile, turn: Side, block: u64) -> Result<Values, Error> {
        let layout = &file.header.layout;
        let (results, half_plies) = (file.results(turn, block)?, file.distances(turn, block)?);
        let range = Header::rows_of(layout, block);
        let mut placements = layout.rows_from(range.start);
        let mut count = 0;
        let index_row = |row| {
            let (fixed, [wins, losses]) = (placements.advance(), results.row(row));
            let decided = wins | losses;
            let listed =
                if decided.any() { layout.stored_lanes(&fixed, turn) & decided } else { decided };
            count += listed.len();
            (listed, count - listed.len())
        };
        let rows = (0..range.count()).map(index_row).collect();
        if count != half_plies.len() {
            return Err(file.mismatched(turn, block));
        }
        Ok(Values { results, rows, half_plies })
    }

    /// The value of a quiet position. Rows count from the start of the block.
    pub fn value(&self, row: usize, lane: usize) -> Value {
        let (listed, before) = self.rows[row];
        if !listed.contains(lane) {
            return Value::Draw;
        }
        let plies = 2 * self.half_plies[before + (listed & Squares::below(lane)).len()];
        let [wins, _] = self.results.row(row);
        if wins.contains(lane) { Value::Win(plies + 1) } else { Value::Loss(plies) }
    }
}
