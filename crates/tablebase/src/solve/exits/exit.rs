//! A move that leaves the table: a capture or a crowning, as it is played in many rows at once.

use super::tile::{Piece, Region};
use crate::index::{Layout, Squares};

/// All but where the piece comes down.
#[derive(Clone, Copy)]
pub struct Exit {
    /// For each axis, the squares that the mover and its victims leave.
    pub cleared: [Squares; 3],
    /// A bit for each victim, set for a king, below a leading 1. The first victim's is the highest.
    pub victims: u32,
    /// The men among them, and the kings but the lane king.
    pub fixed_victims: [u8; 2],
    pub by_king: bool,
    pub ends_as_king: bool,
    /// Whether there is a lane king that neither captures nor is taken.
    pub lane_king_stays: bool,
    /// If a flying lane king captures, the direction in which its lanes lie from the first victim. In
    /// each row they end at the nearest piece.
    pub run_up: Option<u8>,
    /// Whether it must give way, in some rows, to a capture that goes on from it.
    pub may_go_on: bool,
}

/// Where the piece comes down, and in which positions it can.
#[derive(Clone, Copy)]
pub struct Landing {
    pub to: usize,
    pub region: Region,
    pub lanes: Squares,
}

impl Exit {
    /// One that has taken nothing yet.
    pub fn new(layout: &Layout, by_king: bool) -> Exit {
        Exit {
            cleared: [Squares::NONE; 3],
            victims: 1,
            fixed_victims: [0; 2],
            by_king,
            ends_as_king: by_king,
            lane_king_stays: layout.has_lane_king(),
            run_up: None,
            may_go_on: false,
        }
    }

    #[inline(always)]
    pub fn taking(mut self, piece: Piece, square: usize) -> Exit {
        self.cleared[piece.axis()] |= Squares::single(square);
        self.fixed_victims[usize::from(piece.is_king)] += 1;
        Exit { victims: self.victims << 1 | u32::from(piece.is_king), ..self }
    }

    #[inline(always)]
    pub fn taking_lane_king(self) -> Exit {
        Exit { victims: self.victims << 1 | 1, lane_king_stays: false, ..self }
    }

    #[inline(always)]
    pub fn pieces_taken(&self) -> u32 {
        (self.victims | 1).ilog2()
    }

    #[inline(always)]
    pub fn kings_taken(&self) -> u32 {
        self.victims.count_ones() - 1
    }

    #[inline(always)]
    pub fn crowns(&self) -> bool {
        self.ends_as_king && !self.by_king
    }
}
