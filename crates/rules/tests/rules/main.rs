//! The rules, through the crate's public interface.

mod crafted;
mod draws;
mod fen;
mod notation;
mod obvious;
mod perft;
mod random;
mod variants;

use damier_rules::{Position, Variant};

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}
