//! What the tables leave unsaid, worked out from types and stats.

mod habitat;
mod starters;

use brinebound_tables::bestiary::{Ability, AbilityEffect, AbilityId, Ailment, Element, Movement};

pub(super) use self::habitat::habitats;
pub(super) use self::starters::starters;
use super::species::Draft;

/// The stat total from which a species counts as grown.
const GROWN: u16 = 400;
/// The stat total from which it counts as huge.
const HUGE: u16 = 520;

pub(super) fn capture_rate(draft: &Draft) -> u8 {
    match draft.total() {
        _ if draft.legendary => 5,
        ..GROWN => 190,
        GROWN..HUGE => 75,
        HUGE.. => 45,
    }
}

pub(super) fn movement(draft: &Draft) -> Movement {
    use Element::*;
    let any = |elements: &[Element]| elements.iter().any(|&element| draft.is(element));
    let size = u8::from(draft.total() >= GROWN) + u8::from(draft.total() >= HUGE);
    let grown = i8::from(size > 0);
    let pace = (draft.base.speed / 45).min(2) as i8;
    Movement {
        walk: 1 + pace,
        jump: 1 + i8::from(pace == 2) + i8::from(any(&[Fighting, Wind, Beast])),
        climb: match () {
            () if any(&[Grass, Stone]) => 2 + grown,
            () if any(&[Beast, Fighting, Venom]) => 1 + grown,
            () if any(&[Water]) => -1,
            () => 0,
        },
        swim: match () {
            () if any(&[Water]) => 3 + grown,
            () if any(&[Fire, Stone]) => -1,
            () if any(&[Frost]) => 2,
            () => 0,
        },
        fly: (size > 0 && any(&[Wind])).then_some(pace),
        height: 1 + size,
    }
}

/// One of the abilities that suit it, or of all if none does.
pub(super) fn ability(draft: &Draft, abilities: &[Ability]) -> AbilityId {
    let all = || (0..abilities.len() as u8).map(AbilityId);
    let mut choices: Vec<_> = all()
        .filter(|id| suits(abilities[usize::from(id.0)].effect, draft))
        .collect();
    if choices.is_empty() {
        choices.extend(all());
    }
    choices[usize::from(draft.number) % choices.len()]
}

fn suits(effect: AbilityEffect, draft: &Draft) -> bool {
    use AbilityEffect::*;
    let stands_out = |stat: u8| u16::from(stat) * 5 > draft.total();
    let base = draft.base;
    match effect {
        Surge(element) | Absorb(element) | Resist(element) => draft.is(element),
        Ward(ailment) | Barbs(ailment) => draft.is(match ailment {
            Ailment::Poison => Element::Venom,
            Ailment::Burn => Element::Fire,
            Ailment::Sleep => Element::Ghost,
            Ailment::Paralysis => Element::Lightning,
            Ailment::Freeze => Element::Frost,
            Ailment::Confusion => Element::Psychic,
        }),
        Thorns | Armoured | Unsinkable => stands_out(base.defense),
        Menace(_) | Rally(_) | Grit | Reckless => stands_out(base.attack),
        Quicken => stands_out(base.speed),
        Mend => stands_out(base.hp),
        Steadfast => stands_out(base.special_defense),
        Keen => true,
    }
}

/// A sentence for its type, and one for its best stat.
pub(super) fn lore(draft: &Draft) -> &'static str {
    let haunt = match draft.primary.element {
        Element::Beast => "It stows away wherever there are biscuits.",
        Element::Fire => "It is not allowed near the powder room.",
        Element::Water => "It follows ships for days, for the gossip.",
        Element::Grass => "It takes root on any deck left unswabbed.",
        Element::Lightning => "Compasses spin when it comes aboard.",
        Element::Frost => "The rigging ices over where it has been.",
        Element::Fighting => "It has been thrown out of every tavern.",
        Element::Venom => "No cook has tried to serve it twice.",
        Element::Stone => "It is often loaded as ballast by mistake.",
        Element::Wind => "It turns up a day before the gale does.",
        Element::Psychic => "It knows what you buried, and where.",
        Element::Ghost => "It sails with ships that never came home.",
    };
    let base = draft.base;
    let knacks = [
        (base.hp, "It outlasts the longest voyage."),
        (base.attack, "It hits like a swinging boom."),
        (base.defense, "Round shot bounces off it."),
        (base.special_attack, "It is worst from a distance."),
        (base.special_defense, "No curse has ever stuck to it."),
        (base.speed, "No cutter can catch it."),
    ];
    let best = knacks.into_iter().max().map_or("", |(_, knack)| knack);
    format!("{haunt} {best}").leak()
}
