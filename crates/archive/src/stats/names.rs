//! Spellings that seem to be one player.

use crate::{
    Error, GameReader, ReadSummary,
    names::{Careers, Proposal, Sighting},
};

/// Looks at the names of all games, sound or not.
pub fn names(reader: &GameReader) -> Result<(Proposal, ReadSummary), Error> {
    let mut careers = Careers::default();
    let read = reader.scan_all(
        |found| Sighting::of(&found.game),
        |_, sighting| {
            careers.add(sighting);
            Ok::<_, Error>(())
        },
    )?;
    Ok((Proposal::of(careers), read))
}
