//! The rules of ten draughts variants: boards, positions, moves, draws, FEN and move notation.
//!
//! ```
//! use damier_rules::{Position, Variant};
//!
//! let position = Position::from_fen(Variant::International, "W:W28,45:B23,6")?;
//! let error = position.parse_move("45-40").unwrap_err();
//! assert_eq!(error.to_string(), "a capture is compulsory: 28x19");
//!
//! let capture = position.parse_move("28x19")?;
//! assert_eq!(position.play(capture).to_string(), "B:W19,45:B6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Position`] chooses its variant's code on every call. A hot loop chooses once, with
//! [`with_rules!`], and calls the functions of [`generate`].

mod board;
mod draw;
mod ending;
mod excerpt;
mod fen;
mod game;
pub mod generate;
mod illegal;
mod material;
mod move_name;
mod moves;
mod numbering;
mod perft;
mod piece;
mod position;
mod resolve;
mod rule_set;
mod square;
pub mod tables;
mod variant;

pub use board::{Board, Direction};
pub use draw::{Draw, DrawClock, DrawRules};
pub use ending::Ending;
// Shared with damier-pdn, and no part of the interface.
#[doc(hidden)]
pub use excerpt::excerpt;
pub use fen::{FenError, Setup};
pub use game::{Game, Outcome};
pub use illegal::IllegalMove;
pub use material::{Material, MaterialError};
pub use move_name::{MoveName, RouteStyle};
pub use moves::{Jump, Move, MoveList, Route};
pub use numbering::{Notation, SquareName};
pub use perft::perft;
pub use piece::{Piece, Role, Side};
pub use position::Position;
pub use resolve::MoveError;
pub use rule_set::{FarRow, Priority, RuleSet, Rules};
pub use square::{Square, SquareSet, Squares};
pub use variant::{UnknownVariant, Variant};
