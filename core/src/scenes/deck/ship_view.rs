//! Drawing the ship and everyone on her.

use brinebound_tables::picture::Sprite;

use super::light::Light;
use super::outfit::Outfit;
use crate::assets::art::sprites::deck as art;
use crate::assets::art::sprites::people::CAPTAIN;
use crate::assets::palette::SAND;
use crate::gfx::{Frame, Look, Point, Rect, TILE};
use crate::rules::grid::{Cell, Direction, Stance};
use crate::scenes::ashore::{Figure, draw_figure};
use crate::scenes::ship_menu::figure_of;
use crate::shell::Shell;
use crate::ui::look_of;
use crate::world::deck::{Activity, Aim, Body, Deck, Gear, ROWS, STROKES, Station, Who};
use crate::world::voyage::Voyage;
use crate::world::walker::Walker;

/// Where the corner of the deck's first cell is on the screen.
pub(super) const DECK: Point = Point::new(14, 98);
// Everything below is placed from there.
const HULL: Point = Point::new(-10, -10);
const MAST: Point = Point::new(97, -68);
const FLAG: Point = Point::new(86, -69);
const NEST: Point = Point::new(94, -46);
const LOOKOUT: Point = Point::new(96, -54);
const ANCHOR: Point = Point::new(182, 72);
const BOAT: Point = Point::new(24, 107);
const LANTERNS: [Point; 2] = [Point::new(-16, 22), Point::new(190, 38)];

/// Over a head, in the order of their pictures.
#[derive(Clone, Copy)]
enum Sign {
    Talk,
    Rum,
    Sleep,
    Song,
    Sweat,
}

/// The ship as she looks in one frame.
pub(super) struct ShipView<'a> {
    shell: &'a Shell,
    voyage: &'a Voyage,
    deck: &'a Deck,
    look: Look,
    origin: Point,
    outfit: &'static Outfit,
}

impl<'a> ShipView<'a> {
    pub(super) fn new(
        shell: &'a Shell,
        voyage: &'a Voyage,
        deck: &'a Deck,
        light: Light,
        heave: i32,
    ) -> Self {
        Self {
            shell,
            voyage,
            deck,
            look: light.look,
            origin: DECK + Point::new(0, heave),
            outfit: Outfit::of(voyage.ship.fabric.class),
        }
    }

    /// The corner of a cell, on the screen.
    pub(super) fn corner(&self, cell: Cell) -> Point {
        self.origin + Point::new(cell.x.into(), cell.y.into()) * TILE
    }

    /// The corner of the tile-sized square that someone is seen in.
    pub(super) fn place(&self, body: &Body) -> Point {
        self.origin
            + if is_aloft(body) {
                LOOKOUT
            } else {
                body.walker.position().into()
            }
    }

    fn put(&self, frame: &mut Frame, sprite: &'static Sprite, at: Point) {
        frame.sprite_with(sprite, self.origin + at, self.look);
    }

    fn everyone(&self) -> impl Iterator<Item = (Who, &'a Body)> + use<'a> {
        let hands = (0..)
            .map(Who::Hand)
            .zip(self.deck.hands.iter().map(|hand| &hand.body));
        hands.chain([(Who::Captain, &self.deck.captain)])
    }

    fn figure(&self, who: Who) -> Option<&'static Figure> {
        match who {
            Who::Captain => Some(&CAPTAIN),
            Who::Hand(index) => self.voyage.hand(index).map(figure_of),
        }
    }

    pub(super) fn draw_hull(&self, frame: &mut Frame) {
        self.put(frame, &art::HULL, HULL);
        for &(sprite, at) in self.outfit.trim {
            self.put(frame, sprite, at);
        }
    }

    /// All that stands on the deck, from the far side to the near, and then the rigging.
    pub(super) fn draw_deck(&self, frame: &mut Frame) {
        let worked = self.everyone().filter_map(|(_, body)| body.working());
        let worked = worked.fold(0_u32, |worked, station| worked | 1 << station as u32);
        let mut stations = Station::all().peekable();
        for row in 0..=ROWS {
            while let Some(station) = stations.next_if(|station| station.cell().y <= row) {
                self.draw_station(frame, station, worked >> station as u32 & 1 != 0);
            }
            if self.deck.pet.cell.y == row {
                self.draw_pet(frame);
            }
            for (who, body) in self.everyone() {
                if body.walker.cell.y == row && !is_aloft(body) {
                    self.draw_body(frame, who, body);
                }
            }
        }
        self.draw_rigging(frame);
        for (who, body) in self.everyone() {
            self.draw_sign(frame, who, body);
        }
    }

    /// The deck as it is with nobody on it.
    pub(super) fn draw_gear(&self, frame: &mut Frame) {
        Station::all().for_each(|station| self.draw_station(frame, station, false));
        self.draw_sails(frame, &|_| 0);
    }

    fn draw_sails(&self, frame: &mut Frame, stage: &dyn Fn(Gear) -> usize) {
        for &(gear, stages, at) in self.outfit.sails {
            if let Some(sail) = stages[stage(gear)] {
                self.put(frame, sail, at);
            }
        }
    }

    fn draw_station(&self, frame: &mut Frame, station: Station, worked: bool) {
        if self.outfit.masts.contains(&station) {
            let at = self.corner(station.cell()) + Point::new(3, -92);
            frame.sprite_with(&art::LESSER_MAST, at, self.look);
        }
        let pace = if station == Station::Helm { 32 } else { 9 };
        let swing = if worked { self.shell.phase(pace, 2) } else { 0 };
        let (sprite, x, y) = match station {
            Station::Shrouds => return,
            Station::Mast => return self.put(frame, &art::MAST, MAST),
            Station::Ladder if self.deck.aim != Aim::LieAtAnchor => return,
            Station::Ladder => {
                self.put(
                    frame,
                    &art::BOAT,
                    BOAT + Point::new(0, self.shell.phase(32, 2) as i32),
                );
                (&art::LADDER, 1, 1)
            }
            Station::Log => (&art::LOG, 0, -2),
            Station::Cask => (&art::CASK, 0, -4),
            Station::PortAftGun | Station::PortForeGun => (&art::CANNON[0], 0, -8 + swing as i32),
            Station::StarboardAftGun | Station::StarboardForeGun => {
                (&art::CANNON[1], 0, 1 - swing as i32)
            }
            Station::Bitts => (&art::BITTS, 0, 3),
            Station::Helm => (&art::HELM[swing], -2, -10),
            Station::Pump => (&art::PUMP[swing], -1, -7),
            Station::Hatch => (&art::HATCH, -2, -1),
            Station::Capstan => (&art::CAPSTAN[swing], -3, -4),
            Station::Bench => (&art::BENCH, 0, 2),
        };
        frame.sprite_with(
            sprite,
            self.corner(station.cell()) + Point::new(x, y),
            self.look,
        );
    }

    fn draw_body(&self, frame: &mut Frame, who: Who, body: &Body) {
        let Some(figure) = self.figure(who) else {
            return;
        };
        let (mut walker, mut at, mut look) = (body.walker, self.place(body), self.look);
        match body.busy {
            _ if is_aloft(body) => {
                let facing = [Direction::East, Direction::South][self.shell.phase(90, 2)];
                walker = Walker::standing(Stance {
                    cell: walker.cell,
                    facing,
                });
                look.rows = 18;
            }
            // A helmsman stands easy, and everyone else leans into each stroke.
            Some((Activity::Work, ..9)) if body.working() != Some(Station::Helm) => {
                let (across, down) = walker.facing.offset();
                at += Point::new(across.into(), down.into()) * 2;
            }
            // Seated.
            Some((Activity::Rest, _)) => (at.y, look.rows) = (at.y + 3, 20),
            _ => {}
        }
        draw_figure(frame, &walker, figure, at, look);
    }

    fn draw_pet(&self, frame: &mut Frame) {
        let (pet, creature) = (&self.deck.pet, &self.voyage.party[self.voyage.companion()]);
        let hop = if pet.is_moving() {
            self.shell.phase(6, 2) as i32
        } else {
            0
        };
        let look = if creature.shiny {
            look_of(creature)
        } else {
            self.look
        };
        let at = self.origin + Point::from(pet.position()) - Point::new(4, 9 + hop);
        let icon = &self.shell.bestiary[creature.species].icon;
        frame.sprite_with(icon, at, look.mirrored(pet.facing == Direction::East));
    }

    fn draw_rigging(&self, frame: &mut Frame) {
        let rig = self.deck.rig;
        let stage = |gear| match rig.height(gear) {
            0..2 => 0,
            STROKES => 2,
            _ => 1,
        };
        self.draw_sails(frame, &stage);
        self.put(
            frame,
            &art::FLAG[self.shell.phase(8, art::FLAG.len())],
            FLAG,
        );
        if let Some((who, body)) = self.everyone().find(|(_, body)| is_aloft(body)) {
            self.draw_body(frame, who, body);
        }
        self.put(frame, &art::NEST, NEST);

        // The anchor goes down its cable, and out of sight into the water.
        let drop = 4 * (STROKES - rig.height(Gear::Anchor));
        let cable = self.origin + ANCHOR + Point::new(5, 0);
        frame.fill(
            Rect::new(cable.x, cable.y, 2, drop.into()),
            self.look.tint.apply(SAND[1]),
        );
        let look = Look {
            rows: 20 - drop,
            ..self.look
        };
        frame.sprite_with(
            &art::ANCHOR,
            self.origin + ANCHOR + Point::new(0, drop.into()),
            look,
        );

        for at in LANTERNS {
            if self.deck.is_night() {
                frame.sprite(&art::LANTERN[1], self.origin + at);
            } else {
                self.put(frame, &art::LANTERN[0], at);
            }
        }
    }

    fn draw_sign(&self, frame: &mut Frame, who: Who, body: &Body) {
        let sign = match body.activity() {
            _ if self
                .deck
                .heard()
                .is_some_and(|remark| remark.speaker == who) =>
            {
                return;
            }
            _ if self.deck.song.is_some() && who != Who::Captain => Sign::Song,
            Some(Activity::Talk) if who != Who::Captain => Sign::Talk,
            Some(Activity::Drink) => Sign::Rum,
            Some(Activity::Rest) => Sign::Sleep,
            Some(Activity::Work)
                if self.deck.aim.is_urgent() && body.working() != Some(Station::Helm) =>
            {
                Sign::Sweat
            }
            _ => return,
        };
        let bob = (self.shell.phase(16, 2) ^ body.walker.cell.x as usize & 1) as i32;
        frame.sprite(
            &art::SIGNS[sign as usize],
            self.place(body) + Point::new(5, -19 + bob),
        );
    }
}

fn is_aloft(body: &Body) -> bool {
    body.working() == Some(Station::Shrouds)
}
