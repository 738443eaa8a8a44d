//! One record's sectors, and the order of writes that keeps it whole.
//!
//! A save goes in pieces to the bank that holds neither the latest nor the previous copy. When
//! the pieces have been read back, a [`Commit`] names that bank as the latest. The commit is then
//! repeated in a ring of its own. Without that spare, a damaged commit would look just like one
//! that a power cut had interrupted, and the player would lose a save without being told.

use core::ops::Range;

use brinebound_core::save::{Age, ReadError, is_intact};
use crc::{CRC_32_ISCSI, Crc};
use embedded_storage::nor_flash::NorFlash;

use crate::commit::{Commit, Edition};
use crate::layout::{COMMIT_KEY, MAX_PIECES, PIECE_BYTES, SPARE_BYTES, piece_key};
use crate::ring::{Ring, Scratch, Trouble};

/// Not the CRC-32 that a record ends in: over a whole record, that one is always the same.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);

/// Each try writes to fresh cells, so another may get past worn ones.
const TRIES: usize = 3;

/// The commit, and the pieces of two copies.
const KEYS_IN_USE: usize = 1 + 2 * MAX_PIECES;

pub(crate) struct Shelf {
    main: Ring<KEYS_IN_USE>,
    spare: Ring<1>,
}

/// A shelf, with what it takes to reach it.
pub(crate) struct OpenShelf<'a, F> {
    shelf: &'a mut Shelf,
    flash: &'a mut F,
    scratch: &'a mut Scratch,
}

impl Shelf {
    pub(crate) fn new(range: Range<u32>) -> Self {
        let split = range.end - SPARE_BYTES;
        Self {
            main: Ring::new(range.start..split),
            spare: Ring::new(split..range.end),
        }
    }

    pub(crate) fn open<'a, F>(
        &'a mut self,
        flash: &'a mut F,
        scratch: &'a mut Scratch,
    ) -> OpenShelf<'a, F> {
        OpenShelf {
            shelf: self,
            flash,
            scratch,
        }
    }
}

impl From<Trouble> for ReadError {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Device => Self::Unreadable,
            Trouble::Broken | Trouble::Mismatch => Self::Damaged,
        }
    }
}

impl<F: NorFlash> OpenShelf<'_, F> {
    pub(crate) fn read(&mut self, age: Age, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let edition = match (self.commit()?, age) {
            (Some(commit), Age::Latest) => commit.latest,
            (Some(commit), Age::Previous) => commit.previous.ok_or(ReadError::Empty)?,
            (None, _) if self.was_saved_to()? => return Err(ReadError::Damaged),
            (None, _) => return Err(ReadError::Empty),
        };
        let room = buffer.get_mut(..edition.length.into());
        let room = room.ok_or(ReadError::Unreadable)?;
        self.gather(edition, |start, piece| {
            room[start..][..piece.len()].copy_from_slice(piece);
        })?;
        Ok(room.len())
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<(), Trouble> {
        let old = self.commit()?;
        let commit = Commit {
            generation: old.map_or(0, |old| old.generation.saturating_add(1)),
            latest: Edition {
                bank: old.map_or(0, |old| old.free_bank()),
                intact: is_intact(bytes),
                length: bytes.len() as u16,
                checksum: CRC.checksum(bytes),
            },
            previous: match old {
                Some(old) if old.latest.intact && self.is_whole(old.latest)? => Some(old.latest),
                _ => old.and_then(|old| old.previous),
            },
        };
        // With no commit, all that can be here is a first save that was cut short, or litter.
        if old.is_none() {
            self.shelf.spare.wipe(self.flash)?;
            self.shelf.main.wipe(self.flash)?;
        }
        for _ in 0..TRIES {
            match self.store(bytes, commit) {
                Ok(()) => {
                    // The save is made. A spare that fails leaves it only less well guarded.
                    _ = self.store_spare(commit);
                    return Ok(());
                }
                Err(Trouble::Device) => return Err(Trouble::Device),
                Err(_) if self.holds_a_copy(old)? => self.shelf.main.prune(self.flash)?,
                Err(_) => self.shelf.main.wipe(self.flash)?,
            }
        }
        Err(Trouble::Broken)
    }

    /// Nothing goes in the spare ring until a first save is complete. Another program may have
    /// left data there, as MicroPython's file system does, but it will not have our markers.
    fn was_saved_to(&mut self) -> Result<bool, Trouble> {
        let Shelf { main, spare } = &*self.shelf;
        let marked = main.is_marked(self.flash)? || spare.is_marked(self.flash)?;
        Ok(marked && !spare.is_blank(self.flash)?)
    }

    /// The newer of the commit and its spare.
    fn commit(&mut self) -> Result<Option<Commit>, Trouble> {
        let main = self.shelf.main.fetch(self.flash, self.scratch, COMMIT_KEY);
        let spare = self.shelf.spare.fetch(self.flash, self.scratch, COMMIT_KEY);
        let found = [unless_lost(spare)?, unless_lost(main)?];
        let commits = found.into_iter().flatten().flatten();
        Ok(commits.max_by_key(|commit: &Commit| commit.generation))
    }

    /// Hands over each piece of a copy with its offset, and then checks the whole.
    fn gather(
        &mut self,
        edition: Edition,
        mut take: impl FnMut(usize, &[u8]),
    ) -> Result<(), Trouble> {
        let (length, mut digest) = (usize::from(edition.length), CRC.digest());
        for (index, start) in (0..length).step_by(PIECE_BYTES).enumerate() {
            let key = piece_key(edition.bank, index);
            let piece: Option<&[u8]> = self.shelf.main.fetch(self.flash, self.scratch, key)?;
            let piece = piece.filter(|piece| piece.len() == PIECE_BYTES.min(length - start));
            let piece = piece.ok_or(Trouble::Mismatch)?;
            digest.update(piece);
            take(start, piece);
        }
        require(digest.finalize() == edition.checksum)
    }

    fn is_whole(&mut self, edition: Edition) -> Result<bool, Trouble> {
        Ok(unless_lost(self.gather(edition, |_, _| {}))?.is_some())
    }

    fn holds_a_copy(&mut self, commit: Option<Commit>) -> Result<bool, Trouble> {
        let editions = commit.map(|commit| [Some(commit.latest), commit.previous]);
        let mut editions = editions.into_iter().flatten().flatten();
        editions.try_fold(false, |found, edition| Ok(found || self.is_whole(edition)?))
    }

    fn store(&mut self, bytes: &[u8], commit: Commit) -> Result<(), Trouble> {
        for (index, piece) in bytes.chunks(PIECE_BYTES).enumerate() {
            let key = piece_key(commit.latest.bank, index);
            self.shelf
                .main
                .store(self.flash, self.scratch, key, &piece)?;
        }
        require(self.is_whole(commit.latest)?)?;
        store_commit(&mut self.shelf.main, self.flash, self.scratch, commit)?;
        // Making room for the commit may have set off a repair.
        require(self.is_whole(commit.latest)?)
    }

    fn store_spare(&mut self, commit: Commit) -> Result<(), Trouble> {
        let spare = &mut self.shelf.spare;
        if unless_lost(store_commit(spare, self.flash, self.scratch, commit))?.is_none() {
            spare.wipe(self.flash)?;
            store_commit(spare, self.flash, self.scratch, commit)?;
        }
        Ok(())
    }
}

fn store_commit<const KEYS: usize>(
    ring: &mut Ring<KEYS>,
    flash: &mut impl NorFlash,
    scratch: &mut Scratch,
    commit: Commit,
) -> Result<(), Trouble> {
    ring.store(flash, scratch, COMMIT_KEY, &commit)?;
    require(ring.fetch(flash, scratch, COMMIT_KEY)? == Some(commit))
}

fn require(matches: bool) -> Result<(), Trouble> {
    matches.then_some(()).ok_or(Trouble::Mismatch)
}

/// Turns lost data into `None`, and leaves only the chip's own failures as errors.
fn unless_lost<T>(result: Result<T, Trouble>) -> Result<Option<T>, Trouble> {
    match result {
        Err(Trouble::Device) => Err(Trouble::Device),
        other => Ok(other.ok()),
    }
}
