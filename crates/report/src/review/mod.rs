//! Reviewed games for people and scripts: annotated PDN, a web page, rows and tables.
//!
//! ```
//! use damier_engine::{Engine, Limits, review::Review};
//! use damier_report::review::{ReviewedGame, annotate};
//! use damier_rules::DrawRules;
//!
//! let text = "[GameType \"20\"] 1. 32-28 18-23 2. 37-32 *";
//! let game = damier_pdn::read(text, &Default::default()).next().unwrap().into_game().unwrap();
//! let moves = &game.line.segments(usize::MAX, DrawRules::official(game.variant()))[0];
//! let mut engine = Engine::new(game.variant());
//! let review = Review::by_engine(moves, &mut engine, &Limits::default().nodes(50_000))?;
//!
//! let annotated = annotate(&ReviewedGame::new("club.pdn", 1, game, review), "a quick look", 1, Default::default());
//! assert!(annotated.to_string().contains("37-32??"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotate;
mod book;
mod earlier;
mod game;
mod page;
mod page_data;
mod players;
mod rows;
mod summary;
mod totals;
mod writer;

pub use annotate::{PdnWriter, annotate};
pub use book::read_book;
pub use game::ReviewedGame;
pub use page::PageWriter;
pub use players::{PlayerRecord, Players};
pub use rows::{RowUnit, RowsWriter};
pub use summary::SummaryWriter;
pub use totals::{Totals, method};
pub use writer::ReviewWriter;
