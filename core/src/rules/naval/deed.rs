//! The work of a ship, which is the same for the player as for any pirate, and when it can be done.

use brinebound_tables::bestiary::Element;
use heapless::Vec;

use super::{Battle, Crossing, Fitting, Lay, Load, Manner, Part, Shot};
use crate::rules::fray::{self, Effort, Side};
use crate::rules::grid::{Cell, Direction};
use crate::rules::ship::Gauge;

/// More than can be done from any one cell.
const MAX_DEEDS: usize = 20;
/// Her captain can hear a hail across this much water.
pub(super) const EARSHOT: i8 = 6;
/// How long a gun takes to load, for an effort of 1, 2 and 3.
const LOADING: [u8; 3] = [56, 30, 26];
/// What heating a shot adds to that, and what a Lightning creature takes off.
const HEATING: u8 = 14;
const PRIMING: u8 = 7;
/// How long the other deeds take. With the pause after every turn, ordinary work lasts a round.
const MOMENT: u8 = 4;
const SHORT_WORK: u8 = 12;
const ORDINARY_WORK: u8 = 18;
const CARPENTRY: u8 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Helm {
    Closer,
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trim {
    /// With every sail set, this coaxes a little more speed from her.
    Set,
    /// With every sail furled, this backs her a little way astern.
    TakeIn,
}

/// Each is done from a cell beside what it works. All but firing end the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Load(u8, Shot),
    Fire(u8, Lay),
    Steer(Helm),
    /// At a mast.
    Haul(u8, Trim),
    Pump,
    /// The hole in a column of the ship.
    Patch(i8),
    /// Every fire within reach.
    Douse,
    Mend(Part),
    /// From a gunwale.
    LayPlank,
    /// The enemy's plank.
    ThrowOff,
    /// A plank is not boarded by, but walked.
    Board(Crossing),
    /// Calls on her to strike her colours.
    Hail,
    /// Strikes ours.
    Strike,
    /// Lets a round go by.
    StandBy,
}

/// Why something was not done. It then cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Fray(fray::Refusal),
    NotYourTurn,
    /// It is not within reach, or is not the actor's to work.
    NotHere,
    NothingToDo,
    Nobody,
    Broken,
    NotLoaded,
    NoPowder,
    TooFar,
    /// There is nowhere on the other ship to come down.
    NotAbreast,
    TooTall,
    NoPlank,
    NoMast,
    NoRope,
    UnderWay,
}

pub(super) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Battle {
    /// Where a side's deed is done, if it has one place.
    pub(super) fn workplace(&self, side: Side, deed: Deed) -> Option<Cell> {
        let arena = &self.arena;
        Some(match deed {
            Deed::Load(gun, _) | Deed::Fire(gun, _) => arena.site(side, Part::Gun(gun)),
            Deed::Steer(_) => arena.site(side, Part::Helm),
            Deed::Haul(mast, _) => arena.site(side, Part::Mast(mast)),
            Deed::Pump => arena.find(side, Fitting::Pump),
            Deed::Patch(x) => arena.rail(side, arena.origin(side).x + x),
            Deed::Mend(part) => arena.site(side, part),
            Deed::ThrowOff => arena.rail(side, arena.planks[side.other() as usize]?),
            _ => return None,
        })
    }

    /// What is within the actor's reach, whether or not it can be done now. A gun is offered with
    /// round shot, or with its best lay.
    pub(crate) fn deeds(&self) -> Vec<Deed, MAX_DEEDS, u8> {
        let vessel = self.arena.vessel(self.actor().side);
        let mut deeds = Vec::new();
        let mut offer = |deed| {
            if !matches!(
                self.check(deed),
                Err(Refusal::NotHere | Refusal::NothingToDo)
            ) {
                _ = deeds.push(deed);
            }
        };
        offer(Deed::Douse);
        for part in vessel.class().parts() {
            match part {
                Part::Gun(gun) => {
                    if matches!(vessel.gun(gun), Load::Ready(_)) {
                        offer(Deed::Fire(gun, self.best_lay(gun)));
                    }
                    offer(Deed::Load(gun, Shot::Round));
                }
                Part::Mast(mast) => {
                    offer(Deed::Haul(mast, Trim::Set));
                    offer(Deed::Haul(mast, Trim::TakeIn));
                }
                _ => {}
            }
            offer(Deed::Mend(part));
        }
        (0..vessel.class().length()).for_each(|x| offer(Deed::Patch(x)));
        for &deed in &[
            Deed::Steer(Helm::Closer),
            Deed::Steer(Helm::Away),
            Deed::Pump,
            Deed::ThrowOff,
            Deed::Board(Crossing::Jump),
            Deed::LayPlank,
            Deed::Board(Crossing::Swing),
            Deed::Board(Crossing::Swim),
        ] {
            offer(deed);
        }
        deeds
    }

    /// What a deed would take of the actor, if it can be done now.
    pub(crate) fn check(&self, deed: Deed) -> Result<Effort, Refusal> {
        let actor = self.actor();
        let (side, here) = (actor.side, actor.spot.cell);
        let vessel = self.arena.vessel(side);
        let part = match deed {
            Deed::Load(gun, _) | Deed::Fire(gun, _) => Part::Gun(gun),
            Deed::Haul(mast, _) => Part::Mast(mast),
            Deed::Mend(part) => part,
            // Every ship has one, and no other deed asks whether it works.
            _ => Part::Helm,
        };
        require(vessel.class().has(part), Refusal::NotHere)?;
        if let Some(cell) = self.workplace(side, deed) {
            let is_at_home = self.arena.aboard(here) == Some(side);
            require(is_at_home && cell.distance(here) <= 1, Refusal::NotHere)?;
        }
        let needs_hands = !matches!(deed, Deed::Board(_) | Deed::StandBy);
        require(actor.is_person() || !needs_hands, Refusal::NotHere)?;
        let works = require(vessel.fabric.works(part), Refusal::Broken);
        let wanted = |holds| require(holds, Refusal::NothingToDo);
        let (allowed, duration) = match deed {
            Deed::Load(gun, shot) => {
                let is_busy = matches!(vessel.gun(gun), Load::Loading(..));
                let heating = shot == Shot::Hot && !vessel.has(Element::Fire);
                let priming = vessel.has(Element::Lightning);
                let drill = LOADING[usize::from(self.hand().effort.clamp(1, 3) - 1)];
                let duration = drill + HEATING * u8::from(heating) - PRIMING * u8::from(priming);
                (works.and(wanted(!is_busy)), duration)
            }
            Deed::Fire(gun, lay) => {
                works?;
                require(
                    matches!(vessel.gun(gun), Load::Ready(_)),
                    Refusal::NotLoaded,
                )?;
                (
                    require(vessel.powder() >= lay.powder(), Refusal::NoPowder),
                    MOMENT,
                )
            }
            Deed::Steer(_) => (require(vessel.can_steer(), Refusal::Broken), ORDINARY_WORK),
            Deed::Haul(..) => (works, ORDINARY_WORK),
            Deed::Pump => (wanted(vessel.bilge > 0), ORDINARY_WORK),
            Deed::Patch(x) => (wanted(vessel.is_holed(x)), CARPENTRY),
            Deed::Douse => (
                wanted(around(here).any(|cell| self.arena.is_burning(cell))),
                ORDINARY_WORK,
            ),
            Deed::Mend(part) => (wanted(self.can_mend(side, part)), CARPENTRY),
            Deed::LayPlank => (self.check_plank(), SHORT_WORK),
            Deed::ThrowOff => (wanted(self.workplace(side, deed).is_some()), SHORT_WORK),
            Deed::Board(way) => (self.landing(way).map(|_| ()), MOMENT),
            Deed::Hail | Deed::Strike => {
                require(
                    self.fray.actor() == self.captain(Side::Ours),
                    Refusal::NotHere,
                )?;
                let is_heard = deed == Deed::Strike || self.arena.gap() <= EARSHOT;
                (require(is_heard, Refusal::TooFar), ORDINARY_WORK)
            }
            Deed::StandBy => (Ok(()), ORDINARY_WORK),
        };
        allowed?;
        let ap = u16::from(!matches!(deed, Deed::StandBy | Deed::Strike));
        require(ap <= self.fray.ap(), Refusal::Fray(fray::Refusal::NoAp))?;
        let duration = match self.hand().manner() {
            Manner::AtTheDouble => duration - duration / 4,
            Manner::WithCare => duration + duration / 4,
            Manner::UntilDone | Manner::Once => duration,
        };
        Ok(Effort::new(ap, duration))
    }

    /// A fallen mast, and the sail that went with it, are beyond any carpenter at sea.
    pub(super) fn can_mend(&self, side: Side, part: Part) -> bool {
        let fabric = &self.arena.vessel(side).fabric;
        fabric.health(part) < Gauge::FULL
            && !matches!(part, Part::Mast(mast) | Part::Sail(mast) if !fabric.works(Part::Mast(mast)))
    }
}

/// A cell, and the four beside it.
pub(super) fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    (0..5).map(move |index| {
        Direction::ALL
            .get(index)
            .map_or(cell, |&side| cell.beside(side))
    })
}
