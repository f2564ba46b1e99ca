//! One player's strengths, recurring errors and what to practise, as a page or a PDF.
//!
//! [`PlayerReport`] finds the facts and puts them into words, and both formats only lay those out.

mod accuracy;
mod advice;
mod causes;
mod endings;
mod games;
mod openings;
mod page;
mod pdf;
mod report;

pub use report::PlayerReport;
