//! The queue, in two rows: everyone in order, and the name of whoever acts.

use heapless::Vec;

use super::figure::{CROWN, draw_bust, name};
use super::stage::TICK;
use crate::assets::art::sprites::fray::AP;
use crate::assets::palette::{BLUE, INK, RED};
use crate::assets::text::fray as words;
use crate::gfx::{Frame, Pen, Point, Rect, SCREEN};
use crate::math::Progress;
use crate::rules::fray::{Fray, MAX_UNITS, Side, UnitId};
use crate::shell::Shell;
use crate::ui::{GOLDEN, LIGHT};

const BAR: Rect = Rect::new(0, 0, SCREEN, 32);
const NAMES: Rect = Rect::new(4, 20, SCREEN - 8, 12);
const PITCH: i32 = 20;
/// A creature's picture is wider than a person's.
const CREATURE_PITCH: i32 = 26;
/// A queue that is too long for the row shows these faces, and a peg for each of the rest.
const FACES_IN_CROWD: i32 = 7;
/// How far the last actor drops.
const DROP: i32 = 14;

#[derive(Default)]
pub(super) struct Lineup {
    order: Vec<UnitId, MAX_UNITS, u8>,
    /// The place that the last actor is on the way to, and how long it has been.
    shuffle: Option<(usize, u16)>,
}

impl Lineup {
    /// How long it takes to drop, slide along and rise.
    pub(super) const SHUFFLE: u16 = 18 * TICK;

    pub(super) fn of(fray: &Fray) -> Self {
        Self {
            order: fray.queue().iter().copied().collect(),
            shuffle: None,
        }
    }

    pub(super) fn actor(&self) -> Option<UnitId> {
        self.order.first().copied()
    }

    pub(super) fn remove(&mut self, id: UnitId) {
        self.order.retain(|&other| other != id);
        self.shuffle = None;
    }

    /// Moves whoever has had their turn to a place, unless they have left already.
    pub(super) fn pass_to(&mut self, next: UnitId, place: usize) {
        if self.actor().is_some_and(|last| last != next) {
            let place = place.min(self.order.len() - 1);
            self.order[..=place].rotate_left(1);
            self.shuffle = Some((place, 0));
        }
    }

    pub(super) fn update(&mut self, time: u16) {
        self.shuffle = self.shuffle.and_then(|(place, age)| {
            Some((place, age.saturating_add(time))).filter(|&(_, age)| age < Self::SHUFFLE)
        });
    }

    /// `is_current` says that the rules are not ahead, so that their AP are the actor's.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        fray: &Fray,
        hp: &dyn Fn(UnitId) -> u8,
        crowned: Option<UnitId>,
        is_current: bool,
    ) {
        frame.fill(BAR, INK[0]);
        let count = self.order.len() as i32;
        let pitch = |&id: &UnitId| {
            if fray[id].is_person() {
                PITCH
            } else {
                CREATURE_PITCH
            }
        };
        let span = |faces: i32| {
            self.order
                .iter()
                .take(faces as usize)
                .map(pitch)
                .sum::<i32>()
        };
        let faces = if span(count) > NAMES.width {
            FACES_IN_CROWD
        } else {
            count
        };
        let peg_pitch = ((NAMES.width - span(faces)) / (count - faces).max(1)).min(8);
        let left_of =
            |place: i32| NAMES.x + span(place.min(faces)) + peg_pitch * (place - faces).max(0);
        let (moved, age) = self
            .shuffle
            .map_or((0, 0), |(place, age)| (place as i32, i32::from(age)));
        let quarter = i32::from(Self::SHUFFLE) / 4;
        let part = |start: i32, quarters: i32| {
            Progress::of((age - start * quarter).max(0), quarters * quarter)
        };
        let along = part(1, 2).eased();
        let mut left = left_of(count);
        for (place, &id) in self.order.iter().enumerate().rev() {
            let place = place as i32;
            let room_for = |id| if place < faces { pitch(id) } else { peg_pitch };
            left -= room_for(&id);
            let (from, drop) = match self.shuffle {
                Some(_) if place == moved => (
                    NAMES.x,
                    part(0, 1).between(0, DROP) - part(3, 1).between(0, DROP),
                ),
                Some(_) if place < moved => (left + room_for(&self.order[moved as usize]), 0),
                _ => (left, 0),
            };
            let at = Point::new(along.between(from, left), drop);
            // An enemy's colour is half as high, so that it is not the only cue.
            let (top, colour) = if fray[id].side == Side::Ours {
                (1, BLUE[2])
            } else {
                (10, RED[1])
            };
            if place < faces || drop == DROP {
                let width = pitch(&id) - 2;
                frame.fill(Rect::new(at.x - 1, at.y + top, width, 18 - top), colour);
                let bust = at + Point::new(width / 2 - 9, 0);
                draw_bust(frame, shell.bestiary, fray[id].who, bust);
                if crowned == Some(id) {
                    frame.sprite(CROWN, bust + Point::new(4, 0));
                }
            } else {
                let colour = if fray[id].commanded { GOLDEN } else { colour };
                frame.fill(
                    Rect::new(at.x - 1, at.y + top, peg_pitch - 1, 18 - top),
                    colour,
                );
            }
        }
        let Some(id) = self.actor().filter(|_| self.shuffle.is_none()) else {
            return;
        };
        let (unit, pen) = (&fray[id], Pen::within(NAMES));
        let ink = if unit.side == Side::Ours {
            GOLDEN
        } else {
            RED[3]
        };
        let used = frame.write(pen.ink(ink), name(shell.bestiary, unit.who)) + 6;
        let used = used
            + frame.write(
                pen.indent(used).ink(LIGHT),
                words::HP.with([&hp(id), &unit.max_hp]),
            );
        if unit.commanded && id == fray.actor() {
            let full = i32::from(unit.full_ap());
            frame.write(
                pen.short_by(8 * full + 2).indent(used).right().ink(LIGHT),
                words::AP,
            );
            for pip in 0..full {
                let is_spent = pip >= i32::from(fray.ap());
                frame.sprite(
                    &AP[usize::from(is_spent)],
                    NAMES.at(NAMES.width - 8 * (full - pip), 3),
                );
            }
            // The gap that the actor would drop into if the turn ended now.
            let gap = left_of(1 + fray.place_if_ended() as i32) - 2;
            if is_current {
                frame.fill(Rect::new(gap - 1, 0, 2, 20), LIGHT);
            }
        }
    }
}
