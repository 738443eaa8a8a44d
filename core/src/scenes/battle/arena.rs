//! The battlefield as the player has been shown it, which lags behind the rules.

use brinebound_tables::bestiary::Ailment;
use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::Stamp;

use super::Fight;
use super::show::{Pose, Show};
use crate::assets::art::sprites::effects::BOTTLE;
use crate::assets::art::sprites::people::CAPTAIN;
use crate::assets::art::sprites::ui::PARTY_PIPS;
use crate::assets::art::stamps::backdrops;
use crate::assets::palette::BLUE;
use crate::assets::text::terms;
use crate::gfx::{Frame, Look, Pen, Point, Rect};
use crate::rules::battle::{Event, EventKind, Side};
use crate::rules::creature::Creature;
use crate::rules::party::Slot;
use crate::scenes::Foe;
use crate::shell::Shell;
use crate::ui::{self, PANEL, TAG_WIDTH};
use crate::world::island::{District, Island};
use crate::world::logbook::Acquaintance;
use crate::world::voyage::Voyage;

const PLATES: [Rect; 2] = [Rect::new(104, 124, 134, 45), Rect::new(2, 3, 134, 34)];
/// A whole bar slides in this many ticks.
const SLIDE_TICKS: u16 = 40;
/// The experience bar has this many steps.
const BAR_STEPS: u32 = 128;

/// The middle of a side's creature.
pub(super) const fn centre(side: Side) -> Point {
    match side {
        Side::Player => Point::new(54, 133),
        Side::Foe => Point::new(186, 77),
    }
}

/// Where a thrown bottle comes to rest.
pub(super) const BOTTLE_SPOT: Point = Point::new(186, 97);

#[derive(Clone, Copy)]
struct Figure {
    slot: Slot,
    hp: u16,
    /// What the bar shows on its way to `hp`, in 16ths.
    shown_hp: u16,
    max_hp: u16,
    ailment: Option<Ailment>,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Standing,
    Gone,
    Bottled,
}

pub(super) struct Arena {
    backdrop: &'static Stamp,
    figures: [Option<Figure>; 2],
    /// A bit for each of a tamer's creatures that has been seen to fall.
    fallen: u8,
    shown_experience: u32,
}

fn experience_steps(shell: &Shell, creature: &Creature) -> u32 {
    let progress = creature.progress(shell.bestiary);
    progress.map_or(BAR_STEPS, |progress| {
        (u64::from(progress.earned) * u64::from(BAR_STEPS) / u64::from(progress.needed)) as u32
    })
}

impl Arena {
    pub(super) fn new(voyage: &Voyage, island: &Island, fight: &Fight) -> Self {
        let on_shore = island.district(voyage.roam.captain.cell) == District::Shore;
        let in_lair = (fight.tamer).is_some_and(|tamer| matches!(tamer.foe, Foe::Adversary(_)));
        let backdrop = match voyage.isle().biome {
            _ if in_lair => &backdrops::LAIR,
            _ if voyage.deck.is_some() => &backdrops::SHORE,
            Biome::Tropic | Biome::Jungle if on_shore => &backdrops::SHORE,
            Biome::Tropic => &backdrops::MEADOW,
            Biome::Jungle => &backdrops::JUNGLE,
            Biome::Marsh => &backdrops::MARSH,
            Biome::Crag => &backdrops::CRAG,
            Biome::Volcano => &backdrops::VOLCANO,
            Biome::Ice => &backdrops::ICE,
        };
        Self {
            backdrop,
            figures: [None; 2],
            fallen: 0,
            shown_experience: 0,
        }
    }

    /// Takes in an event. Returns whether it happened to a creature on the field.
    pub(super) fn follow(&mut self, shell: &Shell, event: Event, creature: &Creature) -> bool {
        let place = &mut self.figures[event.side as usize];
        if let EventKind::SentOut {
            hp,
            max_hp,
            ailment,
        } = event.kind
        {
            let presence = Presence::Standing;
            *place = Some(Figure {
                slot: event.slot,
                hp,
                shown_hp: hp * 16,
                max_hp,
                ailment,
                presence,
            });
            if event.side == Side::Player {
                self.shown_experience = experience_steps(shell, creature);
            }
        }
        let Some(figure) = place.as_mut().filter(|figure| figure.slot == event.slot) else {
            return false;
        };
        match event.kind {
            EventKind::Hit { hp, .. }
            | EventKind::Hurt { hp, .. }
            | EventKind::Healed { hp, .. } => figure.hp = hp,
            EventKind::Afflicted(Ailment::Confusion) | EventKind::Cured(Ailment::Confusion) => {}
            EventKind::Afflicted(ailment) => figure.ailment = Some(ailment),
            EventKind::Cured(_) => figure.ailment = None,
            EventKind::Bottled { caught: true, .. } => figure.presence = Presence::Bottled,
            EventKind::Withdrew | EventKind::Fled => figure.presence = Presence::Gone,
            EventKind::KnockedOut => {
                figure.presence = Presence::Gone;
                self.fallen |= u8::from(event.side == Side::Foe) << event.slot.0;
            }
            _ => {}
        }
        true
    }

    /// Takes in what a new level did to the player's creature.
    pub(super) fn refresh_player(&mut self, shell: &Shell, voyage: &Voyage) {
        if let Some(figure) = &mut self.figures[Side::Player as usize] {
            let creature = &voyage.party[figure.slot];
            (figure.hp, figure.max_hp) = (creature.condition.hp, creature.stats(shell.bestiary).hp);
        }
    }

    /// Slides the bars. Returns whether they have all stopped.
    pub(super) fn update(&mut self, shell: &Shell, voyage: &Voyage) -> bool {
        let pace = u32::from(shell.animation_pace());
        let slide = |shown: u32, goal: u32, step: u32| {
            goal.clamp(shown.saturating_sub(step * pace), shown + step * pace)
        };
        let mut settled = true;
        for figure in self.figures.iter_mut().flatten() {
            let step = (figure.max_hp * 16).div_ceil(SLIDE_TICKS);
            figure.shown_hp =
                slide(figure.shown_hp.into(), (figure.hp * 16).into(), step.into()) as u16;
            settled &= figure.shown_hp == figure.hp * 16;
        }
        if let Some(figure) = self.figures[Side::Player as usize] {
            let goal = experience_steps(shell, &voyage.party[figure.slot]);
            // After a new level the bar starts again from the left.
            let from = if goal < self.shown_experience {
                0
            } else {
                self.shown_experience
            };
            self.shown_experience = slide(from, goal, 3);
            settled &= self.shown_experience == goal;
        }
        settled
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        fight: &Fight,
        show: Option<&Show>,
    ) {
        let quake = show.filter(|_| shell.settings.shake).map_or(0, Show::quake);
        frame.backdrop(self.backdrop, Point::new(0, quake), shell.clock);
        if show.is_some_and(Show::darkens) {
            frame.shade(Rect {
                height: ui::DIALOG.y + 2,
                ..Rect::SCREEN
            });
        }
        if let Some(tamer) = fight.tamer {
            frame.sprite(&tamer.persona.figure()[6], Point::new(221, 62 - quake));
        }
        frame.sprite_with(
            &CAPTAIN[6],
            Point::new(2, 122 - quake),
            Look::PLAIN.mirrored(true),
        );
        for side in [Side::Foe, Side::Player] {
            let Some(figure) = self.figures[side as usize] else {
                continue;
            };
            let creature = &fight.members(voyage, side)[figure.slot];
            let standing = Pose {
                offset: Point::zero(),
                look: ui::look_of(creature).mirrored(side == Side::Player),
            };
            let pose = match show.filter(|show| show.side == side) {
                Some(show) => show.pose(standing),
                None if figure.presence == Presence::Bottled => {
                    frame.sprite_around(&BOTTLE[0], BOTTLE_SPOT, Look::PLAIN);
                    None
                }
                None => (figure.presence == Presence::Standing)
                    .then(|| breathing(shell, side, figure, standing)),
            };
            if let Some(Pose { offset, look }) = pose {
                let at = centre(side) + offset - Point::new(0, quake);
                frame.sprite_around(&shell.bestiary[creature.species].picture, at, look);
            }
            if figure.presence == Presence::Standing || show.is_some_and(|show| show.side == side) {
                self.draw_plate(frame, shell, voyage, side, figure, creature);
            }
        }
        if fight.tamer.is_some() {
            for slot in fight.foes.slots() {
                let pip = &PARTY_PIPS[usize::from(self.fallen >> slot.0 & 1)];
                frame.sprite(
                    pip,
                    PLATES[Side::Foe as usize].at(4 + 9 * i32::from(slot.0), 36),
                );
            }
        }
        if let Some(show) = show {
            show.draw(frame);
        }
    }

    fn draw_plate(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        side: Side,
        figure: Figure,
        creature: &Creature,
    ) {
        let (bestiary, plate) = (shell.bestiary, PLATES[side as usize]);
        let hp = figure.shown_hp.div_ceil(16);
        frame.plate(plate, PANEL);
        let pen = Pen::new(plate.at(5, 3), plate.width - 10);
        let level = frame.write(pen.right(), terms::LEVEL.with([&creature.level]));
        frame.write(pen.short_by(level + 3), creature.name(bestiary));

        let mut left = 5;
        if side == Side::Foe {
            let species = &bestiary[creature.species];
            for id in [Some(species.primary), species.secondary]
                .into_iter()
                .flatten()
            {
                frame.type_icon(plate.at(left, 17), bestiary, id);
                left += 13;
            }
            if voyage.logbook.get(creature.species) == Acquaintance::Caught {
                frame.sprite(&PARTY_PIPS[0], plate.at(left, 19));
                left += 9;
            }
            if frame.condition_tag(plate.at(left, 18), figure.max_hp, figure.ailment) {
                left += TAG_WIDTH + 2;
            }
            frame.hp_bar(
                plate.part(left, 19, plate.width - left - 5, 8),
                figure.shown_hp,
                figure.max_hp * 16,
            );
        } else {
            frame.hp_bar(
                plate.part(left, 16, plate.width - 10, 8),
                figure.shown_hp,
                figure.max_hp * 16,
            );
            frame.condition_tag(plate.at(left, 26), figure.max_hp, figure.ailment);
            frame.write(
                pen.down(23).right(),
                terms::FRACTION.with([&hp, &figure.max_hp]),
            );
            frame.bar(
                plate.part(left, 38, plate.width - 10, 4),
                self.shown_experience,
                BAR_STEPS,
                BLUE[4],
            );
        }
    }
}

/// A creature that is free to move bobs gently, out of step with the other.
fn breathing(shell: &Shell, side: Side, figure: Figure, standing: Pose) -> Pose {
    let still = matches!(figure.ailment, Some(Ailment::Sleep | Ailment::Freeze));
    let bob = (shell.phase(14, 4) + side as usize) % 4 / 2;
    Pose {
        offset: Point::new(0, if still { 0 } else { bob as i32 }),
        ..standing
    }
}
