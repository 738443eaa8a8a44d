//! What the game needs of a species and the schema lacks. Every cell is optional.

use brinebound_tables::bestiary::{AbilityId, Biome, Movement};

use super::abilities::Abilities;
use super::folder::Folder;
use super::keyed::{Keyed, Once};
use super::species::Draft;
use super::words;
use crate::AssetError;

const LORE_BYTES: usize = 90;
const STARTERS: usize = 3;
const MAX_SCORE: i8 = 9;

#[derive(Default)]
pub(super) struct Extras {
    pub(super) habitat: Option<Biome>,
    pub(super) ability: Option<AbilityId>,
    pub(super) lore: Option<&'static str>,
    pub(super) starter: bool,
    walk: Option<i8>,
    jump: Option<i8>,
    climb: Option<i8>,
    swim: Option<i8>,
    fly: Option<i8>,
    height: Option<u8>,
}

impl Extras {
    /// The scores given, and the rest from `guess`.
    pub(super) fn movement(&self, guess: Movement) -> Movement {
        // Beside other scores, an empty `fly` says that it cannot.
        let scored = [self.walk, self.jump, self.climb, self.swim]
            .iter()
            .any(Option::is_some);
        Movement {
            walk: self.walk.unwrap_or(guess.walk),
            jump: self.jump.unwrap_or(guess.jump),
            climb: self.climb.unwrap_or(guess.climb),
            swim: self.swim.unwrap_or(guess.swim),
            fly: self.fly.or(guess.fly.filter(|_| !scored)),
            height: self.height.unwrap_or(guess.height),
        }
    }
}

pub(super) fn read(
    folder: &Folder,
    species: &mut Keyed<Draft>,
    abilities: &Abilities,
    notes: &mut Vec<String>,
) -> Result<(), AssetError> {
    let Some((mut table, [id])) = folder.optional_table("extra_species.csv", ["species_id"])?
    else {
        return Ok(());
    };
    let [habitat, ability, starter, lore] =
        table.optional(["habitat", "ability", "starter", "lore"])?;
    let [walk, jump, climb, swim, fly, height] =
        table.optional(["walk", "jump", "climb", "swim", "fly", "height"])?;
    // Any may be left out, but so would one with a misspelt name.
    let columns = [
        habitat, ability, starter, lore, walk, jump, climb, swim, fly, height,
    ];
    let absent = columns.iter().filter_map(|column| column.absent());
    let absent: Vec<_> = absent.map(str::to_owned).collect();
    words::note(
        notes,
        "columns that extra_species.csv does not have",
        &absent,
    );
    let ability_ids: Vec<_> = (0..abilities.table.len() as u8).map(AbilityId).collect();
    let (mut once, mut cuts, mut starters) = (Once::new(), Vec::new(), 0);
    while let Some(row) = table.next_row()? {
        let draft = species.find_mut(&row, id)?;
        once.check(draft.id, &row, id)?;
        let score = |column, least| row.optional_number(column, least..=MAX_SCORE);
        draft.extras = Extras {
            habitat: row.optional_word(habitat, &Biome::ALL, Biome::identifier)?,
            ability: row.optional_word(ability, &ability_ids, |id| {
                &abilities.identifiers[usize::from(id.0)]
            })?,
            lore: Some(words::fitted(row.text(lore), LORE_BYTES, &mut cuts))
                .filter(|it| !it.is_empty()),
            starter: row.flag(starter)?.unwrap_or(false),
            walk: score(walk, 0)?,
            jump: score(jump, 0)?,
            climb: score(climb, -MAX_SCORE)?,
            swim: score(swim, -MAX_SCORE)?,
            fly: score(fly, 0)?,
            height: row.optional_number(height, 1..=4)?,
        };
        starters += usize::from(draft.extras.starter);
        if starters > STARTERS {
            let cause = format!("a new game offers {STARTERS} starters, and this is one more");
            return Err(row.error(starter, cause));
        }
    }
    words::note(
        notes,
        &format!("lines of lore cut to {LORE_BYTES} bytes"),
        &cuts,
    );
    Ok(())
}
