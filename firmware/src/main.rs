//! The game's loop on the handheld.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use core::sync::atomic::{AtomicBool, Ordering};

use brinebound_core::{BESTIARY, Changes, Frame, Game, Setup};
use brinebound_firmware::{BOARD, Handheld};
use brinebound_flash::FlashStorage;

/// A debugger sets this to have the game saved between two frames, as a script's `save` does.
#[used]
static SAVE_REQUESTED: AtomicBool = AtomicBool::new(false);

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut handheld = Handheld::take();
    defmt::info!(
        "Brinebound {=str} on {=str}",
        env!("CARGO_PKG_VERSION"),
        BOARD.name()
    );
    let mut storage = FlashStorage::new(handheld.flash);
    let mut game = Game::new(Setup::new(&BESTIARY), &mut storage);
    let (mut frame, mut changes) = (Frame::new(), Changes::default());
    // The panel holds noise until the first frame has reached it.
    let mut lit = false;

    loop {
        handheld.pacer.rest();
        if let Some(battery) = handheld.gauge.as_mut().and_then(|gauge| gauge.poll()) {
            game.set_battery(battery);
        }
        stage::tick(&mut game, handheld.keypad.read(), &mut storage);
        handheld.display.show(
            &mut stage::compose(&game, &mut frame, &mut changes),
            &mut |index, band| stage::draw_band(&frame, index, band),
            &mut || {
                handheld.pacer.wait();
                handheld.piezo.play(game.sound().piezo());
                handheld
                    .backlight
                    .set(if lit { game.backlight() } else { 0 });
            },
        );
        lit = true;
        while SAVE_REQUESTED.load(Ordering::Relaxed) {
            SAVE_REQUESTED.store(false, Ordering::Relaxed);
            stage::save(&mut game, &mut storage);
        }
    }
}

/// The parts of a frame, kept out of line so that the emulator can time each by its name.
mod stage {
    use brinebound_core::save::Storage;
    use brinebound_core::{Band, Buttons, Changes, Frame, Game};

    #[inline(never)]
    pub(super) fn tick(game: &mut Game, buttons: Buttons, storage: &mut dyn Storage) {
        game.tick(buttons, storage);
        while let Some(warning) = game.take_warning() {
            defmt::warn!("{}", defmt::Display2Format(&warning));
        }
    }

    #[inline(never)]
    pub(super) fn save(game: &mut Game, storage: &mut dyn Storage) {
        if let Err(error) = game.save(storage) {
            defmt::warn!("not saved: {}", defmt::Display2Format(&error));
        }
    }

    /// Returns the bands that have changed.
    #[inline(never)]
    pub(super) fn compose(
        game: &Game,
        frame: &mut Frame,
        changes: &mut Changes,
    ) -> impl Iterator<Item = usize> + use<> {
        let bands = (!game.is_still()).then(|| {
            game.compose(frame);
            changes.bands(frame)
        });
        bands.into_iter().flatten()
    }

    #[inline(never)]
    pub(super) fn draw_band(frame: &Frame, index: usize, band: &mut Band) {
        frame.draw_band(index, band);
    }
}
