//! The free kit, until the item table is compiled.

use brinebound_tables::item::{Item, ItemEffect, ItemId};

pub(super) const POTION: ItemId = ItemId(0);
pub(super) const REVIVE: ItemId = ItemId(1);
pub(super) const BOTTLE: ItemId = ItemId(2);
pub(super) static ITEMS: [Item; 3] = [
    Item {
        number: 1,
        name: "Potion",
        about: "",
        price: 0,
        effect: ItemEffect::Heal(20),
    },
    Item {
        number: 2,
        name: "Revive",
        about: "",
        price: 0,
        effect: ItemEffect::Revive(50),
    },
    Item {
        number: 3,
        name: "Bottle",
        about: "",
        price: 0,
        effect: ItemEffect::Bottle {
            strength: 10,
            favours: None,
        },
    },
];
