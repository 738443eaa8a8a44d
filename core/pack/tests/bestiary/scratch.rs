//! Folders of tables for a test to change and import.

use std::fs;
use std::path::{Path, PathBuf};

use brinebound_pack::bestiary::{Import, import};
use brinebound_tables::bestiary::{Bestiary, Species};
use tempfile::TempDir;

use crate::promises;

pub(crate) const OWN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/bestiary");

/// A small bestiary with the untidiness of a real one. A space ends a row.
const SMALL: [(&str, &str); 12] = [
    (
        "types",
        "id,identifier 1,normal 10,fire 13,electric 10002,unlisted",
    ),
    (
        "type_efficacy",
        "damage_type_id,target_type_id,damage_factor \
         1,1,100 1,10,100 1,13,0 10,1,200 10,10,50 10,13,100 13,1,100 13,10,100 13,13,50",
    ),
    (
        "pokemon_species",
        "id,identifier,evolves_from_species_id,capture_rate,growth_rate_id,is_mythical \
         7,old-ash,2,0,1,0 2,ash,,190,1,0 5,soot,2,,1,0 9,zap,,3,1,1",
    ),
    (
        "pokemon",
        "id,species_id,base_experience,is_default 2,2,60,1 5,5,0,1 70,7,,1 9,9,300,1 10001,2,99,0",
    ),
    (
        "pokemon_species_names",
        "pokemon_species_id,local_language_id,name 2,5,Cendre 2,9,\"Ash,é♀\" 5,9,",
    ),
    (
        "pokemon_types",
        "pokemon_id,type_id,slot 2,10,1 5,1,2 5,10,1 70,10,1 9,13,1 10001,13,1",
    ),
    (
        "pokemon_evolution",
        "evolved_species_id,minimum_level 7,20 7, 7,18 5,",
    ),
    (
        "moves",
        "id,identifier,type_id,power,pp,accuracy,priority,target_id,damage_class_id,effect_id \
         1,bump,1,40,35,100,0,10,2,1 2,flare,10,120,,,1,10,3,205 3,brace,1,0,20,0,0,7,1,12 \
         4,blow-up,1,200,5,100,0,9,2,8 5,clamp,1,35,5,85,0,10,2, 6,nothing,1,,40,,0,7,1, \
         7,finish,1,,5,30,0,10,2, 8,mend-foe,1,,5,,0,10,1, 9,lull,1,,5,60,0,10,1, \
         10001,stray,10002,50,,100,0,10,2,1",
    ),
    (
        "move_meta",
        "move_id,meta_category_id,meta_ailment_id,min_hits,max_hits,drain,healing,crit_rate,\
         ailment_chance,flinch_chance,stat_chance \
         2,7,4,2,5,-25,0,1,30,10,0 5,4,8,,,0,0,0,100,0,0 8,3,0,,,0,50,0,0,0,0 9,1,2,,,0,0,0,0,0,0",
    ),
    (
        "move_meta_stat_changes",
        "move_id,stat_id,change 2,4,-2 3,3,1",
    ),
    (
        "pokemon_moves",
        "pokemon_id,move_id,pokemon_move_method_id,level \
         2,2,1,30 2,2,1,12 2,2,4,0 2,1,1,0 2,3,4,0 2,4,1,5 2,5,1,5 2,6,1,5 2,7,1,5 2,8,1,5 \
         2,10001,1,5 10001,3,1,1 70,9,1,8 70,3,1,1",
    ),
    (
        "extra_species",
        "species_id,habitat,ability,starter,walk,jump,climb,swim,fly,height,lore",
    ),
];

pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn small() -> Self {
        let scratch = Self::empty();
        for (name, rows) in SMALL {
            scratch.write(&format!("{name}.csv"), rows.replace(' ', "\n") + "\n");
        }
        scratch.write("experience.csv", "growth_rate_id,level,experience\n");
        scratch.add_all(
            "experience.csv",
            (1..=100).map(|level| format!("1,{level},{}", level * 10 - 10)),
        );
        scratch.write("pokemon_stats.csv", "pokemon_id,stat_id,base_stat\n");
        for form in [2, 5, 70, 9] {
            scratch.add_all(
                "pokemon_stats.csv",
                (1..=6).map(|stat| format!("{form},{stat},{}", stat * 20 - 19)),
            );
        }
        scratch
    }

    /// The files of a folder, without its subfolders.
    pub(crate) fn copy_of(folder: impl AsRef<Path>) -> Self {
        let scratch = Self::empty();
        scratch.copy_in(folder.as_ref(), "");
        scratch
    }

    pub(crate) fn copy_in(&self, folder: &Path, below: &str) {
        for (name, path) in files(folder) {
            self.write(&format!("{below}{name}"), fs::read(path).unwrap());
        }
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path().join(file)).unwrap()
    }

    pub(crate) fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub(crate) fn add(&self, file: &str, row: &str) {
        self.add_all(file, [row.to_owned()]);
    }

    pub(crate) fn add_all(&self, file: &str, rows: impl IntoIterator<Item = String>) {
        let mut text = self.read(file);
        text.extend(rows.into_iter().map(|row| row + "\n"));
        self.write(file, text);
    }

    pub(crate) fn replace(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old}");
        self.write(file, text.replacen(old, new, 1));
    }

    pub(crate) fn remove(&self, file: &str) {
        fs::remove_file(self.path().join(file)).unwrap();
    }

    /// Saves each table again as a spreadsheet in a semicolon country might, with its columns and
    /// rows in reverse.
    pub(crate) fn through_a_spreadsheet(&self) {
        for (name, path) in files(self.path()).filter(|(name, _)| name.ends_with(".csv")) {
            let mut reader = csv::Reader::from_path(path).unwrap();
            let mut writer = csv::WriterBuilder::new()
                .delimiter(b';')
                .terminator(csv::Terminator::CRLF)
                .from_writer(Vec::from(format!("\u{feff}Sheet: {name}\r\n\r\n")));
            let header = reader.headers().unwrap().clone();
            let shout = |name: &str| format!(" {} ", name.to_uppercase());
            writer.write_record(header.iter().rev().map(shout)).unwrap();
            writer.write_record(header.iter().map(|_| "")).unwrap();
            let mut rows: Vec<_> = reader.records().map(Result::unwrap).collect();
            // Abilities have no ids, so their order is their own.
            if name != "extra_abilities.csv" {
                rows.reverse();
            }
            for row in rows {
                let cells = header.iter().zip(&row).map(|(column, cell)| match cell {
                    "0" if column.starts_with("is_") => "FALSE".to_owned(),
                    "1" if column.starts_with("is_") => "TRUE".to_owned(),
                    _ if cell.parse::<i32>().is_ok() => format!("{cell}.0"),
                    _ => cell.to_owned(),
                });
                writer
                    .write_record(Vec::from_iter(cells).iter().rev())
                    .unwrap();
            }
            self.write(&name, writer.into_inner().unwrap());
        }
    }

    /// Imports it, and checks all that a bestiary promises.
    #[track_caller]
    pub(crate) fn import(&self) -> Import {
        let import = import(self.path()).unwrap();
        promises::check(import.bestiary);
        import
    }

    /// Why it is refused, without the path of the folder.
    #[track_caller]
    pub(crate) fn fault(&self) -> String {
        let Err(error) = import(self.path()) else {
            panic!("it was accepted");
        };
        let message = error.to_string().replace(self.path().to_str().unwrap(), "");
        message
            .replace('\\', "/")
            .trim_start_matches('/')
            .to_owned()
    }
}

pub(crate) fn files(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.is_file()).collect();
    paths.sort();
    (paths.into_iter()).map(|path| (path.file_name().unwrap().to_str().unwrap().to_owned(), path))
}

pub(crate) fn numbered(bestiary: &Bestiary, number: u16) -> &'static Species {
    bestiary
        .species
        .iter()
        .find(|it| it.number == number)
        .unwrap()
}

#[track_caller]
pub(crate) fn assert_noted(import: &Import, words: &str) {
    assert!(
        import.notes.iter().any(|note| note.contains(words)),
        "{:?}",
        import.notes
    );
}

#[track_caller]
pub(crate) fn assert_same(one: &Import, other: &Import) {
    assert_eq!(one.notes, other.notes);
    // Either is far too long to print.
    assert!(format!("{:?}", one.bestiary) == format!("{:?}", other.bestiary));
}
