//! A player's rules of thumb about creatures.

use brinebound_tables::bestiary::{AbilityEffect, Move, MoveClass, Species, Stats, TypeId};

use super::seat::{Foe, Senses};
use crate::RuleSet;
use crate::rules::creature::Creature;

fn types(species: &Species) -> impl Iterator<Item = TypeId> {
    core::iter::once(species.primary).chain(species.secondary)
}

/// In percent.
fn efficacy(senses: Senses, attack: TypeId, target: &Species) -> u32 {
    types(target).fold(100, |share, id| {
        share * u32::from(senses.bestiary[attack].efficacy[usize::from(id.0)]) / 100
    })
}

/// A move's power, accuracy and type bonus, times the stat that it uses.
fn force(senses: Senses, species: &Species, stats: Stats<u16>, attack: &Move) -> u32 {
    let is_standard = senses.rules() == RuleSet::Standard;
    let stat = match attack.class {
        MoveClass::Special if is_standard => stats.special_attack,
        _ => stats.attack,
    };
    let (fewest, most) = if is_standard {
        attack.effect.hits
    } else {
        (1, 1)
    };
    let is_own = types(species).any(|id| id == attack.type_id);
    let accuracy = if attack.accuracy == 0 {
        100
    } else {
        u32::from(attack.accuracy)
    };
    let power = u32::from(attack.power) * u32::from(fewest + most) * (2 + u32::from(is_own));
    power * accuracy / 400 * u32::from(stat)
}

/// How much a move is worth knowing.
pub(super) fn merit(senses: Senses, pupil: &Creature, attack: &Move) -> u32 {
    force(
        senses,
        &senses.bestiary[pupil.species],
        pupil.stats(senses.bestiary),
        attack,
    )
}

/// The part of a foe's bar that a move should take, in percent, if the foe is an ordinary one.
pub(super) fn bite(senses: Senses, attacker: &Creature, attack: &Move, foe: &Foe) -> u32 {
    let target = senses.details(foe.id);
    let absorbs = AbilityEffect::Absorb(senses.bestiary[attack.type_id].element);
    if senses.rules() == RuleSet::Standard && senses.bestiary[target.ability].effect == absorbs {
        return 0;
    }
    let level = u32::from(foe.level);
    let grown = (55 + level / 2) * level / 50;
    let skill = 2 * u32::from(attacker.level.get()) / 5 + 2;
    let plain = 100 * skill * merit(senses, attacker, attack) / (50 * (grown + 5));
    let plain = plain + 200 * u32::from(attack.power > 0);
    plain * efficacy(senses, attack.type_id, target) / (100 * (grown + level + 10))
}

/// Each move that can be used, with its [`bite`].
pub(super) fn bites(
    senses: Senses,
    attacker: &Creature,
    foe: &Foe,
) -> impl Iterator<Item = (&'static Move, u32)> {
    let known = attacker.condition.moves.iter().map(|(_, known)| known);
    known
        .filter(move |known| known.pp > 0 || senses.rules() == RuleSet::Classic)
        .map(move |known| &senses.bestiary[known.id])
        .map(move |attack| (attack, bite(senses, attacker, attack, foe)))
}

/// How well a creature should do against a foe: what it deals, times what it can stand.
pub(super) fn prospects(senses: Senses, member: &Creature, foe: &Foe) -> u32 {
    let (theirs, ours) = (senses.details(foe.id), &senses.bestiary[member.species]);
    let threat = types(theirs)
        .map(|id| efficacy(senses, id, ours))
        .max()
        .unwrap_or(100);
    let dealt = bites(senses, member, foe)
        .map(|(_, bite)| bite)
        .max()
        .unwrap_or(0);
    let stats = member.stats(senses.bestiary);
    let armour = u32::from(stats.defense + stats.special_defense);
    dealt.min(120) * u32::from(member.condition.hp) * armour / threat.max(70)
}

/// How much a creature is worth a place in the party.
pub(super) fn worth(senses: Senses, creature: &Creature) -> u32 {
    let stats = creature.stats(senses.bestiary).into_array();
    let known = creature.condition.moves.iter();
    let power = known
        .map(|(_, known)| senses.bestiary[known.id].power)
        .max();
    stats.into_iter().map(u32::from).sum::<u32>() * (160 + u32::from(power.unwrap_or(0).min(90)))
}

/// The place of the best by some measure, of the members who can fight.
pub(super) fn best_member<T: Ord>(
    senses: Senses,
    measure: impl Fn(usize, &Creature) -> T,
) -> Option<usize> {
    let members = senses.party().iter().enumerate();
    let fit = members.filter(|(_, it)| it.can_fight());
    Some(fit.max_by_key(|&(place, it)| measure(place, it))?.0)
}

/// The mean level of the party's best three.
pub(super) fn party_level(senses: Senses) -> u8 {
    let mut levels: std::vec::Vec<_> = senses.party().iter().map(|it| it.level.get()).collect();
    levels.sort_unstable();
    let best = levels.iter().rev().take(3);
    (best.clone().map(|&level| usize::from(level)).sum::<usize>() / best.count()) as u8
}

/// How much of its HP a creature has, in percent. One with no attack left counts as half.
pub(super) fn fitness(senses: Senses, member: &Creature) -> u32 {
    let percent =
        100 * u32::from(member.condition.hp) / u32::from(member.stats(senses.bestiary).hp);
    let mut known = member.condition.moves.iter();
    let is_spent = known.any(|(_, it)| it.pp == 0 && senses.bestiary[it.id].power > 0);
    percent >> u32::from(is_spent && senses.rules() == RuleSet::Standard)
}

/// The party's [`fitness`], in which the strong count for more.
pub(super) fn party_fitness(senses: Senses) -> u32 {
    let weight = |it: &Creature| u32::from(it.level.get()).pow(2);
    let party = senses.party().iter();
    party
        .clone()
        .map(|it| weight(it) * fitness(senses, it))
        .sum::<u32>()
        / party.map(weight).sum::<u32>()
}
