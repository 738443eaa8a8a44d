//! What shows a newcomer the way: the present step, an arrow to its place, and a word in battle.

use super::ashore::CENTRE;
use crate::assets::art::sprites::island::BEARING;
use crate::assets::text::prologue as words;
use crate::gfx::{self, Frame, LINE_HEIGHT, Look, Pen, Point, Rect, SCREEN, TILE};
use crate::rules::RuleSet;
use crate::rules::battle::{Battle, Side};
use crate::shell::Shell;
use crate::ui::{DARK, GOLDEN};
use crate::world::objective::Objective;
use crate::world::prologue::Stage;
use crate::world::voyage::Voyage;

/// The step stands on the hint line.
const FOOT: i32 = 226;
const STEP_WIDTH: i32 = SCREEN - 12;
/// A place that is further from the captain than this is pointed towards, and not at.
const IN_SIGHT: i32 = 6 * TILE + 8;
/// How far from the captain the arrow is then.
const ORBIT: i32 = 44;
/// Between the foe's plate and the captain's creature.
const COACHING: Rect = Rect::new(2, 52, 132, 2 * LINE_HEIGHT + 8);

pub(super) fn draw_step(frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
    let Some(mut lesson) = voyage.lesson() else {
        return;
    };
    if let Some(helper) = voyage.idle_helper(shell.bestiary) {
        let name = helper.name(shell.bestiary);
        lesson = Objective::new(&words::TO_BEFRIEND.with([&name]), None);
    }
    let lines = 1 + usize::from(gfx::text_width(&lesson.what) > STEP_WIDTH);
    let height = lines as i32 * LINE_HEIGHT + 6;
    let strip = Rect::new(0, FOOT - height, SCREEN, height);
    frame.plate(strip, DARK);
    let pen = Pen::new(strip.at(6, 4), STEP_WIDTH).centred().ink(GOLDEN);
    frame.paragraph(pen, lines, &lesson.what);
}

/// Points to a tile that is `away` pixels from the captain's.
pub(super) fn draw_arrow(frame: &mut Frame, shell: &Shell, away: Point) {
    let (bob, size) = (3 * shell.phase(16, 2) as i32, away.abs());
    let middle = CENTRE + Point::new(TILE / 2, TILE / 2);
    if size.x <= IN_SIGHT && (-IN_SIGHT..IN_SIGHT - TILE).contains(&away.y) {
        // From below it stays on the screen, and off a captain who is just north of the place.
        let is_close = (1..3 * TILE).contains(&away.y) && size.x < TILE;
        let (arrow, side) = if is_close || away.y < -4 * TILE {
            (&BEARING[0], 1)
        } else {
            (&BEARING[4], -1)
        };
        let over = Point::new(0, side * (TILE + bob));
        return frame.sprite_around(arrow, middle + away + over, Look::PLAIN);
    }
    let slope = match () {
        () if size.y > 2 * size.x => 2,
        () if size.x > 2 * size.y => 0,
        () => 1,
    };
    let arrow = &BEARING[(2 + slope * away.y.signum()) as usize];
    let length = size.x.max(size.y) + size.x.min(size.y) / 2;
    let at = middle + away * (ORBIT + bob) / length;
    frame.sprite_around(arrow, at, Look::PLAIN.mirrored(away.x < 0));
}

/// Says what to do in the first fights with wild creatures.
pub(super) fn draw_coaching(frame: &mut Frame, voyage: &Voyage, battle: &Battle) {
    let wild = battle[Side::Foe].fighter();
    let is_ripe = 3 * wild.condition.hp <= 2 * wild.stats.hp || voyage.rules() == RuleSet::Classic;
    let advice = match voyage.prologue.stage {
        Stage::Fight => words::COACH_FIGHT,
        Stage::Tame if is_ripe => words::COACH_THROW,
        Stage::Tame => words::COACH_WEAKEN,
        _ => return,
    };
    frame.plate(COACHING, DARK);
    let pen = Pen::new(COACHING.at(6, 5), COACHING.width - 10);
    frame.paragraph(pen.ink(GOLDEN), 2, advice);
}

/// Whether a fight on foot should open with how one is fought. The captain's experience is no
/// sign of that, since sea fights give it too.
pub(super) fn is_new_to_fights(voyage: &Voyage) -> bool {
    let mut floors = voyage.delve.iter().flat_map(|delve| &delve.floors);
    voyage.campaign.finished == 0 && floors.all(|floor| floor.beaten == 0) && voyage.hoards() == 0
}
