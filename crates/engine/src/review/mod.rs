//! Judging the moves of a game.
//!
//! ```
//! use damier_engine::review::{Judgement, Review};
//! use damier_engine::{Engine, Limits};
//! use damier_rules::{Game, Position, Variant};
//!
//! let mut game = Game::new(Position::start(Variant::International));
//! for name in ["32-28", "18-23", "37-32"] {
//!     game.play(game.position().parse_move(name)?);
//! }
//! let mut engine = Engine::new(Variant::International);
//! let review = Review::by_engine(&game, &mut engine, &Limits::default().nodes(20_000))?;
//! let last = &review.steps()[2];
//! assert_eq!(last.judgement(), Some(Judgement::Blunder));
//! println!("{}", last.sentence().expect("an error is explained"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Reviewer`] does the same for the games of a batch, on any number of threads. It can spend its
//! nodes where the verdict is in doubt ([`Preset`]), use another engine, and keep a [`Cache`].

mod appraisal;
mod book;
mod cache;
mod cause;
mod children;
mod choices;
mod course;
mod doubt;
mod effort;
mod error;
mod explanation;
mod follow_up;
mod game;
mod judgement;
mod key;
mod line;
mod query;
mod recording;
mod reviewer;
mod searcher;
mod step;
mod tactics;
mod tally;
#[cfg(test)]
mod tests;
mod walk;

pub use book::Book;
pub use cache::Cache;
pub use children::compare_children;
pub use choices::{Choice, weigh_move, weigh_moves};
pub use effort::{Effort, Preset};
pub use error::ReviewError;
pub use explanation::{Explanation, Reason};
pub use game::Review;
pub use judgement::Judgement;
pub use reviewer::{Reviewed, Reviewer};
pub use step::Step;
pub use tally::Tally;
