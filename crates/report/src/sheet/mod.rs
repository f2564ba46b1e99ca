//! Worksheets: a PDF to print, or a page to solve on.
//!
//! ```
//! use damier_language::Language;
//! use damier_report::sheet::{PdfOptions, Sheet};
//! use damier_rules::Variant;
//!
//! let puzzles = damier_puzzles::starter_set(Variant::Russian)[..2].to_vec();
//! let pdf = Sheet::new(puzzles, Language::Dutch).pdf(&PdfOptions::default())?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), damier_report::Error>(())
//! ```

mod answers;
mod contents;
mod page;
mod pdf;

pub use contents::Sheet;
pub use pdf::{Grid, PdfOptions};
