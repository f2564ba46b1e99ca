//! A draughts engine: search, a learned evaluation, game review, matches and the Hub protocol.
//!
//! ```
//! use damier_engine::{Engine, Limits};
//! use damier_rules::{Game, Position, Variant};
//!
//! // White gives a man and takes two.
//! let position = Position::from_fen(Variant::Brazilian, "W:We3,f2,g1:Bc5,g5,h8")?;
//! let mut engine = Engine::new(Variant::Brazilian);
//! let analysis = engine.search(&Game::new(position), &Limits::default().nodes(20_000))?;
//! let best = analysis.best().expect("White has a move");
//! assert_eq!(position.line_name(&best.moves[..3]), "e3-f4 g5xe3 f2xb6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
pub mod arena;
mod bench;
mod container;
mod engine;
mod error;
mod evaluation;
pub mod hub;
pub mod learn;
mod limits;
mod memory;
mod opening;
pub mod opponent;
pub mod review;
mod score;
mod search;

pub use analysis::{Analysis, Line};
pub use bench::Bench;
pub use engine::Engine;
pub use error::SearchError;
pub use evaluation::{Evaluation, Phase, WeightsError};
pub use limits::Limits;
pub use opening::Openings;
pub use score::Score;
pub use search::{BadParameter, Parameter, Parameters};
