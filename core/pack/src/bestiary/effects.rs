//! Whether the game can play a move as its tables mean it.

use brinebound_tables::bestiary::{Move, MoveClass};

/// The `target_id`s that mean the user, alone or with its side.
const USER_TARGETS: [u16; 4] = [4, 5, 7, 13];
/// The `target_id`s that mean only an ally, which a duel has none of.
const ALLY_TARGETS: [u16; 2] = [3, 15];
/// The `meta_category_id` of a hit that changes the foe's stats.
const HIT_CHANGES_FOE: u16 = 6;
/// The `meta_category_id` of a hit that changes the user's stats.
const HIT_CHANGES_USER: u16 = 7;
/// From this `meta_category_id` on come one-hit knock-outs, field effects, forced switches and
/// one-offs.
const FIRST_STRANGE_CATEGORY: u16 = 9;

/// The `effect_id`s with a rule that `move_meta.csv` cannot express. Rules about what this game
/// does not have (weather, held items, allies) could never apply, and are not listed.
const LACKING: &[&[u16]] = &[
    // The user is knocked out, or hurt by a miss.
    &[8, 46, 169, 221, 255, 271, 321, 420],
    // It takes two turns, or lands later.
    &[
        40, 76, 146, 149, 152, 156, 171, 256, 257, 264, 273, 312, 332, 333, 366, 404, 408,
    ],
    // The user must rest afterwards.
    &[81],
    // It goes on for several turns, or grows with use.
    &[27, 28, 82, 105, 118, 120, 160, 303],
    // It fails unless something else is so.
    &[
        9, 93, 159, 163, 247, 249, 266, 293, 339, 340, 364, 367, 383, 392, 398, 424,
    ],
    // It switches a creature out, or stops it from leaving.
    &[229, 314, 347, 374, 385, 423, 425],
    // Its power depends on the state of the battle.
    &[
        129, 170, 172, 186, 191, 218, 222, 231, 232, 284, 306, 311, 320, 409, 431,
    ],
    // It bends the rules for types or stats.
    &[136, 283, 298, 304, 305, 338, 342, 380, 401, 410, 434],
    // It spares the foe, or its effect depends on the ground.
    &[102, 198],
];

/// What the tables say of a move besides the numbers that the rules use.
#[derive(Default)]
pub(super) struct Hints {
    pub(super) target: Option<u16>,
    pub(super) effect: Option<u16>,
    pub(super) category: Option<u16>,
    /// It inflicts an ailment that the game does not have.
    pub(super) strange_ailment: bool,
}

impl Hints {
    /// Whether its stat changes fall on the user. Where the tables do not say, gains do.
    pub(super) fn changes_user(&self, rules: &Move) -> bool {
        !rules.effect.stat_changes.is_empty()
            && match (rules.class, self.category, self.aims_at_user()) {
                (MoveClass::Status, _, Some(at_user)) => at_user,
                (_, Some(HIT_CHANGES_USER), _) => true,
                (_, Some(HIT_CHANGES_FOE), _) => false,
                _ => rules.effect.stat_changes.iter().any(|&(_, by)| by > 0),
            }
    }

    pub(super) fn is_playable(&self, rules: &Move) -> bool {
        let is_lacking = |id| LACKING.iter().any(|kind| kind.contains(&id));
        let strange = self.strange_ailment
            || self.effect.is_some_and(is_lacking)
            || self.category.is_some_and(|id| id >= FIRST_STRANGE_CATEGORY)
            || self.target.is_some_and(|id| ALLY_TARGETS.contains(&id));
        !strange
            && match rules.class {
                MoveClass::Status => self.helps_user(rules),
                // With no power, its damage comes from a rule of its own.
                MoveClass::Physical | MoveClass::Special => rules.power > 0,
            }
    }

    fn helps_user(&self, rules: &Move) -> bool {
        let effect = &rules.effect;
        let helps = |&(_, by): &(_, i8)| (by > 0) == effect.changes_user;
        effect.stat_changes.iter().any(helps)
            || effect.healing > 0 && self.aims_at_user() != Some(false)
            || effect.ailment.is_some() && self.aims_at_user() != Some(true)
    }

    fn aims_at_user(&self) -> Option<bool> {
        self.target.map(|id| USER_TARGETS.contains(&id))
    }
}
