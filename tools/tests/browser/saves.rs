//! Saves in the browser's storage, and all that can go wrong with them.

use std::fs;
use std::path::{Path, PathBuf};

use brinebound_core::save::{Age, Record, Slot};
use brinebound_core::{BESTIARY, Game, Setup};
use brinebound_script::MemoryStorage;
use serde_json::json;

use crate::driver::{Browser, eventually};

const ITEM: &str = "localStorage['brinebound/voyage-1.sav']";

impl Browser {
    fn save_anew(&self) {
        let before = self.value(ITEM);
        self.save();
        self.await_true(&format!("({ITEM} ?? null) !== {before}"));
    }

    /// Reloads, and goes on with the only voyage there is.
    fn continue_voyage(&self) {
        self.post("refresh", json!({}));
        self.sees("Continue");
        self.wait_frames(30);
        self.keys(&["z"]);
    }

    #[track_caller]
    fn is_on_the_island_of(&self, seed: u32) {
        self.sees("Walk");
        self.wait_frames(30);
        self.keys(&["c"]);
        self.sees(&format!("Seed {seed}"));
    }

    /// Downloads slot 1, and checks that the host's core opens it.
    fn download(&self, label: &str) -> PathBuf {
        self.press("Saves");
        self.photograph("saves");
        self.press(label);
        let file = self.downloads.path().join("voyage-1.sav");
        assert!(eventually(|| file.metadata().is_ok_and(|f| f.len() > 0)));
        let (mut storage, slot) = (MemoryStorage::default(), Slot::ALL[0]);
        let bytes = fs::read(&file).unwrap();
        storage.set(Record::Voyage(slot), Age::Latest, Ok(bytes));
        let mut game = Game::new(Setup::new(&BESTIARY), &mut storage);
        game.resume(slot, &mut storage).unwrap();
        assert_eq!(game.report().party().count(), 3);
        file
    }

    fn upload(&self, file: &Path) {
        self.press("Load a file");
        let picker = self.element("//input[@type='file']");
        self.post(&format!("{picker}/value"), json!({"text": file}));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_voyage_survives_a_reload_and_damage_to_its_latest_copy() {
    let browser = Browser::start();
    browser.land(4321);
    browser.save_anew();
    browser.continue_voyage();
    browser.is_on_the_island_of(4321);

    // The skirmish's first autosave is now the previous copy.
    browser.value(&format!("{ITEM} = '?' + {ITEM}"));
    browser.continue_voyage();
    browser.sees("damaged");
}

/// The fixture stays for ever, and is never made again.
#[test]
#[ignore = "needs Chromium"]
fn what_the_first_release_stored_opens() {
    let items = include_str!("../fixtures/local-storage-1.json");
    let voyage = include_bytes!("../../../core/tests/fixtures/voyage-1.sav");
    let browser = Browser::start();
    browser.open("");
    browser.value(&format!("void Object.assign(localStorage, {items})"));
    browser.post("refresh", json!({}));
    browser.sees("Continue");
    assert_eq!(fs::read(browser.download("Download")).unwrap(), voyage);

    // Damage to the latest copy shows that the previous one opens too.
    browser.value(&format!("{ITEM} = '?' + {ITEM}"));
    browser.continue_voyage();
    browser.sees("damaged");
}

#[test]
#[ignore = "needs Chromium"]
fn a_voyage_is_downloaded_deleted_and_loaded_again() {
    let browser = Browser::start();
    browser.prepare("window.confirm = () => true");
    browser.land(55);
    browser.save_anew();
    let file = browser.download("Download");
    browser.press("Delete");
    browser.sees("New game");
    assert_eq!(browser.value(ITEM), json!(null));

    let (whole, bad) = (fs::read(&file).unwrap(), file.with_file_name("bad.sav"));
    for bytes in [&whole[..whole.len() - 1], &[], &[7; 1_000_000]] {
        fs::write(&bad, bytes).unwrap();
        browser.press("Saves");
        browser.upload(&bad);
        browser.reads("bad.sav is damaged, or is not a Brinebound voyage");
        browser.click("//dialog[@open]//button[text()='Close']");
    }
    assert_eq!(browser.value(ITEM), json!(null));
    browser.press("Saves");
    browser.upload(&file);
    browser.sees("Continue");
    browser.continue_voyage();
    browser.is_on_the_island_of(55);
}

#[test]
#[ignore = "needs Chromium"]
fn full_storage_is_explained_and_the_voyage_can_be_rescued() {
    let browser = Browser::start();
    browser.be_device(390, 664, true);
    browser.open("");
    browser.value(
        "(() => { for (let size = 1 << 22, name = 0; size > 0; name++) {
           try { localStorage.setItem(name, 'x'.repeat(size)) } catch { size >>= 1 }
         } })()",
    );
    browser.land(7);
    browser.sees("Not saved: the disk is full.");
    browser.reads("storage for the page is full");
    browser.photograph("full");
    browser.download("Download unsaved");
}

#[test]
#[ignore = "needs Chromium"]
fn refused_storage_is_explained_and_play_goes_on() {
    let blocked = json!({"profile.default_content_setting_values.cookies": 2});
    let browser = Browser::with_preferences(blocked);
    browser.land(7);
    browser.reads("does not let the page store anything");
    browser.sees("Not saved: the storage failed.");
    browser.wait_frames(60);
    browser.keys(&["z"]);
    browser.wait_frames(30);
    browser.keys(&["c"]);
    browser.sees("Journal");
    browser.download("Download unsaved");
}

#[test]
#[ignore = "needs Chromium"]
fn what_another_tab_has_saved_is_not_written_over() {
    let browser = Browser::start();
    browser.land(7);
    browser.value(&format!("{ITEM} = 'theirs'"));
    browser.save();
    browser.reads("Slot 1 has changed in another tab");
    browser.sees("Not saved");
    assert_eq!(browser.value(ITEM), "theirs");
}
