//! What each event of a battle looks and sounds like.

use core::fmt::Display;

use brinebound_tables::bestiary::Element;

use super::show::{FALL_TICKS, Show, Spectacle};
use super::sign::Sign;
use super::sparks::{Flight, Spark};
use super::view::middle;
use crate::assets::sound::effects;
use crate::assets::text::naval as words;
use crate::gfx::{Point, TILE};
use crate::rules::fray::{self, Side, UnitId};
use crate::rules::grid::Cell;
use crate::rules::movement::{Step, Way};
use crate::rules::naval::{Arena, Battle, Crossing, Deed, Event, Part};
use crate::scenes::field::{corner, name};
use crate::shell::Shell;

const BLAST_TICKS: u16 = 70;

impl Show {
    pub(super) fn begin(&mut self, shell: &mut Shell, battle: &Battle, event: Event) {
        let fray = battle.fray();
        let named = |id: UnitId| name(shell.bestiary, fray[id].who);
        let effect = match event {
            Event::Fray(fray::Event::Dazed(unit))
                if matches!(self.spectacle, Some((Spectacle::Swing(..), ..))) =>
            {
                return self
                    .stage
                    .say(&words::DOES.with([&named(unit), &words::LANDS_DAZED]));
            }
            Event::Fray(event) => {
                if let fray::Event::Turn(_) = event {
                    self.grant_turn(fray);
                }
                return self.stage.cue(fray, event);
            }
            Event::Worked { unit, deed } => {
                if !matches!(deed, Deed::Fire(..) | Deed::Board(_)) {
                    let place = self.place(fray[unit].spot.cell);
                    self.sparks
                        .add(Spark::Work(Sign::of(deed)), place, self.allowance);
                }
                match deed {
                    _ if !fray[unit].commanded => return,
                    Deed::Load(..) => &effects::RELOAD,
                    Deed::Pump | Deed::Douse => &effects::PADDLE,
                    Deed::Patch(_) | Deed::Mend(_) => &effects::THUD,
                    _ => &effects::SCRAMBLE,
                }
            }
            Event::Fired {
                side,
                gun,
                aim,
                end,
                struck,
                ..
            } => {
                let port = self.place(self.arena.site(side, Part::Gun(gun)));
                let muzzle = port + Point::new(0, 14 * i32::from(Arena::outward(side)));
                self.sparks.add(Spark::Flash, muzzle, 0);
                self.sparks.add(Spark::Smoke, muzzle, 3);
                self.flight = Some(Flight::new(aim, muzzle, self.place(end), struck));
                self.quake = 4;
                &effects::CANNON
            }
            Event::Damaged {
                side,
                part,
                cell,
                broken: true,
            } => {
                let place = self.place(cell);
                self.report(side, &words::BROKEN[part_kind(part)]);
                self.sparks.add(Spark::Splinters, place, 4);
                let Part::Mast(mast) = part else { return };
                self.spectacle = Some((Spectacle::FallingMast(side, mast), place, FALL_TICKS));
                &effects::TIMBER
            }
            Event::Holed(cell) => {
                self.sparks.add(Spark::Splash, self.place(cell), 6);
                return self.report(whose(cell), &words::HOLED);
            }
            Event::Ignited(cell) => {
                self.sparks
                    .add(Spark::Smoke, self.place(cell) - Point::new(0, TILE), 0);
                self.report(whose(cell), &words::ALIGHT);
                &effects::FIRE
            }
            Event::Exploded(side) => {
                let place = self.place(self.arena.site(side, Part::Magazine));
                for burst in 0..12 {
                    let off = Point::new((burst * 5 % 7 - 2) * burst * 3, (burst * 3 % 5 - 2) * 12);
                    self.sparks.add(Spark::Blast, place + off, 4 * burst as u16);
                }
                self.report(side, &words::EXPLODES);
                self.quake = BLAST_TICKS as u8;
                self.spectacle = Some((Spectacle::Explosion(side), place, BLAST_TICKS));
                &effects::MAGAZINE
            }
            Event::Shifted { by } => {
                self.slide -= corner(Cell::default().moved(by));
                self.arena.clone_from(battle.arena());
                return fray.ids().for_each(|id| self.stage.put(id, fray[id].spot));
            }
            Event::PlankLaid(_) => &effects::LAND,
            Event::PlankLost(x) => {
                self.sparks.add(Spark::Splash, middle(Cell::new(x, -1)), 0);
                self.stage.say(&words::PLANK_LOST);
                &effects::SPLASH
            }
            Event::Crossed {
                unit,
                way,
                from,
                to,
                made_it,
            } => {
                let phrase = &words::CROSSED[if made_it {
                    way as usize
                } else {
                    Crossing::ALL.len()
                }];
                self.stage.say(&words::DOES.with([&named(unit), phrase]));
                if way == Crossing::Plank {
                    return;
                }
                let step = Step {
                    to,
                    way: Way::Jump,
                    ap: 0,
                    damage: 0,
                };
                self.stage.cue(fray, fray::Event::Stepped(unit, from, step));
                let (place, ticks) = (self.place(to.cell), 10 + 3 * from.cell.distance(to.cell));
                self.allowance = ticks;
                if to.z <= 0 {
                    self.sparks.add(Spark::Splash, place, ticks);
                }
                let spectacle = match way {
                    Crossing::Swing => Spectacle::Swing(unit, whose(from.cell)),
                    _ => Spectacle::Impact,
                };
                self.spectacle = Some((spectacle, place, ticks));
                &effects::JUMP
            }
            Event::Ducked(unit) => {
                self.stage.put(unit, fray[unit].spot);
                self.sparks
                    .add(Spark::Splash, self.place(fray[unit].spot.cell), 0);
                &effects::SPLASH
            }
            Event::Helped { side, element } => return self.help(shell, battle, side, element),
            Event::Planned { side, plan } => {
                let cries = [words::OUR_CRIES, words::HER_CRIES][side as usize];
                self.shout(side == Side::Theirs, &cries[plan as usize]);
                &effects::WHISTLE
            }
            Event::Ordered(order) => {
                self.shout(false, &battle.shout(order));
                &effects::WHISTLE
            }
            Event::Fulfilled(order) => {
                self.stage
                    .say(&words::FULFILLED.with([&battle.call(order.subject)]));
                &effects::CONFIRM
            }
            Event::Defied => {
                self.shout(true, &words::DEFIANCE[battle.faction as usize]);
                &effects::GRUMBLE
            }
            Event::Ended(ending) => return self.ending = Some(ending),
            Event::Trimmed { side, canvas } => {
                return self.report(side, &words::CANVAS[canvas as usize]);
            }
            Event::Damaged { .. } => return,
        };
        shell.audio.effect(effect);
    }

    /// Says what has happened to a ship.
    #[inline(never)]
    fn report(&mut self, side: Side, what: &dyn Display) {
        self.stage
            .say(&words::DOES.with([&words::WHOSE[side as usize], &what]));
    }

    /// A creature hops at its station. The first time, its help is put into words.
    fn help(&mut self, shell: &Shell, battle: &Battle, side: Side, element: Element) {
        let beasts = &self.arena.vessel(side).beasts;
        let Some(&beast) = beasts.iter().find(|beast| beast.element == element) else {
            return;
        };
        let walker = beast.unit.map(|id| self.place(battle.fray()[id].spot.cell));
        let perch = self.ship(battle, side).perch(element);
        self.sparks.add(
            Spark::Help(element),
            perch.or(walker).unwrap_or_default(),
            0,
        );
        if self.explained >> element as u8 & 1 == 0 {
            self.explained |= 1 << element as u8;
            let name = shell.bestiary[beast.species].name;
            self.report(
                side,
                &words::DOES.with([&name, &words::HELPS[element as usize]]),
            );
        }
    }
}

/// Whose ship a cell is on, if it is on either.
fn whose(cell: Cell) -> Side {
    if cell.y < 0 { Side::Theirs } else { Side::Ours }
}

/// The place of a part in the lists of words.
pub(super) fn part_kind(part: Part) -> usize {
    match part {
        Part::Hull(_) => 0,
        Part::Mast(_) => 1,
        Part::Sail(_) => 2,
        Part::Gun(_) => 3,
        Part::Rudder => 4,
        Part::Helm => 5,
        Part::Magazine => 6,
    }
}
