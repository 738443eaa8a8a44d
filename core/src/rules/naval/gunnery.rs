//! Laying a gun.

use brinebound_tables::bestiary::Element;

use super::{Aim, Battle, Lay, Load, Manner, Measure, Part, Shot, Upgrade};
use crate::rules::fray::Side;
use crate::rules::ship::Weather;

impl Battle {
    /// The actor's aim with one of their ship's guns.
    pub(crate) fn aim(&self, gun: u8, lay: Lay) -> Aim {
        let actor = self.actor();
        let (own, other) = (
            self.arena.vessel(actor.side),
            self.arena.vessel(actor.side.other()),
        );
        let shot = match own.gun(gun) {
            Load::Ready(shot) | Load::Loading(shot, _) => shot,
            Load::Empty => Shot::Round,
        };
        let factors = [
            (own.fabric.has(Upgrade::Sights), -15),
            (own.has(Element::Wind), -20),
            (other.has(Element::Psychic), 30),
            (self.weather == Weather::Fog, 15),
            (self.hand().manner() == Manner::WithCare, -30),
            (self.hand().manner() == Manner::AtTheDouble, 30),
        ];
        let gunner = 120 - 10 * i32::from(self.hand().effort) + i32::from(actor.sway);
        let scatter =
            (factors.iter()).fold(gunner, |sum, &(holds, by)| sum + by * i32::from(holds));
        Aim {
            shot,
            lay,
            scatter: scatter.clamp(40, 160) as u8,
        }
    }

    /// How a gunner lays for what is in a gun: level while that is likely to reach, and otherwise
    /// to drop on her keel, with as little powder as will do.
    pub(crate) fn best_lay(&self, gun: u8) -> Lay {
        let side = self.actor().side;
        let (shot, gap) = (self.aim(gun, Lay::new(1, 0)).shot, self.arena.gap());
        let aim = |powder, elevation| Aim::new(shot, Lay::new(powder, elevation));
        let most = self.arena.vessel(side).powder().clamp(1, Lay::MAX_POWDER);
        let least = most.min(2);
        if let Some(powder) =
            (least..=most).find(|&powder| aim(powder, 0).reach() * 7 / 10 > Measure::from_num(gap))
        {
            return Lay::new(powder, 0);
        }
        let keel = self.arena.vessel(side.other()).class().keel();
        let range = Measure::from_num(2 * (gap + keel) + 1) / 2;
        let powder = (least..most).find(|&powder| aim(powder, Lay::MAX_ELEVATION).range() >= range);
        let powder = powder.unwrap_or(most);
        let (mut low, mut high) = (1, Lay::MAX_ELEVATION);
        while low < high {
            let middle = (low + high) / 2;
            if aim(powder, middle).range() < range {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Lay::new(powder, low)
    }

    /// Whether a side's gun points at the other ship, and could reach her with this shot.
    pub(crate) fn bears(&self, side: Side, gun: u8, shot: Shot) -> bool {
        let x = self.arena.site(side, Part::Gun(gun)).x - self.arena.origin(side.other()).x;
        let furthest = if shot == Shot::Canister { 6 } else { i8::MAX };
        (0..self.arena.vessel(side.other()).class().length() - 1).contains(&x)
            && self.arena.gap() <= furthest
    }
}
