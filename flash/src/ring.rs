//! A ring of sectors that holds items by key, and wears evenly.

use core::ops::Range;

use embassy_futures::block_on;
use embedded_storage::nor_flash::NorFlash;
use sequential_storage::cache::key_pointers::ArrayKeyPointers;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage, Value};

use crate::layout::SECTOR;
use crate::sectors::{Sectors, State};

/// Room for the largest item that a sector's header could claim to hold.
pub(crate) type Scratch = [u8; SECTOR as usize];

/// Remembers where the last `KEYS` items were found, since a search checksums all that it passes.
type Index<const KEYS: usize> = Cache<Uncached, Uncached, ArrayKeyPointers<u8, KEYS>, u8>;
type Map<'a, F, const KEYS: usize> = MapStorage<u8, Sectors<'a, F>, Index<KEYS>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// The chip refused a read, a write or an erase.
    Device,
    /// The ring is in a state that cannot be repaired.
    Broken,
    /// An item is missing, or is not the one that was stored.
    Mismatch,
}

impl<E> From<sequential_storage::Error<E>> for Trouble {
    fn from(error: sequential_storage::Error<E>) -> Self {
        match error {
            sequential_storage::Error::Storage { .. } => Self::Device,
            _ => Self::Broken,
        }
    }
}

pub(crate) struct Ring<const KEYS: usize> {
    range: Range<u32>,
    index: Option<Index<KEYS>>,
}

impl<const KEYS: usize> Ring<KEYS> {
    pub(crate) fn new(range: Range<u32>) -> Self {
        Self { range, index: None }
    }

    /// The newest whole item with this key.
    pub(crate) fn fetch<'a, V: Value<'a>>(
        &mut self,
        flash: &mut impl NorFlash,
        scratch: &'a mut Scratch,
        key: u8,
    ) -> Result<Option<V>, Trouble> {
        Ok(self.with_map(flash, |map| block_on(map.fetch_item(scratch, &key)))?)
    }

    pub(crate) fn store<'a>(
        &mut self,
        flash: &mut impl NorFlash,
        scratch: &mut Scratch,
        key: u8,
        value: &impl Value<'a>,
    ) -> Result<(), Trouble> {
        let stored = self.with_map(flash, |map| block_on(map.store_item(scratch, &key, value)));
        // The next fetch then finds only what it would find after a restart.
        self.index = None;
        Ok(stored?)
    }

    pub(crate) fn is_blank(&self, flash: &mut impl NorFlash) -> Result<bool, Trouble> {
        self.sectors().try_fold(true, |blank, sector| {
            Ok(blank && Sectors(flash).is_blank(sector).or(Err(Trouble::Device))?)
        })
    }

    /// Whether any sector is marked as being in use.
    pub(crate) fn is_marked(&self, flash: &mut impl NorFlash) -> Result<bool, Trouble> {
        self.sectors().try_fold(false, |marked, sector| {
            Ok(marked || Sectors(flash).state(sector).or(Err(Trouble::Device))? != State::Unused)
        })
    }

    pub(crate) fn wipe(&mut self, flash: &mut impl NorFlash) -> Result<(), Trouble> {
        self.index = None;
        self.sectors()
            .try_for_each(|sector| Sectors(flash).clear(sector))
            .or(Err(Trouble::Device))
    }

    /// Erases the sectors that a search cannot reach, because damage has left a gap before them.
    /// They hold nothing that can be read, but they stop the ring from turning.
    pub(crate) fn prune(&mut self, flash: &mut impl NorFlash) -> Result<(), Trouble> {
        self.index = None;
        let mut flash = Sectors(flash);
        let newest_first = (self.sectors().rev().chain(self.sectors().rev()))
            .map(|sector| (sector, flash.state(sector).ok()));
        let gap = newest_first
            .skip_while(|&(_, state)| state != Some(State::Filling))
            .find(|&(_, state)| state == Some(State::Unused));
        let Some((gap, _)) = gap else { return Ok(()) };
        let from_gap = self.sectors().rev().filter(|&sector| sector < gap);
        for sector in from_gap.chain(self.sectors().rev()) {
            match flash.state(sector).or(Err(Trouble::Device))? {
                State::Filling => break,
                State::Full => flash.clear(sector).or(Err(Trouble::Device))?,
                State::Unused => {}
            }
        }
        Ok(())
    }

    fn sectors(&self) -> impl DoubleEndedIterator<Item = u32> {
        (self.range.start / SECTOR..self.range.end / SECTOR).map(|index| index * SECTOR)
    }

    fn with_map<F: NorFlash, T>(
        &mut self,
        flash: &mut F,
        action: impl FnOnce(&mut Map<F, KEYS>) -> T,
    ) -> T {
        let empty = || Cache::new(Uncached, Uncached, ArrayKeyPointers::new());
        let index = self.index.take().unwrap_or_else(empty);
        let mut map = MapStorage::new(Sectors(flash), MapConfig::new(self.range.clone()), index);
        let result = action(&mut map);
        self.index = Some(map.destroy().1);
        result
    }
}
