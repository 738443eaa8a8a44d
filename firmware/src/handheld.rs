//! Brings the board up.

use brinebound_core::Band;
use rp2040_hal::dma::DMAExt;
use rp2040_hal::gpio::Pins;
use rp2040_hal::pwm::Slices;
use rp2040_hal::{Clock as _, Sio, Watchdog, clocks, pac};

use crate::clock::Clock;
use crate::{Backlight, Display, Flash, Gauge, Keypad, Pacer, Piezo, board, panel};

const CRYSTAL_HERTZ: u32 = 12_000_000;

/// Every device, ready for use.
pub struct Handheld {
    /// Dark at first.
    pub backlight: Backlight,
    /// The screen.
    pub display: Display,
    /// The part of flash that holds saves.
    pub flash: Flash,
    /// The battery, on a board that has one.
    pub gauge: Option<Gauge>,
    /// The buttons.
    pub keypad: Keypad,
    /// The beat of 60 frames a second.
    pub pacer: Pacer,
    /// Silent at first.
    pub piezo: Piezo,
}

impl Handheld {
    /// Starts the clocks and every device.
    ///
    /// # Panics
    /// If it is called twice.
    pub fn take() -> Self {
        pac::Peripherals::take().expect("the handheld is taken once");
        // SAFETY: The line above passes only once, so there is no other handheld.
        unsafe { Self::seize() }
    }

    /// Resets the clocks and devices, whatever they were doing, and starts them afresh.
    ///
    /// # Safety
    /// No earlier `Handheld`, or part of one, may be used again.
    #[inline(never)]
    pub(crate) unsafe fn seize() -> Self {
        static mut BANDS: [Band; 2] = [const { Band::new() }; 2];

        cortex_m::interrupt::disable();
        // SAFETY: The caller promises that nothing else will use the peripherals.
        let (mut chip, mut processor) =
            unsafe { (pac::Peripherals::steal(), pac::CorePeripherals::steal()) };
        processor.SCB.set_sevonpend();
        let resets = &mut chip.RESETS;
        // This stops any transfer that is still reading a band.
        let dma = chip.DMA.split(resets);
        // The HAL does not reset the PWM itself, and a tone may be playing.
        resets.reset().modify(|_, w| w.pwm().set_bit());
        let bands = &raw mut BANDS;
        // SAFETY: Only an earlier handheld can have had the bands, and it is finished with.
        let bands = unsafe { &mut *bands };

        let Ok(clocks) = clocks::init_clocks_and_plls(
            CRYSTAL_HERTZ,
            chip.XOSC,
            chip.CLOCKS,
            chip.PLL_SYS,
            chip.PLL_USB,
            resets,
            &mut Watchdog::new(chip.WATCHDOG),
        ) else {
            panic!("the clocks did not start");
        };
        let mut clock = Clock::new(chip.TIMER, resets);
        let gpio = Sio::new(chip.SIO).gpio_bank0;
        let pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, gpio, resets);
        let wiring = board::wire(pins, chip.SPI0, chip.SPI1, Slices::new(chip.PWM, resets));

        let rate = clocks.peripheral_clock.freq();
        let panel = panel::start(wiring.panel, rate, &mut clock, resets);
        Self {
            backlight: Backlight::new(wiring.backlight),
            display: Display::new(panel, dma.ch0, bands),
            flash: Flash::new(),
            gauge: wiring
                .battery
                .map(|pins| Gauge::new(pins, chip.ADC, resets)),
            keypad: Keypad::new(wiring.buttons),
            pacer: Pacer::new(clock, wiring.tearing),
            piezo: Piezo::new(wiring.piezo, clocks.system_clock.freq()),
        }
    }
}
