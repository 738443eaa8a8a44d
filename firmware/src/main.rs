//! The game's loop on the handheld.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use brinebound_core::{BESTIARY, Frame, Game, Setup};
use brinebound_firmware::{BOARD, Handheld};
use brinebound_flash::FlashStorage;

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
    let mut frame = Frame::new();
    // The panel holds noise until the first frame has reached it.
    let mut lit = false;

    loop {
        // The last band of the frame before is still on its way to the panel.
        if let Some(battery) = handheld.gauge.as_mut().and_then(|gauge| gauge.poll()) {
            game.set_battery(battery);
        }
        stage::tick(&mut game, handheld.keypad.read(), &mut storage);
        stage::compose(&game, &mut frame);
        handheld.display.show(
            |index, band| stage::draw_band(&frame, index, band),
            || {
                handheld.pacer.wait();
                handheld.piezo.play(game.sound().piezo());
                handheld
                    .backlight
                    .set(if lit { game.backlight() } else { 0 });
            },
        );
        lit = true;
    }
}

/// The parts of a frame, kept out of line so that the emulator can time each by its name.
mod stage {
    use brinebound_core::save::Storage;
    use brinebound_core::{Band, Buttons, Frame, Game};

    #[inline(never)]
    pub(super) fn tick(game: &mut Game, buttons: Buttons, storage: &mut dyn Storage) {
        game.tick(buttons, storage);
        while let Some(warning) = game.take_warning() {
            defmt::warn!("{}", defmt::Display2Format(&warning));
        }
    }

    #[inline(never)]
    pub(super) fn compose(game: &Game, frame: &mut Frame) {
        game.compose(frame);
    }

    #[inline(never)]
    pub(super) fn draw_band(frame: &Frame, index: usize, band: &mut Band) {
        frame.draw_band(index, band);
    }
}
