//! Checking random positions against their successors, by ordinary probes.

use damier_rules::Material;
use fastrand::Rng;
use rayon::prelude::*;

use super::{Verified, judge, sound};
use crate::{
    Error, ProbeResult, Progress, Step, Tablebases, Value, consistency::WrongValue, format::Folder,
    index::Layout,
};

pub fn check(
    folder: &Folder,
    size: u64,
    wanted: &[Material],
    tables: &mut [Verified],
    report: &(dyn Fn(Progress) + Sync),
) -> Result<(), Error> {
    let sound: Vec<_> = sound(tables).collect();
    let probed = Tablebases::of(folder.clone(), sound.clone())?;
    let steps: Vec<_> = sound
        .iter()
        .filter(|it| wanted.contains(it))
        .map(|&it| Step::new::<u8>(folder.variant, it))
        .collect();
    report(Progress::Planned(size.saturating_mul(steps.len() as u64)));
    for step in &steps {
        judge(step, tables, report, || {
            let file = folder.open(step.material)?;
            let check =
                |seed| check_one(&probed, &file.header.layout, Rng::with_seed(seed)).transpose();
            let wrong = (0..size).into_par_iter().find_map_first(check).transpose()?;
            report(Progress::Advanced(size));
            wrong.map_or(Ok(()), |wrong| Err(Error::damaged(&file.path, wrong.fault())))
        })?;
    }
    Ok(())
}

/// Positions with a capture are not stored, so it takes one without.
fn check_one(
    tables: &Tablebases,
    layout: &Layout,
    mut random: Rng,
) -> Result<Option<WrongValue>, Error> {
    let position = loop {
        let (fixed, lane) = (
            layout.rows_from(random.u64(..layout.rows())).advance(),
            random.usize(..layout.width()),
        );
        let turn = layout.stored_turns()[random.usize(..layout.stored_turns().len())];
        if layout.distinct_lanes(&fixed).contains(lane) {
            let position = layout.place(&fixed, lane).position(turn, layout.geometry);
            if !position.can_capture() {
                break position;
            }
        }
    };
    let Some((stored, moves)) = tables.probe(&position)?.zip(tables.probe_moves(&position)?) else {
        return Ok(None);
    };
    let expected = moves.first().map_or(ProbeResult::from(Value::Loss(0)), |&(_, best)| best);
    let lacks_distances =
        stored.value().is_none() || moves.iter().any(|(_, it)| it.value().is_none());
    let agrees =
        if lacks_distances { stored.verdict() == expected.verdict() } else { stored == expected };
    Ok((!agrees).then_some(WrongValue { position, stored, expected }))
}
