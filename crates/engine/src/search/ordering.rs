//! Which moves to try first, and how little to spend on the others.

use damier_rules::{Move, Position};

use super::table::MoveEnds;

const CONTEXT_BITS: u32 = 15;
const LIMIT: i32 = 1 << 13;

/// How often moves have refuted others: by their ends, and by the pieces around where they land.
pub(super) struct History {
    by_ends: Box<[[i16; 4096]; 2]>,
    by_context: Box<[i16; 1 << CONTEXT_BITS]>,
}

impl Default for History {
    fn default() -> History {
        History { by_ends: Box::new([[0; 4096]; 2]), by_context: Box::new([0; 1 << CONTEXT_BITS]) }
    }
}

impl History {
    pub fn clear(&mut self) {
        self.by_ends.as_flattened_mut().fill(0);
        self.by_context.fill(0);
    }

    #[inline(always)]
    pub fn merit(&self, position: &Position, candidate: Move) -> i32 {
        let by_ends = self.by_ends[position.turn() as usize][MoveEnds::of(candidate).index()];
        i32::from(by_ends) + 2 * i32::from(self.by_context[context(position, candidate)])
    }

    /// Credits the move that proved best, and blames those that were tried before it.
    pub fn learn(&mut self, position: &Position, best: Move, earlier: &[Move], depth: i32) {
        let bonus = (200 * depth + 100).min(1600);
        self.adjust(position, best, bonus);
        for &failed in earlier {
            self.adjust(position, failed, -bonus);
        }
    }

    #[inline(always)]
    fn adjust(&mut self, position: &Position, adjusted: Move, bonus: i32) {
        let by_ends = &mut self.by_ends[position.turn() as usize][MoveEnds::of(adjusted).index()];
        for merit in [by_ends, &mut self.by_context[context(position, adjusted)]] {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / LIMIT) as i16;
        }
    }
}

/// A hash of a move and the twelve squares around its end, which tell a sacrifice from a safe step.
#[inline(always)]
fn context(position: &Position, candidate: Move) -> usize {
    const CENTRE: u32 = 14;
    const AROUND: u64 = 0b111 | 0b11 << 7 | 0b101 << 13 | 0b11 << 20 | 0b111 << 26;
    let shift = (candidate.to.bit() as u32).wrapping_sub(CENTRE);
    let own = position.own().0.rotate_right(shift) & AROUND;
    let opposing = position.opposing().0.rotate_right(shift) & AROUND;
    let ends = MoveEnds::of(candidate).index() as u64;
    let mixed = (own | opposing << 32).wrapping_add(ends.wrapping_mul(0xd1b5_4a32_d192_ed03));
    (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CONTEXT_BITS)) as usize
}

/// Brings the moves of a list to the front one at a time, since most nodes need only the first.
pub(super) struct Picker {
    /// The merits of the moves, in the list's order. Moves beyond these come as they are.
    merits: [i32; Picker::RANKED],
    remembered: bool,
}

impl Picker {
    const RANKED: usize = 32;
    const NO_MOVE: i32 = i32::MIN >> 5;

    /// Puts the transposition table's move first, if the list has it.
    #[inline(always)]
    pub fn new(moves: &mut [Move], remembered: MoveEnds) -> Picker {
        let found = match remembered {
            MoveEnds::NONE => None,
            _ => moves.iter().position(|&candidate| MoveEnds::of(candidate) == remembered),
        };
        if let Some(index) = found {
            moves.swap(0, index);
        }
        Picker { merits: [Picker::NO_MOVE; Picker::RANKED], remembered: found.is_some() }
    }

    /// Brings the most promising of `moves[index..]` to `index`, and gives its merit.
    #[inline(always)]
    pub fn pick(
        &mut self,
        moves: &mut [Move],
        index: usize,
        position: &Position,
        history: &History,
    ) -> i32 {
        let end = moves.len().min(Picker::RANKED);
        let first_ranked = usize::from(self.remembered);
        if index < first_ranked || index >= end || end == 1 {
            return 0;
        }
        if index == first_ranked {
            for (merit, &candidate) in self.merits[index..end].iter_mut().zip(&moves[index..end]) {
                *merit = history.merit(position, candidate) + gain(candidate);
            }
        }
        // Looking at every place takes a few vector instructions, and no branch on the length.
        let ranked = self.merits.iter().zip(0..).map(|(merit, at)| merit << 5 | at);
        let best = ranked.fold(i32::MIN, i32::max);
        let at = best as usize % Picker::RANKED;
        moves.swap(index, at);
        self.merits[at] = self.merits[index];
        self.merits[index] = Picker::NO_MOVE;
        best >> 5
    }
}

#[inline(always)]
fn gain(candidate: Move) -> i32 {
    let taken = if candidate.is_capture() { candidate.captured.len() as i32 } else { 0 };
    (taken + i32::from(candidate.crowns)) * LIMIT
}

/// By how many plies to shorten the first look at a move with `tried` others before it.
#[inline(always)]
pub(super) fn reduction(late: Move, tried: usize, merit: i32, depth: i32, is_open: bool) -> i32 {
    /// Sixteen times the natural logarithm.
    const LOG: [u8; 32] = [
        0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49,
        50, 51, 52, 52, 53, 53, 54, 54, 55,
    ];
    const PLY: i32 = 256;
    if depth < 2 || late.is_capture() || late.crowns || (is_open && tried < 3) {
        return 0;
    }
    let log = |n: usize| i32::from(LOG[n.min(LOG.len() - 1)]);
    let lateness = log(depth as usize) * log(tried + 1) * 85 / 100;
    let base = if is_open { -PLY / 2 } else { PLY / 2 };
    ((base + lateness - merit * 120 / LIMIT) / PLY).clamp(0, depth - 1)
}
