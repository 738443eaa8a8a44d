//! Where species live, so that every biome has something for a young party to catch.

use brinebound_tables::bestiary::{Biome, Element};

use crate::bestiary::species::Draft;
use crate::bestiary::words;

/// How many weak first forms each biome should have.
const WEAK_PER_BIOME: usize = 3;

/// The habitat of each species. One that the tables give is kept.
pub(in crate::bestiary) fn habitats(drafts: &[Draft], notes: &mut Vec<String>) -> Vec<Biome> {
    let mut homes: Vec<Biome> = (drafts.iter())
        .map(|draft| draft.extras.habitat.unwrap_or_else(|| by_type(draft)))
        .collect();

    let weak = weak(drafts);
    let place = |draft: &Draft| usize::from(draft.id.0);
    let count = |homes: &[Biome], biome| weak.iter().filter(|it| homes[place(it)] == biome).count();

    for biome in Biome::ALL {
        while let have @ ..WEAK_PER_BIOME = count(&homes, biome) {
            let counts = Biome::ALL.map(|biome| count(&homes, biome));
            let neighbours = |draft: &Draft| counts[homes[place(draft)] as usize];
            let settler = (weak.iter())
                .filter(|it| it.extras.habitat.is_none() && neighbours(it) > have + 1)
                .max_by_key(|it| neighbours(it));
            match settler {
                Some(settler) => homes[place(settler)] = biome,
                None => break,
            }
        }
    }
    let bare = Biome::ALL
        .into_iter()
        .filter(|&biome| count(&homes, biome) == 0);
    let bare: Vec<_> = bare.map(|biome| biome.identifier().to_owned()).collect();
    words::note(notes, "biomes where no weak species lives", &bare);

    // A later form lives where its line began.
    (drafts.iter())
        .map(|it| it.extras.habitat.unwrap_or(homes[usize::from(it.root.0)]))
        .collect()
}

/// The first forms that can be met by chance and are not yet grown. If they are too few for the
/// biomes, the next weakest count too.
fn weak(drafts: &[Draft]) -> Vec<&Draft> {
    let mut firsts: Vec<_> = drafts
        .iter()
        .filter(|it| it.stage == 0 && !it.legendary)
        .collect();
    firsts.sort_by_key(|it| it.total());
    let fledglings = firsts.partition_point(|it| it.total() < super::GROWN);
    firsts.truncate(fledglings.max(WEAK_PER_BIOME * Biome::ALL.len()));
    firsts
}

fn by_type(draft: &Draft) -> Biome {
    use Biome::*;
    let choices: &[Biome] = match draft.primary.element {
        _ if draft.is(Element::Frost) => &[Ice],
        _ if draft.is(Element::Fire) => &[Volcano],
        Element::Beast => &[Tropic, Jungle, Tropic, Crag, Ice],
        Element::Water => &[Tropic, Marsh, Ice],
        Element::Grass => &[Jungle, Jungle, Tropic, Marsh],
        Element::Lightning | Element::Stone => &[Crag, Crag, Volcano],
        Element::Fighting => &[Crag, Jungle, Volcano],
        Element::Venom => &[Marsh, Jungle],
        Element::Wind => &[Crag, Tropic],
        Element::Psychic => &[Tropic, Marsh, Ice],
        Element::Ghost => &[Marsh, Crag, Volcano],
        Element::Frost => &[Ice],
        Element::Fire => &[Volcano],
    };
    choices[usize::from(draft.number) % choices.len()]
}
