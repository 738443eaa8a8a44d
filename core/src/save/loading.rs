//! Loading a voyage a step at a time. All at once, a large one would take the handheld two frames.

use core::ops::Range;
use core::task::Poll;

use brinebound_tables::bestiary::Bestiary;

use super::envelope::{HEADER_BYTES, MAX_BYTES, Reader};
use super::voyage::{self, Part};
use super::{Age, LoadError, Record, Slot, Storage, records};
use crate::world::voyage::Voyage;

/// A voyage on its way out of a slot.
pub(crate) struct Loading {
    pub(crate) slot: Slot,
    age: Age,
    /// `None` until the record has been fetched.
    next: Option<Part>,
    record: [u8; MAX_BYTES],
    unread: Range<usize>,
}

impl Loading {
    pub(crate) const fn new(slot: Slot) -> Self {
        Self {
            slot,
            age: Age::Latest,
            next: None,
            record: [0; _],
            unread: 0..0,
        }
    }

    /// Fills `into` a little further. In the end it says which copy was loaded. Until then, and
    /// after an error, what `into` holds is not fit to be played.
    pub(super) fn step(
        &mut self,
        storage: &mut dyn Storage,
        bestiary: &Bestiary,
        into: &mut Option<Voyage>,
    ) -> Poll<Result<Age, LoadError>> {
        match self.advance(storage, bestiary, into) {
            Ok(Some(part)) => self.next = Some(part),
            Ok(None) => return Poll::Ready(Ok(self.age)),
            Err(error) => (self.age, self.next) = (records::fall_back(self.age, error)?, None),
        }
        Poll::Pending
    }

    fn advance(
        &mut self,
        storage: &mut dyn Storage,
        bestiary: &Bestiary,
        into: &mut Option<Voyage>,
    ) -> Result<Option<Part>, LoadError> {
        let Some(part) = self.next else {
            let record = Record::Voyage(self.slot);
            let body = records::fetch(storage, record, self.age, &mut self.record)?;
            self.unread = HEADER_BYTES..HEADER_BYTES + body.0.len();
            return Ok(Some(Part::Head));
        };
        let mut body = Reader(&self.record[self.unread.clone()]);
        let next = voyage::take_part(part, &mut body, bestiary, into)?;
        self.unread.start = self.unread.end - body.0.len();
        Ok(next)
    }
}
