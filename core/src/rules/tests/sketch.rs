//! Small bestiaries, made to order, so that balancing the game's own breaks no test.

use core::array;

use brinebound_tables::bestiary::{
    Ability, Biome, Evolution, Lesson, Movement, Species, Type, TypeId,
};
use brinebound_tables::picture::{Colour, Sprite};

use super::prelude::*;
use crate::rules::condition::Condition;
use crate::rules::creature::{Creature, Parts};
use crate::rules::moves::{KnownMove, Moves};
use std::boxed::Box;

/// Does 24 between two plain creatures, on the highest roll.
pub(super) const TAP: Move = Move {
    number: 0,
    name: "Tap",
    type_id: type_of(Element::Beast),
    class: MoveClass::Physical,
    power: 50,
    accuracy: 0,
    pp: 10,
    priority: 0,
    effect: MoveEffect::NONE,
};
/// Does nothing, last of all, and is left out of an arena's events.
pub(super) const WAIT: Move = Move {
    name: "Wait",
    priority: i8::MIN,
    ..status(MoveEffect::NONE)
};

pub(super) const fn type_of(element: Element) -> TypeId {
    TypeId(element as u8)
}

pub(super) const fn tap_of(element: Element) -> Move {
    Move {
        type_id: type_of(element),
        ..TAP
    }
}

pub(super) const fn tap_with(effect: MoveEffect) -> Move {
    Move { effect, ..TAP }
}

pub(super) const fn status(effect: MoveEffect) -> Move {
    Move {
        class: MoveClass::Status,
        power: 0,
        effect,
        ..TAP
    }
}

pub(super) const fn inflicts(ailment: Ailment) -> Move {
    status(MoveEffect {
        ailment: Some(ailment),
        ..MoveEffect::NONE
    })
}

pub(super) const fn shifts_foe(stat_changes: &'static [(Stat, i8)]) -> Move {
    status(MoveEffect {
        stat_changes,
        ..MoveEffect::NONE
    })
}

pub(super) const fn shifts_self(stat_changes: &'static [(Stat, i8)]) -> Move {
    status(MoveEffect {
        stat_changes,
        changes_user: true,
        ..MoveEffect::NONE
    })
}

fn efficacy(attack: Element, defence: Element) -> u8 {
    match (attack, defence) {
        (Element::Fire, Element::Grass | Element::Frost) => 200,
        (Element::Fire, Element::Water | Element::Stone) => 50,
        (Element::Beast, Element::Ghost) => 0,
        _ => 100,
    }
}

/// A species and one creature of it. With IVs of 0 at level 50, a stat is its base plus 5.
#[derive(Clone)]
pub(super) struct Sketch {
    pub(super) base: Stats<u8>,
    pub(super) types: (Element, Option<Element>),
    pub(super) ability: AbilityEffect,
    pub(super) capture_rate: u8,
    /// The experience of level `n` is `(n - 1)` times this.
    pub(super) level_cost: u32,
    pub(super) learnset: Vec<(u8, Move)>,
    pub(super) evolutions: &'static [Evolution],
    pub(super) level: u8,
    pub(super) hp: u16,
    pub(super) ailment: Option<Ailment>,
}

/// 200 HP, 100 in each other stat, and neither a type nor an ability that matters.
pub(super) fn plain(moves: &[Move]) -> Sketch {
    Sketch {
        base: Stats {
            hp: 140,
            attack: 95,
            defense: 95,
            special_attack: 95,
            special_defense: 95,
            speed: 95,
        },
        types: (Element::Fighting, None),
        ability: AbilityEffect::Resist(Element::Psychic),
        capture_rate: 51,
        level_cost: 100,
        learnset: moves.iter().map(|&known| (1, known)).collect(),
        evolutions: &[],
        level: 50,
        hp: u16::MAX,
        ailment: None,
    }
}

/// A plain creature that only waits.
pub(super) fn idle() -> Sketch {
    plain(&[WAIT])
}

impl Sketch {
    pub(super) fn hp(self, hp: u16) -> Self {
        Self { hp, ..self }
    }

    pub(super) fn base_speed(mut self, speed: u8) -> Self {
        self.base.speed = speed;
        self
    }

    pub(super) fn of(self, element: Element) -> Self {
        Self {
            types: (element, None),
            ..self
        }
    }

    pub(super) fn able(self, ability: AbilityEffect) -> Self {
        Self { ability, ..self }
    }

    pub(super) fn ailing(self, ailment: Ailment) -> Self {
        Self {
            ailment: Some(ailment),
            ..self
        }
    }

    fn species(&self, number: u8, learnset: &'static [Lesson]) -> Species {
        let blank = Sprite {
            width: 0,
            height: 0,
            palette: &[Colour(0); 16],
            runs: &[],
        };
        Species {
            number: number.into(),
            name: "Sketch",
            lore: "",
            primary: type_of(self.types.0),
            secondary: self.types.1.map(type_of),
            base: self.base,
            base_experience: 71,
            capture_rate: self.capture_rate,
            growth: Box::leak(Box::new(array::from_fn(|below| {
                below as u32 * self.level_cost
            }))),
            learnset,
            evolutions: self.evolutions,
            first_level: 1,
            ability: AbilityId(number),
            habitat: Biome::Tropic,
            movement: Movement {
                walk: 0,
                jump: 0,
                climb: 0,
                swim: 0,
                fly: None,
                height: 1,
            },
            legendary: false,
            picture: blank,
            icon: blank,
        }
    }

    /// It knows the moves of level 1.
    fn creature(&self, bestiary: &Bestiary, species: SpeciesId) -> Creature {
        let mut moves = Moves::default();
        for lesson in bestiary[species]
            .learnset
            .iter()
            .filter(|lesson| lesson.level == 1)
        {
            moves
                .push(KnownMove::fresh(bestiary, lesson.teaches))
                .unwrap();
        }
        let parts = Parts {
            species,
            nickname: None,
            level: Level::new(self.level).unwrap(),
            experience: 0,
            ivs: Stats::default(),
            condition: Condition {
                hp: self.hp,
                ailment: self.ailment,
                moves,
            },
            shiny: false,
        };
        Creature::from_parts(bestiary, parts).unwrap()
    }
}

/// Species, abilities and moves are numbered in the order given.
pub(super) fn realise(sketches: &[Sketch]) -> (&'static Bestiary, Vec<Creature>) {
    let types = Element::ALL.map(|element| Type {
        name: element.identifier(),
        element,
        efficacy: Vec::from(Element::ALL.map(|defence| efficacy(element, defence))).leak(),
    });
    let (mut species, mut moves, mut abilities) = (Vec::new(), Vec::new(), Vec::new());
    for (sketch, number) in sketches.iter().zip(0..) {
        let lessons = sketch.learnset.iter().map(|&(level, taught)| {
            moves.push(taught);
            Lesson {
                level,
                teaches: MoveId(moves.len() as u16 - 1),
            }
        });
        species.push(sketch.species(number, lessons.collect::<Vec<_>>().leak()));
        abilities.push(Ability {
            name: "Knack",
            about: "",
            effect: sketch.ability,
        });
    }
    let bestiary = &*Box::leak(Box::new(Bestiary {
        identity: 1,
        types: Vec::from(types).leak(),
        species: species.leak(),
        moves: moves.leak(),
        abilities: abilities.leak(),
        starters: [SpeciesId(0); 3],
    }));
    let creatures = sketches
        .iter()
        .zip(0..)
        .map(|(sketch, id)| sketch.creature(bestiary, SpeciesId(id)));
    (bestiary, creatures.collect())
}
