//! Giving every position of a material its place in a table.

mod chunks;
pub mod combination;
pub mod geometry;
mod layout;
mod placement;
mod quiet;
mod squares;

pub use chunks::Chunks;
pub use geometry::Geometry;
pub use layout::{Layout, MAX_PIECES, stored_material};
pub use placement::Placement;
pub use squares::Squares;
