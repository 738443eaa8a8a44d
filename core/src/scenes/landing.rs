//! What shows while an island is made.

use super::{Foe, Next};
use crate::Start;
use crate::assets::art::sprites::title::SHIP;
use crate::assets::palette::BLUE;
use crate::assets::text::island as words;
use crate::gfx::{Frame, Pen, Point, Rect, SCREEN};
use crate::math::Angle;
use crate::shell::Shell;
use crate::ui::LIGHT;
use crate::world::island::{Builder, Island};
use crate::world::voyage::{Arrival, Voyage};

/// Why the island is wanted.
#[derive(Clone, Copy, Debug)]
enum Purpose {
    Arrive(Arrival),
    Skirmish(Start),
}

pub(crate) struct Landing {
    builder: Builder,
    purpose: Purpose,
}

impl Landing {
    pub(crate) fn new(voyage: &Voyage, arrival: Arrival) -> Self {
        Self {
            builder: Builder::new(voyage.plan()),
            purpose: Purpose::Arrive(arrival),
        }
    }

    pub(crate) fn for_skirmish(voyage: &Voyage, start: Start) -> Self {
        Self {
            builder: Builder::new(voyage.plan()),
            purpose: Purpose::Skirmish(start),
        }
    }

    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        island: &mut Island,
    ) -> Option<Next> {
        self.builder.step(island).then(|| match self.purpose {
            Purpose::Arrive(arrival) => Next::Arrive(arrival),
            Purpose::Skirmish(Start::Island) => Next::Arrive(Arrival::BesideGrass),
            Purpose::Skirmish(Start::Battle) => {
                voyage.arrive(island, Arrival::BesideGrass);
                let level = voyage.party[crate::rules::party::Slot(0)].level;
                Next::Battle(Foe::Wild(
                    voyage
                        .wildlife(shell.bestiary)
                        .creature(level, &mut voyage.dice),
                ))
            }
        })
    }

    /// The colour is that of the wave between scenes, so that it seems to stay a while.
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell) {
        frame.fill(Rect::SCREEN, BLUE[0]);
        let swell = Angle::from_steps(shell.clock as i32 % 64 * 4).sine_of(3);
        frame.sprite(&SHIP[shell.phase(10, 2)], Point::new(78, 70 + swell));
        frame.write(
            Pen::new(Point::new(0, 160), SCREEN).centred().ink(LIGHT),
            words::LAND_HO,
        );
    }
}
