//! Who stands in the way, in what order, and with what.

use brinebound_tables::bestiary::{Bestiary, Element, SpeciesId, Stats};

use crate::rules::creature::Creature;
use crate::rules::dice::SeededDice;
use crate::rules::difficulty::Difficulty;
use crate::rules::fray::muster::Kind;
use crate::rules::naval::{Class, Stranger};
use crate::rules::party::{PARTY_SIZE, Party};
use crate::rules::ship::Faction;
use crate::rules::{Grade, Level};
use crate::seed::Stream;
use crate::world::archipelago::{Archipelago, Dungeon, IsleId};
use crate::world::dungeon::Foe;
use crate::world::island::plan::{BaseSize, DungeonKind};
use crate::world::voyage::Charter;
use crate::world::wildlife::Lineup;

pub(crate) const CHAPTERS: u8 = 5;
/// How far the last of a party is above the rest.
const ACE: u8 = 2;
/// How far the level of a stronghold can raise its admiral's.
const LEEWAY: u8 = 5;
/// What a battle costs a flagship for good, until a third of her hands are left.
const HANDS_LOST: u8 = 2;
/// No lair is above this level, since people reach their last rank before creatures do.
const DEEPEST: u8 = 46;

/// The admirals, in the order of their factions, and what is in the Maelstrom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Adversary {
    Stickler,
    Tuppence,
    Keelhaul,
    Fathom,
    Thirst,
}

/// What a chapter asks, whoever's it is.
struct Trial {
    class: Class,
    hands: u8,
    danger: u8,
    floors: u8,
    creatures: u8,
    /// An admiral in wild waters is up to [`LEEWAY`] above this.
    least_level: u8,
}

const fn trial(ship: (Class, u8, u8), floors: u8, creatures: u8, least_level: u8) -> Trial {
    Trial {
        class: ship.0,
        hands: ship.1,
        danger: ship.2,
        floors,
        creatures,
        least_level,
    }
}

static TRIALS: [Trial; CHAPTERS as usize] = [
    trial((Class::Brig, 4, 1), 2, 3, 16),
    trial((Class::Brig, 7, 2), 2, 4, 27),
    trial((Class::Frigate, 9, 3), 3, 5, 38),
    trial((Class::Frigate, 11, 3), 3, 6, 48),
    trial((Class::Galleon, 12, 4), 4, 5, 56),
];

impl Adversary {
    const ADMIRALS: [Self; 4] = [Self::Stickler, Self::Tuppence, Self::Keelhaul, Self::Fathom];

    /// Whose people serve them.
    pub(crate) fn faction(self) -> Faction {
        Faction::ALL[(self as usize).min(Faction::Drowned as usize)]
    }

    /// Who stands at a post of the lair, in place of the one that any such dungeon would have.
    pub(crate) fn posts(self, usual: Foe, is_guardian: bool, is_wet: bool) -> Foe {
        Foe::Person(match (self.faction(), usual) {
            (Faction::Drowned, _) if is_guardian => Kind::Witch,
            _ if is_guardian => Kind::Officer,
            (Faction::Drowned, Foe::Beast | Foe::Person(Kind::Skeleton | Kind::Witch)) => {
                return usual;
            }
            _ if is_wet => return usual,
            (faction, _) => Kind::serving(faction),
        })
    }

    /// The two types that they keep, and the stat that they pick creatures for.
    fn taste(self, base: Stats<u8>) -> ([Element; 2], u8) {
        let [hp, attack, defense, special, _, speed] = base.into_array();
        match self {
            Self::Stickler => ([Element::Lightning, Element::Wind], speed),
            Self::Tuppence => ([Element::Stone, Element::Venom], defense),
            Self::Keelhaul => ([Element::Fighting, Element::Fire], attack),
            Self::Fathom => ([Element::Ghost, Element::Frost], special),
            Self::Thirst => ([Element::Water; 2], hp),
        }
    }

    /// The Thirst is the bestiary's last legend, and Fathom has the one before it to give.
    pub(crate) fn legend(self, bestiary: &Bestiary) -> SpeciesId {
        let all = bestiary.species.iter().enumerate();
        let mut legends = all.rev().filter(|(_, species)| species.legendary);
        let legend = legends.nth(usize::from(self != Self::Thirst));
        SpeciesId(legend.map_or(bestiary.species.len() - 1, |(index, _)| index) as u16)
    }
}

/// How well a species suits an adversary. Being of the type comes after being fair for the level, so
/// that any bestiary gives a party.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_fair: bool,
    suits: u8,
    strength: u16,
    id: u16,
}

/// An adversary, in their place in this sea's campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chapter {
    /// From 0.
    pub(crate) number: u8,
    pub(crate) adversary: Adversary,
    pub(crate) isle: IsleId,
    /// Of all their creatures but the last.
    level: u8,
}

impl Chapter {
    /// The admirals go by the levels of their strongholds. The last waits for the Maelstrom.
    #[inline(never)]
    pub(crate) fn numbered(sea: &Archipelago, number: u8) -> Option<Self> {
        let least_level = TRIALS.get(usize::from(number))?.least_level;
        if number == CHAPTERS - 1 {
            return sea.maelstrom().map(Self::last);
        }
        let mut seats = [(0, 0); Faction::ALL.len()];
        for (id, isle) in (0..).zip(&sea.isles) {
            if let Some(base) = isle.base.filter(|base| base.size == BaseSize::Stronghold) {
                seats[base.faction as usize] = (isle.level.get(), id);
            }
        }
        let rank = |seat| seats.iter().filter(|&&other| other < seat).count() as u8;
        let faction = seats.iter().position(|&seat| rank(seat) == number)?;
        let (level, isle) = seats[faction];
        (level > 0).then_some(Self {
            number,
            adversary: Adversary::ADMIRALS[faction],
            isle: IsleId(isle),
            level: level.clamp(least_level, least_level + LEEWAY),
        })
    }

    pub(in crate::world) fn last(isle: IsleId) -> Self {
        Self {
            number: CHAPTERS - 1,
            adversary: Adversary::Thirst,
            isle,
            level: TRIALS[usize::from(CHAPTERS - 1)].least_level,
        }
    }

    fn trial(self) -> &'static Trial {
        &TRIALS[usize::from(self.number)]
    }

    pub(crate) fn flagship(self, maulings: u8) -> Stranger {
        let trial = self.trial();
        Stranger {
            class: trial.class,
            faction: self.adversary.faction(),
            hands: trial.hands - maulings.saturating_mul(HANDS_LOST).min(trial.hands * 2 / 3),
            danger: trial.danger,
        }
    }

    pub(crate) fn lair(self) -> Dungeon {
        Dungeon {
            kind: match self.adversary {
                Adversary::Stickler => DungeonKind::Fort,
                Adversary::Tuppence => DungeonKind::Volcano,
                Adversary::Keelhaul | Adversary::Thirst => DungeonKind::SeaCave,
                Adversary::Fathom => DungeonKind::DrownedTemple,
            },
            floors: self.trial().floors,
            level: Level::clamped((self.level - ACE).min(DEEPEST).into()),
        }
    }

    /// The most that the level of their island counts for, so that no tamer there outdoes them.
    pub(crate) fn followers_level(self) -> Level {
        Level::clamped(i32::from(self.level) - 7)
    }

    pub(crate) fn creatures(self) -> u8 {
        self.trial().creatures
    }

    /// That of the last creature. Ma Keelhaul has no tactics, and makes up for it.
    pub(crate) fn top_level(self) -> u8 {
        let more = matches!(self.adversary, Adversary::Keelhaul | Adversary::Thirst);
        self.level + ACE + ACE * u8::from(more)
    }

    /// The same, as it is met.
    pub(crate) fn ace_level(self, difficulty: Difficulty) -> Level {
        difficulty.level(Level::clamped(self.top_level().into()))
    }

    /// For each of an adversary's two favourite types, the species that best suit them, best first.
    /// One pass finds all that a party can need, as an imported bestiary is slow to go through.
    #[inline(never)]
    fn shortlists(self, bestiary: &Bestiary) -> [[Option<Merit>; PARTY_SIZE]; 2] {
        let mut lists = [[None; PARTY_SIZE]; 2];
        for (id, species) in (0..).zip(bestiary.species) {
            let (elements, stat) = self.adversary.taste(species.base);
            let total: u16 = species.base.into_array().into_iter().map(u16::from).sum();
            let is_fair = !species.legendary
                && species.first_level <= self.level
                && total <= 300 + 6 * u16::from(self.level);
            let [one, other] = [
                species.primary,
                species.secondary.unwrap_or(species.primary),
            ];
            let types = [bestiary[one].element, bestiary[other].element];
            let suits = |which: usize| u8::from(types.contains(&elements[which]));
            for (favourite, list) in lists.iter_mut().enumerate() {
                let merit = Some(Merit {
                    is_fair,
                    suits: 2 * suits(favourite) + suits(1 - favourite),
                    strength: total + 2 * u16::from(stat),
                    id,
                });
                if merit > list[PARTY_SIZE - 1] {
                    let place = list.partition_point(|&listed| listed > merit);
                    list.copy_within(place..PARTY_SIZE - 1, place + 1);
                    list[place] = merit;
                }
            }
        }
        lists
    }

    /// The same at every meeting, with the best kept for last.
    pub(crate) fn lineup(self, bestiary: &Bestiary, charter: Charter) -> Lineup {
        let mut species = [SpeciesId(0); PARTY_SIZE];
        let count = usize::from(self.creatures());
        let lists = self.shortlists(bestiary);
        for place in 0..count {
            // A species comes twice only for want of another that is fair.
            let is_new = |merit: &Merit| !species[..place].contains(&SpeciesId(merit.id));
            let listed = lists[place % 2].iter().flatten();
            let best = listed.max_by_key(|merit| (merit.is_fair, is_new(merit), *merit));
            species[place] = match self.adversary {
                Adversary::Thirst if place == 0 => self.adversary.legend(bestiary),
                _ => SpeciesId(best.map_or(0, |merit| merit.id)),
            };
        }
        // Counted down from the last stream, apart from those of any island's tamers.
        let dice = &mut SeededDice::from_seed(charter.seed.stream(Stream::Tamer(!self.number)));
        let mut hatch = |place: usize| {
            let level = self.ace_level(charter.difficulty).get() - ACE * u8::from(place > 0);
            let level = Level::clamped(level.into());
            Creature::new(bestiary, charter.rules, species[place], level, dice)
        };
        let mut party = Party::new(hatch(count - 1));
        for place in (0..count - 1).rev() {
            let joined = party.add(hatch(place));
            debug_assert!(joined.is_ok());
        }
        let grade = match self.adversary {
            Adversary::Keelhaul => Grade::Greedy,
            _ => Grade::Expert,
        };
        Lineup { party, grade }
    }
}
