//! Writing a table so that it appears whole or not at all, and only once.

use std::{
    fs::{self, File, TryLockError},
    io::{BufWriter, Seek, SeekFrom, Write},
    path::PathBuf,
};

use damier_rules::Material;

use super::{
    Blocks, Folder, Header, Journal, Summary,
    directory::{Part, block_checksum},
};
use crate::{Error, version::Contents};

/// The sole right to build one table: a lock on its draft, which the system releases if the process
/// dies.
///
/// A draft is never deleted while its table is missing, only emptied. Otherwise one process could
/// hold a lock on the deleted draft, and another on a new one of the same name.
pub struct BuildLock {
    path: PathBuf,
    draft_path: PathBuf,
    draft: File,
}

impl BuildLock {
    /// Waits for any other process that builds the table, calling `before_waiting` first. Gives
    /// `None` if the table is finished by then, and otherwise its journal too.
    pub fn acquire(
        folder: &Folder,
        material: Material,
        contents: Contents,
        before_waiting: impl FnOnce(),
    ) -> Result<Option<(BuildLock, Journal)>, Error> {
        let path = folder.file(material, contents);
        let [draft_path, journal_path] = ["part", "slices"].map(|ending| match contents {
            Contents::Distances => path.with_extension(ending),
            Contents::Results => path.with_added_extension(ending),
        });
        let failed = Error::io(&draft_path);
        let draft = File::options().write(true).create(true).truncate(false).open(&draft_path);
        let draft = draft.map_err(&failed)?;
        match draft.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                before_waiting();
                draft.lock().map_err(&failed)?;
            }
            Err(TryLockError::Error(error)) => return Err(failed(error)),
        }
        if folder.has(material, contents) {
            // The draft has become the table, or else it is an empty one that was made too late.
            _ = fs::remove_file(&draft_path);
            return Ok(None);
        }
        draft.set_len(0).map_err(failed)?;
        let journal = Journal::open(journal_path, folder.layout(material), contents)?;
        Ok(Some((BuildLock { path, draft_path, draft }, journal)))
    }

    /// Makes the table from its complete journal, and gives the size of the file.
    pub fn publish(self, journal: &Journal) -> Result<u64, Error> {
        let bytes = self.write(journal).inspect_err(|_| {
            // Gives the space back. If that fails too, the next lock empties the draft.
            _ = self.draft.set_len(0);
        })?;
        fs::rename(&self.draft_path, &self.path).map_err(Error::io(&self.path))?;
        // What stays behind does no harm: readers ignore a journal, and prefer distances.
        _ = fs::remove_file(&journal.path);
        if journal.contents == Contents::Distances {
            _ = fs::remove_file(self.path.with_extension(Contents::Results.ending()));
        }
        Ok(bytes)
    }

    fn write(&self, journal: &Journal) -> Result<u64, Error> {
        let &Journal { layout, contents, mut summaries, .. } = journal;
        let sections = Part::of(contents)
            .iter()
            .flat_map(|&part| layout.stored_turns().iter().map(move |&turn| (part, turn)));
        let blocks = sections.flat_map(|(part, turn)| {
            (0..Header::blocks(&layout)).map(move |block| (part, turn, block))
        });
        let mut offset = Header::data_start(&layout, contents);
        let file_bytes = offset
            + blocks
                .clone()
                .map(|(part, turn, block)| journal.length(part, turn, block))
                .sum::<u64>();
        summaries[layout.stored_turns().len()..].fill(Summary::default());
        let (mut start, header_checksum) =
            Header { layout, version: journal.version(), file_bytes, summaries }.write();

        let (mut out, failed) =
            (BufWriter::with_capacity(1 << 18, &self.draft), Error::io(&self.path));
        out.seek(SeekFrom::Start(offset)).map_err(&failed)?;
        for (entry, (part, turn, block)) in (0..).zip(blocks) {
            let bytes = journal.bytes(part, turn, block)?;
            start.extend(offset.to_le_bytes());
            start.extend((bytes.len() as u32).to_le_bytes());
            start.extend(block_checksum(header_checksum, entry, offset, &bytes).to_le_bytes());
            out.write_all(&bytes).map_err(&failed)?;
            offset += bytes.len() as u64;
        }
        let finished = out.rewind().and_then(|()| out.write_all(&start)).and_then(|()| out.flush());
        finished.and_then(|()| self.draft.sync_all()).map(|()| file_bytes).map_err(failed)
    }
}
