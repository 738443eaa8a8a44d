//! What is printed on a creature's card. It is worked out from the bestiary, and never stored.

use brinebound_tables::bestiary::{self, Bestiary, Move, MoveId, Species, SpeciesId};

use super::card::{Card, Suit};
use super::health::{Ailment, Defences};

/// A move's power times the creature's better attack stat, over this, is its damage.
const DAMAGE_SCALE: u32 = 165;
const MAX_DAMAGE: u32 = 100;
/// A creature that evolves shows only moves that it learns up to this many levels after that.
const LEVELS_PAST_EVOLVING: u8 = 8;

pub(crate) const LUCKY_DAMAGE: u16 = 20;
pub(crate) const DRAINED: u16 = 20;
pub(crate) const RECOIL: u16 = 20;

/// What an attack does besides its damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rider {
    Inflict(Ailment),
    InflictOnHeads(Ailment),
    /// On heads it does [`LUCKY_DAMAGE`] more.
    Lucky,
    /// It heals the attacker by [`DRAINED`].
    Drain,
    /// The attacker takes [`RECOIL`].
    Recoil,
    /// It costs one of the attacker's energy cards.
    Exhaust,
    /// It strips an energy.
    Strip,
    /// The player draws a card.
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    /// `None` for a creature that learns no move that does damage.
    pub(crate) name: Option<MoveId>,
    /// The energy that must be attached.
    pub(crate) cost: u8,
    /// How much of that must be of the card's own type.
    pub(crate) own: u8,
    pub(crate) damage: u16,
    pub(crate) rider: Option<Rider>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    pub(crate) species: SpeciesId,
    pub(crate) suit: Option<Suit>,
    pub(crate) hp: u16,
    /// The energy that it costs.
    pub(crate) retreat: u8,
    pub(crate) defences: Defences,
    /// A cheap attack, if it learns a second move that will serve.
    pub(crate) quick: Option<Attack>,
    pub(crate) strong: Attack,
}

impl Face {
    #[inline(never)]
    pub(crate) fn of(bestiary: &Bestiary, id: SpeciesId) -> Self {
        let species = &bestiary[id];
        let (suit, hp) = (Card::Creature(id).suit(bestiary), hp(species));
        let strong = best_attack(bestiary, id, None).unwrap_or(Attack {
            name: None,
            cost: 1,
            own: 0,
            damage: 10,
            rider: None,
        });
        let slowness = match species.base.speed {
            100.. => 0,
            45.. => 1,
            _ => 2,
        };
        Self {
            species: id,
            suit,
            hp,
            retreat: slowness + u8::from(hp >= 80),
            defences: defences(bestiary, species),
            quick: best_attack(bestiary, id, Some(strong)),
            strong,
        }
    }

    /// The cheaper comes first.
    pub(crate) fn attacks(&self) -> impl Iterator<Item = Attack> + use<> {
        self.quick.into_iter().chain([self.strong])
    }

    pub(super) fn best_damage(&self) -> u16 {
        self.strong
            .damage
            .max(self.quick.map_or(0, |quick| quick.damage))
    }
}

fn to_tens(amount: u32) -> u32 {
    (amount + 5) / 10 * 10
}

#[inline(never)]
pub(crate) fn hp(species: &Species) -> u16 {
    let base = species.base;
    let bulk = 2 * u32::from(base.hp) + u32::from(base.defense) + u32::from(base.special_defense);
    to_tens(bulk / 5).clamp(30, 150) as u16
}

/// The type that does most to it, and the one that does least if it is built to take hits.
fn defences(bestiary: &Bestiary, species: &Species) -> Defences {
    let base = species.base;
    let sum = |a: u8, b: u8| u16::from(a) + u16::from(b);
    let is_sturdy = sum(base.defense, base.special_defense) > sum(base.attack, base.special_attack);
    let (mut most, mut least) = (100, if is_sturdy { 100 } else { 50 });
    let mut defences = Defences::default();
    for suit in Suit::ALL {
        let element = suit.element();
        let mut alike = bestiary.types.iter().filter(|t| t.element == element);
        let namesake = alike
            .clone()
            .find(|t| t.name.eq_ignore_ascii_case(element.identifier()));
        let Some(attacker) = namesake.or_else(|| alike.next()) else {
            continue;
        };
        let against = |id: bestiary::TypeId| u32::from(attacker.efficacy[usize::from(id.0)]);
        let percent = against(species.primary) * species.secondary.map_or(100, against) / 100;
        if percent > most {
            (most, defences.weakness) = (percent, Some(suit));
        } else if percent < least {
            (least, defences.resistance) = (percent, Some(suit));
        }
    }
    defences
}

/// Its strongest attack, or the best cheap one besides that. Later moves win ties.
#[inline(never)]
fn best_attack(bestiary: &Bestiary, id: SpeciesId, strong: Option<Attack>) -> Option<Attack> {
    let species = &bestiary[id];
    let suit = Card::Creature(id).suit(bestiary);
    let horizon = species.evolutions.first().map_or(u8::MAX, |evolution| {
        evolution.level.saturating_add(LEVELS_PAST_EVOLVING)
    });
    let dearest = match strong {
        Some(strong) => (strong.cost - 1).clamp(1, 2),
        None if horizon == u8::MAX => 4,
        None => 3,
    };
    let (mut best, mut best_merit) = (None, 0);
    for lesson in species.learnset.iter().take_while(|l| l.level <= horizon) {
        let Some(attack) = attack(bestiary, species, suit, lesson.teaches) else {
            continue;
        };
        // Attacks of its own type, and those that do something more, give a card its character.
        // A strong attack that costs at least 2 leaves room for a quick one.
        let merit = attack.damage
            + if strong.is_none() && attack.cost > 1 {
                40
            } else {
                0
            }
            + if attack.own > 0 { 25 } else { 0 }
            + match attack.rider {
                None | Some(Rider::Recoil | Rider::Exhaust) => 0,
                Some(_) => 12,
            };
        let is_allowed = strong.map_or(attack.damage > 0, |strong| strong.name != attack.name);
        if is_allowed && attack.cost <= dearest && merit >= best_merit {
            (best, best_merit) = (Some(attack), merit);
        }
    }
    best
}

fn attack(bestiary: &Bestiary, user: &Species, suit: Option<Suit>, id: MoveId) -> Option<Attack> {
    let known = &bestiary[id];
    let rider = rider(known);
    let power = u32::from(known.power) * u32::from(known.effect.hits.0);
    let cost = match power {
        0 if !matches!(rider, Some(Rider::Inflict(_) | Rider::InflictOnHeads(_))) => return None,
        ..=45 => 1,
        46..=70 => 2,
        71..=100 => 3,
        _ => 4,
    };
    let might = u32::from(user.base.attack.max(user.base.special_attack));
    let damage = to_tens(power * might / DAMAGE_SCALE).clamp(10 * power.min(1), MAX_DAMAGE);
    let is_own = suit.is_some() && Suit::of(bestiary[known.type_id].element) == suit;
    Some(Attack {
        name: Some(id),
        cost,
        own: if is_own { cost.div_ceil(2) } else { 0 },
        damage: damage as u16,
        rider,
    })
}

fn rider(known: &Move) -> Option<Rider> {
    let effect = &known.effect;
    let ailment = effect.ailment.map(|ailment| match ailment {
        bestiary::Ailment::Poison | bestiary::Ailment::Burn => Ailment::Poisoned,
        bestiary::Ailment::Sleep | bestiary::Ailment::Freeze => Ailment::Asleep,
        bestiary::Ailment::Paralysis => Ailment::Paralyzed,
        bestiary::Ailment::Confusion => Ailment::Confused,
    });
    let change = effect.stat_changes.first().map_or(0, |&(_, by)| by);
    Some(match ailment {
        // Paralysis that never failed would leave the automaton no game.
        Some(ailment) if effect.ailment_chance == 100 && ailment != Ailment::Paralyzed => {
            Rider::Inflict(ailment)
        }
        Some(ailment) => Rider::InflictOnHeads(ailment),
        None if effect.drain > 0 => Rider::Drain,
        None if effect.drain < 0 => Rider::Recoil,
        None if known.power > 100 || (effect.changes_user && change < 0) => Rider::Exhaust,
        None if effect.hits.1 > effect.hits.0 || effect.critical_stage > 0 => Rider::Lucky,
        None if effect.flinch_chance > 0 || change < 0 => Rider::Strip,
        None if known.priority > 0 || change > 0 => Rider::Draw,
        None => return None,
    })
}
