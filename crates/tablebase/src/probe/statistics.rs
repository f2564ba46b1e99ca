//! What each table holds, from its header.

use damier_rules::{Material, Position, Side};

use crate::format::TableFile;

/// The values of one material with White to move. Positions with a capture count too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The pieces.
    pub material: Material,
    /// The positions that White wins.
    pub wins: u64,
    /// The positions that neither side wins.
    pub draws: u64,
    /// The positions that White loses.
    pub losses: u64,
    /// The plies of the longest win, and a position that has it.
    pub longest_win: Option<(u16, Position)>,
    /// The plies of the longest loss.
    pub longest_loss: Option<u16>,
}

impl Statistics {
    /// Every position.
    pub fn positions(&self) -> u64 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// Black to move in a table is White to move in its mirror image.
    pub(crate) fn of(file: &TableFile, turn: Side) -> Statistics {
        let (layout, summary) = (&file.header.layout, file.header.summaries[turn as usize]);
        let longest_win = summary.longest_win.map(|win| {
            let placement = layout.place(&layout.rows_from(win.row).advance(), win.lane.into());
            let position = placement.position(turn, layout.geometry);
            (win.plies, if turn == Side::White { position } else { position.flipped() })
        });
        Statistics {
            material: if turn == Side::White { layout.material } else { layout.material.swapped() },
            wins: summary.wins,
            draws: summary.draws,
            losses: summary.losses,
            longest_win,
            longest_loss: summary.longest_loss,
        }
    }
}
