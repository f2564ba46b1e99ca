//! Drawing PDFs, in greys that survive a photocopier.

pub mod canvas;
pub mod diagram;
pub mod document;
