//! A folder that keeps the searches of each game in a file of its own.
//!
//! A file is written under another name and then renamed, so processes need no lock.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::SystemTime,
};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{key::Key, recording::Recorded};

/// The kind of file, then the version of the format.
const HEADER: &[u8; 10] = b"damier-s\x02\x00";
const ENDING: &str = ".searches";
const LARGEST_FILE: u64 = 64 << 20;
/// What a file takes on most disks, at the least.
const BLOCK: u64 = 4096;

/// The searches of games that were reviewed before. Whatever goes wrong with it costs only time.
///
/// It is brought down to its size from time to time, and when it is dropped.
#[derive(Debug)]
pub struct Cache {
    folder: PathBuf,
    most_bytes: u64,
    /// What has been written since the folder was last brought down to size.
    written: AtomicU64,
    failure: OnceLock<io::Error>,
}

impl Cache {
    /// The size unless another is chosen.
    pub const DEFAULT_BYTES: u64 = 1_000_000_000;

    /// A cache that keeps at most so many bytes, of the games used last. The folder is made when
    /// there is something to keep, and other files in it are left alone.
    pub fn new(folder: impl Into<PathBuf>, most_bytes: u64) -> Cache {
        Cache {
            folder: folder.into(),
            most_bytes,
            written: AtomicU64::new(0),
            failure: OnceLock::new(),
        }
    }

    /// Where it is.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The first reason why a game could not be kept, if any.
    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.get()
    }

    pub(super) fn get(&self, key: Key) -> Option<Vec<Recorded>> {
        let (file, mut bytes) = (File::open(self.path(key)).ok()?, Vec::new());
        (&file).take(LARGEST_FILE).read_to_end(&mut bytes).ok()?;
        let (body, checksum) = bytes.strip_prefix(HEADER)?.split_last_chunk()?;
        if *checksum != checksum_of(key, body) && !cfg!(fuzzing) {
            return None;
        }
        // A folder that cannot be written is not trimmed either.
        let _ = file.set_modified(SystemTime::now());
        postcard::from_bytes(body).ok()
    }

    pub(super) fn put(&self, key: Key, searches: &[Recorded]) {
        match self.write(key, searches) {
            Ok(bytes) if self.written.fetch_add(bytes, Relaxed) > self.most_bytes / 16 => {
                self.trim()
            }
            Ok(_) => {}
            Err(error) => drop(self.failure.set(error)),
        }
    }

    fn write(&self, key: Key, searches: &[Recorded]) -> io::Result<u64> {
        let body = postcard::to_allocvec(searches).map_err(io::Error::other)?;
        let bytes = [HEADER, &body[..], &checksum_of(key, &body)].concat();
        fs::create_dir_all(&self.folder)?;
        // What a killed process leaves has the same ending, and is trimmed like the rest.
        let mut draft = tempfile::Builder::new()
            .prefix(&format!("{:032x}-", key.0))
            .suffix(ENDING)
            .make_in(&self.folder, |path| File::create_new(path))?;
        draft.write_all(&bytes)?;
        draft.persist(self.path(key))?;
        Ok((bytes.len() as u64).next_multiple_of(BLOCK))
    }

    fn path(&self, key: Key) -> PathBuf {
        self.folder.join(format!("{:032x}{ENDING}", key.0))
    }

    /// Removes the files that were used longest ago. Another process may be doing the same.
    fn trim(&self) {
        self.written.store(0, Relaxed);
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let own = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_own_name));
        let described = own.filter_map(|entry| {
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len(), entry.path()))
        });
        let (mut files, mut total) = (described.collect::<Vec<_>>(), 0);
        files.sort_unstable();
        for (_, bytes, path) in files.into_iter().rev() {
            total += bytes.max(1).next_multiple_of(BLOCK);
            if total > self.most_bytes {
                let _ = fs::remove_file(path);
            }
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if *self.written.get_mut() > 0 {
            self.trim();
        }
    }
}

fn is_own_name(name: &str) -> bool {
    name.ends_with(ENDING) && name.bytes().take_while(u8::is_ascii_hexdigit).count() == 32
}

/// It covers the key, so that a file under another game's name counts as damaged.
fn checksum_of(key: Key, body: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(body, key.0 as u64).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One search of depth 9 and 300 nodes, with a line of three moves that scores −2.
    const VERSION_1: &[u8] =
        b"damier-s\x01\x00\x01\x07\x09\xac\x02\x01\x03\x00\x03\x04\x00\x02\xd1\x16\xfe\xdc\xa0\xf2\xfc\x5f";

    /// The same, which says too that no rule draws the line.
    const VERSION_2: &[u8] =
        b"damier-s\x02\x00\x01\x07\x09\xac\x02\x01\x03\x00\x00\x03\x04\x00\x02\x70\xc8\x59\x50\x53\x68\xc1\x20";

    #[test]
    fn a_file_is_read_and_written_alike_and_any_damage_is_a_miss() {
        let (folder, key) = (tempfile::tempdir().unwrap(), Key(1));
        let cache = Cache::new(folder.path(), Cache::DEFAULT_BYTES);
        fs::write(cache.path(key), VERSION_2).unwrap();
        cache.put(key, &cache.get(key).unwrap());
        assert_eq!(fs::read(cache.path(key)).unwrap(), VERSION_2);
        for place in 0..VERSION_2.len() {
            let mut changed = VERSION_2.to_vec();
            changed[place] ^= 2;
            for damaged in [&changed[..], &VERSION_2[..place]] {
                fs::write(cache.path(key), damaged).unwrap();
                assert!(cache.get(key).is_none(), "{damaged:?}");
            }
        }
        fs::write(cache.path(Key(2)), VERSION_2).unwrap();
        assert!(cache.get(Key(2)).is_none(), "it belongs to another game");
        fs::write(cache.path(key), VERSION_1).unwrap();
        assert!(cache.get(key).is_none(), "its searches ignored the draw rules");
    }

    #[test]
    fn the_games_used_longest_ago_go_first_and_other_files_stay() {
        let folder = tempfile::tempdir().unwrap();
        let notes = folder.path().join("my.searches");
        fs::write(&notes, [0; 20_000]).unwrap();
        let cache = Cache::new(folder.path(), 3 * BLOCK);
        for age in 1..=3 {
            cache.put(Key(age), &[]);
            let file = File::options().write(true).open(cache.path(Key(age))).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(age as u64))
                .unwrap();
        }
        assert!(cache.get(Key(1)).is_some());
        cache.put(Key(4), &[]);
        assert_eq!(
            [1, 2, 3, 4].map(|key| cache.get(Key(key)).is_some()),
            [true, false, true, true]
        );
        assert!(notes.exists());
    }
}
