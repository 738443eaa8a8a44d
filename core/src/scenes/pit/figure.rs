//! How a fighter looks, whether pirate or creature.

use crate::assets::art::sprites::pit::BADGES;
use crate::assets::art::sprites::{people, poses};
use crate::gfx::{Frame, Look, Paint, Point, Tint};
use crate::rules::pit::Brawler;
use crate::scenes::field::{Costume, HANDS};
use crate::shell::Shell;
use crate::ui;
use crate::world::pit::{Bout, Corner};

/// A pirate's own looks, in their order, and then those that the house lends. Each may have a paint
/// for what is red in it.
static COSTUMES: [(Costume, Option<Paint>); 14] = [
    (HANDS[0], None),
    (HANDS[1], None),
    (HANDS[2], None),
    (HANDS[3], None),
    (HANDS[4], None),
    ((&people::BUCCANEER, &poses::BUCCANEER), None),
    ((&people::MARINE, &poses::MARINE), None),
    ((&people::CLERK, &poses::CLERK), None),
    ((&people::SEA_WITCH, &poses::SEA_WITCH), None),
    ((&people::OFFICER, &poses::OFFICER), None),
    ((&people::BUCCANEER, &poses::BUCCANEER), Some(Paint::Blue)),
    ((&people::BUCCANEER, &poses::BUCCANEER), Some(Paint::Purple)),
    ((&people::BUCCANEER, &poses::BUCCANEER), Some(Paint::Green)),
    ((&people::BUCCANEER, &poses::BUCCANEER), Some(Paint::Black)),
];

/// A fighter, and for a pirate, a place among the costumes.
#[derive(Clone, Copy)]
pub(super) struct Guise<'a> {
    who: &'a Brawler,
    costume: usize,
}

impl<'a> Guise<'a> {
    pub(super) fn own(who: &'a Brawler) -> Self {
        let costume = match who {
            Brawler::Pirate(pirate) => pirate.look.into(),
            Brawler::Creature(_) => 0,
        };
        Self { who, costume }
    }

    /// One of the house's pirates whose look is taken wears the next that is free. The champion and
    /// the captain's own, who head the roster, are seen elsewhere too and so keep theirs.
    #[inline(never)]
    pub(super) fn in_bout(bout: &'a Bout, fighter: usize) -> Self {
        const ALL: u32 = (1 << COSTUMES.len()) - 1;
        let mut guise = Self::own(&bout.contenders[fighter].who);
        if matches!(guise.who, Brawler::Creature(_)) {
            return guise;
        }
        let (mut kept, mut worn) = (0, 0);
        for contender in &bout.contenders[..=fighter] {
            let Brawler::Pirate(pirate) = &contender.who else {
                continue;
            };
            guise.costume = pirate.look.into();
            if contender.corner == Corner::House {
                if worn == ALL {
                    worn = kept;
                }
                while worn >> guise.costume & 1 != 0 {
                    guise.costume += 1;
                    if guise.costume == COSTUMES.len() {
                        guise.costume = 0;
                    }
                }
            } else {
                kept |= 1 << guise.costume;
            }
            worn |= 1 << guise.costume;
        }
        guise
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pose {
    Standing,
    /// In profile, as are all that follow.
    Wary,
    Striding,
    Striking,
    Leaping,
    Flat,
}

/// Draws a fighter who faces left, unless mirrored, with their feet at a point.
#[inline(never)]
pub(super) fn draw(
    frame: &mut Frame,
    shell: &Shell,
    guise: Guise,
    feet: Point,
    pose: Pose,
    mut look: Look,
) {
    let (sprite, sunk) = match guise.who {
        Brawler::Pirate(_) => {
            let ((walk, poses), paint) = COSTUMES[guise.costume];
            if look.tint == Tint::None {
                look.tint = paint.map_or(Tint::None, Tint::Painted);
            }
            let sprite = match pose {
                Pose::Standing => &walk[0],
                Pose::Wary => &walk[6],
                Pose::Striding => &walk[7 + shell.phase(5, 2)],
                Pose::Striking => &poses[6],
                Pose::Leaping => &poses[2],
                Pose::Flat => &poses[7],
            };
            (sprite, 0)
        }
        // A creature has one picture, so it hops along, and sinks grey into the sand.
        Brawler::Creature(creature) => {
            let icon = &shell.bestiary[creature.species].icon;
            if look.tint == Tint::None {
                look.tint = ui::look_of(creature).tint;
            }
            match pose {
                Pose::Striding => (icon, -2 * shell.phase(5, 2) as i32),
                Pose::Flat => {
                    (look.tint, look.rows) = (Tint::Faded, icon.height - 6);
                    (icon, 6)
                }
                _ => (icon, 0),
            }
        }
    };
    let size = Point::new(i32::from(sprite.width) / 2, i32::from(sprite.height) - sunk);
    frame.sprite_with(sprite, feet - size, look);
}

/// Marks the champion and the captain's own.
pub(super) fn draw_badge(frame: &mut Frame, corner: Corner, feet: Point) {
    match corner {
        Corner::House => {}
        Corner::Champion => frame.sprite(&BADGES[0], feet - Point::new(4, 26)),
        Corner::Captain(_) => frame.sprite(&BADGES[1], feet + Point::new(8, -23)),
    }
}

#[cfg(test)]
#[test]
fn no_look_is_worn_twice_in_a_bout_while_another_is_free() {
    use crate::rules::ship::Drink;
    use crate::scenes::rehearsal::stage;
    use crate::scenes::ship_menu::figure_of;
    use crate::world::pit::{Billing, Entrant};

    let (shell, mut voyage) = stage(Drink::Clear);
    let mut bout = Bout::new();
    for night in 0..300 {
        (voyage.pit.bouts, bout.billing) = (night, Billing::ALL[usize::from(night % 3)]);
        bout.draw_up(shell.bestiary, &voyage, &[Entrant::Hand(0)]);
        let mut worn = [false; COSTUMES.len()];
        for (fighter, contender) in bout.contenders.iter().enumerate() {
            let Brawler::Pirate(pirate) = &contender.who else {
                continue;
            };
            let costume = Guise::in_bout(&bout, fighter).costume;
            if contender.corner == Corner::House {
                assert!(!worn[costume] || !worn.contains(&false));
            } else {
                assert!(core::ptr::eq(COSTUMES[costume].0.0, figure_of(pirate)));
            }
            worn[costume] = true;
        }
    }
}
