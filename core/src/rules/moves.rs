//! The moves that a creature knows.

use brinebound_tables::bestiary::{Bestiary, MoveId};

/// The most moves that a creature knows.
pub(crate) const MAX_MOVES: usize = 4;

/// A place among a creature's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveSlot(pub(crate) u8);

/// A move, and how many uses it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KnownMove {
    pub(crate) id: MoveId,
    pub(crate) pp: u8,
}

impl KnownMove {
    pub(crate) fn fresh(bestiary: &Bestiary, id: MoveId) -> Self {
        Self {
            id,
            pp: bestiary[id].pp,
        }
    }
}

/// Why a move was not learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LearnError {
    /// One must be forgotten first.
    Full,
    AlreadyKnown,
    /// There is no move there to forget.
    EmptySlot,
}

/// Up to four different moves. Ids and PP lie apart, so that there is no padding between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moves {
    ids: [MoveId; MAX_MOVES],
    pp: [u8; MAX_MOVES],
    count: u8,
}

impl Moves {
    /// Up to four different moves, with all their PP.
    #[inline]
    pub(super) fn fresh(bestiary: &Bestiary, ids: &[MoveId]) -> Self {
        let mut moves = Self {
            count: ids.len() as u8,
            ..Self::default()
        };
        for (index, &id) in ids.iter().enumerate() {
            (moves.ids[index], moves.pp[index]) = (id, bestiary[id].pp);
        }
        moves
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.count.into()
    }

    #[inline]
    pub(crate) fn get(&self, slot: MoveSlot) -> Option<KnownMove> {
        let index = usize::from(slot.0);
        (index < self.len().min(MAX_MOVES)).then(|| KnownMove {
            id: self.ids[index],
            pp: self.pp[index],
        })
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (MoveSlot, KnownMove)> {
        (0..MAX_MOVES as u8)
            .map(MoveSlot)
            .map_while(|slot| Some((slot, self.get(slot)?)))
    }

    /// A bit for each slot that holds a move.
    #[inline]
    pub(super) fn known_bits(&self) -> u8 {
        !(u8::MAX << self.count)
    }

    /// A bit for each slot whose move has PP left.
    #[inline]
    pub(super) fn ready_bits(&self) -> u8 {
        self.pp
            .iter()
            .rev()
            .fold(0, |bits, &pp| bits << 1 | u8::from(pp > 0))
    }

    pub(crate) fn knows(&self, id: MoveId) -> bool {
        self.ids[..self.len()].contains(&id)
    }

    pub(crate) fn push(&mut self, new: KnownMove) -> Result<(), LearnError> {
        if self.len() == MAX_MOVES && !self.knows(new.id) {
            return Err(LearnError::Full);
        }
        self.put(self.len(), new)?;
        self.count += 1;
        Ok(())
    }

    pub(super) fn replace(&mut self, slot: MoveSlot, new: KnownMove) -> Result<(), LearnError> {
        self.get(slot).ok_or(LearnError::EmptySlot)?;
        self.put(slot.0.into(), new)
    }

    fn put(&mut self, index: usize, new: KnownMove) -> Result<(), LearnError> {
        if self.knows(new.id) {
            return Err(LearnError::AlreadyKnown);
        }
        (self.ids[index], self.pp[index]) = (new.id, new.pp);
        Ok(())
    }

    #[inline]
    pub(super) fn spend(&mut self, slot: MoveSlot) {
        let pp = &mut self.pp[usize::from(slot.0)];
        *pp = pp.saturating_sub(1);
    }

    /// Gives each move back some PP, and leaves none with more than its limit.
    pub(super) fn refresh(&mut self, bestiary: &Bestiary, gain: u8) {
        for (pp, id) in self.pp.iter_mut().zip(self.ids).take(self.count.into()) {
            *pp = pp.saturating_add(gain).min(bestiary[id].pp);
        }
    }
}
