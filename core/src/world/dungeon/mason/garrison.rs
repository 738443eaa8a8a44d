//! Who waits in which room.

use heapless::Vec;

use super::furnish::fit;
use super::piece::{GUARDIAN, LURK, PERCH, POST, STEP_POST};
use super::{ANTECHAMBER, GOAL, Mason};
use crate::rules::movement::is_in_sight;
use crate::world::dungeon::floor::MAX_BAND;
use crate::world::dungeon::{Band, Fitting, Floor};
use crate::world::squad::JUNK;

const MOST_BANDS: usize = 5;
const MAX_POSTS: usize = 8;
/// Nobody waits this near the stairs up, even round a corner.
const BREATHING_SPACE: u16 = 6;

impl Mason {
    /// Foes hold the goal and the larger rooms first, and leave the spring in peace if they can.
    pub(super) fn garrison(&mut self, floor: &mut Floor) {
        let wanted =
            (self.rooms.len() / 3 + usize::from(floor.danger + 1) / 3).clamp(2, MOST_BANDS);
        let is_last = self.is_last();
        let mut visited = 1u16 << self.start;
        while floor.bands.len() < wanted
            && let Some(room) = self.best_room(&|index, room| match index {
                _ if visited >> index & 1 != 0 => 0,
                GOAL if is_last => 100,
                ANTECHAMBER if is_last => 1,
                _ => 4 + (room.pose.piece.marks.len() / 16) as u8,
            })
        {
            visited |= 1 << room;
            let band = self.muster(floor, room);
            if !band.members.is_empty()
                && floor.bands.push(band).is_ok()
                && let Some(&weapon) = JUNK.get(usize::from(self.roll(5)))
            {
                let cell = self.clear_cell(floor, room);
                fit(floor, cell, Fitting::Junk(weapon));
            }
        }
    }

    fn muster(&mut self, floor: &Floor, room: usize) -> Band {
        let (pose, stairs) = (self.rooms[room].pose, floor.up.cell);
        let guards = room == GOAL && self.is_last();
        let company = self.style.companies[usize::from(!guards && self.roll(3) == 0)];
        let mut members = Vec::new();
        if guards {
            members
                .push((pose.find(GUARDIAN), self.style.guardian))
                .ok();
        }
        let mut posts = Vec::<_, MAX_POSTS, u8>::new();
        pose.each(&mut |cell, mark| {
            let foe = match mark {
                POST | STEP_POST => company.floor,
                PERCH => company.ledge,
                LURK => company.water,
                _ => return,
            };
            if cell.distance(stairs) > BREATHING_SPACE
                && !is_in_sight(stairs, cell, &|cell| floor.tile(cell).blocks_sight())
            {
                posts.push((cell, foe)).ok();
            }
        });
        let size = 1 + (floor.danger + self.roll(6)) / 4 + u8::from(guards);
        while members.len() < MAX_BAND.min(size.into()) && !posts.is_empty() {
            let post = self.roll(posts.len() as u8);
            members.push(posts.swap_remove(post.into())).ok();
        }
        Band { members, guards }
    }
}
