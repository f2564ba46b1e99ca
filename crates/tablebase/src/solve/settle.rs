//! Repeating the sweeps of a slice until nothing changes.
//!
//! Black replies in a plane as soon as White has moved there, and passes run up and down by turns. So
//! a result spreads many plies in one pass.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use damier_rules::Side;

use super::{Cpu, Lanes, parallel::for_each_part, sweep::Sweep};

/// A pass that threads share has so many steps, each in parts of about so many rows.
const SHARED_STEPS: usize = 32;
const PART_ROWS: usize = 4096;

/// The sweeps and the cells are White's and Black's.
pub fn alone<L: Lanes, const ROWS: usize>(
    [by_white, by_black]: &[Sweep<L, ROWS>; 2],
    [white, black]: [&mut [L::Cell]; 2],
) {
    let slice = &by_white.slice;
    let length = slice.plane_rows() * L::STRIDE;
    slice.lanes.cpu().accelerate(
        #[inline(always)]
        || {
            until_settled(
                slice.planes(),
                #[inline(always)]
                |plane, is_first_pass| {
                    let (planes, start) = (plane..plane + 1, plane * length);
                    let has_moved =
                        by_white.run(Side::White, planes.clone(), &mut white[start..], black);
                    (has_moved || is_first_pass)
                        && by_black.run(Side::Black, planes, &mut black[start..], white)
                },
            );
        },
    );
}

/// The same on every thread, many planes at a time.
pub fn shared<L: Lanes, const ROWS: usize>(
    [by_white, by_black]: &[Sweep<L, ROWS>; 2],
    [white, black]: [&mut [L::Cell]; 2],
) {
    let planes = by_white.slice.planes();
    let at_once = planes.div_ceil(SHARED_STEPS);
    until_settled(planes.div_ceil(at_once), |step, _| {
        let planes = step * at_once..planes.min((step + 1) * at_once);
        share(by_white, Side::White, planes.clone(), white, black);
        share(by_black, Side::Black, planes, black, white)
    });
}

/// `take` makes a step of a pass, and says whether it changed one of Black's values.
#[inline(always)]
fn until_settled(steps: usize, mut take: impl FnMut(usize, bool) -> bool) {
    for pass in 0.. {
        let mut changed = false;
        for step in 0..steps {
            changed |= take(if pass % 2 == 0 { step } else { steps - 1 - step }, pass == 0);
        }
        if !changed {
            return;
        }
    }
}

/// [`Sweep::run`] on every thread.
fn share<L: Lanes, const ROWS: usize>(
    sweep: &Sweep<L, ROWS>,
    turn: Side,
    planes: Range<usize>,
    cells: &mut [L::Cell],
    replies: &[L::Cell],
) -> bool {
    let (length, changed) = (sweep.slice.plane_rows() * L::STRIDE, AtomicBool::new(false));
    let each = PART_ROWS.div_ceil(sweep.slice.plane_rows());
    for_each_part(
        cells[planes.start * length..planes.end * length].chunks_mut(each * length),
        |part, cells| {
            let first = planes.start + part * each;
            let run = sweep.slice.lanes.cpu().accelerate(
                #[inline(always)]
                || sweep.run(turn, first..first + cells.len() / length, cells, replies),
            );
            changed.fetch_or(run, Relaxed);
        },
    );
    changed.into_inner()
}
