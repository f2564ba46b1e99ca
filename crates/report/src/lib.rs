//! What people look at: diagrams, sentences, web pages and PDFs.
//!
//! ```
//! use damier_report::Diagram;
//! use damier_rules::{Position, Side, Variant};
//!
//! let position = Position::from_fen(Variant::Russian, "W:Wc3,Ke1:Bb6")?;
//! let diagram = Diagram::new(position).seen_by(Side::Black);
//! assert_eq!(diagram.to_string().lines().next(), Some("1     .     W     .     ."));
//! assert!(diagram.svg()?.contains("<title>White to move: W:Wc3,Ke1:Bb6</title>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Pages and pictures come from the templates in the crate's `assets` folder. Each page is one file
//! that needs no network.

pub mod check;
mod diagram;
mod error;
pub mod found;
mod page;
pub mod panel;
pub mod phrases;
pub mod player;
mod print;
pub mod probe;
pub mod review;
pub mod sheet;
pub mod stats;
mod template;
pub mod training;
pub mod words;

pub use diagram::Diagram;
pub use error::Error;
pub use print::document::Paper;
