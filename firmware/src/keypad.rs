//! The buttons, debounced without delay.

use brinebound_core::Buttons;
use embedded_hal::digital::InputPin;
use rp2040_hal::gpio::Interrupt::EdgeLow;
use rp2040_hal::pac::IO_BANK0;

use crate::board::Switch;

/// The eight buttons.
///
/// The chip latches each falling edge, so a press counts from its first contact, even if it has
/// bounced open or been let go by the time of the reading. Bounces end within a frame, so edges
/// are ignored only for a button that was down at one of the last two readings.
pub struct Keypad {
    switches: [Switch; 8],
    /// The last reading, and the one before.
    history: [u8; 2],
}

impl Keypad {
    pub(crate) fn new(switches: [Switch; 8]) -> Self {
        Self {
            switches,
            history: [0; 2],
        }
    }

    /// The buttons that are down. Call it once a frame.
    pub fn read(&mut self) -> Buttons {
        let (mut closed, mut fell) = (0, 0);
        for (bit, switch) in self.switches.iter_mut().enumerate() {
            fell |= u8::from(take_falling_edge(switch)) << bit;
            closed |= u8::from(switch.is_low() == Ok(true)) << bit;
        }
        let [last, before] = self.history;
        let down = closed | fell & !(last | before);
        self.history = [down, last];
        Buttons::from_bits(down)
    }
}

/// The HAL shows an edge only once its interrupt is enabled, and that would hide the tearing
/// signal, which shares the interrupt. So this reads the raw register: four bits to a pin.
fn take_falling_edge(switch: &mut Switch) -> bool {
    const FELL: u32 = 0b0100;
    let pin = usize::from(switch.id().num);
    // SAFETY: The register is only read, and reading it changes nothing.
    let latched = unsafe { IO_BANK0::steal() }.intr(pin / 8).read().bits();
    let fell = latched >> (pin % 8 * 4) & FELL != 0;
    if fell {
        switch.clear_interrupt(EdgeLow);
    }
    fell
}
