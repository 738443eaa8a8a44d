//! Choosing whom to strike, where to shoot, or what to patch up.

use brinebound_tables::item::ItemId;
use heapless::Vec;

use super::figure::{corner, name};
use super::{Command, Field, direction, gaze, notes};
use crate::assets::art::sprites::fray::{CURSOR, TARGET};
use crate::assets::palette::RED;
use crate::assets::sound::effects;
use crate::assets::text::{common, fray as words};
use crate::gfx::{Frame, Point};
use crate::rules::bag::item;
use crate::rules::fray::{Forecast, Refusal, Treatment, Verb, in_cone};
use crate::rules::grid::Direction;
use crate::shell::Shell;
use crate::ui::{Key, Step, turned_place};

const MAX_OPTIONS: usize = 10;

/// Some verbs of one kind, each with the item that it uses up.
pub(super) struct Options {
    all: Vec<(Verb, Option<ItemId>), MAX_OPTIONS, u8>,
    index: usize,
}

/// How many of a side a shot would catch.
fn caught(field: Field, aim: Direction, friends: bool) -> usize {
    let side = field.fray[field.fray.actor()].side;
    let units = field.fray.of(if friends { side } else { side.other() });
    units
        .filter(|&(id, _)| field.fray.forecast_shot(aim, id, field.ground).is_some())
        .count()
}

impl Options {
    /// Those of some verbs that can be done, or else the most telling reason why none can.
    fn of(
        field: Field,
        verbs: &mut dyn Iterator<Item = (Verb, Option<ItemId>)>,
        mut why: Refusal,
    ) -> Result<Self, Refusal> {
        let mut all = Vec::new();
        for (verb, item) in verbs {
            match field.fray.check(verb, field.ground) {
                Ok(_) => _ = all.push((verb, item)),
                Err(Refusal::OutOfReach | Refusal::NothingToDo) => {}
                Err(refusal) => why = refusal,
            }
        }
        if all.is_empty() {
            Err(why)
        } else {
            Ok(Self { all, index: 0 })
        }
    }

    pub(super) fn blows(field: Field) -> Result<Self, Refusal> {
        let enemies = field.fray.of(field.fray[field.fray.actor()].side.other());
        Self::of(
            field,
            &mut enemies.map(|(id, _)| (Verb::Strike(id), None)),
            Refusal::OutOfReach,
        )
    }

    /// It starts on the way that catches most enemies.
    pub(super) fn shots(field: Field) -> Result<Self, Refusal> {
        let mut shots = Direction::ALL
            .into_iter()
            .map(|aim| (Verb::Shoot(aim), None));
        let worth = |&aim: &Direction| {
            caught(field, aim, false) as i32 * 2 - caught(field, aim, true) as i32
        };
        Ok(Self {
            index: Direction::ALL
                .into_iter()
                .max_by_key(worth)
                .unwrap_or_default() as usize,
            ..Self::of(field, &mut shots, Refusal::NothingToDo)?
        })
    }

    /// For each friend within reach: each remedy that would help, and the least of the meals.
    pub(super) fn treatments(field: Field) -> Result<Self, Refusal> {
        let treatment = |id| Some((Treatment::of(item(id).effect)?, id));
        let stock = || field.bag.iter().filter_map(|(id, _)| treatment(id));
        let meal = stock().find(|(treatment, _)| matches!(treatment, Treatment::Heal(_)));
        let offers = || {
            meal.into_iter()
                .chain(stock().filter(|(treatment, _)| matches!(treatment, Treatment::Mend(_))))
        };
        let friends = field.fray.of(field.fray[field.fray.actor()].side);
        let mut verbs = friends.flat_map(|(friend, _)| {
            offers().map(move |(treatment, id)| (Verb::Treat(friend, treatment), Some(id)))
        });
        Self::of(field, &mut verbs, Refusal::NothingToDo)
    }

    /// Whether the shot that it starts on would catch an enemy and no friend.
    pub(super) fn is_clear_shot(&self, field: Field) -> bool {
        matches!(self.all[self.index].0, Verb::Shoot(aim) if caught(field, aim, false) > 0 && caught(field, aim, true) == 0)
    }

    /// A sole target needs no picking.
    pub(super) fn only(&self) -> Option<Command> {
        match self.all[..] {
            [(verb, None)] => Some(Command::Do(verb)),
            _ => None,
        }
    }

    pub(super) fn update(&mut self, shell: &mut Shell) -> Step<Command> {
        if let Some(way) = direction(shell.pad.nudged) {
            let aimed = self
                .all
                .iter()
                .position(|&(verb, _)| verb == Verb::Shoot(way));
            let turn = if matches!(way, Direction::East | Direction::South) {
                1
            } else {
                -1
            };
            self.index = aimed.unwrap_or(turned_place(self.index, turn, self.all.len()));
            shell.audio.effect(&effects::CURSOR);
        }
        match self.all[self.index] {
            _ if shell.cancelled() => Step::Back,
            _ if !shell.confirmed() => Step::Stay,
            (verb, None) => Step::Pick(Command::Do(verb)),
            (verb, Some(id)) => Step::Pick(Command::Use(id, verb)),
        }
    }

    pub(super) fn draw_marks(&self, frame: &mut Frame, field: Field, camera: Point) {
        if let Verb::Shoot(aim) = self.all[self.index].0 {
            let from = field.fray[field.fray.actor()].spot;
            gaze::tint(frame, camera, RED[2], &|cell| {
                cell.distance(from.cell) < 6 && in_cone(field.ground, from, aim, cell).is_some()
            });
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, shell: &Shell, field: Field, camera: Point) {
        let (fray, beat) = (field.fray, shell.phase(12, 2));
        let over = |id| corner(fray[id].spot.cell) - camera - Point::new(1, 3);
        let named = |id| name(shell.bestiary, fray[id].who);
        let verb = match self.all[self.index] {
            (Verb::Strike(id), _) => {
                let Forecast {
                    chance,
                    least,
                    most,
                } = fray.forecast_blow(id, field.ground);
                frame.sprite(&TARGET[beat], over(id));
                notes::draw_note(
                    frame,
                    &words::BLOW.with([&named(id), &chance, &least, &most]),
                    None,
                );
                words::ATTACK
            }
            (Verb::Treat(id, _), Some(used)) => {
                frame.sprite(&CURSOR[beat], over(id));
                notes::draw_note(
                    frame,
                    &words::TREATMENT.with([&item(used).name, &named(id)]),
                    None,
                );
                words::PATCH_UP
            }
            (Verb::Shoot(aim), _) => {
                match (caught(field, aim, false), caught(field, aim, true)) {
                    (foes, 0) => notes::draw_note(frame, &words::SHOT.with([&foes]), None),
                    (foes, friends) => {
                        notes::draw_note(frame, &words::RASH_SHOT.with([&foes, &friends]), None)
                    }
                }
                words::SHOOT
            }
            _ => common::CHOOSE,
        };
        let hints = [
            (Key::A, verb),
            (Key::B, common::BACK),
            (Key::Pad, words::AIM),
        ];
        frame.hints(&hints[..2 + usize::from(self.all.len() > 1)]);
    }
}
