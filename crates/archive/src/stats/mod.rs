//! Tables of games, moves, names, players, ratings, openings, events, years and endings. All but the
//! first three are per variant.
//!
//! Each function fails as [`GameReader::scan`](crate::GameReader::scan) does.

mod counting;
mod crosstable;
mod endings;
mod games;
mod groups;
mod head_to_head;
mod moves;
mod names;
mod openings;
mod players;
mod ratings;
mod summary;

pub use crate::names::{Alias, Proposal};
pub use counting::{StatsOptions, Table};
pub use crosstable::{Crosstable, Standing, WIDEST_GRID, crosstables, write_crosstables};
pub use endings::{EndingRow, endings};
pub use games::{GameRow, games};
pub use groups::{EventRow, Group, YearRow, events, years};
pub use head_to_head::{PairRow, head_to_head};
pub use moves::{MoveRow, moves};
pub use names::names;
pub use openings::{OPENING_PLIES, OpeningRow, named_openings, openings};
pub use players::{PlayerRow, players};
pub use ratings::{Forecasts, RatingRow, Ratings, ratings};
pub use summary::{Detail, Summary, summaries};
