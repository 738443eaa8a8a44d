//! What lies in the ship's hold.

use crate::rules::naval::Class;

/// The most food, the most rum, and the most timber, in a ship of any class.
const MAX_PROVISIONS: u8 = 200;
const MAX_TIMBER: u8 = 20;

/// Three kinds of stores, which are used up, and six of cargo, which is traded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goods {
    Food,
    Rum,
    Timber,
    Sugar,
    Cotton,
    Tea,
    Powder,
    Spice,
    Silk,
}

impl Goods {
    pub(crate) const ALL: [Self; 9] = [
        Self::Food,
        Self::Rum,
        Self::Timber,
        Self::Sugar,
        Self::Cotton,
        Self::Tea,
        Self::Powder,
        Self::Spice,
        Self::Silk,
    ];

    pub(crate) fn is_cargo(self) -> bool {
        !matches!(self, Self::Food | Self::Rum | Self::Timber)
    }

    /// The kinds of cargo, from the cheapest.
    pub(crate) fn cargoes() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|goods| goods.is_cargo())
    }
}

/// A count of each kind of goods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stowage {
    counts: [u8; Goods::ALL.len()],
    room: u8,
}

impl Stowage {
    /// An empty hold.
    pub(crate) fn of(class: Class) -> Self {
        Self {
            counts: [0; Goods::ALL.len()],
            room: class.design().hold,
        }
    }

    /// The most crates of cargo, of all kinds together.
    pub(crate) fn room(&self) -> u8 {
        self.room
    }

    pub(crate) fn count(&self, goods: Goods) -> u8 {
        self.counts[goods as usize]
    }

    /// The crates of cargo, of all kinds together.
    pub(crate) fn crates(&self) -> u8 {
        Goods::cargoes().map(|goods| self.count(goods)).sum()
    }

    /// How many more would fit.
    pub(crate) fn room_for(&self, goods: Goods) -> u8 {
        match goods {
            Goods::Food | Goods::Rum => MAX_PROVISIONS - self.count(goods),
            Goods::Timber => MAX_TIMBER - self.count(goods),
            _ => self.room - self.crates(),
        }
    }

    /// Adds as many as fit, and returns that number.
    pub(crate) fn add(&mut self, goods: Goods, count: u8) -> u8 {
        let added = count.min(self.room_for(goods));
        self.counts[goods as usize] += added;
        added
    }

    /// Takes as many as there are, up to `count`, and returns that number.
    pub(crate) fn take(&mut self, goods: Goods, count: u8) -> u8 {
        let taken = count.min(self.count(goods));
        self.counts[goods as usize] -= taken;
        taken
    }

    /// Takes crates of any cargo, the cheapest first, and returns how many.
    pub(super) fn take_crates(&mut self, count: u8) -> u8 {
        Goods::cargoes().fold(0, |taken, goods| taken + self.take(goods, count - taken))
    }
}
