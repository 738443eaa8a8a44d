//! Blows and shots, and what they do to a body.

use super::muster::Kind;
use super::{Event, Events, Fray, Gun, Litter, Part, State, Unit, UnitId, Weapon, Who, Wound};
use crate::rules::dice::Dice;
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::{Ground, Spot, is_in_sight};

/// The chances of a hit, in percent.
const AIM: u8 = 85;
const FROM_ABOVE: u8 = 10;
const WITH_SORE_HEAD: u8 = 20;
/// A blow reaches this far up or down.
const REACH: i16 = 2;
/// A blunderbuss's cone is this long, and a tile wider to each side for each tile after the first.
pub(super) const CONE: i32 = 3;
/// Its least and most damage in the first tile. Each tile after takes 2 off.
const SHOT: (u8, u8) = (7, 10);
const ON_THE_HEAD: u8 = 2;
/// A blow wounds if it takes this percentage of full HP, or half of what was left.
const HEAVY: u16 = 30;
/// A cut that leaves less than this percentage takes a limb off.
const ALL_BUT_DEAD: u16 = 8;
const PARTS: [Part; 8] = {
    use Part::*;
    [
        Head, Torso, Torso, Torso, LeftArm, RightArm, LeftLeg, RightLeg,
    ]
};

/// What an attack would do to one unit, before the part that it lands on counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forecast {
    /// In percent.
    pub(crate) chance: u8,
    pub(crate) least: u8,
    pub(crate) most: u8,
}

/// How far along a blunderbuss's cone a cell lies, if no wall shields it.
pub(crate) fn in_cone(ground: &dyn Ground, from: Spot, aim: Direction, cell: Cell) -> Option<u8> {
    let (x, y) = aim.offset();
    let across = i32::from(cell.x) - i32::from(from.cell.x);
    let down = i32::from(cell.y) - i32::from(from.cell.y);
    let along = across * i32::from(x) + down * i32::from(y);
    let aside = across * i32::from(y) + down * i32::from(x);
    let blocks = |cell| {
        let column = ground.column(cell);
        column.wall || column.floor > from.z + REACH
    };
    ((1..=CONE).contains(&along)
        && aside.abs() < along
        && !blocks(cell)
        && is_in_sight(from.cell, cell, &blocks))
    .then_some(along as u8)
}

fn aim(attacker: &Unit, target: &Unit) -> u8 {
    AIM + FROM_ABOVE * u8::from(attacker.spot.z > target.spot.z)
        - WITH_SORE_HEAD * attacker.body.ailing(&[Part::Head])
}

/// Whether two who are at these spots could strike each other.
pub(crate) fn is_in_reach(one: Spot, other: Spot) -> bool {
    one.cell.distance(other.cell) == 1 && (one.z - other.z).abs() <= REACH
}

impl Fray {
    /// Whether a unit is within an arm's length of a spot.
    pub(crate) fn reaches(&self, from: Spot, target: UnitId) -> bool {
        is_in_reach(from, self[target].spot)
    }

    pub(crate) fn is_wet(&self, id: UnitId, ground: &dyn Ground) -> bool {
        let Spot { cell, z } = self[id].spot;
        ground.column(cell).wets(z)
    }

    /// What the actor's blow would do.
    pub(crate) fn forecast_blow(&self, target: UnitId, ground: &dyn Ground) -> Forecast {
        let attacker = &self[self.actor()];
        let is_wet = self.is_wet(self.actor(), ground) || self.is_wet(target, ground);
        let force = |damage: u8| {
            let damage =
                (damage + attacker.might).saturating_sub(attacker.body.ailing(&Part::ARMS));
            (damage >> u8::from(is_wet)).max(1)
        };
        let (least, most) = attacker.wielded().damage();
        Forecast {
            chance: aim(attacker, &self[target]),
            least: force(least),
            most: force(most),
        }
    }

    /// What the actor's shot would do to a unit, friend or not.
    pub(crate) fn forecast_shot(
        &self,
        direction: Direction,
        id: UnitId,
        ground: &dyn Ground,
    ) -> Option<Forecast> {
        let (shooter, target) = (&self[self.actor()], &self[id]);
        let along = in_cone(ground, shooter.spot, direction, target.spot.cell)?;
        let force = |damage| damage + shooter.might - 2 * (along - 1);
        (!target.is_submerged(ground)).then(|| Forecast {
            chance: aim(shooter, target).saturating_sub(shooter.sway),
            least: force(SHOT.0),
            most: force(SHOT.1),
        })
    }

    pub(super) fn strike(
        &mut self,
        target: UnitId,
        ground: &dyn Ground,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) {
        let (id, forecast) = (self.actor(), self.forecast_blow(target, ground));
        let weapon = self[id].wielded();
        self[id].facing = self[id].spot.cell.towards(self[target].spot.cell);
        events.add(Event::Struck(id, target, weapon));
        if !self.attack(target, forecast, weapon.wound(), dice, events) {
            return;
        }
        if matches!(weapon, Weapon::Bottle | Weapon::Bucket) {
            self[id].weapon = Weapon::Fists;
        }
        if weapon == Weapon::Bucket && self[target].is_fighting() {
            self[target].dazed = true;
            events.add(Event::Dazed(target));
        }
    }

    pub(super) fn shoot(
        &mut self,
        direction: Direction,
        ground: &dyn Ground,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) {
        let id = self.actor();
        (self[id].facing, self[id].gun) = (direction, Some(Gun::Empty));
        events.add(Event::Shot(id, direction));
        for target in self.ids() {
            if self[target].is_fighting()
                && let Some(forecast) = self.forecast_shot(direction, target, ground)
            {
                self.attack(target, forecast, Wound::Burnt, dice, events);
            }
        }
    }

    /// Rolls to hit, and then for damage. Returns whether it hit.
    fn attack(
        &mut self,
        target: UnitId,
        forecast: Forecast,
        wound: Wound,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) -> bool {
        let hits = dice.chance(forecast.chance.into(), 100);
        if hits {
            let damage = dice.range(forecast.least.into()..=forecast.most.into());
            self.smite(target, damage as u8, wound, dice, events);
        } else {
            events.add(Event::Missed(target));
        }
        hits
    }

    /// Lands a blow on a part of a person, which a heavy one wounds. A creature only loses HP.
    pub(crate) fn smite(
        &mut self,
        id: UnitId,
        damage: u8,
        wound: Wound,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) {
        if !self[id].is_person() {
            return self.harm(id, damage.into(), events);
        }
        let part = PARTS[dice.roll(PARTS.len() as u32) as usize];
        let damage = u16::from(damage) + u16::from(ON_THE_HEAD) * u16::from(part == Part::Head);
        self.harm(id, damage, events);
        let unit = &mut self[id];
        let (left, full) = (u16::from(unit.hp), u16::from(unit.max_hp));
        // `left` is after the blow, so one that took half of what there was is at least as great.
        if !unit.is_fighting() || damage * 100 < HEAVY * full && damage < left {
            return;
        }
        // Nothing holds a skeleton together.
        let is_brittle = unit.who == Who::Stranger(Kind::Skeleton);
        let is_weak = unit.body.wound(part).is_some() || left * 100 < ALL_BUT_DEAD * full;
        let wound = match unit.body.wound(part) {
            Some(Wound::Lost | Wound::Replaced) => return,
            _ if part.is_limb() && (is_brittle || is_weak && wound == Wound::Cut) => Wound::Lost,
            Some(_) => return,
            None => wound,
        };
        unit.body.wounds[part as usize] = Some(wound);
        events.add(Event::Wounded(id, part, wound));
        if wound == Wound::Lost {
            let (cell, limb) = (
                unit.spot.cell,
                if part.is_arm() {
                    Litter::Arm
                } else {
                    Litter::Leg
                },
            );
            self.drop_litter(cell, limb);
        }
    }

    /// Takes HP. If the actor may have fallen to it, follow with [`Self::carry_on`].
    pub(crate) fn harm(&mut self, id: UnitId, damage: u16, events: &mut Events) {
        let unit = &mut self[id];
        if !unit.is_fighting() {
            return;
        }
        let damage = damage.min(u8::MAX.into()) as u8;
        unit.hp = unit.hp.saturating_sub(damage);
        events.add(Event::Hurt(id, damage));
        if unit.hp == 0 {
            let (cell, weapon) = (unit.spot.cell, unit.weapon);
            if weapon.is_loose() {
                self.drop_litter(cell, Litter::Weapon(weapon));
            }
            self.retire(id, State::Down);
            events.add(Event::Down(id));
        }
    }
}
