//! The state of both ships at a glance, and the words over and under the arena.

use super::ship::Ensign;
use super::show::{Shout, Show};
use super::sign::Sign;
use super::view::WINDOW;
use crate::assets::art::sprites::naval::wide::ENSIGNS;
use crate::assets::art::sprites::naval::{GAUGES, LOSSES};
use crate::assets::art::sprites::ui::BUTTONS;
use crate::assets::palette::{BLUE, GREEN, GREY, INK, PINK, RED, SAND, YELLOW};
use crate::assets::text::{chart, naval as words, vessel};
use crate::gfx::{self, Frame, LINE_HEIGHT, Pen, Plate, Point, Rect, SCREEN};
use crate::rules::fray::Side;
use crate::rules::naval::{Battle, Deed, Part, System};
use crate::scenes::field::draw_bar;
use crate::shell::Shell;
use crate::ui::{DARK, GOLDEN, Key, LIGHT};

const STRIP: Rect = Rect::new(0, 32, SCREEN, WINDOW.y - 32);
const ROW: i32 = 12;
/// The bars are this far apart, and this long when they are full.
const PITCH: i32 = 36;
const LENGTH: i32 = 20;

/// Her row is above ours, as she is.
pub(super) fn draw(frame: &mut Frame, shell: &Shell, show: &Show, battle: &Battle) {
    frame.fill(STRIP, BLUE[0]);
    for (index, side) in [Side::Theirs, Side::Ours].into_iter().enumerate() {
        let (row, vessel) = (STRIP.row(index, ROW), show.arena.vessel(side));
        let (fabric, class) = (&vessel.fabric, vessel.class());
        frame.sprite(
            &ENSIGNS[Ensign::of(side, battle.faction).picture()],
            row.at(1, 1),
        );
        frame.sprite(&GAUGES, row.at(14, 1));
        let (hull, water) = (fabric.condition(System::Hull), vessel.water());
        let is_blinking = shell.phase(12, 2) == 0;
        let bars = [
            (
                hull,
                [RED[2], YELLOW[1], GREEN[4]][usize::from(hull.get() / 30).min(2)],
            ),
            (fabric.condition(System::Sails), SAND[2]),
            (
                water,
                if water.get() > 60 && is_blinking {
                    GREY[5]
                } else {
                    BLUE[4]
                },
            ),
            (vessel.heart, PINK[1]),
        ];
        for (place, (gauge, colour)) in (0..).zip(bars) {
            let length = (i32::from(gauge.get()) * LENGTH + 99) / 100;
            if length > 0 {
                frame.fill(row.part(26 + PITCH * place, 4, length, 5), colour);
            }
        }
        let crew = battle
            .fray()
            .ids()
            .filter(|&id| battle.fray()[id].side == side && show.stage.glimpse(id).is_some());
        frame.write(Pen::new(row.at(170, 0), 16).ink(LIGHT), crew.count());

        let mut losses = [false; LOSSES.len()];
        for part in class.parts().filter(|&part| !fabric.works(part)) {
            match part {
                Part::Mast(_) => losses[0] = true,
                Part::Gun(_) => losses[1] = true,
                Part::Rudder | Part::Helm => losses[2] = true,
                _ => {}
            }
        }
        losses[3] = vessel.powder() == 0;
        let mut at = row.at(SCREEN - 11, 1);
        for (sign, _) in LOSSES.iter().zip(losses).filter(|&(_, is_lost)| is_lost) {
            frame.sprite(sign, at);
            at.x -= 11;
        }
        if vessel.fires().next().is_some() {
            frame.sprite(Sign::Fire.picture(), at - Point::new(0, is_blinking.into()));
        }
    }
}

/// Hers comes from the top of the arena, and ours from its middle.
pub(super) fn draw_shout(frame: &mut Frame, shout: &Shout) {
    if shout.ticks == 0 {
        return;
    }
    let width = (gfx::text_width(&shout.words) + 14).min(SCREEN - 8);
    let lines = gfx::wrap(&shout.words, width - 12).count();
    let height = lines as i32 * LINE_HEIGHT + 5;
    let (top, rim) = if shout.is_hers {
        (WINDOW.y + 3, RED[2])
    } else {
        (132 - height / 2, YELLOW[1])
    };
    let bubble = Rect::new((SCREEN - width) / 2, top, width, height);
    frame.plate(
        bubble,
        Plate {
            edge: INK[0],
            rim,
            face: GREY[5],
        },
    );
    frame.paragraph(
        Pen::new(bubble.at(6, 3), width - 12).centred(),
        lines,
        &shout.words,
    );
}

/// What the captain most needs to know before giving the word.
pub(super) fn draw_counsel(frame: &mut Frame, show: &Show, battle: &Battle, lesson: Option<&str>) {
    let would_strike = battle.is_wavering() && battle.check(Deed::Hail).is_ok();
    let advice = match battle.is_captain_hurt() && !would_strike {
        true if battle.has_defenders() => Some((words::BLEEDING, RED[3])),
        true => Some((words::LAST_STAND, RED[3])),
        false => lesson.map(|lesson| (lesson, GOLDEN)),
    };
    if let Some((advice, ink)) = advice {
        let pen = draw_bar(frame, 2);
        return frame.paragraph(pen.ink(ink), 2, advice);
    }
    let (pen, ours) = (draw_bar(frame, 1), battle.arena().vessel(Side::Ours));
    let warning = if would_strike {
        Some(words::WAVERING)
    } else if ours.water().get() > 60 {
        Some(words::FOUNDERING)
    } else {
        (battle.arena().parting() > 80).then_some(words::PARTING)
    };
    if let Some(warning) = warning {
        frame.write(pen.ink(RED[3]), warning);
        return;
    } else if show.stage.draw_caption(frame) {
        return;
    }
    let used = frame.write(pen.right(), words::IN_PERSON) + 13;
    frame.sprite(
        &BUTTONS[Key::Pad as usize],
        pen.right().start(used) + Point::new(0, 1),
    );
    let plan = words::PLANS[battle.plan(Side::Ours) as usize];
    let used = frame.write(pen.ink(GOLDEN), plan);
    match battle.orders().count() {
        0 => {}
        count => {
            _ = frame.write(
                pen.indent(used).ink(GOLDEN),
                words::WITH_ORDERS.with([&count]),
            )
        }
    }
}

/// Says who she is.
pub(super) fn draw_introduction(frame: &mut Frame, battle: &Battle) {
    let card = Rect::new(0, 143, 88, 3 * LINE_HEIGHT + 9);
    frame.plate(card, DARK);
    let pen = Pen::new(card.at(0, 4), card.width).centred().ink(GOLDEN);
    let class = battle.arena().vessel(Side::Theirs).class();
    frame.write(pen, chart::FACTIONS[battle.faction as usize]);
    frame.write(pen.down(LINE_HEIGHT), vessel::KINDS[class as usize]);
    let crew = battle.fray().of(Side::Theirs).count();
    frame.write(
        pen.down(2 * LINE_HEIGHT).ink(LIGHT),
        words::ABOARD.with([&crew]),
    );
}
