//! The state of play, for scripts and tests.

use crate::Bestiary;
use crate::rules::bag::item;
use crate::world::voyage::Voyage;

/// What a script's `state` line says of a game.
pub struct Report<'a> {
    pub(crate) scene: &'static str,
    pub(crate) bestiary: &'static Bestiary,
    pub(crate) voyage: Option<&'a Voyage>,
}

/// A creature of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member<'a> {
    /// Its nickname, or else its species.
    pub name: &'a str,
    /// From 1 to 100.
    pub level: u8,
    /// 0 if it is knocked out.
    pub hp: u16,
    /// Its HP when rested.
    pub max_hp: u16,
}

impl<'a> Report<'a> {
    /// `title`, `island`, `battle`, or the name of a menu.
    pub fn scene(&self) -> &'static str {
        self.scene
    }

    /// The captain's gold.
    pub fn gold(&self) -> u32 {
        self.voyage.map_or(0, |voyage| voyage.gold.get())
    }

    /// The party, in order. It is empty until a voyage begins.
    pub fn party(&self) -> impl Iterator<Item = Member<'a>> + use<'a> {
        let bestiary = self.bestiary;
        self.voyage
            .into_iter()
            .flat_map(|voyage| voyage.party.iter())
            .map(move |creature| Member {
                name: creature.name(bestiary),
                level: creature.level.get(),
                hp: creature.condition.hp,
                max_hp: creature.stats(bestiary).hp,
            })
    }

    /// The name and the count of each item in the bag.
    pub fn bag(&self) -> impl Iterator<Item = (&'static str, u8)> + use<'a> {
        let stacks = self.voyage.into_iter().flat_map(|voyage| voyage.bag.iter());
        stacks.map(|(id, count)| (item(id).name, count))
    }
}
