//! Showing what has happened, one event at a time. It decides nothing.

use brinebound_tables::bestiary::Element;
use brinebound_tables::sound::Tune;

use super::board::{self, FOE, MINE};
use super::charts::{self, Picks};
use super::figure::{Mood, THROW, Throw};
use super::words::Narration;
use crate::Buttons;
use crate::assets::art::sprites::effects::{IMPACT, PUFF, SPARKLE};
use crate::assets::palette::{INK, PURPLE};
use crate::assets::sound::effects;
use crate::assets::text::common;
use crate::gfx::{Frame, Look, Pen, Point, Rect, SCREEN, Tint};
use crate::math::Progress;
use crate::rules::cards::automaton::Automaton;
use crate::rules::cards::event::{Cause, Chart, Event, GO_ON, Part, Play, Roll, Side, Teller};
use crate::rules::cards::{Outcome, Suit};
use crate::rules::dice::SeededDice;
use crate::scenes::battle::blast::Blast;
use crate::settings::TextSpeed;
use crate::shell::Shell;
use crate::ui::{Key, LIGHT};

const CAPTION: Rect = Rect::new(0, 212, SCREEN, 14);

/// How a creature on a card is drawn at this moment.
pub(super) struct Pose {
    pub(super) shift: i32,
    pub(super) sunk: u8,
    pub(super) tint: Option<Tint>,
    pub(super) hp: u16,
}

#[derive(Default)]
pub(super) struct Show {
    event: Option<Event>,
    /// How many events of this action have been shown.
    told: u16,
    tick: i32,
    /// Ticks since the event came to rest.
    dwelt: u16,
    /// The die stays on the table until it is thrown again.
    die: Option<u8>,
    /// The chart stays up while what it picked is played out.
    chart: Option<Roll>,
    picks: Picks,
}

fn blast(suit: Option<Suit>) -> Blast {
    Blast::of(suit.map_or(Element::Beast, Suit::element))
}

fn centre(side: Side) -> Point {
    board::area(side).at(42, 48)
}

/// How long an event moves, how many quarters of a reading pause follow, and how it sounds.
fn staging(event: Event) -> (i32, u16, &'static Tune) {
    match event {
        Event::Rolled(Roll {
            chart: Chart::Creature(_),
            ..
        }) => (THROW, 2, &effects::RATTLE),
        Event::Rolled(_) => (THROW, 4, &effects::RATTLE),
        Event::Placed(..) | Event::SteppedUp => (14, 0, &effects::CARD),
        Event::Began(_) | Event::Drew(_) | Event::Fetched(_) => (14, 2, &effects::CARD),
        Event::CrewPlayed(_) => (14, 3, &effects::CARD),
        Event::Prize(_) => (20, 4, &effects::COIN),
        Event::Fielded => (20, 2, &effects::APPEAR),
        Event::Attacked(_, suit, _) => (38, 0, blast(suit).sound()),
        Event::Hurt {
            cause: Cause::Weakness,
            ..
        } => (20, 3, &effects::HIT_STRONG),
        Event::Hurt {
            cause: Cause::Hit, ..
        } => (20, 3, &effects::HIT),
        Event::Hurt { .. } => (20, 3, &effects::HIT_WEAK),
        Event::Fizzled(_) => (0, 5, &effects::MISS),
        Event::Healed(..) | Event::Cured(_) | Event::Woke(_) => (20, 3, &effects::HEAL),
        Event::Ailed(..) | Event::Cursed(_) => (20, 4, &effects::AILMENT),
        Event::ForcedSwap | Event::SetBack(_) => (0, 5, &effects::STAT_DOWN),
        Event::KnockedOut(_) => (24, 3, &effects::FAINT),
        Event::Ended(Outcome::Won) => (0, 12, &effects::CAUGHT),
        Event::Ended(_) => (0, 12, &effects::DEFEAT),
    }
}

impl Show {
    pub(super) fn event(&self) -> Option<Event> {
        self.event
    }

    /// Moves on to the next event of an action, and says whether there was one. `replay` must
    /// play the action on a fresh copy of the state before it, which is then as it should be drawn.
    #[inline(never)]
    pub(super) fn advance(
        &mut self,
        shell: &mut Shell,
        dice_before: &SeededDice,
        replay: &mut dyn FnMut(&mut Teller),
    ) -> bool {
        let (mut skipped, mut next) = (0, None);
        replay(&mut Teller {
            dice: &mut dice_before.clone(),
            listener: Some(&mut |event| {
                if skipped == self.told {
                    next = Some(event);
                    return Play::Break(());
                }
                skipped += 1;
                GO_ON
            }),
        });
        if let (
            Some(Event::Rolled(roll)),
            Some(Roll {
                chart: Chart::Creature(part),
                ..
            }),
        ) = (self.event, self.chart)
        {
            self.picks[charts::column(part)] = Some(roll.row() as u8);
        }
        (self.event, self.tick, self.dwelt) = (next, 0, 0);
        self.told = next.map_or(0, |_| self.told + 1);
        match next {
            Some(Event::Rolled(roll)) => {
                self.die = Some(roll.die);
                match roll.chart {
                    Chart::Coin(..) => {}
                    _ => self.chart = Some(roll),
                }
                if roll.chart == Chart::Creature(Part::Hp) {
                    self.picks = Picks::default();
                }
            }
            None | Some(Event::Began(_) | Event::Prize(_) | Event::Fielded | Event::ForcedSwap) => {
                self.chart = None;
            }
            Some(_) => {}
        }
        next.inspect(|&event| shell.audio.effect(staging(event).2))
            .is_some()
    }

    /// Returns whether this event has been seen. A ends its motion, and then its pause.
    #[inline(never)]
    pub(super) fn update(&mut self, shell: &Shell) -> bool {
        let Some((length, pause, _)) = self.event.map(staging) else {
            return true;
        };
        // These two cannot be skipped, so that an A that is being mashed does not go on to choose.
        let is_last = matches!(self.event, Some(Event::Began(_) | Event::Ended(_)));
        let pressed = shell.pad.pressed(Buttons::A) && !is_last;
        if self.tick < length {
            let pace = if pressed {
                length
            } else {
                shell.animation_pace().into()
            };
            self.tick = length.min(self.tick + pace);
            return false;
        }
        let quarter = match shell.settings.text {
            _ if shell.is_hurried() => 2,
            TextSpeed::Slow => 16,
            TextSpeed::Normal => 10,
            TextSpeed::Fast | TextSpeed::Instant => 7,
        };
        self.dwelt += 1;
        pressed || self.dwelt > pause * quarter
    }

    /// How far the event's motion has got, while it moves.
    pub(super) fn motion(&self) -> Option<Progress> {
        let (length, ..) = staging(self.event?);
        (self.tick < length).then(|| Progress::of(self.tick, length))
    }

    pub(super) fn throw(&self) -> Option<Throw> {
        let is_thrown = matches!(self.event, Some(Event::Rolled(_)));
        let tick = if is_thrown { self.tick } else { THROW };
        self.die.map(|die| Throw { die, tick })
    }

    pub(super) fn mood(&self) -> Mood {
        match self.event {
            Some(Event::Attacked(Side::Automaton, ..) | Event::Cursed(_) | Event::ForcedSwap) => {
                Mood::Fierce
            }
            Some(
                Event::KnockedOut(Side::Automaton) | Event::SetBack(_) | Event::Ended(Outcome::Won),
            ) => Mood::Dazed,
            Some(Event::Hurt {
                side: Side::Automaton,
                ..
            }) => Mood::Blinking,
            _ => Mood::Calm,
        }
    }

    /// Whether a creature with no HP left is still to be seen.
    pub(super) fn is_felling(&self, whose: Side) -> bool {
        match self.event {
            Some(Event::Rolled(Roll {
                chart: Chart::Creature(_),
                ..
            })) => false,
            Some(Event::Prize(_) | Event::Ended(_)) | None => false,
            Some(Event::KnockedOut(side)) => side == whose,
            Some(_) => true,
        }
    }

    #[inline(never)]
    pub(super) fn pose(&self, shell: &Shell, whose: Side, hp: u16) -> Pose {
        let mut pose = Pose {
            shift: 0,
            sunk: 0,
            tint: None,
            hp,
        };
        let forward = if whose == Side::Player { 1 } else { -1 };
        let flashes = self.tick & 4 == 0;
        match (self.event, self.motion()) {
            (Some(Event::KnockedOut(side)), motion) if side == whose => {
                pose.sunk = motion.map_or(64, |motion| motion.between(0, 64) as u8);
            }
            (Some(Event::Attacked(side, ..)), Some(_)) if side == whose => {
                pose.shift = forward * Progress::of(self.tick, 14).arc(8);
            }
            (
                Some(Event::Hurt {
                    side, hp_before, ..
                }),
                Some(motion),
            ) if side == whose => {
                pose.hp = motion.between(hp_before.into(), hp.into()) as u16;
                pose.tint = (flashes && self.tick < 12).then_some(Tint::Solid(LIGHT));
                pose.shift = forward * (self.tick & 2) * i32::from(shell.settings.shake);
            }
            (Some(Event::Ailed(side, _)), Some(_)) if side == whose && flashes => {
                pose.tint = Some(Tint::Lit(PURPLE[3]));
            }
            (Some(Event::Cursed(_)), Some(_)) if whose == Side::Player && flashes => {
                pose.tint = Some(Tint::Lit(PURPLE[2]));
            }
            (Some(Event::SteppedUp), Some(motion)) if whose == Side::Player => {
                pose.sunk = motion.eased().between(64, 0) as u8;
            }
            _ => {}
        }
        pose
    }

    /// Whether a chart hides the near half of the table.
    pub(super) fn has_chart(&self) -> bool {
        self.chart.is_some()
    }

    /// Draws the chart, the effects, the words and the hint line, over the table.
    #[inline(never)]
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        foe: &Automaton,
        mine: &str,
        ending: &str,
    ) {
        let Some(event) = self.event else {
            return;
        };
        let motion = self.motion();
        let is_rolling = matches!(event, Event::Rolled(_)) && motion.is_some();
        if let Some(roll) = self.chart {
            let picked = (event != Event::Rolled(roll) || !is_rolling).then_some(roll.row());
            let mut picks = self.picks;
            if let Chart::Creature(part) = roll.chart {
                picks[charts::column(part)] = picked.map(|row| row as u8);
            }
            charts::draw(frame, roll.chart, picked, picks);
        }
        if let Some(motion) = motion {
            self.draw_effect(frame, event, motion);
        }
        let narration = Narration {
            bestiary: shell.bestiary,
            event,
            mine,
            ending,
            fielded: foe.fielded,
            is_rolling,
        };
        frame.fill(CAPTION, INK[1]);
        frame.write(
            Pen::new(CAPTION.at(1, 1), SCREEN - 2).centred().ink(LIGHT),
            narration,
        );
        frame.hints(&[(Key::A, common::NEXT), (Key::B, common::HURRY)]);
    }

    fn draw_effect(&self, frame: &mut Frame, event: Event, motion: Progress) {
        let stage = |frames: usize| motion.between(0, frames as i32) as usize;
        match event {
            Event::Attacked(side, suit, _) => {
                let (mine, its) = (MINE.at(42, 48), FOE.at(42, 48));
                let (from, to) = if side == Side::Player {
                    (mine, its)
                } else {
                    (its, mine)
                };
                blast(suit).draw(frame, from, to, self.tick);
            }
            Event::Hurt {
                side,
                cause: Cause::Hit | Cause::Weakness,
                ..
            } => {
                frame.sprite_around(&IMPACT[stage(IMPACT.len())], centre(side), Look::PLAIN);
            }
            Event::Fielded => {
                frame.sprite_around(
                    &PUFF[stage(PUFF.len())],
                    centre(Side::Automaton),
                    Look::PLAIN,
                );
            }
            Event::Healed(side, _) | Event::Cured(side) | Event::Woke(side) => {
                for (x, y) in [(-22, 14), (0, 24), (20, 6)] {
                    let at = centre(side) + Point::new(x, y - motion.between(0, 30));
                    frame.sprite_around(&SPARKLE[stage(SPARKLE.len())], at, Look::PLAIN);
                }
            }
            _ => {}
        }
    }
}
