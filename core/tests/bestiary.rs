//! The bestiary that the build writes as source is the one that a host would import.

use std::path::Path;

use brinebound_core::BESTIARY;

#[test]
fn the_built_in_bestiary_equals_an_import_of_its_folder() {
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/bestiary");
    let named = option_env!("BRINEBOUND_POKEDEX").filter(|folder| !folder.is_empty());
    let folder = Path::new(option_env!("PWD").unwrap_or("..")).join(named.unwrap_or(own));
    let imported = brinebound_pack::bestiary::import(&folder).unwrap().bestiary;
    // Either is far too long to print.
    assert!(format!("{imported:?}") == format!("{BESTIARY:?}"));
}
