//! A ship in battle: her way, her water, her fires and her guns.

use brinebound_tables::bestiary::Element;
use heapless::Vec;

use super::beast::Beast;
use super::class::{MAX_BEAM, MAX_GUNS, MAX_MASTS};
use super::{Class, Fabric, Part, Shot, Upgrade};
use crate::rules::fray::UnitId;
use crate::rules::grid::Cell;
use crate::rules::party::PARTY_SIZE;
use crate::rules::ship::Gauge;

/// Below this speed a ship counts as stopped.
const STEERAGE: u16 = 30;
/// Those who can swing from a mast before its ropes have to be hauled back.
pub(super) const ROPES: u8 = 2;
const PLANKS: u8 = 2;
/// The water that a hole lets in each round, and a section that is stove in.
const LEAK: u16 = 4;
const BREACH: u16 = 26;

/// How much sail is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Canvas {
    Furled,
    Reefed,
    Plain,
    Full,
}

impl Canvas {
    pub(super) const ALL: [Self; 4] = [Self::Furled, Self::Reefed, Self::Plain, Self::Full];
}

/// What is in a gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    Empty,
    /// It is ready when this pirate's turn comes again.
    Loading(Shot, UnitId),
    Ready(Shot),
}

/// Her cells are counted from the north corner of her stern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Vessel {
    pub(crate) fabric: Fabric,
    pub(crate) canvas: Canvas,
    /// The effort spent toward more canvas, or toward less if it is negative.
    pub(crate) haul: i8,
    /// Her people's will to fight.
    pub(crate) heart: Gauge,
    /// How much of her cargo has burnt.
    pub(crate) burnt: Gauge,
    pub(crate) beasts: Vec<Beast, PARTY_SIZE, u8>,
    pub(super) speed: u16,
    pub(super) guns: [Load; MAX_GUNS],
    pub(super) ropes: [u8; MAX_MASTS],
    /// Those that have not been laid yet.
    pub(super) spare_planks: u8,
    /// She sinks when it equals her class's timbers.
    pub(super) bilge: u16,
    /// A bit for each column.
    pub(super) holes: u32,
    /// A bit for each cell.
    fires: [u32; MAX_BEAM],
}

impl Vessel {
    /// Under plain sail, with round shot in every gun that works.
    pub(super) fn new(fabric: Fabric) -> Self {
        let mut vessel = Self {
            fabric,
            canvas: Canvas::Plain,
            haul: 0,
            heart: Gauge::FULL,
            burnt: Gauge::EMPTY,
            beasts: Vec::new(),
            speed: 0,
            guns: [Load::Ready(Shot::Round); MAX_GUNS],
            ropes: [ROPES; MAX_MASTS],
            spare_planks: PLANKS * u8::from(fabric.class.carries_plank()),
            bilge: 0,
            holes: 0,
            fires: [0; MAX_BEAM],
        };
        vessel.speed = vessel.speed_under(vessel.canvas);
        vessel
    }

    pub(crate) fn class(&self) -> Class {
        self.fabric.class
    }

    pub(crate) fn gun(&self, gun: u8) -> Load {
        if self.fabric.works(Part::Gun(gun)) {
            self.guns[usize::from(gun)]
        } else {
            Load::Empty
        }
    }

    /// In hundredths of a tile a round.
    pub(crate) fn speed(&self) -> u16 {
        self.speed
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.speed < STEERAGE
    }

    /// The share of her sails that draws, in percent. Even rags catch some wind.
    pub(super) fn rig(&self) -> u16 {
        let masts = self.class().masts().len() as u8;
        let drawing = (0..masts).map(|mast| match self.fabric.health(Part::Sail(mast)).get() {
            _ if !self.fabric.works(Part::Mast(mast)) => 0,
            0 => 0,
            health => 40 + u16::from(health) * 3 / 5,
        });
        drawing.sum::<u16>() / u16::from(masts)
    }

    /// The speed that she would settle at.
    pub(super) fn speed_under(&self, canvas: Canvas) -> u16 {
        let top = self.class().design().speed + 10 * u8::from(self.fabric.has(Upgrade::Copper));
        let free = u16::from(top) * self.rig() / 100;
        free * (100 - u16::from(self.water().get()) / 2) / 100 * canvas as u16
    }

    pub(super) fn can_steer(&self) -> bool {
        self.fabric.works(Part::Rudder) && self.fabric.works(Part::Helm)
    }

    pub(super) fn standing_masts(&self) -> u8 {
        self.fabric.standing_masts().count() as u8
    }

    /// The charges that can be got at.
    pub(crate) fn powder(&self) -> u8 {
        self.fabric.powder * u8::from(self.fabric.works(Part::Magazine))
    }

    /// She sinks when it is full.
    pub(crate) fn water(&self) -> Gauge {
        let share = u32::from(self.bilge) * 100 / u32::from(self.class().design().timbers);
        Gauge::new(share.min(100) as u8)
    }

    /// What comes in each round.
    pub(super) fn leaks(&self) -> u16 {
        let breaches = (0..3).filter(|&section| !self.fabric.works(Part::Hull(section)));
        LEAK * self.holes.count_ones() as u16 + BREACH * breaches.count() as u16
    }

    /// Whether the side that faces the enemy has a hole in this column.
    pub(crate) fn is_holed(&self, x: i8) -> bool {
        self.holes.unbounded_shr(x as u32) & 1 != 0
    }

    pub(super) fn is_burning(&self, cell: Cell) -> bool {
        let row = self.fires.get(cell.y as usize);
        row.is_some_and(|row| row.unbounded_shr(cell.x as u32) & 1 != 0)
    }

    /// Every cell that burns now.
    pub(crate) fn fires(&self) -> impl Iterator<Item = Cell> + use<> {
        let (mut rows, mut y) = (self.fires, 0);
        core::iter::from_fn(move || {
            while *rows.get(y)? == 0 {
                y += 1;
            }
            let x = rows[y].trailing_zeros();
            rows[y] &= !(1 << x);
            Some(Cell::new(x as i8, y as i8))
        })
    }

    /// Lights or puts out a cell. Returns whether that changed anything.
    pub(super) fn set_burning(&mut self, cell: Cell, burning: bool) -> bool {
        let changes = self.class().tile(cell).is_some() && self.is_burning(cell) != burning;
        if changes {
            self.fires[cell.y as usize] ^= 1 << cell.x;
        }
        changes
    }

    /// Whether a creature of this type is at its station.
    pub(super) fn has(&self, element: Element) -> bool {
        self.beasts.iter().any(|beast| beast.element == element)
    }
}
