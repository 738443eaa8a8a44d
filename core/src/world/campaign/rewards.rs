//! What is won from each adversary.

use brinebound_tables::bestiary::Bestiary;

use super::{Adversary, Beat, CHAPTERS, Chapter, Stage};
use crate::rules::fray::Body;
use crate::rules::gold::Gold;
use crate::rules::naval::Upgrade;
use crate::rules::ship::Gauge;
use crate::world::archipelago::IsleId;
use crate::world::archipelago::journal::Knowledge;
use crate::world::voyage::Voyage;

/// What each admiral gives the ship.
const FITTINGS: [Upgrade; 4] = [
    Upgrade::Sights,
    Upgrade::Copper,
    Upgrade::Nets,
    Upgrade::Oak,
];
/// The standing that a beaten admiral's faction is raised to.
const HONOUR: i8 = 60;
const MAS_BOYS: usize = 3;

impl Chapter {
    /// What Tuppence pays.
    pub(crate) fn dividend(self) -> Gold {
        Gold::new(100 * u32::from(self.top_level()))
    }
}

fn drill(body: &mut Body) {
    let next = Body::of_rank(body.rank() + 1);
    body.experience = body.experience.max(next.experience);
}

impl Voyage {
    /// The adversary pays, and has more to say.
    pub(crate) fn beat_adversary(&mut self, prize: Gold) {
        self.gold = self.gold.saturating_add(prize);
        self.campaign.due = Some(Beat::Victory);
    }

    /// Gives the ship, whichever she now is, the fittings of the admirals who have been beaten.
    pub(crate) fn refit(&mut self) {
        for number in 0..self.campaign.finished {
            if let Some(chapter) = Chapter::numbered(&self.sea, number)
                && let Some(&fitting) = FITTINGS.get(chapter.adversary as usize)
            {
                self.ship.fabric.fit(fitting);
            }
        }
    }

    /// Hands over all that a chapter brings, and begins the next.
    pub(super) fn finish_chapter(&mut self, bestiary: &Bestiary, chapter: Chapter) {
        (self.campaign.finished, self.campaign.stage) = (chapter.number + 1, Stage::Flagship);
        (self.campaign.maulings, self.campaign.foothold) = (0, 0);
        self.take_gift(bestiary, chapter);
        if self.campaign.is_won() {
            self.campaign.due = Some(Beat::Ending);
            return;
        }
        self.refit();
        let faction = chapter.adversary.faction();
        self.ship.standing.raise_to(faction, HONOUR);
        if self.campaign.finished == CHAPTERS - 1 {
            let eye = IsleId(self.sea.isles.len() as u8);
            self.sea.reveal_maelstrom(Chapter::last(eye).lair());
        }
        let next = self.chapter().map(|next| next.isle);
        for isle in self.sea.isle_ids() {
            if self.sea[isle].faction == Some(faction) || Some(isle) == next {
                self.journal[isle].learn(Knowledge::Charted);
            }
        }
    }

    fn take_gift(&mut self, bestiary: &Bestiary, chapter: Chapter) {
        match chapter.adversary {
            Adversary::Stickler => {
                drill(&mut self.ship.captain);
                for pirate in &mut self.ship.crew {
                    drill(&mut pirate.body);
                }
            }
            Adversary::Tuppence => self.gold = self.gold.saturating_add(chapter.dividend()),
            Adversary::Keelhaul => {
                self.ship.hull = Gauge::FULL;
                for _ in 0..MAS_BOYS {
                    if let Some(pirate) = self.ship.recruit(&mut self.dice) {
                        pirate.body = Body::of_rank(chapter.top_level() / 5);
                    }
                }
            }
            Adversary::Fathom | Adversary::Thirst => {
                let species = chapter.adversary.legend(bestiary);
                let legend = self.hatch(bestiary, species, chapter.top_level().into());
                self.welcome(legend);
            }
        }
    }
}
